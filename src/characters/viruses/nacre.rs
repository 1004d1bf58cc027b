//! Nacre's shell: while it is shut, whatever is shot at it goes no further, and comes back.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.lasting_behaviour::<MirrorShell>(Role::Passive, "mirror_shell");
    rules.with::<MirrorShell>().system(Stage::Modify, reflect);
}

const RESTS_FOR: u16 = 60;
const NOTICE: u32 = 32;
const RETURNED: std::ops::RangeInclusive<u16> = 10..=50;

#[derive(Component, Clone, Default, Hash)]
struct MirrorShell {
    /// Ticks until it sends another back.
    resting: u16,
}

fn reflect(
    mut shells: Query<(&BattleId, (&mut MirrorShell, &Body))>,
    missiles: Query<(Entity, &Missile)>,
    mut panels: ResMut<Panels>,
    mut commands: BattleCommands,
) {
    for (mut shell, body) in in_order(&mut shells) {
        shell.resting = shell.resting.saturating_sub(1);
        let is_shut = body.action().is_none() && !body.statuses.is_reeling();
        let Some(at) = panels.locate(body.id).filter(|_| is_shut) else { continue };
        let is_shot = |source: &Source| source.side != body.side && source.pose == Some(Pose::Shoot);
        let is_covered =
            |its: PanelId| its.row() == at.row() && (at.column() - its.column()) * body.side.ahead() >= 0;
        let struck = panels.pending_hits().find(|it| it.at == at && is_shot(it.source) && !it.hit.breaking);
        let Some((hit, shooter)) = struck.map(|it| (*it.hit, it.source.attacker)) else { continue };
        panels.cancel_hits(|it| is_covered(it.at) && is_shot(it.source) && it.source.attacker == shooter);
        for (entity, _) in missiles.iter().filter(|(_, it)| it.at == at && is_shot(&it.source)) {
            commands.despawn(entity);
        }
        if shell.resting == 0 {
            shell.resting = RESTS_FOR;
            let damage = hit.damage.clamp(*RETURNED.start(), *RETURNED.end());
            let back = Part::bolt(Hit { element: hit.element, ..Hit::new(damage) }, 5, Look::Lamplight);
            commands.launch_later(&Timeline::new([back]), &Source::of(body).left_behind(), at, NOTICE);
            commands.cue("mirrored", body.id, at);
        }
    }
}
