//! The command line's shape. These names are a public interface.

use std::num::NonZeroU16;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::add::AddArgs;
use super::bench::BenchArgs;
use super::matchup::Matchup;
use super::online::{HostArgs, JoinArgs};
use super::pack::PackArgs;
use super::replay::ReplayArgs;
use super::voyage::VoyageArgs;

/// A real-time battle game on a raft of 18 panels. With no command, opens the game.
#[derive(Parser)]
#[command(name = "tidewire", version)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Adds a content folder over all the others. May be given more than once
    #[arg(long, global = true, value_name = "DIR")]
    pub content: Vec<PathBuf>,
    /// Replaces the user's data folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The window's size [default: as it was left, or 1280x720 if that fits the screen]
    #[arg(long, global = true, value_name = "WIDTHxHEIGHT", value_parser = window_size)]
    pub size: Option<(u32, u32)>,
    /// The window's language, such as `es` or `pt-BR` [default: the settings', or the system's]
    #[arg(long, global = true, value_name = "TAG")]
    pub language: Option<String>,
    /// With no command: prints each page as it changes, and a battle as it advances, as lines of JSON
    #[arg(long)]
    pub trace: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Goes straight into a battle
    Battle(BattleArgs),
    /// Sets out on a voyage, or plays one of its places
    Voyage(VoyageArgs),
    /// Hosts an online match
    Host(HostArgs),
    /// Joins an online match, to play or to watch
    Join(JoinArgs),
    /// Shows a replay, checks it, or turns it into a scenario
    Replay(ReplayArgs),
    /// Measures speed and memory
    Bench(BenchArgs),
    /// Runs scenario files with no window
    Run(RunArgs),
    /// Lists all content by kind: navis, chips, viruses, stages and the rest
    List {
        /// Prints one JSON value
        #[arg(long)]
        json: bool,
    },
    /// Checks content, models included, with no window, and prints how each model is fitted
    Check {
        /// Files, folders or packs to check instead of all content
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Prints one JSON value
        #[arg(long)]
        json: bool,
    },
    /// Makes a navi or a virus of a model and opens the workshop on it, or installs a pack
    Add(AddArgs),
    /// Checks a folder of content, and writes it as one zip for other players
    Pack(PackArgs),
    /// Runs battles between CPU pilots with no window
    Simulate(SimulateArgs),
    /// Writes a commented content file to start from, in the content folder
    New {
        kind: Starter,
        /// Letters, digits, spaces, `-` and `_`, or a language's tag
        id: String,
    },
    /// Opens the workshop on a navi, virus, chip, signal, form, fitting, trait, upgrade or stage
    View {
        /// An id, or `KIND:ID` where two kinds share one
        id: String,
        /// Saves the workshop's first picture, and exits
        #[arg(long, value_name = "PNG")]
        screenshot: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Starter {
    Navi,
    Chip,
    Virus,
    Boss,
    Stage,
    Form,
    Signal,
    Encounter,
    Fitting,
    Trait,
    Upgrade,
    Sea,
    Event,
    Story,
    Feat,
    Language,
}

#[derive(Args)]
pub struct BattleArgs {
    #[command(flatten)]
    pub matchup: Matchup,
    /// Decides shuffles, winds and viruses' choices [default: by chance]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Lets the CPU play for you
    #[arg(long)]
    pub cpu: bool,
    /// Saves the picture at a tick, and exits
    #[arg(long, value_name = "PNG", requires = "at")]
    pub screenshot: Option<PathBuf>,
    /// The tick to save. Ticks of the draw count too
    #[arg(long, value_name = "TICK", requires = "screenshot", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    pub at: Option<u32>,
    /// Saves every second tick from this one on, each with its tick after the picture's name
    #[arg(long, value_name = "TICK", requires = "screenshot")]
    pub from: Option<u32>,
    /// For the tests: saves NAME.before.png, and destroys the graphics device before the picture
    #[arg(long, hide = true, requires = "screenshot")]
    pub loses_device: bool,
    /// Prints the battle's state as a line of JSON on every frame where it has advanced
    #[arg(long)]
    pub trace: bool,
}

#[derive(Args)]
pub struct RunArgs {
    /// Scenario files
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Prints the end state as one JSON value: an array for several files
    #[arg(long)]
    pub json: bool,
    /// Shows one scenario in the window first
    #[arg(long)]
    pub watch: bool,
    /// Saves the picture of the watched scenario's last tick, and closes the window
    #[arg(long, value_name = "PNG", requires = "watch")]
    pub screenshot: Option<PathBuf>,
    /// Saves every second tick from this one on, each with its tick after the picture's name
    #[arg(long, value_name = "TICK", requires = "screenshot")]
    pub from: Option<u32>,
}

#[derive(Args)]
pub struct SimulateArgs {
    #[command(flatten)]
    pub matchup: Matchup,
    /// How many battles to run, for each pairing
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub battles: u64,
    /// The first battle's seed. Each later one adds 1
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// How many threads share the battles, up to 256
    #[arg(long, value_name = "N", default_value = "1", value_parser = thread_count)]
    pub threads: NonZeroU16,
    /// Pairs every navi with each of these in turn
    #[arg(long, value_name = "KIND", conflicts_with = "navi")]
    pub pairings: Option<Pairings>,
    /// Pairs only these navis
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', requires = "pairings")]
    pub navis: Vec<String>,
    /// Pairs them only with these
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', requires = "pairings")]
    pub only: Vec<String>,
    /// Writes the table of win rates as CSV: to a file, or else to stdout
    #[arg(long, value_name = "FILE", num_args = 0..=1)]
    pub csv: Option<Option<PathBuf>>,
    /// Saves every battle's replay in this folder
    #[arg(long, value_name = "DIR")]
    pub replays: Option<PathBuf>,
    /// Prints one JSON value
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Pairings {
    Navis,
    Viruses,
    Encounters,
    /// The effect of each fitting, over the ladder's upper two thirds or against --vs or --encounter
    Fittings,
    /// The same for three copies of each chip, in the place of three of the deck's
    Chips,
}

fn thread_count(text: &str) -> Result<NonZeroU16, &'static str> {
    text.parse().ok().filter(|count: &NonZeroU16| count.get() <= 256).ok_or("give a number from 1 to 256")
}

fn window_size(text: &str) -> Result<(u32, u32), &'static str> {
    let side = |text: &str| text.parse().ok().filter(|side| (320..=7680).contains(side));
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or("give a width and a height from 320 to 7680, such as 1920x1080")
}
