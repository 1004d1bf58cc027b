//! Running a place on the window's clock.

use std::time::Duration;

use bevy::prelude::*;
use tidewire_places::{Place, Upshot};
use tidewire_play::net::Link;
use tidewire_play::save::{Progress, Settings};
use tidewire_play::session::{Latches, MOST_TICKS_A_FRAME, TICK};
use tidewire_play::voyage::{Expedition, Helm, Task};
use tidewire_view::{Ashore, Frame, Loading};

use super::Sailing;
use crate::Launch;
use crate::capture::SHOWN_TICKS;
use crate::input::{Action, Controls, Device};
use crate::pages::Pages;
use crate::route::{Page, Route};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Visit::new(None)).page(Page::Ashore, conclude);
    app.add_systems(Update, advance.after(crate::play::advance).in_set(Frame::Advance));
}

/// Time to see how it turned out.
const LINGER_TICKS: u32 = 45;

#[derive(Resource)]
pub(crate) struct Visit {
    frames: u32,
    /// False until the place's art has loaded.
    has_begun: bool,
    lag: Duration,
    pub ticks: u32,
    /// With the ticks since it came about.
    pub upshot: Option<(Upshot, u32)>,
    helm: Option<Helm>,
    last_tick: Option<u32>,
}

impl Visit {
    pub(super) fn new(sailing: Option<Sailing>) -> Self {
        let (helm, last_tick) = sailing.map_or((None, None), |it| (it.pilot.map(Helm::new), it.last_tick));
        Self { frames: 0, has_begun: false, lag: Duration::ZERO, ticks: 0, upshot: None, helm, last_tick }
    }

    /// For a picture.
    pub fn stands_still(&self) -> bool {
        self.has_begun && self.last_tick.is_some_and(|last| self.ticks >= last || self.upshot.is_some())
    }

    fn step(&mut self, trip: &mut Expedition, latches: &mut Latches, ashore: &mut Ashore) {
        self.ticks += 1;
        if let Some((_, since)) = &mut self.upshot {
            return *since += 1;
        }
        let piloted = self.helm.as_mut().zip(trip.place.as_ref()).map(|(helm, place)| helm.decide(place));
        self.upshot = trip.step(piloted.unwrap_or_else(|| latches.0[1].take())).map(|it| (it, 0));
        ashore.stirs.extend(trip.place.iter().flat_map(Place::stirs));
    }
}

fn advance(
    loading: Query<(), With<Loading>>,
    (route, launch, settings, time): (Res<Route>, Res<Launch>, Res<Settings>, Res<Time>),
    (controls, device, window): (Res<Controls>, Res<Device>, Single<&Window>),
    (trip, link): (Option<ResMut<Expedition>>, Option<Res<Link>>),
    (mut visit, mut ashore, mut latches): (ResMut<Visit>, ResMut<Ashore>, ResMut<Latches>),
) {
    let (visit, trip) = (&mut *visit, trip.filter(|_| route.has(Page::Ashore)));
    *ashore = Ashore {
        catalog: trip.as_ref().map(|_| launch.catalog.clone()),
        is_new: visit.frames == 0,
        ..default()
    };
    let Some(mut trip) = trip else { return };
    visit.frames += 1;
    while visit.ticks + SHOWN_TICKS < visit.last_tick.unwrap_or(0) && visit.upshot.is_none() {
        visit.step(&mut trip, &mut latches, &mut default());
    }
    visit.has_begun |= loading.is_empty() && visit.frames > 2;
    let is_up = link.is_some() || matches!(route.top(), Page::Ashore | Page::Landfall);
    let mut presses = controls.all.clone();
    if let Some(pointer) =
        window.cursor_position().filter(|_| *device == Device::Mouse && controls.is_over_scene)
    {
        steer_by_pointer((pointer - window.size() / 2.0) / window.height(), trip.place.as_ref())
            .for_each(|it| presses.hold(it));
    }
    // The battle out of sight has the first latch.
    let latch = &mut latches.0[1];
    latch.toggles_charge = settings.toggle_charge && matches!(trip.place, Some(Place::Duel(_)));
    latch.read(presses.down, visit.has_begun && route.answering == Page::Ashore);
    if is_up && visit.has_begun {
        let speed = if link.is_some() { 100 } else { settings.speed.into() };
        visit.lag = (visit.lag + time.delta() * speed / 100).min(TICK * MOST_TICKS_A_FRAME);
    }
    while visit.lag >= TICK && !visit.stands_still() {
        (visit.lag, ashore.ticks) = (visit.lag - TICK, ashore.ticks + 1);
        visit.step(&mut trip, &mut latches, &mut ashore);
    }
    ashore.between = visit.lag.div_duration_f32(TICK).min(1.0);
}

/// `off_middle` is in heights of the window.
fn steer_by_pointer(off_middle: Vec2, place: Option<&Place>) -> impl Iterator<Item = Action> {
    let way = match place {
        Some(Place::Islands(_)) => {
            Some(off_middle - Vec2::Y * 0.05).filter(|it| it.length() > 0.09).map(Vec2::normalize)
        }
        Some(Place::Hold(_)) => {
            Some(Vec2::new(2.0 * off_middle.x, off_middle.y * f32::from(off_middle.y > 0.4)))
        }
        _ => None,
    };
    let way = way.unwrap_or_default();
    [(Action::Left, -way.x), (Action::Right, way.x), (Action::Up, -way.y), (Action::Down, way.y)]
        .into_iter()
        .filter_map(|(action, lean)| (lean > 0.38).then_some(action))
}

fn conclude(
    launch: Res<Launch>,
    (mut trip, mut progress): (ResMut<Expedition>, ResMut<Progress>),
    visit: Res<Visit>,
    mut route: ResMut<Route>,
) {
    if let Some((upshot, LINGER_TICKS..)) = visit.upshot.clone().filter(|_| visit.last_tick.is_none()) {
        trip.arrive_at(upshot, &launch.catalog, &mut progress);
        if matches!(trip.run.task, Task::Won | Task::Lost) {
            route.open(Page::Landfall)
        } else {
            route.close(Page::Ashore)
        }
    }
}
