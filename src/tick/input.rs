//! The one small value that a player gives a battle each tick.

use serde::{Deserialize, Serialize};
use tidewire_content::{Dir, MAX_HOISTED};

/// In the rank that presses on one tick take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Button {
    Guard,
    Chip,
    Shoot,
    Up,
    Down,
    Left,
    Right,
    Draw,
}

impl Button {
    pub const ALL: [Self; 8] =
        [Self::Guard, Self::Chip, Self::Shoot, Self::Up, Self::Down, Self::Left, Self::Right, Self::Draw];

    /// The way that it steps, for the four that do.
    pub fn dir(self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| Self::from(dir) == self)
    }
}

impl From<Dir> for Button {
    fn from(dir: Dir) -> Self {
        match dir {
            Dir::Up => Self::Up,
            Dir::Down => Self::Down,
            Dir::Left => Self::Left,
            Dir::Right => Self::Right,
        }
    }
}

/// A set of [`Button`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Buttons(pub u8);

impl Buttons {
    pub fn has(self, button: Button) -> bool {
        self.0 & 1 << button as u8 != 0
    }

    pub fn with(self, button: Button) -> Self {
        Self(self.0 | 1 << button as u8)
    }

    pub fn without(self, button: Button) -> Self {
        Self(self.0 & !(1 << button as u8))
    }

    /// The highest rank first.
    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.has(button))
    }

    /// -1, 0 or 1: opposite directions cancel.
    pub fn axis(self, less: Button, more: Button) -> i32 {
        i32::from(self.has(more)) - i32::from(self.has(less))
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        buttons.into_iter().fold(Self::default(), Self::with)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Input {
    /// Buttons that are down on this tick.
    pub held: Buttons,
    /// Buttons that went down on this tick. Two taps in a row look like one hold without it.
    pub pressed: Buttons,
    pub hoist: Option<Hoist>,
}

impl Input {
    /// The next tick's input, if nothing is pressed or let go.
    pub fn kept_up(self) -> Self {
        Self { held: self.held, ..Default::default() }
    }

    pub fn press(&mut self, button: Button) {
        self.held = self.held.with(button);
        self.pressed = self.pressed.with(button);
    }
}

/// A player's answer to the draw, as places in the hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Hoist {
    pub picks: [Option<u8>; MAX_HOISTED],
    pub throw_away: Option<u8>,
    /// A place in the wardrobe, and for a bond the chip that is given up.
    pub form: Option<u8>,
    pub offering: Option<u8>,
}

impl Hoist {
    pub fn new(picks: &[usize], throw_away: Option<usize>) -> Self {
        Self {
            picks: std::array::from_fn(|turn| picks.get(turn).map(|&place| place as u8)),
            throw_away: throw_away.map(|place| place as u8),
            ..Default::default()
        }
    }

    pub fn wearing(self, form: usize, offering: Option<usize>) -> Self {
        Self { form: u8::try_from(form).ok(), offering: offering.map(|place| place as u8), ..self }
    }
}
