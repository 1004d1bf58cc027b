//! A battle's set-up, and the first state that it gives.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bevy_ecs::prelude::*;
use tidewire_content::{
    Catalog, ChipDef, CueDef, Def, Element, EncounterDef, FighterDef, FittingDef, FormDef, FormKind, NaviDef,
    PanelId, PanelKind, Side, StageDef, Stats, Stowed, Trigger, id_of,
};

use super::attack::Room;
use super::{
    BattleId, Body, BodyKind, Card, Chip, Climate, Clock, Crate, Deck, Dice, Enemy, Ids, Navi, Outfit,
    Panels, Round, Rules, STORM_ROUND, SetupError, Signals, Summons, Threats, Traits, Weather,
};
use crate::Passives;

#[derive(Clone, Debug)]
pub struct Entrant {
    pub def: FighterDef,
    pub side: Side,
    pub at: PanelId,
    pub hp: u32,
    pub max_hp: u32,
    pub element: Option<Element>,
    /// Chips that it starts with, already hoisted.
    pub chips: Vec<Def<ChipDef>>,
    /// A battle in which nobody has a deck has no draws.
    pub deck: Option<Vec<Card>>,
    /// Forms that a navi starts in, and those that it may put on in a draw.
    pub worn: Vec<Def<FormDef>>,
    pub wardrobe: Vec<Def<FormDef>>,
    /// What these add to its HP is in `hp` and `max_hp` already.
    pub fittings: Stowed,
    pub traits: Vec<Def<FittingDef>>,
    /// From its encounter.
    pub added: Stats,
}

impl Entrant {
    /// A fighter as its file describes it, with no chips.
    pub fn new(def: FighterDef, side: Side, at: PanelId) -> Self {
        let (hp, element) = match &def {
            FighterDef::Navi(navi) => (navi.hp.get(), navi.element),
            FighterDef::Virus(virus) => (virus.hp.get(), virus.element),
        };
        let (chips, deck, worn, wardrobe, fittings, traits) = Default::default();
        Self {
            def,
            side,
            at,
            hp,
            max_hp: hp,
            element,
            chips,
            deck,
            worn,
            wardrobe,
            fittings,
            traits,
            added: Stats::default(),
        }
    }

    /// Takes its fittings aboard, and the trait of any list that they give it. Call it once.
    pub fn stow(&mut self, fittings: Stowed, catalog: &Catalog) {
        self.add_hp(fittings.stats().hp);
        if let Some(list) = fittings.list().and_then(|list| catalog.worn_trait(list.trait_id()).ok()) {
            self.wear(list);
        }
        self.fittings = fittings;
    }

    /// Puts on a trait.
    pub fn wear(&mut self, worn: Def<FittingDef>) {
        self.add_hp(worn.stats.hp);
        self.traits.push(worn);
    }

    fn add_hp(&mut self, hp: i32) {
        [self.hp, self.max_hp] = [self.hp, self.max_hp].map(|it| it.saturating_add_signed(hp).max(1));
    }

    /// Of its own file, its fittings, its traits and its encounter. Forms add theirs while they are worn.
    pub fn stats(&self) -> Stats {
        self.traits
            .iter()
            .map(|it| it.stats)
            .chain([self.def.stats(), self.added, self.fittings.stats()])
            .sum()
    }

    /// Every trigger that it may come to have.
    pub fn triggers(&self) -> impl Iterator<Item = &Arc<Trigger>> {
        let forms = self.worn.iter().chain(&self.wardrobe).flat_map(|form| form.all_triggers());
        let gear = self.fittings.0.iter().map(|it| &it.def).chain(&self.traits).flat_map(|it| &it.triggers);
        self.def.triggers().iter().chain(forms).chain(gear)
    }

    /// A temper is worn from the start. Bonds and rigs wait for a draw, and no navi bonds with itself.
    pub fn equip(&mut self, form: &Def<FormDef>) {
        match &form.kind {
            _ if matches!(self.def, FighterDef::Virus(_)) => {}
            FormKind::Temper { .. } => {
                self.worn.retain(|other| other.kind.slot() != form.kind.slot());
                self.worn.push(form.clone());
            }
            FormKind::Bond { navi, .. } if navi == self.def.id() => {}
            _ if self.wardrobe.iter().any(|owned| owned.id == form.id) => {}
            _ => self.wardrobe.push(form.clone()),
        }
    }

    /// What its body is going to be.
    pub fn kind(&self) -> BodyKind {
        match &self.def {
            FighterDef::Navi(_) => BodyKind::Navi,
            FighterDef::Virus(virus) if virus.boss => BodyKind::Boss,
            FighterDef::Virus(_) => BodyKind::Virus,
        }
    }

