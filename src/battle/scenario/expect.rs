//! What a scenario expects, at its end or on the way.

use std::fmt::Debug;

use serde::Deserialize;
use tidewire_content::{PanelId, PanelKind, Side, id_of};

use crate::{ArmOut, Battle, BattleId, Body, Deck, History, Outcome, StatusKind};

#[derive(Clone, Deserialize)]
pub(super) enum Expectation {
    At(u32, PanelId),
    Hp(u32, u32),
    Kind(PanelId, PanelKind),
    Owner(PanelId, Side),
    Winner(Outcome),
    Has(u32, StatusKind),
    Lacks(u32, StatusKind),
    /// Those that are hoisted, the next one first.
    Chips(u32, Vec<String>),
    /// Those that a draw offers, in any order.
    Hand(u32, Vec<String>),
    Arm(u32, String),
    /// Every panel with a warning ring.
    Warned(Vec<PanelId>),
    /// How many hits it has landed, and their damage in all.
    Hits(u32, u32),
    Dealt(u32, u32),
    /// These hold after that tick, where the others hold at the end.
    After(u32, Vec<Expectation>),
}

impl Expectation {
    pub fn fighter(&self) -> Option<u32> {
        match *self {
            Self::At(fighter, _)
            | Self::Hp(fighter, _)
            | Self::Has(fighter, _)
            | Self::Lacks(fighter, _)
            | Self::Chips(fighter, _)
            | Self::Hand(fighter, _)
            | Self::Arm(fighter, _)
            | Self::Hits(fighter, _)
            | Self::Dealt(fighter, _) => Some(fighter),
            Self::Kind(..) | Self::Owner(..) | Self::Winner(_) | Self::Warned(_) | Self::After(..) => None,
        }
    }

    pub fn chips(&self) -> &[String] {
        if let Self::Chips(_, ids) | Self::Hand(_, ids) = self { ids } else { &[] }
    }

    pub fn failure(&self, battle: &Battle, history: &History) -> Option<String> {
        let body = |&fighter: &u32| battle.get::<Body>(BattleId(fighter));
        let hits = |&fighter: &u32| history.hits_by(BattleId(fighter));
        match self {
            Self::At(fighter, at) => {
                let found = body(fighter).and_then(|body| battle.position(body));
                compare(format!("At({fighter}, {at})"), i64::from(*at), found.map(i64::from))
            }
            Self::Hp(fighter, hp) => {
                compare(format!("Hp({fighter}, {hp})"), *hp, body(fighter).map(|body| body.hp))
            }
            Self::Kind(at, kind) => {
                compare(format!("Kind({at}, {kind:?})"), *kind, Some(battle.panels()[*at].kind))
            }
            Self::Owner(at, side) => {
                compare(format!("Owner({at}, {side:?})"), *side, Some(battle.panels()[*at].owner))
            }
            Self::Winner(outcome) => compare(format!("Winner({outcome:?})"), *outcome, battle.outcome()),
            Self::Has(fighter, status) | Self::Lacks(fighter, status) => {
                let found: Vec<_> = body(fighter)?.active_statuses().map(|(kind, _)| kind).collect();
                let (word, is_wanted) =
                    if let Self::Has(..) = self { ("Has", true) } else { ("Lacks", false) };
                (found.contains(status) != is_wanted)
                    .then(|| format!("expected {word}({fighter}, {status:?}), found {found:?}"))
            }
            Self::Chips(fighter, ids) => {
                let found = battle.hoisted(BattleId(*fighter)).map(|chip| chip.card.def.full_id());
                let expected: Vec<_> = ids.iter().map(|id| id_of(id)).collect();
                compare(format!("Chips({fighter}, {ids:?})"), expected, Some(found.collect()))
            }
            Self::Hand(fighter, ids) => {
                let hand = battle.get::<Deck>(BattleId(*fighter)).map(|deck| &deck.hand);
                let found = hand.map(|hand| sorted(hand.iter().map(|card| card.def.full_id())));
                compare(format!("Hand({fighter}, {ids:?})"), sorted(ids.iter().map(|id| id_of(id))), found)
            }
            Self::Arm(fighter, mode) => {
                let found = battle.get::<ArmOut>(BattleId(*fighter)).map(|arm| arm.0);
                compare(format!("Arm({fighter}, {mode:?})"), mode.as_str(), found)
            }
            Self::Warned(panels) => {
                let mut expected = sorted(panels.iter().copied().map(i64::from));
                expected.dedup();
                let found = battle.warned_panels().map(i64::from).collect();
                compare(format!("Warned({expected:?})"), expected, Some(found))
            }
            Self::Hits(fighter, count) => {
                compare(format!("Hits({fighter}, {count})"), *count as usize, Some(hits(fighter).count()))
            }
            Self::Dealt(fighter, damage) => {
                let found = hits(fighter).map(u64::from).sum();
                compare(format!("Dealt({fighter}, {damage})"), u64::from(*damage), Some(found))
            }
            // Reading the file has put what it holds on its own tick.
            Self::After(..) => None,
        }
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort();
    items
}

fn compare<T: PartialEq + Debug>(expectation: String, expected: T, found: Option<T>) -> Option<String> {
    match found {
        Some(found) if found == expected => None,
        Some(found) => Some(format!("expected {expectation}, found {found:?}")),
        None => Some(format!("expected {expectation}, found none")),
    }
}
