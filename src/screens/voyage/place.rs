//! Running a place on the window's clock.

use bevy::prelude::*;
use tidewire_battle::{Button, Buttons, Game, TICKS_A_SECOND};
use tidewire_places::{Place, PlaceOutcome};
use tidewire_play::net::Link;
use tidewire_play::run::Task;
use tidewire_play::save::{Progress, Settings};
use tidewire_play::session::{Latch, MAX_TICKS_A_FRAME, TickClock};
use tidewire_play::voyage::{Expedition, Helm};
use tidewire_view::{Frame, Loading, PlaceView, Scene, SceneResources};
use tidewire_words::t;

use super::Rerun;
use crate::autosave::LastWords;
use crate::confirm::ask;
use crate::input::{Action, Controls, Device, Presses};
use crate::launch::SHOWN_TICKS;
use crate::notices::Notice;
use crate::route::{Page, Pages, Route};
use crate::{Launch, Sailing};

pub(super) fn plugin(app: &mut App) {
    app.owned_by::<Visit>(Scene::Place).page(Page::Place, conclude);
    app.add_systems(Last, keep_place.in_set(LastWords));
    app.add_systems(
        Update,
        (advance, record.run_if(not(resource_exists::<Rerun>)))
            .chain()
            .run_if(in_state(Scene::Place))
            .after(crate::play::advance)
            .in_set(Frame::Advance),
    );
}

/// Time to see how it turned out.
const LINGER_TICKS: u32 = 45;
/// Longer than a jump, so that hopping on the beacon does not ask again.
const AWAY_TICKS: u32 = 60;
/// What a crash can cost.
const TICKS_A_SAVE: u32 = 2 * TICKS_A_SECOND;
const READING_SECONDS: f32 = 6.0;

/// Reaching the way out with things left unopened.
#[derive(Clone, Copy, PartialEq)]
enum Leaving {
    Not,
    ToBeAsked,
    /// With the ticks since the navi was last on it.
    Declined(u32),
}

#[derive(Resource)]
pub(crate) struct Visit {
    frames: u32,
    /// False until the place's art has loaded.
    has_begun: bool,
    clock: TickClock,
    latch: Latch,
    pub ticks: u32,
    /// With the ticks since it came about.
    pub outcome: Option<(PlaceOutcome, u32)>,
    leaving: Leaving,
    /// Seconds for which a clock that cannot be stopped still waits for a press, so that the screen can be read.
    wait: f32,
    /// On islands.
    quarters: u32,
    is_overview: bool,
    helm: Option<Helm>,
    last_tick: Option<u32>,
}

impl Visit {
    pub(super) fn new(sailing: Option<Sailing>) -> Self {
        let (helm, last_tick) = sailing.map_or((None, None), |it| (it.pilot.map(Helm::new), it.last_tick));
        Self {
            frames: 0,
            has_begun: false,
            clock: default(),
            latch: default(),
            ticks: 0,
            outcome: None,
            leaving: Leaving::Not,
            wait: 0.0,
            quarters: 0,
            is_overview: false,
            helm,
            last_tick,
        }
    }

    /// For a picture.
    pub fn stands_still(&self) -> bool {
        self.has_begun && self.last_tick.is_some_and(|last| self.ticks >= last || self.outcome.is_some())
    }

    pub fn is_waiting(&self) -> bool {
        self.wait > 0.0
    }

    fn step(&mut self, trip: &mut Expedition, rerun: Option<&Rerun>, view: &mut PlaceView) {
        if let (Some(rerun), Some(Place::Duel(duel))) = (rerun, &mut trip.place) {
            rerun.replay.feed(duel);
        }
        self.ticks += 1;
        if let Some((_, since)) = &mut self.outcome {
            return *since += 1;
        }
        let piloted = self.helm.as_mut().zip(trip.place.as_ref()).map(|(helm, place)| helm.decide(place));
        self.outcome = trip.step(piloted.unwrap_or_else(|| self.latch.take())).map(|it| (it, 0));
        let is_a_persons = self.helm.is_none() && self.last_tick.is_none();
        let leaves_much = is_a_persons && trip.place.as_ref().is_some_and(|it| it.unopened().is_some());
        let is_doubtful = self.outcome.take_if(|it| it.0 == PlaceOutcome::Cleared && leaves_much).is_some();
        self.leaving = match self.leaving {
            Leaving::Not if is_doubtful => Leaving::ToBeAsked,
            Leaving::Declined(_) if is_doubtful => Leaving::Declined(0),
            Leaving::Declined(AWAY_TICKS..) => Leaving::Not,
            Leaving::Declined(ticks) => Leaving::Declined(ticks + 1),
            leaving => leaving,
        };
        view.events.extend(trip.place.iter().flat_map(Place::events));
    }
}

