//! Rules where they meet: no room, too many hits, rings, and every panel under every element.

use tidewire_battle::Button::*;
use tidewire_content::{Dir, PanelId, PanelKind, Side};
use tidewire_testkit::*;

#[test]
fn a_warping_boss_with_no_free_panel_stays_and_carries_on() {
    let gaps = &[
        (4, PanelKind::Gap),
        (5, PanelKind::Gap),
        (6, PanelKind::Gap),
        (14, PanelKind::Gap),
        (16, PanelKind::Gap),
        (24, PanelKind::Gap),
        (25, PanelKind::Gap),
        (26, PanelKind::Gap),
    ];
    let moves = bout(&[("wick", 12), ("blinker", 15)]).panels(gaps).moves(1, 500);
    assert!(matches!(moves[..], [(481..=492, _), ..]), "it warps once the gaps close: {moves:?}");
}

#[test]
fn a_wide_boss_warps_only_to_a_column_that_is_wholly_free() {
    let bout = bout(&[("wick", 12), ("wide_blinker", 15), ("dummy", 4)]);
    assert!(bout.moves(1, 200).iter().all(|&(_, at)| at == 15 || at == 16) && !bout.moves(1, 200).is_empty());
    assert_eq!(bout.obstacles(&[(26, 10)]).moves(1, 200), []);
}

#[test]
fn a_wide_boss_is_hit_from_any_row_and_once_by_one_part() {
    let hp = |from, chip| {
        let bout = bout(&[("wick", from), ("wide_blinker", 14)]).obstacles(&[(5, 999), (6, 999)]);
        bout.uses(0, &[(chip, 1)]).after(60).hp(1)
    };
    assert_eq!([hp(3, "flare"), hp(23, "flare"), hp(13, "sweep")], [960, 960, 940]);
}

#[test]
fn a_scatter_with_more_hits_than_panels_hits_each_before_any_again() {
    let fighters =
        [12, 4, 5, 6, 14, 15, 16, 24, 25, 26].map(|at| (if at == 12 { "wick" } else { "dummy" }, at));
    let battle = bout(&fighters).uses(0, &[("downpour", 1)]).after(60);
    let mut hits: Vec<_> = (1..=9).map(|fighter| 1000 - battle.hp(fighter)).collect();
    hits.sort_unstable();
    assert_eq!(hits, [2, 2, 2, 2, 2, 2, 2, 3, 3]);
}

#[test]
fn a_claim_runs_out_under_a_crate_or_a_fighter_who_cannot_go_home() {
    let bout =
        bout(&[("wick", 13), ("dummy", 6)]).panels(&[(13, PanelKind::Cracked)]).uses(0, &[("claim", 1)]);
    let stranded = bout.tap(0, Right, 100);
    assert_eq!((stranded.after(500).at(0), stranded.after(500).owner(14)), (14, Side::Blue));
    assert_eq!(stranded.moves(0, 700), [(103, 14), (582, 13)]);
    let cargo = practice(13, 6).uses(0, &[("claim", 1), ("cargo", 40)]).after(600);
    assert_eq!((cargo.crates(), cargo.owner(14)), (vec![(14, 120)], Side::Blue));
}

const RING: &[(i64, PanelKind)] = &[
    (5, PanelKind::Current(Dir::Right)),
    (6, PanelKind::Current(Dir::Down)),
    (16, PanelKind::Current(Dir::Left)),
    (15, PanelKind::Current(Dir::Up)),
];

#[test]
fn a_ring_of_currents_carries_round_and_round() {
    let moves = practice(12, 5).panels(RING).moves(1, 100);
    assert_eq!(moves, [(20, 6), (40, 16), (60, 15), (80, 5), (100, 6)]);
}

#[test]
fn a_full_ring_of_currents_moves_nobody_and_one_space_lets_all_go() {
    let three = [("wick", 12), ("dummy", 5), ("dummy", 6), ("dummy", 16)];
    let full = bout(&[&three[..], &[("dummy", 15)]].concat()).panels(RING).after(200);
    assert_eq!([1, 2, 3, 4].map(|fighter| full.at(fighter)), [5, 6, 16, 15]);
    let flowing = bout(&three).panels(RING).after(22);
    assert_eq!([1, 2, 3].map(|fighter| flowing.at(fighter)), [6, 16, 15]);
}

