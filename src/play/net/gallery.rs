//! A host's spectators. Each gets the confirmed ticks of a battle or a duel.

use tidewire_places::duel::Duel;
use tidewire_words::english;

use super::Series;
use super::peer::Peer;
use super::terms::Offer;
use super::wire::{ITEMS_A_NOTE, Note, Parting, Zipped};
use crate::replay::{Challenge, Tape, TapeWriter};

const MAX_SPECTATORS: usize = 8;
const TICKS_A_NOTE: u32 = 6;
/// One that is this far behind gets longer notes, and fewer.
const MAX_BACKLOG_BYTES: usize = 16 << 10;

#[derive(Default)]
pub(super) struct Gallery(Vec<Spectator>);

struct Spectator {
    peer: Peer,
    /// The seed of the battle or the duel that it has been told of.
    watching: Option<u64>,
    writer: TapeWriter,
}

pub(super) struct Showing<'a> {
    pub offer: &'a Offer,
    pub number: u32,
    pub seed: u64,
    pub series: Series,
    pub tape: &'a Tape,
    /// No more ticks will come.
    pub is_last: bool,
}

impl Spectator {
    /// Says whether it is new to it.
    fn turn_to(&mut self, seed: u64) -> bool {
        let is_new = self.watching.replace(seed) != Some(seed);
        if is_new {
            self.writer = TapeWriter::default();
        }
        is_new
    }

    fn is_owed_a_note(&self, ticks: u32, is_last: bool) -> bool {
        let unsent = ticks - self.writer.copied;
        unsent > 0 && is_last || unsent >= TICKS_A_NOTE && self.peer.line.backlog() < MAX_BACKLOG_BYTES
    }
}

impl Gallery {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn admit(&mut self, peer: Peer) {
        if self.len() < MAX_SPECTATORS {
            peer.send(&Note::Welcome);
            self.0.push(Spectator { peer, watching: None, writer: TapeWriter::default() });
        } else {
            peer.refuse(english!("online-match-has-spectators", max_spectators = MAX_SPECTATORS));
        }
    }

    /// A spectator has nothing to say.
    pub fn see_out_the_gone(&mut self) {
        self.0.retain(|it| it.peer.gone().is_none() && !it.peer.has_unread());
    }

    pub fn close(&mut self, parting: &Parting) {
        self.0.drain(..).for_each(|it| it.peer.hang_up(parting));
    }

    pub fn show(&mut self, Showing { offer, number, seed, series, tape, is_last }: Showing) {
        for spectator in &mut self.0 {
            if spectator.watching.is_none() {
                spectator.peer.send(&Note::Offer(Zipped::of(offer)));
            }
            if spectator.turn_to(seed) {
                spectator.peer.send(&Note::Begin { number, seed, series });
            }
            if spectator.is_owed_a_note(tape.last_tick(), is_last) {
                spectator.writer.follow(tape);
                for lines in spectator.writer.take().chunks(ITEMS_A_NOTE) {
                    spectator.peer.send(&Note::Lines(lines.into()));
                }
            }
        }
    }

    pub fn show_duel(&mut self, challenge: &Challenge, duel: &Duel) {
        for spectator in &mut self.0 {
            if spectator.turn_to(challenge.seed) {
                spectator.peer.send(&Note::Challenge(challenge.clone()));
            }
            if spectator.is_owed_a_note(duel.ticks.len() as u32, duel.is_over()) {
                let sent = std::mem::replace(&mut spectator.writer.copied, duel.ticks.len() as u32);
                for ticks in duel.ticks[sent as usize..].chunks(ITEMS_A_NOTE) {
                    spectator.peer.send(&Note::Duel(ticks.into()));
                }
            }
        }
    }
}
