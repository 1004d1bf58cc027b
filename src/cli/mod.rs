//! Commands.

mod add;
mod args;
mod bench;
mod bench_load;
mod bench_online;
mod check;
mod folders;
mod headless;
mod list;
mod matchup;
mod new;
mod new_language;
mod online;
mod pack;
mod pairings;
mod replay;
mod run;
mod simulate;
mod system;
mod voyage;
#[cfg(feature = "window")]
mod window;

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use tidewire_battle::{Game, Outcome, Rules};
use tidewire_content::{Store, UnknownId, complain, printable};

use crate::load::{LoadError, rules_with};
use args::{Command, CommandLine};

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    run_with(|_| {})
}

/// The same with a plugin's markers: every command, and the window.
///
/// Content is looked for in the default places, in `assets` of the crate that cargo runs, and in the folders that
/// the plugin names with [`Rules::content`].
pub fn run_with(plugin: impl FnOnce(&mut Rules)) -> ExitCode {
    let line = CommandLine::parse();
    let outcome = rules_with(plugin)
        .map_err(Failure::from)
        .and_then(|rules| system::on_a_deep_stack(move || execute(line, rules)));
    tidewire_play::net::finish_goodbyes();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            let (Failure::Failed(message) | Failure::Usage(message)) = &failure;
            complain(format_args!("tidewire: {}", printable(message)));
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

enum Failure {
    /// A check or an expectation failed, or a file is bad.
    Failed(String),
    Usage(String),
}

/// The ids that a command looks up come from its arguments.
impl From<UnknownId> for Failure {
    fn from(error: UnknownId) -> Self {
        Self::Usage(error.into())
    }
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        Self::Failed(error.to_string())
    }
}

/// One bad file never stops a command that does not need it.
fn load_and_warn(rules: &Rules, store: Store) -> Game {
    let game = Game::load(rules.clone(), store);
    for problem in &game.catalog.problems {
        complain(format_args!("warning: {problem}"));
    }
    game
}

fn execute(line: CommandLine, rules: Rules) -> Result<(), Failure> {
    let folders = folders::Folders::find(line.data, line.content, rules.content_folders());
    let window = Window {
        size: line.size,
        language: line.language,
        folder: folders.own(),
        data: folders.data(),
        started: Instant::now(),
    };
    let game = || folders.store().map(|store| load_and_warn(&rules, store));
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
        Some(Command::Check { paths, json }) => check::check(rules, folders.store()?, &paths, json),
        Some(Command::Add(args)) => {
            _ = folders.data().map(std::fs::create_dir_all);
            add::add(rules, &folders, args, &window)
        }
        Some(Command::Pack(args)) => pack::pack(&Game::load(rules, folders.store()?), args),
        Some(Command::New { kind, id }) => match kind.parts() {
            Some(parts) => new::new(rules, &folders, parts, &id),
            None => new_language::new_language(&game()?, &folders, &id),
        },
    }
}

/// What every window opens with.
#[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only a window reads it"))]
struct Window {
    size: Option<(u32, u32)>,
    language: Option<String>,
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

fn count_problems(count: usize) -> Failure {
    Failure::Failed(if count == 1 { "1 problem".into() } else { format!("{count} problems") })
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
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

    fn duel_replay(
        &self,
        game: &Game,
        _: tidewire_play::replay::DuelReplay,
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
