//! An online match from its first knock to its last battle, for a window or a script to poll.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use bevy_ecs::prelude::Resource;
use tidewire_battle::{Entrant, Game};
use tidewire_content::{Catalog, ForeignContent, Level, printable};
use tidewire_net::{Destination, Event, Exchange, Invite, Pass, Reach};
use tidewire_words::english;

use super::bout::Bout;
use super::door::Waiting;
use super::duel::Duelling;
use super::gallery::Gallery;
use super::peer::{Gone, MAX_CAUSE_LETTERS, Peer};
use super::terms::Terms;
use super::wire::{MAX_TERMS_BYTES, Note, Parting, version};
use super::{Door, Series};
use crate::modes::Match;
use crate::replay::Challenge;
use crate::save::Progress;
use crate::session::{Plan, Session};

/// For a game that is connected, and yet plays no tick. Its window may only be hidden.
const LONGEST_STALL: Duration = Duration::from_secs(180);
/// Time in which this game was not polled is no stall of the other's.
const LONGEST_POLL: Duration = Duration::from_millis(500);
/// So that a peer that never stops cannot hold up a frame.
const NOTES_A_POLL: usize = 128;

/// This game's end of it.
#[derive(Clone)]
pub struct Station {
    pub game: Game,
    /// What a host is told, if it is asked to let this player in.
    pub name: String,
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
    pub reach: Reach,
    pub door: Door,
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
        Ok(Self {
            plan: terms.plan(catalog, progress, seed)?,
            best_of,
            duel: None,
            reach: Reach::default(),
            door: Door::default(),
        })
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
    /// For the host to let this caller in. One with no invite has check words.
    Knocking(Option<String>),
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
    /// A host's, once it can be reached, or else the one that was used to call.
    pub invite: Option<Invite>,
    /// Why a host has gone back to waiting.
    pub turned_away: Option<String>,
    /// The first tick on which the games differed.
    pub desync: Option<u32>,
    /// The round trip in milliseconds as it was last known, and whether that was through a relay.
    pub path: Option<(u32, bool)>,
    pub(super) station: Station,
    /// The other player, or for a spectator the host.
    pub(super) peer: Option<Peer>,
    pub(super) waiting: Vec<Waiting>,
    pub(super) gallery: Gallery,
    pub(super) terms: Option<Terms>,
    pub(super) bout: Option<Bout>,
    pub(super) duel: Option<Duelling>,
    /// Since the other game last did what it owed.
    pub(super) stalled: Duration,
    polled: Instant,
    /// None once the match has ended.
    exchange: Option<Exchange>,
}

impl Link {
    pub fn host(station: Station, address: SocketAddr, hosting: Hosting) -> Result<Self, String> {
        let exchange = Exchange::listen(address, hosting.reach.clone())?;
        Ok(Self::new(station, Role::Host(hosting.into()), exchange))
    }

    /// With no entrant, as a spectator.
    pub fn join(station: Station, destination: Destination, entrant: Option<Entrant>) -> Self {
        let invite = if let Destination::Invite(it) = &destination { Some(Invite::clone(it)) } else { None };
        let role = entrant.map_or(Role::Spectator, |it| Role::Guest(it.into()));
        Self { invite, ..Self::new(station, role, Exchange::call(destination)) }
    }

    fn new(station: Station, role: Role, exchange: Exchange) -> Self {
        let (series, ready, invite, turned_away, desync, path, peer) = Default::default();
        let (waiting, gallery, terms, bout, duel, stalled) = Default::default();
        let (state, polled, exchange) = (LinkState::Waiting, Instant::now(), Some(exchange));
        Self {
            role,
            state,
            series,
            ready,
            invite,
            turned_away,
            desync,
            path,
            station,
            peer,
            waiting,
            gallery,
            terms,
            bout,
            duel,
            stalled,
            polled,
            exchange,
        }
    }

    /// Where a host listens.
    pub fn address(&self) -> Option<SocketAddr> {
        self.exchange.as_ref()?.address
    }

    /// To the other player.
    pub fn bytes_sent(&self) -> u64 {
        self.peer.as_ref().map_or(0, |it| it.line.bytes_sent())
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
        self.end(english!("online-left-match").into(), Parting::Left);
    }

