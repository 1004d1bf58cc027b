//! Two online sessions in one process, with their packets held back at will.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use tidewire_battle::{Battle, BattleId, Button, Buttons, Cue, CueKind, Dice, Outcome, Setup};
use tidewire_content::{FighterDef, Level};
use tidewire_play::rollback::{CueFilter, MAX_DELAY, Message, Rollback};
use tidewire_play::session::{Latches, Plan, Seating, Session, TICK};
use tidewire_testkit::*;

use crate::support::piloted::{arrange, for_each_seed};

/// Only reached when something is wrong. No check depends on speed.
const PATIENCE: Duration = Duration::from_secs(120);

struct Peer {
    session: Session,
    latches: Latches,
    shown: Vec<Cue>,
    /// Each with the turn on which it arrives.
    sent: VecDeque<(u32, Message)>,
}

impl Peer {
    fn rollback(&self) -> &Rollback {
        self.session.rollback.as_ref().unwrap()
    }

    fn has_shown(&self, is_it: fn(&CueKind) -> bool) -> usize {
        self.shown.iter().filter(|cue| is_it(&cue.kind)).count()
    }
}

struct Pair {
    peers: [Peer; 2],
    turn: u32,
    began: Instant,
}

impl Pair {
    fn new(setup: &Setup, delays: [u8; 2], cpu: Option<Level>) -> Self {
        let peers = [0, 1].map(|seat| {
            let seating = Seating::Online { seat: BattleId(seat), delay: delays[seat as usize], cpu };
            let session = Session::new(&RULES, Plan::bare(setup.clone(), seating, &BUILT_IN).unwrap());
            Peer { session, latches: Latches::default(), shown: Vec::new(), sent: VecDeque::new() }
        });
        let mut pair = Self { peers, turn: 0, began: Instant::now() };
        while pair.peers.iter().any(|it| it.session.battle().tick() < 2) {
            pair.turn(|_| Some(0));
        }
        pair
    }

    /// `lag` gives the turns that a seat's packet takes, or none if it is lost.
    fn turn(&mut self, mut lag: impl FnMut(usize) -> Option<u32>) {
        assert!(self.began.elapsed() < PATIENCE, "the battle stands still");
        self.turn += 1;
        for seat in 0..2 {
            let [peer, other] = self.peers.get_disjoint_mut([seat, 1 - seat]).unwrap();
            peer.session.advance(TICK, &mut peer.latches);
            peer.shown.extend(peer.session.cues());
            let leaving = peer.session.rollback.as_mut().unwrap().take_message();
            peer.sent.extend(leaving.into_iter().filter_map(|it| Some((self.turn + lag(seat)?, it))));
            peer.sent.make_contiguous().sort_by_key(|it| it.0);
            while let Some((_, message)) = peer.sent.pop_front_if(|it| it.0 <= self.turn) {
                other.session.rollback.as_mut().unwrap().hear(&message);
            }
        }
    }

    fn tap(&mut self, seat: usize, button: Button) {
        let latch = &mut self.peers[seat].latches.0[0];
        for down in [Buttons(0).with(button), Buttons(0)] {
            latch.read(down, true);
        }
    }
}

/// Any content, as a duel or side by side, with at most 200 HP each.
fn any_match(seed: u64, dice: &mut Dice) -> Setup {
    let navis: Vec<_> = BUILT_IN.navis.values().collect();
    let is_navi = |setup: &Setup| matches!(setup.entrants[1].def, FighterDef::Navi(_));
    let mut setup = if seed.is_multiple_of(3) {
        let (crew, encounters) = (
            [(); 2].map(|()| dice.pick(&navis).unwrap().clone()),
            BUILT_IN.encounters.values().collect::<Vec<_>>(),
        );
        Setup::encounter(&BUILT_IN, &crew, dice.pick(&encounters).unwrap(), seed).unwrap()
    } else {
        std::iter::repeat_with(|| arrange(seed, dice)).find(is_navi).unwrap()
    };
    for entrant in &mut setup.entrants {
        entrant.hp = entrant.hp.min(200);
    }
    setup
}

/// Gives the number of rollbacks.
fn play(seed: u64) -> u32 {
    let dice = &mut Dice::new(seed, 5);
    let setup = any_match(seed, dice);
    let delays = [(); 2].map(|()| dice.between(0, MAX_DELAY.into()) as u8);
    // Longer than a delay can hide.
    let lag = u32::from(delays[0].min(delays[1])) + u32::from(dice.between(1, 6));
    let mut pair = Pair::new(&setup, delays, Some(Level::Hard));
    while !pair.peers.iter().all(|it| it.session.is_finished()) {
        pair.turn(|_| (!dice.chance(5)).then(|| lag + u32::from(dice.between(0, 4))));
    }
    let (mut plain, mut checksums, mut cues) = (Battle::new(&RULES, &setup), Vec::new(), Vec::<Cue>::new());
    while plain.outcome().is_none() {
        assert!(plain.tick() < pair.peers[0].session.tape.last_tick());
        plain.step(pair.peers[0].session.tape.at(plain.tick() + 1));
        checksums.push(plain.digest());
        cues.extend(plain.cues());
    }
    for peer in &pair.peers {
        assert!(peer.rollback().digests == checksums, "it differs from a battle with no rollbacks");
        assert_eq!(peer.session.battle().checksum(), plain.checksum());
        assert_eq!(peer.has_shown(|it| matches!(it, CueKind::Ended(_))), 1);
        // A cue does not say whose it is, so one from a wrong guess may now and then equal a true one.
        let count = |all: &[Cue], cue: &Cue| all.iter().filter(|&it| it == cue).count();
        let twins: Vec<_> = cues.iter().filter(|cue| count(&peer.shown, cue) > count(&cues, cue)).collect();
        assert!(twins.len() <= 4 + cues.len() / 100, "of {} cues, these are doubled: {twins:?}", cues.len());
    }
    let rollbacks = pair.peers.iter().map(|it| it.rollback().rollbacks).sum();
    assert!(rollbacks > 0);
    rollbacks
}

