//! All that it takes to play a battle, and who plays it.

use std::sync::Arc;

use tidewire_battle::scenario::{Scenario, Script};
use tidewire_battle::{BattleId, Input, Setup};
use tidewire_content::{Catalog, Def, EncounterDef, Level, NaviDef, StageDef};

use super::{Manner, Task};
use crate::pilot::Levels;
use crate::replay::Replay;

pub const DEFAULT_STAGE: &str = "harbour";

/// Navis that are left over get a pilot.
#[derive(Clone)]
pub enum Seating {
    /// A person plays fighter 0.
    Person,
    /// Two people play fighters 0 and 1.
    Pair,
    Pilots,
    Script(Script),
    /// A person, and a partner that the lesson moves.
    Lesson(&'static [Task]),
    /// A person and the dummy, with the recording that it may repeat.
    Training(Manner, Vec<Input>),
    /// One of fighters 0 and 1 is played here, by a person or a pilot, and the other in another game.
    Online {
        seat: BattleId,
        delay: u8,
        cpu: Option<Level>,
    },
    /// The ticks come from the host.
    Spectator,
    Replay(Arc<Replay>),
    /// A replay up to a tick, and from there a person in one seat.
    TakenOver {
        replay: Arc<Replay>,
        tick: u32,
        seat: BattleId,
    },
}

impl Seating {
    /// At this machine.
    pub fn people(&self) -> u32 {
        match self {
            Self::Pilots | Self::Script(_) | Self::Spectator | Self::Replay(_) => 0,
            Self::Person | Self::Lesson(_) | Self::Training(..) | Self::TakenOver { .. } => 1,
            Self::Online { cpu, .. } => cpu.is_none().into(),
            Self::Pair => 2,
        }
    }

    /// The one or two fighters whose cards are shown.
    pub fn players(&self) -> Vec<BattleId> {
        match self {
            Self::Pair | Self::Online { .. } | Self::Spectator => vec![BattleId(0), BattleId(1)],
            Self::Replay(replay) => replay.players.clone(),
            Self::TakenOver { seat, .. } => vec![*seat],
            _ => vec![BattleId(0)],
        }
    }

    /// Other games run it too, so nothing here can stop or slow it.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Online { .. } | Self::Spectator)
    }

    /// Its set-up comes from a replay or another game, and is neither seeded nor loaded again.
    pub fn is_given(&self) -> bool {
        self.is_shared() || matches!(self, Self::Replay(_) | Self::TakenOver { .. })
    }

    pub(super) fn has_pilot_for(&self, fighter: BattleId) -> bool {
        match self {
            Self::Pilots => true,
            Self::Script(script) => script.piloted.contains(&fighter),
            Self::Person | Self::Pair | Self::Online { .. } | Self::TakenOver { .. } => {
                !self.players().contains(&fighter)
            }
            _ => false,
        }
    }
}

#[derive(Clone)]
pub struct Plan {
    pub setup: Setup,
    pub stage: Def<StageDef>,
    pub seating: Seating,
    pub levels: Levels,
    /// A win over an encounter is rated and rewarded.
    pub encounter: Option<Def<EncounterDef>>,
    /// The battle stands still after this tick.
    pub last_tick: Option<u32>,
}

impl Plan {
    /// With pilots of the default level.
    pub fn new(setup: Setup, stage: Def<StageDef>, seating: Seating) -> Self {
        Self { setup, stage, seating, levels: Levels::default(), encounter: None, last_tick: None }
    }

    /// In front of the default stage.
    pub fn bare(setup: Setup, seating: Seating, catalog: &Catalog) -> Result<Self, String> {
        Ok(Self::new(setup, catalog.stage(DEFAULT_STAGE)?, seating))
    }

    pub fn scripted(setup: Setup, script: Script, catalog: &Catalog) -> Result<Self, String> {
        Self::bare(setup, Seating::Script(script), catalog)
    }

    /// On its encounter's stage, if it has one.
    pub fn of_scenario(scenario: Scenario, catalog: &Catalog) -> Result<Self, String> {
        let mut plan = Self::scripted(scenario.setup, scenario.script, catalog)?;
        if let Some(encounter) = scenario.encounter {
            (plan.stage, plan.levels) = (catalog.stage(&encounter.stage)?, [encounter.level; 2]);
        }
        Ok(Self { last_tick: Some(scenario.ticks), ..plan })
    }

    /// Pilots play it, until it is given another seating.
    pub fn against(
        encounter: &Def<EncounterDef>,
        navis: &[Def<NaviDef>],
        catalog: &Catalog,
        seed: u64,
    ) -> Result<Self, String> {
        let (setup, stage) =
            (Setup::encounter(catalog, navis, encounter, seed)?, catalog.stage(&encounter.stage)?);
        let (levels, encounter) = ([Level::default(), encounter.level], Some(encounter.clone()));
        Ok(Self { levels, encounter, ..Self::new(setup, stage, Seating::Pilots) })
    }

    pub fn watching(replay: Arc<Replay>) -> Self {
        Self {
            levels: replay.levels,
            ..Self::new(replay.setup.clone(), replay.stage.clone(), Seating::Replay(replay))
        }
    }

    pub fn taking_over(replay: Arc<Replay>, tick: u32, seat: BattleId) -> Self {
        Self { seating: Seating::TakenOver { replay: replay.clone(), tick, seat }, ..Self::watching(replay) }
    }
}
