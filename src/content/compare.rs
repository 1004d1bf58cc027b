//! How the definitions of a bundle stand to this game's own: alike, different, or unknown here.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::{Value, json};

use super::bundle::Piece;
use super::{Attack, Catalog, ChipDef, FormDef, Kind, Part, Shelf, Unpacked};

/// Fields that no battle's result depends on. A deck travels as the chips in it.
const LOOKS: &str = "name text rarity deck model fit logo picture appendage prop paint rank cues \
                     adrift obstacle_model music backdrop clouds sea";
const LONGEST_VALUE: usize = 24;
const MAX_NAMED: usize = 4;

#[derive(Default)]
pub struct Comparison {
    differences: Vec<Difference>,
    pub foreign: Vec<ForeignContent>,
}

struct Difference {
    what: String,
    field: String,
    /// This game's, and the bundle's.
    values: [String; 2],
}

/// A definition that this game has no file for.
#[derive(Clone, Debug, PartialEq)]
pub struct ForeignContent {
    pub kind: Kind,
    pub name: String,
    pub numbers: String,
}

impl Comparison {
    /// None if nothing differs. `ours` and `theirs` say whose each value is, such as "for the host".
    pub fn differences(&self, ours: &str, theirs: &str) -> Option<String> {
        let tell = |Difference { what, field, values: [a, b] }: &Difference| {
            format!("{what}: `{field}` is {a} {ours} and {b} {theirs}")
        };
        let mut told: Vec<_> = self.differences.iter().take(MAX_NAMED).map(tell).collect();
        let more = self.differences.len() - told.len();
        told.extend((more > 0).then(|| format!("and {more} more")));
        (!told.is_empty()).then(|| told.join("; "))
    }

    fn add<T>(
        &mut self,
        (kind, shelf): (Kind, &Shelf<T>),
        def: &super::Def<T>,
        rules: fn(&T) -> Value,
        describe: impl FnOnce() -> (String, Vec<String>),
    ) {
        match shelf.get(&def.id) {
            Some(ours) => self.differences.extend(first_difference("", &rules(ours), &rules(def)).map(
                |(field, values)| Difference {
                    what: format!("the {} `{}`", kind.name(), def.id),
                    field,
                    values,
                },
            )),
            None => {
                let (name, numbers) = describe();
                self.foreign.push(ForeignContent { kind, name, numbers: numbers.join(" · ") });
            }
        }
    }
}

impl Unpacked {
    pub fn compare(&self, catalog: &Catalog) -> Comparison {
        let mut all = Comparison::default();
        for piece in &self.0 {
            match piece {
                Piece::Chip(it) => {
                    let shelf = if it.is_signal() {
                        (Kind::Signal, &catalog.signals)
                    } else {
                        (Kind::Chip, &catalog.chips)
                    };
                    all.add(shelf, it, rules_of, || (it.name.clone(), of_chip(it)));
                }
                Piece::Navi(it) => all.add((Kind::Navi, &catalog.navis), it, rules_of, || {
                    let mut numbers = vec![format!("{} HP", it.hp)];
                    numbers.extend(it.element.map(|element| format!("{element:?}")));
                    numbers.extend(of_kit(&it.charge_shot, &it.charge_attack, &it.passives));
                    numbers.extend(it.tap_attack.as_ref().map(|tap| format!("tap: {}", of_attack(tap))));
                    (it.name.clone(), numbers)
                }),
                Piece::Form(it) => all
                    .add((Kind::Form, &catalog.forms), it, rules_of_form, || (it.name.clone(), of_form(it))),
                Piece::Virus(it) => all.add((Kind::Virus, &catalog.viruses), it, rules_of, || {
                    let moves =
                        it.moves.iter().map(|(name, attack)| format!("{name}: {}", of_attack(attack)));
                    (
                        it.name.clone(),
                        [format!("{} HP", it.hp)]
                            .into_iter()
                            .chain(moves)
                            .chain(of_kit(&None, &None, &it.passives))
                            .collect(),
                    )
                }),
                Piece::Stage(it) => all.add((Kind::Stage, &catalog.stages), it, rules_of, || {
                    let (panels, crates, chance) = (it.panels.len(), it.obstacles.len(), it.supplies.chance);
                    (
                        it.name.clone(),
                        vec![format!("{panels} special panels · {crates} crates · {chance}% supplies")],
                    )
                }),
            }
        }
        all.differences.sort_by(|a, b| a.what.cmp(&b.what));
        all.foreign.sort_by_key(|it| it.kind != Kind::Navi);
        all
    }
}

