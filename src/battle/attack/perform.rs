//! What each part of an attack does when its tick comes.

use tidewire_content::{Offset, PanelId, PanelSet, Part, Side, Tide};

use super::field::{Field, Met};
use super::{Cast, Crate, Lob, Mine, Missile, Source};
use crate::body::find;
use crate::{Activity, Body, BodyKind, CueKind, in_order};

impl Field<'_, '_> {
    pub(super) fn perform(&mut self, part: &Part, source: &Source, origin: PanelId) {
        let side = source.side;
        match part {
            Part::Shot { hit, range, pierces, bursts, look } => {
                let met = |at| self.meets(at, source, hit);
                let stops = |&at: &PanelId| met(at).is_some_and(|met| !pierces || met == Met::Obstacle);
                let row = || source.row_ahead(origin, *range);
                let to = row().find(stops).or(row().last()).unwrap_or(origin);
                let crossed = row().take(origin.steps_to(to) as usize);
                let (touched, landed) =
                    (crossed.filter(|&at| met(at).is_some()).collect(), met(to).is_some());
                self.strike(touched, hit, *look, source, &mut Vec::new());
                self.cues.push(CueKind::Shot { side, from: origin, to, landed, look: *look });
                if let Some(bursts) = bursts {
                    for at in touched.iter() {
                        self.begin(bursts, source, at);
                    }
                }
            }
            Part::Area { hit, panels, from, look } => {
                let centre = source.anchor(*from, origin);
                let panels = Offset::around(panels, centre, side);
                self.strike(panels, hit, *look, source, &mut Vec::new());
                self.cues.push(CueKind::Burst { side, centre, panels, look: *look });
            }
            Part::Bolt { .. }
            | Part::Wave { .. }
            | Part::Tracker { .. }
            | Part::Route { .. }
            | Part::Shaped { .. } => {
                if let Some(missile) = Missile::launch(part, source, origin) {
                    self.cues.push(CueKind::MissileLeft { look: missile.look });
                    self.spawn(missile);
                }
            }
            Part::Lob { .. } => {
                if let Some(lob) = Lob::throw(part, source, origin, self.weather.wind) {
                    self.spawn(lob);
                }
            }
            Part::Scatter { times, every, notice, parts } => {
                let theirs: Vec<_> = PanelId::all().filter(|&at| self.panels[at].owner != side).collect();
                let mut unpicked = Vec::new();
                for turn in 0..u32::from(times.get()) {
                    if unpicked.is_empty() {
                        unpicked.clone_from(&theirs);
                        self.dice.shuffle(&mut unpicked);
                    }
                    let Some(at) = unpicked.pop() else { break };
                    let cast = Cast::new(parts.clone(), Source { warns: true, ..source.clone() }, at);
                    // It first runs on the next tick.
                    let delay = (u32::from(*notice) + turn * u32::from(*every)).saturating_sub(1);
                    self.spawn(Cast { delay, ..cast });
                }
            }
            Part::Mine { lasts, bursts } => {
                self.spawn(Mine::new(source.left_behind(), origin, lasts.get(), bursts.clone()));
                self.cues.push(CueKind::Placed { at: origin });
            }
            Part::Crate { hp, floats, .. } => {
                let Some(at) = origin.toward(side.facing()).filter(|&at| self.panels[at].has_room()) else {
                    return;
                };
                let id = self.ids.next();
                self.panels.place(id, at, false);
                let mut body = Body::new(id, BodyKind::Crate, side, hp.get().into());
                body.traits.floats = *floats;
                self.commands.spawn((id, body, Crate::made_by(part, source.left_behind())));
                self.cues.push(CueKind::Placed { at });
            }
            Part::Summon(parts) => self.summons.call(parts, source, origin),
            Part::Allies(parts) => {
                let is_ally =
                    |body: &Body| body.is_fighter() && body.side == side && body.id != source.attacker;
                let allies = self.bodies.iter().filter(|(_, body)| is_ally(body));
                for ally in in_order(allies.map(|(id, _)| (id, *id))) {
                    if let Some(at) = self.panels.locate(ally) {
                        self.begin(parts, &Source { attacker: ally, ..source.clone() }, at);
                    }
                }
            }
            Part::Status(..) | Part::Shield(..) | Part::Heal(_) | Part::Cleanse => self.aid(part, source),
            Part::Lunge(range) => {
                if let Some(to) = source.lunge_end(origin, *range, &self.panels) {
                    self.spring(source, to);
                }
            }
            Part::Leap => self.spring(source, origin),
            Part::Claim(ticks) => self.claim(side, ticks.get(), |_| true),
            Part::Stake(ticks) => self.claim(side, ticks.get(), |at| at.row() == origin.row()),
            Part::Reclaim => self.panels.end_claims_on(side),
            Part::Panels { kind, panels, from } => {
                let panels: PanelSet = Offset::around(panels, source.anchor(*from, origin), side);
                for at in panels.iter() {
                    self.panels.change(at, *kind);
                }
            }
            Part::Wind(wind) => {
                self.weather.wind = wind.behind(side);
                self.cues.push(CueKind::WindChanged);
            }
            Part::Tide => self.weather.turn_tide(Tide::in_row_of(origin), &mut self.panels),
            Part::Supply => self.weather.drop_supply(Some(side), &self.panels, &mut self.dice),
            Part::Gauge(ticks) => self.round.fill_gauge((*ticks).into(), &mut self.cues),
            // A timeline has already turned these into other beats.
            Part::Chip(_) | Part::Wait(_) | Part::Repeat { .. } | Part::Shift { .. } | Part::Beam { .. } => {}
        }
    }

    /// The parts that act on the user.
    fn aid(&mut self, part: &Part, source: &Source) {
        let Some((at, mut user)) = self.user(source) else { return };
        let cue = match part {
            Part::Status(status, ticks) => {
                user.statuses.give(*status, *ticks);
                CueKind::Blessed { at, status: *status }
            }
            Part::Shield(shield, ticks) => {
                user.raise_shield(shield, *ticks, source.left_behind());
                CueKind::Shielded { at }
            }
            Part::Heal(amount) => CueKind::Healed { at, amount: user.heal((*amount).into()) },
            _ => {
                user.statuses.cleanse();
                CueKind::Healed { at, amount: 0 }
            }
        };
        self.cues.push(cue);
    }

    /// Only a fighter that is still in its own attack goes along with it.
    fn spring(&mut self, source: &Source, to: PanelId) {
        if let Some(user) = find(&mut self.bodies, source.attacker)
            && source.is_in_person()
            && matches!(user.activity, Activity::Action(_))
        {
            user.board(to, &mut self.panels, &mut self.cues);
        }
    }

    fn claim(&mut self, side: Side, ticks: u16, wanted: impl Fn(PanelId) -> bool) {
        for at in PanelId::all().filter(|&at| at.column() == side.other().front_column() && wanted(at)) {
            if self.panels[at].is_vacant() {
                self.panels.claim(at, side, ticks);
                self.cues.push(CueKind::Claimed { at });
            }
        }
    }
}
