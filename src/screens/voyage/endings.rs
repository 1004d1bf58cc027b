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
    menu.begin(if link.is_some() { "Online" } else { "Paused" }, Style::Dialog);
    menu.preface(if link.is_some() {
        "The duel goes on meanwhile.".into()
    } else {
        format!("Seed {}", trip.run.seed)
    });
    if menu.add("Resume").picked() {
        menu.sound(|sounds| &sounds.resume);
        route.back();
    }
    add_caller_row(link.as_deref(), &mut menu, &mut route);
    if !trip.is_outing && menu.add("Look at the chart").picked() {
        route.open(Page::Atlas);
    }
    if !trip.is_outing && menu.add("Give up this place").picked() {
        let words = match trip.place {
            Some(Place::Duel(_)) => {
                format!("You lose the duel, and {} HP.", trip.share_of_hp(OUTGUNNED_PERCENT))
            }
            Some(ref place) if place.terms().is_dare => {
                format!("You lose the dare, and {} HP.", trip.share_of_hp(FORFEIT_PERCENT))
            }
            _ => "You keep the pearls that you have found, and sail on with no prize.".into(),
        };
        commands.queue(ask("Give it up?", words, ["Play on", "Give it up"], |world| {
            let catalog = world.resource::<Game>().catalog.clone();
            world.resource_scope(|world, mut trip: Mut<Expedition>| {
                trip.give_up(&catalog, &mut world.resource_mut())
            });
            world.resource_mut::<Route>().close(Page::Place);
        }));
    }
    if menu.add("Settings").picked() {
        route.open(Page::Settings);
    }
    let is_playing_online = link.as_ref().is_some_and(|it| !matches!(it.role, Role::Spectator));
    let loss = is_playing_online.then(|| "The duel ends for the other player too.".to_owned());
    if menu.add(if trip.is_outing { "Leave" } else { "Leave the voyage for now" }).picked() {
        let leave = |world: &mut World| world.resource_mut::<Route>().close(Page::Underway);
        commands.queue(ask_if(loss.clone(), "Leave?", ["Stay", "Leave"], leave));
    }
    if menu.add("Quit").picked() {
        commands.queue(ask_if(loss, "Quit?", ["Stay", "Quit"], |world| {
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
            (["Player 1 wins!", "Player 2 wins!"][side as usize], side == Side::Red)
        }
        Phase::Over(Some(side)) if has_remote && !Side::BOTH.into_iter().any(is_here) => {
            (["Red wins", "Blue wins"][side as usize], side == Side::Red)
        }
        Phase::Over(Some(side)) if is_here(side) => ("You win the duel!", true),
        Phase::Over(Some(_)) => ("Outgunned", false),
        Phase::Over(None) => ("A draw", false),
        _ => ("Duel stopped", false),
    }
}

fn summary(trip: &Expedition, progress: &Progress) -> (&'static str, bool, String) {
    let (run, is_won) = (&trip.run, trip.run.task == Task::Won);
    let (time, seed) = (clock(run.ticks), run.seed);
    match &trip.place {
        Some(Place::Duel(duel)) => {
            let (title, is_won) = verdict(duel);
            (title, is_won, format!("{} turns · seed {seed}.", duel.scene.turn))
        }
        Some(Place::Islands(islands)) if is_won => {
            let (opened, all) = (islands.caches_opened(), islands.caches.len());
            (
                "Beacon reached!",
                true,
                format!("{opened} of {all} caches and {} pearls in {time}. Seed {seed}.", trip.haul),
            )
        }
        Some(_) if is_won => (
            "Out of the hold!",
            true,
            format!(
                "{} pearls in {time}. Your best is {}. Seed {seed}.",
                trip.haul, progress.voyages.best_haul
            ),
        ),
        _ => ("Sunk", false, format!("{} pearls in {time}. Seed {seed}.", trip.haul)),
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
        Some((LinkState::Ended(cause), _)) => format!("{words} {cause}"),
        Some((_, [true, _])) => format!("{words} Waiting for the other player."),
        Some((_, [_, true])) => format!("{words} The other player is ready."),
        _ => match (&rerun, &trip.place) {
            (Some(rerun), Some(Place::Duel(duel))) => {
                format!("{words} {}", rerun.replay.fault(duel).unwrap_or_default())
            }
            _ => words,
        },
    });
    let way_out = if link.is_some() { "Leave the match" } else { "Leave" };
    if let Some(mut link) = link {
        let plays_on = !link.has_ended() && !matches!(link.role, Role::Spectator);
        if plays_on && menu.add("Rematch").dim_if(link.ready[0] || link.state != LinkState::Between).picked()
        {
            link.be_ready();
        }
        add_caller_row(Some(&link), &mut menu, &mut route);
    } else if let Some(rerun) = rerun {
        if menu.add("Watch again").picked() {
            commands.queue(watch_duel(rerun.replay.clone()));
        }
    } else if trip.is_outing
        && menu.add("Play another").picked()
        && let Ok(next) = trip.another(short_seed(), &game.catalog)
    {
        commands.queue(embark(next));
    }
    if menu.add(way_out).picked() {
        route.close(Page::Underway);
    }
}
