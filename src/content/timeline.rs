//! An attack's parts with their waits and repeats worked out into ticks.

use std::sync::Arc;

use serde::Deserialize;

use super::Part;

/// Bounds the work and the live attacks that one use can cause.
const MOST_PARTS: usize = 256;
const LONGEST: u32 = 3600;

/// Parts in order of the tick, counted from the launch, on which each happens.
#[derive(Clone, Debug, Hash, Deserialize)]
#[serde(try_from = "Vec<Part>")]
pub struct Timeline {
    beats: Arc<[(u32, Part)]>,
    /// How many parts run in all, those in lobs included.
    weight: usize,
}

impl Timeline {
    pub fn single(part: Part) -> Self {
        Self { beats: Arc::new([(0, part)]), weight: 1 }
    }

    pub fn beats(&self) -> &[(u32, Part)] {
        &self.beats
    }

    pub fn last_tick(&self) -> u32 {
        self.beats.last().map_or(0, |&(tick, _)| tick)
    }

    pub fn hurts(&self) -> bool {
        self.beats.iter().any(|(_, part)| part.hurts())
    }

    pub fn heals(&self) -> bool {
        self.beats.iter().any(|(_, part)| matches!(part, Part::Heal(_)))
    }
}

impl TryFrom<Vec<Part>> for Timeline {
    type Error = String;

    fn try_from(parts: Vec<Part>) -> Result<Self, String> {
        let (mut beats, mut now, mut weight) = (Vec::new(), 0, 0);
        for part in parts {
            weight += match &part {
                Part::Wait(_) => 0,
                Part::Repeat { times, parts, .. } => usize::from(times.get()) * parts.weight,
                Part::Lob { lands, .. } => 1 + lands.weight,
                _ => 1,
            };
            if weight > MOST_PARTS {
                return Err(format!("an attack may run at most {MOST_PARTS} parts, repeats included"));
            }
            match part {
                Part::Wait(ticks) => now += u32::from(ticks),
                Part::Repeat { times, every, parts } => {
                    let starts = (0..u32::from(times.get())).map(|turn| now + turn * u32::from(every));
                    for start in starts.clone() {
                        beats.extend(parts.beats.iter().map(|(tick, part)| (start + tick, part.clone())));
                    }
                    now = starts.max().unwrap_or(now) + parts.last_tick();
                }
                part => beats.push((now, part)),
            }
            if now > LONGEST {
                return Err(format!("an attack may last at most {LONGEST} ticks"));
            }
        }
        beats.sort_by_key(|&(tick, _)| tick);
        Ok(Self { beats: beats.into(), weight })
    }
}
