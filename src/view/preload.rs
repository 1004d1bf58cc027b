//! Opens all the art that a battle may come to show when it begins, so that no first use waits for a file.

use bevy::prelude::*;
use tidewire_play::session::Session;

use super::litter::USUAL_MINE;
use super::model::Models;
use super::projectile::USUAL_LOB;
use super::puppet::USUAL_CRATE;
use super::{Library, SceneChanged};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(preload);
}

fn preload(_: On<SceneChanged>, session: Option<Res<Session>>, library: Res<Library>, mut models: Models) {
    library.tidy();
    models.tidy();
    let Some(setup) = session.as_ref().map(|session| &session.plan.setup) else { return };
    let held =
        setup.entrants.iter().flat_map(|it| it.deck.iter().flatten().map(|card| &card.def).chain(&it.chips));
    let held = Vec::from_iter(held.chain(&setup.climate.supply_chips));
    let is_held = |id: &String| held.iter().any(|chip| chip.id == *id);
    let signals = setup.signals.0.iter().filter(|signal| signal.recipe.iter().all(is_held));
    for chip in signals.chain(held.iter().copied()) {
        chip.appendage.iter().chain(&chip.prop).for_each(|named| models.preload(named));
        chip.picture.iter().for_each(|named| _ = library.picture(named));
    }
    setup.entrants.iter().flat_map(|it| &it.wardrobe).for_each(|form| models.preload(&form.model));
    for entrant in &setup.entrants {
        if let Some(prop) = entrant.def.prop() {
            models.preload(prop);
        }
        for sound in entrant.def.cues().values().filter_map(|cue| cue.sound.as_ref()) {
            library.sound(sound);
        }
    }
    [USUAL_MINE, USUAL_LOB, USUAL_CRATE].into_iter().for_each(|usual| models.preload(&usual.into()));
}
