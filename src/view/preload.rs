//! Opens all the art that a battle may come to show when it begins, so that no first use waits for a file.

use bevy::prelude::*;
use tidewire_content::{Art, Figure, Part};
use tidewire_play::session::Session;

use super::litter::DEFAULT_MINE;
use super::model::Models;
use super::projectile::DEFAULT_LOB;
use super::puppet::DEFAULT_CRATE;
use super::raft::PONTOON;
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
    let loaded = setup.entrants.iter().flat_map(|it| it.triggers()).flat_map(|it| &it.chip);
    let held: Vec<_> = held.chain(loaded).chain(&setup.climate.supply_chips).collect();
    let is_held = |id: &String| held.iter().any(|chip| chip.id == *id);
    let signals = setup.signals.0.iter().filter(|signal| signal.recipe.iter().all(is_held));
    for chip in signals.chain(held.iter().copied()) {
        for named in chip.appendage.iter().chain(&chip.prop) {
            let is_summoned =
                chip.attack.as_ref().is_some_and(|it| it.parts.has(|it| matches!(it, Part::Summon(_))));
            models.preload(Figure {
                acts: is_summoned && Some(named) == chip.prop.as_ref(),
                ..named.clone().into()
            });
        }
        if let Some(named) = &chip.picture {
            library.picture(named);
        }
    }
    for form in setup.entrants.iter().flat_map(|it| &it.wardrobe) {
        models.preload(form.model.clone());
    }
    for entrant in &setup.entrants {
        models.preload(entrant.def.figure());
        if let Some(prop) = entrant.def.prop() {
            models.preload(prop.clone());
        }
        for sound in entrant.def.cues().values().filter_map(|cue| cue.sound.as_ref()) {
            library.sound(sound);
        }
        for picture in entrant.def.cues().values().filter_map(|cue| cue.picture.as_ref()) {
            library.paint(picture);
        }
    }
    for fallback in [DEFAULT_MINE, DEFAULT_LOB, DEFAULT_CRATE, PONTOON] {
        models.preload(Art::from(fallback));
    }
    // All that a battle needs has now been named, so the last scene's models can make room at once.
    models.drop_unused();
}
