//! Wick: a ball of lamplight, an arm with three modes, and one more chip in the hand.

use std::sync::LazyLock;

use bevy_ecs::prelude::*;
use tidewire_battle::{Activity, Body, Deck, Navi, Rules, Stage};
use tidewire_content::{Attack, Pose, Role};

use super::{ArmOut, is_shooting};

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Lamplight>(Role::ChargeShot, "lamplight").system(Stage::Fit, take_lamplight);
    rules
        .behaviour::<KeepersArm>(Role::Arms(&["hand", "lamp", "boathook"]), "keepers_arm")
        .system(Stage::Settle, morph_arm);
    rules.behaviour::<WellStocked>(Role::Passive, "well_stocked").system(Stage::Fit, enlarge_hand);
}

#[derive(Component, Clone, Default, Hash)]
struct Lamplight;

static LAMPLIGHT: LazyLock<Attack> = LazyLock::new(|| {
    Attack::written("(windup: 0, recover: 14, parts: [Bolt(hit: (damage: 30), every: 4, look: Lamplight)])")
});

fn take_lamplight(mut navis: Query<&mut Navi, With<Lamplight>>) {
    navis.iter_mut().for_each(|mut navi| navi.kit.charge_attack = Some(LAMPLIGHT.clone()));
}

#[derive(Component, Clone, Default, Hash)]
#[require(ArmOut)]
struct KeepersArm;

fn morph_arm(mut navis: Query<(&Navi, &Body, &mut ArmOut), With<KeepersArm>>) {
    for (navi, body, mut arm) in &mut navis {
        *arm = match &body.activity {
            Activity::Action(action) if action.attack.pose == Pose::Attack => ArmOut("boathook"),
            _ if is_shooting(navi, body) => ArmOut("lamp"),
            _ => ArmOut::default(),
        };
    }
}

#[derive(Component, Clone, Default, Hash)]
struct WellStocked;

fn enlarge_hand(mut decks: Query<&mut Deck, With<WellStocked>>) {
    decks.iter_mut().for_each(|mut deck| deck.extra_hand += 1);
}
