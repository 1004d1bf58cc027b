//! What goes over the network. A packet that is not whole, or not ours, is dropped before it is parsed.

use std::io::{Read, Write};

use bincode::Options;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};
use tidewire_places::duel::Dispatch;

use super::terms::{Entry, Offer};
use super::{Challenge, Series};
use crate::replay;

/// Raised with any change to the packets, or to a rule that is written in Rust.
pub const REVISION: u32 = 5;
const MAGIC: &[u8; 4] = b"Tdwr";
/// Under the smallest packet that any IPv6 route must carry.
pub const MAX_PACKET_BYTES: usize = 1200;
/// Both zipped and unzipped.
pub const MAX_NOTE_BYTES: usize = 8 << 20;

pub fn version() -> String {
    format!("{} (rules {REVISION})", env!("CARGO_PKG_VERSION"))
}

/// The first two keep their places and fields in every version, so that any two games can tell that they differ.
#[derive(Debug, Deserialize, Serialize)]
pub enum Packet {
    Knock {
        call: u64,
        version: String,
    },
    /// Only whoever is really at the caller's address learns the token. A caller of another version gets none.
    Answer {
        call: u64,
        version: String,
        token: Option<u64>,
    },
    OnLine {
        token: u64,
        body: Body,
    },
}

#[derive(Debug, Deserialize, Serialize)]
pub enum Body {
    /// How many chunks of the other's notes are here, and one of our own with its number.
    Chunk {
        have: u32,
        chunk: Option<(u32, Vec<u8>)>,
    },
    /// With the number of its battle.
    Rollback(u32, ggrs::Message),
    Bye(Parting),
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Parting {
    Left,
    Desync(u32),
    /// In words that hold for whoever reads them.
    Because(String),
}

/// These arrive once each, and in order.
#[derive(Debug, Deserialize, Serialize)]
pub enum Note {
    /// A spectator has no entry.
    Hello(Option<Entry>),
    Offer(Offer),
    Ready,
    Begin {
        number: u32,
        seed: u64,
        series: Series,
    },
    /// The checksums of the next confirmed ticks.
    Checks(Vec<u64>),
    Lines(Vec<replay::Line>),
    /// In place of an offer, for a gun duel.
    Challenge(Challenge),
    Duel(Vec<Dispatch>),
}

fn format(max_bytes: usize) -> impl Options {
    bincode::options().with_limit(max_bytes as u64)
}

impl Packet {
    pub fn encode(&self) -> Vec<u8> {
        let body = bincode::options().serialize(self).expect("a packet is plain data");
        [MAGIC, &crc32fast::hash(&body).to_le_bytes(), &body[..]].concat()
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (sum, body) = bytes.strip_prefix(MAGIC)?.split_first_chunk()?;
        format(MAX_PACKET_BYTES)
            .deserialize(Some(body).filter(|it| crc32fast::hash(it).to_le_bytes() == *sum)?)
            .ok()
    }
}

impl Note {
    pub fn encode(&self) -> Vec<u8> {
        let mut zipped = DeflateEncoder::new(Vec::new(), Compression::default());
        let bytes = bincode::options().serialize(self).expect("a note is plain data");
        zipped.write_all(&bytes).and_then(|()| zipped.finish()).expect("memory takes any write")
    }

    pub fn decode(zipped: &[u8]) -> Option<Self> {
        let mut bytes = Vec::new();
        DeflateDecoder::new(zipped).take(MAX_NOTE_BYTES as u64).read_to_end(&mut bytes).ok()?;
        format(MAX_NOTE_BYTES).deserialize(&bytes).ok()
    }
}
