//! What each event of a tick is to each fighter.

use tidewire_content::Event;

use super::moment::{Moment, Moments, Scene};
use crate::{BattleEvent, BattleEvents, BattleId, BodyKind};

/// A step is a narrow escape when the ring that it leaves would close within this many ticks.
pub const NARROW_TICKS: u32 = 16;

pub(super) fn note(event: &BattleEvent, events: &BattleEvents, scene: &Scene, moments: &mut Moments) {
    let others = |id: BattleId| scene.fighters().filter(move |it| it.body.id != id).map(|it| it.body);
    match *event {
        BattleEvent::Stepped { who, from, .. } => {
            moments.push(Moment::new(Event::Step, who).at(from));
            let is_narrow = scene.panels[from].warning().is_some_and(|ticks| ticks <= NARROW_TICKS);
            moments.extend(is_narrow.then(|| Moment::new(Event::Dodge, who).at(from)));
        }
        BattleEvent::Launched(ref launch) => {
            let (source, parts) = (&launch.source, &launch.parts);
            let moment = |event, who| Moment::new(event, who).by(source, parts.element(), parts.hurts());
            moments.push(moment(Event::Launch, source.attacker));
            let allies = others(source.attacker).filter(|it| it.side == source.side);
            moments.extend(allies.map(|ally| moment(Event::AllyLaunch, ally.id)));
        }
        BattleEvent::Hit { ref source, target, ref hit, amount: 1.., blocked, .. }
            if scene.fighter(target).is_some() =>
        {
            let taken = if blocked { Event::Block } else { Event::Hurt };
            for (event, who, foe) in [(Event::Hit, source.attacker, target), (taken, target, source.attacker)]
            {
                moments.push(Moment::new(event, who).against(foe).by(source, hit.element, true));
            }
        }
        BattleEvent::Parried { who, attacker } => {
            moments.push(Moment::new(Event::Parry, who).against(attacker))
        }
        BattleEvent::Countered { who, target } => {
            moments.push(Moment::new(Event::Counter, who).against(target))
        }
        BattleEvent::Defeated { who, at, kind } => {
            let depths = events.iter().filter_map(|it| match it {
                BattleEvent::Hit { source, target, .. } if *target == who => Some(source.depth),
                _ => None,
            });
            let (depth, side) = (depths.max().unwrap_or(0), scene.fighter(who).map(|it| it.body.side));
            for body in scene.fighters().map(|it| it.body) {
                let event = match kind {
                    BodyKind::Crate => Event::CrateBreak,
                    _ if body.id == who => Event::Fall,
                    _ if Some(body.side) == side => Event::AllyFall,
                    _ => Event::Defeat,
                };
                moments.push(Moment { depth, ..Moment::new(event, body.id).at(at) });
            }
        }
        _ => {}
    }
}
