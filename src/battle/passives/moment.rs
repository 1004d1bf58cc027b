//! What a trigger is asked about: something that has happened, and how the fighters then stand.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use smallvec::SmallVec;
use tidewire_content::{Condition, Element, Event, Means, PanelId, PanelKind, Pose, State};

use crate::{Activity, BattleId, Body, BodyKind, Chip, Crate, Panels, Round, Source, Weather};

/// Something that has happened to one fighter, or that it has done.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub event: Event,
    pub who: BattleId,
    /// With none, it is the nearest visible enemy for whom the conditions hold.
    pub foe: Option<BattleId>,
    pub there: Option<PanelId>,
    pub attack: Option<AttackFacts>,
    /// How many triggers have led to it.
    pub depth: u8,
}

pub(super) type Moments = SmallVec<[Moment; 4]>;

#[derive(Clone, Copy)]
pub(super) struct AttackFacts {
    means: Option<Means>,
    pose: Option<Pose>,
    element: Option<Element>,
    hurts: bool,
}

impl Moment {
    pub fn new(event: Event, who: BattleId) -> Self {
        Self { event, who, foe: None, there: None, attack: None, depth: 0 }
    }

    pub fn against(self, foe: BattleId) -> Self {
        Self { foe: Some(foe), ..self }
    }

    pub fn at(self, there: PanelId) -> Self {
        Self { there: Some(there), ..self }
    }

    pub fn by(self, source: &Source, element: Option<Element>, hurts: bool) -> Self {
        let attack = AttackFacts { means: source.means, pose: source.pose, element, hurts };
        Self { attack: Some(attack), depth: source.depth, ..self }
    }
}

/// A trigger's conditions, with those first that need no foe.
pub(super) struct When {
    conditions: Box<[Condition]>,
    first_of_foe: usize,
}

impl When {
    pub fn new(conditions: &[Condition]) -> Self {
        let mut conditions = Box::<[_]>::from(conditions);
        conditions.sort_by_key(asks_of_foe);
        Self { first_of_foe: conditions.partition_point(|it| !asks_of_foe(it)), conditions }
    }
}

/// All that conditions read, apart from bodies and panels.
#[derive(SystemParam)]
pub(super) struct Surroundings<'w, 's> {
    pub round: Res<'w, Round>,
    weather: Res<'w, Weather>,
    chips: Query<'w, 's, &'static Chip>,
    crates: Query<'w, 's, (&'static BattleId, &'static Crate)>,
}

impl Surroundings<'_, '_> {
    pub fn chips_held(&self, holder: BattleId) -> usize {
        self.chips.iter().filter(|chip| chip.holder == holder).count()
    }

    pub fn is_windy(&self) -> bool {
        i32::from(self.weather.wind) != 0
    }

    /// In no order.
    pub fn crates_of(&self, owner: BattleId) -> impl Iterator<Item = BattleId> {
        self.crates
            .iter()
            .filter(move |(_, it)| it.source().is_some_and(|it| it.attacker == owner))
            .map(|it| *it.0)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Standing<'a> {
    pub body: &'a Body,
    pub at: PanelId,
}

pub(super) struct Scene<'a, 'w, 's> {
    pub around: &'a Surroundings<'w, 's>,
    pub panels: &'a Panels,
    /// In the order in which they joined, the fallen included.
    fighters: SmallVec<[Standing<'a>; 8]>,
}

impl<'a, 'w, 's> Scene<'a, 'w, 's> {
    pub fn new(
        around: &'a Surroundings<'w, 's>,
        panels: &'a Panels,
        bodies: impl IntoIterator<Item = &'a Body>,
    ) -> Self {
        let stands =
            |body: &'a Body| Some(Standing { body, at: body.fell_at.or_else(|| panels.locate(body.id))? });
        let mut fighters = SmallVec::new();
        bodies
            .into_iter()
            .filter(|body| body.is_fighter())
            .filter_map(stands)
            .for_each(|it| fighters.push(it));
        fighters.sort_unstable_by_key(|it: &Standing| it.body.id);
        Self { around, panels, fighters }
    }

