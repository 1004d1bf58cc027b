//! Morse: a beam of small hits, tentacles that braid into an aerial, and floating.

use std::sync::LazyLock;

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Beam>(Role::ChargeShot, BEAM);
    rules.with::<Beam>().system(Stage::Fit, take_beam);
    rules.launcher(launch_links);
    rules.behaviour::<BraidedAerial>(Role::Arms(&["hand", "aerial"]), "braided_aerial");
    rules.with::<BraidedAerial>().system(Stage::Settle, braid_aerial);
    rules.behaviour::<Adrift>(Role::Passive, "adrift");
    rules.with::<Adrift>().system(Stage::Fit, float);
}

#[derive(Component, Clone, Default, Hash)]
struct Beam;

const BEAM: &str = "beam";

static LINKS: LazyLock<Timeline> = LazyLock::new(|| {
    let hit = Hit { flinch: false, ..Hit::new(6) };
    Timeline::new([Part::beam(hit, 7, 2, Look::Beam)])
});

fn take_beam(mut navis: Query<&mut Navi, With<Beam>>) {
    for mut navi in &mut navis {
        let attack = Attack::new(Pose::Shoot, 0, 16, LINKS.clone());
        navi.kit.charge_attack = Some(attack.launched_by(BEAM));
    }
}

fn launch_links(events: Res<BattleEvents>, mut commands: BattleCommands) {
    for launch in events.launches_for(BEAM) {
        commands.launch(&LINKS, &launch.source, launch.at);
    }
}

#[derive(Component, Clone, Default, Hash)]
struct BraidedAerial;

fn braid_aerial(mut navis: Query<(&Navi, &Body, &mut ArmOut), With<BraidedAerial>>) {
    for (navi, body, mut arm) in &mut navis {
        *arm = if navi.is_shooting(body) { ArmOut("aerial") } else { ArmOut::default() };
    }
}

#[derive(Component, Clone, Default, Hash)]
struct Adrift;

fn float(mut bodies: Query<&mut Body, With<Adrift>>) {
    for mut body in bodies.iter_mut() {
        body.traits.floats = true;
    }
}
