//! The list of decks, and what can be done with one.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, DECK_BUDGET, DECK_SIZE, DeckList};
use tidewire_play::save::{Audit, MAX_DECKS, Progress, encode};
use tidewire_words::t;

use crate::confirm::ask;
use crate::editor::OpenDeck;
use crate::menu::{About, Menu, Style};
use crate::notices::Notice;
use crate::route::{Page, Pages, Route};
use crate::typing::{Clipboard, Purpose, Typing};

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Decks, decks).page(Page::Deck, deck).page(Page::Share, share);
}

pub(super) fn tell_of_deck(deck: &DeckList, progress: &Progress, catalog: &Catalog) -> About {
    let audit = Audit::of(deck, &progress.stock(catalog), catalog);
    let figures =
        t!("decks-figures", count = audit.size, size = DECK_SIZE, cost = audit.cost, budget = DECK_BUDGET);
    About {
        chips: deck.cards().map(|(id, _)| id.into()).collect(),
        ..About::text(audit.verdict()).noting(figures)
    }
}

fn decks(
    game: Res<Game>,
    mut progress: ResMut<Progress>,
    mut open: ResMut<OpenDeck>,
    mut typing: ResMut<Typing>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    let (catalog, stock) = (&*game.catalog, progress.stock(&game.catalog));
    menu.begin(t!("decks-decks"), Style::List);
    for (place, deck) in progress.decks.iter().enumerate() {
        let is_legal = Audit::of(&deck.chips, &stock, catalog).faults.is_empty();
        let is_chosen = progress.deck.as_ref() == Some(&deck.name);
        let value = if !is_legal {
            t!("decks-not-legal")
        } else if is_chosen {
            t!("decks-in-use")
        } else {
            ""
        };
        let item = menu.add(&deck.name).value(value).alarm_if(!is_legal);
        if item.tell(|| tell_of_deck(&deck.chips, &progress, catalog)).picked() {
            open.0 = place;
            route.open(Page::Deck);
        }
    }
    let is_full = progress.decks.len() >= MAX_DECKS;
    let mut new = |label: &str, about: &str| {
        let about = if is_full { t!("decks-can-keep-decks", max_decks = MAX_DECKS) } else { about.into() };
        menu.add(label).dim_if(is_full).about(&about).picked()
    };
    let copies = new(t!("decks-new-copy-navis"), t!("decks-legal-deck-start"));
    let is_empty = new(t!("decks-new-empty"), t!("decks-begin-with-nothing"));
    if new(t!("decks-new-from-code"), t!("decks-type-or-paste")) {
        typing.ask(Purpose::Code, "", &mut route);
    } else if copies || is_empty {
        let made = if copies {
            progress.copy_navis_deck(catalog)
        } else {
            Some(progress.add_deck(t!("decks-new-deck"), default()))
        };
        let Some(made) = made else { return };
        open.0 = made;
        route.point(Page::Decks, open.0);
        route.open(Page::Deck);
        route.open(Page::Editor);
    }
}

fn deck(
    game: Res<Game>,
    mut progress: ResMut<Progress>,
    mut open: ResMut<OpenDeck>,
    mut typing: ResMut<Typing>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut commands: Commands,
) {
    let Some(deck) = progress.decks.get(open.0).cloned() else { return route.close(Page::Deck) };
    let fittings = deck.stowage.iter().flat_map(|it| &it.0).map(|it| it.0.clone()).collect();
    let about = About { fittings, ..tell_of_deck(&deck.chips, &progress, &game.catalog) };
    let (is_chosen, is_full) =
        (progress.deck.as_ref() == Some(&deck.name), progress.decks.len() >= MAX_DECKS);
    menu.begin(&deck.name, Style::List);
    let mut picked = |label: &str, is_dim| menu.add(label).dim_if(is_dim).tell(|| about.clone()).picked();
    if picked(t!("decks-edit-the-chips"), false) {
        route.open(Page::Editor);
    }
    if picked(if is_chosen { t!("decks-in-use") } else { t!("decks-use-it") }, is_chosen) {
        progress.deck = Some(deck.name.clone());
    }
    if picked(t!("decks-rename"), false) {
        typing.ask(Purpose::Name, &deck.name, &mut route);
    }
    if picked(t!("decks-share-as-code"), false) {
        route.open(Page::Share);
    }
    if picked(t!("decks-make-a-copy"), is_full) {
        open.0 = progress.add_deck(&deck.name, deck.chips);
        progress.decks[open.0].stowage = deck.stowage;
        route.point(Page::Decks, open.0);
        route.point(Page::Deck, 0);
    }
    if picked(t!("decks-delete"), false) {
        let (words, place) = (t!("decks-goes-for-good", deck = deck.name), open.0);
        commands.queue(ask(
            t!("decks-delete-this-deck"),
            words,
            [t!("decks-keep-it"), t!("decks-delete-it")],
            move |world| {
                world.resource_mut::<Progress>().delete_deck(place);
                world.resource_mut::<Route>().close(Page::Deck);
            },
        ));
    }
}

fn share(
    (game, progress, open): (Res<Game>, Res<Progress>, Res<OpenDeck>),
    mut clipboard: ResMut<Clipboard>,
    mut notice: ResMut<Notice>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    let (deck, navi) =
        (&progress.decks[open.0], progress.navi(&game.catalog).map(|it| it.id.clone()).unwrap_or_default());
    let code = encode(&deck.chips, &progress.stowage_with(&navi, Some(&deck.name)));
    menu.begin(t!("decks-deck-code"), Style::Dialog);
    // In groups, for whoever types it. Reading a code skips the spaces.
    menu.preface(code.as_bytes().chunks(6).map(String::from_utf8_lossy).collect::<Vec<_>>().join(" "));
    if menu.add(t!("decks-copy-it")).picked() {
        notice.say(clipboard.copy(&code).err().unwrap_or_else(|| t!("the-code-is-on-the-clipboard").into()));
    }
    if menu.add(t!("back")).picked() {
        route.back();
    }
}
