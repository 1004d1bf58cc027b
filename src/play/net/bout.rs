//! One battle of a match: beginning it, carrying its packets, and comparing its checksums.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use tidewire_battle::BattleId;

use super::gallery::Showing;
use super::wire::Note;
use super::{Link, LinkState, Role, Series};
use crate::session::{Seating, Session};

const TICKS_A_CHECK: usize = 15;
/// For a game that answers, and yet plays no tick.
const LONGEST_STALL: Duration = Duration::from_secs(30);

pub(super) struct Bout {
    number: u32,
    seed: u64,
    /// As it stood before this battle.
    series: Series,
    /// Of our checksums, how many were sent and how many have matched.
    sent: usize,
    matched: usize,
    theirs: VecDeque<u64>,
    last_match: Instant,
    pub is_settled: bool,
}

impl Link {
    pub(super) fn begin_as_host(&mut self, now: Instant) -> Option<Session> {
        let (Role::Host(hosting), Some(terms)) = (&self.role, &self.terms) else { return None };
        if self.ready != [true; 2] || self.has_ended() {
            return None;
        }
        let (number, series) = match &self.bout {
            Some(last) => (last.number + 1, self.series.next()),
            None => (0, Series::new(terms.is_versus().then_some(hosting.best_of))),
        };
        let seed = hosting.plan.setup.seed.wrapping_add(number.into());
        self.tell_peer(&Note::Begin { number, seed, series });
        self.begin(number, seed, series, now)
    }

    pub(super) fn begin(&mut self, number: u32, seed: u64, series: Series, now: Instant) -> Option<Session> {
        let Some(terms) = self.terms.as_ref().filter(|_| self.ready[0]) else {
            self.part("The host began a battle that was not agreed.".into());
            return None;
        };
        let (delay, cpu) = (self.station.delay, self.station.cpu);
        let seating = match self.role {
            Role::Host(_) => Seating::Online { seat: BattleId(0), delay, cpu },
            Role::Guest(_) => Seating::Online { seat: BattleId(1), delay, cpu },
            Role::Spectator => Seating::Spectator,
        };
        let (sent, matched, theirs, is_settled) = Default::default();
        self.bout = Some(Bout { number, seed, series, sent, matched, theirs, last_match: now, is_settled });
        (self.state, self.series) = (LinkState::Fighting, series);
        self.ready = [matches!(self.role, Role::Spectator), false];
        Some(Session::new(&self.station.game.rules, terms.plan(seed, seating)))
    }

    pub(super) fn take_ticks(&mut self, note: Note, session: Option<&mut Session>) {
        let taken = match (note, &mut self.bout, session) {
            // The other game cannot have confirmed much that this one has not played.
            (Note::Checks(sums), Some(bout), _) if bout.theirs.len() < 4096 => {
                bout.theirs.extend(sums);
                Ok(())
            }
            (Note::Lines(lines), _, Some(session)) if matches!(self.role, Role::Spectator) => {
                lines.into_iter().try_for_each(|line| session.tape.read(line))
            }
            _ => Err("it spoke out of turn".into()),
        };
        taken.unwrap_or_else(|cause| self.part(format!("The other game cannot be followed: {cause}.")));
    }

    pub(super) fn follow(&mut self, session: &mut Session, now: Instant) {
        let line = self.peer.and_then(|peer| self.exchange.line(peer));
        let (Some(bout), Some(line)) = (&mut self.bout, line) else { return };
        let (outcome, arrived) = (session.battle().outcome(), std::mem::take(&mut line.rollback_in));
        if let Some(rollback) = &session.rollback {
            let mut mail = rollback.mailbox.open();
            mail.arrived.extend(arrived.into_iter().filter(|it| it.0 == bout.number).map(|it| it.1));
            line.rollback_out.extend(mail.leaving.drain(..).map(|message| (bout.number, message)));
            let (ours, unsent) = (&rollback.checksums, &rollback.checksums[bout.sent..]);
            if unsent.len() >= if outcome.is_some() { 1 } else { TICKS_A_CHECK } {
                line.send(&Note::Checks(unsent.into()));
                bout.sent = ours.len();
            }
            while let Some(our) = ours.get(bout.matched)
                && let Some(their) = bout.theirs.pop_front()
            {
                (bout.matched, bout.last_match) = (bout.matched + 1, now);
                if *our != their {
                    let tick = bout.matched as u32;
                    return self.fall_out(tick);
                }
            }
            if !bout.is_settled && (rollback.is_cut_off || now - bout.last_match > LONGEST_STALL) {
                return self.part("The connection is lost: the battle no longer moves.".into());
            }
            if bout.matched < ours.len() {
                return;
            }
        } else if let Some(tick) = session.strayed_at {
            return self.fall_out(tick);
        }
        if let Some(outcome) = outcome.filter(|_| !bout.is_settled) {
            (bout.is_settled, self.state) = (true, LinkState::Between);
            self.series.count(outcome);
        }
    }

    pub(super) fn show_gallery(&mut self, session: Option<&Session>) {
        let is_last = self.state != LinkState::Fighting;
        let showing =
            self.terms.as_ref().zip(self.bout.as_ref()).zip(session).map(|((terms, bout), session)| {
                let Bout { number, seed, series, .. } = *bout;
                Showing { offer: &terms.offer, number, seed, series, tape: &session.tape, is_last }
            });
        self.gallery.show(showing, &mut self.exchange);
    }
}
