//! One cursor over the hull, the shelf and the buttons under them.

use tidewire_content::{Cell, Hull};

use crate::input::{Action, Controls};

pub(super) const HULL_COLUMNS: usize = Hull::COLUMNS as usize;
pub(super) const SHELF_COLUMNS: usize = 7;
pub(super) const COLUMNS: usize = HULL_COLUMNS + SHELF_COLUMNS;
/// Under these is a row of buttons.
pub(super) const ROWS: usize = Hull::ROWS as usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tool {
    Pack,
    Undo,
    Clear,
    ShowAll,
    Done,
}

impl Tool {
    pub const ALL: [Self; 5] = [Self::Pack, Self::Undo, Self::Clear, Self::ShowAll, Self::Done];
    /// Of the cursor's columns.
    pub const WIDTH: usize = COLUMNS / Self::ALL.len();
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cursor {
    pub column: usize,
    pub row: usize,
    /// The shelf's first row in view.
    pub top: usize,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { column: HULL_COLUMNS, row: 0, top: 0 }
    }
}

impl Cursor {
    pub fn cell(self) -> Option<Cell> {
        (self.column < HULL_COLUMNS && self.row < ROWS).then_some((self.column as i8, self.row as i8))
    }

    pub fn shelf_place(self) -> Option<usize> {
        let column = self.column.checked_sub(HULL_COLUMNS).filter(|_| self.row < ROWS)?;
        Some((self.top + self.row) * SHELF_COLUMNS + column)
    }

    pub fn tool(self) -> Option<Tool> {
        (self.row == ROWS).then(|| Tool::ALL[self.column / Tool::WIDTH])
    }

    pub fn steer(&mut self, controls: &Controls, shelved: usize, wheel: isize) {
        if let Some(place) = controls.pointed {
            (self.row, self.column) = ((place / COLUMNS).min(ROWS), place % COLUMNS);
        }
        let stride = if self.tool().is_some() { Tool::WIDTH as isize } else { 1 };
        self.column = (self.column + COLUMNS)
            .saturating_add_signed(stride * controls.nudge(Action::Left, Action::Right))
            % COLUMNS;
        let (down, last_top) =
            (controls.nudge(Action::Up, Action::Down), shelved.div_ceil(SHELF_COLUMNS).saturating_sub(ROWS));
        let scrolls = self.shelf_place().is_some()
            && (down < 0 && self.row == 0 && self.top > 0
                || down > 0 && self.row == ROWS - 1 && self.top < last_top);
        if !scrolls {
            self.row = self.row.saturating_add_signed(down).min(ROWS);
        }
        self.top = self.top.saturating_add_signed(wheel + if scrolls { down } else { 0 }).min(last_top);
    }
}
