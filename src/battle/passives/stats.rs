//! Adds stats to what a fighter's file and markers have made of it.

use bevy_ecs::prelude::*;
use tidewire_content::Stats;

use super::{Owner, Passives};
use crate::{Body, Deck, Navi, Outfit};

/// The least and the most that stats can make of each number. A step must outlast its arrival.
const STEP_TICKS: (i64, i64) = (6, 60);
const CHARGE_TICKS: (i64, i64) = (20, 600);
const PARRY_TICKS: (i64, i64) = (0, 20);
const SHOT_DAMAGE: (i64, i64) = (1, 999);
const GUARD_STRENGTH: (i64, i64) = (1, 9999);
const EXTRA_HAND: (i64, i64) = (0, 4);
const MAX_HASTE: i32 = 90;

/// A number that no stat touches stays as its markers left it, even outside the bounds.
fn add<T: Copy + Into<i64> + TryFrom<i64>>(number: &mut T, by: i32, (least, most): (i64, i64)) {
    if by != 0 {
        *number = T::try_from(((*number).into() + i64::from(by)).clamp(least, most)).unwrap_or(*number);
    }
}

type Fighter<'a> = (&'a mut Passives, &'a mut Body, Option<(&'a mut Navi, &'a Outfit)>, Option<&'a mut Deck>);

pub(super) fn apply(mut fighters: Query<Fighter>) {
    for (mut passives, mut body, navi, deck) in &mut fighters {
        let Passives { armed, counts, own_stats, stats, .. } = &mut *passives;
        let worn: Vec<_> = navi.iter().flat_map(|(_, outfit)| outfit.worn()).cloned().collect();
        for (armed, counts) in armed.iter().zip(counts) {
            counts.is_off =
                matches!(&armed.owner, Owner::Form(form) if worn.iter().all(|it| it.id != form.id));
        }
        *stats = worn.iter().map(|form| form.all_stats()).chain([*own_stats]).sum::<Stats>();
        let traits = &mut body.traits;
        add(&mut traits.step_ticks, stats.step, STEP_TICKS);
        add(&mut traits.guard_strength, stats.guard, GUARD_STRENGTH);
        traits.floats |= stats.floats;
        traits.steadfast |= stats.steadfast;
        (traits.haste, traits.joins, traits.covers) = (stats.haste.min(MAX_HASTE), stats.joins, stats.covers);
        if let Some((mut navi, _)) = navi {
            add(&mut navi.kit.charge_ticks, stats.charge, CHARGE_TICKS);
            add(&mut navi.kit.parry_ticks, stats.parry, PARRY_TICKS);
            add(&mut navi.kit.shot_damage, stats.shot, SHOT_DAMAGE);
        }
        if let Some(mut deck) = deck {
            let change = i64::from(stats.hand) + deck.extra_hand as i64;
            deck.short_hand = (-change).clamp(0, 3) as usize;
            if stats.hand != 0 {
                deck.extra_hand = change.clamp(EXTRA_HAND.0, EXTRA_HAND.1) as usize;
            }
        }
        passives.list_timers();
    }
}
