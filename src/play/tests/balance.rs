//! The ladder's curve, the builds of the manual, and a search for builds that break the game. All are seeded.

use tidewire_battle::{BattleId, BodyKind, CueKind, Dice, GAUGE_TICKS, Outcome, Setup};
use tidewire_content::{Def, EncounterDef, Event, FittingDef, Hull, Level, Part, Shield, Status, Stowed};
use tidewire_play::modes::{bosses, rungs};
use tidewire_play::pilot::play;
use tidewire_play::stowage::{pack, pack_all};
use tidewire_testkit::*;

use crate::support::piloted::{any_fittings, for_each_seed};

/// The seed picks the navi too.
fn against(encounter: &EncounterDef, seed: u64, stowed: &Stowed) -> Setup {
    let navi = BUILT_IN.navis.values().cycle().nth(seed as usize % 8).unwrap();
    let mut setup = Setup::encounter(&BUILT_IN, std::slice::from_ref(navi), encounter, seed).unwrap();
    setup.entrants[0].stow(stowed.clone(), &BUILT_IN);
    setup
}

/// In percent, over this many battles on each rung.
fn win_rate(rungs: &[&Def<EncounterDef>], level: Level, stowed: &Stowed, battles: u64) -> u64 {
    let wins = for_each_seed(0..battles * rungs.len() as u64, |seed| {
        let rung = rungs[(seed / battles) as usize];
        play(&RULES, &against(rung, seed, stowed), [level, rung.level], |_, _| {}).outcome()
            == Some(Outcome::Red)
    });
    100 * wins.iter().filter(|&&it| it).count() as u64 / wins.len() as u64
}

#[test]
fn the_ladder_rises_steadily_and_is_not_climbed_by_mashing() {
    let (rungs, bare) = (rungs(&BUILT_IN), Stowed::default());
    let thirds = [&rungs[..17], &rungs[17..34], &rungs[34..]].map(|it| win_rate(it, Level::Normal, &bare, 8));
    assert!(thirds[0] > 85 && (55..=75).contains(&thirds[1]) && (20..=40).contains(&thirds[2]), "{thirds:?}");
    assert!(rungs[..5].iter().all(|&it| win_rate(&[it], Level::Easy, &bare, 20) >= 85));
    assert!(win_rate(&rungs[25..], Level::Masher, &bare, 8) < 10);
}

#[test]
fn each_build_of_the_manual_is_won_before_the_last_third_fits_the_hull_and_lifts_it() {
    let page = std::fs::read_to_string(format!("{ROOT}/docs/stowage.md")).unwrap();
    let rows = page.split_once("## Builds").unwrap().1.lines().take_while(|it| !it.starts_with("## "));
    let builds: Vec<Vec<_>> = rows
        .filter(|it| it.starts_with("| **"))
        .map(|it| it.split('`').skip(1).step_by(2).collect())
        .collect();
    let rungs = rungs(&BUILT_IN);
    assert!(builds.len() >= 8);
    for ids in builds {
        assert!(
            ids.iter().all(|&id| rungs[..34].iter().any(|it| it.fittings.iter().any(|its| its == id))),
            "{ids:?}"
        );
        let stowed =
            pack_all(&ids.iter().map(|id| BUILT_IN.fitting(id).unwrap()).collect::<Vec<_>>()).unwrap();
        let rate = win_rate(&rungs[34..], Level::Normal, &stowed, 3);
        assert!(rate > 55, "{ids:?}: {rate}");
    }
}

#[test]
fn no_built_in_fitting_heals_without_end_or_shields_for_most_of_the_time() {
    for def in BUILT_IN.fittings.values() {
        for (trigger, parts) in def.triggers.iter().filter_map(|it| Some((it, it.parts.as_ref()?))) {
            assert!(!parts.heals() || trigger.limit.is_some() || trigger.on == Event::Defeat, "{}", def.id);
            let untouchable = parts.total(|part| match *part {
                Part::Status(Status::Invincible | Status::Invisible, ticks)
                | Part::Shield(Shield::Reflector, ticks) => ticks.into(),
                _ => 0,
            });
            // Even with its cooldown halved by what feeds it.
            assert!(trigger.limit.is_some() || 5 * untouchable <= trigger.cooldown.into(), "{}", def.id);
        }
    }
}

