//! Panels deal this tick's damage to their occupants, who react.

use bevy::prelude::*;

use super::body::{Bodies, find};
use super::cue::Cues;
use super::guard::BREAKS_AFTER;
use super::panels::Strike;
use super::status::{FLINCH_TICKS, SHIMMER_TICKS};
use super::{Activity, BattleId, Body, BodyKind, CueKind, Panels, Rules, Stage};
use crate::content::{Dir, Element, Hit, PanelId, PanelKind, Shove};

pub(super) fn plugin(rules: &mut Rules) {
    rules.system(Stage::Damage, deal_damage);
}

/// A parry stuns an attacker this many columns away, or fewer.
const PARRY_REACH: u32 = 2;

/// One occupant's hits, with the panel as it was before any of them.
struct Volley {
    target: BattleId,
    at: PanelId,
    ground: PanelKind,
    strikes: Vec<Strike>,
}

/// What waits until every hit is dealt, so that no hit changes how another lands.
#[derive(Default)]
struct Aftermath {
    parried: Vec<BattleId>,
    shoves: Vec<(BattleId, Vec<Dir>)>,
}

fn deal_damage(mut bodies: Bodies, mut panels: ResMut<Panels>, mut cues: ResMut<Cues>) {
    let mut volleys = Vec::new();
    for at in PanelId::all() {
        let (ground, strikes) = (panels[at].kind, panels.take_damage(at));
        if strikes.iter().any(|strike| burns(&strike.hit, ground)) {
            panels.change(at, PanelKind::Deck);
        }
        if let Some(target) = panels[at].occupant.filter(|_| !strikes.is_empty()) {
            volleys.push(Volley { target, at, ground, strikes });
        }
    }
    volleys.sort_by_key(|volley| volley.target);

    let mut aftermath = Aftermath::default();
    for volley in &volleys {
        if let Some(mut body) = find(&mut bodies, volley.target) {
            take_volley(&mut body, volley, &mut panels, &mut cues, &mut aftermath);
        }
    }
    for attacker in aftermath.parried {
        if let Some(mut body) = find(&mut bodies, attacker).filter(|body| body.statuses.invincible == 0) {
            body.stun(&mut panels, &mut cues);
        }
    }
    for (target, dirs) in aftermath.shoves {
        if let Some(mut body) = find(&mut bodies, target).filter(|body| body.hp > 0) {
            dirs.into_iter().find(|&dir| body.shove(dir, &mut panels));
        }
    }
}

fn take_volley(
    body: &mut Body,
    volley: &Volley,
    panels: &mut Panels,
    cues: &mut Cues,
    aftermath: &mut Aftermath,
) {
    let (before, at) = (body.clone(), volley.at);
    if before.statuses.invincible > 0 {
        return;
    }
    let mut shoves = Vec::new();
    for strike in volley.strikes.iter().filter(|strike| before.is_target_of(strike.side, &strike.hit)) {
        let hit = &strike.hit;
        let guard = match before.activity {
            Activity::Guard(guard) if !hit.breaking => Some(guard),
            _ => None,
        };
        if guard.is_some_and(|guard| guard.parry_left > 0) {
            let near = |from: PanelId| from.column().abs_diff(at.column()) <= PARRY_REACH;
            if !strike.plain_shot && panels.locate(strike.attacker).is_some_and(near) {
                aftermath.parried.push(strike.attacker);
            }
            cues.push(CueKind::Parried { at });
            continue;
        }

        let blocked = guard.is_some();
        let amount = damage(hit, body.element, volley.ground, blocked);
        let flinched = hit.flinch && amount > 0 && !blocked && body.is_fighter();
        body.hp = body.hp.saturating_sub(amount);
        cues.push(CueKind::Hurt { who: body.id, at, amount, heavy: hit.heavy, blocked, flinched });
        if let Activity::Guard(guard) = &mut body.activity {
            guard.stopped += damage(hit, before.element, volley.ground, false) - amount;
        }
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
        body.statuses.root = body.statuses.root.max(hit.root);
        shoves.extend(hit.shove.map(|shove| match shove {
            Shove::Push => strike.side.facing(),
            Shove::Pull => strike.side.facing().opposite(),
        }));
    }
    if matches!(body.activity, Activity::Guard(guard) if guard.stopped >= BREAKS_AFTER) {
        cues.push(CueKind::GuardBroke { at });
        body.lower_guard();
        body.stun(panels, cues);
    }
    aftermath.shoves.push((body.id, shoves));
}

fn burns(hit: &Hit, ground: PanelKind) -> bool {
    ground == PanelKind::Grass && hit.element == Some(Element::Ember)
}

/// Multiplies in halves, so that there is one rounding, at the end.
fn damage(hit: &Hit, target: Option<Element>, ground: PanelKind, blocked: bool) -> u32 {
    let weak = hit.element.zip(target).is_some_and(|(ours, theirs)| ours.beats(theirs));
    let element = if weak { 3 } else { 2 };
    let panel = match ground {
        PanelKind::Ward => 1,
        _ if burns(hit, ground) => 4,
        _ => 2,
    };
    let block = if blocked { 1 } else { 2 };
    let base = u32::from(hit.damage);
    (base * element * panel * block / 8).max(base.min(1))
}
