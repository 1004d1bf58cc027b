//! Shows a battle. It keeps entities of its own, matched to the battle's by id, and never writes its state.

#![cfg(feature = "window")]

mod adrift;
mod ally;
mod appendage;
mod arms;
mod ashore;
pub mod audio;
mod aura;
mod cabin;
mod camera;
mod collections;
mod detail;
mod direct;
mod effects;
mod files;
mod flat;
mod gear;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub mod heap;
mod library;
mod litter;
mod mipmaps;
mod model;
pub mod palette;
mod portrait;
mod posture;
mod preload;
mod projectile;
mod puppet;
mod raft;
mod renderer;
mod sea;
mod stamp;
mod teaching;
mod turntable;
mod wash;

use bevy::prelude::*;

pub use arms::Morphed;
pub use ashore::{ASHORE, Ashore, TILE};
pub use cabin::Cabin;
pub use camera::{Lens, MainCamera};
pub(crate) use collections::collection;
pub use collections::{Flipbooks, Loadable, PerLook, Planking, Shaders, Sprites, Trim};
pub use files::serve_files;
pub use library::Library;
pub use model::{Loading, Model, Motion, Rig};
pub use portrait::Portraits;
pub use puppet::Puppet;
pub use raft::spot;
pub use renderer::{lean_pbr, lean_renderer};
pub use stamp::{FRAMES, shown_if};
pub use turntable::Turntable;
pub use {
    appendage::Appendage,
    cabin::Lodger,
    effects::{Debris, Wreck},
    stamp::{Act, Art, Stamps},
};

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Frame::Control, Frame::Advance, Frame::Show, Frame::Overlay).chain());
    app.add_plugins((
        flat::plugin,
        model::plugin,
        camera::plugin,
        sea::plugin,
        raft::plugin,
        portrait::plugin,
        adrift::plugin,
        mipmaps::plugin,
        stamp::plugin,
    ));
    app.add_plugins((
        puppet::plugin,
        arms::plugin,
        appendage::plugin,
        aura::plugin,
        projectile::plugin,
        effects::plugin,
    ));
    app.add_plugins((
        ally::plugin,
        ashore::plugin,
        gear::plugin,
        litter::plugin,
        wash::plugin,
        turntable::plugin,
        cabin::plugin,
        teaching::plugin,
        renderer::plugin,
        preload::plugin,
        detail::plugin,
        direct::plugin,
    ))
    .add_observer(clear_scenery);
}

/// Of every kind that a battle makes.
pub fn count_assets(world: &World) -> usize {
    fn count<A: Asset>(world: &World) -> usize {
        world.resource::<Assets<A>>().len()
    }
    let kinds = [
        count::<Mesh>,
        count::<Image>,
        count::<flat::Flat>,
        count::<Gltf>,
        count::<WorldAsset>,
        count::<AnimationClip>,
        count::<AnimationGraph>,
        count::<AudioSource>,
    ];
    kinds.iter().map(|count| count(world)).sum()
}

/// One frame, in order. None of it runs until the fixed art has loaded.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Screens answer the devices.
    Control,
    /// The session runs its ticks.
    Advance,
    /// The raft and everything on it follow the battle.
    Show,
    /// The interface follows both.
    Overlay,
}

/// Triggered when another battle takes the last one's place.
#[derive(Event)]
pub struct SessionChanged;

/// Triggered when content has been loaded again, and the library has forgotten its art.
#[derive(Event)]
pub struct ContentChanged {
    pub old: std::sync::Arc<tidewire_content::Catalog>,
}

/// Belongs to one battle, and goes with it.
#[derive(Component, Default)]
pub struct Scenery;

fn clear_scenery(_: On<SessionChanged>, scenery: Query<Entity, With<Scenery>>, mut commands: Commands) {
    scenery.iter().for_each(|entity| commands.entity(entity).despawn());
}
