//! Shows a voyage's places. Each lists afresh on every frame what is to be seen.

mod acting;
mod cast;
mod cliffs;
mod duel;
mod hold;
mod islands;
mod isle;
mod mesher;
mod pieces;
mod puffs;
mod timbers;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::FighterDef;
use tidewire_places::{Place, PlaceEvents, STEP};
use tidewire_play::save::Settings;
use tidewire_play::voyage::Expedition;

use super::stamp::{Art, Stamps};
use super::{Flipbooks, Frame, Lens, Library, Scene, SceneResources, Sprites};
use cast::Cast;

pub use timbers::{TILE, lamp_of};

pub(super) fn plugin(app: &mut App) {
    app.owned_by::<PlaceView>(Scene::Place).owned_by::<Cast>(Scene::Place).owned_by::<Memory>(Scene::Place);
    app.add_systems(OnEnter(Scene::Place), |mut commands: Commands| {
        commands.init_resource::<PlaceView>();
        commands.init_resource::<Cast>();
        commands.init_resource::<Memory>();
    });
    app.add_systems(OnExit(Scene::Place), |mut lens: ResMut<Lens>| lens.shot = None);
    let systems = (show_place, cast::update_entities, acting::pose).chain().run_if(in_state(Scene::Place));
    app.add_systems(Update, systems.before(super::camera::frame_raft).in_set(Frame::Show));
}

/// What the screens tell the view about the place on show.
#[derive(Resource, Default)]
pub struct PlaceView {
    /// Run on this frame, and how far the picture is toward the next, from 0 to 1.
    pub ticks: u32,
    pub between: f32,
    pub events: PlaceEvents,
    /// On islands: how many quarters the view has been turned by, and whether it takes in all of them.
    pub quarters: u32,
    pub is_overview: bool,
}

/// What a place's picture is put together with.
#[derive(SystemParam)]
struct Set<'w, 's> {
    view: Res<'w, PlaceView>,
    game: Res<'w, Game>,
    cast: ResMut<'w, Cast>,
    stamps: ResMut<'w, Stamps>,
    library: Res<'w, Library>,
    sprites: Res<'w, Sprites>,
    flipbooks: Res<'w, Flipbooks>,
    settings: Res<'w, Settings>,
    clock: Res<'w, Time<Real>>,
    window: Single<'w, 's, &'static Window>,
}

impl Set<'_, '_> {
    fn elapsed(&self) -> f32 {
        self.view.ticks as f32 * STEP
    }

    fn fighter(&self, id: &str) -> Option<FighterDef> {
        self.game.catalog.fighter(id).ok()
    }

    fn picture(&self, name: &str) -> Handle<Image> {
        self.library.paint(&format!("assets/voyage/{name}.png").as_str().into()).unwrap_or_default()
    }

    fn stamp(&mut self, art: Art, turns: f32, place: Transform) {
        self.stamps.play(art, turns, place);
    }

    /// A picture that faces the camera.
    fn sign(&mut self, art: Art, turns: f32, at: Vec3, size: f32) {
        let Some(camera) = self.cast.shot.map(|it| it.place) else { return };
        // One that the camera passes close by would fill the window.
        let size = size.min(0.6 * (camera.translation.distance(at) - 0.8).max(0.0));
        self.stamp(
            art,
            turns,
            Transform { translation: at, rotation: camera.rotation, scale: Vec3::splat(size) },
        );
    }

    fn shadow(&mut self, at: Vec3, size: f32) {
        let place = super::stamp::lying(at + Vec3::Y * 0.03, Vec2::splat(size));
        self.stamp(Art::still(&self.sprites.shadow), 0.0, place);
    }
}

/// What each place's picture remembers from frame to frame.
#[derive(Resource, Default)]
struct Memory {
    seconds: f32,
    /// Eased: what the camera looks at, and the way that the navi faces.
    focus: Option<Vec3>,

    turn: f32,
    shake: f32,
    /// Eased too: an island's quarter turns, how far its overview has opened, and a duel's water.
    quarters: f32,
    overview: f32,
    tide: Option<f32>,
    plants: Option<Vec<(&'static str, IVec3)>>,
    puffs: puffs::Puffs,
}

fn show_place(trip: Res<Expedition>, mut set: Set, mut memory: ResMut<Memory>) {
    let catalog = &set.game.catalog;
    let (Some(place), Ok(sea)) = (&trip.place, catalog.sea(&trip.run.sea).or_else(|_| catalog.first_sea()))
    else {
        return;
    };
    let colors = catalog.stage(&sea.stage).ok().and_then(|stage| stage.sea);
    let water =
        colors.unwrap_or(super::sea::DEFAULT_SEA).map(|(r, g, b)| LinearRgba::from(Color::srgb_u8(r, g, b)));
    memory.seconds += set.elapsed();
    match place {
        Place::Islands(it) => {
            islands::show(it, &trip.run.navi, water, &mut set, &mut memory);
            pieces::show_on_islands(it, &trip.crews[1][0], memory.seconds, &mut set);
        }
        Place::Hold(it) => hold::show(it, &trip.run.navi, &mut set, &mut memory),
        Place::Duel(it) => duel::show(it, &trip.crews, (sea.turf, water), &mut set, &mut memory),
    }
    memory.puffs.show(&mut set);
}
