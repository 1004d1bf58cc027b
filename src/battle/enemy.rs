//! What all viruses share: finding a target, and following a routine written as data.

use bevy::prelude::*;

use super::body::Bodies;
use super::{Action, Activity, BattleId, Body, Dice, Panels, Rules, Stage, in_order};
use crate::content::{Def, Dir, Order, PanelId, Side, VirusDef};

pub(super) fn plugin(rules: &mut Rules) {
    rules.component::<Enemy>().system(Stage::Decide, follow_routines);
}

#[derive(Component, Clone, Hash)]
pub struct Enemy {
    pub def: Def<VirusDef>,
    /// Where the nearest visible enemy stands on this tick.
    pub target: Option<PanelId>,
    next_order: usize,
    rested: u16,
}

impl Enemy {
    pub(super) fn new(def: Def<VirusDef>) -> Self {
        Self { def, target: None, next_order: 0, rested: 0 }
    }

    /// Begins one of the moves in the virus's file.
    pub fn begin_move(&self, name: &str, body: &mut Body) {
        if let Some(attack) = self.def.moves.get(name) {
            body.activity = Activity::Action(Action::new(attack.clone()));
        }
    }
}

/// The panel of the visible enemy fewest steps away. A tie goes to the one that joined first.
pub fn nearest_enemy<'a>(
    from: PanelId,
    side: Side,
    bodies: impl IntoIterator<Item = &'a Body>,
    panels: &Panels,
) -> Option<PanelId> {
    let enemies = bodies.into_iter().filter(|body| body.is_trackable_by(side));
    let placed = enemies.filter_map(|body| Some((body.id, panels.locate(body.id)?)));
    placed.min_by_key(|&(id, at)| (from.steps_to(at), id)).map(|(_, at)| at)
}

fn follow_routines(
    mut enemies: Query<(&BattleId, (Entity, &mut Enemy))>,
    mut bodies: Bodies,
    mut panels: ResMut<Panels>,
    mut dice: ResMut<Dice>,
) {
    for (entity, mut enemy) in in_order(&mut enemies) {
        let Ok((&id, body)) = bodies.get(entity) else { continue };
        let Some(at) = panels.locate(id) else { continue };
        enemy.target = nearest_enemy(at, body.side, bodies.iter().map(|(_, body)| body), &panels);

        let Ok((_, mut body)) = bodies.get_mut(entity) else { continue };
        let def = enemy.def.clone();
        let Some(order) = def.routine.get(enemy.next_order).filter(|_| body.is_free()) else { continue };
        let mut step_by_chance = |dirs: &[Dir]| {
            let open: Vec<_> = dirs.iter().copied().filter(|&dir| body.way(dir, &panels).is_some()).collect();
            dice.pick(&open).map(|dir| body.step(dir, &mut panels));
            true
        };
        let done = match order {
            Order::Rest(ticks) => {
                enemy.rested += 1;
                enemy.rested >= *ticks
            }
            Order::Sidestep => step_by_chance(&[Dir::Up, Dir::Down]),
            Order::Wander => step_by_chance(&Dir::ALL),
            Order::LineUp => {
                let dir = enemy.target.and_then(|target| at.row_dir(target));
                !dir.is_some_and(|dir| body.step(dir, &mut panels))
            }
            Order::Use(name) => {
                enemy.begin_move(name, &mut body);
                true
            }
        };
        if done {
            (enemy.next_order, enemy.rested) = ((enemy.next_order + 1) % def.routine.len(), 0);
        }
    }
}
