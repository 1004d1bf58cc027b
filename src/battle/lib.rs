//! The rules, as ECS on one fixed tick. This shared layer knows no window, clock or character.

mod attack;
mod body;
mod chip;
mod commands;
mod cue;
mod damage;
mod deck;
mod digest;
mod enemy;
mod event;
mod game;
mod guard;
mod history;
mod input;
mod navi;
mod outcome;
mod outfit;
mod panels;
mod passives;
pub mod prelude;
mod record;
mod roster;
mod round;
mod rules;
pub mod scenario;
mod sequence;
mod setup;
mod shield;
mod shooter;
mod sign;
mod snapshot;
mod soundness;
mod status;
mod step;
mod terrain;
mod testing;
mod timers;
mod used_chip;
mod weather;

use bevy_ecs::component::ComponentId;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemState;
use smallvec::SmallVec;
use tidewire_content::{ChipDef, Def, PanelId};

use roster::{Kind, Roster};

pub use attack::{
    Action, Blow, Crate, Forecast, Grade, Lob, Mine, Missile, NOTICE_TICKS, SUMMON_ENTRANCE_TICKS,
    SUMMON_EXIT_TICKS, Source, Summons, Threats,
};
pub use body::{Activity, Body, BodyKind, Traits};
pub use chip::{Chip, Hoists, Loaded, Signals};
pub use commands::BattleCommands;
pub use cue::{Advantage, Cue, CueKind};
pub use damage::{COUNTER_TICKS, PARRY_REACH, damage};
pub use deck::{Card, DEFAULT_HAND, Deck, is_legal_hoist};
pub use enemy::{Enemy, nearest_enemy};
pub use event::{BattleEvent, BattleEvents, Cause, Launch};
pub use game::Game;
pub use history::History;
pub use navi::{Advice, ArmOut, Kit, Navi};
pub use outcome::Outcome;
pub use outfit::{BOND_ROUNDS, Outfit};
pub use panels::Panel;
pub use panels::{Panels, PendingHit};
pub use passives::{Armed, LEAST_PERCENT, NARROW_TICKS, Owner, Passives};
pub use record::Record;
pub use round::{CAST_OFF_TICKS, GAUGE_TICKS, Phase, Round};
pub use rules::{DuplicateName, Rules, Stage, SystemsWith};
pub use setup::{Entrant, Setup};
pub use shield::Shielding;
pub use sign::{Sign, Signs};
pub use snapshot::Snapshot;
pub use soundness::SetupError;
pub use status::{MENDING_HEALS_EVERY, SHIMMER_TICKS, STUN_TICKS, Statuses, VENOM_DRAINS_EVERY};
pub use step::ARRIVAL_AGE;
pub use testing::{TestBattle, TestFighter, TestSetup};
pub use tidewire_content::StatusKind;
pub use tidewire_tick::{Button, Buttons, Dice, Hoist, Input, TICKS_A_SECOND};
pub use used_chip::UsedChip;
pub use weather::{Climate, STORM_ROUND, SUPPLY_FALL_TICKS, SUPPLY_REPAIR, Weather};

/// Names a battle entity, and orders it. Fighters are numbered from 0 in the order in which they joined.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BattleId(pub u32);

#[derive(Resource, Clone, Default, Hash)]
struct Ids(u32);

impl Ids {
    fn next(&mut self) -> BattleId {
        self.0 += 1;
        BattleId(self.0 - 1)
    }
}

/// Sorts a query's rows, since query order must never decide anything.
pub fn in_order<'a, T>(rows: impl IntoIterator<Item = (&'a BattleId, T)>) -> Vec<T> {
    let mut sorted = SmallVec::<[_; 8]>::new();
    // A query folds much faster than it steps.
    rows.into_iter().for_each(|(&id, row)| sorted.push((id, row)));
    sorted.sort_unstable_by_key(|&(id, _)| id);
    let mut rows = Vec::with_capacity(sorted.len());
    rows.extend(sorted.drain(..).map(|(_, row)| row));
    rows
}

/// Ticks run so far, those of the draw included.
#[derive(Resource, Clone, Default, Hash)]
struct Clock(u32);

