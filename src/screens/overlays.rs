//! What comes up over a battle: the pause and the result.

use std::time::Duration;

use bevy::prelude::*;

use super::Screen;
use super::play::{Playing, begin, renew};
use super::sheet::{Depth, Sheet};
use super::spoils::{Spoils, show_spoils};
use super::theme::*;
use crate::audio::Speaker;
use crate::battle::{Body, Outcome, TICKS_A_SECOND};
use crate::input::{Action, Controls};
use crate::session::{Seating, Session, fresh_seed};
use crate::view::{Frame, Library};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>();
    app.add_systems(Update, answer_dialog.run_if(in_state(Screen::Battle)).in_set(Frame::Control));
    app.add_systems(Update, (dim_battle, show_dialog).in_set(Frame::Overlay));
}

/// Time to see the last blow, and to stop pressing buttons.
pub(super) const RESULT_DELAY: Duration = Duration::from_millis(1500);
/// After that, the time in which the rating's medals are pinned on.
pub(super) const RESULT_SETTLES: Duration = Duration::from_millis(1400);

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

impl Choice {
    fn words(self, dialog: Dialog) -> &'static str {
        match self {
            Self::Resume => "Resume",
            Self::Next => "Next encounter",
            Self::Again if dialog == Dialog::Pause => "Start again",
            Self::Again => "Play again",
            Self::Menu => "Choose another battle",
            Self::Quit => "Quit",
        }
    }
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
            speaker.play(|sounds| &sounds.pause);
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
    speaker.play(|sounds| match choice {
        Choice::Resume => &sounds.resume,
        Choice::Next | Choice::Again => &sounds.start,
        Choice::Menu | Choice::Quit => &sounds.back,
    });
    match choice {
        Choice::Resume => playing.paused = false,
        Choice::Next => commands.run_system_cached(super::menu::begin_next),
        Choice::Again if playing.is_outdated => commands.run_system_cached(renew),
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

fn dim_battle(playing: Res<Playing>, mut sheet: Sheet<()>) {
    sheet.show(Depth::Veil, playing.paused.then_some(()), |(), window, _| {
        window.spawn((
            Node { width: percent(100), height: percent(100), ..default() },
            BackgroundColor(INK.with_alpha(0.65)),
        ));
    });
}

fn show_dialog(
    session: Res<Session>,
    playing: Res<Playing>,
    cursor: Res<Cursor>,
    spoils: Res<Spoils>,
    library: Res<Library>,
    mut sheet: Sheet<(Dialog, usize)>,
) {
    sheet.show(
        Depth::Dialog,
        Dialog::open(&playing).map(|dialog| (dialog, cursor.0)),
        |&(dialog, cursor), window, theme| {
            let battle = session.battle();
            let (title, color) = match (dialog, battle.outcome()) {
                (Dialog::Pause, _) => ("Paused", COBALT),
                (_, None) => ("The end", COBALT),
                (_, Some(Outcome::Draw)) => ("A draw", COBALT),
                (_, Some(outcome)) if outcome == session.hero_side().into() => ("Lane cleared!", VERMILION),
                (_, Some(_)) => ("Sunk", COBALT),
            };
            let seconds = battle.round().fought / TICKS_A_SECOND;
            let hp = battle.get::<Body>(Session::HERO).map_or(0, |hero| hero.hp);
            let summary =
                format!("Round {} · {}:{:02} · {hp} HP", battle.round().number, seconds / 60, seconds % 60);
            // Over the far side's half, so that the hero stays in view.
            let shift =
                if dialog == Dialog::Result { 250.0 * session.hero_side().ahead() as f32 } else { 0.0 };
            let stack = Node {
                left: px(shift),
                bottom: px(20),
                align_self: AlignSelf::Center,
                align_items: AlignItems::Center,
                ..column(0.0)
            };
            window.spawn(stack).with_children(|stack| {
                stack
                    .spawn((Node::default(), ZIndex(1)))
                    .with_children(|top| theme.ribbon(title, color, 560.0, top));
                let board = Node {
                    width: px(460),
                    margin: UiRect::top(px(-26)),
                    align_items: AlignItems::Center,
                    ..column(5.0)
                };
                stack.spawn(card(board)).with_children(|board| {
                    board.spawn((
                        theme.fitted(&summary, 20.0, [400.0, 26.0], INK),
                        Node { margin: UiRect::top(px(14)), ..default() },
                    ));
                    board.spawn(theme.rope());
                    show_spoils(&spoils, &library, theme, board);
                    for (place, choice) in dialog.choices(&spoils).iter().enumerate() {
                        button(choice.words(dialog), place == cursor, theme, board);
                    }
                    board.spawn(sized(0.0, 2.0));
                });
            });
        },
    );
}

fn button(words: &str, is_chosen: bool, theme: Theme, board: &mut ChildSpawnerCommands) {
    let (fill, border) = if is_chosen { (SAFFRON, 3.0) } else { (Color::NONE, 0.0) };
    let mut button = board.spawn(plate(centred(sized(400.0, 38.0)), fill, border, 10.0));
    button.with_child(theme.line(words, 24.0, INK));
    if is_chosen {
        button
            .with_child((Node { left: px(10), ..floating(sized(42.0, 28.0)) }, stretched(&theme.0.pointer)));
    }
}
