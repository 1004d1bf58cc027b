//! What prizes, shops and repair yards offer.

use serde::{Deserialize, Serialize};
use tidewire_battle::Dice;
use tidewire_content::{Catalog, Def, FittingDef, Letter, MAX_COPIES, Rarity};

use super::hardship::DEARER_BY_PERCENT;
use super::{Hardship, Run};
use crate::stowage::has_use;

pub const HULL_HP: u32 = 40;
const BEST_FITTING_CHANCE: u8 = 40;
const RESTOCK_PRICE: u32 = 15;
/// How often an offer begins with a fitting of the navi's own, while it lacks one.
const OWN_FITTING_CHANCE: u8 = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goods {
    Chip(String, Letter),
    /// By this much of the maximum HP, in percent.
    #[serde(rename = "Mend")]
    Heal(u32),
    /// More HP, for the rest of the voyage.
    Hull(u32),
    /// A chip is taken out of the deck.
    Scrap,
    Fitting(String),
    /// A chip of the deck gets one of two upgrades.
    Refit,
    /// The hull grows by a size.
    Berth,
    /// The prize is dealt again, with this for its best.
    Restock(Rarity),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ware {
    pub goods: Goods,
    pub price: u32,
}

pub fn free(goods: Goods) -> Ware {
    Ware { goods, price: 0 }
}

fn priced(run: &Run, goods: Goods, price: u32) -> Ware {
    Ware {
        goods,
        price: price * (100 + DEARER_BY_PERCENT * u32::from(run.suffers(Hardship::DearHarbours))) / 100,
    }
}

/// One of each rarity that is asked for, or of the nearest, in letters that hoist with the deck's.
fn chips(run: &Run, catalog: &Catalog, rarities: &[Rarity], dice: &mut Dice) -> Vec<Ware> {
    let cards = run.cards(catalog);
    let has_room = |id: &str| cards.iter().flatten().filter(|it| it.def.id == id).count() < MAX_COPIES;
    let mut pool: Vec<_> = catalog.chips.values().filter(|it| has_room(&it.id)).collect();
    dice.shuffle(&mut pool);
    let letters: Vec<_> = run.deck.cards().map(|it| it.1).collect();
    let ware = |&rarity: &Rarity| {
        let nearest = (0..pool.len()).min_by_key(|&it| (pool[it].rarity as u8).abs_diff(rarity as u8))?;
        let chip = pool.remove(nearest);
        let goods = Goods::Chip(chip.id.clone(), dice.pick(&letters).unwrap_or(Letter::ANY));
        Some(priced(run, goods, [25, 40, 65][chip.rarity as usize]))
    };
    rarities.iter().filter_map(ware).collect()
}

/// The same for fittings that the run lacks. One that would do nothing beside its others comes last.
fn fittings(run: &Run, catalog: &Catalog, rarities: &[Rarity], dice: &mut Dice) -> Vec<Ware> {
    let is_on_offer =
        |it: &&Def<FittingDef>| !run.fittings.contains(&it.id) && it.navi.iter().all(|its| *its == run.navi);
    let mut pool: Vec<_> = catalog.fittings.values().filter(is_on_offer).collect();
    dice.shuffle(&mut pool);
    let mut wants_own = dice.chance(OWN_FITTING_CHANCE);
    let found = run.found_fittings(catalog);
    let ware = |&rarity: &Rarity| {
        let is_own = std::mem::take(&mut wants_own);
        let distance = |&it: &usize| {
            let is_idle = pool[it].navi.is_none() && !has_use(pool[it], found.iter());
            (is_own && pool[it].navi.is_none(), is_idle, (pool[it].rarity as u8).abs_diff(rarity as u8))
        };
        let fitting = pool.remove((0..pool.len()).min_by_key(distance)?);
        Some(priced(run, Goods::Fitting(fitting.id.clone()), [40, 60, 90][fitting.rarity as usize]))
    };
    rarities.iter().filter_map(ware).collect()
}

pub fn chips_to_pick(run: &Run, catalog: &Catalog, best: Rarity, dice: &mut Dice) -> Vec<Ware> {
    chips(run, catalog, &[best; 3], dice).into_iter().map(|it| free(it.goods)).collect()
}

pub fn fittings_to_pick(run: &Run, catalog: &Catalog, best: Rarity, dice: &mut Dice) -> Vec<Ware> {
    fittings(run, catalog, &[best; 2], dice).into_iter().map(|it| free(it.goods)).collect()
}

/// With the price of seeing others instead.
pub fn rewards(run: &Run, catalog: &Catalog, best: Rarity, dice: &mut Dice) -> Vec<Ware> {
    let lesser = if best == Rarity::Rare { Rarity::Fine } else { Rarity::Common };
    let fewer = usize::from(run.suffers(Hardship::SlimPickings));
    let chips = chips(run, catalog, &[best, best, lesser][fewer..], dice);
    // There are few rare fittings, and every voyage would end up with the same ones.
    let (first, second) = (if dice.chance(BEST_FITTING_CHANCE) { best } else { lesser }, Rarity::Common);
    let prizes =
        chips.into_iter().chain(fittings(run, catalog, &[second, first][fewer..], dice).into_iter().rev());
    prizes.map(|it| free(it.goods)).chain([priced(run, Goods::Restock(best), RESTOCK_PRICE)]).collect()
}

fn services(run: &Run, heals: u32) -> [Ware; 5] {
    [
        (Goods::Heal(heals), heals),
        (Goods::Hull(HULL_HP), 45),
        (Goods::Refit, 35),
        (Goods::Berth, 45),
        (Goods::Scrap, 20),
    ]
    .map(|(goods, price)| priced(run, goods, price))
}

pub fn shop(run: &Run, catalog: &Catalog, dice: &mut Dice) -> Vec<Ware> {
    let mut wares = chips(run, catalog, &[Rarity::Rare, Rarity::Fine, Rarity::Fine, Rarity::Common], dice);
    wares.extend(fittings(run, catalog, &[Rarity::Rare, Rarity::Fine, Rarity::Common], dice));
    wares.extend(services(run, 35));
    wares
}

/// Its first job is free.
pub fn yard(run: &Run) -> Vec<Ware> {
    paid_yard(run).into_iter().map(|it| free(it.goods)).collect()
}

pub fn paid_yard(run: &Run) -> Vec<Ware> {
    services(run, 50).into()
}
