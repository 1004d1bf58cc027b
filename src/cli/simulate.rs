//! `tidewire simulate`

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::OnceLock;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use tidewire_content::printable;
use tidewire_play::pilot::{self, Tally};

use super::args::SimulateArgs;
use super::pairings::{Role, Trial, trials};
use super::{Failure, Game, say, say_json};

const COLUMNS: [&str; 8] =
    ["navi", "vs", "battles", "red_wins", "blue_wins", "draws", "red_win_rate", "mean_ticks"];

/// In bytes. File systems take 255.
const LONGEST_NAME: usize = 200;

#[derive(Serialize)]
struct Summary {
    #[serde(flatten)]
    tally: Tally,
    /// Wall-clock time.
    seconds: f64,
    checksum: String,
    pairings: Vec<Pairing>,
}

#[derive(Serialize)]
struct Pairing {
    navi: String,
    vs: String,
    #[serde(flatten)]
    tally: Tally,
    red_win_rate: f64,
    #[serde(flatten)]
    effect: Option<Effect>,
}

/// What one fitting or chip adds, over the same seeds.
#[derive(Clone, Copy, Serialize)]
struct Effect {
    /// To the win rate.
    effect: f64,
    /// To the share of its HP that red has left less blue's, which varies less.
    hp_effect: f64,
}

impl Effect {
    fn of(with: Tally, without: Tally) -> Self {
        let hp_effect = (with.margin - without.margin) as f64 / 1000.0 / with.battles as f64;
        Self { effect: win_rate(with) - win_rate(without), hp_effect }
    }
}

fn win_rate(tally: Tally) -> f64 {
    tally.red_wins as f64 / tally.battles as f64
}

fn columns(pairings: &[Pairing]) -> Vec<&'static str> {
    let has_effects = pairings.iter().any(|it| it.effect.is_some());
    COLUMNS.into_iter().chain(["effect", "hp_effect"].into_iter().filter(|_| has_effects)).collect()
}

pub(super) fn simulate(game: &Game, args: &SimulateArgs) -> Result<(), Failure> {
    let trials = trials(args, &game.catalog).map_err(Failure::Usage)?;
    let cannot = |path: &Path, error| Failure::Failed(format!("cannot write {}: {error}", path.display()));
    let csv_path = args.csv.as_ref().and_then(Option::as_deref);
    if args.json && args.csv == Some(None) {
        return Err(Failure::Usage("with --json, give --csv a file".into()));
    }
    // Before the battles, which may take long.
    let csv_file =
        csv_path.map(|path| File::create(path).map_err(|error| cannot(path, error))).transpose()?;
    args.replays
        .iter()
        .try_for_each(|path| std::fs::create_dir_all(path).map_err(|error| cannot(path, error)))?;
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} battles, {eta} left");
    let bar = ProgressBar::new(args.battles.saturating_mul(trials.len() as u64));
    let bar = bar.with_style(style.expect("the template is sound"));
    let (start, failure, mut pairings) = (Instant::now(), OnceLock::new(), Vec::new());
    let mut base = Tally::default();
    for trial @ Trial { navi, vs, role, .. } in &trials {
        let tally = pilot::share_out(args.battles, args.threads.into(), |number| {
            let plan = trial.plan(number, args, &game.catalog);
            let battle = match &args.replays {
                Some(folder) if *role != Role::Base => {
                    let (battle, bytes) = plan.play_and_record(&game.rules);
                    let kept = keep_replay(folder, &format!("{navi}-vs-{vs}"), plan.setup.seed, &bytes);
                    kept.unwrap_or_else(|error| _ = failure.set(cannot(folder, error)));
                    battle
                }
                _ => pilot::play(&game.rules, &plan.setup, plan.levels, |_, _| {}),
            };
            bar.inc(1);
            Tally::of(&battle)
        });
        let (tally, effect) = match role {
            Role::Base => {
                base = tally;
                continue;
            }
            Role::Plain => (tally, None),
            Role::With => (tally, Some(Effect::of(tally, base))),
            Role::Without => (tally, Some(Effect::of(base, tally))),
        };
        pairings.push(Pairing {
            navi: navi.clone(),
            vs: vs.clone(),
            tally,
            red_win_rate: win_rate(tally),
            effect,
        });
    }
    bar.finish_and_clear();
    let tally = pairings.iter().map(|it| it.tally).fold(Tally::default(), Tally::plus);
    let (seconds, checksum) = (start.elapsed().as_secs_f64(), format!("{:016x}", tally.checksum));
    if let Some((path, file)) = csv_path.zip(csv_file) {
        write_csv(&pairings, file).map_err(|error| cannot(path, error))?;
    }
    if args.json {
        say_json(&Summary { tally, seconds, checksum, pairings })?;
    } else if args.csv == Some(None) {
        let mut text = Vec::new();
        write_csv(&pairings, &mut text).map_err(|error| Failure::Failed(error.to_string()))?;
        say(String::from_utf8_lossy(&text).trim_end())?;
    } else {
        let Tally { battles, ticks, red_wins, blue_wins, draws, .. } = tally;
        say(format_args!("{battles} battles: red won {red_wins}, blue won {blue_wins}, {draws} drawn"))?;
        say(format_args!("{ticks} ticks in {seconds:.2} s, checksum {checksum}\n"))?;
        print_table(&pairings)?;
    }
    failure.into_inner().map_or(Ok(()), Err)
}

