//! The markers of chips that do more than their parts can say.

mod boarding_axe;
mod fire_ship;
mod lamprey;
mod ricochet;

use tidewire_battle::Rules;

pub fn plugin(rules: &mut Rules) {
    boarding_axe::plugin(rules);
    fire_ship::plugin(rules);
    lamprey::plugin(rules);
    ricochet::plugin(rules);
}
