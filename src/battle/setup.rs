//! A battle's set-up, and the first state that it gives.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Body, BodyKind, Card, Chip, Clock, Deck, Dice, Enemy, Ids, Navi, Panels, Round, Rules};
use crate::content::{
    Catalog, ChipDef, Def, Element, FighterDef, Letter, NaviDef, PanelId, PanelKind, Role, Side, StageDef,
    Wind,
};

#[derive(Clone, Debug)]
pub struct Entrant {
    pub def: FighterDef,
    pub side: Side,
    pub at: PanelId,
    pub hp: u32,
    pub max_hp: u32,
    pub element: Option<Element>,
    /// Chips that it starts with, already hoisted.
    pub chips: Vec<Def<ChipDef>>,
    /// A battle in which nobody has a deck has no draws.
    pub deck: Option<Vec<Card>>,
}

impl Entrant {
    /// A fighter as its file describes it, with no chips.
    pub fn new(def: FighterDef, side: Side, at: PanelId) -> Self {
        let (hp, element) = match &def {
            FighterDef::Navi(navi) => (navi.hp, navi.element),
            FighterDef::Virus(virus) => (virus.hp.get(), virus.element),
        };
        Self { def, side, at, hp, max_hp: hp, element, chips: Vec::new(), deck: None }
    }
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub seed: u64,
    /// Each on a panel of its own side that no other has and that is not a gap.
    pub entrants: Vec<Entrant>,
    pub panels: BTreeMap<PanelId, PanelKind>,
    pub winds: Vec<Wind>,
}

/// Columns from a side's back edge, and rows, in the order in which fighters fill them.
const STARTS: [(i32, i32); 9] = [(1, 1), (0, 0), (0, 2), (2, 0), (2, 2), (0, 1), (1, 0), (1, 2), (2, 1)];

impl Setup {
    /// One navi on red against `enemies` on blue, every navi with its own deck.
    pub fn versus(
        catalog: &Catalog,
        navi: &Def<NaviDef>,
        enemies: &[String],
        stage: &StageDef,
        seed: u64,
    ) -> Result<Self, String> {
        let enemies: Vec<_> = enemies.iter().map(|id| catalog.fighter(id)).collect::<Result<_, _>>()?;
        let (mut entrants, mut panels) = (Vec::new(), stage.panels.clone());
        for (side, team) in [(Side::Red, vec![FighterDef::Navi(navi.clone())]), (Side::Blue, enemies)] {
            let red_starts = STARTS.iter().filter_map(|&(column, row)| PanelId::at(column, row));
            let mut starts: Vec<_> =
                red_starts.map(|at| if side == Side::Red { at } else { at.mirrored() }).collect();
            if !(1..=starts.len()).contains(&team.len()) {
                return Err(format!("a side holds 1 to {} fighters, not {}", starts.len(), team.len()));
            }
            // Gaps are filled only for those who would have nowhere else to stand.
            starts.sort_by_key(|at| stage.panels.get(at) == Some(&PanelKind::Gap));
            panels.retain(|at, kind| *kind != PanelKind::Gap || !starts[..team.len()].contains(at));
            for (def, at) in team.into_iter().zip(starts) {
                let card = |(id, letter): &(String, Letter)| {
                    catalog.chip(id).map(|def| Card { def, letter: *letter })
                };
                let deck = match &def {
                    FighterDef::Navi(navi) => Some(navi.deck.iter().map(card).collect::<Result<_, _>>()?),
                    FighterDef::Virus(_) => None,
                };
                entrants.push(Entrant { deck, ..Entrant::new(def, side, at) });
            }
        }
        Ok(Self { seed, entrants, panels, winds: stage.winds.clone() })
    }

    pub(super) fn populate(&self, world: &mut World, rules: &Rules) {
        let (mut ids, mut panels, mut dice) = (Ids::default(), Panels::default(), Dice::new(self.seed, 0));
        self.panels.iter().for_each(|(&at, &kind)| panels.change(at, kind));
        let fighter_ids: Vec<_> = self.entrants.iter().map(|_| ids.next()).collect();
        for (entrant, id) in self.entrants.iter().zip(fighter_ids) {
            panels.place(id, entrant.at);
            let mut fighter = world.spawn(id);
            let kind = match &entrant.def {
                FighterDef::Navi(navi) => {
                    fighter.insert(Navi::new(navi.clone()));
                    navi.behaviours().for_each(|(role, name)| rules.mark(&mut fighter, role, name));
                    BodyKind::Navi
                }
                FighterDef::Virus(virus) => {
                    fighter.insert(Enemy::new(virus.clone()));
                    virus.brain.iter().for_each(|name| rules.mark(&mut fighter, Role::Brain, name));
                    if virus.boss { BodyKind::Boss } else { BodyKind::Virus }
                }
            };
            let body = Body::new(id, kind, entrant.side, entrant.max_hp);
            fighter.insert(Body { hp: entrant.hp, element: entrant.element, ..body });
            if let Some(cards) = &entrant.deck {
                fighter.insert(Deck::shuffled(cards.clone(), &mut dice));
            }
            for def in &entrant.chips {
                world.spawn((
                    ids.next(),
                    Chip { holder: id, card: Card { def: def.clone(), letter: Letter::ANY } },
                ));
            }
        }
        let has_draws = self.entrants.iter().any(|entrant| entrant.deck.is_some());
        world.insert_resource(Round::new(self.winds.clone(), has_draws));
        world.insert_resource(Clock::default());
        world.insert_resource(ids);
        world.insert_resource(panels);
        world.insert_resource(dice);
    }
}
