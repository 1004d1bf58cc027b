//! Models on the raft: loaded when first needed, fitted to a panel, and drawn in the flat material.

mod animator;
mod cross_fade;
mod hand;
mod opening;
mod outline;
mod prepared;
mod rig;
mod spawning;

use bevy::prelude::*;
use tidewire_content::{Art, ChipDef, Def, FighterDef, Figure, Fit};

use super::{ContentChanged, Frame, Library, Loading};

pub use animator::Animator;
pub use cross_fade::CrossFade;
pub(crate) use hand::hand_of;
pub use opening::Models;
pub use rig::{Motion, Rig};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(animator::plugin)
        .init_resource::<opening::Shelves>()
        .add_observer(|_: On<ContentChanged>, mut models: Models| models.forget());
    app.add_systems(Update, spawning::spawn_opened_models.after(Frame::Show).before(Frame::Overlay));
}

/// Puts a model under its entity, which gains a `Rig` once the model is there.
#[derive(Component)]
#[require(Transform, Visibility, Loading)]
pub struct Model {
    figure: Figure,
    /// A character is scaled and stood on its panel. A prop keeps its origin.
    is_character: bool,
    /// Takes the place of its texture.
    pub(crate) paint: Option<Handle<Image>>,
}

impl Model {
    pub fn character(figure: impl Into<Figure>) -> Self {
        Self { figure: figure.into(), is_character: true, paint: None }
    }

    pub fn prop(model: Art) -> Self {
        Self { is_character: false, ..Self::character(model) }
    }

    pub fn fighter(def: &FighterDef, library: &Library) -> Self {
        let paint = if let FighterDef::Virus(virus) = def { virus.paint.as_ref() } else { None };
        Self::character(def.figure()).painted(paint.and_then(|paint| library.paint(paint)))
    }

    pub fn fitted(self, fit: Fit) -> Self {
        Self { figure: Figure { fit, ..self.figure }, ..self }
    }

    pub fn painted(self, paint: Option<Handle<Image>>) -> Self {
        Self { paint, ..self }
    }
}

/// The model of what a chip throws or puts down, or else the built-in one at `fallback`.
pub fn prop_of(chip: Option<&Def<ChipDef>>, fallback: &str) -> Art {
    chip.and_then(|chip| chip.prop.clone()).unwrap_or_else(|| fallback.into())
}

/// Despawns all but the one that shows the wanted model. Gives that model back if none shows it yet.
pub fn keep_only<'a>(
    shown: impl Iterator<Item = (Entity, &'a Art)>,
    mut wanted: Option<Art>,
    commands: &mut Commands,
) -> Option<Art> {
    for (entity, model) in shown {
        if wanted.take_if(|wanted| wanted == model).is_none() {
            commands.entity(entity).despawn();
        }
    }
    wanted
}
