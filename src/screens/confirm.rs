//! Asks before anything is lost for good.

use bevy::prelude::*;

use super::menu::{Menu, Style};
use super::route::{Page, Pages, Route};

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Confirm, confirm);
}

type Deed = Box<dyn FnOnce(&mut World) + Send + Sync>;

#[derive(Resource)]
struct Question {
    title: String,
    words: String,
    answers: [&'static str; 2],
    deed: Option<Deed>,
}

/// The first answer, which has the cursor, leaves all as it is. The second does the deed.
pub(super) fn ask(
    title: impl Into<String>,
    words: impl Into<String>,
    answers: [&'static str; 2],
    deed: impl FnOnce(&mut World) + Send + Sync + 'static,
) -> impl Command<Out = ()> {
    let question = Question { title: title.into(), words: words.into(), answers, deed: Some(Box::new(deed)) };
    move |world: &mut World| {
        world.insert_resource(question);
        world.resource_mut::<Route>().open(Page::Confirm);
    }
}

/// Does the deed at once if there is no loss to tell of.
pub(super) fn ask_if(
    loss: Option<String>,
    title: &'static str,
    answers: [&'static str; 2],
    deed: impl FnOnce(&mut World) + Send + Sync + 'static,
) -> impl Command<Out = ()> {
    move |world: &mut World| match loss {
        Some(words) => ask(title, words, answers, deed).apply(world),
        None => deed(world),
    }
}

fn confirm(
    mut question: ResMut<Question>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut commands: Commands,
) {
    menu.begin(&question.title, Style::Dialog);
    menu.preface(&question.words);
    if menu.add(question.answers[0]).picked() {
        route.back();
    }
    if menu.add(question.answers[1]).picked()
        && let Some(deed) = question.deed.take()
    {
        route.back();
        commands.queue(deed);
    }
}
