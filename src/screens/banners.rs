//! Big words over the raft: the countdown, and the name of a summons or a signal.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tidewire_battle::{Activity, Battle, CAST_OFF_TICKS, Phase, TICKS_A_SECOND};
use tidewire_content::Side;
use tidewire_play::session::Session;
use tidewire_view::{Frame, shows_a_battle};
use tidewire_words::{local, t};

use super::draw::Drawing;
use super::play::Playing;
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};
use super::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_banner.run_if(shows_a_battle).in_set(Frame::Overlay));
}

/// The name of the summons that holds the battle, or else of a signal that is being used.
fn headline(battle: &Battle) -> Option<(String, Side)> {
    let summoned = battle.summons().present().and_then(|it| Some((it.source.chip.as_ref()?, it.source.side)));
    let signalled = battle.bodies().find_map(|body| match &body.activity {
        Activity::Action(action) => Some((action.chip.as_ref().filter(|chip| chip.is_signal())?, body.side)),
        _ => None,
    });
    summoned.or(signalled).map(|(chip, side)| (local(&chip.name).to_owned(), side))
}

/// It takes the gauge's place, where it hides nobody.
#[derive(SystemParam)]
pub(super) struct Banner<'w> {
    session: Res<'w, Session>,
    route: Res<'w, Route>,
    playing: Option<Res<'w, Playing>>,
    drawing: Drawing<'w>,
}

impl Banner<'_> {
    pub fn words(&self) -> Option<(String, Side)> {
        let Self { session, route, playing, drawing } = self;
        let (battle, side) = (session.battle(), session.hero_side());
        match battle.round().phase {
            _ if !route.is_on_the_raft()
                || route.has(Page::Score)
                || route.is_listing()
                || drawing.is_open() =>
            {
                None
            }
            _ if playing.as_ref().is_some_and(|playing| playing.waits_for > 0.0) => {
                Some((t!("banner-your-turn").into(), side))
            }
            Phase::Draw { .. } if session.seats().next().is_none() => {
                Some((t!("banner-choosing-chips").into(), side))
            }
            Phase::Countdown { left } if left <= CAST_OFF_TICKS => Some((t!("banner-cast-off").into(), side)),
            Phase::Countdown { left } => Some((left.div_ceil(TICKS_A_SECOND).to_string(), side)),
            Phase::Draw { .. } => Some((t!("banner-waiting").into(), side)),
            Phase::Fight => headline(battle),
            _ => None,
        }
    }
}

fn show_banner(banner: Banner, mut sheet: Sheet<(String, Side)>) {
    sheet.show(Depth::Board, banner.words(), |(words, side), window, theme| {
        let top = px(if banner.route.has(Page::Workshop) { 104 } else { 16 });
        window.spawn(Node { top, ..default() }).with_children(|it| {
            theme.ribbon(words, if *side == Side::Red { VERMILION } else { COBALT }, 424.0, it);
        });
    });
}
