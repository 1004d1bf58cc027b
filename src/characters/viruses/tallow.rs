//! Tallow burns down: it loses HP all the time, and can melt away altogether.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<BurningDown>(Role::Passive, "burning_down");
    rules.with::<BurningDown>().system(Stage::Timers, melt);
}

const MELTS_EVERY: u32 = 8;

#[derive(Component, Clone, Default, Hash)]
struct BurningDown;

fn melt(mut candles: Query<&mut Body, With<BurningDown>>, round: Res<Round>) {
    for mut body in candles.iter_mut().filter(|_| round.fought % MELTS_EVERY == MELTS_EVERY - 1) {
        body.hp = body.hp.saturating_sub(1);
    }
}
