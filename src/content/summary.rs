//! A definition's rules in a line, for a player who must accept what another has brought.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};

use super::{Attack, Boost, ChipDef, FittingDef, FormDef, Part, Stats, Timeline, Trigger};

fn of_parts(parts: &Timeline, timing: &str) -> String {
    let damage = parts.total(|part| part.hit().map_or(0, |hit| hit.damage.into()));
    let heal = parts.total(|part| if let Part::Heal(amount) = part { (*amount).into() } else { 0 });
    let mut words = format!("{damage} damage in all{timing}");
    words.extend((heal > 0).then(|| format!(", heals {heal}")));
    let mut effects = BTreeSet::new();
    note_effects(&json!(parts), &mut effects);
    words.extend(effects.iter().map(|effect| format!(", {effect}")));
    words
}

pub(super) fn of_attack(attack: &Attack) -> String {
    let mut words =
        of_parts(&attack.parts, &format!(", wind-up {}, recovery {}", attack.windup, attack.recover));
    if let Some(then) = &attack.then {
        let ways = [&then.ahead, &then.up, &then.down].into_iter().flatten().chain([&then.attack]);
        words += &format!(", then {}", ways.map(of_attack).collect::<Vec<_>>().join(" or "));
    }
    words
}

/// What an attack does besides damage, which matters as much to whoever must accept it.
fn note_effects(parts: &Value, effects: &mut BTreeSet<String>) {
    match parts {
        Value::Array(all) => {
            for part in all {
                note_effects(part, effects);
            }
        }
        Value::Object(fields) => {
            for (field, value) in fields {
                match (field.as_str(), value) {
                    ("stun" | "breaking" | "drains", Value::Bool(true)) => _ = effects.insert(field.clone()),
                    ("root" | "toss" | "venom" | "slow" | "jam", ticks) if ticks != 0 => {
                        effects.insert(format!("{field} {ticks}"));
                    }
                    ("Status" | "Shield", Value::Array(pair)) => {
                        let name = pair[0]
                            .as_str()
                            .or(pair[0].as_object().and_then(|it| it.keys().next().map(|it| &it[..])));
                        effects.insert(format!("{} {}", name.unwrap_or(field).to_lowercase(), pair[1]));
                    }
                    _ => note_effects(value, effects),
                }
            }
        }
        _ => {}
    }
}

pub(super) fn of_kit(shot: &Option<String>, attack: &Option<Attack>, passives: &[String]) -> Vec<String> {
    let charge = attack.as_ref().map(of_attack).or(shot.clone()).map(|it| format!("charge shot: {it}"));
    charge.into_iter().chain(passives.iter().map(|name| format!("passive: {name}"))).collect()
}

fn of_boost(boost: Boost) -> String {
    format!("adds {} damage and {} echoes", boost.damage, boost.echoes)
}

pub(super) fn of_chip(chip: &ChipDef) -> Vec<String> {
    let price = if chip.is_signal() { chip.recipe.join(" + ") } else { format!("costs {}", chip.cost) };
    let behaviour = chip.behaviour.as_ref().map(|name| format!("behaviour: {name}"));
    let boost = chip.boost.map(of_boost);
    [price].into_iter().chain(chip.attack.as_ref().map(of_attack)).chain(boost).chain(behaviour).collect()
}

pub(super) fn of_form(form: &FormDef) -> Vec<String> {
    let (shot, attack) = form.charge().unwrap_or((&None, &None));
    let mut numbers = of_kit(shot, attack, &form.all_passives().cloned().collect::<Vec<_>>());
    numbers.extend(of_passives(form.all_stats(), form.all_triggers()));
    numbers.extend(form.element.map(|element| format!("{element:?}")));
    numbers.extend(form.chip_bonus.map(|(pose, damage)| format!("+{damage} damage for {pose:?} chips")));
    numbers
}

pub(super) fn of_fitting(fitting: &FittingDef) -> Vec<String> {
    let feeds = fitting
        .feeds
        .map(|it| format!("feeds {} damage and {}% haste", it.boost.map_or(0, |it| it.damage), it.haste));
    of_passives(fitting.stats, &fitting.triggers).into_iter().chain(feeds).collect()
}

pub(super) fn of_passives<'a>(
    stats: Stats,
    triggers: impl IntoIterator<Item = &'a Arc<Trigger>>,
) -> Vec<String> {
    stats.in_words().into_iter().chain(triggers.into_iter().map(|it| of_trigger(it))).collect()
}

fn of_trigger(trigger: &Trigger) -> String {
    let mut effects = BTreeSet::new();
    note_effects(&json!([trigger.hit, trigger.boost, trigger.attack]), &mut effects);
    let change = trigger.hit.or(trigger.attack.as_ref().and_then(|it| it.hit));
    let all = [
        trigger.parts.as_ref().map(|parts| of_parts(parts, "")),
        change.and_then(|it| it.percent).map(|percent| format!("{percent}% damage")),
        trigger
            .attack
            .as_ref()
            .map(|it| format!("changes the attack{}", if it.twice { ", which runs twice" } else { "" })),
        trigger.attack.as_ref().and_then(|it| it.also.as_ref()).map(|parts| of_parts(parts, "")),
        trigger.boost.map(of_boost),
        trigger.chip.as_ref().map(|chip| format!("loads {} ({})", chip.name, of_chip(chip).join(", "))),
        trigger.reloads.then(|| "loads the last chip again".into()),
        trigger.charges.then(|| "fills the charge".into()),
        trigger.limit.map(|times| format!("{times} a battle")),
        (trigger.cooldown > 0).then(|| format!("cooldown {}", trigger.cooldown)),
    ];
    format!(
        "on {:?}: {}",
        trigger.on,
        all.into_iter().flatten().chain(effects).collect::<Vec<_>>().join(", ")
    )
}