const ABUSES: [&str; 4] =
    ["% that a boss reels", "% that the navi cannot be hurt", "HP healed", "% of a boss's HP in 9 seconds"];
const LIMITS: [u32; 4] = [30, 45, 700, 90];

/// Each of `ABUSES`, for the hard pilot against one boss.
fn abuse(stowed: &Stowed, seed: u64) -> [u32; 4] {
    let boss = bosses(&BUILT_IN)[(seed % 7) as usize];
    let (mut reeling, mut safe, mut healed, mut opening) = (0, 0, 0, 0);
    let end = play(&RULES, &against(boss, seed, stowed), [Level::Hard; 2], |_, battle| {
        let (navi, boss) = (battle.body(0), battle.bodies().find(|it| it.kind == BodyKind::Boss).unwrap());
        if battle.round().is_live() {
            reeling += u32::from(boss.statuses.is_reeling());
            safe += u32::from(navi.statuses.invincible.max(navi.statuses.invisible) > 0);
        }
        for cue in battle.cues() {
            if let CueKind::Healed { at, amount } = cue.kind {
                healed += amount * u32::from(battle.panels()[at].occupant == Some(BattleId(0)));
            }
        }
        if battle.round().fought <= GAUGE_TICKS {
            opening = 100 - 100 * boss.hp / boss.max_hp;
        }
    });
    [100 * reeling / end.round().fought, 100 * safe / end.round().fought, healed, opening]
}

/// Climbs toward the worst build for one abuse, by swapping fittings, and gives the worst battle that it saw.
fn search(which: usize, seed: u64, steps: u64) -> (u32, String) {
    let (dice, all) = (&mut Dice::new(seed, 5), BUILT_IN.fittings.values().collect::<Vec<_>>());
    let (mut best, mut best_sum, mut worst) = (any_fittings(dice), 0, (0, String::new()));
    for _ in 0..steps {
        let mut defs: Vec<Def<FittingDef>> =
            best.0.iter().map(|it| it.def.clone()).filter(|_| dice.chance(85)).collect();
        let added = [(); 2].map(|()| dice.pick(&all).unwrap().clone());
        for def in added {
            defs.retain(|it| it.id != def.id);
            defs.push(def);
        }
        let stowed = pack(&defs, &[], Hull::LARGEST);
        let figures = [0, 12, 24].map(|later| abuse(&stowed, seed + later)[which]);
        worst = worst.max((figures.into_iter().max().unwrap(), spaced(stowed.0.iter().map(|it| &it.def.id))));
        if figures.iter().sum::<u32>() >= best_sum {
            (best, best_sum) = (stowed, figures.iter().sum());
        }
    }
    worst
}

fn assert_no_abuse(steps: u64) {
    let worst = [0, 1, 2, 3]
        .map(|which| for_each_seed(0..12, |seed| search(which, seed, steps)).into_iter().max().unwrap());
    for (name, (figure, build)) in ABUSES.iter().zip(&worst) {
        println!("{figure} {name}: {build}");
    }
    assert!(worst.iter().zip(LIMITS).all(|(it, limit)| it.0 <= limit));
}

#[test]
fn no_boss_sinks_in_the_first_round_whatever_hits_it() {
    for (seed, boss) in (0..).zip(bosses(&BUILT_IN)) {
        let mut setup = against(boss, seed, &Stowed::default());
        let navi = &mut setup.entrants[0];
        (navi.added.dealt, navi.hp, navi.max_hp) = (60_000, 9000, 9000);
        let end = play(&RULES, &setup, [Level::Hard; 2], |_, _| {});
        assert_eq!(end.outcome(), Some(Outcome::Red));
        assert!((GAUGE_TICKS..2 * GAUGE_TICKS).contains(&end.round().fought), "{}", boss.id);
    }
}

#[test]
fn a_short_search_finds_no_degenerate_build() {
    assert_no_abuse(1);
}

#[test]
#[ignore = "takes minutes"]
fn a_long_search_finds_no_degenerate_build() {
    assert_no_abuse(40);
}
