//! Entering a name, a search, a code or an address: on the keyboard, or key by key with a pad or the mouse.

mod taking;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use tidewire_play::save::MOST_NAME_LETTERS;
use tidewire_view::Frame;
use tidewire_view::audio::Speaker;

use super::menu::steer;
use super::pages::Pages;
use super::pointer::Hot;
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};
use super::theme::*;
use crate::input::{Action, Controls, Device, IsTyping};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typing>()
        .init_resource::<Clipboard>()
        .page(Page::Typing, take_keys.pipe(taking::take_text));
    app.add_systems(Update, (deafen.before(steer), show_typing.in_set(Frame::Overlay)));
}

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-+'";
const COLUMNS: usize = 13;
const WIDE_KEYS: [(Stroke, &str); 5] = [
    (Stroke::Letter(' '), "Space"),
    (Stroke::Erase, "Erase"),
    (Stroke::Paste, "Paste"),
    (Stroke::Cancel, "Cancel"),
    (Stroke::Done, "Done"),
];
const MOST_CODE_LETTERS: usize = 160;
const WIDTH: f32 = 646.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Purpose {
    #[default]
    Name,
    Search,
    Code,
    Address {
        to_play: bool,
    },
    Port,
    Seed,
}

#[derive(Clone, Copy)]
enum Stroke {
    Letter(char),
    Erase,
    Paste,
    Cancel,
    Done,
}

#[derive(Resource, Clone, Default, PartialEq)]
pub(super) struct Typing {
    purpose: Purpose,
    text: String,
    /// The text is still the one that it opened with, so the first letter replaces it.
    is_selected: bool,
    fault: String,
    cursor: usize,
}

impl Typing {
    pub fn ask(&mut self, purpose: Purpose, text: &str, route: &mut Route) {
        *self = Self { purpose, text: text.into(), is_selected: !text.is_empty(), ..default() };
        route.open(Page::Typing);
    }

    /// An address needs other signs than a name.
    fn letters(&self) -> impl Iterator<Item = char> + use<> {
        let is_address = matches!(self.purpose, Purpose::Address { .. });
        LETTERS.chars().map(move |letter| match letter {
            '+' if is_address => '.',
            '\'' if is_address => ':',
            _ => letter,
        })
    }

    fn write(&mut self, more: &str) {
        let most = if matches!(self.purpose, Purpose::Code | Purpose::Address { .. }) {
            MOST_CODE_LETTERS
        } else {
            MOST_NAME_LETTERS
        };
        let kept = self.text.chars().filter(|_| !self.is_selected);
        self.text = kept.chain(more.chars().filter(|it| !it.is_control())).take(most).collect();
        (self.is_selected, self.fault) = default();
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

/// Kept open, since under X11 what was copied lasts only as long as its owner.
#[derive(Resource, Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }

    pub fn copy(&mut self, text: &str) -> Result<(), String> {
        self.open().and_then(|it| it.set_text(text)).map_err(|error| format!("It cannot be copied: {error}"))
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

/// Says whether the text is done.
fn take_keys(
    mut keys: MessageReader<KeyboardInput>,
    (held, controls): (Res<ButtonInput<KeyCode>>, Res<Controls>),
    mut typing: ResMut<Typing>,
    mut clipboard: ResMut<Clipboard>,
    mut route: ResMut<Route>,
    mut speaker: Speaker,
) -> bool {
    use KeyCode::{ControlLeft, ControlRight, SuperLeft, SuperRight};
    let commanding = [ControlLeft, ControlRight, SuperLeft, SuperRight]
        .into_iter()
        .any(|key| held.pressed(key) || held.just_released(key));
    let mut strokes = Vec::new();
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        match &key.logical_key {
            Key::Backspace => strokes.push(Stroke::Erase),
            _ if key.repeat => {}
            Key::Enter => strokes.push(Stroke::Done),
            Key::Escape => strokes.push(Stroke::Cancel),
            Key::Character(letter) if commanding && letter.eq_ignore_ascii_case("v") => {
                strokes.push(Stroke::Paste)
            }
            _ => strokes.extend(key.text.iter().flat_map(|text| text.chars()).map(Stroke::Letter)),
        }
    }
    typing.cursor = controls.pointed.unwrap_or(typing.cursor);
    typing.steer(controls.nudge(Action::Left, Action::Right), controls.nudge(Action::Up, Action::Down));
    let letters = typing.letters().map(Stroke::Letter);
    strokes.extend(match () {
        _ if controls.accepts() => letters.chain(WIDE_KEYS.map(|it| it.0)).nth(typing.cursor),
        _ if controls.goes_back() => Some(Stroke::Cancel),
        _ if controls.pressed(Action::Guard) => Some(Stroke::Erase),
        _ => controls.pressed(Action::Draw).then_some(Stroke::Done),
    });
    if !strokes.is_empty() {
        speaker.play(|sounds| &sounds.cursor);
    }
    for stroke in strokes {
        match stroke {
            Stroke::Letter(letter) => typing.write(&letter.to_string()),
            Stroke::Erase => {
                typing.text.pop();
                typing.write("");
            }
            Stroke::Paste => match clipboard.open().and_then(|it| it.get_text()) {
                Ok(text) => typing.write(text.trim()),
                Err(_) => typing.fault = "The clipboard holds no text.".into(),
            },
            Stroke::Cancel => route.close(Page::Typing),
            Stroke::Done => return route.has(Page::Typing),
        }
    }
    false
}

fn show_typing(
    route: Res<Route>,
    typing: Res<Typing>,
    device: Res<Device>,
    mut sheet: Sheet<(Typing, Device)>,
) {
    let shown = (route.top() == Page::Typing).then(|| (typing.clone(), *device));
    sheet.show(Depth::Dialog, shown, |(typing, device), window, theme| {
        window
            .spawn(card(Node { align_self: AlignSelf::Center, bottom: px(20), ..column(8.0) }))
            .with_children(|card| {
                let title = match typing.purpose {
                    Purpose::Name => "Name the deck",
                    Purpose::Search => "Search names and descriptions",
                    Purpose::Code => "Enter a deck code",
                    Purpose::Address { .. } => "Enter the host's address",
                    Purpose::Port => "Enter a port",
                    Purpose::Seed => "Enter a seed, or nothing for chance",
                };
                card.spawn((
                    theme.line(title, 26.0, VERMILION),
                    Node { margin: UiRect::top(px(6)), ..default() },
                ));
                let field = Node {
                    width: px(WIDTH),
                    height: px(64),
                    padding: UiRect::horizontal(px(10)),
                    ..row(2.0)
                };
                let text = (
                    theme.fitted(&typing.text, 26.0, [WIDTH - 44.0, 56.0], INK),
                    BackgroundColor(if typing.is_selected { SAND } else { Color::NONE }),
                );
                let gap = sized(if typing.text.ends_with(' ') { 6.0 } else { 0.0 }, 0.0);
                card.spawn((
                    plate(field, Color::WHITE, 2.0, 8.0),
                    children![text, gap, (sized(3.0, 30.0), BackgroundColor(VERMILION))],
                ));
                card.spawn((
                    Node { height: px(22), ..row(0.0) },
                    children![theme.fitted(&typing.fault, 18.0, [WIDTH, 22.0], VERMILION)],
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
                        letters.chain(WIDE_KEYS.map(|it| (it.1.into(), 126.0))).enumerate()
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
                            children![theme.line(label, 22.0, INK)],
                        ));
                    }
                });
            });
    });
}
