//! The Stowage page, its lesson, and fittings in a battle.

use bevy::prelude::*;
use tidewire_play::run::Port;
use tidewire_play::save::Progress;
use tidewire_testkit::*;

use crate::player::Hand::{self, Keys, Mouse};
use crate::unseen::Unseen;

const WON: &[u8] = br#"(version: 3, data: (is_welcomed: true, lessons: ["stowage"], fittings: ["oak_planking", "pig_iron"]))"#;

impl Unseen {
    fn aboard(&self) -> String {
        let stowage = self.app.world().resource::<Progress>().chosen_stowage(&BUILT_IN);
        spaced(stowage.0.iter().map(|(id, spot)| format!("{id}{:?}", <(i8, i8, u8)>::from(*spot))))
    }

    fn keys(&mut self, keys: &[KeyCode]) -> String {
        for &key in keys {
            self.press(key);
        }
        self.ticks(2);
        self.words().replace('\n', " ")
    }
}

#[test]
fn keys_pick_up_move_turn_put_down_and_undo_and_the_numbers_follow_the_piece() {
    use KeyCode::*;
    let folder = folder_of(&[("progress.save", WON)]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Stowage"]);
    let held = game.keys(&[Enter]);
    assert!(held.contains("HP 500→") && held.contains("570") && game.aboard().is_empty(), "{held}");
    assert!(game.keys(&[KeyC, Enter]).contains("sticks out"));
    game.keys(&[KeyC, Enter]);
    assert_eq!(game.aboard(), "oak_planking(1, 2, 2)");
    let iron = game.keys(&[ArrowRight, Enter, ArrowLeft, ArrowLeft, ArrowUp]);
    assert!(iron.contains("Port list") && iron.contains("115%"), "{iron}");
    game.keys(&[Escape]);
    assert_eq!((game.page(), &game.aboard()[..]), ("Stowage", "oak_planking(1, 2, 2)"), "Back only lets go");
    game.keys(&[KeyU, Escape]);
    assert_eq!((game.page(), &game.aboard()[..]), ("Cabin", ""));
}

#[test]
fn a_pad_and_a_mouse_pack_too_and_it_is_saved() {
    let folder = folder_of(&[("progress.save", WON)]);
    let game = &mut Unseen::in_cabin(&folder);
    let pad = game.plug(None);
    game.choose(Hand::Pad(pad), &["Stowage"]);
    game.push(pad, GamepadButton::North);
    assert!(game.aboard().contains("oak_planking") && game.aboard().contains("pig_iron"));
    game.push(pad, GamepadButton::RightThumb);
    assert_eq!(game.aboard(), "");

    game.ticks(20);
    let world = game.app.world_mut();
    let tile = world.query_filtered::<&UiGlobalTransform, With<Outline>>().single(world).unwrap().translation;
    game.point(tile);
    game.click(MouseButton::Left);
    game.click_on("KEEL");
    assert_eq!(game.aboard(), "oak_planking(2, 2, 0)");
    game.choose(Mouse, &["Take all off", "Undo", "Done"]);
    assert_eq!((game.page(), game.value("Stowage")), ("Cabin", "1 aboard"));
    assert_eq!(Unseen::in_cabin(&folder).aboard(), "oak_planking(2, 2, 0)");
}

#[test]
fn the_first_fitting_brings_its_lesson_once_and_goes_into_the_next_battle() {
    let folder = folder_of(&[("clack.virus.ron", br#"(extends: "clack", hp: 1, routine: [Rest(9999)])"#)]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The ladder", "1 · Low Tide"]);
    game.ticks(20);
    game.press(KeyCode::KeyZ);
    game.press(KeyCode::Space);
    game.wait_for_the_fight();
    game.press(KeyCode::KeyZ);
    game.tick_until("Result");
    assert!(game.words().contains("Oak Planking"));
    for (key, step) in [(KeyCode::Enter, 1), (KeyCode::Enter, 2), (KeyCode::KeyC, 3), (KeyCode::Space, 4)] {
        assert!(game.keys(&[key]).contains(&format!("{step} of 4 ·")), "{step}");
    }
    game.back(Keys);
    game.choose(Keys, &["Oak Planking"]);
    assert!(!game.words().contains("of 4 ·"));
    game.back(Keys);
    game.choose(Keys, &["Next encounter"]);
    assert_eq!(game.session().battle().hp(0), 570);
}

#[test]
fn a_trader_refits_a_chip_and_sells_a_fitting_that_is_then_stowed() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.set_sail(Keys, &["The voyage", "Set sail"]);
    game.trip().run.pearls = 999;
    game.sail_to(Port::Shop);
    game.choose(Keys, &["Refit a chip", "Flare A"]);
    assert_eq!(game.page(), "Upgrade");
    game.keys(&[KeyCode::Enter]);
    assert_eq!(game.trip().run.deck.cards().filter(|it| it.0.starts_with("flare+")).count(), 1);
    let fitting = game.trip().run.wares().iter().find_map(|it| match &it.goods {
        tidewire_play::run::Goods::Fitting(id) => Some(BUILT_IN.fittings[id].name.clone()),
        _ => None,
    });
    game.choose(Keys, &[&fitting.unwrap()]);
    assert!(game.page() == "Stowage" && game.words().contains("1 of 4"));
    game.back(Keys);
    assert_eq!((game.page(), game.aboard()), ("Wares", String::new()), "the cabin's hull is another");
}

#[test]
fn a_trait_names_itself_when_it_fires() {
    let mut bout = bout(&[("wick", 12), ("dummy", 15)]);
    bout.setup.entrants[1].wear(BUILT_IN.traits["icy"].clone());
    let game = &mut Unseen::watching(&bout);
    game.wait_for("the trait", |game| {
        game.ticks(5);
        game.words().contains("Icy")
    });
    assert!(game.session().battle().tick() > 180);
}
