//! The sky and the sea: one sheet, in three strips, that hangs behind everything.

use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError};
use bevy::render::renderer::RenderAdapterInfo;
use bevy::shader::ShaderRef;
use tidewire_battle::CueKind;
use tidewire_content::Art;
use tidewire_play::save::Settings;
use tidewire_play::session::Session;

use super::camera::HORIZON_RISE;
use super::{Drama, Frame, Lens, Library, MainCamera, Occasion, Outdoors, SceneChanged, palette};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<Sea>::default());
    app.add_observer(hang_backdrop)
        .add_systems(Update, roll_sea.after(super::camera::frame_raft).in_set(Frame::Show));
}

const STORM_GLOOM: f32 = 0.6;
/// Behind a duel, so that nothing in the enlarged sky looks like a thing to be shot at.
const HAZE: f32 = 0.17;
const LIGHTNING_GLARE: f32 = 0.08;
/// As wide a window as a software renderer can fill.
const SOFTWARE_SKY_WIDTH: u32 = 1280;
const DEFAULT_SKY: &str = "assets/stages/harbour.png";
pub(super) const DEFAULT_SEA: [(u8, u8, u8); 3] = [(31, 95, 158), (58, 154, 176), (205, 235, 221)];

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
#[bind_group_data(Variant)]
struct Sea {
    #[uniform(0)]
    deep: LinearRgba,
    #[uniform(0)]
    middle: LinearRgba,
    #[uniform(0)]
    foam: LinearRgba,
    #[uniform(0)]
    gloom: LinearRgba,
    #[uniform(0)]
    horizon: Vec2,
    #[uniform(0)]
    height: f32,
    #[uniform(0)]
    scale: f32,
    #[uniform(0)]
    drift: f32,
    #[uniform(0)]
    chop: f32,
    #[uniform(0)]
    time: f32,
    #[texture(1)]
    #[sampler(2)]
    sky: Option<Handle<Image>>,
    #[texture(3)]
    clouds: Option<Handle<Image>>,
    is_plain: bool,
    /// Its place in `STRIPS`.
    strip: usize,
}

/// From the top, as the shader knows them.
const STRIPS: [&str; 3] = ["SKY", "MIRROR", "OPEN_WATER"];

/// Its children are the strips, which all follow this.
#[derive(Component)]
#[require(Visibility)]
struct Sheet(Sea);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Variant {
    is_plain: bool,
    strip: usize,
}

impl From<&Sea> for Variant {
    fn from(sea: &Sea) -> Self {
        Self { is_plain: sea.is_plain, strip: sea.strip }
    }
}

impl Material for Sea {
    fn vertex_shader() -> ShaderRef {
        Self::fragment_shader()
    }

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

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let Variant { is_plain, strip } = key.bind_group_data;
        for name in [STRIPS[strip]].into_iter().chain(is_plain.then_some("PLAIN")) {
            descriptor.vertex.shader_defs.push(name.into());
            descriptor.fragment.iter_mut().for_each(|it| it.shader_defs.push(name.into()));
        }
        Ok(())
    }
}

/// The stage's sky, until it has loaded. The last one shows meanwhile.
#[derive(Component)]
struct NextSky {
    backdrop: Handle<Image>,
    clouds: Option<Handle<Image>>,
}

fn hang_backdrop(
    _: On<SceneChanged>,
    outdoors: If<Res<Outdoors>>,
    sheet: Option<Single<Entity, With<Sheet>>>,
    camera: Single<Entity, With<MainCamera>>,
    assets: Res<AssetServer>,
    library: Res<Library>,
    adapter: Option<Res<RenderAdapterInfo>>,
    mut commands: Commands,
) {
    let stage = &outdoors.stage;
    let is_software = adapter.is_some_and(|it| super::detail::is_software(&it));
    let paint = |art: &Art| {
        if is_software { library.paint_within(art, SOFTWARE_SKY_WIDTH) } else { library.paint(art) }
    };
    let [backdrop, clouds] = [&stage.backdrop, &stage.clouds].map(|named| paint(named.as_ref()?));
    let backdrop = backdrop.or_else(|| paint(&DEFAULT_SKY.into())).unwrap_or_default();
    let sheet = sheet.map(|sheet| *sheet).unwrap_or_else(|| {
        let mesh = Mesh3d(assets.add(Rectangle::from_length(200.0).into()));
        let sea = Sea { gloom: LinearRgba::NONE, ..default() };
        let mut sheet =
            commands.spawn((Sheet(sea.clone()), Transform::from_xyz(0.0, 0.0, -40.0), ChildOf(*camera)));
        for strip in 0..STRIPS.len() {
            sheet.with_child((mesh.clone(), MeshMaterial3d(assets.add(Sea { strip, ..sea.clone() }))));
        }
        sheet.id()
    });
    commands.entity(sheet).insert((NextSky { backdrop, clouds }, super::Loading));
}

