//! Pilots, modes, saves, replays and online matches.

mod balance;
mod cards;
mod chart;
mod decks;
mod door;
mod duel_online;
mod generated;
mod handshake;
mod link;
mod modding;
mod modes;
mod mutated;
mod pilots;
mod replays;
mod rewards;
mod rollback;
mod run;
mod saves;
mod shelf;
mod soak;
mod stowage;
mod stranger;
mod support;
