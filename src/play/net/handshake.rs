//! From a caller's welcome to terms that both players have accepted.

use tidewire_content::ForeignContent;
use tidewire_words::english;

use super::terms::{Entry, Terms};
use super::wire::{MAX_NOTE_BYTES, Note, Zipped};
use super::{Link, LinkState, Role};

impl Link {
    /// Of what the other player brings.
    pub fn accept(&mut self) {
        if !matches!(self.state, LinkState::Asking(_)) {
            return;
        }
        (self.state, self.ready[0]) = (LinkState::Agreeing, true);
        match (&self.role, &self.terms) {
            (Role::Host(_), Some(terms)) => self.tell_peer(&Note::Offer(Zipped::of(&terms.offer))),
            _ => self.tell_peer(&Note::Ready),
        }
    }

    pub fn decline(&mut self) {
        if let LinkState::Asking(foreign) = &self.state {
            let key = if matches!(self.role, Role::Host(_)) {
                "online-host-declined"
            } else {
                "online-guest-declined"
            };
            let names: Vec<_> = foreign.iter().take(4).map(|it| format!("{:.40}", it.name)).collect();
            self.part(english!(key, names = names.join(", ")));
        }
    }

    /// Whether the two have yet to send their content, or a challenge.
    pub(super) fn awaits_terms(&self) -> bool {
        self.state == LinkState::Agreeing && self.terms.is_none() && !self.has_duel()
    }

    pub(super) fn shake_hands(&mut self, note: Note) {
        let (is_due, is_knocking) = (self.awaits_terms(), matches!(self.state, LinkState::Knocking(_)));
        match (note, &self.role) {
            (Note::Welcome, role) if is_knocking => {
                if let Role::Guest(entrant) = role {
                    self.tell_peer(&Note::Hello(Zipped::of(&Entry::of(entrant))));
                }
                self.state = LinkState::Agreeing;
                return;
            }
            (Note::Hello(entry), Role::Host(hosting)) if is_due => match (entry.open(), hosting.duel.clone())
            {
                (Ok(entry), Some(challenge)) => self.challenge_guest(challenge, &entry),
                (entry, _) => self.weigh(entry.and_then(|it| it.seat(&hosting.plan, &self.station))),
            },
            (Note::Offer(offer), Role::Guest(_)) if is_due => {
                let terms = offer.open().and_then(|it| it.open(&self.station));
                self.weigh(
                    terms.and_then(|terms| terms.agree(&self.station).map(|foreign| (terms, foreign))),
                );
            }
            // As for a replay, the content that comes with it is enough.
            (Note::Offer(offer), Role::Spectator) if is_due => {
                match offer.open().and_then(|it| it.open(&self.station)) {
                    Ok(terms) => (self.terms, self.ready[0]) = (Some(terms), true),
                    Err(cause) => self.part(cause),
                }
            }
            (Note::Challenge(challenge), Role::Guest(_) | Role::Spectator)
                if is_due || self.may_duel_again() =>
            {
                self.take_up(challenge);
            }
            _ => self.part(english!("the-other-game-spoke-out-of-turn").into()),
        }
        if let Some(peer) = &self.peer {
            peer.line.allow(MAX_NOTE_BYTES);
        }
    }

    fn weigh(&mut self, verdict: Result<(Terms, Vec<ForeignContent>), String>) {
        match verdict {
            Ok((terms, foreign)) => {
                let is_all_known = foreign.is_empty();
                (self.terms, self.state) = (Some(terms), LinkState::Asking(foreign));
                if is_all_known {
                    self.accept();
                }
            }
            Err(cause) => self.part(cause),
        }
    }
}