fn roll_sea(
    sheet: Single<(Entity, &mut Sheet, Option<&NextSky>, &mut Visibility)>,
    strips: Query<&MeshMaterial3d<Sea>>,
    (outdoors, session, drama): (Option<Res<Outdoors>>, Option<Res<Session>>, Option<Res<Drama>>),
    window: Single<&Window>,
    lens: Res<Lens>,
    settings: Res<Settings>,
    time: Res<Time>,
    assets: Res<AssetServer>,
    mut seas: ResMut<Assets<Sea>>,
    mut commands: Commands,
) {
    let (entity, mut sheet, next_sky, mut visibility) = sheet.into_inner();
    visibility
        .set_if_neq(super::shown_if(outdoors.is_some() && lens.shot.is_none_or(|it| it.horizon.is_some())));
    let Some(outdoors) = outdoors else {
        // No scene waits for a sky that it does not show.
        commands.entity(entity).remove::<super::Loading>();
        return;
    };
    let sea = &mut sheet.0;
    if let Some(next) = next_sky
        && next.clouds.iter().chain([&next.backdrop]).all(|picture| assets.is_loaded(picture))
    {
        let colors = outdoors.stage.sea.unwrap_or(DEFAULT_SEA);
        [sea.deep, sea.middle, sea.foam] = colors.map(|(r, g, b)| Color::srgb_u8(r, g, b).into());
        sea.sky = Some(next.backdrop.clone());
        sea.clouds = Some(next.clouds.clone().unwrap_or(TRANSPARENT_IMAGE_HANDLE));
        commands.entity(entity).remove::<(NextSky, super::Loading)>();
    }
    let (scale, (zoom, shift)) = (Lens::scale(&window) * window.scale_factor(), lens.zoom_and_shift());
    sea.scale = scale * zoom;
    sea.horizon = window.physical_size().as_vec2() / 2.0 + shift * scale - Vec2::Y * HORIZON_RISE * sea.scale;
    let resolution = super::detail::scene_resolution(&settings);
    (sea.scale, sea.horizon) = (sea.scale * resolution, sea.horizon * resolution);
    sea.height = (window.physical_height() as f32 * resolution).ceil();
    let (wind, seconds) = (outdoors.wind, time.delta_secs());
    sea.drift += seconds * (0.06 + 0.25 * wind);
    sea.chop.smooth_nudge(&(wind.abs() / 2.0), 1.5, seconds);
    (sea.time, sea.is_plain) = (time.elapsed_secs_wrapped(), settings.low_detail);
    let is_dark = outdoors.is_stormy || drama.as_ref().is_some_and(|it| it.staged().is_some());
    let gloom = LinearRgba::from(palette::INK).with_alpha(if is_dark { STORM_GLOOM } else { 0.0 });
    let is_jolted =
        drama.and_then(|it| it.moment).is_some_and(|it| it.age == 0.0 && it.occasion != Occasion::Entrance);
    let gloom = if lens.shot.is_some() { sea.middle.mix(&sea.foam, 0.6).with_alpha(HAZE) } else { gloom };
    let mut cues = session.iter().flat_map(|session| session.cues());
    sea.gloom =
        if settings.flash && (is_jolted || cues.any(|cue| matches!(cue.kind, CueKind::StormStruck { .. }))) {
            LinearRgba::WHITE.with_alpha(LIGHTNING_GLARE)
        } else {
            sea.gloom.mix(&gloom, (seconds * 6.0).min(1.0))
        };
    for material in &strips {
        if let Some(mut it) = seas.get_mut(material) {
            *it = Sea { strip: it.strip, ..sea.clone() };
        }
    }
}