    /// Every panel that it stands on.
    pub fn panels(&self) -> Vec<PanelId> {
        if self.def.is_wide() { self.at.whole_column().collect() } else { vec![self.at] }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub seed: u64,
    /// Each on panels of its own side that nothing else has and that are not gaps.
    pub entrants: Vec<Entrant>,
    pub panels: BTreeMap<PanelId, PanelKind>,
    /// Crates, each with its HP.
    pub obstacles: BTreeMap<PanelId, u32>,
    pub climate: Climate,
    pub signals: Signals,
}

/// Columns from a side's back edge, and rows, in the order in which fighters fill them.
const STARTS: [(i32, i32); 9] = [(1, 1), (0, 0), (0, 2), (2, 0), (2, 2), (0, 1), (1, 0), (1, 2), (2, 1)];

impl Setup {
    /// One navi on red against `enemies` on blue, every navi with its own deck.
    pub fn versus(
        catalog: &Catalog,
        navi: &Def<NaviDef>,
        enemies: &[String],
        stage: &StageDef,
        seed: u64,
    ) -> Result<Self, SetupError> {
        Self::teams(catalog, std::slice::from_ref(navi), enemies, stage, seed)
    }

    /// The same with several navis on red.
    pub fn teams(
        catalog: &Catalog,
        navis: &[Def<NaviDef>],
        enemies: &[String],
        stage: &StageDef,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let mut setup = Self::on_stage(catalog, stage, seed);
        setup.field(catalog, Side::Red, navis.iter().cloned().map(FighterDef::Navi).collect())?;
        setup.field_enemies(catalog, enemies)?;
        Ok(setup)
    }

    /// A stage's panels, obstacles and weather, with every signal and no fighter.
    pub fn on_stage(catalog: &Catalog, stage: &StageDef, seed: u64) -> Self {
        let climate = Climate {
            winds: stage.winds.clone(),
            tides: stage.tides.clone(),
            supply_chance: stage.supplies.chance,
            supply_chips: stage.supplies.chips.iter().filter_map(|id| catalog.chip(id).ok()).collect(),
            storm_from: Some(STORM_ROUND),
        };
        let obstacles = stage.obstacles.iter().map(|(&at, hp)| (at, hp.get().into())).collect();
        let (panels, signals) = (stage.panels.clone(), Signals::of(catalog));
        Self { seed, entrants: Vec::new(), panels, obstacles, climate, signals }
    }

    /// Navis on red, each with its own deck, against an encounter on its stage.
    pub fn encounter(
        catalog: &Catalog,
        navis: &[Def<NaviDef>],
        encounter: &EncounterDef,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let mut setup = Self::on_stage(catalog, &*catalog.stage(&encounter.stage)?, seed);
        setup.field(catalog, Side::Red, navis.iter().cloned().map(FighterDef::Navi).collect())?;
        setup.add_encounter(catalog, encounter)?;
        Ok(setup)
    }

    /// Stands an encounter's enemies on blue, with their forms and traits.
    pub fn add_encounter(&mut self, catalog: &Catalog, encounter: &EncounterDef) -> Result<(), SetupError> {
        let first = self.entrants.len();
        self.field_enemies(catalog, &encounter.enemies)?;
        for enemy in &mut self.entrants[first..] {
            enemy.added = encounter.stats;
        }
        for (wearer, traits) in &encounter.traits {
            for enemy in self.entrants[first..].iter_mut().filter(|it| it.def.id() == id_of(wearer)) {
                traits.iter().try_for_each(|id| catalog.worn_trait(id).map(|it| enemy.wear(it)))?;
            }
        }
        for form in &encounter.forms {
            let form = catalog.form(form)?;
            for rival in &mut self.entrants[first..] {
                rival.equip(&form);
            }
        }
        Ok(())
    }

    /// Every chip that a fighter starts with or may come by, signals included.
    pub fn chips(&self) -> impl Iterator<Item = &Def<ChipDef>> {
        let decks =
            self.entrants.iter().flat_map(|entrant| entrant.deck.iter().flatten()).map(|card| &card.def);
        let hoisted = self.entrants.iter().flat_map(|entrant| &entrant.chips);
        let loaded = self.entrants.iter().flat_map(Entrant::triggers).flat_map(|it| &it.chip);
        decks.chain(hoisted).chain(loaded).chain(&self.climate.supply_chips).chain(&self.signals.0)
    }

    /// The signals that somebody has the chips for. Of two with one recipe, only the later ever fuses.
    pub fn signals_in_reach(&self) -> Signals {
        let held: BTreeSet<_> = self.chips().filter(|it| !it.is_signal()).map(|it| &it.id).collect();
        let (mut recipes, mut signals) = (BTreeSet::new(), self.signals.0.clone());
        signals.reverse();
        signals
            .retain(|it| it.recipe.iter().all(|id| held.contains(id)) && recipes.insert(it.recipe.clone()));
        signals.reverse();
        Signals(signals)
    }

