//! What loads, but is unlikely to be what its author meant.

use std::collections::BTreeSet;

use super::tokens::Token;
use super::{BehaviourNames, Problem, Role, Source, VirusDef};

/// The keys that stand twice in one table, of which only the last counts.
pub(super) fn repeated_keys<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let (mut open, mut repeated) = (Vec::new(), Vec::new());
    for pair in tokens.windows(2) {
        match (pair[0].text, open.last_mut()) {
            ("(" | "[" | "{", _) => open.push(BTreeSet::new()),
            (")" | "]" | "}", _) => _ = open.pop(),
            (key, Some(keys)) if pair[1].text == ":" => {
                repeated.extend((!keys.insert(key)).then_some(pair[0]));
            }
            _ => {}
        }
    }
    repeated
}

pub(super) fn idle_virus(virus: &VirusDef, source: &Source, behaviours: &BehaviourNames) -> Option<Problem> {
    let Some(brain) = &virus.brain else {
        let is_idle = !virus.moves.is_empty() && virus.routine.is_empty() && virus.phases.is_empty();
        return is_idle.then(|| {
            source.problem_at("moves", "it never uses its moves: add a `routine` that does".into())
        });
    };
    let Ok(Role::Brain(needed)) = behaviours.require(Role::BRAIN, brain, source) else { return None };
    let lacking = needed.iter().find(|&&name| !virus.moves.contains_key(name))?;
    Some(source.problem_at_string(brain, format!("this brain uses the move `{lacking}`: add it to `moves`")))
}
