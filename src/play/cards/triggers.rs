//! A trigger as a sentence: when, what, and how often.

use std::sync::Arc;

use tidewire_content::{
    Bonus, Condition, Event, Hit, HitChange, Means, Place, Rework, State, StatusKind, Trigger,
};

use super::chip::kind_of;
use super::effects::{boost_effects, hit_effects, panel_name, parts_in_words};
use super::{Line, seconds};

/// A cooldown that is shorter than this is hardly felt, and a limit that is higher is never reached.
const FELT_COOLDOWN: u16 = 60;
const FELT_LIMIT: u16 = 100;
const FOE_IS: &str = "if the foe is ";

fn ordinal(number: u16) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

fn means_in_words(means: Means) -> &'static str {
    match means {
        Means::Shot => "plain shot",
        Means::Charge => "charge shot",
        Means::Chip => "chip",
        Means::Move => "move",
        Means::Passive => "fitting's attack",
    }
}

/// The attack that the conditions ask for, if they ask for any.
fn attack_in_words(when: &[Condition]) -> Option<String> {
    let (mut words, mut noun) = (Vec::new(), None);
    for condition in when {
        match condition {
            Condition::By(means) => noun = Some(means_in_words(*means)),
            Condition::Pose(pose) => words.push(kind_of(*pose).to_lowercase()),
            Condition::Element(element) => words.push(format!("{element:?}")),
            Condition::Hurts => words.insert(0, "damaging".into()),
            _ => {}
        }
    }
    (noun.is_some() || !words.is_empty())
        .then(|| [words, vec![noun.unwrap_or("attack").into()]].concat().join(" "))
}

fn state_in_words(state: State) -> String {
    match state {
        State::On(kind) => format!("on a {} panel", panel_name(kind)),
        State::Has(StatusKind::Stun) => "stunned".into(),
        State::Has(status) => format!("affected by {}", format!("{status:?}").to_lowercase()),
        State::Under(percent) => format!("under {percent}% HP"),
        State::Still(ticks) => format!("still for {}", seconds(ticks)),
        State::Front => "in the front column".into(),
        State::Back => "in the back column".into(),
        State::Near(columns) => format!("within {columns} columns"),
        State::InRow => "in the same row".into(),
        State::NoChips => "out of chips".into(),
        State::HasCrate => "owning a crate".into(),
        State::Alone => "alone".into(),
        State::Navi => "a navi".into(),
        State::Floats => "floating".into(),
        State::Busy => "in the middle of an attack".into(),
        State::Guarded => "guarding or shielded".into(),
        State::Parried(ticks) => format!("within {} of a parry", seconds(ticks)),
    }
}

/// None for one that is part of the attack's own name.
fn condition_in_words(condition: &Condition, holds: bool) -> Option<String> {
    let not = if holds { "" } else { "not " };
    Some(match condition {
        Condition::Not(inner) => return condition_in_words(inner, !holds),
        Condition::Wind => if holds { "in a wind" } else { "in a calm" }.into(),
        Condition::After(ticks) if holds => format!("after {} of fighting", seconds(*ticks)),
        Condition::After(ticks) => format!("in the first {}", seconds(*ticks)),
        Condition::Me(State::Still(ticks)) if !holds => format!("within {} of a step", seconds(*ticks)),
        Condition::Me(state) => format!("while {not}{}", state_in_words(*state)),
        Condition::Foe(state) => format!("{FOE_IS}{not}{}", state_in_words(*state)),
        _ if holds => return None,
        other => format!("but for a {}", attack_in_words(std::slice::from_ref(other))?),
    })
}

fn occasion(trigger: &Trigger) -> String {
    let (attack, every) = (attack_in_words(&trigger.when), trigger.every.map_or(1, u16::from));
    let hit = |words: &str| attack.as_ref().map_or(words.into(), |it| format!("{words} from a {it}"));
    let noun = match trigger.on {
        Event::Timer(ticks) => {
            return format!("every {}", seconds(u32::from(ticks.get()) * u32::from(every)));
        }
        Event::Sinking => return "instead of sinking".into(),
        Event::Fall => return "on sinking".into(),
        Event::Round => "round".into(),
        Event::Step => "step".into(),
        Event::Dodge => "narrow escape".into(),
        Event::WindUp | Event::Launch | Event::Dealing => attack.clone().unwrap_or("attack".into()),
        Event::AllyLaunch => "attack by an ally".into(),
        Event::Hit => hit("hit landed"),
        Event::Taking | Event::Hurt => hit("hit taken"),
        Event::Block => "block".into(),
        Event::Parry => "parry".into(),
        Event::Counter => "counter".into(),
        Event::Defeat => "enemy sunk".into(),
        Event::AllyFall => "ally sunk".into(),
        Event::CrateBreak => "crate broken".into(),
    };
    if every > 1 { format!("every {} {noun}", ordinal(every)) } else { format!("each {noun}") }
}

