//! Navi files, what they inherit, and the rules of a legal deck.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::num::NonZeroU32;

use serde::Deserialize;

use super::{BehaviourNames, Catalog, Element, Letter, Problem, Role, Source, Store, StorePath};

pub const DECK_SIZE: usize = 24;
pub const MOST_OF_A_NAME: usize = 3;
pub const DECK_BUDGET: u32 = 60;

#[derive(Debug)]
pub struct NaviDef {
    pub name: String,
    pub text: String,
    pub model: String,
    pub hp: u32,
    pub element: Option<Element>,
    pub charge_shot: String,
    pub arms: Option<String>,
    pub passives: Vec<String>,
    /// Chip ids, each with one copy's letter.
    pub deck: Vec<(String, Letter)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Navi")]
pub(super) struct NaviFile {
    name: String,
    #[serde(default)]
    text: String,
    model: String,
    hp: Option<NonZeroU32>,
    element: Option<Element>,
    charge_shot: Option<String>,
    arms: Option<String>,
    #[serde(default)]
    passives: Vec<String>,
    /// For each chip id, one letter a copy.
    deck: Option<BTreeMap<String, String>>,
}

impl NaviFile {
    /// Takes the HP, charge shot and deck that the file leaves out from `base`.
    pub fn complete(
        self,
        source: &Source,
        base: Option<&NaviDef>,
        catalog: &Catalog,
        behaviours: &BehaviourNames,
    ) -> Result<NaviDef, Problem> {
        let missing = |field| source.problem(format!("the field `{field}` is missing"));
        let deck = self.deck.map(|deck| legal_deck(&deck, source, catalog)).transpose()?;
        let navi = NaviDef {
            name: self.name,
            text: self.text,
            model: self.model,
            hp: self.hp.map(u32::from).or(base.map(|base| base.hp)).ok_or_else(|| missing("hp"))?,
            element: self.element,
            charge_shot: (self.charge_shot.or(base.map(|base| base.charge_shot.clone())))
                .ok_or_else(|| missing("charge_shot"))?,
            arms: self.arms,
            passives: self.passives,
            deck: deck.or(base.map(|base| base.deck.clone())).ok_or_else(|| missing("deck"))?,
        };
        behaviours.require(Role::ChargeShot, &navi.charge_shot, source)?;
        navi.arms.iter().try_for_each(|name| behaviours.require(Role::Arms, name, source))?;
        navi.passives.iter().try_for_each(|name| behaviours.require(Role::Passive, name, source))?;
        Ok(navi)
    }
}

/// The name of the picture that is called like a navi's file and lies beside it, if there is one.
pub fn find_logo(store: &Store, navi_file: &StorePath) -> Option<String> {
    let name = navi_file.path.file_stem()?.to_str()?;
    let name = name
        .rsplit_once('.')
        .filter(|(_, kind)| kind.eq_ignore_ascii_case("navi"))
        .map_or(name, |(name, _)| name);
    let is_there = |named: &String| {
        let read = store.read(&navi_file.sibling(named), 0);
        !read.is_err_and(|error| error.kind() == ErrorKind::NotFound)
    };
    [name, &name.to_lowercase()].map(|name| format!("{name}.logo.png")).into_iter().find(is_there)
}

fn legal_deck(
    listed: &BTreeMap<String, String>,
    source: &Source,
    catalog: &Catalog,
) -> Result<Vec<(String, Letter)>, Problem> {
    let mut deck: Vec<(String, Letter)> = Vec::new();
    let mut cost = 0;
    for (id, letters) in listed {
        let fault = |message| source.problem_at_string(id, message);
        let key = id.to_lowercase();
        catalog.require_chip(id, source)?;
        for letter in letters.chars() {
            deck.push((key.clone(), Letter::try_from(letter).map_err(fault)?));
            cost += catalog.chips.get(&key).map_or(0, |chip| u32::from(chip.cost));
            if deck.iter().filter(|(held, _)| *held == key).count() > MOST_OF_A_NAME {
                return Err(fault(format!("a deck holds at most {MOST_OF_A_NAME} of `{id}`")));
            }
        }
    }
    let fault = |message| Err(source.problem_at("deck:", message));
    if deck.len() != DECK_SIZE {
        return fault(format!("a deck holds {DECK_SIZE} chips, and this one has {}", deck.len()));
    }
    if cost > DECK_BUDGET {
        return fault(format!("a deck's chips may cost {DECK_BUDGET} in all, and these cost {cost}"));
    }
    deck.retain(|(id, _)| catalog.chips.contains_key(id));
    Ok(deck)
}
