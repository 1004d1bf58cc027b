//! What prizes, shops and repair yards offer.

use serde::{Deserialize, Serialize};
use tidewire_battle::Dice;
use tidewire_content::{Catalog, Letter, MAX_COPIES, Rarity};

use super::Run;
use crate::stowage::has_use;

pub const HULL_HP: u32 = 40;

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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ware {
    pub goods: Goods,
    pub price: u32,
}

fn free(goods: Goods) -> Ware {
    Ware { goods, price: 0 }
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
        Some(Ware { goods, price: [20, 35, 60][chip.rarity as usize] })
    };
    rarities.iter().filter_map(ware).collect()
}

/// The same for fittings that the run lacks. One that would do nothing beside its others comes last.
fn fittings(run: &Run, catalog: &Catalog, rarities: &[Rarity], dice: &mut Dice) -> Vec<Ware> {
    let mut pool: Vec<_> = catalog.fittings.values().filter(|it| !run.fittings.contains(&it.id)).collect();
    dice.shuffle(&mut pool);
    let found = run.found_fittings(catalog);
    let ware = |&rarity: &Rarity| {
        let distance =
            |&it: &usize| (!has_use(pool[it], found.iter()), (pool[it].rarity as u8).abs_diff(rarity as u8));
        let fitting = pool.remove((0..pool.len()).min_by_key(distance)?);
        Some(Ware { goods: Goods::Fitting(fitting.id.clone()), price: [30, 45, 70][fitting.rarity as usize] })
    };
    rarities.iter().filter_map(ware).collect()
}

pub fn rewards(run: &Run, catalog: &Catalog, best: Rarity, dice: &mut Dice) -> Vec<Ware> {
    let lesser = if best == Rarity::Rare { Rarity::Fine } else { Rarity::Common };
    let chips = chips(run, catalog, &[best, best, lesser], dice);
    chips.into_iter().chain(fittings(run, catalog, &[best, lesser], dice)).map(|it| free(it.goods)).collect()
}

pub fn shop(run: &Run, catalog: &Catalog, dice: &mut Dice) -> Vec<Ware> {
    let mut wares = chips(run, catalog, &[Rarity::Rare, Rarity::Fine, Rarity::Fine, Rarity::Common], dice);
    wares.extend(fittings(run, catalog, &[Rarity::Rare, Rarity::Fine, Rarity::Common], dice));
    let services = [
        (Goods::Refit, 30),
        (Goods::Berth, 40),
        (Goods::Heal(35), 25),
        (Goods::Hull(HULL_HP), 45),
        (Goods::Scrap, 15),
    ];
    wares.extend(services.map(|(goods, price)| Ware { goods, price }));
    wares
}

pub fn yard() -> Vec<Ware> {
    [Goods::Heal(60), Goods::Hull(HULL_HP), Goods::Refit, Goods::Berth, Goods::Scrap].map(free).into()
}
