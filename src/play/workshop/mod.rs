//! What the workshop tries out: one piece of content, and each of its attacks against a dummy.

use tidewire_battle::scenario::Script;
use tidewire_battle::{Battle, BattleId, Body, Button, Entrant, Navi, Rules, Setup};
use tidewire_content::{
    Catalog, ChipDef, Def, FighterDef, FittingDef, FormDef, Kind, Order, PanelId, PanelKind, Side, StageDef,
    VirusDef, id_of, upgraded,
};
use tidewire_words::{local, spoken, t};

use crate::languages::move_title;
use crate::session::Plan;

mod sparring;

pub const DUMMY: BattleId = BattleId(1);
const DUMMY_HP: u32 = 9999;
const LONGEST: u32 = 900;
/// Ticks that are shown after the last thing has happened.
const AFTERMATH: u32 = 40;
/// The user's column and the dummy's, in the order in which they are tried.
const COLUMNS: [(i32, i32); 6] = [(1, 4), (2, 3), (2, 5), (1, 5), (2, 4), (1, 3)];

#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub kind: Kind,
    pub id: String,
}

impl Subject {
    pub fn can_be(kind: Kind) -> bool {
        kind.is_of_battles()
    }

    /// From `ID` or `KIND:ID`. A file that is bad will do, since it can be fixed while it is on show.
    pub fn find(catalog: &Catalog, written: &str) -> Result<Self, String> {
        let mut kinds: Vec<_> = Kind::ALL.into_iter().filter(|&kind| Self::can_be(kind)).collect();
        let mut id = id_of(written);
        if let Some((kind, rest)) =
            kinds.iter().find_map(|&it| Some((it, id.strip_prefix(&(it.name() + ":"))?)))
        {
            (kinds, id) = (vec![kind], rest.into());
        }
        // The player's own file is the likelier one to be meant.
        let layer = |&kind: &Kind| Some((std::cmp::Reverse(catalog.file_of(kind, &id)?.layer), kind));
        match kinds.iter().filter_map(layer).min_by_key(|&(layer, _)| layer) {
            Some((_, kind)) => Ok(Self { kind, id }),
            None => Err(catalog.lacks(&kinds, &id).into()),
        }
    }
}

#[derive(Clone)]
pub enum DemoAttack {
    Tap,
    Charge,
    Chip(Def<ChipDef>),
    Move(String),
    /// A fight between pilots, cut to where a fitting or a trait fires.
    Spar(Def<FittingDef>),
}

impl DemoAttack {
    pub fn name(&self) -> &str {
        match self {
            Self::Tap => t!("demo-tap"),
            Self::Charge => t!("demo-charge"),
            Self::Chip(chip) => local(&chip.name),
            Self::Move(name) => spoken().content(&move_title(name)).unwrap_or(name),
            Self::Spar(_) => t!("demo-spar"),
        }
    }
}

/// A subject, with whatever else it takes to show it.
pub struct Bench {
    pub name: String,
    pub user: FighterDef,
    pub attacks: Vec<DemoAttack>,
    pub form: Option<Def<FormDef>>,
    stage: Option<Def<StageDef>>,
}

/// One attack, worked through in advance.
pub struct Demo {
    pub plan: Plan,
    /// The tick before the attack begins, which for a charge shot is the last of the holding.
    pub start: u32,
    pub end: u32,
    pub damage: u32,
}

impl Bench {
    pub fn of(Subject { kind, id }: &Subject, catalog: &Catalog) -> Result<Self, String> {
        let user = match kind {
            Kind::Navi | Kind::Virus => catalog.fighter(id)?,
            _ => catalog
                .fighters()
                .find(|it| it.id() == "wick")
                .or(catalog.fighters().next())
                .ok_or("no navi loads")?,
        };
        let attacks = match &user {
            FighterDef::Virus(virus) => virus.moves.keys().cloned().map(DemoAttack::Move).collect(),
            FighterDef::Navi(navi) => {
                let mut ids: Vec<_> = navi.deck.cards().map(|(id, _)| id).collect();
                ids.dedup();
                let chips =
                    ids.into_iter().flat_map(|id| catalog.chip(id)).filter(|chip| chip.attack.is_some());
                [DemoAttack::Charge, DemoAttack::Tap].into_iter().chain(chips.map(DemoAttack::Chip)).collect()
            }
        };
        let bench = Self { name: user.name().into(), user, attacks, form: None, stage: None };
        let chip = |chip: Def<ChipDef>, bench| Self {
            name: chip.name.clone(),
            attacks: vec![DemoAttack::Chip(chip)],
            ..bench
        };
        Ok(match kind {
            Kind::Chip => chip(catalog.chip(id)?, bench),
            Kind::Signal => {
                chip(catalog.signals.get(id).cloned().ok_or_else(|| catalog.lacks(&[*kind], id))?, bench)
            }
            Kind::Fitting | Kind::Trait => {
                let def =
                    if *kind == Kind::Fitting { catalog.fitting(id)? } else { catalog.worn_trait(id)? };
                let user =
                    def.navi.as_ref().and_then(|id| catalog.fighter(id).ok()).unwrap_or(bench.user.clone());
                Self { name: def.name.clone(), user, attacks: vec![DemoAttack::Spar(def)], ..bench }
            }
            Kind::Upgrade => {
                let upgrade = catalog.upgrades.get(id).ok_or_else(|| catalog.lacks(&[*kind], id))?;
                let attacks: Vec<_> = catalog
                    .chips
                    .values()
                    .filter_map(|it| upgraded(it, upgrade))
                    .map(DemoAttack::Chip)
                    .collect();
                if attacks.is_empty() {
                    return Err(format!("the upgrade `{id}` suits no chip"));
                }
                Self { name: upgrade.name.clone(), attacks, ..bench }
            }
            Kind::Form => {
                catalog.form(id).map(|it| Self { name: it.name.clone(), form: Some(it), ..bench })?
            }
            Kind::Stage => {
                catalog.stage(id).map(|it| Self { name: it.name.clone(), stage: Some(it), ..bench })?
            }
            _ => bench,
        })
    }

