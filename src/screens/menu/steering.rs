//! Moves a menu's cursor: down its rows, across a room, and among the rows that a search has found.

use bevy::prelude::*;
use tidewire_view::audio::Speaker;
use tidewire_words::folded;

use super::{Listing, Menu, ROWS_SHOWN, Style};
use crate::input::{Action, Controls};
use crate::route::{Page, Route};

/// In a room, being out of line counts this much more than being far off.
const ASKEW: f32 = 2.0;

/// Narrows one page's list.
#[derive(Default)]
pub(super) struct Search {
    page: Page,
    pub words: String,
    /// The cursor among a dial's settings, to go back to once the words are typed.
    choosing: Option<usize>,
    pub is_wanted: bool,
}

impl Listing {
    pub fn can_be_searched(&self) -> bool {
        self.style == Style::List && self.rows.len() > ROWS_SHOWN
    }

    /// The row that lies next to the left or the right, where rows have places of their own.
    fn beside(&self, from: usize, across: isize) -> Option<usize> {
        let here = self.rows.get(from)?.area?.center();
        let ways =
            self.rows.iter().enumerate().filter_map(|(place, row)| Some((place, row.area?.center() - here)));
        let onward = ways.filter(|(_, way)| way.x * across as f32 > 60.0);
        let cost = |way: Vec2| way.x.abs() + ASKEW * way.y.abs();
        onward.min_by(|a, b| cost(a.1).total_cmp(&cost(b.1))).map(|it| it.0)
    }

    /// Where the cursor goes on this frame.
    fn moved(&self, from: usize, leap: isize, controls: &Controls) -> usize {
        let (from, across) = (controls.pointed.unwrap_or(from), controls.nudge(Action::Left, Action::Right));
        if let Some(beside) = self.beside(from, across) {
            return beside;
        }
        let Some(last) = self.found.len().checked_sub(1) else { return from };
        let place = match (
            self.found.partition_point(|&it| it < from).min(last),
            controls.nudge(Action::Up, Action::Down),
        ) {
            // Only a fresh press goes round the end.
            (0, -1) if controls.pressed(Action::Up) => last,
            (at, 1) if at == last && controls.pressed(Action::Down) => 0,
            (at, down) => at.saturating_add_signed(down + leap * across + controls.scrolled).min(last),
        };
        self.found[place]
    }
}

pub(crate) fn steer(mut menu: ResMut<Menu>, mut route: ResMut<Route>, mut controls: ResMut<Controls>) {
    let (menu, page) = (&mut *menu, route.top());
    route.answering = page;
    (menu.accepts, menu.nudge, menu.chosen, menu.search.is_wanted) = default();
    if !route.has(menu.search.page) {
        menu.search = default();
    }
    if !page.has_menu() {
        return;
    }
    let Some((_, shown)) = menu.shown.as_ref().filter(|&&(its, _)| its == page) else {
        // The pointer is still over the last page's rows.
        controls.pointed = None;
        menu.choosing = menu.search.choosing.take_if(|_| menu.search.page == page);
        (menu.cursor, menu.top) = (route.cursor(page), route.cursor(page).saturating_sub(ROWS_SHOWN / 2));
        return;
    };
    let (last, can_be_searched) = (shown.rows.len().saturating_sub(1), shown.can_be_searched());
    let before = menu.choosing.unwrap_or(route.cursor(page)).min(last);
    let cursor =
        shown.moved(before, if menu.choosing.is_some() { ROWS_SHOWN as isize } else { 0 }, &controls);
    let (accepts, is_narrowed) = (controls.accepts() && !shown.found.is_empty(), !shown.search.is_empty());
    menu.top = menu.top.saturating_add_signed(controls.scrolled);
    if cursor != before {
        menu.sound(|sounds| &sounds.cursor);
    }
    let closes =
        [(Page::Pause, Action::Pause), (Page::Closer, Action::Explain), (Page::Atlas, Action::Chart)];
    let goes_back =
        controls.goes_back() || closes.into_iter().any(|it| it.0 == page && controls.pressed(it.1));
    if goes_back {
        menu.sound(|sounds| &sounds.back);
    }

    if can_be_searched && controls.pressed(Action::Guard) {
        let words = if is_narrowed { std::mem::take(&mut menu.search.words) } else { String::new() };
        menu.search = Search { page, words, choosing: menu.choosing, is_wanted: true };
    } else if is_narrowed && goes_back {
        menu.search = default();
        menu.turns += 1;
    } else if menu.choosing.is_some() {
        menu.chosen = accepts.then_some(cursor);
        menu.choosing = Some(cursor).filter(|_| !accepts && !goes_back);
        menu.top *= usize::from(menu.choosing.is_some());
    } else if goes_back {
        route.point(page, if page.is_left_only_by_choice() { last } else { cursor });
        menu.cursor = route.cursor(page);
        route.back();
    } else {
        route.point(page, cursor);
        (menu.cursor, menu.accepts, menu.nudge) =
            (cursor, accepts, controls.nudge(Action::Left, Action::Right));
    }
}

pub(super) fn publish(mut menu: ResMut<Menu>, route: Res<Route>, mut speaker: Speaker) {
    let (menu, page) = (&mut *menu, route.answering);
    let (draft, settings) = (menu.draft.take(), menu.settings.take());
    menu.choosing = menu.choosing.filter(|_| settings.is_some());
    let before = menu.shown.take().filter(|it| it.0 == page).map(|it| it.1);
    if before.as_ref().is_some_and(|it| it.is_of_settings != settings.is_some()) {
        menu.search = default();
        menu.turns += 1;
    }
    menu.shown = settings.or(draft).map(|listing| {
        let search = if menu.search.page == page { menu.search.words.clone() } else { String::new() };
        let lower = folded(&search);
        let is_found = |&place: &usize| {
            let row = &listing.rows[place];
            lower.is_empty() || [&row.label, &row.value].iter().any(|it| folded(it).contains(&lower))
        };
        let found: Vec<_> = (0..listing.rows.len()).filter(is_found).collect();
        let cursor = menu.choosing.unwrap_or(menu.cursor).min(listing.rows.len().saturating_sub(1));
        let place = found.partition_point(|&it| it < cursor).min(found.len().saturating_sub(1));
        menu.top = menu.top.clamp((place + 1).saturating_sub(ROWS_SHOWN), place);
        menu.top = menu.top.min(found.len().saturating_sub(ROWS_SHOWN));
        let about = listing.about.clone().filter(|_| found.contains(&cursor));
        (page, Listing { cursor, top: menu.top, found, search, about, ..listing })
    });
    // A ware that is bought leaves another under the cursor.
    let label = |it: &Listing| it.rows.get(it.cursor).map(|row| row.label.clone());
    if let Some((before, (_, now))) = before.zip(menu.shown.as_ref())
        && before.cursor == now.cursor
        && before.rows.len() != now.rows.len()
        && label(&before) != label(now)
    {
        menu.turns += 1;
    }
    if let Some(sound) = menu.sound.take() {
        speaker.play(sound);
    }
}
