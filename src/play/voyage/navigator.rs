//! The scripted voyager's choices. It weighs everything in pearls, by what the run has and lacks.

use tidewire_content::{
    Catalog, ChipDef, Choice, Def, Effect, FittingDef, Footprint, Hull, Level, PlaceKind, Rarity,
};

use super::Pick;
use crate::cards::{ChipFacts, fitting_lines};
use crate::run::{Goods, Port, Run, Task};
use crate::stowage::has_use;

/// A deck that is larger than this draws its best chips too seldom.
const FULL_DECK: usize = 18;
/// The damage of a chip that is neither better nor worse than those of a starter deck.
const PLAIN_DAMAGE: i32 = 40;

pub(super) struct Navigator<'a> {
    pub run: &'a Run,
    pub catalog: &'a Catalog,
    pub level: Level,
}

impl Navigator<'_> {
    /// The percentage of its HP that it is short of.
    fn hurt(&self) -> i32 {
        (100 * u64::from(self.run.wounds) / u64::from(self.run.max_hp(self.catalog))).min(100) as i32
    }

    /// By the seed, so that a survey of seeds sees every sea.
    pub fn sea(&self) -> usize {
        let Task::Seas(ids) = &self.run.task else { return 0 };
        self.run.dice_for("sea").between(0, ids.len().saturating_sub(1) as u16).into()
    }

    /// The first stop of the best route to the boss. The further off a stop, the less it counts.
    pub fn course(&self) -> Option<usize> {
        let (hurt, is_rich) = (self.hurt(), self.run.pearls >= 80);
        let worth = |port: &Port| match port {
            Port::Battle(_) => 40 - hurt / 2,
            Port::Elite(_) if matches!(self.level, Level::Normal | Level::Hard) => 45 - 2 * hurt,
            Port::Elite(_) => -1000,
            Port::Place(PlaceKind::Duel) => 35 - hurt / 2,
            Port::Place(_) => 50 - hurt / 3,
            Port::Shop if is_rich => 50 + hurt / 2,
            Port::Shop => 10,
            Port::Repair => 30 + hurt,
            Port::Event => 42,
            Port::Boss(_) => 0,
        };
        let mut onward: Vec<i32> = Vec::new();
        for column in self.run.chart.0.iter().skip(self.run.route.len()).rev() {
            let best = |leads: &[usize]| {
                leads.iter().filter_map(|&it| onward.get(it)).max().map_or(0, |it| it * 2 / 3)
            };
            onward = column.iter().map(|it| worth(&it.port) + best(&it.leads)).collect();
        }
        self.run.chart.onward(&self.run.route).into_iter().max_by_key(|&lane| onward[lane])
    }

    pub fn dares(&self) -> bool {
        let is_able = self.run.port() == Some(&Port::Place(PlaceKind::Islands)) || self.level == Level::Hard;
        is_able && self.hurt() < 30
    }

    /// None once it has chosen.
    pub fn choice(&self, is_open: impl Fn(&Choice) -> bool) -> Option<usize> {
        let Task::Event(id) = &self.run.task else { return None };
        let sum = |effects: &[Effect]| effects.iter().map(|it| i64::from(self.effect(it))).sum::<i64>();
        let worth = |choice: &Choice| {
            let (chance, instead) =
                choice.risk.as_ref().map_or((0, 0), |it| (i64::from(it.chance), sum(&it.effects)));
            (100 - chance) * sum(&choice.effects) + chance * instead
        };
        let event = self.catalog.events.get(id)?;
        event
            .choices
            .iter()
            .enumerate()
            .filter(|it| is_open(it.1))
            .max_by_key(|it| worth(it.1))
            .map(|it| it.0)
    }

    fn effect(&self, effect: &Effect) -> i32 {
        let of_rarity = |rarity: Rarity| 10 * rarity as i32;
        match *effect {
            Effect::Pearls(pearls) => pearls,
            Effect::Heal(percent) => self.goods(&Goods::Heal(percent.into())),
            Effect::Hurt(percent) => -i32::from(percent) * (60 + 3 * self.hurt()) / 100,
            Effect::MaxHp(hp) => hp.into(),
            Effect::Chip(ref id) => self.catalog.chip(id).map_or(0, |it| self.chip(&it)),
            Effect::Fitting(ref id) => self.goods(&Goods::Fitting(id.clone())),
            Effect::LoseChip => -10,
            Effect::LoseFitting if self.has_spare_fittings() => -20,
            Effect::LoseFitting => -55,
            Effect::Berth => self.goods(&Goods::Berth),
            Effect::Trait(ref id, battles) => {
                let lines = self.catalog.worn_trait(id).map(|it| fitting_lines(&it)).unwrap_or_default();
                8 * i32::from(battles)
                    * lines.iter().map(|it| if it.is_drawback { -1 } else { 1 }).sum::<i32>().signum()
            }
            Effect::Note(_) => 0,
            Effect::Later(..) => 25,
            Effect::Chips(rarity) => 20 + of_rarity(rarity),
            Effect::Fittings(rarity) => 45 + of_rarity(rarity),
            Effect::Refit => self.goods(&Goods::Refit),
            Effect::Scrap => self.goods(&Goods::Scrap),
            Effect::Fight => 20 * (self.level as i32 - 1) - 2 * self.hurt(),
        }
    }

    fn has_spare_fittings(&self) -> bool {
        let cells: usize =
            self.run.found_fittings(self.catalog).iter().flat_map(|it| &it.shape).map(Footprint::size).sum();
        cells >= self.run.hull_size().cells().count()
    }

    fn chip(&self, def: &Def<ChipDef>) -> i32 {
        let damage = ChipFacts::plain(def)
            .damage
            .first()
            .map_or(0, |it| (u32::from(it.damage) * it.times).min(120) as i32);
        let crowding = 5 * self.run.deck.cards().count().saturating_sub(FULL_DECK) as i32;
        let power = if def.heals() { 25 } else { (damage - PLAIN_DAMAGE) / 2 + 5 * i32::from(def.cost) };
        power - crowding
    }

    fn fitting(&self, def: &Def<FittingDef>) -> i32 {
        let is_of_use = def.navi.is_some() || has_use(def, self.run.found_fittings(self.catalog).iter());
        // One that has no room yet may have some in the next sea.
        let room = if !self.has_spare_fittings() {
            65
        } else {
            25 * i32::from(self.run.hull_size() < Hull::LARGEST)
        };
        i32::from(is_of_use) * (room + def.rarity as i32 + 10 * i32::from(def.navi.is_some()))
    }

    fn goods(&self, goods: &Goods) -> i32 {
        match *goods {
            Goods::Chip(ref id, _) => self.catalog.chip(id).map_or(0, |it| self.chip(&it)),
            Goods::Fitting(ref id) => self.catalog.fitting(id).map_or(0, |it| self.fitting(&it)),
            Goods::Heal(percent) => 2 * self.hurt().min(percent.min(100) as i32),
            Goods::Hull(hp) => hp.min(1000) as i32 + self.hurt() / 10,
            Goods::Berth => 60 * i32::from(self.has_spare_fittings()),
            Goods::Refit => 35,
            Goods::Scrap => 12,
            Goods::Restock(_) => 0,
        }
    }

    /// The best for its price. Before the last boss, pearls are good for nothing else.
    pub fn ware(&self) -> Option<(usize, Pick)> {
        let (run, catalog) = (self.run, self.catalog);
        let is_last_call = run.leg >= tidewire_content::LEGS && run.route.len() + 1 >= run.chart.0.len();
        let open = run.wares().iter().enumerate().filter(|it| run.refusal(it.1, catalog).is_none());
        let gains = open.map(|(place, ware)| {
            let price = i64::from(ware.price) / if is_last_call { 5 } else { 2 };
            (i64::from(self.goods(&ware.goods)) - price, place)
        });
        let (_, place) = gains.filter(|it| it.0 > 0).max()?;
        let cards = run.cards(catalog);
        let power = |card: usize| cards[card].as_ref().map_or(i32::MIN, |it| self.chip(&it.def));
        let card = match run.wares()[place].goods {
            Goods::Refit => {
                (0..cards.len()).filter(|&it| !run.refits(it, catalog).is_empty()).max_by_key(|&it| power(it))
            }
            _ => (0..cards.len()).min_by_key(|&it| power(it)),
        };
        Some((place, Pick { card: card.unwrap_or(0), refit: 0 }))
    }
}