    pub fn fighters(&self) -> impl Iterator<Item = Standing<'a>> {
        self.fighters.iter().copied()
    }

    pub fn fighter(&self, id: BattleId) -> Option<Standing<'a>> {
        self.fighters().find(|it| it.body.id == id)
    }

    /// None unless the conditions hold. Otherwise the foe for whom they do, if there is one.
    pub fn judge(&self, when: &When, moment: &Moment, me: Standing) -> Option<Option<Standing<'a>>> {
        let (own, of_foe) = when.conditions.split_at(when.first_of_foe);
        let all_hold = |all: &[Condition], foe| all.iter().all(|it| self.holds(it, moment, me, foe));
        if !all_hold(own, None) {
            return None;
        }
        let is_foe = |it: &Standing| {
            moment.foe.map_or_else(|| it.body.is_trackable_by(me.body.side), |foe| it.body.id == foe)
        };
        let mut foes = self.fighters().filter(is_foe).peekable();
        if foes.peek().is_none() {
            return all_hold(of_foe, None).then_some(None);
        }
        foes.filter(|&foe| all_hold(of_foe, Some(foe))).min_by_key(|foe| me.at.steps_to(foe.at)).map(Some)
    }

    #[inline]
    fn holds(&self, condition: &Condition, moment: &Moment, me: Standing, foe: Option<Standing>) -> bool {
        let attack = moment.attack;
        match *condition {
            Condition::By(means) => attack.is_some_and(|it| it.means == Some(means)),
            Condition::Pose(pose) => attack.is_some_and(|it| it.pose == Some(pose)),
            Condition::Element(element) => attack.is_some_and(|it| it.element == Some(element)),
            Condition::Hurts => attack.is_some_and(|it| it.hurts),
            Condition::Wind => self.around.is_windy(),
            Condition::After(ticks) => self.around.round.fought >= ticks.into(),
            Condition::Me(state) => self.is_in(state, me, foe),
            Condition::Foe(state) => foe.is_some_and(|foe| self.is_in(state, foe, Some(me))),
            Condition::Not(ref inner) => !self.holds(inner, moment, me, foe),
        }
    }

    fn is_in(&self, state: State, Standing { body, at }: Standing, other: Option<Standing>) -> bool {
        let forward = (at.column() - body.side.middle().column()) * body.side.ahead();
        match state {
            State::On(kind) => kind == if body.floats() { PanelKind::Deck } else { self.panels[at].kind },
            State::Has(status) => body.status(status) > 0,
            State::Under(percent) => u64::from(body.hp) * 100 < u64::from(body.max_hp) * u64::from(percent),
            State::Still(ticks) => self.panels[at].stood >= ticks.into(),
            State::Front => forward > 0,
            State::Back => forward < 0,
            State::Near(columns) => {
                other.is_some_and(|it| it.at.column().abs_diff(at.column()) <= columns.into())
            }
            State::InRow => {
                other.is_some_and(|it| it.at.row() == at.row() || it.body.traits.wide || body.traits.wide)
            }
            State::NoChips => self.around.chips_held(body.id) == 0,
            State::HasCrate => self.around.crates_of(body.id).next().is_some(),
            State::Navi => body.kind == BodyKind::Navi,
            State::Floats => body.floats(),
            State::Busy => body.action().is_some(),
            State::Guarded => matches!(body.activity, Activity::Guard(_)) || body.shielding.is_some(),
            State::Parried(ticks) => {
                body.parried_at.is_some_and(|it| self.around.round.fought - it <= ticks.into())
            }
            State::Alone => self
                .fighters()
                .all(|it| it.body.side != body.side || it.body.id == body.id || it.body.hp == 0),
        }
    }
}

fn asks_of_foe(condition: &Condition) -> bool {
    match condition {
        Condition::Foe(_) | Condition::Me(State::Near(_) | State::InRow) => true,
        Condition::Not(inner) => asks_of_foe(inner),
        _ => false,
    }
}
