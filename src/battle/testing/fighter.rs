//! One fighter of a test's battle: orders for it, and questions about it.

use bevy_ecs::prelude::Component;
use tidewire_content::Dir;

use super::{TestBattle, must};
use crate::{ArmOut, BattleId, Body, Button, Deck, Hoist, Navi, StatusKind};

/// One fighter of a [`TestBattle`].
///
/// Orders are presses of the real buttons on the next tick. None runs the battle, so both sides can act at once.
pub struct TestFighter<'a> {
    pub(super) test: &'a mut TestBattle,
    pub(super) id: BattleId,
}

impl<'a> TestFighter<'a> {
    /// Taps a button.
    #[track_caller]
    pub fn press(&mut self, button: Button) -> &mut Self {
        self.hold(button, 1)
    }

    /// Keeps a button down for this many ticks, and lets go on the one after.
    #[track_caller]
    pub fn hold(&mut self, button: Button, ticks: u32) -> &mut Self {
        self.navi();
        assert!(ticks > 0, "a press lasts at least 1 tick");
        let orders = &mut self.test.orders[self.id.0 as usize];
        orders.next.press(button);
        orders.down_for[button as usize] = ticks;
        self
    }

    /// Taps a direction.
    #[track_caller]
    pub fn step(&mut self, dir: Dir) -> &mut Self {
        self.press(dir.into())
    }

    /// Taps Shoot, which fires as it is let go.
    #[track_caller]
    pub fn shoot(&mut self) -> &mut Self {
        self.press(Button::Shoot)
    }

    /// Holds Shoot for just as long as this navi takes to charge.
    #[track_caller]
    pub fn charge_shot(&mut self) -> &mut Self {
        let ticks = self.navi().kit.charge_ticks;
        self.hold(Button::Shoot, ticks.into())
    }

    /// Presses Chip to use this chip or signal. A navi with none hoisted is given it first.
    ///
    /// # Panics
    /// If another chip is next.
    #[track_caller]
    pub fn use_chip(&mut self, id: &str) -> &mut Self {
        self.navi();
        let chip = must(self.test.game.catalog.chip_or_signal(id));
        match self.chips().first() {
            Some(next) => assert!(*next == chip.full_id(), "the next chip is `{next}`, not `{id}`"),
            None => self.test.battle.lend_chip(self.id, chip),
        }
        self.press(Button::Chip)
    }

    /// Answers the open draw with these chips of the hand. One that is not legal leaves the draw open.
    ///
    /// # Panics
    /// If the hand lacks one of them.
    #[track_caller]
    pub fn hoist(&mut self, ids: &[&str]) -> &mut Self {
        let (hand, mut picks) = (self.hand(), Vec::new());
        for id in ids {
            let place = (0..hand.len()).find(|place| hand[*place] == *id && !picks.contains(place));
            picks
                .push(must(place.ok_or_else(|| format!("no `{id}` is left in the hand, which is {hand:?}"))));
        }
        assert!(picks.len() <= tidewire_content::MAX_HOISTED, "that is more chips than one hoist takes");
        self.test.orders[self.id.0 as usize].next.hoist = Some(Hoist::new(&picks, None));
        self
    }

    /// What events call it.
    pub fn id(&self) -> BattleId {
        self.id
    }

    /// 0 once it is defeated.
    pub fn hp(&self) -> u32 {
        self.body().hp
    }

    /// The number of the panel where it stands, or where it fell.
    pub fn at(&self) -> i64 {
        self.test.battle.position(self.body()).expect("a fighter is always somewhere").into()
    }

    /// From all the hits so far. Venom, poison and the storm are no hits.
    pub fn damage_taken(&self) -> u32 {
        self.test.history.hits_on(self.id).sum()
    }

    /// The damage of each hit that it has landed.
    pub fn hits_dealt(&self) -> Vec<u32> {
        self.test.history.hits_by(self.id).collect()
    }

    /// Whether it has a status now.
    pub fn has(&self, status: StatusKind) -> bool {
        self.body().status(status) > 0
    }

    /// Whether it could begin a step or an action.
    pub fn is_free(&self) -> bool {
        self.body().is_free()
    }

    /// The ids of its hoisted chips, the next one first.
    pub fn chips(&self) -> Vec<String> {
        self.test.battle.hoisted(self.id).map(|chip| chip.card.def.full_id()).collect()
    }

    /// The ids of the chips that a draw offers it.
    pub fn hand(&self) -> Vec<String> {
        let cards = self.test.battle.get::<Deck>(self.id).into_iter().flat_map(|deck| &deck.hand);
        cards.map(|card| card.def.full_id()).collect()
    }

    /// The arm mode that is out.
    pub fn arm(&self) -> &'static str {
        self.test.battle.get::<ArmOut>(self.id).copied().unwrap_or_default().0
    }

    /// Any of its components, such as a marker of yours.
    pub fn get<T: Component>(self) -> Option<&'a T> {
        self.test.battle.get(self.id)
    }

    fn body(&self) -> &Body {
        self.test.battle.get(self.id).expect("a fighter keeps its body")
    }

    #[track_caller]
    fn navi(&self) -> &Navi {
        self.test.battle.get(self.id).expect("a virus acts by itself, and takes no orders")
    }
}
