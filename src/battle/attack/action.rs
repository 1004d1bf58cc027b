//! A fighter's part in an attack: the wind-up, the launch, the recovery and any follow-up.

use bevy_ecs::prelude::*;
use tidewire_content::{Attack, Boost, ChipDef, Def, Means, PanelId, Side, Veer};

use super::{Cast, Grade, Source};
use crate::cue::Cues;
use crate::{
    Activity, BattleEvent, BattleEvents, BattleId, Body, Button, Buttons, Cause, CueKind, Ids, Launch, Navi,
    Panels, in_order, nearest_enemy,
};

const ECHO_TICKS: u32 = 24;
/// Triggers can bring an attack up to this many.
const MAX_ADDED_ECHOES: u8 = 3;

/// Ids that are kept for the attacks that markers launch on this tick, by attacker. So such an attack takes its
/// turn among the others just as one that is data would.
#[derive(Resource, Default)]
pub struct Reserved(pub Vec<(BattleId, BattleId)>);

impl Reserved {
    pub fn take(&mut self, attacker: BattleId) -> Option<BattleId> {
        let place = self.0.iter().position(|&(its, _)| its == attacker)?;
        Some(self.0.remove(place).1)
    }
}

/// An attack that a body is winding up or recovering from.
#[derive(Clone, Debug, Hash)]
pub struct Action {
    /// A marker may change it until the launch.
    pub attack: Attack,
    /// What began it.
    pub cause: Cause,
    /// The chip that it came from.
    pub chip: Option<Def<ChipDef>>,
    pub(crate) used_chip: Option<BattleId>,
    /// Ticks of the action that have run.
    pub age: u32,
    /// How many follow-ups led to it.
    pub link: u8,
    /// Shoot was pressed too early, so it chains into nothing.
    pub fumbled: bool,
    grade: Grade,
    boost: Boost,
    veer: Veer,
    target: Option<PanelId>,
}

impl Action {
    pub(crate) fn new(attack: Attack, cause: Cause, grade: Grade, held: Buttons) -> Self {
        let veer = match held.axis(Button::Up, Button::Down) {
            -1 if attack.aimed => Veer::Up,
            1 if attack.aimed => Veer::Down,
            _ => Veer::Straight,
        };
        let (chip, used_chip, boost, target) = Default::default();
        Self { attack, cause, chip, used_chip, age: 0, link: 0, fumbled: false, grade, boost, veer, target }
    }

    pub(crate) fn of_chip(
        chip: &Def<ChipDef>,
        boost: Boost,
        used_chip: Option<BattleId>,
        held: Buttons,
    ) -> Option<Self> {
        let action = Self::new(chip.attack.clone()?, Cause::Chip, Grade::CanCounter, held);
        Some(Self { chip: Some(chip.clone()), used_chip, boost, ..action })
    }

    /// Between ticks: how many more until the launch, if that is still to come.
    pub fn launches_in(&self) -> Option<u32> {
        u32::from(self.attack.windup).checked_sub(self.age).map(|waits| waits + 1)
    }

    /// Between ticks: whether a press of Shoot on the next one chains it.
    pub fn can_chain(&self) -> bool {
        let since_launch = self.age.checked_sub(self.attack.windup.into());
        let window = self.attack.then.as_ref().map(|then| u32::from(then.window.0)..=then.window.1.into());
        !self.fumbled && window.zip(since_launch).is_some_and(|(window, ticks)| window.contains(&ticks))
    }

