//! What the Stowage page shows.

use bevy::prelude::*;
use tidewire_battle::{Entrant, Game};
use tidewire_content::{Def, FighterDef, FittingDef, Hull, Side, Stowed};
use tidewire_play::save::{Settings, WINS_TO_GROW};
use tidewire_play::stowage::{Stores, Stowage, cells_of, has_use};
use tidewire_view::{Frame, Library};
use tidewire_words::{called, commas, local, t};

use super::cursor::{COLUMNS, Cursor, HULL_COLUMNS, ROWS, SHELF_COLUMNS, Tool};
use super::numbers::show_numbers;
use super::plan::{self, PAPER, Plan};
use super::{Desk, Owner, pointed};
use crate::fitting_card::{emblem, show_fitting, show_shape};
use crate::input::{Action, Caps, Device};
use crate::pointer::Hot;
use crate::route::{Page, Route};
use crate::sheet::{Depth, Sheet};
use crate::teaching::spelt;
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(plan::plugin).add_systems(Update, show_stowage.in_set(Frame::Overlay));
}

const TILE: f32 = 76.0;
const GAP: f32 = 4.0;
const SHELF: f32 = SHELF_COLUMNS as f32 * (TILE + GAP) + 8.0;

#[derive(PartialEq)]
struct Shown {
    stowage: Stowage,
    cursor: Cursor,
    /// Its id and its turns.
    held: Option<(String, u8)>,
    shows_all: bool,
    note: String,
    lesson: Option<String>,
}

struct Board<'a, 'w> {
    shown: &'a Shown,
    desk: &'a Desk,
    owner: &'a Owner<'w>,
    stores: Stores<'a>,
    /// As it is, and as it would be with the held piece put down.
    stowed: [Stowed; 2],
    library: &'a Library,
    theme: Theme<'a>,
}

fn show_stowage(
    (route, game, desk, library): (Res<Route>, Res<Game>, Res<Desk>, Res<Library>),
    (caps, device, settings): (Res<Caps>, Res<Device>, Res<Settings>),
    owner: Owner,
    mut sheet: Sheet<Shown>,
) {
    let shown = (route.top() == Page::Stowage).then(|| Shown {
        stowage: owner.stowage(&game.catalog),
        cursor: desk.cursor,
        held: desk.packing.held.as_ref().map(|it| (it.def.id.clone(), it.turns)),
        shows_all: desk.shows_all,
        note: desk.note.clone(),
        lesson: desk
            .lesson
            .map(|it| format!("{} · {}", it.standing(), spelt(it.key(), &caps, *device, &settings))),
    });
    sheet.show(Depth::Dialog, shown, |shown, window, theme| {
        let stores = owner.stores(&game.catalog, shown.shows_all);
        let after = desk.packing.preview(&shown.stowage, shown.cursor.cell(), &stores);
        let after = after.or_else(|| desk.packing.preview(&shown.stowage, None, &stores));
        let stowed = [&shown.stowage, after.as_ref().unwrap_or(&shown.stowage)].map(|it| stores.aboard(it));
        let board = Board { shown, desk: &desk, owner: &owner, stores, stowed, library: &library, theme };
        let node = Node { align_self: AlignSelf::Center, bottom: px(22), width: px(1256), ..column(5.0) };
        window.spawn(card(node)).with_children(|card| {
            board.heading(card);
            card.spawn(Node { height: px(PAPER.y), ..spread(0.0) }).with_children(|panes| {
                board.plan(panes);
                board.shelf(panes);
            });
            board.tools(card);
            card.spawn(theme.rope());
            card.spawn(Node { height: px(128), align_items: AlignItems::FlexStart, ..spread(0.0) })
                .with_children(|foot| {
                    if let Some(navi) = board.navi() {
                        show_numbers(&navi, board.stowed.each_ref(), board.stores.catalog, theme, foot);
                    }
                    board.detail(foot);
                });
        });
    });
}

impl Board<'_, '_> {
    /// With its temper, and no fittings.
    fn navi(&self) -> Option<Entrant> {
        let (catalog, run) = (self.stores.catalog, self.owner.trip.as_ref().map(|it| &it.run));
        let def =
            run.map_or_else(|| self.owner.progress.navi(catalog), |run| catalog.navi(&run.navi)).ok()?;
        let mut navi = Entrant::new(FighterDef::Navi(def), Side::Red, Side::Red.middle());
        for form in &self.owner.progress.outfit(catalog) {
            navi.equip(form);
        }
        let max_hp =
            run.map_or(0, |it| it.hull).saturating_add(navi.max_hp.into()).clamp(1, u32::MAX.into()) as u32;
        Some(Entrant { max_hp, ..navi })
    }

