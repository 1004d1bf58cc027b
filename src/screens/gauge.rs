//! The tide gauge, which fills toward the next draw, with the round and the weather over it.

use bevy::prelude::*;
use tidewire_battle::{Deck, GAUGE_TICKS};
use tidewire_play::session::Session;
use tidewire_view::{Frame, Scene};
use tidewire_words::t;

use super::banners::Banner;
use super::forecast::Outlook;
use super::hud::Hud;
use super::pointer::Hot;
use super::sheet::{Depth, Sheet};
use super::theme::*;
use crate::input::{Action, Caps};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_gauge, raise_tide).chain().run_if(in_state(Scene::Battle)).in_set(Frame::Overlay),
    );
}

/// Beside a key with a longer name, there is room for only one word.
const LONGEST_SHORT_KEY: usize = 5;
const MARKS: u32 = 9;
const GLASS: Vec2 = Vec2::new(386.0, 30.0);
/// One repeat of the water's picture.
const SWELL: f32 = 64.0;

/// On what slides as the gauge fills. A node that grew would be laid out again on every tick.
#[derive(Component)]
enum Tide {
    /// As wide as the glass, and ending where the water does.
    Level,
    Swell,
}

fn show_gauge(
    (hud, banner): (Hud, Banner),
    session: Res<Session>,
    caps: Res<Caps>,
    mut sheet: Sheet<(u32, Outlook, bool, Caps)>,
) {
    let round = session.battle().round();
    let has_deck = session.battle().get::<Deck>(Session::FIRST).is_some();
    let is_wanted = has_deck || session.tutor.is_none();
    let shown = (hud.is_up() && is_wanted && banner.words().is_none()).then_some((
        round.number,
        Outlook::of(session.battle()),
        round.gauge_is_full(),
        caps.clone(),
    ));
    sheet.show(Depth::Hud, shown, |&(number, outlook, is_full, _), window, theme| {
        window
            .spawn((
                card(Node { top: MARGIN, width: px(420), ..column(5.0) }),
                Overhead,
                Hot::new(Action::Draw),
            ))
            .with_children(|gauge| {
                gauge.spawn(Node { height: px(30), ..spread(8.0) }).with_children(|top| {
                    if is_full {
                        top.spawn(row(6.0)).with_children(|call| {
                            if session.plan.seating.people() == 1 {
                                call.spawn(theme.key_cap(caps.of(Action::Draw)));
                            }
                            let is_long = caps.of(Action::Draw).chars().count() > LONGEST_SHORT_KEY;
                            call.spawn(theme.line(
                                if is_long { t!("gauge-draw") } else { t!("gauge-full-draw-chips") },
                                20.0,
                                VERMILION,
                            ));
                        });
                    } else {
                        top.spawn(theme.line(t!("round", number), 22.0, INK));
                    }
                    outlook.show_briefly(theme, top);
                });
                if has_deck {
                    glass(is_full, theme, gauge);
                }
            });
    });
}

fn glass(is_full: bool, theme: Theme, gauge: &mut ChildSpawnerCommands) {
    let glass = Node {
        justify_content: JustifyContent::SpaceEvenly,
        align_items: AlignItems::FlexEnd,
        ..sized(GLASS.x, GLASS.y)
    };
    gauge.spawn(plate(glass, SAND, 2.0, 3.0)).with_children(|glass| {
        let whole = floating(Node { left: px(0), width: percent(100), height: percent(100), ..default() });
        let window = Node { overflow: Overflow::clip(), ..whole.clone() };
        glass.spawn(window.clone()).with_children(|inside| {
            inside.spawn((Tide::Level, window)).with_children(|level| {
                let water = stretched(if is_full { &theme.0.high_water } else { &theme.0.water });
                level.spawn((Tide::Swell, floating(default()))).with_children(|swell| {
                    for _ in 0..=(GLASS.x / SWELL).ceil() as u32 {
                        swell.spawn((sized(SWELL, GLASS.y - 4.0), water.clone()));
                    }
                });
            });
        });
        let float = Node { right: px(-11), top: px(-5), ..floating(sized(22.0, 33.0)) };
        glass.spawn((Tide::Level, whole, children![(float, stretched(&theme.0.float))]));
        for mark in 1..MARKS {
            glass.spawn((sized(2.0, if mark % 3 == 0 { 12.0 } else { 6.0 }), BackgroundColor(INK)));
        }
    });
}

fn raise_tide(mut parts: Query<(&Tide, &mut UiTransform)>, session: Res<Session>, time: Res<Time>) {
    let dry = (GLASS.x - 4.0) * (1.0 - session.battle().round().gauge as f32 / GAUGE_TICKS as f32);
    for (part, mut transform) in &mut parts {
        transform.translation.x = px(match part {
            Tide::Level => -dry,
            Tide::Swell => dry + ((time.elapsed_secs() * 0.4).fract() - 1.0) * SWELL,
        });
    }
}