fn change_in_words(change: HitChange) -> Vec<String> {
    let scale = change.percent.map(|it| format!("{:+}% damage", i32::from(it) - 100));
    let element = change.element.map(|it| format!("becomes {it:?}"));
    scale.into_iter().chain(element).chain(hit_effects(&change.applied_to(&Hit::default()))).collect()
}

fn rework_in_words(change: &Rework) -> Vec<String> {
    let flags = [
        (change.twice, "goes off twice"),
        (change.wider, "covers the rows beside it"),
        (change.farther, "reaches farther"),
        (change.pierces, "pierces"),
        (change.seeks, "finds the nearest enemy"),
    ];
    let scales = [(change.windup, "wind-up"), (change.recover, "recovery"), (change.support, "support")];
    let mut words: Vec<_> = flags.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()).collect();
    words.extend(
        scales.into_iter().filter_map(|(by, what)| Some(format!("{:+}% {what}", i32::from(by?) - 100))),
    );
    words.extend(change.hit.into_iter().flat_map(change_in_words));
    words.extend(change.also.iter().flat_map(|it| parts_in_words(it, &|hit| *hit)));
    words
}

/// All that follows the occasion.
fn outcome(trigger: &Trigger) -> Option<String> {
    let mut does: Vec<_> = trigger.parts.iter().flat_map(|it| parts_in_words(it, &|hit| *hit)).collect();
    does.extend(trigger.hit.into_iter().flat_map(change_in_words));
    does.extend(trigger.attack.iter().flat_map(rework_in_words));
    does.extend(trigger.boost.into_iter().flat_map(boost_effects));
    let others = [
        trigger.chip.as_ref().map(|it| format!("loads {}", it.name)),
        trigger.reloads.then(|| "loads the last chip again".into()),
        trigger.charges.then(|| "fills the charge".into()),
        (trigger.from == Place::Crates).then(|| "from each crate".into()),
        (trigger.on == Event::Sinking && does.is_empty()).then(|| "keeps 1 HP".into()),
    ];
    does.extend(others.into_iter().flatten());
    let limit = trigger.limit.map(u16::from).filter(|&it| it < FELT_LIMIT);
    let limits = [
        (trigger.cooldown >= FELT_COOLDOWN).then(|| format!("once in {}", seconds(trigger.cooldown))),
        limit.map(|it| if it == 1 { "once a battle".into() } else { format!("{it} times a battle") }),
    ];
    let limits: Vec<_> = limits.into_iter().flatten().collect();
    let limits = if limits.is_empty() { String::new() } else { format!(" ({})", limits.join(", ")) };
    (!does.is_empty()).then(|| format!("{}: {}{limits}", conditions_in_words(&trigger.when), does.join(", ")))
}

/// Each after a comma.
fn conditions_in_words(conditions: &[Condition]) -> String {
    let mut when = String::new();
    for words in conditions.iter().filter_map(|it| condition_in_words(it, true)) {
        when += &match words.strip_prefix(FOE_IS).filter(|_| when.contains(FOE_IS)) {
            Some(rest) => format!(" and {rest}"),
            None => format!(", {words}"),
        };
    }
    when
}

pub(super) fn bonus_in_words(bonus: &Bonus) -> String {
    let when = conditions_in_words(&bonus.when);
    format!("{} {}", change_in_words(bonus.hit).join(" and "), when.trim_start_matches(", "))
}

fn is_drawback(trigger: &Trigger) -> bool {
    let percent = trigger.hit.and_then(|it| it.percent).unwrap_or(100);
    if trigger.on == Event::Taking { percent > 100 } else { percent < 100 }
}

/// Those that differ only in their occasion share a line.
pub(super) fn trigger_lines(triggers: &[&Arc<Trigger>]) -> Vec<Line> {
    let mut lines = Vec::new();
    for alike in triggers.chunk_by(|a, b| outcome(a) == outcome(b) && a.costs == b.costs) {
        let (first, occasions) =
            (alike[0], alike.iter().map(|it| occasion(it)).collect::<Vec<_>>().join(" and "));
        match (outcome(first), first.costs) {
            (None, 0) => {}
            (None, hp) => lines.push(Line::new(format!("{occasions} costs {hp} HP"), true)),
            (Some(outcome), hp) => {
                lines.push(Line::new(occasions + &outcome, is_drawback(first)));
                lines.extend((hp > 0).then(|| Line::new(format!("that costs {hp} HP"), true)));
            }
        }
    }
    lines
}
