//! Online matches: who is let in, on what terms, and how each battle or duel is carried.

mod bout;
mod door;
mod duel;
mod gallery;
mod handshake;
mod link;
mod peer;
mod series;
mod terms;
mod wire;

pub use door::{Caller, Door};
pub use link::{Hosting, Link, LinkState, Role, Station};
pub use series::Series;
pub use terms::{Entry, Offer};
pub use tidewire_net::{Destination, Invite, Reach, Relay, finish_goodbyes, reachable_at};
pub use wire::*;
