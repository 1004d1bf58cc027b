//! What a benchmark reports, and the measures that several share.

use std::time::Instant;

use serde_json::Value;

/// By name, in the order in which they were taken.
#[derive(Clone, Default)]
pub struct Figures(pub Vec<(&'static str, Value)>);

impl Figures {
    pub fn add(&mut self, name: &'static str, value: f64) {
        let is_whole = value.fract() == 0.0;
        self.0.push((
            name,
            if is_whole { (value as i64).into() } else { ((value * 1000.0).round() / 1000.0).into() },
        ));
    }

    /// The median, the 99th percentile and the worst.
    pub fn add_spread(&mut self, names: [&'static str; 3], values: Vec<f64>) {
        for (name, share) in names.into_iter().zip([0.5, 0.99, 1.0]) {
            self.add(name, quantile(values.clone(), share));
        }
    }
}

pub fn quantile(values: impl Into<Vec<f64>>, share: f64) -> f64 {
    let mut values = values.into();
    values.sort_by(f64::total_cmp);
    values.get((values.len().saturating_sub(1) as f64 * share).round() as usize).copied().unwrap_or(f64::NAN)
}

pub fn milliseconds(action: impl FnOnce()) -> f64 {
    let start = Instant::now();
    action();
    start.elapsed().as_secs_f64() * 1000.0
}

/// The process's resident memory.
pub fn megabytes() -> f64 {
    memory_stats::memory_stats().map_or(f64::NAN, |it| it.physical_mem as f64 / 1e6)
}
