//! The real window, driven by real key presses.

use libtest_mimic::Trial;
use serde_json::json;
use tidewire_testkit::doll::doll;

use crate::display::{Display, Game, SIZE};
use crate::stderr;

pub fn trials() -> Vec<Trial> {
    crate::trials![
        a_new_player_learns_wins_edits_a_deck_and_finds_it_all_after_a_relaunch,
        keys_win_an_encounter_and_play_it_again,
        a_screenshot_is_saved_even_with_a_bad_model,
        a_large_card_has_its_whole_border_and_its_fill,
        a_model_with_morph_targets_is_drawn_in_its_own_colour,
        each_place_of_a_voyage_is_pictured,
        a_run_of_pictures_and_the_workshop_are_saved_at_the_size_asked_for
    ]
}

/// The raft is the middle and lower part of the picture, and the interface does not cover it.
fn assert_shows_the_raft(pixels: &[[u8; 3]]) {
    let raft = &pixels[SIZE.0 * 280..SIZE.0 * 660];
    let count =
        |ink: [u8; 3]| raft.iter().filter(|pixel| (0..3).all(|at| pixel[at].abs_diff(ink[at]) < 24)).count();
    let (cream, vermilion, cobalt) = (count([250, 235, 200]), count([228, 72, 47]), count([47, 99, 201]));
    assert!(
        cream > 100_000 && vermilion > 5_000 && cobalt > 5_000,
        "{cream} cream, {vermilion} red, {cobalt} blue"
    );
}

