//! From a caller's hello to terms that both players have accepted.

use std::time::{Duration, Instant};

use tidewire_content::ForeignContent;

use super::exchange::other_version;
use super::terms::{Entry, Terms};
use super::wire::{Note, Parting, version};
use super::{Link, LinkState, Role};

const HELLO_WITHIN: Duration = Duration::from_secs(20);

impl Link {
    /// Of what the other player brings.
    pub fn accept(&mut self) {
        if !matches!(self.state, LinkState::Asking(_)) {
            return;
        }
        (self.state, self.ready[0]) = (LinkState::Agreeing, true);
        match (&self.role, &self.terms) {
            (Role::Host(_), Some(terms)) => self.tell_peer(&Note::Offer(terms.offer.clone())),
            _ => self.tell_peer(&Note::Ready),
        }
    }

    pub fn decline(&mut self) {
        if let LinkState::Asking(foreign) = &self.state {
            let who = if matches!(self.role, Role::Host(_)) { "host" } else { "guest" };
            let names: Vec<_> = foreign.iter().take(4).map(|it| format!("{:.40}", it.name)).collect();
            self.part(format!("The {who} did not accept {}.", names.join(", ")));
        }
    }

    pub(super) fn greet_callers(&mut self, now: Instant) {
        let entry = match &self.role {
            _ if self.has_ended() => return,
            Role::Host(_) => return self.answer_callers(now),
            _ if self.peer.is_some() || self.exchange.lines.is_empty() => return,
            Role::Guest(entrant) => Some(Entry::of(entrant)),
            Role::Spectator => None,
        };
        (self.peer, self.state) = (Some(self.exchange.lines[0].token), LinkState::Agreeing);
        self.tell_peer(&Note::Hello(entry));
    }

    fn answer_callers(&mut self, now: Instant) {
        if let Some(theirs) = self.exchange.stranger.take().filter(|_| self.state == LinkState::Waiting) {
            self.turned_away = Some(other_version(&version(), &theirs));
        }
        let is_duel = matches!(&self.role, Role::Host(hosting) if hosting.duel.is_some());
        for token in self.exchange.lines.iter().map(|line| line.token).collect::<Vec<_>>() {
            let Some(line) = self.exchange.line(token).filter(|_| Some(token) != self.peer) else { continue };
            line.rollback_in.clear();
            let (is_gone, is_slow) =
                (line.parting.is_some() || line.is_silent(now), now - line.opened > HELLO_WITHIN);
            match line.notes.pop_front() {
                _ if is_gone => self.exchange.hang_up(token, Parting::Left),
                _ if self.gallery.has(token) => {}
                Some(Note::Hello(None)) if is_duel => {
                    self.exchange.hang_up(token, Parting::Because("A gun duel cannot be watched.".into()));
                }
                Some(Note::Hello(None)) => self.gallery.admit(token, &mut self.exchange),
                Some(Note::Hello(Some(entry))) if self.peer.is_none() => {
                    let Role::Host(hosting) = &self.role else { return };
                    (self.peer, self.turned_away) = (Some(token), None);
                    match hosting.duel.clone() {
                        Some(challenge) => self.challenge_guest(challenge, &entry),
                        None => self.weigh(entry.seat(&hosting.plan, &self.station)),
                    }
                }
                Some(Note::Hello(_)) => {
                    let hint = if is_duel { "" } else { " You can join it as a spectator." };
                    self.exchange
                        .hang_up(token, Parting::Because(format!("This match has its two players.{hint}")));
                }
                _ if is_slow => self.exchange.hang_up(token, Parting::Left),
                _ => {}
            }
        }
    }

    pub(super) fn take_offer(&mut self, note: Note) {
        match (note, &self.role) {
            (Note::Offer(offer), Role::Guest(_)) if self.terms.is_none() => {
                let terms = offer.open(&self.station);
                self.weigh(
                    terms.and_then(|terms| terms.agree(&self.station).map(|foreign| (terms, foreign))),
                );
            }
            // As for a replay, the content that comes with it is enough.
            (Note::Offer(offer), Role::Spectator) if self.terms.is_none() => {
                match offer.open(&self.station) {
                    Ok(terms) => (self.terms, self.ready[0]) = (Some(terms), true),
                    Err(cause) => self.part(cause),
                }
            }
            _ => self.part("The other game spoke out of turn.".into()),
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
