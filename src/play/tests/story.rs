//! The story, feats and the history, which go on from one voyage to the next.

use std::collections::BTreeSet;

use tidewire_content::{Catalog, Fact, Moment};
use tidewire_play::run::{MAX_HISTORY, Port, Task};
use tidewire_play::save::Progress;
use tidewire_play::voyage::{Due, seed_of_the_day};
use tidewire_testkit::*;

use crate::support::trips::Trip;

/// Every boss is the dummy, with 1 HP.
fn pushovers() -> Catalog {
    let files: Vec<_> = BUILT_IN
        .seas
        .values()
        .map(|it| {
            (
                format!("{}.encounter.ron", it.boss),
                format!("(extends: {:?}, enemies: [\"dummy\"], traits: {{}})", it.boss),
            )
        })
        .collect();
    let files = files
        .iter()
        .map(|it| (&it.0[..], &it.1[..]))
        .chain([("dummy.virus.ron", r#"(extends: "dummy", hp: 1)"#)]);
    catalog_of(&files.collect::<Vec<_>>())
}

/// From boss to boss, through the seas at this place of each choice.
fn sail_through<'a>(catalog: &'a Catalog, navi: &str, sea: usize, progress: Progress) -> Trip<'a> {
    let run = tidewire_play::run::Run::new(catalog, &catalog.navis[navi], 1, 0).unwrap();
    let mut trip = Trip { it: Default::default(), progress, catalog };
    trip.it = tidewire_play::voyage::Expedition::set_sail(run, catalog, &mut trip.progress);
    while trip.due() != Due::End {
        if let Task::Seas(ids) = &trip.it.run.task {
            trip.it.choose_sea(sea % ids.len(), catalog, &mut trip.progress);
        }
        let boss = &catalog.seas[&trip.it.run.sea].boss;
        trip = trip.at_the_boss(boss);
        trip.win();
        if trip.due() == Due::Wares {
            trip.move_on();
        }
    }
    trip
}

#[test]
fn each_navi_has_an_ending_three_open_the_last_sea_and_all_of_them_the_true_ending() {
    let (catalog, mut progress) = (pushovers(), Progress::default());
    for (count, navi) in catalog.navis.keys().chain(catalog.navis.keys()).enumerate() {
        let told = progress.untold.len();
        let trip = sail_through(&catalog, navi, count, progress);
        assert_eq!(trip.it.run.sea == "far_static", count >= 3, "voyage {count}");
        let stories: Vec<_> = trip.progress.untold[told..].iter().map(|id| &catalog.stories[id]).collect();
        let has_ending =
            stories.iter().any(|it| it.at == Moment::Ending && it.when.contains(&Fact::Navi(navi.clone())));
        assert!(count >= 8 || has_ending, "{navi}");
        assert_eq!(stories.last().map(|it| it.at), Some(Moment::Cabin), "voyage {count}");
        progress = trip.progress;
    }
    assert!(progress.has_story("true_ending") && progress.voyages.won == 16);
    assert_eq!(BTreeSet::from_iter(&progress.untold).len(), progress.untold.len(), "none is told twice");
    for boss in catalog.seas.values().map(|it| Fact::Facing(it.boss.clone())) {
        assert!(
            progress
                .untold
                .iter()
                .map(|id| &catalog.stories[id])
                .any(|it| it.at == Moment::Boss && it.when.contains(&boss))
        );
    }
}

#[test]
fn the_cabin_has_new_words_after_each_of_many_defeats_and_the_history_keeps_the_last() {
    let mut progress = Progress::default();
    for seed in 0..25 {
        let mut trip = Trip::new(&BUILT_IN, seed, 0, progress);
        trip.it.run.wounds = 499;
        let mut trip = trip.on_to(Port::Battle("low_tide".into()));
        let told = trip.progress.untold.len();
        trip.lose();
        assert!(seed >= 15 || trip.progress.untold.len() == told + 1, "after {seed}");
        progress = trip.progress;
    }
    assert_eq!((progress.history.len(), progress.history[0].number), (MAX_HISTORY, 6));
}

#[test]
fn a_feat_is_won_once_and_earns_its_navi_with_that_navis_chips() {
    let feat =
        r#"(name: "F", deeds: [Blow(1), Boss], when: [Sea("shallows")], navis: ["purl"], chips: ["kraken"])"#;
    let catalog =
        catalog_of(&[("f.feat.ron", feat), ("safe_hands.feat.ron", r#"(extends: "safe_hands", navis: [])"#)]);
    let owns = |trip: &Trip| {
        (trip.progress.owns_navi("purl", &catalog), trip.progress.stock(&catalog).has_any("gaff"))
    };
    let mut trip = Trip::new(&catalog, 1, 0, Progress::default()).on_to(Port::Battle("low_tide".into()));
    trip.win();
    trip.move_on();
    assert_eq!(owns(&trip), (false, false));
    let mut trip = trip.at_the_boss("low_tide");
    trip.win();
    assert_eq!(
        (owns(&trip), &trip.it.run.unlocked[..2]),
        ((true, true), &["the navi Purl".to_owned(), "Kraken".into()][..])
    );
    let mut again = Trip::new(&catalog, 2, 0, trip.progress).at_the_boss("low_tide");
    again.win();
    assert_eq!(again.progress.chips.cards().filter(|it| it.0 == "kraken").count(), 1);
}

#[test]
fn four_navis_are_everybodys_and_the_others_are_earned() {
    let owned = BUILT_IN.navis.keys().filter(|id| Progress::default().owns_navi(id, &BUILT_IN));
    assert_eq!((spaced(owned), BUILT_IN.navis.len()), ("bollard egret morse wick".into(), 8));
}

#[test]
fn the_seed_of_the_day_is_a_date() {
    let seed = seed_of_the_day();
    assert!(
        seed / 10_000 >= 2024 && (1..=12).contains(&(seed / 100 % 100)) && (1..=31).contains(&(seed % 100))
    );
}
