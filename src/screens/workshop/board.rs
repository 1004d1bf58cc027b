//! The workshop's board: its dials, and a line about what is on show.

use bevy::prelude::*;
use tidewire_battle::{Activity, Body};
use tidewire_model::Origin;
use tidewire_play::cards::{fitting_lines, in_full};
use tidewire_play::session::Session;
use tidewire_play::workshop::damage_in;
use tidewire_view::{Frame, Library, Motion};
use tidewire_words::{called, decimal, local, t};

use super::{Dial, Playback, Workshop};
use crate::fitting_card::{emblem, fitting_facts, show_shape};
use crate::input::Action;
use crate::pointer::Hot;
use crate::route::{Page, Route};
use crate::sheet::{Depth, Sheet};
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_board.run_if(resource_exists::<Workshop>).in_set(Frame::Overlay));
}

const DIAL_WIDTHS: [f32; 6] = [110.0, 330.0, 170.0, 210.0, 250.0, 110.0];

fn setting(dial: Dial, workshop: &Workshop, session: &Session) -> String {
    let model = workshop.model.as_ref();
    let animation =
        |at: usize| format!("{at}: {}", model.and_then(|it| it.animations.get(at)).map_or("", |it| it));
    match dial {
        Dial::Turn => format!("{}°", workshop.degrees().rem_euclid(360)),
        Dial::Clip => match workshop.motion() {
            Motion::Animation(at) => animation(at),
            Motion::Clip(clip) => match model.map(|model| (model, model.clips.get(&clip))) {
                Some((model, _)) if model.origin(clip) == Origin::Shared => {
                    t!("workshop-clip-shared", clip = clip.name())
                }
                Some((model, Some(&at))) if model.animations[at] != clip.name() => {
                    t!("workshop-clip-is", clip = clip.name(), animation = animation(at))
                }
                Some((_, None)) => t!("workshop-clip-improvised", clip = clip.name()),
                _ => clip.name(),
            },
        },
        Dial::Arm => workshop.arm().map_or(t!("none").into(), String::clone),
        Dial::Appendage => workshop.appendage().map_or(t!("none").into(), |(name, _)| name.clone()),
        Dial::Attack => {
            workshop.bench.attacks.get(workshop.attack()).map_or(t!("none"), |attack| attack.name()).into()
        }
        Dial::Dummy => t!("workshop-panel", number = session.plan.setup.entrants[1].at.to_string()),
    }
}

fn about_model(workshop: &Workshop) -> String {
    let Some(model) = &workshop.model else { return String::new() };
    let attach = model.attach.as_ref().map_or(t!("workshop-body").into(), |node| t!("workshop-is-on", node));
    let count = model.animations.len();
    let about = t!("workshop-model", height = decimal(model.size.y, 2), count, attach);
    if workshop.is_unsaved() { about + " · " + t!("workshop-unsaved") } else { about }
}

fn about_demo(playback: &Playback, session: &Session) -> String {
    let battle = session.battle();
    let doing = match battle.get::<Body>(Session::FIRST).map(|user| &user.activity) {
        Some(Activity::Action(action)) if action.launches_in().is_some() => t!("workshop-winding-up"),
        Some(Activity::Action(_)) => t!("workshop-recovering"),
        _ => t!("workshop-free"),
    };
    let [tick, length] = [battle.tick(), playback.end].map(|tick| tick.saturating_sub(playback.start));
    t!("workshop-demo", tick, length, doing, dealt = damage_in(battle), all = playback.damage)
}

fn show_board(
    workshop: Res<Workshop>,
    playback: Res<Playback>,
    session: Res<Session>,
    (library, route): (Res<Library>, Res<Route>),
    mut sheet: Sheet<(String, String, [String; 6], Dial)>,
) {
    let about = match &workshop.fault {
        Some(fault) => fault.clone(),
        None if workshop.dial() < Dial::Attack => about_model(&workshop),
        None => about_demo(&playback, &session),
    };
    let settings = Dial::ALL.map(|dial| setting(dial, &workshop, &session));
    let shown = (local(&workshop.bench.name).to_owned(), about, settings, workshop.dial());
    sheet.show(
        Depth::Board,
        (route.top() == Page::Workshop).then_some(shown),
        |(name, about, settings, chosen), window, theme| {
            if let Some(gear) = workshop.bench.gear() {
                // One line, so that it hides nobody in the far row.
                let strip =
                    Node { top: px(138), padding: UiRect::axes(px(12), px(2)), ..floating(row(10.0)) };
                window.spawn(plate(strip, CREAM, 2.0, 10.0)).with_children(|strip| {
                    emblem(gear, 32.0, &library, theme, strip);
                    show_shape(gear, 8.0, COBALT, strip);
                    strip.spawn(theme.fitted(&fitting_facts(gear), 17.0, [330.0, 24.0], VIOLET));
                    strip.spawn(theme.fitted(&in_full(&fitting_lines(gear)), 19.0, [790.0, 26.0], INK));
                });
            }
            window.spawn(card(Node { top: px(6), width: px(1256), ..column(4.0) })).with_children(|board| {
                let (name, about) = (
                    theme.fitted(name, 26.0, [400.0, 32.0], VERMILION),
                    theme.fitted(about, 20.0, [790.0, 32.0], INK),
                );
                board.spawn((
                    Node { height: px(32), padding: UiRect::horizontal(px(4)), ..spread(16.0) },
                    children![name, about],
                ));
                board.spawn(theme.rope());
                board.spawn(Node { height: px(60), ..spread(6.0) }).with_children(|dials| {
                    for ((dial, setting), width) in Dial::ALL.into_iter().zip(settings).zip(DIAL_WIDTHS) {
                        let face =
                            Node { flex_direction: FlexDirection::Column, ..centred(sized(width, 56.0)) };
                        let label = theme.line(
                            called("dial", dial),
                            15.0,
                            if dial == *chosen { INK } else { FADED_INK },
                        );
                        let setting = theme.caption(setting, 22.0, [width - 14.0, 30.0], INK);
                        dials.spawn((
                            plate(face, if dial == *chosen { SAFFRON } else { Color::WHITE }, 2.0, 8.0),
                            Hot::at(dial as usize, Action::Down),
                            children![label, setting],
                        ));
                    }
                });
            });
        },
    );
}
