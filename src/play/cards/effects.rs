//! An attack's damage as figures, and all else that it does in words.

use std::cmp::Reverse;
use std::fmt;
use std::mem::discriminant;

use tidewire_battle::{GAUGE_TICKS, MENDING_HEALS_EVERY, STUN_TICKS, VENOM_DRAINS_EVERY};
use tidewire_content::{Attack, Beat, Boost, Hit, PanelKind, Part, Shield, Shove, Status, Timeline};
use tidewire_words::{called, commas, list_with, t};

use super::seconds;

/// What becomes of a hit on its way.
pub(super) type Landing<'a> = &'a dyn Fn(&Hit) -> Hit;

/// The damage of one of an attack's hits, and how often that is dealt in one place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub damage: u16,
    pub times: u32,
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.times > 1 { write!(f, "{}×{}", self.damage, self.times) } else { self.damage.fmt(f) }
    }
}

fn strikes_the_same_place(a: &Beat, b: &Beat) -> bool {
    (a.from, a.by) == (b.from, b.by)
        && match (&a.part, &b.part) {
            (Part::Area { panels: a, .. }, Part::Area { panels: b, .. }) => a.iter().any(|it| b.contains(it)),
            (Part::Lob { range: a, .. }, Part::Lob { range: b, .. }) => a == b,
            (a, b) => discriminant(a) == discriminant(b),
        }
}

fn figures_of(part: &Part, land: Landing) -> Vec<Figure> {
    let mut all: Vec<_> =
        part.hit().map(|hit| Figure { damage: land(hit).damage, times: 1 }).into_iter().collect();
    all.extend(part.inner().flat_map(|inner| figures(inner, land)));
    if let Part::Crate { does: Some(does), lasts: Some(lasts), every, .. } = part {
        let turns = u32::from(lasts.get() / every.get());
        all.extend(figures(does, land).into_iter().map(|it| Figure { times: it.times * turns, ..it }));
    }
    tidy(all)
}

/// One for each amount, from the largest.
fn tidy(mut figures: Vec<Figure>) -> Vec<Figure> {
    figures.retain(|it| it.damage > 0);
    figures.sort_by_key(|it| Reverse((it.damage, it.times)));
    figures.dedup_by_key(|it| it.damage);
    figures
}

pub(super) fn figures(parts: &Timeline, land: Landing) -> Vec<Figure> {
    let beats: Vec<_> = parts.beats().iter().map(|beat| (beat, figures_of(&beat.part, land))).collect();
    let mut all = Vec::new();
    for (beat, own) in &beats {
        for &Figure { damage, .. } in own {
            let alike = beats.iter().filter(|it| strikes_the_same_place(beat, it.0));
            let mut turns: Vec<_> = alike
                .filter_map(|(its, theirs)| {
                    Some((its.tick, theirs.iter().find(|it| it.damage == damage)?.times))
                })
                .collect();
            turns.dedup_by_key(|it| it.0);
            all.push(Figure { damage, times: turns.iter().map(|it| it.1).sum() });
        }
    }
    tidy(all)
}

pub(super) fn listed(figures: &[Figure]) -> String {
    figures.iter().map(Figure::to_string).collect::<Vec<_>>().join(" / ")
}

fn leaving(kind: PanelKind) -> String {
    match kind {
        PanelKind::Gap => t!("effect-leaves-gaps").into(),
        PanelKind::Current(_) => t!("effect-leaves-currents").into(),
        _ => t!("effect-leaves-panels", panel = called("panel", kind)),
    }
}

/// All but its damage and its element.
pub(super) fn hit_effects(hit: &Hit) -> Vec<String> {
    let lasting = |key, ticks: u16| (ticks > 0).then(|| t!(key, time = seconds(ticks)));
    let all = [
        hit.heavy.then(|| t!("effect-heavy").into()),
        hit.breaking.then(|| t!("effect-ignores-guards").into()),
        hit.revealing.then(|| t!("effect-finds-the-invisible").into()),
        lasting("effect-stuns", STUN_TICKS * u16::from(hit.stun)),
        hit.drains.then(|| t!("effect-heals-by-half").into()),
        lasting("effect-roots", hit.root),
        lasting("effect-tosses", hit.toss),
        (hit.venom > 0).then(|| t!("effect-venom", amount = hit.venom / VENOM_DRAINS_EVERY)),
        lasting("effect-slows", hit.slow),
        lasting("effect-jams", hit.jam),
        hit.shove.map(|it| if it == Shove::Push { t!("effect-pushes") } else { t!("effect-pulls") }.into()),
        hit.leaves.map(leaving),
    ];
    all.into_iter().flatten().collect()
}

pub(super) fn boost_effects(boost: Boost) -> Vec<String> {
    let Boost { damage, element, heavy, breaking, stun, echoes } = boost;
    let own = [
        (damage > 0).then(|| t!("effect-damage-a-hit", damage)),
        element.map(|it| t!("effect-becomes", element = called("element", it))),
        (echoes > 0).then(|| t!("effect-echoes", count = u32::from(echoes) + 1)),
    ];
    own.into_iter().flatten().chain(hit_effects(&Hit { heavy, breaking, stun, ..Hit::default() })).collect()
}

