//! The ladder, the boss rush and the list of lessons.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, Def, EncounterDef, Stats};
use tidewire_play::modes::{LESSONS, Mode, bosses, ladder_deck, open_rungs, rungs};
use tidewire_play::save::{Progress, STOWAGE_LESSON};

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
    menu.begin("The ladder", Style::List);
    for (place, rung) in rungs(catalog).into_iter().enumerate() {
        let rank = progress.ladder.get(&rung.id).map(|best| format!("{:?}", best.rank));
        let value = rank.unwrap_or_else(|| if place < open { "" } else { "Locked" }.into());
        let item = menu.add(format!("{} · {}", place + 1, rung.name)).value(value).dim_if(place >= open);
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
        Some(best) => format!("Best {}, against {}", clock(best.ticks), clock(u32::from(rung.par) * 60)),
        None if is_open => format!("Par {}", clock(u32::from(rung.par) * 60)),
        None => "Win one of the two below it to open it".into(),
    }];
    notes.extend((!rung.stats.is_empty()).then(|| format!("enemies {}", tell_of_stats(rung.stats))));
    let unlocked =
        rung.unlocks.iter().filter(|&id| !progress.forms.contains(id)).flat_map(|id| catalog.form(id));
    notes.extend(unlocked.map(|form| format!("gives {}", form.name)));
    if progress.deck.is_some() && ladder_deck(catalog, progress).is_none() {
        notes.push("your deck cannot be used here, so your navi takes its own".into());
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
        ..About::titled(&rung.name, &rung.text).noting(notes.join(" · "))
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
    menu.begin("Boss rush", Style::List);
    let order = bosses.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", then ");
    let best = progress.best_rush.map_or("No boss beaten yet.".into(), |best| {
        format!("Best: {} of {} in {}", best.beaten, bosses.len(), clock(best.ticks))
    });
    let about =
        About::text(format!("{order}. Your navi heals a quarter of its HP between them.")).noting(best);
    let goes_on = progress.rush.is_some_and(|rush| {
        let value = format!("Boss {} of {}", rush.beaten.saturating_add(1), bosses.len());
        menu.add("Go on").value(value).tell(|| about.clone()).picked()
    });
    if goes_on {
        menu.sound(|sounds| &sounds.start);
        commands.queue(fight(Mode::Rush));
    }
    if menu.add("Begin a rush").tell(|| about).picked() {
        let loss =
            progress.rush.map(|it| format!("A new rush ends the one under way, with {} sunk.", it.beaten));
        commands.queue(ask_if(loss, "Begin again?", ["Keep my rush", "Begin again"], |world| {
            world.resource_mut::<Progress>().rush = None;
            fight(Mode::Rush).apply(world);
        }));
    }
}

fn lessons(progress: Res<Progress>, mut menu: ResMut<Menu>, mut commands: Commands) {
    menu.begin("Lessons", Style::List);
    for (place, lesson) in LESSONS.iter().enumerate() {
        let value = if progress.lessons.contains(lesson.id) { "Done" } else { "" };
        if menu.add(lesson.name).value(value).about(lesson.about).picked() {
            commands.queue(fight(Mode::Lesson(place)));
        }
    }
    let value = if progress.lessons.contains(STOWAGE_LESSON) { "Done" } else { "" };
    if menu.add("Stowage").value(value).about("Pack fittings into your hull.").picked() {
        commands.queue(open_stowage(true));
    }
}

/// To follow "enemies".
fn tell_of_stats(stats: Stats) -> String {
    let percentages = [("deal", stats.dealt), ("take", stats.taken), ("rest", stats.haste.saturating_neg())];
    let plain = percentages
        .into_iter()
        .filter(|it| it.1 != 0)
        .map(|(verb, by)| format!("{verb} {}% {}", by.unsigned_abs(), if by > 0 { "more" } else { "less" }));
    let others = Stats { dealt: 0, taken: 0, haste: 0, ..stats }.in_words();
    plain
        .chain((!others.is_empty()).then(|| format!("have {}", others.join(", "))))
        .collect::<Vec<_>>()
        .join(", ")
}
