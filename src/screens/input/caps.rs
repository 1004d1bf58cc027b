//! What prompts call each action's key or button.

use std::sync::Arc;

use bevy::prelude::*;
use tidewire_play::save::{Layout, Settings};
use tidewire_words::t;

use super::Action::*;
use super::{Action, Bindings, Legends, Seats};

/// The kind of device that was last used.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Mouse,
}

/// A label for each action. As a resource, for the device in use.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Caps {
    labels: Arc<[String]>,
    pub legends: Arc<Legends>,
}

impl Caps {
    fn new(settings: &Settings, layout: Layout, pad: Option<Entity>, legends: Arc<Legends>) -> Self {
        let first = |action| settings.bound(layout, action).first().map(|name| legends.cap(name, pad));
        let label = |action| first(action).or_else(|| first(Shoot).filter(|_| action == Accept));
        Self {
            labels: Action::ALL.map(|action| label(action).unwrap_or_else(|| "–".into())).into(), legends
        }
    }

    /// The mouse does the rest through the prompts themselves, which keep their keys.
    pub(super) fn of_device(settings: &Settings, device: Device, legends: &Legends) -> Self {
        let layout = if device == Device::Pad { Layout::Pad } else { Layout::Keyboard };
        let caps = Self::new(settings, layout, None, legends.clone().into());
        let label = |action| match (device, action) {
            (Device::Mouse, Shoot | Accept) => t!("key-click"),
            (Device::Mouse, Chip | Back) => t!("key-right-click"),
            (Device::Mouse, Guard) => t!("key-mid-click"),
            _ => caps.of(action),
        };
        Self { labels: Action::ALL.map(|action| label(action).to_owned()).into(), ..caps }
    }

    /// For one of two players.
    pub fn of_seat(&self, settings: &Settings, seats: &Seats, seat: usize) -> Self {
        Self::new(settings, seats.layout(seat), seats.pad(seat), self.legends.clone())
    }

    pub fn of(&self, action: Action) -> &str {
        self.labels.get(action as usize).map_or("", String::as_str)
    }
}
