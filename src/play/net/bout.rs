//! One battle of a match: beginning it, carrying its inputs, and comparing its digests.

use std::collections::VecDeque;
use std::time::Duration;

use tidewire_battle::BattleId;
use tidewire_words::english;

use super::gallery::Showing;
use super::wire::{ITEMS_A_NOTE, Note, decode, encode};
use super::{Link, LinkState, Role, Series};
use crate::rollback::Message;
use crate::session::{Seating, Session};

const TICKS_A_CHECK: usize = 15;
const DATAGRAMS_A_POLL: usize = 64;

pub(super) struct Bout {
    number: u32,
    seed: u64,
    /// As it stood before this battle.
    series: Series,
    /// Of our digests, how many were sent and how many have matched. A spectator counts the ticks that it has seen.
    sent: usize,
    matched: usize,
    theirs: VecDeque<u64>,
    pub is_settled: bool,
}

impl Link {
    pub(super) fn begin_as_host(&mut self) -> Option<Session> {
        let (Role::Host(hosting), Some(terms)) = (&self.role, &self.terms) else { return None };
        if self.ready != [true; 2] || self.has_ended() || self.state == LinkState::Fighting {
            return None;
        }
        let (number, series) = match &self.bout {
            Some(last) => (last.number.wrapping_add(1), self.series.next()),
            None => (0, Series::new(terms.is_versus().then_some(hosting.best_of))),
        };
        let seed = hosting.plan.setup.seed.wrapping_add(number.into());
        self.tell_peer(&Note::Begin { number, seed, series });
        self.begin(number, seed, series)
    }

    pub(super) fn begin(&mut self, number: u32, seed: u64, series: Series) -> Option<Session> {
        let Some(terms) = self.terms.as_ref().filter(|_| self.ready[0] && self.state != LinkState::Fighting)
        else {
            self.part(english!("online-host-began-battle").into());
            return None;
        };
        let (delay, cpu) = (self.station.delay, self.station.cpu);
        let seating = match self.role {
            Role::Host(_) => Seating::Online { seat: BattleId(0), delay, cpu },
            Role::Guest(_) => Seating::Online { seat: BattleId(1), delay, cpu },
            Role::Spectator => Seating::Spectator,
        };
        let (sent, matched, theirs, is_settled) = Default::default();
        self.bout = Some(Bout { number, seed, series, sent, matched, theirs, is_settled });
        self.stalled = Duration::ZERO;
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
            _ => Err(english!("online-spoke-out-turn").into()),
        };
        taken.unwrap_or_else(|cause| self.part(english!("online-other-game-cannot", cause)));
    }

    pub(super) fn follow(&mut self, session: &mut Session) {
        let (Some(bout), Some(peer)) = (&mut self.bout, &mut self.peer) else { return };
        let (outcome, tick) = (session.battle().outcome(), session.battle().tick() as usize);
        if let Some(rollback) = &mut session.rollback {
            let arrived = std::iter::from_fn(|| peer.line.receive_datagram()).take(DATAGRAMS_A_POLL);
            for (_, message) in
                arrived.filter_map(|it| decode::<(u32, Message)>(&it)).filter(|it| it.0 == bout.number)
            {
                rollback.hear(&message);
            }
            if let Some(message) = rollback.take_message().filter(|_| !bout.is_settled) {
                peer.line.send_datagram(encode(&(bout.number, message)));
            }
            let (ours, unsent) = (&rollback.digests, &rollback.digests[bout.sent..]);
            if unsent.len() >= if outcome.is_some() { 1 } else { TICKS_A_CHECK } {
                unsent.chunks(ITEMS_A_NOTE).for_each(|it| peer.send(&Note::Checks(it.into())));
                bout.sent = ours.len();
            }
            while let Some(our) = ours.get(bout.matched)
                && let Some(their) = bout.theirs.pop_front()
            {
                (bout.matched, self.stalled) = (bout.matched + 1, Duration::ZERO);
                if *our != their {
                    let tick = bout.matched as u32;
                    return self.fall_out(tick);
                }
            }
            if bout.matched < ours.len() {
                return;
            }
        } else if let Some(tick) = session.strayed_at {
            return self.fall_out(tick);
        } else if std::mem::replace(&mut bout.matched, tick) != tick {
            self.stalled = Duration::ZERO;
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
        showing.into_iter().for_each(|it| self.gallery.show(it));
    }
}
