//! Files that build on others: `extends`, attacks as data, and chips that run chips.

use tidewire_battle::scenario::Scenario;
use tidewire_battle::{Battle, Button, Missile};
use tidewire_content::{Catalog, Source};
use tidewire_model::check_art;
use tidewire_testkit::*;

/// The first fighter, on panel 12, against a dummy of 1000 HP.
fn fight(catalog: &Catalog, fighter: &str, press: Button, hold: u32, ticks: u32) -> Battle {
    let is_navi = !fighter.contains("virus");
    let inputs = if is_navi {
        format!("(tick: 1, fighter: 0, press: {press:?}, hold: {hold})")
    } else {
        String::new()
    };
    let text = format!(
        r#"(fighters: [({fighter}, side: Red, at: 12), (id: "dummy", side: Blue, at: 15)], inputs: [{inputs}], ticks: {ticks})"#
    );
    run(&Scenario::read(&Source::decode("s", text.as_bytes()).unwrap(), catalog).unwrap()).battle
}

#[test]
fn every_kind_extends_a_built_in_file_and_keeps_its_art() {
    let folder = folder_of(&[
        ("a.navi.ron", br#"(extends: "Egret", hp: 7)"#),
        ("b.chip.ron", br#"(extends: "keg", cost: 9)"#),
        (
            "c.signal.ron",
            format!("(extends: {:?}, name: \"C\")", BUILT_IN.signals.keys().next().unwrap()).as_bytes(),
        ),
        ("d.form.ron", br#"(extends: "bond_wick", kind: Bond(navi: "morse", offering: Gale))"#),
        ("e.virus.ron", br#"(extends: "clack_2", element: None)"#),
        ("f.stage.ron", br#"(extends: "reef", winds: [2])"#),
        ("g.encounter.ron", br#"(extends: "foul_weather", stage: "f")"#),
    ]);
    let (store, it) = load(folder.path());
    assert_eq!((&it.problems[..], &check_art(&store, &it, |_| true).problems[..]), (&[][..], &[][..]));
    let (egret, keg, clack) = (&it.navis["egret"], &it.chips["keg"], &it.viruses["clack_2"]);
    assert_eq!(
        (it.navis["a"].hp.get(), &it.navis["a"].model, &it.navis["a"].arms),
        (7, &egret.model, &egret.arms)
    );
    assert_eq!((it.chips["b"].cost, &it.chips["b"].prop, it.signals["c"].is_signal()), (9, &keg.prop, true));
    assert_eq!(spaced(it.forms["d"].all_passives()), "adrift");
    assert_eq!((it.viruses["e"].element, &it.viruses["e"].paint), (None, &clack.paint));
    assert_eq!((it.stages["f"].winds.len(), &it.stages["f"].music), (1, &it.stages["reef"].music));
    assert_eq!(it.encounters["g"].enemies, it.encounters["foul_weather"].enemies);
}

#[test]
fn a_chain_of_any_length_loads_whatever_its_files_are_called() {
    let files = (0..500).map(|at| (format!("n{at:03}.ron"), format!("(extends: \"n{:03}\")", at + 1)));
    let files: Vec<_> =
        files.chain([("deep/n500.ron".into(), r#"(name: "Last", model: "m.glb")"#.into())]).collect();
    let catalog = catalog_of(&files.iter().map(|(name, text)| (&name[..], &text[..])).collect::<Vec<_>>());
    assert_eq!(catalog.navis["n000"].model.file().path, std::path::Path::new("deep/m.glb"));
}

#[test]
fn a_file_that_extends_its_own_id_changes_the_one_that_it_replaces() {
    let wick = &catalog_of(&[("wick.ron", r#"(extends: "wick", hp: 900)"#)]).navis["wick"];
    assert_eq!((wick.hp.get(), &wick.name[..], wick.passives.len()), (900, "Wick", 1));
}

#[test]
fn a_given_field_drops_the_inherited_ones_that_it_excludes() {
    let it = catalog_of(&[
        (
            "a.virus.ron",
            r#"(extends: "clack_2", model: "mine.glb", brain: "ambusher", moves: {"snap": (parts: [])})"#,
        ),
        ("b.virus.ron", r#"(extends: "snip", routine: [Wander])"#),
        ("c.chip.ron", r#"(extends: "flare", boost: (damage: 5))"#),
    ]);
    let (a, moves) = (&it.viruses["a"], it.viruses["clack_2"].moves.len());
    assert!(a.paint.is_none() && a.routine.is_empty() && a.moves.len() == moves + 1);
    assert!(it.viruses["b"].brain.is_none() && it.chips["c"].attack.is_none());
}

#[test]
fn every_file_of_a_cycle_is_told_and_so_is_one_that_leans_on_it() {
    let extends = |id| format!("// extends: \"nothing\"\n(extends: \"{id}\")");
    let it = catalog_of(&[
        ("a.ron", &extends("b")),
        ("b.ron", &extends("a")),
        ("c.ron", &extends("a")),
        ("d.ron", &extends("d")),
    ]);
    let messages = [
        "`extends` goes round in a cycle (a → b → a): remove one of them",
        "`extends` goes round in a cycle (b → a → b): remove one of them",
        "the navi `a` did not load: fix a.ron first",
        "`extends` goes round in a cycle (d → d): remove one of them",
    ];
    assert_eq!(
        it.problems.iter().map(|it| (it.position, &it.message[..])).collect::<Vec<_>>(),
        messages.map(|it| (Some((2, 2)), it))
    );
}

#[test]
fn a_navi_and_its_bond_shoot_attacks_that_are_data() {
    let navi = r#"(name: "N", model: "n.glb", charge_attack: (parts: [Shot(hit: (damage: 77))]),
        tap_attack: (parts: [Chip("flare")]))"#;
    let bond = r#"(extends: "bond_wick", kind: Bond(navi: "n", offering: Gale))"#;
    let catalog = catalog_of(&[
        ("n.ron", navi),
        ("b.form.ron", bond),
        ("m.ron", r#"(extends: "n", charge_shot: "lamplight")"#),
    ]);
    let dealt = |fighter, hold| 1000 - fight(&catalog, fighter, Button::Shoot, hold, 160).hp(1);
    let flare = 1000 - practice(12, 15).uses(0, &[("flare", 1)]).after(60).hp(1);
    assert_eq!([dealt(r#"id: "n""#, 80), dealt(r#"id: "n""#, 1), dealt(r#"id: "m""#, 80)], [77, flare, 30]);
    assert_eq!(dealt(r#"id: "morse", forms: ["b"]"#, 80), 77);
}

#[test]
fn a_chip_runs_other_chips_at_any_depth() {
    let catalog = catalog_of(&[
        (
            "a.chip.ron",
            r#"(name: "A", attack: (parts: [Summon([Repeat(times: 2, every: 9, parts: [Chip("Z")])])]))"#,
        ),
        (
            "z.chip.ron",
            r#"(name: "Z", attack: (parts: [Shot(hit: (damage: 5)), Wait(3), Shot(hit: (damage: 1))]))"#,
        ),
    ]);
    assert_eq!(fight(&catalog, r#"id: "wick", chips: ["a"]"#, Button::Chip, 1, 200).hp(1), 988);
}

#[test]
fn chips_that_run_chips_keep_to_the_limits_of_one_attack() {
    let chip = |parts: String| format!("(name: \"C\", attack: (parts: [{parts}]))");
    let first_problem = |link: &str| {
        let files = (1..60).map(|at| {
            (format!("c{at:02}.chip.ron"), chip(link.replace('@', &format!("Chip(\"c{:02}\")", at - 1))))
        });
        let files: Vec<_> = files.chain([("c00.chip.ron".into(), chip("Heal(1)".into()))]).collect();
        catalog_of(&files.iter().map(|(name, text)| (&name[..], &text[..])).collect::<Vec<_>>()).problems[0]
            .to_string()
    };
    assert!(first_problem("@, @").contains("c09.chip.ron:1:35: an attack may run at most 256 parts"));
    assert!(first_problem("Wait(2000), @").contains("at most 3600 ticks"));
    assert!(first_problem("Scatter(times: 1, parts: [@])").contains("may nest 32 deep"));
}

#[test]
fn a_battle_holds_at_most_512_attacks_at_once() {
    let virus = r#"(extends: "dummy", routine: [Use("m")], moves: {"m": (windup: 0, recover: 1, parts: [
        Repeat(times: 255, every: 0, parts: [Bolt(hit: (), every: 60000)])])})"#;
    let battle = fight(&catalog_of(&[("virus.virus.ron", virus)]), r#"id: "virus""#, Button::Up, 1, 30);
    assert!((500..=512).contains(&battle.all::<Missile>().count()));
}
