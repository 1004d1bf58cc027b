//! The stage's cut-outs, which bob in the sea around the raft.

use bevy::prelude::*;
use tidewire_content::MAX_ADRIFT;

use super::raft::WATERLINE;
use super::stamp::{Art, Stamps, over, standing_behind};
use super::{Frame, Library, OnRaft, Outdoors, SceneChanged};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Adrift>()
        .add_observer(launch)
        .add_systems(Update, bob.run_if(in_state(OnRaft)).in_set(Frame::Show));
}

/// Across, away from the camera and size. The last ones show only in a window that is wide or tall.
const MOORINGS: [(f32, f32, f32); MAX_ADRIFT + 2] = [
    (-3.42, -1.5, 0.62),
    (3.45, -1.1, 0.62),
    (-1.05, -2.75, 0.46),
    (2.05, -2.9, 0.42),
    (-4.15, 0.9, 0.75),
    (4.1, 1.3, 0.75),
    (-2.1, 3.9, 0.7),
    (2.5, 4.0, 0.7),
];

#[derive(Resource, Default)]
struct Adrift(Vec<Handle<Image>>);

fn launch(
    _: On<SceneChanged>,
    outdoors: Option<Res<Outdoors>>,
    library: Res<Library>,
    mut adrift: ResMut<Adrift>,
) {
    adrift.0 = outdoors
        .iter()
        .flat_map(|outdoors| &outdoors.stage.adrift)
        .filter_map(|named| library.paint(named))
        .collect();
}

fn bob(
    adrift: Res<Adrift>,
    outdoors: Res<Outdoors>,
    time: Res<Time>,
    mut lean: Local<f32>,
    mut stamps: ResMut<Stamps>,
) {
    lean.smooth_nudge(&(outdoors.wind * -0.06), 2.0, time.delta_secs());
    for (picture, (across, away, size)) in adrift.0.iter().cycle().zip(MOORINGS) {
        let swell = time.elapsed_secs() * 1.5 + across * 2.3;
        let water = Vec3::new(across + 0.03 * (swell * 0.4).sin(), WATERLINE + 0.02 * swell.sin(), away);
        let mut place = standing_behind(over(water, size), Vec2::splat(size), 0.0);
        place.rotate_local_z(*lean + 0.05 * swell.cos());
        stamps.put(Art::still(picture), place);
    }
}
