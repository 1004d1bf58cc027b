//! What every occupant of a panel has: a side, HP, statuses and one activity at a time.

use bevy_ecs::prelude::*;
use tidewire_content::{Attack, Element, Hit, PanelId, PanelSet, Side, VirusDef};

use super::attack::Action;
use super::guard::Guard;
use super::status::Statuses;
use super::step::Step;
use super::{BattleId, Buttons, Cause, Grade, Panels, Record, Rules, Shielding};

pub(super) fn plugin(rules: &mut Rules) {
    rules.component::<Body>();
}

/// What a [`Body`] is the body of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BodyKind {
    Navi,
    Virus,
    Boss,
    Crate,
}

/// What a [`Body`] is busy with.
#[derive(Clone, Debug, Hash)]
pub enum Activity {
    Idle,
    Step(Step),
    Action(Action),
    Guard(Guard),
    LoweringGuard { left: u16 },
}

/// What a virus's file, or a navi's passives, may change about a body.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Traits {
    /// It crosses gaps, ignores panel kinds and mines, and drifts in the wind.
    pub floats: bool,
    /// It never flinches.
    pub steadfast: bool,
    /// It is invisible except while it strikes or reels.
    pub hides: bool,
    /// It fills a column.
    pub wide: bool,
    pub step_ticks: u16,
    /// The damage that one guard stops before it breaks.
    pub guard_strength: u32,
    /// The percentage by which a virus's rests are shorter.
    pub haste: i32,
    /// A virus's rest ends when an ally winds up.
    pub joins: bool,
    /// While a virus rests, it stands in front of an ally.
    pub covers: bool,
    /// The attacks of a crate's own side pass through it.
    pub lets_by: bool,
    /// Panels that a marker clears for its step, so that a pilot counts them as free.
    pub clears: PanelSet,
}

impl Default for Traits {
    fn default() -> Self {
        Self {
            floats: false,
            steadfast: false,
            hides: false,
            wide: false,
            step_ticks: 8,
            guard_strength: 100,
            haste: 0,
            joins: false,
            covers: false,
            lets_by: false,
            clears: PanelSet::default(),
        }
    }
}

impl Traits {
    /// How long a rest of this many ticks takes, with its haste.
    pub fn rest(&self, ticks: u16) -> u16 {
        (i64::from(ticks) * (100 - i64::from(self.haste)) / 100).clamp(0, u16::MAX.into()) as u16
    }

    pub(super) fn of(virus: &VirusDef) -> Self {
        let VirusDef { floats, steadfast, hides, wide, .. } = *virus;
        Self { floats: floats || wide, steadfast, hides, wide, ..Default::default() }
    }
}

/// What navis, viruses and crates have in common. [`Panels::locate`](crate::Panels::locate) says where one is.
#[derive(Component, Clone, Debug, Hash)]
pub struct Body {
    pub id: BattleId,
    pub kind: BodyKind,
    /// For a crate, the side that put it down, which gives it no protection.
    pub side: Side,
    pub hp: u32,
    pub max_hp: u32,
    pub element: Option<Element>,
    /// Set afresh in [`Stage::Fit`](crate::Stage::Fit).
    pub traits: Traits,
    pub statuses: Statuses,
    /// Its barrier, plating, reflector or trap.
    pub shielding: Option<Shielding>,
    /// What it has done in this battle, for its rating.
    pub record: Record,
    /// The elements of this tick's clean hits.
    pub(super) struck_by: Vec<Element>,
    /// The tick of fighting of its last parry.
    pub(super) parried_at: Option<u32>,
    pub activity: Activity,
    /// Set on defeat. Until then only `Panels` knows where the body is.
    pub fell_at: Option<PanelId>,
}

impl Body {
    pub(super) fn new(id: BattleId, kind: BodyKind, side: Side, hp: u32) -> Self {
        let (element, traits, statuses, shielding, record, struck_by, fell_at) = Default::default();
        let activity = Activity::Idle;
        Self {
            id,
            kind,
            side,
            hp,
            max_hp: hp,
            element,
            traits,
            statuses,
            shielding,
            record,
            struck_by,
            parried_at: None,
            activity,
            fell_at,
        }
    }

    /// Whether it counts for victory, as a crate does not.
    pub fn is_fighter(&self) -> bool {
        self.kind != BodyKind::Crate
    }

    /// A quarter of its HP is left, or less.
    pub fn is_low(&self) -> bool {
        self.hp <= self.max_hp / 4
    }

    /// By a trait or a status. It then crosses gaps, and ignores panel kinds and mines.
    pub fn floats(&self) -> bool {
        self.traits.floats || self.statuses.floating > 0 || self.statuses.aloft > 0
    }

    /// By a trait or a status. It then never flinches.
    pub fn is_steadfast(&self) -> bool {
        self.traits.steadfast || self.statuses.steadfast > 0
    }

    pub(super) fn is_winding_up_marks(&self) -> bool {
        self.kind != BodyKind::Navi
            && matches!(&self.activity, Activity::Action(action) if action.launches_in().is_some())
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
        (!self.is_fighter() && !self.traits.lets_by || self.side != side)
            && (self.statuses.invisible == 0 || hit.revealing)
    }

    /// Begins the wind-up of an attack if it is free, and says whether it did.
    pub fn begin(&mut self, attack: &Attack) -> bool {
        let is_free = self.is_free();
        if is_free {
            let action = Action::new(attack.clone(), Cause::Marker, Grade::Common, Buttons::default());
            self.activity = Activity::Action(action);
        }
        is_free
    }

    /// The attack that it is winding up or recovering from.
    pub fn action(&self) -> Option<&Action> {
        if let Activity::Action(action) = &self.activity { Some(action) } else { None }
    }

    /// The attack of this move, while it winds that up or recovers from it.
    pub fn move_named(&mut self, name: &str) -> Option<&mut Action> {
        let Activity::Action(action) = &mut self.activity else { return None };
        action.cause.is_move(name).then_some(action)
    }

    /// Returns the HP gained. Nothing brings back a body at 0.
    pub fn heal(&mut self, amount: u32) -> u32 {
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
