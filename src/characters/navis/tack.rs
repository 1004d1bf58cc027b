//! Tack and Gybe: a twin on the mirrored panel, who swaps on a tap, repeats chips, and crosses batons with the first.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<CrossedBatons>(Role::ChargeShot, BATONS);
    rules.behaviour::<Twinned>(Role::Passive, "twinned");
    rules.with::<Twinned>().system(Stage::Fit, take_swap);
    rules.with::<CrossedBatons>().system(Stage::Fit, load_batons);
    rules.with::<Twinned>().system(Stage::Fitted, show_twin);
    rules.with::<CrossedBatons>().system(Stage::Act, throw_batons);
    rules.with::<Twinned>().system(Stage::Act, mirror);
    rules.with::<CrossedBatons>().system(Stage::React, load_batons);
    rules.with::<Twinned>().system(Stage::Warn, show_twin);
    rules.behaviour::<RolledFlags>(Role::Arms(&["hand", "batons"]), "rolled_flags");
    rules.with::<RolledFlags>().system(Stage::Settle, roll_flags);
}

const BATONS: &str = "crossed_batons";
const BATON_DAMAGE: u16 = 16;
const ECHO_PERCENT: u16 = 40;

#[derive(Component, Clone, Default, Hash)]
struct CrossedBatons {
    /// Where it stood when its attack was last worked out.
    aimed_from: Option<PanelId>,
}

#[derive(Component, Clone, Default, Hash)]
struct Twinned;

/// Across the middle of the half that it is on.
fn twin_of(at: PanelId) -> PanelId {
    let middle = at.home().middle();
    PanelId::nearest(2 * middle.column() - at.column(), 2 * middle.row() - at.row())
}

/// Each flies down its own row to the enemy's half, and then across that to the far end of the other's.
fn batons(at: PanelId, side: Side) -> Timeline {
    let front = side.other().front_column();
    let baton = |from: PanelId, to: PanelId| {
        let turns =
            [PanelId::nearest(front, from.row()), PanelId::nearest(front + 2 * side.ahead(), to.row())];
        let mut through: Vec<_> =
            turns.iter().map(|&it| Offset::between(from, it, side)).map(|it| (it.0, it.1)).collect();
        // A turning point can be hit on both of its legs.
        through.drain(..usize::from(from.row() == to.row() || through[0].0 < 1));
        let flight = Part::route(Hit::new(BATON_DAMAGE), 3, &through, Look::Ring);
        Part::from_panel(from, side, Timeline::new([flight]))
    };
    Timeline::new([baton(at, twin_of(at)), baton(twin_of(at), at)])
}

fn load_batons(mut navis: Query<(&mut CrossedBatons, &mut Navi, &Body)>, panels: Res<Panels>) {
    for (mut crossed, mut navi, body) in &mut navis {
        if let Some(at) = panels.locate(body.id).filter(|&at| crossed.aimed_from.replace(at) != Some(at)) {
            navi.kit.charge_attack =
                Some(Attack::new(Pose::Throw, 2, 14, batons(at, body.side)).launched_by(BATONS));
        }
    }
}

fn throw_batons(events: Res<BattleEvents>, mut commands: BattleCommands) {
    for launch in events.launches_for(BATONS) {
        commands.launch(&batons(launch.at, launch.source.side), &launch.source, launch.at);
    }
}

fn take_swap(mut navis: Query<&mut Navi, With<Twinned>>) {
    for mut navi in &mut navis {
        let shot = Part::shot(Hit { flinch: false, ..Hit::new(navi.kit.shot_damage) }, Look::Plain);
        navi.kit.tap_attack = Some(Attack::new(Pose::Cast, 0, 8, Timeline::new([shot])));
        navi.kit.advice.saves_taps = true;
    }
}

fn mirror(
    mut navis: Query<(&BattleId, (&mut Navi, &Body)), With<Twinned>>,
    events: Res<BattleEvents>,
    mut panels: ResMut<Panels>,
    mut commands: BattleCommands,
) {
    for (mut navi, body) in in_order(&mut navis) {
        if let Some(launch) = events.launch_of(body.id) {
            let (twin, source) = (twin_of(launch.at), launch.source.left_behind());
            // Only what hurts is repeated, and nothing that it also does.
            let is_plain = launch
                .parts
                .beats()
                .iter()
                .all(|it| matches!(it.part, Part::Lob { .. }) || it.part.hit().is_some());
            let weaker = Rework {
                hit: Some(HitChange { percent: Some(ECHO_PERCENT), ..Default::default() }),
                ..Default::default()
            };
            match launch.cause {
                Cause::Tap if commands.warp(body, twin, &mut panels) => commands.cue("swap", body.id, twin),
                Cause::Chip if is_plain && let Some(echo) = weaker.parts(&launch.parts) => {
                    commands.launch(&echo, &Source { boost: Boost::default(), ..source }, twin);
                }
                _ => {}
            }
        }
        let twin = panels.locate(body.id).map(twin_of);
        navi.kit.advice.tap_leads_to =
            twin.filter(|&it| body.statuses.root == 0 && body.can_stand_on(it, &panels));
    }
}

fn show_twin(
    navis: Query<(&BattleId, &BattleId), With<Twinned>>,
    panels: Res<Panels>,
    mut signs: ResMut<Signs>,
) {
    for &id in in_order(navis) {
        if let Some(at) = panels.locate(id) {
            signs.put("gybe", id, twin_of(at));
        }
    }
}

#[derive(Component, Clone, Default, Hash)]
struct RolledFlags;

fn roll_flags(mut navis: Query<(&Navi, &Body, &mut ArmOut), With<RolledFlags>>) {
    for (navi, body, mut arm) in &mut navis {
        let is_throwing = navi.is_charging() || body.action().is_some_and(|it| it.cause == Cause::Charge);
        *arm = if is_throwing { ArmOut("batons") } else { ArmOut::default() };
    }
}
