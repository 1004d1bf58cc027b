//! Prizes, shops and repair yards, and the deck that they change.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::Catalog;
use tidewire_play::run::{Goods, Run, Task, Ware};
use tidewire_play::save::{Progress, STOWAGE_LESSON};
use tidewire_play::voyage::{Expedition, Pick};
use tidewire_view::audio::{PlaceSounds, Speaker};
use tidewire_words::{list_with, local, t};

use crate::confirm::{ask, ask_if};
use crate::menu::{About, Face, Menu, Style, Subject};
use crate::route::{Page, Pages, Route};
use crate::stowage::open_stowage;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Wares, wares).page(Page::Chips, chips).page(Page::Scrap, chips);
    app.page(Page::Refit, chips).page(Page::Upgrade, upgrade);
}

/// Where the rooms' pictures have a display for the wares.
const DISPLAY: Rect = Rect { min: Vec2::new(24.0, 126.0), max: Vec2::new(660.0, 560.0) };

fn name_of(goods: &Goods, run: &Run, catalog: &Catalog) -> String {
    match goods {
        Goods::Chip(id, letter) => {
            catalog.chip(id).map_or(id.clone(), |it| format!("{} {letter}", local(&it.name)))
        }
        Goods::Heal(percent) => match run.share_of_hp(catalog, *percent).min(run.wounds) {
            0 => t!("wares-heal").into(),
            hp => t!("wares-heal-hp", hp),
        },
        Goods::Hull(hp) => t!("wares-maximum-hp", hp),
        Goods::Scrap => t!("wares-scrap-a-chip").into(),
        Goods::Fitting(id) => catalog.fitting(id).map_or(id.clone(), |it| local(&it.name).to_owned()),
        Goods::Refit => t!("wares-refit-a-chip").into(),
        Goods::Berth => t!("wares-a-larger-hull").into(),
        Goods::Restock(_) => t!("wares-see-others").into(),
    }
}

fn tell_of_chip(id: &str, catalog: &Catalog) -> About {
    catalog.chip(id).map_or_else(|_| About::text(t!("its-file-is-missing")), |it| About::of_chip(&it))
}

fn tell_of_goods(goods: &Goods, run: &Run, catalog: &Catalog) -> About {
    let plain = |text: &str| About::titled(&name_of(goods, run, catalog), text);
    match goods {
        Goods::Chip(id, letter) => {
            let copies = run.deck.cards().filter(|it| it.0 == id).count();
            let alike = run.deck.cards().filter(|it| it.1 == *letter).count();
            tell_of_chip(id, catalog).noting(t!("wares-copies", copies, alike, letter = letter.to_string()))
        }
        Goods::Fitting(id) => {
            let used = run.stowed(catalog).cells_used();
            About::of(Subject::Fitting(id.clone()))
                .noting(t!("wares-cells-free", count = run.hull_size().cells().count() - used))
        }
        Goods::Refit => plain(t!("wares-one-chip-deck")),
        Goods::Berth => {
            let larger = Run { berths: run.berths.saturating_add(1), ..run.clone() };
            let [now, then] = [run, &larger].map(|it| it.hull_size().cells().count());
            plain(&t!("wares-room-more-fittings", then, now))
        }
        Goods::Heal(percent) => {
            let (hp, max) = (run.hp(catalog), run.max_hp(catalog));
            plain(&t!(
                "wares-heals",
                hp,
                max,
                after = hp.saturating_add(run.share_of_hp(catalog, *percent)).min(max)
            ))
        }
        Goods::Hull(hp) => {
            let max = run.max_hp(catalog);
            plain(&t!("wares-toughens", max, after = max.saturating_add(*hp)))
        }
        Goods::Restock(_) => plain(t!("wares-these-go-back")),
        Goods::Scrap => plain(t!("wares-with-one-chip")),
    }
}

