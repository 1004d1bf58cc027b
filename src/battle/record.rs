//! A tally of how a fighter has played, for its rating and its temper. No rule reads it.

use tidewire_content::{ChipDef, Habit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Record {
    /// Hits that come while it still flinches count as one.
    pub hits_taken: u32,
    pub counters: u32,
    /// A charge shot counts as five.
    pub shots: u32,
    /// Hits blocked or parried, plain shots aside.
    pub guards: u32,
    pub chips: u32,
    pub signals: u32,
}

impl Record {
    pub(super) fn note_chip(&mut self, chip: &ChipDef) {
        *if chip.is_signal() { &mut self.signals } else { &mut self.chips } += 1;
    }

    /// What it has leant on most. Each action is weighed by how rarely the chance for it comes.
    pub fn habit(&self) -> Option<Habit> {
        let weights = [
            (self.shots, Habit::Shots),
            (self.chips * 8, Habit::Chips),
            (self.guards * 20, Habit::Guards),
            (self.signals * 60, Habit::Signals),
        ];
        weights.into_iter().filter(|&(weight, _)| weight > 0).max_by_key(|&(weight, _)| weight).map(|it| it.1)
    }
}
