//! `tidewire simulate`

use std::time::Instant;

use serde::Serialize;

use super::args::SimulateArgs;
use super::{Failure, Game, say, say_json};
use crate::pilot::{self, Tally};

#[derive(Serialize)]
struct Summary {
    #[serde(flatten)]
    tally: Tally,
    /// Wall-clock time.
    seconds: f64,
    checksum: String,
}

pub(super) fn simulate(game: &Game, args: &SimulateArgs) -> Result<(), Failure> {
    let plan = args.matchup.plan(&game.catalog)?;
    let arrange = |number| args.matchup.seeded(&plan.setup, args.seed.wrapping_add(number), &game.catalog);
    let start = Instant::now();
    let tally = pilot::simulate(&game.rules, arrange, plan.levels, args.battles, args.threads.into());
    let (seconds, checksum) = (start.elapsed().as_secs_f64(), format!("{:016x}", tally.checksum));
    if args.json {
        return say_json(&Summary { tally, seconds, checksum });
    }
    let Tally { battles, ticks, red_wins, blue_wins, draws, .. } = tally;
    say(format_args!("{battles} battles: red won {red_wins}, blue won {blue_wins}, {draws} drawn"))?;
    say(format_args!("{ticks} ticks in {seconds:.2} s, checksum {checksum}"))
}
