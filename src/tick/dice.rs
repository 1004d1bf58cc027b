//! The seeded, portable random numbers of a battle.

use std::hash::{Hash, Hasher};

use bevy_ecs::prelude::*;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Seeded chance. It is part of a battle's state, so a replay rolls the same.
#[derive(Resource, Clone)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Streams of one seed are independent. The battle's own is 0.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(stream);
        Self(rng)
    }

    /// Both ends are included.
    pub fn between(&mut self, min: u16, max: u16) -> u16 {
        self.0.random_range(min..=max)
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        percent > 0 && self.between(1, 100) <= percent.into()
    }

    /// Gives `None` if there are none.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.choose(&mut self.0).copied()
    }

    /// How far its stream has been used.
    pub fn rolls(&self) -> u64 {
        self.0.get_word_pos() as u64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}

impl Hash for Dice {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0.get_seed(), self.0.get_stream(), self.0.get_word_pos()).hash(state);
    }
}
