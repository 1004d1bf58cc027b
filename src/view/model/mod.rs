//! Models on the raft: loaded when first needed, fitted to a panel, and repainted in the flat material.

mod cross_fade;
mod hand;
mod opening;
mod outline;
mod rig;

use bevy::prelude::*;
use tidewire_content::{Art, ChipDef, Def, FighterDef, Figure, ModelInfo};

use super::{ContentChanged, Frame, Library};

pub use cross_fade::CrossFade;
pub(crate) use hand::hand_of;
pub use opening::Models;
pub use rig::{Motion, Rig};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<opening::Shelves>()
        .add_observer(|_: On<ContentChanged>, mut models: Models| models.forget());
    app.add_systems(Update, spawn_loaded_models.after(Frame::Show).before(Frame::Overlay));
}

/// Puts a model under its entity, which gains a `Rig` once the model is there.
#[derive(Component)]
#[require(Transform, Visibility, Loading)]
pub struct Model {
    figure: Figure,
    /// A character is scaled and stood on its panel. A prop keeps its origin.
    is_character: bool,
    /// Takes the place of its texture.
    paint: Option<Handle<Image>>,
    /// Animations that no clip uses cost time on every frame, so only the workshop and the cabin have them.
    has_every_animation: bool,
}

impl Model {
    pub fn character(figure: impl Into<Figure>) -> Self {
        Self { figure: figure.into(), is_character: true, paint: None, has_every_animation: false }
    }

    pub fn prop(model: Art) -> Self {
        Self { is_character: false, ..Self::character(model) }
    }

    pub fn fighter(def: &FighterDef, library: &Library) -> Self {
        let paint = if let FighterDef::Virus(virus) = def { virus.paint.as_ref() } else { None };
        Self::character(def.figure()).painted(paint.and_then(|paint| library.paint(paint)))
    }

    pub fn painted(self, paint: Option<Handle<Image>>) -> Self {
        Self { paint, ..self }
    }

    pub fn with_every_animation(self) -> Self {
        Self { has_every_animation: true, ..self }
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

/// On an entity whose art is not there yet. A battle does not begin until there is none.
#[derive(Component, Default)]
pub struct Loading;

#[derive(Component)]
struct Spawned;

fn spawn_loaded_models(
    waiting: Query<(Entity, &Model), Without<Spawned>>,
    gltfs: Res<Assets<Gltf>>,
    assets: Res<AssetServer>,
    mut models: Models,
    mut commands: Commands,
) {
    for (entity, model) in
        waiting.iter().filter(|(_, it)| it.paint.iter().all(|paint| assets.is_loaded(paint)))
    {
        let opened = models.open(&model.figure);
        let Some(gltf) = gltfs.get(&opened.gltf).filter(|_| assets.is_loaded_with_dependencies(&opened.gltf))
        else {
            continue;
        };
        let ModelInfo { scale, prop_scale, turn, feet, .. } = *opened.info;
        let sized =
            Transform::from_rotation(Quat::from_rotation_y(turn.to_radians())).with_scale(Vec3::splat(scale));
        let place = if model.is_character {
            sized * Transform::from_translation(-feet)
        } else {
            Transform::from_scale(Vec3::splat(prop_scale))
        };
        let scene = WorldAssetRoot(gltf.scenes[0].clone());
        let is_lit = !opened.info.outlined.is_empty();
        let mut scene = commands.spawn((scene, place, rig::Unrigged(opened), ChildOf(entity)));
        scene.observe(rig::rig_when_ready);
        if is_lit {
            scene.observe(outline::outline_when_ready);
        }
        commands.entity(entity).insert(Spawned);
    }
}
