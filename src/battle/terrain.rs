//! What panels do over time, to themselves and to whoever stands on them.

use bevy::prelude::*;

use super::body::Bodies;
use super::cue::Cues;
use super::{ARRIVAL_AGE, Activity, CueKind, Panels, Round, Rules, Stage, in_order};
use crate::content::{PanelId, PanelKind};

pub(super) fn plugin(rules: &mut Rules) {
    rules.system(Stage::Timers, run_panels);
}

const GRASS_HEALS_EVERY: u32 = 20;
const POISON_DRAINS_EVERY: u32 = 6;
const CURRENT_CARRIES_AFTER: u32 = 20;

fn run_panels(mut bodies: Bodies, round: Res<Round>, mut panels: ResMut<Panels>, mut cues: ResMut<Cues>) {
    // A gap that the battle starts with has not collapsed.
    for at in PanelId::all().filter(|&at| panels.just_broke(at) && round.fought > 0) {
        cues.push(CueKind::Collapsed { at });
    }
    panels.run_timers();
    for mut body in in_order(&mut bodies) {
        let Some(at) = panels.locate(body.id).filter(|_| body.hp > 0) else { continue };
        let (kind, stood, owner) = (panels[at].kind, panels[at].stood, panels[at].owner);
        match kind {
            _ if !body.is_fighter() => {}
            PanelKind::Grass if stood % GRASS_HEALS_EVERY == 0 => _ = body.heal(1),
            PanelKind::Poison if stood % POISON_DRAINS_EVERY == 0 => body.hp -= 1,
            _ => {}
        }

        let leaving = matches!(body.activity, Activity::Step(step) if step.age < ARRIVAL_AGE);
        let carried = match kind {
            _ if leaving => None,
            _ if body.is_fighter() && owner != body.side => Some(body.side.facing().opposite()),
            PanelKind::Current(dir) if stood >= CURRENT_CARRIES_AFTER => Some(dir),
            _ => None,
        };
        if let Some(dir) = carried {
            body.shove(dir, &mut panels);
        }
    }
}
