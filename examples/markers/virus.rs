//! Copycat's brain: it takes each step that an enemy takes, in a mirror, and spits when it has been left to wait.

use tidewire::prelude::*;

pub fn plugin(rules: &mut Rules) {
    rules.behaviour::<Mirror>(Role::Brain(&["spit"]), "mirror");
    rules.system(Stage::Decide, think).system(Stage::React, watch);
}

const PATIENCE: u16 = 60;

#[derive(Component, Clone, Default, Hash)]
struct Mirror {
    /// The step that it has seen and not yet taken.
    owed: Option<Dir>,
    waited: u16,
}

fn watch(events: Res<BattleEvents>, mut viruses: Query<(&mut Mirror, &Body)>, bodies: Query<&Body>) {
    for event in events.iter() {
        let &BattleEvent::Stepped { who, from, to } = event else { continue };
        for (mut mirror, virus) in &mut viruses {
            if bodies.iter().any(|body| body.id == who && body.is_trackable_by(virus.side)) {
                mirror.owed = from.row_dir(to).or(from.column_dir(to).map(Dir::opposite));
            }
        }
    }
}

// Two of them may want one panel, so they go in order.
fn think(mut viruses: Query<(&BattleId, (&mut Mirror, &Enemy, &mut Body))>, mut panels: ResMut<Panels>) {
    for (mut mirror, enemy, mut body) in in_order(&mut viruses) {
        if !body.is_free() {
            continue;
        }
        mirror.waited += 1;
        if let Some(dir) = mirror.owed.take() {
            body.step(dir, &mut panels);
        } else if mirror.waited >= PATIENCE {
            mirror.waited = 0;
            enemy.begin_move("spit", &mut body);
        }
    }
}
