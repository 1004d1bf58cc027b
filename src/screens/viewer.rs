//! Watching a replay: its controls, its timeline, and each player's buttons.

use bevy::prelude::*;
use tidewire_battle::{BattleId, Button, TICKS_A_SECOND};
use tidewire_play::session::{Plan, Seating, Session};
use tidewire_view::{Frame, Scene};
use tidewire_words::{called, t};

use super::notices::Notice;
use super::pages::clock;
use super::play::{Playing, enter};
use super::pointer::Hot;
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};
use super::theme::*;
use crate::input::{Action, Controls};
use crate::route::Pages;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Battle, work_viewer).add_systems(OnEnter(Scene::Battle), tell_of_faults);
    app.add_systems(
        Update,
        (show_bar, move_bar).chain().run_if(in_state(Scene::Battle)).in_set(Frame::Overlay),
    );
}

const LEAP: i32 = 3 * TICKS_A_SECOND as i32;
/// The places on the timeline that a click can go to.
const NOTCHES: usize = 60;
const TRACK: f32 = 300.0;
const PAD: f32 = 318.0;
/// A tap stays lit for this many ticks, unless the replay is paused.
const AFTERGLOW: u32 = 6;
/// The time in which the figures reach their new places after a leap.
const SETTLING_SECONDS: f32 = 0.35;

fn tell_of_faults(session: Res<Session>, mut notice: ResMut<Notice>) {
    for fault in session.viewer.iter().flat_map(|viewer| &viewer.fault) {
        notice.say(fault);
    }
}

fn work_viewer(
    controls: Res<Controls>,
    mut session: ResMut<Session>,
    mut playing: ResMut<Playing>,
    mut commands: Commands,
) {
    let (tick, hero, is_finished) = (session.battle().tick(), session.hero(), session.is_finished());
    let Some(viewer) = &mut session.viewer else { return };
    viewer.change_speed(controls.nudge(Action::Down, Action::Up));
    let clicked = controls.pointed.filter(|_| controls.pressed(Action::Step));
    let toggles = [Action::Shoot, Action::Accept, Action::Freeze].into_iter().any(|it| controls.pressed(it));
    let leap = controls.nudge(Action::Left, Action::Right) as i32 * LEAP;
    let goal = match clicked {
        Some(notch) if notch < NOTCHES => Some(viewer.length * notch as u32 / (NOTCHES as u32 - 1)),
        _ if leap != 0 => Some(tick.saturating_add_signed(leap)),
        _ if controls.pressed(Action::Chip) => Some(tick.saturating_sub(1)),
        _ => (controls.pressed(Action::Reset) || toggles && is_finished).then_some(0),
    };
    playing.owes_a_tick =
        controls.pressed(Action::Guard) || controls.pressed(Action::Step) && clicked.is_none();
    playing.is_frozen = playing.owes_a_tick
        || controls.pressed(Action::Chip)
        || playing.is_frozen != toggles && !(toggles && is_finished);
    if let Some(goal) = goal {
        session.seek(goal);
        playing.settles_for =
            if controls.pressed(Action::Chip) { SETTLING_SECONDS / 4.0 } else { SETTLING_SECONDS };
    }
    if let Seating::Replay(replay) = &session.plan.seating
        && controls.pressed(Action::Draw)
        && session.can_take_over(hero)
    {
        commands.queue(enter(Plan::taking_over(replay.clone(), tick, hero)));
    }
}

#[derive(Component)]
struct Played;

#[derive(Component)]
struct Reading;

#[derive(Component)]
struct Lamp(BattleId, Button);

fn show_bar(session: Res<Session>, route: Res<Route>, mut sheet: Sheet<Vec<BattleId>>) {
    let shown = session
        .viewer
        .as_ref()
        .filter(|_| route.top() == Page::Battle)
        .map(|_| session.plan.seating.players());
    sheet.show(Depth::Hud, shown, |players, window, theme| {
        let pill =
            |node| plate(Node { height: px(32), padding: UiRect::horizontal(px(6)), ..node }, INK, 0.0, 10.0);
        window.spawn(floating(Node { bottom: px(43), ..row(6.0) })).with_children(|bar| {
            let pad = |seat: BattleId, bar: &mut ChildSpawnerCommands| {
                bar.spawn(pill(Node { width: px(PAD), ..spread(0.0) })).with_children(|pad| {
                    use Button::*;
                    for (button, arrow) in
                        [Left, Up, Down, Right, Shoot, Chip, Guard, Draw].into_iter().zip("←↑↓→    ".chars())
                    {
                        let words =
                            if arrow == ' ' { called("action", button).to_owned() } else { arrow.into() };
                        let lamp = centred(sized(if arrow == ' ' { 50.0 } else { 22.0 }, 24.0));
                        pad.spawn((
                            Lamp(seat, button),
                            plate(lamp, CREAM, 0.0, 5.0),
                            children![theme.fitted(&words, 15.0, [48.0, 20.0], INK)],
                        ));
                    }
                });
            };
            pad(players[0], bar);
            bar.spawn(pill(Node { width: px(TRACK + 290.0), ..row(10.0) })).with_children(|line| {
                line.spawn(Node { align_items: AlignItems::Center, ..sized(TRACK, 32.0) }).with_children(
                    |track| {
                        let played =
                            (Played, plate(Node { height: percent(100), ..default() }, SAFFRON, 0.0, 4.0));
                        track.spawn((
                            plate(floating(sized(TRACK, 12.0)), FADED_INK, 0.0, 4.0),
                            children![played],
                        ));
                        let notch = Node { flex_grow: 1.0, height: percent(100), ..default() };
                        for place in 0..NOTCHES {
                            track.spawn((notch.clone(), Hot::at(place, Action::Step)));
                        }
                    },
                );
                line.spawn((Reading, theme.line("", 16.0, CREAM)));
            });
            if let Some(&seat) = players.get(1) {
                pad(seat, bar);
            }
        });
    });
}

fn move_bar(
    mut played: Single<&mut Node, With<Played>>,
    mut reading: Single<&mut Text, With<Reading>>,
    mut lamps: Query<(&Lamp, &mut BackgroundColor)>,
    (session, playing): (Res<Session>, Res<Playing>),
) {
    let (Some(viewer), tick) = (&session.viewer, session.battle().tick()) else { return };
    played.width = percent(100.0 * tick as f32 / viewer.length.max(1) as f32);
    let pace = if session.is_finished() && tick == viewer.length {
        t!("viewer-the-end").into()
    } else if playing.is_frozen {
        t!("viewer-paused").into()
    } else {
        format!("{}%", viewer.speed)
    };
    reading.set_if_neq(Text(t!(
        "viewer-reading",
        time = clock(tick),
        length = clock(viewer.length),
        tick,
        pace
    )));
    let recent = tick.saturating_sub(if playing.is_frozen { 0 } else { AFTERGLOW })..=tick;
    for (&Lamp(seat, button), mut fill) in &mut lamps {
        let is_lit = recent.clone().any(|tick| session.tape.input(tick, seat).held.has(button));
        fill.set_if_neq(BackgroundColor(if is_lit { SAFFRON } else { CREAM }));
    }
}
