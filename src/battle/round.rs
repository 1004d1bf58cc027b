//! Rounds: the gauge, and the draw that opens each one.

use bevy_ecs::prelude::*;

use super::cue::Cues;
use super::input::Inputs;
use super::sequence::Need;
use super::{
    Activity, BattleEvent, BattleEvents, BattleId, Body, Button, Chip, CueKind, Deck, Dice, Hoist, Ids,
    Outcome, Outfit, Panels, Rules, Signals, Stage, TICKS_A_SECOND, Weather, in_order,
};

pub(super) fn plugin(rules: &mut Rules) {
    rules
        .shared_resource::<Round>()
        .system(Stage::Round, answer_draws)
        .only_when(Need::Draw)
        .system(Stage::Round, run_round);
    rules.system(Stage::Fitted, deal_hands);
}

pub const GAUGE_TICKS: u32 = 540;
/// The end of every countdown, which is called in words.
pub const CAST_OFF_TICKS: u32 = 30;
const SHARED_DRAW_TICKS: u32 = 15 * TICKS_A_SECOND;
const SHARED_COUNTDOWN_TICKS: u32 = 3 * TICKS_A_SECOND;
/// A lone player only needs a moment to look back at the raft.
const LONE_COUNTDOWN_TICKS: u32 = CAST_OFF_TICKS;

/// Where a round has got to.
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

/// The round under way, and its draw gauge.
#[derive(Resource, Clone, Hash)]
pub struct Round {
    pub number: u32,
    pub phase: Phase,
    /// In ticks.
    pub gauge: u32,
    /// Ticks spent fighting, in all rounds.
    pub fought: u32,
    /// Draw was pressed, and the round waits for actions in progress.
    pub draw_called: bool,
    /// A summon holds the fight still.
    pub held: bool,
}

impl Round {
    pub(super) fn new(has_draws: bool) -> Self {
        let (number, phase) = if has_draws { (0, Phase::Opening) } else { (1, Phase::Fight) };
        Self { number, phase, gauge: 0, fought: 0, draw_called: false, held: false }
    }

    /// Whether fighters move and timers run.
    pub fn is_live(&self) -> bool {
        self.phase == Phase::Fight && !self.held
    }

    pub fn gauge_is_full(&self) -> bool {
        self.gauge >= GAUGE_TICKS
    }

    pub(super) fn fill_gauge(&mut self, ticks: u32, cues: &mut Cues) {
        let was_full = self.gauge_is_full();
        self.gauge = (self.gauge + ticks).min(GAUGE_TICKS);
        if self.gauge_is_full() && !was_full {
            cues.push(CueKind::GaugeFull);
        }
    }

    /// Runs the gauge for a tick of fighting, and says whether the next draw opens.
    fn fight(&mut self, players: &Players, cues: &mut Cues) -> bool {
        self.draw_called |= self.gauge_is_full() && players.one_calls;
        self.fought += 1;
        self.fill_gauge(u32::from(players.count > 0), cues);
        self.draw_called && (players.count < 2 || !players.one_is_busy)
    }
}

/// The navis that have decks, and still stand.
#[derive(Default)]
struct Players {
    count: u32,
    one_calls: bool,
    one_is_busy: bool,
    one_is_choosing: bool,
}