fn advance(
    loading: Query<(), With<Loading>>,
    (route, settings, time): (Res<Route>, Res<Settings>, Res<Time>),
    (controls, device, window): (Res<Controls>, Res<Device>, Single<&Window>),
    (mut trip, link, rerun): (ResMut<Expedition>, Option<Res<Link>>, Option<Res<Rerun>>),
    (mut visit, mut view): (ResMut<Visit>, ResMut<PlaceView>),
) {
    let visit = &mut *visit;
    *view = PlaceView::default();
    visit.frames += 1;
    while visit.ticks + SHOWN_TICKS < visit.last_tick.unwrap_or(0) && visit.outcome.is_none() {
        visit.step(&mut trip, rerun.as_deref(), &mut default());
    }
    if !visit.has_begun {
        let is_a_persons =
            visit.helm.is_none() && visit.last_tick.is_none() && link.is_none() && rerun.is_none();
        let is_timed = !matches!(&trip.place, Some(Place::Islands(it)) if !it.terms.is_dare && trip.ticks_in_places == 0);
        visit.wait = if is_a_persons && is_timed { READING_SECONDS } else { 0.0 };
    }
    visit.wait = if controls.is_any_pressed() { 0.0 } else { visit.wait - time.delta_secs() };
    visit.has_begun |= loading.is_empty() && visit.frames > 2;
    let is_up = link.is_some() || matches!(route.top(), Page::Place | Page::Landfall);
    let mut presses = controls.all.clone();
    if let Some(pointer) =
        window.cursor_position().filter(|_| *device == Device::Mouse && controls.is_over_scene)
    {
        for action in steer_by_pointer((pointer - window.size() / 2.0) / window.height(), trip.place.as_ref())
        {
            presses.hold(action);
        }
    }
    if matches!(trip.place, Some(Place::Islands(_))) {
        presses.down = look_about(visit, &presses, route.answering == Page::Place);
    }
    (view.quarters, view.is_overview) = (visit.quarters, visit.is_overview);
    let latch = &mut visit.latch;
    latch.toggles_charge = settings.toggle_charge && matches!(trip.place, Some(Place::Duel(_)));
    latch.read(presses.down, visit.has_begun && route.answering == Page::Place);
    if is_up && visit.has_begun && !visit.is_overview && !visit.is_waiting() {
        let speed = match &rerun {
            Some(rerun) => rerun.speed * u32::from(!rerun.is_paused),
            None if link.is_some() => 100,
            None => settings.speed.into(),
        };
        visit.clock.add(time.delta() * speed / 100, MAX_TICKS_A_FRAME * speed.div_ceil(100).max(1));
    }
    while !visit.stands_still() && visit.leaving != Leaving::ToBeAsked && visit.clock.take_tick() {
        view.ticks += 1;
        visit.step(&mut trip, rerun.as_deref(), &mut view);
    }
    view.between = visit.clock.between_ticks();
}

/// So that the visit goes on from here, however the game is left.
fn keep_place(
    (trip, route): (If<Res<Expedition>>, Res<Route>),
    exits: MessageReader<AppExit>,
    mut progress: ResMut<Progress>,
    mut kept_at: Local<u32>,
) {
    let (ticks, is_still) = (trip.ticks_in_places, route.top() != Page::Place || !exits.is_empty());
    if trip.place.is_some() && ticks.abs_diff(*kept_at) >= if is_still { 1 } else { TICKS_A_SAVE } {
        trip.keep(&mut progress);
        *kept_at = ticks;
    }
}

fn record(game: Res<Game>, launch: Res<Launch>, mut trip: ResMut<Expedition>, mut notice: ResMut<Notice>) {
    let shelf = launch.shelf.as_ref().filter(|_| launch.capture.is_none());
    if let Some(Err(failure)) = shelf.map(|shelf| trip.record(shelf, &game.catalog)) {
        notice.say(failure);
    }
}

/// Works an island's camera. Gives the buttons for its rules, whose directions are those of the unturned view.
fn look_about(visit: &mut Visit, presses: &Presses, is_answering: bool) -> Buttons {
    const ROUND: [Button; 4] = [Button::Right, Button::Up, Button::Left, Button::Down];
    if is_answering {
        let walks = Action::STEPS.into_iter().chain([Action::Shoot]).any(|it| presses.pressed(it));
        visit.quarters += u32::from(presses.pressed(Action::Chip));
        visit.is_overview = visit.is_overview != presses.pressed(Action::Draw) && !walks;
    }
    let turned = |button| {
        ROUND
            .iter()
            .position(|&it| it == button)
            .map_or(button, |it| ROUND[(it + visit.quarters as usize) % 4])
    };
    presses.down.without(Button::Chip).iter().map(turned).collect()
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
    game: Res<Game>,
    (mut trip, mut progress): (ResMut<Expedition>, ResMut<Progress>),
    mut visit: ResMut<Visit>,
    mut route: ResMut<Route>,
    mut commands: Commands,
) {
    if visit.leaving == Leaving::ToBeAsked {
        visit.leaving = Leaving::Declined(0);
        let count = trip.place.as_ref().and_then(Place::unopened).unwrap_or_default();
        let key =
            if matches!(trip.place, Some(Place::Hold(_))) { "place-clams-shut" } else { "place-caches-shut" };
        let words = t!(key, count);
        commands.queue(ask(
            t!("place-leave-now"),
            words,
            [t!("place-stay-and-look"), t!("leave")],
            |world| {
                world.resource_mut::<Visit>().outcome = Some((PlaceOutcome::Cleared, 0));
            },
        ));
    }
    if let Some((outcome, LINGER_TICKS..)) = visit.outcome.clone().filter(|_| visit.last_tick.is_none()) {
        trip.arrive_at(outcome, &game.catalog, &mut progress);
        if matches!(trip.run.task, Task::Won | Task::Lost) {
            route.open(Page::Landfall);
        } else {
            route.close(Page::Place);
        }
    }
}
