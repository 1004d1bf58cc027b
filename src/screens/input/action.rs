//! What a key or a button can do, and when.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use tidewire_battle::Button;
use tidewire_play::save::Layout;
use tidewire_words::called;

/// Menus also borrow two of the battle's: Shoot confirms, and Chip goes back.
#[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[reflect(no_auto_register)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Shoot,
    Chip,
    Guard,
    Draw,
    Pause,
    Accept,
    Back,
    Reset,
    Freeze,
    Step,
    Record,
    Folder,
    Problems,
    Undo,
    Explain,
    Chart,
}

use Action::*;

impl Action {
    pub const ALL: [Self; 20] = [
        Up, Down, Left, Right, Shoot, Chip, Guard, Draw, Pause, Accept, Back, Reset, Freeze, Step, Record,
        Folder, Problems, Undo, Explain, Chart,
    ];
    pub const STEPS: [Self; 4] = [Left, Up, Down, Right];

    /// Half of a keyboard only fights. Menus and the pause keep the whole keyboard's keys.
    pub fn of(layout: Layout) -> &'static [Self] {
        match layout {
            Layout::Keyboard | Layout::Pad => &Self::ALL,
            Layout::FirstPlayer | Layout::SecondPlayer => &Self::ALL[..Pause as usize],
        }
    }

    pub fn name(self) -> String {
        called("action", self).into()
    }

    /// Whether some screen listens for both, and for different things.
    pub(super) fn meets(self, other: Self) -> bool {
        let in_battle = |action| !matches!(action, Back | Folder | Problems | Undo);
        let in_menus = |action| !matches!(action, Pause | Reset | Freeze | Step | Record);
        let are_alike = [[Chip, Back], [Back, Chip]].contains(&[self, other]);
        let on_a_voyage = |action| !matches!(action, Reset | Freeze | Step | Record | Folder);
        self != other
            && (self != Chart && other != Chart || on_a_voyage(self) && on_a_voyage(other))
            && !are_alike
            && (in_battle(self) && in_battle(other) || in_menus(self) && in_menus(other))
    }
}

impl From<Button> for Action {
    fn from(button: Button) -> Self {
        match button {
            Button::Up => Up,
            Button::Down => Down,
            Button::Left => Left,
            Button::Right => Right,
            Button::Shoot => Shoot,
            Button::Chip => Chip,
            Button::Guard => Guard,
            Button::Draw => Draw,
        }
    }
}
