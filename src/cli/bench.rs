//! `tidewire bench`, and the benchmarks that need no window.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Instant;

use clap::{Args, ValueEnum};
use tidewire_battle::{Battle, Setup};
use tidewire_content::{FighterDef, complain, printable};
use tidewire_model::{fit, load_with};
use tidewire_play::bench::{Figures, megabytes, milliseconds, quantile};
use tidewire_play::pilot::{self, Levels};
use tidewire_play::replay::Replay;
use tidewire_play::session::{DEFAULT_STAGE, Plan, Session};

use super::bench_load::ENEMIES;
use super::{Failure, Game, Window, say, say_json};

const ROLLED_BACK: u32 = 8;

#[derive(Args)]
pub struct BenchArgs {
    #[arg(default_value = "rules")]
    pub suite: Suite,
    /// How many battles `rules`, `memory` or `growth` plays [default: 300, 10000, 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(10..=1_000_000))]
    pub battles: Option<u32>,
    /// For `frames` and `work`: measures this encounter, in place of looking for the slowest
    #[arg(long, value_name = "ID")]
    pub encounter: Option<String>,
    /// Draws with the low detail setting
    #[arg(long)]
    pub low: bool,
    /// Prints one JSON value
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Suite {
    /// Simulating on one thread and on two, rolling back, and seeking in a replay
    Rules,
    /// How a tick's cost grows with fittings, fighters and missiles
    Load,
    /// Memory over many simulated battles
    Memory,
    /// Reading and fitting each model that is not built in, and its memory
    Models,
    /// The delay and the bytes of an online match, on this machine
    Online,
    /// The game's own work in a frame of the busiest battle, by system, with nothing drawn
    Work,
    /// In a window: the processor time that a menu takes, in use and at rest
    Idle,
    /// In a window: the launch, and frame rates on the empty raft and in the busiest battle
    Frames,
    /// In a window: whether any chip's effects are slower on their first use
    Effects,
    /// In a window: entities, assets and memory over many battles
    Growth,
    /// In a window: frame rates on an island, in a hold and in a gun duel
    Places,
}

pub(super) fn bench(game: &Game, args: &BenchArgs, window: &Window) -> Result<(), Failure> {
    if cfg!(debug_assertions) {
        complain("warning: this is not an optimized build: `cargo run --release -- bench` makes one");
    }
    let figures = match args.suite {
        Suite::Models => return models(game, args.json),
        Suite::Online => super::bench_online::online(game).map_err(Failure::Failed)?,
        Suite::Rules => rules(game, args.battles.unwrap_or(300).into()).map_err(Failure::Failed)?,
        Suite::Load => super::bench_load::load().map_err(Failure::Failed)?,
        Suite::Memory => memory(game, args.battles.unwrap_or(10_000).into()).map_err(Failure::Failed)?,
        _ => window.bench(game, args)?,
    };
    if args.json {
        return say_json(&as_json(figures));
    }
    figures.0.iter().try_for_each(|(name, value)| say(format_args!("{name:<47} {value}")))
}

fn three_viruses(game: &Game) -> Result<impl Fn(u64) -> Setup + Sync, String> {
    let (navi, stage) = (game.catalog.first_navi()?, game.catalog.stage(DEFAULT_STAGE)?);
    let setup = Setup::versus(&game.catalog, &navi, &ENEMIES.map(String::from), &stage, 0)?;
    Ok(move |seed| Setup { seed, ..setup.clone() })
}

fn rules(game: &Game, battles: u64) -> Result<Figures, String> {
    let (arrange, mut figures) = (three_viruses(game)?, Figures::default());
    let timed = |threads: NonZeroUsize| {
        let start = Instant::now();
        let tally = pilot::simulate(&game.rules, &arrange, Levels::default(), battles, threads);
        (tally.ticks as f64 / start.elapsed().as_secs_f64(), tally.checksum)
    };
    // In turns, so that a machine whose speed drifts treats both alike.
    let runs = [(); 5].map(|()| [NonZeroUsize::MIN, NonZeroUsize::MIN.saturating_add(1)].map(timed));
    let [one, two] = [0, 1].map(|threads| quantile(runs.map(|run| run[threads].0), 0.5));
    figures.add("ticks_a_second", one.round());
    figures.add("ticks_a_second_on_two_threads", two.round());
    figures.add("two_threads_over_one", two / one);
    figures.0.push(("checksums_agree", runs.iter().flatten().all(|run| run.1 == runs[0][0].1).into()));
    let (mut rollbacks, mut seeks, mut sizes) = (Vec::new(), Vec::new(), Vec::new());
    for encounter in game.catalog.encounters.values() {
        let plan = Plan::against(encounter, &[game.catalog.first_navi()?], &game.catalog, 0)?;
        let (_, bytes) = plan.play_and_record(&game.rules);
        let replay = Replay::read(&bytes, &game.rules, &game.store)?;
        sizes.push(bytes.len() as f64 / 1000.0);
        rollbacks.extend(roll_back(game, &replay));
        let (length, mut session) =
            (replay.tape.last_tick(), Session::new(&game.rules, Plan::watching(Arc::new(replay))));
        // A large odd stride goes both ways, all over the replay.
        seeks.extend((1..=50).map(|turn| milliseconds(|| session.seek(turn * 7919 % length))));
    }
    figures.add_spread(["rollback_ms_median", "rollback_ms_99th", "rollback_ms_worst"], rollbacks);
    figures.add_spread(["seek_ms_median", "seek_ms_99th", "seek_ms_worst"], seeks);
    figures.add("replay_kb_median", quantile(sizes.clone(), 0.5));
    figures.add("replay_kb_largest", quantile(sizes, 1.0));
    Ok(figures)
}

/// A row for each model. With none of the player's, the game's own are measured.
fn models(game: &Game, json: bool) -> Result<(), Failure> {
    let failed = |error: std::io::Error| Failure::Failed(error.to_string());
    let (mut fighters, cache) =
        (game.catalog.fighters().collect::<Vec<_>>(), tempfile::tempdir().map_err(failed)?);
    let is_guest = |it: &FighterDef| !game.store.is_as_built_in(&it.figure().model.file());
    if fighters.iter().any(is_guest) {
        fighters.retain(is_guest);
    }
    let mut rows = Vec::new();
    for fighter in fighters {
        let (figure, mut row) = (fighter.figure(), Figures(vec![("id", fighter.id().into())]));
        let read = |cache| load_with(&game.store, &figure.model.file(), cache);
        let Ok(model) = read(Some(cache.path())) else { continue };
        let median = |action: &dyn Fn()| quantile([(); 5].map(|()| milliseconds(action)), 0.5);
        row.add("first_read_ms", median(&|| drop(read(None))));
        row.add("later_read_ms", median(&|| drop(read(Some(cache.path())))));
        row.add("fit_ms", median(&|| drop(fit(model.clone(), &figure, &game.store))));
        row.add("mb", fit(model, &figure, &game.store).map_or(0, |it| it.model.bytes()) as f64 / 1e6);
        rows.push(row);
    }
    if json {
        return say_json(&rows.into_iter().map(as_json).collect::<Vec<_>>());
    }
    let cells =
        |row: &Figures| row.0.iter().map(|it| it.1.as_str().map_or(it.1.to_string(), printable)).collect();
    let heading = rows.first().map(|row| row.0.iter().map(|it| it.0.to_owned()).collect::<Vec<_>>());
    let mut lines = heading.into_iter().chain(rows.iter().map(cells));
    lines.try_for_each(|line| say(line.iter().map(|it| format!("{it:<20}")).collect::<String>().trim_end()))
}

fn as_json(figures: Figures) -> serde_json::Map<String, serde_json::Value> {
    figures.0.into_iter().map(|(name, it)| (name.into(), it)).collect()
}

/// As online play does it: each tick that runs again is snapshotted and digested too.
fn roll_back(game: &Game, replay: &Replay) -> Vec<f64> {
    let (mut battle, mut times) = (Battle::new(&game.rules, &replay.setup), Vec::new());
    let run = |battle: &mut Battle| {
        for _ in 0..ROLLED_BACK {
            battle.step(replay.tape.at(battle.tick() + 1));
            std::hint::black_box((battle.snapshot(), battle.digest()));
        }
    };
    while battle.tick() + ROLLED_BACK < replay.tape.last_tick() {
        let (snapshot, is_fight) = (battle.snapshot(), battle.round().is_live());
        run(&mut battle);
        let time = milliseconds(|| {
            battle.restore(&snapshot);
            run(&mut battle);
        });
        times.extend(is_fight.then_some(time));
    }
    times
}

fn memory(game: &Game, battles: u64) -> Result<Figures, String> {
    let (arrange, mut figures) = (three_viruses(game)?, Figures::default());
    let tenth = battles / 10;
    for (name, first, count) in [("mb_after_a_tenth", 0, tenth), ("mb_after_all", tenth, battles - tenth)] {
        pilot::simulate(
            &game.rules,
            |number| arrange(first + number),
            Levels::default(),
            count,
            NonZeroUsize::MIN,
        );
        figures.add(name, megabytes());
    }
    Ok(figures)
}
