//! The title, and what must be said about the saves before it.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_play::modes::{LESSONS, Mode, next_rung, rungs};
use tidewire_play::save::Progress;
use tidewire_words::{retold, t};

use crate::backdrop::Backdrop;
use crate::menu::{Menu, Style};
use crate::play::fight;
use crate::route::{Page, Pages, Route};

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Title, title).page(Page::Message, message);
}

/// About the saves, and not yet read.
#[derive(Resource)]
pub(crate) struct Warnings(pub Vec<String>);

fn title(
    game: Res<Game>,
    warnings: Res<Warnings>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut progress: ResMut<Progress>,
    mut backdrop: ResMut<Backdrop>,
    mut commands: Commands,
) {
    let next = next_rung(&game.catalog, &progress);
    backdrop.wanted = rungs(&game.catalog).get(next).map(|it| Mode::Rung(it.id.clone()));
    if !warnings.0.is_empty() {
        return route.open(Page::Message);
    }
    menu.begin("Tidewire", Style::Title);
    let lesson =
        LESSONS.iter().position(|it| !progress.lessons.contains(it.id)).filter(|_| !progress.is_welcomed);
    if let Some(lesson) = lesson
        && menu
            .add(if lesson == 0 { t!("title-learn-the-ropes") } else { t!("title-go-with-lessons") })
            .picked()
    {
        route.open(Page::Cabin);
        commands.queue(fight(Mode::Lesson(lesson)));
    }
    if menu.add(if lesson.is_some() { t!("skip-the-lessons") } else { t!("title-come-aboard") }).picked() {
        progress.is_welcomed = true;
        route.point(Page::Title, 0);
        route.open(Page::Cabin);
    }
    if menu.add(t!("settings")).picked() {
        route.open(Page::Settings);
    }
    if menu.add(t!("mods")).picked() {
        route.open(Page::Mods);
    }
    if menu.add(t!("quit")).picked() {
        commands.write_message(AppExit::Success);
    }
}

fn message(mut warnings: ResMut<Warnings>, mut menu: ResMut<Menu>, mut route: ResMut<Route>) {
    menu.begin(t!("title-about-your-save"), Style::Dialog);
    menu.preface(warnings.0.first().map(|it| retold(it)).unwrap_or_default());
    if menu.add(t!("go-on")).picked() {
        route.back();
    }
    if !route.has(Page::Message) && !warnings.0.is_empty() {
        warnings.0.remove(0);
    }
}
