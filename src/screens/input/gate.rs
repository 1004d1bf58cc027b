//! Keeps a press that was meant for one page from being taken by the next.
//!
//! A button that was down, or had just been, when a page opened does nothing until it has been left alone for a moment.

use bevy::prelude::*;

use super::Action;

/// Longer than the pause between two taps of anybody who is tapping.
const QUIET_SECONDS: f32 = 0.3;
/// Whoever is fighting pauses for longer, between one charge and the next.
const QUIET_AFTER_PLAY_SECONDS: f32 = 1.0;
/// A page that comes unasked takes no button at all for this long.
const GLANCE_SECONDS: f32 = 0.25;
/// A fight cannot wait for a player to stop tapping.
const FIGHT_WAITS_SECONDS: f32 = 0.5;
/// One slow frame is no time to look.
const LONGEST_FRAME: f32 = 0.1;

/// Something that can be pressed.
#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    /// By a seat, or else on any device.
    Action(Option<usize>, Action),
    Mouse(MouseButton),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Arrival {
    /// A page that a press asked for.
    #[default]
    Asked,
    Sudden,
    /// A sudden page that ends a fight or a place.
    Ending,
    /// A fight or a place.
    Play,
}

struct Watch {
    key: Key,
    /// Seconds since it was last down.
    quiet: f32,
    is_locked: bool,
    /// The press that is under way was refused.
    is_refused: bool,
}

#[derive(Resource, Default)]
pub struct Gate {
    watches: Vec<Watch>,
    arrival: Arrival,
    /// Seconds since the page opened.
    age: f32,
    refusals: u32,
}

fn quiet_needed(arrival: Arrival, key: Key) -> f32 {
    let fights = matches!(key, Key::Action(_, Action::Shoot | Action::Chip) | Key::Mouse(_));
    if arrival == Arrival::Ending && fights { QUIET_AFTER_PLAY_SECONDS } else { QUIET_SECONDS }
}

impl Gate {
    /// To be called when what the buttons do has changed.
    pub fn shut(&mut self, arrival: Arrival) {
        (self.arrival, self.age, self.refusals) = (arrival, 0.0, 0);
        for watch in &mut self.watches {
            watch.is_locked = watch.quiet < quiet_needed(arrival, watch.key);
        }
    }

    fn is_glancing(&self) -> bool {
        matches!(self.arrival, Arrival::Sudden | Arrival::Ending) && self.age < GLANCE_SECONDS
    }

    fn is_waived(&self, key: Key) -> bool {
        let wait = match key {
            Key::Action(_, action) if Action::STEPS.contains(&action) => 0.0,
            Key::Action(_, Action::Shoot | Action::Chip | Action::Guard) | Key::Mouse(_) => {
                FIGHT_WAITS_SECONDS
            }
            Key::Action(..) => return false,
        };
        self.arrival == Arrival::Play && self.age >= wait
    }

    pub fn blocks(&self, key: Key) -> bool {
        self.is_glancing()
            || !self.is_waived(key) && self.watches.iter().any(|it| it.key == key && it.is_locked)
    }

    /// Whether any press would be refused.
    pub fn is_shut(&self) -> bool {
        self.is_glancing() || self.watches.iter().any(|it| self.blocks(it.key))
    }

    /// The player goes on tapping, and should be told to let go.
    pub fn is_being_forced(&self) -> bool {
        self.refusals >= 2 && self.arrival != Arrival::Play && self.is_shut()
    }

    pub(super) fn pass(&mut self, seconds: f32) {
        let seconds = seconds.min(LONGEST_FRAME);
        self.age += seconds;
        for watch in &mut self.watches {
            watch.quiet += seconds;
            watch.is_locked &= watch.quiet < quiet_needed(self.arrival, watch.key);
        }
        self.watches.retain(|it| it.quiet < QUIET_AFTER_PLAY_SECONDS);
    }

    /// For each key that is down, on every frame. Says whether its press counts.
    pub fn lets(&mut self, key: Key, is_fresh: bool) -> bool {
        let is_blocked = self.blocks(key);
        let place = self.watches.iter().position(|it| it.key == key).unwrap_or_else(|| {
            self.watches.push(Watch { key, quiet: 0.0, is_locked: false, is_refused: false });
            self.watches.len() - 1
        });
        let watch = &mut self.watches[place];
        watch.quiet = 0.0;
        if is_fresh {
            (watch.is_locked, watch.is_refused) = (is_blocked, is_blocked);
            self.refusals += u32::from(is_blocked && !matches!(key, Key::Action(Some(_), _)));
        }
        !watch.is_refused
    }
}
