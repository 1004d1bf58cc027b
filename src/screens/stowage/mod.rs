//! The Stowage page: the hull on the left, the shelf on the right, and one cursor over both.

mod board;
mod cursor;
mod lesson;
mod numbers;
mod plan;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, Def, FittingDef, Hull};
use tidewire_play::save::{Progress, STOWAGE_LESSON};
use tidewire_play::stowage::{Held, Packing, Stores, Stowage};
use tidewire_play::voyage::Expedition;
use tidewire_view::audio::Speaker;
use tidewire_words::{commas, folded, local, t};

use self::cursor::{Cursor, Tool};
use self::lesson::Lesson;
use super::route::{Page, Pages, Route};
use crate::input::{Action, Controls};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Desk>().page(Page::Stowage, stow).add_plugins(board::plugin);
}

/// All that the page keeps while it is open.
#[derive(Resource, Default)]
pub(super) struct Desk {
    cursor: Cursor,
    packing: Packing,
    /// Fittings that are not won yet are on the shelf too, with the largest hull.
    shows_all: bool,
    /// What the last press did, or why it did nothing.
    note: String,
    lesson: Option<Lesson>,
    /// The shelf's cursor, to go back to when a piece from there is put down.
    taken_from: Option<Cursor>,
}

impl Desk {
    pub fn is_holding(&self) -> bool {
        self.packing.held.is_some()
    }
}

/// With `teaches`, the lesson is given even if it has been done.
pub(super) fn open_stowage(teaches: bool) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let (progress, catalog) = (world.resource::<Progress>(), &world.resource::<Game>().catalog);
        let trip = world.get_resource::<Expedition>();
        let has_any = trip
            .map_or_else(|| !progress.owned_fittings(catalog).is_empty(), |it| !it.run.fittings.is_empty());
        let has_unwon =
            progress.stowed(catalog).0.len() < progress.chosen_stowage(catalog).all_aboard(catalog).0.len();
        let lesson = (teaches || has_any && !progress.lessons.contains(STOWAGE_LESSON)).then(Lesson::default);
        let shows_all = trip.is_none() && (has_unwon || teaches && !has_any);
        world.insert_resource(Desk { lesson, shows_all, ..default() });
        world.resource_mut::<Route>().open(Page::Stowage);
    }
}

/// The voyage's hull while one is under way, and otherwise the cabin's.
#[derive(SystemParam)]
struct Owner<'w> {
    progress: ResMut<'w, Progress>,
    trip: Option<ResMut<'w, Expedition>>,
}

impl Owner<'_> {
    fn stores<'a>(&self, catalog: &'a Catalog, shows_all: bool) -> Stores<'a> {
        let (hull, mut fittings) = match &self.trip {
            Some(trip) => (trip.run.hull_size(), trip.run.found_fittings(catalog)),
            None if shows_all => (Hull::LARGEST, catalog.fittings.values().cloned().collect()),
            None => (self.progress.hull(), self.progress.owned_fittings(catalog)),
        };
        fittings.sort_by_cached_key(|it| (!self.owns(it, catalog), folded(local(&it.name))));
        Stores { catalog, hull, fittings }
    }

    fn owns(&self, def: &Def<FittingDef>, catalog: &Catalog) -> bool {
        self.trip.is_some() || self.progress.owns_fitting(&def.id, catalog)
    }

    fn stowage(&self, catalog: &Catalog) -> Stowage {
        self.trip
            .as_ref()
            .map_or_else(|| self.progress.chosen_stowage(catalog), |trip| trip.run.stowage.clone())
    }

    fn keep(&mut self, stowage: Stowage, catalog: &Catalog) {
        match &mut self.trip {
            Some(trip) => trip.restow(stowage, &mut self.progress),
            None => self.progress.keep_stowage(stowage, catalog),
        }
    }
}

/// What a press has done.
#[derive(Clone, Copy, PartialEq)]
enum Deed {
    PickedUp,
    Turned,
    PutDown,
    TookOff,
    Packed,
    Refused,
}

fn stow(
    (controls, game): (Res<Controls>, Res<Game>),
    mut owner: Owner,
    mut desk: ResMut<Desk>,
    mut route: ResMut<Route>,
    mut speaker: Speaker,
) {
    let (catalog, desk) = (&*game.catalog, &mut *desk);
    let (stores, before, cursor) =
        (owner.stores(catalog, desk.shows_all), owner.stowage(catalog), desk.cursor);
    desk.cursor.steer(
        &controls,
        stores.fittings.len(),
        if desk.is_holding() { 0 } else { controls.scrolled },
    );
    if desk.cursor != cursor {
        desk.note.clear();
        speaker.play(|sounds| &sounds.cursor);
    }
    let shortcuts = [(Action::Draw, Tool::Pack), (Action::Undo, Tool::Undo)];
    let shortcut = shortcuts.into_iter().find(|it| controls.pressed(it.0)).map(|it| it.1);
    let (tool, mut stowage) =
        (shortcut.or(desk.cursor.tool().filter(|_| controls.accepts())), before.clone());
    if controls.goes_back() || tool == Some(Tool::Done) {
        if desk.packing.held.take().is_none() || tool.is_some() {
            if desk.lesson.is_some() {
                owner.progress.lessons.insert(STOWAGE_LESSON.into());
            }
            route.back();
        }
        desk.cursor = desk.taken_from.take().unwrap_or(desk.cursor);
        return speaker.play(|sounds| &sounds.back);
    }
    let deed = match tool {
        Some(tool) => Some(desk.use_tool(tool, &mut stowage, &stores, owner.trip.is_some())),
        None => desk.handle(&controls, &mut stowage, &stores),
    };
    if let Some(deed) = deed {
        desk.lesson = desk.lesson.map(|lesson| lesson.after(deed));
        speaker.play(|sounds| match deed {
            Deed::PickedUp => &sounds.pick,
            Deed::Turned => &sounds.turn,
            Deed::PutDown | Deed::Packed => &sounds.knock,
            Deed::TookOff => &sounds.unpick,
            Deed::Refused => &sounds.refuse,
        });
    }
    if stowage != before {
        owner.keep(stowage, catalog);
    }
}

