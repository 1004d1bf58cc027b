//! The Null Whale's memory: a chip that is used on it twice running does half as much the second time.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.lasting_behaviour::<LongMemory>(Role::Passive, "long_memory");
    rules.with::<LongMemory>().system(Stage::Decide, listen).system(Stage::Modify, shrug_off);
}

#[derive(Component, Clone, Default, Hash)]
struct LongMemory {
    /// The last chip that an enemy used.
    last: Option<Def<ChipDef>>,
    is_repeat: bool,
    /// One cue for each use, however many hits it has.
    has_said_so: bool,
}

fn listen(mut listeners: Query<(&mut LongMemory, &Body)>, events: Res<BattleEvents>, bodies: Query<&Body>) {
    for event in events.iter() {
        let BattleEvent::ChipUsed { who, chip } = event else { continue };
        for (mut memory, listener) in &mut listeners {
            if bodies.iter().any(|body| body.id == *who && body.side != listener.side) {
                let is_repeat = memory.last.as_ref().is_some_and(|last| last.id == chip.id);
                *memory = LongMemory { last: Some(chip.clone()), is_repeat, has_said_so: false };
            }
        }
    }
}

fn shrug_off(
    mut listeners: Query<(&BattleId, (&mut LongMemory, &Body))>,
    mut panels: ResMut<Panels>,
    mut commands: BattleCommands,
) {
    for (mut memory, listener) in in_order(listeners.iter_mut().filter(|(_, (memory, _))| memory.is_repeat)) {
        for pending in panels.pending_hits() {
            let is_heard = pending
                .source
                .chip
                .as_ref()
                .zip(memory.last.as_ref())
                .is_some_and(|(its, last)| its.id == last.id);
            if is_heard && pending.target == Some(listener.id) && pending.source.side != listener.side {
                pending.hit.damage = pending.hit.damage.div_ceil(2);
                if !std::mem::replace(&mut memory.has_said_so, true) {
                    commands.cue("heard_it", listener.id, pending.at);
                }
            }
        }
    }
}
