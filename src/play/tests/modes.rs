//! The ladder, the boss rush, free battles, lessons and training, with no screens.

use tidewire_battle::{Button, Buttons, CueKind, Hoist, Input, Outfit, Phase};
use tidewire_content::{Level, Side};
use tidewire_play::modes::*;
use tidewire_play::save::Progress;
use tidewire_play::session::{Combo, Goal, Latches, Manner, Seating, Session, TICK, Trainer};
use tidewire_testkit::*;

/// A session that is played tick by tick.
struct Table {
    session: Session,
    latches: Latches,
}

impl Table {
    fn new(mode: &Mode) -> Self {
        let plan = mode.plan(&BUILT_IN, &Progress::default(), 1).unwrap();
        Self { session: Session::new(&RULES, plan), latches: Latches::default() }
    }

    fn training(chip: &str, manner: Manner) -> Self {
        Self::new(&Mode::Training(Drill {
            chips: [Some(chip.into()), None, None, None],
            manner,
            ..Drill::default()
        }))
    }

    fn hold(&mut self, buttons: &[Button], ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.latches.0[0].read(Buttons::from_iter(buttons.iter().copied()), true);
            self.session.advance(TICK, &mut self.latches);
        }
        self
    }

    fn tap(&mut self, button: Button, wait: u32) -> &mut Self {
        self.hold(&[button], 1).hold(&[], wait)
    }

    fn trainer(&self) -> &Trainer {
        self.session.trainer.as_ref().unwrap()
    }
}

/// A hard pilot plays for the person, against enemies with this much HP.
fn play(mode: &Mode, enemy_hp: u32, progress: &mut Progress) -> Rewards {
    let mut plan = mode.plan(&BUILT_IN, progress, 1).unwrap();
    (plan.seating, plan.levels[0]) = (Seating::Pilots, Level::Hard);
    for entrant in &mut plan.setup.entrants[1..] {
        (entrant.hp, entrant.max_hp) = (enemy_hp, enemy_hp);
        // A braced boss would outlast its HP.
        entrant.traits.clear();
    }
    let mut session = Session::new(&RULES, plan);
    session.skip_to(100_000);
    settle(Some(mode), &session, &BUILT_IN, progress)
}

#[test]
fn climbing_the_whole_ladder_opens_it_and_gives_every_bond_and_rig() {
    let (mut progress, rungs) = (Progress::default(), rungs(&BUILT_IN));
    let owned =
        |progress: &Progress| BUILT_IN.forms.values().filter(|it| progress.owns(it, &BUILT_IN)).count();
    assert_eq!((rungs.len(), owned(&progress)), (51, 1));
    let mut next = Some(Mode::Rung(rungs[0].id.clone()));
    for place in 0..rungs.len() {
        assert_eq!(
            (next_rung(&BUILT_IN, &progress), open_rungs(&BUILT_IN, &progress)),
            (place, (place + 2).min(51))
        );
        let rewards = play(&next.unwrap(), 1, &mut progress);
        assert!(rewards.chips.iter().all(|it| progress.stock(&BUILT_IN).count(&it.def.id, it.letter) > 0));
        assert!(!rewards.chips.is_empty() && progress.ladder.len() == place + 1);
        next = rewards.next;
    }
    assert!(next.is_none() && owned(&progress) > 12 && progress.rig.as_deref() == Some("boiler"));
    assert_eq!(progress.viruses["dredger"], 1);
}

#[test]
fn a_loss_earns_nothing_and_a_worse_win_keeps_the_best() {
    let (mode, mut progress) = (Mode::Rung("low_tide".into()), Progress::default());
    assert!(play(&mode, 9_999_999, &mut progress).chips.is_empty() && progress.ladder.is_empty());
    assert_eq!(progress.viruses["clack"], 0);
    play(&mode, 1, &mut progress);
    let best = progress.ladder["low_tide"];
    play(&mode, 1500, &mut progress);
    assert!(progress.ladder["low_tide"].ticks == best.ticks && progress.ladder["low_tide"].rank >= best.rank);
}

