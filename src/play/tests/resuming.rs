//! Leaving is no escape: a battle and a place go on from where they were left.

use tidewire_battle::Game;
use tidewire_content::Level;
use tidewire_places::{Place, PlaceKind};
use tidewire_play::replay::{Replay, ReplayFolder};
use tidewire_play::run::Port;
use tidewire_play::session::{Plan, Seating, Session};
use tidewire_play::voyage::{Due, Helm};
use tidewire_testkit::*;

use crate::support::trips::Trip;

fn resumed(game: &Game, name: &str, shelf: &ReplayFolder) -> Session {
    let plan =
        Trip::new(&game.catalog, 1, 0, Default::default()).on_to(Port::Elite("weed_line".into())).plan();
    Session::resume(game, Plan { seating: Seating::Pilots, ..plan }, name.into(), shelf)
}

fn play_to(tick: u32, session: &mut Session, shelf: &ReplayFolder) {
    for tick in session.battle().tick()..=tick {
        session.skip_to(tick);
        session.keep_place(false, shelf).unwrap();
    }
}

#[test]
fn a_battle_goes_on_from_its_last_tick_when_left_and_from_a_second_before_when_killed() {
    let folder = folder_of(&[]);
    let (shelf, game) = (&ReplayFolder::in_data(folder.path()), &game());
    let mut first = resumed(game, "voyage-a", shelf);
    play_to(500, &mut first, shelf);
    std::mem::forget(first);
    let mut second = resumed(game, "voyage-a", shelf);
    assert!((440..=500).contains(&second.battle().tick()), "{}", second.battle().tick());
    play_to(777, &mut second, shelf);
    second.keep_place(true, shelf).unwrap();

    // A battle carries its content, so a file that is changed meanwhile is no way out either.
    let feeble = folder_of(&[("clack.virus.ron", br#"(extends: "clack", hp: 1)"#)]);
    let mut third = resumed(&game_with(|_| {}, feeble.path()), "voyage-a", shelf);
    assert_eq!((third.battle().tick(), third.battle().digest()), (777, second.battle().digest()));
    assert_eq!(third.deeds.dealt, second.deeds.dealt);
    play_to(20_000, &mut third, shelf);
    third.keep_as_last_of(3, shelf).unwrap();
    let last = Replay::open(&shelf.last_battle(3), &RULES, &game.store).unwrap();
    assert!(last.is_whole && last.play(&RULES, |_| {}).battle.outcome().is_some());
    assert!(resumed(game, "voyage-a", shelf).is_finished());

    let mut next = resumed(game, "voyage-b", shelf);
    next.keep_place(true, shelf).unwrap();
    assert!(next.battle().tick() == 0 && !shelf.underway("voyage-a").exists());
}

#[test]
fn a_bookmark_that_is_cut_off_anywhere_never_costs_the_battle() {
    let folder = folder_of(&[]);
    let (shelf, game) = (&ReplayFolder::in_data(folder.path()), &game());
    play_to(400, &mut resumed(game, "voyage-a", shelf), shelf);
    let bytes = std::fs::read(shelf.underway("voyage-a")).unwrap();
    let ticks = [0, 9, bytes.len() / 2, bytes.len() - 40, bytes.len()].map(|length| {
        std::fs::write(shelf.underway("voyage-a"), &bytes[..length]).unwrap();
        resumed(game, "voyage-a", shelf).battle().tick()
    });
    assert!(ticks.is_sorted() && ticks[0] == 0 && ticks[4] >= 340, "{ticks:?}");
}

fn state(trip: &Trip) -> String {
    let place = match trip.it.place.as_ref().unwrap() {
        Place::Islands(it) => format!("{:?} {} {}", it.navi.at, it.roamers.len(), it.ticks_left),
        Place::Hold(it) => format!("{:?} {}", it.cart.rider.at(), it.clams_opened()),
        Place::Duel(it) => format!("{:?} {:?}", it.scene, it.phase),
    };
    format!("{place} {} {} {}", trip.it.haul, trip.it.run.pearls, trip.hp())
}

#[test]
fn a_place_goes_on_from_where_it_was_left_and_pays_nothing_twice() {
    for kind in [PlaceKind::Islands, PlaceKind::Hold, PlaceKind::Duel] {
        let (mut trip, mut helm) = (Trip::at(Port::Place(kind)), Helm::new(Level::Normal));
        trip.it.answer_dare(true, &BUILT_IN, &mut trip.progress);
        for _ in 0..3 {
            while trip.due() != Due::Place {
                trip.win();
            }
            (0..400).any(|_| trip.it.step(helm.decide(trip.it.place.as_ref().unwrap())).is_some());
            trip.it.keep(&mut trip.progress);
            let mut again = trip.reopened();
            assert_eq!(again.due(), trip.due());
            assert_eq!(state(&again), state(&trip), "{kind:?}");
        }
    }
}
