//! The moving pictures of effects: a strip of frames each, and for each look a sheet of four strips.

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use image::{RgbaImage, imageops};
use tidewire_content::{Look, Store, StorePath, read_picture};

use super::atlas::{Cell, Cutting, pack};
use super::detail::is_software;
use super::flat::paint_of;
use super::{Library, Loading};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Flipbooks::new()).init_resource::<Bound>();
    app.add_systems(Startup, begin_binding).add_systems(PreUpdate, end_binding);
}

/// The frames in a strip.
pub const FRAMES: usize = 6;

/// The strips of a look's sheet, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Act {
    WindUp,
    Travel,
    Impact,
    /// On a panel that an area or a wave covers.
    Ground,
}

const ACTS: usize = Act::Ground as usize + 1;

/// By its place among them all. The looks' come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strip(usize);

impl Strip {
    pub fn of(look: Look, act: Act) -> Self {
        Self(look as usize * ACTS + act as usize)
    }

    pub fn cell(self, frame: usize) -> usize {
        self.0 * FRAMES + frame
    }
}

macro_rules! strips {
    ($($name:ident)+) => {
        /// The strips that belong to no look, each named like its file.
        #[derive(Resource)]
        pub struct Flipbooks {
            $(pub $name: Strip,)+
        }

        const NAMES: &[&str] = &[$(stringify!($name)),+];

        impl Flipbooks {
            fn new() -> Self {
                let mut strips = (Look::ALL.len() * ACTS..).map(Strip);
                Self { $($name: strips.next().expect("numbers do not run out"),)+ }
            }
        }
    };
}

strips! {
    barrier bolt charged counter dust floating heal invincible invisible jam mending morph parry plating
    reflector root slow splash r#static steadfast stun transform venom warp
}

/// All of their frames in one picture, and where each is. It is empty with no renderer.
#[derive(Resource, Default)]
pub(super) struct Bound {
    pub picture: Option<Handle<Image>>,
    pub cells: Vec<Cell>,
}

#[derive(Component)]
#[require(Loading)]
struct Binding {
    task: Task<Result<(RgbaImage, Vec<Cell>), String>>,
    is_small: bool,
}

/// Small frames are for a software renderer, which keeps its textures in the game's own memory.
pub fn bind_flipbooks(store: &Store, is_small: bool) -> Result<(RgbaImage, Vec<Cell>), String> {
    let looks = Look::ALL.map(|look| (format!("looks/{look:?}").to_lowercase(), ACTS));
    let strips = NAMES.iter().map(|name| (format!("strips/{}", name.trim_start_matches("r#")), 1));
    let mut cuttings = Vec::new();
    for (name, rows) in looks.into_iter().chain(strips) {
        let file = StorePath::built_in(&format!("assets/effects/{name}.png"));
        let mut sheet = read_picture(store, &file).map_err(|cause| format!("{name}: {cause}"))?.into_rgba8();
        if is_small {
            sheet = imageops::thumbnail(&sheet, sheet.width() * 5 / 8, sheet.height() * 5 / 8);
        }
        let size = UVec2::from(sheet.dimensions()) / UVec2::new(FRAMES as u32, rows as u32);
        let corners = (0..rows as u32).flat_map(|y| (0..FRAMES as u32).map(move |x| UVec2::new(x, y) * size));
        cuttings.extend(corners.map(|it| Cutting::of(&sheet, URect::from_corners(it, it + size))));
    }
    Ok(pack(&cuttings))
}

fn begin_binding(adapter: If<Res<RenderAdapterInfo>>, library: Res<Library>, mut commands: Commands) {
    let (store, is_small) = (library.store.clone(), is_software(&adapter));
    let task = AsyncComputeTaskPool::get().spawn(async move { bind_flipbooks(&store, is_small) });
    commands.spawn(Binding { task, is_small });
}

fn end_binding(
    binding: Single<(Entity, &mut Binding)>,
    library: Res<Library>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) -> Result {
    let (entity, mut binding) = binding.into_inner();
    let Some((pixels, cells)) = check_ready(&mut binding.task).transpose()? else { return Ok(()) };
    let picture = images.add(paint_of(pixels));
    let (store, is_small) = (library.store.clone(), binding.is_small);
    library.origins.note(&picture, move || Some(bind_flipbooks(&store, is_small).ok()?.0));
    commands.insert_resource(Bound { picture: Some(picture), cells });
    commands.entity(entity).despawn();
    Ok(())
}
