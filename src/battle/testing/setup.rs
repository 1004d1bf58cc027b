//! Setting a test's battle up.

use tidewire_content::{Element, PanelKind, Side, Stowed, Tide};

use super::{TestBattle, must, panel};
use crate::{Card, Entrant, Game, Setup, Signals};

/// A battle that is yet to start: a plain raft, no weather, and no draws unless a navi has a deck.
///
/// Panels go by their numbers, 1-6, 11-16 and 21-26. Fighters are numbered from 0 as they are added, and
/// [`hp`](Self::hp), [`chips`](Self::chips) and the like are about the last one.
#[derive(Clone)]
#[must_use = "call `start`"]
pub struct TestSetup {
    game: Game,
    setup: Setup,
}

impl Game {
    /// Begins to set up a battle test.
    pub fn test(&self) -> TestSetup {
        TestSetup { game: self.clone(), setup: Setup::default() }
    }
}

impl TestSetup {
    /// Adds a navi or a virus to the red side, which has the left half.
    #[track_caller]
    pub fn red(self, id: &str, at: i64) -> Self {
        self.add(id, Side::Red, at)
    }

    /// Adds a navi or a virus to the blue side.
    #[track_caller]
    pub fn blue(self, id: &str, at: i64) -> Self {
        self.add(id, Side::Blue, at)
    }

    /// Takes the stage and all of blue from an encounter. A rival navi has its deck, and does what the test says.
    #[track_caller]
    pub fn encounter(mut self, id: &str) -> Self {
        let catalog = &self.game.catalog;
        let encounter = must(catalog.encounter(id));
        let stage = must(catalog.stage(&encounter.stage));
        self.setup =
            Setup { entrants: self.setup.entrants, ..Setup::on_stage(catalog, &stage, self.setup.seed) };
        must(self.setup.add_encounter(catalog, &encounter));
        self
    }

    /// The last fighter's HP and maximum HP.
    #[track_caller]
    pub fn hp(self, hp: u32) -> Self {
        self.hp_of(hp, hp)
    }

    /// The last fighter starts hurt.
    #[track_caller]
    pub fn hp_of(mut self, hp: u32, max_hp: u32) -> Self {
        let fighter = self.last();
        (fighter.hp, fighter.max_hp) = (hp, max_hp);
        self
    }

    /// The last fighter's element.
    #[track_caller]
    pub fn element(mut self, element: Element) -> Self {
        self.last().element = Some(element);
        self
    }

    /// Chips or signals that the last navi has hoisted already, in the order of their use.
    #[track_caller]
    pub fn chips(mut self, ids: &[&str]) -> Self {
        for id in ids {
            let chip = must(self.game.catalog.chip_or_signal(id));
            self.last().chips.push(chip);
        }
        self
    }

    /// A form that the last navi wears from the start.
    #[track_caller]
    pub fn wearing(mut self, id: &str) -> Self {
        let form = must(self.game.catalog.form(id));
        self.last().worn.push(form);
        self
    }

    /// The last navi's fittings. All work, the hull has no list, and each touches its neighbours here.
    #[track_caller]
    pub fn fittings(mut self, ids: &[&str]) -> Self {
        let (catalog, mut defs) = (self.game.catalog.clone(), Vec::new());
        for id in ids {
            defs.push(must(catalog.fitting(id)));
        }
        self.last().stow(Stowed::loose(defs), &catalog);
        self
    }

    /// Traits that the last fighter wears.
    #[track_caller]
    pub fn traits(mut self, ids: &[&str]) -> Self {
        for id in ids {
            let worn = must(self.game.catalog.worn_trait(id));
            self.last().wear(worn);
        }
        self
    }

    /// The last navi's deck, as ids with their letters. The battle then opens on a draw, and hoists can fuse.
    #[track_caller]
    pub fn deck(mut self, cards: &[(&str, char)]) -> Self {
        let mut deck = Vec::new();
        for &(id, letter) in cards {
            deck.push(Card { def: must(self.game.catalog.chip(id)), letter: must(letter.try_into()) });
        }
        self.last().deck = Some(deck);
        self.setup.signals = Signals::of(&self.game.catalog);
        self
    }

    /// Makes a panel something other than plain deck.
    #[track_caller]
    pub fn panel(mut self, at: i64, kind: PanelKind) -> Self {
        self.setup.panels.insert(panel(at), kind);
        self
    }

    /// Stands a crate on a panel.
    #[track_caller]
    pub fn obstacle(mut self, at: i64, hp: u32) -> Self {
        self.setup.obstacles.insert(panel(at), hp);
        self
    }

    /// Columns to the right, from -2 to 2.
    #[track_caller]
    pub fn wind(mut self, columns: i32) -> Self {
        self.setup.climate.winds = vec![must(columns.try_into())];
        self
    }

    /// Floods a row.
    pub fn tide(mut self, tide: Tide) -> Self {
        self.setup.climate.tides = vec![tide];
        self
    }

    /// The storm blows from the start.
    pub fn storm(mut self) -> Self {
        self.setup.climate.storm_from = Some(1);
        self
    }

    /// Decides shuffles and viruses' choices. It is 0 until it is set.
    pub fn seed(mut self, seed: u64) -> Self {
        self.setup.seed = seed;
        self
    }

    /// The battle before its first tick.
    #[track_caller]
    pub fn start(self) -> TestBattle {
        must(self.setup.verify());
        TestBattle::new(self.game, &self.setup)
    }

    #[track_caller]
    fn add(mut self, id: &str, side: Side, at: i64) -> Self {
        self.setup.entrants.push(Entrant::new(must(self.game.catalog.fighter(id)), side, panel(at)));
        self
    }

    #[track_caller]
    fn last(&mut self) -> &mut Entrant {
        self.setup.entrants.last_mut().expect("add a fighter first, with `red` or `blue`")
    }
}
