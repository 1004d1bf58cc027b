//! The window and its screens. They read the battle, and change it only through its inputs.

mod badges;
mod banners;
mod capture;
mod chip_card;
mod draw;
mod fitting;
mod forecast;
mod gauge;
mod hud;
mod labels;
mod menu;
mod menu_cards;
mod notices;
mod overlays;
mod picking;
mod play;
mod prompts;
mod reload;
mod sheet;
mod spoils;
mod theme;
mod workshop;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy_asset_loader::prelude::*;
pub use capture::Capture;
#[cfg(test)]
pub use {chip_card::Diagram, fitting::fit};

use crate::battle::Rules;
use crate::content::{Catalog, Store};
use crate::session::{Plan, Session};
use crate::trial::Subject;
use crate::view::{self, Frame, Library};
use crate::{audio, input};

/// What the window opens with.
#[derive(Resource)]
pub struct Launch {
    pub rules: Rules,
    pub store: Arc<Store>,
    pub catalog: Arc<Catalog>,
    pub opening: Opening,
    /// Where the player's own content goes.
    pub folder: PathBuf,
    pub capture: Option<Capture>,
    /// In logical pixels.
    pub size: (u32, u32),
    /// Called on every frame in which the battle has advanced.
    pub trace: Option<fn(&Session)>,
}

#[derive(Clone)]
pub enum Opening {
    Menu,
    /// A recipe rather than a plan, so that it can be followed again when content changes.
    Battle(Arc<dyn Fn(&Catalog) -> Result<Plan, String> + Send + Sync>),
    Workshop(Subject),
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Loading,
    LoadingFailed,
    Menu,
    Battle,
    Workshop,
}

/// Makes the window and the renderer. The engine panics here if it cannot.
pub fn build(launch: Launch) -> App {
    build_on(launch, |engine| engine)
}

/// The same game with no window and no renderer, to be stepped by hand.
#[cfg(test)]
pub fn build_unseen(launch: Launch) -> App {
    use bevy::render::settings::WgpuSettings;
    build_on(launch, |engine| {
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

fn build_on(launch: Launch, adapt: fn(PluginGroupBuilder) -> PluginGroupBuilder) -> App {
    let mut app = App::new();
    view::serve_files(&mut app);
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
            // Every pipeline is in use from the first frame, so waiting for them costs no hitch later.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .set(view::lean_pbr()),
    ));
    app.init_state::<Screen>().add_loading_state(
        LoadingState::new(Screen::Loading)
            .continue_to_state(match launch.opening {
                Opening::Menu => Screen::Menu,
                Opening::Battle(_) => Screen::Battle,
                Opening::Workshop(_) => Screen::Workshop,
            })
            .on_failure_continue_to_state(Screen::LoadingFailed)
            .load_collection::<view::Sprites>()
            .load_collection::<view::Flipbooks>()
            .load_collection::<view::Planking>()
            .load_collection::<view::Trim>()
            .load_collection::<view::Shaders>()
            .load_collection::<audio::Sounds>(),
    );
    // The engine has already logged which file it was.
    app.add_systems(OnEnter(Screen::LoadingFailed), |mut exit: MessageWriter<AppExit>| {
        _ = exit.write(AppExit::error())
    });
    let frame = (Frame::Control, Frame::Advance, Frame::Show, Frame::Overlay);
    app.configure_sets(Update, frame.run_if(resource_exists::<Session>));
    let library = Library::new(launch.store.clone(), app.world().resource::<AssetServer>().clone());
    app.insert_resource(library).insert_resource(launch);
    app.add_plugins((input::plugin, view::plugin, audio::plugin));
    app.add_plugins((
        play::plugin,
        menu::plugin,
        menu_cards::plugin,
        draw::plugin,
        overlays::plugin,
        capture::plugin,
        notices::plugin,
        reload::plugin,
        workshop::plugin,
    ));
    app.add_plugins((
        hud::plugin,
        labels::plugin,
        prompts::plugin,
        picking::plugin,
        banners::plugin,
        spoils::plugin,
        badges::plugin,
        gauge::plugin,
        theme::plugin,
        sheet::plugin,
        forecast::plugin,
    ));
    app
}
