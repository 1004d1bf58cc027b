//! Seas and their charts.

use std::collections::BTreeSet;

use tidewire_battle::Dice;
use tidewire_content::PlaceKind;
use tidewire_play::run::{Chart, Port, Run, Task};
use tidewire_play::voyage::Expedition;
use tidewire_testkit::*;

fn routes(chart: &Chart, route: Vec<usize>) -> Vec<Vec<usize>> {
    let onward = chart.onward(&route);
    let longer = onward.iter().flat_map(|&lane| routes(chart, [&route[..], &[lane]].concat()));
    if onward.is_empty() { vec![route.clone()] } else { longer.collect() }
}

#[test]
fn every_route_ends_at_the_boss_repeats_no_battle_and_can_go_round_holds_and_duels() {
    for (sea, seed) in BUILT_IN.seas.values().cycle().zip(0..700) {
        let chart = Chart::new(sea, &mut Dice::new(seed, 0));
        for route in routes(&chart, Vec::new()) {
            let ports: Vec<_> =
                (1..=route.len()).map(|far| &chart.stop(&route[..far]).unwrap().port).collect();
            let fights: Vec<_> = ports.iter().filter_map(|it| it.encounter()).collect();
            assert_eq!(ports[sea.lanes.len()..], [&Port::Boss(sea.boss.clone())]);
            assert!(
                fights.len() >= 3 && (1..fights.len()).all(|it| !fights[..it].contains(&fights[it])),
                "{fights:?}"
            );
            for far in 0..route.len() {
                assert!(
                    chart
                        .onward(&route[..far])
                        .iter()
                        .any(|&lane| !matches!(chart.0[far][lane].port.kind(), "hold" | "duel"))
                );
            }
        }
        let kinds: Vec<_> = chart.0.iter().flatten().map(|it| it.port.kind()).collect();
        let staples = ["shop", "repair", "elite", "event", "islands", "hold", "duel"];
        assert!(
            staples[..if sea.leg > 3 { 4 } else { 7 }].iter().all(|it| kinds.contains(it)),
            "{} {seed}",
            sea.id
        );
    }
}

#[test]
fn a_dropped_in_sea_shares_its_leg_and_a_bad_one_is_explained() {
    let catalog = catalog_of(&[("mine.sea.ron", r#"(extends: "shallows", name: "Mine", size: 24)"#)]);
    let offered = (0..12).map(|seed| {
        let run = Run::new(&catalog, &catalog.navis["wick"], seed, 0).unwrap();
        let Task::Seas(ids) = Expedition::set_sail(run, &catalog, &mut Default::default()).run.task else {
            panic!()
        };
        ids.join("+")
    });
    assert_eq!(
        spaced(BTreeSet::from_iter(offered)),
        "mine+customs_roads shallows+customs_roads shallows+mine"
    );
    for (field, cause) in [
        ("size: 200", "`size` is from 24 to 48, not 200"),
        ("leg: 0", "`leg` is from 1 to 4, not 0"),
        ("roamers: []", "`roamers` needs at least one id"),
        ("boss: \"dredgr\"", "unknown encounter `dredgr`"),
    ] {
        let catalog = catalog_of(&[("bad.sea.ron", &format!("(extends: \"shallows\", {field})"))]);
        assert!(catalog.problems[0].to_string().contains(cause), "{}", catalog.problems[0]);
    }
}

#[test]
fn each_sea_has_its_own_stage_tune_weather_boss_shape_and_set_pieces() {
    let own = |read: fn(&tidewire_content::SeaDef) -> String| {
        BTreeSet::from_iter(BUILT_IN.seas.values().map(|it| read(it))).len()
    };
    let counts = [
        own(|it| it.stage.clone()),
        own(|it| format!("{:?}", it.music.as_ref().map(|it| it.file()))),
        own(|it| it.weather.clone().unwrap()),
        own(|it| it.boss.clone()),
        own(|it| spaced(&it.lanes)),
    ];
    assert_eq!(counts, [7; 5]);
    for sea in BUILT_IN.seas.values() {
        for kind in [PlaceKind::Islands, PlaceKind::Hold, PlaceKind::Duel] {
            assert!(sea.features.iter().filter(|it| it.place() == kind).count() >= 3, "{}", sea.id);
        }
        let shapes =
            (0..20).map(|seed| spaced(Chart::new(sea, &mut Dice::new(seed, 0)).0.iter().map(Vec::len)));
        assert!(BTreeSet::from_iter(shapes).len() >= 5, "{}", sea.id);
    }
}
