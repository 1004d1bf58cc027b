//! Tells a story a line at a time, and the stories that wait to be told.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, FORECAST, FighterDef, Moment, YOU};
use tidewire_play::save::Progress;
use tidewire_play::voyage::Expedition;
use tidewire_view::Frame;
use tidewire_words::{local, t};

use crate::Launch;
use crate::menu::{Listing, Menu, Sources, Style};
use crate::route::{Page, Pages, Route};
use crate::sheet::{Depth, Sheet};
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Telling>().page(Page::Story, story);
    app.add_systems(Update, (tell_at_home.in_set(Frame::Scene), show_story.in_set(Frame::Overlay)));
}

const WIDTH: f32 = 660.0;
const PORTRAIT: f32 = 72.0;
const LINE: f32 = 84.0;

#[derive(Resource, Clone, Default, PartialEq)]
pub(super) struct Telling {
    id: String,
    /// How many of its lines are on show.
    lines: usize,
}

impl Telling {
    pub fn moment(&self, catalog: &Catalog) -> Option<Moment> {
        catalog.stories.get(&self.id).map(|it| it.at)
    }
}

pub(super) fn tell(id: String, is_whole: bool) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let is_whole = is_whole || world.resource::<Launch>().capture.is_some();
        world.insert_resource(Telling { id, lines: if is_whole { usize::MAX } else { 1 } });
        world.resource_mut::<Route>().open(Page::Story);
    }
}

/// Tells the first of those that wait and whose moment suits. Says whether there was one.
pub(super) fn tell_what_waits(suits: impl Fn(Moment) -> bool, world: &mut World) -> bool {
    let (catalog, progress) = (&world.resource::<Game>().catalog, world.resource::<Progress>());
    let place = progress.untold.iter().position(|id| catalog.stories.get(id).is_some_and(|it| suits(it.at)));
    let Some(place) = place.filter(|_| world.resource::<Launch>().capture.is_none()) else { return false };
    let mut progress = world.resource_mut::<Progress>();
    let id = progress.untold.remove(place);
    progress.stories.push(id.clone());
    tell(id, false).apply(world);
    true
}

/// What belongs to a voyage that is under way waits for that.
fn tell_at_home(world: &mut World) {
    let is_at_sea = world.resource::<Progress>().voyage.is_some();
    if matches!(world.resource::<Route>().top(), Page::Cabin | Page::Quay) {
        tell_what_waits(|at| !is_at_sea || at == Moment::Cabin, world);
    }
}

fn story(game: Res<Game>, mut telling: ResMut<Telling>, mut menu: ResMut<Menu>, mut route: ResMut<Route>) {
    let Ok(story) = game.catalog.story(&telling.id) else { return route.back() };
    menu.begin(local(&story.name), Style::Own);
    if telling.lines >= story.lines.len() {
        if menu.add(t!("done")).picked() {
            route.back();
        }
        return;
    }
    if menu.add(t!("go-on")).at([0.0; 4]).picked() {
        telling.lines += 1;
        menu.sound(|sounds| &sounds.line);
    }
    if menu.add(t!("story-skip")).at([200.0, 0.0, 200.0, 0.0]).picked() {
        route.back();
    }
}

/// Each speaker's name and picture.
fn speaker(id: &str, navi: Option<&FighterDef>, sources: &mut Sources) -> (String, Handle<Image>) {
    let fighter = if id == YOU { navi.cloned() } else { sources.game.catalog.speaker(id).ok() };
    match fighter.filter(|_| id != FORECAST) {
        Some(it) => (local(it.name()).into(), sources.portraits.of_fighter(&it, PORTRAIT)),
        None => (
            t!("story-the-forecast").into(),
            sources.library.picture(&"assets/ui/forecast.png".into()).unwrap_or_default(),
        ),
    }
}

fn show_story(
    (menu, telling, progress): (Res<Menu>, Res<Telling>, Res<Progress>),
    trip: Option<Res<Expedition>>,
    mut sources: Sources,
    mut sheet: Sheet<(Listing, Telling)>,
) {
    let shown = menu.listed_by(&[Page::Story]).map(|it| (it.clone(), telling.clone()));
    sheet.show(Depth::Dialog, shown, |(listing, telling), window, theme| {
        let catalog = sources.game.catalog.clone();
        let Ok(story) = catalog.story(&telling.id) else { return };
        let navi = trip.map_or_else(|| progress.navi(&catalog), |it| catalog.navi(&it.run.navi));
        let navi = navi.ok().map(FighterDef::Navi);
        let corner = Node { left: MARGIN, top: MARGIN, width: px(WIDTH), ..floating(column(6.0)) };
        window.spawn(card(corner)).with_children(|card| {
            let title = theme.fitted(&listing.title, 28.0, [WIDTH - 300.0, 36.0], VERMILION);
            // At the top, the buttons stay under the mouse as the card grows.
            card.spawn(Node { padding: UiRect::horizontal(px(8)), ..spread(0.0) }).with_children(|head| {
                head.spawn(title);
                listing.show_buttons(0, 110.0, theme, head);
            });
            card.spawn(theme.rope());
            for (id, words) in story.lines.iter().take(telling.lines) {
                let ((name, portrait), room) =
                    (speaker(id, navi.as_ref(), &mut sources), WIDTH - PORTRAIT - 46.0);
                let words = children![
                    theme.fitted(&name, 16.0, [room, 19.0], COBALT),
                    theme.fitted(local(words), 20.0, [room, 62.0], INK)
                ];
                card.spawn((
                    Node { height: px(LINE), ..row(10.0) },
                    children![theme.porthole(portrait, PORTRAIT), (column(0.0), words)],
                ));
            }
            card.spawn(sized(0.0, 2.0));
        });
    });
}
