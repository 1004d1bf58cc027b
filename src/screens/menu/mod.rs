//! Menus. On every frame a page lists its rows afresh, and learns from each whether it was used.

mod about;
mod listing;
mod room;
mod showing;
mod steering;

use bevy::prelude::*;
use tidewire_view::Frame;
use tidewire_view::audio::Sounds;
use tidewire_words::{called, t};

use super::route::Page;
use steering::{Search, publish};

pub(super) use about::{About, Sources, Subject};
pub(super) use listing::{Face, Listing, Row, Style};
pub(super) use steering::steer;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menu>().add_plugins((showing::plugin, room::plugin));
    app.add_systems(
        Update,
        (steer.before(Frame::Control).run_if(resource_exists::<Sounds>), publish.in_set(Frame::Scene)),
    );
}

pub(super) const ROWS_SHOWN: usize = 13;
/// Confirming a dial with more settings than this lists them all.
const MAX_DIAL_STEPS: usize = 5;

type Sound = fn(&Sounds) -> &Handle<AudioSource>;

#[derive(Resource, Default)]
pub(super) struct Menu {
    /// What the last page to answer listed, and which page that was.
    pub shown: Option<(Page, Listing)>,
    /// Counts the times that a page has put something else under the cursor.
    pub turns: u32,
    draft: Option<Listing>,
    search: Search,
    cursor: usize,
    /// The first row in view.
    top: usize,
    /// While the dial under the cursor has its settings listed: the cursor among them, and the list.
    choosing: Option<usize>,
    settings: Option<Listing>,
    /// What is done to the row under the cursor on this frame.
    accepts: bool,
    nudge: isize,
    chosen: Option<usize>,
    sound: Option<Sound>,
}

impl Menu {
    pub fn begin(&mut self, title: impl Into<String>, style: Style) {
        self.draft = Some(Listing { title: title.into(), style, ..default() });
    }

    fn draft(&mut self) -> &mut Listing {
        self.draft.get_or_insert_default()
    }

    /// Words above a dialog's rows.
    pub fn preface(&mut self, words: impl Into<String>) {
        self.draft().preface = words.into();
    }

    pub fn add(&mut self, label: impl Into<String>) -> Item<'_> {
        let rows = &mut self.draft.get_or_insert_default().rows;
        let has_cursor = rows.len() == self.cursor;
        rows.push(Row { label: label.into(), ..default() });
        Item { menu: self, has_cursor }
    }

    /// What one of these pages has listed, for a page that shows its own rows.
    pub fn listed_by(&self, pages: &[Page]) -> Option<&Listing> {
        self.shown.as_ref().filter(|it| pages.contains(&it.0) && it.1.style == Style::Own).map(|it| &it.1)
    }

    /// The words so far, on the frame when the player asks to search the list.
    pub fn search_wanted(&self) -> Option<&str> {
        self.search.is_wanted.then_some(&self.search.words)
    }

    pub fn search_for(&mut self, words: &str) {
        self.search.words = words.trim().into();
    }

    /// For a page whose Left and Right mean the same on every row.
    pub fn take_nudge(&mut self) -> isize {
        std::mem::take(&mut self.nudge)
    }

    pub fn sound(&mut self, sound: Sound) {
        self.sound = Some(sound);
    }
}

/// The row that has just been added.
pub(super) struct Item<'a> {
    menu: &'a mut Menu,
    pub has_cursor: bool,
}

