//! What can be seen coming, and the warning marks that are laid afresh each tick for some of it.

use bevy_ecs::prelude::*;
use tidewire_content::{PanelId, PanelSet, Side, Timeline};

use super::{Blow, Cast, Crate, Forecast, Lob, Mine, Missile, Source};
use crate::{Activity, Battle, Body, Panels, Weather, nearest_enemy};

/// A virus's attack is marked once it is this few ticks away. A lob is marked for its whole flight.
pub const NOTICE_TICKS: u32 = 45;

/// What markers are going to launch. The warning rings and the pilot go by it.
///
/// It is emptied as [`Stage::Warn`](crate::Stage::Warn) begins, so a marker adds its threats on every tick. Wind-ups,
/// missiles and whatever has been launched are seen coming without this.
#[derive(Resource, Clone, Default, Hash)]
pub struct Threats(Vec<Cast>);

impl Threats {
    /// These parts are going to run from this panel, beginning this many ticks from now.
    pub fn add(&mut self, parts: &Timeline, source: &Source, origin: PanelId, in_ticks: u32) {
        let cast = Cast::new(parts.clone(), Source { warns: true, ..source.clone() }, origin);
        self.0.push(Cast { delay: in_ticks.saturating_sub(1), ..cast });
    }
}

pub(super) fn forget_threats(mut threats: ResMut<Threats>) {
    threats.0.clear();
}

/// Something on the raft that is going to hit.
#[derive(Clone, Copy)]
enum Coming<'a> {
    WindUp(&'a Body),
    Cast(&'a Cast),
    Lob(&'a Lob),
    Missile(&'a Missile),
    Mine(&'a Mine),
    Crate(&'a Crate, PanelId),
}

impl Coming<'_> {
    fn source(self) -> Option<Source> {
        match self {
            Self::WindUp(body @ Body { activity: Activity::Action(action), .. }) => Some(action.source(body)),
            Self::WindUp(_) => None,
            Self::Cast(Cast { source, .. })
            | Self::Lob(Lob { source, .. })
            | Self::Missile(Missile { source, .. })
            | Self::Mine(Mine { source, .. }) => Some(source.clone()),
            Self::Crate(made, _) => made.next_action().map(|(_, source, _)| source.clone()),
        }
    }

    fn foretell(
        self,
        source: &Source,
        panels: &Panels,
        enemy: impl Fn(PanelId) -> Option<PanelId>,
        ahead: &mut Forecast,
    ) {
        match self {
            Self::WindUp(body) => {
                if let Activity::Action(action) = &body.activity
                    && let (Some(delay), Some(at)) = (action.launches_in(), panels.locate(body.id))
                {
                    ahead.timeline(&action.attack.parts, source, at, 0, delay);
                }
            }
            Self::Cast(cast) => ahead.timeline(&cast.timeline, source, cast.origin, cast.age, cast.delay + 1),
            Self::Lob(lob) => ahead.lob(lob, 0),
            Self::Missile(missile) => ahead.missile(missile.clone(), enemy(missile.at), 1),
            Self::Mine(mine) if mine.is_armed() => {}
            Self::Mine(mine) => ahead.timeline(&mine.bursts, source, mine.at, 0, mine.arms_in.into()),
            Self::Crate(made, at) => {
                if let Some((does, _, delay)) = made.next_action() {
                    ahead.timeline(does, &Source { target: enemy(at), ..source.clone() }, at, 0, delay);
                }
            }
        }
    }
}

pub(super) fn mark_panels(
    bodies: Query<(&Body, Option<&Crate>)>,
    casts: Query<&Cast>,
    lobs: Query<&Lob>,
    missiles: Query<&Missile>,
    mines: Query<&Mine>,
    threats: Res<Threats>,
    weather: Res<Weather>,
    mut panels: ResMut<Panels>,
) {
    let standing = bodies.iter().filter(|(body, _)| body.hp > 0).filter_map(|(body, made)| match made {
        Some(made) => Some(Coming::Crate(made, panels.locate(body.id)?)),
        None => Some(Coming::WindUp(body)),
    });
    let flying = lobs.iter().map(Coming::Lob).chain(missiles.iter().map(Coming::Missile));
    let waiting = casts.iter().chain(&threats.0).map(Coming::Cast).chain(mines.iter().map(Coming::Mine));
    let mut marks = Vec::new();
    for coming in standing.chain(flying).chain(waiting) {
        let is_lob = matches!(coming, Coming::Lob(_));
        let Some(source) = coming.source().filter(|source| is_lob || source.warns) else { continue };
        let on_blow = &mut |blow: Blow| {
            // On its own side an attack seldom hurts anybody, and marks there would only crowd the raft.
            let matters = is_lob || blow.delay <= NOTICE_TICKS && panels[blow.at].owner != source.side;
            marks.extend((matters && !blow.is_guess).then_some((blow.at, blow.delay)));
        };
        let enemy = |from| nearest_enemy(from, source.side, bodies.iter().map(|(body, _)| body), &panels);
        // A crate may be gone by the time that the attack comes, so it hides no mark.
        let ahead = &mut Forecast::new(&panels, weather.wind, PanelSet::default(), on_blow);
        coming.foretell(&source, &panels, enemy, ahead);
    }
    panels.clear_warnings();
    for (at, ticks) in marks {
        panels.warn(at, ticks);
    }
}

impl Battle {
    /// The panels on which a crate stops this side's shots.
    pub fn obstacles(&self, side: Side) -> PanelSet {
        let stops = |it: &&Body| !it.is_fighter() && (!it.traits.lets_by || it.side != side);
        let crates = self.bodies().filter(stops).filter_map(|it| self.panels().locate(it.id));
        crates.chain(self.weather().landed_supply()).collect()
    }

    /// The blows of one side that somebody watching the raft can see coming, marked or not.
    pub fn foresee(&self, side: Side, mut on_blow: impl FnMut(Blow)) {
        let (panels, obstacles) = (self.panels(), self.obstacles(side));
        let seen = &mut |blow: Blow| {
            if !blow.is_guess && blow.delay <= NOTICE_TICKS {
                on_blow(blow);
            }
        };
        let on_the_raft = self.members().filter_map(|(id, entity)| {
            (entity.get().map(Coming::Missile))
                .or_else(|| entity.get().map(Coming::Lob))
                .or_else(|| entity.get().map(Coming::Cast))
                .or_else(|| entity.get().map(Coming::Mine))
                .or_else(|| Some(Coming::Crate(entity.get()?, panels.locate(id)?)))
                .or_else(|| entity.get().map(Coming::WindUp))
        });
        for coming in on_the_raft.chain(self.world.resource::<Threats>().0.iter().map(Coming::Cast)) {
            if let Some(source) = coming.source().filter(|source| source.side == side) {
                let enemy = |from| nearest_enemy(from, side, self.bodies(), panels);
                let ahead = &mut Forecast::new(panels, self.weather().wind, obstacles, seen);
                coming.foretell(&source, panels, enemy, ahead);
            }
        }
    }
}
