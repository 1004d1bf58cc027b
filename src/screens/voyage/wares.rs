//! Prizes, shops and repair yards, and the deck that they change.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::Catalog;
use tidewire_play::run::{Goods, Port, Run, Task};
use tidewire_play::save::{Progress, STOWAGE_LESSON};
use tidewire_play::voyage::{Expedition, Pick};
use tidewire_view::audio::{PlaceSounds, Speaker};

use crate::menu::{About, Menu, Style};
use crate::route::{Page, Pages, Route};
use crate::stowage::open_stowage;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Wares, wares).page(Page::Chips, chips).page(Page::Scrap, chips);
    app.page(Page::Refit, chips).page(Page::Upgrade, upgrade);
}

fn name_of(goods: &Goods, run: &Run, catalog: &Catalog) -> String {
    match goods {
        Goods::Chip(id, letter) => catalog.chip(id).map_or(id.clone(), |it| format!("{} {letter}", it.name)),
        Goods::Heal(percent) => format!("Heal {} HP", run.share_of_hp(catalog, *percent)),
        Goods::Hull(hp) => format!("Hull +{hp} HP"),
        Goods::Scrap => "Scrap a chip".into(),
        Goods::Fitting(id) => catalog.fitting(id).map_or(id.clone(), |it| it.name.clone()),
        Goods::Refit => "Refit a chip".into(),
        Goods::Berth => "A larger hull".into(),
    }
}

fn tell_of_chip(id: &str, catalog: &Catalog) -> About {
    catalog.chip(id).map_or_else(|_| About::text("Its file is missing."), |it| About::of_chip(&it))
}

