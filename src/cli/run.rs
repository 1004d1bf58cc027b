//! `tidewire run`

use serde::Serialize;
use tidewire_battle::scenario::{Report, Scenario};
use tidewire_content::{complain, printable};
use tidewire_play::pilot::run_scenario;

use super::args::RunArgs;
use super::{Failure, Game, Window, say, say_json};

#[derive(Serialize)]
struct Verdict {
    file: String,
    /// None for a file that is bad.
    #[serde(flatten)]
    report: Option<Report>,
    errors: Vec<String>,
}

pub(super) fn run(game: &Game, args: &RunArgs, window: &Window) -> Result<(), Failure> {
    if args.watch && args.files.len() > 1 {
        return Err(Failure::Usage("--watch shows one scenario: give one file".into()));
    }
    let mut verdicts = Vec::new();
    for path in &args.files {
        let file = path.display().to_string();
        let (report, errors, picture) = match Scenario::open(path, &game.catalog) {
            Ok(scenario) => {
                if args.watch {
                    window.watch(game, args)?;
                }
                let run = run_scenario(&scenario, &game.rules);
                let errors = run
                    .failures
                    .iter()
                    .map(|(tick, failure)| format!("{file}: after tick {tick}: {failure}"));
                (Some(Report::of(&run.battle)), errors.collect(), run.picture)
            }
            Err(problem) => (None, vec![problem.to_string()], None),
        };
        if !args.json {
            say(format_args!("{} {file}", if errors.is_empty() { "ok    " } else { "FAILED" }))?;
        }
        for line in errors.iter().map(String::as_str).chain(picture.iter().flat_map(|it| it.lines())) {
            complain(printable(line));
        }
        verdicts.push(Verdict { file, report, errors });
    }
    match &verdicts[..] {
        _ if !args.json => {}
        [only] => say_json(only)?,
        several => say_json(&several)?,
    }
    match verdicts.iter().filter(|verdict| !verdict.errors.is_empty()).count() {
        0 => Ok(()),
        failed => Err(Failure::Failed(format!("{failed} of {} failed", verdicts.len()))),
    }
}
