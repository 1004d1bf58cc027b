//! Battles with everything open, for one player or two.

use tidewire_battle::{Card, Entrant, Setup};
use tidewire_content::{Catalog, FighterDef, FormKind, Level, Side};
use tidewire_words::t;

use crate::rewards::lucky_dip;
use crate::save::{Audit, NamedDeck, Progress, Stock};
use crate::session::{DEFAULT_STAGE, Plan, Seating};
use crate::stowage::Stowage;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Company {
    Alone,
    Versus,
    Together,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum DeckPick {
    #[default]
    Own,
    Lucky,
    Named(String),
}

impl DeckPick {
    pub fn name(&self) -> Option<&str> {
        if let Self::Named(name) = self { Some(name) } else { None }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loadout {
    pub navi: String,
    pub deck: DeckPick,
    pub temper: Option<String>,
    pub fittings: FittingsPick,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum FittingsPick {
    /// Whatever is stowed with the deck, won or not.
    #[default]
    Stowed,
    None,
    Given(Stowage),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub company: Company,
    pub players: [Loadout; 2],
    /// Takes the place of the three fields below.
    pub encounter: Option<String>,
    pub enemies: [Option<String>; 3],
    pub stage: String,
    pub level: Level,
}

impl Match {
    pub fn new(company: Company) -> Self {
        let loadout = |navi: &str| Loadout { navi: navi.into(), ..Loadout::default() };
        Self {
            company,
            players: [loadout("wick"), loadout("egret")],
            encounter: None,
            enemies: [Some("clack".into()), Some("snip".into()), None],
            stage: DEFAULT_STAGE.into(),
            level: Level::default(),
        }
    }

    pub(crate) fn plan(&self, catalog: &Catalog, progress: &Progress, seed: u64) -> Result<Plan, String> {
        let players = &self.players[..if self.company == Company::Alone { 1 } else { 2 }];
        let mut navis = players.iter().map(|it| catalog.navi(&it.navi)).collect::<Result<Vec<_>, _>>()?;
        let (encounter, enemies) = match self.company {
            Company::Versus => {
                (None, navis.pop().map(|rival| rival.id.clone()).into_iter().collect::<Vec<_>>())
            }
            _ => (self.encounter.as_ref(), self.enemies.iter().flatten().cloned().collect()),
        };
        let mut plan = match encounter {
            Some(id) => Plan::against(&catalog.encounter(id)?, &navis, catalog, seed)?,
            None => {
                let stage = catalog.stage(&self.stage)?;
                let setup = Setup::teams(catalog, &navis, &enemies, &stage, seed)?;
                Plan { levels: [Level::default(), self.level], ..Plan::new(setup, stage, Seating::Pilots) }
            }
        };
        for ((loadout, entrant), seat) in players.iter().zip(&mut plan.setup.entrants).zip(0..) {
            loadout.dress(entrant, catalog, progress, seed ^ seat)?;
            if self.company == Company::Alone {
                progress.ease(entrant, catalog);
            }
        }
        Ok(Plan {
            seating: if self.company == Company::Alone { Seating::Person } else { Seating::Pair },
            ..plan
        })
    }
}

impl Loadout {
    /// What is chosen in the cabin.
    pub fn of(progress: &Progress, catalog: &Catalog) -> Self {
        let is_legal = |deck: &&NamedDeck| deck.chips.faults(catalog).is_empty();
        let deck = progress.deck.as_ref().and_then(|name| progress.deck_named(name)).filter(is_legal);
        Self {
            navi: progress.navi(catalog).map(|it| it.id.clone()).unwrap_or_default(),
            deck: deck.map_or(DeckPick::Own, |it| DeckPick::Named(it.name.clone())),
            temper: progress.temper.clone(),
            fittings: FittingsPick::Stowed,
        }
    }

    /// What a guest brings. The host gives it its side and its start.
    pub fn entrant(&self, catalog: &Catalog, progress: &Progress, seed: u64) -> Result<Entrant, String> {
        let navi = catalog.navi(&self.navi)?;
        let deck = Some(Card::all_of(&navi.deck, catalog));
        let mut entrant =
            Entrant { deck, ..Entrant::new(FighterDef::Navi(navi), Side::Blue, Side::Blue.middle()) };
        self.dress(&mut entrant, catalog, progress, seed).map(|()| entrant)
    }

    fn dress(
        &self,
        navi: &mut Entrant,
        catalog: &Catalog,
        progress: &Progress,
        seed: u64,
    ) -> Result<(), String> {
        match &self.deck {
            DeckPick::Own => {}
            DeckPick::Lucky => navi.deck = Some(lucky_dip(catalog, seed)),
            DeckPick::Named(name) => {
                let deck = &progress.deck_named(name).ok_or_else(|| t!("deck-gone", deck = name))?.chips;
                if let Some(fault) = Audit::of(deck, &Stock::default(), catalog).faults.first() {
                    return Err(t!("deck-refused", deck = name, fault));
                }
                navi.deck = Some(Card::all_of(deck, catalog));
            }
        }
        let stowage = match &self.fittings {
            FittingsPick::Stowed => progress.stowage_with(navi.def.id(), self.deck.name()),
            FittingsPick::None => Stowage::default(),
            FittingsPick::Given(stowage) => stowage.clone(),
        };
        navi.stow(stowage.all_aboard(catalog), catalog);
        for form in catalog.forms.values() {
            if !matches!(form.kind, FormKind::Temper { .. }) || self.temper.as_ref() == Some(&form.id) {
                navi.equip(form);
            }
        }
        Ok(())
    }
}
