//! The names that the custom layer has registered, for files to use.

use super::problem::unknown;
use super::{Problem, Source};

/// Which field of a file may name a behaviour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A navi's or a form's `charge_shot`.
    ChargeShot,
    /// A navi's `arms`, with the arm modes that it calls for.
    Arms(&'static [&'static str]),
    /// One of the `passives` of a navi, a form or a virus.
    Passive,
    /// A virus's `brain`, with the moves that it uses.
    Brain(&'static [&'static str]),
    /// A chip's or a signal's `behaviour`.
    Chip,
}

impl Role {
    /// With no modes, to compare by [`Role::is`].
    pub const ARMS: Self = Self::Arms(&[]);
    /// With no moves, to compare by [`Role::is`].
    pub const BRAIN: Self = Self::Brain(&[]);

    /// Whether they are one role, whatever their modes or moves.
    pub fn is(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

#[derive(Clone)]
pub struct BehaviourNames(pub Vec<(Role, &'static str)>);

impl BehaviourNames {
    pub fn of(&self, role: Role) -> impl Iterator<Item = &'static str> {
        self.0.iter().filter(move |(its, _)| its.is(role)).map(|&(_, name)| name)
    }

    /// Gives the role as it was registered.
    pub(super) fn require(&self, role: Role, name: &str, source: &Source) -> Result<Role, Problem> {
        let registered = self.0.iter().find(|&&(its, known)| its.is(role) && known == name);
        let fault = || unknown("behaviour", name, self.of(role), "register it in Rust first");
        registered.map(|&(role, _)| role).ok_or_else(|| source.problem_at_string(name, fault()))
    }
}