    fn heading(&self, card: &mut ChildSpawnerCommands) {
        let (theme, progress, hull) = (self.theme, &self.owner.progress, self.stores.hull);
        let line = Node { height: px(38), padding: UiRect::horizontal(px(8)), ..spread(16.0) };
        if let Some(words) = &self.shown.lesson {
            card.spawn((
                plate(centred(line), SAFFRON, 2.0, 10.0),
                children![theme.fitted(words, 23.0, [1190.0, 30.0], INK)],
            ));
            return;
        }
        let whose = progress
            .deck
            .clone()
            .filter(|_| self.owner.trip.is_none())
            .or(self.navi().map(|it| local(it.def.name()).into()));
        let used = self.stowed[1].cells_used();
        let growth = match WINS_TO_GROW - progress.ladder.len() % WINS_TO_GROW {
            _ if self.shown.shows_all => Some(t!("stowage-ladder-takes").into()),
            _ if hull == Hull::LARGEST => None,
            _ if self.owner.trip.is_some() => Some(t!("stowage-grows-at-sea").into()),
            count => Some(t!("stowage-grows-after", count)),
        };
        let cells = t!("stowage-cells", used, all = hull.cells().count());
        let words = children![
            theme.fitted(
                &format!("{} · {}", t!("stowage"), whose.unwrap_or_default()),
                26.0,
                [600.0, 34.0],
                VERMILION
            ),
            theme.fitted(
                &Vec::from_iter([cells].into_iter().chain(growth)).join(" · "),
                19.0,
                [570.0, 30.0],
                INK
            ),
        ];
        card.spawn((line, words));
    }

    fn plan(&self, panes: &mut ChildSpawnerCommands) {
        let (hull, cursor) = (self.stores.hull, self.shown.cursor.cell());
        let held = self
            .desk
            .packing
            .held
            .as_ref()
            .zip(cursor)
            .map(|(it, over)| (&**it.def, cells_of(&it.def, it.spot(over))));
        let earned = if self.shown.shows_all { self.owner.progress.hull() } else { hull };
        Plan {
            hull,
            earned,
            stowed: &self.stowed[1],
            held,
            cursor,
            library: self.library,
            theme: self.theme,
        }
        .show(panes);
    }

