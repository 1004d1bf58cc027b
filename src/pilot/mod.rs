//! A CPU player. It reads the battle as a person would and answers with ordinary inputs.

mod fight;
mod hoist;
mod simulate;

pub use simulate::{Tally, simulate};

use crate::battle::{Battle, BattleId, Button, Buttons, Deck, Dice, Input, Navi, Phase};

/// Long enough for somebody watching to see the hand.
const DRAW_THINKING_TICKS: u16 = 45;
/// The least and the most ticks between two looks at the raft.
const REACTION_TICKS: (u16, u16) = (10, 26);

pub struct Pilot {
    fighter: BattleId,
    dice: Dice,
    looks_in: u16,
    thought_for: u16,
    charging: bool,
}

impl Pilot {
    pub fn new(fighter: BattleId, seed: u64) -> Self {
        let dice = Dice::new(seed, 1 + u64::from(fighter.0));
        Self { fighter, dice, looks_in: 0, thought_for: 0, charging: false }
    }

    /// A pilot for each navi of a battle.
    pub fn crew(battle: &Battle, seed: u64) -> Vec<Self> {
        battle.all::<Navi>().map(|(fighter, _)| Self::new(fighter, seed)).collect()
    }

    pub fn fighter(&self) -> BattleId {
        self.fighter
    }

    /// Puts this tick's input at its fighter's number.
    pub fn fly(&mut self, battle: &Battle, inputs: &mut Vec<Input>) {
        let number = self.fighter.0 as usize;
        inputs.resize(inputs.len().max(number + 1), Input::default());
        inputs[number] = match battle.round().phase {
            Phase::Draw { .. } => self.draw(battle),
            Phase::Fight => self.fight(battle),
            _ => Input::default(),
        };
    }

    fn draw(&mut self, battle: &Battle) -> Input {
        self.thought_for = self.thought_for.saturating_add(1);
        let deck = battle.get::<Deck>(self.fighter).filter(|_| self.thought_for >= DRAW_THINKING_TICKS);
        Input { hoist: deck.map(|deck| hoist::choose(&deck.hand)), ..Input::default() }
    }

    fn fight(&mut self, battle: &Battle) -> Input {
        self.thought_for = 0;
        self.looks_in = self.looks_in.saturating_sub(1);
        let mut press = None;
        if self.looks_in == 0 {
            self.looks_in = self.dice.between(REACTION_TICKS.0, REACTION_TICKS.1);
            press = fight::decide(battle, self.fighter, &mut self.dice);
        }
        // It charges all the time, so its way to shoot is to let go.
        let charging = press != Some(Button::Shoot);
        let mut input =
            Input { held: Buttons::from_iter(charging.then_some(Button::Shoot)), ..Input::default() };
        if charging && !self.charging {
            input.press(Button::Shoot);
        }
        self.charging = charging;
        press.filter(|_| charging).into_iter().for_each(|button| input.press(button));
        input
    }
}
