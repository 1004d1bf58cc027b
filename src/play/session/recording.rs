//! Writing a battle to the shelf of replays as it is played.

use std::io;
use std::path::PathBuf;

use tidewire_battle::{Battle, Rules, TICKS_A_SECOND};
use tidewire_words::english;

use super::{Plan, Seating, Session};
use crate::pilot;
use crate::replay::{self, Head, PackedSetup, Recorder, ReplayFolder, Tape};

/// A battle that is left sooner than this is not kept.
const LEAST_FOUGHT: u32 = 3 * TICKS_A_SECOND;

#[derive(Default)]
pub(super) enum Recording {
    #[default]
    Unbegun,
    Open(Box<Recorder>),
    Failed,
}

impl Session {
    /// Called as often as one likes. A failure is given once, and the battle then goes unrecorded.
    pub fn record(&mut self, shelf: &ReplayFolder) -> Result<(), String> {
        let is_over = self.battle.outcome().is_some();
        let has_own_ticks = match &self.plan.seating {
            Seating::Replay(_) | Seating::Script(_) => false,
            Seating::TakenOver { tick, .. } => is_over || self.battle.tick() >= tick + LEAST_FOUGHT,
            _ => is_over || self.battle.round().fought >= LEAST_FOUGHT,
        };
        if has_own_ticks { self.write(shelf, is_over).map(drop) } else { Ok(()) }
    }

    /// Ends the file, however short, and gives where it is.
    pub fn end_recording(&mut self, shelf: &ReplayFolder) -> Result<PathBuf, String> {
        self.write(shelf, true)?.ok_or_else(|| english!("replay-replay-could-not").into())
    }

    /// The same, and pins it. Gives the cause, with what became of the replay.
    pub fn keep_as_evidence(&mut self, cause: &str, shelf: &ReplayFolder) -> String {
        match self.end_recording(shelf).map(|path| shelf.pin(&path, true).unwrap_or(path)) {
            Ok(path) => english!("replay-is-evidence", cause, file = path.display()),
            Err(failure) => format!("{cause} {failure}"),
        }
    }

    fn write(&mut self, shelf: &ReplayFolder, ends: bool) -> Result<Option<PathBuf>, String> {
        let mut write = || {
            if let Recording::Unbegun = self.recording {
                let is_practice = self.tutor.is_some() || self.trainer.is_some();
                let recorder =
                    shelf.record(&replay::title(&self.plan.setup), is_practice, &self.plan.replay_head())?;
                self.recording = Recording::Open(recorder.into());
            }
            let Recording::Open(recorder) = &mut self.recording else { return Ok(None) };
            recorder.follow(&self.tape)?;
            io::Result::Ok(if ends { recorder.end().map(|()| Some(recorder.path.clone()))? } else { None })
        };
        write().map_err(|error| {
            self.recording = Recording::Failed;
            english!("replay-unsaved", folder = shelf.folder(false).display(), error)
        })
    }
}

impl Plan {
    pub fn replay_head(&self) -> Head {
        let players = self.seating.players().iter().map(|it| it.0).collect();
        Head { players, levels: self.levels, setup: PackedSetup::of(&self.setup, &self.stage) }
    }

    /// Has pilots play it at once. Gives its end, and the bytes of its replay.
    pub fn play_and_record(&self, rules: &Rules) -> (Battle, Vec<u8>) {
        let (mut tape, mut bytes) = (Tape::default(), Vec::new());
        let end = pilot::play(rules, &self.setup, self.levels, |inputs, it| {
            tape.push(inputs.into(), replay::mark(it));
        });
        Recorder::whole(&mut bytes, &self.replay_head(), &tape).expect("memory takes any write");
        (end, bytes)
    }
}
