//! Online play: one UDP socket, a handshake, and rollback on ggrs.

mod bout;
mod duel;
mod exchange;
mod gallery;
mod handshake;
mod line;
mod link;
mod series;
mod terms;
mod wire;

pub use duel::Challenge;
pub use exchange::Address;
pub use link::{Hosting, Link, LinkState, Role, Station};
pub use series::Series;
pub use wire::*;
