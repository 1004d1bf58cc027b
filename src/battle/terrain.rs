//! What panels and the wind do over time to whoever stands there.

use bevy_ecs::prelude::*;
use tidewire_content::{Dir, PanelId, PanelKind, Wind};

use super::cue::Cues;
use super::{ARRIVAL_AGE, Activity, Body, CueKind, Panels, Round, Rules, Stage};

pub(super) fn plugin(rules: &mut Rules) {
    rules.system(Stage::Fitted, catch_fallers);
}

const GRASS_HEALS_EVERY: u32 = 20;
const POISON_DRAINS_EVERY: u32 = 6;
const CURRENT_CARRIES_AFTER: u32 = 20;
/// In a wind of 1. A wind of 2 takes half as long.
const WIND_DRIFTS_AFTER: u32 = 180;

pub(super) fn run_panels(
    bodies: &mut [&mut Body],
    round: &Round,
    wind: Wind,
    panels: &mut Panels,
    cues: &mut Cues,
) {
    // A gap that the battle starts with has not collapsed.
    for at in panels.just_broken().filter(|_| round.fought > 0) {
        cues.push(CueKind::Collapsed { at });
    }
    panels.run_timers();
    for body in bodies.iter_mut().filter(|it| it.hp > 0) {
        body.go_back_if_free(panels, cues);
        let Some(at) = panels.locate(body.id) else { continue };
        bear_weight(body, at, panels);
        let (stood, owner) = (panels[at].stood, panels[at].owner);
        let kind = if body.floats() { PanelKind::Deck } else { panels[at].kind };
        match kind {
            _ if !body.is_fighter() || stood == 0 => {}
            PanelKind::Grass if stood % GRASS_HEALS_EVERY == 0 => _ = body.heal(1),
            PanelKind::Poison if stood % POISON_DRAINS_EVERY == 0 => body.hp -= 1,
            _ => {}
        }

        let leaving = matches!(body.activity, Activity::Step(step) if step.age < ARRIVAL_AGE);
        let carried = match kind {
            _ if leaving || panels.berth_of(body.id).is_some() => None,
            _ if body.is_fighter() && owner != body.side => Some(body.side.facing().opposite()),
            // A virus's marks must hold, so nothing but a hit moves it in mid-move.
            _ if body.is_winding_up_marks() => None,
            PanelKind::Current(dir) if stood >= CURRENT_CARRIES_AFTER => Some(dir),
            _ if body.floats() && body.statuses.aloft == 0 => drift(wind, stood),
            _ => None,
        };
        if let Some(dir) = carried {
            body.shove(dir, panels);
        }
    }
}

fn drift(wind: Wind, stood: u32) -> Option<Dir> {
    let columns = i32::from(wind);
    (stood * columns.unsigned_abs() >= WIND_DRIFTS_AFTER).then_some(if columns < 0 {
        Dir::Left
    } else {
        Dir::Right
    })
}

/// A body that stops floating over a gap finds a cracked panel under it.
fn bear_weight(body: &Body, at: PanelId, panels: &mut Panels) {
    if panels[at].kind == PanelKind::Gap && !body.floats() {
        panels.change(at, PanelKind::Cracked);
    }
}

fn catch_fallers(bodies: Query<&Body>, mut panels: ResMut<Panels>) {
    for body in &bodies {
        if let Some(at) = panels.locate(body.id) {
            bear_weight(body, at, &mut panels);
        }
    }
}
