//! A chip's bonus: its own change to those of its hits for which some conditions hold.

use bevy_ecs::prelude::*;
use tidewire_content::Event;

use super::moment::{Moment, Scene, Surroundings, When};
use crate::cue::Cues;
use crate::{Advantage, Body, CueKind, Panels, PendingHit};

pub(super) fn change_hits(
    mut panels: ResMut<Panels>,
    around: Surroundings,
    bodies: Query<&Body>,
    mut cues: ResMut<Cues>,
) {
    let has_one = |it: &PendingHit| it.source.chip.as_ref().is_some_and(|chip| chip.bonus.is_some());
    let pending: Vec<_> =
        panels.pending_hits().filter(has_one).map(|it| (*it.hit, it.source.clone(), it.target)).collect();
    if pending.is_empty() {
        return;
    }
    let scene = Scene::new(&around, &panels, bodies);
    let changed = pending.into_iter().map(|(hit, source, target)| {
        let (bonus, me) = (source.chip.as_ref()?.bonus.as_ref()?, scene.fighter(source.attacker)?);
        let foe = scene.fighter(target?).filter(|it| it.body.is_target_of(source.side, &hit))?.body.id;
        let moment = Moment::new(Event::Dealing, me.body.id).against(foe).by(&source, hit.element, true);
        scene.judge(&When::new(&bonus.when), &moment, me)?;
        cues.push(CueKind::Strengthened { who: foe, by: Advantage::Bonus });
        Some(bonus.hit.applied_to(&hit))
    });
    let changed: Vec<_> = changed.collect();
    drop(scene);
    for (pending, hit) in panels.pending_hits().filter(has_one).zip(changed) {
        *pending.hit = hit.unwrap_or(*pending.hit);
    }
}
