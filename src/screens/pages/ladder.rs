//! The ladder, the boss rush and the list of lessons.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, Def, EncounterDef, Stats};
use tidewire_play::cards::{in_full, stats_lines};
use tidewire_play::modes::{LESSONS, Mode, bosses, ladder_deck, open_rungs, rungs};
use tidewire_play::save::{Progress, STOWAGE_LESSON};
use tidewire_words::{called, commas, list_with, local, t};

use super::clock;
use crate::backdrop::Backdrop;
use crate::confirm::ask_if;
use crate::menu::{About, Menu, Style};
use crate::play::fight;
use crate::route::{Page, Pages};
use crate::stowage::open_stowage;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Ladder, ladder).page(Page::Rush, rush).page(Page::Lessons, lessons);
}

fn ladder(
    game: Res<Game>,
    progress: Res<Progress>,
    mut menu: ResMut<Menu>,
    mut backdrop: ResMut<Backdrop>,
    mut commands: Commands,
) {
    let (catalog, open) = (&*game.catalog, open_rungs(&game.catalog, &progress));
    menu.begin(t!("the-ladder"), Style::List);
    for (place, rung) in rungs(catalog).into_iter().enumerate() {
        let rank = progress.ladder.get(&rung.id).map(|best| called("rank", best.rank).to_owned());
        let value = rank.unwrap_or_else(|| if place < open { "" } else { t!("ladder-locked") }.into());
        let item =
            menu.add(format!("{} · {}", place + 1, local(&rung.name))).value(value).dim_if(place >= open);
        let item = item.tell(|| tell_of_rung(rung, place < open, &progress, catalog));
        if item.has_cursor {
            backdrop.wanted = Some(Mode::Rung(rung.id.clone()));
        }
        if item.picked() {
            menu.sound(|sounds| &sounds.start);
            commands.queue(fight(Mode::Rung(rung.id.clone())));
        }
    }
}

pub(super) fn tell_of_rung(
    rung: &Def<EncounterDef>,
    is_open: bool,
    progress: &Progress,
    catalog: &Catalog,
) -> About {
    let mut notes = vec![match progress.ladder.get(&rung.id) {
        Some(best) => t!("ladder-best", time = clock(best.ticks), par = clock(u32::from(rung.par) * 60)),
        None if is_open => t!("ladder-par", par = clock(u32::from(rung.par) * 60)),
        None => t!("ladder-win-one-two").into(),
    }];
    notes.extend((!rung.stats.is_empty()).then(|| t!("ladder-enemies", stats = tell_of_stats(rung.stats))));
    let unlocked =
        rung.unlocks.iter().filter(|&id| !progress.forms.contains(id)).flat_map(|id| catalog.form(id));
    notes.extend(unlocked.map(|form| t!("ladder-gives", name = local(&form.name))));
    if progress.deck.is_some() && ladder_deck(catalog, progress).is_none() {
        notes.push(t!("ladder-deck-cannot-used").into());
    }
    let mut traits: Vec<_> = rung.traits.values().flatten().cloned().collect();
    traits.sort();
    traits.dedup();
    let fittings = rung.fittings.iter().filter(|id| !progress.owns_fitting(id, catalog)).cloned().collect();
    About {
        chips: rung.rewards.clone(),
        traits,
        fittings,
        are_prizes: true,
        ..About::titled(local(&rung.name), local(&rung.text)).noting(notes.join(" · "))
    }
}

fn rush(
    game: Res<Game>,
    progress: Res<Progress>,
    mut menu: ResMut<Menu>,
    mut backdrop: ResMut<Backdrop>,
    mut commands: Commands,
) {
    let bosses = bosses(&game.catalog);
    backdrop.wanted = Some(Mode::Rush);
    menu.begin(t!("boss-rush"), Style::List);
    let order = list_with("list-then", bosses.iter().map(|it| local(&it.name)));
    let best = progress.best_rush.map_or(t!("ladder-no-boss-beaten").into(), |best| {
        t!("rush-best", count = best.beaten, all = bosses.len(), time = clock(best.ticks))
    });
    let about = About::text(t!("ladder-navi-heals-quarter", order)).noting(best);
    let goes_on = progress.rush.is_some_and(|rush| {
        let value = t!("rush-boss", number = rush.beaten.saturating_add(1), all = bosses.len());
        menu.add(t!("go-on")).value(value).tell(|| about.clone()).picked()
    });
    if goes_on {
        menu.sound(|sounds| &sounds.start);
        commands.queue(fight(Mode::Rush));
    }
    if menu.add(t!("ladder-begin-a-rush")).tell(|| about).picked() {
        let loss = progress.rush.map(|it| t!("ladder-new-rush-ends", beaten = it.beaten));
        commands.queue(ask_if(
            loss,
            t!("ladder-begin-again-2"),
            [t!("ladder-keep-my-rush"), t!("ladder-begin-again")],
            |world| {
                world.resource_mut::<Progress>().rush = None;
                fight(Mode::Rush).apply(world);
            },
        ));
    }
}

fn lessons(progress: Res<Progress>, mut menu: ResMut<Menu>, mut commands: Commands) {
    menu.begin(t!("lessons"), Style::List);
    for (place, lesson) in LESSONS.iter().enumerate() {
        let value = if progress.lessons.contains(lesson.id) { t!("done") } else { "" };
        if menu.add(t!(lesson.name)).value(value).about(t!(lesson.about)).picked() {
            commands.queue(fight(Mode::Lesson(place)));
        }
    }
    let value = if progress.lessons.contains(STOWAGE_LESSON) { t!("done") } else { "" };
    if menu.add(t!("stowage")).value(value).about(t!("ladder-pack-fittings-into")).picked() {
        commands.queue(open_stowage(true));
    }
}

/// To follow "enemies".
fn tell_of_stats(stats: Stats) -> String {
    let percentages = [
        (stats.dealt, "ladder-deal-more", "ladder-deal-less"),
        (stats.taken, "ladder-take-more", "ladder-take-less"),
        (stats.haste.saturating_neg(), "ladder-rest-more", "ladder-rest-less"),
    ];
    let plain = percentages
        .into_iter()
        .filter(|it| it.0 != 0)
        .map(|(by, more, less)| t!(if by > 0 { more } else { less }, percent = by.unsigned_abs()));
    let others = in_full(&stats_lines(Stats { dealt: 0, taken: 0, haste: 0, ..stats }));
    commas(plain.chain((!others.is_empty()).then(|| t!("ladder-have", stats = others))))
}
