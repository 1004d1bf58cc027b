//! A chip with a marker stays an entity after its use, for as long as anything of its attack is left.

use bevy_ecs::prelude::*;

use super::attack::Cast;
use super::{Activity, BattleId, Body, Crate, Lob, Mine, Missile, Rules, Source, Stage, Summons};

pub(super) fn plugin(rules: &mut Rules) {
    rules.component::<UsedChip>().with::<UsedChip>().system(Stage::React, remove_finished).and().closing();
}

/// Takes the place of [`Chip`](crate::Chip) beside a chip's marker, from the press that uses it.
///
/// Whatever the chip launches has this entity's id in [`Source::used_chip`].
#[derive(Component, Clone, Hash)]
pub struct UsedChip {
    /// Launch with this, and the attack counts as the chip's, boosters included.
    pub source: Source,
    /// Set it to keep the entity for this many ticks, though nothing of its attack is left.
    pub lingers: u32,
}

fn remove_finished(
    mut used: Query<(Entity, &BattleId, &mut UsedChip)>,
    bodies: Query<(&Body, Option<&Crate>)>,
    (casts, lobs, missiles, mines): (Query<&Cast>, Query<&Lob>, Query<&Missile>, Query<&Mine>),
    summons: Res<Summons>,
    mut commands: Commands,
) {
    for (entity, &id, mut chip) in &mut used {
        let is_its = |source: &Source| source.used_chip == Some(id);
        let carries_it = |(body, made): (&Body, Option<&Crate>)| {
            matches!(&body.activity, Activity::Action(action) if action.used_chip == Some(id))
                || body.shielding.as_ref().is_some_and(|shield| is_its(&shield.source))
                || made.and_then(Crate::source).is_some_and(is_its)
        };
        let goes_on = chip.lingers > 0
            || bodies.iter().any(carries_it)
            || casts.iter().any(|cast| is_its(&cast.source))
            || lobs.iter().any(|lob| is_its(&lob.source))
            || missiles.iter().any(|missile| is_its(&missile.source))
            || mines.iter().any(|mine| is_its(&mine.source))
            || summons.sources().any(is_its);
        chip.lingers = chip.lingers.saturating_sub(1);
        if !goes_on {
            commands.entity(entity).despawn();
        }
    }
}
