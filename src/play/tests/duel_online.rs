//! A gun duel between two games, on real sockets, and its replay.

use std::path::Path;

use tidewire_content::{Level, SeaDef};
use tidewire_places::duel::{Captain, Duel};
use tidewire_play::net::LinkState;
use tidewire_play::replay::{Challenge, DuelRecording, DuelReplay, ReplayFolder};
use tidewire_testkit::*;

use crate::support::ends::*;

fn begun() -> Vec<End> {
    let host = host_duel(5);
    let guest = End::join(station(&[KNIGHT, LANCE]), host.address(), Some("knight"));
    let mut ends = vec![host, guest];
    run_until(&mut ends, all_at(LinkState::Fighting));
    ends
}

fn duel(end: &End) -> &Duel {
    end.duel.as_ref().unwrap()
}

fn played_alone(seed: u64) -> Duel {
    let sea = &BUILT_IN.seas["drift_ice"];
    let mut alone = Duel::on_terms(
        sea,
        seed,
        Challenge::new(sea, "wick", seed).terms,
        [Level::Hard; 2].map(Captain::cpu),
    );
    while alone.step(Default::default()).is_none() {}
    alone
}

#[test]
fn both_games_and_a_late_spectator_end_as_one_machine_would_and_can_play_again() {
    let mut ends = begun();
    run_until(&mut ends, |ends| duel(&ends[0]).scene.turn == 2);
    ends.push(End::join(station(&[]), ends[0].address(), None));
    run_until(&mut ends, all_at(LinkState::Between));
    let alone = played_alone(5);
    assert!(ends.iter().all(|it| (&duel(it).scene, &duel(it).ticks) == (&alone.scene, &alone.ticks)));
    for end in &mut ends {
        end.link.be_ready();
    }
    run_until(&mut ends, all_at(LinkState::Fighting));
    assert!(ends.iter().all(|it| duel(it).seed == 6));
}

#[test]
fn a_game_that_cheats_on_either_side_stops_the_duel_and_so_does_leaving() {
    let cheats: [fn(&mut Duel); 4] = [
        |it| it.scene.bodies[4].hp = 1,
        |it| it.wind += 1,
        |it| it.scene.bodies[0].walker.at.x += 0.001,
        |it| it.scene.stocks[0][1] = None,
    ];
    for (cheat, seat) in cheats.into_iter().zip([0, 1, 0, 1]) {
        let mut ends = begun();
        cheat(ends[seat].duel.as_mut().unwrap());
        run_until(&mut ends, |ends| ends.iter().all(|it| it.link.has_ended()));
        assert!(ends.iter().all(|it| it.link.desync == Some(60)), "{:?}", ends[0].cause());
    }
    let mut ends = begun();
    ends[1].link.leave();
    run_until(&mut ends, |ends| ends[0].cause() == Some("The guest has left."));
    assert!(!duel(&ends[0]).is_over());
}

#[test]
fn a_duels_replay_plays_to_its_end_and_a_changed_one_says_where_it_differs() {
    let (folder, alone) = (folder_of(&[]), played_alone(7));
    let (mut recording, challenge) =
        (DuelRecording::default(), Challenge::new(&BUILT_IN.seas["drift_ice"], "../wick", 7));
    recording.follow(&alone, &challenge, &BUILT_IN, &ReplayFolder::in_data(folder.path())).unwrap();
    let mut replay = DuelReplay::open(&recording.path().unwrap()).unwrap().unwrap();
    let again = replay.play(&BUILT_IN, |_| false).unwrap();
    assert_eq!((replay.fault(&again), &again.scene), (None, &alone.scene));
    replay.challenge.seed += 1;
    assert!(replay.fault(&replay.play(&BUILT_IN, |_| false).unwrap()).unwrap().starts_with("By tick 60 "));
}

#[test]
fn the_golden_duels_end_as_they_were_recorded() {
    let files: Vec<_> = Path::new(ROOT).join("tests/replays/3").read_dir().unwrap().collect();
    assert!(files.len() >= 3);
    for file in files {
        let replay = DuelReplay::open(&file.unwrap().path()).unwrap().unwrap();
        let played = replay.play(&BUILT_IN, |_| false).unwrap();
        assert_eq!((replay.fault(&played), played.is_over()), (None, true));
    }
}

#[test]
fn any_ground_that_a_host_may_ask_for_has_room_for_both_crews() {
    let ends = |range: std::ops::RangeInclusive<u8>| [*range.start(), *range.end()];
    for corner in 0..8 {
        let mut challenge = Challenge::new(&BUILT_IN.seas["drift_ice"], "wick", corner);
        let limits = [SeaDef::SIZES, SeaDef::HEIGHTS, SeaDef::ROUGHNESSES].map(ends);
        challenge.ground = [0, 1, 2].map(|it| limits[it][corner as usize >> it & 1]);
        let duel = Duel::new(&challenge.sea(&BUILT_IN).unwrap(), corner, [Captain::Person, Captain::Person]);
        assert_eq!(duel.scene.bodies.len(), 9);
    }
}
