//! Panels deal this tick's damage to their occupants, who react.

use bevy_ecs::prelude::*;
use tidewire_content::{Dir, Element, Hit, PanelId, PanelKind, Shove};

use super::attack::{Cast, Grade};
use super::body::{Bodies, find};
use super::cue::Cues;
use super::panels::Strike;
use super::sequence::Need;
use super::shield::Verdict;
use super::status::{FLINCH_TICKS, SHIMMER_TICKS};
use super::{
    Activity, Advantage, BattleEvent, BattleEvents, BattleId, Body, BodyKind, CueKind, GAUGE_TICKS, Ids,
    Panels, Round, Rules, Stage, Weather,
};

pub(super) fn plugin(rules: &mut Rules) {
    rules.system(Stage::Damage, deal_damage).only_when(Need::PendingHits);
}

/// A parry stuns an attacker this many columns away, or fewer.
pub const PARRY_REACH: u32 = 2;
/// The end of a virus's wind-up in which a hit is a counter.
pub const COUNTER_TICKS: u32 = 10;

/// One panel's hits, with the panel and its occupant as they were before any hit.
struct Volley {
    before: Body,
    at: PanelId,
    ground: PanelKind,
    strikes: Vec<Strike>,
}

/// What waits until every hit is dealt, so that no hit changes how another lands.
#[derive(Default)]
struct Aftermath {
    parried: Vec<BattleId>,
    /// Attackers, each with the virus that it countered.
    counters: Vec<(BattleId, BattleId)>,
    drained: Vec<(BattleId, u32)>,
    shoves: Vec<(BattleId, Dir)>,
    answers: Vec<Cast>,
}

fn deal_damage(
    mut bodies: Bodies,
    mut panels: ResMut<Panels>,
    mut round: ResMut<Round>,
    mut weather: ResMut<Weather>,
    mut ids: ResMut<Ids>,
    mut cues: ResMut<Cues>,
    mut events: ResMut<BattleEvents>,
    mut commands: Commands,
) {
    let mut volleys = Vec::new();
    for at in panels.struck() {
        let (kind, strikes) = (panels[at].kind, panels.take_damage(at));
        for strike in &strikes {
            cues.push(CueKind::Covered { at, side: strike.source.side });
        }
        if strikes.iter().any(|strike| burns(&strike.hit, kind)) {
            panels.change(at, PanelKind::Deck);
        }
        for left in strikes.iter().filter_map(|strike| strike.hit.leaves).filter(|_| kind != PanelKind::Gap) {
            panels.change(at, left);
        }
        if strikes.iter().any(|strike| strike.hit.damage > 0) {
            weather.smash_supply(at, &mut cues);
        }
        if let Some(target) = panels[at].occupant.filter(|_| !strikes.is_empty())
            && let Some(body) = find(&mut bodies, target)
        {
            let ground = if body.floats() { PanelKind::Deck } else { kind };
            volleys.push(Volley { before: body.clone(), at, ground, strikes });
        }
    }
    volleys.sort_by_key(|volley| volley.before.id);

    let mut aftermath = Aftermath::default();
    for volley in volleys.iter().filter(|volley| volley.before.statuses.invincible == 0) {
        if let Some(mut body) = find(&mut bodies, volley.before.id) {
            take_volley(&mut body, volley, &mut panels, &mut cues, &mut events, &mut aftermath);
        }
    }
    for event in events.iter() {
        if let BattleEvent::Parried { who, .. } = *event
            && let Some(mut body) = find(&mut bodies, who)
        {
            body.parried_at = Some(round.fought);
        }
    }
    for attacker in aftermath.parried {
        if let Some(mut body) = find(&mut bodies, attacker).filter(|body| body.statuses.invincible == 0) {
            body.stun(&mut panels, &mut cues);
        }
    }
    for (attacker, _) in aftermath.counters {
        round.fill_gauge(GAUGE_TICKS / 4, &mut cues);
        if let Some(mut body) = find(&mut bodies, attacker) {
            body.record.counters += 1;
        }
    }
    for (attacker, amount) in aftermath.drained {
        if let (Some(mut body), Some(at)) = (find(&mut bodies, attacker), panels.locate(attacker)) {
            cues.push(CueKind::Healed { at, amount: body.heal(amount) });
        }
    }
    for shoves in aftermath.shoves.chunk_by(|a, b| a.0 == b.0) {
        if let Some(mut body) = find(&mut bodies, shoves[0].0).filter(|body| body.hp > 0) {
            shoves.iter().find(|&&(_, dir)| body.shove(dir, &mut panels));
        }
    }
    for cast in aftermath.answers {
        commands.spawn((ids.next(), cast));
    }
}

