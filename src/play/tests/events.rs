//! Events: when they are met, what their choices do, and what is wrong with a bad one.

use std::collections::BTreeSet;

use tidewire_content::{Catalog, Effect};
use tidewire_play::cards::effect_lines;
use tidewire_play::run::{Port, Run, Task};
use tidewire_play::save::Progress;
use tidewire_play::voyage::{Due, Expedition};
use tidewire_testkit::*;

use crate::support::trips::Trip;

fn event(fields: &str, first: &str) -> String {
    format!(r#"(name: "E", lines: ["Hello."], {fields} choices: [(text: "A", {first}), (text: "B")])"#)
}

fn meeting<'a>(catalog: &'a Catalog, id: &str, seed: u64) -> Trip<'a> {
    let mut trip = Trip::new(catalog, seed, 0, Progress::default()).on_to(Port::Event);
    (trip.it.run.task, trip.it.run.events) = (Task::Event(id.into()), vec![id.into()]);
    trip
}

fn choose(trip: &mut Trip, place: usize) -> Result<(), String> {
    trip.it.choose(place, trip.catalog, &mut trip.progress)?;
    assert_eq!(trip.reopened().due(), Due::Event, "what came of it is still to be read");
    trip.it.read_on(&mut trip.progress);
    Ok(())
}

#[test]
fn each_effect_does_what_its_line_says() {
    let probe = |trip: &Trip| {
        let run = &trip.it.run;
        let (chips, cells) = (run.deck.cards().count(), run.hull_size().cells().count());
        format!(
            "{} {} {} {chips} {} {cells}",
            run.pearls,
            trip.hp(),
            run.max_hp(trip.catalog),
            run.fittings.len()
        )
    };
    for (effect, line, after) in [
        ("Pearls(-15)", "-15 pearls.", "5 400 500 12 1 13"),
        ("Heal(10)", "Heal 50 HP.", "20 450 500 12 1 13"),
        ("Hurt(99)", "Lose 399 HP.", "20 1 500 12 1 13"),
        ("MaxHp(-30)", "-30 maximum HP.", "20 370 470 12 1 13"),
        ("Chip(\"flare\")", "The chip Flare (40 damage)", "20 400 500 13 1 13"),
        ("Fitting(\"tinderbox\")", "The fitting Tinderbox: ", "20 400 500 12 2 13"),
        ("Fitting(\"pig_iron\")", "A spare Pig Iron", "45 400 500 12 1 13"),
        ("LoseChip", "Lose the chip ", "20 400 500 11 1 13"),
        ("LoseFitting", "Lose the fitting Pig Iron.", "20 400 500 12 0 13"),
        ("Berth", "A larger hull.", "20 400 500 12 1 15"),
    ] {
        let catalog = catalog_of(&[("e.event.ron", &event("", &format!("effects: [{effect}]")))]);
        let trip = &mut meeting(&catalog, "e", 1);
        (trip.it.run.wounds, trip.it.run.fittings) = (100, vec!["pig_iron".into()]);
        let words = &effect_lines(&catalog.events["e"].choices[0].effects, &trip.it.run, &catalog)[0].words;
        assert!(words.starts_with(line), "{words}");
        choose(trip, 0).unwrap();
        assert_eq!((&probe(trip)[..], trip.due()), (after, Due::Course), "{effect}");
    }
}

#[test]
fn a_choice_that_cannot_be_made_says_why_and_changes_nothing() {
    for (first, why) in [
        ("effects: [Pearls(-50), Heal(10)]", "You are 30 pearls short."),
        ("effects: [LoseFitting]", "You have no fitting."),
        ("when: [Navi(\"purl\")]", "Only as Purl."),
        ("when: [Lists]", "Only while your hull lists."),
    ] {
        let catalog = catalog_of(&[("e.event.ron", &event("", first))]);
        let trip = &mut meeting(&catalog, "e", 1);
        let before = trip.it.run.clone();
        assert_eq!((choose(trip, 0), &trip.it.run), (Err(why.into()), &before));
    }
}

#[test]
fn a_risk_comes_as_often_as_it_says_and_leaving_does_not_throw_it_again() {
    let catalog = catalog_of(&[(
        "e.event.ron",
        &event("", "effects: [Pearls(9)], risk: (chance: 30, effects: [Hurt(10)])"),
    )]);
    let is_hurt = |seed| {
        let trip = &mut meeting(&catalog, "e", seed);
        trip.it.choose(0, &catalog, &mut trip.progress).unwrap();
        assert_eq!(trip.it.run.pearls == 20, trip.hp() == 450);
        trip.hp() == 450
    };
    assert!((45..75).contains(&(0..200).filter(|&seed| is_hurt(seed)).count()));
    assert!((0..20).all(|seed| is_hurt(seed) == is_hurt(seed)));
}

