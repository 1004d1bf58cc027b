//! Seas and their charts.

use tidewire_battle::Dice;
use tidewire_play::run::{Chart, Port, Run};
use tidewire_testkit::*;

fn routes(chart: &Chart, route: Vec<usize>) -> Vec<Vec<usize>> {
    let onward = chart.onward(&route);
    let longer = onward.iter().flat_map(|&lane| routes(chart, [&route[..], &[lane]].concat()));
    if onward.is_empty() { vec![route.clone()] } else { longer.collect() }
}

#[test]
fn every_route_ends_at_the_boss_repeats_no_battle_and_can_go_round_holds_and_duels() {
    for (sea, seed) in BUILT_IN.seas.values().cycle().zip(0..150) {
        let chart = Chart::new(sea, &mut Dice::new(seed, 0));
        for route in routes(&chart, Vec::new()) {
            let ports: Vec<_> =
                (1..=route.len()).map(|far| &chart.stop(&route[..far]).unwrap().port).collect();
            let fights: Vec<_> = ports.iter().filter_map(|it| it.encounter()).collect();
            assert_eq!((ports.len(), ports[6]), (7, &Port::Boss(sea.boss.clone())));
            assert!(
                fights.len() >= 3 && (1..fights.len()).all(|it| !fights[..it].contains(&fights[it])),
                "{fights:?}"
            );
            for far in 0..route.len() {
                assert!(
                    chart.onward(&route[..far]).iter().any(|&lane| !chart.0[far][lane].port.is_optional())
                );
            }
        }
        let kinds: Vec<_> = chart.0.iter().flatten().map(|it| it.port.kind()).collect();
        assert!(["islands", "hold", "duel", "shop", "repair", "elite"].iter().all(|it| kinds.contains(it)));
    }
}

#[test]
fn a_dropped_in_sea_shares_its_leg_and_a_bad_one_is_explained() {
    let catalog = catalog_of(&[("mine.sea.ron", r#"(extends: "shallows", name: "Mine", size: 24)"#)]);
    let firsts = (0..12).map(|seed| Run::new(&catalog, &catalog.navis["wick"], seed, 0).unwrap().sea);
    assert_eq!(spaced(std::collections::BTreeSet::from_iter(firsts)), "mine shallows");
    for (field, cause) in [
        ("size: 200", "`size` is from 24 to 48, not 200"),
        ("leg: 0", "`leg` is from 1 to 3, not 0"),
        ("roamers: []", "`roamers` needs at least one id"),
        ("boss: \"dredgr\"", "unknown encounter `dredgr`"),
    ] {
        let catalog = catalog_of(&[("bad.sea.ron", &format!("(extends: \"shallows\", {field})"))]);
        assert!(catalog.problems[0].to_string().contains(cause), "{}", catalog.problems[0]);
    }
}
