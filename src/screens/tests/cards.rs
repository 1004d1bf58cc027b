//! What the pages tell a player who has read nothing.

use bevy::prelude::*;
use tidewire_battle::{Deck, Enemy};
use tidewire_content::Letter;
use tidewire_play::run::Port;
use tidewire_play::save::{Progress, Saves, Settings};
use tidewire_play::session::Session;
use tidewire_testkit::*;
use tidewire_view::{Cabin, Guides, Room};

use crate::player::Hand::Keys;
use crate::unseen::Unseen;
use crate::voyage::IDLE;

impl Unseen {
    #[track_caller]
    pub fn must_show(&mut self, phrases: &[&str]) {
        let words = self.words();
        for phrase in phrases {
            assert!(words.contains(phrase), "no {phrase:?} in {words}");
        }
    }

    fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        change(&mut self.app.world_mut().resource_mut());
    }

    /// A free battle against the usual two viruses, with a hand of just these.
    fn draw_of(&mut self, cards: &[(&str, char)]) {
        let gone = std::iter::repeat(("gone", '*'));
        let deck =
            cards.iter().copied().chain(gone).take(24).map(|(id, it)| (id, Letter::try_from(it).unwrap()));
        self.change_progress(|progress| {
            progress.add_deck("Few", deck.collect());
            progress.deck = Some("Few".into());
        });
        self.choose(Keys, &["Free battle", "Fight"]);
        self.ticks(2);
    }

    fn go_to_card(&mut self, id: &str) {
        let hand = &self.session().battle().get::<Deck>(Session::FIRST).unwrap().hand;
        let place = hand.iter().position(|it| it.def.id == id).unwrap();
        self.ticks(15);
        self.point(Vec2::new(70.0 + 118.0 * place as f32, 110.0));
    }
}

#[test]
fn the_draw_counts_boosters_marks_weaknesses_and_says_why_a_pick_is_refused() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.draw_of(&[("flare", 'B'), ("wisp", 'A'), ("powder_horn", 'B')]);
    game.must_show(&["weak to", "Clack", "0 chips left to draw"]);
    game.go_to_card("wisp");
    game.must_show(&["30 damage", "Spark · Cast · deck cost 3", "Stuns for 1.3 s", "×1.5"]);
    game.go_to_card("flare");
    game.press(KeyCode::KeyZ);
    game.go_to_card("wisp");
    game.must_show(&["Letters must run upward: pick A before B."]);
    game.go_to_card("powder_horn");
    game.press(KeyCode::KeyZ);
    game.go_to_card("flare");
    game.must_show(&["55 damage (was 40)"]);

    game.press(KeyCode::Space);
    game.wait_for_the_fight();
    let reach = |game: &Unseen| spaced(game.app.world().resource::<Guides>().reach.iter());
    assert_eq!(reach(game), "13 14 15 16");
    game.app.world_mut().resource_mut::<Settings>().chip_guide = false;
    game.ticks(1);
    assert_eq!(reach(game), "");
}

#[test]
fn a_closer_look_tells_of_enemies_the_deck_and_every_marked_word() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The ladder", "1 · Low Tide"]);
    game.ticks(20);
    game.press(KeyCode::Tab);
    game.ticks(1);
    game.must_show(&["Brine · weak to Spark", "lines up with you", "30 Brine damage in a wave"]);
    game.go_to(Keys, "Left to draw");
    let next = game.session().battle().get::<Deck>(Session::FIRST).unwrap().undrawn()[0].def.name.clone();
    game.must_show(&["17 chips", &next]);
    game.go_to(Keys, "Hoist");
    game.must_show(&["The chips that you pick in a draw"]);
    game.press(KeyCode::Tab);
    assert!(game.page() == "Battle" && game.is_drawing());

    game.ticks(15);
    let spans = game.all::<(&TextSpan, &ChildOf)>();
    let rule = spans.iter().find(|it| it.0.as_str() == "Hoist").unwrap().1.parent();
    let (node, place) = game.app.world().entity(rule).components::<(&ComputedNode, &UiGlobalTransform)>();
    game.point(place.translation - Vec2::X * (node.size.x / 2.0 - 15.0));
    game.must_show(&["The chips that you pick in a draw"]);
}

