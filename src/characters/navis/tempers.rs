//! Passives that belong to no navi. The tempers give them, and any file may name them.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<HardHitting>(Role::Passive, "hard_hitting");
    rules.with::<HardHitting>().system(Stage::Fit, double_shots);
    rules.behaviour::<Stout>(Role::Passive, "stout");
    rules.with::<Stout>().system(Stage::Fit, double_guard);
    rules.behaviour::<QuickStudy>(Role::Passive, "quick_study");
    rules.with::<QuickStudy>().system(Stage::Fit, shorten_charge);
    rules.behaviour::<DeepPockets>(Role::Passive, "deep_pockets");
    rules.with::<DeepPockets>().system(Stage::Fit, enlarge_hand);
}

#[derive(Component, Clone, Default, Hash)]
struct HardHitting;

fn double_shots(mut navis: Query<&mut Navi, With<HardHitting>>) {
    for mut navi in navis.iter_mut() {
        navi.kit.shot_damage *= 2;
    }
}

#[derive(Component, Clone, Default, Hash)]
struct Stout;

fn double_guard(mut bodies: Query<&mut Body, With<Stout>>) {
    for mut body in bodies.iter_mut() {
        body.traits.guard_strength *= 2;
    }
}

#[derive(Component, Clone, Default, Hash)]
struct QuickStudy;

fn shorten_charge(mut navis: Query<&mut Navi, With<QuickStudy>>) {
    for mut navi in navis.iter_mut() {
        navi.kit.charge_ticks -= 20;
    }
}

/// A marker of its own, so that it adds to Wick's larger hand.
#[derive(Component, Clone, Default, Hash)]
struct DeepPockets;

fn enlarge_hand(mut decks: Query<&mut Deck, With<DeepPockets>>) {
    for mut deck in decks.iter_mut() {
        deck.extra_hand += 1;
    }
}
