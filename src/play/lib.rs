//! What supplies a battle's set-up and inputs, and keeps its result.

pub mod bench;
pub mod modes;
pub mod net;
pub mod pilot;
pub mod prize;
pub mod replay;
pub mod rollback;
pub mod run;
pub mod save;
pub mod session;
pub mod trial;
pub mod voyage;
