//! The hull, drawn as a shipwright's plan that tilts with its list.

use bevy::prelude::*;
use tidewire_content::{Cell, FittingDef, Hull, Stowed};
use tidewire_play::stowage::middle_of;
use tidewire_view::{Frame, Library};
use tidewire_words::t;

use super::cursor::COLUMNS;
use crate::fitting_card::emblem;
use crate::input::Action;
use crate::pointer::Hot;
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tilt.after(Frame::Overlay));
}

pub(super) const PAPER: Vec2 = Vec2::new(640.0, 400.0);
const CELL: f32 = 60.0;
/// A fitting keeps one of these, so that neighbours are told apart.
const ENAMELS: [Color; 6] = [VERMILION, COBALT, VERDIGRIS, VIOLET, BRASS, Color::WHITE];
/// Between two pieces.
const SEAM: f32 = 2.0;
const DEGREES_A_WEIGHT: f32 = 0.7;
const MAX_DEGREES: f32 = 3.5;
/// How quickly the hull settles, in a second.
const SETTLING: f32 = 10.0;

/// With the degrees that it is to come to.
#[derive(Component)]
struct Tilts(f32);

fn tilt(mut hull: Query<(&Tilts, &mut UiTransform)>, time: Res<Time<Real>>, mut degrees: Local<f32>) {
    for (Tilts(wanted), mut transform) in &mut hull {
        degrees.smooth_nudge(wanted, SETTLING, time.delta_secs());
        transform.rotation = Rot2::degrees(*degrees);
    }
}

pub(super) struct Plan<'a> {
    pub hull: Hull,
    /// The cells that the ladder allows, of a larger hull.
    pub earned: Hull,
    pub stowed: &'a Stowed,
    /// The piece in the hand. Unless it sticks out, it is in `stowed` too.
    pub held: Option<(&'a FittingDef, Vec<Cell>)>,
    pub cursor: Option<Cell>,
    pub library: &'a Library,
    pub theme: Theme<'a>,
}

fn at(left: f32, top: f32, width: f32, height: f32) -> Node {
    Node { left: px(left), top: px(top), ..floating(sized(width, height)) }
}

fn cell_node((column, row): Cell) -> Node {
    at(CELL * f32::from(column), CELL * f32::from(row), CELL, CELL)
}

/// A side's width, for the sides of a cell that have no neighbour among these.
fn edges((column, row): Cell, is_in: impl Fn(Cell) -> bool, width: f32) -> [f32; 4] {
    [(-1, 0), (1, 0), (0, -1), (0, 1)]
        .map(|(right, down)| if is_in((column + right, row + down)) { 0.0 } else { width })
}

fn outlined(node: Node, [left, right, top, bottom]: [f32; 4], radius: f32) -> Node {
    Node {
        border: UiRect::px(left, right, top, bottom),
        border_radius: BorderRadius::all(px(radius)),
        ..node
    }
}

