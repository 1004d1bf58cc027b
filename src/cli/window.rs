//! The commands that open a window.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;

use tidewire_battle::scenario::{Report, Scenario};
use tidewire_content::{Catalog, Level, complain, printable};
use tidewire_play::bench::Figures;
use tidewire_play::languages::Languages;
use tidewire_play::net::Link;
use tidewire_play::replay::{DuelReplay, Replay, ReplayFolder};
use tidewire_play::save::Saves;
use tidewire_play::session::{Plan, Seating, Session, fresh_seed};
use tidewire_play::voyage::Expedition;
use tidewire_play::workshop::Subject;
use tidewire_screens::{self as screens, App, Capture, Course, Launch, Opening, Sailing, Tour};

use super::args::{BattleArgs, RunArgs};
use super::bench::{BenchArgs, Suite};
use super::replay::ReplayArgs;
use super::voyage::VoyageArgs;
use super::{Failure, Game, Window, has_display, say_json};

const HEADLESS: &str =
    "`run`, `simulate`, `list`, `check`, `replay --verify` and `--headless` work without one";

impl Window {
    pub(super) fn menu(&self, game: &Game, trace: bool) -> Result<(), Failure> {
        self.open(game, traced(self.launch(Opening::Menu), trace))
    }

    pub(super) fn online(&self, game: &Game, link: Link, trace: bool) -> Result<(), Failure> {
        self.open_with(game, traced(self.launch(Opening::Online), trace), |app| _ = app.insert_resource(link))
    }

    pub(super) fn voyage(&self, game: &Game, trip: Expedition, args: VoyageArgs) -> Result<(), Failure> {
        let last_tick = args.screenshot.as_ref().map(|_| args.at.unwrap_or(30));
        let sailing = Sailing { is_named: args.seed.is_some() || args.today, pilot: args.pilot(), last_tick };
        let capture = args.screenshot.map(Capture::of);
        let opening = args.story.map_or(Opening::Voyage(sailing), Opening::Story);
        let launch = Launch { capture, ..traced(self.launch(opening), args.trace) };
        self.open_with(game, launch, |app| _ = app.insert_resource(trip))
    }

    pub(super) fn replay(&self, game: &Game, replay: Replay, args: ReplayArgs) -> Result<(), Failure> {
        let plan = Plan { last_tick: args.at, ..Plan::watching(Arc::new(replay)) };
        let launch = self.launch(Opening::Battle(Arc::new(move |_| Ok(plan.clone()))));
        let capture = args.screenshot.map(Capture::of);
        self.open(game, Launch { capture, ..traced(launch, args.trace) })
    }

    pub(super) fn duel_replay(
        &self,
        game: &Game,
        replay: DuelReplay,
        args: ReplayArgs,
    ) -> Result<(), Failure> {
        let last_tick = args.at.map(|it| it.min(replay.ticks.len() as u32));
        let launch = self.launch(Opening::Duel(Arc::new(replay), last_tick));
        let capture = args.screenshot.map(Capture::of);
        self.open(game, Launch { capture, ..traced(launch, args.trace) })
    }

    pub(super) fn bench(&self, game: &Game, args: &BenchArgs) -> Result<Figures, Failure> {
        let figures = Arc::default();
        // No saves, so that the figures do not depend on whose settings these are.
        let unsaved =
            Self { data: None, folder: self.folder.clone(), language: self.language.clone(), ..*self };
        let launch = |opening| steady(Launch { shelf: None, ..self.launch(opening) });
        if args.suite == Suite::Work {
            let app = || screens::build_unseen(game.clone(), launch(Opening::Menu), Saves::default());
            return screens::time_work(app, args.encounter.as_deref()).map_err(Failure::Usage);
        } else if args.suite == Suite::Idle {
            unsaved.open_with(game, launch(Opening::Menu), |app| {
                screens::time_idling(app, Arc::clone(&figures))
            })?;
        } else if args.suite == Suite::Places {
            let tour = Tour::new(&game.catalog).map_err(Failure::Usage)?;
            let piloted =
                Opening::Voyage(Sailing { is_named: true, pilot: Some(Level::Hard), last_tick: None });
            unsaved.open_with(game, launch(piloted), |app| tour.run(app, args.low, Arc::clone(&figures)))?;
        } else {
            let course = match args.suite {
                Suite::Effects => Course::effects(&game.catalog),
                Suite::Growth => Course::growth(&game.catalog, args.battles.unwrap_or(100)),
                _ => Course::frames(&game.catalog, args.encounter.as_deref(), self.started),
            };
            let course = course.map_err(Failure::Usage)?;
            unsaved.open_with(game, launch(Opening::Menu), |app| {
                course.run(app, args.low, Arc::clone(&figures));
            })?;
        }
        figures.get().cloned().ok_or_else(|| Failure::Failed("the window was closed before the end".into()))
    }

