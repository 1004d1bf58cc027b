//! Egret: a lunge that chains into cuts, a crescent of feathers, a wing that stays a sabre, and a wider parry.

use std::sync::LazyLock;

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Crescent>(Role::ChargeShot, CRESCENT);
    rules.with::<Crescent>().system(Stage::Fit, take_crescent);
    rules.launcher(launch_feathers);
    rules.behaviour::<SabreWing>(Role::Arms(&["sabre"]), "sabre_wing");
    rules.with::<SabreWing>().system(Stage::Fit, fold_wing);
    rules.behaviour::<Duellist>(Role::Passive, "duellist");
    rules.with::<Duellist>().system(Stage::Fit, widen_parry);
    rules.behaviour::<Fencer>(Role::Passive, "fencer");
    rules.with::<Fencer>().system(Stage::Fit, take_lunge);
}

#[derive(Component, Clone, Default, Hash)]
struct Crescent;

const CRESCENT: &str = "crescent";

static FEATHERS: LazyLock<Timeline> = LazyLock::new(|| {
    let stroke = [(-0.9, -1.0), (-0.4, -0.5), (0.0, 0.0), (-0.4, 0.5), (-0.9, 1.0)];
    Timeline::new([Part::shaped(Hit::new(35), 6, 3, &stroke, Look::Feathers)])
});

fn take_crescent(mut navis: Query<&mut Navi, With<Crescent>>) {
    for mut navi in &mut navis {
        let attack = Attack::new(Pose::Attack, 4, 16, FEATHERS.clone()).aimed();
        navi.kit.charge_attack = Some(attack.launched_by(CRESCENT));
    }
}

fn launch_feathers(events: Res<BattleEvents>, mut commands: BattleCommands) {
    for launch in events.launches_for(CRESCENT) {
        commands.launch(&FEATHERS, &launch.source, launch.at);
    }
}

#[derive(Component, Clone, Default, Hash)]
struct Fencer;

/// The lunge does not flinch, so its target can still guard or step away from the first cut.
static LUNGE: LazyLock<Attack> = LazyLock::new(|| {
    const WINDOW: (u16, u16) = (3, 18);
    let blade = |hit| Part::area(hit, &[(1, 0)], Look::Slash);
    let cut = |windup, recover, hit| Attack::new(Pose::Attack, windup, recover, Timeline::new([blade(hit)]));
    let heavy = |damage| Hit { heavy: true, ..Hit::new(damage) };
    let finishers = FollowUp {
        ahead: Some(cut(8, 26, Hit { shove: Some(Shove::Push), ..heavy(15) })),
        up: Some(cut(8, 20, Hit { toss: 50, ..Hit::new(10) })),
        down: Some(cut(14, 26, Hit { breaking: true, leaves: Some(PanelKind::Cracked), ..heavy(15) })),
        ..FollowUp::new(WINDOW, cut(8, 26, heavy(20)))
    };
    let second = cut(6, 22, Hit::new(8)).then(finishers);
    let first = cut(6, 22, Hit::new(8)).then(FollowUp::new(WINDOW, second));
    let lunge = Timeline::new([Part::lunge(3), blade(Hit { flinch: false, ..Hit::new(5) })]);
    Attack::new(Pose::Attack, 8, 22, lunge).then(FollowUp::new(WINDOW, first))
});

fn take_lunge(mut navis: Query<&mut Navi, With<Fencer>>) {
    for mut navi in navis.iter_mut() {
        navi.kit.tap_attack = Some(LUNGE.clone());
    }
}

#[derive(Component, Clone, Default, Hash)]
struct SabreWing;

fn fold_wing(mut arms: Query<&mut ArmOut, With<SabreWing>>) {
    for mut arm in arms.iter_mut() {
        *arm = ArmOut("sabre");
    }
}

#[derive(Component, Clone, Default, Hash)]
struct Duellist;

fn widen_parry(mut navis: Query<&mut Navi, With<Duellist>>) {
    for mut navi in navis.iter_mut() {
        navi.kit.parry_ticks += 4;
    }
}