#[test]
fn a_thread_goes_on_stops_later_and_a_trait_wears_off() {
    let catalog = catalog_of(&[
        ("e.event.ron", &event("", r#"effects: [Note("kind"), Later("f", 2), Trait("fierce", 1)]"#)),
        ("f.event.ron", &event(r#"follows: true, when: [Noted("kind")],"#, "effects: [Fight]")),
    ]);
    let mut trip = meeting(&catalog, "e", 1);
    choose(&mut trip, 0).unwrap();
    for (traits, due) in [("trade_wind fierce", Due::Course), ("trade_wind", Due::Event)] {
        trip = trip.on_to(Port::Battle("low_tide".into())).reopened();
        assert_eq!(spaced(trip.plan().setup.entrants[0].traits.iter().map(|it| &it.id)), traits);
        trip.win();
        trip.move_on();
        assert_eq!(trip.due(), due);
    }
    choose(&mut trip, 0).unwrap();
    assert!(catalog.seas["shallows"].elites.contains(&trip.plan().encounter.unwrap().id));
}

#[test]
fn only_an_event_that_suits_is_met_and_none_twice() {
    let met = (0..300)
        .map(|seed| Trip::new(&BUILT_IN, seed, 0, Progress::default()).on_to(Port::Event).it.run.events);
    let met = BTreeSet::from_iter(met.flatten());
    assert!(met.len() >= 18, "{met:?}");
    for when in met
        .iter()
        .map(|id| &BUILT_IN.events[id])
        .inspect(|it| assert!(!it.follows))
        .map(|it| format!("{:?}", it.when))
    {
        assert!(!when.contains("egret") && !when.contains("drift_ice"), "{when}");
    }
    let mut trip = Trip::new(&BUILT_IN, 1, 0, Progress::default());
    trip.it.run.events = BUILT_IN.events.keys().cloned().collect();
    let mut trip = trip.on_to(Port::Event);
    assert_eq!((trip.due(), trip.it.run.pearls), (Due::Course, 45));
}

#[test]
fn every_built_in_event_has_a_picture_and_each_choice_does_something_else_and_can_be_played() {
    assert!(BUILT_IN.events.len() >= 40);
    let effects = BUILT_IN
        .events
        .values()
        .flat_map(|it| &it.choices)
        .flat_map(|it| it.effects.iter().chain(it.risk.iter().flat_map(|it| &it.effects)));
    let led_to: Vec<_> =
        effects.filter_map(|it| if let Effect::Later(id, _) = it { Some(id) } else { None }).collect();
    for event in BUILT_IN.events.values() {
        assert!(event.picture.is_some() && (!event.follows || led_to.contains(&&event.id)), "{}", event.id);
        assert_eq!(
            BTreeSet::from_iter(event.choices.iter().map(|it| format!("{:?}", (&it.effects, &it.risk))))
                .len(),
            event.choices.len()
        );
        for (place, choice) in event.choices.iter().enumerate().filter(|it| it.1.when.is_empty()) {
            let run = Run {
                fittings: vec!["pig_iron".into()],
                ..Run::new(&BUILT_IN, &BUILT_IN.navis["wick"], 1, 0).unwrap()
            };
            let (mut trip, progress) =
                (Expedition::preview(run, &event.id, &BUILT_IN), &mut Progress::default());
            trip.run.pearls = choice.price();
            assert_eq!(trip.choose(place, &BUILT_IN, progress), Ok(()), "{}", event.id);
            trip.read_on(progress);
            assert!(trip.due(&BUILT_IN, progress).is_ok() && progress.voyage.is_none());
        }
    }
}

#[test]
fn a_bad_event_is_explained() {
    for (text, cause) in [
        (event("", "effects: [Later(\"nowhere\", 1)]"), "unknown event `nowhere`"),
        (event("", "effects: [Chip(\"flair\")]"), "unknown chip `flair`"),
        (event("when: [Not(Sea(\"shalows\"))],", ""), "unknown sea `shalows`"),
        (event("", "effects: [Refit, Fight]"), "at most one of"),
        (event("", "risk: (chance: 100)"), "from 1 to 99"),
        (event("", "").replace("Hello.", &"o".repeat(161)), "at most 160 letters"),
        (event("", "when: [Lists]").replace("\"B\"", "\"B\", effects: [Pearls(-1)]"), "open to anybody"),
    ] {
        let problem = catalog_of(&[("e.event.ron", &text)]).problems[0].to_string();
        assert!(problem.contains(cause), "{problem}");
    }
}