/// The shared layer, which every battle has.
fn plugin(rules: &mut Rules) {
    rules.component::<BattleId>().shared_resource::<Ids>().shared_resource::<Clock>();
    rules.shared_resource::<Dice>().shared_resource::<Panels>();
    let parts = [
        body::plugin,
        navi::plugin,
        enemy::plugin,
        chip::plugin,
        used_chip::plugin,
        step::plugin,
        attack::plugin,
        damage::plugin,
        timers::plugin,
        terrain::plugin,
        weather::plugin,
        outfit::plugin,
        passives::plugin,
        sign::plugin,
        outcome::plugin,
        round::plugin,
    ];
    for plugin in parts {
        plugin(rules);
    }
}

/// What every tick touches before its systems, and after them. A state finds them sooner than their types do.
type Opening<'w> = (
    (Res<'w, Round>, Res<'w, Ids>),
    (ResMut<'w, Clock>, ResMut<'w, input::Inputs>, ResMut<'w, Panels>),
    (ResMut<'w, cue::Cues>, ResMut<'w, BattleEvents>, ResMut<'w, attack::Reserved>),
);
type Closing<'w, 's> = (Res<'w, Panels>, ResMut<'w, cue::Cues>, Query<'w, 's, &'static Outfit>);

/// One battle: a pure function of its set-up and its inputs.
pub struct Battle {
    world: World,
    tick: sequence::Sequence,
    fit: sequence::Sequence,
    rules: Rules,
    /// Of the rules' component types, in their order.
    component_ids: Vec<ComponentId>,
    roster: Roster,
    opening: SystemState<Opening<'static>>,
    closing: SystemState<Closing<'static, 'static>>,
    is_mid_tick: bool,
}

impl Battle {
    /// The state before the first tick. The set-up must have passed [`Setup::verify`].
    pub fn new(rules: &Rules, setup: &Setup) -> Self {
        let mut world = World::new();
        world.init_resource::<input::Inputs>();
        world.init_resource::<cue::Cues>();
        world.init_resource::<BattleEvents>();
        world.init_resource::<attack::Reserved>();
        rules.insert_custom_resources(&mut world);
        setup.populate(&mut world, rules);
        let (tick, fit) =
            (rules.sequence(Stage::Decide.., &mut world), rules.sequence(..Stage::Decide, &mut world));
        let (opening, closing) = (SystemState::new(&mut world), SystemState::new(&mut world));
        let mut roster = Roster::new(&mut world);
        roster.update(&world);
        let component_ids = rules.components.iter().map(|kind| (kind.register)(&mut world)).collect();
        let mut battle = Self {
            world,
            tick,
            fit,
            rules: rules.clone(),
            component_ids,
            roster,
            opening,
            closing,
            is_mid_tick: false,
        };
        battle.mark_chips_from(BattleId(0));
        battle.refit();
        battle
    }

    /// Runs one tick with an input for each fighter, by number. An ended battle stays as it is.
    pub fn step(&mut self, inputs: &[Input]) {
        let ((round, ids), (mut clock, mut given, mut panels), (mut cues, mut events, mut reserved)) =
            self.opening.get_mut(&mut self.world).expect("a battle has its resources");
        cues.begin(clock.0 + 1);
        events.0.clear();
        reserved.0.clear();
        if let Phase::Over(_) = round.phase {
            return;
        }
        clock.0 += 1;
        inputs.clone_into(&mut given.0);
        panels.forget_changes();
        let first_new = BattleId(ids.0);

        self.is_mid_tick = true;
        self.tick.run(&mut self.world);
        self.is_mid_tick = false;

        let (panels, mut cues, outfits) =
            self.closing.get_mut(&mut self.world).expect("a battle has its resources");
        for (at, kind) in panels.changes() {
            cues.push(CueKind::PanelChanged { at, kind });
        }
        let must_refit = outfits.iter().any(|outfit| outfit.changed);
        if self.roster.update(&self.world) {
            self.mark_chips_from(first_new);
            // The engine lists every removed component until this.
            self.world.clear_trackers();
        }
        if must_refit {
            self.refit();
        }
    }

    /// Ticks run so far, those of the draw included.
    pub fn tick(&self) -> u32 {
        self.world.resource::<Clock>().0
    }

    /// The phase, the round and the gauge.
    pub fn round(&self) -> &Round {
        self.world.resource()
    }

    /// The wind, the tide, the storm and any supply crate.
    pub fn weather(&self) -> &Weather {
        self.world.resource()
    }

    /// The allies that have been called.
    pub fn summons(&self) -> &Summons {
        self.world.resource()
    }

    /// What hoists can fuse into.
    pub fn signals(&self) -> &Signals {
        self.world.resource()
    }

    /// The raft.
    pub fn panels(&self) -> &Panels {
        self.world.resource()
    }

    /// What happened on the last tick, for sounds and effects.
    pub fn cues(&self) -> &[Cue] {
        self.world.resource::<cue::Cues>().all()
    }

    /// What happened on the last tick, as markers saw it.
    pub fn events(&self) -> &BattleEvents {
        self.world.resource()
    }

    /// A resource that a plugin has registered.
    pub fn resource<T: Resource>(&self) -> Option<&T> {
        self.world.get_resource()
    }

    /// None while the battle goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.round().phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// A component of the fighter, chip, missile or crate with this id.
    pub fn get<T: Component>(&self, id: BattleId) -> Option<&T> {
        let members = self.roster.all();
        self.world.get(members[members.binary_search_by_key(&id, |it| it.id).ok()?].entity)
    }

    /// Every `T`, in id order.
    pub fn all<T: Component>(&self) -> impl Iterator<Item = (BattleId, &T)> {
        self.roster.all().iter().filter_map(|it| Some((it.id, self.world.get(it.entity)?)))
    }

    /// Fighters and crates, in id order.
    pub fn bodies(&self) -> impl Iterator<Item = &Body> {
        self.of_kind(|kind| matches!(kind, Kind::Fighter | Kind::Crate { .. }))
    }

    /// The same without the crates.
    pub fn fighters(&self) -> impl Iterator<Item = &Body> {
        self.of_kind(|kind| kind == Kind::Fighter)
    }

    /// In id order.
    pub fn mines(&self) -> impl Iterator<Item = &Mine> {
        self.of_kind(|kind| kind == Kind::Mine)
    }

    /// Where a body stands, or where it fell.
    pub fn position(&self, body: &Body) -> Option<PanelId> {
        body.fell_at.or_else(|| self.panels().locate(body.id))
    }

    /// A navi's hoisted chips, the next one first.
    pub fn hoisted(&self, holder: BattleId) -> impl Iterator<Item = &Chip> {
        self.of_kind::<Chip>(|kind| kind == Kind::Chip).filter(move |chip| chip.holder == holder)
    }

    /// What the next press of Chip would use.
    pub fn loaded(&self, holder: BattleId) -> Option<Loaded<'_>> {
        Loaded::next(self.hoisted(holder).map(|chip| &chip.card.def), self.get(holder))
    }

    /// The panels that have a warning ring.
    pub fn warned_panels(&self) -> impl Iterator<Item = PanelId> {
        PanelId::all().filter(|&at| self.panels()[at].warning().is_some())
    }

    /// Between ticks, and so outside any replay.
    fn lend_chip(&mut self, holder: BattleId, chip: Def<ChipDef>) {
        let id = self.world.resource_mut::<Ids>().next();
        self.world.spawn((id, Chip::lent(holder, chip)));
        self.roster.update(&self.world);
        self.mark_chips_from(id);
    }

    /// Puts its marker on each chip that is as new as this id.
    fn mark_chips_from(&mut self, first: BattleId) {
        for member in self.roster.all().iter().filter(|it| it.id >= first && it.kind == Kind::Chip) {
            let mut chip = self.world.entity_mut(member.entity);
            if let Some(name) = chip.get::<Chip>().and_then(|chip| chip.card.def.behaviour.clone()) {
                self.rules.mark(&mut chip, &name);
            }
        }
    }

    /// As [`all`](Self::all), but it asks the world only about entities that are of such a kind.
    fn of_kind<T: Component>(&self, suits: impl Fn(Kind) -> bool) -> impl Iterator<Item = &T> {
        self.roster.all().iter().filter(move |it| suits(it.kind)).filter_map(|it| self.world.get(it.entity))
    }

    fn members(&self) -> impl Iterator<Item = EntityRef<'_>> {
        self.roster.all().iter().map(|it| self.world.entity(it.entity))
    }
}
