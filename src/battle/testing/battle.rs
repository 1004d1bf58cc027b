//! Running a test's battle.

use std::fmt;

use tidewire_content::Side;

use super::{TestFighter, panel};
use crate::attack::Cast;
use crate::{
    Battle, BattleEvent, BattleId, Body, Button, CueKind, Game, History, Input, Lob, Missile, Navi, Outcome,
    Panel, Phase, Setup, TICKS_A_SECOND,
};

/// No wait goes on for longer than this.
const PATIENCE: u32 = 120 * TICKS_A_SECOND;

/// What a test has asked of one fighter.
#[derive(Clone, Default)]
pub(super) struct Orders {
    /// The presses and the hoist of the next tick.
    pub next: Input,
    /// Ticks for which each button stays down.
    pub down_for: [u32; Button::ALL.len()],
}

/// A battle under test. Give orders through [`red`](Self::red) and [`blue`](Self::blue), then run it.
///
/// When a test fails while this is alive, it prints the raft and the last events. `{}` gives the same.
pub struct TestBattle {
    pub(super) game: Game,
    pub(super) battle: Battle,
    pub(super) history: History,
    pub(super) orders: Vec<Orders>,
    cues: Vec<(u32, &'static str)>,
    fired: Vec<(u32, String)>,
}

impl TestBattle {
    pub(super) fn new(game: Game, setup: &Setup) -> Self {
        let (battle, orders) =
            (Battle::new(&game.rules, setup), vec![Orders::default(); setup.entrants.len()]);
        Self { game, battle, history: History::default(), orders, cues: Vec::new(), fired: Vec::new() }
    }

    /// The first fighter on the red side.
    pub fn red(&mut self) -> TestFighter<'_> {
        self.first_of(Side::Red)
    }

    /// The first fighter on the blue side.
    pub fn blue(&mut self) -> TestFighter<'_> {
        self.first_of(Side::Blue)
    }

    /// By the order in which they were added, from 0.
    #[track_caller]
    pub fn fighter(&mut self, number: u32) -> TestFighter<'_> {
        let count = self.orders.len();
        assert!((number as usize) < count, "unknown fighter {number}: they are 0 to {}", count - 1);
        TestFighter { test: self, id: BattleId(number) }
    }

    /// Runs this many ticks, or until the battle is over.
    pub fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if self.outcome().is_some() {
                break;
            }
            self.step();
        }
        self
    }

    /// Runs until something is true, and gives the tick.
    ///
    /// # Panics
    /// If the battle ends first, or after two minutes of it.
    #[track_caller]
    pub fn run_until(&mut self, mut is_met: impl FnMut(&mut Self) -> bool) -> u32 {
        let last = self.tick() + PATIENCE;
        while !is_met(self) {
            assert!(self.outcome().is_none(), "the battle ended before what was waited for");
            assert!(self.tick() < last, "what was waited for did not come in {PATIENCE} ticks");
            self.step();
        }
        self.tick()
    }

    /// Runs until every order is carried out, no attack is in the air and every fighter is free. It also stops
    /// at an open draw, and at the end.
    #[track_caller]
    pub fn run_until_idle(&mut self) -> &mut Self {
        self.run(1).run_until(|test| test.is_idle());
        self
    }

    /// Ticks run so far. The first is tick 1.
    pub fn tick(&self) -> u32 {
        self.battle.tick()
    }

    /// None while the battle goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.battle.outcome()
    }

    /// By its number.
    #[track_caller]
    pub fn panel(&self, at: i64) -> &Panel {
        &self.battle.panels()[panel(at)]
    }

    /// The numbers of the panels that have a warning ring.
    pub fn warned(&self) -> Vec<i64> {
        self.battle.warned_panels().map(i64::from).collect()
    }

    /// Each crate's panel and HP, the oldest first.
    pub fn crates(&self) -> Vec<(i64, u32)> {
        let crates = self.battle.bodies().filter(|body| !body.is_fighter());
        crates.filter_map(|body| Some((self.battle.position(body)?.into(), body.hp))).collect()
    }

    /// Everything that has happened, each with its tick.
    pub fn events(&self) -> &[(u32, BattleEvent)] {
        self.history.events()
    }

    /// The cues that markers have made, each with its tick.
    pub fn cues(&self) -> &[(u32, &'static str)] {
        &self.cues
    }

    /// The id of each fitting or trait that has fired, with its tick.
    pub fn fired(&self) -> &[(u32, String)] {
        &self.fired
    }

    /// The whole state, for whatever else a test asks.
    pub fn state(&self) -> &Battle {
        &self.battle
    }

    fn first_of(&mut self, side: Side) -> TestFighter<'_> {
        let first = self.battle.bodies().find(|body| body.is_fighter() && body.side == side);
        let id = first.expect("a battle starts with a fighter on each side").id;
        TestFighter { test: self, id }
    }

    fn step(&mut self) {
        let take = |orders: &mut Orders| {
            let held = Button::ALL.into_iter().filter(|&it| orders.down_for[it as usize] > 0).collect();
            orders.down_for = orders.down_for.map(|ticks| ticks.saturating_sub(1));
            Input { held, ..std::mem::take(&mut orders.next) }
        };
        let inputs: Vec<_> = self.orders.iter_mut().map(take).collect();
        self.battle.step(&inputs);
        self.history.follow(&self.battle);
        for cue in self.battle.cues() {
            if let CueKind::Named { name, .. } = cue.kind {
                self.cues.push((cue.tick, name));
            }
        }
        self.fired.extend(self.battle.fired().map(|def| (self.battle.tick(), def.id.clone())));
    }

    fn is_idle(&self) -> bool {
        let battle = &self.battle;
        let is_at_rest = |body: &Body| {
            let has_orders = battle.get::<Navi>(body.id).is_some_and(Navi::has_orders);
            let is_away = battle.panels().berth_of(body.id).is_some();
            body.hp == 0 || body.is_free() && !has_orders && !is_away
        };
        match battle.round().phase {
            Phase::Draw { .. } | Phase::Over(_) => true,
            Phase::Opening | Phase::Countdown { .. } => false,
            Phase::Fight => {
                battle.bodies().all(is_at_rest)
                    && !battle.round().held
                    && battle.all::<Cast>().count()
                        + battle.all::<Lob>().count()
                        + battle.all::<Missile>().count()
                        == 0
            }
        }
    }
}

impl fmt::Display for TestBattle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.history.describe(&self.battle))
    }
}

impl Drop for TestBattle {
    fn drop(&mut self) {
        // A marker that panics in the middle of a tick may have left no state that can be told.
        if std::thread::panicking() && !self.battle.is_mid_tick {
            eprintln!("{self}");
        }
    }
}
