//! Scripted presses, turned into each tick's inputs.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::battle::{Button, Input};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Press {
    pub tick: u32,
    pub fighter: usize,
    press: Button,
    #[serde(default = "one_tick")]
    pub hold: u32,
}

fn one_tick() -> u32 {
    1
}

/// Every fighter's input on each tick where one changes.
#[derive(Clone)]
pub struct Script(BTreeMap<u32, Vec<Input>>);

impl Script {
    pub(super) fn new(fighters: usize, presses: &[Press]) -> Self {
        let mut edges: BTreeMap<u32, Vec<(&Press, i32)>> = BTreeMap::new();
        for press in presses {
            edges.entry(press.tick).or_default().push((press, 1));
            edges.entry(press.tick.saturating_add(press.hold)).or_default().push((press, -1));
        }
        // Holds of one button may overlap, so each is counted.
        let mut holds = vec![[0; Button::ALL.len()]; fighters];
        let changes = edges.into_iter().map(|(tick, edges)| {
            let mut inputs = vec![Input::default(); fighters];
            for (press, change) in edges {
                holds[press.fighter][press.press as usize] += change;
                if change > 0 {
                    inputs[press.fighter].press(press.press);
                }
            }
            for (input, holds) in inputs.iter_mut().zip(&holds) {
                input.held = Button::ALL.into_iter().filter(|&button| holds[button as usize] > 0).collect();
            }
            (tick, inputs)
        });
        Self(changes.collect())
    }

    /// The first of two fighters holds a button from the first tick.
    pub fn holding(press: Button, hold: u32) -> Self {
        Self::new(2, &[Press { tick: 1, fighter: 0, press, hold }])
    }

    pub fn inputs(&self, tick: u32) -> Vec<Input> {
        match self.0.range(..=tick).next_back() {
            Some((&changed, inputs)) if changed == tick => inputs.clone(),
            Some((_, inputs)) => {
                inputs.iter().map(|input| Input { held: input.held, ..Input::default() }).collect()
            }
            None => Vec::new(),
        }
    }
}
