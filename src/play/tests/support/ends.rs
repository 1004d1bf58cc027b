//! The games at the ends of an online match, on real sockets of this machine.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use tidewire_battle::Entrant;
use tidewire_content::Level;
use tidewire_places::Place;
use tidewire_places::duel::Duel;
use tidewire_play::modes::{Company, Loadout, Match};
use tidewire_play::net::{Door, Hosting, Link, LinkState, Station};
use tidewire_play::replay::Challenge;
use tidewire_play::save::Progress;
use tidewire_play::session::{Latches, Session, TICK};
use tidewire_testkit::*;

/// Only reached when something is wrong. No check depends on speed.
const PATIENCE: Duration = Duration::from_secs(120);
/// So that a battle is soon over.
pub const FRAIL_WICK: (&str, &str) = ("wick.navi.ron", r#"(extends: "wick", hp: 30)"#);

pub struct End {
    pub link: Link,
    pub session: Option<Session>,
    pub duel: Option<Box<Duel>>,
    pub latches: Latches,
}

pub fn station(files: &[(&str, &str)]) -> Station {
    let folder = folder_of(&files.iter().map(|(name, text)| (*name, text.as_bytes())).collect::<Vec<_>>());
    let game = game_with(|_| {}, folder.path());
    assert_eq!(game.catalog.problems, []);
    Station { game, name: "Tester".into(), delay: 2, cpu: Some(Level::Hard) }
}

pub fn hosting(station: &Station, company: Company) -> Hosting {
    let hosting = Hosting::new(&Match::new(company), 3, &station.game.catalog, &Progress::default(), 1);
    Hosting { door: Door::OwnMachineOnly, ..hosting.unwrap() }
}

impl End {
    pub fn new(link: Link) -> Self {
        Self { link, session: None, duel: None, latches: Latches::default() }
    }

    pub fn host(station: Station, company: Company) -> Self {
        Self::hosting(hosting(&station, company), station)
    }

    fn hosting(hosting: Hosting, station: Station) -> Self {
        Self::new(Link::host(station, (Ipv4Addr::LOCALHOST, 0).into(), hosting).unwrap())
    }

    /// With no navi, as a spectator.
    pub fn join(station: Station, host: impl ToString, navi: Option<&str>) -> Self {
        let loadout =
            navi.map(|navi| Loadout { navi: navi.into(), ..Match::new(Company::Versus).players[0].clone() });
        let entrant = loadout.map(|it| it.entrant(&station.game.catalog, &Progress::default(), 0).unwrap());
        Self::bringing(station, host, entrant)
    }

    pub fn bringing(station: Station, host: impl ToString, entrant: Option<Entrant>) -> Self {
        Self::new(Link::join(station, host.to_string().parse().unwrap(), entrant))
    }

    pub fn address(&self) -> SocketAddr {
        self.link.address().unwrap()
    }

    pub fn turn(&mut self) {
        // The lines have threads of their own, and a limit on datagrams.
        std::thread::sleep(Duration::from_micros(300));
        if let Some(session) = &mut self.session {
            session.advance(TICK, &mut self.latches);
        }
        self.session = self.link.poll(self.session.as_mut()).or(self.session.take());
        if let Some(Place::Duel(duel)) = self.link.take_duel().and_then(|it| it.place) {
            self.duel = Some(duel);
        }
        if let Some(duel) = &mut self.duel {
            (0..4).for_each(|_| _ = duel.step(Default::default()));
            self.link.carry(duel);
        }
    }

    pub fn tick(&self) -> u32 {
        self.session.as_ref().map_or(0, |it| it.battle().tick())
    }

    pub fn checksum(&self) -> u64 {
        self.session.as_ref().unwrap().battle().checksum()
    }

    /// Why the match has ended, or why a host waits again.
    pub fn cause(&self) -> Option<&str> {
        if let LinkState::Ended(cause) = &self.link.state {
            Some(cause)
        } else {
            self.link.turned_away.as_deref()
        }
    }
}

pub fn run_until(ends: &mut [End], is_met: impl Fn(&[End]) -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_met(ends) {
        assert!(Instant::now() < deadline, "{:?}", ends.iter().map(|it| &it.link.state).collect::<Vec<_>>());
        for end in ends.iter_mut() {
            end.turn();
        }
    }
}

/// A host as Wick, and its guest.
pub fn meet(hosts: &[(&str, &str)], guests: &[(&str, &str)], navi: &str) -> Vec<End> {
    let host = End::host(station(hosts), Company::Versus);
    let guest = End::join(station(guests), host.address(), Some(navi));
    vec![host, guest]
}

pub fn all_at(state: LinkState) -> impl Fn(&[End]) -> bool {
    move |ends| {
        assert_eq!(ends.iter().find_map(End::cause), None);
        ends.iter().all(|it| it.link.state == state)
    }
}

/// A dropped-in navi whose model is missing, and a chip of its own.
pub const KNIGHT: (&str, &str) = (
    "knight.navi.ron",
    r#"(name: "Knight", model: "Knight.glb", hp: 640, deck: {
        "lance": "ABC", "flare": "ABC", "rattler": "ABC", "cutlass": "ABC",
        "sweep": "ABC", "ripple": "ABC", "harpoon": "ABC", "patch": "ABC",
    })"#,
);
pub const LANCE: (&str, &str) =
    ("lance.chip.ron", r#"(name: "Lance", attack: (parts: [Shot(hit: (damage: 70))]))"#);

pub fn host_duel(seed: u64) -> End {
    let station = station(&[]);
    let duel = Some(Challenge::new(&station.game.catalog.seas["drift_ice"], "wick", seed));
    End::hosting(Hosting { duel, ..hosting(&station, Company::Versus) }, station)
}