pub(super) fn healing(part: &Part) -> Option<u16> {
    match *part {
        Part::Heal(amount) => Some(amount),
        Part::Status(Status::Mending, ticks) => Some(ticks / MENDING_HEALS_EVERY),
        _ => None,
    }
}

fn own_effect(part: &Part) -> Option<String> {
    let (words, ticks) = match part {
        Part::Heal(amount) => (t!("effect-heals", amount), None),
        Part::Status(Status::Mending, ticks) => {
            return Some(t!("effect-mends", amount = healing(part)?, time = seconds(*ticks)));
        }
        Part::Status(status, ticks) => (called("status", status).into(), Some(*ticks)),
        Part::Shield(shield, ticks) => {
            let words = match shield {
                Shield::Barrier(amount) if amount.get() == 1 => t!("effect-barrier-against-one").into(),
                Shield::Barrier(amount) => t!("effect-barrier", amount = amount.get()),
                Shield::Plating(least) => t!("effect-plating-against-hits", least),
                Shield::Reflector => t!("effect-a-reflector").into(),
                Shield::Trap { only: Some(element), .. } => {
                    t!("effect-trap-for", element = called("element", element))
                }
                Shield::Trap { .. } => t!("effect-a-trap").into(),
            };
            (words, Some(*ticks))
        }
        Part::Crate { hp, lasts, does, every, .. } => {
            let acts = does.as_ref().filter(|_| lasts.is_none_or(|lasts| lasts > *every));
            let (hp, pace) = (u32::from(hp.get()), seconds(every.get()));
            let words = match acts {
                Some(_) => t!("effect-acting-crate", hp, pace),
                None => t!("effect-crate", hp),
            };
            (words, lasts.map(u16::from))
        }
        Part::Mine { lasts, .. } => (t!("effect-a-mine").into(), Some(lasts.get())),
        Part::Scatter { times, .. } if times.get() > 1 => (t!("effect-scatter", count = times.get()), None),
        Part::Claim(ticks) | Part::Stake(ticks) => (t!("effect-a-claim").into(), Some(ticks.get())),
        Part::Reclaim => (t!("effect-ends-claims").into(), None),
        Part::Cleanse => (t!("effect-ends-root-venom").into(), None),
        Part::Panels { kind, .. } => (leaving(*kind), None),
        Part::Wind(wind) => match i32::from(*wind) {
            0 => (t!("effect-stills-the-wind").into(), None),
            columns @ 1.. => (t!("effect-tailwind", columns), None),
            columns => (t!("effect-headwind", columns = -columns), None),
        },
        Part::Tide => (t!("effect-moves-the-tide").into(), None),
        Part::Supply => (t!("effect-calls-supply-crate").into(), None),
        Part::Gauge(ticks) => {
            (t!("effect-gauge", percent = (100 * u32::from(*ticks) / GAUGE_TICKS).min(100)), None)
        }
        Part::Allies(_) => (t!("effect-for-each-ally").into(), None),
        _ => return None,
    };
    Some(ticks.map_or(words.clone(), |ticks| t!("effect-lasting", effect = words, time = seconds(ticks))))
}

/// Each once, in the order in which they come.
pub(super) fn effects(parts: &Timeline, land: Landing) -> Vec<String> {
    let mut all = Vec::new();
    for part in parts.beats().iter().map(|beat| &beat.part) {
        let of_hit = part.hit().map(|hit| hit_effects(&land(hit))).unwrap_or_default();
        let inner = part.inner().flat_map(|inner| effects(inner, land));
        for words in of_hit.into_iter().chain(own_effect(part)).chain(inner) {
            if !all.contains(&words) {
                all.push(words);
            }
        }
    }
    all
}

/// Damage and element first.
pub(super) fn parts_in_words(parts: &Timeline, land: Landing) -> Vec<String> {
    let damage = Some(listed(&figures(parts, land))).filter(|it| !it.is_empty());
    let damage = damage.map(|damage| match parts.find(&|part| land(part.hit()?).element) {
        Some(it) => t!("effect-element-damage", damage, element = called("element", it)),
        None => t!("effect-damage", damage),
    });
    damage.into_iter().chain(effects(parts, land)).collect()
}

/// What each well-timed press of Shoot adds.
pub(super) fn follow_ups(attack: &Attack, land: Landing) -> Option<String> {
    let next = std::iter::successors(attack.then.as_ref(), |it| it.attack.then.as_ref());
    let blows: Vec<_> = next.map(|it| listed(&figures(&it.attack.parts, land))).collect();
    (!blows.is_empty()).then(|| t!("effect-combo", blows = list_with("list-then", &blows)))
}

/// "30 Ember damage, pushes"
pub(super) fn attack_in_words(attack: &Attack) -> String {
    let land = &|hit: &Hit| *hit;
    commas(parts_in_words(&attack.parts, land).into_iter().chain(follow_ups(attack, land)))
}
