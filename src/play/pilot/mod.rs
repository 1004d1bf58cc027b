//! A CPU player. It reads the battle as a person would, a moment late, and answers with ordinary inputs.

mod arms;
mod attention;
mod danger;
mod fight;
mod footwork;
mod hoist;
mod masher;
mod sight;
mod simulate;
mod skill;
mod worth;

use tidewire_battle::{Battle, BattleId, Body, Deck, Dice, Input, Navi, Phase};
use tidewire_content::Level;

pub use simulate::{Tally, play, run_scenario, share_out, simulate};

/// Long enough for somebody watching to see the hand.
const DRAW_THINKING_TICKS: u16 = 45;

/// For red's pilots and for blue's.
pub type Levels = [Level; 2];

#[derive(Clone)]
pub struct Pilot {
    fighter: BattleId,
    skill: skill::Skill,
    dice: Dice,
    thought_for: u16,
    fighting: fight::Fighting,
    masher: Option<masher::Masher>,
}

impl Pilot {
    pub fn new(fighter: BattleId, level: Level, seed: u64) -> Self {
        let dice = Dice::new(seed, 1 + u64::from(fighter.0));
        Self {
            fighter,
            skill: level.into(),
            dice,
            thought_for: 0,
            fighting: Default::default(),
            masher: (level == Level::Masher).then(Default::default),
        }
    }

    /// A pilot for each navi of a battle.
    pub fn crew(battle: &Battle, levels: Levels, seed: u64) -> Vec<Self> {
        let navis = battle.bodies().filter(|body| battle.get::<Navi>(body.id).is_some());
        navis.map(|body| Self::new(body.id, levels[body.side as usize], seed)).collect()
    }

    pub fn fighter(&self) -> BattleId {
        self.fighter
    }

    /// Puts this tick's input at its fighter's number.
    pub fn fly(&mut self, battle: &Battle, inputs: &mut Vec<Input>) {
        let number = self.fighter.0 as usize;
        inputs.resize(inputs.len().max(number + 1), Input::default());
        inputs[number] = self.decide(battle);
    }

    pub fn decide(&mut self, battle: &Battle) -> Input {
        let round = battle.round();
        match (battle.get::<Body>(self.fighter), round.phase) {
            (Some(body), Phase::Draw { .. }) => self.draw(battle, body),
            (Some(body), _) if round.is_live() => {
                self.thought_for = 0;
                match &mut self.masher {
                    Some(masher) => masher.input(battle, body),
                    None => self.fighting.input(battle, body, self.skill, &mut self.dice),
                }
            }
            _ => Input::default(),
        }
    }

    fn draw(&mut self, battle: &Battle, body: &Body) -> Input {
        self.thought_for = self.thought_for.saturating_add(1);
        let is_choosing = battle.get::<Deck>(self.fighter).is_some_and(|deck| deck.choosing);
        let answers = is_choosing && self.thought_for >= DRAW_THINKING_TICKS;
        let hoist = match self.masher {
            _ if !answers => None,
            Some(_) => battle.get(self.fighter).map(masher::hoist),
            None => hoist::choose(battle, body, self.skill.max_hoisted),
        };
        Input { hoist, ..Input::default() }
    }
}
