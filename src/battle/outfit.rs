//! The forms that a navi wears and owns, and fitting every navi out afresh when they change.

use bevy_ecs::prelude::*;
use tidewire_content::{Def, Element, FormDef, FormKind, Pose};

use super::cue::Cues;
use super::roster::Kind;
use super::sequence::Need;
use super::{
    Battle, BattleId, Body, Card, CueKind, Deck, Enemy, Kit, Navi, Panels, Rules, Stage, Traits, in_order,
};

pub(super) fn plugin(rules: &mut Rules) {
    rules.component::<Outfit>().system(Stage::Settle, knock_off_rigs).only_when(Need::Events);
}

pub const BOND_ROUNDS: u8 = 3;

#[derive(Component, Clone, Hash)]
pub struct Outfit {
    /// By `FormKind::slot`.
    worn: [Option<Def<FormDef>>; 3],
    /// Bonds and rigs that it may still put on in a draw, each once a battle.
    pub wardrobe: Vec<Def<FormDef>>,
    /// Rounds for which the bond is still worn, this one included.
    pub bond_rounds: u8,
    own_element: Option<Element>,
    /// Only true within a tick.
    pub(super) changed: bool,
}

impl Outfit {
    pub(super) fn new(
        worn: &[Def<FormDef>],
        wardrobe: &[Def<FormDef>],
        own_element: Option<Element>,
    ) -> Self {
        let wardrobe = wardrobe.to_vec();
        let mut outfit =
            Self { worn: Default::default(), wardrobe, bond_rounds: 0, own_element, changed: true };
        for form in worn {
            outfit.put_on(form.clone());
        }
        outfit
    }

    /// The one whose charge shot wins comes last.
    pub fn worn(&self) -> impl DoubleEndedIterator<Item = &Def<FormDef>> {
        self.worn.iter().flatten()
    }

    /// Whether the form at this place of the wardrobe can be had for giving up this chip, or none.
    pub fn can_wear(&self, place: usize, offering: Option<&Card>) -> bool {
        match (self.wardrobe.get(place).map(|form| &form.kind), offering) {
            (Some(FormKind::Bond { offering: wanted, .. }), Some(card)) => {
                card.def.element() == Some(*wanted)
            }
            (Some(FormKind::Rig { .. }), None) => true,
            _ => false,
        }
    }

    pub(super) fn wear(&mut self, place: usize) {
        let form = self.wardrobe.remove(place);
        self.put_on(form);
    }

    fn put_on(&mut self, form: Def<FormDef>) {
        if let FormKind::Bond { .. } = form.kind {
            self.bond_rounds = BOND_ROUNDS;
        }
        let slot = form.kind.slot();
        (self.worn[slot], self.changed) = (Some(form), true);
    }

    /// Says whether any came off.
    fn take_off(&mut self, goes: impl Fn(&FormKind) -> bool) -> bool {
        let any = self.worn.iter_mut().any(|slot| slot.take_if(|form| goes(&form.kind)).is_some());
        self.changed |= any;
        any
    }

    /// Counts a round off the bond, unless no round has been fought. The refit that follows deals the hands.
    pub(super) fn begin_round(&mut self, rounds_fought: u32) {
        self.changed = true;
        self.bond_rounds = self.bond_rounds.saturating_sub(u8::from(rounds_fought > 0));
        if self.bond_rounds == 0 {
            self.take_off(|kind| matches!(kind, FormKind::Bond { .. }));
        }
    }

    pub fn chip_bonus(&self, pose: Pose) -> u16 {
        let bonuses = self.worn().filter_map(|form| form.chip_bonus).filter(|&(its, _)| its == pose);
        bonuses.fold(0, |sum, (_, damage)| sum.saturating_add(damage))
    }
}

fn knock_off_rigs(
    mut bodies: Query<(&BattleId, (&mut Body, Option<&mut Outfit>))>,
    panels: Res<Panels>,
    mut cues: ResMut<Cues>,
) {
    for (mut body, outfit) in in_order(bodies.iter_mut().filter(|(_, (body, _))| !body.struck_by.is_empty()))
    {
        let elements = std::mem::take(&mut body.struck_by);
        let is_weak =
            |kind: &FormKind| matches!(kind, FormKind::Rig { weakness } if elements.contains(weakness));
        if let (Some(mut outfit), Some(at)) = (outfit, panels.locate(body.id))
            && outfit.take_off(is_weak)
        {
            cues.push(CueKind::Unrigged { at });
        }
    }
}

impl Battle {
    /// Strips every fighter to its file's values, marks each navi with what it now wears, and lets the marks work.
    pub(super) fn refit(&mut self) {
        for member in self.roster.all().iter().filter(|it| it.kind == Kind::Fighter) {
            let mut fighter = self.world.entity_mut(member.entity);
            if let Some(traits) = fighter.get::<Enemy>().map(|enemy| Traits::of(&enemy.def))
                && let Some(mut body) = fighter.get_mut::<Body>()
            {
                body.traits = traits;
            }
            strip_navi(&mut fighter, &self.rules);
        }
        self.fit.run(&mut self.world);
        self.roster.update(&self.world);
    }
}

fn strip_navi(fighter: &mut EntityWorldMut, rules: &Rules) {
    let (Some(navi), Some(outfit)) = (fighter.get::<Navi>(), fighter.get::<Outfit>()) else { return };
    let (def, outfit) = (navi.def.clone(), Outfit { changed: false, ..outfit.clone() });
    let worn_charge = outfit.worn().rev().find_map(|form| form.charge());
    let (charge_shot, charge_attack) = worn_charge.unwrap_or((&def.charge_shot, &def.charge_attack));
    let passives = def.passives.iter().chain(outfit.worn().flat_map(|form| form.all_passives()));
    let names: Vec<_> = charge_shot.iter().chain(&def.arms).chain(passives).map(String::as_str).collect();
    rules.mark_afresh(fighter, &names);
    if let Some(mut navi) = fighter.get_mut::<Navi>() {
        let (charge_attack, tap_attack) = (charge_attack.clone(), def.tap_attack.clone());
        navi.kit = Kit { charge_attack, tap_attack, ..Kit::default() };
    }
    if let Some(mut body) = fighter.get_mut::<Body>() {
        body.traits = Traits::default();
        body.element = outfit.worn().rev().find_map(|form| form.element).or(outfit.own_element);
    }
    if let Some(mut deck) = fighter.get_mut::<Deck>() {
        deck.extra_hand = 0;
    }
    fighter.insert(outfit);
}
