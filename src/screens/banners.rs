//! Big words over the raft: the countdown, and the name of a summons or a signal.

use bevy::prelude::*;

use super::draw::open_draw;
use super::sheet::{Depth, Sheet};
use super::theme::*;
use crate::battle::{Activity, Battle, Phase, TICKS_A_SECOND};
use crate::session::Session;
use crate::view::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_banner.in_set(Frame::Overlay));
}

/// The name of the summons that holds the battle, or else of a signal that is being used.
fn headline(battle: &Battle) -> Option<&str> {
    let summoned = battle.summons().on_stage().and_then(|summon| summon.source.chip.as_ref());
    let signalled = battle.bodies().find_map(|body| match &body.activity {
        Activity::Action(action) => action.chip.as_ref().filter(|chip| chip.is_signal()),
        _ => None,
    });
    summoned.or(signalled).map(|chip| chip.name.as_str())
}

fn show_banner(session: Res<Session>, mut sheet: Sheet<(String, bool)>) {
    let battle = session.battle();
    let words = match battle.round().phase {
        Phase::Countdown { left } if left <= TICKS_A_SECOND / 2 => Some("Cast off!".into()),
        Phase::Countdown { left } => Some(left.div_ceil(TICKS_A_SECOND).to_string()),
        Phase::Draw { .. } if open_draw(&session).is_none() => Some("Waiting…".into()),
        Phase::Fight => headline(battle).map(|name| shortened(name, 26)),
        _ => None,
    };
    sheet.show(
        Depth::Board,
        words.map(|words| (words, battle.round().held)),
        |(words, held), window, theme| {
            let banner = Node { top: px(108), height: px(92), width: percent(100), ..row(0.0) };
            let band = BackgroundColor(if *held { INK.with_alpha(0.9) } else { Color::NONE });
            window
                .spawn((Node { justify_content: JustifyContent::Center, ..banner }, band))
                .with_children(|banner| theme.outlined(words, 72.0, CREAM, banner));
        },
    );
}
