//! The window and its screens. They read the battle, and change it only through its inputs.

#![cfg(feature = "window")]

mod backdrop;
mod badges;
mod banners;
mod bench;
mod capture;
mod chip_card;
mod draw;
mod editor;
mod fitting;
mod forecast;
mod gauge;
mod hud;
pub mod input;
mod keeping;
mod labels;
mod lettering;
mod menu;
mod online;
mod pages;
mod pointer;
mod route;
mod teaching;
mod tracing;
mod typing;

mod notices;

mod picking;
mod play;
mod prompts;
mod reload;
mod sheet;
mod spoils;
mod theme;
mod viewer;
mod voyage;
mod workshop;

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use tidewire_battle::Rules;
use tidewire_content::{Catalog, Store};
use tidewire_play::modes::{Drill, Mode};
use tidewire_play::replay::Shelf;
use tidewire_play::save::{Progress, Saves};
use tidewire_play::session::{Plan, Session};
use tidewire_play::trial::Subject;
use tidewire_view::{self as view, Frame, Library, audio};

use route::{Page, Route};

pub use bench::{Course, Tour};
pub use bevy::app::App;
pub use capture::Capture;
pub use voyage::Sailing;
pub use {chip_card::Diagram, fitting::fit, tracing::Traced};

/// What the window opens with.
#[derive(Resource)]
pub struct Launch {
    pub rules: Rules,
    pub store: Arc<Store>,
    pub catalog: Arc<Catalog>,
    pub opening: Opening,
    /// Where the player's own content goes.
    pub folder: PathBuf,
    /// With none, no battle is recorded.
    pub shelf: Option<Shelf>,
    /// What a match that is hosted from the menu listens on.
    pub hosts_at: IpAddr,
    pub capture: Option<Capture>,
    /// In logical pixels.
    pub size: (u32, u32),
    /// Called on every frame in which the battle has advanced.
    pub trace: Option<fn(&Session)>,
    /// Called whenever the page, or what it lists, has changed.
    pub trace_pages: Option<fn(&serde_json::Value)>,
}

#[derive(Clone)]
pub enum Opening {
    Menu,
    /// A recipe rather than a plan, so that it can be followed again when content changes.
    Battle(Arc<dyn Fn(&Catalog) -> Result<Plan, String> + Send + Sync>),
    Workshop(Subject),
    /// The lobby of the `Link` that the app is given.
    Online,
    Voyage(Sailing),
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Loading,
    LoadingFailed,
    Open,
}

/// Makes the window and the renderer. The engine panics here if it cannot.
pub fn build(launch: Launch, saves: Saves) -> App {
    build_on(launch, saves, |engine| engine)
}

/// The same game with no window and no renderer, to be stepped by hand.
pub fn build_unseen(launch: Launch, saves: Saves) -> App {
    use bevy::render::RenderPlugin;
    use bevy::render::settings::WgpuSettings;
    build_on(launch, saves, |engine| {
        let render_creation = WgpuSettings { backends: None, ..default() }.into();
        let engine = engine.set(RenderPlugin { render_creation, ..default() });
        engine
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>()
            .disable::<LogPlugin>()
            // Despawning needs it even with no renderer.
            .add(bevy::render::sync_world::SyncWorldPlugin)
    })
}

fn build_on(launch: Launch, saves: Saves, adapt: fn(PluginGroupBuilder) -> PluginGroupBuilder) -> App {
    let mut app = App::new();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    app.add_plugins(view::heap::plugin);
    view::serve_files(&mut app, launch.store.built_in);

    let window = Window { title: "Tidewire".into(), resolution: launch.size.into(), ..default() };
    app.add_plugins(adapt(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .set(LogPlugin {
                level: Level::WARN,
                filter: "wgpu=error,naga=error,winit=error".into(),
                ..default()
            })
            .set(view::lean_renderer())
            .set(view::lean_pbr()),
    ));
    app.init_state::<Screen>().add_loading_state(
        LoadingState::new(Screen::Loading)
            .continue_to_state(Screen::Open)
            .on_failure_continue_to_state(Screen::LoadingFailed)
            .load_collection::<view::Sprites>()
            .load_collection::<view::Flipbooks>()
            .load_collection::<view::Planking>()
            .load_collection::<view::Trim>()
            .load_collection::<view::Shaders>()
            .load_collection::<audio::Sounds>()
            .load_collection::<audio::PlaceSounds>(),
    );
    // The engine has already logged which file it was.
    app.add_systems(OnEnter(Screen::LoadingFailed), |mut exit: MessageWriter<AppExit>| {
        _ = exit.write(AppExit::error())
    });
    let frame = (Frame::Control, Frame::Advance, Frame::Show, Frame::Overlay);
    app.configure_sets(Update, frame.run_if(resource_exists::<Session>));
    let library = Library::new(launch.store.clone(), app.world().resource::<AssetServer>().clone());
    app.insert_resource(match launch.opening {
        Opening::Menu => Route::through(Page::Title, &[]),
        Opening::Battle(_) => Route::through(Page::Title, &[Page::Cabin, Page::Battle]),
        Opening::Online => Route::through(Page::Title, &[Page::Cabin, Page::Online, Page::Lobby]),
        Opening::Voyage(_) => Route::through(Page::Title, &[Page::Cabin, Page::Quay]),
        Opening::Workshop(_) => Route::through(Page::Workshop, &[]),
    });
    app.insert_resource(library).insert_resource(launch).add_systems(OnEnter(Screen::Open), set_sail);
    app.insert_resource(saves.progress)
        .insert_resource(saves.settings)
        .insert_resource(pages::Warnings(saves.warnings));
    saves.keepers.into_iter().for_each(|keepers| _ = app.insert_resource(keeping::Keeping::new(keepers)));
    app.add_plugins((input::plugin, view::plugin, audio::plugin));
    app.add_plugins((
        theme::plugin,
        lettering::plugin,
        sheet::plugin,
        pointer::plugin,
        prompts::plugin,
        notices::plugin,
        menu::plugin,
    ));
    app.add_plugins((pages::plugin, editor::plugin, typing::plugin, backdrop::plugin, workshop::plugin));
    app.add_plugins((
        play::plugin,
        draw::plugin,
        picking::plugin,
        hud::plugin,
        gauge::plugin,
        forecast::plugin,
    ));
    app.add_plugins((labels::plugin, badges::plugin, banners::plugin, spoils::plugin, teaching::plugin));
    app.add_plugins((
        keeping::plugin,
        reload::plugin,
        capture::plugin,
        tracing::plugin,
        online::plugin,
        viewer::plugin,
        voyage::plugin,
    ));
    app
}

impl Launch {
    /// Every frame needs a battle on show, even behind the title.
    pub fn first_plan(&self) -> Result<Plan, String> {
        match &self.opening {
            Opening::Battle(recipe) => recipe(&self.catalog),
            _ => Mode::Training(Drill::default()).plan(&self.catalog, &Progress::default(), 0),
        }
    }
}

fn set_sail(
    launch: Res<Launch>,
    warnings: Res<pages::Warnings>,
    mut notice: ResMut<notices::Notice>,
    mut commands: Commands,
) -> Result {
    if !matches!(launch.opening, Opening::Workshop(_)) {
        commands.queue(play::begin(launch.first_plan()?));
    }
    commands.queue(voyage::cast_off);
    // The title has a page for them.
    if !matches!(launch.opening, Opening::Menu) && !warnings.0.is_empty() {
        notice.say(warnings.0.join(" "));
    }
    Ok(())
}