    /// Sends and receives. Gives the next battle when one begins.
    pub fn poll(&mut self, mut session: Option<&mut Session>) -> Option<Session> {
        self.stalled += std::mem::replace(&mut self.polled, Instant::now()).elapsed().min(LONGEST_POLL);
        self.take_events();
        self.mind_the_door();
        // One battle is seen out, and its result is there for a whole poll, before the next.
        let is_busy = self.state == LinkState::Fighting;
        let is_due =
            |note: &Note| !(is_busy && matches!(note, Note::Begin { .. } | Note::Ready | Note::Challenge(_)));
        for _ in 0..NOTES_A_POLL {
            if let Some(session) = session.as_deref_mut() {
                self.follow(session);
            }
            let is_host = matches!(self.role, Role::Host(_));
            match self.peer.as_mut().and_then(|it| it.next_if(is_due)) {
                Some(Note::Begin { number, seed, series }) if !is_host => {
                    return self.begin(number, seed, series);
                }
                Some(Note::Ready) => self.ready[1] = true,
                Some(note @ (Note::Duel(_) | Note::Checks(_))) if self.has_duel() => self.hear_of_duel(note),
                Some(note @ (Note::Checks(_) | Note::Lines(_))) => {
                    self.take_ticks(note, session.as_deref_mut())
                }
                Some(note) => {
                    self.shake_hands(note);
                    break;
                }
                None => break,
            }
        }
        self.gallery.see_out_the_gone();
        // First, so that spectators get the last ticks of a guest who leaves with them.
        self.show_gallery(session.as_deref());
        self.watch_peer(session.as_deref());
        self.challenge_again();
        self.begin_as_host()
    }

    fn take_events(&mut self) {
        while let Some(event) = self.exchange.as_mut().and_then(Exchange::next_event) {
            match (event, &self.role) {
                (Event::Invite(invite), _) => self.invite = Some(*invite),
                (Event::Failed(cause), _) => self.end(cause, Parting::Left),
                (Event::Connected(line), Role::Host(_)) => {
                    self.waiting.push(Waiting { peer: Peer::new(line), caller: None, since: Instant::now() });
                }
                (Event::Connected(line), role) => {
                    let (name, plays) =
                        (format!("{:.100}", self.station.name), matches!(role, Role::Guest(_)));
                    line.allow(MAX_TERMS_BYTES);
                    self.state = LinkState::Knocking((line.pass == Pass::None).then(|| line.words.clone()));
                    self.peer.insert(Peer::new(line)).send(&Note::Knock { version: version(), name, plays });
                }
            }
        }
    }

    pub(super) fn tell_peer(&self, note: &Note) {
        if let Some(peer) = &self.peer {
            peer.send(note);
        }
    }

    fn watch_peer(&mut self, session: Option<&Session>) {
        let is_host = matches!(self.role, Role::Host(_));
        if self.state != LinkState::Fighting && !(is_host && self.awaits_terms()) {
            self.stalled = Duration::ZERO;
        }
        let Some(peer) = &self.peer else { return };
        self.path =
            peer.line.path().map(|(trip, is_relayed)| (trip.as_millis() as u32, is_relayed)).or(self.path);
        let has_more_to_see = session.is_some_and(|it| it.ticks_behind() > 0)
            || self.duel.as_ref().is_some_and(|it| it.owes_a_showing)
            || peer.has_held() && self.state != LinkState::Fighting;
        let name = if is_host { english!("online-guest") } else { english!("online-host") };
        // Its end is asked first, since notes may come until then.
        match (peer.gone(), peer.has_unread() || has_more_to_see) {
            _ if self.stalled > LONGEST_STALL => self.part(english!("online-has-not-played", name)),
            (None, _) | (_, true) => {}
            (Some(Gone::Parted(Parting::Desync(tick))), _) if self.bout.is_some() || self.has_duel() => {
                self.fall_out(tick)
            }
            (Some(Gone::Parted(Parting::Because(cause))), _) => {
                self.part(format!("{:.600}", printable(&cause)))
            }
            (Some(Gone::Parted(_)), _) => self.part(english!("online-has-left", name)),
            (Some(Gone::Lost), _) => self.part(english!("online-connection-lost-no", name)),
        }
    }

    pub(super) fn fall_out(&mut self, tick: u32) {
        if !self.has_ended() {
            self.desync = Some(tick);
            self.end(english!("online-two-games-fell", tick), Parting::Desync(tick));
        }
    }

    /// Parts from the other player. A host that has begun no battle waits for another.
    pub(super) fn part(&mut self, cause: String) {
        if matches!(self.role, Role::Host(_)) && self.bout.is_none() && !self.has_duel() && !self.has_ended()
        {
            self.peer.take().into_iter().for_each(|it| it.refuse(&cause));
            (self.state, self.terms, self.ready, self.turned_away) =
                (LinkState::Waiting, None, [false; 2], Some(cause));
        } else {
            self.end(cause.clone(), Parting::Because(cause.chars().take(MAX_CAUSE_LETTERS).collect()));
        }
    }

    /// After this, nothing listens.
    fn end(&mut self, cause: String, parting: Parting) {
        if !self.has_ended() {
            self.peer.take().into_iter().for_each(|it| it.hang_up(&parting));
            self.gallery.close(&parting);
            (self.state, self.waiting, self.exchange) = (LinkState::Ended(cause), Vec::new(), None);
        }
    }
}
