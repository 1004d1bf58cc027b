//! The logbook of chips, viruses, signals, fittings, forms, feats and the story, and the glossary.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, ChipDef, Def, FeatDef};
use tidewire_play::cards::{feat_in_words, gifts_in_words, glossary};
use tidewire_play::modes::{Company, Loadout, Match, Mode, rungs};
use tidewire_play::save::Progress;
use tidewire_words::{commas, list_with, local, t};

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
        Chapter::Chips => named(&catalog.chips, |it| Some(local(&it.name))),
        Chapter::Viruses => named(&catalog.viruses, |it| Some(local(&it.name)).filter(|_| it.id != "dummy")),
        Chapter::Fittings => named(&catalog.fittings, |it| Some(local(&it.name))),
        Chapter::Forms => named(&catalog.forms, |it| Some(local(&it.name))),
        Chapter::Glossary => {
            menu.begin(t!("logbook"), Style::List);
            menu.add(t!("logbook-chapter")).dial(&mut *chapter, super::variants("chapter", CHAPTERS));
            backdrop.wanted = None;
            return add_terms(glossary(), &mut menu);
        }
        Chapter::Signals => named(&catalog.signals, |it| Some(local(&it.name))),
        Chapter::Feats => {
            let mut feats: Vec<_> = catalog.feats.values().collect();
            feats.sort_by_key(|it| it.order);
            feats.into_iter().map(|it| (it.id.clone(), local(&it.name).to_owned())).collect()
        }
        Chapter::Story => {
            let mut stories = named(&catalog.stories, |it| Some(local(&it.name)));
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
    menu.begin(t!("logbook-heading", count = found, all = entries.len()), Style::List);
    menu.add(t!("logbook-chapter")).dial(&mut *chapter, super::variants("chapter", CHAPTERS));
    backdrop.wanted.take_if(|_| shown != Chapter::Viruses);

    let tell_of_chip = |chip: &Def<ChipDef>| About::of_chip(chip);
    let name_of = |id: &String| catalog.chips.get(id).map_or(id.clone(), |chip| local(&chip.name).to_owned());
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
                _ = item.tell(|| About::text(t!("logbook-not-won-yet")).noting(won_in(id, catalog)));
            }
            (Chapter::Viruses, true) => {
                let item = item
                    .value(t!("logbook-sunk", count = progress.viruses[id]))
                    .tell(|| tell_of_virus(id, catalog));
                if item.has_cursor {
                    backdrop.wanted = Some(parade(id, &progress, catalog));
                }
            }
            (Chapter::Feats, is_done) => {
                item.value(if is_done { t!("done") } else { "" })
                    .tell(|| tell_of_feat(&catalog.feats[id], catalog));
            }
            (Chapter::Story, true) => {
                if item.about(t!("logbook-confirm-read-again")).picked() {
                    commands.queue(tell(id.clone(), true));
                }
            }
            (Chapter::Story, false) => _ = item.about(t!("logbook-not-told-yet")),
            (Chapter::Viruses, false) => _ = item.about(t!("logbook-not-met-yet")),
            (Chapter::Forms, true) => {
                item.value(kind_of(&catalog.forms[id])).tell(|| About::of(Subject::Form(id.clone())));
            }
            (Chapter::Forms | Chapter::Glossary, _) => _ = item.about(t!("logbook-not-won-yet")),
            (Chapter::Fittings, is_found) => {
                let giver = || rungs(catalog).into_iter().find(|it| it.fittings.contains(id));
                let about = || {
                    if is_found {
                        About::of(Subject::Fitting(id.clone()))
                    } else {
                        About::text(t!("logbook-not-won-yet"))
                    }
                };
                item.tell(|| {
                    about().noting(
                        giver().map(|it| t!("logbook-won-in", names = local(&it.name))).unwrap_or_default(),
                    )
                });
            }
            (Chapter::Signals, is_found) => {
                let (signal, recipe) = (&catalog.signals[id], &catalog.signals[id].recipe);
                item.tell(|| {
                    if is_found {
                        tell_of_chip(signal).noting(list_with("list-then", recipe.iter().map(name_of)))
                    } else {
                        About::text(t!(
                            "logbook-signal-hint",
                            count = recipe.len(),
                            name = name_of(&recipe[0])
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
    let gifts = gifts_in_words(feat, catalog);
    let gifts = if gifts.is_empty() { String::new() } else { t!("logbook-unlocks", gifts) };
    let (chips, fittings, enemies) = (feat.chips.clone(), feat.fittings.clone(), feat.navis.clone());
    let text = format!("{} {}", feat_in_words(feat, catalog), local(&feat.text));
    About { chips, fittings, enemies, ..About::titled(local(&feat.name), text).noting(gifts) }
}

fn won_in(chip: &str, catalog: &Catalog) -> String {
    let givers =
        rungs(catalog).into_iter().filter(|it| it.rewards.iter().any(|id| id.eq_ignore_ascii_case(chip)));
    let names: Vec<_> = givers.take(3).map(|it| local(&it.name)).collect();
    if names.is_empty() { String::new() } else { t!("logbook-won-in", names = commas(names)) }
}

fn tell_of_virus(id: &str, catalog: &Catalog) -> About {
    let haunts = rungs(catalog).into_iter().filter(|it| it.enemies.iter().any(|its| its == id));
    let haunts: Vec<_> = haunts.take(3).map(|it| local(&it.name)).collect();
    let about = About::of(Subject::Virus(id.into()));
    if haunts.is_empty() { about } else { about.noting(t!("logbook-met-in", names = commas(haunts))) }
}

fn parade(virus: &str, progress: &Progress, catalog: &Catalog) -> Mode {
    let mut terms = Match { enemies: [Some(virus.into()), None, None], ..Match::new(Company::Alone) };
    if let Ok(navi) = &progress.navi(catalog) {
        terms.players[0] = Loadout { navi: navi.id.clone(), ..default() }
    }
    Mode::Match(terms)
}
