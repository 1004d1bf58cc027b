//! The pause in a place, and the end of one that is played by itself.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::Side;
use tidewire_places::Place;
use tidewire_places::duel::{Captain, Duel, Phase};
use tidewire_play::net::{Link, LinkState, Role};
use tidewire_play::run::Task;
use tidewire_play::save::Progress;
use tidewire_play::voyage::{Expedition, FORFEIT_PERCENT, OUTGUNNED_PERCENT, short_seed};
use tidewire_view::Scene;
use tidewire_words::{retold, t};

use super::{Rerun, embark, watch_duel};
use crate::confirm::{ask, ask_if};
use crate::menu::{Menu, Style};
use crate::pages::{SHIFT, add_caller_row, clock};
use crate::route::{Page, Pages, Route};

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Pause, halt.run_if(in_state(Scene::Place))).page(Page::Landfall, landfall);
}

fn halt(
    trip: Res<Expedition>,
    link: Option<Res<Link>>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut commands: Commands,
) {
    menu.begin(if link.is_some() { t!("online") } else { t!("paused") }, Style::Dialog);
    menu.preface(if link.is_some() {
        t!("place-duel-goes-meanwhile").into()
    } else {
        t!("seed", seed = trip.run.seed)
    });
    if menu.add(t!("resume")).picked() {
        menu.sound(|sounds| &sounds.resume);
        route.back();
    }
    add_caller_row(link.as_deref(), &mut menu, &mut route);
    if !trip.is_outing && menu.add(t!("look-at-the-chart")).picked() {
        route.open(Page::Atlas);
    }
    if !trip.is_outing && menu.add(t!("place-give-up-place")).picked() {
        let words = match trip.place {
            Some(Place::Duel(_)) => {
                t!("place-lose-duel", hp = trip.share_of_hp(OUTGUNNED_PERCENT))
            }
            Some(ref place) if place.terms().is_dare => {
                t!("place-lose-dare", hp = trip.share_of_hp(FORFEIT_PERCENT))
            }
            _ => t!("place-keep-pearls-have").into(),
        };
        commands.queue(ask(
            t!("place-give-it-up-2"),
            words,
            [t!("place-play-on"), t!("place-give-it-up")],
            |world| {
                let catalog = world.resource::<Game>().catalog.clone();
                world.resource_scope(|world, mut trip: Mut<Expedition>| {
                    trip.give_up(&catalog, &mut world.resource_mut())
                });
                world.resource_mut::<Route>().close(Page::Place);
            },
        ));
    }
    if menu.add(t!("settings")).picked() {
        route.open(Page::Settings);
    }
    let is_playing_online = link.as_ref().is_some_and(|it| !matches!(it.role, Role::Spectator));
    let loss = is_playing_online.then(|| t!("place-duel-ends-other").to_owned());
    if menu.add(if trip.is_outing { t!("leave") } else { t!("leave-the-voyage-for-now") }).picked() {
        let leave = |world: &mut World| world.resource_mut::<Route>().close(Page::Underway);
        commands.queue(ask_if(loss.clone(), t!("ask-leave"), [t!("stay"), t!("leave")], leave));
    }
    if menu.add(t!("quit")).picked() {
        commands.queue(ask_if(loss, t!("ask-quit"), [t!("stay"), t!("quit")], |world| {
            _ = world.write_message(AppExit::Success)
        }));
    }
}

fn verdict(duel: &Duel) -> (&'static str, bool) {
    let has_remote = duel.captains.iter().any(|it| matches!(it, Captain::Remote));
    let is_here = |side: Side| match duel.captains[side as usize] {
        Captain::Person => true,
        Captain::Cpu(_) => has_remote,
        Captain::Remote => false,
    };
    match duel.phase {
        Phase::Over(Some(side)) if Side::BOTH.into_iter().all(is_here) => {
            ([t!("player-1-wins"), t!("player-2-wins")][side as usize], side == Side::Red)
        }
        Phase::Over(Some(side)) if has_remote && !Side::BOTH.into_iter().any(is_here) => {
            ([t!("place-red-wins"), t!("place-blue-wins")][side as usize], side == Side::Red)
        }
        Phase::Over(Some(side)) if is_here(side) => (t!("place-win-duel"), true),
        Phase::Over(Some(_)) => (t!("place-outgunned"), false),
        Phase::Over(None) => (t!("a-draw"), false),
        _ => (t!("place-duel-stopped"), false),
    }
}

fn summary(trip: &Expedition, progress: &Progress) -> (&'static str, bool, String) {
    let (run, is_won) = (&trip.run, trip.run.task == Task::Won);
    let (time, seed) = (clock(run.ticks), run.seed);
    match &trip.place {
        Some(Place::Duel(duel)) => {
            let (title, is_won) = verdict(duel);
            (title, is_won, t!("place-duel-tally", count = duel.scene.turn, seed))
        }
        Some(Place::Islands(islands)) if is_won => {
            let (opened, all) = (islands.caches_opened(), islands.caches.len());
            (
                t!("place-beacon-reached"),
                true,
                t!("place-islands-tally", opened, all, count = trip.haul, time, seed),
            )
        }
        Some(_) if is_won => (
            t!("place-out-hold"),
            true,
            t!("place-hold-tally", count = trip.haul, time, best = progress.voyages.best_haul, seed),
        ),
        _ => (t!("sunk"), false, t!("place-sunk-tally", count = trip.haul, time, seed)),
    }
}

fn landfall(
    (game, progress): (Res<Game>, Res<Progress>),
    mut trip: ResMut<Expedition>,
    (link, rerun): (Option<ResMut<Link>>, Option<Res<Rerun>>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut commands: Commands,
) {
    let (title, is_won, words) = summary(&trip, &progress);
    // Beside the navi in the cabin.
    menu.begin(title, Style::Result { is_won, shift: if route.has(Page::Place) { 0.0 } else { -SHIFT } });
    menu.preface(match link.as_ref().map(|it| (&it.state, it.ready)) {
        Some((LinkState::Ended(cause), _)) => words + " " + &retold(cause),
        Some((_, [true, _])) => words + " " + t!("score-awaits-other"),
        Some((_, [_, true])) => words + " " + t!("score-other-ready"),
        _ => match (&rerun, &trip.place) {
            (Some(rerun), Some(Place::Duel(duel))) => {
                format!("{words} {}", rerun.replay.fault(duel).unwrap_or_default())
            }
            _ => words,
        },
    });
    let way_out = if link.is_some() { t!("leave-the-match") } else { t!("leave") };
    if let Some(mut link) = link {
        let plays_on = !link.has_ended() && !matches!(link.role, Role::Spectator);
        if plays_on
            && menu.add(t!("rematch")).dim_if(link.ready[0] || link.state != LinkState::Between).picked()
        {
            link.be_ready();
        }
        add_caller_row(Some(&link), &mut menu, &mut route);
    } else if let Some(rerun) = rerun {
        if menu.add(t!("place-watch-again")).picked() {
            commands.queue(watch_duel(rerun.replay.clone()));
        }
    } else if trip.is_outing
        && menu.add(t!("place-play-another")).picked()
        && let Ok(next) = trip.another(short_seed(), &game.catalog)
    {
        commands.queue(embark(next));
    }
    if menu.add(way_out).picked() {
        route.close(Page::Underway);
    }
}