    /// The fitting or the trait that is on show.
    pub fn gear(&self) -> Option<&Def<FittingDef>> {
        if let Some(DemoAttack::Spar(def)) = self.attacks.first() { Some(def) } else { None }
    }

    /// Where the user and the dummy stand for the attack to hurt, if there are such places.
    pub fn best_places(&self, attack: usize, rules: &Rules, catalog: &Catalog) -> [PanelId; 2] {
        let places = COLUMNS.map(|(user, dummy)| [user, dummy].map(|column| PanelId::nearest(column, 1)));
        let hurts = |&places: &_| self.demo(attack, places, rules, catalog).is_ok_and(|demo| demo.damage > 0);
        places.into_iter().filter(|_| self.gear().is_none()).find(hurts).unwrap_or(places[0])
    }

    pub fn demo(
        &self,
        attack: usize,
        places: [PanelId; 2],
        rules: &Rules,
        catalog: &Catalog,
    ) -> Result<Demo, String> {
        if let Some(gear) = self.gear() {
            return sparring::demo(gear, &self.user, places, rules, catalog);
        }
        let attack = self.attacks.get(attack);
        let setup = self.setup(attack, places, catalog)?;
        let mut battle = Battle::new(rules, &setup);
        let charge = battle.get::<Navi>(BattleId(0)).map_or(0, |navi| u32::from(navi.kit.charge_ticks));
        let (script, start) = match attack {
            Some(DemoAttack::Charge) => (Script::holding(Button::Shoot, charge), charge),
            Some(DemoAttack::Chip(_)) => (Script::holding(Button::Chip, 1), 0),
            _ => (Script::holding(Button::Shoot, 1), 0),
        };
        let mut last_busy = start;
        while battle.tick() < start + LONGEST && battle.outcome().is_none() {
            battle.step(&script.inputs(battle.tick() + 1));
            if !battle.cues().is_empty() || battle.bodies().any(|body| body.is_fighter() && !body.is_free()) {
                last_busy = battle.tick();
            }
        }
        let mut plan = Plan::scripted(setup, script, catalog)?;
        plan.stage = self.stage.clone().unwrap_or(plan.stage);
        Ok(Demo { plan, start, end: (last_busy + AFTERMATH).min(battle.tick()), damage: damage_in(&battle) })
    }

    fn setup(
        &self,
        attack: Option<&DemoAttack>,
        [at, target]: [PanelId; 2],
        catalog: &Catalog,
    ) -> Result<Setup, String> {
        let obeying = |virus: &Def<VirusDef>| {
            let order =
                if let Some(DemoAttack::Move(name)) = attack { Some(Order::Use(name.clone())) } else { None };
            let routine = order.into_iter().chain([Order::Rest(u16::MAX)]).collect();
            virus.with(VirusDef {
                routine,
                phases: Vec::new(),
                brain: None,
                hides: false,
                ..VirusDef::clone(virus)
            })
        };
        let def = if let FighterDef::Virus(virus) = &self.user {
            FighterDef::Virus(obeying(virus))
        } else {
            self.user.clone()
        };
        let mut user = Entrant::new(def, Side::Red, at);
        user.worn.extend(self.form.clone());
        if let Some(DemoAttack::Chip(chip)) = attack {
            user.chips.push(chip.clone());
        }
        let dummy = Entrant {
            hp: DUMMY_HP,
            max_hp: DUMMY_HP,
            ..Entrant::new(catalog.fighter("dummy")?, Side::Blue, target)
        };
        let taken = [user.panels(), dummy.panels()].concat();
        let mut setup = Setup { entrants: vec![user, dummy], ..Setup::default() };
        if let Some(stage) = &self.stage {
            let panels =
                stage.panels.iter().filter(|&(at, &kind)| kind != PanelKind::Gap || !taken.contains(at));
            setup.panels = panels.map(|(&at, &kind)| (at, kind)).collect();
            let obstacles = stage.obstacles.iter().filter(|(at, _)| !taken.contains(at));
            setup.obstacles = obstacles.map(|(&at, hp)| (at, hp.get().into())).collect();
        }
        Ok(setup)
    }
}

/// What the dummy has lost.
pub fn damage_in(battle: &Battle) -> u32 {
    battle.get::<Body>(DUMMY).map_or(0, |dummy| dummy.max_hp - dummy.hp)
}
