//! Boarding Axe: twice the damage to a fighter that is nearly beaten.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<FinishingBlow>(Role::Chip, "finishing_blow");
    rules.with::<FinishingBlow>().system(Stage::Modify, finish_off);
}

#[derive(Component, Clone, Default, Hash)]
struct FinishingBlow;

fn finish_off(
    axes: Populated<&BattleId, (With<FinishingBlow>, With<UsedChip>)>,
    bodies: Query<&Body>,
    mut panels: ResMut<Panels>,
    mut commands: BattleCommands,
) {
    for pending in panels.pending_hits() {
        let is_prey = |body: &Body| {
            pending.target == Some(body.id) && body.is_trackable_by(pending.source.side) && body.is_low()
        };
        if axes.iter().any(|&axe| pending.source.used_chip == Some(axe)) && bodies.iter().any(is_prey) {
            pending.hit.damage = pending.hit.damage.saturating_mul(2);
            commands.cue("finishing_blow", pending.source.attacker, pending.at);
        }
    }
}
