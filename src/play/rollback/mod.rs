//! One online battle. ggrs guesses the other player's input, and has ticks run again when it guessed wrong.

mod cue_filter;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ggrs::{GgrsEvent, GgrsRequest, Message, P2PSession, PlayerType, SessionBuilder, SessionState};
use tidewire_battle::{Battle, BattleId, Buttons, Cue, Input, Snapshot, TICKS_A_SECOND};

use crate::pilot::Pilot;
use crate::replay::{Tape, mark};

pub const DEFAULT_DELAY: u8 = 2;
pub const MAX_DELAY: u8 = 8;
/// Further ahead of the other player's inputs than this, the battle waits for them.
const MAX_GUESSED: usize = 14;

struct Types;

impl ggrs::Config for Types {
    type Input = Input;
    type InputPredictor = Self;
    type State = Arc<State>;
    type Address = ();
}

impl ggrs::InputPredictor<Input> for Types {
    fn predict(previous: Input) -> Input {
        previous.kept_up()
    }
}

pub use cue_filter::CueFilter;

/// Both games fly the rival navis of a battle fought together, so their pilots are taken back too.
struct State(Snapshot, Vec<Pilot>);

/// Stands between ggrs and the socket, which the handshake shares.
#[derive(Clone, Default)]
pub struct Mailbox(Arc<Mutex<Mail>>);

#[derive(Default)]
pub struct Mail {
    pub arrived: Vec<Message>,
    pub leaving: Vec<Message>,
}

