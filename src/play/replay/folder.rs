//! The data folder's replays. The game numbers those that it records, and only ever deletes those.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tidewire_words::t;

use super::{Heading, Recorder};

const MAX_BATTLES: usize = 50;
/// Counted apart, so that an evening of training pushes out no real battle.
const MAX_PRACTICE: usize = 10;
/// More than the history holds, since a voyage that is given up at once has a number and no place there.
const MAX_VOYAGES: u32 = 50;
const PRACTICE: &str = "Practice_";
const DIGITS: usize = 6;
const MAX_TITLE_LETTERS: usize = 48;

#[derive(Clone)]
pub struct ReplayFolder(PathBuf);

/// One file on the shelf.
#[derive(Clone, Debug, PartialEq)]
pub struct Reel {
    pub path: PathBuf,
    pub title: String,
    pub is_pinned: bool,
    pub saved: SystemTime,
    number: Option<u32>,
    is_practice: bool,
}

impl ReplayFolder {
    pub fn in_data(folder: &Path) -> Self {
        Self(folder.join("replays"))
    }

    pub fn folder(&self, is_pinned: bool) -> PathBuf {
        if is_pinned { self.0.join("pinned") } else { self.0.clone() }
    }

    /// Of a voyage's or a rush's battle that may have been left in the middle.
    pub fn underway(&self, name: &str) -> PathBuf {
        self.0.join("underway").join(format!("{name}.replay"))
    }

    /// Of the voyage with this number.
    pub fn last_battle(&self, voyage: u32) -> PathBuf {
        self.0.join("voyages").join(format!("{voyage}.replay"))
    }

    /// Copies it there, and clears away that of the voyage that leaves the history.
    pub fn keep_last_battle(&self, voyage: u32, replay: &Path) -> io::Result<()> {
        fs::create_dir_all(self.0.join("voyages"))?;
        voyage
            .checked_sub(MAX_VOYAGES)
            .into_iter()
            .for_each(|old| _ = fs::remove_file(self.last_battle(old)));
        fs::copy(replay, self.last_battle(voyage)).map(drop)
    }

    /// The newest first.
    pub fn reels(&self) -> Vec<Reel> {
        let in_folder = |is_pinned| {
            let entries = fs::read_dir(self.folder(is_pinned)).into_iter().flatten().flatten();
            entries.filter_map(move |entry| Reel::at(entry.path(), is_pinned))
        };
        let mut reels: Vec<_> = in_folder(false).chain(in_folder(true)).collect();
        reels.sort_by_key(|it| Reverse((it.saved, it.number)));
        reels
    }

    /// Begins a file, and clears away the oldest.
    pub fn record(&self, title: &str, is_practice: bool, head: &impl Heading) -> io::Result<Recorder> {
        fs::create_dir_all(&self.0)?;
        let mut reels = self.reels();
        let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        let title: String = words.collect::<Vec<_>>().join("-").chars().take(MAX_TITLE_LETTERS).collect();
        let mut number = reels.iter().filter_map(|it| it.number).max().unwrap_or(0);
        let recorder = loop {
            number += 1;
            let kind = if is_practice { PRACTICE } else { "" };
            let path = self.0.join(format!("{number:0DIGITS$}-{kind}{title}.replay"));
            match File::create_new(&path) {
                // Another window has the same data folder.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                file => {
                    break Recorder::new(file?, path.clone(), head)
                        .inspect_err(|_| _ = fs::remove_file(path))?;
                }
            }
        };
        reels.retain(|it| it.number.is_some() && !it.is_pinned && it.is_practice == is_practice);
        reels.sort_by_key(|it| Reverse(it.number));
        let max = if is_practice { MAX_PRACTICE } else { MAX_BATTLES };
        for old in reels.iter().skip(max - 1) {
            _ = fs::remove_file(&old.path);
        }
        Ok(recorder)
    }

    /// Gives where the file now is.
    pub fn pin(&self, path: &Path, is_pinned: bool) -> io::Result<PathBuf> {
        let moved = self.folder(is_pinned).join(path.file_name().unwrap_or_default());
        if moved.exists() {
            return Err(io::Error::other(format!("there is already a {}", moved.display())));
        }
        fs::create_dir_all(self.folder(is_pinned))?;
        fs::rename(path, &moved).map(|()| moved)
    }
}

impl Reel {
    fn at(path: PathBuf, is_pinned: bool) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy();
        let stem = name.strip_suffix(".replay").filter(|stem| !stem.starts_with('.'))?;
        // A copy that a file manager made has a space or brackets in its name, and is the player's own.
        let is_ours = |rest: &str| rest.chars().all(|it| it.is_alphanumeric() || "-_".contains(it));
        let numbered = stem.split_once('-').filter(|(digits, rest)| digits.len() == DIGITS && is_ours(rest));
        let number = numbered.and_then(|(digits, _)| digits.parse().ok());
        let rest = numbered.filter(|_| number.is_some()).map_or(stem, |(_, rest)| rest);
        let (title, is_practice) = (
            rest.replacen(PRACTICE, &(t!("replay-practice").to_owned() + " "), 1).replace('-', " "),
            rest.starts_with(PRACTICE),
        );
        let saved = path.metadata().ok().filter(|it| it.is_file())?.modified().ok()?;
        Some(Self { path, title, is_pinned, saved, number, is_practice })
    }
}
