//! Tern: a charge shot that is steered in flight, and an arm that unfolds once it is charged.

use tidewire::prelude::*;

pub fn plugin(rules: &mut Rules) {
    rules.behaviour::<Swoop>(Role::ChargeShot, "swoop").component::<Steered>();
    rules.system(Stage::Fit, take_swoop).launcher(launch_swoop);
    rules.with::<Steered>().system(Stage::Act, steer);
    rules.behaviour::<LateLamp>(Role::Arms(&["hand", "lamp"]), "late_lamp").system(Stage::Settle, morph_arm);
}

const DAMAGE: u16 = 40;
const TICKS_A_PANEL: u16 = 10;

#[derive(Component, Clone, Default, Hash)]
struct Swoop;

/// On the missile.
#[derive(Component, Clone, Hash)]
struct Steered;

fn take_swoop(mut navis: Query<&mut Navi, With<Swoop>>) {
    for mut navi in &mut navis {
        // These parts are never run. They tell the pilot what to expect if nobody steers.
        let unsteered = Timeline::new([Part::bolt(Hit::new(DAMAGE), TICKS_A_PANEL, Look::Gull)]);
        navi.kit.charge_attack = Some(Attack::new(Pose::Shoot, 4, 40, unsteered).launched_by("swoop"));
    }
}

fn launch_swoop(events: Res<BattleEvents>, mut commands: BattleCommands) {
    for Launch { source, at, .. } in events.launches_for("swoop") {
        if let Some(ahead) = at.toward(source.side.facing())
            && let Some(mut missile) = commands.spawn_missile(Missile::new(
                source,
                ahead,
                Hit::new(DAMAGE),
                TICKS_A_PANEL,
                5,
                Look::Gull,
            ))
        {
            missile.insert(Steered);
            commands.cue("swoop", source.attacker, *at);
        }
    }
}

/// Up or Down turns it a row, unless that would leave the raft.
fn steer(mut missiles: Query<&mut Missile, With<Steered>>, navis: Query<(&BattleId, &Navi)>) {
    for mut missile in missiles.iter_mut().filter(|missile| missile.is_about_to_move()) {
        let Some((_, navi)) = navis.iter().find(|&(&id, _)| id == missile.source.attacker) else { continue };
        let down = navi.held.axis(Button::Up, Button::Down);
        missile.heading.1 = if missile.at.offset(0, down).is_some() { down } else { 0 };
    }
}

#[derive(Component, Clone, Default, Hash)]
struct LateLamp;

fn morph_arm(mut navis: Query<(&Navi, &Body, &mut ArmOut), With<LateLamp>>) {
    for (navi, body, mut arm) in &mut navis {
        let is_firing = body.action().is_some_and(|action| action.cause == Cause::Charge);
        *arm = if navi.is_charged() || is_firing { ArmOut("lamp") } else { ArmOut::default() };
    }
}
