//! What the fittings come to, and how the piece in the hand would change that.

use bevy::prelude::*;
use tidewire_battle::{Entrant, Kit, TICKS_A_SECOND};
use tidewire_content::{Catalog, LISTS_AT, List, Stats, Stowed};
use tidewire_play::cards::{fitting_lines, in_full};
use tidewire_words::{called, decimal, local, t};

use crate::theme::*;

const WIDTH: f32 = 636.0;
/// The gauge ends at this much lean.
const FULL_LEAN: i32 = 3 * LISTS_AT;
const GAUGE: f32 = 200.0;

/// Each number's name, its value, how it reads, and whether more is better.
fn figures(navi: &Entrant, stowed: &Stowed, catalog: &Catalog) -> [(&'static str, i64, String, bool); 7] {
    let mut navi = navi.clone();
    navi.stow(stowed.clone(), catalog);
    let stats: Stats = navi.worn.iter().map(|it| it.all_stats()).chain([navi.stats()]).sum();
    let working = stowed.0.iter().filter(|it| it.works).count();
    let signed = |name, by: i32| (name, by.into(), format!("{by:+}"), true);
    let percent = |name, by: i32, is_good| (name, by.into(), format!("{}%", by.saturating_add(100)), is_good);
    let seconds = (f32::from(Kit::default().charge_ticks) + stats.charge as f32) / TICKS_A_SECOND as f32;
    [
        (t!("stowage-hp"), navi.max_hp.into(), navi.max_hp.to_string(), true),
        percent(t!("stowage-dealt"), stats.dealt, true),
        percent(t!("stowage-taken"), stats.taken, false),
        (t!("stowage-charge"), stats.charge.into(), t!("seconds", seconds = decimal(seconds, 1)), false),
        signed(t!("stowage-parry"), stats.parry),
        signed(t!("stowage-hand"), stats.hand),
        (t!("stowage-working"), working as i64, t!("count-of", count = working, all = stowed.0.len()), true),
    ]
}

pub(super) fn show_numbers(
    navi: &Entrant,
    [now, after]: [&Stowed; 2],
    catalog: &Catalog,
    theme: Theme,
    parent: &mut ChildSpawnerCommands,
) {
    parent.spawn(Node { width: px(WIDTH), ..column(6.0) }).with_children(|panel| {
        panel.spawn(spread(0.0)).with_children(|line| {
            for ((_, old, was, _), (name, new, words, more_is_better)) in
                figures(navi, now, catalog).into_iter().zip(figures(navi, after, catalog))
            {
                let fill = if new == old {
                    Color::WHITE
                } else if (new > old) == more_is_better {
                    VERDIGRIS.mix(&CREAM, 0.45)
                } else {
                    VERMILION.mix(&CREAM, 0.55)
                };
                let label = if new == old {
                    name.into()
                } else {
                    format!(
                        "{name} {}→",
                        was.split(|it: char| !it.is_ascii_digit() && !"+-.,".contains(it))
                            .next()
                            .unwrap_or_default()
                    )
                };
                let tile = Node { flex_direction: FlexDirection::Column, ..centred(sized(88.0, 56.0)) };
                let lines = children![
                    theme.fitted(&label, 15.0, [84.0, 18.0], INK),
                    theme.fitted(&words, 24.0, [80.0, 30.0], INK)
                ];
                line.spawn((plate(tile, fill, 2.0, 8.0), lines));
            }
        });
        panel.spawn(row(12.0)).with_children(|line| {
            show_gauge(after.lean(), theme, line);
            let tell = |list: List| {
                catalog
                    .worn_trait(list.trait_id())
                    .ok()
                    .map(|it| t!("list-named", name = local(&it.name), text = in_full(&fitting_lines(&it))))
            };
            let leaning = if after.lean() < 0 { List::Port } else { List::Starboard };
            let (words, color) = match after.list() {
                Some(list) => (tell(list).unwrap_or_default(), VERMILION),
                None if after.lean() == 0 => (t!("stowage-even-keel-leans", lists_at = LISTS_AT), INK),
                None => {
                    let (spare, side) = (LISTS_AT - after.lean().abs(), leaning.trait_id());
                    let gain =
                        catalog.worn_trait(side).map(|it| in_full(&fitting_lines(&it))).unwrap_or_default();
                    (
                        t!("stowage-not-leaning", spare, side = called("beam", leaning).to_lowercase(), gain),
                        INK,
                    )
                }
            };
            line.spawn(theme.fitted(&words, 18.0, [WIDTH - GAUGE - 16.0, 46.0], color));
        });
    });
}

/// A spirit level, with the bubble toward the heavier side.
fn show_gauge(lean: i32, theme: Theme, parent: &mut ChildSpawnerCommands) {
    let place = |lean: i32| {
        (GAUGE - 34.0) * (lean.clamp(-FULL_LEAN, FULL_LEAN) + FULL_LEAN) as f32 / (2 * FULL_LEAN) as f32
    };
    parent.spawn(Node { width: px(GAUGE), flex_shrink: 0.0, ..column(0.0) }).with_children(|gauge| {
        gauge.spawn(plate(sized(GAUGE, 28.0), SAFFRON, 2.0, 14.0)).with_children(|tube| {
            let (left, right) = (place(1 - LISTS_AT), place(LISTS_AT - 1));
            tube.spawn((
                Node { left: px(left + 10.0), ..floating(sized(right - left + 10.0, 24.0)) },
                BackgroundColor(VERDIGRIS),
            ));
            let bubble = Node { left: px(place(lean)), ..centred(floating(sized(30.0, 24.0))) };
            tube.spawn((
                plate(bubble, Color::WHITE, 2.0, 12.0),
                children![theme.line(lean.abs().to_string(), 16.0, INK)],
            ));
        });
        gauge.spawn((
            spread(0.0),
            children![
                theme.line(t!("beam-port"), 15.0, FADED_INK),
                theme.line(t!("beam-starboard"), 15.0, FADED_INK)
            ],
        ));
    });
}
