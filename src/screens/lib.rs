//! The window and its screens. They read the battle, and change it only through its inputs.

#![cfg(feature = "window")]

mod arrivals;
mod autosave;
mod backdrop;
mod badges;
mod banners;
mod bench;
mod boss;
mod capture;
mod chip_card;
mod closer;
mod confirm;
mod diagram;
mod draw;
mod drops;
mod editor;
mod enemy_card;
mod firings;
mod first_detail;
mod fitting_card;
mod floor;
mod fonts;
mod forecast;
mod form_card;
mod gauge;
mod guide;
mod hud;
pub mod input;
mod labels;
mod language;
mod launch;
mod lettering;
mod menu;
mod notices;
mod online;
mod pace;
mod pages;
mod play;
mod pointer;
mod prompts;
mod reload;
mod rest;
mod rewards;
mod route;
mod sheet;
mod smear;
mod story;
mod stowage;
mod teaching;
mod terms;
mod text_fit;
mod theme;
mod tips;
mod tracing;
mod typed;
mod typing;
mod viewer;
mod voyage;
mod window;
mod workshop;

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use tidewire_battle::Game;
use tidewire_play::save::Saves;
use tidewire_view::{self as view, Frame, Library, Scene, audio};
use tidewire_words::retold;

use route::{Page, Route};

pub use bench::{Course, Tour, time_idling, time_work};
pub use bevy::app::App;
pub use diagram::{Diagram, Ruled};
pub use first_detail::is_too_slow;
pub use fonts::JAPANESE_FONT;
pub use launch::{Capture, Launch, Opening, Sailing};
pub use rest::{Attention, liveliness};
pub use text_fit::fit;
pub use tracing::Traced;
pub use window::{Screen, placement};

/// Of the art that every scene needs. No frame runs until it is ready.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum FixedArt {
    #[default]
    Loading,
    Failed,
    Ready,
}

/// Makes the window and the renderer. The engine panics here if it cannot.
pub fn build(game: Game, launch: Launch, saves: Saves) -> App {
    build_on(game, launch, saves, |engine| engine)
}

