//! What an attack leaves on the raft to act later: crates and mines.

use bevy_ecs::prelude::*;
use tidewire_content::{ARMING_TICKS, ChipDef, Def, PanelId, PanelKind, PanelSet, Part, Timeline};

use super::field::Field;
use super::{Cast, Source};
use crate::body::find;
use crate::{BattleId, Body, Ids, Panels, in_order};

/// An obstacle. A stage's own has no works.
#[derive(Component, Clone, Default, Hash)]
pub struct Crate(Option<Works>);

#[derive(Clone, Hash)]
struct Works {
    source: Source,
    age: u32,
    lasts: Option<u32>,
    every: u32,
    does: Option<Timeline>,
    breaks: Option<Timeline>,
}

impl Works {
    /// What it does on this tick.
    fn due(&self) -> Option<&Timeline> {
        self.does.as_ref().filter(|_| self.age.is_multiple_of(self.every))
    }
}

impl Crate {
    pub(super) fn made_by(part: &Part, source: Source) -> Self {
        let Part::Crate { lasts, every, does, breaks, .. } = part.clone() else { return Self(None) };
        let lasts = lasts.map(|ticks| ticks.get().into());
        Self(Some(Works { source, age: 0, lasts, every: every.get().into(), does, breaks }))
    }

    /// One that does nothing by itself.
    pub(crate) fn idle(source: &Source) -> Self {
        let source = source.left_behind();
        Self(Some(Works { source, age: 0, lasts: None, every: 1, does: None, breaks: None }))
    }

    /// Who put it down. None for a stage's own.
    pub fn source(&self) -> Option<&Source> {
        self.0.as_ref().map(|works| &works.source)
    }

    /// Whether it is the stage's own.
    pub fn is_scenery(&self) -> bool {
        self.0.is_none()
    }

    pub fn has_actions(&self) -> bool {
        self.next_action().is_some()
    }

    /// The chip that put it down.
    pub fn chip(&self) -> Option<&Def<ChipDef>> {
        self.0.as_ref()?.source.chip.as_ref()
    }

    /// What it is going to do, as whom, and in how many ticks.
    pub(super) fn next_action(&self) -> Option<(&Timeline, &Source, u32)> {
        let works = self.0.as_ref()?;
        Some((works.does.as_ref()?, &works.source, works.every - works.age % works.every))
    }
}

#[derive(Component, Clone, Hash)]
pub struct Mine {
    pub source: Source,
    pub at: PanelId,
    pub(super) arms_in: u16,
    pub(super) bursts: Timeline,
    left: u16,
}

impl Mine {
    pub(super) fn new(source: Source, at: PanelId, lasts: u16, bursts: Timeline) -> Self {
        Self { source, at, arms_in: ARMING_TICKS, bursts, left: lasts }
    }

    pub fn is_armed(&self) -> bool {
        self.arms_in == 0
    }
}

/// Says whether any of them acts or ends now.
pub(super) fn age_crates(mut crates: Query<&mut Crate>) -> bool {
    crates.iter_mut().fold(false, |any, mut made| {
        let Some(works) = &mut made.0 else { return any };
        works.age += 1;
        any || works.due().is_some() || works.lasts == Some(works.age)
    })
}

pub(super) fn work_crates(crates: Query<(&BattleId, (&BattleId, &Crate))>, mut field: Field) {
    for (&id, made) in in_order(crates) {
        let (Some(works), Some(at)) = (&made.0, field.panels.locate(id)) else { continue };
        if let Some(does) = works.due() {
            let source =
                Source { target: field.nearest_enemy(at, works.source.side), ..works.source.clone() };
            field.spawn(Cast::new(does.clone(), source, at));
        }
        if let Some(mut body) = find(&mut field.bodies, id).filter(|_| works.lasts == Some(works.age)) {
            body.hp = 0;
        }
    }
}

pub(super) fn work_mines(mut mines: Query<(&BattleId, (Entity, &mut Mine))>, mut field: Field) {
    // The newest first, since it replaces any other of its side on its panel.
    let mut mined = [PanelSet::default(); 2];
    for (entity, mut mine) in in_order(&mut mines).into_iter().rev() {
        let laid = &mut mined[mine.source.side as usize];
        if laid.contains(mine.at) {
            field.commands.entity(entity).despawn();
            continue;
        }
        laid.insert(mine.at);
        (mine.arms_in, mine.left) = (mine.arms_in.saturating_sub(1), mine.left - 1);
        let treads = |body: &Body| body.is_fighter() && body.side != mine.source.side && !body.floats();
        let goes_off = mine.is_armed() && field.occupant(mine.at).is_some_and(treads);
        if goes_off {
            let source = Source { target: Some(mine.at), ..mine.source.clone() };
            field.spawn(Cast::new(mine.bursts.clone(), source, mine.at));
        }
        if goes_off || mine.left == 0 || field.panels[mine.at].kind == PanelKind::Gap {
            field.commands.entity(entity).despawn();
        }
    }
}

pub(super) fn burst_crates(
    crates: Query<(&BattleId, (&Body, &Crate))>,
    panels: Res<Panels>,
    mut ids: ResMut<Ids>,
    mut commands: Commands,
) {
    for (body, made) in in_order(crates.iter().filter(|(_, (body, _))| body.hp == 0)) {
        if let (Some(Works { source, breaks: Some(breaks), .. }), Some(at)) =
            (&made.0, panels.locate(body.id))
        {
            commands.spawn((ids.next(), Cast::new(breaks.clone(), source.clone(), at)));
        }
    }
}
