//! The cabin, which is home. Each thing in it leads to a mode.

use std::collections::BTreeSet;

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::Catalog;
use tidewire_play::cards::{feat_in_words, gifts_of};
use tidewire_play::modes::{LESSONS, bosses, next_rung, rungs};
use tidewire_play::rewards::Rank;
use tidewire_play::save::{Progress, STOWAGE_LESSON};
use tidewire_view::ContentChanged;

use crate::autosave::Autosave;
use crate::backdrop::Backdrop;
use crate::menu::{About, Face, Menu, Style};
use crate::route::{Page, Pages, Route};
use crate::stowage::open_stowage;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Cabin, cabin).add_observer(welcome_new_navi);
}

const GOAL: [f32; 4] = [12.0, 12.0, 666.0, 92.0];

/// Each one's page, name, lit picture, and place in the room's picture, down one column after another.
const THINGS: [(Page, &str, Option<&str>, [f32; 4]); 14] = [
    (Page::Ladder, "The ladder", Some("ladder"), [40.0, 120.0, 190.0, 440.0]),
    (Page::Stowage, "Stowage", Some("stowage"), [30.0, 520.0, 190.0, 630.0]),
    (Page::Rush, "Boss rush", Some("rush"), [220.0, 115.0, 400.0, 235.0]),
    (Page::Training, "Training", Some("training"), [240.0, 290.0, 380.0, 470.0]),
    (Page::Lessons, "Lessons", Some("lessons"), [230.0, 540.0, 370.0, 630.0]),
    (Page::Free, "Free battle", Some("free"), [455.0, 125.0, 675.0, 325.0]),
    (Page::Quay, "The voyage", Some("voyage"), [450.0, 375.0, 680.0, 510.0]),
    (Page::Logbook, "Logbook", Some("logbook"), [430.0, 560.0, 580.0, 635.0]),
    (Page::Replays, "Replays", Some("replays"), [715.0, 105.0, 835.0, 185.0]),
    (Page::Outfit, "Fit out", None, [730.0, 250.0, 970.0, 640.0]),
    (Page::Settings, "Settings", Some("settings"), [880.0, 105.0, 1000.0, 185.0]),
    (Page::Decks, "Edit decks", Some("decks"), [1040.0, 120.0, 1265.0, 225.0]),
    (Page::Online, "Online", Some("online"), [1050.0, 275.0, 1260.0, 440.0]),
    (Page::Couch, "Two players", Some("couch"), [1085.0, 540.0, 1260.0, 635.0]),
];

fn purpose(page: Page) -> &'static str {
    match page {
        Page::Ladder => "Fight your way up. Wins are rated, and earn chips and gear.",
        Page::Stowage => "Pack fittings into your hull. They change how you fight.",
        Page::Rush => "Every boss in turn, with little time to heal.",
        Page::Training => "Try any chips or your deck, on a dummy or a virus.",
        Page::Lessons => "Learn the ropes again.",
        Page::Free => "Any navi, chips, enemies and stage. Everything is open.",
        Page::Quay => "Across three seas, with meetings, islands, wrecks and duels on the way.",
        Page::Logbook => "All that you have found and met, and what the game's words mean.",
        Page::Replays => "Watch your battles again, or take one over.",
        Page::Outfit => "Choose who you play, and the temper, rig and deck that they take.",
        Page::Settings => "Keys and pads, sound, the window, and comfort.",
        Page::Decks => "Build decks from your chips, and share them as codes.",
        Page::Online => "Host, join or watch a match, versus or together.",
        _ => "Versus or together, on two pads or one keyboard.",
    }
}

fn has_unstowed_first_fitting(progress: &Progress, catalog: &Catalog) -> bool {
    !progress.lessons.contains(STOWAGE_LESSON)
        && catalog.fittings.keys().any(|id| progress.owns_fitting(id, catalog))
}

