//! A display of its own with software Vulkan, and the real game on it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::tidewire_with;

/// Only reached when something is wrong. No check depends on speed.
const PATIENCE: Duration = Duration::from_secs(180);
pub const SIZE: (usize, usize) = (1280, 720);

/// A child process that does not outlive its test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Unlike a kill, this lets Xvfb remove its lock file.
        _ = Command::new("sh").arg("-c").arg(format!("kill {} 2>/dev/null", self.0.id())).status();
        _ = self.0.wait();
    }
}

pub struct Display {
    name: String,
    _server: Running,
    folder: tempfile::TempDir,
}

impl Display {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"]);
        server.arg(format!("{}x{}x24", SIZE.0, SIZE.1)).arg("-fbdir").arg(folder.path());
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Running(server.expect("Xvfb is installed: scripts/test installs it"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server, folder }
    }

    pub fn game(&self, data: &Path) -> Command {
        let mut game = tidewire_with(data);
        game.env("DISPLAY", &self.name).env("WGPU_BACKEND", "vulkan").env("WGPU_ADAPTER_NAME", "llvmpipe");
        game
    }

    pub fn xdotool(&self, line: &str) {
        let status = Command::new("xdotool").env("DISPLAY", &self.name).args(line.split(' ')).status();
        assert!(status.expect("xdotool is installed: scripts/test installs it").success());
    }

    /// The screen's dump ends with its pixels, each blue, green, red and a spare byte.
    pub fn pixels(&self) -> Vec<[u8; 3]> {
        let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        dump[dump.len() - SIZE.0 * SIZE.1 * 4..]
            .chunks(4)
            .map(|pixel| [pixel[2], pixel[1], pixel[0]])
            .collect()
    }
}

pub struct Game<'a> {
    pub display: &'a Display,
    pub states: Receiver<Value>,
    process: Running,
}

impl<'a> Game<'a> {
    /// The command must trace.
    pub fn start(display: &'a Display, command: &mut Command) -> Self {
        let mut process = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, states) = mpsc::channel();
        std::thread::spawn(move || {
            lines.map_while(|line| serde_json::from_str(&line).ok()).try_for_each(|state| sender.send(state))
        });
        Self { display, states, process }
    }

    /// Waits for it to end by itself.
    pub fn has_quit_cleanly(mut self) -> bool {
        while self.states.recv_timeout(PATIENCE).is_ok() {}
        self.states.try_recv() == Err(mpsc::TryRecvError::Disconnected)
            && self.process.0.wait().unwrap().success()
    }

    pub fn wait_for(&self, what: &str, is_met: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        let next = || self.states.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok();
        std::iter::from_fn(next).find(is_met).unwrap_or_else(|| panic!("never saw {what}"))
    }

    /// For keys that a screen ignores until it is ready.
    pub fn press_until(&self, key: &str, what: &str, is_met: impl Fn(&Value) -> bool) {
        self.repeat_until(|| self.display.xdotool(&format!("key {key} sleep 0.5")), what, is_met);
    }

    pub fn repeat_until(&self, mut action: impl FnMut(), what: &str, is_met: impl Fn(&Value) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !self.states.try_iter().any(|state| is_met(&state)) {
            assert!(Instant::now() < deadline, "never saw {what}");
            action();
        }
    }
}
