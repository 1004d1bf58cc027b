//! What can be seen coming, and the warning marks that are laid afresh each tick for some of it.

use std::borrow::Cow;

use bevy_ecs::prelude::*;
use tidewire_content::{PanelId, PanelSet, Side, Timeline};

use super::{Blow, Cast, Crate, Forecast, Lob, Mine, Missile, Source};
use crate::roster::Kind;
use crate::{Activity, Battle, Body, Panels, Signs, Weather, nearest_enemy};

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

pub(super) fn forget_threats_and_signs(mut threats: ResMut<Threats>, mut signs: ResMut<Signs>) {
    threats.0.clear();
    signs.clear();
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

impl<'a> Coming<'a> {
    /// None if nothing of it is going to be seen on this tick.
    fn source(self) -> Option<Cow<'a, Source>> {
        match self {
            Self::WindUp(body) => {
                let action =
                    body.action().filter(|it| it.launches_in().is_some_and(|it| it <= NOTICE_TICKS))?;
                Some(Cow::Owned(action.source(body)))
            }
            Self::Cast(Cast { source, .. })
            | Self::Lob(Lob { source, .. })
            | Self::Missile(Missile { source, .. })
            | Self::Mine(Mine { source, .. }) => Some(Cow::Borrowed(source)),
            Self::Crate(made, _) => made.next_action().map(|(_, source, _)| Cow::Borrowed(source)),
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
            Self::Missile(missile) => {
                let target = (missile.turns()).then(|| enemy(missile.at));
                ahead.missile(missile.clone(), target.flatten(), 1);
            }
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
    attacks: Query<AnyOf<(&Cast, &Lob, &Missile, &Mine)>>,
    threats: Res<Threats>,
    weather: Res<Weather>,
    mut panels: ResMut<Panels>,
) {
    let (mut marked, mut soonest) = (PanelSet::default(), [u32::MAX; PanelId::COUNT]);
    let mut mark = |coming: Coming| {
        let is_lob = matches!(coming, Coming::Lob(_));
        let Some(source) = coming.source().filter(|source| is_lob || source.warns) else { return };
        let on_blow = &mut |blow: Blow| {
            // On its own side an attack seldom hurts anybody, and marks there would only crowd the raft.
            let matters = is_lob || blow.delay <= NOTICE_TICKS && panels[blow.at].owner != source.side;
            if matters && !blow.is_guess {
                marked.insert(blow.at);
                soonest[blow.at.index()] = soonest[blow.at.index()].min(blow.delay);
            }
        };
        let enemy = |from| nearest_enemy(from, source.side, bodies.iter().map(|(body, _)| body), &panels);
        // A crate may be gone by the time that the attack comes, so it hides no mark.
        let ahead = &mut Forecast::new(&panels, weather.wind, PanelSet::default(), on_blow);
        coming.foretell(&source, &panels, enemy, ahead);
    };
    bodies.iter().filter(|(body, _)| body.hp > 0).for_each(|(body, made)| match made {
        Some(made) if made.has_actions() => {
            panels.locate(body.id).into_iter().for_each(|at| mark(Coming::Crate(made, at)))
        }
        None if body.action().is_some() => mark(Coming::WindUp(body)),
        _ => {}
    });
    attacks.iter().for_each(|parts| match parts {
        (Some(cast), ..) => mark(Coming::Cast(cast)),
        (_, Some(lob), ..) => mark(Coming::Lob(lob)),
        (.., Some(missile), _) => mark(Coming::Missile(missile)),
        (.., mine) => mine.into_iter().for_each(|mine| mark(Coming::Mine(mine))),
    });
    threats.0.iter().for_each(|cast| mark(Coming::Cast(cast)));
    panels.clear_warnings();
    for at in marked.iter() {
        panels.warn(at, soonest[at.index()]);
    }
}

impl Battle {
    /// The panels on which a crate stops this side's shots.
    pub fn obstacles(&self, side: Side) -> PanelSet {
        let stops = |it: &&Body| !it.traits.lets_by || it.side != side;
        let crates = self.roster.crates(&self.world).filter(stops);
        crates.filter_map(|it| self.panels().locate(it.id)).chain(self.weather().landed_supply()).collect()
    }

    /// The blows of one side that somebody watching the raft can see coming, marked or not.
    pub fn foresee(&self, side: Side, mut on_blow: impl FnMut(Blow)) {
        let (world, panels) = (&self.world, self.panels());
        let seen = &mut |blow: Blow| {
            if !blow.is_guess && blow.delay <= NOTICE_TICKS {
                on_blow(blow);
            }
        };
        let on_the_raft = self.roster.all().iter().filter_map(|it| match it.kind {
            Kind::Fighter => {
                world.get(it.entity).filter(|it: &&Body| it.action().is_some()).map(Coming::WindUp)
            }
            Kind::Crate { acts: true } => Some(Coming::Crate(world.get(it.entity)?, panels.locate(it.id)?)),
            Kind::Cast(whose) if whose == side => world.get(it.entity).map(Coming::Cast),
            Kind::Lob => world.get(it.entity).map(Coming::Lob),
            Kind::Missile => world.get(it.entity).map(Coming::Missile),
            Kind::Mine => world.get(it.entity).map(Coming::Mine),
            Kind::Crate { .. } | Kind::Cast(_) | Kind::Chip | Kind::Other => None,
        });
        let mut setting = None;
        let mut look_at = |coming: Coming| {
            if let Some(source) = coming.source().filter(|source| source.side == side) {
                let enemy = |from| nearest_enemy(from, side, self.fighters(), panels);
                let (wind, obstacles) =
                    *setting.get_or_insert_with(|| (self.weather().wind, self.obstacles(side)));
                let ahead = &mut Forecast::new(panels, wind, obstacles, seen);
                coming.foretell(&source, panels, enemy, ahead);
            }
        };
        on_the_raft.for_each(&mut look_at);
        world.resource::<Threats>().0.iter().map(Coming::Cast).for_each(look_at);
    }
}
