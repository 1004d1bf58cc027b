//! `tidewire host` and `tidewire join`

use std::net::{IpAddr, SocketAddr};

use clap::Args;
use tidewire_content::{FormKind, Level, complain};
use tidewire_play::modes::{Company, DeckPick, FittingsPick, Loadout, Match};
use tidewire_play::net::{Destination, Door, Hosting, Link, Reach, Relay, Station};
use tidewire_play::replay::{Challenge, ReplayFolder};
use tidewire_play::rollback::{DEFAULT_DELAY, MAX_DELAY};
use tidewire_play::save::{DEFAULT_PORT, Progress, Saves};
use tidewire_play::session::{DEFAULT_STAGE, fresh_seed};
use tidewire_play::stowage::{Stowage, pack_all};

use super::headless::Headless;
use super::matchup::{DeckChoice, fittings_of};
use super::{Failure, Game, Window};

#[derive(Args)]
pub struct PlayerArgs {
    /// Your navi
    #[arg(long, value_name = "ID", default_value = "wick")]
    navi: String,
    /// What a host is told when it is asked to let you in [default: your navi's]
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// Your deck
    #[arg(long, value_name = "DECK", default_value = "starter")]
    deck: DeckChoice,
    /// A temper to wear. Every rig and bond is yours too
    #[arg(long, value_name = "ID")]
    temper: Option<String>,
    /// Your fittings, which are packed into the largest hull
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    fittings: Vec<String>,
    /// Ticks from a press to its action, from 0 to 8. More delay means shorter rollbacks
    #[arg(long, value_name = "TICKS", default_value_t = DEFAULT_DELAY, value_parser = clap::value_parser!(u8).range(..=i64::from(MAX_DELAY)))]
    delay: u8,
    /// Lets the CPU play for you
    #[arg(long, group = "unattended")]
    cpu: bool,
    /// How well it plays
    #[arg(long, value_name = "LEVEL", default_value = "normal")]
    level: Level,
    /// Plays with no window, prints each battle's result, and exits after the match
    #[arg(long, requires = "unattended")]
    headless: bool,
    #[command(flatten)]
    unseen: Headless,
    /// Prints each page as it changes, and the battle as it advances, as lines of JSON
    #[arg(long, conflicts_with = "headless")]
    trace: bool,
}

#[derive(Args)]
pub struct HostArgs {
    /// The UDP port to listen on. 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
    /// The address to listen on, such as 127.0.0.1 for this machine only, or :: for IPv6
    #[arg(long, value_name = "IP", default_value = "0.0.0.0")]
    bind: IpAddr,
    /// Lets the invite work from anywhere, through the relay of the settings or else a public one of n0
    #[arg(long)]
    internet: bool,
    /// The same through this relay
    #[arg(long, value_name = "URL")]
    relay: Option<Relay>,
    /// Lets in callers who have no invite code, unasked
    #[arg(long)]
    open: bool,
    /// A versus match is the best of this many battles
    #[arg(long, value_name = "1|3|5|7|9", default_value = "3", value_parser = odd_count, conflicts_with = "coop")]
    best_of: u8,
    /// Fights side by side
    #[arg(long, alias = "co-op")]
    coop: bool,
    /// Up to three viruses or navis to fight together [default: clack,snip]
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', requires = "coop")]
    vs: Vec<String>,
    /// Takes the enemies and the stage from an encounter
    #[arg(long, value_name = "ID", requires = "coop", conflicts_with_all = ["vs", "stage"])]
    encounter: Option<String>,
    /// The stage
    #[arg(long, value_name = "ID", default_value = DEFAULT_STAGE)]
    stage: String,
    /// Plays a gun duel, on an island of this sea or else of the first
    #[arg(long, value_name = "SEA", num_args = 0..=1, conflicts_with_all = ["coop", "best_of", "stage"])]
    duel: Option<Option<String>>,
    /// The first battle's seed. Each later one adds 1 [default: by chance]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    player: PlayerArgs,
}

#[derive(Args)]
pub struct JoinArgs {
    /// An invite code, or the host's name or number, with `:PORT` if it is not 7418
    #[arg(required = true, value_name = "CODE|ADDRESS")]
    host: Vec<String>,
    /// Calls through this relay, in place of the one that the code names
    #[arg(long, value_name = "URL")]
    relay: Option<Relay>,
    /// Watches the match
    #[arg(long, group = "unattended")]
    spectate: bool,
    #[command(flatten)]
    player: PlayerArgs,
}

