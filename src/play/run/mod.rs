//! A voyage as it is saved between places.

mod chart;
mod gear;
pub(crate) mod wares;

use serde::{Deserialize, Serialize};
use tidewire_battle::Dice;
use tidewire_content::{Catalog, DeckList, Def, Hull, NaviDef, SeaDef, UnknownId};
use tidewire_places::next_seed;

use crate::stowage::Stowage;

pub use chart::{Chart, Port, Stop};
pub use wares::{Goods, Ware};

pub const MAX_HARDSHIP: u8 = 5;
/// Enemies' HP, for each step of hardship.
pub const TOUGHER_BY_PERCENT: u32 = 15;
/// The hardship from which common battles keep their traits.
const ALL_TRAITS_FROM: u8 = 4;
const STARTING_PEARLS: u32 = 20;
/// No scrapping leaves less than a hand.
const FEWEST_CHIPS: usize = 6;

/// Of all voyages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Log {
    pub sailed: u32,
    pub won: u32,
    /// The most that may be chosen.
    pub hardship: u8,
    /// The most pearls from one hold.
    pub best_haul: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Choosing the next stop.
    Course,
    /// At the route's last stop, which begins again when the voyage is resumed.
    Visit,
    /// One may be taken.
    #[serde(rename = "Prize")]
    Reward(Vec<Ware>),
    Shop(Vec<Ware>),
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub seed: u64,
    pub navi: String,
    pub hardship: u8,
    /// From 1.
    pub leg: u8,
    pub sea: String,
    /// Kept whole, so that a later game or other content leaves it as it was.
    pub chart: Chart,
    pub route: Vec<usize>,
    pub task: Task,
    pub deck: DeckList,
    /// All that have been found, where those aboard lie, and how often the hull has been enlarged at a stop.
    #[serde(default)]
    pub fittings: Vec<String>,
    #[serde(default)]
    pub stowage: Stowage,
    #[serde(default)]
    pub berths: u8,
    pub pearls: u32,
    /// HP over the navi's own, and HP that it is short of.
    pub hull: u32,
    pub wounds: u32,
    /// Played in battles and places.
    pub ticks: u32,
    pub battles_won: u32,
}

impl Run {
    /// With every other chip of the navi's own deck.
    pub fn new(catalog: &Catalog, navi: &Def<NaviDef>, seed: u64, hardship: u8) -> Result<Self, UnknownId> {
        let (leg, sea, chart, route, hull, wounds, ticks, battles_won) = Default::default();
        let mut run = Self {
            seed,
            navi: navi.id.clone(),
            hardship,
            leg,
            sea,
            chart,
            route,
            task: Task::Course,
            deck: navi.deck.cards().step_by(2).collect(),
            fittings: Vec::new(),
            stowage: Stowage::default(),
            berths: 0,
            pearls: STARTING_PEARLS,
            hull,
            wounds,
            ticks,
            battles_won,
        };
        let sea = run.next_sea(catalog).map_or_else(|| catalog.first_sea(), Ok)?;
        run.enter(&sea);
        Ok(run)
    }

    pub(crate) fn next_sea(&self, catalog: &Catalog) -> Option<Def<SeaDef>> {
        let leg = catalog.seas.values().map(|it| it.leg).filter(|&it| it > self.leg).min()?;
        let seas: Vec<_> = catalog.seas.values().filter(|it| it.leg == leg).collect();
        Dice::new(self.seed, leg.into()).pick(&seas).cloned()
    }

    pub(crate) fn enter(&mut self, sea: &Def<SeaDef>) {
        (self.leg, self.sea, self.route) = (sea.leg, sea.id.clone(), Vec::new());
        self.chart = Chart::new(sea, &mut Dice::new(self.stop_seed(), 0));
    }

    /// The same for a stop by whatever route it is reached.
    pub(crate) fn stop_seed(&self) -> u64 {
        let lane = self.route.last().map_or(0, |&it| it as u64 % 16);
        next_seed(self.seed, u64::from(self.leg) << 32 | (self.route.len() as u64) << 4 | lane)
    }

    pub fn port(&self) -> Option<&Port> {
        self.chart.stop(&self.route).map(|it| &it.port)
    }

    /// Wounds carry on from stop to stop, so a common battle is fought without its traits.
    pub fn meets_traits_at(&self, port: &Port) -> bool {
        !matches!(port, Port::Battle(_)) || self.hardship >= ALL_TRAITS_FROM
    }

    pub fn max_hp(&self, catalog: &Catalog) -> u32 {
        catalog
            .navi(&self.navi)
            .map_or(1, |it| it.hp.get())
            .saturating_add(self.hull)
            .saturating_add_signed(self.stowed(catalog).stats().hp)
            .max(1)
    }

    pub fn hp(&self, catalog: &Catalog) -> u32 {
        self.max_hp(catalog).saturating_sub(self.wounds).max(1)
    }

    pub fn share_of_hp(&self, catalog: &Catalog, percent: u32) -> u32 {
        self.max_hp(catalog).saturating_mul(percent) / 100
    }

    pub fn wares(&self) -> &[Ware] {
        match &self.task {
            Task::Reward(wares) | Task::Shop(wares) => wares,
            _ => &[],
        }
    }

    /// Why a ware cannot be taken.
    pub fn refusal(&self, ware: &Ware, catalog: &Catalog) -> Option<String> {
        match ware.goods {
            _ if ware.price > self.pearls => {
                Some(format!("You are {} pearls short.", ware.price - self.pearls))
            }
            Goods::Heal(_) if self.wounds == 0 => Some("There is nothing to heal.".into()),
            Goods::Berth if self.hull_size() == Hull::LARGEST => {
                Some("The hull is as large as it can be.".into())
            }
            Goods::Refit
                if (0..self.deck.cards().count()).all(|card| self.refits(card, catalog).is_empty()) =>
            {
                Some("No chip can be refitted.".into())
            }
            Goods::Scrap if self.deck.cards().count() <= FEWEST_CHIPS => {
                Some(format!("A deck keeps at least {FEWEST_CHIPS} chips."))
            }
            _ => None,
        }
    }
}
