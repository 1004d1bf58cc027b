//! Shows and sounds the scenes. For a battle it keeps entities of its own, matched to the battle's by id, and never writes its state.

#![cfg(feature = "window")]

mod adrift;
mod ally;
mod appendage;
mod arms;
mod atlas;
pub mod audio;
mod aura;
mod cabin;
mod camera;
mod collections;
mod detail;
mod direct;
mod drama;
mod effects;
mod files;
mod flat;
mod flipbooks;
mod gear;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub mod heap;
mod library;
mod lineup;
mod litter;
mod marks;
mod mipmaps;
mod model;
mod order;
mod origins;
mod outdoors;
pub mod palette;
mod places;
mod planking;
mod plates;
mod portrait;
mod posture;
mod preload;
mod projectile;
mod puppet;
mod raft;
mod recovery;
mod renderer;
mod scene;
mod sea;
mod signs;
mod stamp;
mod strips;
mod stumble;
mod swing;
mod teaching;
mod thinning;
mod turntable;
mod uploads;
mod wash;

use bevy::prelude::*;

pub use appendage::Appendage;
pub use arms::Morphed;
pub use cabin::{Cabin, Lodger, Room};
pub use camera::{Lens, MainCamera};
pub(crate) use collections::collection;
pub use collections::{Loadable, PerLook, Shaders, Sprites, Trim};
pub use drama::{Drama, Moment, Occasion};
pub use effects::Debris;
pub use files::serve_files;
pub use flipbooks::{Act, FRAMES, Flipbooks, Strip};
pub use library::Library;
pub use lineup::{Lineup, Standing};
pub use marks::Guides;
pub use model::{Animator, Model, Models, Motion, Rig};
pub use outdoors::Outdoors;
pub use places::{PlaceView, TILE, lamp_of};
pub use portrait::Portraits;
pub use puppet::{Puppet, Wreck};
pub use raft::spot;
pub use recovery::DeviceRenewed;
pub use renderer::{lean_pbr, lean_renderer};
pub use scene::{Loading, OnRaft, Scene, SceneChanged, SceneResources, Scenery, enter_scene, shows_a_battle};
pub use stamp::{Art, Stamps, shown_if};
pub use thinning::Thinned;
pub use turntable::Turntable;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Frame::Control, Frame::Scene, Frame::Advance, Frame::Show, Frame::Overlay).chain(),
    );
    app.add_plugins((scene::plugin, outdoors::plugin, lineup::plugin, uploads::plugin));
    app.add_plugins((order::plugin, plates::plugin, planking::plugin));
    app.add_plugins((drama::plugin, swing::plugin, marks::plugin, signs::plugin, thinning::plugin));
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
        flipbooks::plugin,
        strips::plugin,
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
        places::plugin,
        gear::plugin,
        litter::plugin,
        wash::plugin,
        turntable::plugin,
        cabin::plugin,
        teaching::plugin,
        renderer::plugin,
        recovery::plugin,
        preload::plugin,
        detail::plugin,
        direct::plugin,
        stumble::plugin,
    ));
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
        count::<bevy::mesh::skinning::SkinnedMeshInverseBindposes>,
        count::<AudioSource>,
    ];
    kinds.iter().map(|count| count(world)).sum()
}

/// One frame, in order. None of it runs until the fixed art has loaded.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Screens answer the devices.
    Control,
    /// The scene follows the pages.
    Scene,
    /// The battle or the place runs its ticks.
    Advance,
    /// The raft and everything on it follow the battle.
    Show,
    /// The interface follows both.
    Overlay,
}

/// Triggered when content has been loaded again, and the library has forgotten its art.
#[derive(Event)]
pub struct ContentChanged {
    pub old: std::sync::Arc<tidewire_content::Catalog>,
}
