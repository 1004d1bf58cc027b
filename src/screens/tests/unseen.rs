//! The whole game, screens included, with no window and no renderer.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::ecs::query::{IterQueryData, ReadOnlyQueryData, ReleaseStateQueryData};
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use tidewire_battle::Game;
use tidewire_content::{Catalog, Layer, PackList};
use tidewire_play::save::Saves;
use tidewire_play::session::{Plan, Session, TICK};
use tidewire_screens::input::Gate;
use tidewire_screens::{Launch, Opening, build_unseen};
use tidewire_testkit::*;
use tidewire_view::{Loading, Scene};

/// Only reached when something is wrong. No check depends on speed.
const PATIENCE: Duration = Duration::from_secs(90);

pub struct Unseen {
    pub app: App,
}

impl Unseen {
    pub fn open(content: &Path, opening: Opening) -> Self {
        let mut store = built_in_store().with([Layer::folder(content).unwrap()]);
        store.pack_list = Some(content.join(PackList::FILE));
        let (game, folder) = (Game::load(RULES.clone(), store), content.into());
        // A folder in the checkout is only read.
        let saves = if content.starts_with(ROOT) { Saves::default() } else { Saves::open(content) };

        let mut app = build_unseen(
            game,
            Launch {
                opening,
                folder,
                shelf: (!content.starts_with(ROOT))
                    .then(|| tidewire_play::replay::ReplayFolder::in_data(content)),
                hosts_at: std::net::Ipv4Addr::LOCALHOST.into(),
                capture: None,
                size: Some((1280, 720)),
                language: Some("en".into()),
                trace: None,
                trace_pages: Some(|_| {}),
            },
            saves,
        );
        app.finish();
        app.cleanup();
        let mut game = Self { app };
        game.load();
        game
    }

    pub fn watching(bout: &Bout) -> Self {
        let (content, bout) = (Path::new(ROOT).join("tests/content"), bout.clone());
        let recipe = move |catalog: &Catalog| Plan::scripted(bout.setup.clone(), bout.script(), catalog);
        Self::open(&content, Opening::Battle(Arc::new(recipe)))
    }

    pub fn frame(&mut self, length: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length)).update();
    }

    /// Runs frames that take no time until something is true.
    pub fn wait_for(&mut self, what: &str, is_met: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_met(self) {
            assert!(
                Instant::now() < deadline && self.app.should_exit().is_none(),
                "never saw {what}: {}",
                self.words()
            );
            self.frame(Duration::ZERO);
        }
    }

    /// Waits for the art that has been asked for.
    pub fn load(&mut self) {
        for _ in 0..3 {
            self.frame(Duration::ZERO);
            self.wait_for("the art load", |it| {
                it.scene() != Scene::Loading && it.all::<&Loading>().is_empty()
            });
        }
    }

    pub fn ticks(&mut self, count: u32) {
        for _ in 0..count {
            self.frame(TICK);
        }
    }

    /// Waits, as a player would, until a new page takes every button.
    pub fn settle(&mut self) {
        while self.app.world().resource::<Gate>().is_shut() {
            self.ticks(1);
        }
    }

    pub fn press(&mut self, key_code: KeyCode) {
        self.settle();
        self.tap(key_code);
    }

    pub fn tap(&mut self, key_code: KeyCode) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let meaning = if key_code == KeyCode::Escape { Key::Escape } else { Key::Dead(None) };
            let (logical_key, window) = (meaning, Entity::PLACEHOLDER);
            let key = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
            self.app.world_mut().write_message(key);
            self.ticks(1);
        }
    }

    pub fn all<D: ReadOnlyQueryData + IterQueryData + ReleaseStateQueryData>(
        &mut self,
    ) -> Vec<D::Item<'_, 'static>> {
        let mut query = self.app.world_mut().query::<D>();
        query.iter(self.app.world()).map(D::release_state).collect()
    }

    pub fn scene(&self) -> Scene {
        *self.app.world().resource::<State<Scene>>().get()
    }

    pub fn session(&self) -> &Session {
        self.app.world().resource()
    }

    /// All the words on the screen, with line breaks as spaces.
    pub fn words(&mut self) -> String {
        let texts: Vec<_> = self.all::<(Entity, &Text)>().into_iter().map(|it| it.0).collect();
        spaced(
            texts.into_iter().filter_map(|it| text_of(self.app.world(), it)).map(|it| it.replace('\n', " ")),
        )
    }
}

/// With its marked words, which are spans of their own.
pub fn text_of(world: &World, entity: Entity) -> Option<String> {
    let spans =
        world.get::<Children>(entity).into_iter().flatten().filter_map(|&it| world.get::<TextSpan>(it));
    Some(spans.fold(world.get::<Text>(entity)?.0.clone(), |text, span| text + span.as_str()))
}
