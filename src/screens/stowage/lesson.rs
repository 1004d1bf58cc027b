//! The lesson that comes with the first fitting. It follows what the player does, and never holds them up.

use super::Deed;

const STEPS: [(&str, Option<Deed>); 4] = [
    ("A fitting works while it is in your hull. Pick one up with {Accept}.", Some(Deed::PickedUp)),
    ("Move it about, and turn it with {Guard}.", Some(Deed::Turned)),
    (
        "Weight on one side makes the hull list: watch the numbers below. Put it down with {Accept}.",
        Some(Deed::PutDown),
    ),
    (
        "Stowed! Some work only at the bow, stern or keel. {Draw} packs for you, and {Back} leaves when you are done.",
        None,
    ),
];

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Lesson(usize);

impl Lesson {
    /// Whoever is ahead of it skips what they have passed.
    pub fn after(self, deed: Deed) -> Self {
        let deed = if deed == Deed::Packed { Deed::PutDown } else { deed };
        Self(STEPS.iter().position(|it| it.1 == Some(deed)).map_or(self.0, |done| self.0.max(done + 1)))
    }

    /// An action's name in braces stands for its key.
    pub fn words(self) -> String {
        format!("{} of {} · {}", self.0 + 1, STEPS.len(), STEPS[self.0].0)
    }
}
