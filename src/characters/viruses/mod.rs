//! The viruses' markers: brains that need more than a routine, and the bosses' passives.

mod dredger;
mod null_whale;
mod snip;
mod undertow;

use tidewire_battle::Rules;

pub fn plugin(rules: &mut Rules) {
    snip::plugin(rules);
    dredger::plugin(rules);
    undertow::plugin(rules);
    null_whale::plugin(rules);
}
