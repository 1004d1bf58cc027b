//! Rounds: the gauge, the draw, and each round's wind.

use bevy::prelude::*;

use super::cue::Cues;
use super::input::Inputs;
use super::{
    Activity, BattleId, Body, Button, Chip, CueKind, Deck, Dice, Hoist, Ids, Outcome, Rules, Stage,
    TICKS_A_SECOND, in_order,
};
use crate::content::Wind;

pub(super) fn plugin(rules: &mut Rules) {
    rules.resource::<Round>().system(Stage::Round, run_round);
}

pub const GAUGE_TICKS: u32 = 540;
const SHARED_DRAW_TICKS: u32 = 15 * TICKS_A_SECOND;
const SHARED_COUNTDOWN_TICKS: u32 = 3 * TICKS_A_SECOND;
/// A lone player only needs a moment to look back at the raft.
const LONE_COUNTDOWN_TICKS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Before the first tick of a battle that has draws.
    Opening,
    /// Only a draw shared by several navis has a time limit.
    Draw {
        left: Option<u32>,
    },
    Countdown {
        left: u32,
    },
    Fight,
    Over(Outcome),
}

#[derive(Resource, Clone, Hash)]
pub struct Round {
    pub number: u32,
    pub phase: Phase,
    pub gauge: u32,
    pub wind: Wind,
    /// Ticks spent fighting, in all rounds.
    pub fought: u32,
    /// Draw was pressed, and the round waits for actions in progress.
    pub draw_called: bool,
    winds: Vec<Wind>,
}

impl Round {
    pub(super) fn new(winds: Vec<Wind>, has_draws: bool) -> Self {
        let (number, phase) = if has_draws { (0, Phase::Opening) } else { (1, Phase::Fight) };
        let wind = winds.first().copied().unwrap_or_default();
        Self { number, phase, gauge: 0, wind, fought: 0, draw_called: false, winds }
    }

    pub fn gauge_is_full(&self) -> bool {
        self.gauge >= GAUGE_TICKS
    }

    /// Runs the gauge for a tick of fighting, and says whether the next draw opens.
    fn fight(&mut self, players: &[&Body], inputs: &Inputs, cues: &mut Cues) -> bool {
        let calls = |body: &&Body| inputs.of(body.id).pressed.has(Button::Draw);
        self.draw_called |= self.gauge_is_full() && players.iter().any(calls);
        self.fought += 1;
        if !players.is_empty() && !self.gauge_is_full() {
            self.gauge += 1;
            if self.gauge_is_full() {
                cues.push(CueKind::GaugeFull);
            }
        }
        let busy = |body: &&Body| matches!(body.activity, Activity::Step(_) | Activity::Action(_));
        self.draw_called && (players.len() < 2 || !players.iter().any(busy))
    }
}

fn run_round(
    mut round: ResMut<Round>,
    mut navis: Query<(&BattleId, (&Body, &mut Deck))>,
    chips: Query<(&BattleId, (Entity, &Chip))>,
    inputs: Res<Inputs>,
    mut dice: ResMut<Dice>,
    mut ids: ResMut<Ids>,
    mut cues: ResMut<Cues>,
    mut commands: Commands,
) {
    let (players, mut decks): (Vec<_>, Vec<_>) =
        in_order(navis.iter_mut().filter(|(_, (body, _))| body.hp > 0)).into_iter().unzip();
    let shared = players.len() > 1;
    match round.phase {
        Phase::Opening | Phase::Fight => {
            if round.phase == Phase::Opening || round.fight(&players, &inputs, &mut cues) {
                round.wind = dice.pick(&round.winds).unwrap_or_default();
                round.phase = Phase::Draw { left: shared.then_some(SHARED_DRAW_TICKS) };
                (round.number, round.gauge, round.draw_called) = (round.number + 1, 0, false);
                decks.iter_mut().for_each(|deck| deck.deal(&mut dice));
                cues.push(CueKind::DrawOpened);
            }
        }
        Phase::Draw { left } => {
            let left = left.map(|left| left - 1);
            for (body, deck) in players.iter().zip(&mut decks).filter(|(_, deck)| deck.choosing) {
                let mut answers =
                    inputs.of(body.id).hoist.into_iter().chain((left == Some(0)).then(Hoist::default));
                let Some(cards) = answers.find_map(|hoist| deck.take(hoist)) else { continue };
                for (entity, chip) in in_order(chips).into_iter().filter(|(_, chip)| chip.holder == body.id) {
                    deck.spend(chip.card.clone());
                    commands.entity(entity).despawn();
                }
                for card in cards {
                    commands.spawn((ids.next(), Chip { holder: body.id, card }));
                }
            }
            round.phase = Phase::Draw { left };
            if !decks.iter().any(|deck| deck.choosing) {
                let left = if shared { SHARED_COUNTDOWN_TICKS } else { LONE_COUNTDOWN_TICKS };
                round.phase = Phase::Countdown { left };
                cues.push(CueKind::DrawClosed);
            }
        }
        Phase::Countdown { left: 1 } => round.phase = Phase::Fight,
        Phase::Countdown { left } => round.phase = Phase::Countdown { left: left - 1 },
        Phase::Over(_) => {}
    }
}
