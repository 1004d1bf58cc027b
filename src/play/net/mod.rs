//! Online play: one UDP socket, a handshake, and rollback on ggrs.

mod bout;
mod duel;
mod echoes;
mod exchange;
mod gallery;
mod handshake;
mod line;
mod link;
mod rollback;
mod series;
mod terms;
mod wire;

pub use duel::Challenge;
pub use exchange::{Address, USUAL_PORT};
pub use link::{Hosting, Link, Role, Stage, Station};
pub use rollback::{MOST_DELAY, Rollback, USUAL_DELAY};
pub use series::Series;
pub use {echoes::Echoes, wire::*};
