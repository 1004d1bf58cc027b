//! The hull's cells, and the shapes that fittings take up in it. The bow is to the right, and port is up.

use serde::{Deserialize, Serialize};

use super::InvalidValue;

/// The size at which each cell opens. A hull only ever gains cells, so what is stowed stays as it is.
const PLAN: [&[u8; Hull::COLUMNS as usize]; Hull::ROWS as usize] =
    [b"654456..", b"3111135.", b"21111124", b"3111135.", b"654456.."];
const LONGEST_SIDE: usize = 4;

/// A column from the stern, and a row from port.
pub type Cell = (i8, i8);

/// A hull of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hull(u8);

impl Hull {
    pub const COLUMNS: i8 = 8;
    pub const ROWS: i8 = 5;
    pub const KEEL_ROW: i8 = 2;
    /// The last column of the stern, and the first of the bow.
    pub const STERN: i8 = 1;
    pub const BOW: i8 = 5;
    pub const SMALLEST: Self = Self(1);
    pub const LARGEST: Self = Self(6);

    /// After growing this many times, as far as it can.
    pub fn grown(times: usize) -> Self {
        Self(1 + times.min(usize::from(Self::LARGEST.0) - 1) as u8)
    }

    pub fn has(self, (column, row): Cell) -> bool {
        let opens = || PLAN.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?);
        opens().is_some_and(|size| (b'1'..=b'0' + self.0).contains(size))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..Self::ROWS)
            .flat_map(|row| (0..Self::COLUMNS).map(move |column| (column, row)))
            .filter(move |&it| self.has(it))
    }
}

/// Where a fitting lies: the top left corner of the box round it, after this many quarter turns clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(from = "(i8, i8, u8)", into = "(i8, i8, u8)")]
pub struct Spot {
    pub corner: Cell,
    pub turns: u8,
}

impl From<(i8, i8, u8)> for Spot {
    fn from((column, row, turns): (i8, i8, u8)) -> Self {
        Self { corner: (column, row), turns: turns % 4 }
    }
}

impl From<Spot> for (i8, i8, u8) {
    fn from(spot: Spot) -> Self {
        (spot.corner.0, spot.corner.1, spot.turns)
    }
}

/// A fitting's cells. A file gives rows of `#` and `.`.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Footprint(Vec<Cell>);

impl Footprint {
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Row by row.
    pub fn at(&self, Spot { corner, turns }: Spot) -> Vec<Cell> {
        let turned = |&cell: &Cell| (0..turns).fold(cell, |(column, row), _| (-row, column));
        let mut cells: Vec<_> = self.0.iter().map(turned).collect();
        let (left, top) = cells.iter().fold((i8::MAX, i8::MAX), |min, it| (min.0.min(it.0), min.1.min(it.1)));
        for cell in &mut cells {
            *cell = ((cell.0 - left).saturating_add(corner.0), (cell.1 - top).saturating_add(corner.1));
        }
        cells.sort_by_key(|&(column, row)| (row, column));
        cells
    }

    /// Every different way in which it lies wholly within a hull.
    pub fn spots(&self, hull: Hull) -> Vec<Spot> {
        let unmoved = |turns| self.at(Spot { corner: (0, 0), turns });
        let turns = (0..4).filter(|&turns| (0..turns).all(|fewer| unmoved(fewer) != unmoved(turns)));
        let corners = || (0..Hull::ROWS).flat_map(|row| (0..Hull::COLUMNS).map(move |column| (column, row)));
        let spots = turns.flat_map(|turns| corners().map(move |corner| Spot { corner, turns }));
        spots.filter(|&spot| self.at(spot).into_iter().all(|cell| hull.has(cell))).collect()
    }
}

pub(super) fn are_neighbours(a: Cell, b: Cell) -> bool {
    u16::from(a.0.abs_diff(b.0)) + u16::from(a.1.abs_diff(b.1)) == 1
}

impl TryFrom<Vec<String>> for Footprint {
    type Error = InvalidValue;

    fn try_from(rows: Vec<String>) -> Result<Self, InvalidValue> {
        let refuse = |reason: String| Err(InvalidValue::Shape(reason));
        if rows.len() > LONGEST_SIDE || rows.iter().any(|row| row.chars().count() > LONGEST_SIDE) {
            return refuse(format!("a `shape` is at most {LONGEST_SIDE} cells each way"));
        }
        let mut cells = Vec::new();
        for (text, row) in rows.iter().zip(0..) {
            for (mark, column) in text.chars().zip(0..) {
                match mark {
                    '#' => cells.push((column, row)),
                    '.' | ' ' => {}
                    _ => {
                        return refuse(format!(
                            "`{mark}` is not part of a `shape`: use `#` for a cell, and `.` for none"
                        ));
                    }
                }
            }
        }
        let mut joined: Vec<_> = cells.pop().into_iter().collect();
        while let Some(place) =
            cells.iter().position(|&it| joined.iter().any(|&other| are_neighbours(it, other)))
        {
            joined.push(cells.remove(place));
        }
        if joined.is_empty() || !cells.is_empty() {
            return refuse("a `shape` is one piece: give it `#` cells that join side to side".into());
        }
        Ok(Self(Self(joined).at(Spot::default())))
    }
}

impl From<Footprint> for Vec<String> {
    fn from(Footprint(cells): Footprint) -> Self {
        let (right, bottom) = cells.iter().fold((0, 0), |max, it| (max.0.max(it.0), max.1.max(it.1)));
        let line =
            |row| (0..=right).map(|column| if cells.contains(&(column, row)) { '#' } else { '.' }).collect();
        (0..=bottom).map(line).collect()
    }
}
