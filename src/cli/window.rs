//! The commands that open a window.

use std::env;
use std::panic::{self, AssertUnwindSafe};

use std::path::PathBuf;
use std::sync::Arc;

use super::args::{BattleArgs, RunArgs};
use super::{Failure, Game, Window, say_json};
use crate::content::Catalog;
use crate::scenario::{Report, Scenario};
use crate::screens::{self, Capture, Launch, Opening};
use crate::session::{Plan, Seating, Session, fresh_seed};
use crate::trial::Subject;

const HEADLESS: &str = "`tidewire run`, `simulate`, `list` and `check` work without one";

impl Window {
    pub(super) fn menu(&self, game: &Game) -> Result<(), Failure> {
        open(self.launch(game, Opening::Menu))
    }

    pub(super) fn battle(&self, game: &Game, args: BattleArgs) -> Result<(), Failure> {
        let BattleArgs { matchup, seed, cpu, screenshot, at, from, trace } = args;
        let seed = seed.unwrap_or_else(fresh_seed);
        let recipe = move |catalog: &Catalog| {
            let plan = matchup.resolve(catalog)?;
            let seating = if cpu { Seating::Pilots } else { Seating::Person };
            Ok(Plan { setup: matchup.seeded(&plan.setup, seed, catalog), seating, last_tick: at, ..plan })
        };
        let report: fn(&Session) = |session| _ = say_json(&Report::of(session.battle()));
        let capture = screenshot.map(|path| Capture { path, from });
        open(Launch {
            capture,
            trace: trace.then_some(report),
            ..self.launch(game, Opening::Battle(Arc::new(recipe)))
        })
    }

    pub(super) fn watch(&self, game: &Game, args: &RunArgs) -> Result<(), Failure> {
        let path = args.files[0].clone();
        let recipe = move |catalog: &Catalog| {
            let Scenario { setup, script, ticks, .. } =
                Scenario::open(&path, catalog).map_err(|it| it.to_string())?;
            Ok(Plan { last_tick: Some(ticks), ..Plan::scripted(setup, script, catalog)? })
        };
        let capture = args.screenshot.clone().map(|path| Capture { path, from: args.from });
        open(Launch { capture, ..self.launch(game, Opening::Battle(Arc::new(recipe))) })
    }

    pub(super) fn workshop(
        &self,
        game: &Game,
        id: String,
        screenshot: Option<PathBuf>,
    ) -> Result<(), Failure> {
        let subject = Subject::find(&game.catalog, &id).map_err(Failure::Usage)?;
        let capture = screenshot.map(|path| Capture { path, from: None });
        open(Launch { capture, ..self.launch(game, Opening::Workshop(subject)) })
    }

    fn launch(&self, game: &Game, opening: Opening) -> Launch {
        let (rules, store, catalog) = (game.rules.clone(), game.store.clone(), game.catalog.clone());
        Launch {
            rules,
            store,
            catalog,
            opening,
            folder: self.folder.clone(),
            capture: None,
            size: self.size,
            trace: None,
        }
    }
}

fn open(launch: Launch) -> Result<(), Failure> {
    if launch.catalog.navis.is_empty() || launch.catalog.encounters.is_empty() {
        return Err(Failure::Failed("the game needs a navi and an encounter that load".into()));
    }
    if let Opening::Battle(recipe) = &launch.opening {
        let last_tick = recipe(&launch.catalog).map_err(Failure::Usage)?.last_tick;
        if let Some((from, last)) = launch.capture.as_ref().and_then(|it| it.from).zip(last_tick)
            && from > last
        {
            return Err(Failure::Usage(format!("--from {from} comes after the last tick, {last}")));
        }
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
