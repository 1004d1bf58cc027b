//! Passives as data: each fighter's stats, and its triggers with their counts and cooldowns.

mod bonus;
mod due;
mod events;
mod firing;
mod moment;
mod stats;

use std::hash::{Hash, Hasher};
use std::mem::{Discriminant, discriminant};
use std::num::NonZeroU16;
use std::sync::Arc;

use bevy_ecs::prelude::*;
use tidewire_content::{
    Boost, ChipDef, Def, Event, Feed, FittingDef, FormDef, MAX_FED_HASTE, Stats, Trigger,
};

use self::due::Awaited;
use self::moment::When;
use crate::sequence::Need;
use crate::{Battle, CueKind, Entrant, Rules, Stage};

pub use events::NARROW_TICKS;
pub use firing::LEAST_PERCENT;

pub(super) fn plugin(rules: &mut Rules) {
    rules.component::<Passives>().with::<Passives>().system(Stage::Fit, stats::apply).and().closing();
    rules.with::<Passives>().system(Stage::Decide, firing::wind_up).and().closing().only_for(due::winds_up);
    rules.system(Stage::Modify, bonus::change_hits).closing().only_when(Need::HitsOnBodies);
    rules
        .with::<Passives>()
        .system(Stage::Modify, firing::change_hits)
        .and()
        .closing()
        .only_when(Need::HitsOnBodies);
    rules.with::<Passives>().system(Stage::Settle, firing::save_the_sinking).and().only_for(due::sinks);
    rules.with::<Passives>().system(Stage::React, firing::react).and().only_if(due::reacts);
}

/// Stands for them all, since each timer keeps its own time.
const ANY_TIMER: Event = Event::Timer(NonZeroU16::MIN);

/// Whose trigger it is.
#[derive(Clone, Debug, Hash)]
pub enum Owner {
    Fighter,
    Form(Def<FormDef>),
    /// Or a trait.
    Fitting(Def<FittingDef>),
}

/// A trigger, with all that stays the same through a battle.
pub struct Armed {
    pub trigger: Arc<Trigger>,
    pub owner: Owner,
    when: When,
    awaits: Box<[Awaited]>,
    boost: Boost,
    /// Ticks from one firing until the next may come.
    wait: u32,
}

#[derive(Clone, Copy, Default, Hash)]
struct Counts {
    /// The tick of fighting from which it may fire.
    ready_at: u32,
    seen: u16,
    fired: u16,
    /// Its form is not worn.
    is_off: bool,
}

/// On a fighter that has any stats or triggers, or may come to through a form.
#[derive(Component, Clone)]
pub struct Passives {
    armed: Arc<[Armed]>,
    /// The places of those triggers, by the kind of event that they answer.
    by_event: Arc<[(Discriminant<Event>, Vec<usize>)]>,
    counts: Vec<Counts>,
    /// The tick of fighting from which each live timer may fire, and its place, as the counts have it. Soonest first.
    timers: Vec<(u32, usize)>,
    /// Without its forms, and with those that it wears.
    own_stats: Stats,
    stats: Stats,
    /// The last round whose start it has seen.
    round: u32,
    last_chip: Option<Def<ChipDef>>,
}

// The set-up fixes the triggers, so their counts are all that can differ.
impl Hash for Passives {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.counts, self.stats, self.round, &self.last_chip).hash(state);
    }
}

impl Armed {
    fn new(trigger: &Arc<Trigger>, owner: Owner, feeds: &[Feed]) -> Self {
        let boost = feeds.iter().filter_map(|it| it.boost).fold(Boost::default(), Boost::plus);
        let haste = feeds.iter().map(|it| u32::from(it.haste)).sum::<u32>().min(MAX_FED_HASTE.into());
        let timer = if let Event::Timer(ticks) = trigger.on { ticks.get() } else { 0 };
        let wait = u32::from(trigger.cooldown.max(timer)) * (100 - haste) / 100;
        // A tick for each part bounds what a file can cost, as for a crate. Only changes to hits may share a tick.
        let least =
            trigger.parts.as_ref().map_or(0, |it| it.weight() as u32).max(trigger.hit.is_none().into());
        Self {
            trigger: trigger.clone(),
            owner,
            when: When::new(&trigger.when),
            awaits: trigger.when.iter().filter_map(Awaited::of).collect(),
            boost,
            wait: wait.max(least),
        }
    }
}

