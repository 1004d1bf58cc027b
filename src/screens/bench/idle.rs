//! How much of a processor the title takes, at first and once it has come to rest.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use cpu_time::ProcessTime;
use tidewire_play::bench::Figures;

/// The seconds after the launch between which each is measured.
const SPANS: [(&str, u64, u64); 2] =
    [("awake_percent_of_a_core", 4, 8), ("resting_percent_of_a_core", 40, 60)];

/// On a thread of its own, since a resting game runs hardly any frames.
pub fn time_idling(app: &mut App, figures: Arc<OnceLock<Figures>>) {
    let (start, found) = (Instant::now(), figures.clone());
    std::thread::spawn(move || {
        let wait_until =
            |seconds| std::thread::sleep(Duration::from_secs(seconds).saturating_sub(start.elapsed()));
        let mut all = Figures::default();
        for (name, from, until) in SPANS {
            wait_until(from);
            let used = ProcessTime::now();
            wait_until(until);
            all.add(name, 100.0 * used.elapsed().as_secs_f64() / (until - from) as f64);
        }
        _ = found.set(all);
    });
    app.add_systems(Update, move |mut exit: MessageWriter<AppExit>| {
        exit.write_batch(figures.get().map(|_| AppExit::Success));
    });
}
