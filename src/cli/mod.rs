//! Commands.

mod args;
mod bench;
mod check;
mod folders;
mod headless;
mod list;
mod matchup;
mod new;
mod online;
mod replay;
mod run;
mod simulate;
mod voyage;
#[cfg(feature = "window")]
mod window;

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use clap::Parser;
use tidewire_battle::{Outcome, Rules};
use tidewire_content::{Catalog, Store, printable};

use args::{Command, CommandLine};

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    match execute(CommandLine::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            let (Failure::Failed(message) | Failure::Usage(message)) = &failure;
            eprintln!("tidewire: {}", printable(message));
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

enum Failure {
    /// A check or an expectation failed, or a file is bad.
    Failed(String),
    Usage(String),
}

/// The shared layer with every character's plugin on top.
pub(crate) fn all_rules() -> Rules {
    Rules::new(&[tidewire_characters::navis::plugin, tidewire_characters::viruses::plugin])
}

/// What every command starts from.
struct Game {
    rules: Rules,
    store: Arc<Store>,
    catalog: Arc<Catalog>,
}

impl Game {
    fn load(store: Store) -> Self {
        let rules = all_rules();
        let catalog = Arc::new(Catalog::load(&store, &rules.behaviour_names()));
        Self { rules, store: Arc::new(store), catalog }
    }

    /// One bad file never stops a command that does not need it.
    fn load_and_warn(store: Store) -> Self {
        let game = Self::load(store);
        game.catalog.problems.iter().for_each(|problem| eprintln!("warning: {problem}"));
        game
    }
}

fn execute(line: CommandLine) -> Result<(), Failure> {
    let folders = folders::Folders::find(line.data, line.content);
    let window =
        Window { size: line.size, folder: folders.own(), data: folders.data(), started: Instant::now() };
    let game = || folders.store().map(Game::load_and_warn);
    // The window watches only folders that are there.
    let watched_game = || {
        _ = folders.data().map(std::fs::create_dir_all);
        game()
    };
    match line.command {
        None => window.menu(&watched_game()?, line.trace),
        Some(Command::Battle(args)) => window.battle(&watched_game()?, args),
        Some(Command::Voyage(args)) => voyage::voyage(&watched_game()?, args, &window),
        Some(Command::View { id, screenshot }) => window.workshop(&watched_game()?, id, screenshot),
        Some(Command::Host(args)) => online::host(&watched_game()?, args, &window),
        Some(Command::Join(args)) => online::join(&watched_game()?, args, &window),
        Some(Command::Replay(args)) => replay::replay(&game()?, args, &window),
        Some(Command::Bench(args)) => bench::bench(&game()?, &args, &window),
        Some(Command::Run(args)) => run::run(&game()?, &args, &window),
        Some(Command::List { json }) => list::list(&game()?.catalog, json),
        Some(Command::Simulate(args)) => simulate::simulate(&game()?, &args),
        Some(Command::Check { paths }) => check::check(folders.store()?, &paths),
        Some(Command::New { kind, id }) => new::new(&folders, kind, &id),
    }
}

/// What every window opens with.
struct Window {
    size: (u32, u32),
    /// Where the player's own content goes.
    folder: PathBuf,
    /// Where the saves go.
    data: Option<PathBuf>,
    started: Instant,
}

/// Prints a line. A reader that has seen enough, such as `head`, is no failure.
fn say(line: impl Display) -> Result<(), Failure> {
    match writeln!(std::io::stdout(), "{line}") {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Failure::Failed(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

fn result_in_words(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Red) => "red won",
        Some(Outcome::Blue) => "blue won",
        Some(Outcome::Draw) => "drawn",
        None => "unfinished",
    }
}

fn say_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    say(serde_json::to_string(value).map_err(|error| Failure::Failed(error.to_string()))?)
}

#[cfg(not(feature = "window"))]
impl Window {
    fn menu(&self, _: &Game, _: bool) -> Result<(), Failure> {
        Err(Failure::Failed("this build has no window: build with the default features to play".into()))
    }

    fn battle(&self, game: &Game, _: args::BattleArgs) -> Result<(), Failure> {
        self.menu(game, false)
    }

    fn voyage(
        &self,
        game: &Game,
        _: tidewire_play::voyage::Expedition,
        _: voyage::VoyageArgs,
    ) -> Result<(), Failure> {
        self.menu(game, false)
    }

    fn workshop(&self, game: &Game, _: String, _: Option<PathBuf>) -> Result<(), Failure> {
        self.menu(game, false)
    }

    fn online(&self, game: &Game, _: tidewire_play::net::Link, _: bool) -> Result<(), Failure> {
        self.menu(game, false)
    }

    fn replay(
        &self,
        game: &Game,
        _: tidewire_play::replay::Replay,
        _: replay::ReplayArgs,
    ) -> Result<(), Failure> {
        self.menu(game, false)
    }

    fn bench(&self, game: &Game, _: &bench::BenchArgs) -> Result<tidewire_play::bench::Figures, Failure> {
        self.menu(game, false).map(|()| Default::default())
    }

    fn watch(&self, game: &Game, _: &args::RunArgs) -> Result<(), Failure> {
        self.menu(game, false)
    }
}
