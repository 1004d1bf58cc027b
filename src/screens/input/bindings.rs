//! Which keys and pad buttons do what. Each goes by the engine's name for it, such as `KeyZ` or `South`.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use tidewire_play::save::{Layout, Settings};

use super::Action;
use super::Action::*;

pub const MAX_BINDINGS: usize = 3;

/// What a new key does to those that an action has.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Rebind {
    #[default]
    First,
    /// The oldest beyond the limit makes way.
    Add,
    All,
}

/// In the order of `Layout`.
fn default_keys(action: Action) -> [&'static str; 4] {
    match action {
        Up => ["ArrowUp KeyW", "DPadUp", "KeyW", "ArrowUp"],
        Down => ["ArrowDown KeyS", "DPadDown", "KeyS", "ArrowDown"],
        Left => ["ArrowLeft KeyA", "DPadLeft", "KeyA", "ArrowLeft"],
        Right => ["ArrowRight KeyD", "DPadRight", "KeyD", "ArrowRight"],
        Shoot => ["KeyZ KeyJ", "South", "KeyF", "Comma"],
        Chip => ["KeyX KeyK", "East", "KeyG", "Period"],
        Guard => ["KeyC KeyL", "West LeftTrigger", "KeyH", "Slash"],
        Draw => ["Space", "North RightTrigger", "Space", "Enter"],
        Pause => ["Escape", "Start", "", ""],
        Accept => ["Enter NumpadEnter", "", "", ""],
        Back => ["Escape Backspace", "East Select", "", ""],
        Reset => ["KeyR", "LeftTrigger2", "", ""],
        Freeze => ["KeyF", "Select", "", ""],
        Step => ["KeyG", "RightTrigger2", "", ""],
        Record => ["KeyT", "RightThumb", "", ""],
        Folder => ["KeyO", "RightTrigger2", "", ""],
        Undo => ["KeyU", "RightThumb", "", ""],
        Explain => ["Tab KeyI", "LeftThumb", "", ""],
        Chart => ["KeyM", "RightTrigger2", "", ""],
        Problems => ["KeyP", "LeftTrigger2", "", ""],
    }
}

/// Reads and changes the bindings that the settings keep.
pub trait Bindings {
    fn bound(&self, layout: Layout, action: Action) -> Vec<&str>;

    fn bind(&mut self, layout: Layout, action: Action, name: &str, manner: Rebind);

    /// Each key of this action that also does something else at the same time, with where and what.
    fn clashes(&self, layout: Layout, action: Action) -> Vec<(&str, Layout, Action)>;

    /// Whether the keyboard can still move down or up a menu and confirm, and so undo any binding.
    fn can_work_menus(&self) -> bool;

    /// A name that the engine does not know binds nothing.
    fn input_map(&self, layout: Layout) -> InputMap<Action>;
}

impl Bindings for Settings {
    fn bound(&self, layout: Layout, action: Action) -> Vec<&str> {
        let rebound = self.bindings.get(&layout);
        // These have a pad's last free buttons, so they give way to the player's own choices.
        let gives_way = |name: &str| {
            matches!(action, Undo | Explain | Chart)
                && rebound.iter().flat_map(|it| it.values()).flatten().any(|it| it == name)
        };
        match rebound.and_then(|rebound| rebound.get(&format!("{action:?}"))) {
            Some(names) => names.iter().map(String::as_str).take(MAX_BINDINGS).collect(),
            None => {
                default_keys(action)[layout as usize].split_whitespace().filter(|it| !gives_way(it)).collect()
            }
        }
    }

    fn bind(&mut self, layout: Layout, action: Action, name: &str, manner: Rebind) {
        let old = self.bound(layout, action);
        let replaced = usize::from(manner == Rebind::First && !old.contains(&name));
        let others = old.into_iter().skip(replaced).filter(|&other| manner != Rebind::All && other != name);
        let mut names: Vec<_> = others.map(String::from).collect();
        names.insert(if manner == Rebind::Add { names.len() } else { 0 }, name.into());
        names.drain(..names.len().saturating_sub(MAX_BINDINGS));
        self.bindings.entry(layout).or_default().insert(format!("{action:?}"), names);
    }

    fn clashes(&self, layout: Layout, action: Action) -> Vec<(&str, Layout, Action)> {
        let every = |layout| Action::of(layout).iter().map(move |&other| (layout, other));
        let beside = match layout {
            Layout::FirstPlayer => every(Layout::SecondPlayer).chain([(Layout::Keyboard, Pause)]).collect(),
            Layout::SecondPlayer => every(Layout::FirstPlayer).chain([(Layout::Keyboard, Pause)]).collect(),
            Layout::Keyboard if action == Pause => {
                every(Layout::FirstPlayer).chain(every(Layout::SecondPlayer)).collect()
            }
            _ => Vec::new(),
        };
        let (own, mut clashes) = (self.bound(layout, action), Vec::new());
        for (its, other) in every(layout).filter(|&(_, other)| action.meets(other)).chain(beside) {
            let shared = self.bound(its, other).into_iter().filter(|name| own.contains(name));
            clashes.extend(shared.map(|name| (name, its, other)));
        }
        clashes
    }

    fn can_work_menus(&self) -> bool {
        let keys = |actions: &[Action]| {
            actions.iter().flat_map(|&it| self.bound(Layout::Keyboard, it)).collect::<Vec<_>>()
        };
        let has_own_key =
            |own: &[Action], rivals: &[Action]| keys(own).iter().any(|key| !keys(rivals).contains(key));
        let moves = |own, opposite| has_own_key(&[own], &[opposite, Accept, Shoot, Back, Chip]);
        has_own_key(&[Accept, Shoot], &[Back, Chip, Up, Down]) && (moves(Up, Down) || moves(Down, Up))
    }

    fn input_map(&self, layout: Layout) -> InputMap<Action> {
        let mut map = InputMap::default();
        for &action in Action::of(layout) {
            let names = self.bound(layout, action).into_iter();
            match layout {
                Layout::Pad => map.insert_one_to_many(action, names.flat_map(ron::from_str::<GamepadButton>)),
                _ => map.insert_one_to_many(action, names.flat_map(ron::from_str::<KeyCode>)),
            };
        }
        if layout == Layout::Pad {
            use GamepadControlDirection as Stick;
            let sticks = [Stick::LEFT_LEFT, Stick::LEFT_UP, Stick::LEFT_DOWN, Stick::LEFT_RIGHT];
            map.insert_multiple(Action::STEPS.into_iter().zip(sticks));
        }
        map
    }
}
