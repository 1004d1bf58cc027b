//! Where and when an attack will hit, worked out from its data without running it.

use tidewire_content::{ARMING_TICKS, Attack, Element, Hit, Offset, PanelId, PanelSet, Part, Timeline, Wind};

use super::field::Met;
use super::{Lob, Missile, Source};
use crate::{BattleId, Panels};

/// A hit that is going to land on a panel.
#[derive(Clone, Copy)]
pub struct Blow {
    pub at: PanelId,
    /// In how many ticks it lands, and for how many it stays.
    pub delay: u32,
    pub lasts: u32,
    pub hit: Hit,
    pub attacker: BattleId,
    /// Whether the battle stands still for it, so that nobody can get away.
    pub is_summoned: bool,
    /// Whether it is one of the places that chance, or an enemy's step, may pick.
    pub is_guess: bool,
}

/// Tells `on_blow` what an attack will do if nobody moves.
pub struct Forecast<'a> {
    panels: &'a Panels,
    wind: Wind,
    obstacles: PanelSet,
    on_blow: &'a mut dyn FnMut(Blow),
    is_summoned: bool,
    is_guess: bool,
    /// The panels that it changes, stands something on, or aids the user on.
    pub worked: PanelSet,
}

impl<'a> Forecast<'a> {
    /// Shots and missiles end on `obstacles`.
    pub fn new(
        panels: &'a Panels,
        wind: Wind,
        obstacles: PanelSet,
        on_blow: &'a mut dyn FnMut(Blow),
    ) -> Self {
        Self {
            panels,
            wind,
            obstacles,
            on_blow,
            is_summoned: false,
            is_guess: false,
            worked: PanelSet::default(),
        }
    }

    /// An attack that begins on the next tick, without its follow-ups.
    pub fn attack(&mut self, attack: &Attack, source: &Source, origin: PanelId) {
        self.timeline(&attack.parts, source, origin, 0, u32::from(attack.windup) + 1);
    }

    /// Looks at a timeline from its tick `age`, which comes in `delay` ticks.
    pub(super) fn timeline(
        &mut self,
        parts: &Timeline,
        source: &Source,
        mut origin: PanelId,
        age: u32,
        delay: u32,
    ) {
        for beat in parts.beats().iter().filter(|beat| beat.tick >= age) {
            let Some(from) = source.origin_of(beat, origin) else { continue };
            origin = match beat.part {
                _ if self.is_summoned || !source.is_in_person() => None,
                Part::Lunge(range) => source.lunge_end(from, range, self.panels),
                Part::Leap => Some(from).filter(|&to| self.panels[to].has_room()),
                _ => None,
            }
            .unwrap_or(origin);
            self.part(&beat.part, source, from, delay + beat.tick - age);
        }
    }

    fn work(&mut self, part: &Part, source: &Source, origin: PanelId) {
        let is_front = |at: PanelId| at.column() == source.side.other().front_column();
        let all = |test: &dyn Fn(PanelId) -> bool| PanelId::all().filter(|&at| test(at)).collect();
        let panels: PanelSet = match part {
            Part::Panels { panels, from, .. } => {
                Offset::around(panels, source.anchor(*from, origin), source.side)
            }
            Part::Crate { .. } => origin.toward(source.side.facing()).into_iter().collect(),
            Part::Mine { .. } | Part::Status(..) | Part::Shield(..) | Part::Heal(_) | Part::Cleanse => {
                PanelSet::from_iter([origin])
            }
            Part::Claim(_) => all(&is_front),
            Part::Stake(_) => all(&|at| is_front(at) && at.row() == origin.row()),
            Part::Reclaim | Part::Supply => all(&|at| at.home() == source.side),
            Part::Tide => all(&|at| at.row() == origin.row()),
            _ => return,
        };
        for at in panels.iter() {
            self.worked.insert(at);
        }
    }