fn face_of(goods: &Goods) -> Face {
    match goods {
        Goods::Chip(id, _) => Face::Chip(id.clone()),
        Goods::Fitting(id) => Face::Fitting(id.clone()),
        Goods::Heal(_) => Face::Service("assets/effects/heal.png"),
        Goods::Hull(_) => Face::Service("assets/fittings/oak_planking.png"),
        Goods::Scrap => Face::Service("assets/voyage/mark_repair.png"),
        Goods::Restock(_) => Face::Service("assets/voyage/chest.png"),
        Goods::Refit => Face::Service("assets/ui/refit.png"),
        Goods::Berth => Face::Service("assets/ui/berth.png"),
    }
}

/// Chips, fittings and services each have a column of the display.
fn lay_out(wares: &[Ware]) -> Vec<[f32; 4]> {
    let kind = |it: &Ware| (matches!(it.goods, Goods::Chip(..)), matches!(it.goods, Goods::Fitting(_)));
    let is_restock = |it: &Ware| matches!(it.goods, Goods::Restock(_));
    let columns: Vec<_> = wares.chunk_by(|a, b| kind(a) == kind(b) || is_restock(b)).collect();
    let width = (DISPLAY.width() / columns.len() as f32).min(420.0);
    let first = DISPLAY.center().x - width * columns.len() as f32 / 2.0;
    let places = columns.iter().enumerate().flat_map(|(column, wares)| {
        let (left, height) =
            (first + width * column as f32, (DISPLAY.height() / wares.len() as f32).min(100.0));
        let tops = (0..wares.len()).map(move |place| DISPLAY.min.y + height * place as f32);
        tops.map(move |top| [left + 3.0, top + 3.0, left + width - 3.0, top + height - 3.0])
    });
    places.collect()
}

fn button(place: u8) -> [f32; 4] {
    let left = DISPLAY.min.x + 160.0 * f32::from(place);
    [left, 596.0, left + 154.0, 652.0]
}

/// A prize cannot be put back, so the cursor begins just past the last.
pub(super) fn open(world: &mut World) {
    let run = &world.resource::<Expedition>().run;
    let first = if matches!(run.task, Task::Reward(_)) { run.wares().len() } else { 0 };
    let mut route = world.resource_mut::<Route>();
    route.open(Page::Wares);
    route.point(Page::Wares, first);
}

