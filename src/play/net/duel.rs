//! A gun duel between two games. Each sends the buttons of its own turns, and both run them all.

use tidewire_places::duel::{Captain, Duel, Tick};
use tidewire_words::english;

use super::terms::Entry;
use super::wire::{ITEMS_A_NOTE, Note};
use super::{Link, LinkState, Role};
use crate::replay::{Challenge, MAX_TICKS};
use crate::voyage::Expedition;

/// The last duel that began.
pub(super) struct Duelling {
    challenge: Challenge,
    /// Until it is taken.
    trip: Option<Expedition>,
    arrived: Vec<Tick>,
    heard: usize,
    played: usize,
    /// Some of what has come is not yet shown, so the other's goodbye can wait.
    pub owes_a_showing: bool,
    /// The digests of its end: ours, and theirs.
    ends: [Option<u64>; 2],
}

impl Link {
    /// Whether a duel has begun.
    pub fn has_duel(&self) -> bool {
        self.duel.is_some()
    }

    pub(super) fn challenge_guest(&mut self, mut challenge: Challenge, guest: &Entry) {
        challenge.navis[1] = guest.navi(&self.station).map_or(String::new(), |it| format!("{it:.60}"));
        self.issue(challenge);
    }

    pub(super) fn may_duel_again(&self) -> bool {
        self.has_duel()
            && self.state == LinkState::Between
            && (self.ready[0] || matches!(self.role, Role::Spectator))
    }

    pub(super) fn challenge_again(&mut self) {
        let is_due = matches!(self.role, Role::Host(_)) && self.may_duel_again() && self.ready[1];
        if let Some(last) = self.duel.as_ref().filter(|_| is_due).map(|it| it.challenge.clone()) {
            self.issue(Challenge { seed: last.seed.wrapping_add(1), ..last });
        }
    }

    fn issue(&mut self, challenge: Challenge) {
        self.tell_peer(&Note::Challenge(challenge.clone()));
        self.take_up(challenge);
    }

    pub(super) fn take_up(&mut self, challenge: Challenge) {
        let own = || self.station.cpu.map_or(Captain::Person, Captain::cpu);
        let captains = match self.role {
            Role::Host(_) => [own(), Captain::Remote],
            Role::Guest(_) => [Captain::Remote, own()],
            Role::Spectator => [Captain::Remote, Captain::Remote],
        };
        match Expedition::duel(&challenge, captains, &self.station.game.catalog) {
            Ok(trip) => {
                let (arrived, heard, played, owes_a_showing, ends) = Default::default();
                self.duel = Some(Duelling {
                    challenge,
                    trip: Some(trip),
                    arrived,
                    heard,
                    played,
                    owes_a_showing,
                    ends,
                });
                (self.state, self.ready, self.stalled) =
                    (LinkState::Fighting, [false; 2], Default::default());
            }
            Err(cause) => self.part(english!("online-duel-cannot-played", cause)),
        }
    }

    /// The duel that the last poll began.
    pub fn take_duel(&mut self) -> Option<Expedition> {
        self.duel.as_mut()?.trip.take()
    }

    pub(super) fn hear_of_duel(&mut self, note: Note) {
        match (note, &mut self.duel) {
            (Note::Duel(ticks), Some(it)) if it.heard + ticks.len() <= MAX_TICKS as usize => {
                (it.heard, it.owes_a_showing) = (it.heard + ticks.len(), true);
                it.arrived.extend(ticks);
            }
            (Note::Checks(end), Some(it)) if end.len() == 1 && it.ends[1].is_none() => {
                (it.ends[1], it.owes_a_showing) = (Some(end[0]), true);
            }
            _ => self.part(english!("the-other-game-spoke-out-of-turn").into()),
        }
    }

    /// Hands the duel what has come, and sends what it has to say.
    pub fn carry(&mut self, duel: &mut Duel) {
        let (Some(it), Some(peer), LinkState::Fighting) = (&mut self.duel, &self.peer, &self.state) else {
            return;
        };
        duel.inbox.extend(it.arrived.drain(..));
        for ticks in std::mem::take(&mut duel.outbox).chunks(ITEMS_A_NOTE) {
            peer.send(&Note::Duel(ticks.into()));
        }
        if std::mem::replace(&mut it.played, duel.ticks.len()) != duel.ticks.len() {
            self.stalled = Default::default();
        }
        it.owes_a_showing = !duel.inbox.is_empty() && duel.is_following();
        if let Some(tick) = duel.strayed_at {
            return self.fall_out(tick);
        }
        self.gallery.show_duel(&it.challenge, duel);
        let is_spectator = matches!(self.role, Role::Spectator);
        if duel.is_over() && !is_spectator && it.ends[0].replace(duel.digest().into()).is_none() {
            peer.send(&Note::Checks(vec![duel.digest().into()]));
        }
        match it.ends {
            [Some(ours), Some(theirs)] if ours != theirs => self.fall_out(duel.ticks.len() as u32),
            [Some(_), Some(_)] => self.state = LinkState::Between,
            _ if is_spectator && duel.is_over() => self.state = LinkState::Between,
            _ => {}
        }
    }
}
