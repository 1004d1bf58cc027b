//! The models, meshes and camera of a place. They are listed on every frame, and kept as entities here.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use tidewire_content::{Clip, FighterDef};

use super::PlaceView;
use super::acting::Played;
use super::mesher::Mesher;
use crate::camera::Shot;
use crate::flat::Flat;
use crate::{Lens, Library, Model, Scene};

/// What moves further than this in a tick has leapt, and is not eased there.
const LEAP: f32 = 1.5;

#[derive(Clone)]
pub enum Part {
    /// The name of a model of the voyage's, or else a path without its ending.
    Prop(&'static str),
    Fighter(FighterDef),
    /// Shows only where something is in front of it.
    Silhouette(FighterDef),
}

#[derive(Clone, Component)]
pub struct Actor {
    pub part: Part,
    pub place: Transform,
    /// A fighter is scaled to it.
    pub height: f32,
    /// An animation's name, the clip for a model that lacks it, and the seconds into either.
    pub motion: (&'static str, Clip, f32),
    /// A node of its model, and whether that shows.
    pub switch: Option<(&'static str, bool)>,
    pub light: LinearRgba,
}

impl Actor {
    pub fn turned(&mut self, turn: f32) -> &mut Self {
        self.place.rotation = Quat::from_rotation_y(turn);
        self
    }

    pub fn scaled(&mut self, scale: f32) -> &mut Self {
        self.place.scale = Vec3::splat(scale);
        self
    }

    pub fn playing(&mut self, height: f32, motion: (&'static str, Clip, f32)) -> &mut Self {
        (self.height, self.motion) = (height, motion);
        self
    }
}

/// A mesh that is built again whenever its version changes.
#[derive(Default)]
pub struct Drape {
    version: Option<u64>,
    fresh: Option<(Mesher, Flat)>,
    entity: Option<Entity>,
    pub shift: Vec3,
}

/// Where something was on the last two ticks, so that it moves evenly at any frame rate.
#[derive(Clone, Copy, Component)]
pub(super) struct Tween([Transform; 2]);

impl Tween {
    pub fn follow(&mut self, place: Transform, view: &PlaceView) -> Transform {
        let mix = |[a, b]: [Transform; 2], part: f32| Transform {
            translation: a.translation.lerp(b.translation, part),
            rotation: a.rotation.slerp(b.rotation, part),
            scale: b.scale,
        };
        let (last, ticks) = (self.0[1], view.ticks as f32);
        self.0 = if last.translation.distance(place.translation) > LEAP * ticks.max(1.0) {
            [place; 2]
        } else if ticks > 0.0 {
            [mix([last, place], 1.0 - 1.0 / ticks), place]
        } else {
            [self.0[0], place]
        };
        mix(self.0, view.between)
    }
}

#[derive(Resource, Default)]
pub struct Cast {
    pub shot: Option<Shot>,
    actors: Vec<Actor>,
    drapes: HashMap<&'static str, Drape>,
    /// By the model. The first actor of a model has the first entity, and so on.
    troupes: HashMap<(u8, String), Vec<Entity>>,
    root: Option<Entity>,
    camera: Option<Tween>,
}

impl Cast {
    pub fn put(&mut self, part: Part, at: Vec3) -> &mut Actor {
        let (place, motion) = (Transform::from_translation(at), ("", Clip::Idle, 0.0));
        self.actors.push_mut(Actor {
            part,
            place,
            height: 1.0,
            motion,
            switch: None,
            light: LinearRgba::WHITE,
        })
    }

    pub fn prop(&mut self, name: &'static str, at: Vec3) -> &mut Actor {
        self.put(Part::Prop(name), at)
    }

    /// Has these ready, so that none is late when it is first needed.
    pub fn rehearse(&mut self, names: &[&'static str]) {
        for name in names {
            self.prop(name, Vec3::NEG_Y * 100.0);
        }
    }

    pub fn drape(
        &mut self,
        name: &'static str,
        version: u64,
        build: impl FnOnce() -> (Mesher, Flat),
    ) -> &mut Drape {
        let drape = self.drapes.entry(name).or_default();
        if drape.version.replace(version) != Some(version) {
            drape.fresh = Some(build());
        }
        drape
    }
}

pub(super) fn update_entities(
    view: Res<PlaceView>,
    library: Res<Library>,
    mut cast: ResMut<Cast>,
    mut lens: ResMut<Lens>,
    mut staged: Query<(&mut Actor, &mut Visibility)>,
    mut draped: Query<(&Mesh3d, &mut Transform)>,
    (mut meshes, mut flats): (ResMut<Assets<Mesh>>, ResMut<Assets<Flat>>),
    mut commands: Commands,
) -> Result {
    let cast = &mut *cast;
    let Some(shot) = cast.shot else {
        lens.shot = None;
        return Ok(());
    };
    let place = cast.camera.get_or_insert(Tween([shot.place; 2])).follow(shot.place, &view);
    lens.shot = Some(Shot { place, ..shot });
    let origin = (Transform::default(), Visibility::default(), DespawnOnExit(Scene::Place));
    let root = ChildOf(*cast.root.get_or_insert_with(|| commands.spawn(origin).id()));
    for drape in cast.drapes.values_mut() {
        let (place, fresh) = (Transform::from_translation(drape.shift), drape.fresh.take());
        if let Some(entity) = drape.entity {
            let (mesh, mut transform) = draped.get_mut(entity)?;
            transform.set_if_neq(place);
            fresh.map(|(mesher, _)| meshes.insert(mesh, mesher.finish())).transpose()?;
        } else if let Some((mesher, flat)) = fresh {
            let looks = (Mesh3d(meshes.add(mesher.finish())), MeshMaterial3d(flats.add(flat)));
            drape.entity = Some(commands.spawn((looks, place, NoFrustumCulling, root.clone())).id());
        }
    }
    let mut used = HashMap::<_, usize>::new();
    for actor in cast.actors.drain(..) {
        let key = actor.part.key();
        let (troupe, used) = (cast.troupes.entry(key.clone()).or_default(), used.entry(key).or_default());
        if let Some(&entity) = troupe.get(*used) {
            let (mut shown, mut visibility) = staged.get_mut(entity)?;
            *shown = actor;
            visibility.set_if_neq(Visibility::Inherited);
        } else {
            let (model, unseen) = (actor.part.model(&library), Transform::from_scale(Vec3::ZERO));
            troupe.push(
                commands
                    .spawn((model, unseen, Tween([actor.place; 2]), Played::default(), actor, root.clone()))
                    .id(),
            );
        }
        *used += 1;
    }
    for (key, troupe) in &cast.troupes {
        for &spare in &troupe[used.get(key).copied().unwrap_or(0)..] {
            staged.get_mut(spare)?.1.set_if_neq(Visibility::Hidden);
        }
    }
    Ok(())
}

impl Part {
    fn key(&self) -> (u8, String) {
        match self {
            Self::Prop(name) => (0, (*name).into()),
            Self::Fighter(def) => (1, def.id().into()),
            Self::Silhouette(def) => (2, def.id().into()),
        }
    }

    fn model(&self, library: &Library) -> Model {
        match self {
            Self::Prop(path) if path.contains('/') => Model::prop(format!("{path}.glb").as_str().into()),
            Self::Prop(name) => Model::prop(format!("assets/voyage/{name}.glb").as_str().into()),
            Self::Fighter(def) | Self::Silhouette(def) => Model::fighter(def, library),
        }
    }
}