/// Beside any other battle's of the same name. The very same one is kept only once.
fn keep_replay(folder: &Path, matchup: &str, seed: u64, bytes: &[u8]) -> io::Result<()> {
    let matchup = &matchup[..matchup.floor_char_boundary(LONGEST_NAME)];
    for copy in 1.. {
        let path = folder.join(format!(
            "{matchup}-{seed}{}.replay",
            if copy > 1 { format!("_{copy}") } else { String::new() }
        ));
        match File::create_new(&path) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(_) if std::fs::read(&path).is_ok_and(|it| it == bytes) => break,
            Err(_) => {}
            Ok(mut file) => return file.write_all(bytes),
        }
    }
    Ok(())
}

impl Pairing {
    fn cells(&self, as_text: fn(&str) -> String) -> Vec<String> {
        let Tally { battles, red_wins, blue_wins, draws, ticks, .. } = self.tally;
        let counts = [battles, red_wins, blue_wins, draws].map(|count| count.to_string());
        let rates = [format!("{:.3}", self.red_win_rate), (ticks / battles).to_string()];
        let effects: Vec<_> = self
            .effect
            .iter()
            .flat_map(|it| [it.effect, it.hp_effect])
            .map(|it| format!("{it:.3}"))
            .collect();
        [&[as_text(&self.navi), as_text(&self.vs)], &counts[..], &rates, &effects].concat()
    }
}

fn write_csv(pairings: &[Pairing], out: impl io::Write) -> io::Result<()> {
    // A spreadsheet would take an id such as `=1+1` for a formula, and `007` for a number.
    let as_text = |id: &str| if id.starts_with(char::is_alphabetic) { id.into() } else { format!("'{id}") };
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record(columns(pairings))?;
    pairings.iter().try_for_each(|pairing| csv.write_record(pairing.cells(as_text)))?;
    csv.flush()
}

fn print_table(pairings: &[Pairing]) -> Result<(), Failure> {
    let heading = columns(pairings).iter().map(|name| name.replace('_', " ")).collect::<Vec<_>>();
    let rows: Vec<_> = [heading].into_iter().chain(pairings.iter().map(|it| it.cells(printable))).collect();
    let widths: Vec<_> = (0..rows[0].len())
        .map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0))
        .collect();
    rows.iter().try_for_each(|row| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| match column {
            0 | 1 => format!("{cell:<width$}"),
            _ => format!("{cell:>width$}"),
        });
        say(cells.collect::<Vec<_>>().join("  "))
    })
}
