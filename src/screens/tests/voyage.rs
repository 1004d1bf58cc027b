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

    /// Past any story, until another page is on top.
    pub fn skip_stories(&mut self) {
        self.ticks(2);
        while self.page() == "Story" {
            self.back(Keys);
            self.ticks(2);
        }
    }

    /// From the quay, by this row, to the chart of the Shallows.
    pub fn set_sail(&mut self, hand: Hand, rows: &[&str]) {
        self.choose(hand, rows);
        self.skip_stories();
        self.choose(hand, &["The Shallows"]);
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
    game.set_sail(Mouse, &["Set sail"]);
    assert!(game.page() == "Chart" && game.words().contains("The Shallows"));
    game.sail_to(Port::Battle("low_tide".into()));
    game.win_the_battle();
    assert!(game.words().contains("Take one"));
    let first = game.traced()["rows"][0][0].as_str().unwrap().to_owned();
    game.choose(Keys, &[&first]);
    game.sail_to(Port::Shop);
    game.trip().run.pearls = 99;
    game.choose(Keys, &["Scrap a chip"]);
    game.press(KeyCode::Enter);
    game.choose(Keys, &["Scrap it"]);
    game.ticks(2);
    assert_eq!((game.value("Your deck").to_owned(), game.trip().run.pearls), ("12 chips".into(), 79));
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
    game.set_sail(Keys, &["The voyage", "Set sail"]);
    game.sail_to(Port::Place(PlaceKind::Islands));
    game.choose(Keys, &["Go ashore"]);
    game.ticks(5);
    game.press(KeyCode::KeyZ);
    game.ticks(5);
    let Some(Place::Islands(islands)) = &mut game.trip().place else { panic!() };
    assert!(!islands.navi.is_grounded);
    (islands.roamers[0].id, islands.navi) = ("clack".into(), Walker::new(islands.roamers[0].at));
    let roamers = islands.roamers.len();
    game.win_the_battle();
    game.tick_until("Place");
    game.press(KeyCode::KeyZ);
    game.ticks(5);
    let Some(Place::Islands(islands)) = &mut game.trip().place else { panic!() };
    assert_eq!(islands.roamers.len(), roamers - 1);
    islands.navi = Walker::new(foot_of(islands.beacon));
    game.tick_until("Confirm");
    game.choose(Keys, &["Leave"]);
    game.tick_until("Wares");
    assert!(game.trip().run.pearls >= 30);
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
    assert_eq!(game.trip().crews.each_ref().map(|it| &it[0]), ["wick", "morse"]);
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

#[test]
fn a_story_is_told_once_a_line_at_a_time_and_can_be_read_again_in_the_logbook() {
    let story = br#"(name: "Ahoy", at: Departure, order: -9, lines: [("you", "First."), ("gybe", "Second."), ("forecast", "Third.")])"#;
    let folder = folder_of(&[("ahoy.story.ron", story)]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The voyage", "Set sail"]);
    assert!(game.words().contains("First.") && !game.words().contains("Second."), "{}", game.words());
    game.choose(Mouse, &["Go on"]);
    assert!(game.words().contains("Gybe") && game.words().contains("Second."), "{}", game.words());
    game.choose(Mouse, &["Skip"]);
    assert_eq!(game.page(), "Seas");

    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The voyage", "Go on"]);
    assert_eq!(game.page(), "Seas");
    game.back(Keys);
    game.choose(Keys, &["Feats"]);
    assert!(
        game.words().contains("with 2 parries") && game.words().contains("the navi Purl"),
        "{}",
        game.words()
    );
    game.press(KeyCode::ArrowRight);
    game.choose(Keys, &["Ahoy"]);
    assert!(game.words().contains("Third."));
    game.choose(Keys, &["Done"]);
    assert_eq!(game.page(), "Logbook");
}

#[test]
fn an_event_shows_what_each_choice_does_and_refuses_one_that_costs_too_much() {
    let event = br#"(name: "Toll", lines: ["Pay up."], choices: [
        (text: "Pay", effects: [Pearls(-99)]), (text: "Swim", effects: [Hurt(10), Chips(Rare)], says: "It is cold.")])"#;
    let folder = folder_of(&[("toll.event.ron", event)]);
    let game = &mut Unseen::in_cabin(&folder);
    game.set_sail(Keys, &["The voyage", "Set sail"]);
    game.trip().run.events = BUILT_IN.events.keys().cloned().collect();
    game.sail_to(Port::Event);
    for words in ["Pay up.", "You are 79 pearls short.", "Lose 50 HP.", "Pick a rare chip."] {
        assert!(game.words().contains(words), "{}", game.words());
    }
    game.choose(Mouse, &["Pay", "Swim"]);
    assert!(game.words().contains("It is cold.") && game.words().contains("Lost 50 HP"), "{}", game.words());
    game.choose(Keys, &["Sail on"]);
    assert!(game.page() == "Wares" && game.trip().run.pearls == 20);
}

#[test]
fn a_losing_battle_is_still_there_in_the_next_window_and_its_end_leads_to_a_summary_and_a_new_voyage() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.set_sail(Keys, &["The voyage", "Set sail"]);
    game.trip().run.wounds = 400;
    game.sail_to(Port::Battle("low_tide".into()));
    game.ticks(20);
    game.press(KeyCode::Space);
    game.press(KeyCode::Space);
    while game.session().battle().hp(0) == 100 {
        game.ticks(1);
    }
    game.app.world_mut().write_message(AppExit::Success);
    game.frame(std::time::Duration::ZERO);
    let left = (game.session().battle().tick(), game.session().battle().hp(0));

    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The voyage", "Go on"]);
    assert_eq!(
        (game.page(), (game.session().battle().tick(), game.session().battle().hp(0))),
        ("Pause", left)
    );
    game.choose(Keys, &["Resume"]);
    game.tick_until("Result");
    game.choose(Keys, &["Go on"]);
    assert!(
        game.page() == "Summary" && game.words().contains("Sunk by Clack in the Shallows."),
        "{}",
        game.words()
    );
    game.choose(Keys, &["Sail again"]);
    assert_eq!(game.page(), "Story");
    game.skip_stories();
    assert_eq!((game.page(), game.progress().voyages.sailed), ("Seas", 2));
    game.back(Keys);
    game.choose(Keys, &["Past voyages", "1 · Wick", "Watch the last battle"]);
    assert!(game.session().viewer.as_ref().unwrap().length > left.0);
}

#[test]
fn a_rush_and_a_place_go_on_in_the_next_window_from_where_they_were_left() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.set_sail(Keys, &["The voyage", "Set sail"]);
    game.sail_to(Port::Place(PlaceKind::Hold));
    game.choose(Keys, &["Take the dare"]);
    game.press(KeyCode::ArrowUp);
    game.ticks(150);
    let at = |game: &mut Unseen| {
        if let Some(Place::Hold(it)) = &game.trip().place {
            (it.cart.rider.at(), it.terms.is_dare)
        } else {
            panic!()
        }
    };
    game.press(KeyCode::Escape);
    let left = at(game);
    game.choose(Keys, &["Leave the voyage for now"]);
    game.back(Keys);
    game.choose(Keys, &["Boss rush", "Begin a rush"]);
    game.ticks(400);
    game.press(KeyCode::Escape);
    let digest = game.session().battle().digest();

    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Boss rush", "Go on"]);
    assert_eq!((game.page(), game.session().battle().digest()), ("Pause", digest));
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The voyage", "Go on"]);
    assert_eq!((at(game), left.1), (left, true));
}
