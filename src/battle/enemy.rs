//! What all viruses share: finding a target, and following routines written as data.

use bevy_ecs::prelude::*;
use tidewire_content::{Def, Dir, Offset, Order, PanelId, Side, VirusDef};

use super::attack::Grade;
use super::cue::Cues;
use super::{
    Action, Activity, BattleId, Body, Buttons, Cause, CueKind, Dice, Panels, Rules, Stage, in_order,
};

pub(super) fn plugin(rules: &mut Rules) {
    rules.component::<Enemy>().system(Stage::Decide, follow_routines);
}

/// A current, or a target that keeps moving, cannot hold a virus to one order for more steps than this.
const MAX_STEPS: u16 = 6;
/// Where a boarder tries to stand, from its target: in front of it first.
const BESIDE: [Offset; 4] = [Offset(-1, 0), Offset(0, -1), Offset(0, 1), Offset(1, 0)];

/// On every virus, beside its [`Body`]. A brain attacks with [`Enemy::begin_move`].
#[derive(Component, Clone, Hash)]
pub struct Enemy {
    pub def: Def<VirusDef>,
    /// Where the nearest visible enemy stands on this tick.
    pub target: Option<PanelId>,
    /// How many of its file's `phases` it has entered. Healing does not take it back.
    pub phase: usize,
    next_order: usize,
    rested: u16,
    /// On this tick: the panel of the ally that it covers, and whether one whom it joins is winding up.
    ward: Option<PanelId>,
    is_called: bool,
}

impl Enemy {
    pub(super) fn new(def: Def<VirusDef>) -> Self {
        Self { def, target: None, phase: 0, next_order: 0, rested: 0, ward: None, is_called: false }
    }

    /// Begins one of the moves in the virus's file, if the body is free.
    pub fn begin_move(&self, name: &str, body: &mut Body) {
        if let Some(attack) = self.def.moves.get(name).filter(|_| body.is_free()) {
            let action =
                Action::new(attack.clone(), Cause::Move(name.into()), Grade::Common, Buttons::default());
            body.activity = Activity::Action(action);
        }
    }

    /// Says whether it has entered another.
    fn update_phase(&mut self, body: &Body) -> bool {
        let is_under = |percent: u8| u64::from(body.hp) * 100 < u64::from(body.max_hp) * u64::from(percent);
        let phase = self.def.phases.iter().take_while(|phase| is_under(phase.under)).count();
        let is_new = phase > self.phase;
        if is_new {
            (self.phase, self.next_order, self.rested) = (phase, 0, 0);
        }
        is_new
    }

    /// Spends a tick on an order, and says whether that is the end of it.
    fn obey(
        &mut self,
        order: &Order,
        body: &mut Body,
        at: PanelId,
        panels: &mut Panels,
        dice: &mut Dice,
        cues: &mut Cues,
    ) -> bool {
        let mut step_by_chance = |dirs: &[Dir]| {
            let open: Vec<_> = dirs.iter().copied().filter(|&dir| body.way(dir, panels).is_some()).collect();
            dice.pick(&open).map(|dir| body.step(dir, panels));
        };
        match order {
            Order::Rest(ticks) => {
                let to_ward = self.ward.map(|ward| {
                    [at.row_dir(ward), Some(body.side.facing()).filter(|_| !is_ahead(at, ward, body.side))]
                });
                // A step counts toward the rest, so that covering never stops it from attacking.
                let has_stepped = to_ward.into_iter().flatten().flatten().any(|dir| body.step(dir, panels));
                self.rested =
                    self.rested.saturating_add(if has_stepped { body.traits.step_ticks } else { 1 });
                return self.is_called || self.rested >= body.traits.rest(*ticks);
            }
            Order::Sidestep => step_by_chance(&[Dir::Up, Dir::Down]),
            Order::Wander => step_by_chance(&Dir::ALL),
            Order::Evade if self.target.is_some_and(|target| target.row() == at.row()) => {
                step_by_chance(&[Dir::Up, Dir::Down]);
            }
            Order::Evade => {}
            Order::LineUp | Order::Advance | Order::Retreat => {
                let dir = match order {
                    Order::Advance => Some(body.side.facing()),
                    Order::Retreat => Some(body.side.facing().opposite()),
                    _ => self.target.and_then(|target| at.row_dir(target)),
                };

                self.rested += 1;
                return self.rested > MAX_STEPS || !dir.is_some_and(|dir| body.step(dir, panels));
            }
            Order::Warp => body.warp(panels, dice, cues),
            Order::Use(name) => self.begin_move(name, body),
            Order::UseOneOf(names) => {
                if let Some(name) = dice.pick(&names.iter().collect::<Vec<_>>()) {
                    self.begin_move(name, body);
                }
            }
            Order::Board(name) => {
                let beside = BESIDE.iter().filter_map(|offset| offset.from(self.target?, body.side));
                if beside.into_iter().any(|to| to == at || body.board(to, panels, cues)) {
                    self.begin_move(name, body);
                }
            }
        }
        true
    }
}

fn is_ahead(at: PanelId, of: PanelId, side: Side) -> bool {
    (at.column() - of.column()) * side.ahead() > 0
}

/// The panel of the visible enemy fewest steps away. A tie goes to the one that joined first.
pub fn nearest_enemy<'a>(
    from: PanelId,
    side: Side,
    bodies: impl IntoIterator<Item = &'a Body>,
    panels: &Panels,
) -> Option<PanelId> {
    let mut nearest = None;
    bodies.into_iter().filter(|body| body.is_trackable_by(side)).for_each(|body| {
        let this = panels.locate(body.id).map(|at| (from.steps_to(at), body.id, at));
        if this.is_some() && (nearest.is_none() || this < nearest) {
            nearest = this;
        }
    });
    nearest.map(|(.., at)| at)
}

fn follow_routines(
    mut bodies: Query<(&BattleId, (&mut Body, Option<&mut Enemy>))>,
    mut panels: ResMut<Panels>,
    mut dice: ResMut<Dice>,
    mut cues: ResMut<Cues>,
) {
    let mut bodies = in_order(&mut bodies);
    for turn in 0..bodies.len() {
        let (body, Some(_)) = &bodies[turn] else { continue };
        let Some(at) = panels.locate(body.id) else { continue };
        let all = || bodies.iter().map(|(it, _)| &**it);
        let target = nearest_enemy(at, body.side, all(), &panels);
        let allies = || all().filter(|it| it.is_fighter() && it.side == body.side && it.id != body.id);
        let is_called = body.traits.joins && allies().any(Body::is_winding_up_marks);
        let wards = || allies().filter(|it| !it.traits.covers).filter_map(|it| panels.locate(it.id));
        let ward =
            body.traits.covers.then(|| wards().min_by_key(|&at| (at.column() * body.side.ahead(), at)));

        let (body, Some(enemy)) = &mut bodies[turn] else { continue };
        (enemy.target, enemy.is_called, enemy.ward) = (target, is_called, ward.flatten());
        if enemy.update_phase(body) {
            cues.push(CueKind::Enraged { at });
        }
        if !body.is_free() {
            continue;
        }
        let def = enemy.def.clone();
        let routine = def.routine_of(enemy.phase);
        if let Some(order) = routine.get(enemy.next_order)
            && enemy.obey(order, body, at, &mut panels, &mut dice, &mut cues)
        {
            (enemy.next_order, enemy.rested) = ((enemy.next_order + 1) % routine.len(), 0);
        }
    }
}