    /// What content says of a marker's cue: the fighter's own file first, then its forms, then the chips.
    pub fn cue(&self, name: &str, fighter: BattleId) -> Option<&CueDef> {
        let own = self.entrants.get(fighter.0 as usize).into_iter().flat_map(|entrant| {
            let forms = || entrant.worn.iter().chain(&entrant.wardrobe);
            let friends = forms().filter_map(|form| form.friend.as_ref()).map(|friend| &friend.cues);
            [entrant.def.cues()].into_iter().chain(forms().map(|form| &form.cues)).chain(friends)
        });
        own.chain(self.chips().map(|chip| &chip.cues)).find_map(|table| table.get(name))
    }

    fn field_enemies(&mut self, catalog: &Catalog, ids: &[String]) -> Result<(), SetupError> {
        let enemies = ids.iter().map(|id| catalog.fighter(id)).collect::<Result<_, _>>()?;
        self.field(catalog, Side::Blue, enemies)
    }

    /// Stands a team on its side. Gaps are filled and obstacles cleared only for want of other room.
    fn field(&mut self, catalog: &Catalog, side: Side, team: Vec<FighterDef>) -> Result<(), SetupError> {
        let size: usize = team.iter().map(FighterDef::panels_filled).sum();
        if !(1..=STARTS.len()).contains(&size) {
            return Err(SetupError::TeamSize(size));
        }
        let red_starts = STARTS.iter().map(|&(column, row)| PanelId::nearest(column, row));
        let mut free: Vec<_> =
            red_starts.map(|at| if side == Side::Red { at } else { at.mirrored() }).collect();
        free.sort_by_key(|at| {
            self.panels.get(at) == Some(&PanelKind::Gap) || self.obstacles.contains_key(at)
        });
        let mut entrants: Vec<_> =
            team.into_iter().map(|def| Entrant::new(def, side, side.middle())).collect();
        let (wide, narrow): (Vec<_>, Vec<_>) = entrants.iter_mut().partition(|it| it.def.is_wide());
        for entrant in wide.into_iter().chain(narrow) {
            entrant.at = free[0];
            for at in entrant.panels() {
                free.retain(|&other| other != at);
                self.obstacles.remove(&at);
                self.panels.retain(|&other, kind| other != at || *kind != PanelKind::Gap);
            }
            if let FighterDef::Navi(navi) = &entrant.def {
                entrant.deck = Some(Card::all_of(&navi.deck, catalog));
            }
        }
        self.entrants.extend(entrants);
        Ok(())
    }

    pub(super) fn populate(&self, world: &mut World, rules: &Rules) {
        let (mut ids, mut panels, mut dice) = (Ids::default(), Panels::default(), Dice::new(self.seed, 0));
        for (&at, &kind) in &self.panels {
            panels.change(at, kind);
        }
        let fighter_ids: Vec<_> = self.entrants.iter().map(|_| ids.next()).collect();
        for (entrant, id) in self.entrants.iter().zip(fighter_ids) {
            panels.fill(id, &entrant.panels());
            let mut fighter = world.spawn(id);
            let traits = match &entrant.def {
                FighterDef::Navi(navi) => {
                    let outfit = Outfit::new(&entrant.worn, &entrant.wardrobe, entrant.element);
                    fighter.insert((Navi::new(navi.clone()), outfit));
                    Traits::default()
                }
                FighterDef::Virus(virus) => {
                    fighter.insert(Enemy::new(virus.clone()));
                    for name in virus.brain.iter().chain(&virus.passives) {
                        rules.mark(&mut fighter, name);
                    }
                    Traits::of(virus)
                }
            };
            let body = Body::new(id, entrant.kind(), entrant.side, entrant.max_hp);
            fighter.insert(Body { hp: entrant.hp, element: entrant.element, traits, ..body });
            if let Some(passives) = Passives::of(entrant) {
                fighter.insert(passives);
            }
            if let Some(cards) = &entrant.deck {
                fighter.insert(Deck::shuffled(cards.clone(), &mut dice));
            }
            for def in &entrant.chips {
                world.spawn((ids.next(), Chip::lent(id, def.clone())));
            }
        }
        for (&at, &hp) in &self.obstacles {
            let id = ids.next();
            panels.fill(id, &[at]);
            world.spawn((id, Body::new(id, BodyKind::Crate, at.home(), hp), Crate::default()));
        }
        world.insert_resource(Round::new(self.entrants.iter().any(|entrant| entrant.deck.is_some())));
        world.insert_resource(Weather::new(&self.climate, &mut panels));
        world.insert_resource(self.signals_in_reach());
        world.insert_resource(Summons::default());
        world.insert_resource(Room::default());
        world.insert_resource(Threats::default());
        world.insert_resource(Clock::default());
        world.insert_resource(ids);
        world.insert_resource(panels);
        world.insert_resource(dice);
    }
}
