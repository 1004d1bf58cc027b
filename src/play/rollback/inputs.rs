//! Both players' inputs, and the datagram that carries them. Each repeats all that has not been receipted.

use serde::{Deserialize, Serialize};
use tidewire_battle::{Buttons, Input};

use super::{MAX_DELAY, MAX_GUESSED};

/// How far an honest game's inputs can be from this one's tick, either way.
const WINDOW: usize = 2 * (MAX_GUESSED + MAX_DELAY as usize);
/// The share of the newest reading in `ahead`.
const SMOOTHING: f32 = 1.0 / 30.0;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Message {
    /// How many of the other's inputs the sender has.
    pub have: u32,
    /// How many ticks the sender has run, and by how many that leads what it last heard of the other.
    pub tick: u32,
    pub lead: i8,
    /// The sender's, from this place on.
    pub first: u32,
    pub inputs: Vec<Input>,
}

/// Place N is tick N + 1.
#[derive(Default)]
pub(super) struct Inputs {
    pub ours: Vec<Input>,
    pub theirs: Vec<Input>,
    receipted: usize,
    their_tick: u32,
    their_lead: i8,
    /// In ticks.
    pub ahead: f32,
}

impl Inputs {
    /// With theirs guessed, if it has not come.
    pub fn theirs_at(&self, place: usize) -> Input {
        let guess = || self.theirs.last().map_or(Input::default(), |it| it.kept_up());
        self.theirs.get(place).copied().unwrap_or_else(guess)
    }

    fn lead(&self, tick: usize) -> i8 {
        (tick as i64 - i64::from(self.their_tick)).clamp(-(WINDOW as i64), WINDOW as i64) as i8
    }

    /// Both games see the other as late by the same journey, so half of the difference is a true lead.
    pub fn compare_clocks(&mut self, tick: usize) {
        let ahead = (f32::from(self.lead(tick)) - f32::from(self.their_lead)) / 2.0;
        self.ahead += (ahead - self.ahead) * SMOOTHING;
    }

    pub fn message(&self, tick: usize) -> Message {
        let inputs = self.ours[self.receipted..].iter().take(WINDOW).copied().collect();
        let (have, first) = (self.theirs.len() as u32, self.receipted as u32);
        Message { have, tick: tick as u32, lead: self.lead(tick), first, inputs }
    }

    /// Takes what is new and could be true. An input that has come is never changed.
    pub fn hear(&mut self, message: &Message) {
        self.receipted = self.receipted.max((message.have as usize).min(self.ours.len()));
        let room = (self.ours.len() + WINDOW).saturating_sub(self.theirs.len());
        if let Some(known) = self.theirs.len().checked_sub(message.first as usize) {
            // Whatever the other game says, a button that goes down is down.
            let whole = |it: &Input| Input { held: Buttons(it.held.0 | it.pressed.0), ..*it };
            self.theirs.extend(message.inputs.iter().skip(known).take(room).map(whole));
        }
        if (self.their_tick as usize..=self.theirs.len()).contains(&(message.tick as usize)) {
            (self.their_tick, self.their_lead) = (message.tick, message.lead);
        }
    }
}
