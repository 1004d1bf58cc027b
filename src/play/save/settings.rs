//! How the game looks, sounds and is played on this machine.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::save_file::Saved;
use crate::rollback::{DEFAULT_DELAY, MAX_DELAY};

pub use tidewire_net::DEFAULT_PORT;

/// One set of bindings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Layout {
    #[default]
    Keyboard,
    Pad,
    /// The two halves of a shared keyboard.
    FirstPlayer,
    SecondPlayer,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placement {
    /// In logical pixels.
    pub size: (u32, u32),
    /// In physical pixels. Wayland does not tell it.
    pub corner: Option<(i32, i32)>,
}

/// A number is a percentage, unless it says otherwise.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    /// A tag. With none, the system's.
    pub language: Option<String>,
    /// As it was left.
    pub window: Option<Placement>,
    pub volume: u16,
    pub music: u16,
    pub effects: u16,
    pub full_screen: bool,
    pub vsync: bool,
    pub interface: u16,
    pub shake: bool,
    pub flash: bool,
    pub colour_blind: bool,
    /// Of a battle that one person plays.
    pub speed: u16,
    pub toggle_charge: bool,
    /// Milliseconds from a step until a direction that is still held steps again.
    pub repeat_wait: u16,
    /// The next chip is shown at the navi, and its reach on the raft.
    pub chip_guide: bool,
    /// A plainer picture, for a machine with no graphics card.
    pub low_detail: bool,
    /// The player has set it, or the game has once.
    pub is_detail_chosen: bool,
    /// Online: ticks from a press to its action, the port to host on, and the address that was joined last.
    pub delay: u8,
    pub port: u16,
    pub address: String,
    /// What a host with whom one has no invite is told. With none, one's navi's.
    pub name: String,
    /// Whether one hosts on the internet, and through which relay if not a public one.
    pub internet: bool,
    pub relay: String,
    /// The keys or buttons of each action that has been rebound.
    pub bindings: BTreeMap<Layout, BTreeMap<String, Vec<String>>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            window: None,
            is_detail_chosen: false,
            volume: 100,
            music: 100,
            effects: 100,
            full_screen: false,
            vsync: true,
            interface: 100,
            shake: true,
            flash: true,
            colour_blind: false,
            speed: 100,
            toggle_charge: false,
            repeat_wait: 250,
            chip_guide: true,
            low_detail: false,
            delay: DEFAULT_DELAY,
            port: DEFAULT_PORT,
            address: String::new(),
            name: String::new(),
            internet: false,
            relay: String::new(),
            bindings: BTreeMap::new(),
        }
    }
}

impl Saved for Settings {
    const NAME: &str = "settings";
    const WHAT: &str = "save-settings";
    const VERSION: u32 = 4;
}

impl Settings {
    pub const VOLUMES: RangeInclusive<u16> = 0..=100;
    pub const INTERFACES: RangeInclusive<u16> = 70..=120;
    pub const SPEEDS: RangeInclusive<u16> = 50..=100;
    pub const REPEAT_WAITS: RangeInclusive<u16> = 0..=500;

    /// On the internet, through the player's relay if one is named.
    pub fn far_reach(&self) -> Result<tidewire_net::Reach, String> {
        let own = Some(self.relay.trim()).filter(|it| !it.is_empty());
        Ok(tidewire_net::Reach::Internet(own.map(str::parse).transpose()?))
    }

    /// A file that was edited by hand may hold any number.
    pub(super) fn within_limits(mut self) -> Self {
        for (value, range) in [
            (&mut self.volume, Self::VOLUMES),
            (&mut self.music, Self::VOLUMES),
            (&mut self.effects, Self::VOLUMES),
            (&mut self.interface, Self::INTERFACES),
            (&mut self.speed, Self::SPEEDS),
            (&mut self.repeat_wait, Self::REPEAT_WAITS),
        ] {
            *value = (*value).clamp(*range.start(), *range.end());
        }
        Self { delay: self.delay.min(MAX_DELAY), ..self }
    }
}
