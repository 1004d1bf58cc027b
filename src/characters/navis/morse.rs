//! Morse: a beam of small hits, tentacles that braid into an aerial, and floating.

use std::sync::LazyLock;

use bevy_ecs::prelude::*;
use tidewire_battle::{Body, Navi, Rules, Stage};
use tidewire_content::{Attack, Role};

use super::{ArmOut, is_shooting};

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Beam>(Role::ChargeShot, "beam").system(Stage::Fit, take_beam);
    rules
        .behaviour::<BraidedAerial>(Role::Arms(&["hand", "aerial"]), "braided_aerial")
        .system(Stage::Settle, braid_aerial);
    rules.behaviour::<Adrift>(Role::Passive, "adrift").system(Stage::Fit, float);
}

#[derive(Component, Clone, Default, Hash)]
struct Beam;

static BEAM: LazyLock<Attack> = LazyLock::new(|| {
    Attack::written(
        "(windup: 0, recover: 16, parts: [
            Beam(hit: (damage: 6, flinch: false), links: 7, every: 2, look: Beam),
        ])",
    )
});

fn take_beam(mut navis: Query<&mut Navi, With<Beam>>) {
    navis.iter_mut().for_each(|mut navi| navi.kit.charge_attack = Some(BEAM.clone()));
}

#[derive(Component, Clone, Default, Hash)]
#[require(ArmOut)]
struct BraidedAerial;

fn braid_aerial(mut navis: Query<(&Navi, &Body, &mut ArmOut), With<BraidedAerial>>) {
    for (navi, body, mut arm) in &mut navis {
        *arm = if is_shooting(navi, body) { ArmOut("aerial") } else { ArmOut::default() };
    }
}

#[derive(Component, Clone, Default, Hash)]
struct Adrift;

fn float(mut bodies: Query<&mut Body, With<Adrift>>) {
    bodies.iter_mut().for_each(|mut body| body.traits.floats = true);
}