    fn shelf(&self, panes: &mut ChildSpawnerCommands) {
        let (cursor, fittings) = (self.shown.cursor, &self.stores.fittings);
        let grid = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::px(SHELF_COLUMNS as u16, TILE),
            row_gap: px(GAP),
            column_gap: px(GAP),
            ..default()
        };
        panes.spawn(Node { column_gap: px(GAP), ..default() }).with_children(|side| {
            side.spawn(grid).with_children(|grid| {
                for place in 0..ROWS * SHELF_COLUMNS {
                    let (row, column) = (place / SHELF_COLUMNS, HULL_COLUMNS + place % SHELF_COLUMNS);
                    self.tile(fittings.get(cursor.top * SHELF_COLUMNS + place), grid)
                        .insert(Hot::at(row * COLUMNS + column, Action::Accept))
                        .insert_if(Outline::new(px(4), px(0), VERMILION), || {
                            (row, column) == (cursor.row, cursor.column)
                        });
                }
            });
            scroll_bar(cursor.top, ROWS, fittings.len().div_ceil(SHELF_COLUMNS), side);
        });
    }

    fn tile<'a>(
        &self,
        def: Option<&Def<FittingDef>>,
        grid: &'a mut ChildSpawnerCommands,
    ) -> EntityCommands<'a> {
        let node = Node { padding: UiRect::all(px(1)), ..sized(TILE, TILE) };
        let Some(def) = def else { return grid.spawn(plate(node, SAND, 0.0, 8.0)) };
        let fill = match self.owner.owns(def, self.stores.catalog) {
            _ if self.stowed[1].0.iter().any(|it| it.def.id == def.id) => SAFFRON,
            true => Color::WHITE,
            false => GREY,
        };
        let mut tile = grid.spawn(plate(node, fill, 2.0, 8.0));
        tile.with_children(|tile| {
            emblem(def, 54.0, self.library, self.theme, tile);
            let corner = Node { right: px(3), bottom: px(3), ..floating(default()) };
            tile.spawn(corner).with_children(|corner| show_shape(def, 7.0, INK, corner));
        });
        tile
    }

    fn tools(&self, card: &mut ChildSpawnerCommands) {
        card.spawn(spread(0.0)).with_children(|line| {
            for (place, tool) in Tool::ALL.into_iter().enumerate() {
                let (words, is_dim) = match tool {
                    Tool::Pack => (t!("pack-for-me"), false),
                    Tool::Undo => (t!("undo"), !self.desk.packing.can_undo()),
                    Tool::Clear => (t!("stowage-take-all-off"), false),
                    Tool::ShowAll if self.shown.shows_all => (t!("stowage-show-what-won"), false),
                    Tool::ShowAll => (t!("stowage-show-unwon-fittings"), self.owner.trip.is_some()),
                    Tool::Done => (t!("done"), false),
                };
                let fill = if self.shown.cursor.tool() == Some(tool) { SAFFRON } else { Color::WHITE };
                let hot = Hot::at(ROWS * COLUMNS + place * Tool::WIDTH, Action::Accept);
                let words = self.theme.fitted(words, 20.0, [224.0, 26.0], if is_dim { GREY } else { INK });
                line.spawn((plate(centred(sized(236.0, 34.0)), fill, 2.0, 10.0), hot, children![words]));
            }
        });
    }

    fn detail(&self, foot: &mut ChildSpawnerCommands) {
        let held = self.desk.packing.held.as_ref().map(|it| it.def.clone());
        let def = held.or_else(|| pointed(self.shown.cursor, &self.shown.stowage, &self.stores));
        foot.spawn(Node { width: px(SHELF), height: percent(100), ..column(0.0) }).with_children(|detail| {
            match &def {
                Some(def) => show_fitting(def, [SHELF, 58.0], self.library, self.theme, detail),
                None => _ = detail.spawn(self.theme.fitted(self.hint(), 19.0, [SHELF, 96.0], FADED_INK)),
            }
            let (words, color) = match &def {
                Some(def) if self.shown.note.is_empty() => self.status(def),
                _ => (self.shown.note.clone(), VERMILION),
            };
            let corner = Node { left: px(92), bottom: px(1), ..floating(default()) };
            detail.spawn((corner, self.theme.fitted(&words, 17.0, [SHELF - 96.0, 22.0], color)));
        });
    }

    fn hint(&self) -> &'static str {
        match self.shown.cursor.tool() {
            Some(Tool::Pack) => {
                t!("stowage-keeps-what-aboard")
            }
            Some(Tool::ShowAll) => {
                t!("stowage-free-battle-training")
            }
            _ if self.stores.fittings.is_empty() => {
                t!("stowage-have-no-fittings")
            }
            _ => t!("stowage-pick-fitting-from"),
        }
    }

    fn status(&self, def: &Def<FittingDef>) -> (String, Color) {
        let aboard = &self.stowed[1].0;
        let place = aboard.iter().position(|it| it.def.id == def.id);
        let names = |places: Vec<usize>| commas(places.into_iter().map(|it| local(&aboard[it].def.name)));
        let fed = names(
            (0..aboard.len())
                .filter(|&it| place.is_some_and(|place| aboard[it].fed_by.contains(&place)))
                .collect(),
        );
        match (place.map(|it| &aboard[it]), def.needs) {
            (Some(it), Some(need)) if !it.works => {
                (t!("stowage-idle", need = called("need", need)), VERMILION)
            }
            (Some(it), _) if !it.fed_by.is_empty() => {
                (t!("stowage-fed-by", names = names(it.fed_by.clone())), COBALT)
            }
            (Some(_), _) if !fed.is_empty() => (t!("stowage-feeds", fed), COBALT),
            (Some(_), _) if def.feeds.is_some() => (t!("stowage-touches-nothing-can").into(), VERMILION),
            _ if !self.owner.owns(def, self.stores.catalog) => (t!("stowage-not-won-yet").into(), VIOLET),
            _ if !has_use(def, aboard.iter().map(|it| &it.def)) => {
                (t!("stowage-needs-chip-or").into(), FADED_INK)
            }
            _ => default(),
        }
    }
}
