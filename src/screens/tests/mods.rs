//! Dropping a model or a pack on the window, adjusting a model, and the Mods page.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_play::save::Progress;
use tidewire_screens::Opening;
use tidewire_testkit::mannequin::Mannequin;
use tidewire_testkit::*;
use tidewire_view::{Rig, Scene, Turntable};

use super::player::Hand::Keys;
use super::unseen::Unseen;

impl Unseen {
    pub fn drop_file(&mut self, path: &Path) {
        let drop = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path.into() };
        self.app.world_mut().write_message(drop);
    }

    pub fn wait_for_page(&mut self, page: &str) {
        self.wait_for(page, |it| it.page() == page);
        self.load();
    }

    fn turn_on_the_table(&mut self) -> Option<f32> {
        self.all::<(&Turntable, &Rig)>().first().map(|it| it.1.info.turn)
    }
}

#[test]
fn a_dropped_model_is_added_adjusted_and_saved_with_its_comments() {
    let (downloads, folder) = (folder_of(&[("Sea Dog.gltf", &Mannequin::default().bytes())]), folder_of(&[]));
    let (game, file) = (&mut Unseen::in_cabin(&folder), folder.path().join("sea_dog/sea_dog.navi.ron"));
    game.drop_file(&downloads.path().join("Sea Dog.gltf"));
    game.wait_to_read("Add it as a navi");
    game.choose(Keys, &["Add it as a navi"]);
    game.wait_for_page("Workshop");
    let written = fs::read_to_string(&file).unwrap();

    game.press(KeyCode::Space);
    game.wait_to_read("Facing");
    game.press(KeyCode::ArrowRight);
    game.wait_for("it turned", |it| it.turn_on_the_table() == Some(15.0));
    game.choose(Keys, &["Clips", "Hurt"]);
    game.back(Keys);
    game.choose(Keys, &["Bones", "Neck", "None"]);
    game.back(Keys);
    game.go_to(Keys, "Grip up");
    game.press(KeyCode::ArrowRight);
    game.back(Keys);
    game.back(Keys);
    assert!(game.words().contains("not saved"), "{}", game.words());
    game.choose(Keys, &["Stay"]);
    game.press(KeyCode::Space);
    game.choose(Keys, &["Save"]);

    let saved = fs::read_to_string(&file).unwrap();
    for text in ["turn: 15.0", r#""HURT": None"#, r#""neck": None"#, "grip: (0.0, 0.02, 0.0)"] {
        assert!(saved.contains(text), "{saved}");
    }
    assert!(written.lines().all(|line| saved.contains(line)), "{saved}");
    game.wait_for("the file read", |it| {
        it.app.world().resource::<Game>().catalog.navis["sea_dog"].fit.turn.is_some()
    });
    game.back(Keys);
    game.back(Keys);
    game.load();
    assert_eq!((game.page(), game.scene()), ("Cabin", Scene::Cabin));
}

#[test]
fn a_drop_waits_for_a_battle_to_end_and_a_bad_one_says_why() {
    let (downloads, folder) = (folder_of(&[("cut.glb", b"glTF\x02")]), folder_of(&[]));
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Training", "Train"]);
    game.drop_file(&downloads.path().join("cut.glb"));
    game.wait_to_read("will be added when");
    assert_eq!(game.page(), "Battle");
    game.press(KeyCode::Escape);
    game.choose(Keys, &["Leave the battle"]);
    game.wait_to_read("Add it as a virus");
    game.choose(Keys, &["Add it as a virus"]);
    game.wait_to_read("cut off");
}

#[test]
fn a_pack_is_turned_off_and_on_and_moved_and_the_save_keeps_what_came_from_it() {
    let pack = |hp: u32| {
        let navi = format!(r#"(extends: "wick", name: "Mate", hp: {hp})"#);
        zip_of(&[
            ("mate.ron", navi.as_bytes()),
            ("zap.chip.ron", br#"(extends: "flare")"#),
            ("bad.ron", b"("),
        ])
    };
    let (downloads, folder) = (folder_of(&[("Birch.zip", &pack(2))]), folder_of(&[("Ash.zip", &pack(1))]));
    let game = &mut Unseen::open(folder.path(), Opening::Menu);
    let hp =
        |it: &mut Unseen| it.app.world().resource::<Game>().catalog.navis.get("mate").map(|it| it.hp.get());
    game.drop_file(&downloads.path().join("Birch.zip"));
    game.wait_for_page("Pack");
    assert_eq!([game.value("mate"), game.value("bad.ron")], ["Overrides", "Problem"]);
    game.choose(Keys, &["Move up"]);
    game.wait_for("the new order", |it| hp(it) == Some(1) && it.value("mate") == "Overridden");

    game.app.world_mut().resource_mut::<Progress>().navi = "mate".into();
    let before = game.app.world().resource::<Progress>().clone();
    game.choose(Keys, &["Turned"]);
    game.back(Keys);
    game.choose(Keys, &["Ash", "Turned"]);
    game.wait_for("both off", |it| hp(it).is_none());
    game.back(Keys);
    game.back(Keys);
    game.choose(Keys, &["Skip the lessons", "Fit out"]);
    assert_eq!(game.value("Navi"), "Wick");
    let after = game.app.world().resource::<Progress>().clone();
    assert!(after == Progress { is_welcomed: true, ..before });
}