/// The page that it is on, what it is, and a word more.
fn next_goal(progress: &Progress, catalog: &Catalog) -> (Page, String, String) {
    let (rungs, next) = (rungs(catalog), next_rung(catalog, progress));
    let below_admiral =
        rungs.iter().filter(|it| progress.ladder.get(&it.id).is_some_and(|it| it.rank < Rank::Admiral));
    if has_unstowed_first_fitting(progress, catalog) {
        (Page::Stowage, "Stow your first fitting".into(), purpose(Page::Stowage).into())
    } else if let Some(run) = &progress.voyage {
        (
            Page::Quay,
            format!("Sail on: {}", run.leg_in_words().to_lowercase()),
            "Your voyage is waiting where you left it.".into(),
        )
    } else if let Some(rung) = rungs.get(next).filter(|it| !progress.ladder.contains_key(&it.id)) {
        (Page::Ladder, format!("Win rung {} of the ladder: {}", next + 1, rung.name), rung.text.clone())
    } else if progress.voyages.won == 0 {
        (Page::Quay, "Bring a voyage to safe harbour".into(), purpose(Page::Quay).into())
    } else if let Some(feat) =
        catalog.feats.values().find(|it| !it.navis.is_empty() && !progress.feats.contains(&it.id))
    {
        (Page::Quay, format!("Earn {}", gifts_of(feat, catalog).join(" and ")), feat_in_words(feat, catalog))
    } else if progress.best_rush.is_none_or(|it| it.beaten < bosses(catalog).len()) {
        (Page::Rush, "Sink every boss in one rush".into(), purpose(Page::Rush).into())
    } else if let count @ 1.. = below_admiral.count() {
        (
            Page::Ladder,
            format!("Make Admiral on every rung: {count} to go"),
            "Win fast, take no hits, and land counters.".into(),
        )
    } else {
        (
            Page::Quay,
            format!("Sail at hardship step {}", progress.voyages.hardship),
            purpose(Page::Quay).into(),
        )
    }
}

/// What a thing's plaque says after its name, and whether that is news.
fn standing(page: Page, progress: &Progress, catalog: &Catalog) -> (String, bool) {
    match page {
        Page::Ladder => {
            let rungs = rungs(catalog);
            let climbed = rungs.iter().filter(|it| progress.ladder.contains_key(&it.id)).count();
            (format!("{climbed} of {}", rungs.len()), false)
        }
        Page::Lessons => {
            let ids = LESSONS.iter().map(|it| it.id).chain([STOWAGE_LESSON]);
            let done = ids.filter(|&id| progress.lessons.contains(id)).count();
            (format!("{done} of {}", LESSONS.len() + 1), false)
        }
        Page::Stowage if has_unstowed_first_fitting(progress, catalog) => ("New!".into(), true),
        Page::Stowage => (format!("{} aboard", progress.stowed(catalog).0.len()), false),
        Page::Decks if !progress.new_chips.is_empty() => (format!("{} new", progress.new_chips.len()), true),
        Page::Quay => (progress.voyage.as_ref().map(|it| it.leg_in_words()).unwrap_or_default(), false),
        Page::Outfit => (progress.navi(catalog).map(|it| it.name.clone()).unwrap_or_default(), false),
        _ => default(),
    }
}

fn cabin(
    (game, progress): (Res<Game>, Res<Progress>),
    autosave: Option<Res<Autosave>>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut backdrop: ResMut<Backdrop>,
    mut commands: Commands,
) {
    let catalog = &*game.catalog;
    backdrop.wanted = None;
    let failure = autosave.and_then(|it| it.failure.clone());
    menu.begin(if failure.is_some() { "The cabin · not saved" } else { "The cabin" }, Style::Room);
    let about = |words: &str| About::text(words).noting(failure.clone().unwrap_or_default());
    let (goal, words, more) = next_goal(&progress, catalog);
    let mut chosen = menu
        .add("Next goal")
        .value(words)
        .face(Face::Goal)
        .at(GOAL)
        .tell(|| about(&more))
        .picked()
        .then_some(goal);
    for (page, name, picture, area) in THINGS {
        let (value, is_news) = standing(page, &progress, catalog);
        let thing = menu.add(name).value(value).alarm_if(is_news).face(Face::Thing(picture)).at(area);
        chosen = chosen.or(thing.tell(|| about(purpose(page))).picked().then_some(page));
    }
    match chosen {
        Some(Page::Stowage) => commands.queue(open_stowage(false)),
        Some(page) => route.open(page),
        None => {}
    }
    route.point(Page::Ladder, next_rung(catalog, &progress));
}

/// A navi that is dropped in while the menus are open shows at once, but not one that only comes back.
fn welcome_new_navi(
    changed: On<ContentChanged>,
    game: Res<Game>,
    route: Res<Route>,
    mut progress: ResMut<Progress>,
    mut known: Local<BTreeSet<String>>,
) {
    known.extend(changed.old.navis.keys().cloned());
    if let Some(id) = game.catalog.navis.keys().find(|&id| !known.contains(id))
        && route.has(Page::Title)
        && !route.has(Page::Battle)
    {
        progress.navi.clone_from(id);
    }
}