impl Plan<'_> {
    pub fn show(&self, parent: &mut ChildSpawnerCommands) {
        let paper = self.library.picture(&"assets/ui/plan.png".into()).unwrap_or_default();
        parent.spawn((centred(sized(PAPER.x, PAPER.y)), stretched(&paper))).with_children(|paper| {
            let label = |words, node: Node| (centred(node), children![self.theme.line(words, 17.0, CREAM)]);
            paper.spawn(label(t!("beam-port").to_uppercase(), at(200.0, 11.0, 180.0, 22.0)));
            paper.spawn(label(t!("beam-starboard").to_uppercase(), at(200.0, PAPER.y - 33.0, 180.0, 22.0)));
            let degrees = (self.stowed.lean() as f32 * DEGREES_A_WEIGHT).clamp(-MAX_DEGREES, MAX_DEGREES);
            let size = sized(CELL * f32::from(Hull::COLUMNS), CELL * f32::from(Hull::ROWS));
            paper.spawn((size, Tilts(degrees))).with_children(|hull| {
                let deck = self.library.picture(&"assets/ui/hull.png".into()).unwrap_or_default();
                let margin = (PAPER - CELL * Vec2::new(Hull::COLUMNS.into(), Hull::ROWS.into())) / 2.0;
                hull.spawn((at(-margin.x, -margin.y, PAPER.x, PAPER.y), stretched(&deck)));
                self.cells(hull);
                self.pieces(hull);
                for (column, row) in
                    (0..Hull::ROWS).flat_map(|row| (0..Hull::COLUMNS).map(move |column| (column, row)))
                {
                    let hot = Hot::at(row as usize * COLUMNS + column as usize, Action::Accept);
                    let has_cursor = self.cursor == Some((column, row)) && self.held.is_none();
                    let node = outlined(cell_node((column, row)), [4.0; 4], 8.0);
                    hull.spawn((
                        node,
                        hot,
                        BorderColor::all(if has_cursor { VERMILION } else { Color::NONE }),
                    ));
                }
            });
        });
    }

    fn cells(&self, hull: &mut ChildSpawnerCommands) {
        for cell in Hull::LARGEST.cells() {
            let is_end = cell.0 <= Hull::STERN || cell.0 >= Hull::BOW;
            let paint = if is_end { VERDIGRIS.mix(&COBALT, 0.25) } else { COBALT.mix(&CREAM, 0.12) };
            let fill = match self.hull.has(cell) {
                false => Color::NONE,
                true if self.earned.has(cell) => paint,
                true => paint.mix(&INK, 0.4),
            };
            let rule = CREAM.with_alpha(if self.hull.has(cell) { 0.3 } else { 0.02 });
            hull.spawn((
                outlined(cell_node(cell), [1.0; 4], 0.0),
                BackgroundColor(fill),
                BorderColor::all(rule),
            ));
            if self.hull.has(cell) {
                hull.spawn((
                    outlined(cell_node(cell), edges(cell, |it| self.hull.has(it), 3.0), 0.0),
                    BorderColor::all(CREAM),
                ));
            }
        }
        let keel: Vec<_> =
            self.hull.cells().filter(|it| it.1 == Hull::KEEL_ROW).map(|it| f32::from(it.0)).collect();
        let (stern, bow, middle) =
            (CELL * keel[0], CELL * (keel[keel.len() - 1] + 1.0), CELL * (f32::from(Hull::KEEL_ROW) + 0.5));
        hull.spawn((at(stern, middle - 2.0, bow - stern, 4.0), BackgroundColor(SAFFRON.with_alpha(0.7))));
        for (words, left, top) in [
            (t!("plan-stern"), (stern - 64.0).min(-72.0), -30.0),
            (t!("plan-bow"), bow, -10.0),
            (t!("plan-keel"), 3.0 * CELL, -24.0),
        ] {
            hull.spawn((
                centred(at(left, middle + top, 62.0, 20.0)),
                children![self.theme.line(words, 17.0, CREAM)],
            ));
        }
    }

    fn pieces(&self, hull: &mut ChildSpawnerCommands) {
        let is_held = |cells: &Vec<Cell>| self.held.as_ref().is_some_and(|held| held.1 == *cells);
        let all: Vec<_> = self.stowed.0.iter().map(|it| it.cells()).collect();
        for (fitted, cells) in self.stowed.0.iter().zip(&all) {
            let own = ENAMELS[fitted.def.id.bytes().map(usize::from).sum::<usize>() % ENAMELS.len()]
                .mix(&CREAM, 0.62);
            let fill = if !fitted.works {
                GREY.mix(&INK, 0.55)
            } else if is_held(cells) {
                SAFFRON
            } else {
                own
            };
            self.piece(&fitted.def, cells, (fill, if is_held(cells) { VERMILION } else { INK }), hull);
        }
        for (fitted, cells) in self.stowed.0.iter().zip(&all) {
            for feeder in fitted.fed_by.iter().map(|&feeder| &all[feeder]) {
                let mut pairs = cells.iter().flat_map(|a| feeder.iter().map(move |b| (a, b)));
                if let Some((a, b)) = pairs.find(|(a, b)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1) {
                    let middle = |a: i8, b: i8| CELL * f32::from(a + b + 1) / 2.0 - 10.0;
                    hull.spawn(plate(at(middle(a.0, b.0), middle(a.1, b.1), 20.0, 20.0), SAFFRON, 3.0, 10.0));
                }
            }
        }
        if let Some((def, cells)) = self.held.as_ref().filter(|held| !all.contains(&held.1)) {
            self.piece(def, cells, (VERMILION, SAFFRON), hull);
        }
    }

    fn piece(
        &self,
        def: &FittingDef,
        cells: &[Cell],
        (fill, edge): (Color, Color),
        hull: &mut ChildSpawnerCommands,
    ) {
        // A node has one radius for all corners, so the shape is a heap of rounded blocks, in ink and then in colour.
        let holds = |&((column, row), (wide, high)): &(Cell, Cell)| {
            (0..wide).all(|right| (0..high).all(|down| cells.contains(&(column + right, row + down))))
        };
        let blocks = cells.iter().flat_map(|&cell| [(1, 1), (2, 1), (1, 2), (2, 2)].map(|size| (cell, size)));
        for (inset, color) in [(SEAM, edge), (SEAM + 3.0, fill)] {
            for (corner, size) in blocks.clone().filter(holds) {
                let [corner, size] = [corner, size].map(|it| CELL * Vec2::new(it.0.into(), it.1.into()));
                let node = at(corner.x + inset, corner.y + inset, size.x - 2.0 * inset, size.y - 2.0 * inset);
                hull.spawn(plate(node, color, 0.0, 14.0 - inset));
            }
        }
        hull.spawn(centred(cell_node(middle_of(cells))))
            .with_children(|it| emblem(def, CELL - 12.0, self.library, self.theme, it));
    }
}
