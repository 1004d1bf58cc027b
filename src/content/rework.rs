//! Changes to any attack's data, which upgrades and triggers make.

use std::mem::discriminant;
use std::num::{NonZeroU8, NonZeroU16};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Anchor, Attack, Beat, FollowUp, HitChange, Offset, Part, Shield, Timeline};

/// From the end of an attack's parts until they run again.
const SECOND_RUN_TICKS: u32 = 20;
/// For a bolt that is made to follow its target.
const TRACKING_RANGE: NonZeroU8 = NonZeroU8::new(8).unwrap();

/// `docs/fittings.md` describes the fields. The numbers are percentages.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, rename = "Change")]
pub struct Rework {
    pub hit: Option<HitChange>,
    pub windup: Option<u16>,
    pub recover: Option<u16>,
    pub support: Option<u16>,
    pub wider: bool,
    pub farther: bool,
    pub pierces: bool,
    pub seeks: bool,
    pub twice: bool,
    pub also: Option<Timeline>,
}

fn scaled(amount: u16, percent: u16) -> u16 {
    (u32::from(amount) * u32::from(percent) / 100).try_into().unwrap_or(u16::MAX)
}

fn scale(amount: &mut NonZeroU16, percent: u16) {
    *amount = NonZeroU16::new(scaled(amount.get(), percent)).unwrap_or(NonZeroU16::MIN);
}

impl Rework {
    /// None if some of it finds nothing to change, or if the attack would pass a limit.
    pub fn applied_to(&self, attack: &Attack) -> Option<Attack> {
        let mut new = Attack { parts: self.parts(&attack.parts)?, ..attack.clone() };
        new.windup = scaled(new.windup, self.windup.unwrap_or(100));
        scale(&mut new.recover, self.recover.unwrap_or(100));
        if let Some(FollowUp { window, attack, ahead, up, down }) = new.then.as_mut().map(Arc::make_mut) {
            new.recover = new.recover.max(NonZeroU16::MIN.saturating_add(window.1));
            for next in [ahead, up, down].into_iter().flatten().chain([attack]) {
                *next = self.applied_to(next).unwrap_or_else(|| next.clone());
            }
        }
        Some(new)
    }

    /// The same for bare parts.
    pub fn parts(&self, parts: &Timeline) -> Option<Timeline> {
        let mut beats = parts.beats().to_vec();
        let each =
            |beats: &mut [Beat], change: &dyn Fn(&mut Part) -> bool| change_each(beats, change).then_some(());
        if let Some(change) = &self.hit {
            if change.element.is_some() && change.element == parts.element() {
                return None;
            }
            each(&mut beats, &|part| {
                at_any_depth(part, &|part| {
                    part.hit_mut()
                        .filter(|hit| hit.damage > 0)
                        .map(|hit| *hit = change.applied_to(hit))
                        .is_some()
                })
            })?;
        }
        if let Some(percent) = self.support {
            each(&mut beats, &|part| at_any_depth(part, &|part| strengthen(part, percent)))?;
        }
        let changes: [(bool, fn(&mut Part) -> bool); 3] =
            [(self.farther, lengthen), (self.pierces, pierce), (self.seeks, seek)];
        for (_, change) in changes.into_iter().filter(|it| it.0) {
            each(&mut beats, &change)?;
        }
        if self.wider {
            widen(&mut beats).then_some(())?;
        }
        if self.twice {
            // A second crate would find its panel taken, and a second shield would replace the first.
            let stays = |beat: &Beat| matches!(beat.part, Part::Crate { .. } | Part::Shield(..));
            (parts.hurts() && !beats.iter().any(stays)).then_some(())?;
            let again: Vec<_> =
                beats.iter().map(|it| it.later(parts.last_tick() + SECOND_RUN_TICKS)).collect();
            beats.extend(again);
        }
        for added in self.also.iter().flat_map(Timeline::beats) {
            (!parts.has(|part| part.hit().is_none() && discriminant(part) == discriminant(&added.part)))
                .then_some(())?;
            beats.push(added.clone());
        }
        Timeline::of_beats(beats).ok()
    }
}

/// Like each function below, it says whether it changed anything.
fn at_any_depth(part: &mut Part, change: &dyn Fn(&mut Part) -> bool) -> bool {
    change(part) | within(part, |beats| change_each(beats, &|part| at_any_depth(part, change)))
}

