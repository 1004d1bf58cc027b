//! The commands that open a window.

use std::env;
use std::panic::{self, AssertUnwindSafe};

use std::path::PathBuf;
use std::sync::Arc;

use super::args::{BattleArgs, RunArgs};
use super::{Failure, Game, Window, say_json};
use crate::content::{Catalog, printable};
use crate::save::Saves;
use crate::scenario::{Report, Scenario};
use crate::screens::{self, Capture, Launch, Opening};
use crate::session::{Plan, Seating, Session, fresh_seed};
use crate::trial::Subject;

const HEADLESS: &str = "`tidewire run`, `simulate`, `list` and `check` work without one";

impl Window {
    pub(super) fn menu(&self, game: &Game, trace: bool) -> Result<(), Failure> {
        let trace_pages = trace.then_some::<fn(&serde_json::Value)>(|page| _ = say_json(page));
        self.open(Launch { trace: trace.then_some(report), trace_pages, ..self.launch(game, Opening::Menu) })
    }

    pub(super) fn battle(&self, game: &Game, args: BattleArgs) -> Result<(), Failure> {
        let BattleArgs { matchup, seed, cpu, screenshot, at, from, trace } = args;
        let seed = seed.unwrap_or_else(fresh_seed);
        let recipe = move |catalog: &Catalog| {
            let plan = matchup.resolve(catalog)?;
            let seating = if cpu { Seating::Pilots } else { Seating::Person };
            Ok(Plan { setup: matchup.seeded(&plan.setup, seed, catalog), seating, last_tick: at, ..plan })
        };

        let capture = screenshot.map(|path| Capture { path, from });
        self.open(Launch {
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
        self.open(Launch { capture, ..self.launch(game, Opening::Battle(Arc::new(recipe))) })
    }

    pub(super) fn workshop(
        &self,
        game: &Game,
        id: String,
        screenshot: Option<PathBuf>,
    ) -> Result<(), Failure> {
        let subject = Subject::find(&game.catalog, &id).map_err(Failure::Usage)?;
        let capture = screenshot.map(|path| Capture { path, from: None });
        self.open(Launch { capture, ..self.launch(game, Opening::Workshop(subject)) })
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
            trace_pages: None,
        }
    }

    fn open(&self, launch: Launch) -> Result<(), Failure> {
        let plan = launch.first_plan().map_err(match launch.opening {
            Opening::Battle(_) => Failure::Usage,
            _ => Failure::Failed,
        })?;
        if let Some((from, last)) = launch.capture.as_ref().and_then(|it| it.from).zip(plan.last_tick)
            && from > last
        {
            return Err(Failure::Usage(format!("--from {from} comes after the last tick, {last}")));
        }
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        if cfg!(target_os = "linux")
            && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
        {
            return Err(Failure::Failed(format!("there is no display to open a window on, but {HEADLESS}.")));
        }
        // A picture must not depend on whose machine takes it.
        let saves =
            self.data.as_deref().filter(|_| launch.capture.is_none()).map(Saves::open).unwrap_or_default();
        saves.warnings.iter().for_each(|warning| eprintln!("warning: {}", printable(warning)));
        // The engine's only way to say that a display or a graphics driver is unusable is to panic.
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(|info| {
            eprintln!("{}", info.payload_as_str().unwrap_or("the engine stopped"))
        }));
        let built = panic::catch_unwind(AssertUnwindSafe(|| screens::build(launch, saves)));
        panic::set_hook(usual_hook);
        match built.map(|mut app| app.run()) {
            Ok(exit) if exit.is_success() => Ok(()),
            Ok(_) => Err(Failure::Failed("the game stopped on the error above".into())),
            Err(_) => Err(Failure::Failed(format!("cannot open a window on this display, but {HEADLESS}."))),
        }
    }
}

fn report(session: &Session) {
    _ = say_json(&Report::of(session.battle()));
}
