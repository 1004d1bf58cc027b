//! Takes in a model or a pack that is dropped on the window.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use tidewire_battle::Game;
use tidewire_content::{Kind, Layer};
use tidewire_play::modding::{Added, Import};
use tidewire_play::workshop::Subject;
use tidewire_view::{ContentChanged, Frame};
use tidewire_words::{retold, t};

use super::Launch;
use super::menu::{Menu, Style};
use super::notices::Notice;
use super::pages::open_pack;
use super::reload::Watching;
use super::route::{Page, Pages, Route};
use super::workshop::{Workshop, open_workshop};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drops>()
        .add_systems(Update, take_drops.in_set(Frame::Scene))
        .page(Page::Dropped, dropped);
    app.add_observer(|_: On<ContentChanged>, mut drops: ResMut<Drops>| drops.has_reloaded = true);
}

#[derive(Resource, Default)]
struct Drops {
    waiting: VecDeque<PathBuf>,
    in_hand: Option<(String, Stage)>,
    has_reloaded: bool,
}

enum Stage {
    Opening(Task<Result<Import, String>>),
    Asking(Import),
    Copying(Task<Result<Added, String>>),
    /// Until the game has read it.
    Loading(Added),
    Failed(String),
}

fn take_drops(
    mut events: MessageReader<FileDragAndDrop>,
    workshop: Option<Res<Workshop>>,
    mut drops: ResMut<Drops>,
    mut route: ResMut<Route>,
    mut notice: ResMut<Notice>,
) {
    let mut paths: Vec<_> = (events.read())
        .filter_map(|it| {
            if let FileDragAndDrop::DroppedFile { path_buf, .. } = it { Some(path_buf.clone()) } else { None }
        })
        .collect();
    // A model's side files come along by themselves.
    if paths.iter().any(|it| Import::is_model(it)) {
        paths.retain(|it| Import::is_model(it) || Layer::is_zip(it));
    }
    let is_free = route.can_be_interrupted() && !workshop.is_some_and(|it| it.is_unsaved());
    if !paths.is_empty() && !is_free {
        notice.say(t!("drop-will-added-when"));
    }
    drops.waiting.extend(paths);
    if is_free && let Some(path) = drops.waiting.pop_front() {
        let name = Path::new(path.file_name().unwrap_or_default()).display().to_string();
        let task = AsyncComputeTaskPool::get().spawn(async move { Import::open(&path) });
        drops.in_hand = Some((name, Stage::Opening(task)));
        route.open(Page::Dropped);
    }
}

fn dropped(
    (game, launch, watching): (Res<Game>, Res<Launch>, Option<Res<Watching>>),
    mut drops: ResMut<Drops>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut commands: Commands,
) {
    let Some((name, stage)) = drops.in_hand.take() else { return route.back() };
    let copy = |import: Import, kind| {
        let (game, folder) = (game.clone(), launch.folder.clone());
        let add = async move { import.add(kind, &folder, (&game.store, &game.catalog)) };
        Stage::Copying(AsyncComputeTaskPool::get().spawn(add))
    };
    menu.begin(
        if matches!(stage, Stage::Failed(_)) { t!("drop-not-added") } else { t!("drop-coming-aboard") },
        Style::Dialog,
    );
    menu.preface(&name);
    let next = match stage {
        Stage::Opening(mut task) => match check_ready(&mut task) {
            Some(Ok(import)) if import.is_pack() => copy(import, Kind::Navi),
            Some(opened) => opened.map_or_else(Stage::Failed, Stage::Asking),
            None => Stage::Opening(task),
        },
        Stage::Asking(import) => {
            let kinds = [(t!("drop-add-as-navi"), Kind::Navi), (t!("drop-add-as-virus"), Kind::Virus)];
            match kinds
                .map(|(label, kind)| menu.add(label).picked().then_some(kind))
                .into_iter()
                .flatten()
                .next()
            {
                Some(kind) => copy(import, kind),
                None => Stage::Asking(import),
            }
        }
        Stage::Copying(mut task) => match (check_ready(&mut task), &watching) {
            (Some(Ok(added)), Some(watching)) => {
                drops.has_reloaded = false;
                watching.0.ask();
                Stage::Loading(added)
            }
            (Some(Ok(_)), None) => Stage::Failed(t!("drop-copied-but-will").into()),
            (Some(Err(cause)), _) => Stage::Failed(cause),
            (None, _) => Stage::Copying(task),
        },
        Stage::Loading(Added::Fighter { kind, id, .. })
            if drops.has_reloaded && game.catalog.file_of(kind, &id).is_some() =>
        {
            route.back();
            return commands.queue(open_workshop(Subject { kind, id }));
        }
        Stage::Loading(Added::Pack { id, .. })
            if drops.has_reloaded && game.catalog.packs.iter().any(|it| it.id == id) =>
        {
            route.back();
            return commands.queue(open_pack(Some(id)));
        }
        Stage::Loading(added) => Stage::Loading(added),
        Stage::Failed(cause) => {
            menu.preface(t!("drop-failed", file = name, cause = retold(&cause)));
            Stage::Failed(cause)
        }
    };
    let label = match next {
        Stage::Asking(_) | Stage::Opening(_) => t!("cancel"),
        Stage::Copying(_) | Stage::Loading(_) => t!("drop-copying"),
        Stage::Failed(_) => t!("go-on"),
    };
    if menu.add(label).dim_if(matches!(next, Stage::Copying(_) | Stage::Loading(_))).picked() {
        route.back();
    }
    drops.in_hand = Some((name, next));
}
