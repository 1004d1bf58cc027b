//! What comes up over a battle: the pause and the result.

use std::time::Duration;

use bevy::prelude::*;

use super::Screen;
use super::play::{Playing, begin};
use super::sheet::{Depth, Sheet};
use super::spoils::{Spoils, show_spoils};
use super::theme::*;
use crate::audio::Speaker;
use crate::battle::{Body, Outcome, TICKS_A_SECOND};
use crate::input::{Action, Controls};
use crate::session::{Seating, Session, fresh_seed};
use crate::view::Frame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>();
    app.add_systems(Update, answer_dialog.run_if(in_state(Screen::Battle)).in_set(Frame::Control));
    app.add_systems(Update, show_dialog.in_set(Frame::Overlay));
}

/// Time to see the last blow, and to stop pressing buttons.
pub(super) const RESULT_DELAY: Duration = Duration::from_millis(1500);

#[derive(Resource, Default)]
pub(super) struct Cursor(usize);

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    Next,
    Again,
    Menu,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialog {
    Pause,
    Result,
}

impl Dialog {
    pub fn open(playing: &Playing) -> Option<Self> {
        (playing.since_finish >= RESULT_DELAY)
            .then_some(Self::Result)
            .or(playing.paused.then_some(Self::Pause))
    }

    fn choices(self, spoils: &Spoils) -> &'static [Choice] {
        match self {
            Self::Result if spoils.leads_on => &[Choice::Next, Choice::Again, Choice::Menu, Choice::Quit],
            Self::Pause => &[Choice::Resume, Choice::Again, Choice::Menu, Choice::Quit],
            Self::Result => &[Choice::Again, Choice::Menu, Choice::Quit],
        }
    }
}

pub(super) fn answer_dialog(
    session: Res<Session>,
    spoils: Res<Spoils>,
    mut playing: ResMut<Playing>,
    mut controls: ResMut<Controls>,
    mut cursor: ResMut<Cursor>,
    mut screen: ResMut<NextState<Screen>>,
    mut speaker: Speaker,
    mut commands: Commands,
) {
    let Some(dialog) = Dialog::open(&playing) else {
        cursor.0 = 0;
        if !session.is_finished() && controls.take(&[Action::Pause]) {
            playing.paused = true;
            speaker.play(|sounds| &sounds.cursor);
        }
        return;
    };
    if controls.steer(&mut cursor.0, dialog.choices(&spoils).len(), Action::Up, Action::Down) {
        speaker.play(|sounds| &sounds.cursor);
    }
    let choice = if controls.take(&[Action::Shoot, Action::Accept]) {
        dialog.choices(&spoils)[cursor.0]
    } else if dialog == Dialog::Pause && controls.take(&[Action::Pause, Action::Chip]) {
        Choice::Resume
    } else {
        return;
    };
    speaker.play(|sounds| &sounds.pick);
    match choice {
        Choice::Resume => playing.paused = false,
        Choice::Next => commands.run_system_cached(super::menu::begin_next),
        Choice::Again => {
            let mut plan = session.plan.clone();
            if !matches!(plan.seating, Seating::Script(_)) {
                plan.setup.seed = fresh_seed();
            }
            commands.queue(begin(plan));
        }
        Choice::Menu => screen.set(Screen::Menu),
        Choice::Quit => _ = commands.write_message(AppExit::Success),
    }
}

fn show_dialog(
    session: Res<Session>,
    playing: Res<Playing>,
    cursor: Res<Cursor>,
    spoils: Res<Spoils>,
    assets: Res<AssetServer>,
    mut sheet: Sheet<(Dialog, usize)>,
) {
    sheet.show(
        Depth::Dialog,
        Dialog::open(&playing).map(|dialog| (dialog, cursor.0)),
        |&(dialog, cursor), window, theme| {
            let battle = session.battle();
            let (title, color) = match (dialog, battle.outcome()) {
                (Dialog::Pause, _) => ("Paused", INK),
                (_, None) => ("The end", INK),
                (_, Some(Outcome::Draw)) => ("A draw", VIOLET),
                (_, Some(outcome)) if outcome == session.hero_side().into() => ("Lane cleared!", VERDIGRIS),
                (_, Some(_)) => ("Sunk", VERMILION),
            };
            let seconds = battle.round().fought / TICKS_A_SECOND;
            let hp = battle.get::<Body>(Session::HERO).map_or(0, |hero| hero.hp);
            let summary =
                format!("Round {} · {}:{:02} · {hp} HP", battle.round().number, seconds / 60, seconds % 60);
            // Over the far side's half, so that the hero stays in view.
            let shift =
                if dialog == Dialog::Result { 250.0 * session.hero_side().ahead() as f32 } else { 0.0 };
            let board = Node {
                width: px(440),
                left: px(shift),
                align_self: AlignSelf::Center,
                align_items: AlignItems::Center,
                ..column(6.0)
            };
            window.spawn(card(board)).with_children(|board| {
                board.spawn(theme.line(title, 52.0, color));
                board.spawn(theme.line(summary, 20.0, INK));
                board.spawn(theme.rope());
                show_spoils(&spoils, &assets, theme, board);
                for (place, choice) in dialog.choices(&spoils).iter().enumerate() {
                    let words = match choice {
                        Choice::Resume => "Resume",
                        Choice::Next => "Next encounter",
                        Choice::Again if dialog == Dialog::Pause => "Start again",
                        Choice::Again => "Play again",
                        Choice::Menu => "Choose another battle",
                        Choice::Quit => "Quit",
                    };
                    let button = Node {
                        width: percent(100),
                        height: px(40),
                        justify_content: JustifyContent::Center,
                        ..row(0.0)
                    };
                    let fill = if place == cursor { SAFFRON } else { CREAM };
                    board.spawn((
                        plate(button, fill, if place == cursor { 3.0 } else { 0.0 }, 10.0),
                        children![theme.line(words, 24.0, INK)],
                    ));
                }
            });
        },
    );
}
