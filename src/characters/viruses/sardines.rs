//! The Shoal's schooling: its move `scatter` splits off schools, which use its move `dart`. It regroups round those that are spared.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.lasting_behaviour::<Schooling>(Role::Passive, "schooling").component::<School>();
    rules.with::<School>().system(Stage::Act, swim).system(Stage::Damage, thin_out);
    rules.with::<Schooling>().system(Stage::React, scatter);
}

const SCHOOL_HP: u32 = 25;
/// What the whole loses with a school, and gains from one that is spared.
const LOST_HP: u32 = 80;
const SPARED_HP: u32 = 40;
const REGROUPS_AFTER: u16 = 420;
const DARTS_EVERY: u16 = 140;
const NOTICE: u32 = 36;

#[derive(Component, Clone, Default, Hash)]
struct Schooling;

#[derive(Component, Clone, Hash)]
struct School {
    owner: BattleId,
    age: u16,
    /// The age at which it first darts.
    turn: u16,
}

fn scatter(
    shoals: Query<(&BattleId, (&Enemy, &Body)), With<Schooling>>,
    schools: Query<&School>,
    events: Res<BattleEvents>,
    (mut panels, mut dice): (ResMut<Panels>, ResMut<Dice>),
    mut commands: BattleCommands,
) {
    for (enemy, body) in in_order(shoals) {
        let launch = events.launch_of(body.id).filter(|it| it.cause.is_move("scatter"));
        let Some(launch) = launch.filter(|_| schools.iter().all(|it| it.owner != body.id)) else { continue };
        let mut free: Vec<_> =
            PanelId::all().filter(|&at| panels[at].owner == body.side && panels[at].has_room()).collect();
        dice.shuffle(&mut free);
        // A row each, so that none hides another.
        free.sort_by_key(|at| at.row());
        free.dedup_by_key(|at| at.row());
        dice.shuffle(&mut free);
        for (at, place) in free.into_iter().take(if enemy.phase == 0 { 2 } else { 3 }).zip(0..) {
            if let Some(mut made) = commands.spawn_body(&launch.source, at, SCHOOL_HP, &mut panels) {
                made.insert(School { owner: body.id, age: 0, turn: 20 + place * DARTS_EVERY / 3 });
            }
        }
        commands.cue("scatter", body.id, launch.at);
    }
}

fn swim(
    mut schools: Query<(&BattleId, (Entity, &mut School, &mut Body))>,
    mut shoals: Query<(&Enemy, &mut Body), Without<School>>,
    mut panels: ResMut<Panels>,
    mut commands: BattleCommands,
) {
    let mut schools = in_order(&mut schools);
    // It ends up where the soundest was.
    schools.sort_by_key(|it| it.2.hp);
    for (entity, mut school, mut body) in schools {
        school.age += 1;
        body.traits.lets_by = true;
        let owner = shoals.iter_mut().find(|it| it.1.id == school.owner && it.1.hp > 0);
        let (Some((enemy, mut shoal)), Some(at)) = (owner, panels.locate(body.id)) else {
            body.hp = 0;
            continue;
        };
        // Not in the middle of a move, whose marks must hold.
        if school.age >= REGROUPS_AFTER && shoal.action().is_none() {
            commands.remove_body(entity, &body, &mut panels);
            commands.warp(&shoal, at, &mut panels);
            shoal.heal(SPARED_HP);
            commands.cue("regroup", shoal.id, at);
        } else if school.age % DARTS_EVERY == school.turn
            && let Some(dart) = enemy.def.moves.get("dart")
        {
            commands.launch_later(&dart.parts, &Source::of(&shoal).left_behind(), at, NOTICE);
        }
    }
}

fn thin_out(
    schools: Query<(&BattleId, (&School, &Body))>,
    mut shoals: Query<&mut Body, Without<School>>,
    panels: Res<Panels>,
    mut commands: BattleCommands,
) {
    for (school, body) in in_order(schools).into_iter().filter(|it| it.1.hp == 0) {
        let owner = shoals.iter_mut().find(|it| it.id == school.owner && it.hp > 0);
        if let (Some(mut shoal), Some(at)) = (owner, panels.locate(body.id)) {
            shoal.hp = shoal.hp.saturating_sub(LOST_HP);
            commands.cue("thinned", shoal.id, at);
        }
    }
}
