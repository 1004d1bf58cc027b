//! Seeded battles between pilots over all the content, with the invariants checked on every tick.

use std::collections::BTreeSet;
use std::ops::Range;

use tidewire_battle::{Activity, Battle, Dice, Enemy, Outfit, TICKS_A_SECOND};
use tidewire_content::Level;
use tidewire_play::pilot::Pilot;
use tidewire_testkit::*;

use crate::support::piloted::{arrange, for_each_seed};

/// The storm ends any battle well before this.
const HANG_TICKS: u32 = 600 * TICKS_A_SECOND;

/// Returns the ids of the chips, signals, viruses and forms that were used.
fn play(seed: u64) -> BTreeSet<String> {
    let dice = &mut Dice::new(seed, 99);
    let mut battle = Battle::new(&RULES, &arrange(seed, dice));
    let levels = [(); 2].map(|()| dice.pick(&[Level::Easy, Level::Normal, Level::Hard]).unwrap());
    let (mut pilots, mut inputs, mut used) =
        (Pilot::crew(&battle, levels, seed), Vec::new(), BTreeSet::new());
    while battle.outcome().is_none() {
        for pilot in &mut pilots {
            pilot.fly(&battle, &mut inputs);
        }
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
    assert_eq!(ids.filter(|&id| !used.contains(id)).collect::<Vec<_>>(), ["dummy"]);
}