fn sail_on(world: &mut World) {
    let catalog = world.resource::<Game>().catalog.clone();
    world
        .resource_scope(|world, mut trip: Mut<Expedition>| trip.move_on(&catalog, &mut world.resource_mut()));
    world.resource_mut::<Route>().close(Page::Wares);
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
    let (title, way_out, loss) = match (&run.task, run.is_at_a_yard()) {
        (Task::Shop(_), true) => {
            (t!("wares-yard-more-jobs"), t!("sail-on"), t!("wares-can-still-afford-job"))
        }
        (Task::Shop(_), _) => (t!("wares-a-trader"), t!("sail-on"), t!("wares-can-still-afford")),
        (_, true) => (t!("wares-yard-one-free"), t!("sail-on"), t!("wares-yards-job-free")),
        _ => (t!("wares-take-one"), t!("wares-take-none"), t!("wares-prize-free-cannot")),
    };
    if !matches!(run.task, Task::Reward(_) | Task::Shop(_)) {
        return route.close(Page::Wares);
    }
    menu.begin(title, Style::Room);
    for ((place, ware), area) in run.wares().iter().enumerate().zip(lay_out(run.wares())) {
        let (name, refusal) = (name_of(&ware.goods, &run, catalog), run.refusal(ware, catalog));
        let about = || tell_of_goods(&ware.goods, &run, catalog);
        let kind = if matches!(ware.goods, Goods::Fitting(_)) { t!("wares-fitting") } else { "" };
        let price = if ware.price > 0 { t!("pearls", count = ware.price) } else { kind.into() };
        let item = menu.add(name).value(price).dim_if(refusal.is_some()).alarm_if(ware.price > run.pearls);
        let item = item.face(face_of(&ware.goods)).at(area);
        if item.tell(|| refusal.into_iter().fold(about(), About::noting)).picked() {
            if ware.goods == Goods::Scrap {
                route.open(Page::Scrap);
            } else if ware.goods == Goods::Refit {
                route.open(Page::Refit);
            } else if trip.take(place, Pick::default(), catalog, &mut progress).is_ok() {
                speaker.start(sounds.buy.clone());
                // What is under the cursor now may cost more than what was.
                menu.turns += 1;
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
        ..About::text(if matches!(run.task, Task::Reward(_)) {
            t!("wares-chips-carry-go")
        } else {
            t!("wares-chips-carry")
        })
    };
    if menu
        .add(t!("your-deck"))
        .value(t!("chips", count = run.deck.cards().count()))
        .at(button(0))
        .tell(deck)
        .picked()
    {
        route.open(Page::Chips);
    }
    let fitted = || About { fittings: run.fittings.clone(), ..About::text(t!("wares-fittings-have-found")) };
    if menu.add(t!("stowage")).value(aboard(&run, catalog)).at(button(1)).tell(fitted).picked() {
        commands.queue(open_stowage(false));
    }
    if menu.add(t!("wares-the-chart")).at(button(2)).about(t!("wares-see-what-lies")).picked() {
        route.open(Page::Atlas);
    }
    if menu.add(way_out).at(button(3)).picked() {
        let loss = run.wares().iter().any(|it| run.refusal(it, catalog).is_none()).then(|| loss.into());
        commands.queue(ask_if(loss, t!("wares-sail-on"), [t!("stay"), t!("sail-on")], sail_on));
    }
    if !matches!(trip.run.task, Task::Reward(_) | Task::Shop(_)) {
        route.close(Page::Wares);
    }
}

fn chips(
    game: Res<Game>,
    trip: Res<Expedition>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut commands: Commands,
) {
    let (catalog, run) = (&*game.catalog, trip.run.clone());
    let scrap =
        run.wares().iter().position(|it| it.goods == Goods::Scrap).filter(|_| route.answering == Page::Scrap);
    let refits = route.answering == Page::Refit;
    menu.begin(
        if scrap.is_some() {
            t!("wares-scrap-which")
        } else if refits {
            t!("wares-refit-which")
        } else {
            t!("your-deck")
        },
        Style::List,
    );
    for (place, (id, letter)) in run.deck.cards().enumerate() {
        let name = name_of(&Goods::Chip(id.into(), letter), &run, catalog);
        if refits {
            let choices: Vec<_> =
                run.refits(place, catalog).iter().map(|it| local(&it.name).to_owned()).collect();
            let note = if choices.is_empty() {
                t!("wares-cannot-refitted").into()
            } else {
                t!("sentence", words = list_with("list-or-else", &choices))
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
        let item = menu.add(&name).tell(|| tell_of_chip(id, catalog));
        if let Some(ware) = scrap
            && item.picked()
        {
            let words = t!("wares-leaves-deck-rest", name);
            commands.queue(ask(
                t!("wares-scrap-it-2"),
                words,
                [t!("wares-keep-it"), t!("wares-scrap-it")],
                move |world| {
                    let (catalog, pick) =
                        (world.resource::<Game>().catalog.clone(), Pick { card: place, refit: 0 });
                    let take = |world: &mut World, mut trip: Mut<Expedition>| {
                        trip.take(ware, pick, &catalog, &mut world.resource_mut())
                    };
                    if world.resource_scope(take).is_ok() {
                        world.resource_mut::<Route>().close(Page::Scrap);
                    }
                },
            ));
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
    menu.begin(t!("wares-which-upgrade"), Style::List);
    for (refit, chip) in run.refits(card, catalog).iter().enumerate() {
        if menu.add(local(&chip.name)).tell(|| About::of_chip(chip)).picked()
            && let Some(ware) = run.wares().iter().position(|it| it.goods == Goods::Refit)
            && trip.take(ware, Pick { card, refit }, catalog, &mut progress).is_ok()
        {
            speaker.start(sounds.buy.clone());
            route.close(Page::Refit);
        }
    }
    if menu.add(t!("wares-another-chip")).picked() {
        route.back();
    }
}

pub(super) fn aboard(run: &Run, catalog: &Catalog) -> String {
    t!("count-of", count = run.stowed(catalog).0.len(), all = run.fittings.len())
}
