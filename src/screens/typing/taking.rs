//! What becomes of the text once it is done.

use bevy::prelude::*;
use tidewire_play::save::{Progress, Settings, decode};

use super::{Purpose, Typing};
use crate::Launch;
use crate::editor::Filter;
use crate::notices::Notice;
use crate::pages::{OpenDeck, join};
use crate::route::{Page, Route};
use crate::voyage::Quay;

pub(super) fn take_text(
    In(is_done): In<bool>,
    launch: Res<Launch>,
    mut typing: ResMut<Typing>,
    (mut progress, mut open, mut filter): (ResMut<Progress>, ResMut<OpenDeck>, ResMut<Filter>),
    mut notice: ResMut<Notice>,
    mut route: ResMut<Route>,
    (mut settings, mut quay): (ResMut<Settings>, ResMut<Quay>),
    mut commands: Commands,
) {
    match typing.purpose {
        _ if !is_done => return,
        Purpose::Name => progress.rename_deck(open.0, &typing.text),
        Purpose::Search => filter.search = typing.text.trim().into(),
        Purpose::Address { to_play } => match typing.text.parse() {
            Ok(address) => {
                settings.address = typing.text.trim().into();
                commands.queue(join(address, to_play));
            }
            Err(fault) => return typing.fault = fault,
        },
        Purpose::Port => match typing.text.trim().parse() {
            Ok(port @ 1..) => settings.port = port,
            _ => return typing.fault = "A port is a number from 1 to 65535.".into(),
        },
        Purpose::Seed => {
            match Some(typing.text.trim()).filter(|it| !it.is_empty()).map(str::parse).transpose() {
                Ok(seed) => quay.seed = seed,
                Err(_) => return typing.fault = "A seed is a whole number of up to 19 digits.".into(),
            }
        }
        Purpose::Code => match decode(&typing.text, &launch.catalog) {
            Ok((chips, unknown)) => {
                if unknown > 0 {
                    notice.say(format!("{unknown} of its chips are left out: this game lacks their files."));
                }
                open.0 = progress.add_deck("Shared deck", chips);
                route.close(Page::Typing);
                route.point(Page::Decks, open.0);
                route.open(Page::Deck);
            }
            Err(fault) => return typing.fault = fault,
        },
    }
    route.close(Page::Typing);
}