fn keys_win_an_encounter_and_play_it_again() {
    let display = Display::start();
    let content = tempfile::tempdir().unwrap();
    std::fs::copy(format!("{}/viruses/clack.glb", crate::ROOT), content.path().join("clack.glb")).unwrap();
    std::fs::write(content.path().join("idler.virus.ron"), r#"(name: "Idler", model: "clack.glb", hp: 32)"#)
        .unwrap();
    let first = r#"(name: "First", stage: "harbour", enemies: ["idler"])"#;
    std::fs::write(content.path().join("first.encounter.ron"), first).unwrap();
    let mut command = display.game(content.path());
    command
        .args(["battle", "--encounter", "first", "--seed", "1", "--trace", "--content"])
        .arg(content.path());
    let game = Game::start(&display, &mut command);

    let opening =
        game.wait_for("the draw", |state| state["phase"] == "Draw" && state["tick"].as_u64() > Some(40));
    assert_eq!((&opening["fighters"][0]["at"], &opening["fighters"][1]["hp"]), (&12.into(), &32.into()));
    display.xdotool("search --name ^Tidewire$ windowfocus --sync");
    display.xdotool("sleep 1 key z sleep 0.3 key space");
    let fight = game.wait_for("the fight", |state| state["phase"] == "Fight");
    assert_eq!(fight["fighters"][0]["chips"].as_array().unwrap().len(), 1);

    display.xdotool("key Right");
    game.wait_for("the navi step", |state| state["fighters"][0]["at"] == 13);
    display.xdotool("key z");
    let hit = game.wait_for("the virus lose HP", |state| state["fighters"][1]["hp"] == 30);
    assert_shows_the_raft(&display.pixels());

    display.xdotool("keydown z");
    let charged = game.states.try_iter().last().unwrap_or(hit)["tick"].as_u64().unwrap() + 120;
    game.wait_for("a full charge", |state| state["tick"].as_u64() > Some(charged));
    display.xdotool("keyup z");
    game.wait_for("the win", |state| state["outcome"] == "Red");
    game.press_until("Return", "another battle", |state| state["phase"] == "Draw");
}

fn a_screenshot_is_saved_even_with_a_bad_model() {
    let display = Display::start();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("ghost.ron"), r#"(name: "Ghost", model: "gone.glb")"#).unwrap();
    let line = "battle --navi ghost --content . --cpu --seed 1 --screenshot shot.png --at 90";
    let output = display.game(folder.path()).current_dir(&folder).args(line.split(' ')).output().unwrap();
    assert!(
        output.status.success() && stderr(&output).contains("ghost.ron:1:24: cannot use `gone.glb`"),
        "{}",
        stderr(&output)
    );
    let picture = image::open(folder.path().join("shot.png")).unwrap().to_rgb8();
    assert_shows_the_raft(&picture.pixels().map(|pixel| pixel.0).collect::<Vec<_>>());
}

/// Its border is drawn as four strips.
fn a_large_card_has_its_whole_border_and_its_fill() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    let line = "battle --cpu --seed 1 --screenshot shot.png --at 200";
    let output = display.game(folder.path()).current_dir(&folder).args(line.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", stderr(&output));
    let picture = image::open(folder.path().join("shot.png")).unwrap().to_rgb8();
    // The chips' card, between its brass corners.
    let (across, down) = (936..1244, 36..74);
    for (inset, color) in [(0, [0x1B, 0x23, 0x40]), (6, [0xFF, 0xF4, 0xD6])] {
        let rows = across.clone().flat_map(|x| [(x, 12 + inset), (x, 97 - inset)]);
        for at in rows.chain(down.clone().flat_map(|y| [(912 + inset, y), (1267 - inset, y)])) {
            assert!((0..3).all(|it| picture[at][it].abs_diff(color[it]) < 3), "{at:?} {:?}", picture[at]);
        }
    }
}

/// It takes the engine's vertex shader, and no built-in model does.
fn a_model_with_morph_targets_is_drawn_in_its_own_colour() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    let part = json!({"attributes": {"POSITION": 0}, "targets": [{"POSITION": 0}], "material": 0});
    let paint = json!({"pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1]}, "doubleSided": true});
    let model = doll(json!({"meshes": [{"primitives": [part], "weights": [0]}], "materials": [paint]}));
    std::fs::write(folder.path().join("doll.gltf"), model).unwrap();
    std::fs::write(folder.path().join("doll.virus.ron"), r#"(name: "Doll", model: "doll.gltf", hp: 32)"#)
        .unwrap();
    let line = "battle --vs doll --content . --seed 1 --screenshot shot.png --at 30";
    let output = display.game(folder.path()).current_dir(&folder).args(line.split(' ')).output().unwrap();
    assert!(output.status.success() && !stderr(&output).contains("ERROR"), "{}", stderr(&output));
    let picture = image::open(folder.path().join("shot.png")).unwrap().to_rgb8();
    let green = picture.pixels().filter(|it| it[1] > 150 && it[0].max(it[2]) < 60).count();
    assert!(green > 300, "{green}");
}

fn each_place_of_a_voyage_is_pictured() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    let is_grass: fn([u8; 3]) -> bool = |[red, green, blue]| green / 5 > red / 4 && green / 5 > blue / 4;
    let is_timber: fn([u8; 3]) -> bool =
        |[red, green, blue]| red > 60 && red / 5 > green / 4 && green / 5 > blue / 4;
    for (place, is_ground) in [("islands", is_grass), ("hold", is_timber), ("duel", is_timber)] {
        let line = format!("voyage --place {place} --seed 1 --screenshot shot.png --size 640x360");
        let output = display.game(folder.path()).current_dir(&folder).args(line.split(' ')).output().unwrap();
        assert!(output.status.success() && !stderr(&output).contains("warning:"), "{}", stderr(&output));
        let picture = image::open(folder.path().join("shot.png")).unwrap().to_rgb8();
        assert!(picture.pixels().filter(|it| is_ground(it.0)).count() > 15_000, "{place}");
    }
}

fn a_run_of_pictures_and_the_workshop_are_saved_at_the_size_asked_for() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    for line in
        ["battle --cpu --seed 1 --screenshot t.png --from 90 --at 94", "view keg --screenshot keg.png"]
    {
        let mut game = display.game(folder.path());
        let output =
            game.current_dir(&folder).args(line.split(' ')).args(["--size", "640x480"]).output().unwrap();
        assert!(output.status.success(), "{}", stderr(&output));
    }
    for name in ["t-0000090.png", "t-0000092.png", "t-0000094.png", "keg.png"] {
        assert_eq!(image::image_dimensions(folder.path().join(name)).unwrap(), (640, 480));
    }
}

impl Game<'_> {
    /// Walks down the open page to a row, and picks it.
    fn choose(&self, page: &str, label: &str) {
        let mut shown = self.wait_for(page, |state| state["page"] == page);
        self.display.xdotool("search --name ^Tidewire$ windowfocus --sync");
        while shown["chosen"] != label {
            self.display.xdotool("key Down");
            shown = self.wait_for(label, |state| state["page"] == page && state["chosen"] != shown["chosen"]);
        }
        self.display.xdotool("key Return");
    }

    fn step(&self, key: &str, to: u32) {
        self.display.xdotool(&format!("key {key}"));
        let arrival =
            self.wait_for("a step", |state| state["fighters"][0]["at"] == to)["tick"].as_u64().unwrap();
        self.wait_for("the step end", |state| state["tick"].as_u64() > Some(arrival + 4));
    }
}