fn take_volley(
    body: &mut Body,
    volley: &Volley,
    panels: &mut Panels,
    cues: &mut Cues,
    events: &mut BattleEvents,
    aftermath: &mut Aftermath,
) {
    let Volley { before, at, ground, .. } = volley;
    let at = *at;
    for strike in volley.strikes.iter().filter(|strike| before.is_target_of(strike.source.side, &strike.hit))
    {
        let hit = &strike.hit;
        let guard = match before.activity {
            Activity::Guard(guard) if !hit.breaking => Some(guard),
            _ => None,
        };
        body.record.guards += u32::from(guard.is_some() && strike.source.grade != Grade::PlainShot);
        if guard.is_some_and(|guard| guard.parry_left > 0) {
            let near = |from: PanelId| from.column().abs_diff(at.column()) <= PARRY_REACH;
            let by_hand = matches!(strike.source.grade, Grade::Common | Grade::CanCounter);
            if by_hand && panels.locate(strike.source.attacker).is_some_and(near) {
                aftermath.parried.push(strike.source.attacker);
            }
            cues.push(CueKind::Parried { at });
            events.push(BattleEvent::Parried { who: body.id, attacker: strike.source.attacker });
            continue;
        }

        let blocked = guard.is_some();
        let amount = damage(hit, before.element, *ground, blocked);
        match body.shield_meets(strike, amount, at, panels) {
            Verdict::Lands => {}
            verdict => {
                let answered = matches!(verdict, Verdict::Answered(_));
                cues.push(CueKind::Deflected { at, answered });
                if let Verdict::Answered(cast) = verdict {
                    aftermath.answers.push(cast);
                }
                continue;
            }
        }
        if let Activity::Guard(guard) = &mut body.activity {
            guard.stopped += damage(hit, before.element, *ground, false) - amount;
        }
        aftermath.drained.extend(hit.drains.then_some((strike.source.attacker, amount.min(body.hp) / 2)));
        react(body, before, hit, amount, blocked, at, panels, cues);
        let advantages = [
            (finds_weakness(hit, before.element), Advantage::Weakness),
            (burns(hit, *ground), Advantage::Kindling),
            (strike.source.boost.damage > 0, Advantage::Boost),
        ];
        for (_, by) in advantages.into_iter().filter(|it| it.0 && amount > 0) {
            cues.push(CueKind::Strengthened { who: body.id, by });
        }
        let source = strike.source.clone();
        events.push(BattleEvent::Hit { source, target: body.id, at, hit: *hit, amount, blocked });

        let countered = aftermath.counters.iter().any(|&(_, virus)| virus == body.id);
        if strike.source.grade == Grade::CanCounter && amount > 0 && before.is_open_to_counter() && !countered
        {
            aftermath.counters.push((strike.source.attacker, body.id));
            cues.push(CueKind::Countered { at });
            events.push(BattleEvent::Countered { who: strike.source.attacker, target: body.id });
            body.stun(panels, cues);
        }
        aftermath.shoves.extend(hit.shove.map(|shove| match shove {
            Shove::Push => (body.id, strike.source.side.facing()),
            Shove::Pull => (body.id, strike.source.side.facing().opposite()),
        }));
    }
    if matches!(body.activity, Activity::Guard(guard) if guard.stopped >= body.traits.guard_strength) {
        cues.push(CueKind::GuardBroke { at });
        body.lower_guard();
        body.stun(panels, cues);
    }
}

/// What a hit that has landed does to its target.
fn react(
    body: &mut Body,
    before: &Body,
    hit: &Hit,
    amount: u32,
    blocked: bool,
    at: PanelId,
    panels: &mut Panels,
    cues: &mut Cues,
) {
    let is_clean = amount > 0 && !blocked;
    let flinched = hit.flinch && is_clean && body.is_fighter() && !before.is_steadfast();
    body.hp = body.hp.saturating_sub(amount);
    cues.push(CueKind::Hurt { who: body.id, at, amount, heavy: hit.heavy, blocked, flinched });
    body.record.hits_taken += u32::from(is_clean && hit.flinch && body.statuses.flinch == 0);
    body.struck_by.extend(hit.element.filter(|_| is_clean));
    if flinched {
        body.statuses.flinch = FLINCH_TICKS;
        body.interrupt(panels);
    }
    if hit.heavy && !blocked && body.kind == BodyKind::Navi {
        body.statuses.invincible = SHIMMER_TICKS;
    }
    if hit.heavy && before.statuses.stun > 0 {
        body.statuses.end_stun();
    }
    if hit.stun {
        body.stun(panels, cues);
    }
    if hit.toss > 0 && !blocked {
        body.toss(hit.toss, panels);
    }
    if body.is_fighter() {
        body.statuses.afflict(hit);
        if [hit.root, hit.venom, hit.slow, hit.jam] != [0; 4] {
            cues.push(CueKind::Afflicted);
        }
    }
}

impl Body {
    /// After a tick's actions: whether a hit that can counter on that tick is a counter.
    pub fn is_open_to_counter(&self) -> bool {
        let Activity::Action(action) = &self.activity else { return false };
        self.kind != BodyKind::Navi && action.launches_in().is_some_and(|ticks| ticks <= COUNTER_TICKS)
    }
}

fn finds_weakness(hit: &Hit, target: Option<Element>) -> bool {
    hit.element.zip(target).is_some_and(|(ours, theirs)| ours.beats(theirs))
}

fn burns(hit: &Hit, ground: PanelKind) -> bool {
    ground == PanelKind::Grass && hit.element == Some(Element::Ember)
}

/// Multiplies in halves, so that there is one rounding, at the end.
pub fn damage(hit: &Hit, target: Option<Element>, ground: PanelKind, blocked: bool) -> u32 {
    let element = if finds_weakness(hit, target) { 3 } else { 2 };
    let panel = match ground {
        PanelKind::Ward => 1,
        _ if burns(hit, ground) => 4,
        _ => 2,
    };
    let block = if blocked { 1 } else { 2 };
    let base = u32::from(hit.damage);
    (base * element * panel * block / 8).max(base.min(1))
}
