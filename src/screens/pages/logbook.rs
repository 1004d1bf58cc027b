//! The logbook of chips, viruses, signals, fittings, forms, feats and the story, and the glossary.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, ChipDef, Def, FeatDef};
use tidewire_play::cards::{GLOSSARY, feat_in_words, gifts_of};
use tidewire_play::modes::{Company, Loadout, Match, Mode, rungs};
use tidewire_play::save::Progress;

use super::named;
use crate::backdrop::Backdrop;
use crate::closer::add_terms;
use crate::form_card::kind_of;
use crate::menu::{About, Menu, Style, Subject};
use crate::route::{Page, Pages, Route};
use crate::story::tell;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chapter>().page(Page::Logbook, logbook);
}

const UNKNOWN: &str = "? ? ?";

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
enum Chapter {
    #[default]
    Chips,
    Viruses,
    Signals,
    Fittings,
    Forms,
    Feats,
    Story,
    Glossary,
}

const CHAPTERS: [Chapter; 8] = [
    Chapter::Chips,
    Chapter::Viruses,
    Chapter::Signals,
    Chapter::Fittings,
    Chapter::Forms,
    Chapter::Feats,
    Chapter::Story,
    Chapter::Glossary,
];

fn logbook(
    (game, progress): (Res<Game>, Res<Progress>),
    mut chapter: ResMut<Chapter>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut backdrop: ResMut<Backdrop>,
    mut commands: Commands,
) {
    let (catalog, stock) = (&*game.catalog, progress.stock(&game.catalog));
    let nudge = menu.take_nudge();
    if nudge != 0 {
        *chapter = CHAPTERS[(*chapter as isize + nudge).rem_euclid(CHAPTERS.len() as isize) as usize];
        route.point(Page::Logbook, 0);
        menu.sound(|sounds| &sounds.cursor);
    }
    let mut entries = match *chapter {
        Chapter::Chips => named(&catalog.chips, |it| Some(&it.name)),
        Chapter::Viruses => named(&catalog.viruses, |it| Some(&it.name).filter(|_| it.id != "dummy")),
        Chapter::Fittings => named(&catalog.fittings, |it| Some(&it.name)),
        Chapter::Forms => named(&catalog.forms, |it| Some(&it.name)),
        Chapter::Glossary => {
            menu.begin("Logbook", Style::List);
            menu.add("Chapter").dial(&mut *chapter, super::variants(CHAPTERS));
            backdrop.wanted = None;
            return add_terms(GLOSSARY.iter(), &mut menu);
        }
        Chapter::Signals => named(&catalog.signals, |it| Some(&it.name)),
        Chapter::Feats => {
            let mut feats: Vec<_> = catalog.feats.values().collect();
            feats.sort_by_key(|it| it.order);
            feats.into_iter().map(|it| (it.id.clone(), it.name.clone())).collect()
        }
        Chapter::Story => {
            let mut stories = named(&catalog.stories, |it| Some(&it.name));
            stories.sort_by_key(|(id, _)| progress.stories.iter().position(|it| it == id));
            stories
        }
    };
    let shown = *chapter;
    let is_found = |id: &String| match shown {
        Chapter::Chips => stock.has_any(id),
        Chapter::Viruses => progress.viruses.contains_key(id),
        Chapter::Fittings => progress.owns_fitting(id, catalog),
        Chapter::Signals => progress.signals.contains(id),
        Chapter::Forms => progress.owns(&catalog.forms[id], catalog),
        Chapter::Feats => progress.feats.contains(id),
        Chapter::Story => progress.stories.contains(id),
        Chapter::Glossary => true,
    };
    // Feats that are still to do come first, and are no secret.
    entries.sort_by_key(|(id, _)| is_found(id) == (shown == Chapter::Feats));
    let found = entries.iter().filter(|(id, _)| is_found(id)).count();
    menu.begin(format!("Logbook · {found} of {}", entries.len()), Style::List);
    menu.add("Chapter").dial(&mut *chapter, super::variants(CHAPTERS));
    backdrop.wanted.take_if(|_| shown != Chapter::Viruses);

    let tell_of_chip = |chip: &Def<ChipDef>| About::of_chip(chip);
    let name_of = |id: &String| catalog.chips.get(id).map_or(id.clone(), |chip| chip.name.clone());
    for (id, name) in &entries {
        let is_known = is_found(id) || shown == Chapter::Feats;
        let item = menu.add(if is_known { name } else { UNKNOWN }).dim_if(!is_known);
        match (shown, is_found(id)) {
            (Chapter::Chips, true) => {
                let copies = stock.0.iter().filter(|((its, _), _)| its == id);
                let letters = copies.map(|((_, letter), &count)| letter.to_string().repeat(count));
                item.value(letters.collect::<String>())
                    .tell(|| tell_of_chip(&catalog.chips[id]).noting(won_in(id, catalog)));
            }
            (Chapter::Chips, false) => {
                _ = item.tell(|| About::text("Not won yet.").noting(won_in(id, catalog)));
            }
            (Chapter::Viruses, true) => {
                let item =
                    item.value(format!("{} sunk", progress.viruses[id])).tell(|| tell_of_virus(id, catalog));
                if item.has_cursor {
                    backdrop.wanted = Some(parade(id, &progress, catalog));
                }
            }
            (Chapter::Feats, is_done) => {
                item.value(if is_done { "Done" } else { "" })
                    .tell(|| tell_of_feat(&catalog.feats[id], catalog));
            }
            (Chapter::Story, true) => {
                if item.about("Confirm to read it again.").picked() {
                    commands.queue(tell(id.clone(), true));
                }
            }
            (Chapter::Story, false) => {
                _ = item.about("Not told yet. Some are told only to one navi, or only after a defeat.")
            }
            (Chapter::Viruses, false) => _ = item.about("Not met yet."),
            (Chapter::Forms, true) => {
                item.value(kind_of(&catalog.forms[id])).tell(|| About::of(Subject::Form(id.clone())));
            }
            (Chapter::Forms | Chapter::Glossary, _) => _ = item.about("Not won yet."),
            (Chapter::Fittings, is_found) => {
                let giver = || rungs(catalog).into_iter().find(|it| it.fittings.contains(id));
                let about = || {
                    if is_found {
                        About::of(Subject::Fitting(id.clone()))
                    } else {
                        About::text("Not won yet.")
                    }
                };
                item.tell(|| {
                    about().noting(giver().map(|it| format!("Won in {}", it.name)).unwrap_or_default())
                });
            }
            (Chapter::Signals, is_found) => {
                let (signal, recipe) = (&catalog.signals[id], &catalog.signals[id].recipe);
                item.tell(|| {
                    if is_found {
                        tell_of_chip(signal)
                            .noting(recipe.iter().map(name_of).collect::<Vec<_>>().join(", then "))
                    } else {
                        About::text(format!(
                            "Hoist {} chips, beginning with {}.",
                            recipe.len(),
                            name_of(&recipe[0])
                        ))
                    }
                });
            }
        }
    }
}

