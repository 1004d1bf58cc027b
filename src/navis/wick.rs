//! Wick: a ball of lamplight, an arm with three modes, and one more chip in the hand.

use std::num::NonZeroU16;

use bevy::prelude::*;

use super::ArmOut;
use crate::battle::{Action, Activity, Body, Deck, Navi, Rules, Stage};
use crate::content::{Attack, Hit, Look, Part, Pose, Role, Timeline};

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Lamplight>(Role::ChargeShot, "lamplight").system(Stage::Decide, fire_lamplight);
    rules.behaviour::<KeepersArm>(Role::Arms, "keepers_arm").system(Stage::Settle, morph_arm);
    rules.behaviour::<WellStocked>(Role::Passive, "well_stocked").system(Stage::Join, enlarge_hand);
}

#[derive(Component, Clone, Default, Hash)]
struct Lamplight;

fn fire_lamplight(mut navis: Query<(&Navi, &mut Body), With<Lamplight>>) {
    const EVERY: NonZeroU16 = NonZeroU16::new(4).unwrap();
    const RECOVER: NonZeroU16 = NonZeroU16::new(14).unwrap();
    for (_, mut body) in navis.iter_mut().filter(|(navi, _)| navi.charge_shot_due) {
        let ball = Part::Bolt { hit: Hit { damage: 30, ..default() }, every: EVERY, look: Look::Lamplight };
        let attack = Attack { pose: Pose::Shoot, windup: 0, recover: RECOVER, parts: Timeline::single(ball) };
        body.activity = Activity::Action(Action::new(attack));
    }
}

#[derive(Component, Clone, Default, Hash)]
#[require(ArmOut)]
struct KeepersArm;

fn morph_arm(mut navis: Query<(&Navi, &Body, &mut ArmOut), With<KeepersArm>>) {
    for (navi, body, mut arm) in &mut navis {
        *arm = match &body.activity {
            Activity::Action(action) if action.attack.pose == Pose::Attack => ArmOut("boathook"),
            Activity::Action(action) if action.chip.is_some() => ArmOut::default(),
            _ if navi.shooter.charge() > 0 || navi.shooter.is_recoiling() => ArmOut("lamp"),
            _ => ArmOut::default(),
        };
    }
}

#[derive(Component, Clone, Default, Hash)]
struct WellStocked;

fn enlarge_hand(mut decks: Query<&mut Deck, With<WellStocked>>) {
    decks.iter_mut().for_each(|mut deck| deck.hand_size += 1);
}
