//! Whatever content loads also plays, replays and goes online.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};
use tidewire_battle::Setup;
use tidewire_content::Level;
use tidewire_play::modes::Company;
use tidewire_play::net::{LinkState, Station};
use tidewire_play::replay::Replay;
use tidewire_play::session::{Plan, Seating};
use tidewire_testkit::*;

use crate::support::ends::*;

/// Mostly small, and often at or past a limit.
fn number(limits: &'static [u32]) -> impl Strategy<Value = u32> {
    prop_oneof![6 => 1..12u32, 1 => select(limits)]
}

fn parts() -> impl Strategy<Value = String> {
    let (ticks, count) = (|| number(&[0, 100, 600, 1800, 3000, 3600, 65535]), || number(&[0, 16, 64, 255]));
    let leaf = (0..9usize, ticks(), count()).prop_map(|(kind, ticks, count)| {
        let (hit, panels) = ("hit: (damage: 10)", "(1, 0), ".repeat(count as usize));
        [
            format!("Shot({hit}, range: {count})"),
            format!("Area({hit}, panels: [{panels}])"),
            format!("Beam({hit}, links: {count}, every: {ticks})"),
            format!("Wave({hit}, every: {ticks})"),
            format!("Panels(kind: Cracked, panels: [{panels}])"),
            format!("Wait({ticks})"),
            format!("Heal({ticks})"),
            "Chip(\"flare\")".into(),
            "Chip(\"inner\")".into(),
        ][kind]
            .clone()
    });
    let list = |part| prop::collection::vec(part, 1..3).prop_map(|it: Vec<String>| it.join(", "));
    let part = leaf.prop_recursive(3, 8, 2, move |inner| {
        (0..8usize, ticks(), count(), list(inner)).prop_map(|(kind, ticks, count, parts)| {
            [
                format!("Repeat(times: {count}, every: {ticks}, parts: [{parts}])"),
                format!("Scatter(times: {count}, every: {ticks}, parts: [{parts}])"),
                format!("Lob(flight: {ticks}, lands: [{parts}])"),
                format!("Mine(lasts: {ticks}, bursts: [{parts}])"),
                format!("Crate(hp: {count}, every: {ticks}, does: [{parts}])"),
                format!("Summon([{parts}])"),
                format!("Allies([{parts}])"),
                format!("Shot(hit: (damage: 1), pierces: true, bursts: [{parts}])"),
            ][kind]
                .clone()
        })
    });
    list(part.boxed())
}

/// Says whether the navi `mine` has loaded. If it has, it has to work everywhere.
fn works_if_it_loads(files: &[(String, String)]) -> bool {
    let folder = folder_of(&files.iter().map(|it| (&it.0[..], it.1.as_bytes())).collect::<Vec<_>>());
    let game = game_with(|_| {}, folder.path());
    let (catalog, enemy) =
        (&game.catalog, if game.catalog.viruses.contains_key("foe") { "foe" } else { "clack" });
    let Some(navi) = catalog.navis.get("mine") else { return false };
    let stage = catalog.stages["harbour"].clone();
    let setup = Setup::versus(catalog, navi, &[enemy.into()], &stage, 1).unwrap();
    let (end, bytes) = Plan::new(setup, stage, Seating::Pilots).play_and_record(&game.rules);
    let replay =
        Replay::read(&bytes, &RULES, &built_in_store()).unwrap_or_else(|it| panic!("{it}: {files:?}"));
    assert_eq!(replay.play(&RULES, |_| {}).battle.checksum(), end.checksum(), "{files:?}");

    let station = || Station { game: game.clone(), name: String::new(), delay: 2, cpu: Some(Level::Hard) };
    let host = End::host(station(), Company::Versus);
    let guest = End::join(station(), host.address(), Some("mine"));
    run_until(&mut [host, guest], all_at(LinkState::Fighting));
    true
}

fn mine(deck_chip: &str) -> (String, String) {
    let deck = format!(
        r#"{{"{deck_chip}": "ABC", "flare": "ABC", "rattler": "ABC", "cutlass": "ABC", "sweep": "ABC",
        "ripple": "ABC", "harpoon": "ABC", "patch": "ABC"}}"#
    );
    ("mine.navi.ron".into(), format!(r#"(extends: "wick", hp: 60, deck: {deck})"#))
}

#[test]
fn whatever_loads_plays_replays_and_goes_online() {
    let config =
        ProptestConfig { cases: 40, failure_persistence: None, max_shrink_iters: 0, ..Default::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let loaded = std::cell::Cell::new(0);
    let outcome = runner.run(&[(); 4].map(|()| parts()), |[inner, outer, signal, habit]| {
        let attack =
            |name: &str, more: &str, parts| format!(r#"(name: "{name}", {more} attack: (parts: [{parts}]))"#);
        let virus = format!(
            r#"(extends: "clack", moves: {{"m": (parts: [{habit}])}}, routine: [Rest(30), Use("m")])"#
        );
        let files = [
            ("inner.chip.ron".into(), attack("In", "", inner.replace("inner", "rattler"))),
            ("outer.chip.ron".into(), attack("Out", "", outer)),
            ("s.signal.ron".into(), attack("S", r#"recipe: ["outer", "flare"],"#, signal)),
            ("foe.virus.ron".into(), virus),
            mine("outer"),
        ];
        loaded.set(loaded.get() + u32::from(works_if_it_loads(&files)));
        Ok(())
    });
    outcome.unwrap();
    assert!(loaded.get() >= 20, "{}", loaded.get());
}

#[test]
fn a_thousand_signals_that_nobody_can_make_are_no_part_of_a_battle() {
    let ids: Vec<_> = BUILT_IN.chips.keys().filter(|&id| !["flare", "rattler"].contains(&&id[..])).collect();
    let recipes = ids.iter().flat_map(|a| ids.iter().map(move |b| format!(r#"["anchor", "{a}", "{b}"]"#)));
    let signal = |(number, recipe)| {
        (
            format!("s{number}.signal.ron"),
            format!(r#"(name: "S", recipe: {recipe}, attack: (parts: [Heal(1)]))"#),
        )
    };
    assert!(works_if_it_loads(
        &recipes.enumerate().take(1000).map(signal).chain([mine("auger")]).collect::<Vec<_>>()
    ));

    let unused = r#"(name: "S", recipe: ["anchor", "auger"], attack: (parts: [Heal(1)]))"#;
    run_until(&mut meet(&[("s.signal.ron", unused)], &[], "egret"), all_at(LinkState::Fighting));
}

#[test]
fn an_attack_that_is_too_long_only_once_it_is_written_out_does_not_load() {
    let area = "Area(hit: (damage: 10), panels: [(0, 0)])";
    let parts =
        format!("Repeat(times: 2, every: 3000, parts: [Scatter(times: 10, every: 100, parts: [{area}])])");
    let chip = format!(r#"(name: "Long", attack: (parts: [{parts}]))"#);
    assert!(!catalog_of(&[("long.chip.ron", &chip)]).chips.contains_key("long"));
    assert!(works_if_it_loads(&[("long.chip.ron".into(), chip), mine("long")]));
}
