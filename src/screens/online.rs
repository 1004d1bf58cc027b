//! Keeps an online match going behind whatever page is open, and shows how the connection is.

use bevy::prelude::*;
use tidewire_battle::TICKS_A_SECOND;
use tidewire_content::complain;
use tidewire_places::Place;
use tidewire_places::duel::Phase;
use tidewire_play::net::{Link, LinkState};
use tidewire_play::session::Session;
use tidewire_play::voyage::Expedition;
use tidewire_view::{Frame, Scene};
use tidewire_words::t;

use super::Launch;
use super::draw::{Drawing, UNDER_THE_DRAW};
use super::hud::Hud;
use super::play::{advance, show};
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};
use super::theme::*;
use super::voyage::embark;

pub(super) fn plugin(app: &mut App) {
    // Twice, so that neither what has come nor what is to go waits for a frame.
    let polls = (tend_link.before(advance), tend_link.after(advance));
    app.add_systems(Update, polls.in_set(Frame::Advance))
        .add_systems(Update, show_link.run_if(in_state(Scene::Battle)).in_set(Frame::Overlay));
}

const NOTICEABLE_WAIT: u32 = TICKS_A_SECOND / 2;
const READINGS_A_SECOND: f32 = 2.0;

fn tend_link(world: &mut World) {
    let Some(mut link) = world.remove_resource::<Link>() else { return };
    let mut route = world.resource_mut::<Route>();
    // Dropping the link says goodbye, and closes its socket.
    if !route.has(Page::Lobby)
        || link.has_battle() && !route.has(Page::Battle)
        || link.has_duel() && !route.has(Page::Underway)
    {
        return route.close(Page::Lobby);
    }
    let (had_ended, shelf) = (link.has_ended(), world.resource::<Launch>().shelf.clone());
    let mut session = world.get_resource_mut::<Session>().filter(|_| link.has_battle());
    let begun = link.poll(session.as_deref_mut());
    let is_cut_short =
        session.as_ref().is_some_and(|session| link.desync.is_some() || !session.is_finished());
    if let LinkState::Ended(cause) = &mut link.state
        && !had_ended
        && is_cut_short
    {
        if let Some((shelf, mut session)) = shelf.zip(session).filter(|_| link.desync.is_some()) {
            *cause = session.keep_as_evidence(cause, &shelf);
            complain(format_args!("warning: {}", tidewire_content::printable(cause)));
        }
        let mut route = world.resource_mut::<Route>();
        route.open(Page::Battle);
        route.open(Page::Score);
    }
    if let Some(session) = begun {
        show(session, world);
    }
    tend_duel(&mut link, world);
    world.insert_resource(link);
}

fn tend_duel(link: &mut Link, world: &mut World) {
    if let Some(trip) = link.take_duel() {
        embark(trip).apply(world);
    }
    let Some(trip) = world.get_resource_mut::<Expedition>() else { return };
    let Some(Place::Duel(duel)) = &mut trip.into_inner().place else { return };
    link.carry(duel);
    if link.has_ended()
        && !matches!(duel.phase, Phase::Over(_))
        && !world.resource::<Route>().has(Page::Landfall)
    {
        let mut route = world.resource_mut::<Route>();
        route.close(Page::Pause);
        route.open(Page::Landfall);
    }
}

fn show_link(
    link: Option<Res<Link>>,
    (session, route, time): (Res<Session>, Res<Route>, Res<Time<Real>>),
    (drawing, hud): (Drawing, Hud),
    spoken: Res<crate::language::Spoken>,
    mut reading: Local<(u32, String)>,
    mut sheet: Sheet<(String, bool, bool)>,
) {
    let shown = link.filter(|_| route.top() == Page::Battle).map(|link| {
        let moment = (time.elapsed_secs() * READINGS_A_SECOND) as u32;
        if reading.0 != moment || reading.1.is_empty() || spoken.is_changed() {
            *reading = (moment, read(&link, &session));
        }
        let waits =
            session.rollback.as_ref().is_some_and(|it| it.waited > NOTICEABLE_WAIT) && !session.is_finished();
        (
            if waits { t!("link-waiting-other-player").into() } else { reading.1.clone() },
            waits,
            drawing.is_open(),
        )
    });
    sheet.show(Depth::Hud, shown, |(words, is_alarming, is_under_the_draw), window, theme| {
        let top = if *is_under_the_draw { UNDER_THE_DRAW } else { hud.foot() };
        let pill = Node { top, padding: UiRect::axes(px(10), px(2)), ..default() };
        let fill = if *is_alarming { VERMILION } else { INK };
        window.spawn((plate(pill, fill, 0.0, 10.0), Overhead, children![theme.line(words, 16.0, CREAM)]));
    });
}

fn read(link: &Link, session: &Session) -> String {
    let [red, blue] = link.series.wins;
    let mut parts: Vec<_> = link.series.best_of.map(|_| t!("link-score", red, blue)).into_iter().collect();
    match &session.rollback {
        Some(rollback) => parts.extend([
            link.path.map_or(t!("link-ping").into(), |(ping, is_relayed)| {
                t!(if is_relayed { "link-relayed-ping" } else { "link-direct-ping" }, ping)
            }),
            t!("link-rollbacks", count = rollback.rollbacks),
            t!("link-delay", delay = rollback.delay),
        ]),
        None => parts.push(t!("link-watching").into()),
    }
    parts.extend((link.spectators() > 0).then(|| t!("link-spectators", count = link.spectators())));
    parts.join(" · ")
}
