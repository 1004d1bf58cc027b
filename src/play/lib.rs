//! What supplies a battle's set-up and inputs, and keeps its result.

pub mod bench;
pub mod cards;
pub mod languages;
pub mod modding;
pub mod modes;
pub mod net;
pub mod pilot;
pub mod replay;
pub mod rewards;
pub mod rollback;
pub mod run;
pub mod save;
pub mod session;
pub mod stowage;
pub mod voyage;
pub mod workshop;
