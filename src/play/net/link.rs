//! An online match from its first knock to its last battle, for a window or a script to poll.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use bevy_ecs::prelude::Resource;
use tidewire_battle::{Entrant, Game};
use tidewire_content::{Catalog, ForeignContent, Level};
use tidewire_places::duel::Dispatch;

use super::bout::Bout;
use super::exchange::{Address, Exchange};
use super::gallery::Gallery;
use super::terms::Terms;
use super::wire::{Note, Parting};
use super::{Challenge, Series};
use crate::modes::Match;
use crate::save::Progress;
use crate::session::{Plan, Session};
use crate::voyage::Expedition;

/// For the last notes to arrive before the socket is closed.
const LINGER: Duration = Duration::from_secs(3);

/// This game's end of it.
#[derive(Clone)]
pub struct Station {
    pub game: Game,
    pub delay: u8,
    /// A pilot plays in place of a person.
    pub cpu: Option<Level>,
}

#[derive(Clone)]
pub struct Hosting {
    /// The guest takes the place of fighter 1.
    pub plan: Plan,
    pub best_of: u8,
    /// A gun duel is played in place of the plan.
    pub duel: Option<Challenge>,
}

impl Hosting {
    /// The first player's navi keeps the second's place until a guest takes it.
    pub fn new(
        terms: &Match,
        best_of: u8,
        catalog: &Catalog,
        progress: &Progress,
        seed: u64,
    ) -> Result<Self, String> {
        let terms = Match { players: [0, 0].map(|first| terms.players[first].clone()), ..terms.clone() };
        Ok(Self { plan: terms.plan(catalog, progress, seed)?, best_of, duel: None })
    }
}

#[derive(Clone)]
pub enum Role {
    Host(Box<Hosting>),
    Guest(Box<Entrant>),
    Spectator,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkState {
    /// For a guest, or for the host's answer.
    Waiting,
    /// The other player brings these, and this one must accept them first.
    Asking(Vec<ForeignContent>),
    /// For the other player to accept, or for the first battle.
    Agreeing,
    Fighting,
    /// The battle is over, and both games agree on all of it.
    Between,
    Ended(String),
}

#[derive(Resource)]
pub struct Link {
    pub role: Role,
    pub state: LinkState,
    pub series: Series,
    /// This player's word for the next battle, and the other's.
    pub ready: [bool; 2],
    /// Why a host has gone back to waiting.
    pub turned_away: Option<String>,
    /// The first tick on which the games differed.
    pub desync: Option<u32>,
    pub(super) station: Station,
    pub(super) exchange: Exchange,
    /// The token of the line to the other player, or for a spectator to the host.
    pub(super) peer: Option<u64>,
    pub(super) terms: Option<Terms>,
    pub(super) bout: Option<Bout>,
    pub(super) gallery: Gallery,
    /// The last gun duel that began, that duel until it is taken, and what has come for it.
    pub(super) challenge: Option<Challenge>,
    pub(super) duel: Option<Expedition>,
    pub(super) dispatches: Vec<Dispatch>,
    /// The duel has yet to show some of what has come, so the other's goodbye can wait.
    pub(super) owes_a_showing: bool,
    /// What the others will be told, and since when they are owed it.
    closing: Option<(Parting, Option<Instant>)>,
}

impl Link {
    pub fn host(station: Station, address: SocketAddr, hosting: Hosting) -> Result<Self, String> {
        Ok(Self::new(station, Role::Host(hosting.into()), Exchange::listen(address)?))
    }

    /// With no entrant, as a spectator.
    pub fn join(station: Station, address: Address, entrant: Option<Entrant>) -> Self {
        Self::new(
            station,
            entrant.map_or(Role::Spectator, |it| Role::Guest(it.into())),
            Exchange::call(address),
        )
    }

    fn new(station: Station, role: Role, exchange: Exchange) -> Self {
        let (series, ready, turned_away, desync, peer, terms, bout, gallery, closing) = Default::default();
        let (challenge, duel, dispatches, owes_a_showing) = Default::default();
        let state = LinkState::Waiting;
        Self {
            role,
            state,
            series,
            ready,
            turned_away,
            desync,
            station,
            exchange,
            peer,
            terms,
            bout,
            gallery,
            challenge,
            duel,
            dispatches,
            owes_a_showing,
            closing,
        }
    }

    /// The socket's own. None once it is closed.
    pub fn address(&self) -> Option<SocketAddr> {
        self.exchange.address()
    }

    pub fn spectators(&self) -> usize {
        self.gallery.len()
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.state, LinkState::Ended(_))
    }

    /// Whether a battle has begun, whose session `poll` must be given.
    pub fn has_battle(&self) -> bool {
        self.bout.is_some()
    }

    /// Whether both games have agreed on the whole of the last battle that began.
    pub fn is_settled(&self) -> bool {
        self.bout.as_ref().is_some_and(|bout| bout.is_settled)
    }

