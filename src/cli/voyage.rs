//! `tidewire voyage`

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use tidewire_battle::TICKS_A_SECOND;
use tidewire_content::{Catalog, Level, printable};
use tidewire_places::PlaceKind;
use tidewire_places::duel::Captain;
use tidewire_play::run::{Call, MAX_HARDSHIP, Run, Task};
use tidewire_play::save::Progress;
use tidewire_play::voyage::{Expedition, Outing, sail, seed_of_the_day, short_seed};

use super::{Failure, Game, Window, say, say_json};

#[derive(Args)]
pub struct VoyageArgs {
    /// Plays one place by itself
    #[arg(long, value_name = "PLACE")]
    pub place: Option<PlaceKind>,
    /// Names the voyage or the place [default: the saved voyage, or else by chance]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Shows one event by itself, with 100 pearls to spend and wounds to heal
    #[arg(long, value_name = "ID", conflicts_with_all = ["place", "headless"])]
    event: Option<String>,
    /// Tells one story by itself
    #[arg(long, value_name = "ID", conflicts_with_all = ["place", "headless", "event"])]
    pub story: Option<String>,
    /// Sails the seed of the day, which is the date in UTC
    #[arg(long, conflicts_with = "seed")]
    pub today: bool,
    /// Your navi
    #[arg(long, value_name = "ID", default_value = "wick")]
    navi: String,
    /// The sea that the place is in [default: the first]
    #[arg(long, value_name = "ID", requires = "place")]
    sea: Option<String>,
    /// How well the CPU plays: against you in a duel, and for you
    #[arg(long, value_name = "LEVEL", default_value = "normal")]
    level: Level,
    /// Lets the CPU play the place for you
    #[arg(long, requires = "place")]
    pub cpu: bool,
    /// Lets the CPU play to the end with no window, and prints how it went. No save is read or written
    #[arg(long, conflicts_with_all = ["screenshot", "trace"])]
    headless: bool,
    /// How hard the CPU's voyage is, from 0 to 10
    #[arg(long, value_name = "N", requires = "headless", conflicts_with = "place", value_parser = clap::value_parser!(u8).range(..=i64::from(MAX_HARDSHIP)))]
    hardship: Option<u8>,
    /// Prints one JSON value
    #[arg(long, requires = "headless")]
    json: bool,
    /// Saves the picture of the place, or else of the chart, and exits
    #[arg(long, value_name = "PNG")]
    pub screenshot: Option<PathBuf>,
    /// The place's tick to save [default: 30]
    #[arg(long, value_name = "TICK", requires_all = ["screenshot", "place"], value_parser = clap::value_parser!(u32).range(..=100_000))]
    pub at: Option<u32>,
    /// Prints each page as it changes, as lines of JSON
    #[arg(long)]
    pub trace: bool,
}

#[derive(Serialize)]
struct Summary {
    seed: u64,
    navi: String,
    won: bool,
    ticks: u32,
    battles_won: u32,
    pearls: u32,
    chips: usize,
    fittings: Vec<String>,
    events: Vec<String>,
    stops: Vec<Call>,
}

impl VoyageArgs {
    #[cfg(feature = "window")]
    pub fn pilot(&self) -> Option<Level> {
        self.cpu.then_some(self.level)
    }

    fn expedition(&self, catalog: &Catalog) -> Result<Expedition, String> {
        let (navi, seed) = (
            catalog.navi(&self.navi)?,
            self.seed.unwrap_or_else(if self.today { seed_of_the_day } else { short_seed }),
        );
        let run = Run::new(catalog, &navi, seed, self.hardship.unwrap_or(0))?;
        if let Some(id) = &self.event {
            return Ok(Expedition::preview(run, &catalog.event(id)?.id, catalog));
        }
        let Some(kind) = self.place else { return Ok(Expedition::resume(run)) };
        let sea = self.sea.as_ref().map_or_else(|| catalog.first_sea(), |id| catalog.sea(id))?;
        let captains = [Captain::Person, Captain::cpu(self.level)];
        Expedition::outing(Outing { kind, navi, sea, seed, captains }, catalog)
    }
}

pub(super) fn voyage(game: &Game, mut args: VoyageArgs, window: &Window) -> Result<(), Failure> {
    let mut trip = args.expedition(&game.catalog).map_err(Failure::Usage)?;
    if let Some(id) = &mut args.story {
        *id = game.catalog.story(id).map_err(|it| Failure::Usage(it.into()))?.id.clone();
    }
    if !args.headless {
        return window.voyage(game, trip, args);
    }
    let progress = &mut Progress::default();
    if !trip.is_outing {
        trip = Expedition::set_sail(trip.run, &game.catalog, progress);
    }
    sail(&mut trip, (&game.rules, &game.catalog), progress, args.level, |_| {}).map_err(Failure::Failed)?;
    let Run { seed, navi, task, ticks, battles_won, pearls, deck, fittings, events, stops, .. } = trip.run;
    let (won, chips) = (task == Task::Won, deck.cards().count());
    if args.json {
        return say_json(&Summary {
            seed,
            navi,
            won,
            ticks,
            battles_won,
            pearls,
            chips,
            fittings,
            events,
            stops,
        });
    }
    for Call { sea, kind, encounter, hp } in stops {
        say(printable(&format!("{sea:<14} {hp:>4} HP  {kind} {}", encounter.unwrap_or_default())).trim_end())?;
    }
    let (result, minutes) = (if won { "won" } else { "lost" }, ticks as f32 / (60 * TICKS_A_SECOND) as f32);
    say(format_args!(
        "seed {seed}: {result} after {minutes:.1} minutes, {battles_won} battles won, {pearls} pearls"
    ))
}
