//! Packing a hull, owning fittings, and carrying them into every mode.

use std::path::Path;

use tidewire_battle::{Dice, Entrant};
use tidewire_content::{Def, FittingDef, Hull, Kind, PanelId, Rarity, Spot};
use tidewire_play::modes::{Company, Drill, FittingsPick, Match, Mode, rungs};
use tidewire_play::rewards::Rank;
use tidewire_play::run::{Goods, Port, Run};
use tidewire_play::save::{Best, Progress, Saves, decode, encode};
use tidewire_play::stowage::{Held, Packing, Stores, Stowage, pack, pack_all};
use tidewire_play::voyage::{Due, Expedition, Pick};
use tidewire_play::workshop::{Bench, Subject};
use tidewire_testkit::*;

use crate::support::piloted::any_fittings;

fn defs(ids: &[&str]) -> Vec<Def<FittingDef>> {
    ids.iter().map(|id| BUILT_IN.fitting(id).unwrap()).collect()
}

fn stowage(pieces: &[(&str, (i8, i8, u8))]) -> Stowage {
    Stowage(pieces.iter().map(|&(id, spot)| (id.into(), spot.into())).collect())
}

fn gear(entrant: &Entrant) -> String {
    spaced(entrant.fittings.0.iter().map(|it| &it.def).chain(&entrant.traits).map(|it| &it.id))
}

#[test]
fn the_packer_gives_a_legal_hull_that_works_and_adds_no_rare_fitting() {
    let all: Vec<_> = BUILT_IN.fittings.values().cloned().collect();
    for times in 0..6 {
        let (hull, mut spare) = (Hull::grown(times), all.clone());
        Dice::new(times as u64, 0).shuffle(&mut spare);
        let stowed = pack(&[], &spare[..30], hull);
        assert!(stowed.is_honest(hull) && stowed.list().is_none());
        assert!(stowed.0.iter().all(|it| it.works && it.def.rarity != Rarity::Rare));
        assert!(stowed.0.iter().flat_map(|it| it.cells()).count() + 2 >= hull.cells().count(), "{times}");
    }
    let fed =
        pack_all(&defs(&["tinderbox", "wake_board", "oak_planking", "gimbal_lamp", "pig_iron"])).unwrap();
    assert!(fed.list().is_some() && fed.0.iter().any(|it| !it.fed_by.is_empty()));
    assert!(pack_all(&all).is_none());
}

#[test]
fn a_piece_displaces_what_is_under_it_and_every_change_can_be_undone() {
    let stores = Stores {
        catalog: &BUILT_IN,
        hull: Hull::SMALLEST,
        fittings: defs(&["pig_iron", "oak_planking", "quick_match"]),
    };
    let first = stowage(&[("pig_iron", (2, 2, 0)), ("gone", (4, 4, 0))]);
    let (mut packing, mut now) = (Packing::default(), first.clone());
    packing.held = Some(Held { def: BUILT_IN.fittings["oak_planking"].clone(), turns: 0 });
    assert_eq!(packing.preview(&now, Some((2, 0)), &stores), None);
    let after = packing.preview(&now, Some((2, 2)), &stores).unwrap();
    packing.change(&mut now, after);
    assert_eq!(now, stowage(&[("gone", (4, 4, 0)), ("oak_planking", (1, 2, 0))]));
    packing.pack(&mut now, &stores);
    assert_eq!(
        (stores.aboard(&now).0.len(), now.0.len()),
        (3, 4),
        "the one whose file is away keeps its entry"
    );
    for _ in 0..3 {
        packing.undo(&mut now);
    }
    assert!(now == first && !packing.can_undo());
}