    pub(super) fn battle(&self, game: &Game, args: BattleArgs) -> Result<(), Failure> {
        let BattleArgs { matchup, seed, cpu, screenshot, at, from, trace, loses_device } = args;
        let seed = seed.unwrap_or_else(fresh_seed);
        let recipe = move |catalog: &Catalog| {
            let plan = matchup.resolve(catalog)?;
            let seating = if cpu { Seating::Pilots } else { Seating::Person };
            Ok(Plan { setup: matchup.seeded(&plan.setup, seed, catalog), seating, last_tick: at, ..plan })
        };

        let capture = screenshot.map(|path| Capture { path, from, loses_device });
        self.open(
            game,
            Launch {
                capture,
                trace: trace.then_some(report),
                ..self.launch(Opening::Battle(Arc::new(recipe)))
            },
        )
    }

    pub(super) fn watch(&self, game: &Game, args: &RunArgs) -> Result<(), Failure> {
        let path = args.files[0].clone();
        let recipe = move |catalog: &Catalog| {
            Plan::of_scenario(Scenario::open(&path, catalog).map_err(|it| it.to_string())?, catalog)
        };
        let capture = args.screenshot.clone().map(|path| Capture { from: args.from, ..Capture::of(path) });
        self.open(game, Launch { capture, ..self.launch(Opening::Battle(Arc::new(recipe))) })
    }

    pub(super) fn workshop(
        &self,
        game: &Game,
        id: String,
        screenshot: Option<PathBuf>,
    ) -> Result<(), Failure> {
        let subject = Subject::find(&game.catalog, &id).map_err(Failure::Usage)?;
        let capture = screenshot.map(Capture::of);
        self.open(game, Launch { capture, ..self.launch(Opening::Workshop(subject)) })
    }

    fn launch(&self, opening: Opening) -> Launch {
        Launch {
            opening,
            folder: self.folder.clone(),
            shelf: self.data.as_deref().map(ReplayFolder::in_data),
            hosts_at: std::net::Ipv4Addr::UNSPECIFIED.into(),
            capture: None,
            size: self.size,
            language: self.language.clone(),
            trace: None,
            trace_pages: None,
        }
    }

    fn open(&self, game: &Game, launch: Launch) -> Result<(), Failure> {
        self.open_with(game, launch, |_| {})
    }

    fn open_with(
        &self,
        game: &Game,
        mut launch: Launch,
        equip: impl FnOnce(&mut App),
    ) -> Result<(), Failure> {
        let last_tick = match &launch.opening {
            Opening::Battle(recipe) => recipe(&game.catalog).map_err(Failure::Usage)?.last_tick,
            _ => None,
        };
        if let Some((from, last)) = launch.capture.as_ref().and_then(|it| it.from).zip(last_tick)
            && from > last
        {
            return Err(Failure::Usage(format!("--from {from} comes after the last tick, {last}")));
        }
        if let Some(tag) = &launch.language {
            Languages::find(game).require(tag).map_err(Failure::Usage)?;
        }
        if launch.capture.is_some() || launch.trace.is_some() {
            launch = steady(launch);
        }
        if !has_display() {
            return Err(Failure::Failed(format!("there is no display to open a window on, but {HEADLESS}.")));
        }
        // A picture must not depend on whose machine takes it.
        let saves =
            self.data.as_deref().filter(|_| launch.capture.is_none()).map(Saves::open).unwrap_or_default();
        for warning in &saves.warnings {
            complain(format_args!("warning: {}", printable(warning)));
        }
        // The engine's only way to say that a display or a graphics driver is unusable is to panic.
        let default_hook = panic::take_hook();
        panic::set_hook(Box::new(|info| {
            complain(info.payload_as_str().unwrap_or("the engine stopped"));
        }));
        let built = panic::catch_unwind(AssertUnwindSafe(|| screens::build(game.clone(), launch, saves)));
        panic::set_hook(default_hook);
        let run = |mut app| {
            equip(&mut app);
            super::system::close_own_console();
            app.run()
        };
        match built.map(run) {
            Ok(exit) if exit.is_success() => Ok(()),
            Ok(_) => Err(Failure::Failed("the game stopped on the error above".into())),
            Err(_) => Err(Failure::Failed(format!("cannot open a window on this display, but {HEADLESS}."))),
        }
    }
}

/// For a picture, a script or a benchmark, which must not depend on whose machine it is.
fn steady(launch: Launch) -> Launch {
    Launch {
        size: launch.size.or(Some((1280, 720))),
        language: launch.language.clone().or(Some("en".into())),
        ..launch
    }
}

/// The launch, with its battles and pages printed if they are to be traced.
fn traced(launch: Launch, trace: bool) -> Launch {
    let trace_pages = trace.then_some::<fn(&serde_json::Value)>(|page| _ = say_json(page));
    Launch { trace: trace.then_some(report), trace_pages, ..launch }
}

fn report(session: &Session) {
    _ = say_json(&Report::of(session.battle()));
}
