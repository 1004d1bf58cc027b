//! An enemy as the pages show it: in a row of portraits, or by itself with its weakness, habits and moves.

use bevy::prelude::*;
use tidewire_battle::Entrant;
use tidewire_content::{Element, FighterDef};
use tidewire_play::cards::{Bonuses, fitting_lines, habits_of, in_full, moves_of, stats_lines};
use tidewire_view::{Library, Portraits};
use tidewire_words::{called, local, t};

use super::fitting_card::emblem;
use super::terms::prose;
use super::theme::*;

const MAX_PORTRAITS: usize = 5;
const MAX_MOVES: usize = 6;
const MAX_TRAITS: usize = 5;
pub(super) const PORTRAIT_WIDTH: f32 = 84.0;

fn element_of(def: &FighterDef) -> Option<Element> {
    match def {
        FighterDef::Navi(navi) => navi.element,
        FighterDef::Virus(virus) => virus.element,
    }
}

fn portrait(
    def: &FighterDef,
    size: f32,
    portraits: &mut Portraits,
    theme: Theme,
    parent: &mut ChildSpawnerCommands,
) {
    parent.spawn(sized(size, size)).with_children(|frame| {
        frame.spawn(theme.porthole(portraits.of_fighter(def, size), size));
        if let Some(element) = element_of(def) {
            let corner = Node { right: px(-6), bottom: px(-2), ..floating(default()) };
            frame.spawn((plate(corner, CREAM, 2.0, 16.0), children![icon(&theme.element(element), 24.0)]));
        }
    });
}

pub(super) fn show_portraits(
    enemies: &[FighterDef],
    portraits: &mut Portraits,
    theme: Theme,
    parent: &mut ChildSpawnerCommands,
) {
    parent.spawn(Node { align_items: AlignItems::FlexStart, flex_shrink: 0.0, ..row(0.0) }).with_children(
        |line| {
            for def in enemies.iter().take(MAX_PORTRAITS) {
                let place =
                    Node { width: px(PORTRAIT_WIDTH), align_items: AlignItems::Center, ..column(0.0) };
                line.spawn(place).with_children(|place| {
                    portrait(def, 70.0, portraits, theme, place);
                    // A name of one word shrinks, and is not broken.
                    let name = local(def.name()).trim_start_matches(t!("enemy-article"));
                    let room = if name.contains(' ') {
                        [PORTRAIT_WIDTH + 6.0, 36.0]
                    } else {
                        [PORTRAIT_WIDTH + 10.0, 25.0]
                    };
                    place.spawn(theme.caption(name, 15.0, room, INK));
                });
            }
        },
    );
}

pub(super) fn show_enemy(
    enemy: &Entrant,
    width: f32,
    (library, portraits): (&Library, &mut Portraits),
    theme: Theme,
    card: &mut ChildSpawnerCommands,
) {
    let habits = match &enemy.def {
        FighterDef::Navi(navi) => local(&navi.text).to_owned(),
        FighterDef::Virus(virus) => habits_of(virus),
    };
    let nature = enemy.element.map_or(t!("enemy-no-element").into(), |it| {
        t!("enemy-nature", element = called("element", it), weakness = called("element", it.weakness()))
    });
    card.spawn(row(14.0)).with_children(|top| {
        portrait(&enemy.def, 88.0, portraits, theme, top);
        let room = width - 104.0;
        top.spawn(column(0.0)).with_children(|words| {
            words.spawn(theme.fitted(local(enemy.def.name()), 26.0, [room, 32.0], COBALT));
            words.spawn(prose(
                theme,
                &format!("{} · {nature}", t!("hp", hp = enemy.max_hp)),
                19.0,
                [room, 23.0],
                VERMILION,
            ));
            words.spawn(prose(theme, &habits, 17.0, [room, 42.0], INK));
        });
    });
    let FighterDef::Virus(virus) = &enemy.def else { return };
    for (name, words) in moves_of(virus, &Bonuses::of(enemy)).into_iter().take(MAX_MOVES) {
        let name = (
            Node { width: px(96), flex_shrink: 0.0, ..default() },
            theme.fitted(&name, 16.0, [92.0, 20.0], VIOLET),
        );
        let words = prose(theme, &words, 16.0, [width - 100.0, 39.0], INK);
        card.spawn((Node { align_items: AlignItems::FlexStart, ..row(0.0) }, children![name, words]));
    }
    for worn in enemy.traits.iter().take(MAX_TRAITS) {
        card.spawn(row(6.0)).with_children(|line| {
            emblem(worn, 26.0, library, theme, line);
            let words = t!(
                "list-named",
                name = local(&worn.name),
                text = format!("{} {}", local(&worn.text), in_full(&fitting_lines(worn)))
            );
            line.spawn(prose(theme, &words, 15.0, [width - 34.0, 37.0], INK));
        });
    }
    if !enemy.added.is_empty() {
        let words = t!("enemy-added", stats = in_full(&stats_lines(enemy.added)));
        card.spawn(theme.fitted(&words, 15.0, [width, 19.0], FADED_INK));
    }
}
