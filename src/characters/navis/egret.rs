//! Egret: a lunge that chains into cuts, a crescent of feathers, a wing that stays a sabre, and a wider parry.

use std::sync::LazyLock;

use bevy_ecs::prelude::*;
use tidewire_battle::{Navi, Rules, Stage};
use tidewire_content::{Attack, Role};

use super::ArmOut;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Crescent>(Role::ChargeShot, "crescent").system(Stage::Fit, take_crescent);
    rules.behaviour::<SabreWing>(Role::Arms(&["sabre"]), "sabre_wing").system(Stage::Fit, fold_wing);
    rules.behaviour::<Duellist>(Role::Passive, "duellist").system(Stage::Fit, widen_parry);
    rules.behaviour::<Fencer>(Role::Passive, "fencer").system(Stage::Fit, take_lunge);
}

#[derive(Component, Clone, Default, Hash)]
struct Crescent;

static CRESCENT: LazyLock<Attack> = LazyLock::new(|| {
    Attack::written(
        "(pose: Attack, windup: 4, recover: 16, aimed: true, parts: [
            Shaped(hit: (damage: 35), every: 6, range: 3, look: Feathers,
                shape: [(-0.9, -1.0), (-0.4, -0.5), (0.0, 0.0), (-0.4, 0.5), (-0.9, 1.0)]),
        ])",
    )
});

fn take_crescent(mut navis: Query<&mut Navi, With<Crescent>>) {
    navis.iter_mut().for_each(|mut navi| navi.kit.charge_attack = Some(CRESCENT.clone()));
}

#[derive(Component, Clone, Default, Hash)]
struct Fencer;

/// The lunge does not flinch, so its target can still guard or step away from the first cut.
static LUNGE: LazyLock<Attack> = LazyLock::new(|| {
    let cut = |windup: u16, recover: u16, hit: &str, then: &str| {
        format!(
            "(pose: Attack, windup: {windup}, recover: {recover}, {then}
                parts: [Area(hit: ({hit}), panels: [(1, 0)], look: Slash)])"
        )
    };
    let chain = |attacks: String| format!("then: (window: (3, 18), {attacks}),");
    let finishers = chain(format!(
        "attack: {}, ahead: {}, up: {}, down: {}",
        cut(8, 26, "damage: 20, heavy: true", ""),
        cut(8, 26, "damage: 15, heavy: true, shove: Push", ""),
        cut(8, 20, "damage: 10, toss: 50", ""),
        cut(14, 26, "damage: 15, heavy: true, breaking: true, leaves: Cracked", ""),
    ));
    let second = chain(format!("attack: {}", cut(6, 22, "damage: 8", &finishers)));
    let first = chain(format!("attack: {}", cut(6, 22, "damage: 8", &second)));
    Attack::written(&format!(
        "(pose: Attack, windup: 8, recover: 22, {first}
            parts: [Lunge(3), Area(hit: (damage: 5, flinch: false), panels: [(1, 0)], look: Slash)])"
    ))
});

fn take_lunge(mut navis: Query<&mut Navi, With<Fencer>>) {
    navis.iter_mut().for_each(|mut navi| navi.kit.tap_attack = Some(LUNGE.clone()));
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
    navis.iter_mut().for_each(|mut navi| navi.kit.parry_ticks += 4);
}
