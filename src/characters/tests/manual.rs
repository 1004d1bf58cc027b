//! The manual's reference and its Rust, against the code.

use tidewire_battle::scenario::Scenario;
use tidewire_battle::{Button, Rules};
use tidewire_content::{Catalog, Layer, Source, Store};
use tidewire_testkit::*;

mod heron;

fn page(name: &str) -> String {
    std::fs::read_to_string(format!("{ROOT}/docs/{name}.md")).unwrap().replace('\r', "")
}

#[test]
fn the_reference_has_every_field_part_and_behaviour() {
    let manual = ["fields", "models", "attacks"].map(page).concat();
    let files = ["navi", "chip", "form", "virus", "stage", "encounter", "sea"].map(|kind| (kind, "(qqq: 0)"));
    let inner = [
        ("navi", "(fit: (qqq: 0))"),
        ("navi", "(charge_shot: \"qqq\", extends: \"wick\")"),
        ("navi", "(arms: \"qqq\", extends: \"wick\")"),
        ("navi", "(passives: [\"qqq\"], extends: \"wick\")"),
        ("chip", "(attack: (qqq: 0))"),
        ("chip", "(attack: (parts: [Qqq]))"),
        ("chip", "(attack: (parts: [Shot(hit: (qqq: 0))]))"),
        ("virus", "(routine: [Qqq])"),
    ];
    for (kind, text) in files.into_iter().chain(inner) {
        let problem = &catalog_of(&[(&format!("x.{kind}.ron"), text)]).problems[0];
        for name in problem.message.split_once("choose from ").expect(&problem.message).1.split(", ") {
            let spellings = [format!("`{name}`"), format!("`{name}("), format!("`\"{name}\"`")];
            assert!(spellings.iter().any(|it| manual.contains(it)), "{name} of {text}");
        }
    }
}

#[test]
fn the_marker_component_in_the_manual_is_this_one_and_works() {
    let manual = page("behaviours");
    let block = |fence: &str| manual.split_once(fence).unwrap().1.split_once("```").unwrap().0;
    assert_eq!(
        (block("```rust\n"), manual.matches("```rust").count()),
        (&*include_str!("manual/heron.rs").replace('\r', ""), 1)
    );

    let rules = Rules::new(&[
        tidewire_characters::navis::plugin,
        tidewire_characters::viruses::plugin,
        heron::plugin,
    ]);
    let folder = folder_of(&[("heron.navi.ron", block("```ron\n").as_bytes())]);
    let catalog = Catalog::load(
        &Store { layers: vec![Layer::folder(folder.path()).unwrap()], ..built_in_store() },
        &rules.behaviour_names(),
    );
    let hp_after = |press: Button, ticks| {
        let text = format!(
            r#"(fighters: [(id: "heron", side: Red, at: 12, hp: 100, max_hp: 500), (id: "dummy", side: Blue, at: 15)],
            inputs: [(tick: 100, fighter: 0, press: {press:?})], ticks: {ticks})"#
        );
        Scenario::read(&Source::decode("s", text.as_bytes()).unwrap(), &catalog).unwrap().play(&rules).hp(0)
    };
    assert_eq!(
        [hp_after(Button::Draw, 119), hp_after(Button::Draw, 120), hp_after(Button::Up, 120)],
        [100, 110, 100]
    );
}
