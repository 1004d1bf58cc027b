//! What is kept between runs: progress and settings. Everything is named by id, so that it outlives its file.

mod code;
mod decks;
mod hull;
mod progress;
mod save_file;
mod settings;

use std::path::Path;

pub use code::{Shared, decode, encode};
pub use decks::{Audit, MAX_DECKS, MAX_NAME_LETTERS, NamedDeck, Stock};
pub use hull::{GENTLE_TRAIT, STOWAGE_LESSON, WINS_TO_GROW};
pub use progress::{Best, Progress, Rush};
pub use save_file::SaveFile;
pub use settings::{DEFAULT_PORT, Layout, Placement, Settings};

/// Both files of a data folder, and what they held when it was opened.
#[derive(Default)]
pub struct Saves {
    pub progress: Progress,
    pub settings: Settings,
    /// With none, nothing is written.
    pub files: Option<(SaveFile<Progress>, SaveFile<Settings>)>,
    /// What the player must be told about them.
    pub warnings: Vec<String>,
}

impl Saves {
    pub fn open(folder: &Path) -> Self {
        let mut warnings = Vec::new();
        let files = (SaveFile::open(folder, &mut warnings), SaveFile::open(folder, &mut warnings));
        let (progress, settings) = (Progress::clone(files.0.kept()), Settings::clone(files.1.kept()));
        Self { progress, settings: settings.within_limits(), files: Some(files), warnings }
    }
}
