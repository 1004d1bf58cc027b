//! The viruses' markers: brains that need more than a routine, and passives that need more than data.

mod bilgerat;
mod dredger;
mod false_light;
mod harbourmaster;
mod nacre;
mod null_whale;
mod numbers_station;
mod remora;
mod sardines;
mod snip;
mod sounder;
mod tallow;
mod undertow;

use tidewire_battle::Rules;

pub fn plugin(rules: &mut Rules) {
    snip::plugin(rules);
    dredger::plugin(rules);
    undertow::plugin(rules);
    null_whale::plugin(rules);
    bilgerat::plugin(rules);
    nacre::plugin(rules);
    sounder::plugin(rules);
    remora::plugin(rules);
    tallow::plugin(rules);
    harbourmaster::plugin(rules);
    false_light::plugin(rules);
    sardines::plugin(rules);
    numbers_station::plugin(rules);
}