fn change_each(beats: &mut [Beat], change: &dyn Fn(&mut Part) -> bool) -> bool {
    beats.iter_mut().map(|beat| change(&mut beat.part)).filter(|&changed| changed).count() > 0
}

fn within(part: &mut Part, change: impl Fn(&mut Vec<Beat>) -> bool) -> bool {
    let mut has_changed = false;
    for inner in part.inner_mut() {
        let mut beats = inner.beats().to_vec();
        if change(&mut beats)
            && let Ok(new) = Timeline::of_beats(beats)
        {
            (*inner, has_changed) = (new, true);
        }
    }
    has_changed
}

fn strengthen(part: &mut Part, percent: u16) -> bool {
    match part {
        Part::Shield(Shield::Barrier(amount), _) if amount.get() > 1 => scale(amount, percent),
        Part::Heal(amount) | Part::Status(_, amount) | Part::Shield(_, amount) => {
            *amount = scaled(*amount, percent)
        }
        Part::Claim(ticks) | Part::Stake(ticks) => scale(ticks, percent),
        Part::Crate { hp, lasts, .. } if hp.get() > 1 => {
            for amount in lasts.iter_mut().chain([hp]) {
                scale(amount, percent);
            }
        }
        _ => return false,
    }
    true
}

fn lengthen(part: &mut Part) -> bool {
    match part {
        Part::Shot { range: Some(range), .. } | Part::Lunge(range) => *range = range.saturating_add(1),
        Part::Area { panels, from: Anchor::Origin, .. } => {
            return grow(panels, |Offset(ahead, down)| {
                (ahead > 0).then_some(Offset(ahead.saturating_add(1), down))
            });
        }
        _ => return false,
    }
    true
}

fn grow(panels: &mut Vec<Offset>, beside: impl Fn(Offset) -> Option<Offset>) -> bool {
    panels.sort();
    let added: Vec<_> =
        panels.iter().filter_map(|&at| beside(at)).filter(|at| panels.binary_search(at).is_err()).collect();
    panels.extend(&added);
    !added.is_empty()
}

fn pierce(part: &mut Part) -> bool {
    match part {
        Part::Shot { pierces, .. } | Part::Bolt { pierces, .. } => !std::mem::replace(pierces, true),
        _ => false,
    }
}

fn seek(part: &mut Part) -> bool {
    match *part {
        Part::Lob { ref mut seeks, .. } => !std::mem::replace(seeks, true),
        Part::Bolt { hit, every, pierces: false, bursts: None, look } => {
            *part = Part::Tracker { hit, every, range: TRACKING_RANGE, look };
            true
        }
        _ => false,
    }
}

fn widen(beats: &mut Vec<Beat>) -> bool {
    let mut has_changed = false;
    for place in 0..beats.len() {
        match &mut beats[place].part {
            Part::Area { panels, from, .. } => {
                let rows = if matches!(from, Anchor::Ours | Anchor::Theirs) { -1..=1 } else { -2..=2 };
                let own = panels.clone();
                for by in [-1, 1] {
                    let beside = |at: Offset| {
                        Some(Offset(at.0, at.1.saturating_add(by))).filter(|_| own.contains(&at))
                    };
                    has_changed |= grow(panels, |at| beside(at).filter(|it| rows.contains(&it.1)));
                }
            }
            Part::Shot { .. }
            | Part::Bolt { .. }
            | Part::Wave { .. }
            | Part::Route { .. }
            | Part::Lob { seeks: false, .. } => {
                for by in [-1, 1] {
                    let copy = Beat {
                        by: Offset(beats[place].by.0, beats[place].by.1.saturating_add(by)),
                        ..beats[place].clone()
                    };
                    let key = |it: &Beat| (it.tick, it.from, it.by, discriminant(&it.part));
                    if copy.by.1.unsigned_abs() <= 1 && beats.iter().all(|other| key(other) != key(&copy)) {
                        beats.push(copy);
                        has_changed = true;
                    }
                }
            }
            part @ (Part::Lob { .. } | Part::Scatter { .. } | Part::Summon(_)) => {
                has_changed |= within(part, widen)
            }
            _ => {}
        }
    }
    has_changed
}
