//! The benchmark of a voyage's places, each of which the pilot plays for some seconds.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use bevy::prelude::*;
use tidewire_battle::TICKS_A_SECOND;
use tidewire_content::{Catalog, Level};
use tidewire_places::PlaceKind;
use tidewire_places::duel::Captain;
use tidewire_play::bench::{Figures, megabytes, quantile};
use tidewire_play::voyage::{Expedition, Outing};
use tidewire_view::Scene;

use crate::voyage::{Visit, embark};

const TIMED_TICKS: std::ops::Range<u32> = TICKS_A_SECOND..13 * TICKS_A_SECOND;

/// With the names of each one's figures.
pub struct Tour(Vec<([&'static str; 2], Expedition)>);

impl Tour {
    pub fn new(catalog: &Catalog) -> Result<Self, String> {
        let places = [
            (PlaceKind::Duel, ["duel_fps", "duel_frame_ms_99th"]),
            (PlaceKind::Hold, ["hold_fps", "hold_frame_ms_99th"]),
            (PlaceKind::Islands, ["islands_fps", "islands_frame_ms_99th"]),
        ];
        let outing = |(kind, names)| {
            let (navi, sea, captains) =
                (catalog.first_navi()?, catalog.first_sea()?, [Level::Hard; 2].map(Captain::cpu));
            Ok((names, Expedition::outing(Outing { kind, navi, sea, seed: 2, captains }, catalog)?))
        };
        places.into_iter().map(outing).collect::<Result<_, _>>().map(Self)
    }

    pub fn run(mut self, app: &mut App, is_low: bool, result: Arc<OnceLock<Figures>>) {
        let (mut figures, mut frames, mut names, mut max_mb) =
            (Figures::default(), Vec::new(), None::<[&str; 2]>, 0.0);
        let mut last_frame = Instant::now();
        let time_frame = move |visit: Option<Res<Visit>>, mut commands: Commands| {
            let milliseconds =
                std::mem::replace(&mut last_frame, Instant::now()).elapsed().as_secs_f64() * 1000.0;
            if let Some([rate, slow]) = names {
                let Some(visit) = visit else { return };
                frames.extend(TIMED_TICKS.contains(&visit.ticks).then_some(milliseconds));
                if frames.is_empty() || visit.ticks < TIMED_TICKS.end && visit.outcome.is_none() {
                    return;
                }
                figures.add(rate, 1000.0 * frames.len() as f64 / frames.iter().sum::<f64>());
                figures.add(slow, quantile(std::mem::take(&mut frames), 0.99));
                max_mb = megabytes().max(max_mb);
            }
            names = self.0.pop().map(|(names, trip)| {
                commands.queue(embark(trip));
                names
            });
            if names.is_none() {
                figures.add("most_mb", max_mb);
                _ = result.set(figures.clone());
                commands.write_message(AppExit::Success);
            }
        };
        super::run_flat_out(app, is_low);
        app.add_systems(Last, time_frame.run_if(not(in_state(Scene::Loading))));
    }
}
