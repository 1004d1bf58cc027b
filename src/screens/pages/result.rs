//! How a battle ended, and where to go from it.

use bevy::prelude::*;
use tidewire_battle::{Body, Game, Outcome};
use tidewire_play::modes::{Company, Mode, Rewards, bosses, next_rung, rungs};
use tidewire_play::save::{Progress, STOWAGE_LESSON};
use tidewire_play::session::Session;

use super::clock;
use crate::menu::{Menu, Style};
use crate::play::{Playing, again, fight};
use crate::route::{Page, Pages, Route};
use crate::stowage::open_stowage;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Result, result);
}

/// Over the loser's half, so that the winner stays in view.
pub(crate) const SHIFT: f32 = 250.0;

pub(super) fn summary(session: &Session) -> String {
    let (battle, round) = (session.battle(), session.battle().round());
    let hp = session
        .plan
        .seating
        .players()
        .into_iter()
        .map(|seat| battle.get::<Body>(seat).map_or(0, |it| it.hp).to_string());
    format!("Round {} · {} · {} HP", round.number, clock(round.fought), hp.collect::<Vec<_>>().join(" and "))
}

fn result(
    (session, playing, rewards): (Res<Session>, Res<Playing>, Res<Rewards>),
    (game, progress): (Res<Game>, Res<Progress>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut commands: Commands,
) {
    let (catalog, side) = (&*game.catalog, session.hero_side());
    let is_versus = matches!(&playing.mode, Some(Mode::Match(terms)) if terms.company == Company::Versus);
    let (title, is_won) = match session.battle().outcome() {
        None if session.is_lesson_done() => ("Ready to sail!", true),
        None => ("The end", false),
        Some(Outcome::Draw) => ("A draw", false),
        Some(Outcome::Red) if is_versus => ("Player 1 wins!", true),
        Some(Outcome::Blue) if is_versus => ("Player 2 wins!", false),
        Some(Outcome::Red) if rewards.rush.is_some() && rewards.next.is_none() => ("Every boss sunk!", true),
        Some(outcome) if outcome == side.into() => ("Lane cleared!", true),
        Some(_) => ("Sunk", false),
    };
    let shift = SHIFT * side.ahead() as f32 * if is_versus && !is_won { -1.0 } else { 1.0 };
    menu.begin(title, Style::Result { is_won, shift });
    menu.preface(match rewards.rush {
        Some((rush, is_best)) => {
            let best = if is_best { " · your best" } else { "" };
            format!("{} of {} bosses in {}{best}", rush.beaten, bosses(catalog).len(), clock(rush.ticks))
        }
        None if session.is_lesson_done() => {
            "That is all you need. Each win on the ladder earns new chips.".into()
        }
        None if rewards.pearls > 0 => format!("{} · {} pearls", summary(&session), rewards.pearls),
        None => summary(&session),
    });

    if matches!(playing.mode, Some(Mode::Voyage(_))) {
        if menu.add("Go on").picked() {
            route.back();
        }
        return;
    }
    if matches!(playing.mode, Some(Mode::Rung(_))) && !is_won && !progress.is_gentle {
        menu.preface(format!("{}. Try other fittings, or Fair weather in the settings.", summary(&session)));
    }
    let rungs = rungs(catalog);
    let (label, next) = match &playing.mode {
        Some(Mode::Lesson(_)) => {
            ("To battle!", rungs.get(next_rung(catalog, &progress)).map(|it| Mode::Rung(it.id.clone())))
        }
        Some(Mode::Rush) => ("Next boss", rewards.next.clone()),
        _ => ("Next encounter", rewards.next.clone()),
    };
    if let Some(place) = rungs.iter().position(|it| next == Some(Mode::Rung(it.id.clone()))) {
        route.point(Page::Ladder, place);
    }
    // Until its lesson is done, Stowage is what a plain press leads to.
    let is_taught = progress.lessons.contains(STOWAGE_LESSON);
    let stow = |menu: &mut Menu, commands: &mut Commands| {
        if !rewards.fittings.is_empty() && menu.add("Stow your fittings").picked() {
            commands.queue(open_stowage(false));
        }
    };
    if !is_taught {
        stow(&mut menu, &mut commands);
    }
    let leads_on = next.is_some();
    if let Some(next) = next
        && menu.add(label).picked()
    {
        menu.sound(|sounds| &sounds.start);
        commands.queue(fight(next));
    }
    if is_taught {
        stow(&mut menu, &mut commands);
    }
    let is_mid_rush = leads_on && rewards.rush.is_some();
    if !session.is_lesson_done() && !is_mid_rush && menu.add("Play again").picked() {
        menu.sound(|sounds| &sounds.start);
        commands.queue(again);
    }
    super::replays::add_rows(&session, &mut menu, &mut commands);
    if menu.add("To the cabin").picked() {
        route.open(Page::Cabin);
    }
    if playing.mode.is_none() && menu.add("Quit").picked() {
        commands.write_message(AppExit::Success);
    }
}
