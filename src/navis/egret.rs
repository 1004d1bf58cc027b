//! Egret: a crescent of feathers, a wing that stays a sabre, and a wider parry.

use std::num::{NonZeroU8, NonZeroU16};
use std::sync::LazyLock;

use bevy::prelude::*;

use super::ArmOut;
use crate::battle::{Action, Activity, Body, Button, Navi, Rules, Stage};
use crate::content::{Attack, Hit, Look, Part, Pose, Role, Shape, Timeline, Veer};

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Crescent>(Role::ChargeShot, "crescent").system(Stage::Decide, throw_crescent);
    rules.behaviour::<SabreWing>(Role::Arms, "sabre_wing").system(Stage::Join, fold_wing);
    rules.behaviour::<Duellist>(Role::Passive, "duellist").system(Stage::Join, widen_parry);
}

#[derive(Component, Clone, Default, Hash)]
struct Crescent;

static CRESCENT: LazyLock<Attack> = LazyLock::new(|| {
    const EVERY: NonZeroU16 = NonZeroU16::new(6).unwrap();
    const RANGE: NonZeroU8 = NonZeroU8::new(3).unwrap();
    const RECOVER: NonZeroU16 = NonZeroU16::new(16).unwrap();
    let arc = vec![(-0.9, -1.0), (-0.4, -0.5), (0.0, 0.0), (-0.4, 0.5), (-0.9, 1.0)];
    let shape = Shape::try_from(arc).expect("the crescent grazes no panel");
    let hit = Hit { damage: 35, ..default() };
    let feathers = Part::Shaped { hit, every: EVERY, range: RANGE, shape, look: Look::Feathers };
    Attack { pose: Pose::Attack, windup: 4, recover: RECOVER, parts: Timeline::single(feathers) }
});

/// Up or Down, held at the release, sends the crescent along a diagonal.
fn throw_crescent(mut navis: Query<(&Navi, &mut Body), With<Crescent>>) {
    for (navi, mut body) in navis.iter_mut().filter(|(navi, _)| navi.charge_shot_due) {
        let mut action = Action::new(CRESCENT.clone());
        action.veer = match navi.held.axis(Button::Up, Button::Down) {
            -1 => Veer::Up,
            1 => Veer::Down,
            _ => Veer::Straight,
        };
        body.activity = Activity::Action(action);
    }
}

#[derive(Component, Clone, Default, Hash)]
#[require(ArmOut)]
struct SabreWing;

fn fold_wing(mut arms: Query<&mut ArmOut, With<SabreWing>>) {
    arms.iter_mut().for_each(|mut arm| *arm = ArmOut("sabre"));
}

#[derive(Component, Clone, Default, Hash)]
struct Duellist;

fn widen_parry(mut navis: Query<&mut Navi, With<Duellist>>) {
    navis.iter_mut().for_each(|mut navi| navi.parry_ticks += 4);
}
