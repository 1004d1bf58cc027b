//! `--trace`: says which page is open and what it lists, for scripts that drive the window.

use bevy::prelude::*;
use serde_json::{Value, json};
use tidewire_play::session::Session;
use tidewire_view::Frame;

use super::Launch;
use super::menu::Menu;
use super::play::Playing;
use super::route::Route;
use crate::input::Gate;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Traced>().add_systems(Update, trace_page.in_set(Frame::Overlay));
}

/// What there is to say.
#[derive(Resource, Default)]
pub struct Traced(pub Value);

fn trace_page(
    (launch, route, menu): (Res<Launch>, Res<Route>, Res<Menu>),
    (session, playing): (Option<Res<Session>>, Option<Res<Playing>>),
    gate: Res<Gate>,
    mut last: ResMut<Traced>,
    mut said: Local<Value>,
) {
    let Some(trace) = launch.trace_pages.filter(|_| route.answering == route.top()) else { return };
    let mut page = json!({"page": format!("{:?}", route.top())});
    if let Some((_, listing)) = &menu.shown {
        page["title"] = json!(listing.title);
        page["rows"] = listing.rows.iter().map(|row| json!([row.label, row.value])).collect();
        page["chosen"] = json!(listing.rows.get(listing.cursor).map(|row| &row.label));
    } else if let Some(tutor) = session.as_ref().and_then(|it| it.tutor.as_ref())
        && playing.is_some_and(|it| it.begun)
    {
        page["task"] = json!(tutor.task().map(|task| format!("{:?}", task.goal)));
    }
    // A script that answers each line is then never too early.
    if *said != page && !gate.is_shut() {
        trace(&page);
        said.clone_from(&page);
    }
    last.0 = page;
}
