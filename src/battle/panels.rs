//! The raft: the only owner of occupancy, reservations, and red and blue damage.

use std::hash::{Hash, Hasher};

use bevy_ecs::prelude::*;
use tidewire_content::{Dir, Hit, PanelId, PanelKind, PanelSet, Side, Tide};

use super::{BattleId, Source};

const GAP_TICKS: u16 = 480;

/// A hit waiting on a panel to be dealt.
#[derive(Clone, Debug, Hash)]
pub(super) struct Strike {
    pub hit: Hit,
    pub source: Source,
}

/// A hit that has been written to a panel on this tick, and is not dealt yet.
pub struct PendingHit<'a> {
    /// What it is going to do. Boosters are already in it, and elements, panels and guards are not.
    pub hit: &'a mut Hit,
    /// Whose it is.
    pub source: &'a Source,
    /// The panel that it lies on.
    pub at: PanelId,
    /// Whoever stands there, even an ally that it is going to pass.
    pub target: Option<BattleId>,
}

/// One of the 18.
#[derive(Clone, Debug, Hash)]
pub struct Panel {
    pub owner: Side,
    pub kind: PanelKind,
    pub occupant: Option<BattleId>,
    /// Whoever is stepping onto it.
    pub reservation: Option<BattleId>,
    /// Kept for a fighter who has sprung away and is coming back.
    pub berth: Option<BattleId>,
    /// What it is again when the tide goes out.
    under_tide: Option<PanelKind>,
    /// Whole ticks that the occupant has stood here.
    pub(super) stood: u32,
    pub(super) came_from: Option<PanelId>,
    gap_left: u16,
    claim_left: u16,
    warning: Option<u32>,
    /// This tick's red damage and blue damage.
    damage: [Vec<Strike>; 2],
}

impl Panel {
    /// Ticks until the soonest marked attack of either side lands.
    pub fn warning(&self) -> Option<u32> {
        self.warning
    }

    /// Nobody is on it, on the way to it, or coming back to it.
    pub fn is_vacant(&self) -> bool {
        self.occupant.is_none() && self.reservation.is_none() && self.berth.is_none()
    }

    /// It is vacant, and no gap.
    pub fn has_room(&self) -> bool {
        self.is_vacant() && self.kind != PanelKind::Gap
    }
}

/// The raft: who stands where, and the hits of this tick. Index it with a [`PanelId`].
#[derive(Resource, Clone, Debug)]
pub struct Panels {
    all: Vec<Panel>,
    index: Index,
    /// Their kinds before the first change of this tick.
    were: Option<[PanelKind; PanelId::COUNT]>,
}

/// Where to look, so that a tick need not go through all 18. A panel outside a set has nothing of the sort.
#[derive(Clone, Copy, Debug, Default)]
struct Index {
    occupied: PanelSet,
    berthed: PanelSet,
    /// Its kind has been other than deck.
    changed: PanelSet,
    timed: PanelSet,
    warned: PanelSet,
    struck: PanelSet,
}

// The rest only saves work.
impl Hash for Panels {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.all.hash(state);
    }
}

impl Default for Panels {
    fn default() -> Self {
        let plain = |id: PanelId| Panel {
            owner: id.home(),
            kind: PanelKind::Deck,
            occupant: None,
            reservation: None,
            berth: None,
            under_tide: None,
            stood: 0,
            came_from: None,
            gap_left: 0,
            claim_left: 0,
            warning: None,
            damage: Default::default(),
        };
        Self { all: PanelId::all().map(plain).collect(), index: Index::default(), were: None }
    }
}

impl std::ops::Index<PanelId> for Panels {
    type Output = Panel;

    fn index(&self, id: PanelId) -> &Panel {
        &self.all[id.index()]
    }
}

impl Panels {
    /// A plain raft with fighter 0 on the first of these panels, and so on.
    pub fn with_fighters(places: &[PanelId]) -> Self {
        let mut panels = Self::default();
        for (&at, number) in places.iter().zip(0..) {
            panels.fill(BattleId(number), &[at]);
        }
        panels
    }

    /// A body that fills a column counts as standing in its middle.
    pub fn locate(&self, body: BattleId) -> Option<PanelId> {
        let holds = |id: &PanelId| self[*id].occupant == Some(body);
        let first = self.index.occupied.iter().find(holds)?;
        first.toward(Dir::Down).filter(holds).or(Some(first))
    }

