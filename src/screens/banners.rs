//! Big words over the raft: the countdown, and the name of a summons or a signal.

use bevy::prelude::*;
use tidewire_battle::{Activity, Battle, CAST_OFF_TICKS, Phase, TICKS_A_SECOND};
use tidewire_content::Side;
use tidewire_play::session::Session;
use tidewire_view::{Frame, shows_a_battle};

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
    summoned.or(signalled).map(|(chip, side)| (chip.name.clone(), side))
}

fn show_banner(
    session: Res<Session>,
    route: Res<Route>,
    playing: Option<Res<Playing>>,
    drawing: Drawing,
    mut sheet: Sheet<(String, Side)>,
) {
    let (battle, side) = (session.battle(), session.hero_side());
    let words = match battle.round().phase {
        // A lesson's card hangs in the same place.
        _ if !route.is_on_the_raft() || route.has(Page::Score) || session.tutor.is_some() => None,
        _ if playing.is_some_and(|playing| playing.waits_for > 0.0) => Some(("Your turn!".into(), side)),
        Phase::Draw { .. } if session.seats().next().is_none() => Some(("Choosing chips…".into(), side)),
        Phase::Countdown { left } if left <= CAST_OFF_TICKS => Some(("Cast off!".into(), side)),
        Phase::Countdown { left } => Some((left.div_ceil(TICKS_A_SECOND).to_string(), side)),
        Phase::Draw { .. } if !drawing.is_open() => Some(("Waiting…".into(), side)),
        Phase::Fight => headline(battle),
        _ => None,
    };
    sheet.show(Depth::Board, words, |(words, side), window, theme| {
        window
            .spawn(Node {
                top: px(if session.trainer.is_some() || session.has_two_players() { 196 } else { 104 }),
                ..default()
            })
            .with_children(|it| {
                theme.ribbon(words, if *side == Side::Red { VERMILION } else { COBALT }, 560.0, it);
            });
    });
}
