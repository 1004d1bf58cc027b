//! What the command line asks of the window.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use tidewire_content::{Catalog, Level};
use tidewire_play::replay::{DuelReplay, ReplayFolder};
use tidewire_play::session::{Plan, Session};
use tidewire_play::workshop::Subject;

/// What the window opens with.
#[derive(Resource)]
pub struct Launch {
    pub opening: Opening,
    /// Where the player's own content goes.
    pub folder: PathBuf,
    /// With none, no battle is recorded.
    pub shelf: Option<ReplayFolder>,
    /// What a match that is hosted from the menu listens on.
    pub hosts_at: IpAddr,
    pub capture: Option<Capture>,
    /// In logical pixels. With none, the window fits the screen, and is as it was left.
    pub size: Option<(u32, u32)>,
    /// A tag, in place of the settings'.
    pub language: Option<String>,
    /// Called on every frame in which the battle has advanced.
    pub trace: Option<fn(&Session)>,
    /// Called whenever the page, or what it lists, has changed.
    pub trace_pages: Option<fn(&serde_json::Value)>,
}

#[derive(Clone)]
pub enum Opening {
    Menu,
    /// A recipe rather than a plan, so that it can be followed again when content changes.
    Battle(Arc<dyn Fn(&Catalog) -> Result<Plan, String> + Send + Sync>),
    Workshop(Subject),
    /// The lobby of the `Link` that the app is given.
    Online,
    Voyage(Sailing),
    /// With its id.
    Story(String),
    /// With the tick of a picture.
    Duel(Arc<DuelReplay>, Option<u32>),
}

/// `--screenshot`.
#[derive(Resource, Clone)]
pub struct Capture {
    pub path: PathBuf,
    /// The first tick of a run of pictures. Without it, only the plan's last tick is saved.
    pub from: Option<u32>,
    /// The graphics device is destroyed first, to test that the game recovers.
    pub loses_device: bool,
}

impl Capture {
    pub fn of(path: PathBuf) -> Self {
        Self { path, from: None, loses_device: false }
    }
}

/// What the command line asks of the `Expedition` that the app is given.
#[derive(Clone, Copy)]
pub struct Sailing {
    /// It has a seed of the player's, and so is not just a call to go on.
    pub is_named: bool,
    /// The CPU plays the place.
    pub pilot: Option<Level>,
    pub last_tick: Option<u32>,
}

/// The last ticks before a picture are shown, so that it has their effects.
pub(super) const SHOWN_TICKS: u32 = 30;
