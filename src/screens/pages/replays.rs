//! The list of replays, and what can be done with one.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use tidewire_battle::{BattleId, Game, Outcome};
use tidewire_content::{FighterDef, Side};
use tidewire_places::duel::Phase;
use tidewire_play::replay::{DuelReplay, Reel, Replay, title};
use tidewire_play::session::{Plan, Seating, Session};
use tidewire_words::{local, t};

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

#[derive(Clone)]
enum Recorded {
    Battle(Arc<Replay>),
    Duel(Arc<DuelReplay>),
}

fn open(path: &Path, game: &Game) -> Result<Recorded, String> {
    let battle = || Replay::open(path, &game.rules, &game.store).map(|it| Recorded::Battle(it.into()));
    DuelReplay::open(path)
        .map_or_else(battle, |it| it.map(|it| Recorded::Duel(it.into())))
        .map_err(|it| it.message)
}

/// Answered by the voyage's pages, which import these.
#[derive(Event)]
pub(crate) struct WatchDuel(pub Arc<DuelReplay>);

#[derive(Resource, Default)]
struct Listed {
    reels: Vec<Reel>,
    next_look: f32,
    /// The one under the cursor.
    opened: Option<(Reel, Result<Recorded, String>)>,
    /// Who won each, by its path and when it was written. Only playing it through tells, so that is done aside.
    verdicts: HashMap<(PathBuf, SystemTime), &'static str>,
    judging: Option<((PathBuf, SystemTime), Task<&'static str>)>,
}

/// The key of a message.
fn verdict(path: &Path, game: &Game) -> &'static str {
    let replay = match open(path, game) {
        Ok(Recorded::Battle(replay)) => replay,
        Ok(Recorded::Duel(replay)) => {
            return replay.play(&game.catalog, |_| false).map_or("verdict-damaged", |duel| {
                match duel.phase {
                    Phase::Over(Some(side)) => ["verdict-red-won", "verdict-blue-won"][side as usize],
                    Phase::Over(None) => "verdict-a-draw",
                    _ => "verdict-unfinished",
                }
            });
        }
        Err(_) => return "verdict-damaged",
    };
    let own = replay.players.first().map(|it| replay.setup.entrants[it.0 as usize].side);
    let is_versus = replay.players.iter().any(|it| Some(replay.setup.entrants[it.0 as usize].side) != own);
    match replay.play(&game.rules, |_| {}).battle.outcome() {
        None => "verdict-unfinished",
        Some(Outcome::Draw) => "verdict-a-draw",
        Some(Outcome::Red) if is_versus => "verdict-red-won",
        Some(Outcome::Blue) if is_versus => "verdict-blue-won",
        outcome if outcome == own.map(Outcome::from) => "verdict-won",
        _ => "verdict-lost",
    }
}

impl Listed {
    fn judge_the_next(&mut self, game: &Game) {
        if let Some((key, task)) = &mut self.judging {
            let Some(verdict) = check_ready(task) else { return };
            self.verdicts.insert(key.clone(), verdict);
        }
        let unjudged = self
            .reels
            .iter()
            .map(|it| (it.path.clone(), it.saved))
            .find(|it| !self.verdicts.contains_key(it));
        self.judging = unjudged.map(|key| {
            let (path, game) = (key.0.clone(), game.clone());
            (key, AsyncComputeTaskPool::get().spawn(async move { verdict(&path, &game) }))
        });
    }
}

fn age(reel: &Reel) -> String {
    match reel.saved.elapsed().unwrap_or_default().as_secs() as usize / 60 {
        0 => t!("replays-just-now").into(),
        minutes @ ..60 => t!("replays-min-ago", minutes),
        minutes @ ..2880 => t!("replays-hours-ago", hours = minutes / 60),
        minutes => t!("replays-days-ago", days = minutes / 1440),
    }
}

