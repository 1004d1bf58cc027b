//! The open game while its content changes, and the workshop.

use std::fs;

use bevy::prelude::*;
use serde_json::json;
use tidewire_battle::Phase;
use tidewire_content::{Clip, Kind, Side};
use tidewire_play::workshop::Subject;
use tidewire_screens::Opening;
use tidewire_testkit::doll::*;
use tidewire_testkit::*;
use tidewire_view::{Lodger, Motion, Puppet, Rig, Standing, Turntable};

use super::player::Hand::Keys;
use super::unseen::Unseen;

const KNIGHT: &str = r#"(name: "Knight", model: "knight.gltf", hp: 321)"#;

impl Unseen {
    pub fn wait_to_read(&mut self, words: &str) {
        self.wait_for(words, |it| it.words().contains(words));
        self.load();
    }

    fn hero_scale(&mut self) -> Option<f32> {
        let figures = self.all::<(&Rig, Option<&Puppet>, Option<&Standing>, Has<Lodger>)>();
        let mut heroes = figures.into_iter().filter(|(_, puppet, standing, is_lodger)| {
            *is_lodger
                || puppet.is_some_and(|it| it.id.0 == 0)
                || standing.is_some_and(|it| it.side == Side::Red)
        });
        heroes.next().map(|(rig, ..)| rig.info.scale)
    }

    fn table(&mut self) -> Turntable {
        self.all::<&Turntable>()[0].clone()
    }
}

#[test]
fn the_menu_follows_files_that_are_fixed_added_edited_and_deleted() {
    let folder = folder_of(&[("knight.ron", KNIGHT.replace("hp", "hpp").as_bytes())]);
    let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    let game = &mut Unseen::in_cabin(&folder);
    game.wait_to_read("knight.ron:1:40: unknown field `hpp`: did you mean `hp`?");
    assert!(game.value("Fit out") == "Wick" && game.words().contains("Open content folder"));

    write("knight.ron", KNIGHT.as_bytes());
    game.wait_to_read("knight.ron:1:25: cannot use `knight.gltf`: there is no");
    assert!(game.words().contains("Knight") && game.hero_scale() == Some(1.0));
    write("knight.gltf", &doll(json!({})));
    game.wait_for("the model", |it| it.hero_scale() == Some(0.5) && !it.words().contains("problems"));
    write("knight.gltf", &doll(json!({"nodes": [{"mesh": 0, "scale": [2, 2, 2]}]})));
    game.wait_for("the edited model", |it| it.hero_scale() == Some(0.25));
    write("knight.ron", KNIGHT.replace("Knight", "騎士 ﷽ Ритер 🛡\\u{0}").as_bytes());
    game.wait_to_read("騎士");

    fs::create_dir_all(folder.path().join("new/pack")).unwrap();
    write("new/pack/squire.ron", br#"(extends: "knight", name: "Squire")"#);
    game.wait_to_read("Squire");
    fs::remove_dir_all(folder.path().join("new")).unwrap();
    game.wait_to_read("Wick");
    game.choose(Keys, &["Fit out", "Navi"]);
    game.wait_to_read("騎士");

    fs::remove_dir_all(folder.path()).unwrap();
    game.wait_to_read("Wick");
    fs::create_dir(folder.path()).unwrap();
    write("page.ron", br#"(extends: "wick", name: "Page")"#);
    game.wait_to_read("Page");
}

#[test]
fn a_battle_under_way_keeps_its_content_until_it_is_started_again() {
    let folder = folder_of(&[("wick.ron", br#"(extends: "wick", hp: 111)"#)]);
    let set_hp =
        |hp| fs::write(folder.path().join("wick.ron"), format!("(extends: \"wick\", hp: {hp})")).unwrap();
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The ladder", "1 · Low Tide"]);
    set_hp(222);
    game.wait_for("the first draw begin again", |it| it.session().battle().hp(0) == 222);
    game.load();
    game.ticks(20);
    game.press(KeyCode::KeyZ);
    game.press(KeyCode::Space);
    game.ticks(200);
    let checksum = game.session().battle().checksum();
    assert_eq!(game.session().battle().round().phase, Phase::Fight);

    set_hp(333);
    game.wait_to_read("Content changed");
    assert_eq!(game.session().battle().checksum(), checksum);
    game.press(KeyCode::Escape);
    game.choose(Keys, &["Start again", "Start again"]);
    assert_eq!(game.session().battle().hp(0), 333);
}

#[test]
fn problems_are_listed_page_by_page() {
    let folder = folder_of(&[("a.ron", b""), ("b.ron", b""), ("c.ron", b"")]);
    let game = &mut Unseen::open(folder.path(), Opening::Menu);
    assert!(game.words().contains("b.ron:1:1") && !game.words().contains("c.ron"));
    game.press(KeyCode::KeyP);
    assert!(game.words().contains("c.ron:1:1") && game.words().contains("page 2 of 2"));
}

#[test]
fn a_model_at_the_limit_of_nesting_is_shown() {
    let nodes: Vec<_> =
        (1..299).map(|next| json!({"children": [next]})).chain([json!({"mesh": 0})]).collect();
    let model = doll(json!({"nodes": nodes, "animations": [animation("Idle", false)]}));
    let folder = folder_of(&[("wick.ron", KNIGHT.as_bytes()), ("knight.gltf", &model)]);
    assert_eq!(Unseen::open(folder.path(), Opening::Menu).hero_scale(), Some(0.5));
}

#[test]
fn the_workshop_turns_a_model_and_steps_its_attack_both_ways() {
    use KeyCode::*;
    let folder = folder_of(&[]);
    let game =
        &mut Unseen::open(folder.path(), Opening::Workshop(Subject { kind: Kind::Navi, id: "wick".into() }));
    for key in [ArrowDown, ArrowRight, ArrowDown, ArrowRight, ArrowUp, ArrowRight, ArrowDown] {
        game.press(key);
    }
    let table = game.table();
    assert!(table.motion == Motion::Clip(Clip::Move) && table.appendage.is_some());
    assert_eq!((table.degrees, &table.arm[..]), (90.0, "lamp"));

    for _ in 0..3 {
        game.press(KeyC);
    }
    game.press(KeyX);
    assert!(game.all::<&Turntable>().is_empty() && game.words().contains("Tick 2 of"), "{}", game.words());
    assert!(game.words().contains("dealt 0 of 30"));
    game.press(KeyZ);
    game.ticks(120);
    assert!(game.words().contains("dealt 30 of 30"), "{}", game.words());
}

#[test]
fn the_workshop_opens_on_a_bad_file_and_shows_it_once_it_is_fixed() {
    let folder = folder_of(&[("zap.chip.ron", b"(")]);
    let subject = Subject::find(&load(folder.path()).1, "Zap").unwrap();
    let game = &mut Unseen::open(folder.path(), Opening::Workshop(subject));
    assert!(game.words().contains("fix zap.chip.ron first"));
    let chip = r#"(name: "Zap", attack: (parts: [Area(hit: (damage: 12), panels: [(1, 0)])]))"#;
    fs::write(folder.path().join("zap.chip.ron"), chip).unwrap();
    game.wait_to_read("dealt 0 of 12");
}
