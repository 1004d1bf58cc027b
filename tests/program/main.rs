//! Tests of the real program: every scenario file under its own name, the commands, and the window.

mod commands;
#[cfg(all(feature = "window", target_os = "linux"))]
mod display;
mod fittings;
#[cfg(all(feature = "window", target_os = "linux"))]
mod machines;
mod modding;
mod online;
mod packs;
mod relay;
mod replays;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;

use std::path::Path;
use std::process::{Command, ExitCode, Output};

use libtest_mimic::{Arguments, Trial};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Lists functions as trials, each under its path.
macro_rules! trials {
    ($($test:path),* $(,)?) => {
        vec![$(libtest_mimic::Trial::test(stringify!($test), || {
            $test();
            Ok(())
        })),*]
    };
}
use trials;

fn main() -> ExitCode {
    let mut trials = scenario_trials();
    trials.extend(commands::trials());
    trials.extend(
        [fittings::trials(), modding::trials(), online::trials(), packs::trials(), replays::trials()]
            .into_iter()
            .flatten(),
    );
    #[cfg(all(feature = "window", target_os = "linux"))]
    trials.extend(window::trials().into_iter().chain(machines::trials()));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// The program, away from the user's display, data folder and dropped-in files.
fn tidewire() -> Command {
    tidewire_with(&Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-data"))
}

fn tidewire_with(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tidewire"));
    command.arg("--data").arg(data).current_dir(std::env::temp_dir());
    for name in ["CARGO_MANIFEST_DIR", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(name);
    }
    command
}

fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into()
}

fn scenario_trials() -> Vec<Trial> {
    let folder = Path::new(ROOT).join("tests/scenarios");
    let files = walkdir::WalkDir::new(&folder)
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let scenarios =
        files.filter(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")));
    let trial = |path: std::path::PathBuf| {
        let name = path.strip_prefix(&folder).unwrap().with_extension("");
        Trial::test(format!("scenario::{}", name.display()), move || {
            // In the checkout, so that a scenario can test a navi that was dropped into assets.
            let output = tidewire().current_dir(ROOT).arg("run").arg(path).output()?;
            if output.status.success() { Ok(()) } else { Err(stderr(&output).into()) }
        })
    };
    scenarios.map(trial).collect()
}