impl Item<'_> {
    fn with(self, change: impl FnOnce(&mut Row)) -> Self {
        self.menu.draft().rows.last_mut().map(change);
        self
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        self.with(|row| row.value = value.into())
    }

    pub fn face(self, face: Face) -> Self {
        self.with(|row| row.face = face)
    }

    /// In a room: its left, top, right and bottom in the layout.
    pub fn at(self, [left, top, right, bottom]: [f32; 4]) -> Self {
        self.with(|row| row.area = Some(Rect::new(left, top, right, bottom)))
    }

    /// A row that is dim refuses to be picked.
    pub fn dim_if(self, is_dim: bool) -> Self {
        self.with(|row| row.is_dim = is_dim)
    }

    pub fn alarm_if(self, is_alarming: bool) -> Self {
        self.with(|row| row.is_alarming = is_alarming)
    }

    pub fn about(self, text: &str) -> Self {
        self.tell(|| About::text(text))
    }

    pub fn tell(self, about: impl FnOnce() -> About) -> Self {
        if self.has_cursor {
            self.menu.draft().about = Some(about());
        }
        self
    }

    /// Like `dial`, and tells of each setting, in the list of them too.
    pub fn telling_dial<T: PartialEq + Clone>(
        self,
        value: &mut T,
        settings: &[(T, String)],
        about: impl Fn(&T) -> About,
    ) -> bool {
        let browsed = self.menu.choosing.and_then(|place| settings.get(place));
        let about = self.has_cursor.then(|| about(browsed.map_or(&*value, |(setting, _)| setting)));
        let menu = &mut *self.menu;
        let is_changed = Item { menu, has_cursor: self.has_cursor }.dial(value, settings.iter().cloned());
        if about.is_some() {
            for setting in self.menu.settings.iter_mut().chain(&mut self.menu.draft) {
                setting.about.clone_from(&about);
            }
        }
        is_changed
    }

    pub fn picked(self) -> bool {
        let is_dim = self.menu.draft().rows.last().is_some_and(|row| row.is_dim);
        if self.has_cursor && self.menu.accepts {
            self.menu.sound(if is_dim { |sounds| &sounds.refuse } else { |sounds| &sounds.pick });
        }
        self.has_cursor && self.menu.accepts && !is_dim
    }

    /// Each setting is a value and its name. Says whether the value changed.
    pub fn dial<T: PartialEq>(self, value: &mut T, settings: impl IntoIterator<Item = (T, String)>) -> bool {
        self.turn(value, settings.into_iter().collect::<Vec<_>>(), true)
    }

    pub fn switch(self, value: &mut bool, off: &str, on: &str) -> bool {
        self.dial(value, [(false, off.into()), (true, on.into())])
    }

    /// It stops at its ends, so that no press leaps from silence to full volume.
    pub fn percentage(self, value: &mut u16, range: std::ops::RangeInclusive<u16>) -> bool {
        let mut steps: Vec<_> = range.step_by(10).chain([*value]).collect();
        steps.sort_unstable();
        steps.dedup();
        self.turn(value, steps.into_iter().map(|it| (it, format!("{it}%"))).collect(), false)
    }

    fn turn<T: PartialEq>(self, value: &mut T, mut settings: Vec<(T, String)>, wraps: bool) -> bool {
        let (menu, count) = (&mut *self.menu, settings.len() as isize);
        let old = settings.iter().position(|(its, _)| its == value);
        let mut new = old;
        if self.has_cursor && count > 0 {
            let is_long = settings.len() > MAX_DIAL_STEPS;
            let nudge = menu.nudge + isize::from(menu.accepts && !is_long);
            let turned = old.map_or(0, |old| old as isize + nudge);
            let turned = if wraps { turned.rem_euclid(count) } else { turned.clamp(0, count - 1) };
            new = menu
                .chosen
                .filter(|&it| it < settings.len())
                .or((nudge != 0).then_some(turned as usize))
                .or(old);
            if menu.accepts && is_long {
                (menu.choosing, menu.top) = (old.or(Some(0)), 0);
                menu.sound(|sounds| &sounds.pick);
            }
            if menu.choosing.is_some() {
                let title = menu.draft().rows.last().map(|row| row.label.clone()).unwrap_or_default();
                let rows =
                    settings.iter().map(|(_, name)| Row { label: name.clone(), ..default() }).collect();
                menu.settings = Some(Listing { title, rows, is_of_settings: true, ..default() });
            }
        }
        let setting = new.map(|new| settings.swap_remove(new));
        // What was set may have lost its file.
        let name = setting.as_ref().map_or(t!("menu-missing").into(), |(_, name)| name.clone());
        let item = self.value(name).with(|row| row.is_dial = true);
        if let Some((setting, _)) = setting.filter(|_| new != old) {
            *value = setting;
            item.menu.sound(|sounds| &sounds.cursor);
        }
        new != old
    }
}

/// Settings that go by the names of their variants.
pub(super) fn variants<T: std::fmt::Debug>(
    prefix: &str,
    all: impl IntoIterator<Item = T>,
) -> Vec<(T, String)> {
    all.into_iter().map(|it| (called(prefix, &it), it)).map(|(name, it)| (it, name.into())).collect()
}
