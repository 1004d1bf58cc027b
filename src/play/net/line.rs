//! The connection to one other game: notes that are sent until they arrive, and rollback's own packets.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::wire::{Body, MAX_NOTE_BYTES, Note, Parting};

/// Long enough for a slow machine to load a battle's art.
pub const SILENCE: Duration = Duration::from_secs(8);
const HEARTBEAT: Duration = Duration::from_millis(250);
const RESEND: Duration = Duration::from_millis(300);
const CHUNK_BYTES: usize = 1000;
/// Chunks that may be on their way at once.
const WINDOW: usize = 32;
/// Notes that nobody has taken. Chunks beyond them are not accepted, and so come again.
const MAX_WAITING: usize = MAX_NOTE_BYTES / CHUNK_BYTES;

pub struct Line {
    pub address: SocketAddr,
    pub token: u64,
    pub opened: Instant,
    pub notes: VecDeque<Note>,
    pub rollback_in: Vec<(u32, ggrs::Message)>,
    pub rollback_out: Vec<(u32, ggrs::Message)>,
    /// Why the other has hung up.
    pub parting: Option<Parting>,
    heard: Instant,
    spoke: Option<Instant>,
    owes_receipt: bool,
    /// Our chunks that have not arrived, each with when it was last sent, and the number of the first.
    unreceipted: VecDeque<(Vec<u8>, Option<Instant>)>,
    first: u32,
    /// Their chunks that came before their turn, how many came in turn, and the start of a note.
    early: BTreeMap<u32, Vec<u8>>,
    have: u32,
    partial: Vec<u8>,
}

impl Line {
    pub fn new(address: SocketAddr, token: u64, now: Instant) -> Self {
        let (notes, rollback_in, rollback_out, parting, spoke, owes_receipt) = Default::default();
        let (unreceipted, first, early, have, partial) = Default::default();
        let (opened, heard) = (now, now);
        Self {
            address,
            token,
            opened,
            notes,
            rollback_in,
            rollback_out,
            parting,
            heard,
            spoke,
            owes_receipt,
            unreceipted,
            first,
            early,
            have,
            partial,
        }
    }

    /// A chunk that is not full ends its note.
    pub fn send(&mut self, note: &Note) {
        let bytes = note.encode();
        let end = bytes.len().is_multiple_of(CHUNK_BYTES).then_some(&[][..]);
        self.unreceipted.extend(bytes.chunks(CHUNK_BYTES).chain(end).map(|chunk| (chunk.into(), None)));
    }

    /// In chunks.
    pub fn backlog(&self) -> usize {
        self.unreceipted.len()
    }

    pub fn is_silent(&self, now: Instant) -> bool {
        now - self.heard > SILENCE
    }

    pub fn hear(&mut self, body: Body, now: Instant) {
        self.heard = now;
        match body {
            Body::Rollback(number, message) => self.rollback_in.push((number, message)),
            Body::Bye(parting) => _ = self.parting.get_or_insert(parting),
            Body::Chunk { have, chunk } => {
                let arrived = (have.saturating_sub(self.first) as usize).min(self.unreceipted.len());
                self.unreceipted.drain(..arrived);
                self.first += arrived as u32;
                let Some((number, bytes)) = chunk.filter(|_| self.notes.len() < MAX_WAITING) else { return };
                self.owes_receipt = true;
                if number.checked_sub(self.have).is_some_and(|ahead| (ahead as usize) < WINDOW) {
                    self.early.insert(number, bytes);
                }
                self.gather_notes();
            }
        }
    }

    fn gather_notes(&mut self) {
        while let Some(chunk) = self.early.remove(&self.have) {
            self.have += 1;
            self.partial.extend(&chunk);
            if chunk.len() < CHUNK_BYTES || self.partial.len() > MAX_NOTE_BYTES {
                match Note::decode(&std::mem::take(&mut self.partial)) {
                    Some(note) => self.notes.push_back(note),
                    None => {
                        let cause = "The other game sent something unreadable, or over 8 MiB.";
                        self.parting.get_or_insert(Parting::Because(cause.into()));
                    }
                }
            }
        }
    }

    /// What is to be sent now.
    pub fn speak(&mut self, now: Instant) -> Vec<Body> {
        let (have, mut bodies) = (self.have, Vec::new());
        for ((bytes, sent), number) in self.unreceipted.iter_mut().take(WINDOW).zip(self.first..) {
            if sent.is_none_or(|sent| now - sent > RESEND) {
                *sent = Some(now);
                bodies.push(Body::Chunk { have, chunk: Some((number, bytes.clone())) });
            }
        }
        if bodies.is_empty() && (self.owes_receipt || self.spoke.is_none_or(|spoke| now - spoke > HEARTBEAT))
        {
            bodies.push(Body::Chunk { have, chunk: None });
        }
        if !bodies.is_empty() {
            (self.spoke, self.owes_receipt) = (Some(now), false);
        }
        bodies.extend(self.rollback_out.drain(..).map(|(number, message)| Body::Rollback(number, message)));
        bodies
    }
}
