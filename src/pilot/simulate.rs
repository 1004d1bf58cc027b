//! Many battles between pilots, with no window.

use std::num::NonZeroUsize;

use serde::Serialize;

use super::{Levels, Pilot};
use crate::battle::{Battle, Outcome, Rules, Setup, TICKS_A_SECOND};
use crate::content::Side;

/// A battle that nobody has won in ten minutes counts as a draw.
const MOST_TICKS: u32 = 600 * TICKS_A_SECOND;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub battles: u64,
    pub ticks: u64,
    pub red_wins: u64,
    pub blue_wins: u64,
    pub draws: u64,
    /// The HP that red had left, summed over the battles.
    pub red_hp: u64,
    /// The wrapping sum of the battles' final checksums, which no split over threads can change.
    #[serde(skip)]
    pub checksum: u64,
}

impl Tally {
    fn plus(self, other: Self) -> Self {
        Self {
            battles: self.battles + other.battles,
            ticks: self.ticks + other.ticks,
            red_wins: self.red_wins + other.red_wins,
            blue_wins: self.blue_wins + other.blue_wins,
            draws: self.draws + other.draws,
            red_hp: self.red_hp + other.red_hp,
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
    let share = &|first: u64| {
        let numbers = (first..battles).step_by(threads.get());
        numbers.map(|number| play(rules, &arrange(number), levels)).fold(Tally::default(), Tally::plus)
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> =
            (0..battles).take(threads.get()).map(|first| scope.spawn(move || share(first))).collect();
        let tallies = workers.into_iter().map(|worker| worker.join().expect("a battle never panics"));
        tallies.fold(Tally::default(), Tally::plus)
    })
}

fn play(rules: &Rules, setup: &Setup, levels: Levels) -> Tally {
    let mut battle = Battle::new(rules, setup);
    let (mut pilots, mut inputs) = (Pilot::crew(&battle, levels, setup.seed), Vec::new());
    while battle.outcome().is_none() && battle.tick() < MOST_TICKS {
        pilots.iter_mut().for_each(|pilot| pilot.fly(&battle, &mut inputs));
        battle.step(&inputs);
    }
    let count = |outcome| u64::from(battle.outcome().unwrap_or(Outcome::Draw) == outcome);
    Tally {
        battles: 1,
        ticks: battle.tick().into(),
        red_wins: count(Outcome::Red),
        blue_wins: count(Outcome::Blue),
        draws: count(Outcome::Draw),
        red_hp: battle
            .bodies()
            .filter(|it| it.is_fighter() && it.side == Side::Red)
            .map(|it| u64::from(it.hp))
            .sum(),
        checksum: battle.checksum(),
    }
}
