//! Wick: a ball of lamplight, an arm with three modes, and one more chip in the hand.

use std::sync::LazyLock;

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Lamplight>(Role::ChargeShot, LAMPLIGHT);
    rules.with::<Lamplight>().system(Stage::Fit, take_lamplight);
    rules.launcher(launch_ball);
    rules.behaviour::<KeepersArm>(Role::Arms(&["hand", "lamp", "boathook"]), "keepers_arm");
    rules.with::<KeepersArm>().system(Stage::Settle, morph_arm);
    rules.behaviour::<WellStocked>(Role::Passive, "well_stocked");
    rules.with::<WellStocked>().system(Stage::Fit, enlarge_hand);
}

#[derive(Component, Clone, Default, Hash)]
struct Lamplight;

const LAMPLIGHT: &str = "lamplight";

static BALL: LazyLock<Timeline> =
    LazyLock::new(|| Timeline::new([Part::bolt(Hit::new(30), 4, Look::Lamplight)]));

fn take_lamplight(mut navis: Query<&mut Navi, With<Lamplight>>) {
    for mut navi in &mut navis {
        let attack = Attack::new(Pose::Shoot, 0, 14, BALL.clone());
        navi.kit.charge_attack = Some(attack.launched_by(LAMPLIGHT));
    }
}

fn launch_ball(events: Res<BattleEvents>, mut commands: BattleCommands) {
    for launch in events.launches_for(LAMPLIGHT) {
        commands.launch(&BALL, &launch.source, launch.at);
    }
}

#[derive(Component, Clone, Default, Hash)]
struct KeepersArm;

fn morph_arm(mut navis: Query<(&Navi, &Body, &mut ArmOut), With<KeepersArm>>) {
    for (navi, body, mut arm) in &mut navis {
        *arm = match &body.activity {
            Activity::Action(action) if action.attack.pose == Pose::Attack => ArmOut("boathook"),
            _ if navi.is_shooting(body) => ArmOut("lamp"),
            _ => ArmOut::default(),
        };
    }
}

#[derive(Component, Clone, Default, Hash)]
struct WellStocked;

fn enlarge_hand(mut decks: Query<&mut Deck, With<WellStocked>>) {
    for mut deck in decks.iter_mut() {
        deck.extra_hand += 1;
    }
}