#[test]
fn the_rush_carries_wounds_from_boss_to_boss_and_a_defeat_ends_it() {
    let mut progress = Progress::default();
    assert_eq!(
        spaced(bosses(&BUILT_IN).iter().map(|it| &it.id)),
        "dredger harbourmaster false_light undertow sardines null_whale numbers_station"
    );
    play(&Mode::Rush, 1, &mut progress);
    progress.rush.as_mut().unwrap().wounds = 200;
    let plan = Mode::Rush.plan(&BUILT_IN, &progress, 0).unwrap();
    assert_eq!((plan.setup.entrants[0].hp, plan.setup.entrants[1].def.id()), (300, "harbourmaster"));
    play(&Mode::Rush, 1, &mut progress);
    assert_eq!(progress.rush.unwrap().wounds, 75);
    assert!(play(&Mode::Rush, 9_999_999, &mut progress).next.is_none() && progress.rush.is_none());
    assert_eq!(progress.best_rush.unwrap().beaten, 2);
    let leads_on = [(); 7].map(|()| play(&Mode::Rush, 1, &mut progress).next.is_some());
    assert_eq!(
        (leads_on, progress.best_rush.unwrap().beaten),
        ([true, true, true, true, true, true, false], 7)
    );
}

#[test]
fn a_free_battle_opens_every_form_and_earns_nothing() {
    let mode = Mode::Match(Match { encounter: Some("null_whale".into()), ..Match::new(Company::Alone) });
    let table = Table::new(&mode);
    assert_eq!(table.session.battle().get::<Outfit>(Session::FIRST).unwrap().wardrobe.len(), 11);
    let mut progress = Progress::default();
    let rewards = play(&mode, 1, &mut progress);
    assert!(rewards.rated.is_some() && rewards.chips.is_empty() && progress.ladder.is_empty());
}

#[test]
fn two_players_fit_every_encounter_together_and_every_stage_apart() {
    let sides = |terms| {
        Table::new(&Mode::Match(terms))
            .session
            .battle()
            .bodies()
            .take(3)
            .map(|it| it.side)
            .collect::<Vec<_>>()
    };
    for id in BUILT_IN.encounters.keys() {
        let together = Match { encounter: Some(id.clone()), ..Match::new(Company::Together) };
        assert_eq!(sides(together), [Side::Red, Side::Red, Side::Blue]);
    }
    for id in BUILT_IN.stages.keys() {
        assert_eq!(sides(Match { stage: id.clone(), ..Match::new(Company::Versus) })[..2], Side::BOTH);
    }
}

#[test]
fn each_lesson_waits_for_its_action_and_is_done_by_following_its_words() {
    use Button::*;
    let mut progress = Progress::default();
    for place in 0..LESSONS.len() {
        let mut table = Table::new(&Mode::Lesson(place));
        let table = &mut table;
        while let Some(task) = table.session.tutor.as_ref().unwrap().task() {
            let is_set = |table: &Table| table.session.tutor.as_ref().unwrap().task() == Some(task);
            assert!(
                is_set(table.hold(&[], if task.goal == Goal::Parry { 0 } else { 300 })),
                "{task:?} did itself"
            );
            for turn in 0.. {
                let battle = table.session.battle();
                let at = panel(battle.at(0));
                let ring = battle.panels()[at].warning();
                match task.goal {
                    _ if !is_set(table) => break,
                    _ if turn > 600 => panic!("{task:?} cannot be done"),
                    Goal::Reach(..) => {
                        let to = table.session.tutor.as_ref().unwrap().marked().unwrap();
                        table.tap(at.row_dir(to).or(at.column_dir(to)).unwrap().into(), 14)
                    }
                    Goal::Dodge if ring.is_some() => table.tap(if at.row() == 0 { Down } else { Up }, 14),
                    Goal::Hit(1) => table.tap(Shoot, 14),
                    Goal::Hit(10) => table.hold(&[Shoot], 70).hold(&[], 30),
                    Goal::Hit(_) => table.tap(Right, 10).tap(Chip, 70),
                    Goal::Hoist => {
                        table.latches.0[0].hoist(Hoist::new(&[0], None));
                        table.hold(&[], 40)
                    }
                    Goal::UseChip if battle.round().phase != Phase::Fight => {
                        table.latches.0[0].hoist(Hoist::new(&[0], None));
                        table.hold(&[], 40)
                    }
                    Goal::UseChip if table.session.tutor.as_ref().unwrap().lacks_chips(battle) => {
                        table.tap(Draw, 5)
                    }
                    Goal::UseChip => table.tap(Chip, 40),
                    Goal::OpenDraw => table.tap(Draw, 5),
                    Goal::Block => table.hold(&[Guard], 1),
                    Goal::Parry if ring.is_some_and(|ticks| ticks < 4) => table.hold(&[Guard], 5),
                    Goal::Dodge | Goal::Parry => table.hold(&[], 1),
                };
            }
        }
        assert!(!progress.is_welcomed);
        settle(Some(&Mode::Lesson(place)), &table.session, &BUILT_IN, &mut progress);
    }
    assert!(progress.is_welcomed && progress.lessons.len() == 5);
}

