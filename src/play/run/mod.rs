//! A voyage as it is saved.

mod chart;
mod charting;
mod gear;
mod hardship;
mod history;
mod landing;
pub(crate) mod wares;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tidewire_battle::Dice;
use tidewire_content::{Catalog, DeckList, Def, Ground, Hull, LEGS, NaviDef, SeaDef, UnknownId};
use tidewire_places::next_seed;
use tidewire_words::t;

use crate::stowage::Stowage;

pub use chart::{Chart, Port, Stop};
pub use hardship::{EARLY_STORM_ROUND, Hardship, MAX_HARDSHIP, TOUGHER_BY_PERCENT};
pub use history::{Call, Log, MAX_HISTORY, Voyage};
pub use landing::Landing;
pub use wares::{Goods, Ware};

const STARTING_PEARLS: u32 = 20;
/// No scrapping leaves less than a hand.
pub const FEWEST_CHIPS: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Choosing among these seas.
    Seas(Vec<String>),
    /// Choosing the next stop.
    #[default]
    Course,
    /// At the route's last stop.
    Visit,
    /// Taking or leaving a place's dare, which is for this fitting.
    Dare(String),
    Event(String),
    /// Reading what came of a choice in that event.
    Told {
        event: String,
        words: String,
        then: Box<Task>,
    },
    /// One may be taken.
    #[serde(rename = "Prize")]
    Reward(Vec<Ware>),
    Shop(Vec<Ware>),
    Won,
    Lost,
}

/// Who is to be fought. Each text is an id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Foes {
    /// The stop's own.
    Encounter(String),
    /// A hard battle that an event has led to.
    Ambush(String),
    Roamer(String, Ground),
    Lurker(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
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
    /// The battle and the place that are under way.
    pub foes: Option<Foes>,
    pub landing: Option<Landing>,
    pub deck: DeckList,
    /// All that have been found, where those aboard lie, and how often the hull has been enlarged at a stop.
    pub fittings: Vec<String>,
    pub stowage: Stowage,
    pub berths: u8,
    pub pearls: u32,
    /// HP over the navi's own, and HP that it is short of.
    pub hull: i64,
    pub wounds: u32,
    /// Played in battles and places.
    pub ticks: u32,
    pub battles_won: u32,
    /// The events that have been met, what they have noted, and those that come after so many more stops.
    pub events: Vec<String>,
    pub notes: BTreeSet<String>,
    pub later: Vec<(String, u8)>,
    /// Each with the battles for which it is still worn.
    pub traits: Vec<(String, u8)>,
    /// It has crossed all its legs, whatever comes of sailing on.
    pub has_won: bool,
    /// The encounter that is about to be fought, or else the last that was.
    pub facing: String,
    /// For its summary.
    pub stops: Vec<Call>,
    pub dealt: BTreeMap<String, u32>,
    pub unlocked: Vec<String>,
}

impl Run {
    /// In the first sea, with every other chip of the navi's own deck.
    pub fn new(catalog: &Catalog, navi: &Def<NaviDef>, seed: u64, hardship: u8) -> Result<Self, UnknownId> {
        let (deck, navi) = (navi.deck.cards().step_by(2).collect(), navi.id.clone());
        let mut run = Self { seed, navi, hardship, deck, pearls: STARTING_PEARLS, ..Self::default() };
        run.enter(&catalog.first_sea()?);
        Ok(run)
    }

    pub(crate) fn enter(&mut self, sea: &Def<SeaDef>) {
        (self.leg, self.sea, self.route) = (sea.leg, sea.id.clone(), Vec::new());
        self.chart = Chart::new(sea, &mut self.dice_for(&sea.id));
    }

    /// Of this stop, and apart from those for any other name.
    pub(crate) fn dice_for(&self, name: &str) -> Dice {
        Dice::new(self.stop_seed(), crc32fast::hash(name.as_bytes()).into())
    }

    /// The same for a stop by whatever route it is reached.
    pub(crate) fn stop_seed(&self) -> u64 {
        let lane = self.route.last().map_or(0, |&it| it as u64 % 16);
        next_seed(self.seed, u64::from(self.leg) << 32 | (self.route.len() as u64) << 4 | lane)
    }

    /// The leg that it is on, or is choosing a sea for.
    pub fn coming_leg(&self) -> u8 {
        self.leg.saturating_add(u8::from(matches!(self.task, Task::Seas(_)) && !self.route.is_empty()))
    }

    pub fn leg_in_words(&self) -> String {
        let leg = self.coming_leg();
        if leg > LEGS { t!("leg-last").into() } else { t!("leg-of", leg, legs = LEGS) }
    }

    pub fn port(&self) -> Option<&Port> {
        self.chart.stop(&self.route).map(|it| &it.port)
    }

    /// Wounds carry on from stop to stop, so a common battle is fought without its traits.
    pub fn meets_traits_at(&self, port: &Port) -> bool {
        !matches!(port, Port::Battle(_)) || self.suffers(Hardship::FoulCompany)
    }

    /// An event's prize may come after a yard, but never has a repair in it.
    pub fn is_at_a_yard(&self) -> bool {
        self.port() == Some(&Port::Repair) && self.wares().iter().any(|it| matches!(it.goods, Goods::Heal(_)))
    }

    pub fn max_hp(&self, catalog: &Catalog) -> u32 {
        let own = catalog.navi(&self.navi).map_or(1, |it| it.hp.get());
        let added = self.hull.saturating_add(self.stowed(catalog).stats().hp.into());
        added.saturating_add(own.into()).clamp(1, u32::MAX.into()) as u32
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
            _ if ware.price > self.pearls => Some(t!("pearls-short", count = ware.price - self.pearls)),
            Goods::Heal(_) if self.wounds == 0 => Some(t!("wares-there-nothing-heal").into()),
            Goods::Berth if self.hull_size() == Hull::LARGEST => Some(t!("wares-hull-as-large").into()),
            Goods::Refit
                if (0..self.deck.cards().count()).all(|card| self.refits(card, catalog).is_empty()) =>
            {
                Some(t!("wares-no-chip-can").into())
            }
            Goods::Scrap if self.deck.cards().count() <= FEWEST_CHIPS => {
                Some(t!("wares-deck-keeps-at", fewest_chips = FEWEST_CHIPS))
            }
            _ => None,
        }
    }
}