fn rules_of<T: Serialize>(def: &T) -> Value {
    let mut rules = json!(def);
    if let Some(fields) = rules.as_object_mut() {
        fields.retain(|field, _| !LOOKS.split_whitespace().any(|look| look == field));
    }
    rules
}

fn rules_of_form(form: &FormDef) -> Value {
    let mut rules = rules_of(form);
    rules["friend"] = json!({"charge": form.charge(), "passives": form.all_passives().collect::<Vec<_>>()});
    rules
}

/// The innermost field, with its two values.
fn first_difference(field: &str, ours: &Value, theirs: &Value) -> Option<(String, [String; 2])> {
    let brief = |value: &Value| match value.to_string() {
        _ if value.is_null() => "not set".into(),
        text if text.chars().count() <= LONGEST_VALUE => text,
        text => text.chars().take(LONGEST_VALUE).collect::<String>() + "…",
    };
    match (ours, theirs) {
        (Value::Object(a), Value::Object(b)) => a
            .keys()
            .chain(b.keys())
            .collect::<BTreeSet<_>>()
            .into_iter()
            .find_map(|key| first_difference(key, &ours[key], &theirs[key])),
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            a.iter().zip(b).find_map(|(a, b)| first_difference(field, a, b))
        }
        (Value::String(_), Value::String(_)) if field == "look" => None,
        _ => (ours != theirs).then(|| (field.into(), [ours, theirs].map(brief))),
    }
}

fn of_attack(attack: &Attack) -> String {
    let damage = attack.parts.total(|part| part.hit().map_or(0, |hit| hit.damage.into()));
    let heal = attack.parts.total(|part| if let Part::Heal(amount) = part { (*amount).into() } else { 0 });
    let mut words = format!("{damage} damage in all, wind-up {}, recovery {}", attack.windup, attack.recover);
    words.extend((heal > 0).then(|| format!(", heals {heal}")));
    let mut effects = BTreeSet::new();
    note_effects(&json!(attack.parts), &mut effects);
    words.extend(effects.iter().map(|effect| format!(", {effect}")));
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

fn of_kit(shot: &Option<String>, attack: &Option<Attack>, passives: &[String]) -> Vec<String> {
    let charge = attack.as_ref().map(of_attack).or(shot.clone()).map(|it| format!("charge shot: {it}"));
    charge.into_iter().chain(passives.iter().map(|name| format!("passive: {name}"))).collect()
}

fn of_chip(chip: &ChipDef) -> Vec<String> {
    let price = if chip.is_signal() { chip.recipe.join(" + ") } else { format!("costs {}", chip.cost) };
    let behaviour = chip.behaviour.as_ref().map(|name| format!("behaviour: {name}"));
    let boost = chip.boost.map(|it| format!("adds {} damage and {} echoes", it.damage, it.echoes));
    [price].into_iter().chain(chip.attack.as_ref().map(of_attack)).chain(boost).chain(behaviour).collect()
}

fn of_form(form: &FormDef) -> Vec<String> {
    let (shot, attack) = form.charge().unwrap_or((&None, &None));
    let mut numbers = of_kit(shot, attack, &form.all_passives().cloned().collect::<Vec<_>>());
    numbers.extend(form.element.map(|element| format!("{element:?}")));
    numbers.extend(form.chip_bonus.map(|(pose, damage)| format!("+{damage} damage for {pose:?} chips")));
    numbers
}
