//! Many battles between pilots, with no window.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::Serialize;
use tidewire_battle::scenario::{Scenario, Verdict};
use tidewire_battle::{Battle, Input, Outcome, Rules, Setup, TICKS_A_SECOND};
use tidewire_content::Side;

use super::{Levels, Pilot};

/// A battle that nobody has won in ten minutes counts as a draw.
const MAX_TICKS: u32 = 600 * TICKS_A_SECOND;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub battles: u64,
    pub ticks: u64,
    pub red_wins: u64,
    pub blue_wins: u64,
    pub draws: u64,
    /// The HP that red had left, summed over the battles.
    pub red_hp: u64,
    /// The thousandths of its HP that red had left, less those that blue had, summed too.
    #[serde(skip)]
    pub margin: i64,
    /// Ticks of fighting.
    pub fought: u64,
    /// The wrapping sum of the battles' final checksums, which no split over threads can change.
    #[serde(skip)]
    pub checksum: u64,
}

impl Tally {
    pub fn of(battle: &Battle) -> Self {
        let count = |outcome| u64::from(battle.outcome().unwrap_or(Outcome::Draw) == outcome);
        let red = battle.fighters().filter(|it| it.side == Side::Red);
        let share = |side| {
            let team = || battle.fighters().filter(move |it| it.side == side);
            1000 * team().map(|it| i64::from(it.hp)).sum::<i64>()
                / team().map(|it| i64::from(it.max_hp)).sum::<i64>().max(1)
        };
        Self {
            battles: 1,
            margin: share(Side::Red) - share(Side::Blue),
            fought: battle.round().fought.into(),
            ticks: battle.tick().into(),
            red_wins: count(Outcome::Red),
            blue_wins: count(Outcome::Blue),
            draws: count(Outcome::Draw),
            red_hp: red.map(|it| u64::from(it.hp)).sum(),
            checksum: battle.checksum(),
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            battles: self.battles + other.battles,
            ticks: self.ticks + other.ticks,
            red_wins: self.red_wins + other.red_wins,
            blue_wins: self.blue_wins + other.blue_wins,
            draws: self.draws + other.draws,
            red_hp: self.red_hp + other.red_hp,
            margin: self.margin + other.margin,
            fought: self.fought + other.fought,
            checksum: self.checksum.wrapping_add(other.checksum),
        }
    }
}

/// Plays the set-up that `arrange` gives for each battle's number, from 0.
pub fn simulate(
    rules: &Rules,
    arrange: impl Fn(u64) -> Setup + Sync,
    levels: Levels,
    battles: u64,
    threads: NonZeroUsize,
) -> Tally {
    share_out(battles, threads, |number| Tally::of(&play(rules, &arrange(number), levels, |_, _| {})))
}

/// Each thread takes the next number as it comes free, so that none waits for a slower one.
pub fn share_out(battles: u64, threads: NonZeroUsize, play: impl Fn(u64) -> Tally + Sync) -> Tally {
    let next = AtomicU64::new(0);
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&number| number < battles).map(&play).fold(Tally::default(), Tally::plus)
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..battles).take(threads.get()).map(|_| scope.spawn(work)).collect();
        let tallies = workers.into_iter().map(|worker| worker.join().expect("a battle never panics"));
        tallies.fold(Tally::default(), Tally::plus)
    })
}

/// `look` sees each tick's inputs, and the battle after it.
pub fn play(rules: &Rules, setup: &Setup, levels: Levels, mut look: impl FnMut(&[Input], &Battle)) -> Battle {
    let mut battle = Battle::new(rules, setup);
    let (mut pilots, mut inputs) = (Pilot::crew(&battle, levels, setup.seed), Vec::new());
    while battle.outcome().is_none() && battle.tick() < MAX_TICKS {
        for pilot in &mut pilots {
            pilot.fly(&battle, &mut inputs);
        }
        battle.step(&inputs);
        look(&inputs, &battle);
    }
    battle
}

/// Runs a scenario, with a pilot for each rival navi that its encounter brings.
pub fn run_scenario(scenario: &Scenario, rules: &Rules) -> Verdict {
    let level = scenario.encounter.as_ref().map(|encounter| encounter.level).unwrap_or_default();
    let piloted = scenario.script.piloted.iter();
    let mut pilots: Vec<_> = piloted.map(|&rival| Pilot::new(rival, level, scenario.setup.seed)).collect();
    scenario.run(rules, |battle, inputs| {
        for pilot in &mut pilots {
            pilot.fly(battle, inputs);
        }
    })
}
