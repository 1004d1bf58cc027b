//! What the CPU pilot is held to. Every battle is seeded, so each figure is exact.

use std::num::NonZeroUsize;

use tidewire_battle::{Activity, Battle, BattleId, Button, Deck, Hoist, Input, Navi, Outcome, Setup};
use tidewire_content::{Dir, Level, PanelId, PanelKind};
use tidewire_play::pilot::{Levels, Pilot, Tally, simulate};
use tidewire_testkit::rounds::cards;
use tidewire_testkit::*;

const NAVIS: [&str; 4] = ["wick", "egret", "bollard", "morse"];

fn tally(setup: &Setup, levels: Levels, battles: u64) -> Tally {
    let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    simulate(&RULES, |seed| Setup { seed, ..setup.clone() }, levels, battles, threads)
}

#[test]
fn each_level_beats_the_one_below_in_seven_of_ten_mirror_battles() {
    for navi in NAVIS {
        for levels in [[Level::Hard, Level::Normal], [Level::Normal, Level::Easy]] {
            let wins = tally(&harbour(navi, &[navi], 0), levels, 100).red_wins;
            assert!(wins >= 70, "{navi} {levels:?}: {wins} of 100");
        }
    }
}

#[test]
fn on_normal_no_pairing_of_navis_is_outside_42_to_58_in_a_hundred() {
    for (place, red) in NAVIS.into_iter().enumerate() {
        for blue in &NAVIS[place + 1..] {
            let [there, back] = [(red, *blue), (blue, red)]
                .map(|(red, blue)| tally(&harbour(red, &[blue], 0), [Level::Normal; 2], 200));
            let wins = there.red_wins + back.blue_wins;
            assert!((168..=232).contains(&wins), "{red} against {blue}: {wins} of 400");
        }
    }
}

/// Lets a pilot play red while blue follows its script. Returns the battle, and the pilot's inputs.
fn flown(bout: &Bout, level: Level, ticks: u32) -> (Battle, Vec<Input>) {
    flown_by(bout, Pilot::new(BattleId(0), level, 1), ticks)
}

fn flown_by(bout: &Bout, mut pilot: Pilot, ticks: u32) -> (Battle, Vec<Input>) {
    let (script, mut battle) = (bout.script(), Battle::new(&RULES, &bout.setup));
    let play = |tick| {
        let mut inputs = script.inputs(tick);
        pilot.fly(&battle, &mut inputs);
        battle.step(&inputs);
        inputs[0]
    };
    let inputs: Vec<_> = (1..=ticks).map(play).collect();
    (battle, inputs)
}

/// The first tick on which a pilot's input depends on a chip that is pressed on tick 100.
fn first_reaction(level: Level) -> u32 {
    let idle = bout(&[("wick", 12), ("bollard", 15)]);
    let (calm, attacked) =
        (flown(&idle, level, 200).1, flown(&idle.uses(1, &[("hurricane", 100)]), level, 200).1);
    1 + calm.iter().zip(attacked).position(|(calm, attacked)| *calm != attacked).unwrap() as u32
}

#[test]
fn a_pilot_dodges_where_it_can_and_guards_where_it_cannot() {
    let hp = |bout: &Bout, level| flown(&bout.clone().hp(1, 9000), level, 400).0.hp(0);
    let lobbed = bout(&[("wick", 12), ("bollard", 15)]).uses(1, &[("bottle", 60), ("bottle", 200)]);
    assert_eq!([Level::Normal, Level::Hard].map(|level| hp(&lobbed, level)), [500, 500]);
    let cornered = bout(&[("wick", 11), ("bollard", 16)]).panels(&[
        (1, PanelKind::Gap),
        (12, PanelKind::Gap),
        (21, PanelKind::Gap),
    ]);
    let cornered = cornered.uses(1, &[("wisp", 1)]);
    assert_eq!([Level::Easy, Level::Hard].map(|level| hp(&cornered, level)), [485, 500]);
}

#[test]
fn a_pilot_cannot_answer_an_attack_sooner_than_a_person_could() {
    for (level, delay) in [(Level::Hard, 11), (Level::Normal, 14)] {
        assert!(first_reaction(level) > 100 + delay, "{level:?}: {}", first_reaction(level));
    }
}