fn tell_of_goods(goods: &Goods, run: &Run, catalog: &Catalog) -> About {
    let plain = |text: &str| About::titled(&name_of(goods, run, catalog), text);
    match goods {
        Goods::Chip(id, letter) => {
            let copies = run.deck.cards().filter(|it| it.0 == id).count();
            let alike = run.deck.cards().filter(|it| it.1 == *letter).count();
            tell_of_chip(id, catalog)
                .noting(format!("Your deck has {copies} of it, and {alike} with the letter {letter}."))
        }
        Goods::Fitting(id) => {
            let used = run.stowed(catalog).cells_used();
            About::of_fitting(id).noting(format!(
                "A fitting. Your hull has {} cells free.",
                run.hull_size().cells().count() - used
            ))
        }
        Goods::Refit => plain("One chip of your deck gets one of two upgrades, for the rest of the voyage."),
        Goods::Berth => {
            let larger = Run { berths: run.berths.saturating_add(1), ..run.clone() };
            let [now, then] = [run, &larger].map(|it| it.hull_size().cells().count());
            plain(&format!("Room for more fittings: {then} cells, where you have {now}."))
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
    mut commands: Commands,
) {
    let (catalog, run) = (&*game.catalog, trip.run.clone());
    let (title, way_out) = match (&run.task, run.port()) {
        (Task::Shop(_), _) => ("A trader", "Sail on"),
        (_, Some(Port::Repair)) => ("The yard does one job", "Sail on"),
        _ => ("Take one", "Take none"),
    };
    menu.begin(title, Style::List);
    for (place, ware) in run.wares().iter().enumerate() {
        let (name, refusal) = (name_of(&ware.goods, &run, catalog), run.refusal(ware, catalog));
        let about = || tell_of_goods(&ware.goods, &run, catalog);
        let kind = if matches!(ware.goods, Goods::Fitting(_)) { "Fitting" } else { "" };
        let price = if ware.price > 0 { format!("{} pearls", ware.price) } else { kind.into() };
        let item = menu.add(name).value(price).dim_if(refusal.is_some());
        if item.tell(|| refusal.into_iter().fold(about(), About::noting)).picked() {
            if ware.goods == Goods::Scrap {
                route.open(Page::Scrap);
            } else if ware.goods == Goods::Refit {
                route.open(Page::Refit);
            } else if trip.take(place, Pick::default(), catalog, &mut progress).is_ok() {
                speaker.start(sounds.buy.clone());
                // The first fitting brings its lesson, and one that found no room by itself needs a hand.
                if let Goods::Fitting(id) = &ware.goods
                    && (!progress.lessons.contains(STOWAGE_LESSON)
                        || trip.run.stowage.0.iter().all(|it| it.0 != *id))
                {
                    commands.queue(open_stowage(false));
                }
            }
        }
    }
    let deck = || About {
        chips: run.deck.cards().map(|it| it.0.into()).collect(),
        ..About::text("The chips that you carry.")
    };
    if menu.add("Your deck").value(format!("{} chips", run.deck.cards().count())).tell(deck).picked() {
        route.open(Page::Chips);
    }
    let fitted =
        || About { fittings: run.fittings.clone(), ..About::text("The fittings that you have found.") };
    if menu.add("Stowage").value(aboard(&run, catalog)).tell(fitted).picked() {
        commands.queue(open_stowage(false));
    }
    if menu.add(way_out).picked() {
        trip.move_on(catalog, &mut progress);
    }
    if !matches!(trip.run.task, Task::Reward(_) | Task::Shop(_)) {
        route.close(Page::Wares);
    }
}

fn chips(
    game: Res<Game>,
    (mut trip, mut progress): (ResMut<Expedition>, ResMut<Progress>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    let (catalog, run) = (&*game.catalog, trip.run.clone());
    let scrap =
        run.wares().iter().position(|it| it.goods == Goods::Scrap).filter(|_| route.answering == Page::Scrap);
    let refits = route.answering == Page::Refit;
    menu.begin(
        if scrap.is_some() {
            "Scrap which?"
        } else if refits {
            "Refit which?"
        } else {
            "Your deck"
        },
        Style::List,
    );
    for (place, (id, letter)) in run.deck.cards().enumerate() {
        let name = name_of(&Goods::Chip(id.into(), letter), &run, catalog);
        if refits {
            let choices: Vec<_> = run.refits(place, catalog).iter().map(|it| it.name.clone()).collect();
            let note = if choices.is_empty() {
                "It cannot be refitted.".into()
            } else {
                format!("{}.", choices.join(", or "))
            };
            if menu
                .add(name)
                .dim_if(choices.is_empty())
                .tell(|| tell_of_chip(id, catalog).noting(note))
                .picked()
            {
                route.open(Page::Upgrade);
            }
            continue;
        }
        let item = menu.add(name).tell(|| tell_of_chip(id, catalog));
        if let Some(ware) = scrap
            && item.picked()
            && trip.take(ware, Pick { card: place, refit: 0 }, catalog, &mut progress).is_ok()
        {
            route.close(if matches!(run.task, Task::Shop(_)) { Page::Scrap } else { Page::Wares });
        }
    }
}

/// The choice of two, for the chip under the cursor of the page beneath.
fn upgrade(
    (game, sounds): (Res<Game>, Res<PlaceSounds>),
    (mut trip, mut progress): (ResMut<Expedition>, ResMut<Progress>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut speaker: Speaker,
) {
    let (catalog, run, card) = (&*game.catalog, trip.run.clone(), route.cursor(Page::Refit));
    menu.begin("Which upgrade?", Style::List);
    for (refit, chip) in run.refits(card, catalog).iter().enumerate() {
        if menu.add(&chip.name).tell(|| About::of_chip(chip)).picked()
            && let Some(ware) = run.wares().iter().position(|it| it.goods == Goods::Refit)
            && trip.take(ware, Pick { card, refit }, catalog, &mut progress).is_ok()
        {
            speaker.start(sounds.buy.clone());
            route.close(if matches!(run.task, Task::Shop(_)) { Page::Refit } else { Page::Wares });
        }
    }
    if menu.add("Another chip").picked() {
        route.back();
    }
}

pub(super) fn aboard(run: &Run, catalog: &Catalog) -> String {
    format!("{} of {}", run.stowed(catalog).0.len(), run.fittings.len())
}
