//! The rules, through the real systems.

mod chip_answers;
mod chip_effects;
mod chips;
mod corners;
mod damage;
mod determinism;
mod fittings;
mod forms;
mod guard;
mod markers;
mod melee;
mod panels;
mod passives;
mod rounds;
mod scenarios;
mod shots;
mod statuses;
mod steps;
mod summons;
mod weather;