    fn part(&mut self, part: &Part, source: &Source, origin: PanelId, delay: u32) {
        self.work(part, source, origin);
        match part {
            Part::Shot { hit, range, bursts, .. } => {
                for at in source.row_ahead(origin, *range) {
                    self.blow(at, delay, 1, hit, source);
                    self.burst(bursts.as_ref(), source, at, delay);
                    if self.obstacles.contains(at) {
                        break;
                    }
                }
            }
            Part::Area { hit, panels, from, .. } => {
                let panels = Offset::around(panels, source.anchor(*from, origin), source.side);
                for at in self.spread(panels, hit, source).iter() {
                    self.blow(at, delay, 1, hit, source);
                }
            }
            Part::Lob { .. } => {
                if let Some(lob) = Lob::throw(part, source, origin, self.wind) {
                    self.lob(&lob, delay);
                }
            }
            Part::Scatter { notice, parts, .. } if !self.is_guess => self.guess(|ahead| {
                for at in PanelId::all().filter(|&at| ahead.panels[at].owner != source.side) {
                    ahead.timeline(parts, source, at, 0, delay + u32::from(*notice));
                }
            }),
            Part::Mine { bursts, .. } => {
                self.guess(|ahead| {
                    ahead.timeline(bursts, source, origin, 0, delay + u32::from(ARMING_TICKS));
                });
            }
            Part::Crate { every, .. } => {
                let Some(at) = origin.toward(source.side.facing()) else { return };
                let delay = delay + u32::from(every.get());
                self.guess(|ahead| {
                    for parts in part.inner() {
                        ahead.timeline(parts, source, at, 0, delay);
                    }
                });
            }
            Part::Summon(parts) => {
                let before = std::mem::replace(&mut self.is_summoned, true);
                self.timeline(parts, source, origin, 0, delay);
                self.is_summoned = before;
            }
            _ => {
                if let Some(missile) = Missile::launch(part, source, origin) {
                    self.missile(missile, source.target, delay);
                }
            }
        }
    }

    pub(super) fn lob(&mut self, lob: &Lob, delay: u32) {
        if let Some(at) = lob.landing() {
            self.timeline(&lob.lands, &lob.source, at, 0, delay + lob.flight - lob.age);
        }
    }

    /// Follows a missile whose next tick comes in `delay` ticks.
    pub(super) fn missile(&mut self, mut missile: Missile, target: Option<PanelId>, mut delay: u32) {
        while !missile.sinks(self.panels) {
            let lasts = missile.every.saturating_sub(missile.age);
            if lasts > 0 {
                let sweeps = !missile.is_stopped_by(Met::Fighter);
                let covers = missile.covers();
                for at in
                    if sweeps { self.spread(covers, &missile.hit, &missile.source) } else { covers }.iter()
                {
                    self.blow(at, delay, lasts, &missile.hit, &missile.source);
                }
                self.burst(missile.bursts.as_ref(), &missile.source, missile.at, delay);
            }
            let is_spent = self.obstacles.contains(missile.at) && missile.is_stopped_by(Met::Obstacle)
                || missile.turns() && missile.is_stopped_by(Met::Fighter) && target == Some(missile.at);
            if is_spent || !missile.steer(|| target) || !missile.move_on() {
                return;
            }
            delay += lasts;
        }
    }

    /// A burst is foreseen only where something stands to set it off.
    fn burst(&mut self, bursts: Option<&Timeline>, source: &Source, at: PanelId, delay: u32) {
        if let Some(bursts) = bursts.filter(|_| source.target == Some(at) || self.obstacles.contains(at)) {
            self.timeline(bursts, source, at, 0, delay);
        }
    }

    /// A Spark hit spreads through the water.
    fn spread(&self, panels: PanelSet, hit: &Hit, source: &Source) -> PanelSet {
        match source.boost.applied_to(hit).element {
            Some(Element::Spark) => panels.iter().flat_map(|at| self.panels.pool(at).iter()).collect(),
            _ => panels,
        }
    }

    fn guess(&mut self, look: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.is_guess, true);
        look(self);
        self.is_guess = before;
    }

    fn blow(&mut self, at: PanelId, delay: u32, lasts: u32, hit: &Hit, source: &Source) {
        let (is_summoned, is_guess, hit) = (self.is_summoned, self.is_guess, source.boost.applied_to(hit));
        (self.on_blow)(Blow { at, delay, lasts, hit, attacker: source.attacker, is_summoned, is_guess });
    }
}
