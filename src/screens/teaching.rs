//! What a lesson asks, and what training reads out.

use bevy::prelude::*;
use tidewire_battle::{Body, Enemy, TICKS_A_SECOND};
use tidewire_play::modes::{LESSONS, Mode};
use tidewire_play::save::Settings;
use tidewire_play::session::{Combo, Goal, Manner, PARTNER, Readout, Session, Timing};
use tidewire_view::audio::Speaker;
use tidewire_view::{Frame, Scene};

use tidewire_words::{called, local, t};

use super::draw::{Drawing, UNDER_THE_DRAW};
use super::hud::Hud;
use super::play::Playing;
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};
use super::terms::prose;
use super::theme::*;
use crate::input::{Action, Caps, Device};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_task, show_readout).run_if(in_state(Scene::Battle)).in_set(Frame::Overlay));
}

const OUT_OF_CHIPS: &str = "lesson-out-of-chips";
const DRAW_AGAIN: &str = "lesson-draw-again";
const READOUT: f32 = 360.0;

/// A message, with the keys that are in use.
pub(super) fn spelt(key: &str, caps: &Caps, device: Device, settings: &Settings) -> String {
    let charge = if settings.toggle_charge { "lesson-toggle-charge" } else { "lesson-hold-charge" };
    let steps = match device {
        Device::Mouse => t!("training-the-pointer").into(),
        _ => Action::STEPS.map(|step| caps.of(step)).join(" "),
    };
    let [shoot, chip, guard, draw, accept, back] =
        [Action::Shoot, Action::Chip, Action::Guard, Action::Draw, Action::Accept, Action::Back]
            .map(|it| caps.of(it));
    t!(key, how_to_charge = t!(charge, shoot), steps, shoot, chip, guard, draw, accept, back)
}

fn show_task(
    (session, playing, route): (Res<Session>, Res<Playing>, Res<Route>),
    (caps, device, settings): (Res<Caps>, Res<Device>, Res<Settings>),
    drawing: Drawing,
    mut last_task: Local<usize>,
    mut speaker: Speaker,
    mut sheet: Sheet<(String, String, bool)>,
) {
    let lesson = match (&playing.mode, &session.tutor) {
        (&Some(Mode::Lesson(place)), Some(tutor)) if route.top() == Page::Battle => Some((place, tutor)),
        _ => None,
    };
    let shown = lesson.map(|(place, tutor)| {
        if std::mem::replace(&mut *last_task, tutor.number) < tutor.number && tutor.task().is_some() {
            speaker.play(|sounds| &sounds.medal);
        }
        let count = tutor
            .task()
            .filter(|it| it.times > 1)
            .map(|it| format!(" · {}", t!("count-of", count = tutor.times_done, all = it.times)));
        let heading =
            t!("lesson-heading", number = place + 1, all = LESSONS.len(), name = t!(LESSONS[place].name));
        let words = match tutor.task() {
            _ if tutor.lacks_chips(session.battle()) => OUT_OF_CHIPS,
            Some(task) if drawing.is_open() && task.goal != Goal::Hoist => DRAW_AGAIN,
            Some(task) => task.words,
            None => "lesson-well-done",
        };
        (heading + &count.unwrap_or_default(), spelt(words, &caps, *device, &settings), drawing.is_open())
    });
    sheet.show(Depth::Hud, shown, |(heading, words, is_under_the_draw), window, theme| {
        let (top, room) = (if *is_under_the_draw { UNDER_THE_DRAW } else { px(102) }, [1090.0, 32.0]);
        let node = Node { top, align_items: AlignItems::Center, ..floating(column(0.0)) };
        window.spawn((
            card(node),
            Overhead,
            children![theme.line(heading, 18.0, VIOLET), theme.caption(words, 26.0, room, INK)],
        ));
    });
}

