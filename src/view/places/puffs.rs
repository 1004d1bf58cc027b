//! The splashes, dust and blasts of a place.

use bevy::prelude::*;
use tidewire_content::Look;
use tidewire_places::PlaceEvent;

use super::Set;
use crate::flipbooks::Act;
use crate::stamp::Art;

struct Puff {
    art: Art,
    at: Vec3,
    size: f32,
    seconds: f32,
    age: f32,
}

#[derive(Default)]
pub struct Puffs(Vec<Puff>);

impl Puffs {
    /// `place` takes where a thing happened to where that is seen.
    pub fn emit(&mut self, set: &Set, place: impl Fn(Vec3) -> Vec3) {
        let books = &set.flipbooks;
        for &(event, at) in &set.view.events {
            let (art, size, rise, seconds) = match event {
                PlaceEvent::Jumped | PlaceEvent::Landed | PlaceEvent::Bounced => {
                    (Art::strip(&books.dust), 1.0, 0.36, 0.3)
                }
                PlaceEvent::Shoved | PlaceEvent::Built => (Art::strip(&books.dust), 2.0, 0.36, 0.4),
                PlaceEvent::Splashed => (Art::strip(&books.splash), 2.2, 0.36, 0.55),
                PlaceEvent::Recalled => (Art::strip(&books.warp), 1.8, 0.36, 0.4),
                PlaceEvent::Stung(_) => (books.of(Look::Venom, Act::Impact), 1.4, 0.3, 0.35),
                PlaceEvent::Rang => (books.of(Look::Toll, Act::Impact), 3.0, 0.5, 0.5),
                PlaceEvent::Cache(_)
                | PlaceEvent::Healed(_)
                | PlaceEvent::Stocked(_)
                | PlaceEvent::Rested(_) => (Art::strip(&books.heal), 1.8, 0.36, 0.6),
                PlaceEvent::Banished(_) | PlaceEvent::Sunk => (Art::strip(&books.transform), 2.2, 0.36, 0.5),
                PlaceEvent::Fired => (books.of(Look::Blast, Act::Impact), 1.0, 0.0, 0.2),
                PlaceEvent::Blast(radius) => (books.of(Look::Blast, Act::Impact), 3.2 * radius, 0.0, 0.45),
                _ => continue,
            };
            self.0.push(Puff { art, at: place(at) + Vec3::Y * rise * size, size, seconds, age: 0.0 });
        }
    }

    pub fn trail(&mut self, art: Art, at: Vec3, size: f32) {
        self.0.push(Puff { art, at, size, seconds: 0.9, age: 0.0 });
    }

    pub fn show(&mut self, set: &mut Set) {
        let toward = set.cast.shot.map_or(Vec3::Z, |it| *it.place.back());
        self.0.retain(|it| it.age < it.seconds);
        for puff in &mut self.0 {
            let part = puff.age / puff.seconds;
            let size = puff.size * if puff.art.moves() { 1.0 } else { 1.0 - part };
            set.sign(puff.art.clone(), part, puff.at + toward * 0.7, size);
            puff.age += set.elapsed();
        }
    }
}
