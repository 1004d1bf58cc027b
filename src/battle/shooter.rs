//! The Shoot button: charging while it is held, and a shot owed when it is released.

use super::navi::KEPT_TICKS;
use super::{Activity, Body, Button, Input};

const SHOT_INTERVAL: u16 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Release {
    Plain { age: u16 },
    Charged,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Shooter {
    /// Ticks charged, while the button is down.
    charge: Option<u16>,
    owed: Option<Release>,
    cooldown: u16,
    /// A trigger has filled it: the next press, or the one that is held, is a full charge.
    is_filled: bool,
}

impl Shooter {
    pub fn charge(&self) -> u16 {
        self.charge.unwrap_or(0)
    }

    /// How far the recoil of the last shot has run, from 0 to 1.
    pub fn recoil_progress(&self) -> Option<f32> {
        self.is_recoiling().then(|| 1.0 - f32::from(self.cooldown) / f32::from(SHOT_INTERVAL))
    }

    pub fn is_recoiling(&self) -> bool {
        self.cooldown > 0
    }

    /// Returns whether the charge became full on this tick.
    pub(super) fn read(&mut self, input: Input, body: &Body, charge_ticks: u16) -> bool {
        self.cooldown = self.cooldown.saturating_sub(1);
        // One can step while charging, so a release waits out a whole step.
        if let Some(Release::Plain { age }) = &mut self.owed {
            *age += u16::from(!matches!(body.activity, Activity::Step(_)));
        }
        self.owed.take_if(|owed| matches!(owed, Release::Plain { age } if *age > KEPT_TICKS));

        let guarding = matches!(body.activity, Activity::Guard(_) | Activity::LoweringGuard { .. });
        let hindered = guarding || body.statuses.is_reeling();
        if hindered {
            self.charge = self.charge.map(|_| 0);
            self.owed.take_if(|owed| *owed == Release::Charged);
        }
        let held = input.held.has(Button::Shoot);
        if let Some(charge) = self.charge.take_if(|_| !held || input.pressed.has(Button::Shoot)) {
            let charged = charge >= charge_ticks || self.owed == Some(Release::Charged);
            self.owed = Some(if charged { Release::Charged } else { Release::Plain { age: 0 } });
        }
        if held && !hindered && std::mem::take(&mut self.is_filled) {
            self.charge = Some(self.charge().max(charge_ticks.saturating_sub(1)));
        }
        if held {
            self.charge = Some(self.charge.unwrap_or(0).saturating_add(u16::from(!hindered)));
        }
        self.charge == Some(charge_ticks)
    }

    /// The next press of Shoot, or the one that is held, is a full charge.
    pub fn fill(&mut self) {
        self.is_filled = true;
    }

    pub(super) fn owes_a_shot(&self) -> bool {
        self.owed.is_some()
    }

    pub(super) fn drop_owed(&mut self) {
        self.owed = None;
    }

    /// Takes the shot that is owed, once the last one allows it.
    pub(super) fn fire(&mut self) -> Option<Release> {
        let release = self.owed.take_if(|_| self.cooldown == 0)?;
        self.cooldown = SHOT_INTERVAL;
        Some(release)
    }
}
