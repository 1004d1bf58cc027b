//! A gun duel between two games, on real sockets.

use tidewire_content::{Level, Side};
use tidewire_places::duel::{Captain, Dispatch, Duel, Phase};
use tidewire_play::net::LinkState;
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

#[test]
fn both_games_end_with_the_scene_that_one_machine_would_have_and_can_play_again() {
    let mut ends = begun();
    run_until(&mut ends, all_at(LinkState::Between));
    let mut alone = Duel::new(&BUILT_IN.seas["drift_ice"], 5, [Level::Hard; 2].map(Captain::cpu));
    while alone.step(Default::default()).is_none() {}
    assert!(ends.iter().all(|it| (&duel(it).scene, duel(it).phase) == (&alone.scene, alone.phase)));
    for end in &mut ends {
        end.link.be_ready();
    }
    run_until(&mut ends, all_at(LinkState::Fighting));
    assert!(ends.iter().all(|it| duel(it).seed == 6 && duel(it).scene.turn == 0));
}

#[test]
fn the_result_of_the_player_whose_turn_it_is_corrects_a_game_that_has_strayed() {
    let mut ends = begun();
    let strayed = ends[1].duel.as_mut().unwrap();
    (strayed.wind, strayed.scene.bodies[4].hp) = (-strayed.wind + 9, 1);
    run_until(&mut ends, |ends| duel(&ends[1]).scene.turn == 1);
    let [host, guest] = [0, 1].map(|it| duel(&ends[it]));
    assert_eq!(
        (&host.scene.craters, host.scene.hp(Side::Blue)),
        (&guest.scene.craters, guest.scene.hp(Side::Blue))
    );
    assert!(
        host.scene.craters.iter().all(|it| !guest.field.is_solid(it.0.into())) && host.wind == guest.wind
    );
}

#[test]
fn a_result_that_cannot_be_stops_the_duel_and_so_does_leaving() {
    let faults: [fn(&mut tidewire_places::duel::Scene); 4] = [
        |it| it.bodies.clear(),
        |it| it.bodies[0].walker.at.x = f32::NAN,
        |it| it.craters.push(([0.0; 2], 1e30)),
        |it| it.turn = u16::MAX,
    ];
    for fault in faults {
        let mut ends = begun();
        let host = ends[0].duel.as_mut().unwrap();
        let mut scene = host.scene.clone();
        fault(&mut scene);
        host.wired.as_mut().unwrap().outbox.push(Dispatch::Result(scene.into()));
        run_until(&mut ends, |ends| {
            ends.iter().all(|it| it.cause().is_some_and(|it| it.contains("cannot have been played")))
        });
    }
    let mut ends = begun();
    ends[1].link.leave();
    run_until(&mut ends, |ends| ends[0].cause() == Some("The guest has left."));
    assert!(!matches!(duel(&ends[0]).phase, Phase::Over(_)));
}

#[test]
fn a_spectator_is_told_that_a_duel_cannot_be_watched() {
    let host = host_duel(1);
    let watcher = End::join(station(&[]), host.address(), None);
    run_until(&mut [host, watcher], |ends| ends[1].cause() == Some("A gun duel cannot be watched."));
}
