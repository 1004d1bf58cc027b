//! Replays of gun duels. The file is a battle's, with a challenge for its second line.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tidewire_battle::{BattleId, Input, TICKS_A_SECOND};
use tidewire_content::{Catalog, Def, Problem, SeaDef};
use tidewire_places::duel::{Captain, Duel, Tick};
use tidewire_places::{PlaceKind, Terms};
use tidewire_words::{english, local, t};

use super::file::{DUEL_VERSION, Text};
use super::{Recorder, ReplayFolder, Tape};

/// A duel that is left sooner than this is not kept.
const LEAST_TICKS: usize = 10 * TICKS_A_SECOND as usize;

/// All that shapes a duel. The sea's id and the navis' only choose how it looks.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    pub sea: String,
    /// The sea's size, height and roughness.
    pub ground: [u8; 3],
    pub seed: u64,
    pub navis: [String; 2],
    #[serde(default)]
    pub terms: Terms,
}

impl Challenge {
    pub fn new(sea: &Def<SeaDef>, navi: &str, seed: u64) -> Self {
        Self {
            sea: sea.id.clone(),
            ground: [sea.size, sea.height, sea.roughness],
            seed,
            navis: [navi.into(), navi.into()],
            terms: Terms::of(PlaceKind::Duel, sea, seed),
        }
    }

    /// With this ground, and with the looks of another if this game lacks it.
    pub fn sea(&self, catalog: &Catalog) -> Result<Def<SeaDef>, String> {
        let limits = [SeaDef::SIZES, SeaDef::HEIGHTS, SeaDef::ROUGHNESSES];
        if limits.iter().zip(self.ground).any(|(range, value)| !range.contains(&value)) {
            return Err("its ground is out of bounds".into());
        }
        let (sea, [size, height, roughness]) =
            (catalog.sea(&self.sea).or_else(|_| catalog.first_sea())?, self.ground);
        Ok(sea.with(SeaDef { size, height, roughness, ..SeaDef::clone(&sea) }))
    }

    pub fn title(&self, catalog: &Catalog) -> String {
        let [red, blue] = self
            .navis
            .each_ref()
            .map(|id| catalog.navi(id).map_or(t!("replay-stranger").into(), |it| it.name.clone()));
        t!("replay-duel", red = local(&red), blue = local(&blue))
    }
}

pub struct DuelReplay {
    pub challenge: Challenge,
    pub ticks: Vec<Tick>,
    pub is_whole: bool,
}

impl DuelReplay {
    /// None if the file is not a duel's.
    pub fn open(path: &Path) -> Option<Result<Self, Problem>> {
        let read = Self::read(&Text::bytes_of(path).ok()?)?;
        Some(read.map_err(|cause| Problem::new(path.display(), cause)))
    }

    pub fn read(bytes: &[u8]) -> Option<Result<Self, String>> {
        let text = Text::read(bytes).ok().filter(|it| it.version == DUEL_VERSION)?;
        Some(text.head().and_then(|challenge| {
            let (tape, is_whole) = text.tape()?;
            let tick = |number| {
                let Input { held, pressed, .. } = tape.input(number, BattleId(0));
                Tick { held, pressed, digest: tape.mark_at(number) }
            };
            Ok(Self { challenge, ticks: (1..=tape.last_tick()).map(tick).collect(), is_whole })
        }))
    }

    /// Runs it, unseen, until it is over or `is_far_enough`.
    pub fn play(&self, catalog: &Catalog, is_far_enough: impl Fn(&Duel) -> bool) -> Result<Duel, String> {
        let mut duel = Duel::on_terms(
            &*self.challenge.sea(catalog)?,
            self.challenge.seed,
            self.challenge.terms.clone(),
            [Captain::Remote, Captain::Remote],
        );
        while !is_far_enough(&duel) && self.feed(&mut duel) {
            duel.step(Input::default());
        }
        Ok(duel)
    }

    /// Gives the duel its next tick. Says whether there is one.
    pub fn feed(&self, duel: &mut Duel) -> bool {
        let next = self.ticks.get(duel.ticks.len()).filter(|_| duel.is_following());
        duel.inbox = next.into_iter().copied().collect();
        next.is_some()
    }

    /// What whoever has watched it to its end must be told.
    pub fn fault(&self, played: &Duel) -> Option<String> {
        let ends_early = played.ticks.len() < self.ticks.len();
        super::fault(
            played.strayed_at.or(ends_early.then_some(played.ticks.len() as u32)),
            self.is_whole,
            self.ticks.len() as u32,
        )
    }
}

/// Writes a duel to the shelf as it is played.
#[derive(Default)]
pub struct DuelRecording {
    tape: Tape,
    recorder: Option<Recorder>,
    has_failed: bool,
}

impl DuelRecording {
    /// Called as often as one likes. A failure is given once. A duel that has strayed is kept, however short.
    pub fn follow(
        &mut self,
        duel: &Duel,
        challenge: &Challenge,
        catalog: &Catalog,
        shelf: &ReplayFolder,
    ) -> Result<(), String> {
        let ends = duel.is_over() || duel.strayed_at.is_some();
        if self.has_failed || duel.ticks.len() < LEAST_TICKS && !ends {
            return Ok(());
        }
        for &Tick { held, pressed, digest } in duel.ticks.iter().skip(self.tape.last_tick() as usize) {
            self.tape.push(vec![Input { held, pressed, hoist: None }], digest);
        }
        let mut write = || {
            let recorder = match &mut self.recorder {
                Some(recorder) => recorder,
                none => none.insert(shelf.record(&challenge.title(catalog), false, challenge)?),
            };
            recorder.follow(&self.tape)?;
            if ends { recorder.end() } else { Ok(()) }
        };
        let written = write();
        self.has_failed = written.is_err();
        written.map_err(|error| english!("replay-unsaved", folder = shelf.folder(false).display(), error))
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.recorder.as_ref().map(|it| it.path.clone())
    }
}
