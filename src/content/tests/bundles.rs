//! Definitions that travel in a replay or to another player.

use tidewire_content::{Catalog, ContentBundle, FighterDef, Packer, Unpacked};
use tidewire_testkit::*;

fn pack_all(catalog: &Catalog) -> ContentBundle {
    let mut packer = Packer::default();
    for chip in catalog.chips.values().chain(catalog.signals.values()) {
        packer.chip(chip);
    }
    for navi in catalog.navis.values() {
        packer.fighter(&FighterDef::Navi(navi.clone()));
    }
    for virus in catalog.viruses.values() {
        packer.fighter(&FighterDef::Virus(virus.clone()));
    }
    for form in catalog.forms.values() {
        packer.form(form);
    }
    for stage in catalog.stages.values() {
        packer.stage(stage);
    }
    packer.bundle
}

fn open(bundle: &ContentBundle) -> Result<Unpacked, String> {
    bundle.open(&built_in_store(), &RULES.behaviour_names())
}

#[test]
fn every_definition_arrives_as_it_left() {
    let comparison = open(&pack_all(&CATALOG)).unwrap().compare(&CATALOG);
    assert_eq!((comparison.differences("here", "there"), comparison.foreign), (None, vec![]));
}

#[test]
fn a_changed_rule_is_named_and_a_changed_look_is_not() {
    let differences = |file, text| {
        let bundle = pack_all(&catalog_of(&[(file, text)]));
        open(&bundle).unwrap().compare(&BUILT_IN).differences("here", "there")
    };
    assert_eq!(
        differences("clack.virus.ron", r#"(extends: "clack", name: "Clock", text: "It ticks.")"#),
        None
    );
    assert_eq!(
        differences("flare.chip.ron", r#"(extends: "flare", cost: 9)"#),
        Some(format!("the chip `flare`: `cost` is {} here and 9 there", BUILT_IN.chips["flare"].cost))
    );
}

#[test]
fn a_strangers_numbers_tell_what_it_does_besides_damage() {
    let zap = r#"(name: "Zap", cost: 1, attack: (windup: 3, recover: 4, parts: [Shot(hit: (damage: 9, root: 60)), Heal(5)]))"#;
    let foreign = open(&pack_all(&catalog_of(&[("zap.chip.ron", zap)]))).unwrap().compare(&BUILT_IN).foreign;
    assert_eq!(
        spaced(foreign.iter().map(|it| format!("{}: {}", it.name, it.numbers))),
        "Zap: costs 1 · 9 damage in all, wind-up 3, recovery 4, heals 5, root 60"
    );
}

#[test]
fn what_arrives_is_checked_as_a_file_is() {
    let mut packer = Packer::default();
    packer.fighter(&FighterDef::Navi(BUILT_IN.navis["wick"].clone()));
    let text = ron::to_string(&packer.bundle).unwrap();
    for (sound, forged, named) in
        [("hp:500", "hp:0", "hp"), ("well_stocked", "immortal", "immortal"), ("hp:500", "mp:500", "mp")]
    {
        assert!(text.contains(sound), "{text}");
        let refusal = open(&ron::from_str(&text.replace(sound, forged)).unwrap()).err().expect(forged);
        assert!(refusal.starts_with("the navi `wick`: ") && refusal.contains(named), "{refusal}");
    }
}