/// The same game with no window and no renderer, to be stepped by hand.
pub fn build_unseen(game: Game, launch: Launch, saves: Saves) -> App {
    use bevy::render::RenderPlugin;
    use bevy::render::settings::WgpuSettings;
    build_on(game, launch, saves, |engine| {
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

fn build_on(
    game: Game,
    launch: Launch,
    saves: Saves,
    adapt: fn(PluginGroupBuilder) -> PluginGroupBuilder,
) -> App {
    let mut app = App::new();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    app.add_plugins(view::heap::plugin);
    app.add_plugins(fonts::plugin);
    view::serve_files(&mut app, game.store.built_in);

    let window = window::first_window(launch.size);
    app.add_plugins(adapt(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .set(LogPlugin {
                level: Level::WARN,
                filter: "wgpu=error,naga=error,winit=error,bevy_pbr::ssao=error,bevy_pbr::atmosphere=error"
                    .into(),
                ..default()
            })
            .set(bevy::winit::WinitPlugin { run_on_any_thread: cfg!(windows) })
            .disable::<bevy::audio::AudioPlugin>()
            .disable::<bevy::sprite::SpritePlugin>()
            .disable::<bevy::sprite_render::SpriteRenderPlugin>()
            .set(view::lean_renderer())
            .set(view::lean_pbr()),
    ));
    app.init_state::<FixedArt>().add_loading_state(
        LoadingState::new(FixedArt::Loading)
            .continue_to_state(FixedArt::Ready)
            .on_failure_continue_to_state(FixedArt::Failed)
            .load_collection::<view::Sprites>()
            .load_collection::<view::Trim>()
            .load_collection::<view::Shaders>()
            .load_collection::<audio::Sounds>()
            .load_collection::<audio::PlaceSounds>(),
    );
    // The engine has already logged which file it was.
    app.add_systems(OnEnter(FixedArt::Failed), |mut exit: MessageWriter<AppExit>| {
        _ = exit.write(AppExit::error());
    });
    let frame = (Frame::Control, Frame::Scene, Frame::Advance, Frame::Show, Frame::Overlay);
    app.configure_sets(Update, frame.run_if(in_state(FixedArt::Ready)));
    let is_due = in_state(FixedArt::Ready).and_then(in_state(Scene::Loading));
    app.add_systems(Update, open.run_if(is_due).before(menu::steer));
    let library = Library::new(game.store.clone(), app.world().resource::<AssetServer>().clone());
    app.insert_resource(match launch.opening {
        Opening::Menu => Route::through(Page::Title, &[]),
        Opening::Battle(_) => Route::through(Page::Title, &[Page::Cabin, Page::Battle]),
        Opening::Online => Route::through(Page::Title, &[Page::Cabin, Page::Online, Page::Lobby]),
        Opening::Duel(..) => Route::through(Page::Title, &[Page::Cabin, Page::Replays]),
        Opening::Voyage(_) | Opening::Story(_) => Route::through(Page::Title, &[Page::Cabin, Page::Quay]),
        Opening::Workshop(_) => Route::through(Page::Workshop, &[]),
    });
    app.insert_resource(library).insert_resource(launch).insert_resource(game);
    app.insert_resource(saves.progress)
        .insert_resource(saves.settings)
        .insert_resource(pages::Warnings(saves.warnings));
    if let Some(files) = saves.files {
        app.insert_resource(autosave::Autosave::new(
            files,
            !app.is_plugin_added::<bevy::winit::WinitPlugin>(),
        ));
    }
    app.add_plugins((input::plugin, view::plugin, audio::plugin));
    app.add_plugins((
        theme::plugin,
        lettering::plugin,
        smear::plugin,
        sheet::plugin,
        floor::plugin,
        pointer::plugin,
        prompts::plugin,
        notices::plugin,
        menu::plugin,
    ));
    app.add_plugins((pages::plugin, editor::plugin, typing::plugin, backdrop::plugin, workshop::plugin));
    app.add_plugins((
        play::plugin,
        draw::plugin,
        typed::plugin,
        hud::plugin,
        gauge::plugin,
        forecast::plugin,
    ));
    app.add_plugins((labels::plugin, badges::plugin, banners::plugin, rewards::plugin, teaching::plugin));
    app.add_plugins((
        stowage::plugin,
        firings::plugin,
        guide::plugin,
        boss::plugin,
        tips::plugin,
        story::plugin,
    ));
    app.add_plugins((
        arrivals::plugin,
        confirm::plugin,
        closer::plugin,
        terms::plugin,
        diagram::plugin,
        drops::plugin,
    ));
    app.add_plugins((
        autosave::plugin,
        reload::plugin,
        capture::plugin,
        tracing::plugin,
        online::plugin,
        viewer::plugin,
        voyage::plugin,
    ));
    app.add_plugins((language::plugin, window::plugin, first_detail::plugin, rest::plugin, pace::plugin));
    app
}

/// Enters the first scene. Behind a menu, that is left to the backdrop.
fn open(world: &mut World) -> Result {
    let (opening, catalog) =
        (world.resource::<Launch>().opening.clone(), world.resource::<Game>().catalog.clone());
    // The title has a page for them.
    let warnings =
        Vec::from_iter(world.resource::<pages::Warnings>().0.iter().map(|it| retold(it))).join(" ");
    if !matches!(opening, Opening::Menu) && !warnings.is_empty() {
        world.resource_mut::<notices::Notice>().say(warnings);
    }
    match opening {
        Opening::Battle(recipe) => play::enter(recipe(&catalog)?).apply(world),
        Opening::Workshop(subject) => workshop::open_workshop(subject).apply(world),
        Opening::Voyage(sailing) => voyage::cast_off(sailing, world),
        Opening::Story(id) => story::tell(id, false).apply(world),
        Opening::Duel(replay, _) => voyage::watch_duel(replay).apply(world),
        Opening::Menu | Opening::Online => {}
    }
    Ok(())
}