fn run_round(
    mut round: ResMut<Round>,
    mut navis: Query<(&Body, &mut Deck, &mut Outfit)>,
    inputs: Res<Inputs>,
    mut weather: ResMut<Weather>,
    mut panels: ResMut<Panels>,
    mut dice: ResMut<Dice>,
    mut cues: ResMut<Cues>,
    mut events: ResMut<BattleEvents>,
) {
    let mut players = Players::default();
    navis.iter().filter(|it| it.0.hp > 0).for_each(|(body, deck, _)| {
        players.count += 1;
        players.one_calls |= inputs.of(body.id).pressed.has(Button::Draw);
        players.one_is_busy |= matches!(body.activity, Activity::Step(_) | Activity::Action(_));
        players.one_is_choosing |= deck.choosing;
    });
    let shared = players.count > 1;
    match round.phase {
        Phase::Fight if round.held => {}
        Phase::Opening | Phase::Fight => {
            if round.phase == Phase::Opening || round.fight(&players, &mut cues) {
                for (_, mut deck, mut outfit) in navis.iter_mut().filter(|it| it.0.hp > 0) {
                    deck.open_draw();
                    outfit.begin_round(round.number);
                }
                round.phase = Phase::Draw { left: shared.then_some(SHARED_DRAW_TICKS) };
                (round.number, round.gauge, round.draw_called) = (round.number + 1, 0, false);
                weather.begin_round(&round, &mut panels, &mut dice);
                cues.push(CueKind::DrawOpened);
                events.push(BattleEvent::DrawOpened);
            }
        }
        Phase::Draw { left } if players.one_is_choosing => {
            round.phase = Phase::Draw { left: left.map(|left| left - 1) };
        }
        Phase::Draw { .. } => {
            let left = if shared { SHARED_COUNTDOWN_TICKS } else { LONE_COUNTDOWN_TICKS };
            round.phase = Phase::Countdown { left };
            cues.push(CueKind::DrawClosed);
        }
        Phase::Countdown { left: 1 } => round.phase = Phase::Fight,
        Phase::Countdown { left } => {
            if left == CAST_OFF_TICKS {
                cues.push(CueKind::CastOff);
            } else if left % TICKS_A_SECOND == 0 {
                cues.push(CueKind::Counted);
            }
            round.phase = Phase::Countdown { left: left - 1 };
        }
        Phase::Over(_) => {}
    }
}

/// After the refit, since a bond that has just run out no longer enlarges the hand.
fn deal_hands(mut decks: Query<(&BattleId, &mut Deck)>, mut dice: ResMut<Dice>) {
    for mut deck in in_order(&mut decks) {
        deck.deal_if_due(&mut dice);
    }
}

fn answer_draws(
    round: Res<Round>,
    mut navis: Query<(&BattleId, (&Body, &mut Deck, &mut Outfit))>,
    chips: Query<(&BattleId, (Entity, &Chip))>,
    inputs: Res<Inputs>,
    signals: Res<Signals>,
    panels: Res<Panels>,
    mut ids: ResMut<Ids>,
    mut cues: ResMut<Cues>,
    mut commands: Commands,
) {
    let Phase::Draw { left } = round.phase else { return };
    for (body, mut deck, mut outfit) in in_order(navis.iter_mut().filter(|(_, (_, deck, _))| deck.choosing)) {
        let mut answers = inputs.of(body.id).hoist.into_iter().chain((left == Some(1)).then(Hoist::default));
        let Some((cards, form)) = answers.find_map(|hoist| Some((deck.take(hoist, &outfit)?, hoist.form)))
        else {
            continue;
        };
        if let (Some(place), Some(at)) = (form, panels.locate(body.id)) {
            outfit.wear(place.into());
            cues.push(CueKind::Transformed { at });
        }
        for (entity, chip) in in_order(chips).into_iter().filter(|(_, chip)| chip.holder == body.id) {
            deck.spend(chip);
            commands.entity(entity).despawn();
        }
        let mut own = cards.iter().map(|card| Chip { holder: body.id, card: card.clone(), is_own: true });
        for def in signals.fuse(&cards.iter().map(|card| &card.def).collect::<Vec<_>>()) {
            for fused in own.by_ref().take(def.recipe.len()) {
                deck.spend(&fused);
            }
            let chip = if def.is_signal() { Some(Chip::lent(body.id, def.clone())) } else { own.next() };
            if let Some(chip) = chip {
                commands.spawn((ids.next(), chip));
            }
        }
    }
}
