//! What a marker can do, through nothing but the prelude.

use tidewire_battle::Blow;
use tidewire_battle::prelude::*;
use tidewire_testkit::*;

/// The game with a plugin, and with a Wick called `hero` that has the passive `own`.
fn with_hero(plugin: impl FnOnce(&mut Rules), more: &[(&str, &str)]) -> TestSetup {
    let hero = [("hero.navi.ron", r#"(extends: "wick", passives: ["own"])"#)];
    let files: Vec<_> = hero.iter().chain(more).map(|(name, text)| (*name, text.as_bytes())).collect();
    let game = game_with(plugin, folder_of(&files).path());
    assert_eq!(game.catalog.problems, []);
    game.test().red("hero", 12)
}

#[derive(Component, Clone, Default, Hash)]
struct Own(u32);

fn count(mut markers: Query<&mut Own>) {
    for mut marker in &mut markers {
        marker.0 += 1;
    }
}

#[test]
fn registering_what_a_battle_does_not_use_leaves_its_checksums_alone() {
    #[derive(Resource, Clone, Default, Hash)]
    struct Tally(u32);
    #[derive(Component, Clone, Hash)]
    struct Extra;

    fn idle(mut commands: BattleCommands, markers: Query<&Body, With<Own>>) {
        for body in &markers {
            commands.cue("never", body.id, panel(1));
        }
    }

    let more = Rules::new(|rules| {
        rules.behaviour::<Own>(Role::Passive, "a_first_name").component::<Extra>().resource::<Tally>();
        rules.system(Stage::Act, count).system(Stage::React, idle);
        tidewire_characters::plugin(rules);
    });
    let setup = harbour("egret", &["snip", "undertow"], 4);
    let mut battles = [&*RULES, &more.unwrap()].map(|rules| Battle::new(rules, &setup));
    for battle in &mut battles {
        battle.step(&[]);
        rounds::hoist(battle, &[0], None);
    }
    for _ in 0..600 {
        for battle in &mut battles {
            battle.step(&[]);
        }
        assert_eq!(battles[0].checksum(), battles[1].checksum());
    }
}

#[test]
fn a_marker_or_a_resource_that_is_in_use_is_part_of_the_checksum_and_of_snapshots() {
    #[derive(Resource, Clone, Default, Hash)]
    struct Tally(u32);

    let setup = practice(12, 15).setup;
    let counting = Rules::new(|rules| {
        _ = rules.resource::<Tally>().system(Stage::Act, |mut it: ResMut<Tally>| it.0 += 1);
    });
    let mut battles = [Rules::new(|_| {}), counting].map(|rules| Battle::new(&rules.unwrap(), &setup));
    let start = battles[1].snapshot();
    for battle in &mut battles {
        battle.step(&[]);
    }
    assert_ne!(battles[0].checksum(), battles[1].checksum());
    battles[1].restore(&start);
    assert_eq!(battles[1].resource::<Tally>().unwrap().0, 0);

    let checksum = |counts: bool| {
        let plugin = |rules: &mut Rules| {
            rules.behaviour::<Own>(Role::Passive, "own");
            if counts {
                rules.system(Stage::Act, count);
            }
        };
        with_hero(plugin, &[]).blue("dummy", 15).start().run(1).state().checksum()
    };
    assert_ne!(checksum(true), checksum(false));
}

#[derive(Resource, Clone, Default, Hash)]
struct Runs(Vec<u32>);

fn note_run(round: Res<Round>, mut runs: ResMut<Runs>) {
    runs.0.push(round.fought);
}

#[test]
fn a_system_with_a_marker_runs_from_the_tick_that_brings_it_until_the_one_that_takes_it() {
    #[derive(Component, Clone, Hash)]
    struct Guest;

    fn come_and_go(heroes: Query<Entity, With<Own>>, round: Res<Round>, mut commands: Commands) {
        for hero in &heroes {
            match round.fought % 5 {
                2 => _ = commands.entity(hero).insert(Guest),
                4 => _ = commands.entity(hero).remove::<Guest>(),
                _ => {}
            }
        }
    }

    let plugin = |rules: &mut Rules| {
        rules.behaviour::<Own>(Role::Passive, "own").component::<Guest>().resource::<Runs>();
        rules.system(Stage::Act, come_and_go).with::<Guest>().system(Stage::Act, note_run);
    };
    let mut battle = with_hero(plugin, &[]).blue("dummy", 15).start();
    battle.run(10);
    assert_eq!(battle.state().resource::<Runs>().unwrap().0, [2, 3, 7, 8]);
}

#[test]
fn a_launcher_runs_only_when_an_attack_is_left_to_a_marker() {
    fn attack(mut heroes: Query<&mut Body, With<Own>>, round: Res<Round>) {
        let plain = Attack::new(Pose::Shoot, 2, 1, Timeline::new([Part::Cleanse]));
        for mut body in &mut heroes {
            match round.fought {
                0 => _ = body.begin(&plain),
                10 => _ = body.begin(&plain.clone().launched_by("own")),
                _ => {}
            }
        }
    }

    let plugin = |rules: &mut Rules| {
        rules.behaviour::<Own>(Role::Passive, "own").resource::<Runs>();
        rules.system(Stage::Decide, attack).launcher(note_run);
    };
    let mut battle = with_hero(plugin, &[]).blue("dummy", 15).start();
    battle.run(20);
    assert_eq!(battle.state().resource::<Runs>().unwrap().0, [12]);
}

#[test]
fn a_name_that_is_registered_twice_is_refused_whatever_its_role() {
    #[derive(Component, Clone, Default, Hash)]
    struct Other;

    let twice = Rules::new(|rules| {
        _ = rules.behaviour::<Own>(Role::Passive, "own").behaviour::<Other>(Role::Chip, "own");
    });
    assert_eq!(twice.err(), Some(DuplicateName("own")));
}

#[test]
fn only_a_lasting_marker_keeps_its_state_across_a_draw() {
    for lasts in [false, true] {
        let plugin = |rules: &mut Rules| {
            let register = if lasts { Rules::lasting_behaviour::<Own> } else { Rules::behaviour::<Own> };
            register(rules, Role::Passive, "own").system(Stage::Timers, count);
        };
        let mut battle = with_hero(plugin, &[]).deck(&[("flare", 'A')]).blue("dummy", 15).start();
        battle.run_until_idle().red().hoist(&[]);
        battle.run_until_idle().run(540).red().press(Button::Draw);
        assert_eq!(battle.run(1).red().get::<Own>().unwrap().0, if lasts { 541 } else { 0 });
    }
}

#[test]
fn a_lasting_marker_goes_with_the_form_that_gave_it() {
    let form = r#"(extends: "storm_sail", passives: ["own"])"#;
    let test = with_hero(
        |rules| _ = rules.lasting_behaviour::<Own>(Role::Passive, "own"),
        &[("sail.form.ron", form)],
    );
    let mut battle = test.blue("wick", 15).wearing("sail").start();
    assert!(battle.blue().get::<Own>().is_some());
    battle.red().use_chip("cinder");
    assert!(battle.run_until_idle().blue().get::<Own>().is_none());
}

#[test]
fn a_viruss_passive_is_fitted_once_however_many_draws_open() {
    let test = with_hero(
        |rules| _ = rules.behaviour::<Own>(Role::Passive, "own"),
        &[("heavy.virus.ron", r#"(extends: "dummy", passives: ["ballasted"])"#)],
    );
    let mut battle = test.deck(&[("flare", 'A')]).blue("heavy", 15).start();
    assert_eq!(battle.run_until_idle().blue().get::<Body>().unwrap().traits.step_ticks, 12);
}

#[test]
fn a_marker_reads_steps_chips_launches_hits_parries_and_defeats_in_order() {
    let mut battle = game().test().red("wick", 11).blue("wick", 16).hp(40).start();
    battle.red().step(Dir::Right);
    battle.run_until_idle().red().use_chip("flare");
    battle.run(10).blue().hold(Button::Guard, 5);
    battle.run_until_idle().red().use_chip("flare");
    let name =
        |(_, event): &(u32, BattleEvent)| format!("{event:?}").split([' ', '(']).next().unwrap().to_owned();
    let names = spaced(battle.run_until_idle().events().iter().map(name));
    assert_eq!(names, "Stepped ChipUsed Launched Parried ChipUsed Launched Hit Defeated");
}

#[test]
fn a_marker_answers_a_hit_with_an_attack_and_a_cue() {
    fn answer(events: Res<BattleEvents>, heroes: Query<&Body, With<Own>>, mut commands: BattleCommands) {
        for event in events.iter() {
            if let BattleEvent::Hit { target, at, .. } = *event
                && let Some(hero) = heroes.iter().find(|hero| hero.id == target)
            {
                commands.launch(
                    &Timeline::new([Part::shot(Hit::new(7), Look::Spark)]),
                    &Source::of(hero),
                    at,
                );
                commands.cue("thorns", target, at);
            }
        }
    }
    let test =
        with_hero(|rules| _ = rules.behaviour::<Own>(Role::Passive, "own").system(Stage::React, answer), &[]);
    let mut battle = test.blue("wick", 15).start();
    battle.blue().use_chip("flare");
    assert_eq!(battle.run_until_idle().red().hits_dealt(), [7]);
    assert_eq!(battle.cues(), [(13, "thorns")]);
}

#[test]
fn a_marker_changes_or_cancels_a_hit_before_it_lands() {
    fn ward(heroes: Query<&BattleId, With<Own>>, mut panels: ResMut<Panels>) {
        for &hero in &heroes {
            panels.cancel_hits(|pending| pending.target == Some(hero) && pending.hit.heavy);
            for pending in panels.pending_hits().filter(|pending| pending.target == Some(hero)) {
                pending.hit.damage = 1;
            }
        }
    }
    let test =
        with_hero(|rules| _ = rules.behaviour::<Own>(Role::Passive, "own").system(Stage::Modify, ward), &[]);
    let mut battle = test.blue("wick", 15).start();
    for chip in ["flare", "cinder"] {
        battle.blue().use_chip(chip);
        battle.run_until_idle();
    }
    assert_eq!(battle.blue().hits_dealt(), [1]);
}

#[test]
fn a_threat_lays_rings_and_is_seen_by_pilots_even_after_a_restore() {
    fn threaten(heroes: Query<&Body, With<Own>>, mut threats: ResMut<Threats>) {
        for hero in &heroes {
            let column = Timeline::new([Part::area(Hit::new(9), &[(0, 0), (0, 1)], Look::Blast)]);
            threats.add(&column, &Source::of(hero), panel(5), 20);
        }
    }
    let plugin =
        |rules: &mut Rules| _ = rules.behaviour::<Own>(Role::Passive, "own").system(Stage::Warn, threaten);
    let mut battle = with_hero(plugin, &[]).blue("dummy", 15).start();
    assert_eq!(battle.run(3).warned(), [5, 15]);

    let rules = Rules::new(|rules| {
        tidewire_characters::plugin(rules);
        plugin(rules);
    });
    let mut other = Battle::new(&rules.unwrap(), &practice(12, 15).setup);
    other.restore(&battle.state().snapshot());
    let mut blows = Vec::new();
    other.foresee(Side::Red, |Blow { at, delay, hit, .. }| blows.push((i64::from(at), delay, hit.damage)));
    assert_eq!(blows, [(5, 20, 9), (15, 20, 9)]);
}

#[test]
fn a_marker_that_launches_without_end_is_held_to_the_limit() {
    fn flood(heroes: Query<&Body, With<Own>>, mut commands: BattleCommands) {
        for hero in &heroes {
            for _ in 0..1000 {
                commands.spawn_missile(Missile::new(
                    &Source::of(hero),
                    panel(1),
                    Hit::new(1),
                    600,
                    1,
                    Look::Plain,
                ));
            }
        }
    }
    let test =
        with_hero(|rules| _ = rules.behaviour::<Own>(Role::Passive, "own").system(Stage::Act, flood), &[]);
    assert_eq!(test.blue("dummy", 15).start().run(5).state().all::<Missile>().count(), 512);
}

#[test]
fn a_chips_marker_lasts_from_the_hoist_until_nothing_of_its_attack_is_left() {
    #[derive(Component, Clone, Default, Hash)]
    struct OnChip;

    let plugin = |rules: &mut Rules| {
        _ = rules.behaviour::<Own>(Role::Passive, "own").behaviour::<OnChip>(Role::Chip, "on_chip");
    };
    for (parent, lasts_until) in [("flare", 30), ("swivel_gun", 433)] {
        let chip = format!(r#"(extends: "{parent}", behaviour: "on_chip")"#);
        let mut battle =
            with_hero(plugin, &[("own.chip.ron", &chip)]).deck(&[("own", 'A')]).blue("dummy", 15).start();
        let markers = |battle: &mut TestBattle| battle.state().all::<OnChip>().count();
        assert_eq!(markers(battle.run_until_idle()), 0, "none in the hand");
        battle.red().hoist(&["own"]);
        assert_eq!(markers(battle.run_until_idle()), 1);
        let start = battle.tick();
        battle.red().use_chip("own");
        assert_eq!(battle.run_until(|battle| markers(battle) == 0) - start, lasts_until, "{parent}");
    }
}

#[test]
fn a_cue_is_looked_up_in_the_fighters_file_and_then_in_the_chips() {
    let setup = bout(&[("wick", 12), ("dredger", 15)]).chips(0, &["ricochet"]).setup;
    let words = |name, fighter| setup.cue(name, BattleId(fighter)).and_then(|cue| cue.words.as_deref());
    assert_eq!(
        [words("spoil", 1), words("spoil", 0), words("returned", 0)],
        [Some("Spoil!"), None, Some("Again!")]
    );
}

#[test]
fn a_file_that_names_a_marker_in_the_wrong_role_is_refused() {
    let files = [
        ("a.chip.ron", r#"(extends: "flare", behaviour: "stout")"#),
        ("b.virus.ron", r#"(extends: "dummy", passives: ["darting"])"#),
    ];
    let problems = catalog_of(&files).problems;
    assert!(
        problems.len() == 2 && problems.iter().all(|it| it.message.contains("unknown behaviour")),
        "{problems:?}"
    );
}
