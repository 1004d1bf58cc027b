//! Entering a name, a search, a code or an address: on the keyboard, or key by key with a pad or the mouse.

mod clipboard;
mod strokes;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle, TextEdit, apply_text_edits};
use bevy::ui::widget::TextScroll;
use bevy_input_focus::InputFocus;
use tidewire_play::save::{Layout, MAX_NAME_LETTERS, Settings};
use tidewire_view::Frame;
use tidewire_view::audio::Speaker;
use tidewire_words::{retold, t};

use super::menu::steer;
use super::pointer::Hot;
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};
use super::theme::*;
use crate::input::{Action, Bindings, Controls, Device, Gate, IsTyping, Key};
use crate::route::Pages;
use strokes::Stroke;

pub(super) use clipboard::Clipboard;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typing>()
        .add_plugins(clipboard::plugin)
        .init_resource::<InputFocus>()
        // Edits are applied at once, so that the text is whole on the frame when it is done.
        .page(Page::Typing, (take_keys, apply_text_edits).chain().in_set(EditText));
    app.add_systems(Update, (deafen.before(steer), show_typing.in_set(Frame::Overlay)));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct EditText;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-+'";
const COLUMNS: usize = 13;
const WIDE_KEYS: [(Stroke, &str); 5] = [
    (Stroke::Letter(' '), "typing-space"),
    (Stroke::Edit(TextEdit::Backspace), "typing-erase"),
    (Stroke::Paste, "typing-paste"),
    (Stroke::Cancel, "cancel"),
    (Stroke::Done, "done"),
];
const MAX_CODE_LETTERS: usize = 800;
const WIDTH: f32 = 646.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Purpose {
    #[default]
    Name,
    Search,
    /// In a menu's list.
    Find,
    Code,
    Address {
        to_play: bool,
    },
    Port,
    Relay,
    OwnName,
    Seed,
}

#[derive(Resource, Clone, Default, PartialEq)]
pub(super) struct Typing {
    pub purpose: Purpose,
    /// The player has said so on this frame.
    pub is_done: bool,
    pub fault: String,
    first_text: String,
    /// On the keys that are drawn.
    cursor: usize,
}

impl Typing {
    pub fn ask(&mut self, purpose: Purpose, text: &str, route: &mut Route) {
        *self = Self { purpose, first_text: text.into(), ..default() };
        route.open(Page::Typing);
    }

    /// Its text is selected, so that the first letter replaces it.
    fn new_field(&self) -> EditableText {
        let is_long = matches!(self.purpose, Purpose::Code | Purpose::Address { .. } | Purpose::Relay);
        let max_characters = Some(if is_long { MAX_CODE_LETTERS } else { MAX_NAME_LETTERS });
        let mut field =
            EditableText { max_characters, cursor_width: 0.1, ..EditableText::new(&self.first_text) };
        field.queue_edit(TextEdit::SelectAll);
        field
    }

    /// An address needs other signs than a name.
    fn letters(&self) -> impl Iterator<Item = char> + use<> {
        let is_relay = self.purpose == Purpose::Relay;
        let is_address = is_relay || matches!(self.purpose, Purpose::Address { .. });
        LETTERS.chars().map(move |letter| match letter {
            'Z' if is_relay => '/',
            '+' if is_address => '.',
            '\'' if is_address => ':',
            _ => letter,
        })
    }

    fn steer(&mut self, across: isize, down: isize) {
        let rows = (LETTERS.len() / COLUMNS + 1) as isize;
        let width = |row| if row == rows - 1 { WIDE_KEYS.len() } else { COLUMNS } as isize;
        let (row, column) = ((self.cursor / COLUMNS) as isize, (self.cursor % COLUMNS) as isize);
        let to = (row + down).rem_euclid(rows);
        let column = ((2 * column + 1) * width(to) / (2 * width(row)) + across).rem_euclid(width(to));
        self.cursor = to as usize * COLUMNS + column as usize;
    }
}

fn deafen(
    route: Res<Route>,
    device: Res<Device>,
    mut controls: ResMut<Controls>,
    mut is_typing: ResMut<IsTyping>,
) {
    is_typing.0 = route.top() == Page::Typing && *device == Device::Keyboard;
    if is_typing.0 {
        let pointed = controls.pointed;
        controls.ignore();
        controls.pointed = pointed;
    }
}

