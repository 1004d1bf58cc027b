//! All that counts down by itself. It is one system, since fetching the bodies costs as much as any part of it.

use bevy_ecs::prelude::*;
use smallvec::SmallVec;
use tidewire_content::PanelId;

use super::body::Bodies;
use super::cue::Cues;
use super::{Body, Chip, Dice, Ids, Panels, Round, Rules, Stage, Weather, terrain};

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
    let mut sorted = SmallVec::<[&mut Body; PanelId::COUNT]>::new();
    bodies.iter_mut().for_each(|(_, body)| sorted.push(body.into_inner()));
    sorted.sort_unstable_by_key(|it| it.id);
    let mut bodies = sorted;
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
