//! What the game says about content: its files with problems, the way to its folder, and passing notices.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::Problem;
use tidewire_view::{Frame, Library};

use super::Launch;
use super::pointer::Hot;
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};
use super::theme::*;
use crate::input::{Action, Caps, Controls};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().add_systems(Update, open_folder.in_set(Frame::Control));
    app.add_systems(Update, show_notices.in_set(Frame::Overlay));
}

const NOTICE_SECONDS: f32 = 5.0;
const LETTERS_A_SECOND: f32 = 15.0;
const PROBLEMS_A_PAGE: usize = 2;

#[derive(Resource, Default)]
pub(super) struct Notice {
    words: String,
    seconds_left: f32,
}

impl Notice {
    pub fn say(&mut self, words: impl Into<String>) {
        let words: String = words.into();
        *self = Self { seconds_left: NOTICE_SECONDS.max(words.len() as f32 / LETTERS_A_SECOND), words };
    }
}

fn open_folder(controls: Res<Controls>, route: Res<Route>, launch: Res<Launch>, mut notice: ResMut<Notice>) {
    if controls.pressed(Action::Folder) && !route.has(Page::Battle) && !route.has(Page::Underway) {
        let folder = std::path::absolute(&launch.folder).unwrap_or_else(|_| launch.folder.clone());
        notice.say(match open::that_detached(&folder) {
            Ok(()) => format!("Your content goes in {}", folder.display()),
            Err(_) => format!("No file manager would open. Your content goes in {}", folder.display()),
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
    mut sheet: Sheet<(Option<String>, Option<String>, Vec<String>, Caps, bool)>,
) {
    notice.seconds_left -= time.delta_secs();
    let words = (notice.seconds_left > 0.0).then(|| notice.words.clone());
    let is_home = matches!(route.top(), Page::Title | Page::Cabin | Page::Free | Page::Workshop);
    if !is_home && words.is_none() {
        *page = 0;
        return sheet.show(Depth::Notices, None, |_, _, _| {});
    }
    let of_art = library.problems();
    let problems: Vec<_> = game.catalog.problems.iter().chain(&of_art).chain(&game.catalog.lints).collect();
    let pages = problems.len().div_ceil(PROBLEMS_A_PAGE);
    *page = (*page + usize::from(controls.pressed(Action::Problems))) % pages.max(1);
    let listed: Vec<_> = problems
        .iter()
        .skip(*page * PROBLEMS_A_PAGE)
        .take(PROBLEMS_A_PAGE)
        .map(|it| briefly(it, &game))
        .collect();
    let heading = (pages > 0).then(|| format!("Files with problems: {}", problems.len()));
    let heading =
        heading.map(|it| if pages > 1 { format!("{it} · page {} of {pages}", *page + 1) } else { it });
    let is_beside_a_list = route.top().has_menu();
    let shown =
        (words.is_some() || pages > 0).then_some((words, heading, listed, caps.clone(), is_beside_a_list));
    sheet.show(Depth::Notices, shown, |(words, heading, listed, caps, _), window, theme| {
        let (right, width, height) =
            if is_beside_a_list { (MARGIN, 556.0, 66.0) } else { (auto(), 1100.0, 46.0) };
        window.spawn(card(Node { bottom: px(48), right, ..floating(column(2.0)) })).with_children(|list| {
            if let Some(words) = words {
                list.spawn(theme.fitted(words, 20.0, [width, height + 6.0], INK));
            }
            let Some(heading) = heading else { return };
            list.spawn(row(8.0)).with_children(|line| {
                line.spawn(theme.line(heading, 18.0, VERMILION));
                if pages > 1 {
                    line.spawn((theme.key_cap(caps.of(Action::Problems)), Hot::new(Action::Problems)));
                    line.spawn(theme.line("Next page", 18.0, INK));
                }
            });
            for problem in listed {
                list.spawn(theme.fitted(problem, 17.0, [width, height], INK));
            }
        });
    });
}

/// With its path from its content folder.
fn briefly(problem: &Problem, game: &Game) -> String {
    let path = std::path::Path::new(&problem.file);
    let within = game.store.layers.iter().rev().find_map(|layer| path.strip_prefix(layer.root()).ok());
    Problem { file: within.unwrap_or(path).display().to_string(), ..problem.clone() }.to_string()
}
