//! Seeded battles between pilots, and their replays.

use std::ops::Range;
use std::panic::AssertUnwindSafe;

use tidewire_battle::{Dice, Setup};
use tidewire_content::{Hull, Stowed, upgraded};
use tidewire_play::replay::Replay;
use tidewire_play::rewards::lucky_dip;
use tidewire_play::session::{Plan, Seating};
use tidewire_play::stowage::Stowage;
use tidewire_testkit::*;

/// Every third battle is an encounter. The others are any fighters on any stage.
pub fn arrange(seed: u64, dice: &mut Dice) -> Setup {
    fn any<'a, T>(dice: &mut Dice, all: impl Iterator<Item = &'a T>) -> &'a T {
        dice.pick(&all.collect::<Vec<_>>()).unwrap()
    }
    let (catalog, navi) = (&*BUILT_IN, any(dice, BUILT_IN.navis.values()));
    let mut setup = if seed.is_multiple_of(3) {
        Setup::encounter(catalog, std::slice::from_ref(navi), any(dice, catalog.encounters.values()), seed)
    } else {
        let fighter = |_| {
            if dice.chance(25) {
                any(dice, catalog.navis.keys()).clone()
            } else {
                any(dice, catalog.viruses.keys()).clone()
            }
        };
        let enemies: Vec<_> = (0..=seed / 3 % 3).map(fighter).collect();
        Setup::versus(catalog, navi, &enemies, any(dice, catalog.stages.values()), seed)
    }
    .unwrap();
    for (number, entrant) in (0..).zip(&mut setup.entrants).filter(|(_, entrant)| entrant.deck.is_some()) {
        entrant.deck = Some(lucky_dip(catalog, seed * 4 + number));
        for card in entrant.deck.iter_mut().flatten().take(8) {
            card.letter = tidewire_content::Letter::ANY;
        }
        for _ in 0..3 {
            entrant.equip(any(dice, catalog.forms.values()));
        }
        if seed % 2 == 1 {
            entrant.stow(any_fittings(dice), catalog);
            for card in entrant.deck.iter_mut().flatten().step_by(5) {
                card.def =
                    upgraded(&card.def, any(dice, catalog.upgrades.values())).unwrap_or(card.def.clone());
            }
        }
    }
    if seed % 4 == 1
        && let Some(last) = setup.entrants.last_mut()
    {
        last.wear(any(dice, catalog.traits.values()).clone());
    }
    setup
}

/// Dropped into the largest hull anyhow, so that some are idle and the hull may list.
pub fn any_fittings(dice: &mut Dice) -> Stowed {
    let (all, mut stowage) = (BUILT_IN.fittings.values().collect::<Vec<_>>(), Stowage::default());
    for _ in 0..30 {
        let def = dice.pick(&all).unwrap();
        let mut with = stowage.clone();
        if with
            .put(def, dice.pick(&def.shape.as_ref().unwrap().spots(Hull::LARGEST)).unwrap(), &BUILT_IN)
            .is_empty()
        {
            stowage = with;
        }
    }
    stowage.all_aboard(&BUILT_IN)
}

/// Shares the seeds out over every core, and names the one that fails.
pub fn for_each_seed<T: Send>(seeds: Range<u64>, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let checked = |seed| {
        std::panic::catch_unwind(AssertUnwindSafe(|| play(seed)))
            .unwrap_or_else(|_| panic!("with seed {seed}"))
    };
    std::thread::scope(|scope| {
        let share = |first| {
            let seeds = seeds.clone().skip(first).step_by(threads);
            scope.spawn(move || seeds.map(checked).collect::<Vec<_>>())
        };
        (0..threads)
            .map(share)
            .collect::<Vec<_>>()
            .into_iter()
            .flat_map(|worker| worker.join().unwrap())
            .collect()
    })
}

pub fn piloted(setup: Setup) -> Plan {
    Plan::bare(setup, Seating::Pilots, &BUILT_IN).unwrap()
}

pub fn read(bytes: &[u8]) -> Result<Replay, String> {
    Replay::read(bytes, &RULES, &built_in_store())
}
