//! Finds each tick's moments, and fires the triggers that answer them.
//!
//! Parts begin on the tick after their trigger, so no chain runs within one tick.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use tidewire_content::{Event, HitChange, Means, PanelId, PanelSet, Place};

use super::due::sinks;
use super::events::note;
use super::moment::{Moment, Moments, Scene, Surroundings};
use super::{ANY_TIMER, Armed, Passives, places_for};
use crate::{
    Activity, BattleCommands, BattleEvent, BattleEvents, BattleId, Body, CueKind, Grade, Navi, Panels,
    Source, in_order,
};

/// What this many triggers have led to sets off no more.
const LONGEST_CHAIN: u8 = 3;
/// A virus's attack must be seen coming, whatever its trigger says.
const LEAST_NOTICE: u32 = 40;
/// A navi that holds this many chips is given no more.
const MAX_LOADED: usize = 6;
/// The least that passives can leave of the damage that a fighter deals or takes.
pub const LEAST_PERCENT: i64 = 25;

/// A trigger that fires.
struct Firing {
    who: BattleId,
    place: usize,
    at: PanelId,
    foe: Option<PanelId>,
    moment: Moment,
}

impl Passives {
    /// Counts the moment for each trigger that it suits, and adds those that fire.
    fn answer(&mut self, moment: &Moment, scene: &Scene, firings: &mut Vec<Firing>) {
        let Some(me) = scene.fighter(moment.who).filter(|_| moment.depth < LONGEST_CHAIN) else { return };
        let (now, mut has_counted) = (scene.around.round.fought, false);
        for &place in places_for(&self.by_event, moment.event) {
            let (armed, counts) = (&self.armed[place], &mut self.counts[place]);
            let trigger = &armed.trigger;
            if counts.ready_at <= now
                && let Some(foe) = scene.judge(&armed.when, moment, me)
                && counts.is_live(armed)
                && (me.body.hp > trigger.costs.into() || matches!(moment.event, Event::Fall | Event::Sinking))
            {
                has_counted = true;
                counts.seen += 1;
                let fires = counts.seen >= trigger.every.map_or(1, u16::from);
                if fires || matches!(trigger.on, Event::Timer(_)) {
                    counts.ready_at = now + armed.wait;
                }
                if fires {
                    (counts.seen, counts.fired) = (0, counts.fired.saturating_add(1));
                    firings.push(Firing {
                        who: moment.who,
                        place,
                        at: me.at,
                        foe: foe.map(|it| it.at),
                        moment: *moment,
                    });
                }
            }
        }
        if has_counted && moment.event == ANY_TIMER {
            self.list_timers();
        }
    }
}

type Wearers<'w, 's> = Query<'w, 's, (&'static BattleId, &'static mut Passives)>;

fn passives_of<'a>(wearers: &'a mut Wearers, id: BattleId) -> Option<Mut<'a, Passives>> {
    wearers.iter_mut().find_map(|(&its, passives)| (its == id).then_some(passives))
}

fn firings_for(moments: &[Moment], scene: &Scene, wearers: &mut Wearers) -> Vec<Firing> {
    let mut firings = Vec::new();
    for moment in moments {
        if let Some(mut passives) = passives_of(wearers, moment.who) {
            passives.answer(moment, scene, &mut firings);
        }
    }
    firings
}

#[derive(SystemParam)]
pub(super) struct Raft<'w, 's> {
    around: Surroundings<'w, 's>,
    bodies: Query<'w, 's, (&'static mut Body, Option<&'static mut Navi>)>,
    panels: ResMut<'w, Panels>,
    commands: BattleCommands<'w, 's>,
}

impl<'w, 's> Raft<'w, 's> {
    fn scene(&self) -> Scene<'_, 'w, 's> {
        Scene::new(&self.around, &self.panels, self.bodies.iter().map(|it| it.0))
    }

    fn answer(&mut self, moments: &[Moment], wearers: &mut Wearers) {
        let firings = firings_for(moments, &self.scene(), wearers);
        self.carry_out(&firings, wearers);
    }

    fn carry_out(&mut self, firings: &[Firing], wearers: &mut Wearers) {
        for firing in firings {
            if let Some(passives) = passives_of(wearers, firing.who) {
                self.fire(firing, &passives);
            }
        }
    }

    fn fire(&mut self, firing: &Firing, passives: &Passives) {
        let (&Firing { who, place, at, .. }, armed) = (firing, &passives.armed[firing.place]);
        let (trigger, origins) = (&armed.trigger, self.origins(firing, armed));
        let Some((mut body, navi)) = self.bodies.iter_mut().find(|it| it.0.id == who) else { return };
        if origins.is_empty() || !change_action(&mut body, armed) {
            return;
        }
        self.commands.show(CueKind::Fired { who, trigger: place, at });
        if trigger.on == Event::Sinking {
            // Until its parts have run, which an ally's visit may put off.
            (body.hp, body.statuses.invincible) = (1, body.statuses.invincible.max(1));
        } else if trigger.costs > 0 && body.hp > trigger.costs.into() {
            let amount = trigger.costs.into();
            body.hp -= amount;
            self.commands.show(CueKind::Hurt {
                who,
                at,
                amount,
                heavy: false,
                blocked: false,
                flinched: false,
            });
        }
        if let Some(parts) = &trigger.parts {
            let (target, depth) = (firing.foe, firing.moment.depth + 1);
            let (grade, means, boost) = (Grade::Remote, Some(Means::Passive), armed.boost);
            let source =
                Source { target, depth, grade, means, boost, trigger: Some(place), ..Source::of(&body) };
            let notice = if source.warns && parts.hurts() { LEAST_NOTICE } else { 0 };
            for origin in origins.iter() {
                self.commands.launch_later(parts, &source, origin, notice.max(trigger.windup.into()));
            }
        }
        let Some(mut navi) = navi.filter(|_| body.hp > 0) else { return };
        if trigger.charges {
            navi.shooter.fill();
        }
        let chips = trigger.chip.iter().chain(passives.last_chip.iter().filter(|_| trigger.reloads));
        for chip in chips.take(MAX_LOADED.saturating_sub(self.around.chips_held(who))) {
            self.commands.give_chip(who, chip);
        }
    }

    fn origins(&self, firing: &Firing, armed: &Armed) -> PanelSet {
        let there = firing.moment.there.or(firing.foe);
        match armed.trigger.from {
            Place::Me => PanelSet::from_iter([firing.at]),
            Place::There => there.into_iter().collect(),
            Place::Crates => {
                self.around.crates_of(firing.who).filter_map(|id| self.panels.locate(id)).collect()
            }
            Place::Pool => firing.foe.map(|at| self.panels.pool(at)).unwrap_or_default(),
        }
    }
}