#[test]
fn every_panel_kind_under_every_element_standing_and_floating() {
    // A hit of 40 that is plain, Brine, Ember, Gale and Spark, on somebody who stands there.
    let table = [
        (PanelKind::Deck, [40, 40, 40, 40, 40]),
        (PanelKind::Grass, [40, 40, 80, 40, 40]),
        (PanelKind::Poison, [42, 42, 42, 42, 42]),
        (PanelKind::Cracked, [40, 40, 40, 40, 40]),
        (PanelKind::Flooded, [40, 40, 40, 40, 40]),
        (PanelKind::Slick, [40, 40, 40, 40, 40]),
        (PanelKind::Ward, [20, 20, 20, 20, 20]),
        (PanelKind::Current(Dir::Up), [40, 40, 40, 40, 40]),
    ];
    let chips = ["plain_tap", "brine_tap", "ember_tap", "gale_tap", "spark_tap"];
    for ((kind, standing), floats) in table.into_iter().flat_map(|row| [(row, false), (row, true)]) {
        for (chip, standing) in chips.into_iter().zip(standing) {
            let foe = if floats { "drifter" } else { "dummy" };
            let bout =
                bout(&[("wick", 13), (foe, 14), (foe, 15)]).panels(&[(14, kind), (15, PanelKind::Flooded)]);
            let battle = bout.uses(0, &[(chip, 1)]).after(13);
            let spreads = (kind, chip, floats) == (PanelKind::Flooded, "spark_tap", false);
            let left = if (kind, chip) == (PanelKind::Grass, "ember_tap") { PanelKind::Deck } else { kind };
            assert_eq!(
                (1000 - battle.hp(1), 1000 - battle.hp(2), battle.kind(14)),
                (if floats { 40 } else { standing }, if spreads { 40 } else { 0 }, left),
                "{kind:?}, {chip}, floating: {floats}"
            );
        }
    }
}

#[test]
fn a_gap_is_hit_only_by_way_of_a_floater_and_stops_a_wave_even_then() {
    let over_gap = |chip| {
        let bout =
            bout(&[("wick", 13), ("morse", 15)]).hp(1, 500).panels(&[(14, PanelKind::Gap)]).tap(1, Left, 1);
        let battle = bout.uses(0, &[(chip, 1)]).after(40);
        (500 - battle.hp(1), battle.kind(14))
    };
    for chip in ["plain_tap", "brine_tap", "ember_tap", "gale_tap", "spark_tap"] {
        assert_eq!(over_gap(chip), (40, PanelKind::Gap), "{chip}");
    }
    assert_eq!(over_gap("ripple"), (0, PanelKind::Gap));
}

#[test]
fn a_floater_feels_no_panel_kind() {
    for kind in [
        PanelKind::Grass,
        PanelKind::Poison,
        PanelKind::Cracked,
        PanelKind::Gap,
        PanelKind::Flooded,
        PanelKind::Slick,
        PanelKind::Current(Dir::Up),
    ] {
        let bout = bout(&[("morse", 11), ("dummy", 15)]).hp_of(0, 100, 500);
        let bout = bout.panels(&[(12, kind)]).tap(0, Right, 1).hold(0, Down, 60, 9).tap(0, Left, 68);
        assert_eq!(
            (bout.moves(0, 90), bout.after(90).hp(0)),
            (vec![(4, 12), (63, 22), (71, 21)], 100),
            "{kind:?}"
        );
        assert_eq!(bout.after(90).kind(12), kind);
    }
}

#[test]
fn floating_that_runs_out_over_a_gap_leaves_a_cracked_panel() {
    let bout = duel(11, 15).uses(0, &[("bubble", 1)]).uses(1, &[("auger", 300)]).tap(0, Right, 400);
    let battle = bout.after(620);
    assert_eq!(
        (bout.after(600).kind(12), battle.kind(12), battle.at(0)),
        (PanelKind::Gap, PanelKind::Cracked, 12)
    );
    assert!(PanelId::all().all(|at| battle.panels()[at].reservation.is_none()));
}