#[test]
fn the_ladder_gives_every_fitting_and_a_dropped_in_one_is_everybodys() {
    let mut progress = Progress::default();
    assert!(progress.owned_fittings(&BUILT_IN).is_empty() && progress.hull() == Hull::SMALLEST);
    let modded = catalog_of(&[("x.fitting.ron", r#"(extends: "pig_iron")"#)]);
    assert_eq!(spaced(progress.owned_fittings(&modded).iter().map(|it| &it.id)), "x");
    progress
        .ladder
        .extend(rungs(&BUILT_IN).iter().map(|it| (it.id.clone(), Best { rank: Rank::Mate, ticks: 1 })));
    assert_eq!(
        (progress.owned_fittings(&BUILT_IN).len(), progress.hull()),
        (BUILT_IN.fittings.len(), Hull::LARGEST)
    );
}

#[test]
fn a_save_from_before_fittings_has_those_that_its_wins_earn() {
    for sample in 1..=3 {
        let progress = Saves::open(&Path::new(ROOT).join(format!("tests/saves/{sample}"))).progress;
        assert_eq!(
            spaced(progress.owned_fittings(&BUILT_IN).iter().map(|it| &it.id)),
            "oak_planking quick_match"
        );
    }
}

#[test]
fn the_ladder_takes_what_is_won_and_the_open_modes_take_all_that_is_stowed() {
    let mut progress =
        Progress { fittings: ["pig_iron".into(), "sandglass".into()].into(), ..Progress::default() };
    progress.keep_stowage(
        stowage(&[("pig_iron", (2, 1, 0)), ("oak_planking", (1, 2, 0)), ("sandglass", (6, 2, 0))]),
        &BUILT_IN,
    );
    let hero = |mode: &Mode, progress: &Progress| {
        mode.plan(&BUILT_IN, progress, 0).unwrap().setup.entrants[0].clone()
    };
    let earned = [Mode::Rung("low_tide".into()), Mode::Rush];
    for mode in &earned {
        assert_eq!(
            (gear(&hero(mode, &progress)), hero(mode, &progress).hp),
            ("pig_iron port_list".into(), 525)
        );
    }
    let [alone, versus, together] =
        [Company::Alone, Company::Versus, Company::Together].map(|it| Mode::Match(Match::new(it)));
    for mode in [&alone, &versus, &together, &Mode::Training(Drill::default())] {
        assert_eq!(gear(&hero(mode, &progress)), "pig_iron oak_planking sandglass port_list");
    }
    let mut bare = Match::new(Company::Alone);
    bare.players[0].fittings = FittingsPick::None;
    assert_eq!(gear(&hero(&Mode::Match(bare), &progress)), "");

    progress.is_gentle = true;
    let is_eased = |mode| gear(&hero(mode, &progress)).ends_with("fair_weather");
    assert_eq!([&earned[0], &earned[1], &alone, &versus].map(is_eased), [true, true, true, false]);
}

#[test]
fn a_deck_takes_its_navis_stowage_until_it_has_its_own() {
    let (mut progress, [first, second]) =
        (Progress::default(), [2, 3].map(|at| stowage(&[("pig_iron", (at, 2, 0))])));
    progress.keep_stowage(first.clone(), &BUILT_IN);
    progress.add_deck("Mine", BUILT_IN.navis["wick"].deck.clone());
    progress.deck = Some("Mine".into());
    assert_eq!(progress.chosen_stowage(&BUILT_IN), first);
    progress.keep_stowage(second.clone(), &BUILT_IN);
    assert_eq!([Some("Mine"), None].map(|deck| progress.stowage_with("wick", deck)), [second, first]);
}

#[test]
fn a_code_carries_any_stowage_and_one_without_is_as_it_always_was() {
    let deck = &BUILT_IN.navis["morse"].deck;
    assert!(encode(deck, &Stowage::default()).starts_with("TW1"));
    for seed in 0..20 {
        let stowage = Stowage::of(&any_fittings(&mut Dice::new(seed, 0)));
        let code = encode(deck, &stowage);
        let shared = decode(&format!("“{code}”."), &BUILT_IN).unwrap();
        assert!(code.starts_with("TW2") && shared.stowage == stowage && shared.deck.cards().count() == 24);
        assert!((4..code.len()).all(|length| decode(&code[..length], &BUILT_IN).is_err()));
    }
    let shared =
        decode(&encode(deck, &stowage(&[("gone", (1, 1, 0)), ("pig_iron", (7, 2, 3))])), &BUILT_IN).unwrap();
    assert_eq!(
        (shared.stowage.0, shared.unknown_fittings),
        (vec![("pig_iron".into(), Spot::from((7, 2, 3)))], 1)
    );
}

#[test]
fn a_voyage_starts_small_and_its_fittings_refits_and_hull_reach_the_battle() {
    let mut progress = Progress { fittings: ["pig_iron".into()].into(), ..Progress::default() };
    progress.keep_stowage(stowage(&[("pig_iron", (2, 2, 0))]), &BUILT_IN);
    let mut trip = Expedition::set_sail(
        Run::new(&BUILT_IN, &BUILT_IN.navis["wick"], 1, 0).unwrap(),
        &BUILT_IN,
        &mut progress,
    );
    trip.choose_sea(0, &BUILT_IN, &mut progress);
    assert!(trip.run.stowed(&BUILT_IN).0.is_empty() && trip.run.hull_size() == Hull::SMALLEST);
    for (column, port) in trip.run.chart.0.iter_mut().zip([Port::Shop, Port::Battle("low_tide".into())]) {
        column[0].port = port;
    }
    trip.run.pearls = 999;
    trip.steer(0, &BUILT_IN, &mut progress);
    trip.due(&BUILT_IN, &mut progress).unwrap();
    let card = trip.run.deck.cards().position(|it| it.0 == "flare").unwrap();
    let refits = trip.run.refits(card, &BUILT_IN);
    let fitting =
        trip.run.wares().iter().rev().find(|it| matches!(it.goods, Goods::Fitting(_))).unwrap().goods.clone();
    for goods in [&fitting, &Goods::Refit, &Goods::Berth] {
        let place = trip.run.wares().iter().position(|it| it.goods == *goods).unwrap();
        trip.take(place, Pick { card, refit: 1 }, &BUILT_IN, &mut progress).unwrap();
    }
    trip.move_on(&BUILT_IN, &mut progress);
    let mut trip = Expedition::resume(progress.voyage.clone().unwrap());
    trip.steer(0, &BUILT_IN, &mut progress);
    let Ok(Due::Fight(fight)) = trip.due(&BUILT_IN, &mut progress) else { panic!("no fight is due") };
    let hero = &fight.plan(&BUILT_IN, &progress).unwrap().setup.entrants[0];
    let found = gear(hero).replace(" trade_wind", "");
    assert_eq!(
        (Goods::Fitting(found.clone()), trip.run.hull_size(), refits.len()),
        (fitting, Hull::grown(1), 2)
    );
    assert!(progress.owns_fitting(&found, &BUILT_IN));
    assert_eq!(hero.deck.iter().flatten().filter(|it| it.def.full_id() == refits[1].full_id()).count(), 1);
}

#[test]
fn the_workshop_shows_each_fitting_and_trait_firing() {
    let mut idle = Vec::new();
    for (kind, shelf) in [(Kind::Fitting, &BUILT_IN.fittings), (Kind::Trait, &BUILT_IN.traits)] {
        for def in shelf.values().filter(|it| !it.triggers.is_empty()) {
            let bench = Bench::of(&Subject { kind, id: def.id.clone() }, &BUILT_IN).unwrap();
            let demo =
                bench.demo(0, [1, 4].map(|column| PanelId::nearest(column, 1)), &RULES, &BUILT_IN).unwrap();
            let mut session = tidewire_play::session::Session::new(&RULES, demo.plan);
            let fires = (demo.start..=demo.end).any(|tick| {
                session.skip_to(tick);
                session.battle().fired().any(|it| it.id == def.id)
            });
            idle.extend((!fires).then_some(&def.id));
        }
    }
    assert_eq!(idle, [""; 0]);
}
