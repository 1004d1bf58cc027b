//! Remora hangs on: it keeps beside another virus, and has each of that one's moves go off again.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.lasting_behaviour::<HangerOn>(Role::Passive, "hanger_on");
    rules
        .with::<HangerOn>()
        .system(Stage::Decide, follow)
        .system(Stage::React, double)
        .system(Stage::Warn, show_hose);
}

/// Long enough for the second to be marked as any move is.
const AGAIN_AFTER: u32 = 44;
/// Steps from its host within which it is latched on.
const REACH: u32 = 2;

#[derive(Component, Clone, Default, Hash)]
struct HangerOn {
    host: Option<BattleId>,
}

fn follow(
    mut riders: Query<(&BattleId, (&mut HangerOn, &mut Body))>,
    others: Query<&Body, (With<Enemy>, Without<HangerOn>)>,
    mut panels: ResMut<Panels>,
) {
    for (mut rider, mut body) in in_order(&mut riders) {
        rider.host = None;
        let Some(at) = panels.locate(body.id) else { continue };
        let allies = others
            .iter()
            .filter(|it| it.side == body.side)
            .filter_map(|it| Some((panels.locate(it.id)?, it.id)));
        let Some((its, host)) = allies.min_by_key(|&(its, id)| (at.steps_to(its), id)) else { continue };
        rider.host = (at.steps_to(its) <= REACH && !body.statuses.is_reeling()).then_some(host);
        if at.steps_to(its) > 1 {
            [at.row_dir(its), at.column_dir(its)]
                .into_iter()
                .flatten()
                .any(|way| body.step(way, &mut panels));
        }
    }
}

fn double(
    riders: Query<(&BattleId, (&HangerOn, &BattleId))>,
    bodies: Query<&Body>,
    (events, panels): (Res<BattleEvents>, Res<Panels>),
    mut commands: BattleCommands,
) {
    for (rider, &id) in in_order(riders) {
        let launch = rider.host.and_then(|host| events.launch_of(host));
        if let (Some(launch), Some(at)) = (launch, panels.locate(id)) {
            let target = nearest_enemy(launch.at, launch.source.side, bodies, &panels);
            commands.launch_later(
                &launch.parts,
                &Source { target, ..launch.source.left_behind() },
                launch.at,
                AGAIN_AFTER,
            );
            commands.cue("again", id, at);
        }
    }
}

fn show_hose(
    riders: Query<(&BattleId, (&HangerOn, &BattleId))>,
    panels: Res<Panels>,
    mut signs: ResMut<Signs>,
) {
    for (rider, &id) in in_order(riders) {
        if let (Some(at), Some(to)) = (panels.locate(id), rider.host.and_then(|it| panels.locate(it))) {
            signs.line("hose", id, at, to);
        }
    }
}
