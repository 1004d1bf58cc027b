//! A trigger as a sentence: when, what, and how often.

use std::sync::Arc;

use tidewire_content::{Bonus, Condition, Event, Hit, HitChange, Place, Rework, State, StatusKind, Trigger};
use tidewire_words::{called, commas, list_with, local, t};

use super::chip::kind_of;
use super::effects::{boost_effects, hit_effects, parts_in_words};
use super::{Line, seconds};

/// A cooldown that is shorter than this is hardly felt, and a limit that is higher is never reached.
const FELT_COOLDOWN: u16 = 60;
const FELT_LIMIT: u16 = 100;

/// The attack that the conditions ask for, if they ask for any.
fn attack_in_words(when: &[Condition]) -> Option<String> {
    let means =
        when.iter().rev().find_map(|it| if let Condition::By(means) = it { Some(means) } else { None });
    let mut words = means.map(|it| called("means", it).to_owned());
    let hurts = when.iter().filter(|it| matches!(it, Condition::Hurts));
    for condition in when.iter().rev().filter(|it| !matches!(it, Condition::Hurts)).chain(hurts) {
        let attack = words.as_deref().unwrap_or(t!("attack-any"));
        words = Some(match condition {
            Condition::Pose(pose) => t!("attack-of-kind", kind = kind_of(*pose).to_lowercase(), attack),
            Condition::Element(it) => t!("attack-of-element", element = called("element", it), attack),
            Condition::Hurts => t!("attack-damaging", attack),
            _ => continue,
        });
    }
    words
}

fn state_in_words(state: State) -> String {
    match state {
        State::On(kind) => t!("state-on", panel = called("panel", kind)),
        State::Has(StatusKind::Stun) => t!("state-stunned").into(),
        State::Has(status) => t!("state-has", status = called("status", status)),
        State::Under(percent) => t!("state-under", percent),
        State::Still(ticks) => t!("state-still", time = seconds(ticks)),
        State::Near(columns) => t!("state-near", count = columns),
        State::Parried(ticks) => t!("state-parried", time = seconds(ticks)),
        State::Front
        | State::Back
        | State::InRow
        | State::NoChips
        | State::HasCrate
        | State::Alone
        | State::Navi
        | State::Floats
        | State::Busy
        | State::Guarded => called("state", state).into(),
    }
}

enum Clause {
    Whole(String),
    /// Only the state, since all of the foe's share one clause.
    Foe(String),
}

/// None for one that is part of the attack's own name.
fn condition_in_words(condition: &Condition, holds: bool) -> Option<Clause> {
    let state = |it| if holds { state_in_words(it) } else { t!("state-not", state = state_in_words(it)) };
    Some(Clause::Whole(match condition {
        Condition::Not(inner) => return condition_in_words(inner, !holds),
        Condition::Wind => if holds { t!("condition-wind") } else { t!("condition-calm") }.into(),
        Condition::After(ticks) if holds => t!("condition-after", time = seconds(*ticks)),
        Condition::After(ticks) => t!("condition-before", time = seconds(*ticks)),
        Condition::Me(State::Still(ticks)) if !holds => t!("condition-stepped", time = seconds(*ticks)),
        Condition::Me(it) => t!("condition-me", state = state(*it)),
        Condition::Foe(it) => return Some(Clause::Foe(state(*it))),
        _ if holds => return None,
        other => t!("condition-except", attack = attack_in_words(std::slice::from_ref(other))?),
    }))
}

fn occasion(trigger: &Trigger) -> String {
    let (attack, every) = (attack_in_words(&trigger.when), trigger.every.map_or(1, u16::from));
    let hit = |hit: &str| attack.as_ref().map_or(hit.into(), |attack| t!("occasion-hit-from", hit, attack));
    let event = match trigger.on {
        Event::Timer(ticks) => {
            return t!("occasion-timer", time = seconds(u32::from(ticks.get()) * u32::from(every)));
        }
        Event::Sinking | Event::Fall => return called("occasion", trigger.on).into(),
        Event::WindUp | Event::Launch | Event::Dealing => attack.clone().unwrap_or(t!("attack-any").into()),
        Event::Hit => hit(t!("occasion-hit")),
        Event::Taking | Event::Hurt => hit(t!("occasion-hurt")),
        Event::Round
        | Event::Step
        | Event::Dodge
        | Event::AllyLaunch
        | Event::Block
        | Event::Parry
        | Event::Counter
        | Event::Defeat
        | Event::AllyFall
        | Event::CrateBreak => called("occasion", trigger.on).into(),
    };
    if every > 1 { t!("occasion-every", count = every, event) } else { t!("occasion-each", event) }
}

