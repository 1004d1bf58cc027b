//! Virus files: numbers, moves, and routines or a named brain.

use std::collections::BTreeMap;
use std::num::{NonZeroU8, NonZeroU32};

use serde::Deserialize;

use super::{Attack, BehaviourNames, Element, Problem, Role, Source};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename = "Virus")]
pub struct VirusDef {
    pub name: String,
    pub model: String,
    /// A picture that replaces the model's texture.
    pub paint: Option<String>,
    /// Which of the model's `RANK_` nodes shows.
    pub rank: Option<NonZeroU8>,
    pub hp: NonZeroU32,
    pub element: Option<Element>,
    #[serde(default)]
    pub boss: bool,
    #[serde(default)]
    pub floats: bool,
    /// It never flinches.
    #[serde(default)]
    pub steadfast: bool,
    /// It is invisible except while it uses a move or reels.
    #[serde(default)]
    pub hides: bool,
    /// It fills a whole column, floats, and moves only by `Warp`.
    #[serde(default)]
    pub wide: bool,
    #[serde(default)]
    pub moves: BTreeMap<String, Attack>,
    /// Orders that it follows round and round.
    #[serde(default)]
    pub routine: Vec<Order>,
    /// Routines that take over as it loses HP, the highest `under` first.
    #[serde(default)]
    pub phases: Vec<PhaseDef>,
    /// A registered behaviour that decides for it.
    pub brain: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename = "Phase")]
pub struct PhaseDef {
    /// A percentage of the maximum HP.
    pub under: u8,
    pub routine: Vec<Order>,
}

#[derive(Debug, Deserialize)]
pub enum Order {
    Rest(u16),
    /// One step up or down, by chance.
    Sidestep,
    /// One step in any direction, by chance.
    Wander,
    /// Steps until it is in the nearest visible enemy's row, or is blocked.
    LineUp,
    /// One step up or down, if it is in the nearest visible enemy's row.
    Evade,
    /// Steps forward until it is blocked.
    Advance,
    /// Steps back until it is blocked.
    Retreat,
    /// Moves at once to a free place on its own side, by chance, if there is one.
    Warp,
    Use(String),
    UseOneOf(Vec<String>),
    /// Springs to a free panel beside the nearest visible enemy, uses the move there, and goes back.
    Board(String),
}

impl Order {
    fn moves(&self) -> &[String] {
        match self {
            Self::Use(name) | Self::Board(name) => std::slice::from_ref(name),
            Self::UseOneOf(names) => names,
            _ => &[],
        }
    }
}

impl VirusDef {
    /// Phase 0 is `routine`.
    pub fn routine_of(&self, phase: usize) -> &[Order] {
        phase.checked_sub(1).map_or(&self.routine, |later| &self.phases[later].routine)
    }

    pub(super) fn verify(&self, source: &Source, behaviours: &BehaviourNames) -> Result<(), Problem> {
        let orders = (0..=self.phases.len()).flat_map(|phase| self.routine_of(phase));
        if let Some(name) = orders.flat_map(Order::moves).find(|name| !self.moves.contains_key(*name)) {
            return Err(source.problem_at_string(name, format!("`{name}` is not one of `moves`")));
        }
        let marks = [100].into_iter().chain(self.phases.iter().map(|phase| phase.under)).chain([0]);
        if !marks.is_sorted_by(|a, b| a > b) {
            let message = "each phase's `under` is a percentage from 1 to 99, lower than the last".into();
            return Err(source.problem_at("under", message));
        }
        match &self.brain {
            Some(brain) if !self.routine.is_empty() || !self.phases.is_empty() => {
                Err(source.problem_at_string(brain, "give a `brain` or a `routine`, not both".into()))
            }
            Some(brain) => behaviours.require(Role::Brain, brain, source),
            None => Ok(()),
        }
    }
}