fn take_keys(
    mut keys: MessageReader<KeyboardInput>,
    (held, controls): (Res<ButtonInput<KeyCode>>, Res<Controls>),
    (gate, settings): (Res<Gate>, Res<Settings>),
    mut typing: ResMut<Typing>,
    mut field: Single<&mut EditableText>,
    mut clipboard: ResMut<Clipboard>,
    mut route: ResMut<Route>,
    mut speaker: Speaker,
) {
    let blocked = Action::ALL.into_iter().filter(|&it| gate.blocks(Key::Action(None, it)));
    let blocked: Vec<_> = blocked.flat_map(|it| settings.bound(Layout::Keyboard, it)).collect();
    let counts = |key: &&KeyboardInput| !blocked.contains(&format!("{:?}", key.key_code).as_str());
    let mut strokes: Vec<_> = keys.read().filter(counts).flat_map(|key| Stroke::of_key(key, &held)).collect();
    typing.cursor = controls.pointed.unwrap_or(typing.cursor);
    typing.steer(controls.nudge(Action::Left, Action::Right), controls.nudge(Action::Up, Action::Down));
    strokes.extend(if controls.accepts() {
        typing.letters().map(Stroke::Letter).chain(WIDE_KEYS.map(|it| it.0)).nth(typing.cursor)
    } else if controls.goes_back() {
        Some(Stroke::Cancel)
    } else if controls.pressed(Action::Guard) {
        Some(Stroke::Edit(TextEdit::Backspace))
    } else {
        controls.pressed(Action::Draw).then_some(Stroke::Done)
    });
    if !strokes.is_empty() {
        speaker.play(|sounds| &sounds.cursor);
        typing.fault.clear();
    }
    for stroke in strokes {
        match stroke {
            Stroke::Letter(letter) => insert([letter], &mut field),
            Stroke::Edit(edit) => field.queue_edit(edit),
            Stroke::Copy => {
                if let Some(Err(fault)) = field.editor.selected_text().map(|text| clipboard.copy(text)) {
                    typing.fault = fault;
                }
            }
            Stroke::Paste => match clipboard.paste() {
                Some(text) => insert(text.trim().chars().take(MAX_CODE_LETTERS), &mut field),
                None => typing.fault = t!("typing-clipboard-holds-no").into(),
            },
            Stroke::Cancel => return route.close(Page::Typing),
            Stroke::Done => return typing.is_done = true,
        }
    }
}

/// One at a time, since the field refuses the whole of an edit that would overfill it.
fn insert(letters: impl IntoIterator<Item = char>, field: &mut EditableText) {
    for letter in letters.into_iter().filter(|it| !it.is_control()) {
        field.queue_edit(TextEdit::Insert(letter.to_string().into()));
    }
}

fn show_typing(
    route: Res<Route>,
    typing: Res<Typing>,
    device: Res<Device>,
    old_field: Option<Single<&EditableText>>,
    mut focus: ResMut<InputFocus>,
    mut sheet: Sheet<(Typing, Device)>,
) {
    let shown = (route.top() == Page::Typing).then(|| (typing.clone(), *device));
    sheet.show(Depth::Dialog, shown, |(typing, device), window, theme| {
        window
            .spawn(card(Node { align_self: AlignSelf::Center, bottom: px(20), ..column(8.0) }))
            .with_children(|card| {
                let title = match typing.purpose {
                    Purpose::Name => t!("typing-name-the-deck"),
                    Purpose::Search => t!("typing-search-names-descriptions"),
                    Purpose::Find => t!("typing-search-this-list"),
                    Purpose::Code => t!("typing-enter-deck-code"),
                    Purpose::Address { .. } => t!("typing-paste-invite-code"),
                    Purpose::Relay => t!("typing-enter-relays-url"),
                    Purpose::OwnName => t!("typing-enter-your-name"),
                    Purpose::Port => t!("typing-enter-a-port"),
                    Purpose::Seed => t!("typing-enter-seed-or"),
                };
                card.spawn((
                    theme.fitted(title, 26.0, [WIDTH, 32.0], VERMILION),
                    Node { margin: UiRect::top(px(6)), ..default() },
                ));
                let frame = Node {
                    width: px(WIDTH),
                    height: px(64),
                    padding: UiRect::horizontal(px(10)),
                    ..row(0.0)
                };
                card.spawn(plate(frame, Color::WHITE, 2.0, 8.0)).with_children(|frame| {
                    let field = old_field.map_or_else(|| typing.new_field(), |it| it.clone());
                    let (_, font, color, layout) = theme.line("", 26.0, INK);
                    let caret = TextCursorStyle { color: VERMILION, selection_color: SAFFRON, ..default() };
                    let room = (Node { width: percent(100), ..default() }, TextScroll::default());
                    *focus =
                        InputFocus::from_entity(frame.spawn((field, room, font, color, layout, caret)).id());
                });
                card.spawn((
                    Node { height: px(22), ..row(0.0) },
                    children![theme.fitted(&retold(&typing.fault), 18.0, [WIDTH, 22.0], VERMILION)],
                ));
                let grid = Node {
                    width: px(WIDTH + 4.0),
                    flex_wrap: FlexWrap::Wrap,
                    row_gap: px(4),
                    margin: UiRect::bottom(px(8)),
                    ..row(4.0)
                };
                card.spawn(grid).with_children(|grid| {
                    let letters = typing.letters().map(|letter| (letter.to_string(), 46.0));
                    for (place, (label, width)) in
                        letters.chain(WIDE_KEYS.map(|it| (t!(it.1).into(), 126.0))).enumerate()
                    {
                        let fill = if place == typing.cursor && *device != Device::Keyboard {
                            SAFFRON
                        } else {
                            SAND
                        };
                        let key = plate(centred(sized(width, 40.0)), fill, 2.0, 6.0);
                        grid.spawn((
                            key,
                            Hot::at(place, Action::Accept),
                            children![theme.fitted(&label, 22.0, [width - 8.0, 30.0], INK)],
                        ));
                    }
                });
            });
    });
}
