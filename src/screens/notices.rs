//! What the game says about content: its files with problems, the way to its folder, and passing notices.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::Problem;
use tidewire_view::{DeviceRenewed, Frame, Library};
use tidewire_words::{retold, t};

use super::Launch;
use super::floor::{Floor, over};
use super::pointer::Hot;
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};
use super::text_fit::ems;
use super::theme::*;
use crate::input::{Action, Caps, Controls};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().add_systems(Update, open_folder.in_set(Frame::Control));
    app.add_systems(Update, show_notices.in_set(Frame::Overlay));
    app.add_observer(|_: On<DeviceRenewed>, mut notice: ResMut<Notice>| notice.say(t!("graphics-restored")));
}

const NOTICE_SECONDS: f32 = 5.0;
const LETTERS_A_SECOND: f32 = 15.0;
const LETTERS_AN_EM: f32 = 2.0;
/// Between the cabin's plaques.
const AT_THE_NAVIS_FEET: [f32; 4] = [690.0, 230.0, 1050.0, 634.0];

#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Cabin,
    BesideAList,
    Wide,
}

#[derive(Resource, Default)]
pub(super) struct Notice {
    words: String,
    seconds_left: f32,
    /// It is not pushed aside by what is only mentioned.
    comes_first: bool,
}

impl Notice {
    /// A report is put in the player's language.
    pub fn say(&mut self, words: impl Into<String>) {
        let words = retold(&words.into());
        *self = Self {
            seconds_left: NOTICE_SECONDS.max(ems(&words) * LETTERS_AN_EM / LETTERS_A_SECOND),
            words,
            comes_first: false,
        };
    }

    pub fn say_first(&mut self, words: impl Into<String>) {
        self.say(words);
        self.comes_first = true;
    }

    pub fn mention(&mut self, words: &str) {
        if !self.comes_first || self.seconds_left <= 0.0 {
            self.say(words);
        }
    }
}

fn open_folder(controls: Res<Controls>, route: Res<Route>, launch: Res<Launch>, mut notice: ResMut<Notice>) {
    if controls.pressed(Action::Folder) && !route.has(Page::Battle) && !route.has(Page::Underway) {
        let folder = std::path::absolute(&launch.folder).unwrap_or_else(|_| launch.folder.clone());
        notice.say(match open::that_detached(&folder) {
            Ok(()) => t!("notice-content-goes", folder = folder.display()),
            Err(_) => t!("notice-no-file-manager", folder = folder.display()),
        });
    }
}

/// Most pages show problems only along with a notice, so that they are not covered for good.
fn show_notices(
    route: Res<Route>,
    game: Res<Game>,
    library: Res<Library>,
    controls: Res<Controls>,
    caps: Res<Caps>,
    time: Res<Time<Real>>,
    mut notice: ResMut<Notice>,
    mut page: Local<usize>,
    mut sheet: Sheet<(Option<String>, Option<String>, Vec<String>, Caps, Spot)>,
) {
    notice.seconds_left -= time.delta_secs();
    let words = (notice.seconds_left > 0.0).then(|| notice.words.clone());
    let is_home =
        matches!(route.top(), Page::Title | Page::Cabin | Page::Outfit | Page::Free | Page::Workshop);
    if !is_home && words.is_none() {
        *page = 0;
        return sheet.show(Depth::Notices, None, |_, _, _| {});
    }
    let of_art = library.problems();
    let problems: Vec<_> = game.catalog.problems.iter().chain(&of_art).chain(&game.catalog.lints).collect();
    let (spot, a_page, room) = match route.top() {
        Page::Cabin => (Spot::Cabin, 1, [290.0, 110.0]),
        page if page.has_menu() => (Spot::BesideAList, 2, [556.0, 66.0]),
        _ => (Spot::Wide, 2, [1100.0, 46.0]),
    };
    let pages = problems.len().div_ceil(a_page);
    *page = (*page + usize::from(controls.pressed(Action::Problems))) % pages.max(1);
    let listed: Vec<_> =
        problems.iter().skip(*page * a_page).take(a_page).map(|it| briefly(it, &game)).collect();
    let heading = (pages > 0).then(|| t!("notice-problems", count = problems.len()));
    let heading = heading
        .map(|it| if pages > 1 { t!("notice-page", heading = it, page = *page + 1, pages) } else { it });
    let shown = (words.is_some() || pages > 0).then_some((words, heading, listed, caps.clone(), spot));
    sheet.show(Depth::Notices, shown, |(words, heading, listed, caps, _), window, theme| {
        let [width, height] = room;
        let fill = |list: &mut ChildSpawnerCommands| {
            if let Some(words) = words {
                list.spawn(theme.fitted(words, 20.0, [width, height + 6.0], INK));
            }
            let Some(heading) = heading else { return };
            let wrapping = Node { flex_wrap: FlexWrap::Wrap, max_width: px(width), ..row(8.0) };
            list.spawn(wrapping).with_children(|line| {
                line.spawn(theme.fitted(heading, 18.0, [width, 22.0], VERMILION));
                if pages > 1 {
                    line.spawn((theme.key_cap(caps.of(Action::Problems)), Hot::new(Action::Problems)));
                    line.spawn(theme.line(t!("notice-next-page"), 18.0, INK));
                }
            });
            for problem in listed {
                list.spawn(theme.fitted(problem, 17.0, [width, height], INK));
            }
        };
        if spot == Spot::Cabin {
            let [left, top, right, bottom] = AT_THE_NAVIS_FEET;
            let place = over(Rect::new(left, top, right, bottom));
            window.spawn((Floor, Node::default())).with_children(|floor| {
                floor.spawn(Node { align_items: AlignItems::FlexEnd, ..centred(place) }).with_children(
                    |it| {
                        it.spawn(card(column(2.0))).with_children(fill);
                    },
                );
            });
        } else {
            let right = if spot == Spot::BesideAList { MARGIN } else { auto() };
            window.spawn(card(Node { bottom: px(48), right, ..floating(column(2.0)) })).with_children(fill);
        }
    });
}

/// With its path from its content folder.
pub(super) fn briefly(problem: &Problem, game: &Game) -> String {
    let path = std::path::Path::new(&problem.file);
    let within = game.store.layers.iter().rev().find_map(|layer| path.strip_prefix(layer.root()).ok());
    Problem { file: within.unwrap_or(path).display().to_string(), ..problem.clone() }.to_string()
}
