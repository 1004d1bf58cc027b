//! `tidewire simulate`

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use tidewire_content::{Catalog, Kind, printable};
use tidewire_play::pilot::{self, Tally};
use tidewire_play::session::Plan;

use super::args::{Pairings, SimulateArgs};
use super::matchup::Matchup;
use super::{Failure, Game, say, say_json};

const COLUMNS: [&str; 8] =
    ["navi", "vs", "battles", "red_wins", "blue_wins", "draws", "red_win_rate", "mean_ticks"];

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
}

pub(super) fn simulate(game: &Game, args: &SimulateArgs) -> Result<(), Failure> {
    let matchups = matchups(args, &game.catalog);
    let plans = matchups.iter().map(|it| it.plan(&game.catalog)).collect::<Result<Vec<_>, _>>()?;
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
    let bar = ProgressBar::new(args.battles.saturating_mul(plans.len() as u64));
    let bar = bar.with_style(style.expect("the template is sound"));
    let (start, failure, mut pairings) = (Instant::now(), OnceLock::new(), Vec::new());
    for (matchup, plan) in matchups.iter().zip(&plans) {
        let enemies: Vec<_> = plan.setup.entrants[1..].iter().map(|it| it.def.id()).collect();
        let vs = plan.encounter.as_ref().map_or(enemies.join(","), |it| it.id.clone());
        let navi = plan.setup.entrants[0].def.id().to_owned();
        let tally = pilot::share_out(args.battles, args.threads.into(), |number| {
            let setup = matchup.seeded(&plan.setup, args.seed.wrapping_add(number), &game.catalog);
            let battle = match &args.replays {
                Some(folder) => {
                    let path = folder.join(format!("{navi}-vs-{vs}-{}.replay", setup.seed));
                    let (battle, bytes) = Plan { setup, ..plan.clone() }.play_and_record(&game.rules);
                    std::fs::write(&path, bytes)
                        .unwrap_or_else(|error| _ = failure.set(cannot(&path, error)));
                    battle
                }
                None => pilot::play(&game.rules, &setup, plan.levels, |_, _| {}),
            };
            bar.inc(1);
            Tally::of(&battle)
        });
        pairings.push(Pairing {
            navi,
            vs,
            tally,
            red_win_rate: tally.red_wins as f64 / tally.battles as f64,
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

fn matchups(args: &SimulateArgs, catalog: &Catalog) -> Vec<Matchup> {
    let Some(pairings) = args.pairings else { return vec![args.matchup.clone()] };
    let navis = match &args.navis[..] {
        [] => catalog.ids(Kind::Navi).collect::<Vec<_>>(),
        chosen => chosen.iter().map(String::as_str).collect(),
    };
    let kind = match pairings {
        Pairings::Navis => Kind::Navi,
        Pairings::Viruses => Kind::Virus,
        Pairings::Encounters => Kind::Encounter,
    };
    let matchup = |navi: &str, other: &str| {
        let encounter = (kind == Kind::Encounter).then(|| other.into());
        Matchup { navi: navi.into(), vs: vec![other.into()], encounter, ..args.matchup.clone() }
    };
    navis.into_iter().flat_map(|navi| catalog.ids(kind).map(move |other| matchup(navi, other))).collect()
}

impl Pairing {
    fn cells(&self, as_text: fn(&str) -> String) -> Vec<String> {
        let Tally { battles, red_wins, blue_wins, draws, ticks, .. } = self.tally;
        let counts = [battles, red_wins, blue_wins, draws].map(|count| count.to_string());
        let rates = [format!("{:.3}", self.red_win_rate), (ticks / battles).to_string()];
        [&[as_text(&self.navi), as_text(&self.vs)], &counts[..], &rates].concat()
    }
}

fn write_csv(pairings: &[Pairing], out: impl io::Write) -> io::Result<()> {
    // A spreadsheet would take an id such as `=1+1` for a formula, and `007` for a number.
    let as_text = |id: &str| if id.starts_with(char::is_alphabetic) { id.into() } else { format!("'{id}") };
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record(COLUMNS)?;
    pairings.iter().try_for_each(|pairing| csv.write_record(pairing.cells(as_text)))?;
    csv.flush()
}

fn print_table(pairings: &[Pairing]) -> Result<(), Failure> {
    let heading = Vec::from(COLUMNS.map(|name| name.replace('_', " ")));
    let rows: Vec<_> = [heading].into_iter().chain(pairings.iter().map(|it| it.cells(printable))).collect();
    let widths: [_; COLUMNS.len()] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    rows.iter().try_for_each(|row| {
        let cells = row.iter().zip(widths).enumerate().map(|(column, (cell, width))| match column {
            0 | 1 => format!("{cell:<width$}"),
            _ => format!("{cell:>width$}"),
        });
        say(cells.collect::<Vec<_>>().join("  "))
    })
}