impl Desk {
    fn refuse(&mut self, why: &str) -> Deed {
        self.note = why.into();
        Deed::Refused
    }

    fn use_tool(&mut self, tool: Tool, stowage: &mut Stowage, stores: &Stores, is_voyage: bool) -> Deed {
        (self.note, self.taken_from) = default();
        match tool {
            Tool::Pack => {
                let before = stores.aboard(stowage);
                self.packing.pack(stowage, stores);
                self.note = left_behind(&before, stowage, "stowage-no-room");
                return Deed::Packed;
            }
            Tool::Undo if !self.packing.can_undo() => return self.refuse(t!("there-is-nothing-to-undo")),
            Tool::Undo => self.packing.undo(stowage),
            Tool::Clear => self.packing.change(stowage, Stowage::default()),
            Tool::ShowAll if is_voyage => return self.refuse(t!("stowage-voyage-has-only")),
            Tool::ShowAll => (self.shows_all, self.packing.held) = (!self.shows_all, None),
            Tool::Done => {}
        }
        Deed::TookOff
    }

    fn handle(&mut self, controls: &Controls, stowage: &mut Stowage, stores: &Stores) -> Option<Deed> {
        let (accepts, second) = (controls.accepts(), controls.pressed(Action::Guard));
        let Some(held) = &mut self.packing.held else {
            let def = pointed(self.cursor, stowage, stores).filter(|_| accepts || second)?;
            if accepts {
                return Some(self.pick_up(def, stowage, stores));
            }
            let mut without = stowage.clone();
            without.remove(&def.id);
            self.packing.change(stowage, without);
            return Some(Deed::TookOff);
        };
        let turns = isize::from(second) + controls.scrolled.signum();
        if turns != 0 {
            held.turns = (isize::from(held.turns) + turns).rem_euclid(4) as u8;
            return Some(Deed::Turned);
        }
        let cell = accepts.then(|| self.cursor.cell())?;
        let Some(after) = self.packing.preview(stowage, cell, stores) else {
            return Some(self.refuse(t!("stowage-sticks-out-hull")));
        };
        self.note = left_behind(&stores.aboard(stowage), &after, "stowage-shelved");
        self.packing.change(stowage, after);
        self.cursor = self
            .taken_from
            .take()
            .filter(|_| cell.is_some() && controls.pointed.is_none())
            .unwrap_or(self.cursor);
        Some(if cell.is_some() { Deed::PutDown } else { Deed::TookOff })
    }

    /// One from the shelf comes to hand over a good place, so that a second press stows it.
    fn pick_up(&mut self, def: Def<FittingDef>, stowage: &Stowage, stores: &Stores) -> Deed {
        let aboard = stores.aboard(stowage).0.iter().find(|it| it.def.id == def.id).and_then(|it| it.spot);
        let Some(spot) = aboard.or_else(|| stores.best_spot(stowage, &def)) else {
            return self.refuse(t!("stowage-hull-too-small"));
        };
        let held = Held { def, turns: spot.turns };
        self.taken_from = Some(self.cursor).filter(|it| it.cell().is_none());
        (self.cursor.column, self.cursor.row) =
            ((spot.corner.0 + held.grip().0) as usize, (spot.corner.1 + held.grip().1) as usize);
        (self.packing.held, self.note) = (Some(held), String::new());
        Deed::PickedUp
    }
}

/// The fitting under the cursor, in the hull or on the shelf.
fn pointed(cursor: Cursor, stowage: &Stowage, stores: &Stores) -> Option<Def<FittingDef>> {
    match cursor.cell() {
        Some(cell) => {
            stores.aboard(stowage).0.into_iter().find(|it| it.cells().contains(&cell)).map(|it| it.def)
        }
        None => stores.fittings.get(cursor.shelf_place()?).cloned(),
    }
}

fn left_behind(before: &tidewire_content::Stowed, after: &Stowage, key: &str) -> String {
    let gone = before.0.iter().filter(|it| after.0.iter().all(|(id, _)| *id != it.def.id));
    let names: Vec<_> = gone.map(|it| local(&it.def.name)).collect();
    if names.is_empty() { String::new() } else { t!(key, names = commas(names)) }
}
