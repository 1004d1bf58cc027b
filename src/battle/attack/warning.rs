//! Warning marks, laid afresh each tick on the panels where viruses' attacks and all lobs will land.

use bevy::prelude::*;

use super::reach::Forecast;
use super::{Cast, Lob, Missile, Source};
use crate::battle::{Activity, Body, Panels, Round};

/// A virus's attack is marked once it is this few ticks away. A lob is marked for its whole flight.
pub const NOTICE_TICKS: u32 = 45;

pub(super) fn mark_panels(
    bodies: Query<&Body>,
    casts: Query<&Cast>,
    lobs: Query<&Lob>,
    missiles: Query<&Missile>,
    round: Res<Round>,
    mut panels: ResMut<Panels>,
) {
    let mut marks = Vec::new();
    let mut foresee = |source: &Source, is_lob: bool, look: &dyn Fn(&mut Forecast)| {
        // On its own side an attack can hurt nobody, and marks there would only crowd the raft.
        let matters = |at, ticks| is_lob || ticks <= NOTICE_TICKS && panels[at].owner != source.side;
        let on_hit = &mut |at, ticks| marks.extend(matters(at, ticks).then_some((at, source.side, ticks)));
        look(&mut Forecast { panels: &panels, wind: round.wind, on_hit });
    };
    for body in &bodies {
        if let Activity::Action(action) = &body.activity
            && let (Some(delay), Some(at)) = (action.launches_in(), panels.locate(body.id))
            && let source @ Source { warns: true, .. } = action.source(body)
        {
            foresee(&source, false, &|ahead| ahead.timeline(&action.attack.parts, &source, at, 0, delay));
        }
    }
    for Cast { timeline, source, origin, age } in casts.iter().filter(|cast| cast.source.warns) {
        foresee(source, false, &|ahead| ahead.timeline(timeline, source, *origin, *age, 1));
    }
    for missile in missiles.iter().filter(|missile| missile.source.warns) {
        foresee(&missile.source, false, &|ahead| ahead.missile(missile, 0));
    }
    for lob in &lobs {
        let (Some(at), delay) = (lob.landing(), lob.flight - lob.age) else { continue };
        foresee(&lob.source, true, &|ahead| ahead.timeline(&lob.lands, &lob.source, at, 0, delay));
    }
    panels.clear_warnings();
    for (at, side, ticks) in marks {
        panels.warn(at, side, ticks);
    }
}
