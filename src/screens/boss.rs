//! A boss's bar with its phases marked, and the titles of its scenes.

use bevy::prelude::*;
use tidewire_battle::{Body, Enemy};
use tidewire_play::session::Session;
use tidewire_view::{Drama, Frame, Occasion, Scene};
use tidewire_words::{called, local, t};

use super::hud::Hud;
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};
use super::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_bar, show_title).run_if(in_state(Scene::Battle)).in_set(Frame::Overlay));
}

const BAR: f32 = 250.0;
/// An entrance is named once the boss has landed, and a downfall once it has keeled over.
const NAMED_AT: f32 = 0.9;
const MOURNED_AT: f32 = 1.5;

/// Its HP, with a notch where each later phase begins.
fn bar(boss: &Body, enemy: &Enemy, size: Vec2, parent: &mut ChildSpawnerCommands) {
    parent.spawn(plate(sized(size.x, size.y), SAND, 2.0, 3.0)).with_children(|bar| {
        let fill =
            [COBALT, VIOLET, VERMILION][(enemy.phase + 2).saturating_sub(enemy.def.phases.len()).min(2)];
        let left = Node { width: percent(100.0 * boss.hp as f32 / boss.max_hp as f32), ..default() };
        bar.spawn((left, BackgroundColor(fill)));
        for phase in &enemy.def.phases {
            let notch = Node {
                left: percent(phase.under),
                top: px(-5),
                margin: UiRect::left(px(-4)),
                ..floating(sized(8.0, size.y + 6.0))
            };
            bar.spawn(plate(
                notch,
                if u64::from(phase.under) * u64::from(boss.max_hp) > 100 * u64::from(boss.hp) {
                    GREY
                } else {
                    SAFFRON
                },
                2.0,
                4.0,
            ));
        }
    });
}

fn show_bar(hud: Hud, session: Res<Session>, mut sheet: Sheet<(u32, u32, usize)>) {
    let boss =
        hud.boss().filter(|_| hud.is_up()).and_then(|it| Some((it, session.battle().get::<Enemy>(it.id)?)));
    sheet.show(
        Depth::Hud,
        boss.map(|(body, enemy)| (body.id.0, body.hp, enemy.phase)),
        |_, window, theme| {
            let Some((body, enemy)) = boss else { return };
            let strip = Node {
                top: px(102),
                padding: UiRect::horizontal(px(10)),
                width: px(420),
                height: px(36),
                ..spread(6.0)
            };
            window.spawn((plate(strip, INK, 0.0, 10.0), Overhead)).with_children(|strip| {
                strip.spawn(theme.fitted(local(&enemy.def.name), 20.0, [400.0 - BAR - 8.0, 32.0], CREAM));
                bar(body, enemy, Vec2::new(BAR, 20.0), strip);
            });
        },
    );
}

fn show_title(
    (drama, session, route): (Res<Drama>, Res<Session>, Res<Route>),
    mut sheet: Sheet<Option<(String, String)>>,
) {
    let staged = drama.staged().filter(|_| route.top() == Page::Battle);
    let boss =
        staged.and_then(|it| session.battle().get::<Body>(it.who).zip(session.battle().get::<Enemy>(it.who)));
    let shown = staged.zip(boss).map(|(moment, (body, enemy))| {
        let (name, phases) = (local(&enemy.def.name).to_owned(), enemy.def.phases.len() + 1);
        match moment.occasion {
            Occasion::Entrance if moment.age > NAMED_AT => {
                let nature = body.element.map(|it| {
                    t!(
                        "boss-nature",
                        element = called("element", it),
                        weakness = called("element", it.weakness())
                    )
                });
                Some((
                    name,
                    Vec::from_iter([t!("hp", hp = body.max_hp)].into_iter().chain(nature)).join(" · "),
                ))
            }
            Occasion::Phase(phase) => {
                Some((t!("boss-phase-of", phase, phases), t!("boss-has-new-moves", name)))
            }
            Occasion::Downfall if moment.age > MOURNED_AT => {
                Some((t!("boss-sunk").into(), t!("boss-goes-down", name)))
            }
            _ => None,
        }
    });
    sheet.show(Depth::Board, shown, |title, window, theme| {
        let color = if boss.is_some_and(|it| it.0.hp == 0) { VERMILION } else { COBALT };
        // With marks on the raft, the title keeps off it.
        if staged.is_some_and(|it| !it.is_close) {
            let heading = title.as_ref().map_or("", |it| &it.0);
            window
                .spawn(Node { top: px(8), ..default() })
                .with_children(|it| theme.ribbon(heading, color, 520.0, it));
            return;
        }
        let band = |top, bottom, height| Node {
            top,
            bottom,
            width: percent(100),
            height: px(height),
            ..floating(default())
        };
        window.spawn((band(px(-40), auto(), 90.0), BackgroundColor(INK)));
        window.spawn((band(auto(), px(-40), 150.0), BackgroundColor(INK)));
        let (Some((heading, words)), Some((body, enemy))) = (title, boss) else { return };
        let stack = Node { bottom: px(48), align_items: AlignItems::Center, ..floating(column(2.0)) };
        window.spawn(stack).with_children(|stack| {
            theme.ribbon(heading, color, 560.0, stack);
            stack.spawn(row(16.0)).with_children(|line| {
                line.spawn(theme.fitted(words, 24.0, [520.0, 30.0], CREAM));
                bar(body, enemy, Vec2::new(1.4 * BAR, 22.0), line);
            });
        });
    });
}
