//! Bollard: a lobbed depth charge, a claw that retracts into a mortar, and the weight never to flinch.

use std::sync::LazyLock;

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<DepthCharge>(Role::ChargeShot, DEPTH_CHARGE);
    rules.with::<DepthCharge>().system(Stage::Fit, take_depth_charge);
    rules.launcher(launch_barrel);
    rules.behaviour::<MortarClaw>(Role::Arms(&["hand", "mortar"]), "mortar_claw");
    rules.with::<MortarClaw>().system(Stage::Settle, morph_claw);
    rules.behaviour::<Ballasted>(Role::Passive, "ballasted");
    rules.with::<Ballasted>().system(Stage::Fit, weigh_down);
}

#[derive(Component, Clone, Default, Hash)]
struct DepthCharge;

const DEPTH_CHARGE: &str = "depth_charge";

static BARREL: LazyLock<Timeline> = LazyLock::new(|| {
    let blast = Part::area(Hit { breaking: true, ..Hit::new(45) }, &[(0, 0)], Look::Blast);
    let spray = Part::area(Hit::new(20), &[(1, 0), (-1, 0), (0, 1), (0, -1)], Look::Water);
    Timeline::new([Part::lob(3, 22, Timeline::new([blast, spray]), Look::Iron)])
});

fn take_depth_charge(mut navis: Query<&mut Navi, With<DepthCharge>>) {
    for mut navi in &mut navis {
        let attack = Attack::new(Pose::Throw, 2, 14, BARREL.clone()).aimed();
        navi.kit.charge_attack = Some(attack.launched_by(DEPTH_CHARGE));
    }
}

fn launch_barrel(events: Res<BattleEvents>, mut commands: BattleCommands) {
    for launch in events.launches_for(DEPTH_CHARGE) {
        commands.launch(&BARREL, &launch.source, launch.at);
    }
}

#[derive(Component, Clone, Default, Hash)]
struct MortarClaw;

fn morph_claw(mut navis: Query<(&Navi, &Body, &mut ArmOut), With<MortarClaw>>) {
    for (navi, body, mut arm) in &mut navis {
        *arm = if navi.is_shooting(body) { ArmOut("mortar") } else { ArmOut::default() };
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
