//! The cabin, which is home: every mode begins here, and the navi is fitted out here.

use std::collections::BTreeSet;

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, Def, FormDef, FormKind, LEGS, NaviDef};
use tidewire_play::modes::{LESSONS, ladder_deck, next_rung, rungs};
use tidewire_play::save::{Progress, STOWAGE_LESSON};
use tidewire_view::ContentChanged;

use super::decks::tell_of_deck;
use super::{named, or_none};
use crate::autosave::Autosave;
use crate::backdrop::Backdrop;
use crate::menu::{About, Menu, Style};
use crate::route::{Page, Pages, Route};
use crate::stowage::open_stowage;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Cabin, cabin).add_observer(welcome_new_navi);
}

fn cabin(
    game: Res<Game>,
    autosave: Option<Res<Autosave>>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut progress: ResMut<Progress>,
    mut backdrop: ResMut<Backdrop>,
    mut commands: Commands,
) {
    let catalog = &*game.catalog;
    backdrop.wanted = None;
    let failure = autosave.and_then(|it| it.failure.clone());
    menu.begin(if failure.is_some() { "The cabin · not saved" } else { "The cabin" }, Style::List);
    let rungs = rungs(catalog);
    let climbed = rungs.iter().filter(|it| progress.ladder.contains_key(&it.id)).count();
    let learnt = LESSONS
        .iter()
        .map(|it| it.id)
        .chain([STOWAGE_LESSON])
        .filter(|&id| progress.lessons.contains(id))
        .count();
    let mut door = |menu: &mut Menu, page, label, value: String, about: &str| {
        let about = About::text(about).noting(failure.clone().unwrap_or_default());
        if menu.add(label).value(value).tell(|| about).picked() {
            route.open(page);
        }
    };
    let leg = progress.voyage.as_ref().map_or(String::new(), |it| format!("Sea {} of {LEGS}", it.leg));
    let ladder = "Fight your way up. Wins are rated, and earn chips, fittings, tempers, rigs and bonds.";
    door(&mut menu, Page::Ladder, "The ladder", format!("{climbed} of {}", rungs.len()), ladder);
    door(
        &mut menu,
        Page::Quay,
        "The voyage",
        leg,
        "Half an hour across three seas, with islands, wrecks and gun duels on the way.",
    );
    door(
        &mut menu,
        Page::Free,
        "Free battle",
        default(),
        "Any navi, chips, enemies and stage. Everything is open.",
    );
    door(&mut menu, Page::Rush, "Boss rush", default(), "Every boss in turn, with little time to heal.");
    door(
        &mut menu,
        Page::Couch,
        "Two players",
        default(),
        "Versus or together, on two pads or one keyboard.",
    );
    door(&mut menu, Page::Online, "Online", default(), "Host, join or watch a match, versus or together.");
    door(&mut menu, Page::Training, "Training", default(), "Try any chips on a dummy, with frame data.");
    door(
        &mut menu,
        Page::Lessons,
        "Lessons",
        format!("{learnt} of {}", LESSONS.len() + 1),
        "Learn the ropes again.",
    );
    fit_out(&mut menu, &mut progress, catalog);
    let aboard: Vec<_> = progress.stowed(catalog).0.iter().map(|it| it.def.id.clone()).collect();
    let is_new = !progress.lessons.contains(STOWAGE_LESSON)
        && catalog.fittings.keys().any(|id| progress.owns_fitting(id, catalog));
    let value = if is_new { "New!".into() } else { format!("{} aboard", aboard.len()) };
    let about = || About {
        fittings: aboard,
        ..About::text("Pack fittings into your hull. They change how you fight.")
    };
    if menu.add("Stowage").value(value).alarm_if(is_new).tell(about).picked() {
        commands.queue(open_stowage(false));
    }
    door(
        &mut menu,
        Page::Decks,
        "Edit decks",
        default(),
        "Build decks from your chips, and share them as codes.",
    );
    door(
        &mut menu,
        Page::Logbook,
        "Logbook",
        default(),
        "The chips, viruses, signals and fittings that you have found.",
    );
    door(&mut menu, Page::Replays, "Replays", default(), "Watch your battles again, or take one over.");
    door(&mut menu, Page::Settings, "Settings", default(), "Keys and pads, sound, the window, and comfort.");
    route.point(Page::Ladder, next_rung(catalog, &progress));
}

/// Adds the dial, and gives the navi that it showed.
pub(crate) fn choose_navi(
    menu: &mut Menu,
    progress: &mut Progress,
    catalog: &Catalog,
) -> Option<Def<NaviDef>> {
    let navi = progress.navi(catalog).ok()?;
    let about = || About::titled(&navi.name, &navi.text).noting(format!("{} HP", navi.hp));
    let mut id = navi.id.clone();
    if menu.add("Navi").tell(about).dial(&mut id, named(&catalog.navis, |it| Some(&it.name))) {
        progress.navi = id;
    }
    Some(navi)
}

fn fit_out(menu: &mut Menu, progress: &mut Progress, catalog: &Catalog) {
    let Some(navi) = choose_navi(menu, progress, catalog) else { return };
    let owned = |is_kind: fn(&FormKind) -> bool| {
        let is_owned = |form: &Def<FormDef>| is_kind(&form.kind) && progress.owns(form, catalog);
        or_none("None", named(&catalog.forms, |form| is_owned(form).then_some(&form.name)))
    };
    let tempers = owned(|kind| matches!(kind, FormKind::Temper { .. }));
    let rigs = owned(|kind| matches!(kind, FormKind::Rig { .. }));
    let slots = [
        (
            "Temper",
            &mut progress.temper,
            tempers,
            "Worn from the start. How you win on the ladder or a voyage earns them.",
        ),
        (
            "Rig",
            &mut progress.rig,
            rigs,
            "Taken along, and put on in a draw. The ladder and the voyage give more.",
        ),
    ];
    for (label, chosen, owned, how) in slots {
        let form = chosen.as_ref().and_then(|id| catalog.forms.get(id));
        let about = form.map_or(About::text(how), |form| About::titled(&form.name, &form.text).noting(how));
        menu.add(label).tell(|| about).dial(chosen, owned);
    }

    let chosen = progress.deck.as_ref().and_then(|name| progress.deck_named(name));
    let is_refused = chosen.is_some() && ladder_deck(catalog, progress).is_none();
    let about = || match chosen {
        Some(deck) if is_refused => tell_of_deck(&deck.chips, progress, catalog)
            .noting(format!("{} takes its own deck instead.", navi.name)),
        _ => tell_of_deck(chosen.map_or(&navi.deck, |deck| &deck.chips), progress, catalog),
    };
    let decks =
        or_none("Navi's own", progress.decks.iter().map(|deck| (deck.name.clone(), deck.name.clone())));
    menu.add("Deck").alarm_if(is_refused).tell(about).dial(&mut progress.deck, decks);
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
