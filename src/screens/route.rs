//! The pages that are open, one on another. Back closes the top one.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use tidewire_view::{Frame, Scene};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Page {
    #[default]
    Title,
    Message,
    Confirm,
    Closer,
    Cabin,
    Outfit,
    Quay,
    /// Never on top for a whole frame: it opens whatever the voyage has due.
    Underway,
    Seas,
    Dare,
    Event,
    Story,
    /// Of the voyage that has just ended.
    Summary,
    History,
    /// One voyage of the history.
    Record,
    Chart,
    /// The chart, only to be looked at.
    Atlas,
    Wares,
    Chips,
    Scrap,
    Refit,
    Upgrade,
    Stowage,
    Place,
    Landfall,
    Ladder,
    Rush,
    Free,
    Couch,
    Online,
    Lobby,
    Caller,
    Score,
    Replays,
    Reel,
    Training,
    Lessons,
    Decks,
    Deck,
    Editor,
    Filter,
    Share,
    Typing,
    Logbook,
    Settings,
    Keys,
    Listening,
    Battle,
    Pause,
    Result,
    Workshop,
    Adjust,
    Clips,
    Bones,
    Parts,
    Mods,
    Pack,
    Dropped,
}

impl Page {
    /// Back only points at its last row: nothing is behind the title, and a stray press must not end a match.
    pub fn is_left_only_by_choice(self) -> bool {
        matches!(self, Self::Title | Self::Score | Self::Wares | Self::Landfall | Self::Summary)
    }

    /// The scene whose resources it reads. The others lie over any.
    pub fn scene(self) -> Option<Scene> {
        match self {
            Self::Battle | Self::Result | Self::Score => Some(Scene::Battle),
            Self::Workshop | Self::Adjust | Self::Clips | Self::Bones | Self::Parts => Some(Scene::Workshop),
            Self::Place => Some(Scene::Place),
            _ => None,
        }
    }

    pub fn has_menu(self) -> bool {
        !matches!(
            self,
            Self::Editor
                | Self::Stowage
                | Self::Typing
                | Self::Battle
                | Self::Workshop
                | Self::Place
                | Self::Underway
        )
    }
}

#[derive(Resource)]
pub(super) struct Route {
    /// Each with its cursor. The first is never closed.
    stack: Vec<(Page, usize)>,
    /// The page that was on top when the frame began, so that no two pages answer one press.
    pub answering: Page,
}

pub(super) fn on(page: Page) -> impl Fn(Res<Route>) -> bool + Clone {
    move |route| route.answering == page
}

pub(super) trait Pages {
    /// The system answers the devices while its page is on top.
    fn page<M>(&mut self, page: Page, system: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self;
}

impl Pages for App {
    fn page<M>(&mut self, page: Page, system: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self {
        let has_its_scene = move |scene: Res<State<Scene>>| page.scene().is_none_or(|its| *scene == its);
        self.add_systems(Update, system.run_if(on(page)).run_if(has_its_scene).in_set(Frame::Control))
    }
}

impl Route {
    pub fn through(first: Page, rest: &[Page]) -> Self {
        Self { stack: [first].iter().chain(rest).map(|&page| (page, 0)).collect(), answering: first }
    }

    pub fn top(&self) -> Page {
        self.stack[self.stack.len() - 1].0
    }

    pub fn has(&self, page: Page) -> bool {
        self.stack.iter().any(|&(open, _)| open == page)
    }

    /// Goes back to a page that is already open.
    pub fn open(&mut self, page: Page) {
        match self.stack.iter().position(|&(open, _)| open == page) {
            Some(place) => self.stack.truncate(place + 1),
            None => self.stack.push((page, 0)),
        }
    }

    /// With all that is on it.
    pub fn close(&mut self, page: Page) {
        let place = self.stack.iter().position(|&(open, _)| open == page);
        self.stack.truncate(place.unwrap_or(usize::MAX).max(1));
    }

    /// Behind a result there is nothing left to play.
    pub fn back(&mut self) {
        match self.top() {
            Page::Result => self.close(Page::Battle),
            Page::Chart | Page::Seas | Page::Dare | Page::Event => self.close(Page::Underway),
            page if page.is_left_only_by_choice() => {}
            page => self.close(page),
        }
    }

    /// Whether the raft is the subject, and not a backdrop.
    pub fn is_on_the_raft(&self) -> bool {
        self.has(Page::Battle) || self.has(Page::Workshop)
    }

    pub fn cursor(&self, page: Page) -> usize {
        self.stack.iter().find(|&&(open, _)| open == page).map_or(0, |&(_, cursor)| cursor)
    }

    pub fn point(&mut self, page: Page, place: usize) {
        for (_, cursor) in self.stack.iter_mut().filter(|(open, _)| *open == page) {
            *cursor = place;
        }
    }

    /// Whether a list lies over the battle, where its cards would be.
    pub fn is_listing(&self) -> bool {
        use Page::*;
        [Settings, Stowage, Training, Editor, Closer, Atlas].into_iter().any(|page| self.has(page))
    }

    pub fn is_inspecting_the_raft(&self) -> bool {
        matches!(self.stack[..], [.., (Page::Battle, _), (Page::Closer, _)])
    }

    /// Whether nothing is under way that a dialog would spoil.
    pub fn can_be_interrupted(&self) -> bool {
        use Page::*;
        let busy = [
            Battle, Lobby, Underway, Place, Editor, Stowage, Typing, Listening, Confirm, Message, Dropped,
            Story,
        ];
        !busy.into_iter().any(|page| self.has(page))
    }

    /// Whether the page on top takes every key as its own.
    pub fn is_taking_keys(&self) -> bool {
        matches!(self.top(), Page::Typing | Page::Listening | Page::Confirm | Page::Workshop)
    }

    /// Whether all that is behind the top page is dimmed, and deaf to the mouse.
    pub fn is_veiled(&self) -> bool {
        use Page::*;
        match self.top() {
            Message | Confirm | Filter | Share | Typing | Listening | Reel | Atlas | Dropped => true,
            Closer => !self.is_inspecting_the_raft(),
            Battle | Result | Score | Place | Landfall | Editor => false,
            _ => self.has(Battle) || self.has(Place),
        }
    }
}
