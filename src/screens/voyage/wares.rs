//! Prizes, shops and repair yards, and the deck that they change.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::Catalog;
use tidewire_play::run::{Goods, Port, Run, Task};
use tidewire_play::save::Progress;
use tidewire_play::voyage::Expedition;
use tidewire_view::audio::{PlaceSounds, Speaker};

use crate::menu::{About, Menu, Style};
use crate::route::{Page, Pages, Route};

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Wares, wares).page(Page::Stowage, stowage).page(Page::Scrap, stowage);
}

fn name_of(goods: &Goods, run: &Run, catalog: &Catalog) -> String {
    match goods {
        Goods::Chip(id, letter) => catalog.chip(id).map_or(id.clone(), |it| format!("{} {letter}", it.name)),
        Goods::Heal(percent) => format!("Heal {} HP", run.share_of_hp(catalog, *percent)),
        Goods::Hull(hp) => format!("Hull +{hp} HP"),
        Goods::Scrap => "Scrap a chip".into(),
    }
}

fn tell_of_chip(id: &str, catalog: &Catalog) -> About {
    catalog.chip(id).map_or_else(|_| About::text("Its file is missing."), |it| About::of_chip(&it))
}

fn tell_of_goods(goods: &Goods, run: &Run, catalog: &Catalog) -> About {
    let plain = |text| About::titled(&name_of(goods, run, catalog), text);
    match goods {
        Goods::Chip(id, letter) => {
            let copies = run.deck.cards().filter(|it| it.0 == id).count();
            let alike = run.deck.cards().filter(|it| it.1 == *letter).count();
            tell_of_chip(id, catalog)
                .noting(format!("Your deck has {copies} of it, and {alike} with the letter {letter}."))
        }
        Goods::Heal(_) => plain("Up to your maximum HP."),
        Goods::Hull(_) => plain("More HP, for the rest of the voyage."),
        Goods::Scrap => plain("With one chip fewer, the best of your deck comes round sooner."),
    }
}

fn wares(
    (game, sounds): (Res<Game>, Res<PlaceSounds>),
    (mut trip, mut progress): (ResMut<Expedition>, ResMut<Progress>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut speaker: Speaker,
) {
    let (catalog, run) = (&*game.catalog, trip.run.clone());
    let (title, way_out) = match (&run.task, run.port()) {
        (Task::Shop(_), _) => ("A trader", "Sail on"),
        (_, Some(Port::Repair)) => ("The yard does one job", "Sail on"),
        _ => ("Take one chip", "Take none"),
    };
    menu.begin(title, Style::List);
    for (place, ware) in run.wares().iter().enumerate() {
        let (name, refusal) = (name_of(&ware.goods, &run, catalog), run.refusal(ware));
        let about = || tell_of_goods(&ware.goods, &run, catalog);
        let price = if ware.price > 0 { format!("{} pearls", ware.price) } else { String::new() };
        let item = menu.add(name).value(price).dim_if(refusal.is_some());
        if item.tell(|| refusal.into_iter().fold(about(), About::noting)).picked() {
            if ware.goods == Goods::Scrap {
                route.open(Page::Scrap);
            } else if trip.take(place, 0, catalog, &mut progress).is_ok() {
                speaker.start(sounds.buy.clone());
            }
        }
    }
    let deck = || About {
        chips: run.deck.cards().map(|it| it.0.into()).collect(),
        ..About::text("The chips that you carry.")
    };
    if menu.add("Your deck").value(format!("{} chips", run.deck.cards().count())).tell(deck).picked() {
        route.open(Page::Stowage);
    }
    if menu.add(way_out).picked() {
        trip.move_on(catalog, &mut progress);
    }
    if !matches!(trip.run.task, Task::Reward(_) | Task::Shop(_)) {
        route.close(Page::Wares);
    }
}

fn stowage(
    game: Res<Game>,
    (mut trip, mut progress): (ResMut<Expedition>, ResMut<Progress>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    let (catalog, run) = (&*game.catalog, trip.run.clone());
    let scrap =
        run.wares().iter().position(|it| it.goods == Goods::Scrap).filter(|_| route.answering == Page::Scrap);
    menu.begin(if scrap.is_some() { "Scrap which?" } else { "Your deck" }, Style::List);
    for (place, (id, letter)) in run.deck.cards().enumerate() {
        let name = name_of(&Goods::Chip(id.into(), letter), &run, catalog);
        let item = menu.add(name).tell(|| tell_of_chip(id, catalog));
        if let Some(ware) = scrap
            && item.picked()
            && trip.take(ware, place, catalog, &mut progress).is_ok()
        {
            route.close(if matches!(run.task, Task::Shop(_)) { Page::Scrap } else { Page::Wares });
        }
    }
}
