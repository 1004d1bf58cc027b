//! Snip's brain: lurk, cartwheel to the front of the target's row, use the move `snap`, and get away.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Ambusher>(Role::Brain(&["snap"]), "ambusher");
    rules.with::<Ambusher>().system(Stage::Decide, think);
}

/// A target that keeps moving cannot put the snap off for longer than this.
const MAX_RUSH_STEPS: u8 = 5;

#[derive(Component, Clone, Copy, Hash)]
enum Ambusher {
    Lurk { left: u16 },
    Rush { steps: u8 },
    Retreat,
}

impl Default for Ambusher {
    fn default() -> Self {
        Self::Lurk { left: 100 }
    }
}

fn think(
    mut viruses: Query<(&BattleId, (&mut Ambusher, &Enemy, &mut Body))>,
    mut panels: ResMut<Panels>,
    mut dice: ResMut<Dice>,
) {
    for (mut plan, enemy, mut body) in in_order(&mut viruses) {
        let Some(at) = panels.locate(body.id).filter(|_| body.is_free()) else { continue };
        let forward = body.side.facing();
        let mut step = |dir: Option<Dir>| dir.is_some_and(|dir| body.step(dir, &mut panels));
        *plan = match (*plan, enemy.target) {
            (Ambusher::Lurk { left: 0 }, Some(_)) => Ambusher::Rush { steps: 0 },
            (Ambusher::Lurk { left }, _) => Ambusher::Lurk { left: left.saturating_sub(1) },
            (Ambusher::Rush { .. }, None) => Ambusher::Retreat,
            (Ambusher::Rush { steps }, Some(target)) => {
                if steps < MAX_RUSH_STEPS && (step(at.row_dir(target)) || step(Some(forward))) {
                    Ambusher::Rush { steps: steps + 1 }
                } else {
                    enemy.begin_move("snap", &mut body);
                    Ambusher::Retreat
                }
            }
            (Ambusher::Retreat, _) if step(Some(forward.opposite())) => Ambusher::Retreat,
            (Ambusher::Retreat, _) => {
                step(dice.pick(&[Dir::Up, Dir::Down]));
                Ambusher::Lurk { left: body.traits.rest(dice.between(70, 130)) }
            }
        };
    }
}
