//! Bollard: a lobbed depth charge, a claw that retracts into a mortar, and the weight never to flinch.

use std::sync::LazyLock;

use bevy_ecs::prelude::*;
use tidewire_battle::{Body, Navi, Rules, Stage};
use tidewire_content::{Attack, Role};

use super::{ArmOut, is_shooting};

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<DepthCharge>(Role::ChargeShot, "depth_charge").system(Stage::Fit, take_depth_charge);
    rules
        .behaviour::<MortarClaw>(Role::Arms(&["hand", "mortar"]), "mortar_claw")
        .system(Stage::Settle, morph_claw);
    rules.behaviour::<Ballasted>(Role::Passive, "ballasted").system(Stage::Fit, weigh_down);
}

#[derive(Component, Clone, Default, Hash)]
struct DepthCharge;

static DEPTH_CHARGE: LazyLock<Attack> = LazyLock::new(|| {
    Attack::written(
        "(pose: Throw, windup: 2, recover: 14, aimed: true, parts: [
            Lob(flight: 22, look: Iron, lands: [
                Area(hit: (damage: 45, breaking: true), panels: [(0, 0)], look: Blast),
                Area(hit: (damage: 20), panels: [(1, 0), (-1, 0), (0, 1), (0, -1)], look: Water),
            ]),
        ])",
    )
});

fn take_depth_charge(mut navis: Query<&mut Navi, With<DepthCharge>>) {
    navis.iter_mut().for_each(|mut navi| navi.kit.charge_attack = Some(DEPTH_CHARGE.clone()));
}

#[derive(Component, Clone, Default, Hash)]
#[require(ArmOut)]
struct MortarClaw;

fn morph_claw(mut navis: Query<(&Navi, &Body, &mut ArmOut), With<MortarClaw>>) {
    for (navi, body, mut arm) in &mut navis {
        *arm = if is_shooting(navi, body) { ArmOut("mortar") } else { ArmOut::default() };
    }
}

#[derive(Component, Clone, Default, Hash)]
struct Ballasted;

fn weigh_down(mut bodies: Query<&mut Body, With<Ballasted>>) {
    for mut body in &mut bodies {
        body.traits.steadfast = true;
        body.traits.step_ticks += 4;
    }
}
