//! A battle that leaving must not undo: it is written down as it goes, with its content, and resumed from there.

use std::fs::{self, File};
use std::io;

use tidewire_battle::{Game, TICKS_A_SECOND};
use tidewire_words::english;

use super::{Plan, Session};
use crate::replay::{Recorder, Replay, ReplayFolder};

/// What a crash can cost.
const TICKS_A_FLUSH: u32 = TICKS_A_SECOND;

#[derive(Default)]
pub(super) enum Bookmark {
    #[default]
    None,
    /// With its name, which is of a kind, a dash and more.
    Unwritten(String),
    Open(Box<Recorder>),
}

impl Session {
    /// From wherever the battle of this name was left, and else from its start.
    pub fn resume(game: &Game, mut plan: Plan, name: String, shelf: &ReplayFolder) -> Self {
        let left = Replay::open(&shelf.underway(&name), &game.rules, &game.store).ok();
        if let Some(Replay { setup, stage, levels, .. }) = &left {
            (plan.setup, plan.stage, plan.levels) = (setup.clone(), stage.clone(), *levels);
        }
        let mut session = Self { bookmark: Bookmark::Unwritten(name), ..Self::new(&game.rules, plan) };
        for tape in left.iter().map(|it| &it.tape) {
            (1..=tape.last_tick()).for_each(|tick| session.run(tape.at(tick).into()));
        }
        session
    }

    /// Called as often as one likes. While the battle stands still, it is written up to its last tick.
    pub fn keep_place(&mut self, is_still: bool, shelf: &ReplayFolder) -> Result<(), String> {
        let ticks = if is_still || self.is_finished() { 1 } else { TICKS_A_FLUSH };
        let written = match std::mem::take(&mut self.bookmark) {
            Bookmark::None => return Ok(()),
            Bookmark::Unwritten(name) => self.begin_bookmark(&name, shelf),
            Bookmark::Open(mut recorder) => recorder.follow_every(ticks, &self.tape).map(|()| recorder),
        };
        let cannot =
            |error| english!("replay-battle-cannot-saved", folder = shelf.folder(false).display(), error);
        written.map(|it| self.bookmark = Bookmark::Open(it)).map_err(cannot)
    }

    /// It takes the place of the last of its kind only once it holds all that that did.
    fn begin_bookmark(&self, name: &str, shelf: &ReplayFolder) -> io::Result<Box<Recorder>> {
        let (path, kind) = (shelf.underway(name), name.split('-').next().unwrap_or(name));
        let (folder, draft) = (path.parent().unwrap_or(&path), path.with_extension("draft"));
        fs::create_dir_all(folder)?;
        let mut recorder = Recorder::new(File::create(&draft)?, path.clone(), &self.plan.replay_head())?;
        recorder.follow_every(0, &self.tape)?;
        fs::rename(draft, &path)?;
        let others = fs::read_dir(folder)?.flatten().filter(|it| it.path() != path);
        others
            .filter(|it| it.file_name().to_string_lossy().starts_with(kind))
            .for_each(|it| _ = fs::remove_file(it.path()));
        Ok(recorder.into())
    }

    /// Keeps a battle that is over as the last so far of the voyage with this number.
    pub fn keep_as_last_of(&mut self, voyage: u32, shelf: &ReplayFolder) -> io::Result<()> {
        let Bookmark::Open(recorder) = &mut self.bookmark else { return Ok(()) };
        recorder.follow(&self.tape)?;
        recorder.end()?;
        shelf.keep_last_battle(voyage, &recorder.path)
    }
}