fn replays(
    game: Res<Game>,
    (launch, time): (Res<Launch>, Res<Time<Real>>),
    mut listed: ResMut<Listed>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    listed.judge_the_next(&game);
    let Listed { reels, next_look, opened, verdicts, .. } = &mut *listed;
    let is_new_page = menu.shown.as_ref().is_none_or(|&(page, _)| page != Page::Replays);
    if is_new_page || time.elapsed_secs() > *next_look {
        (*reels, *next_look) =
            (launch.shelf.iter().flat_map(|it| it.reels()).collect(), time.elapsed_secs() + SECONDS_A_LOOK);
    }
    menu.begin(t!("replays"), Style::List);
    if reels.is_empty() {
        menu.add(t!("none-yet")).about(t!("replays-every-battle-recorded")).dim_if(true);
    }
    for reel in reels.iter() {
        let verdict = verdicts.get(&(reel.path.clone(), reel.saved)).map_or("…", |key| t!(key));
        let row = menu.add(&reel.title).value(if reel.is_pinned {
            t!("replays-pinned", verdict)
        } else {
            verdict.into()
        });
        if !row.has_cursor {
            continue;
        }
        opened.take_if(|(its, _)| its != reel);
        let (_, replay) = opened.get_or_insert_with(|| (reel.clone(), open(&reel.path, &game)));
        let about = match replay {
            Ok(Recorded::Duel(it)) => About::titled(
                &it.challenge.title(&game.catalog),
                format!("{verdict} · {} · {}", clock(it.ticks.len() as u32), age(reel)),
            ),
            Ok(Recorded::Battle(it)) => {
                let cut = if it.is_whole { String::new() } else { format!(" · {}", t!("replays-cut-off")) };
                About::titled(
                    &title(&it.setup),
                    format!(
                        "{verdict} · {} · {} · {}{cut}",
                        local(&it.stage.name),
                        clock(it.tape.last_tick()),
                        age(reel)
                    ),
                )
            }
            Err(cause) => About::text(t!("replay-unplayable", cause = cause.as_str())),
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
    menu.begin(t!("replays-replay"), Style::Dialog);
    menu.preface(&reel.title);
    if menu.add(t!("replays-watch")).dim_if(replay.is_err()).picked()
        && let Ok(replay) = replay
    {
        route.back();
        match replay.clone() {
            Recorded::Battle(replay) => commands.queue(enter(Plan::watching(replay))),
            Recorded::Duel(replay) => commands.trigger(WatchDuel(replay)),
        }
    }
    if menu.add(if reel.is_pinned { t!("replays-unpin") } else { t!("replays-pin-keep") }).picked() {
        if let Some(error) = shelf.pin(&reel.path, !reel.is_pinned).err() {
            notice.say(t!("replays-cannot-moved", error));
        }
        route.back();
    }
    if menu.add(t!("back")).picked() {
        route.back();
    }
}

/// Shows the battle that has just ended, from its file.
pub(super) fn watch_again(world: &mut World) {
    let Some(shelf) = world.resource::<Launch>().shelf.clone() else {
        return;
    };
    let path = world.resource_mut::<Session>().end_recording(&shelf);
    match path {
        Ok(path) => watch_file(&path, world),
        Err(cause) => world.resource_mut::<Notice>().say(cause),
    }
}

pub(crate) fn watch_file(path: &Path, world: &mut World) {
    let game = world.resource::<Game>();
    match Replay::open(path, &game.rules, &game.store) {
        Ok(replay) => enter(Plan::watching(Arc::new(replay))).apply(world),
        Err(problem) => world.resource_mut::<Notice>().say(t!("replay-unplayable", cause = problem.message)),
    }
}

/// For the pause and the result: from a replay into playing it, and back.
pub(super) fn add_rows(session: &Session, menu: &mut Menu, commands: &mut Commands) {
    match &session.plan.seating {
        Seating::Replay(replay) => {
            let navis =
                (0..).zip(&replay.setup.entrants).filter(|(_, it)| matches!(it.def, FighterDef::Navi(_)));
            for (seat, navi) in navis.take(4) {
                let key =
                    if navi.side == Side::Red { "replays-take-over-red" } else { "replays-take-over-blue" };
                let row = menu.add(t!(key, name = local(navi.def.name())));
                if row.dim_if(!session.can_take_over(BattleId(seat))).picked() {
                    commands.queue(enter(Plan::taking_over(
                        replay.clone(),
                        session.battle().tick(),
                        BattleId(seat),
                    )));
                }
            }
        }
        &Seating::TakenOver { ref replay, tick, .. } if menu.add(t!("replays-back-replay")).picked() => {
            commands.queue(enter(Plan::watching(replay.clone())));
            commands.queue(move |world: &mut World| world.resource_mut::<Session>().seek(tick));
        }
        _ => {}
    }
}