fn odd_count(text: &str) -> Result<u8, &'static str> {
    text.parse().ok().filter(|count| [1, 3, 5, 7, 9].contains(count)).ok_or("give 1, 3, 5, 7 or 9")
}

pub(super) fn host(game: &Game, args: HostArgs, window: &Window) -> Result<(), Failure> {
    let mut terms = Match::new(if args.coop { Company::Together } else { Company::Versus });
    if args.vs.len() > terms.enemies.len() {
        return Err(Failure::Usage(
            "--vs takes up to three enemies here: an --encounter can have more".into(),
        ));
    } else if !args.vs.is_empty() {
        terms.enemies = std::array::from_fn(|place| args.vs.get(place).cloned());
    }
    (terms.players[0], terms.stage, terms.encounter) =
        (args.player.loadout(game)?, args.stage, args.encounter);
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let hosting = Hosting::new(&terms, args.best_of, &game.catalog, &Progress::default(), seed)
        .map_err(Failure::Usage)?;
    let sea = args.duel.map(|id| id.map_or_else(|| game.catalog.first_sea(), |id| game.catalog.sea(&id)));
    let duel = sea.transpose()?.map(|sea| Challenge::new(&sea, &args.player.navi, seed));
    let settings = || window.data.as_deref().map(Saves::open).unwrap_or_default().settings;
    let reach = match args.relay {
        None if args.internet => settings().far_reach().map_err(Failure::Failed)?,
        None => Reach::ThisNetwork,
        own => Reach::Internet(own),
    };
    let door = match (args.open, args.player.headless) {
        (true, _) => Door::Open,
        (_, true) => Door::OwnMachineOnly,
        _ => Door::Ask,
    };
    let hosting = Hosting { duel, reach, door, ..hosting };
    let link = Link::host(args.player.station(game), SocketAddr::new(args.bind, args.port), hosting);
    let link = link.map_err(Failure::Failed)?;
    if let Some(address) = link.address() {
        complain(format_args!("Hosting at {address}"));
    }
    args.player.play(game, link, window)
}

pub(super) fn join(game: &Game, args: JoinArgs, window: &Window) -> Result<(), Failure> {
    let entrant = args.player.loadout(game)?.entrant(&game.catalog, &Progress::default(), fresh_seed());
    let entrant = Some(entrant.map_err(Failure::Usage)?).filter(|_| !args.spectate);
    // A code that was pasted with spaces in it comes as several words.
    let mut destination = args.host.join(" ").parse().map_err(Failure::Usage)?;
    if let (Destination::Invite(invite), Some(relay)) = (&mut destination, args.relay) {
        invite.relay = Some(relay);
    }
    args.player.play(game, Link::join(args.player.station(game), destination, entrant), window)
}

impl PlayerArgs {
    fn loadout(&self, game: &Game) -> Result<Loadout, Failure> {
        let temper = self.temper.as_ref().map(|id| game.catalog.form(id)).transpose()?;
        if let Some(form) = temper.as_ref().filter(|it| !matches!(it.kind, FormKind::Temper { .. })) {
            return Err(Failure::Usage(format!(
                "`{}` is no temper, and every rig and bond is yours already",
                form.id
            )));
        }
        let deck = if self.deck == DeckChoice::Lucky { DeckPick::Lucky } else { DeckPick::Own };
        let stowed = pack_all(&fittings_of(&self.fittings, &game.catalog).map_err(Failure::Usage)?);
        let stowed = stowed.ok_or_else(|| {
            Failure::Usage("no hull holds all of --fittings so that they work: give fewer".into())
        })?;
        Ok(Loadout {
            fittings: FittingsPick::Given(Stowage::of(&stowed)),
            navi: self.navi.clone(),
            deck,
            temper: temper.map(|it| it.id.clone()),
        })
    }

    fn station(&self, game: &Game) -> Station {
        let name = self.name.clone().or(game.catalog.navi(&self.navi).ok().map(|it| it.name.clone()));
        Station {
            game: game.clone(),
            name: name.unwrap_or_default(),
            delay: self.delay,
            cpu: self.cpu.then_some(self.level),
        }
    }

    fn play(&self, game: &Game, link: Link, window: &Window) -> Result<(), Failure> {
        if !self.headless {
            return window.online(game, link, self.trace);
        }
        self.unseen.play(link, &game.catalog, window.data.as_deref().map(ReplayFolder::in_data))
    }
}
