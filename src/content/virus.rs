//! Virus files: numbers, moves, and a routine or a named brain.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use serde::Deserialize;

use super::{Attack, BehaviourNames, Element, Problem, Role, Source};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename = "Virus")]
pub struct VirusDef {
    pub name: String,
    pub model: String,
    pub hp: NonZeroU32,
    pub element: Option<Element>,
    #[serde(default)]
    pub boss: bool,
    #[serde(default)]
    pub moves: BTreeMap<String, Attack>,
    /// Orders that it follows round and round.
    #[serde(default)]
    pub routine: Vec<Order>,
    /// A registered behaviour that decides for it.
    pub brain: Option<String>,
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
    Use(String),
}

impl VirusDef {
    pub(super) fn verify(&self, source: &Source, behaviours: &BehaviourNames) -> Result<(), Problem> {
        for order in &self.routine {
            if let Order::Use(name) = order
                && !self.moves.contains_key(name)
            {
                return Err(source.problem_at_string(name, format!("`{name}` is not one of `moves`")));
            }
        }
        match &self.brain {
            Some(brain) if !self.routine.is_empty() => {
                Err(source.problem_at_string(brain, "give a `brain` or a `routine`, not both".into()))
            }
            Some(brain) => behaviours.require(Role::Brain, brain, source),
            None => Ok(()),
        }
    }
}
