//! The sky and the sea: one sheet that hangs behind everything.

use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;

use super::{Frame, Lens, MainCamera, SessionChanged, asset_path};
use crate::content::StorePath;
use crate::session::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<Sea>::default());
    app.add_observer(hang_backdrop).add_systems(Update, roll_sea.in_set(Frame::Show));
}

/// Layout pixels from the window's middle up to the horizon.
const HORIZON_RISE: f32 = 180.0;
const USUAL_SKY: &str = "assets/stages/harbour.png";
const USUAL_SEA: [(u8, u8, u8); 3] = [(31, 95, 158), (58, 154, 176), (205, 235, 221)];

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct Sea {
    #[uniform(0)]
    deep: LinearRgba,
    #[uniform(0)]
    middle: LinearRgba,
    #[uniform(0)]
    foam: LinearRgba,
    #[uniform(0)]
    horizon: Vec2,
    #[uniform(0)]
    scale: f32,
    #[uniform(0)]
    drift: f32,
    #[uniform(0)]
    time: f32,
    #[texture(1)]
    #[sampler(2)]
    sky: Option<Handle<Image>>,
}

impl Material for Sea {
    fn fragment_shader() -> ShaderRef {
        "assets/shaders/sea.wgsl".into()
    }

    // The masked pass runs after the opaque one, so no sea is worked out where the raft covers it.
    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Mask(0.5)
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }
}

/// The stage's sky, until it has loaded. The last one shows meanwhile.
#[derive(Component)]
struct NextSky(Handle<Image>);

fn hang_backdrop(
    _: On<SessionChanged>,
    session: Res<Session>,
    sheet: Option<Single<Entity, With<MeshMaterial3d<Sea>>>>,
    camera: Single<Entity, With<MainCamera>>,
    assets: Res<AssetServer>,
    mut commands: Commands,
) {
    let stage = &session.plan.stage;
    let sky =
        stage.backdrop.as_ref().map_or(StorePath::built_in(USUAL_SKY), |named| stage.file.sibling(named));
    let sheet = sheet.map(|sheet| *sheet).unwrap_or_else(|| {
        let mesh = Mesh3d(assets.add(Rectangle::from_length(200.0).into()));
        let material = MeshMaterial3d(assets.add(Sea::default()));
        commands.spawn((mesh, material, Transform::from_xyz(0.0, 0.0, -40.0), ChildOf(*camera))).id()
    });
    commands.entity(sheet).insert((NextSky(assets.load(asset_path(&sky))), super::Loading));
}

fn roll_sea(
    sheet: Single<(Entity, &MeshMaterial3d<Sea>, Option<&NextSky>)>,
    session: Res<Session>,
    window: Single<&Window>,
    time: Res<Time>,
    assets: Res<AssetServer>,
    mut seas: ResMut<Assets<Sea>>,
    mut commands: Commands,
) {
    let (entity, material, next_sky) = *sheet;
    let Some(mut sea) = seas.get_mut(material) else { return };
    if let Some(NextSky(sky)) = next_sky {
        if assets.load_state(sky).is_failed() {
            commands.entity(entity).insert(NextSky(assets.load(USUAL_SKY)));
        } else if assets.is_loaded(sky) {
            let colors = session.plan.stage.sea.unwrap_or(USUAL_SEA);
            let sea = &mut *sea;
            [sea.deep, sea.middle, sea.foam] = colors.map(|(r, g, b)| Color::srgb_u8(r, g, b).into());
            sea.sky = Some(sky.clone());
            commands.entity(entity).remove::<(NextSky, super::Loading)>();
        }
    }
    sea.scale = Lens::scale(&window) * window.scale_factor();
    sea.horizon = window.physical_size().as_vec2() / 2.0 - Vec2::Y * HORIZON_RISE * sea.scale;
    sea.drift += time.delta_secs() * (0.06 + 0.25 * i32::from(session.battle().weather().wind) as f32);
    sea.time = time.elapsed_secs_wrapped();
}