impl Mailbox {
    pub fn open(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ggrs::NonBlockingSocket<()> for Mailbox {
    fn send_to(&mut self, message: &Message, _: &()) {
        self.open().leaving.push(message.clone());
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        self.open().arrived.drain(..).map(|message| ((), message)).collect()
    }
}

/// A tick that has run, perhaps on a wrong guess.
struct Guess {
    inputs: Vec<Input>,
    checksum: u64,
    mark: Option<u32>,
    /// The cues of a tick that ends the battle, which wait until it is confirmed.
    ending: Option<Vec<Cue>>,
}

pub struct Rollback {
    pub mailbox: Mailbox,
    pub delay: u8,
    /// Of each confirmed tick.
    pub checksums: Vec<u64>,
    pub rollbacks: u32,
    /// The most ticks that one rollback has taken back.
    pub deepest: u32,
    /// Ticks for which it has now stood still.
    pub waited: u32,
    /// ggrs has given up on the other player.
    pub is_cut_off: bool,
    peers: P2PSession<Types>,
    seat: usize,
    /// The last frame that ggrs has our input for. It would drop a second one.
    given: Option<i32>,
    guesses: VecDeque<Guess>,
    cue_filter: CueFilter,
    /// The last state that had not ended, which is shown while an end is unconfirmed, and the true one meanwhile.
    brink: Option<Arc<State>>,
    hidden: Option<Snapshot>,
}

impl Rollback {
    pub fn new(seat: BattleId, delay: u8) -> Self {
        let (mailbox, seat) = (Mailbox::default(), seat.0 as usize);
        let peers = SessionBuilder::<Types>::new()
            .with_max_prediction_window(MAX_GUESSED)
            .with_input_delay(delay.into())
            // The line has its own patience.
            .with_disconnect_timeout(Duration::from_secs(3600))
            .with_fps(TICKS_A_SECOND as usize)
            .and_then(|it| it.add_player(PlayerType::Local, seat))
            .and_then(|it| it.add_player(PlayerType::Remote(()), 1 - seat))
            .and_then(|it| it.start_p2p_session(mailbox.clone()))
            .expect("two players, one of them here");
        let (checksums, rollbacks, deepest, waited, is_cut_off) = Default::default();
        let (given, guesses, cue_filter, brink, hidden) = Default::default();
        Self {
            mailbox,
            delay,
            checksums,
            rollbacks,
            deepest,
            waited,
            is_cut_off,
            peers,
            seat,
            given,
            guesses,
            cue_filter,
            brink,
            hidden,
        }
    }

    /// The round trip in milliseconds, once it is known.
    pub fn ping(&self) -> Option<u32> {
        self.peers.network_stats(1 - self.seat).ok().and_then(|stats| stats.ping.try_into().ok())
    }

    /// The picture stands still, for want of the other player's inputs or for an end to be confirmed.
    pub fn is_waiting(&self) -> bool {
        self.waited > 0 || self.hidden.is_some()
    }

    /// As a percentage. The game that is ahead slows a little, so that both roll back alike.
    pub fn pace(&self) -> u32 {
        100 - 3 * self.peers.frames_ahead().clamp(0, 5) as u32
    }

    /// Runs the next tick if it may, after any that were guessed wrong. Confirmed ticks go on the tape.
    pub fn advance(
        &mut self,
        (battle, pilots): (&mut Battle, &mut Vec<Pilot>),
        tape: &mut Tape,
        take_input: impl FnOnce(&Battle) -> Input,
    ) -> Vec<Cue> {
        let (frame, mut cues) = (self.peers.current_frame(), Vec::new());
        self.peers.poll_remote_clients();
        self.waited += 1;
        if self.peers.current_state() != SessionState::Running || self.is_cut_off {
            return cues;
        }
        if self.given.replace(frame) != Some(frame) {
            self.peers.add_local_input(self.seat, take_input(battle)).expect("the seat is ours");
        }
        let requests = self.peers.advance_frame();
        self.is_cut_off = self.peers.events().any(|event| matches!(event, GgrsEvent::Disconnected { .. }));
        let (Ok(requests), false) = (requests, self.is_cut_off) else { return cues };
        if let Some(ended) = self.hidden.take() {
            battle.restore(&ended);
        }
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let state = Arc::new(State(battle.snapshot(), pilots.clone()));
                    self.note_brink(battle, &state);
                    cell.save(frame, Some(state), None);
                }
                GgrsRequest::LoadGameState { cell, frame: back_to } => {
                    let state = cell.load().expect("ggrs loads only what it had saved");
                    self.rollbacks += u32::from(!self.guesses.is_empty());
                    self.deepest = self.deepest.max(frame.abs_diff(back_to));
                    battle.restore(&state.0);
                    pilots.clone_from(&state.1);
                    self.note_brink(battle, &state);
                    self.guesses.truncate((battle.tick() as usize).saturating_sub(self.checksums.len()));
                    self.cue_filter.go_back_to(battle.tick());
                }
                GgrsRequest::AdvanceFrame { inputs } if battle.outcome().is_none() => {
                    // Whatever the other game says, a button that goes down is down.
                    let whole = |it: Input| Input { held: Buttons(it.held.0 | it.pressed.0), ..it };
                    let mut inputs: Vec<_> = inputs.into_iter().map(|(input, _)| whole(input)).collect();
                    for pilot in pilots.iter_mut() {
                        pilot.fly(battle, &mut inputs);
                    }
                    battle.step(&inputs);
                    let ending = battle.outcome().map(|_| battle.cues().to_vec());
                    if ending.is_none() {
                        cues.extend(battle.cues());
                    }
                    self.guesses.push_back(Guess {
                        inputs,
                        checksum: battle.checksum(),
                        mark: mark(battle),
                        ending,
                    });
                }
                GgrsRequest::AdvanceFrame { .. } => {}
            }
        }
        self.waited *= u32::from(self.peers.current_frame() == frame);
        let mut cues = self.cue_filter.fresh(&cues);
        self.confirm(tape, &mut cues);
        if let Some(brink) =
            self.brink.as_ref().filter(|_| battle.outcome().is_some() && !self.guesses.is_empty())
        {
            self.hidden = Some(battle.snapshot());
            battle.restore(&brink.0);
        }
        cues
    }

    fn note_brink(&mut self, battle: &Battle, state: &Arc<State>) {
        if battle.outcome().is_none() {
            self.brink = Some(state.clone());
        }
    }

    /// Frame N is tick N + 1.
    fn confirm(&mut self, tape: &mut Tape, cues: &mut Vec<Cue>) {
        while (self.checksums.len() as i32) <= self.peers.confirmed_frame()
            && let Some(Guess { inputs, checksum, mark, ending }) = self.guesses.pop_front()
        {
            tape.push(inputs, mark);
            self.checksums.push(checksum);
            cues.extend(self.cue_filter.fresh(&ending.unwrap_or_default()));
        }
        self.cue_filter.confirm(self.checksums.len() as u32);
    }
}
