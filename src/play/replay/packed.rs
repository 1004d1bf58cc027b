//! A set-up with all the content that it uses, as plain data.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tidewire_battle::{Card, Climate, Entrant, Setup, Signals};
use tidewire_content::{
    ContentBundle, Def, Element, Fitted, Kind, Letter, Packer, PanelId, PanelKind, Side, Spot, StageDef,
    Stats, Stowed, Tide, Unpacked, Wind,
};

/// Every `usize` is a place in `content`.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct PackedSetup {
    pub seed: u64,
    stage: usize,
    fighters: Vec<PackedEntrant>,
    panels: BTreeMap<PanelId, PanelKind>,
    obstacles: BTreeMap<PanelId, u32>,
    winds: Vec<Wind>,
    tides: Vec<Tide>,
    supply_chance: u8,
    supply_chips: Vec<usize>,
    storm_from: Option<u32>,
    signals: Vec<usize>,
    pub content: ContentBundle,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct PackedEntrant {
    def: usize,
    side: Side,
    at: PanelId,
    hp: u32,
    max_hp: u32,
    element: Option<Element>,
    chips: Vec<usize>,
    deck: Option<Vec<(usize, Letter)>>,
    worn: Vec<usize>,
    wardrobe: Vec<usize>,
    /// Each with where it lies, whether it works, and what feeds it.
    #[serde(default)]
    fittings: Vec<(usize, Option<Spot>, bool, Vec<usize>)>,
    #[serde(default)]
    traits: Vec<usize>,
    #[serde(default)]
    added: Stats,
}

impl PackedSetup {
    pub fn of(setup: &Setup, stage: &Def<StageDef>) -> Self {
        let (mut packer, climate) = (Packer::default(), &setup.climate);
        Self {
            seed: setup.seed,
            stage: packer.stage(stage),
            fighters: setup.entrants.iter().map(|it| PackedEntrant::of(it, &mut packer)).collect(),
            panels: setup.panels.clone(),
            obstacles: setup.obstacles.clone(),
            winds: climate.winds.clone(),
            tides: climate.tides.clone(),
            supply_chance: climate.supply_chance,
            supply_chips: climate.supply_chips.iter().map(|it| packer.chip(it)).collect(),
            storm_from: climate.storm_from,
            signals: setup.signals_in_reach().0.iter().map(|it| packer.chip(it)).collect(),
            content: packer.bundle,
        }
    }

    /// `content` is this one's own, opened.
    pub fn unpack(&self, content: &Unpacked) -> Result<(Setup, Def<StageDef>), String> {
        let setup = Setup {
            seed: self.seed,
            entrants: self.fighters.iter().map(|it| it.unpack(content)).collect::<Result<_, _>>()?,
            panels: self.panels.clone(),
            obstacles: self.obstacles.clone(),
            climate: Climate {
                winds: self.winds.clone(),
                tides: self.tides.clone(),
                supply_chance: self.supply_chance,
                supply_chips: each(&self.supply_chips, |it| content.chip(it))?,
                storm_from: self.storm_from,
            },
            signals: Signals(each(&self.signals, |it| content.chip(it))?),
        };
        setup.verify()?;
        Ok((setup, content.stage(self.stage)?))
    }
}

impl PackedEntrant {
    pub fn of(entrant: &Entrant, packer: &mut Packer) -> Self {
        let &Entrant { side, at, hp, max_hp, element, added, .. } = entrant;
        let def = packer.fighter(&entrant.def);
        let chips = entrant.chips.iter().map(|it| packer.chip(it)).collect();
        let deck = (entrant.deck.as_ref())
            .map(|deck| deck.iter().map(|card| (packer.chip(&card.def), card.letter)).collect());
        let [worn, wardrobe] =
            [&entrant.worn, &entrant.wardrobe].map(|forms| forms.iter().map(|it| packer.form(it)).collect());
        let fittings = entrant
            .fittings
            .0
            .iter()
            .map(|it| (packer.fitting(&it.def), it.spot, it.works, it.fed_by.clone()))
            .collect();
        let traits = entrant.traits.iter().map(|it| packer.fitting(it)).collect();
        Self { def, side, at, hp, max_hp, element, chips, deck, worn, wardrobe, fittings, traits, added }
    }

    pub fn unpack(&self, content: &Unpacked) -> Result<Entrant, String> {
        let &Self { side, at, hp, max_hp, element, added, .. } = self;
        let card = |&(place, letter): &(usize, Letter)| content.chip(place).map(|def| Card { def, letter });
        let deck = self.deck.as_ref().map(|deck| deck.iter().map(card).collect()).transpose()?;
        let (def, chips) = (content.fighter(self.def)?, each(&self.chips, |it| content.chip(it))?);
        let [worn, wardrobe] = [&self.worn, &self.wardrobe].map(|forms| each(forms, |it| content.form(it)));
        let fitted = |(place, spot, works, fed_by)| {
            content.fitting(Kind::Fitting, place).map(|def| Fitted { def, spot, works, fed_by })
        };
        let fittings = Stowed(self.fittings.iter().cloned().map(fitted).collect::<Result<_, _>>()?);
        let traits = each(&self.traits, |it| content.fitting(Kind::Trait, it))?;
        Ok(Entrant {
            def,
            fittings,
            traits,
            added,
            side,
            at,
            hp,
            max_hp,
            element,
            chips,
            deck,
            worn: worn?,
            wardrobe: wardrobe?,
        })
    }
}

fn each<T>(places: &[usize], find: impl Fn(usize) -> Result<T, String>) -> Result<Vec<T>, String> {
    places.iter().copied().map(find).collect()
}
