//! Heron: mends itself by standing still.

use bevy_ecs::prelude::*;
use tidewire_battle::{Body, Rules, Stage};
use tidewire_content::Role;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Patient>(Role::Passive, "patient").system(Stage::Timers, mend_at_rest);
}

const REST_TICKS: u16 = 120;
const MENDED_HP: u32 = 10;

#[derive(Component, Clone, Default, Hash)]
struct Patient {
    rested: u16,
}

fn mend_at_rest(mut navis: Query<(&mut Patient, &mut Body)>) {
    for (mut patient, mut body) in &mut navis {
        patient.rested = if body.is_free() { patient.rested + 1 } else { 0 };
        if patient.rested == REST_TICKS {
            patient.rested = 0;
            body.heal(MENDED_HP);
        }
    }
}
