//! Fire Ship: what the chip puts down steers for the nearest enemy's row.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Helmed>(Role::Chip, "helmed");
    rules.with::<Helmed>().system(Stage::Decide, steer);
}

const TURNS_EVERY: u32 = 90;

#[derive(Component, Clone, Default, Hash)]
struct Helmed {
    ticks: u32,
}

fn steer(
    mut chips: Populated<(&BattleId, &mut Helmed), With<UsedChip>>,
    mut ships: Query<(&BattleId, (&mut Body, &Crate))>,
    fighters: Query<&Body, Without<Crate>>,
    mut panels: ResMut<Panels>,
) {
    for (_, mut helm) in &mut chips {
        helm.ticks += 1;
    }
    for (mut ship, made) in in_order(&mut ships) {
        let helm =
            chips.iter().find(|&(&id, _)| made.source().is_some_and(|source| source.used_chip == Some(id)));
        if helm.is_some_and(|(_, helm)| helm.ticks.is_multiple_of(TURNS_EVERY))
            && let Some(at) = panels.locate(ship.id)
            && let Some(dir) =
                nearest_enemy(at, ship.side, fighters, &panels).and_then(|enemy| at.row_dir(enemy))
        {
            ship.step(dir, &mut panels);
        }
    }
}
