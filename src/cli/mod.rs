//! Commands.

mod args;
mod check;
mod folders;
mod list;
mod matchup;
mod run;
mod simulate;
#[cfg(feature = "window")]
mod window;

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;
use std::sync::Arc;

use args::{Command, CommandLine};
use clap::Parser;

use crate::battle::Rules;
use crate::content::{Catalog, Store};

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    match execute(CommandLine::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            let (Failure::Failed(message) | Failure::Usage(message)) = &failure;
            eprintln!("tidewire: {message}");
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
    Rules::new(&[crate::navis::plugin, crate::viruses::plugin])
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
    let store = folders::layered_store(line.data, &line.content)?;
    match line.command {
        None => window::menu(&Game::load_and_warn(store), line.size),
        Some(Command::Battle(args)) => window::battle(&Game::load_and_warn(store), args, line.size),
        Some(Command::Run(args)) => run::run(&Game::load_and_warn(store), &args, line.size),
        Some(Command::List { json }) => list::list(&Game::load_and_warn(store).catalog, json),
        Some(Command::Simulate(args)) => simulate::simulate(&Game::load_and_warn(store), &args),
        Some(Command::Check { paths }) => check::check(store, &paths),
    }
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

fn say_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    say(serde_json::to_string(value).map_err(|error| Failure::Failed(error.to_string()))?)
}

#[cfg(not(feature = "window"))]
mod window {
    use super::args::{BattleArgs, RunArgs};
    use super::{Failure, Game};

    pub fn menu(_: &Game, _: (u32, u32)) -> Result<(), Failure> {
        Err(Failure::Failed("this build has no window: build with the default features to play".into()))
    }

    pub fn battle(game: &Game, _: BattleArgs, size: (u32, u32)) -> Result<(), Failure> {
        menu(game, size)
    }

    pub fn watch(
        game: &Game,
        _: &crate::scenario::Scenario,
        _: &RunArgs,
        size: (u32, u32),
    ) -> Result<(), Failure> {
        menu(game, size)
    }
}