    /// For the next battle, or a rematch.
    pub fn be_ready(&mut self) {
        if self.state == LinkState::Between && !matches!(self.role, Role::Spectator) && !self.ready[0] {
            self.ready[0] = true;
            self.tell_peer(&Note::Ready);
        }
    }

    pub fn leave(&mut self) {
        self.end("You left the match.".into(), Parting::Left);
    }

    /// Sends and receives. Gives the next battle when one begins.
    pub fn poll(&mut self, now: Instant, mut session: Option<&mut Session>) -> Option<Session> {
        if let Err(cause) = self.exchange.receive(now) {
            self.end(cause, Parting::Left);
        }
        self.greet_callers(now);
        // One battle is seen out, and its result is there for a whole poll, before the next.
        let (is_busy, mut begun) = (self.state == LinkState::Fighting, None);
        while !self.has_ended() && begun.is_none() {
            if let Some(session) = session.as_deref_mut() {
                self.follow(session, now);
            }

            let is_due = |note: &mut Note| {
                !(is_busy && matches!(note, Note::Begin { .. } | Note::Ready | Note::Challenge(_)))
            };
            let line = self.peer.and_then(|peer| self.exchange.line(peer));
            match line.and_then(|line| line.notes.pop_front_if(is_due)) {
                Some(Note::Begin { number, seed, series }) if !matches!(self.role, Role::Host(_)) => {
                    begun = self.begin(number, seed, series, now);
                }
                Some(Note::Ready) => self.ready[1] = true,
                Some(Note::Challenge(challenge))
                    if matches!(self.role, Role::Guest(_)) && self.terms.is_none() =>
                {
                    self.take_up(challenge);
                }
                Some(Note::Duel(dispatches)) if self.has_duel() => self.dispatches.extend(dispatches),
                Some(note @ (Note::Checks(_) | Note::Lines(_))) => {
                    self.take_ticks(note, session.as_deref_mut());
                }
                Some(note) => self.take_offer(note),
                None => break,
            }
        }
        if begun.is_none() {
            self.watch_peer(now, session.as_deref());
            self.show_gallery(session.as_deref());
            self.challenge_again();
            begun = self.begin_as_host(now);
        }
        self.exchange.send(now);
        self.close_when_heard(now);
        begun
    }

    pub(super) fn tell_peer(&mut self, note: &Note) {
        if let Some(line) = self.peer.and_then(|peer| self.exchange.line(peer)) {
            line.send(note);
        }
    }

    fn watch_peer(&mut self, now: Instant, session: Option<&Session>) {
        let Some(line) = self.peer.and_then(|peer| self.exchange.line(peer)) else { return };
        let is_spectator = matches!(self.role, Role::Spectator);
        let has_more_to_see = session.is_some_and(|it| it.ticks_behind() > 0) || !line.notes.is_empty();
        let who = if matches!(self.role, Role::Host(_)) { "The guest" } else { "The host" };
        match line.parting.clone() {
            _ if is_spectator && has_more_to_see || self.owes_a_showing || !self.dispatches.is_empty() => {}
            Some(Parting::Desync(tick)) => self.fall_out(tick),
            Some(Parting::Because(cause)) => self.part(format!("{cause:.600}")),
            Some(Parting::Left) => self.part(format!("{who} has left.")),
            None if line.is_silent(now) => {
                self.part(format!("The connection is lost. {who} no longer answers."));
            }
            None => {}
        }
    }

    pub(super) fn fall_out(&mut self, tick: u32) {
        if !self.has_ended() {
            self.desync = Some(tick);
            self.end(
                format!("The two games fell out of step at tick {tick}, so the match is stopped."),
                Parting::Desync(tick),
            );
        }
    }

    /// Parts from the other player. A host that has begun no battle waits for another.
    pub(super) fn part(&mut self, cause: String) {
        let parting = Parting::Because(cause.chars().take(600).collect());
        if let Some(peer) = self.peer.take() {
            self.exchange.hang_up(peer, parting.clone());
        }
        if matches!(self.role, Role::Host(_)) && self.bout.is_none() && !self.has_duel() && !self.has_ended()
        {
            (self.state, self.terms, self.ready, self.turned_away) =
                (LinkState::Waiting, None, [false; 2], Some(cause));
        } else {
            self.end(cause, parting);
        }
    }

    fn end(&mut self, cause: String, parting: Parting) {
        if !self.has_ended() {
            (self.state, self.closing) = (LinkState::Ended(cause), Some((parting, None)));
        }
    }

    fn close_when_heard(&mut self, now: Instant) {
        let Some((parting, since)) = &mut self.closing else { return };
        let is_heard = self.exchange.lines.iter().all(|line| line.backlog() == 0 || line.parting.is_some());
        if is_heard || now - *since.get_or_insert(now) > LINGER {
            self.exchange.close(parting);
        }
    }
}
