//! How the definitions of a bundle stand to this game's own: alike, different, or unknown here.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use super::bundle::Piece;
use super::summary::{of_attack, of_chip, of_fitting, of_form, of_kit, of_passives};
use super::{Catalog, ChipDef, FormDef, Kind, Shelf, Trigger, Unpacked};

/// Fields that no battle's result depends on. A deck travels as the chips in it.
const LOOKS: &str = "name text rarity deck model fit logo picture appendage prop paint rank cues \
                     adrift obstacle_model music backdrop clouds sea perks";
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
                Piece::Chip(it) if it.upgrade.is_some() => {
                    let shelf =
                        catalog.chip(&it.full_id()).into_iter().map(|ours| (it.id.clone(), ours)).collect();
                    all.add((Kind::Chip, &shelf), it, rules_of, || (it.name.clone(), of_chip(it)));
                }
                Piece::Fitting(it) => {
                    let shelf = if it.shape.is_some() {
                        (Kind::Fitting, &catalog.fittings)
                    } else {
                        (Kind::Trait, &catalog.traits)
                    };
                    all.add(
                        shelf,
                        it,
                        |it| with_loads(rules_of(it), &it.triggers),
                        || (it.name.clone(), of_fitting(it)),
                    );
                }
                Piece::Chip(it) => {
                    let shelf = if it.is_signal() {
                        (Kind::Signal, &catalog.signals)
                    } else {
                        (Kind::Chip, &catalog.chips)
                    };
                    all.add(shelf, it, rules_of, || (it.name.clone(), of_chip(it)));
                }
                Piece::Navi(it) => all.add(
                    (Kind::Navi, &catalog.navis),
                    it,
                    |it| with_loads(rules_of(it), &it.triggers),
                    || {
                        let mut numbers = vec![format!("{} HP", it.hp)];
                        numbers.extend(it.element.map(|element| format!("{element:?}")));
                        numbers.extend(of_kit(&it.charge_shot, &it.charge_attack, &it.passives));
                        numbers.extend(of_passives(it.stats, &it.triggers));
                        numbers.extend(it.tap_attack.as_ref().map(|tap| format!("tap: {}", of_attack(tap))));
                        (it.name.clone(), numbers)
                    },
                ),
                Piece::Form(it) => all
                    .add((Kind::Form, &catalog.forms), it, rules_of_form, || (it.name.clone(), of_form(it))),
                Piece::Virus(it) => all.add(
                    (Kind::Virus, &catalog.viruses),
                    it,
                    |it| with_loads(rules_of(it), &it.triggers),
                    || {
                        let moves =
                            it.moves.iter().map(|(name, attack)| format!("{name}: {}", of_attack(attack)));
                        (
                            it.name.clone(),
                            [format!("{} HP", it.hp)]
                                .into_iter()
                                .chain(moves)
                                .chain(of_kit(&None, &None, &it.passives))
                                .chain(of_passives(it.stats, &it.triggers))
                                .collect(),
                        )
                    },
                ),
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
    rules["stats"] = json!(form.all_stats());
    rules["triggers"] = json!(form.all_triggers().collect::<Vec<_>>());
    with_loads(rules, form.all_triggers())
}

fn with_loads<'a>(mut rules: Value, triggers: impl IntoIterator<Item = &'a Arc<Trigger>>) -> Value {
    rules["loads"] =
        triggers.into_iter().flat_map(|it| &it.chip).map(|chip| rules_of::<ChipDef>(chip)).collect();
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
        _ if field == "words" => None,
        _ => (ours != theirs).then(|| (field.into(), [ours, theirs].map(brief))),
    }
}