#[test]
fn each_tip_is_given_once_and_the_one_of_counters_stops_the_fight() {
    let folder =
        folder_of(&[("clack.virus.ron", br#"(extends: "clack", routine: [Rest(60), Use("slam")])"#)]);
    let game = &mut Unseen::in_cabin(&folder);
    // Whether the hand holds a signal is chance.
    game.change_progress(|it| _ = it.tips.insert("signal".into()));
    game.choose(Keys, &["The ladder", "1 · Low Tide"]);
    game.ticks(130);
    game.must_show(&["Spark beats Brine enemies"]);
    for key in [KeyCode::KeyZ, KeyCode::Space] {
        game.press(key);
    }
    game.wait_for_the_fight();
    game.press(KeyCode::ArrowUp);
    game.ticks(120);
    game.must_show(&["is a counter"]);
    let stopped_at = game.session().battle().tick();
    game.ticks(30);
    assert_eq!(game.session().battle().tick(), stopped_at);
    game.press(KeyCode::Enter);
    game.ticks(200);
    assert!(game.session().battle().tick() > stopped_at + 190);
    assert!(["counter", "elements"].iter().all(|&it| Saves::open(folder.path()).progress.tips.contains(it)));
}

#[test]
fn a_hit_names_what_made_it_stronger() {
    let bout =
        practice(12, 15).element(1, tidewire_content::Element::Gale).chips(0, &["cinder", "powder_horn"]);
    let game = &mut Unseen::watching(&bout.tap(0, tidewire_battle::Button::Chip, 1));
    game.ticks(18);
    game.must_show(&["97", "Weakness!", "Boosted!"]);
}

#[test]
fn a_prize_is_inspected_swapped_into_the_deck_and_undone_and_the_result_leads_to_the_replay() {
    let folder = folder_of(&[("clack.virus.ron", IDLE)]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The ladder", "1 · Low Tide"]);
    game.ticks(2);
    for key in [KeyCode::KeyZ, KeyCode::Space] {
        game.press(key);
    }
    game.wait_for_the_fight();
    game.press(KeyCode::KeyZ);
    game.tick_until("Result");
    game.go_to(Keys, "Next encounter");
    game.must_show(&["Next: Paper Gull", "Squall"]);

    let won = game.progress().new_chips.clone();
    let (id, letter) = won.first().unwrap();
    let label = format!("{} {letter}", BUILT_IN.chips[id].name);
    game.go_to(Keys, &label);
    game.must_show(&[&BUILT_IN.chips[id].text]);
    game.choose(Keys, &[&label]);
    game.must_show(&["The deck is full", "New!"]);
    game.back(Keys);
    game.back(Keys);
    assert_eq!((game.page(), game.progress().decks.len()), ("Result", 0));

    game.choose(Keys, &[&label]);
    let own = game.progress().decks[0].chips.clone();
    game.press(KeyCode::Enter);
    game.press(KeyCode::KeyU);
    assert_eq!(game.progress().decks[0].chips, own);
    game.back(Keys);
    game.choose(Keys, &[&label]);
    game.press(KeyCode::Enter);
    game.back(Keys);
    let Progress { decks, deck, new_chips, .. } = Saves::open(folder.path()).progress;
    assert!(deck.is_some() && decks[0].chips.cards().any(|it| it == (id, *letter)));
    assert_eq!((decks[0].chips.cards().count(), new_chips.len()), (24, won.len() - 1));

    game.choose(Keys, &["Watch the replay"]);
    assert!(game.session().viewer.is_some());
    game.back(Keys);
    game.choose(Keys, &["Leave the replay"]);
    game.back(Keys);
    game.choose(Keys, &["Replays"]);
    game.wait_for("who won", |it| it.value("Wick vs Clack") == "Won");
}

#[test]
fn long_lists_are_searched() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Training", "Chip 1"]);
    game.press(KeyCode::KeyC);
    game.type_in("MOON\n");
    game.ticks(2);
    game.must_show(&["3 found for «MOON»", "Sickle Moon"]);
    game.choose(Keys, &["Moonburst"]);
    assert_eq!(game.value("Chip 1"), "Moonburst");

    game.back(Keys);
    game.choose(Keys, &["Logbook"]);
    game.press(KeyCode::ArrowLeft);
    game.press(KeyCode::KeyC);
    game.type_in("venom\n");
    game.ticks(4);
    game.must_show(&["Drains 10 HP a second"]);
    game.press(KeyCode::KeyC);
    game.type_in("no such word\n");
    game.press(KeyCode::Enter);
    game.must_show(&["0 found"]);
    game.back(Keys);
    game.must_show(&["Chapter"]);
}

#[test]
fn free_battle_begins_with_the_cabins_choices_and_lists_the_easiest_first() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.change_progress(|progress| {
        (progress.navi, progress.temper) = ("morse".into(), Some("fiery".into()));
        progress.copy_navis_deck(&BUILT_IN);
    });
    game.choose(Keys, &["Free battle"]);
    assert_eq!(["Navi", "Deck", "Temper"].map(|it| game.value(it)), ["Morse", "Morse's deck", "Fiery"]);
    game.go_to(Keys, "Temper");
    game.must_show(&["+2 damage a plain shot", "weak to Brine"]);
    game.choose(Keys, &["Encounter"]);
    let difficulty = |row: &serde_json::Value| {
        BUILT_IN.encounters.values().find(|it| row[0] == it.name[..]).map(|it| it.difficulty)
    };
    let listed: Vec<_> = game.traced()["rows"].as_array().unwrap().iter().filter_map(difficulty).collect();
    assert!(listed.len() == BUILT_IN.encounters.len() && listed.is_sorted());
}

#[test]
fn training_has_your_deck_a_stage_and_a_virus_that_fights_back() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    let stage = &BUILT_IN
        .stages
        .values()
        .find(|it| it.winds.iter().all(|&it| i32::from(it) != 0) && !it.winds.is_empty());
    let stage = &stage.map_or(&BUILT_IN.stages["harbour"], |it| it).name;
    game.choose(Keys, &["Training", "Against", "Clack", "Chips", "Stage", stage, "Train"]);
    game.ticks(2);
    assert!(game.is_drawing() && game.session().battle().all::<Enemy>().count() == 1);
    assert_eq!(
        (&game.session().plan.stage.name, game.session().plan.setup.climate.winds.is_empty()),
        (stage, false)
    );
    for key in [KeyCode::KeyZ, KeyCode::Space] {
        game.press(key);
    }
    game.ticks(500);
    assert!(game.session().battle().hp(0) < 500);
}

#[test]
fn the_cabin_is_crossed_by_direction_and_its_goal_moves_on() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    assert_eq!(game.value("Next goal"), "Win rung 1 of the ladder: Low Tide");
    game.go_to(Keys, "Stowage");
    let crossed = [KeyCode::ArrowRight; 4].map(|key| {
        game.press(key);
        game.traced()["chosen"].as_str().unwrap().to_owned()
    });
    assert_eq!(crossed, ["Lessons", "Logbook", "Fit out", "Online"]);
    game.set_sail(Keys, &["The voyage", "Set sail"]);
    game.back(Keys);
    game.back(Keys);
    assert_eq!(game.value("Next goal"), "Sail on: sea 1 of 3");
}

#[test]
fn any_stop_is_inspected_and_the_trader_and_the_yard_have_rooms_of_their_own() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.set_sail(Keys, &["The voyage", "Set sail"]);
    for _ in 0..6 {
        game.press(KeyCode::ArrowRight);
    }
    game.must_show(&["Boss: The Dredger", "Braced"]);
    game.press(KeyCode::Enter);
    assert_eq!((game.trip().run.route.len(), game.page()), (0, "Chart"));
    for _ in 0..6 {
        game.press(KeyCode::ArrowLeft);
    }
    let room = |game: &Unseen| game.app.world().resource::<Cabin>().room;
    game.sail_to(Port::Shop);
    assert_eq!(room(game), Room::Trader);
    game.choose(Keys, &["Sail on", "Sail on"]);
    game.trip().run.wounds = 50;
    game.sail_to(Port::Repair);
    assert_eq!(room(game), Room::Yard);
    game.choose(Keys, &["Heal 50 HP"]);
    game.must_show(&["Healed 50 HP"]);
}
