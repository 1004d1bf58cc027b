//! Properties that hold on every tick of random battles with random inputs.

use bevy_ecs::prelude::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tidewire_battle::{Battle, Buttons, Card, Climate, Entrant, Hoist, Input, Navi, Rules, Setup, Stage};
use tidewire_content::{Dir, Letter, PanelId, PanelKind, Tide};
use tidewire_testkit::*;

const FIGHTERS: usize = 5;

fn setups() -> impl Strategy<Value = Setup> {
    use PanelKind::*;
    let kinds = [Grass, Poison, Cracked, Gap, Flooded, Slick, Ward].into_iter().chain(Dir::ALL.map(Current));
    let panels = vec((select(PanelId::all().collect::<Vec<_>>()), select(kinds.collect::<Vec<_>>())), 0..12);
    let chips = || {
        vec(
            select(CATALOG.chips.values().chain(CATALOG.signals.values()).cloned().collect::<Vec<_>>()),
            0..16,
        )
    };
    let narrow = BUILT_IN.viruses.values().filter(|virus| !virus.wide).map(|virus| virus.id.as_str());
    let id = prop_oneof![
        select(BUILT_IN.navis.keys().map(String::as_str).collect::<Vec<_>>()),
        select(narrow.collect::<Vec<_>>())
    ];
    let forms = vec(select(BUILT_IN.forms.values().cloned().collect::<Vec<_>>()), 0..3);
    let fighter = (id, 1..400u32, chips(), forms);
    (any::<u64>(), vec(fighter, 2..=FIGHTERS), panels, -2..=2i32, any::<bool>()).prop_map(
        |(seed, fighters, panels, wind, has_decks)| {
            let starts = [13, 14, 2, 25, 6].map(panel);
            let entrants = fighters.into_iter().zip(starts).map(|((id, hp, chips, worn), at)| {
                let entrant =
                    Entrant { hp, max_hp: 400, ..Entrant::new(CATALOG.fighter(id).unwrap(), at.home(), at) };
                let deck = chips
                    .iter()
                    .filter(|def| !def.is_signal())
                    .map(|def| Card { def: def.clone(), letter: Letter::ANY })
                    .collect();
                let is_navi = CATALOG.navis.contains_key(id);
                if is_navi {
                    Entrant { chips, worn, deck: has_decks.then_some(deck), ..entrant }
                } else {
                    entrant
                }
            });
            let panels = panels.into_iter().filter(|(at, kind)| *kind != Gap || !starts.contains(at));
            Setup {
                seed,
                entrants: entrants.collect(),
                panels: panels.collect(),
                climate: Climate {
                    winds: vec![wind.try_into().unwrap()],
                    tides: vec![Tide::Slack, Tide::Middle],
                    supply_chance: 50,
                    storm_from: Some(2),
                    ..Default::default()
                },
                signals: tidewire_battle::Signals::of(&CATALOG),
                ..Default::default()
            }
        },
    )
}

/// Inputs for each tick, in runs, since a button must stay down for a while to charge or guard.
fn scripts() -> impl Strategy<Value = Vec<Vec<Input>>> {
    let input = (any::<[u8; 2]>(), vec(0..8usize, 0..4)).prop_map(|([a, b], picks)| Input {
        held: Buttons(a & b),
        pressed: Buttons(a & b),
        hoist: Some(Hoist::new(&picks, None)),
    });
    let length = prop_oneof![9 => 1..10usize, 1 => 70..80usize];
    vec((vec(input, FIGHTERS), length), 60..110).prop_map(|runs| {
        let ticks = runs.into_iter().flat_map(|(first, length)| {
            let holding =
                first.iter().map(|input| Input { held: input.held, ..Default::default() }).collect();
            std::iter::once(first).chain(std::iter::repeat_n(holding, length - 1))
        });
        ticks.collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(18),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    })]

    #[test]
    fn invariants_hold_on_every_tick(setup in setups(), script in scripts()) {
        let mut battle = Battle::new(&RULES, &setup);
        for inputs in &script {
            battle.step(inputs);
            assert_invariants(&battle);
            prop_assert_eq!(battle.unregistered_types(), [""; 0]);
        }
    }

    #[test]
    fn restoring_any_snapshot_and_replaying_gives_the_same_ticks(
        setup in setups(),
        script in scripts(),
        stride in 20..60usize,
    ) {
        let mut battle = Battle::new(&RULES, &setup);
        let mut history = Vec::new();
        for inputs in &script {
            let before = history.len().is_multiple_of(stride).then(|| battle.snapshot());
            battle.step(inputs);
            history.push((before, battle.checksum(), battle.cues().to_vec()));
if battle.outcome().is_some() { break; } }
        // A battle with another past proves that a snapshot leaves nothing behind.
        let mut other = Battle::new(&RULES, &Setup { seed: !setup.seed, ..setup });
        for (start, (before, ..)) in history.iter().enumerate().rev() { let Some(snapshot) = before else { continue };
other.restore(snapshot);
            for (inputs, (_, checksum, cues)) in script.iter().zip(&history).skip(start).take(2 * stride) {
                other.step(inputs);
                prop_assert_eq!((other.checksum(), other.cues()), (*checksum, &cues[..]));
            }
        }
    }
}

#[test]
fn an_unregistered_type_on_a_battle_entity_is_reported() {
    #[derive(Component)]
    struct Stowaway;

    fn smuggle(navis: Query<Entity, With<Navi>>, mut commands: Commands) {
        for navi in navis.iter() {
            commands.entity(navi).insert(Stowaway);
        }
    }

    let rules = Rules::new(|rules| _ = rules.system(Stage::Fit, smuggle)).unwrap();
    let names = Battle::new(&rules, &harbour("wick", &["dummy"], 0)).unregistered_types();
    assert!(matches!(&names[..], [name] if name.ends_with("Stowaway")), "{names:?}");
}

#[test]
fn the_checksum_tells_states_apart() {
    let plain = practice(12, 15);
    let others = [
        plain.clone().seed(1),
        plain.clone().wind(1),
        plain.clone().panels(&[(1, PanelKind::Grass)]),
        plain.clone().hp(1, 999),
        plain.clone().chips(0, &["fog"]),
        plain.clone().hold(0, tidewire_battle::Button::Shoot, 1, 20),
    ];
    assert_eq!(plain.after(5).checksum(), plain.after(5).checksum());
    for other in &others {
        assert_ne!(other.after(5).checksum(), plain.after(5).checksum());
    }
}
