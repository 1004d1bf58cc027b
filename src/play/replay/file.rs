//! The file: gzipped lines of text, written as the battle goes, so that a crash leaves all but its last seconds.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tidewire_battle::{BattleId, Rules, TICKS_A_SECOND};
use tidewire_content::{FighterDef, Problem, Source, Store};

use super::{Challenge, Line, PackedSetup, Replay, Tape, TapeWriter};
use crate::pilot::Levels;

const STAMP: &str = "tidewire replay ";
/// A new one is taken whenever an older game could not read what is written.
const BATTLE_VERSION: u32 = 2;
pub(super) const DUEL_VERSION: u32 = 3;
const NEWEST: u32 = DUEL_VERSION;
/// Both as it is on the disk and unzipped.
const MAX_BYTES: u64 = 16 << 20;
const GZIP: &[u8] = b"\x1f\x8b";
const TICKS_A_FLUSH: u32 = 5 * TICKS_A_SECOND;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Head {
    pub players: Vec<u32>,
    pub levels: Levels,
    pub setup: PackedSetup,
}

/// A file's second line.
pub trait Heading: Serialize {
    const VERSION: u32;
}

impl Heading for Head {
    const VERSION: u32 = BATTLE_VERSION;
}

impl Heading for Challenge {
    const VERSION: u32 = DUEL_VERSION;
}

fn damaged(cause: String) -> String {
    format!("it is damaged: {cause}")
}

/// A file, unzipped.
pub(super) struct Text {
    pub version: u32,
    text: String,
    is_unzipped_whole: bool,
}

impl Text {
    pub fn bytes_of(path: &Path) -> Result<Vec<u8>, String> {
        Store::read_bounded(path, MAX_BYTES).map_err(|error| error.to_string())
    }

    pub fn read(zipped: &[u8]) -> Result<Self, String> {
        let mut bytes = Vec::new();
        // Browsers and curious people unzip them.
        let file: Box<dyn Read> =
            if zipped.starts_with(GZIP) { Box::new(GzDecoder::new(zipped)) } else { Box::new(zipped) };
        let is_unzipped_whole = file.take(MAX_BYTES + 1).read_to_end(&mut bytes).is_ok();
        if bytes.len() as u64 > MAX_BYTES {
            return Err(format!("unzipped, it is over the limit of {} MiB", MAX_BYTES >> 20));
        }
        let it = Self { version: 0, text: encoding_rs::UTF_8.decode(&bytes).0.into(), is_unzipped_whole };
        let version = it.lines().next().and_then(|line| line.strip_prefix(STAMP)?.trim().parse::<u32>().ok());
        match version.ok_or("this is not a Tidewire replay, or its start is lost")? {
            version @ 1..=NEWEST => Ok(Self { version, ..it }),
            other => Err(format!(
                "it is from a newer Tidewire: its format is {other}, and this one reads {NEWEST}"
            )),
        }
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.split_inclusive('\n').filter(|line| line.ends_with('\n') || *line == "End")
    }

    pub fn head<T: DeserializeOwned>(&self) -> Result<T, String> {
        let head = self.lines().nth(1).ok_or("it is cut off before its first tick")?;
        Source::options().from_str(head).map_err(|error| damaged(error.code.to_string()))
    }

    /// With whether it is whole.
    pub fn tape(&self) -> Result<(Tape, bool), String> {
        let (options, mut tape, mut has_end) = (Source::options(), Tape::default(), false);
        for (line, number) in self.lines().zip(1..).skip(2) {
            let line = options.from_str(line).map_err(|error| error.code.to_string());
            has_end = line == Ok(Line::End);
            match line.and_then(|line| tape.read(line)) {
                Ok(()) => {}
                // What follows damage in the zipped stream is noise.
                Err(_) if !self.is_unzipped_whole => break,
                Err(cause) => return Err(damaged(format!("line {number}: {cause}"))),
            }
        }
        Ok((tape, has_end && self.is_unzipped_whole))
    }
}

