//! The navis' markers.

mod bollard;
mod egret;
mod morse;
mod tempers;
mod wick;

use tidewire_battle::Rules;

pub fn plugin(rules: &mut Rules) {
    wick::plugin(rules);
    egret::plugin(rules);
    bollard::plugin(rules);
    morse::plugin(rules);
    tempers::plugin(rules);
}
