//! Hoisted chips, each an entity until it is used, and how boosters and signals combine them.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use tidewire_content::{Boost, Catalog, ChipDef, Def, Letter};

use super::{BattleId, Card, Deck, Outfit, Rules, in_order};

pub(super) fn plugin(rules: &mut Rules) {
    rules.component::<Chip>().component::<Deck>().shared_resource::<Signals>();
}

/// A holder uses its chips in id order.
#[derive(Component, Clone, Hash)]
pub struct Chip {
    /// The navi that has hoisted it.
    pub holder: BattleId,
    pub card: Card,
    /// Whether it goes back to the deck. A signal or a supply crate's chip does not.
    pub(super) is_own: bool,
}

impl Chip {
    pub(super) fn lent(holder: BattleId, def: Def<ChipDef>) -> Self {
        Self { holder, card: Card { def, letter: Letter::ANY }, is_own: false }
    }
}

/// Takes hoisted chips away, for a marker that steals them.
#[derive(SystemParam)]
pub struct Hoists<'w, 's> {
    chips: Query<'w, 's, (&'static BattleId, (Entity, &'static Chip))>,
    decks: Query<'w, 's, (&'static BattleId, &'static mut Deck)>,
    commands: Commands<'w, 's>,
}

impl Hoists<'_, '_> {
    /// How many chips this navi holds.
    pub fn count(&self, holder: BattleId) -> usize {
        self.chips.iter().filter(|(_, (_, chip))| chip.holder == holder).count()
    }

    /// Takes the chip at this place of its queue, as if it had been used. Take one a holder in a system.
    pub fn take(&mut self, holder: BattleId, place: usize) -> Option<Def<ChipDef>> {
        let queue = in_order(self.chips.iter().filter(|(_, (_, chip))| chip.holder == holder));
        let &(entity, chip) = queue.get(place)?;
        if let Some((_, mut deck)) = self.decks.iter_mut().find(|it| *it.0 == holder) {
            deck.spend(chip);
        }
        self.commands.entity(entity).try_despawn();
        Some(chip.card.def.clone())
    }
}

/// What one press of Chip uses from the front of a queue.
pub struct Loaded<'a> {
    pub def: &'a Def<ChipDef>,
    pub boost: Boost,
    /// How many chips that takes, boosters included.
    pub count: usize,
}

impl<'a> Loaded<'a> {
    /// A chip that hurts takes the boosters behind it along. Any other booster is used up for nothing.
    pub fn next(mut queue: impl Iterator<Item = &'a Def<ChipDef>>, outfit: Option<&Outfit>) -> Option<Self> {
        let def = queue.next()?;
        let bonus =
            def.attack.as_ref().zip(outfit).map_or(0, |(attack, outfit)| outfit.chip_bonus(attack.pose));
        let boosters = queue.map_while(|chip| chip.boost.filter(|_| def.hurts()));
        let bare = Self { def, boost: Boost { damage: bonus, ..Default::default() }, count: 1 };
        Some(boosters.fold(bare, |it, boost| Self { def, boost: it.boost.plus(boost), count: it.count + 1 }))
    }
}

/// The signals that hoists can fuse into.
#[derive(Resource, Clone, Debug, Default, Hash)]
pub struct Signals(pub Vec<Def<ChipDef>>);

impl Signals {
    pub fn of(catalog: &Catalog) -> Self {
        Self(catalog.signals.values().cloned().collect())
    }

    /// The signal with the longest recipe that these chips begin with.
    fn at_front_of(&self, chips: &[&Def<ChipDef>]) -> Option<&Def<ChipDef>> {
        let fits = |recipe: &[String]| recipe.iter().eq(chips.iter().take(recipe.len()).map(|chip| &chip.id));
        self.0.iter().filter(|signal| fits(&signal.recipe)).max_by_key(|signal| signal.recipe.len())
    }

    /// A hoist with each recipe in it replaced by its signal.
    pub fn fuse<'a>(&'a self, mut chips: &[&'a Def<ChipDef>]) -> Vec<&'a Def<ChipDef>> {
        let mut fused = Vec::new();
        while let Some(&first) = chips.first() {
            let signal = self.at_front_of(chips);
            chips = &chips[signal.map_or(1, |signal| signal.recipe.len())..];
            fused.push(signal.unwrap_or(first));
        }
        fused
    }
}
