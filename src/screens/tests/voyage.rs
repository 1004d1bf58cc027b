//! The voyage through the whole game.

use bevy::prelude::*;
use tidewire_places::islands::foot_of;
use tidewire_places::{Place, PlaceKind, Walker};
use tidewire_play::run::Port;
use tidewire_play::save::{Progress, Saves, Settings};
use tidewire_play::voyage::Expedition;
use tidewire_testkit::*;
use tidewire_view::Library;

use crate::player::Hand::{self, Keys, Mouse};
use crate::support::ends::*;
use crate::unseen::Unseen;

pub const IDLE: &[u8] = br#"(extends: "clack", hp: 1, routine: [Rest(9999)])"#;

impl Unseen {
    pub fn trip(&mut self) -> &mut Expedition {
        self.app.world_mut().resource_mut::<Expedition>().into_inner()
    }

    /// From the chart, to a stop that is made to be this.
    pub fn sail_to(&mut self, port: Port) {
        let run = &mut self.trip().run;
        for spot in &mut run.chart.0[run.route.len()] {
            spot.port = port.clone();
        }
        self.ticks(2);
        self.press(KeyCode::Enter);
        self.load();
    }

    pub fn tick_until(&mut self, page: &str) {
        let is_there = (0..3000).any(|_| {
            self.ticks(1);
            self.page() == page
        });
        assert!(is_there, "never saw {page}: {}", self.words());
        self.load();
    }

    pub fn win_the_battle(&mut self) {
        self.tick_until("Battle");
        self.ticks(20);
        self.press(KeyCode::Space);
        self.press(KeyCode::Space);
        self.wait_for_the_fight();
        self.press(KeyCode::KeyZ);
        self.tick_until("Result");
        self.choose(Keys, &["Go on"]);
    }
}

#[test]
fn a_voyage_is_named_fought_grown_shopped_for_and_resumed_in_another_window() {
    let folder = folder_of(&[("clack.virus.ron", IDLE)]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The voyage", "Seed"]);
    game.type_in("x\n");
    assert!(game.words().contains("A seed is a whole number"));
    game.back(Keys);
    game.choose(Keys, &["Seed"]);
    game.type_in("77\n");
    game.choose(Mouse, &["Set sail"]);
    assert!(game.page() == "Chart" && game.words().contains("The Shallows"));
    game.sail_to(Port::Battle("low_tide".into()));
    game.win_the_battle();
    assert!(game.words().contains("Take one"));
    let first = game.traced()["rows"][0][0].as_str().unwrap().to_owned();
    game.choose(Keys, &[&first]);
    game.sail_to(Port::Shop);
    game.choose(Keys, &["Scrap a chip"]);
    game.press(KeyCode::Enter);
    game.choose(Keys, &["Scrap it"]);
    game.ticks(2);
    assert_eq!((game.value("Your deck").to_owned(), game.trip().run.pearls), ("12 chips".into(), 20));
    let run = game.trip().run.clone();

    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The voyage", "Set sail", "Keep my voyage", "Go on"]);
    assert!(game.page() == "Wares" && game.trip().run == run && run.seed == 77);
    game.choose(Keys, &["Sail on", "Sail on"]);
    game.back(Keys);
    game.choose(Keys, &["Set sail", "Give it up, and set sail"]);
    game.ticks(2);
    let Progress { voyage, voyages, chips, .. } = Saves::open(folder.path()).progress;
    assert_eq!((voyage.unwrap().route.len(), voyages.sailed, chips.cards().count()), (0, 2, 1));
}

#[test]
fn an_island_is_walked_left_for_a_battle_come_back_to_and_cleared() {
    let folder = folder_of(&[("clack.virus.ron", IDLE)]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The voyage", "Set sail"]);
    game.sail_to(Port::Place(PlaceKind::Islands));
    game.ticks(5);
    game.press(KeyCode::KeyZ);
    game.ticks(5);
    let Some(Place::Islands(islands)) = &mut game.trip().place else { panic!() };
    assert!(!islands.navi.is_grounded);
    (islands.roamers[0].id, islands.navi) = ("clack".into(), Walker::new(islands.roamers[0].at));
    let roamers = islands.roamers.len();
    game.win_the_battle();
    game.tick_until("Place");
    game.ticks(5);
    let Some(Place::Islands(islands)) = &mut game.trip().place else { panic!() };
    assert_eq!(islands.roamers.len(), roamers - 1);
    islands.navi = Walker::new(foot_of(islands.beacon));
    game.tick_until("Confirm");
    game.choose(Keys, &["Leave"]);
    game.tick_until("Wares");
    assert_eq!(game.trip().run.pearls, 30);
}

#[test]
fn each_place_opens_by_itself_with_each_device_pauses_and_leaves_nothing_behind() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    let pad = Hand::Pad(game.plug(None));
    game.choose(Keys, &["The voyage"]);
    let meshes = game.all::<&Mesh3d>().len();
    for (hand, row, shows) in [
        (Keys, "Explore islands", "Caches"),
        (pad, "Ride a hold", "hatch"),
        (Mouse, "Fight a gun duel", "Round shot"),
    ] {
        game.choose(hand, &[row]);
        game.press(KeyCode::ArrowUp);
        game.ticks(20);
        assert!(game.page() == "Place" && game.words().contains(shows), "{}", game.words());
        game.press(KeyCode::Escape);
        let paused_at = game.trip().run.ticks;
        game.ticks(20);
        assert!(paused_at > 15 && game.trip().run.ticks == paused_at);
        game.choose(hand, &["Leave"]);
        assert!(game.page() == "Quay" && !game.app.world().contains_resource::<Expedition>());
    }
    let shown = game.all::<(&Mesh3d, &GlobalTransform, &InheritedVisibility)>();
    assert!(meshes > 0 && shown.iter().all(|it| it.1.translation().x > -500.0 || !it.2.get()));
    assert!(game.app.world().resource::<Library>().problems().is_empty());
    assert_eq!(Saves::open(folder.path()).progress.voyage, None);
}

#[test]
fn a_duel_is_hosted_from_the_menu_and_a_guest_is_told_when_its_host_leaves() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.app.world_mut().resource_mut::<Settings>().port = 0;
    game.choose(Keys, &["Online", "Host a gun duel"]);
    let address = game.app.world().resource::<tidewire_play::net::Link>().address().unwrap();
    let guest = &mut End::join(station(&[]), address, Some("morse"));
    game.play_with(guest, "the caller", |it| it.page() == "Caller");
    game.choose(Keys, &["Let them in"]);
    game.play_with(guest, "the duel", |it| it.words().contains("Your turn"));
    game.load();
    game.ticks(3);
    game.press(KeyCode::KeyZ);
    game.play_with(guest, "the guest's turn", |it| it.words().contains("Their turn"));
    assert_eq!(game.trip().crews, ["wick", "morse"]);
    game.press(KeyCode::Escape);
    game.choose(Keys, &["Leave", "Leave"]);
    run_until(std::slice::from_mut(guest), |ends| ends[0].cause() == Some("The host has left."));

    let mut host = host_duel(2);
    game.choose(Keys, &["Join a match"]);
    game.type_in(&format!("{}\n", host.address()));
    game.play_with(&mut host, "its own turn", |it| it.words().contains("Your turn"));
    drop(host);
    game.wait_for("the end", |it| it.page() == "Landfall" && it.words().contains("The host has left."));
    game.choose(Keys, &["Leave the match"]);
    assert_eq!(game.page(), "Online");
}
