//! Pilots, modes, saves, replays and online matches.

mod balance;
mod cards;
mod chart;
mod decks;
mod door;
mod duel_online;
mod events;
mod generated;
mod handshake;
mod link;
mod modding;
mod modes;
mod mutated;
mod pilots;
mod replays;
mod resuming;
mod rewards;
mod rollback;
mod run;
mod saves;
mod shelf;
mod soak;
mod story;
mod stowage;
mod stranger;
mod support;
