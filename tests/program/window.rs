//! The real window, on a display of its own with software Vulkan, driven by real key presses.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use libtest_mimic::Trial;
use serde_json::Value;

use crate::{stderr, tidewire};

pub fn trials() -> Vec<Trial> {
    crate::trials![
        keys_win_an_encounter_and_start_the_next,
        a_screenshot_is_saved_even_with_a_bad_model,
        a_run_of_pictures_and_the_workshop_are_saved_at_the_size_asked_for
    ]
}

/// Only reached when something is wrong. No check depends on speed.
const PATIENCE: Duration = Duration::from_secs(180);
const SIZE: (usize, usize) = (1280, 720);

/// A child process that does not outlive its test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Unlike a kill, this lets Xvfb remove its lock file.
        _ = Command::new("sh").arg("-c").arg(format!("kill {} 2>/dev/null", self.0.id())).status();
        _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Running,
    folder: tempfile::TempDir,
}

impl Display {
    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"]);
        server.arg(format!("{}x{}x24", SIZE.0, SIZE.1)).arg("-fbdir").arg(folder.path());
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Running(server.expect("Xvfb is installed: scripts/test installs it"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server, folder }
    }

    fn game(&self) -> Command {
        let mut game = tidewire();
        game.env("DISPLAY", &self.name).env("WGPU_BACKEND", "vulkan").env("WGPU_ADAPTER_NAME", "llvmpipe");
        game
    }

    fn xdotool(&self, line: &str) {
        let status = Command::new("xdotool").env("DISPLAY", &self.name).args(line.split(' ')).status();
        assert!(status.expect("xdotool is installed: scripts/test installs it").success());
    }

    /// The screen's dump ends with its pixels, each blue, green, red and a spare byte.
    fn pixels(&self) -> Vec<[u8; 3]> {
        let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        dump[dump.len() - SIZE.0 * SIZE.1 * 4..]
            .chunks(4)
            .map(|pixel| [pixel[2], pixel[1], pixel[0]])
            .collect()
    }
}

struct Game<'a> {
    display: &'a Display,
    states: Receiver<Value>,
    _process: Running,
}

impl Game<'_> {
    fn wait_for(&self, what: &str, is_met: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        let next = || self.states.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok();
        std::iter::from_fn(next).find(is_met).unwrap_or_else(|| panic!("never saw {what}"))
    }

    /// For keys that a screen ignores until it is ready.
    fn press_until(&self, key: &str, what: &str, is_met: impl Fn(&Value) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !self.states.try_iter().any(|state| is_met(&state)) {
            assert!(Instant::now() < deadline, "never saw {what}");
            self.display.xdotool(&format!("key {key} sleep 0.5"));
        }
    }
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

fn keys_win_an_encounter_and_start_the_next() {
    let display = Display::start();
    let content = tempfile::tempdir().unwrap();
    std::fs::copy(format!("{}/viruses/clack.glb", crate::ROOT), content.path().join("clack.glb")).unwrap();
    std::fs::write(content.path().join("idler.virus.ron"), r#"(name: "Idler", model: "clack.glb", hp: 32)"#)
        .unwrap();
    let first = r#"(name: "First", stage: "harbour", enemies: ["idler"])"#;
    std::fs::write(content.path().join("first.encounter.ron"), first).unwrap();
    let mut command = display.game();
    command
        .args(["battle", "--encounter", "first", "--seed", "1", "--trace", "--content"])
        .arg(content.path());
    let mut process = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
    let (sender, states) = mpsc::channel();
    std::thread::spawn(move || {
        lines.map_while(|line| serde_json::from_str(&line).ok()).try_for_each(|state| sender.send(state))
    });
    let game = Game { display: &display, states, _process: process };

    let opening =
        game.wait_for("the draw", |state| state["phase"] == "Draw" && state["tick"].as_u64() > Some(40));
    assert_eq!((&opening["fighters"][0]["at"], &opening["fighters"][1]["hp"]), (&12.into(), &32.into()));
    display.xdotool("search --name ^Tidewire$ windowfocus --sync");
    display.xdotool("key z sleep 0.3 key space");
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
    game.press_until("Return", "the next encounter", |state| state["fighters"][1]["id"] == "clack");
}

fn a_screenshot_is_saved_even_with_a_bad_model() {
    let display = Display::start();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("ghost.ron"), r#"(name: "Ghost", model: "gone.glb")"#).unwrap();
    let line = "battle --navi ghost --content . --cpu --seed 1 --screenshot shot.png --at 90";
    let output = display.game().current_dir(&folder).args(line.split(' ')).output().unwrap();
    assert!(
        output.status.success() && stderr(&output).contains("ghost.ron:1:24: cannot use `gone.glb`"),
        "{}",
        stderr(&output)
    );
    let picture = image::open(folder.path().join("shot.png")).unwrap().to_rgb8();
    assert_shows_the_raft(&picture.pixels().map(|pixel| pixel.0).collect::<Vec<_>>());
}

fn a_run_of_pictures_and_the_workshop_are_saved_at_the_size_asked_for() {
    let (display, folder) = (Display::start(), tempfile::tempdir().unwrap());
    for line in
        ["battle --cpu --seed 1 --screenshot t.png --from 90 --at 94", "view keg --screenshot keg.png"]
    {
        let mut game = display.game();
        let output =
            game.current_dir(&folder).args(line.split(' ')).args(["--size", "640x480"]).output().unwrap();
        assert!(output.status.success(), "{}", stderr(&output));
    }
    for name in ["t-0000090.png", "t-0000092.png", "t-0000094.png", "keg.png"] {
        assert_eq!(image::image_dimensions(folder.path().join(name)).unwrap(), (640, 480));
    }
}
