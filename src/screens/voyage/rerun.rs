//! Watching the replay of a gun duel.

use std::sync::Arc;

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_places::Place;
use tidewire_places::duel::Captain;
use tidewire_play::replay::DuelReplay;
use tidewire_play::voyage::Expedition;
use tidewire_view::Frame;
use tidewire_words::t;

use super::{Visit, embark};
use crate::input::{Action, Controls};
use crate::notices::Notice;
use crate::pages::WatchDuel;
use crate::route::{Page, Pages, Route};

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Place, steer.run_if(resource_exists::<Rerun>));
    app.add_observer(|wish: On<WatchDuel>, mut commands: Commands| {
        commands.queue(watch_duel(wish.0.clone()))
    });
    let forget = |route: Res<Route>, mut commands: Commands| {
        if !route.has(Page::Underway) {
            commands.remove_resource::<Rerun>();
        }
    };
    app.add_systems(Update, forget.run_if(resource_exists::<Rerun>).in_set(Frame::Scene));
}

const SPEEDS: [u32; 5] = [25, 50, 100, 200, 400];
/// Going back within this many ticks of a turn's start goes to the turn before.
const JUST_BEGUN: usize = 90;

#[derive(Resource)]
pub(crate) struct Rerun {
    pub replay: Arc<DuelReplay>,
    /// As a percentage.
    pub speed: u32,
    pub is_paused: bool,
}

pub(crate) fn watch_duel(replay: Arc<DuelReplay>) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let catalog = &world.resource::<Game>().catalog;
        match Expedition::duel(&replay.challenge, [Captain::Remote, Captain::Remote], catalog) {
            Ok(trip) => {
                world.insert_resource(Rerun { replay, speed: 100, is_paused: false });
                embark(trip).apply(world);
            }
            Err(cause) => world.resource_mut::<Notice>().say(t!("replay-unplayable", cause)),
        }
    }
}

fn steer(
    (game, controls, visit): (Res<Game>, Res<Controls>, Res<Visit>),
    mut rerun: ResMut<Rerun>,
    mut trip: ResMut<Expedition>,
    mut route: ResMut<Route>,
    mut notice: ResMut<Notice>,
) {
    let Some(Place::Duel(duel)) = &mut trip.place else { return };
    rerun.is_paused ^= controls.pressed(Action::Shoot);
    let step = SPEEDS.iter().position(|&it| it == rerun.speed).unwrap_or(0);
    let speed =
        SPEEDS[step.saturating_add_signed(controls.nudge(Action::Down, Action::Up)).min(SPEEDS.len() - 1)];
    if std::mem::replace(&mut rerun.speed, speed) != speed {
        notice.say(t!("viewer-speed", speed));
    }
    let turn_at = |ticks: usize| {
        rerun.replay.play(&game.catalog, |it| it.ticks.len() >= ticks).map_or(0, |it| it.scene.turn)
    };
    let turn = match controls.nudge(Action::Left, Action::Right) {
        _ if visit.outcome.is_some() => return,
        0 => None,
        1.. => Some(duel.scene.turn + 1),
        _ => Some(turn_at(duel.ticks.len().saturating_sub(JUST_BEGUN))),
    };
    if let Some(Ok(sought)) = turn.map(|turn| rerun.replay.play(&game.catalog, |it| it.scene.turn >= turn)) {
        **duel = sought;
    }
    if !duel.is_over() && !rerun.replay.feed(duel) {
        route.open(Page::Landfall);
    }
}