#[test]
fn a_pilot_in_a_dropped_in_navi_finds_a_use_for_every_attack_chip() {
    let mut unused = Vec::new();
    for chip in BUILT_IN.chips.values().chain(BUILT_IN.signals.values()).filter(|chip| chip.hurts()) {
        let is_used = |at| {
            flown(&bout(&[("knight", 12), ("dummy", at)]).chips(0, &[&chip.id]), Level::Hard, 600)
                .0
                .hoisted(BattleId(0))
                .count()
                == 0
        };
        unused.extend((![14, 15, 16].into_iter().any(is_used)).then_some(&chip.id));
    }
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_pilot_hoists_a_signal_or_a_booster_behind_an_attack() {
    let hoisted = |deck| {
        let mut setup = harbour("wick", &["dummy"], 0);
        setup.entrants[0].deck = Some(cards(deck));
        let (mut battle, mut pilot, mut inputs) =
            (Battle::new(&RULES, &setup), Pilot::new(BattleId(0), Level::Hard, 0), vec![]);
        for _ in 0..60 {
            pilot.fly(&battle, &mut inputs);
            battle.step(&inputs);
        }
        tidewire_testkit::rounds::hoisted(&battle)
    };
    assert_eq!(hoisted("sweep:A cutlass:A harpoon:A ripple:Z"), ["boarding_party:*"]);
    assert_eq!(hoisted("powder_horn:* flare:A patch:Z"), ["flare:A", "powder_horn:*"]);
}

/// A trick sees the battle with no delay, and gives red's buttons.
type Trick = fn(&Battle, PanelId, PanelId) -> Vec<Button>;

fn line_up(at: PanelId, foe: PanelId) -> Vec<Button> {
    at.row_dir(foe).map(Button::from).into_iter().collect()
}

const TRICKS: [(&str, Trick); 7] = [
    ("holding guard", |_, _, _| vec![Button::Guard]),
    ("tapping guard", |battle, _, _| {
        (battle.tick() % 38 < 7).then_some(Button::Guard).into_iter().collect::<Vec<_>>()
    }),
    ("shot spam", |battle, at, foe| {
        if at.row() == foe.row() {
            battle.tick().is_multiple_of(7).then_some(Button::Shoot).into_iter().collect::<Vec<_>>()
        } else {
            line_up(at, foe)
        }
    }),
    ("combo spam", |battle, at, foe| match &battle.body(0).activity {
        Activity::Action(action) => {
            action.can_chain().then_some(Button::Shoot).into_iter().collect::<Vec<_>>()
        }
        _ if at.row() != foe.row() => line_up(at, foe),
        _ if at.steps_to(foe) > 4 => vec![Button::Right],
        _ => battle.tick().is_multiple_of(2).then_some(Button::Shoot).into_iter().collect::<Vec<_>>(),
    }),
    ("charge spam", |battle, at, foe| {
        let is_ready = battle.get::<Navi>(BattleId(0)).unwrap().is_charged() && at.row() == foe.row();
        line_up(at, foe).into_iter().chain((!is_ready).then_some(Button::Shoot)).collect()
    }),
    ("stun chains", |battle, at, foe| match battle.hoisted(BattleId(0)).next() {
        None => vec![Button::Draw],
        Some(_) if battle.body(1).statuses.stun_immunity > 0 || at.row() != foe.row() => line_up(at, foe),
        Some(_) => vec![Button::Chip],
    }),
    ("stalling", |battle, at, foe| {
        let is_safe = |to: PanelId| to.row() != foe.row() && battle.panels()[to].warning().is_none();
        let away =
            Dir::ALL.into_iter().find(|&dir| battle.body(0).way(dir, battle.panels()).is_some_and(is_safe));
        away.filter(|_| !is_safe(at)).map(Button::from).into_iter().collect::<Vec<_>>()
    }),
];

const STUNS: &str = "wisp:A wisp:A wisp:A jammer:A live_wire:A searchlight:A live_wire:A waterspout:A waterspout:A \
    blowhole:A blowhole:A blowhole:A";

fn trick_wins(name: &str, trick: Trick, mut setup: Setup) -> bool {
    if name == "stun chains" {
        setup.entrants[0].deck = Some(cards(STUNS));
    }
    let (mut battle, mut held) = (Battle::new(&RULES, &setup), Vec::new());
    let mut pilot = Pilot::new(BattleId(1), Level::Hard, setup.seed);
    while battle.outcome().is_none() {
        let hand = battle.get::<Deck>(BattleId(0)).unwrap().hand.len();
        let picks = &[0, 1, 2, 3][..if name == "stun chains" { hand.min(4) } else { 0 }];
        let mut input = Input { hoist: Some(Hoist::new(picks, None)), ..Input::default() };
        let buttons = trick(&battle, panel(battle.at(0)), panel(battle.at(1)));
        let is_held =
            |button: &Button| matches!(button, Button::Guard | Button::Shoot) && held.contains(button);
        input.held = buttons.iter().copied().collect();
        input.pressed = buttons.iter().copied().filter(|button| !is_held(button)).collect();
        let mut inputs = vec![input];
        pilot.fly(&battle, &mut inputs);
        battle.step(&inputs);
        held = buttons;
    }
    battle.outcome() == Some(Outcome::Red)
}

#[test]
fn no_one_trick_beats_the_hard_pilot() {
    let mut worst = Vec::new();
    for (name, trick) in TRICKS {
        for (red, blue) in NAVIS.into_iter().flat_map(|red| NAVIS.map(|blue| (red, blue))) {
            let wins = (0..5).filter(|&seed| trick_wins(name, trick, harbour(red, &[blue], seed))).count();
            worst.extend((wins > 2).then(|| format!("{name}, {red} against {blue}: {wins} of 5")));
        }
    }
    assert_eq!(worst, [""; 0]);
}

#[test]
fn a_pilot_can_weigh_the_biggest_numbers_that_a_file_can_give() {
    let mut setup = harbour("egret", &["dummy"], 0);
    setup.entrants[0].deck = Some(cards("overkill:* overkill:* echo:* echo:* echo:* powder_horn:*"));
    (setup.entrants[1].hp, setup.entrants[1].max_hp) = (100_000_000, 100_000_000);
    assert_eq!(tally(&setup, [Level::Hard; 2], 1).red_wins, 1);
}

#[test]
fn a_simulation_is_the_same_on_any_number_of_threads() {
    let setup = |seed| harbour("egret", &["clack", "snip"], seed);
    let [one, three] = [1, 3].map(|threads| {
        tidewire_play::pilot::simulate(
            &RULES,
            setup,
            Default::default(),
            7,
            std::num::NonZeroUsize::new(threads).unwrap(),
        )
    });
    assert_eq!(one, three);
    assert_eq!((one.battles, one.red_wins + one.blue_wins), (7, 7));
}

#[test]
fn a_scenarios_encounter_brings_a_pilot_for_each_rival_that_the_file_does_not_move() {
    let hp_left = |inputs: &str| {
        let text = format!(
            r#"(encounter: "last_duel", fighters: [(id: "wick", side: Red, at: 12)], {inputs} ticks: 600)"#
        );
        tidewire_play::pilot::run_scenario(&read_scenario(&text).unwrap(), &RULES).battle.hp(0)
    };
    assert!(hp_left("") < 500);
    assert_eq!(hp_left("hoists: [(tick: 2, fighter: 1)],"), 500);
}

#[test]
fn reactions_vary_slip_now_and_then_and_are_slower_against_several_attacks() {
    // Its one way out is a guard, so nothing else that it does is taken for the answer.
    let gaps = [2, 11, 13, 22].map(|at| (at, PanelKind::Gap));
    let idle = bout(&[("wick", 12), ("wick", 6), ("wick", 4), ("wick", 26)]).panels(&gaps);
    let hits = |attackers: usize| {
        let attacked =
            (1..=attackers).fold(idle.clone(), |bout, number| bout.uses(number, &[("bottle", 40)]));
        let end = |seed| flown_by(&attacked, Pilot::new(BattleId(0), Level::Normal, seed), 120).0;
        (0..200).filter(|&seed| end(seed).hp(0) == 500 - 50 * attackers as u32).count()
    };
    let (one, three) = (hits(1), hits(3));
    assert!(0 < one && one < three && three < 150, "too late in {one} and in {three} of 200");
}

#[test]
fn the_masher_lines_up_shoots_charges_and_uses_chips_and_never_guards() {
    let bout = bout(&[("wick", 1), ("clack", 26)]).hp(1, 9000).chips(0, &["flare"]);
    let (battle, inputs) = flown(&bout, Level::Masher, 1200);
    let record = battle.body(0).record;
    assert!(record.chips == 1 && record.shots > 30 && record.hits_taken >= 3, "{record:?}");
    assert!(inputs.iter().all(|it| !it.held.has(Button::Guard)));
}

#[test]
fn a_pilot_uses_the_trick_of_each_navi_that_has_one() {
    for (navi, trick) in [("purl", "catch"), ("azimuth", "star"), ("flotsam", "worn"), ("tack", "swap")] {
        let (mut tricks, mut charges) = (0, 0);
        for seed in 0..6 {
            tidewire_play::pilot::play(
                &RULES,
                &harbour(navi, &["clack_2", "squall_2"], seed),
                [Level::Normal; 2],
                |_, battle| {
                    tricks += battle
                        .cues()
                        .iter()
                        .filter(|it| format!("{:?}", it.kind).contains(&format!("{trick:?}")))
                        .count();
                    charges += usize::from(
                        battle
                            .events()
                            .launch_of(BattleId(0))
                            .is_some_and(|it| it.cause == tidewire_battle::Cause::Charge),
                    );
                },
            );
        }
        assert!(tricks >= 6 && charges >= 12, "{navi}: {tricks} {charges}");
    }
}
