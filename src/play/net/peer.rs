//! A line to another game, in notes.

use tidewire_net::{End, Line};

use super::wire::{Note, Parting, decode, encode, unreadable};

pub(super) const MAX_CAUSE_LETTERS: usize = 600;

pub(super) struct Peer {
    pub line: Line,
    /// A note that was not yet due.
    held: Option<Note>,
    is_unreadable: bool,
}

/// Why there will be no more from a peer.
pub(super) enum Gone {
    Parted(Parting),
    Lost,
}

impl Peer {
    pub fn new(line: Line) -> Self {
        Self { line, held: None, is_unreadable: false }
    }

    pub fn send(&self, note: &Note) {
        self.line.send(encode(note));
    }

    pub fn next_if(&mut self, is_due: impl FnOnce(&Note) -> bool) -> Option<Note> {
        if self.held.is_none() && !self.is_unreadable {
            self.held = decode(&self.line.receive()?);
            self.is_unreadable = self.held.is_none();
        }
        self.held.take_if(|it| is_due(it))
    }

    /// Whether it has said something that has not been looked at.
    pub fn has_unread(&self) -> bool {
        self.held.is_none() && !self.is_unreadable && self.line.has_waiting()
    }

    pub fn has_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn gone(&self) -> Option<Gone> {
        let garbled = || Gone::Parted(Parting::Because(unreadable()));
        if self.is_unreadable {
            return Some(garbled());
        }
        Some(match self.line.end()? {
            End::Goodbye(bytes) => Gone::Parted(decode(bytes).unwrap_or(Parting::Left)),
            End::TooLong => garbled(),
            End::Lost => Gone::Lost,
        })
    }

    pub fn hang_up(self, parting: &Parting) {
        self.line.hang_up(encode(parting));
    }

    pub fn refuse(self, cause: impl AsRef<str>) {
        self.hang_up(&Parting::Because(cause.as_ref().chars().take(MAX_CAUSE_LETTERS).collect()));
    }
}
