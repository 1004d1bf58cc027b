//! Replays: a battle's set-up, the content that it used and every input, in one small file.

mod duel;
mod file;
mod folder;
mod packed;
mod scenario;
mod tape;

use tidewire_battle::{Battle, BattleId, Rules, Setup};
use tidewire_content::{Def, StageDef, Unpacked};
use tidewire_words::{commas, local, t};

use crate::pilot::Levels;

pub use duel::{Challenge, DuelRecording, DuelReplay};
pub use file::{Head, Heading, Recorder};
pub use folder::{Reel, ReplayFolder};
pub use packed::{PackedEntrant, PackedSetup};
pub use tape::{Line, MAX_TICKS, Tape, TapeWriter, mark};

pub struct Replay {
    pub setup: Setup,
    pub stage: Def<StageDef>,
    pub content: Unpacked,
    /// The one or two fighters whose hands and cards are shown.
    pub players: Vec<BattleId>,
    /// For the pilots, if it is taken over.
    pub levels: Levels,
    pub tape: Tape,
    pub is_whole: bool,
}

/// What came of playing a replay through.
pub struct Playthrough {
    pub battle: Battle,
    /// The first tick on which it was seen to differ from the recording.
    pub strayed_at: Option<u32>,
}

impl Replay {
    /// `look` sees the battle before its first tick and after each.
    pub fn play(&self, rules: &Rules, mut look: impl FnMut(&Battle)) -> Playthrough {
        let (mut battle, mut strayed_at) = (Battle::new(rules, &self.setup), None);
        look(&battle);
        while battle.tick() < self.tape.last_tick() && battle.outcome().is_none() {
            battle.step(self.tape.at(battle.tick() + 1));
            strayed_at = strayed_at.or_else(|| self.tape.contradicts(&battle).then(|| battle.tick()));
            look(&battle);
        }
        Playthrough { battle, strayed_at }
    }

    /// What whoever watches it must be told.
    pub fn fault(&self, played: &Playthrough) -> Option<String> {
        fault(played.strayed_at, self.is_whole, self.tape.last_tick())
    }
}

fn fault(strayed_at: Option<u32>, is_whole: bool, last_tick: u32) -> Option<String> {
    let strayed = strayed_at.map(|tick| t!("replay-strays", tick));
    let cut = (!is_whole).then(|| t!("replay-cut-off", tick = last_tick));
    cut.into_iter().chain(strayed).reduce(|first, second| format!("{first} {second}"))
}

/// "Wick vs Clack, Snip"
pub fn title(setup: &Setup) -> String {
    let names =
        |side| commas(setup.entrants.iter().filter(|it| it.side == side).map(|it| local(it.def.name())));
    let [red, blue] = tidewire_content::Side::BOTH.map(names);
    t!("replay-versus", red, blue)
}