#[test]
fn a_slice_of_the_matches_with_forced_rollbacks_has_no_desync() {
    assert!(for_each_seed(0..24, play).iter().sum::<u32>() > 24 * 20);
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_matches_with_forced_rollbacks_have_no_desync() {
    let rollbacks: u32 = for_each_seed(0..1000, play).iter().sum();
    println!("{rollbacks} rollbacks");
    assert!(rollbacks > 1000 * 20);
}

/// Red's flare will sink blue, unless blue steps aside. Red hears nothing of blue until well after it lands.
fn flare_at_a_silent_target(dodges: bool) -> Pair {
    let setup = duel(12, 15).chips(0, &["flare"]).hp(1, 1).setup;
    let mut pair = Pair::new(&setup, [0, 0], None);
    pair.tap(0, Button::Chip);
    for _ in 0..4 {
        pair.turn(|_| Some(0));
    }
    if dodges {
        pair.tap(1, Button::Up);
    }
    for _ in 0..12 {
        pair.turn(|seat| Some(if seat == 1 { 13 } else { 0 }));
        let red = &pair.peers[0];
        assert_eq!((red.session.battle().outcome(), red.session.battle().hp(1)), (None, 1));
        assert_eq!(red.has_shown(|it| matches!(it, CueKind::Ended(_) | CueKind::Defeated { .. })), 0);
    }
    assert!(pair.peers[0].rollback().is_waiting(), "red has guessed at a win");
    for _ in 0..60 {
        pair.turn(|_| Some(0));
    }
    pair
}

#[test]
fn a_guessed_defeat_that_a_late_dodge_undoes_shows_no_result() {
    for peer in flare_at_a_silent_target(true).peers {
        let battle = peer.session.battle();
        assert_eq!((battle.outcome(), battle.hp(1), battle.at(1), battle.tick() > 60), (None, 1, 5, true));
        assert_eq!(peer.has_shown(|it| matches!(it, CueKind::Ended(_) | CueKind::Defeated { .. })), 0);
        assert_eq!(peer.has_shown(|it| matches!(it, CueKind::Launched { .. })), 1);
    }
}

#[test]
fn a_guessed_defeat_shows_once_it_is_confirmed() {
    for peer in flare_at_a_silent_target(false).peers {
        assert_eq!(peer.session.battle().outcome(), Some(Outcome::Red));
        assert_eq!(peer.has_shown(|it| matches!(it, CueKind::Ended(_) | CueKind::Defeated { .. })), 2);
    }
}

#[test]
fn a_hit_that_is_run_again_is_heard_once_and_a_late_step_is_heard_too() {
    let setup = duel(12, 15).chips(0, &["flare"]).setup;
    let mut pair = Pair::new(&setup, [0, 0], None);
    pair.tap(0, Button::Chip);
    for turn in 0..80 {
        // Along the row, so that the flare still hits, but on another panel.
        if turn == 4 {
            pair.tap(1, Button::Right);
        }
        pair.turn(|seat| Some(if seat == 1 { 12 } else { 0 }));
    }
    let red = &pair.peers[0];
    assert!(red.rollback().deepest >= 12 && red.session.battle().hp(1) < 500);
    assert_eq!(red.has_shown(|it| matches!(it, CueKind::Hurt { .. })), 1);
    assert_eq!(red.has_shown(|it| matches!(it, CueKind::Shot { .. })), 1);
    assert_eq!(red.has_shown(|it| matches!(it, CueKind::Stepped { .. })), 1);
}

#[test]
fn a_press_acts_after_just_the_input_delay() {
    for delay in [0, 2, MAX_DELAY] {
        let mut pair = Pair::new(&duel(12, 15).setup, [delay, 3], None);
        for _ in 0..30 {
            pair.turn(|_| Some(0));
        }
        let pressed_after = pair.peers[0].session.battle().tick();
        pair.tap(0, Button::Guard);
        for _ in 0..30 {
            pair.turn(|_| Some(0));
        }
        let raised = pair.peers[0].shown.iter().find(|cue| cue.kind == CueKind::GuardRaised).unwrap();
        assert_eq!(raised.tick, pressed_after + 1 + u32::from(delay));
    }
}

#[test]
fn a_late_cue_beside_one_that_is_run_again_is_the_one_that_shows() {
    let (mut cue_filter, used) = (CueFilter::default(), |tick| Cue { tick, kind: CueKind::ChipUsed });
    assert_eq!(cue_filter.fresh(&[used(16)]), [used(16)]);
    cue_filter.go_back_to(5);
    assert_eq!(cue_filter.fresh(&[used(10), used(16)]), [used(10)]);
    cue_filter.go_back_to(5);
    assert_eq!(cue_filter.fresh(&[used(12), used(16)]), []);
}
