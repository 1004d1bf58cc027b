//! Seeded battles between pilots over all the content, with the invariants checked on every tick.

use std::collections::BTreeSet;
use std::ops::Range;

use super::determinism::assert_invariants;
use super::harness::*;
use crate::battle::{Activity, Battle, Dice, Enemy, Outfit, Setup, TICKS_A_SECOND};
use crate::content::Level;
use crate::pilot::Pilot;
use crate::prize::lucky_dip;

/// The storm ends any battle well before this.
const HANG_TICKS: u32 = 600 * TICKS_A_SECOND;

/// Every third battle is an encounter. The others are any fighters on any stage.
pub fn arrange(seed: u64, dice: &mut Dice) -> Setup {
    fn any<'a, T>(dice: &mut Dice, all: impl Iterator<Item = &'a T>) -> &'a T {
        dice.pick(&Vec::from_iter(all)).unwrap()
    }
    let (catalog, navi) = (&*BUILT_IN, any(dice, BUILT_IN.navis.values()));
    let mut setup = if seed.is_multiple_of(3) {
        Setup::encounter(catalog, std::slice::from_ref(navi), any(dice, catalog.encounters.values()), seed)
    } else {
        let fighter = |_| match dice.chance(25) {
            true => any(dice, catalog.navis.keys()).clone(),
            false => any(dice, catalog.viruses.keys()).clone(),
        };
        let enemies = Vec::from_iter((0..=seed / 3 % 3).map(fighter));
        Setup::versus(catalog, navi, &enemies, any(dice, catalog.stages.values()), seed)
    }
    .unwrap();
    for (number, entrant) in (0..).zip(&mut setup.entrants).filter(|(_, entrant)| entrant.deck.is_some()) {
        entrant.deck = Some(lucky_dip(catalog, seed * 4 + number));
        entrant.deck.iter_mut().flatten().take(8).for_each(|card| card.letter = crate::content::Letter::ANY);
        (0..3).for_each(|_| entrant.equip(any(dice, catalog.forms.values())));
    }
    setup
}

/// Returns the ids of the chips, signals, viruses and forms that were used.
fn play(seed: u64) -> BTreeSet<String> {
    let dice = &mut Dice::new(seed, 99);
    let mut battle = Battle::new(&RULES, &arrange(seed, dice));
    let levels = [(); 2].map(|()| dice.pick(&[Level::Easy, Level::Normal, Level::Hard]).unwrap());
    let (mut pilots, mut inputs, mut used) =
        (Pilot::crew(&battle, levels, seed), Vec::new(), BTreeSet::new());
    while battle.outcome().is_none() {
        pilots.iter_mut().for_each(|pilot| pilot.fly(&battle, &mut inputs));
        battle.step(&inputs);
        assert_invariants(&battle);
        assert!(battle.tick() < HANG_TICKS, "it hangs");
        for body in battle.bodies() {
            if let Activity::Action(action) = &body.activity
                && action.age == 1
            {
                let forms = battle.get::<Outfit>(body.id).into_iter().flat_map(Outfit::worn).map(|it| &it.id);
                let virus = battle.get::<Enemy>(body.id).map(|it| &it.def.id);
                used.extend(action.chip.iter().map(|it| &it.id).chain(virus).chain(forms).cloned());
            }
        }
    }
    assert_eq!(battle.unregistered_types(), [""; 0]);
    used
}

/// Shares the seeds out over every core, and names the one that fails.
pub fn for_each_seed<T: Send>(seeds: Range<u64>, play: fn(u64) -> T) -> Vec<T> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let checked =
        |seed| std::panic::catch_unwind(|| play(seed)).unwrap_or_else(|_| panic!("with seed {seed}"));
    std::thread::scope(|scope| {
        let share = |first| {
            let seeds = seeds.clone().skip(first).step_by(threads);
            scope.spawn(move || Vec::from_iter(seeds.map(checked)))
        };
        Vec::from_iter((0..threads).map(share))
            .into_iter()
            .flat_map(|worker| worker.join().unwrap())
            .collect()
    })
}

fn soak(seeds: Range<u64>) -> BTreeSet<String> {
    for_each_seed(seeds, play).into_iter().flatten().collect()
}

#[test]
fn a_slice_of_the_soak_keeps_every_invariant() {
    assert!(soak(0..200).len() > 120);
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_battles_use_all_the_content_and_keep_every_invariant() {
    let (used, all) = (soak(0..10_000), &*BUILT_IN);
    let attacks =
        all.chips.iter().chain(&all.signals).filter(|(_, chip)| chip.attack.is_some()).map(|(id, _)| id);
    let ids = attacks.chain(all.viruses.keys()).chain(all.forms.keys());
    assert_eq!(Vec::from_iter(ids.filter(|&id| !used.contains(id))), ["dummy"]);
}