fn show_readout(
    (session, playing): (Res<Session>, Res<Playing>),
    hud: Hud,
    mut sheet: Sheet<(Readout, String, Option<u32>)>,
) {
    let tick = session.battle().tick();
    let shown = session.trainer.as_ref().filter(|_| hud.is_up()).map(|trainer| {
        let state = match trainer.manner {
            _ if session.battle().get::<Enemy>(PARTNER).is_some() => t!("training-virus-fights-back").into(),
            Manner::Records => t!("training-recording", seconds = tick / TICKS_A_SECOND),
            _ if session.battle().get::<Body>(PARTNER).is_some_and(|it| it.statuses.invincible > 0) => {
                t!("training-dummy-shimmers-cannot").into()
            }
            Manner::Repeats if trainer.recording.is_empty() => t!("training-dummy-has-no").into(),
            manner => called("dummy", manner).into(),
        };
        let age = trainer.readout.timing.as_ref().map(|it| tick - it.began).filter(|_| playing.is_frozen);
        (
            trainer.readout.clone(),
            if playing.is_frozen { t!("training-frozen-on-tick", tick) } else { state },
            age,
        )
    });
    sheet.show(Depth::Hud, shown, |(readout, state, age), window, theme| {
        let strip = Node { top: hud.foot(), right: MARGIN, height: px(92), ..floating(row(12.0)) };
        window.spawn((card(strip), Overhead)).with_children(|card| {
            let combo = |it: Combo| format!("{} ({}×)", it.damage, it.hits);
            let figures = [
                (t!("training-last-hit"), readout.last_hit.to_string()),
                (t!("training-combo"), combo(readout.combo)),
                (t!("training-best"), combo(readout.best)),
                (t!("training-total"), readout.total.to_string()),
            ];
            card.spawn(Node { width: px(READOUT), align_items: AlignItems::Center, ..column(0.0) })
                .with_children(|left| {
                    left.spawn(theme.fitted(state, 18.0, [READOUT - 20.0, 24.0], VIOLET));
                    left.spawn(row(0.0)).with_children(|line| {
                        for (label, figure) in figures {
                            let cell = Node { width: px(90), align_items: AlignItems::Center, ..column(0.0) };
                            let figure = theme.caption(&figure, 24.0, [86.0, 30.0], INK);
                            line.spawn((cell, children![theme.line(label, 15.0, FADED_INK), figure]));
                        }
                    });
                });
            card.spawn(Node { width: px(READOUT), ..column(3.0) }).with_children(|right| {
                match &readout.timing {
                    Some(timing) => show_timing(timing, *age, theme, right),
                    None => _ = right.spawn(theme.line(t!("training-use-chip-see"), 17.0, FADED_INK)),
                }
            });
        });
    });
}

fn show_timing(timing: &Timing, age: Option<u32>, theme: Theme, card: &mut ChildSpawnerCommands) {
    let Timing { name, windup, recover, first_hit, advantage, .. } = timing;
    card.spawn(prose(theme, &t!("training-in-ticks", name = local(name)), 18.0, [READOUT, 22.0], INK));
    let hit = first_hit.map_or(t!("training-no-hit").into(), |tick| t!("training-hits-on", tick));
    let advantage =
        advantage.map_or(String::new(), |ticks| format!(" · {}", t!("training-advantage", ticks)));
    card.spawn(prose(
        theme,
        &(t!("training-timing", windup, recover, hit) + &advantage),
        17.0,
        [READOUT, 36.0],
        INK,
    ));
    let tick_width = (READOUT - 4.0) / (windup + recover).max(first_hit.unwrap_or(0) + 1) as f32;
    let span = |from: u32, ticks: u32, color| {
        let node = Node {
            left: px(from as f32 * tick_width),
            ..floating(sized((ticks as f32 * tick_width).max(2.0), 12.0))
        };
        (node, BackgroundColor(color))
    };
    card.spawn(plate(Node { margin: UiRect::bottom(px(6)), ..sized(READOUT, 16.0) }, SAND, 2.0, 2.0))
        .with_children(|bar| {
            bar.spawn(span(0, *windup, VERDIGRIS));
            bar.spawn(span(*windup, *recover, COBALT));
            if let Some(tick) = first_hit {
                bar.spawn(span(*tick, 1, VERMILION));
            }
            for &age in age.iter().filter(|&&age| age < windup + recover) {
                bar.spawn(span(age, 1, CREAM));
            }
        });
}
