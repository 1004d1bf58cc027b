//! An online match once it has begun: series, spectators, and all that can stop it.

use std::net::{Ipv4Addr, UdpSocket};

use tidewire_battle::{Dice, Outcome};
use tidewire_play::modes::Company;
use tidewire_play::net::LinkState;
use tidewire_play::replay::ReplayFolder;
use tidewire_testkit::*;

use crate::support::ends::*;
use crate::support::piloted::read;

fn in_battle() -> Vec<End> {
    let mut ends = meet(&[], &[], "egret");
    run_until(&mut ends, |ends| ends.iter().all(|it| it.tick() > 400));
    ends
}

fn be_ready(ends: &mut [End]) {
    for end in ends.iter_mut() {
        end.link.be_ready();
    }
    run_until(ends, all_at(LinkState::Fighting));
}

#[test]
fn a_best_of_three_and_its_rematch_are_seen_alike_by_both_and_by_a_late_spectator() {
    let mut ends = meet(&[FRAIL_WICK], &[FRAIL_WICK], "wick");
    run_until(&mut ends, |ends| ends[0].tick() > 100);
    ends.push(End::join(station(&[]), ends[0].address(), None));
    let mut checksums = Vec::new();
    loop {
        run_until(&mut ends, all_at(LinkState::Between));
        assert!(
            ends.iter()
                .all(|it| (it.checksum(), it.link.series) == (ends[0].checksum(), ends[0].link.series))
        );
        assert!(!checksums.contains(&ends[0].checksum()));
        checksums.push(ends[0].checksum());
        if ends[0].link.series.is_over() {
            break;
        }
        be_ready(&mut ends);
    }
    assert_eq!((ends[0].link.series.wins.into_iter().max(), ends[0].link.spectators()), (Some(2), 1));
    ends[1].link.be_ready();
    run_until(&mut ends, |ends| ends[0].link.ready[1]);
    assert_eq!((&ends[0].link.state, ends[0].link.ready), (&LinkState::Between, [false, true]));
    be_ready(&mut ends);
    assert!(ends.iter().all(|it| it.link.series.wins == [0, 0]));
}

#[test]
fn two_players_clear_a_lane_together() {
    let host = End::host(station(&[]), Company::Together);
    let guest = End::join(station(&[]), host.address(), Some("egret"));
    let ends = &mut [host, guest];
    run_until(ends, all_at(LinkState::Between));
    assert!(ends[0].checksum() == ends[1].checksum() && ends[1].link.series.is_over());
    assert_eq!(ends[1].session.as_ref().unwrap().battle().outcome(), Some(Outcome::Red));
}

#[test]
fn a_third_player_is_told_that_the_match_is_full_and_it_goes_on() {
    let mut ends = in_battle();
    ends.push(End::join(station(&[]), ends[0].address(), Some("wick")));
    run_until(&mut ends, |ends| ends[2].cause().is_some());
    assert!(ends[2].cause().unwrap().contains("join it as a spectator"));
    run_until(&mut ends[..2], all_at(LinkState::Between));
}

#[test]
fn a_peer_that_leaves_ends_the_match_and_frees_the_port() {
    for (gone, cause) in [(1, "The guest has left."), (0, "The host has left.")] {
        let mut ends = in_battle();
        let port = ends[0].address();
        ends.remove(gone);
        run_until(&mut ends, |ends| ends[0].link.has_ended());
        assert_eq!(ends[0].cause(), Some(cause));
        run_until(&mut ends, |_| UdpSocket::bind(port).is_ok());
    }
}

#[test]
fn junk_packets_change_nothing() {
    let (mut ends, dice) = (in_battle(), &mut Dice::new(1, 0));
    let (stranger, host) = (UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap(), ends[0].address());
    for _ in 0..600 {
        let noise: Vec<_> = (0..dice.between(0, 1500)).map(|_| dice.between(0, 255) as u8).collect();
        stranger.send_to(&noise, host).unwrap();
        for end in &mut ends {
            end.turn();
        }
    }
    run_until(&mut ends, all_at(LinkState::Between));
    assert_eq!((ends[0].checksum(), ends[0].link.spectators()), (ends[1].checksum(), 0));
}

#[test]
fn a_desync_stops_both_games_at_its_tick_and_saves_the_replay() {
    let mut ends = in_battle();
    let rollback = |end: &End| end.session.as_ref().unwrap().rollback.as_ref().unwrap().digests.len();
    let known = rollback(&ends[1]);
    // Between a tick's confirmation and the sending of its checksum.
    while rollback(&ends[1]) == known {
        ends[0].turn();
        let End { session, latches, link, .. } = &mut ends[1];
        link.poll(session.as_mut());
        session.as_mut().unwrap().advance(tidewire_play::session::TICK, latches);
    }
    ends[1].session.as_mut().unwrap().rollback.as_mut().unwrap().digests[known] ^= 1;
    run_until(&mut ends, |ends| ends.iter().all(|it| it.link.has_ended()));
    for end in &mut ends {
        assert!(
            end.cause().unwrap().contains(&format!("out of step at tick {},", known + 1)),
            "{:?}",
            end.cause()
        );
        let folder = folder_of(&[]);
        let shelf = ReplayFolder::in_data(folder.path());
        assert!(
            end.session
                .as_mut()
                .unwrap()
                .keep_as_evidence("Oh.", &shelf)
                .starts_with("Oh. The replay is saved as")
        );
        let reel = &shelf.reels()[0];
        assert!(
            reel.is_pinned
                && read(&std::fs::read(&reel.path).unwrap()).unwrap().tape.last_tick() > known as u32
        );
    }
}
