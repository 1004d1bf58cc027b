//! The window and its screens. They read the battle, and change it only through its inputs.

mod badges;
mod banners;
mod capture;
mod chip_card;
mod draw;
mod forecast;
mod hud;
mod labels;
mod menu;
mod overlays;
mod picking;
mod play;
mod prompts;
mod sheet;
mod spoils;
mod theme;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::asset::AssetMetaCheck;
use bevy::log::{Level, LogPlugin};

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy_asset_loader::prelude::*;

use crate::battle::Rules;
use crate::content::{Catalog, Store};
use crate::session::{Plan, Session};
use crate::view::{self, Frame, Models};
use crate::{audio, input};

/// What the window opens with.
#[derive(Resource)]
pub struct Launch {
    pub rules: Rules,
    pub store: Arc<Store>,
    pub catalog: Arc<Catalog>,
    /// A battle to go straight into. Without one, the menu opens.
    pub plan: Option<Plan>,
    /// Where to save the picture of the plan's last tick, before exiting.
    pub screenshot: Option<PathBuf>,
    /// Called on every frame in which the battle has advanced.
    pub trace: Option<fn(&Session)>,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Loading,
    LoadingFailed,
    Menu,
    Battle,
}

/// Makes the window and the renderer. The engine panics here if it cannot.
pub fn build(launch: Launch) -> App {
    let mut app = App::new();
    view::serve_store(&mut app, launch.store.clone());
    let window = Window { title: "Tidewire".into(), resolution: (1280, 720).into(), ..default() };
    app.add_plugins(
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
    );
    app.init_state::<Screen>().add_loading_state(
        LoadingState::new(Screen::Loading)
            .continue_to_state(if launch.plan.is_some() { Screen::Battle } else { Screen::Menu })
            .on_failure_continue_to_state(Screen::LoadingFailed)
            .load_collection::<view::Sprites>()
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
    app.insert_resource(audio::Jukebox::new(launch.store.clone()));
    app.insert_resource(Models::new(launch.store.clone())).insert_resource(launch);
    app.add_plugins((input::plugin, view::plugin, audio::plugin));
    app.add_plugins((play::plugin, menu::plugin, draw::plugin, overlays::plugin, capture::plugin));
    app.add_plugins((
        hud::plugin,
        labels::plugin,
        prompts::plugin,
        picking::plugin,
        banners::plugin,
        spoils::plugin,
        badges::plugin,
    ));
    app
}