/// Says false if the trigger has a change for the attack, and that does not suit it.
fn change_action(body: &mut Body, armed: &Armed) -> bool {
    let Activity::Action(action) = &mut body.activity else { return true };
    if let Some(change) = &armed.trigger.attack {
        let Some(attack) = change.applied_to(&action.attack) else { return false };
        action.attack = attack;
    }
    if let Some(boost) = armed.trigger.boost {
        action.add_boost(boost);
    }
    true
}

pub(super) fn wind_up(mut wearers: Wearers, mut raft: Raft) {
    let begun = raft.bodies.iter().filter_map(|(body, _)| {
        let action = body.action().filter(|it| (it.age, it.link) == (0, 0))?;
        let parts = &action.attack.parts;
        Some((
            &body.id,
            Moment::new(Event::WindUp, body.id).by(&action.source(body), parts.element(), parts.hurts()),
        ))
    });
    let moments = in_order(begun);
    if !moments.is_empty() {
        raft.answer(&moments, &mut wearers);
    }
}

/// Percentages add up within what one deals and within what one takes, so that they do not compound.
pub(super) fn change_hits(mut wearers: Wearers, mut raft: Raft) {
    let pending: Vec<_> =
        raft.panels.pending_hits().map(|it| (*it.hit, it.source.clone(), it.target)).collect();
    if pending.is_empty() {
        return;
    }
    let (scene, mut firings, mut changed) = (raft.scene(), Vec::new(), Vec::new());
    for (mut hit, source, target) in pending {
        let lands = |body: &Body| {
            hit.damage > 0 && body.is_target_of(source.side, &hit) && body.statuses.invincible == 0
        };
        if let Some(target) = target.filter(|&id| scene.fighter(id).is_some_and(|it| lands(it.body))) {
            let mut product = 1;
            for (event, who, foe) in
                [(Event::Dealing, source.attacker, target), (Event::Taking, target, source.attacker)]
            {
                let (first, mut percent) = (firings.len(), 100);
                if let Some(mut passives) = passives_of(&mut wearers, who) {
                    // A change to a hit starts nothing, so it is no link of a chain.
                    let moment = Moment {
                        depth: 0,
                        ..Moment::new(event, who).against(foe).by(&source, hit.element, true)
                    };
                    passives.answer(&moment, &scene, &mut firings);
                    percent += i64::from(if event == Event::Dealing {
                        passives.stats.dealt
                    } else {
                        passives.stats.taken
                    });
                    for change in
                        firings[first..].iter().filter_map(|it| passives.armed[it.place].trigger.hit)
                    {
                        percent += change.percent.map_or(0, |it| i64::from(it) - 100);
                        hit = HitChange { percent: None, ..change }.applied_to(&hit);
                    }
                }
                product *= percent.clamp(LEAST_PERCENT, u16::MAX.into());
            }
            hit = hit.scaled((product / 100) as u32);
        }
        changed.push(hit);
    }
    drop(scene);
    for (pending, hit) in raft.panels.pending_hits().zip(changed) {
        *pending.hit = hit;
    }
    raft.carry_out(&firings, &mut wearers);
}

pub(super) fn save_the_sinking(mut wearers: Wearers, mut raft: Raft) {
    let sinking = raft.bodies.iter().filter(|(body, _)| sinks(body));
    let moments = in_order(sinking.map(|(body, _)| (&body.id, Moment::new(Event::Sinking, body.id))));
    if !moments.is_empty() {
        raft.answer(&moments, &mut wearers);
    }
}

pub(super) fn react(mut wearers: Wearers, events: Res<BattleEvents>, mut raft: Raft) {
    let (round, mut moments) = (&raft.around.round, Moments::new());
    wearers.iter_mut().for_each(|(&id, mut passives)| {
        if round.is_live() {
            if std::mem::replace(&mut passives.round, round.number) != round.number {
                moments.push(Moment::new(Event::Round, id));
            }
            if passives.timers_ready_by(round.fought).next().is_some() {
                moments.push(Moment::new(ANY_TIMER, id));
            }
        }
        for event in events.iter() {
            // A heal that came back would never run out, and a signal is paid for with a whole hoist.
            if let BattleEvent::ChipUsed { who, chip } = event
                && *who == id
                && chip.hurts()
                && !chip.heals()
                && !chip.is_signal()
            {
                passives.last_chip = Some(chip.clone());
            }
        }
    });
    moments.sort_by_key(|it| it.who);
    let scene = raft.scene();
    for event in events.iter() {
        note(event, &events, &scene, &mut moments);
    }
    let firings = firings_for(&moments, &scene, &mut wearers);
    drop(scene);
    raft.carry_out(&firings, &mut wearers);
}