fn a_new_player_learns_wins_edits_a_deck_and_finds_it_all_after_a_relaunch() {
    let (display, data) = (Display::start(), tempfile::tempdir().unwrap());
    // One that any shot sinks, so that the win does not depend on the machine's speed.
    let clack = r#"(extends: "clack", hp: 2, routine: [Rest(9999)])"#;
    std::fs::write(data.path().join("clack.virus.ron"), clack).unwrap();
    let launch = || Game::start(&display, display.game(data.path()).arg("--trace"));

    let game = launch();
    game.choose("Title", "Learn the ropes");
    game.wait_for("the first lesson", |state| state["task"] == "Reach(2, 0)");
    for (key, to) in [("Up", 2), ("Right", 3), ("Left", 2), ("Left", 1), ("Down", 11), ("Down", 21)] {
        game.step(key, to);
    }
    // Always moving round the edge, it has left each ring's panel by the time that it closes.
    let mut lap = ["Right", "Right", "Up", "Up", "Left", "Left", "Down", "Down"].into_iter().cycle();
    game.repeat_until(
        || display.xdotool(&format!("key {} sleep 0.4", lap.next().unwrap())),
        "the second lesson",
        |state| state["task"] == "Hit(1)",
    );
    display.xdotool("key Escape");
    game.choose("Pause", "Skip the lessons");

    game.choose("Cabin", "The ladder");
    game.choose("Ladder", "1 · Low Tide");
    game.press_until("space", "the fight", |state| state["phase"] == "Fight");
    game.press_until("z", "the win", |state| state["outcome"] == "Red");
    game.choose("Result", "To the cabin");
    game.choose("Cabin", "Edit decks");
    game.choose("Decks", "New: copy your navi's own");
    game.wait_for("the editor", |state| state["page"] == "Editor");
    display.xdotool("sleep 0.5 mousemove 90 120 sleep 0.5 click 1 sleep 0.5 key Escape");
    for page in ["Deck", "Decks", "Cabin"] {
        game.wait_for(page, |state| state["page"] == page);
        display.xdotool("key Escape");
    }
    game.choose("Title", "Quit");
    assert!(game.has_quit_cleanly());

    let game = launch();
    game.choose("Title", "Come aboard");
    let cabin = game.wait_for("the cabin", |state| state["page"] == "Cabin");
    let value =
        |label| cabin["rows"].as_array().unwrap().iter().find(|row| row[0] == label).unwrap()[1].clone();
    assert_eq!(["The ladder", "Lessons", "Fit out"].map(value), ["1 of 51", "1 of 6", "Wick"]);
    let saved = std::fs::read_to_string(data.path().join("progress.save")).unwrap();
    assert!(saved.contains("harpoon") && !saved.contains("albatross"), "{saved}");
    display.xdotool("key Up");
    game.choose("Cabin", "Edit decks");
    assert_eq!(game.wait_for("the decks", |state| state["page"] == "Decks")["rows"][0][1], "Not legal");
}
