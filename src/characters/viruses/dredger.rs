//! The Dredger's hopper: what it digs up becomes a heap of spoil, which it keeps between itself and its enemy.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Hopper>(Role::Passive, "hopper").component::<Heap>();
    rules.with::<Heap>().system(Stage::Decide, shift_heaps);
    rules.with::<Hopper>().system(Stage::React, tip_hoppers);
}

const HEAP_HP: u32 = 60;
const HEAP_TICKS: u16 = 360;
/// Slower than a navi, so that a quick change of row gets a shot past it.
const SHIFTS_EVERY: u16 = 50;

#[derive(Component, Clone, Default, Hash)]
struct Hopper;

#[derive(Component, Clone, Hash)]
struct Heap {
    owner: BattleId,
    age: u16,
}

/// After any attack that digs a gap, unless the last heap still stands.
fn tip_hoppers(
    diggers: Query<&Body, With<Hopper>>,
    events: Res<BattleEvents>,
    heaps: Query<&Heap>,
    mut panels: ResMut<Panels>,
    mut commands: BattleCommands,
) {
    for launch in events.launches() {
        let owner = launch.source.attacker;
        let action = diggers.iter().find(|body| body.id == owner).and_then(Body::action);
        if !action.is_some_and(|action| digs(&action.attack)) || heaps.iter().any(|heap| heap.owner == owner)
        {
            continue;
        }
        let front = PanelId::nearest(launch.source.side.front_column(), launch.at.row());
        let free = front.whole_column().filter(|&at| panels[at].has_room());
        if let Some(at) = free.min_by_key(|&at| at.steps_to(front))
            && let Some(mut heap) = commands.spawn_body(&launch.source, at, HEAP_HP, &mut panels)
        {
            heap.insert(Heap { owner, age: 0 });
            commands.cue("spoil", owner, at);
        }
    }
}

fn digs(attack: &Attack) -> bool {
    attack.parts.has(|part| part.hit().is_some_and(|hit| hit.leaves == Some(PanelKind::Gap)))
}

fn shift_heaps(
    mut heaps: Query<(&BattleId, (&mut Heap, &mut Body))>,
    others: Query<&Body, Without<Heap>>,
    mut panels: ResMut<Panels>,
) {
    for (mut heap, mut body) in in_order(&mut heaps) {
        heap.age += 1;
        let owner = others.iter().find(|other| other.id == heap.owner && other.hp > 0);
        let (Some(owner), Some(at), ..HEAP_TICKS) = (owner, panels.locate(body.id), heap.age) else {
            body.hp = 0;
            continue;
        };
        // It makes way for its owner's own shots, which is the opening to answer them.
        if owner.action().is_some_and(|action| action.attack.pose == Pose::Shoot) {
            if panels.locate(owner.id).is_some_and(|its| its.row() == at.row())
                && !body.step(Dir::Up, &mut panels)
            {
                body.step(Dir::Down, &mut panels);
            }
        } else if heap.age.is_multiple_of(SHIFTS_EVERY)
            && let Some(dir) =
                nearest_enemy(at, body.side, others, &panels).and_then(|enemy| at.row_dir(enemy))
        {
            body.step(dir, &mut panels);
        }
    }
}
