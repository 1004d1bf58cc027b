//! Under the draw's board: each enemy's name and weakness, and the way to a closer look.

use bevy::prelude::*;
use tidewire_battle::Body;
use tidewire_content::Element;
use tidewire_play::session::Session;
use tidewire_view::{Frame, Scene};
use tidewire_words::{local, t};

use super::{Drawing, UNDER_THE_DRAW};
use crate::input::{Action, Caps};
use crate::pointer::Hot;
use crate::sheet::{Depth, Sheet};
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_enemies.run_if(in_state(Scene::Battle)).in_set(Frame::Overlay));
}

const MAX_NAMED: usize = 3;

fn show_enemies(
    session: Res<Session>,
    drawing: Drawing,
    caps: Res<Caps>,
    mut sheet: Sheet<(Vec<(String, Option<Element>)>, String)>,
) {
    let is_wanted =
        drawing.is_open() && !drawing.route.is_listing() && session.is_solo() && session.tutor.is_none();
    let shown = is_wanted.then(|| {
        let mut enemies = Vec::new();
        let is_enemy = |it: &&Body| it.side != session.hero_side() && it.hp > 0;
        for body in session.battle().bodies().filter(is_enemy) {
            let named = session
                .plan
                .setup
                .entrants
                .get(body.id.0 as usize)
                .map(|it| (local(it.def.name()).to_owned(), body.element));
            enemies.extend(named.filter(|it| !enemies.contains(it)));
        }
        enemies.truncate(MAX_NAMED);
        (enemies, caps.of(Action::Explain).to_owned())
    });
    sheet.show(Depth::Board, shown, |(enemies, key), window, theme| {
        let strip = Node {
            top: UNDER_THE_DRAW,
            right: MARGIN,
            height: px(32),
            padding: UiRect::horizontal(px(8)),
            ..floating(row(14.0))
        };
        window.spawn((plate(strip, INK, 0.0, 10.0), Overhead, Hot::new(Action::Explain))).with_children(
            |strip| {
                for (name, element) in enemies {
                    strip.spawn(row(4.0)).with_children(|enemy| {
                        enemy.spawn(theme.fitted(name, 18.0, [112.0, 22.0], CREAM));
                        if let Some(weakness) = element.map(Element::weakness) {
                            enemy.spawn(theme.line(t!("draw-weak-to"), 15.0, SAFFRON));
                            enemy.spawn((
                                plate(default(), CREAM, 0.0, 12.0),
                                children![icon(&theme.element(weakness), 24.0)],
                            ));
                        }
                    });
                }
                strip.spawn(theme.key_cap(key));
            },
        );
    });
}
