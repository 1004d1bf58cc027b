//! Ricochet: a ball that defeats somebody comes back to its user's hand.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Returning>(Role::Chip, "returning");
    rules.with::<Returning>().system(Stage::React, come_back);
}

#[derive(Component, Clone, Default, Hash)]
struct Returning {
    has_returned: bool,
}

fn come_back(
    mut chips: Populated<(&BattleId, (&BattleId, &mut Returning, &UsedChip))>,
    events: Res<BattleEvents>,
    panels: Res<Panels>,
    mut commands: BattleCommands,
) {
    let has_fallen = |fighter: BattleId| {
        events.iter().any(|event| {
            matches!(*event, BattleEvent::Defeated { who, kind, .. } if who == fighter && kind != BodyKind::Crate)
        })
    };
    for (&id, mut returning, UsedChip { source: user, .. }) in in_order(&mut chips) {
        let is_its_kill = |event: &BattleEvent| matches!(event, BattleEvent::Hit { source, target, .. } if source.used_chip == Some(id) && has_fallen(*target));
        if !returning.has_returned
            && events.iter().any(is_its_kill)
            && let (Some(chip), Some(at)) = (&user.chip, panels.locate(user.attacker))
        {
            returning.has_returned = true;
            commands.give_chip(user.attacker, chip);
            commands.cue("returned", user.attacker, at);
        }
    }
}
