//! A whole voyage: its battles, prizes, saves and ends.

use tidewire_battle::{Battle, Input};
use tidewire_content::{Ground, Level, PanelKind, Side};
use tidewire_places::hold::Habit;
use tidewire_places::{PlaceKind, PlaceOutcome};
use tidewire_play::pilot::play;
use tidewire_play::run::*;
use tidewire_play::save::{Progress, Saves};
use tidewire_play::session::Plan;
use tidewire_play::voyage::*;
use tidewire_testkit::*;

fn set_sail(seed: u64, hardship: u8, progress: &mut Progress) -> Expedition {
    Expedition::set_sail(Run::new(&BUILT_IN, &BUILT_IN.navis["wick"], seed, hardship).unwrap(), progress)
}

/// At the first stop, which is this.
fn at(port: Port, progress: &mut Progress) -> Expedition {
    let mut trip = set_sail(1, 0, progress);
    trip.run.chart.0[0][0].port = port;
    trip.steer(0, progress);
    trip.due(&BUILT_IN).unwrap();
    trip
}

fn plan(trip: &mut Expedition, progress: &Progress) -> Plan {
    let Ok(Due::Fight(fight)) = trip.due(&BUILT_IN) else { panic!("no fight is due") };
    fight.plan(&BUILT_IN, progress).unwrap()
}

#[test]
fn a_pilot_completes_whole_voyages_through_every_kind_of_stop_and_keeps_what_it_unlocked() {
    let (mut progress, mut kinds) = (Progress::default(), std::collections::BTreeSet::new());
    for seed in 1..=3 {
        let (mut trip, mut seas) = (set_sail(seed, 0, &mut progress), Vec::new());
        let look = |run: &Run| {
            kinds.insert(run.port().unwrap().kind());
            seas.push(run.sea.clone());
        };
        sail(&mut trip, (&RULES, &BUILT_IN), &mut progress, Level::Hard, look).unwrap();
        assert_eq!((&trip.run.task, seas.len()), (&Task::Won, 21), "seed {seed}");
        seas.dedup();
        assert_eq!(spaced(seas), "shallows drift_ice dead_water");
        assert!(trip.run.deck.cards().count() > 12 && trip.run.battles_won >= 12);
        assert!(trip.run.stowed(&BUILT_IN).0.len() >= 5, "seed {seed}");
    }
    assert_eq!(spaced(kinds), "battle boss duel elite hold islands repair shop");
    assert!(matches!(progress.voyages, Log { sailed: 3, won: 3, hardship: 1, best_haul: 40.. }));
    assert!(progress.voyage.is_none() && progress.forms.contains("storm_sail") && progress.temper.is_none());
    assert!(progress.chips.cards().count() > 10 && progress.fittings.len() > 10);
    assert!(progress.ladder.is_empty());
}

#[test]
fn a_voyage_that_is_saved_and_resumed_at_any_stop_ends_just_as_one_that_is_not() {
    let (mut progress, mut stops) = (Progress::default(), Vec::new());
    let mut trip = set_sail(4, 0, &mut progress);
    // With every form from the start, what the stops before unlock makes no difference.
    progress.forms.extend(BUILT_IN.forms.keys().cloned());
    let before = progress.clone();
    sail(&mut trip, (&RULES, &BUILT_IN), &mut progress, Level::Hard, |run| stops.push(run.clone())).unwrap();
    for run in stops.into_iter().skip(8).step_by(5) {
        let folder = folder_of(&[]);
        Saves::open(folder.path())
            .files
            .unwrap()
            .0
            .keep(&Progress { voyage: Some(run), ..before.clone() })
            .unwrap();
        let mut progress = Saves::open(folder.path()).progress;
        let mut resumed = Expedition::resume(progress.voyage.clone().unwrap());
        sail(&mut resumed, (&RULES, &BUILT_IN), &mut progress, Level::Hard, |_| {}).unwrap();
        assert_eq!(resumed.run, trip.run);
    }
}

#[test]
fn a_defeat_ends_the_voyage_and_what_it_unlocked_stays() {
    let mut progress = Progress::default();
    let mut trip = at(Port::Elite("galley_fire".into()), &mut progress);
    let won = play(&RULES, &plan(&mut trip, &progress).setup, [Level::Hard; 2], |_, _| {});
    assert!(trip.after_fight(&won, &BUILT_IN, &mut progress).iter().any(|it| it.id == "boiler"));
    trip.take(0, Pick::default(), &BUILT_IN, &mut progress).unwrap();
    assert_eq!(
        (progress.voyage.as_ref(), trip.run.deck.cards().count(), trip.run.pearls),
        (Some(&trip.run), 13, 50)
    );

    (trip.run.chart.0[1][0].port, trip.run.wounds) = (Port::Battle("peal".into()), 499);
    trip.steer(0, &mut progress);
    let setup = plan(&mut trip, &progress).setup;
    assert!(setup.entrants[0].hp == 1 && setup.entrants[0].wardrobe.iter().any(|it| it.id == "boiler"));
    let mut lost = Battle::new(&RULES, &setup);
    while lost.outcome().is_none() {
        lost.step(&[Input { hoist: Some(Default::default()), ..Default::default() }]);
    }
    trip.after_fight(&lost, &BUILT_IN, &mut progress);
    assert_eq!((trip.due(&BUILT_IN), &progress.voyage, progress.voyages.hardship), (Ok(Due::End), &None, 0));
    assert!(progress.forms.contains("boiler") && progress.chips.cards().count() == 1);
}

