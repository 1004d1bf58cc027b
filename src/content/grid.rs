//! The raft's geometry: panel numbers, sides, directions and panel kinds.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::InvalidValue;

pub const COLUMNS: i32 = 6;
pub const ROWS: i32 = 3;

/// One of the 18 panels. Files and reports number them 1-6, 11-16 and 21-26.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct PanelId(u8);

impl PanelId {
    pub const COUNT: usize = (COLUMNS * ROWS) as usize;

    #[inline]
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Columns and rows count from 0, from the far left corner.
    #[inline]
    pub fn at(column: i32, row: i32) -> Option<Self> {
        let on_raft = (0..COLUMNS).contains(&column) && (0..ROWS).contains(&row);
        on_raft.then(|| Self((row * COLUMNS + column) as u8))
    }

    /// The panel of the raft that is nearest to a column and a row.
    pub fn nearest(column: i32, row: i32) -> Self {
        Self((row.clamp(0, ROWS - 1) * COLUMNS + column.clamp(0, COLUMNS - 1)) as u8)
    }

    /// The panels of this one's column, from the far row.
    pub fn whole_column(self) -> impl Iterator<Item = Self> {
        (0..ROWS).map(move |row| Self::nearest(self.column(), row))
    }

    /// From 0 to 17, row by row.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// From 0 on the left.
    #[inline]
    pub fn column(self) -> i32 {
        i32::from(self.0) % COLUMNS
    }

    /// From 0 at the far side.
    #[inline]
    pub fn row(self) -> i32 {
        i32::from(self.0) / COLUMNS
    }

    /// Gives `None` off the raft.
    #[inline]
    pub fn offset(self, right: i32, down: i32) -> Option<Self> {
        Self::at(self.column() + right, self.row() + down)
    }

    /// Its neighbour, or `None` off the raft.
    #[inline]
    pub fn toward(self, dir: Dir) -> Option<Self> {
        let (right, down) = dir.delta();
        self.offset(right, down)
    }

    /// The panel in the same row and the same place on the other side.
    pub fn mirrored(self) -> Self {
        Self((self.row() * COLUMNS + COLUMNS - 1 - self.column()) as u8)
    }

    /// The panels from the next one to the raft's edge.
    pub fn ray(self, dir: Dir) -> impl Iterator<Item = Self> {
        std::iter::successors(self.toward(dir), move |panel| panel.toward(dir))
    }

    /// Along rows and columns, whatever is in the way.
    #[inline]
    pub fn steps_to(self, other: Self) -> u32 {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }

    /// The way to the other panel's row, unless this is in it.
    pub fn row_dir(self, other: Self) -> Option<Dir> {
        (self.row() != other.row()).then(|| if other.row() < self.row() { Dir::Up } else { Dir::Down })
    }

    /// The way to the other panel's column, unless this is in it.
    pub fn column_dir(self, other: Self) -> Option<Dir> {
        let dir = if other.column() < self.column() { Dir::Left } else { Dir::Right };
        (self.column() != other.column()).then_some(dir)
    }

    /// The side that owns the panel while no claim is on it.
    #[inline]
    pub fn home(self) -> Side {
        if self.column() < COLUMNS / 2 { Side::Red } else { Side::Blue }
    }
}

impl TryFrom<i64> for PanelId {
    type Error = InvalidValue;

    fn try_from(number: i64) -> Result<Self, InvalidValue> {
        Self::all().find(|&panel| i64::from(panel) == number).ok_or(InvalidValue::Panel(number))
    }
}

impl From<PanelId> for i64 {
    fn from(panel: PanelId) -> Self {
        (panel.row() * 10 + panel.column() + 1).into()
    }
}

impl fmt::Display for PanelId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        i64::from(*self).fmt(f)
    }
}

/// A set of panels, which is cheap to copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PanelSet(u32);

impl PanelSet {
    #[inline]
    pub fn contains(self, panel: PanelId) -> bool {
        self.0 & 1 << panel.0 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn insert(&mut self, panel: PanelId) {
        self.0 |= 1 << panel.0;
    }

    /// Puts the panel in, or takes it out.
    #[inline]
    pub fn set(&mut self, panel: PanelId, is_in: bool) {
        self.0 = self.0 & !(1 << panel.0) | u32::from(is_in) << panel.0;
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = PanelId> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let first = std::num::NonZeroU32::new(left)?.trailing_zeros();
            left &= left - 1;
            Some(PanelId(first as u8))
        })
    }
}

impl std::ops::BitAnd for PanelSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<PanelId> for PanelSet {
    fn from_iter<I: IntoIterator<Item = PanelId>>(panels: I) -> Self {
        Self(panels.into_iter().fold(0, |bits, panel| bits | 1 << panel.0))
    }
}

/// Red has the left half of the raft, and blue the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Side {
    Red,
    Blue,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }

    /// The way to the enemy.
    pub fn facing(self) -> Dir {
        match self {
            Self::Red => Dir::Right,
            Self::Blue => Dir::Left,
        }
    }

    /// What one panel ahead adds to a column.
    pub fn ahead(self) -> i32 {
        self.facing().delta().0
    }

    /// The middle of its home half.
    pub fn middle(self) -> PanelId {
        PanelId::nearest(self.front_column() - self.ahead(), ROWS / 2)
    }

    /// The home column that borders the other side.
    pub fn front_column(self) -> i32 {
        match self {
            Self::Red => COLUMNS / 2 - 1,
            Self::Blue => COLUMNS / 2,
        }
    }
}

/// A way across the raft as the player sees it, whichever side one is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Dir {
    Up,
    Down,
    Left,
    Right,
}

impl Dir {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Columns to the right and rows down.
    #[inline]
    pub fn delta(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// What a panel is made of. `docs/rules.md` says what each kind does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum PanelKind {
    #[default]
    Deck,
    Grass,
    Poison,
    Cracked,
    Gap,
    Flooded,
    Slick,
    Ward,
    Current(Dir),
}
