//! The pause, and all that brings it on.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use tidewire_play::modes::{LESSONS, Mode};
use tidewire_play::net::Link;
use tidewire_play::save::Progress;
use tidewire_play::session::Session;
use tidewire_play::voyage::Expedition;
use tidewire_view::{DeviceRenewed, Frame, Scene};
use tidewire_words::t;

use crate::Launch;
use crate::confirm::ask_if;
use crate::input::{Action, Controls, Seats};
use crate::menu::{Menu, Style};
use crate::play::{Playing, again, fight};
use crate::route::{Page, Pages, Route};

pub(super) fn plugin(app: &mut App) {
    let interrupt = interrupt.after(pause).in_set(Frame::Control);
    app.add_observer(|_: On<DeviceRenewed>, mut reason: ResMut<Reason>| reason.was_blind = true);
    app.init_resource::<Reason>()
        .page(Page::Pause, pause.run_if(in_state(Scene::Battle)))
        .add_systems(Update, interrupt);
}

/// Why the game paused by itself.
#[derive(Resource, Default)]
struct Reason {
    words: Option<&'static str>,
    /// The graphics device has just come back.
    was_blind: bool,
}

fn interrupt(
    pads: Query<Entity, With<Gamepad>>,
    (session, playing, launch): (Option<Res<Session>>, Option<Res<Playing>>, Res<Launch>),
    (controls, seats, link): (Res<Controls>, Res<Seats>, Option<Res<Link>>),
    mut unplugged: RemovedComponents<Gamepad>,
    mut focus_changes: MessageReader<WindowFocused>,
    mut has_focus: Local<bool>,
    mut reason: ResMut<Reason>,
    mut route: ResMut<Route>,
    mut menu: ResMut<Menu>,
) {
    // A window may open without the focus, which is not losing it.
    let had_focus = *has_focus;
    *has_focus = focus_changes.read().last().map_or(had_focus, |change| change.focused);
    let was_blind = std::mem::take(&mut reason.was_blind);
    let lost_a_pad = unplugged.read().count() > 0;
    if !matches!(route.top(), Page::Battle | Page::Place)
        || playing.is_some_and(|playing| !playing.since_finish.is_zero())
        || launch.capture.is_some()
    {
        return;
    }
    let is_solo = session.as_ref().map_or(link.is_none(), |session| session.is_solo());
    reason.words = if is_solo && lost_a_pad {
        Some(t!("pause-pad-was-unplugged"))
    } else if is_solo && had_focus && !*has_focus {
        Some(t!("pause-window-lost-focus"))
    } else {
        None
    };
    let is_asked = route.answering == route.top() && controls.pressed(Action::Pause);
    if is_asked
        || is_solo && was_blind
        || reason.words.is_some()
        || session.is_some_and(|session| session.is_pair()) && seats.empty(&pads).is_some()
    {
        route.open(Page::Pause);
        menu.sound(|sounds| &sounds.pause);
    }
}

fn pause(
    pads: Query<Entity, With<Gamepad>>,
    (session, playing, link): (Res<Session>, Res<Playing>, Option<Res<Link>>),
    (seats, reason, trip): (Res<Seats>, Res<Reason>, Option<Res<Expedition>>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut progress: ResMut<Progress>,
    mut commands: Commands,
) {
    let empty = seats.empty(&pads).filter(|_| session.is_pair());
    let (is_shared, is_replay) = (session.plan.seating.is_shared(), session.viewer.is_some());
    menu.begin(if is_shared { t!("online") } else { t!("paused") }, Style::Dialog);
    menu.preface(match (empty, reason.words) {
        (Some(seat), _) => t!("pause-pad-unplugged", number = seat + 1),
        (_, Some(reason)) => reason.into(),
        _ if is_shared => t!("pause-battle-goes-meanwhile").into(),
        _ => super::result::summary(&session),
    });
    if menu.add(t!("resume")).dim_if(empty.is_some()).picked() {
        menu.sound(|sounds| &sounds.resume);
        route.back();
    }
    super::replays::add_rows(&session, &mut menu, &mut commands);
    if trip.as_ref().is_some_and(|it| !it.is_outing) && menu.add(t!("look-at-the-chart")).picked() {
        route.open(Page::Atlas);
    }
    let is_outing = trip.as_ref().is_some_and(|it| it.is_outing);
    let loss = loss(&session, &playing, is_outing);
    match playing.mode {
        _ if is_shared || is_replay => {}
        Some(Mode::Lesson(place)) => {
            let next = Some(place + 1).filter(|&next| next < LESSONS.len());
            if let Some(next) = next
                && menu.add(t!("pause-skip-this-lesson")).picked()
            {
                commands.queue(fight(Mode::Lesson(next)));
            }
            if menu.add(t!("skip-the-lessons")).picked() {
                progress.is_welcomed = true;
                route.close(Page::Battle);
            }
        }
        Some(Mode::Training(_)) => {
            if menu.add(t!("pause-training-options")).picked() {
                route.open(Page::Training);
            }
        }
        Some(Mode::Rush | Mode::Voyage(_)) => {}
        _ => {
            if menu.add(t!("pause-start-again")).picked() {
                commands.queue(ask_if(
                    loss.clone(),
                    t!("pause-start-again-2"),
                    [t!("pause-play-on"), t!("pause-start-again")],
                    again,
                ));
            }
        }
    }
    super::add_caller_row(link.as_deref(), &mut menu, &mut route);
    if menu.add(t!("settings")).picked() {
        route.open(Page::Settings);
    }
    let (is_rush, is_of_a_voyage) =
        (playing.mode == Some(Mode::Rush), matches!(playing.mode, Some(Mode::Voyage(_))));
    let leave = if is_rush {
        t!("pause-give-up-rush")
    } else if is_of_a_voyage {
        if is_outing { t!("pause-leave-this-place") } else { t!("leave-the-voyage-for-now") }
    } else if is_shared {
        t!("leave-the-match")
    } else if is_replay {
        t!("pause-leave-the-replay")
    } else {
        t!("pause-leave-the-battle")
    };
    if !matches!(playing.mode, Some(Mode::Lesson(_))) && menu.add(leave).picked() {
        let loss = is_rush.then(|| t!("pause-rush-ends-next").into()).or(loss.clone());
        commands.queue(ask_if(loss, t!("ask-leave"), [t!("stay"), t!("leave")], move |world| {
            world.resource_mut::<Progress>().rush.take_if(|_| is_rush);
            world.resource_mut::<Route>().close(if is_of_a_voyage { Page::Underway } else { Page::Battle });
        }));
    }
    if menu.add(t!("quit")).picked() {
        commands.queue(ask_if(loss, t!("ask-quit"), [t!("stay"), t!("quit")], |world| {
            _ = world.write_message(AppExit::Success)
        }));
    }
}

/// What is lost by not playing this battle out.
fn loss(session: &Session, playing: &Playing, is_outing: bool) -> Option<String> {
    let words = match playing.mode {
        _ if session.plan.seating.is_shared() && session.has_person() => {
            t!("pause-match-ends-other")
        }
        Some(Mode::Voyage(_)) if is_outing => t!("pause-whole-place-ends"),
        Some(Mode::Voyage(_) | Mode::Rush) => return None,
        _ if session.battle().round().fought == 0 => return None,
        Some(Mode::Rung(_) | Mode::Match(_)) => t!("pause-battle-not-kept"),
        _ => return None,
    };
    Some(words.into())
}