pub(crate) fn open_feats(world: &mut World) {
    world.insert_resource(Chapter::Feats);
    world.resource_mut::<Route>().open(Page::Logbook);
    world.resource_mut::<Route>().point(Page::Logbook, 1);
}

fn tell_of_feat(feat: &FeatDef, catalog: &Catalog) -> About {
    let gifts = gifts_of(feat, catalog);
    let gifts = if gifts.is_empty() { String::new() } else { format!("It unlocks {}.", gifts.join(" and ")) };
    let (chips, fittings, enemies) = (feat.chips.clone(), feat.fittings.clone(), feat.navis.clone());
    let text = format!("{} {}", feat_in_words(feat, catalog), feat.text);
    About { chips, fittings, enemies, ..About::titled(&feat.name, text).noting(gifts) }
}

fn won_in(chip: &str, catalog: &Catalog) -> String {
    let givers =
        rungs(catalog).into_iter().filter(|it| it.rewards.iter().any(|id| id.eq_ignore_ascii_case(chip)));
    let names: Vec<_> = givers.take(3).map(|it| it.name.as_str()).collect();
    if names.is_empty() { String::new() } else { format!("Won in {}", names.join(", ")) }
}

fn tell_of_virus(id: &str, catalog: &Catalog) -> About {
    let haunts = rungs(catalog).into_iter().filter(|it| it.enemies.iter().any(|its| its == id));
    let haunts: Vec<_> = haunts.take(3).map(|it| it.name.as_str()).collect();
    let about = About::of(Subject::Virus(id.into()));
    if haunts.is_empty() { about } else { about.noting(format!("Met in {}", haunts.join(", "))) }
}

fn parade(virus: &str, progress: &Progress, catalog: &Catalog) -> Mode {
    let mut terms = Match { enemies: [Some(virus.into()), None, None], ..Match::new(Company::Alone) };
    if let Ok(navi) = &progress.navi(catalog) {
        terms.players[0] = Loadout { navi: navi.id.clone(), ..default() }
    }
    Mode::Match(terms)
}
