//! One online battle. It guesses the other player's input, and runs ticks again when it guessed wrong.

mod cue_filter;
mod inputs;

use std::collections::VecDeque;

use tidewire_battle::{Battle, BattleId, Buttons, Cue, Input, Snapshot};

use crate::pilot::Pilot;
use crate::replay::{MAX_TICKS, Tape, mark};
use inputs::Inputs;

pub use cue_filter::CueFilter;
pub use inputs::Message;

pub const DEFAULT_DELAY: u8 = 2;
pub const MAX_DELAY: u8 = 8;
/// Further ahead of the other player's inputs than this, the battle waits for them.
const MAX_GUESSED: usize = 14;

/// Both games fly the rival navis of a battle fought together, so their pilots are taken back too.
struct State(Snapshot, Vec<Pilot>);

/// A tick that has run, and is not yet confirmed.
struct Guess {
    /// None if the other player's input was known.
    before: Option<State>,
    theirs: Input,
    inputs: Vec<Input>,
    digest: u64,
    mark: Option<u32>,
    /// The cues of a tick that ends the battle, which wait until it is confirmed.
    ending: Option<Vec<Cue>>,
}

pub struct Rollback {
    pub delay: u8,
    /// Of each confirmed tick.
    pub digests: Vec<u64>,
    pub rollbacks: u32,
    /// The most ticks that one rollback has taken back.
    pub deepest: u32,
    /// Ticks for which it has now stood still.
    pub waited: u32,
    inputs: Inputs,
    seat: usize,
    /// The ticks that its clock has reached. A battle that has ended is short of it.
    reached: usize,
    has_news: bool,
    guesses: VecDeque<Guess>,
    cue_filter: CueFilter,
}

impl Rollback {
    pub fn new(seat: BattleId, delay: u8) -> Self {
        let (digests, rollbacks, deepest, waited, reached, has_news, guesses, cue_filter) =
            Default::default();
        let (mut inputs, seat) = (Inputs::default(), seat.0 as usize);
        inputs.ours.resize(delay.into(), Input::default());
        Self {
            delay,
            digests,
            rollbacks,
            deepest,
            waited,
            inputs,
            seat,
            reached,
            has_news,
            guesses,
            cue_filter,
        }
    }

    pub fn hear(&mut self, message: &Message) {
        self.inputs.hear(message);
    }

    /// At most one a tick.
    pub fn take_message(&mut self) -> Option<Message> {
        std::mem::take(&mut self.has_news).then(|| self.inputs.message(self.reached))
    }

    /// The picture stands still, for want of the other player's inputs or for an end to be confirmed.
    pub fn is_waiting(&self) -> bool {
        self.waited > 0 || self.has_guessed_an_end()
    }

    fn has_guessed_an_end(&self) -> bool {
        self.guesses.back().is_some_and(|it| it.ending.is_some())
    }

    /// As a percentage. The game that is ahead slows a little, so that both roll back alike.
    pub fn pace(&self) -> u32 {
        100 - 3 * self.inputs.ahead.clamp(0.0, 5.0) as u32
    }

    /// Runs the next tick if it may, after any that were guessed wrong. Confirmed ticks go on the tape.
    pub fn advance(
        &mut self,
        (battle, pilots): (&mut Battle, &mut Vec<Pilot>),
        tape: &mut Tape,
        take_input: impl FnOnce(&Battle) -> Input,
    ) -> Vec<Cue> {
        (self.has_news, self.waited) = (true, self.waited.saturating_add(1));
        if battle.outcome().is_some() {
            return Vec::new();
        }
        // It starts when the other game is heard, so that neither begins a whole journey ahead.
        let has_room = self.reached < (self.inputs.theirs.len() + MAX_GUESSED).min(MAX_TICKS as usize);
        if has_room && (self.reached == 0 || !self.inputs.theirs.is_empty()) {
            let input = take_input(battle);
            self.inputs.ours.push(Input { held: Buttons(input.held.0 | input.pressed.0), ..input });
            (self.reached, self.waited) = (self.reached + 1, 0);
            self.inputs.compare_clocks(self.reached);
        }
        self.take_back_wrong_guesses(battle, pilots);
        let mut cues = Vec::new();
        while self.digests.len() + self.guesses.len() < self.reached && !self.has_guessed_an_end() {
            self.run_next(battle, pilots, &mut cues);
        }
        let mut cues = self.cue_filter.fresh(&cues);
        self.confirm(battle, pilots, tape, &mut cues);
        cues
    }

    fn take_back_wrong_guesses(&mut self, battle: &mut Battle, pilots: &mut Vec<Pilot>) {
        let (first, known) = (self.digests.len(), &self.inputs.theirs);
        let wrong = self.guesses.iter().zip(&known[first..]).position(|(guess, &real)| guess.theirs != real);
        // An end that was guessed rightly is run again too, since the battle was put back before it.
        let is_end_known = self.has_guessed_an_end() && known.len() >= first + self.guesses.len();
        let Some(place) = wrong.or(is_end_known.then(|| self.guesses.len() - 1)) else { return };
        if wrong.is_some() {
            self.rollbacks += 1;
            self.deepest = self.deepest.max((self.guesses.len() - place) as u32);
        }
        if let Some(State(snapshot, theirs)) = self.guesses.drain(place..).next().and_then(|it| it.before) {
            battle.restore(&snapshot);
            *pilots = theirs;
        }
        self.cue_filter.go_back_to(battle.tick());
    }

    fn run_next(&mut self, battle: &mut Battle, pilots: &mut [Pilot], cues: &mut Vec<Cue>) {
        let place = self.digests.len() + self.guesses.len();
        let before = (place >= self.inputs.theirs.len()).then(|| State(battle.snapshot(), pilots.into()));
        let theirs = self.inputs.theirs_at(place);
        let mut inputs = vec![theirs; 2];
        inputs[self.seat] = self.inputs.ours[place];
        for pilot in pilots {
            pilot.fly(battle, &mut inputs);
        }
        battle.step(&inputs);
        let ending = battle.outcome().map(|_| battle.cues().to_vec());
        if ending.is_none() {
            cues.extend(battle.cues());
        }
        self.guesses.push_back(Guess {
            before,
            theirs,
            inputs,
            digest: battle.digest(),
            mark: mark(battle),
            ending,
        });
    }

    /// While an end is only guessed, the battle is put back to just before it.
    fn confirm(
        &mut self,
        battle: &mut Battle,
        pilots: &mut Vec<Pilot>,
        tape: &mut Tape,
        cues: &mut Vec<Cue>,
    ) {
        while self.digests.len() < self.inputs.theirs.len()
            && let Some(Guess { inputs, digest, mark, ending, .. }) = self.guesses.pop_front()
        {
            tape.push(inputs, mark);
            self.digests.push(digest);
            cues.extend(self.cue_filter.fresh(&ending.unwrap_or_default()));
        }
        self.cue_filter.confirm(self.digests.len() as u32);
        let brink = self.guesses.back().and_then(|it| it.before.as_ref());
        if let Some(State(snapshot, theirs)) = brink.filter(|_| battle.outcome().is_some()) {
            battle.restore(snapshot);
            pilots.clone_from(theirs);
        }
    }
}