impl Passives {
    pub(super) fn of(entrant: &Entrant) -> Option<Self> {
        let arm = |owner: Owner, feeds: Vec<Feed>| move |trigger| Armed::new(trigger, owner.clone(), &feeds);
        let mut armed: Vec<_> = entrant.def.triggers().iter().map(arm(Owner::Fighter, Vec::new())).collect();
        let forms = || entrant.worn.iter().chain(&entrant.wardrobe);
        for form in forms() {
            armed.extend(form.all_triggers().map(arm(Owner::Form(form.clone()), Vec::new())));
        }
        let stowed = &entrant.fittings.0;
        for fitted in stowed.iter().filter(|it| it.works) {
            let feeds = fitted.fed_by.iter().filter_map(|&feeder| stowed.get(feeder)?.def.feeds).collect();
            armed.extend(fitted.def.triggers.iter().map(arm(Owner::Fitting(fitted.def.clone()), feeds)));
        }
        for worn in &entrant.traits {
            armed.extend(worn.triggers.iter().map(arm(Owner::Fitting(worn.clone()), Vec::new())));
        }
        let stats = entrant.stats();
        let first = |it: &Armed| if let Event::Timer(_) = it.trigger.on { it.wait } else { 0 };
        let counts = armed.iter().map(|it| Counts { ready_at: first(it), ..Counts::default() }).collect();
        let has_any = !armed.is_empty() || !stats.is_empty() || forms().any(|it| !it.all_stats().is_empty());
        let mut by_event: Vec<(_, Vec<_>)> = Vec::new();
        for (place, kind) in armed.iter().map(|it| discriminant(&it.trigger.on)).enumerate() {
            match by_event.iter_mut().find(|it| it.0 == kind) {
                Some((_, places)) => places.push(place),
                None => by_event.push((kind, vec![place])),
            }
        }
        let mut passives = has_any.then(|| Self {
            by_event: by_event.into(),
            armed: armed.into(),
            counts,
            timers: Vec::new(),
            own_stats: stats,
            stats,
            round: 0,
            last_chip: None,
        })?;
        passives.list_timers();
        Some(passives)
    }

    /// Those that can still fire, and may do so by this tick of fighting.
    fn timers_ready_by(&self, tick: u32) -> impl Iterator<Item = &Armed> {
        self.timers.iter().take_while(move |it| it.0 <= tick).map(|it| &self.armed[it.1])
    }

    fn list_timers(&mut self) {
        let Self { armed, by_event, counts, timers, .. } = self;
        let live = places_for(by_event, ANY_TIMER).iter().filter(|&&it| counts[it].is_live(&armed[it]));
        timers.clear();
        timers.extend(live.map(|&it| (counts[it].ready_at, it)));
        timers.sort_unstable();
    }

    /// [`CueKind::Fired`](crate::CueKind::Fired) names a place in these.
    pub fn triggers(&self) -> &[Armed] {
        &self.armed
    }

    /// Those that can still fire in this battle.
    pub fn live_triggers(&self) -> impl Iterator<Item = &Armed> {
        self.armed.iter().zip(&self.counts).filter(|(armed, counts)| counts.is_live(armed)).map(|it| it.0)
    }
}

fn places_for(by_event: &[(Discriminant<Event>, Vec<usize>)], event: Event) -> &[usize] {
    by_event.iter().find(|it| it.0 == discriminant(&event)).map_or(&[], |it| &it.1)
}

impl Battle {
    /// The fittings and traits that fired on the last tick.
    pub fn fired(&self) -> impl Iterator<Item = &Def<FittingDef>> {
        self.cues().iter().filter_map(|cue| {
            let CueKind::Fired { who, trigger, .. } = cue.kind else { return None };
            if let Owner::Fitting(def) = &self.get::<Passives>(who)?.armed[trigger].owner {
                Some(def)
            } else {
                None
            }
        })
    }
}

impl Counts {
    fn is_live(&self, armed: &Armed) -> bool {
        !self.is_off && armed.trigger.limit.is_none_or(|limit| self.fired < limit.get())
    }
}
