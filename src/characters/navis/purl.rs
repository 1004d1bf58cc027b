//! Purl: a parry that nets the hit, a charge shot that throws her catch back, and a needle that unwinds into the net.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<NetCast>(Role::ChargeShot, NET_CAST);
    rules.lasting_behaviour::<Netter>(Role::Passive, "netter");
    rules.with::<Netter>().system(Stage::Fit, widen_net);
    rules.with::<NetCast>().system(Stage::Fit, load_cast).system(Stage::Act, cast_net);
    rules.with::<Netter>().system(Stage::Modify, catch).system(Stage::Warn, show_catch);
    rules.behaviour::<NettingNeedle>(Role::Arms(&["hand", "net"]), "netting_needle");
    rules.with::<NettingNeedle>().system(Stage::Settle, unwind_needle);
}

const NET_CAST: &str = "net_cast";
const NET_TICKS: u16 = 6;
const MAX_CATCHES: usize = 2;
/// A catch comes back with this much more, up to the most.
const THROW_DAMAGE: u16 = 20;
const MAX_DAMAGE: u16 = 80;

#[derive(Component, Clone, Default, Hash)]
struct NetCast;

#[derive(Component, Clone, Default, Hash)]
struct Netter {
    catches: Vec<(Hit, Look)>,
    /// One guard nets one hit, however many it parries.
    is_spent: bool,
}

fn widen_net(mut navis: Query<&mut Navi, With<Netter>>) {
    for mut navi in &mut navis {
        navi.kit.parry_ticks += NET_TICKS;
        navi.kit.advice.parries = true;
    }
}

/// An empty net is cast down the row. Each catch is lobbed at the nearest enemy.
fn cast_of(catches: &[(Hit, Look)]) -> Attack {
    let empty = Part::bolt(Hit { slow: 60, ..Hit::new(24) }, 4, Look::Rope);
    let thrown = catches.iter().flat_map(|&(hit, look)| {
        [Part::seeking_lob(18, Timeline::new([Part::area(hit, &[(0, 0)], look)]), look), Part::Wait(8)]
    });
    let parts: Vec<_> = if catches.is_empty() { vec![empty] } else { thrown.collect() };
    Attack::new(Pose::Throw, 3, 14, Timeline::new(parts))
}

fn load_cast(mut navis: Query<(&mut Navi, Option<&Netter>), With<NetCast>>) {
    for (mut navi, netter) in &mut navis {
        navi.kit.charge_attack = Some(cast_of(netter.map_or(&[], |it| &it.catches)));
    }
}

fn cast_net(mut navis: Query<(&BattleId, &mut Navi, &mut Netter), With<NetCast>>, events: Res<BattleEvents>) {
    for (&id, mut navi, mut netter) in &mut navis {
        if events.launch_of(id).is_some_and(|it| it.cause == Cause::Charge) {
            netter.catches.clear();
            navi.kit.charge_attack = Some(cast_of(&[]));
        }
    }
}

/// The parry itself goes on as any other, so what ignores guards tears through the net.
fn catch(
    mut navis: Query<(&BattleId, (&mut Netter, &mut Navi, &Body, Has<NetCast>))>,
    missiles: Query<(&BattleId, (Entity, &Missile))>,
    mut panels: ResMut<Panels>,
    mut commands: BattleCommands,
) {
    for (mut netter, mut navi, body, can_cast) in in_order(&mut navis) {
        let is_open = matches!(body.activity, Activity::Guard(guard) if guard.parry_left > 0);
        netter.is_spent &= is_open;
        let Some(at) = panels.locate(body.id).filter(|_| is_open && body.statuses.invincible == 0) else {
            continue;
        };
        let mut best: Option<Hit> = None;
        for pending in panels.pending_hits().filter(|it| it.at == at && it.source.side != body.side) {
            if pending.source.grade != Grade::PlainShot
                && !pending.hit.breaking
                && pending.hit.damage > best.map_or(0, |it| it.damage)
            {
                best = Some(*pending.hit);
            }
        }
        let Some(hit) = best else { continue };
        let netted =
            in_order(missiles.iter().filter(|(_, (_, it))| it.at == at && it.source.side != body.side));
        netted.iter().for_each(|&(entity, _)| commands.despawn(entity));
        if std::mem::replace(&mut netter.is_spent, true) {
            continue;
        }
        navi.shooter.fill();
        commands.cue("catch", body.id, at);
        if can_cast && netter.catches.len() < MAX_CATCHES {
            let damage = hit.damage.saturating_add(THROW_DAMAGE).min(MAX_DAMAGE);
            let look = netted.first().map_or(Look::Rope, |it| it.1.look);
            netter.catches.push((Hit { damage, flinch: true, leaves: None, ..hit }, look));
            navi.kit.charge_attack = Some(cast_of(&netter.catches));
        }
    }
}

fn show_catch(
    navis: Query<(&BattleId, (&BattleId, &Netter))>,
    panels: Res<Panels>,
    mut signs: ResMut<Signs>,
) {
    for (&id, netter) in in_order(navis) {
        if let Some(at) = panels.locate(id).filter(|_| !netter.catches.is_empty()) {
            signs.put("catch", id, at);
        }
    }
}

#[derive(Component, Clone, Default, Hash)]
struct NettingNeedle;

fn unwind_needle(mut navis: Query<(&Navi, &Body, &mut ArmOut), With<NettingNeedle>>) {
    for (navi, body, mut arm) in &mut navis {
        let is_out = navi.is_shooting(body) || matches!(body.activity, Activity::Guard(_));
        *arm = if is_out { ArmOut("net") } else { ArmOut::default() };
    }
}
