//! What games say to one another, in postcard's format.

use std::io::{Read, Write};
use std::marker::PhantomData;

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tidewire_places::duel::Tick;
use tidewire_words::english;

use super::Series;
use super::terms::{Entry, Offer};
use crate::replay::{self, Challenge};

/// Raised with any change to the messages, or to a rule that is written in Rust.
pub const REVISION: u32 = 6;
/// For the one note each way that has content in it, both zipped and unzipped.
pub const MAX_TERMS_BYTES: usize = 8 << 20;
/// For any later note.
pub const MAX_NOTE_BYTES: usize = 64 << 10;
/// So many checks, lines or ticks fit in one.
pub(super) const ITEMS_A_NOTE: usize = 2048;

pub fn version() -> String {
    format!("{} (rules {REVISION})", env!("CARGO_PKG_VERSION"))
}

/// This and `Note::Knock` keep their shapes in every version, so that any two games can tell that they differ.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Parting {
    Left,
    Desync(u32),
    /// In words that hold for whoever reads them.
    Because(String),
}

/// These arrive once each, and in order. Inputs go apart, as datagrams with their battle's number.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub enum Note {
    /// All that a caller says, or is told, until it is welcome.
    Knock {
        version: String,
        name: String,
        plays: bool,
    },
    Welcome,
    Hello(Zipped<Entry>),
    Offer(Zipped<Offer>),
    Ready,
    Begin {
        number: u32,
        seed: u64,
        series: Series,
    },
    /// The digests of the next confirmed ticks, or of a duel's end.
    Checks(Vec<u64>),
    Lines(Vec<replay::Line>),
    /// In place of an offer, for a gun duel.
    Challenge(Challenge),
    Duel(Vec<Tick>),
}

/// Unzipped only by whoever is waiting for it, so that a peer cannot have that done again and again.
#[derive(Debug, Deserialize, Serialize)]
pub struct Zipped<T>(Vec<u8>, PhantomData<T>);

impl<T> Clone for Zipped<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("a message is plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().filter(|it| it.1.is_empty()).map(|it| it.0)
}

impl<T: Serialize + DeserializeOwned> Zipped<T> {
    pub fn of(value: &T) -> Self {
        let mut zipped = DeflateEncoder::new(Vec::new(), Compression::default());
        Self(
            zipped.write_all(&encode(value)).and_then(|()| zipped.finish()).expect("memory takes any write"),
            PhantomData,
        )
    }

    pub fn open(&self) -> Result<T, String> {
        let mut bytes = Vec::new();
        let read = DeflateDecoder::new(&self.0[..]).take(MAX_TERMS_BYTES as u64).read_to_end(&mut bytes);
        read.ok().and_then(|_| decode(&bytes)).ok_or_else(unreadable)
    }
}

pub(super) fn unreadable() -> String {
    english!("online-unreadable").into()
}
