//! Opens the art that a battle may come to show when it begins, so that a first use seldom waits for a file.

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use tidewire_battle::{CueKind, Setup};
use tidewire_content::{Art, Figure, Part};
use tidewire_play::session::Session;

use super::detail::is_software;
use super::litter::DEFAULT_MINE;
use super::model::{Model, Models};
use super::projectile::DEFAULT_LOB;
use super::puppet::DEFAULT_CRATE;
use super::raft::PONTOON;
use super::{Frame, Library, SceneChanged};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(preload).add_systems(Update, drop_spent_pictures.in_set(Frame::Show));
}

fn preload(
    _: On<SceneChanged>,
    (session, adapter): (Option<Res<Session>>, Option<Res<RenderAdapterInfo>>),
    library: Res<Library>,
    mut models: Models,
) {
    models.tidy();
    // Held through the tidying, so that what the last scene had too is not read again.
    let _pictures = session.map(|it| {
        open_all(&it.plan.setup, !adapter.is_some_and(|it| is_software(&it)), &library, &mut models)
    });
    library.tidy();
}

/// A software renderer keeps its textures in the game's own memory, so it gets chips' pictures as they are dealt.
fn drop_spent_pictures(
    session: If<Res<Session>>,
    adapter: If<Res<RenderAdapterInfo>>,
    library: Res<Library>,
) {
    if session.cues().iter().any(|it| matches!(it.kind, CueKind::DrawOpened)) && is_software(&adapter) {
        library.tidy();
    }
}

fn open_all(setup: &Setup, with_deck: bool, library: &Library, models: &mut Models) -> Vec<Handle<Image>> {
    let mut pictures = Vec::new();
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
        pictures.extend(chip.picture.iter().filter(|_| with_deck).filter_map(|it| library.picture(it)));
    }
    for form in setup.entrants.iter().flat_map(|it| &it.wardrobe) {
        models.preload(form.model.clone());
    }
    for entrant in &setup.entrants {
        let model = Model::fighter(&entrant.def, library);
        models.open(&model);
        pictures.extend(model.paint);
        if let Some(prop) = entrant.def.prop() {
            models.preload(prop.clone());
        }
        for sound in entrant.def.cues().values().filter_map(|cue| cue.sound.as_ref()) {
            library.sound(sound);
        }
        pictures.extend(entrant.def.cues().values().filter_map(|cue| library.paint(cue.picture.as_ref()?)));
    }
    for fallback in [DEFAULT_MINE, DEFAULT_LOB, DEFAULT_CRATE, PONTOON] {
        models.preload(Art::from(fallback));
    }
    // All that a battle needs has now been named, so the last scene's models can make room at once.
    models.drop_unused();
    pictures
}
