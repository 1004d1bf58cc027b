//! The navis' markers.

mod azimuth;
mod bollard;
mod egret;
mod flotsam;
mod morse;
mod purl;
mod tack;
mod tempers;
mod wick;

use tidewire_battle::Rules;

pub fn plugin(rules: &mut Rules) {
    wick::plugin(rules);
    egret::plugin(rules);
    bollard::plugin(rules);
    morse::plugin(rules);
    tempers::plugin(rules);
    purl::plugin(rules);
    azimuth::plugin(rules);
    flotsam::plugin(rules);
    tack::plugin(rules);
}
