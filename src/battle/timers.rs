//! All that counts down by itself. It is one system, since fetching the bodies costs as much as any part of it.

use bevy_ecs::prelude::*;

use super::body::Bodies;
use super::cue::Cues;
use super::{Chip, Dice, Ids, Panels, Round, Rules, Stage, Weather, in_order, terrain};

pub(super) fn plugin(rules: &mut Rules) {
    rules.system(Stage::Timers, run_timers);
}

fn run_timers(
    mut bodies: Bodies,
    round: Res<Round>,
    mut weather: ResMut<Weather>,
    mut panels: ResMut<Panels>,
    mut dice: ResMut<Dice>,
    mut ids: ResMut<Ids>,
    mut cues: ResMut<Cues>,
    mut commands: Commands,
) {
    let mut bodies = in_order(bodies.iter_mut().map(|(id, body)| (id, body.into_inner())));
    for body in &mut bodies {
        body.advance_guard();
        body.count_down();
    }
    terrain::run_panels(&mut bodies, &round, weather.wind, &mut panels, &mut cues);
    if let Some((finder, chip)) = weather.run_supply(&mut bodies, &panels, &mut dice, &mut cues) {
        commands.spawn((ids.next(), Chip::lent(finder, chip)));
    }
    weather.run_storm(&mut bodies, &round, &panels, &mut cues);
}
