//! A whole voyage: its battles, prizes, saves and ends.

use std::collections::BTreeSet;

use tidewire_content::{Ground, Level, PanelKind, Side};
use tidewire_places::hold::Habit;
use tidewire_places::{PlaceKind, PlaceOutcome};
use tidewire_play::run::*;
use tidewire_play::save::Progress;
use tidewire_play::session::Plan;
use tidewire_play::voyage::*;
use tidewire_testkit::*;

use crate::support::piloted::for_each_seed;
use crate::support::trips::Trip;

fn piloted(seed: u64, level: Level) -> Trip<'static> {
    let (navi, mut progress) =
        (BUILT_IN.navis.values().cycle().nth(seed as usize).unwrap(), Progress::default());
    let mut it = Expedition::set_sail(Run::new(&BUILT_IN, navi, seed, 0).unwrap(), &BUILT_IN, &mut progress);
    sail(&mut it, (&RULES, &BUILT_IN), &mut progress, level, |_| {}).unwrap();
    Trip { it, progress, catalog: &BUILT_IN }
}

#[test]
fn every_navi_sails_whole_voyages_through_every_sea_and_kind_of_stop_and_keeps_what_it_unlocked() {
    let ends = for_each_seed(0..16, |seed| {
        let Trip { it, progress, .. } = piloted(seed, Level::Hard);
        (it.run, progress)
    });
    let stops = || ends.iter().flat_map(|it| &it.0.stops);
    assert_eq!(
        spaced(BTreeSet::from_iter(stops().map(|it| &it.kind))),
        "battle boss duel elite event hold islands repair shop"
    );
    assert_eq!(BTreeSet::from_iter(stops().map(|it| &it.sea)).len(), 6);
    assert!(ends.iter().filter(|it| it.0.task == Task::Won).count() >= 10);
    for (run, progress) in ends.iter().filter(|it| it.0.task == Task::Won) {
        let [voyage] = &progress.history[..] else { panic!() };
        assert!(voyage.is_won && voyage.fittings.len() >= 4 && voyage.dealt.len() == 6, "{voyage:?}");
        assert!(
            voyage.ending.starts_with("Came home from the ")
                && voyage.unlocked.contains(&"Hardship step 1".into())
        );
        assert!(matches!(progress.voyages, Log { sailed: 1, won: 1, hardship: 1, .. }));
        assert!(
            progress.voyage.is_none() && progress.ladder.is_empty() && progress.endings.contains(&run.navi)
        );
        assert!(progress.beaten.len() == 3 && run.fittings.iter().all(|it| progress.fittings.contains(it)));
    }
}

#[test]
fn a_voyage_that_is_saved_and_resumed_at_any_stop_ends_just_as_one_that_is_not() {
    // With every form, chip and feat from the start, what the stops before unlock makes no difference.
    let mut progress = Progress {
        chips: BUILT_IN.chips.keys().map(|id| (&id[..], tidewire_content::Letter::ANY)).collect(),
        ..Progress::default()
    };
    progress.forms.extend(BUILT_IN.forms.keys().cloned());
    progress.feats.extend(BUILT_IN.feats.keys().cloned());
    progress.fittings.extend(BUILT_IN.fittings.keys().cloned());
    let (mut trip, mut stops) = (Trip::new(&BUILT_IN, 4, 0, progress), Vec::new());
    let before = trip.progress.clone();
    sail(&mut trip.it, (&RULES, &BUILT_IN), &mut trip.progress, Level::Hard, |run| stops.push(run.clone()))
        .unwrap();
    assert!(stops.len() > 15);
    for run in stops.into_iter().skip(8).step_by(5) {
        let saved = Trip {
            it: Expedition::default(),
            progress: Progress { voyage: Some(run), ..before.clone() },
            catalog: &BUILT_IN,
        };
        let mut resumed = saved.reopened();
        sail(&mut resumed.it, (&RULES, &BUILT_IN), &mut resumed.progress, Level::Hard, |_| {}).unwrap();
        assert_eq!(resumed.it.run, trip.it.run);
    }
}

