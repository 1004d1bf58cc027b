//! The ways to play. Each makes a battle's plan from the catalog and the player's progress.

mod free;
mod ladder;
mod lessons;
mod practice;
mod rewards;

use tidewire_content::Catalog;

use crate::save::Progress;
use crate::session::Plan;
use crate::voyage::Fight;

pub use free::{Company, DeckPick, FittingsPick, Loadout, Match};
pub use ladder::{bosses, ladder_deck, next_rung, open_rungs, rungs};
pub use lessons::LESSONS;
pub use practice::Drill;
pub use rewards::{Rewards, note_sightings, settle};

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    /// The id of an encounter on the ladder.
    Rung(String),
    /// The next boss of the rush.
    Rush,
    /// A free battle, or one for two players.
    Match(Match),
    /// A place in `LESSONS`.
    Lesson(usize),
    Training(Drill),
    Voyage(Box<Fight>),
}

impl Mode {
    /// The name under which its battle is kept as it goes, if leaving must not undo that.
    pub fn bookmark(&self, progress: &Progress) -> Option<String> {
        match self {
            Self::Voyage(fight) => fight.name(progress),
            Self::Rush => progress.rush.map(|it| format!("rush-{}-{}", it.seed, it.beaten)),
            _ => None,
        }
    }

    pub fn plan(&self, catalog: &Catalog, progress: &Progress, seed: u64) -> Result<Plan, String> {
        match self {
            Self::Rung(id) => ladder::plan(&catalog.encounter(id)?, catalog, progress, seed),
            Self::Rush => ladder::plan_rush(catalog, progress, seed),
            Self::Match(terms) => terms.plan(catalog, progress, seed),
            Self::Lesson(place) => LESSONS[*place].plan(catalog),
            Self::Training(drill) => drill.plan(catalog, progress, seed),
            Self::Voyage(fight) => fight.plan(catalog, progress),
        }
    }
}
