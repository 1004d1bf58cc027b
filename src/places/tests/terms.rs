//! Set pieces, perks and dares.

use bevy_math::prelude::*;
use tidewire_content::{Feature, Level, Perk, PlaceKind, Side};
use tidewire_places::duel::{Captain, Duel, Role};
use tidewire_places::hold::{Cart, HEADINGS, Hold, Mood, Rider, drive};
use tidewire_places::islands::{Islands, Rambler, foot_of};
use tidewire_places::{PlaceEvent, PlaceOutcome, Terms, Walker};
use tidewire_testkit::*;
use tidewire_tick::Input;

fn terms(features: &[Feature], perks: &[Perk]) -> Terms {
    Terms { features: features.into(), perks: perks.into(), is_dare: false }
}

fn islands(feature: Feature, perks: &[Perk]) -> Islands {
    let mut it = Islands::new(&BUILT_IN.seas["shallows"], 3).on_terms(terms(&[feature], perks));
    it.roamers.clear();
    it
}

/// What stings, heals and pays a navi that stands there.
fn standing(mut islands: Islands, at: impl Fn(&Islands) -> Vec3, ticks: u32) -> Vec<PlaceEvent> {
    islands.navi = Walker::new(at(&islands));
    let events = (0..ticks).flat_map(|_| {
        islands.step(Input::default());
        islands.events.clone()
    });
    events
        .map(|it| it.0)
        .filter(|it| matches!(it, PlaceEvent::Stung(_) | PlaceEvent::Rested(_) | PlaceEvent::Found(_)))
        .collect()
}

#[test]
fn each_set_piece_of_an_island_does_what_it_says() {
    use PlaceEvent::*;
    let urchin = |it: &Islands| foot_of(it.pieces.urchins[0]);
    assert_eq!(standing(islands(Feature::Urchins, &[]), urchin, 100), [Stung(2); 2]);
    assert_eq!(standing(islands(Feature::Urchins, &[Perk::SureFooted]), urchin, 100), []);
    assert_eq!(standing(islands(Feature::Cannonade, &[]), |it| it.navi.at, 400), [Stung(2)]);
    assert_eq!(
        standing(islands(Feature::Geysers, &[]), |it| foot_of(it.pieces.geysers[0]), 250),
        [Found(2); 2]
    );
    assert_eq!(
        standing(islands(Feature::Castaway, &[]), |it| foot_of(it.pieces.castaway.unwrap().0), 99),
        [Rested(15)]
    );
    assert_eq!(
        standing(islands(Feature::Runaway, &[]), |it| it.pieces.runaway.as_ref().unwrap().at, 5),
        [Found(20)]
    );
    let mut spill = islands(Feature::Spill, &[]);
    let left = [0, 1200].map(|ticks| {
        (0..ticks).for_each(|_| _ = spill.step(Input::default()));
        spill.pieces.pearls.len()
    });
    assert!(left[0] >= 6 && left[1] == 0, "{left:?}");
}

#[test]
fn each_set_piece_of_a_hold_does_what_it_says() {
    use PlaceEvent::*;
    let meet = |feature, perks: &[Perk], tick| {
        let mut hold = Hold::new(3).on_terms(terms(&[feature], perks));
        hold.lurkers.iter_mut().for_each(|it| it.mood = Mood::Hiding(u32::MAX));
        let tile = hold.fixtures[0].tile;
        let heading = HEADINGS.into_iter().find(|&it| hold.maze.is_open(tile + it)).unwrap();
        (hold.cart, hold.ready_ticks, hold.tick) = (Cart::new(Rider { tile, heading, along: 0.0 }), 0, tick);
        hold.step(Input::default());
        (hold.events.iter().map(|it| it.0).find(|it| *it != Ping), (100.0 * hold.cart.rider.along) as u32)
    };
    assert_eq!(meet(Feature::Mimics, &[], 0).0, Some(Stung(3)));
    assert_eq!(meet(Feature::Galley, &[], 0).0, Some(Rested(12)));
    assert_eq!(
        [0, 200].map(|tick| meet(Feature::GreatPearl, &[], tick).0),
        [Some(Found(25)), Some(Stung(3))]
    );
    assert_eq!(
        [&[][..], &[Perk::Unnoticed]].map(|perks| meet(Feature::Bells, perks, 0).0),
        [Some(Rang), None]
    );
    let paces = [(Feature::Leaks, &[][..]), (Feature::Leaks, &[Perk::SureFooted]), (Feature::Chutes, &[])]
        .map(|it| meet(it.0, it.1, 0).1);
    assert!(paces.is_sorted_by(|a, b| a < b), "{paces:?}");
    let (plain, fitted) = (Hold::new(3), Hold::new(3).on_terms(terms(&[], &[Perk::Flare, Perk::Charted])));
    assert_eq!((fitted.flares, fitted.seen.len()), (plain.flares + 1, plain.maze.corridors().count()));
}