fn change_in_words(change: HitChange) -> Vec<String> {
    let scale = change.percent.map(|it| t!("change-damage", by = i32::from(it) - 100));
    let element = change.element.map(|it| t!("effect-becomes", element = called("element", it)));
    scale.into_iter().chain(element).chain(hit_effects(&change.applied_to(&Hit::default()))).collect()
}

fn rework_in_words(change: &Rework) -> Vec<String> {
    let flags = [
        (change.twice, t!("trigger-goes-off-twice")),
        (change.wider, t!("trigger-covers-rows-beside")),
        (change.farther, t!("trigger-reaches-farther")),
        (change.pierces, t!("change-pierces")),
        (change.seeks, t!("trigger-finds-nearest-enemy")),
    ];
    let scales = [
        (change.windup, "change-windup"),
        (change.recover, "change-recovery"),
        (change.support, "change-support"),
    ];
    let mut words: Vec<_> = flags.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()).collect();
    words.extend(scales.into_iter().filter_map(|(by, key)| Some(t!(key, by = i32::from(by?) - 100))));
    words.extend(change.hit.into_iter().flat_map(change_in_words));
    words.extend(change.also.iter().flat_map(|it| parts_in_words(it, &|hit| *hit)));
    words
}

/// All that follows the occasion: its conditions, and what is done.
fn outcome(trigger: &Trigger) -> Option<(Vec<String>, String)> {
    let mut does: Vec<_> = trigger.parts.iter().flat_map(|it| parts_in_words(it, &|hit| *hit)).collect();
    does.extend(trigger.hit.into_iter().flat_map(change_in_words));
    does.extend(trigger.attack.iter().flat_map(rework_in_words));
    does.extend(trigger.boost.into_iter().flat_map(boost_effects));
    let others = [
        trigger.chip.as_ref().map(|it| t!("trigger-loads", name = local(&it.name))),
        trigger.reloads.then(|| t!("trigger-loads-last-chip").into()),
        trigger.charges.then(|| t!("trigger-fills-the-charge").into()),
        (trigger.from == Place::Crates).then(|| t!("trigger-from-each-crate").into()),
        (trigger.on == Event::Sinking && does.is_empty()).then(|| t!("trigger-keeps-1-hp").into()),
    ];
    does.extend(others.into_iter().flatten());
    let limit = trigger.limit.map(u16::from).filter(|&it| it < FELT_LIMIT);
    let limits = [
        (trigger.cooldown >= FELT_COOLDOWN).then(|| t!("trigger-cooldown", time = seconds(trigger.cooldown))),
        limit.map(|count| t!("trigger-limit", count)),
    ];
    let (limits, effects) = (commas(limits.into_iter().flatten()), commas(&does));
    let effects = if limits.is_empty() { effects } else { t!("trigger-limited", effects, limits) };
    (!does.is_empty()).then(|| (conditions_in_words(&trigger.when), effects))
}

fn conditions_in_words(conditions: &[Condition]) -> Vec<String> {
    let (mut clauses, mut states, mut foes_place) = (Vec::new(), Vec::new(), None);
    for clause in conditions.iter().filter_map(|it| condition_in_words(it, true)) {
        match clause {
            Clause::Whole(words) => clauses.push(words),
            Clause::Foe(state) => {
                foes_place.get_or_insert(clauses.len());
                states.push(state);
            }
        }
    }
    if let Some(place) = foes_place {
        clauses.insert(place, t!("condition-foe", state = list_with("list-and", states)));
    }
    clauses
}

pub(super) fn bonus_in_words(bonus: &Bonus) -> String {
    t!(
        "trigger-bonus",
        effects = list_with("list-and", change_in_words(bonus.hit)),
        when = commas(conditions_in_words(&bonus.when))
    )
}

fn is_drawback(trigger: &Trigger) -> bool {
    let percent = trigger.hit.and_then(|it| it.percent).unwrap_or(100);
    if trigger.on == Event::Taking { percent > 100 } else { percent < 100 }
}

/// Those that differ only in their occasion share a line.
pub(super) fn trigger_lines(triggers: &[&Arc<Trigger>]) -> Vec<Line> {
    let mut lines = Vec::new();
    for alike in triggers.chunk_by(|a, b| outcome(a) == outcome(b) && a.costs == b.costs) {
        let (first, occasions) = (alike[0], list_with("list-and", alike.iter().map(|it| occasion(it))));
        match (outcome(first), first.costs) {
            (None, 0) => {}
            (None, hp) => lines.push(Line::new(t!("trigger-costs-hp", occasions, hp), true)),
            (Some((conditions, effects)), hp) => {
                let when = commas([occasions].into_iter().chain(conditions));
                lines.push(Line::new(t!("trigger-line", when, effects), is_drawback(first)));
                lines.extend((hp > 0).then(|| Line::new(t!("trigger-that-costs-hp", hp), true)));
            }
        }
    }
    lines
}