    /// Answers a press of Shoot, and says whether that chained it.
    pub(crate) fn chain(&mut self, held: Buttons, side: Side) -> bool {
        let Some(then) = self.attack.then.clone().filter(|_| self.can_chain()) else {
            self.fumbled = true;
            return false;
        };
        let choices =
            [(side.facing().into(), &then.ahead), (Button::Up, &then.up), (Button::Down, &then.down)];
        let chosen =
            choices.iter().find_map(|(button, attack)| attack.as_ref().filter(|_| held.has(*button)));
        let attack = chosen.unwrap_or(&then.attack).clone();
        let grade = if attack.then.is_none() { Grade::CanCounter } else { self.grade };
        let next = Self::new(attack, self.cause.clone(), grade, held);
        *self = Self {
            chip: self.chip.take(),
            used_chip: self.used_chip,
            boost: self.boost,
            link: self.link + 1,
            ..next
        };
        true
    }

    pub(crate) fn add_boost(&mut self, boost: Boost) {
        let sum = self.boost.plus(boost);
        self.boost = Boost { echoes: sum.echoes.min(self.boost.echoes.max(MAX_ADDED_ECHOES)), ..sum };
    }

    pub(crate) fn source(&self, body: &Body) -> Source {
        self.source_from(Source::of(body))
    }

    fn source_from(&self, own: Source) -> Source {
        let Self { used_chip, target, veer, grade, boost, .. } = *self;
        let warns = own.warns || self.attack.marked;
        let means = Some(match self.cause {
            Cause::Tap => Means::Shot,
            Cause::Charge => Means::Charge,
            Cause::Chip => Means::Chip,
            Cause::Move(_) | Cause::Marker => Means::Move,
        });
        Source {
            chip: self.chip.clone(),
            means,
            pose: Some(self.attack.pose),
            used_chip,
            target,
            veer,
            grade,
            boost,
            warns,
            ..own
        }
    }
}

pub(super) fn advance_actions(
    mut bodies: Query<(&BattleId, Entity, &mut Body, Option<&Navi>)>,
    panels: Res<Panels>,
    mut ids: ResMut<Ids>,
    mut cues: ResMut<Cues>,
    mut events: ResMut<BattleEvents>,
    mut reserved: ResMut<Reserved>,
    mut commands: Commands,
) {
    let acting = bodies.iter().filter_map(|(id, entity, body, _)| {
        let age = body.action()?.age;
        Some((id, (entity, body.side, panels.locate(*id)?, age)))
    });
    for (entity, side, at, age) in in_order(acting) {
        let all = || bodies.iter().map(|(_, _, body, _)| body);
        let target = (age == 0).then(|| nearest_enemy(at, side, all(), &panels));
        let Ok((_, _, body, navi)) = bodies.get_mut(entity) else { continue };
        let body = body.into_inner();
        let own = Source::of(body);
        let Activity::Action(action) = &mut body.activity else { continue };
        if let Some(target) = target {
            action.target = target;
            cues.push(CueKind::WindUp {
                warned: (own.warns || action.attack.marked) && action.attack.parts.hurts(),
            });
        }
        if action.launches_in() == Some(1) {
            if action.attack.parts.hurts() {
                body.statuses.invisible = 0;
            }
            let lean = navi.map_or(0, |navi| navi.held.axis(Button::Left, Button::Right));
            let (source, launched_by) =
                (Source { lean, ..action.source_from(own) }, action.attack.launched_by);
            if launched_by.is_some() {
                reserved.0.push((body.id, ids.next()));
            } else {
                let cast = Cast::new(action.attack.parts.clone(), source.clone(), at);
                for echo in 0..=u32::from(action.boost.echoes) {
                    commands.spawn((ids.next(), Cast { delay: echo * ECHO_TICKS, ..cast.clone() }));
                }
            }
            events.push(BattleEvent::Launched(Launch {
                source,
                at,
                cause: action.cause.clone(),
                launched_by,
                parts: action.attack.parts.clone(),
            }));
            cues.push(CueKind::Launched { pose: action.attack.pose });
        }
        let could_chain = action.can_chain();
        action.age += 1;
        if action.can_chain() && !could_chain {
            cues.push(CueKind::ChainOpened);
        }
        if action.age == action.attack.length() {
            body.activity = Activity::Idle;
        }
    }
}
