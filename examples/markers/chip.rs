//! Slow Match: the longer it is held before its use, the harder it hits.

use tidewire::prelude::*;

pub fn plugin(rules: &mut Rules) {
    rules.behaviour::<Smouldering>(Role::Chip, "smouldering");
    rules.system(Stage::Modify, add_heat).system(Stage::Timers, smoulder);
}

const HEAT_A_SECOND: u16 = 10;
const MAX_HEAT: u16 = 50;

#[derive(Component, Clone, Default, Hash)]
struct Smouldering {
    ticks: u32,
    heat: u16,
}

/// While it is hoisted, the marker is beside a `Chip`.
fn smoulder(mut chips: Query<(&mut Smouldering, &Chip)>, panels: Res<Panels>, mut commands: BattleCommands) {
    for (mut smouldering, chip) in chips.iter_mut().filter(|(it, _)| it.heat < MAX_HEAT) {
        smouldering.ticks += 1;
        if smouldering.ticks.is_multiple_of(TICKS_A_SECOND) {
            smouldering.heat += HEAT_A_SECOND;
        }
        if let (MAX_HEAT, Some(at)) = (smouldering.heat, panels.locate(chip.holder)) {
            commands.cue("white_hot", chip.holder, at);
        }
    }
}

/// From its use, the marker is beside a `UsedChip`, and its hits name that entity.
fn add_heat(chips: Query<(&BattleId, &Smouldering), With<UsedChip>>, mut panels: ResMut<Panels>) {
    for pending in panels.pending_hits() {
        if let Some((_, smouldering)) = chips.iter().find(|&(&id, _)| pending.source.used_chip == Some(id)) {
            pending.hit.damage += smouldering.heat;
        }
    }
}
