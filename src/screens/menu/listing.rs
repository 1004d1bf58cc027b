//! What a page has listed on one frame.

use bevy::prelude::*;

use super::About;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Style {
    #[default]
    List,
    Title,
    Dialog,
    /// Each row has its own place in the scene.
    Room,
    /// The page shows its own rows.
    Own,
    /// A dialog with the battle's rewards, this far right of the middle.
    Result {
        is_won: bool,
        shift: f32,
    },
}

/// How a row looks. A text is an id, unless it says otherwise.
#[derive(Clone, Default, PartialEq)]
pub(crate) enum Face {
    #[default]
    Words,
    /// Something that is painted in the room, with the name of its lit picture if it has one.
    Thing(Option<&'static str>),
    /// What to do next.
    Goal,
    Chip(String),
    Fitting(String),
    Form(String),
    /// With the path of its picture.
    Service(&'static str),
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Row {
    pub face: Face,
    pub area: Option<Rect>,
    pub label: String,
    pub value: String,
    pub is_dial: bool,
    pub is_dim: bool,
    pub is_alarming: bool,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Listing {
    pub title: String,
    pub style: Style,
    pub preface: String,
    pub rows: Vec<Row>,
    /// They are the settings of one of the page's dials.
    pub is_of_settings: bool,
    /// What they have been narrowed by, and the places of those that are left.
    pub search: String,
    pub found: Vec<usize>,
    pub cursor: usize,
    /// The first of those in view.
    pub top: usize,
    /// Of the row under the cursor.
    pub about: Option<About>,
}
