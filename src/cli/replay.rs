//! `tidewire replay`

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;
use tidewire_battle::Outcome;
use tidewire_battle::scenario::{Report, Scenario};
use tidewire_content::{Side, Source, complain, printable};
use tidewire_places::duel::Phase;
use tidewire_play::pilot::run_scenario;
use tidewire_play::replay::{DuelReplay, Playthrough, Replay, title};

use super::{Failure, Game, Window, result_in_words, say, say_json};

#[derive(Args)]
pub struct ReplayArgs {
    /// A `.replay` file
    file: PathBuf,
    /// Plays it with no window, and checks that it goes as it was recorded
    #[arg(long)]
    verify: bool,
    /// Prints the verdict and the end state as one JSON value
    #[arg(long, requires = "verify")]
    json: bool,
    /// Writes it as a scenario that expects its end: to a new file, or else to stdout
    #[arg(long, value_name = "RON", num_args = 0..=1, conflicts_with = "verify")]
    to_scenario: Option<Option<PathBuf>>,
    /// Saves the viewer's picture at a tick, and exits
    #[arg(long, value_name = "PNG", requires = "at", conflicts_with_all = ["verify", "to_scenario"])]
    pub screenshot: Option<PathBuf>,
    /// The tick to save
    #[arg(long, value_name = "TICK", requires = "screenshot")]
    pub at: Option<u32>,
    /// Prints each page as it changes, and the battle as it advances, as lines of JSON
    #[arg(long, conflicts_with_all = ["verify", "to_scenario"])]
    pub trace: bool,
}

#[derive(Default, Serialize)]
struct Verdict {
    file: String,
    errors: Vec<String>,
    cut_off: bool,
    differs_at: Option<u32>,
    /// None for a file that cannot be played at all.
    #[serde(flatten)]
    report: Option<Report>,
}

pub(super) fn replay(game: &Game, args: ReplayArgs, window: &Window) -> Result<(), Failure> {
    let file = args.file.display().to_string();
    let opened = match DuelReplay::open(&args.file) {
        Some(Ok(replay)) => return duel(game, replay, args, window),
        Some(Err(problem)) => Err(problem),
        None => Replay::open(&args.file, &game.rules, &game.store),
    };
    let replay = match opened {
        Ok(replay) => replay,
        Err(problem) => {
            let errors = vec![problem.message.clone()];
            args.json.then(|| say_json(&Verdict { file, errors, ..Verdict::default() })).transpose()?;
            return Err(Failure::Failed(problem.to_string()));
        }
    };
    if !args.verify && args.to_scenario.is_none() {
        return window.replay(game, replay, args);
    }
    let played = replay.play(&game.rules, |_| {});
    let (battle, fault) = (&played.battle, replay.fault(&played));
    if let Some(path) = &args.to_scenario {
        if let Some(fault) = &fault {
            complain(format_args!("warning: {fault}"));
        }
        return to_scenario(game, &replay, &played, path.as_deref());
    } else if args.json {
        let (errors, report) = (fault.clone().into_iter().collect::<Vec<_>>(), Some(Report::of(battle)));
        say_json(&Verdict {
            file: file.clone(),
            errors,
            cut_off: !replay.is_whole,
            differs_at: played.strayed_at,
            report,
        })?;
    } else {
        let (result, ticks, checksum) = (result_in_words(battle.outcome()), battle.tick(), battle.checksum());
        let (verdict, title) = (if fault.is_none() { "ok    " } else { "FAILED" }, title(&replay.setup));
        say(printable(&format!(
            "{verdict} {file}: {title}, {result} after {ticks} ticks, checksum {checksum:016x}"
        )))?;
    }
    fault.map_or(Ok(()), |fault| Err(Failure::Failed(format!("{file}: {fault}"))))
}

fn duel(game: &Game, replay: DuelReplay, args: ReplayArgs, window: &Window) -> Result<(), Failure> {
    let file = args.file.display().to_string();
    let duel =
        replay.play(&game.catalog, |_| false).map_err(|it| Failure::Failed(format!("{file}: {it}")))?;
    if args.to_scenario.is_some() {
        return Err(Failure::Usage(format!("{file} is of a gun duel, and a scenario is of a battle")));
    } else if !args.verify {
        return window.duel_replay(game, replay, args);
    }
    let outcome =
        if let Phase::Over(it) = duel.phase { Some(it.map_or(Outcome::Draw, Outcome::from)) } else { None };
    let (fault, turns, checksum) = (replay.fault(&duel), duel.scene.turn, format!("{:08x}", duel.digest()));
    if args.json {
        say_json(&serde_json::json!({
            "file": file, "errors": fault.as_slice(), "cut_off": !replay.is_whole, "differs_at": duel.strayed_at,
            "tick": duel.ticks.len(), "outcome": outcome, "checksum": checksum, "turns": turns,
            "hp": Side::BOTH.map(|side| duel.scene.hp(side)),
        }))?;
    } else {
        let (verdict, title) =
            (if fault.is_none() { "ok    " } else { "FAILED" }, replay.challenge.title(&game.catalog));
        let result = result_in_words(outcome);
        say(printable(&format!(
            "{verdict} {file}: {title}, {result} after {turns} turns, checksum {checksum}"
        )))?;
    }
    fault.map_or(Ok(()), |fault| Err(Failure::Failed(format!("{file}: {fault}"))))
}

fn to_scenario(
    game: &Game,
    replay: &Replay,
    played: &Playthrough,
    path: Option<&Path>,
) -> Result<(), Failure> {
    let text = replay.to_scenario(&played.battle);
    if text.len() as u64 > Source::MAX_BYTES {
        return Err(Failure::Failed(
            "this replay has too many presses for a scenario, whose limit is 1 MiB".into(),
        ));
    }
    match path {
        Some(path) => File::create_new(path)
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(|error| Failure::Failed(format!("cannot make {}: {error}", path.display())))?,
        None => say(text.trim_end())?,
    }
    // A scenario names its content, where a replay carries it.
    let scenario =
        Source::decode("the scenario", text.as_bytes()).and_then(|it| Scenario::read(&it, &game.catalog));
    let failure = scenario.map_or_else(
        |it| Some(it.message),
        |it| run_scenario(&it, &game.rules).failures.pop().map(|(_, failure)| failure),
    );
    let Some(failure) = failure else { return Ok(()) };
    let differences = replay.content.compare(&game.catalog).differences("here", "in the replay");
    let why =
        differences.map_or(String::new(), |differences| format!(". The content differs in {differences}"));
    Err(Failure::Failed(format!(
        "the scenario is written, but fails with this game's content: {failure}{why}"
    )))
}