#[test]
fn a_defeat_ends_the_voyage_and_what_it_unlocked_stays() {
    let mut trip = Trip::at(Port::Elite("galley_fire".into()));
    trip.win();
    trip.take(0).unwrap();
    assert_eq!((trip.progress.voyage.as_ref(), trip.it.run.deck.cards().count()), (Some(&trip.it.run), 13));
    (trip.it.run.wounds, trip.it.run.pearls) = (499, 50);
    let mut trip = trip.on_to(Port::Battle("low_tide".into()));
    let hero = &trip.plan().setup.entrants[0];
    assert!(hero.hp == 1 && hero.wardrobe.iter().any(|it| it.id == "boiler"));
    trip.lose();
    assert_eq!((trip.due(), &trip.progress.voyage, trip.progress.voyages.hardship), (Due::End, &None, 0));
    assert!(trip.progress.forms.contains("boiler") && trip.progress.chips.cards().count() >= 1);
    assert_eq!(trip.progress.history[0].ending, "Sunk by Clack in the Shallows.");
    assert_eq!(
        Trip::new(&BUILT_IN, 2, 0, trip.progress).it.run.pearls,
        20 + 25,
        "half of the pearls are put by"
    );
}

#[test]
fn each_step_of_hardship_adds_its_own_rule() {
    let probes: [fn(Trip) -> String; 10] = [
        |trip| spaced(trip.on_to(Port::Shop).it.run.wares().iter().map(|it| it.price)),
        |trip| format!("{:?}", trip.on_to(Port::Elite("keepers_round".into())).plan().levels),
        |mut trip| {
            trip.it.run.wounds = 200;
            let mut trip = trip.on_to(Port::Battle("practice".into()));
            trip.win();
            trip.it.news[0].to_string()
        },
        |trip| trip.on_to(Port::Battle("sail_loft".into())).plan().setup.entrants[1].traits.len().to_string(),
        |trip| {
            let mut trip = trip.on_to(Port::Battle("low_tide".into()));
            trip.win();
            trip.it.run.wares().len().to_string()
        },
        |mut trip| {
            trip.it.run.wounds = 200;
            let mut trip = trip.at_the_boss("low_tide");
            trip.win();
            (trip.it.run.wounds == 0).to_string()
        },
        |trip| format!("{:?}", trip.on_to(Port::Battle("low_tide".into())).plan().setup.climate.storm_from),
        |trip| Run { leg: 2, ..trip.it.run }.hull_size().cells().count().to_string(),
        |trip| trip.on_to(Port::Battle("low_tide".into())).plan().setup.entrants[0].added.hand.to_string(),
        |trip| spaced(trip.at_the_boss("dredger").plan().setup.entrants[1].traits.iter().map(|it| &it.id)),
    ];
    let catalog = catalog_of(&[("dummy.virus.ron", r#"(extends: "dummy", hp: 10)"#)]);
    for (step, probe) in (1..).zip(probes) {
        let [none, before, with] =
            [0, step - 1, step].map(|it| probe(Trip::new(&catalog, 1, it, Progress::default())));
        assert!(none == before && before != with, "step {step}: {none}, {before}, {with}");
    }
}

#[test]
fn a_roamer_is_fought_on_its_ground() {
    let kinds = |plan: &Plan, side: Side| {
        plan.setup.panels.iter().filter(|it| it.0.home() == side).map(|it| *it.1).collect::<Vec<_>>()
    };
    for (ground, kind) in [
        (Ground::Grass, PanelKind::Grass),
        (Ground::Ice, PanelKind::Slick),
        (Ground::Sand, PanelKind::Flooded),
    ] {
        let mut trip = landed(PlaceKind::Islands, false);
        trip.it.arrive_at(PlaceOutcome::Met { foe: "snip".into(), ground }, &BUILT_IN, &mut trip.progress);
        let plan = trip.plan();
        assert!(kinds(&plan, Side::Red).len() >= 3 && kinds(&plan, Side::Red).iter().all(|&it| it == kind));
        assert_eq!(
            (kinds(&plan, Side::Red), plan.setup.entrants[1].def.id()),
            (kinds(&plan, Side::Blue), "snip")
        );
    }
}

fn landed(kind: PlaceKind, is_dare: bool) -> Trip<'static> {
    let mut trip = Trip::at(Port::Place(kind));
    assert_eq!(trip.due(), Due::Dare);
    trip.it.answer_dare(is_dare, &BUILT_IN, &mut trip.progress);
    assert_eq!(trip.due(), Due::Place);
    trip
}

#[test]
fn being_caught_in_a_hold_never_pays() {
    let mut trip = landed(PlaceKind::Hold, false);
    trip.it.run.wounds = 100;
    trip.it.arrive_at(PlaceOutcome::Caught(Habit::CutsOff), &BUILT_IN, &mut trip.progress);
    let plan = trip.reopened().plan();
    assert_eq!((plan.setup.entrants[0].hp, plan.setup.entrants[1].def.id()), (350, "spider_crab"));
    trip.win();
    assert!(trip.hp() <= 350 && trip.it.run.pearls == 20 && trip.due() == Due::Place);
}

#[test]
fn a_dare_wins_its_fitting_or_costs_hp_and_a_lost_duel_never_ends_the_voyage() {
    for (kind, is_dare, outcome, hp, fittings) in [
        (PlaceKind::Duel, true, PlaceOutcome::Cleared, 500, 1),
        (PlaceKind::Duel, false, PlaceOutcome::Cleared, 500, 0),
        (PlaceKind::Duel, true, PlaceOutcome::Outgunned, 375, 0),
        (PlaceKind::Duel, false, PlaceOutcome::Outgunned, 375, 0),
        (PlaceKind::Islands, true, PlaceOutcome::Cleared, 425, 0),
        (PlaceKind::Hold, true, PlaceOutcome::Cleared, 425, 0),
        (PlaceKind::Hold, false, PlaceOutcome::Cleared, 500, 0),
    ] {
        let mut trip = landed(kind, is_dare);
        trip.it.arrive_at(outcome, &BUILT_IN, &mut trip.progress);
        assert_eq!(
            (500 - trip.it.run.wounds, trip.it.run.fittings.len()),
            (hp, fittings),
            "{kind:?} {is_dare}"
        );
    }
    let mut trip = landed(PlaceKind::Duel, false);
    trip.it.run.wounds = 490;
    trip.it.arrive_at(PlaceOutcome::Outgunned, &BUILT_IN, &mut trip.progress);
    assert_eq!((trip.reopened().hp(), trip.due()), (1, Due::Course));
    let crews = landed(PlaceKind::Duel, false).it.crews;
    assert_eq!((&crews[0][0][..], BTreeSet::from_iter(crews.iter().flatten()).len()), ("wick", 6));
}

#[test]
fn pearls_buy_wares_once_and_services_again_at_a_higher_price() {
    let take = |trip: &mut Trip, goods: Goods| {
        let place = trip.it.run.wares().iter().position(|it| it.goods == goods).unwrap_or(usize::MAX);
        trip.take(place).err().unwrap_or_default()
    };
    let trip = &mut Trip::at(Port::Shop);
    assert_eq!(take(trip, Goods::Hull(40)), "You are 25 pearls short.");
    trip.it.run.pearls = 200;
    assert_eq!(take(trip, Goods::Heal(35)), "There is nothing to heal.");
    trip.it.run.wounds = 300;
    let chip = trip.it.run.wares()[3].goods.clone();
    let refusals = [Goods::Heal(35), Goods::Hull(40), Goods::Scrap, Goods::Scrap, chip.clone(), chip]
        .map(|it| take(trip, it));
    assert_eq!(refusals, ["", "", "", "", "", "That is not on offer."]);
    assert_eq!(
        (trip.it.run.pearls, trip.hp(), trip.it.run.deck.cards().count()),
        (200 - 35 - 45 - 20 - 30 - 25, 415, 11)
    );

    let yard = &mut Trip::at(Port::Repair);
    assert_eq!([take(yard, Goods::Hull(40)), take(yard, Goods::Hull(40))], ["", "You are 25 pearls short."]);
    assert_eq!((&take(yard, Goods::Scrap)[..], yard.it.run.pearls), ("", 0));

    let won = &mut Trip::at(Port::Battle("low_tide".into()));
    won.win();
    let (before, pearls) = (won.it.run.wares().to_vec(), won.it.run.pearls);
    won.take(5).unwrap();
    assert!(
        won.it.run.wares()[..5] != before[..5]
            && won.it.run.wares()[5].price == 22
            && won.it.run.pearls == pearls - 15
    );
}

#[test]
fn a_saved_voyage_waits_for_content_that_is_gone_and_odd_numbers_in_it_do_no_harm() {
    let Trip { it: Expedition { run, .. }, mut progress, .. } =
        Trip::new(&BUILT_IN, 1, 0, Progress::default());
    let due = Expedition::resume(Run { navi: "knight".into(), ..run.clone() }).due(&BUILT_IN, &mut progress);
    assert!(due.unwrap_err().contains("unknown navi `knight`"));
    let due = Expedition::resume(Run { task: Task::Event("gone".into()), ..run.clone() })
        .due(&BUILT_IN, &mut progress);
    assert!(due.unwrap_err().contains("unknown event `gone`") && progress.voyage.is_some());
    let max = u32::MAX;
    let odd = [
        Run { route: vec![9; 40], task: Task::Visit, ..run.clone() },
        Run { chart: Chart::default(), ..run.clone() },
        Run {
            pearls: max,
            hull: i64::MAX,
            wounds: max,
            ticks: max,
            battles_won: max,
            hardship: 255,
            leg: 255,
            ..run
        },
    ];
    for run in odd {
        let mut trip = Expedition::resume(run);
        assert_eq!(sail(&mut trip, (&RULES, &BUILT_IN), &mut progress, Level::Easy, |_| {}), Ok(()));
    }
}

#[test]
fn every_heal_and_gain_of_a_boss_is_announced_and_two_seas_are_offered() {
    let mut trip = Trip::new(
        &BUILT_IN,
        1,
        0,
        Progress { feats: BUILT_IN.feats.keys().cloned().collect(), ..Progress::default() },
    );
    trip.it.run.wounds = 200;
    let mut trip = trip.at_the_boss("low_tide");
    let end = trip.win();
    trip.move_on();
    assert_eq!(trip.it.run.task, Task::Seas(vec!["wreckers_coast".into(), "drift_ice".into()]));
    trip.it.choose_sea(1, &BUILT_IN, &mut trip.progress);
    let (cells, pearls) = (trip.it.run.hull_size().cells().count(), trip.it.run.pearls as i32 - 20);
    assert_eq!(
        trip.it.news,
        [News::Healed(500 - end.hp(0)), News::Pearls(pearls), News::MaxHp(40), News::Hull(cells)]
    );
    let hero = &trip.on_to(Port::Battle("low_tide".into())).plan().setup.entrants[0];
    assert_eq!(spaced(hero.traits.iter().map(|it| &it.id)), "hard_frost");
}

#[test]
fn a_better_rating_earns_more_pearls() {
    let pearls = |par: u16| {
        let catalog =
            catalog_of(&[("low_tide.encounter.ron", &format!("(extends: \"low_tide\", par: {par})"))]);
        let mut trip = Trip::new(&catalog, 1, 0, Progress::default()).on_to(Port::Battle("low_tide".into()));
        trip.win();
        trip.it.run.pearls
    };
    assert!(pearls(600) > pearls(1));
}
