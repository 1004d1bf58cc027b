//! The commands that open a window.

use std::env;
use std::panic::{self, AssertUnwindSafe};

use super::args::{BattleArgs, RunArgs};
use super::{Failure, Game, say_json};
use crate::scenario::{Report, Scenario};
use crate::screens::{self, Capture, Launch};
use crate::session::{Plan, Seating, Session, fresh_seed};

const HEADLESS: &str = "`tidewire run`, `simulate`, `list` and `check` work without one";
/// Lends its backdrop to scenarios, which name no stage.
const SCENARIO_STAGE: &str = "harbour";

pub(super) fn menu(game: &Game, size: (u32, u32)) -> Result<(), Failure> {
    open(launch(game, None, size))
}

pub(super) fn battle(game: &Game, args: BattleArgs, size: (u32, u32)) -> Result<(), Failure> {
    let plan = args.matchup.plan(&game.catalog)?;
    let setup = args.matchup.seeded(&plan.setup, args.seed.unwrap_or_else(fresh_seed), &game.catalog);
    let seating = if args.cpu { Seating::Pilots } else { Seating::Person };
    let trace: fn(&Session) = |session| _ = say_json(&Report::of(session.battle()));
    let launch = launch(game, Some(Plan { setup, seating, last_tick: args.at, ..plan }), size);
    let capture = args.screenshot.map(|path| Capture { path, from: args.from });
    open(Launch { capture, trace: args.trace.then_some(trace), ..launch })
}

pub(super) fn watch(
    game: &Game,
    scenario: &Scenario,
    args: &RunArgs,
    size: (u32, u32),
) -> Result<(), Failure> {
    let stage = game.catalog.stage(SCENARIO_STAGE).map_err(Failure::Failed)?;
    let seating = Seating::Script(scenario.script.clone());
    let (setup, last_tick) = (scenario.setup.clone(), Some(scenario.ticks));
    let plan = Plan { setup, stage, seating, levels: Default::default(), encounter: None, last_tick };
    let capture = args.screenshot.clone().map(|path| Capture { path, from: args.from });
    open(Launch { capture, ..launch(game, Some(plan), size) })
}

fn launch(game: &Game, plan: Option<Plan>, size: (u32, u32)) -> Launch {
    let (rules, store, catalog) = (game.rules.clone(), game.store.clone(), game.catalog.clone());
    Launch { rules, store, catalog, plan, capture: None, size, trace: None }
}

fn open(launch: Launch) -> Result<(), Failure> {
    if launch.catalog.navis.is_empty() || launch.catalog.encounters.is_empty() {
        return Err(Failure::Failed("the game needs a navi and an encounter that load".into()));
    }
    let last_tick = launch.plan.as_ref().and_then(|plan| plan.last_tick);
    if let Some((from, last)) = launch.capture.as_ref().and_then(|it| it.from).zip(last_tick)
        && from > last
    {
        return Err(Failure::Usage(format!("--from {from} comes after the last tick, {last}")));
    }
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(Failure::Failed(format!("there is no display to open a window on, but {HEADLESS}.")));
    }
    // The engine's only way to say that a display or a graphics driver is unusable is to panic.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|info| eprintln!("{}", info.payload_as_str().unwrap_or("the engine stopped"))));
    let built = panic::catch_unwind(AssertUnwindSafe(|| screens::build(launch)));
    panic::set_hook(usual_hook);
    match built.map(|mut app| app.run()) {
        Ok(exit) if exit.is_success() => Ok(()),
        Ok(_) => Err(Failure::Failed("the game stopped on the error above".into())),
        Err(_) => Err(Failure::Failed(format!("cannot open a window on this display, but {HEADLESS}."))),
    }
}