impl Replay {
    /// Its art is looked for in `store`.
    pub fn open(path: &Path, rules: &Rules, store: &Store) -> Result<Self, Problem> {
        let read = Text::bytes_of(path).and_then(|it| Self::read(&it, rules, store));
        read.map_err(|cause| Problem::new(path.display(), cause))
    }

    pub fn read(zipped: &[u8], rules: &Rules, store: &Store) -> Result<Self, String> {
        let text = Text::read(zipped)?;
        if text.version == DUEL_VERSION {
            return Err("it is of a gun duel, and not of a battle".into());
        }
        let head: Head = text.head()?;
        let content = head.setup.content.open(store, &rules.behaviour_names());
        let content = content.map_err(|cause| format!("its content cannot be used: {cause}"))?;
        let (setup, stage) = head.setup.unpack(&content).map_err(damaged)?;
        let is_navi = |&it: &u32| {
            setup.entrants.get(it as usize).is_some_and(|it| matches!(it.def, FighterDef::Navi(_)))
        };
        if !matches!(head.players[..], [_] | [0, 1]) || !head.players.iter().all(is_navi) {
            return Err(damaged("its players are not one navi, or the first two".into()));
        }
        let ((tape, is_whole), players) = (text.tape()?, head.players.into_iter().map(BattleId).collect());
        Ok(Self { setup, stage, content, players, levels: head.levels, tape, is_whole })
    }
}

/// Ends its file when it is dropped.
pub struct Recorder {
    pub path: PathBuf,
    /// None once it has ended or failed.
    file: Option<GzEncoder<File>>,
    writer: TapeWriter,
    flushed: u32,
}

impl Recorder {
    /// A battle that is already over.
    pub fn whole(out: impl Write, head: &Head, tape: &Tape) -> io::Result<()> {
        let (mut file, mut writer) = (begin(out, head)?, TapeWriter::default());
        writer.follow(tape);
        finish(&mut file, &mut writer)
    }

    pub fn new(file: File, path: PathBuf, head: &impl Heading) -> io::Result<Self> {
        Ok(Self { path, file: Some(begin(file, head)?), writer: TapeWriter::default(), flushed: 0 })
    }

    pub fn follow(&mut self, tape: &Tape) -> io::Result<()> {
        self.follow_every(TICKS_A_FLUSH, tape)
    }

    /// Writes once this many ticks have come.
    pub fn follow_every(&mut self, ticks: u32, tape: &Tape) -> io::Result<()> {
        self.writer.follow(tape);
        if self.writer.copied < self.flushed + ticks {
            return Ok(());
        }
        self.flushed = self.writer.copied;
        let Some(mut file) = self.file.take() else { return Ok(()) };
        write(&mut file, self.writer.take())?;
        file.flush()?;
        self.file = Some(file);
        Ok(())
    }

    pub fn end(&mut self) -> io::Result<()> {
        self.file.take().map_or(Ok(()), |mut file| finish(&mut file, &mut self.writer))
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        _ = self.end();
    }
}

fn begin<W: Write, H: Heading>(out: W, head: &H) -> io::Result<GzEncoder<W>> {
    let mut file = GzEncoder::new(out, Compression::default());
    writeln!(
        file,
        "{STAMP}{}\n{}",
        H::VERSION,
        Source::options().to_string(head).map_err(io::Error::other)?
    )?;
    file.flush().map(|()| file)
}

fn finish(file: &mut GzEncoder<impl Write>, writer: &mut TapeWriter) -> io::Result<()> {
    write(file, writer.take().into_iter().chain([Line::End]))?;
    file.try_finish()
}

fn write(file: &mut impl Write, lines: impl IntoIterator<Item = Line>) -> io::Result<()> {
    let (options, mut text) = (Source::options(), String::new());
    for line in lines {
        options.to_writer(&mut text, &line).map_err(io::Error::other)?;
        text.push('\n');
    }
    file.write_all(text.as_bytes())
}
