//! How a battle ended, and where to go from it.

use bevy::prelude::*;
use tidewire_battle::{Body, Card, Game, Outcome};
use tidewire_content::{Catalog, FormKind};
use tidewire_play::modes::{Company, Mode, Rewards, bosses, next_rung, rungs};
use tidewire_play::save::{Progress, STOWAGE_LESSON, Stock};
use tidewire_play::session::Session;
use tidewire_words::{called, key_of, list_with, local, t};

use super::clock;
use crate::Launch;
use crate::editor::add_to_deck;

use crate::menu::{About, Face, Menu, Style, Subject};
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
    t!("result-summary", round = round.number, time = clock(round.fought), hp = list_with("list-and", hp))
}

fn result(
    (session, playing, rewards): (Res<Session>, Res<Playing>, Res<Rewards>),
    (game, progress, launch): (Res<Game>, Res<Progress>, Res<Launch>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut commands: Commands,
) {
    let (catalog, side) = (&*game.catalog, session.hero_side());
    let is_versus = matches!(&playing.mode, Some(Mode::Match(terms)) if terms.company == Company::Versus);
    let (title, is_won) = match session.battle().outcome() {
        None if session.is_lesson_done() => (t!("result-ready-to-sail"), true),
        None => (t!("result-the-end"), false),
        Some(Outcome::Draw) => (t!("a-draw"), false),
        Some(Outcome::Red) if is_versus => (t!("player-1-wins"), true),
        Some(Outcome::Blue) if is_versus => (t!("player-2-wins"), false),
        Some(Outcome::Red) if rewards.rush.is_some() && rewards.next.is_none() => {
            (t!("result-every-boss-sunk"), true)
        }
        Some(outcome) if outcome == side.into() => (t!("lane-cleared"), true),
        Some(_) => (t!("sunk"), false),
    };
    let shift = SHIFT * side.ahead() as f32 * if is_versus && !is_won { -1.0 } else { 1.0 };
    menu.begin(title, Style::Result { is_won, shift });
    menu.preface(match rewards.rush {
        Some((rush, is_best)) => {
            let tally =
                t!("result-rush", count = rush.beaten, all = bosses(catalog).len(), time = clock(rush.ticks));
            if is_best { tally + " · " + t!("result-your-best") } else { tally }
        }
        None if session.is_lesson_done() => t!("result-all-need-each").into(),
        None => rewards
            .hull
            .map_or(summary(&session), |it| t!("result-hull-grows-cells", count = it.cells().count())),
    });

    let has_replay = launch.shelf.is_some() && playing.mode.is_some() && !session.is_lesson_done();
    let offer_replay = |menu: &mut Menu, commands: &mut Commands| {
        if has_replay && menu.add(t!("result-watch-the-replay")).picked() {
            commands.queue(super::replays::watch_again);
        }
    };
    if matches!(playing.mode, Some(Mode::Voyage(_))) {
        if menu.add(t!("go-on")).picked() {
            route.back();
        }
        offer_replay(&mut menu, &mut commands);
        return add_prizes(&rewards, &progress, catalog, &mut menu, &mut commands);
    }
    if matches!(playing.mode, Some(Mode::Rung(_))) && !is_won && !progress.is_gentle {
        menu.preface(t!("result-advice", summary = summary(&session)));
    }
    let rungs = rungs(catalog);
    let (label, next) = match &playing.mode {
        Some(Mode::Lesson(_)) => (
            t!("result-to-battle"),
            rungs.get(next_rung(catalog, &progress)).map(|it| Mode::Rung(it.id.clone())),
        ),
        Some(Mode::Rush) => (t!("result-next-boss"), rewards.next.clone()),
        _ => (t!("result-next-encounter"), rewards.next.clone()),
    };
    if let Some(place) = rungs.iter().position(|it| next == Some(Mode::Rung(it.id.clone()))) {
        route.point(Page::Ladder, place);
    }
    // Until its lesson is done, Stowage is what a plain press leads to.
    let is_untaught = !progress.lessons.contains(STOWAGE_LESSON) && !rewards.fittings.is_empty();
    if is_untaught && menu.add(t!("result-stow-your-fittings")).picked() {
        commands.queue(open_stowage(false));
    }
    let leads_on = next.is_some();
    let briefing = |next: &Mode| {
        let rung = match next {
            Mode::Rung(id) => catalog.encounters.get(id),
            _ => progress.rush.and_then(|it| bosses(catalog).get(it.beaten).copied()),
        };
        rung.map(|it| {
            let about = super::ladder::tell_of_rung(it, true, &progress, catalog);
            let about = if matches!(next, Mode::Rush) {
                About { traits: about.traits, ..About::text(local(&it.text)) }
            } else {
                about
            };
            About { heading: t!("result-next", name = local(&it.name)), enemies: it.enemies.clone(), ..about }
        })
    };
    if let Some(next) = next
        && menu.add(label).tell(|| briefing(&next).unwrap_or_default()).picked()
    {
        menu.sound(|sounds| &sounds.start);
        commands.queue(fight(next));
    }
    let is_mid_rush = leads_on && rewards.rush.is_some();
    if !session.is_lesson_done() && !is_mid_rush && menu.add(t!("result-play-again")).picked() {
        menu.sound(|sounds| &sounds.start);
        commands.queue(again);
    }
    if !is_mid_rush {
        offer_replay(&mut menu, &mut commands);
    }
    super::replays::add_rows(&session, &mut menu, &mut commands);
    if menu.add(t!("result-to-the-cabin")).picked() {
        route.open(Page::Cabin);
    }
    if playing.mode.is_none() && menu.add(t!("quit")).picked() {
        commands.write_message(AppExit::Success);
    }
    add_prizes(&rewards, &progress, catalog, &mut menu, &mut commands);
}

/// They come last, so that Up from the first row reaches them.
fn add_prizes(
    rewards: &Rewards,
    progress: &Progress,
    catalog: &Catalog,
    menu: &mut Menu,
    commands: &mut Commands,
) {
    let deck = progress.deck.as_ref().and_then(|name| progress.deck_named(name));
    for Card { def, letter } in &rewards.chips {
        let held = deck.map_or(0, |it| Stock::of(&it.chips).count(&def.id, *letter));
        let is_in = held >= progress.stock(catalog).count(&def.id, *letter);
        let note = if is_in { t!("result-deck") } else { t!("result-confirm-put-deck") };
        let rarity = called("rarity", def.rarity);
        let prize = menu.add(format!("{} {letter}", local(&def.name))).face(Face::Chip(def.id.clone()));
        let prize = prize
            .value(if is_in { t!("result-in-your-deck") } else { t!("result-add-to-deck") })
            .dim_if(is_in);
        if prize.tell(|| About::of_chip(def).noting(t!("result-a-chip", rarity, note))).picked() {
            commands.queue(add_to_deck(def.id.clone(), *letter));
        }
    }
    for fitting in &rewards.fittings {
        let is_aboard = progress.stowed(catalog).0.iter().any(|it| it.def.id == fitting.id);
        let prize = menu
            .add(local(&fitting.name))
            .value(if is_aboard { t!("result-aboard") } else { t!("result-stow-this-fitting") })
            .face(Face::Fitting(fitting.id.clone()));
        if prize
            .tell(|| About::of(Subject::Fitting(fitting.id.clone())).noting(t!("result-does-nothing-until")))
            .picked()
        {
            commands.queue(open_stowage(false));
        }
    }
    for form in &rewards.forms {
        let note = match form.kind {
            FormKind::Bond { .. } => t!("result-offered-every-draw").into(),
            FormKind::Rig { .. } => t!("result-choose-cabin-under").into(),
            FormKind::Temper { earned_by } => t!("result-temper", habit = called("earned-by", earned_by)),
        };
        let prize = menu.add(local(&form.name)).value(t!(&(key_of("form", &form.kind) + ".new")));
        prize
            .face(Face::Form(form.id.clone()))
            .tell(|| About::of(Subject::Form(form.id.clone())).noting(note));
    }
}
