//! The list of replays, and what can be done with one.

use std::sync::Arc;

use bevy::prelude::*;
use tidewire_battle::{BattleId, Game};
use tidewire_content::FighterDef;
use tidewire_play::replay::{Reel, Replay, title};
use tidewire_play::session::{Plan, Seating, Session};

use super::clock;
use crate::Launch;
use crate::menu::{About, Menu, Style};
use crate::notices::Notice;
use crate::play::enter;
use crate::route::{Page, Pages, Route};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listed>().page(Page::Replays, replays).page(Page::Reel, reel);
}

const SECONDS_A_LOOK: f32 = 2.0;

#[derive(Resource, Default)]
struct Listed {
    reels: Vec<Reel>,
    next_look: f32,
    /// The one under the cursor.
    opened: Option<(Reel, Result<Arc<Replay>, String>)>,
}

fn age(reel: &Reel) -> String {
    match reel.saved.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => "just now".into(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

fn replays(
    game: Res<Game>,
    (launch, time): (Res<Launch>, Res<Time<Real>>),
    mut listed: ResMut<Listed>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    let Listed { reels, next_look, opened } = &mut *listed;
    let is_new_page = menu.shown.as_ref().is_none_or(|&(page, _)| page != Page::Replays);
    if is_new_page || time.elapsed_secs() > *next_look {
        (*reels, *next_look) =
            (launch.shelf.iter().flat_map(|it| it.reels()).collect(), time.elapsed_secs() + SECONDS_A_LOOK);
    }
    menu.begin("Replays", Style::List);
    if reels.is_empty() {
        menu.add("None yet")
            .about("Every battle is recorded. The last 50 are kept, and any that you pin.")
            .dim_if(true);
    }
    for reel in reels.iter() {
        let row = menu.add(&reel.title).value(if reel.is_pinned { "Pinned".into() } else { age(reel) });
        if !row.has_cursor {
            continue;
        }
        opened.take_if(|(its, _)| its != reel);
        let (_, replay) = opened.get_or_insert_with(|| {
            (
                reel.clone(),
                Replay::open(&reel.path, &game.rules, &game.store).map(Arc::new).map_err(|it| it.message),
            )
        });
        let about = match replay {
            Ok(it) => {
                let cut = if it.is_whole { "" } else { " · cut off" };
                About::titled(
                    &title(&it.setup),
                    format!("{} · {} · {}{cut}", it.stage.name, clock(it.tape.last_tick()), age(reel)),
                )
            }
            Err(cause) => About::text(format!("It cannot be played: {cause}.")),
        };
        if row.tell(|| about.noting(reel.path.display().to_string())).picked() {
            route.open(Page::Reel);
        }
    }
}

fn reel(
    (launch, listed): (Res<Launch>, Res<Listed>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let (Some((reel, replay)), Some(shelf)) = (&listed.opened, &launch.shelf) else { return route.back() };
    menu.begin("Replay", Style::Dialog);
    menu.preface(&reel.title);
    if menu.add("Watch").dim_if(replay.is_err()).picked()
        && let Ok(replay) = replay
    {
        route.back();
        commands.queue(enter(Plan::watching(replay.clone())));
    }
    if menu.add(if reel.is_pinned { "Unpin" } else { "Pin, to keep it" }).picked() {
        if let Some(error) = shelf.pin(&reel.path, !reel.is_pinned).err() {
            notice.say(format!("It cannot be moved: {error}"));
        }
        route.back();
    }
    if menu.add("Back").picked() {
        route.back();
    }
}

/// For the pause and the result: from a replay into playing it, and back.
pub(super) fn add_rows(session: &Session, menu: &mut Menu, commands: &mut Commands) {
    match &session.plan.seating {
        Seating::Replay(replay) => {
            let navis =
                (0..).zip(&replay.setup.entrants).filter(|(_, it)| matches!(it.def, FighterDef::Navi(_)));
            for (seat, navi) in navis.take(4) {
                let side = format!("{:?}", navi.side).to_lowercase();
                let row = menu.add(format!("Take over {side} {}", navi.def.name()));
                if row.dim_if(!session.can_take_over(BattleId(seat))).picked() {
                    commands.queue(enter(Plan::taking_over(
                        replay.clone(),
                        session.battle().tick(),
                        BattleId(seat),
                    )));
                }
            }
        }
        &Seating::TakenOver { ref replay, tick, .. } if menu.add("Back to the replay").picked() => {
            commands.queue(enter(Plan::watching(replay.clone())));
            commands.queue(move |world: &mut World| world.resource_mut::<Session>().seek(tick));
        }
        _ => {}
    }
}
