//! What each kind of panel does, and the warning rings.

use tidewire::prelude::*;

use crate::{duel, practice};

#[test]
fn ember_on_grass_is_doubled_and_burns_it() {
    let mut battle = practice().panel(15, PanelKind::Grass).start();
    battle.red().use_chip("cinder");
    battle.run_until_idle();
    assert_eq!((battle.blue().damage_taken(), battle.panel(15).kind), (100, PanelKind::Deck));
}

#[test]
fn grass_heals_and_poison_drains() {
    for (kind, hp) in [(PanelKind::Grass, 106), (PanelKind::Poison, 80)] {
        let mut battle = practice().hp_of(100, 200).panel(15, kind).start();
        assert_eq!(battle.run(120).blue().hp(), hp, "{kind:?}");
    }
}

#[test]
fn a_cracked_panel_is_a_gap_for_480_ticks_once_it_is_left() {
    let mut battle = practice().panel(12, PanelKind::Cracked).start();
    battle.red().step(Dir::Up);
    let first = battle.run_until(|battle| battle.panel(12).kind == PanelKind::Gap);
    battle.run_until_idle().red().step(Dir::Down);
    assert_eq!(battle.run_until_idle().red().at(), 2, "nobody can step into a gap");
    assert_eq!(battle.run_until(|battle| battle.panel(12).kind == PanelKind::Deck) - first + 1, 480);
}

#[test]
fn a_gap_stops_a_wave() {
    let mut battle = practice().panel(14, PanelKind::Gap).start();
    battle.red().use_chip("ripple");
    assert_eq!(battle.run_until_idle().blue().damage_taken(), 0);
}

#[test]
fn spark_spreads_through_connected_flood() {
    let flooded = practice().blue("dummy", 6).panel(15, PanelKind::Flooded).panel(5, PanelKind::Flooded);
    let mut battle = flooded.panel(6, PanelKind::Flooded).start();
    battle.red().use_chip("jammer");
    assert_eq!(battle.run_until_idle().fighter(2).damage_taken(), 25);
}

#[test]
fn a_step_onto_a_slick_panel_slides_on() {
    let mut battle = duel(11, 15).panel(12, PanelKind::Slick).start();
    battle.red().step(Dir::Right);
    assert_eq!(battle.run_until_idle().red().at(), 13);
}

#[test]
fn a_current_carries_its_occupant_after_twenty_ticks() {
    let mut battle = practice().panel(12, PanelKind::Current(Dir::Down)).start();
    assert_eq!(battle.run_until(|battle| battle.red().at() == 22), 20);
}

#[test]
fn a_lob_is_marked_for_its_whole_flight() {
    let mut battle = practice().start();
    battle.red().use_chip("keg");
    assert_eq!(battle.run(13).warned(), [5, 14, 15, 16, 25]);
    assert_eq!(battle.run_until_idle().warned(), [0; 0]);
}
