//! The manual's reference and its Rust, against the code.

use tidewire_testkit::*;

fn page(name: &str) -> String {
    std::fs::read_to_string(format!("{ROOT}/docs/{name}.md")).unwrap().replace('\r', "")
}

#[test]
fn the_reference_has_every_field_part_and_behaviour() {
    let manual = ["fields", "models", "attacks", "fittings", "events", "voyage"].map(page).concat();
    let files = [
        "navi",
        "chip",
        "form",
        "virus",
        "stage",
        "encounter",
        "sea",
        "fitting",
        "upgrade",
        "event",
        "story",
        "feat",
    ]
    .map(|kind| (kind, "(qqq: 0)"));
    let inner = [
        ("navi", "(fit: (qqq: 0))"),
        ("navi", "(charge_shot: \"qqq\", extends: \"wick\")"),
        ("navi", "(arms: \"qqq\", extends: \"wick\")"),
        ("navi", "(passives: [\"qqq\"], extends: \"wick\")"),
        ("chip", "(attack: (qqq: 0))"),
        ("chip", "(attack: (parts: [Qqq]))"),
        ("chip", "(attack: (parts: [Shot(hit: (qqq: 0))]))"),
        ("event", "(when: [Qqq])"),
        ("event", "(choices: [(qqq: 0)])"),
        ("event", "(choices: [(effects: [Qqq])])"),
        ("story", "(at: Qqq)"),
        ("feat", "(deeds: [Qqq])"),
        ("sea", "(features: [Qqq])"),
        ("sea", "(favours: [Qqq])"),
        ("fitting", "(perks: [Qqq])"),
        ("virus", "(routine: [Qqq])"),
        ("fitting", "(stats: (qqq: 0))"),
        ("fitting", "(triggers: [(qqq: 0)])"),
        ("fitting", "(triggers: [(on: Qqq)])"),
        ("fitting", "(triggers: [(when: [Qqq])])"),
        ("fitting", "(triggers: [(when: [Me(Qqq)])])"),
        ("fitting", "(triggers: [(hit: (qqq: 0))])"),
        ("upgrade", "(change: (qqq: 0))"),
        ("virus", "(cues: {\"a\": (qqq: 0)})"),
        ("chip", "(behaviour: \"qqq\", extends: \"flare\")"),
    ];
    for (kind, text) in files.into_iter().chain(inner) {
        let problem = &catalog_of(&[(&format!("x.{kind}.ron"), text)]).problems[0];
        for name in problem.message.split_once("choose from ").expect(&problem.message).1.split(", ") {
            let spellings = [format!("`{name}`"), format!("`{name}("), format!("`\"{name}\"`")];
            assert!(spellings.iter().any(|it| manual.contains(it)), "{name} of {text}");
        }
    }
}
