//! What the players bring to a match, and how each game checks what the other has sent.

use serde::{Deserialize, Serialize};
use tidewire_battle::{Card, Entrant, Setup};
use tidewire_content::{
    Catalog, ContentBundle, DeckFault, Def, FighterDef, ForeignContent, FormKind, Hull, Packer, StageDef,
    Unpacked,
};
use tidewire_words::english;

use super::Station;
use crate::pilot::Levels;
use crate::replay::{PackedEntrant, PackedSetup};
use crate::session::{Plan, Seating};

/// The guest's navi, deck, forms and fittings.
#[derive(Debug, Deserialize, Serialize)]
pub struct Entry {
    content: ContentBundle,
    entrant: PackedEntrant,
}

/// The whole battle. The host is fighter 0, and the guest fighter 1.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Offer {
    setup: PackedSetup,
    levels: Levels,
}

/// An offer, opened. The host plays from this too, so that both games have just the same.
pub struct Terms {
    pub offer: Offer,
    setup: Setup,
    stage: Def<StageDef>,
    content: Unpacked,
}

impl Entry {
    pub fn of(entrant: &Entrant) -> Self {
        let mut packer = Packer::default();
        Self { entrant: PackedEntrant::of(entrant, &mut packer), content: packer.bundle }
    }

    /// The id of its navi, which is all that a gun duel takes from it.
    pub fn navi(&self, station: &Station) -> Result<String, String> {
        let content = self.content.open(&station.game.store, &station.game.rules.behaviour_names())?;
        Ok(self.entrant.unpack(&content)?.def.id().into())
    }

    /// Seats the guest in the host's plan. Gives what the host has no files for, too.
    pub fn seat(&self, plan: &Plan, station: &Station) -> Result<(Terms, Vec<ForeignContent>), String> {
        let unusable = |cause| english!("online-what-guest-brings", cause);
        let content = self
            .content
            .open(&station.game.store, &station.game.rules.behaviour_names())
            .map_err(unusable)?;
        let foreign = agree(&content, station, ["host", "guest"])?;
        let (guest, mut setup) = (self.entrant.unpack(&content).map_err(unusable)?, plan.setup.clone());
        setup.entrants[1] = Entrant { side: setup.entrants[1].side, at: setup.entrants[1].at, ..guest };
        let offer = Offer { setup: PackedSetup::of(&setup, &plan.stage), levels: plan.levels };
        Ok((offer.open(station)?, foreign))
    }
}

impl Offer {
    pub fn open(self, station: &Station) -> Result<Terms, String> {
        let unusable = |cause| english!("online-battle-cannot-played", cause);
        let content = self
            .setup
            .content
            .open(&station.game.store, &station.game.rules.behaviour_names())
            .map_err(unusable)?;
        let (setup, stage) = self.setup.unpack(&content).map_err(unusable)?;
        for (entrant, key) in setup.entrants.iter().zip(["online-hosts-navi", "online-guests-navi"]) {
            play_fair(entrant, &station.game.catalog)
                .map_err(|cause| english!(key, navi = entrant.def.name(), cause))?;
        }
        Ok(Terms { offer: self, setup, stage, content })
    }
}

impl Terms {
    /// For the guest: what it has no files for.
    pub fn agree(&self, station: &Station) -> Result<Vec<ForeignContent>, String> {
        agree(&self.content, station, ["guest", "host"])
    }

    pub fn is_versus(&self) -> bool {
        self.setup.entrants[0].side != self.setup.entrants[1].side
    }

    pub fn plan(&self, seed: u64, seating: Seating) -> Plan {
        let (setup, stage) = (Setup { seed, ..self.setup.clone() }, self.stage.clone());
        Plan { setup, stage, seating, levels: self.offer.levels, encounter: None, last_tick: None }
    }
}

fn agree(
    content: &Unpacked,
    station: &Station,
    [we, they]: [&str; 2],
) -> Result<Vec<ForeignContent>, String> {
    let comparison = content.compare(&station.game.catalog);
    match comparison.differences(&format!("for the {we}"), &format!("for the {they}")) {
        Some(differences) => Err(english!("online-two-games-content", differences)),
        None => Ok(comparison.foreign),
    }
}

/// A player's navi is as its definition says, with a deck and fittings that the rules allow.
fn play_fair(entrant: &Entrant, catalog: &Catalog) -> Result<(), String> {
    let mut plain = Entrant::new(entrant.def.clone(), entrant.side, entrant.at);
    plain.stow(entrant.fittings.clone(), catalog);
    if !entrant.fittings.is_honest(Hull::LARGEST) {
        return Err(english!("online-has-fittings-no").into());
    }
    let (FighterDef::Navi(_), Some(deck)) = (&entrant.def, &entrant.deck) else {
        return Err(english!("online-not-navi-with").into());
    };
    let has_head_start = (entrant.hp, entrant.max_hp, entrant.element)
        != (plain.hp, plain.max_hp, plain.element)
        || !entrant.chips.is_empty()
        || !entrant.added.is_empty()
        || !entrant.traits.iter().map(|it| &it.id).eq(plain.traits.iter().map(|it| &it.id))
        || entrant.worn.iter().any(|form| !matches!(form.kind, FormKind::Temper { .. }));
    if has_head_start {
        return Err(english!("online-does-not-start").into());
    }
    // A deck plays without the chips whose file is missing, so it may be short.
    let faults = DeckFault::all(deck.len(), deck.iter().map(|card| &card.def));
    // A navi's own deck plays even where a later file has made its chips dearer.
    let own = catalog.navi(entrant.def.id()).map(|it| Card::all_of(&it.deck, catalog)).unwrap_or_default();
    let is_own = own.iter().map(|it| &it.def.id).eq(deck.iter().map(|it| &it.def.id));
    let is_allowed =
        |fault: &DeckFault| matches!((fault, is_own), (DeckFault::Short(_), _) | (DeckFault::Cost(_), true));
    if deck.iter().any(|card| card.def.upgrade.is_some()) || !faults.iter().all(is_allowed) {
        return Err(english!("online-has-deck-not").into());
    }
    Ok(())
}