#[test]
fn hardship_toughens_enemies() {
    let hp = |hardship| {
        let mut progress = Progress::default();
        let mut trip = at(Port::Battle("low_tide".into()), &mut progress);
        trip.run.hardship = hardship;
        plan(&mut trip, &progress).setup.entrants[1].hp
    };
    assert_eq!([0, 1, MAX_HARDSHIP].map(hp), [240, 276, 420]);
}

#[test]
fn a_roamer_is_fought_on_its_ground_and_a_lurker_at_a_disadvantage_and_neither_is_saved() {
    let mut progress = Progress::default();
    let mut trip = at(Port::Place(PlaceKind::Islands), &mut progress);
    let saved = progress.voyage.clone();
    let kinds = |plan: &Plan, side: Side| {
        plan.setup.panels.iter().filter(|it| it.0.home() == side).map(|it| *it.1).collect::<Vec<_>>()
    };
    for (ground, kind) in [
        (Ground::Grass, PanelKind::Grass),
        (Ground::Ice, PanelKind::Slick),
        (Ground::Sand, PanelKind::Flooded),
    ] {
        trip.arrive_at(PlaceOutcome::Met { foe: "snip".into(), ground }, &BUILT_IN, &mut progress);
        let plan = plan(&mut trip, &progress);
        assert!(kinds(&plan, Side::Red).len() >= 3 && kinds(&plan, Side::Red).iter().all(|&it| it == kind));
        assert_eq!(
            (kinds(&plan, Side::Red), plan.setup.entrants[1].def.id()),
            (kinds(&plan, Side::Blue), "snip")
        );
    }
    trip.arrive_at(PlaceOutcome::Caught(Habit::CutsOff), &BUILT_IN, &mut progress);
    let plan = plan(&mut trip, &progress);
    assert_eq!((plan.setup.entrants[0].hp, plan.setup.entrants[1].def.id()), (450, "spider_crab"));
    assert_eq!(Side::BOTH.map(|side| kinds(&plan, side).len()), [4, 0]);
    trip.after_fight(&play(&RULES, &plan.setup, [Level::Hard; 2], |_, _| {}), &BUILT_IN, &mut progress);
    assert_eq!((trip.due(&BUILT_IN), progress.voyage), (Ok(Due::Place), saved));
}

#[test]
fn a_shop_sells_each_ware_once_to_whoever_has_the_pearls_and_a_yard_does_one_job() {
    let progress = &mut Progress::default();
    let mut trip = at(Port::Shop, progress);
    let mut take = |trip: &mut Expedition, goods: Goods| {
        let place = trip.run.wares().iter().position(|it| it.goods == goods).unwrap_or(usize::MAX);
        trip.take(place, Pick::default(), &BUILT_IN, progress).err().unwrap_or_default()
    };
    assert_eq!(take(&mut trip, Goods::Hull(40)), "You are 25 pearls short.");
    trip.run.pearls = 100;
    assert_eq!(take(&mut trip, Goods::Heal(35)), "There is nothing to heal.");
    trip.run.wounds = 300;
    let refusals =
        [Goods::Heal(35), Goods::Hull(40), Goods::Scrap, Goods::Scrap].map(|it| take(&mut trip, it));
    assert_eq!(refusals, ["", "", "", "That is not on offer."]);
    assert_eq!((trip.run.pearls, trip.run.hp(&BUILT_IN), trip.run.deck.cards().count()), (15, 415, 11));

    let mut trip = at(Port::Repair, &mut Progress::default());
    assert_eq!((&take(&mut trip, Goods::Hull(40))[..], trip.due(&BUILT_IN)), ("", Ok(Due::Course)));
}

#[test]
fn a_lost_duel_costs_a_quarter_but_never_the_voyage() {
    for (wounds, left) in [(0, 375), (490, 1)] {
        let mut progress = Progress::default();
        let mut trip = at(Port::Place(PlaceKind::Duel), &mut progress);
        trip.run.wounds = wounds;
        trip.arrive_at(PlaceOutcome::Outgunned, &BUILT_IN, &mut progress);
        assert_eq!((progress.voyage.unwrap().hp(&BUILT_IN), trip.due(&BUILT_IN)), (left, Ok(Due::Course)));
    }
}

#[test]
fn a_saved_voyage_waits_for_content_that_is_gone_and_odd_numbers_in_it_do_no_harm() {
    let mut progress = Progress::default();
    let run = set_sail(1, 0, &mut progress).run;
    let due = Expedition::resume(Run { navi: "knight".into(), ..run.clone() }).due(&BUILT_IN);
    assert!(due.unwrap_err().contains("unknown navi `knight`"));
    let max = u32::MAX;
    let odd = [
        Run { route: vec![9; 40], task: Task::Visit, ..run.clone() },
        Run { chart: Chart::default(), ..run.clone() },
        Run {
            pearls: max,
            hull: max,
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
fn every_heal_and_gain_of_a_boss_is_announced() {
    let mut progress = Progress::default();
    let mut trip = set_sail(1, 0, &mut progress);
    trip.run.chart.0.drain(..6);
    trip.run.chart.0[0][0].port = Port::Boss("low_tide".into());
    trip.run.wounds = 200;
    trip.steer(0, &mut progress);
    let plan = plan(&mut trip, &progress);
    let end = play(&RULES, &plan.setup, [Level::Hard; 2], |_, _| {});
    trip.after_fight(&end, &BUILT_IN, &mut progress);
    trip.move_on(&BUILT_IN, &mut progress);
    let cells = trip.run.hull_size().cells().count();
    assert_eq!(
        trip.news,
        [News::Healed(500 - end.hp(0)), News::Pearls(40), News::MaxHp(40), News::Hull(cells)]
    );
}
