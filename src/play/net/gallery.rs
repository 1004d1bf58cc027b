//! A host's spectators. Each gets the confirmed ticks, as the lines of a replay.

use super::Series;
use super::exchange::Exchange;
use super::terms::Offer;
use super::wire::{Note, Parting};
use crate::replay::{Tape, TapeWriter};

const MAX_SPECTATORS: usize = 8;
const TICKS_A_NOTE: u32 = 6;
/// Chunks. One that is this far behind gets longer notes, and fewer.
const MAX_BACKLOG: usize = 16;

#[derive(Default)]
pub struct Gallery(Vec<Spectator>);

struct Spectator {
    token: u64,
    /// The number of the battle that it has been told of.
    watching: Option<u32>,
    writer: TapeWriter,
}

pub struct Showing<'a> {
    pub offer: &'a Offer,
    pub number: u32,
    pub seed: u64,
    pub series: Series,
    pub tape: &'a Tape,
    /// No more ticks will come.
    pub is_last: bool,
}

impl Gallery {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, token: u64) -> bool {
        self.0.iter().any(|it| it.token == token)
    }

    pub fn admit(&mut self, token: u64, exchange: &mut Exchange) {
        if self.len() < MAX_SPECTATORS {
            self.0.push(Spectator { token, watching: None, writer: TapeWriter::default() });
        } else {
            exchange
                .hang_up(token, Parting::Because(format!("This match has its {MAX_SPECTATORS} spectators.")));
        }
    }

    pub fn show(&mut self, showing: Option<Showing>, exchange: &mut Exchange) {
        self.0.retain_mut(|spectator| {
            let Some(line) = exchange.line(spectator.token) else { return false };
            line.notes.clear();
            line.rollback_in.clear();
            let Some(Showing { offer, number, seed, series, tape, is_last }) = showing else { return true };
            if spectator.watching.is_none() {
                line.send(&Note::Offer(offer.clone()));
            }
            if spectator.watching.replace(number) != Some(number) {
                line.send(&Note::Begin { number, seed, series });
                spectator.writer = TapeWriter::default();
            }
            let unsent = tape.last_tick() - spectator.writer.copied;
            if unsent > 0 && is_last || unsent >= TICKS_A_NOTE && line.backlog() < MAX_BACKLOG {
                spectator.writer.follow(tape);
                line.send(&Note::Lines(spectator.writer.take()));
            }
            true
        });
    }
}