fn duel(sea: &str, seed: u64, terms: Terms) -> Duel {
    Duel::on_terms(&BUILT_IN.seas[sea], seed, terms, [Level::Normal; 2].map(Captain::cpu))
}

#[test]
fn each_set_piece_of_a_duel_does_what_it_says() {
    let with = |feature| duel("shallows", 3, terms(&[feature], &[]));
    let count = |duel: &Duel, is: fn(Role) -> bool| duel.scene.bodies.iter().filter(|it| is(it.role)).count();
    assert_eq!(count(&with(Feature::Powder), |it| it == Role::Barrel), 8);
    assert_eq!(count(&with(Feature::Convoy), |it| matches!(it, Role::Supplies(_))), 1);
    assert_eq!(
        (with(Feature::SpringTide).scene.tide_from, with(Feature::Staging).field.planks.len()),
        (5, 4)
    );
    assert!((0..10).all(|seed| duel("shallows", seed, terms(&[Feature::Gale], &[])).wind.abs() >= 4));
    let mut rocky = with(Feature::Rockfall);
    assert!((0..20_000).any(|_| rocky.step(Input::default()).is_none() && rocky.rock().is_some()));
    let crew = duel("shallows", 3, Terms { is_dare: true, ..terms(&[], &[Perk::Hardy]) }).scene;
    assert_eq!(Side::BOTH.map(|side| crew.hp(side)), [150, 180]);
}

#[test]
fn every_duel_of_every_sea_ends_and_the_cpu_fetches_crates_and_uses_tools() {
    let (mut crates, mut lines) = (0, 0);
    for (sea, seed) in BUILT_IN.seas.values().flat_map(|sea| (1..=6).map(move |seed| (sea, seed))) {
        let mut duel = duel(&sea.id, seed, Terms::of(PlaceKind::Duel, sea, seed));
        let has_ended = (0..40_000).any(|_| {
            let outcome = duel.step(Input::default());
            for (event, _) in &duel.events {
                crates += u32::from(matches!(event, PlaceEvent::Stocked(_) | PlaceEvent::Healed(_)));
                lines += u32::from(*event == PlaceEvent::Recalled);
            }
            outcome.is_some()
        });
        assert!(
            has_ended,
            "{} {seed}: {:?} {:?} {:?} {:?}",
            sea.id,
            duel.phase,
            duel.power,
            duel.shots.len(),
            duel.scene.bodies
        );
    }
    assert!(crates >= 20 && lines > 0, "{crates} {lines}");
}

#[test]
fn a_pilot_gets_through_the_islands_and_holds_of_every_sea_and_can_win_their_dares() {
    let mut won = [0, 0];
    for (sea, seed) in BUILT_IN.seas.values().flat_map(|sea| (0..4).map(move |seed| (sea, seed))) {
        let dare = |kind| Terms { is_dare: true, ..Terms::of(kind, sea, seed) };
        let (mut islands, mut rambler) =
            (Islands::new(sea, seed).on_terms(dare(PlaceKind::Islands)), Rambler::default());
        assert!(
            (0..30_000).any(|_| islands.step(rambler.decide(&islands)) == Some(PlaceOutcome::Cleared)),
            "{} {seed}",
            sea.id
        );
        let mut hold =
            Hold::new(seed + 10 * u64::from(sea.size + sea.roughness)).on_terms(dare(PlaceKind::Hold));
        assert!(
            (0..60_000).any(|_| hold.step(drive(&hold)) == Some(PlaceOutcome::Cleared)),
            "{} {seed}",
            sea.id
        );
        won[0] += u32::from(islands.ticks_left > 0);
        won[1] += u32::from(!hold.was_caught);
    }
    assert!(won[0] >= 22 && (3..=24).contains(&won[1]), "{won:?} of 28");
}
