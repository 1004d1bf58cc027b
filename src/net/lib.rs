//! Encrypted connections between games, on iroh. It carries bytes, and knows nothing of battles.
//!
//! Each `Exchange` has a thread of its own, so a game that draws no frame stays connected.

mod address;
mod allowance;
mod calling;
mod carrying;
mod exchange;
mod hosting;
mod invite;
mod line;
mod probe;
mod setup;
mod words;

pub use address::{Address, DEFAULT_PORT, Destination};
pub use carrying::{End, MAX_DATAGRAM_BYTES, SMALL_BYTES};
pub use exchange::{Event, Exchange, finish_goodbyes};
pub use hosting::reachable_at;
pub use invite::{Invite, Reach, Relay};
pub use line::{Line, Pass};
