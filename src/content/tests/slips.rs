//! Whatever is typed in a file, its problem has a place in it.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};
use tidewire_content::Source;

fn seeded(cases: u32) -> TestRunner {
    let config = ProptestConfig { cases, failure_persistence: None, ..Default::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

#[test]
fn any_slip_in_a_file_is_placed_inside_it() {
    let text: Vec<_> = include_str!("../../../viruses/dredger.virus.ron").chars().collect();
    let slip = (0..text.len(), 0..40usize, r#"[]\[(){}"'\\/*r#:,é騎 \n0-9.-]{0,3}"#);
    let outcome = seeded(1500).run(&slip, |(at, cut, added)| {
        let slipped = text[..at].iter().collect::<String>()
            + &added
            + &text.iter().skip(at + cut.pow(3) / 30).collect::<String>();
        let parsed = Source::decode("f", slipped.as_bytes()).and_then(|it| it.parse::<ron::Value>());
        if let Err(problem) = parsed {
            let (line, column) = problem.position.unwrap();
            prop_assert!(column <= slipped.split('\n').nth(line - 1).unwrap().chars().count() + 1);
        }
        Ok(())
    });
    outcome.unwrap();
}
