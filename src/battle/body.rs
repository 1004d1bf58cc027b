//! What every occupant of a panel has: a side, HP, statuses and one activity at a time.

use bevy::prelude::*;

use super::attack::Action;
use super::guard::Guard;
use super::status::Statuses;
use super::step::Step;
use super::{BattleId, Panels, Rules};
use crate::content::{ChipDef, Def, Element, Hit, PanelId, Side};

pub(super) fn plugin(rules: &mut Rules) {
    rules.component::<Body>().component::<Crate>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BodyKind {
    Navi,
    Virus,
    Boss,
    Crate,
}

#[derive(Clone, Debug, Hash)]
pub enum Activity {
    Idle,
    Step(Step),
    Action(Action),
    Guard(Guard),
    LoweringGuard { left: u16 },
}

#[derive(Component, Clone, Debug, Hash)]
pub struct Body {
    pub id: BattleId,
    pub kind: BodyKind,
    /// For a crate, the side that put it down, which gives it no protection.
    pub side: Side,
    pub hp: u32,
    pub max_hp: u32,
    pub element: Option<Element>,
    pub statuses: Statuses,
    pub activity: Activity,
    /// Set on defeat. Until then only `Panels` knows where the body is.
    pub fell_at: Option<PanelId>,
}

/// An obstacle, and the chip that made it.
#[derive(Component, Clone, Hash)]
pub struct Crate(pub Option<Def<ChipDef>>);

impl Body {
    pub(super) fn new(id: BattleId, kind: BodyKind, side: Side, hp: u32) -> Self {
        let (statuses, activity) = (Statuses::default(), Activity::Idle);
        Self { id, kind, side, hp, max_hp: hp, element: None, statuses, activity, fell_at: None }
    }

    pub fn is_fighter(&self) -> bool {
        self.kind != BodyKind::Crate
    }

    /// Whether it may begin a step or an action.
    pub fn is_free(&self) -> bool {
        self.hp > 0 && matches!(self.activity, Activity::Idle) && !self.statuses.is_reeling()
    }

    /// Whether `side` can see it as an enemy to aim at.
    pub fn is_trackable_by(&self, side: Side) -> bool {
        self.is_fighter() && self.hp > 0 && self.side != side && self.statuses.invisible == 0
    }

    pub(super) fn is_target_of(&self, side: Side, hit: &Hit) -> bool {
        (!self.is_fighter() || self.side != side) && (self.statuses.invisible == 0 || hit.revealing)
    }

    /// Returns the HP gained. Nothing brings back a body at 0.
    pub(super) fn heal(&mut self, amount: u32) -> u32 {
        let gained = if self.hp == 0 { 0 } else { amount.min(self.max_hp - self.hp) };
        self.hp += gained;
        gained
    }

    /// Ends the step, action or guard. An attack that was already launched goes on.
    pub(super) fn interrupt(&mut self, panels: &mut Panels) {
        self.lower_guard();
        self.activity = Activity::Idle;
        panels.release(self.id);
    }
}

pub(super) type Bodies<'w, 's> = Query<'w, 's, (&'static BattleId, &'static mut Body)>;

pub(super) fn find<'a>(bodies: &'a mut Bodies, id: BattleId) -> Option<Mut<'a, Body>> {
    bodies.iter_mut().find_map(|(&its, body)| (its == id).then_some(body))
}