#[test]
fn the_readout_gives_damage_combos_timing_and_hit_panels() {
    let mut table = Table::training("rattler", Manner::Stands);
    let readout = table.tap(Button::Chip, 60).trainer().readout.clone();
    assert_eq!((readout.last_hit, readout.combo), (8, Combo { hits: 4, damage: 32 }));
    let readout = table.tap(Button::Shoot, 60).trainer().readout.clone();
    assert_eq!((readout.combo.damage, readout.best.damage, readout.total), (2, 32, 34));

    let mut table = Table::training("harpoon", Manner::Stands);
    let timing = table.tap(Button::Chip, 60).trainer().readout.timing.clone().unwrap();
    assert_eq!(
        (timing.windup, timing.recover, timing.first_hit, timing.advantage),
        (12, 18, Some(12), Some(2))
    );

    let mut table = Table::training("sweep", Manner::Stands);
    assert_eq!(spaced(table.tap(Button::Chip, 12).trainer().lit.iter().map(|it| it.0)), "3 13 23");
    assert!(table.hold(&[], 8).trainer().lit.is_empty());
}

#[test]
fn the_dummy_stands_moves_guards_and_parries() {
    let dealt = |chip, manner| {
        Table::training(chip, manner).hold(&[], 20).tap(Button::Chip, 90).trainer().readout.total
    };
    assert_eq!([Manner::Stands, Manner::Guards, Manner::Parries].map(|it| dealt("ripple", it)), [50, 25, 0]);
    let mut table = Table::training("flare", Manner::Parries);
    assert!(
        table
            .tap(Button::Chip, 12)
            .session
            .cues()
            .iter()
            .any(|it| matches!(it.kind, CueKind::Parried { .. }))
    );
    let mut table = Table::training("flare", Manner::Moves);
    let visited =
        std::collections::BTreeSet::from_iter((0..30).map(|_| table.hold(&[], 40).session.battle().at(1)));
    assert!(visited.len() > 3);
}

#[test]
fn the_dummy_repeats_what_was_recorded_with_any_chip() {
    let mut table = Table::training("flare", Manner::Records);
    table.tap(Button::Chip, 120).tap(Button::Up, 20).tap(Button::Down, 20);
    assert_eq!((table.session.battle().hp(0), table.session.battle().at(0)), (460, 12));
    let recording: Vec<Input> = table.trainer().recording.clone();
    let length = recording.len() as u32;
    let mut table =
        Table::new(&Mode::Training(Drill { manner: Manner::Repeats, recording, ..Drill::default() }));
    assert_eq!(table.hold(&[], 2 * length).session.battle().hp(0), 420);
    for id in BUILT_IN.chips.keys().chain(BUILT_IN.signals.keys()) {
        let mut table = Table::training(id, Manner::Parries);
        let record = table.tap(Button::Chip, 30).session.battle().body(0).record;
        assert_eq!(record.chips + record.signals, 1, "{id}");
    }
}

#[test]
fn with_the_toggle_one_press_charges_and_the_next_fires() {
    let mut table = Table::training("flare", Manner::Stands);
    table.latches.0[0].toggles_charge = true;
    assert_eq!(table.tap(Button::Shoot, 100).trainer().readout.total, 0);
    assert_eq!(table.hold(&[Button::Shoot], 40).hold(&[], 20).trainer().readout.total, 30);
    assert_eq!(table.tap(Button::Shoot, 3).tap(Button::Shoot, 20).trainer().readout.total, 32);
}
