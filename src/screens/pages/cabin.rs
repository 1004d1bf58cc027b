//! The cabin, which is home. Each thing in it leads to a mode.

use std::collections::BTreeSet;

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::Catalog;
use tidewire_play::cards::{feat_in_words, gifts_in_words};
use tidewire_play::modes::{LESSONS, bosses, next_rung, rungs};
use tidewire_play::rewards::Rank;
use tidewire_play::save::{Progress, STOWAGE_LESSON};
use tidewire_view::ContentChanged;
use tidewire_words::{local, retold, t};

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
    (Page::Ladder, "the-ladder", Some("ladder"), [40.0, 120.0, 190.0, 440.0]),
    (Page::Stowage, "stowage", Some("stowage"), [30.0, 520.0, 190.0, 630.0]),
    (Page::Rush, "boss-rush", Some("rush"), [220.0, 115.0, 400.0, 235.0]),
    (Page::Training, "training", Some("training"), [240.0, 290.0, 380.0, 470.0]),
    (Page::Lessons, "lessons", Some("lessons"), [230.0, 540.0, 370.0, 630.0]),
    (Page::Free, "free-battle", Some("free"), [455.0, 125.0, 675.0, 325.0]),
    (Page::Quay, "the-voyage", Some("voyage"), [450.0, 375.0, 680.0, 510.0]),
    (Page::Logbook, "logbook", Some("logbook"), [430.0, 560.0, 580.0, 635.0]),
    (Page::Replays, "replays", Some("replays"), [715.0, 105.0, 835.0, 185.0]),
    (Page::Outfit, "fit-out", None, [730.0, 250.0, 970.0, 640.0]),
    (Page::Settings, "settings", Some("settings"), [880.0, 105.0, 1000.0, 185.0]),
    (Page::Decks, "cabin-edit-decks", Some("decks"), [1040.0, 120.0, 1265.0, 225.0]),
    (Page::Online, "online", Some("online"), [1050.0, 275.0, 1260.0, 440.0]),
    (Page::Couch, "two-players", Some("couch"), [1085.0, 540.0, 1260.0, 635.0]),
];

fn purpose(page: Page) -> &'static str {
    match page {
        Page::Ladder => t!("cabin-fight-way-up"),
        Page::Stowage => t!("cabin-pack-fittings-into"),
        Page::Rush => t!("cabin-every-boss-turn"),
        Page::Training => t!("cabin-try-any-chips"),
        Page::Lessons => t!("cabin-learn-ropes-again"),
        Page::Free => t!("cabin-any-navi-chips"),
        Page::Quay => t!("cabin-across-three-seas"),
        Page::Logbook => t!("cabin-all-have-found"),
        Page::Replays => t!("cabin-watch-battles-again"),
        Page::Outfit => t!("cabin-choose-who-play"),
        Page::Settings => t!("cabin-keys-pads-sound"),
        Page::Decks => t!("cabin-build-decks-from"),
        Page::Online => t!("cabin-host-join-or"),
        _ => t!("cabin-versus-or-together"),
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
        (Page::Stowage, t!("cabin-stow-first-fitting").into(), purpose(Page::Stowage).into())
    } else if let Some(run) = &progress.voyage {
        (
            Page::Quay,
            t!("goal-sail-on", leg = run.leg_in_words().to_lowercase()),
            t!("cabin-voyage-waiting-where").into(),
        )
    } else if let Some(rung) = rungs.get(next).filter(|it| !progress.ladder.contains_key(&it.id)) {
        (
            Page::Ladder,
            t!("goal-rung", number = next + 1, name = local(&rung.name)),
            local(&rung.text).to_owned(),
        )
    } else if progress.voyages.won == 0 {
        (Page::Quay, t!("cabin-bring-voyage-safe").into(), purpose(Page::Quay).into())
    } else if let Some(feat) =
        catalog.feats.values().find(|it| !it.navis.is_empty() && !progress.feats.contains(&it.id))
    {
        (Page::Quay, t!("goal-feat", gifts = gifts_in_words(feat, catalog)), feat_in_words(feat, catalog))
    } else if progress.best_rush.is_none_or(|it| it.beaten < bosses(catalog).len()) {
        (Page::Rush, t!("cabin-sink-every-boss").into(), purpose(Page::Rush).into())
    } else if let count @ 1.. = below_admiral.count() {
        (Page::Ladder, t!("cabin-make-admiral-every", count), t!("cabin-win-fast-take").into())
    } else {
        (
            Page::Quay,
            t!("cabin-sail-at-hardship", hardship = progress.voyages.hardship),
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
            (t!("count-of", count = climbed, all = rungs.len()), false)
        }
        Page::Lessons => {
            let ids = LESSONS.iter().map(|it| it.id).chain([STOWAGE_LESSON]);
            let done = ids.filter(|&id| progress.lessons.contains(id)).count();
            (t!("count-of", count = done, all = LESSONS.len() + 1), false)
        }
        Page::Stowage if has_unstowed_first_fitting(progress, catalog) => (t!("new").into(), true),
        Page::Stowage => (t!("count-aboard", count = progress.stowed(catalog).0.len()), false),
        Page::Decks if !progress.new_chips.is_empty() => {
            (t!("cabin-new", count = progress.new_chips.len()), true)
        }
        Page::Quay => (progress.voyage.as_ref().map(|it| it.leg_in_words()).unwrap_or_default(), false),
        Page::Outfit => {
            (progress.navi(catalog).map(|it| local(&it.name).to_owned()).unwrap_or_default(), false)
        }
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
    let failure = autosave.and_then(|it| it.failure.as_deref().map(retold));
    menu.begin(
        if failure.is_some() { t!("cabin-cabin-not-saved") } else { t!("cabin-the-cabin") },
        Style::Room,
    );
    let about = |words: &str| About::text(words).noting(failure.clone().unwrap_or_default());
    let (goal, words, more) = next_goal(&progress, catalog);
    let mut chosen = menu
        .add(t!("cabin-next-goal"))
        .value(words)
        .face(Face::Goal)
        .at(GOAL)
        .tell(|| about(&more))
        .picked()
        .then_some(goal);
    for (page, name, picture, area) in THINGS {
        let (value, is_news) = standing(page, &progress, catalog);
        let thing = menu.add(t!(name)).value(value).alarm_if(is_news).face(Face::Thing(picture)).at(area);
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
