//! Fitting out: the navi, and the temper, rig and deck that it takes.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, Def, FormDef, FormKind, NaviDef};
use tidewire_play::modes::ladder_deck;
use tidewire_play::save::Progress;
use tidewire_words::{local, t};

use super::decks::tell_of_deck;
use super::{named, or_none};
use crate::menu::{About, Menu, Style, Subject};
use crate::route::{Page, Pages};
use crate::stowage::open_stowage;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Outfit, fit_out);
}

/// Adds the dial, and gives the navi that it showed.
pub(crate) fn choose_navi(
    menu: &mut Menu,
    progress: &mut Progress,
    catalog: &Catalog,
) -> Option<Def<NaviDef>> {
    let navi = progress.navi(catalog).ok()?;
    let owned = named(&catalog.navis, |it| {
        Some(local(&it.name)).filter(|_| it.id == navi.id || progress.owns_navi(&it.id, catalog))
    });
    let more = match catalog.navis.len() - owned.len() {
        0 => String::new(),
        count => " ".to_owned() + &t!("outfit-navis-left", count),
    };
    let about = || {
        About::titled(local(&navi.name), local(&navi.text))
            .noting(t!("outfit-hp", hp = navi.hp.get()) + &more)
    };
    let mut id = navi.id.clone();
    if menu.add(t!("navi")).tell(about).dial(&mut id, owned) {
        progress.navi = id;
    }
    Some(navi)
}

fn fit_out(game: Res<Game>, mut progress: ResMut<Progress>, mut menu: ResMut<Menu>, mut commands: Commands) {
    let (catalog, progress, menu) = (&*game.catalog, &mut *progress, &mut *menu);
    menu.begin(t!("fit-out"), Style::List);
    let Some(navi) = choose_navi(menu, progress, catalog) else { return };
    let owned = |is_kind: fn(&FormKind) -> bool| {
        let is_owned = |form: &Def<FormDef>| is_kind(&form.kind) && progress.owns(form, catalog);
        or_none(t!("none"), named(&catalog.forms, |form| is_owned(form).then_some(local(&form.name))))
    };
    let tempers = owned(|kind| matches!(kind, FormKind::Temper { .. }));
    let rigs = owned(|kind| matches!(kind, FormKind::Rig { .. }));
    let slots = [
        (t!("outfit-temper"), &mut progress.temper, tempers, t!("outfit-wear-temper-whole")),
        (t!("outfit-rig"), &mut progress.rig, rigs, t!("outfit-can-put-rig")),
    ];
    for (label, chosen, owned, how) in slots {
        let about = |id: &Option<String>| {
            id.clone().map_or(About::text(how), |id| About::of(Subject::Form(id)).noting(how))
        };
        menu.add(label).telling_dial(chosen, &owned, about);
    }

    let chosen = progress.deck.as_ref().and_then(|name| progress.deck_named(name));
    let is_refused = chosen.is_some() && ladder_deck(catalog, progress).is_none();
    let about = || match chosen {
        Some(deck) if is_refused => tell_of_deck(&deck.chips, progress, catalog)
            .noting(t!("outfit-takes-own-deck", name = local(&navi.name))),
        _ => tell_of_deck(chosen.map_or(&navi.deck, |deck| &deck.chips), progress, catalog),
    };
    let decks =
        or_none(t!("navi-s-own"), progress.decks.iter().map(|deck| (deck.name.clone(), deck.name.clone())));
    menu.add(t!("outfit-deck")).alarm_if(is_refused).tell(about).dial(&mut progress.deck, decks);
    let fittings: Vec<_> = progress.stowed(catalog).0.iter().map(|it| it.def.id.clone()).collect();
    let row = menu.add(t!("fittings")).value(t!("count-aboard", count = fittings.len()));
    if row.tell(|| About { fittings, ..About::text(t!("outfit-confirm-pack-them")) }).picked() {
        commands.queue(open_stowage(false));
    }
}
