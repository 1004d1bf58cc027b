//! Scripted presses, turned into each tick's inputs.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{BattleId, Button, Hoist, Input};

/// A button that a fighter keeps down from a tick.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Press {
    pub tick: u32,
    pub fighter: usize,
    press: Button,
    #[serde(default = "one_tick")]
    pub hold: u32,
    /// The button is found down, and was never pressed: as when it is held to aim.
    #[serde(default)]
    held_only: bool,
}

impl Press {
    pub fn new(fighter: usize, press: Button, tick: u32, hold: u32) -> Self {
        Self { tick, fighter, press, hold, held_only: false }
    }
}

/// To a draw, as places in the hand and the wardrobe.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Hoist")]
pub(super) struct Answer {
    pub tick: u32,
    pub fighter: usize,
    #[serde(default)]
    pub picks: Vec<u8>,
    throw_away: Option<u8>,
    form: Option<u8>,
    offering: Option<u8>,
}

fn one_tick() -> u32 {
    1
}

/// Every fighter's input on each tick where one changes.
#[derive(Clone)]
pub struct Script {
    changes: BTreeMap<u32, Vec<Input>>,
    /// The navis that it leaves to a pilot.
    pub piloted: Vec<BattleId>,
}

impl Script {
    pub(super) fn new(fighters: usize, presses: &[Press], answers: &[Answer]) -> Self {
        let mut edges: BTreeMap<u32, Vec<(&Press, i32)>> = BTreeMap::new();
        for press in presses {
            edges.entry(press.tick).or_default().push((press, 1));
            edges.entry(press.tick.saturating_add(press.hold)).or_default().push((press, -1));
        }
        for answer in answers {
            edges.entry(answer.tick).or_default();
        }
        // Holds of one button may overlap, so each is counted.
        let mut holds = vec![[0; Button::ALL.len()]; fighters];
        let changes = edges.into_iter().map(|(tick, edges)| {
            let mut inputs = vec![Input::default(); fighters];
            for (press, change) in edges {
                holds[press.fighter][press.press as usize] += change;
                if change > 0 && !press.held_only {
                    inputs[press.fighter].press(press.press);
                }
            }
            for (input, holds) in inputs.iter_mut().zip(&holds) {
                input.held = Button::ALL.into_iter().filter(|&button| holds[button as usize] > 0).collect();
            }
            (tick, inputs)
        });
        let mut script = Self { changes: changes.collect(), piloted: Vec::new() };
        for &Answer { tick, fighter, ref picks, throw_away, form, offering } in answers {
            let picks = std::array::from_fn(|turn| picks.get(turn).copied());
            let hoist = Some(Hoist { picks, throw_away, form, offering });
            script.changes.entry(tick).and_modify(|inputs| inputs[fighter].hoist = hoist);
        }
        script
    }

    /// Of presses alone.
    pub fn of(fighters: usize, presses: &[Press]) -> Self {
        Self::new(fighters, presses, &[])
    }

    /// The first of two fighters holds a button from the first tick.
    pub fn holding(press: Button, hold: u32) -> Self {
        Self::of(2, &[Press::new(0, press, 1, hold)])
    }

    /// The first of two fighters taps a button over and over.
    pub fn tapping(press: Button, ticks: std::ops::Range<u32>, every: usize) -> Self {
        let taps: Vec<_> = ticks.step_by(every).map(|tick| Press::new(0, press, tick, 1)).collect();
        Self::of(2, &taps)
    }

    pub fn inputs(&self, tick: u32) -> Vec<Input> {
        match self.changes.range(..=tick).next_back() {
            Some((&changed, inputs)) if changed == tick => inputs.clone(),
            Some((_, inputs)) => inputs.iter().map(|input| input.kept_up()).collect(),
            None => Vec::new(),
        }
    }
}
