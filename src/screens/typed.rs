//! What becomes of typed text once it is done.

use bevy::prelude::*;
use bevy::text::EditableText;
use tidewire_battle::Game;
use tidewire_play::net::{Destination, Relay};
use tidewire_play::save::{Progress, Settings, Shared, decode};
use tidewire_view::Frame;
use tidewire_words::{list_with, t};

use crate::editor::{Filter, OpenDeck};
use crate::menu::Menu;
use crate::notices::Notice;
use crate::pages::join;
use crate::route::{Page, Pages, Route};
use crate::typing::{EditText, Purpose, Typing};
use crate::voyage::Quay;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Typing, take_text.after(EditText));
    app.add_systems(Update, begin_search.in_set(Frame::Control));
}

fn begin_search(menu: Res<Menu>, mut typing: ResMut<Typing>, mut route: ResMut<Route>) {
    if let Some(words) = menu.search_wanted() {
        typing.ask(Purpose::Find, words, &mut route);
    }
}

fn take_text(
    field: Single<&EditableText>,
    game: Res<Game>,
    mut typing: ResMut<Typing>,
    (mut progress, mut open, mut filter): (ResMut<Progress>, ResMut<OpenDeck>, ResMut<Filter>),
    mut notice: ResMut<Notice>,
    mut route: ResMut<Route>,
    (mut settings, mut quay, mut menu): (ResMut<Settings>, ResMut<Quay>, ResMut<Menu>),
    mut commands: Commands,
) {
    if !std::mem::take(&mut typing.is_done) {
        return;
    }
    let text = field.value().to_string();
    match typing.purpose {
        Purpose::Name => progress.rename_deck(open.0, &text),
        Purpose::Search => filter.search = text.trim().into(),
        Purpose::Find => menu.search_for(&text),
        Purpose::Address { to_play } => match text.parse() {
            Ok(destination) => {
                // An invite is a secret, and is no use next time.
                if let Destination::Address(_) = destination {
                    settings.address = text.trim().into();
                }
                commands.queue(join(destination, to_play));
            }
            Err(fault) => return typing.fault = fault,
        },
        Purpose::OwnName => settings.name = text.trim().into(),
        Purpose::Relay => match text.parse::<Relay>() {
            Err(fault) if !text.trim().is_empty() => return typing.fault = fault,
            _ => settings.relay = text.trim().into(),
        },
        Purpose::Port => match text.trim().parse() {
            Ok(port @ 1..) => settings.port = port,
            _ => return typing.fault = t!("address-bad-port").into(),
        },
        Purpose::Seed => match Some(text.trim()).filter(|it| !it.is_empty()).map(str::parse).transpose() {
            Ok(seed) => quay.seed = seed,
            Err(_) => return typing.fault = t!("typing-seed-whole-number").into(),
        },
        Purpose::Code => match decode(&text, &game.catalog) {
            Ok(Shared { deck, stowage, unknown_chips, unknown_fittings }) => {
                let counts = [(unknown_chips, "code-lost-chips"), (unknown_fittings, "code-lost-fittings")]
                    .into_iter()
                    .filter(|it| it.0 > 0);
                let lost = list_with("list-and", counts.map(|(count, key)| t!(key, count)));
                if !lost.is_empty() {
                    notice.say(t!("code-lost", lost, count = unknown_chips + unknown_fittings));
                }
                open.0 = progress.add_deck(t!("typing-shared-deck"), deck);
                progress.decks[open.0].stowage = Some(stowage).filter(|it| !it.is_empty());
                route.close(Page::Typing);
                route.point(Page::Decks, open.0);
                route.open(Page::Deck);
            }
            Err(fault) => return typing.fault = fault,
        },
    }
    route.close(Page::Typing);
}
