//! Virus files: numbers, moves, and routines or a named brain.

use std::collections::BTreeMap;
use std::num::{NonZeroU8, NonZeroU32};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::art::all;
use super::cue::art_of;
use super::definition::{Context, Definition, definition, displace};
use super::problem::unknown;
use super::{Art, Attack, CueTable, Element, Fit, Medium, Role, Stats, Trigger};

definition! {
    /// A virus, as its file gives it. `docs/fields.md` describes the fields.
    VirusDef from VirusFile as "Virus";
    required {
        name: String,
        model: Art,
        hp: NonZeroU32,
    }
    defaulted {
        /// What its routine and its moves do not tell of it.
        #[serde(skip_serializing_if = "String::is_empty")]
        text: String,
        fit: Fit,
        boss: bool,
        floats: bool,
        /// It never flinches.
        steadfast: bool,
        /// It is invisible except while it uses a move or reels.
        hides: bool,
        /// It fills a whole column, floats, and moves only by `Warp`.
        wide: bool,
        moves: BTreeMap<String, Attack>,
        /// Orders that it follows round and round.
        routine: Vec<Order>,
        /// Routines that take over as it loses HP, the highest `under` first.
        phases: Vec<PhaseDef>,
        /// Registered behaviours that it has beside its routine or its brain.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        passives: Vec<String>,
        #[serde(skip_serializing_if = "Stats::is_empty")]
        stats: Stats,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        triggers: Vec<Arc<Trigger>>,
        /// How its markers' cues look and sound.
        #[serde(skip_serializing_if = "CueTable::is_empty")]
        cues: CueTable,
    }
    optional {
        /// A picture that replaces the model's texture.
        paint: Art,
        /// A model of what its markers put down.
        prop: Art,
        /// Which of the model's `RANK_` nodes shows.
        rank: NonZeroU8,
        element: Element,
        /// A registered behaviour that decides for it.
        brain: String,
    }
}

impl Definition for VirusDef {
    type File = VirusFile;

    fn build(mut file: VirusFile, parent: Option<&Self>, context: &Context) -> Self {
        displace(&file.model, &mut file.fit);
        displace(&file.model, &mut file.paint);
        displace(&file.routine, &mut file.brain);
        if let Some(Some(_)) = file.brain {
            file.routine.get_or_insert_default();
            file.phases.get_or_insert_default();
        }
        let mut virus = file.over(parent, context);
        for (name, attack) in parent.iter().flat_map(|parent| &parent.moves) {
            virus.moves.entry(name.clone()).or_insert_with(|| attack.clone());
        }
        virus.fit.verify(&[], context);
        context.link(virus.moves.values_mut());
        context.link_own_passives(&virus.stats, &mut virus.triggers);
        context.require_behaviours(Role::Passive, &virus.passives);
        virus.verify(context);
        virus
    }

    fn art(&self) -> Vec<(Medium, &Art)> {
        [
            all(Medium::Figure, [&self.model]),
            all(Medium::Picture, &self.paint),
            all(Medium::Model, &self.prop),
            art_of(&self.cues),
        ]
        .concat()
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename = "Phase")]
pub struct PhaseDef {
    /// A percentage of the maximum HP.
    pub under: u8,
    pub routine: Vec<Order>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub enum Order {
    Rest(u16),
    /// One step up or down, by chance.
    Sidestep,
    /// One step in any direction, by chance.
    Wander,
    /// Steps until it is in the nearest visible enemy's row, or is blocked.
    LineUp,
    /// One step up or down, if it is in the nearest visible enemy's row.
    Evade,
    /// Steps forward until it is blocked.
    Advance,
    /// Steps back until it is blocked.
    Retreat,
    /// Moves at once to a free place on its own side, by chance, if there is one.
    Warp,
    Use(String),
    UseOneOf(Vec<String>),
    /// Springs to a free panel beside the nearest visible enemy, uses the move there, and goes back.
    Board(String),
}

impl Order {
    fn moves(&self) -> &[String] {
        match self {
            Self::Use(name) | Self::Board(name) => std::slice::from_ref(name),
            Self::UseOneOf(names) => names,
            _ => &[],
        }
    }
}

impl VirusDef {
    /// From 1.
    pub fn rank_number(&self) -> u8 {
        self.rank.map_or(1, u8::from)
    }

    /// Phase 0 is `routine`.
    pub fn routine_of(&self, phase: usize) -> &[Order] {
        phase.checked_sub(1).map_or(&self.routine, |later| &self.phases[later].routine)
    }

    fn verify(&self, context: &Context) {
        let report = |at: &str, message| context.report(context.source.problem_at_string(at, message));
        let orders = (0..=self.phases.len()).flat_map(|phase| self.routine_of(phase));
        for name in orders.flat_map(Order::moves).filter(|name| !self.moves.contains_key(*name)) {
            report(name, unknown("move", name, self.moves.keys().map(String::as_str), "add it to `moves`"));
        }
        let marks = [100].into_iter().chain(self.phases.iter().map(|phase| phase.under)).chain([0]);
        let rule = "each phase's `under` is a percentage from 1 to 99, lower than the last";
        context.require(marks.is_sorted_by(|a, b| a > b), "under", rule);
        if let Some(brain) =
            self.brain.as_ref().filter(|_| !self.routine.is_empty() || !self.phases.is_empty())
        {
            report(brain, "give a `brain` or a `routine`, not both".into());
        }
        context.require_behaviours(Role::BRAIN, &self.brain);
    }
}
