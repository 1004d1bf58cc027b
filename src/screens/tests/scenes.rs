//! Each scene has its own resources and entities, and leaves none behind.

use bevy::prelude::*;
use tidewire_play::session::Session;
use tidewire_screens::Opening;
use tidewire_view::{Cabin, Lineup, Lodger, Model, Outdoors, PlaceView, Puppet, Scene, Standing};

use super::player::Hand::Keys;
use super::unseen::Unseen;

/// The scene, and which of the scenes' things are there.
fn present(game: &mut Unseen) -> (Scene, Vec<&'static str>) {
    game.ticks(30);
    game.load();
    let world = game.app.world();
    let resources = [
        ("session", world.contains_resource::<Session>()),
        ("cabin", world.contains_resource::<Cabin>()),
        ("line-up", world.contains_resource::<Lineup>()),
        ("place", world.contains_resource::<PlaceView>()),
        ("outdoors", world.contains_resource::<Outdoors>()),
    ];
    let entities = [
        ("puppets", !game.all::<&Puppet>().is_empty()),
        ("figures", !game.all::<&Standing>().is_empty()),
        ("lodger", !game.all::<&Lodger>().is_empty()),
    ];
    (game.scene(), resources.into_iter().chain(entities).filter(|it| it.1).map(|it| it.0).collect())
}

#[test]
fn only_a_battle_has_a_session_and_every_scene_takes_its_things_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Unseen::open(folder.path(), Opening::Menu);
    assert_eq!(present(&mut game), (Scene::Lineup, vec!["line-up", "outdoors", "figures"]));

    game.choose(Keys, &["Skip the lessons"]);
    let cabin = (Scene::Cabin, vec!["cabin", "lodger"]);
    assert_eq!(present(&mut game), cabin);
    assert_eq!(game.all::<&Model>().len(), 1, "Wick, and no raft");

    game.choose(Keys, &["Training", "Train"]);
    assert_eq!(present(&mut game), (Scene::Battle, vec!["session", "outdoors", "puppets"]));
    game.press(KeyCode::Escape);
    game.choose(Keys, &["Leave the battle", "The voyage"]);
    assert_eq!(present(&mut game), cabin);
    let (models, words) = (game.all::<&Model>().len(), game.words());

    for place in ["Explore islands", "Ride a hold", "Fight a gun duel"] {
        game.choose(Keys, &[place]);
        assert_eq!(present(&mut game), (Scene::Place, vec!["place", "outdoors"]));
        game.press(KeyCode::Escape);
        game.choose(Keys, &["Leave"]);
        game.go_to(Keys, "Set sail");
        assert_eq!(present(&mut game), cabin);
        assert_eq!((game.all::<&Model>().len(), game.words().len()), (models, words.len()), "after {place}");
    }
}
