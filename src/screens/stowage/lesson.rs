//! The lesson that comes with the first fitting. It follows what the player does, and never holds them up.

use tidewire_words::t;

use super::Deed;

const STEPS: [(&str, Option<Deed>); 4] = [
    ("lesson-stowage-1", Some(Deed::PickedUp)),
    ("lesson-stowage-2", Some(Deed::Turned)),
    ("lesson-stowage-3", Some(Deed::PutDown)),
    ("lesson-stowage-4", None),
];

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Lesson(usize);

impl Lesson {
    /// Whoever is ahead of it skips what they have passed.
    pub fn after(self, deed: Deed) -> Self {
        let deed = if deed == Deed::Packed { Deed::PutDown } else { deed };
        Self(STEPS.iter().position(|it| it.1 == Some(deed)).map_or(self.0, |done| self.0.max(done + 1)))
    }

    pub fn standing(self) -> String {
        t!("count-of", count = self.0 + 1, all = STEPS.len())
    }

    pub fn key(self) -> &'static str {
        STEPS[self.0].0
    }
}
