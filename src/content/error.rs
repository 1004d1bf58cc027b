//! What can be wrong with an id, or with a single value.

use std::fmt;

use super::Kind;

/// An id that names nothing of the kinds that were asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownId {
    /// As it was given.
    pub id: String,
    /// Any of these would have done.
    pub kinds: Vec<Kind>,
    pub(super) explanation: String,
}

impl fmt::Display for UnknownId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.explanation)
    }
}

impl std::error::Error for UnknownId {}

/// For the callers that only pass a sentence on to the player.
impl From<UnknownId> for String {
    fn from(error: UnknownId) -> Self {
        error.explanation
    }
}

/// A value that content cannot hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InvalidValue {
    /// The number of no panel.
    Panel(i64),
    /// A wind beyond 2 columns.
    Wind(i32),
    /// Neither A to Z nor `*`.
    Letter(char),
    /// A stroke that cannot be turned into panels, with the reason.
    Shape(String),
    /// Parts past an attack's limits, with the limit.
    Parts(String),
}

impl fmt::Display for InvalidValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Panel(number) => {
                write!(f, "panel {number} is off the raft: panels are 1-6, 11-16 and 21-26")
            }
            Self::Wind(columns) => write!(f, "wind {columns} is out of range: it blows from -2 to 2"),
            Self::Letter(letter) => write!(f, "`{letter}` is not a chip letter: use A to Z, or *"),
            Self::Shape(reason) | Self::Parts(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for InvalidValue {}