    pub(crate) fn has_hits_on_bodies(&self) -> bool {
        !(self.index.struck & self.index.occupied).is_empty()
    }

    pub(crate) fn is_anybody_on(&self, kind: PanelKind) -> bool {
        let Index { occupied, changed, .. } = self.index;
        (if kind == PanelKind::Deck { occupied } else { occupied & changed })
            .iter()
            .any(|at| self[at].kind == kind)
    }

    /// This tick's hits, for a system in [`Stage::Modify`](crate::Stage::Modify) to change.
    pub fn pending_hits(&mut self) -> impl Iterator<Item = PendingHit<'_>> {
        let struck = self.index.struck;
        PanelId::all().zip(self.all.iter_mut()).filter(move |it| struck.contains(it.0)).flat_map(
            |(at, panel)| {
                let target = panel.occupant;
                panel.damage.iter_mut().flatten().map(move |Strike { hit, source }| PendingHit {
                    hit,
                    source,
                    at,
                    target,
                })
            },
        )
    }

    pub(super) fn has_hits(&self) -> bool {
        self.struck().any(|id| self[id].damage.iter().any(|strikes| !strikes.is_empty()))
    }

    /// Every panel that has hits waiting, and any whose hits were cancelled.
    pub(super) fn struck(&self) -> impl Iterator<Item = PanelId> + use<> {
        self.index.struck.iter()
    }

    /// Takes away the hits that `cancels` picks, as if they had never been written.
    pub fn cancel_hits(&mut self, mut cancels: impl FnMut(PendingHit) -> bool) {
        for (at, panel) in PanelId::all().zip(self.all.iter_mut()) {
            let target = panel.occupant;
            for strikes in &mut panel.damage {
                strikes.retain_mut(|Strike { hit, source }| !cancels(PendingHit { hit, source, at, target }));
            }
        }
    }

    /// The panel that is kept for a fighter who has sprung away.
    pub fn berth_of(&self, body: BattleId) -> Option<PanelId> {
        self.index.berthed.iter().find(|&id| self[id].berth == Some(body))
    }

    pub(super) fn set_berth(&mut self, id: PanelId, body: Option<BattleId>) {
        self.all[id.index()].berth = body;
        self.index.berthed.set(id, body.is_some());
    }

    /// The panel and, when it is flooded, all the flooded panels that connect to it.
    pub(super) fn pool(&self, start: PanelId) -> PanelSet {
        let flooded = |id: &PanelId| self[*id].kind == PanelKind::Flooded;
        let mut pool = PanelSet::from_iter([start]);
        let mut edge: Vec<_> = Some(start).filter(flooded).into_iter().collect();
        while let Some(id) = edge.pop() {
            for next in Dir::ALL.into_iter().filter_map(|dir| id.toward(dir)).filter(flooded) {
                if !pool.contains(next) {
                    pool.insert(next);
                    edge.push(next);
                }
            }
        }
        pool
    }

    pub(super) fn reserve(&mut self, id: PanelId, body: BattleId) {
        self.all[id.index()].reservation = Some(body);
    }

    pub(super) fn release(&mut self, body: BattleId) {
        for panel in self.all.iter_mut() {
            panel.reservation.take_if(|holder| *holder == body);
        }
    }

    /// Stands a body on a panel, taking it off any other.
    pub(super) fn place(&mut self, body: BattleId, id: PanelId, floats: bool) {
        let came_from = self.lift(body, floats);
        self.fill(body, &[id]);
        self.all[id.index()].came_from = came_from;
    }

    pub(super) fn fill(&mut self, body: BattleId, ids: &[PanelId]) {
        for id in ids {
            self.all[id.index()].occupant = Some(body);
            self.index.occupied.insert(*id);
        }
    }

    /// Takes a body off its panels and its reservation, and says where it stood.
    pub(super) fn lift(&mut self, body: BattleId, floats: bool) -> Option<PanelId> {
        self.release(body);
        let id = self.locate(body)?;
        for at in self.index.occupied.iter() {
            let panel = &mut self.all[at.index()];
            if panel.occupant == Some(body) {
                (panel.occupant, panel.stood, panel.came_from) = (None, 0, None);
                self.index.occupied.set(at, false);
            }
        }
        if self[id].kind == PanelKind::Cracked && !floats {
            self.change(id, PanelKind::Gap);
        }
        Some(id)
    }

    /// Floods the tide's row, gaps aside, and drains the last one's.
    pub(super) fn flood(&mut self, tide: Tide) {
        self.note_kinds();
        for (id, panel) in PanelId::all().zip(self.all.iter_mut()) {
            panel.kind = panel.under_tide.take().unwrap_or(panel.kind);
            if tide.covers(id) && panel.kind != PanelKind::Gap {
                self.index.changed.insert(id);
                panel.under_tide = Some(std::mem::replace(&mut panel.kind, PanelKind::Flooded));
            }
        }
    }

    /// Breaking a panel that somebody stands on, or is stepping to, only cracks it.
    pub fn change(&mut self, id: PanelId, kind: PanelKind) {
        self.note_kinds();
        self.index.changed.insert(id);
        self.index.timed.insert(id);
        let panel = &mut self.all[id.index()];
        panel.kind = if kind == PanelKind::Gap && !panel.is_vacant() { PanelKind::Cracked } else { kind };
        panel.under_tide = None;
        panel.gap_left = if panel.kind == PanelKind::Gap { GAP_TICKS } else { 0 };
    }

    /// Gives a panel to a side for this many ticks.
    pub fn claim(&mut self, id: PanelId, side: Side, ticks: u16) {
        self.index.timed.insert(id);
        let panel = &mut self.all[id.index()];
        (panel.owner, panel.claim_left) = (side, ticks);
    }

    pub(super) fn end_claims_on(&mut self, side: Side) {
        for id in PanelId::all().filter(|id| id.home() == side) {
            self.claim(id, side, 0);
        }
    }

    pub(super) fn write_damage(&mut self, id: PanelId, strike: Strike) {
        self.index.struck.insert(id);
        self.all[id.index()].damage[strike.source.side as usize].push(strike);
    }

    /// Empties both of a panel's lists, in the order in which their attackers joined.
    pub(super) fn take_damage(&mut self, id: PanelId) -> Vec<Strike> {
        self.index.struck.set(id, false);
        let [mut strikes, blue] = std::mem::take(&mut self.all[id.index()].damage);
        strikes.extend(blue);
        strikes.sort_by_key(|strike| strike.source.attacker);
        strikes
    }

    pub(super) fn clear_warnings(&mut self) {
        for id in std::mem::take(&mut self.index.warned).iter() {
            self.all[id.index()].warning = None;
        }
    }

    pub(super) fn warn(&mut self, id: PanelId, ticks: u32) {
        self.index.warned.insert(id);
        self.all[id.index()].warning = Some(ticks);
    }

    pub(super) fn run_timers(&mut self) {
        for id in self.index.occupied.iter() {
            self.all[id.index()].stood += 1;
        }
        let runs_out = |left: &mut u16| std::mem::replace(left, left.saturating_sub(1)) == 1;
        for id in self.index.timed.iter() {
            if runs_out(&mut self.all[id.index()].gap_left) {
                self.note_kinds();
                self.all[id.index()].kind = PanelKind::Deck;
            }
            let panel = &mut self.all[id.index()];
            if runs_out(&mut panel.claim_left) {
                panel.owner = id.home();
            }
            self.index.timed.set(id, panel.gap_left > 0 || panel.claim_left > 0);
        }
    }

    /// The panels that broke on this tick. Asked before the timers run.
    pub(super) fn just_broken(&self) -> impl Iterator<Item = PanelId> {
        self.index.timed.iter().filter(|&id| self[id].gap_left == GAP_TICKS)
    }

    /// Comes before any change of a kind.
    fn note_kinds(&mut self) {
        self.were.get_or_insert_with(|| std::array::from_fn(|index| self.all[index].kind));
    }

    pub(super) fn forget_changes(&mut self) {
        self.were = None;
    }

    /// Each panel that is of another kind than when changes were last forgotten.
    pub(super) fn changes(&self) -> impl Iterator<Item = (PanelId, PanelKind)> {
        let were = self.were.iter().flat_map(|were| PanelId::all().zip(were));
        were.filter_map(|(at, &was)| (self[at].kind != was).then_some((at, self[at].kind)))
    }
}
