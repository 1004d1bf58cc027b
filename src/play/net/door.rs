//! Who is let in. Until then a caller is told nothing, and may say only its name.

use std::time::{Duration, Instant};

use tidewire_content::printable;
use tidewire_net::Pass;
use tidewire_words::english;

use super::peer::Peer;
use super::wire::{MAX_TERMS_BYTES, Note, version};
use super::{Link, LinkState, Role};

const MAX_NAME_LETTERS: usize = 24;
/// Of those with no invite who wait for an answer.
const MAX_WAITING: usize = 4;
const KNOCK_WITHIN: Duration = Duration::from_secs(10);
const ANSWER_WITHIN: Duration = Duration::from_secs(180);

/// What becomes of a caller with no invite.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Door {
    /// The host is asked.
    #[default]
    Ask,
    OwnMachineOnly,
    Open,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Caller {
    /// Its own word for it.
    pub name: String,
    /// They are on its screen too, unless somebody is in between.
    pub words: String,
    pub plays: bool,
    version: String,
}

pub(super) struct Waiting {
    pub peer: Peer,
    /// Once it has knocked.
    pub caller: Option<Caller>,
    pub since: Instant,
}

impl Link {
    /// The first of those who wait for the host to answer.
    pub fn caller(&self) -> Option<&Caller> {
        self.waiting.iter().find_map(|it| it.caller.as_ref())
    }

    pub fn answer(&mut self, caller: &Caller, lets_in: bool) {
        let Some(it) = self.waiting.extract_if(.., |it| it.caller.as_ref() == Some(caller)).next() else {
            return;
        };
        if lets_in {
            self.let_in(it.peer, caller)
        } else {
            it.peer.refuse(english!("online-host-did-not-let"))
        }
    }

    pub(super) fn mind_the_door(&mut self) {
        let Role::Host(hosting) = &self.role else { return };
        let door = hosting.door;
        for mut it in std::mem::take(&mut self.waiting) {
            let waited = it.since.elapsed();
            match (it.peer.next_if(|_| true), &it.caller) {
                _ if it.peer.gone().is_some() => {}
                (Some(Note::Knock { version, name, plays }), None) => {
                    let name = printable(name.trim()).chars().take(MAX_NAME_LETTERS).collect();
                    self.hear_knock(
                        Caller { name, words: it.peer.line.words.clone(), plays, version },
                        it,
                        door,
                    );
                }
                (None, None) if waited < KNOCK_WITHIN => self.waiting.push(it),
                (None, Some(_)) if waited < ANSWER_WITHIN => self.waiting.push(it),
                _ => it.peer.refuse(english!("online-host-did-not")),
            }
        }
    }

    fn hear_knock(&mut self, caller: Caller, it: Waiting, door: Door) {
        let is_crowded = self.waiting.iter().filter(|it| it.caller.is_some()).count() >= MAX_WAITING;
        match (it.peer.line.pass, door) {
            (Pass::Wrong, _) => it.peer.refuse(english!("online-not-hosts-invite")),
            (Pass::Right, _) | (_, Door::Open) => self.let_in(it.peer, &caller),
            (_, Door::OwnMachineOnly) if it.peer.line.is_local => self.let_in(it.peer, &caller),
            (_, Door::OwnMachineOnly) => it.peer.refuse(english!("online-host-lets-only")),
            _ if is_crowded => it.peer.refuse(english!("online-too-many-waiting")),
            _ => self.waiting.push(Waiting { caller: Some(caller), ..it }),
        }
    }

    fn let_in(&mut self, peer: Peer, caller: &Caller) {
        if caller.version != version() {
            let theirs = format!("{:.40}", printable(&caller.version));
            let cause = english!("online-versions", ours = version(), theirs);
            peer.refuse(&cause);
            self.turned_away =
                Some(cause).filter(|_| self.state == LinkState::Waiting && self.peer.is_none());
        } else if !caller.plays {
            self.gallery.admit(peer);
        } else if self.peer.is_some() {
            peer.refuse(english!("online-match-has-two"));
        } else {
            peer.line.allow(MAX_TERMS_BYTES);
            peer.send(&Note::Welcome);
            (self.peer, self.turned_away, self.state) = (Some(peer), None, LinkState::Agreeing);
        }
    }
}
