//! What is kept between runs: progress and settings. Everything is named by id, so that it outlives its file.

mod code;
mod decks;
mod keeper;
mod progress;
mod settings;

use std::path::Path;

pub use code::{decode, encode};
pub use decks::{Audit, MOST_DECKS, MOST_NAME_LETTERS, NamedDeck, Stock};
pub use keeper::Keeper;
pub use progress::{Best, Progress, Rush};
pub use settings::{Layout, Settings, USUAL_PORT};

/// Both files of a data folder, and what they held when it was opened.
#[derive(Default)]
pub struct Saves {
    pub progress: Progress,
    pub settings: Settings,
    /// With none, nothing is written.
    pub keepers: Option<(Keeper<Progress>, Keeper<Settings>)>,
    /// What the player must be told about them.
    pub warnings: Vec<String>,
}

impl Saves {
    pub fn open(folder: &Path) -> Self {
        let mut warnings = Vec::new();
        let keepers = (Keeper::open(folder, &mut warnings), Keeper::open(folder, &mut warnings));
        let (progress, settings) = (Progress::clone(keepers.0.kept()), Settings::clone(keepers.1.kept()));
        Self { progress, settings: settings.within_limits(), keepers: Some(keepers), warnings }
    }
}
