//! The set-up that training and the lessons share: a navi, and a partner that looks like the dummy.

use tidewire_battle::{Card, Entrant, Input, Setup, Signals};
use tidewire_content::{Catalog, ChipDef, Def, FighterDef, Figure, MAX_HOISTED, NaviDef, PanelKind, Side};
use tidewire_words::english;

use crate::save::Progress;
use crate::session::{Manner, Plan, Seating};

const PARTNER_HP: u32 = 9999;
/// How many times over the chosen chips are hoisted. A reset brings them all back.
const HELPINGS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    /// With none, the one in the cabin.
    pub navi: Option<String>,
    pub form: Option<String>,
    /// Ids of chips or signals, in the order in which they are used.
    pub chips: [Option<String>; MAX_HOISTED],
    /// It has the fittings that are stowed for it.
    pub is_fitted: bool,
    /// It draws from the deck that is chosen in the cabin, in place of `chips`.
    pub has_deck: bool,
    /// Lends its panels and its weather.
    pub stage: Option<String>,
    /// Takes the dummy's place, and fights back.
    pub virus: Option<String>,
    pub manner: Manner,
    pub recording: Vec<Input>,
}

impl Default for Drill {
    fn default() -> Self {
        let (navi, form, has_deck, stage, virus, manner, recording) = Default::default();
        Self {
            navi,
            form,
            chips: [Some("flare".into()), None, None, None],
            is_fitted: true,
            has_deck,
            stage,
            virus,
            manner,
            recording,
        }
    }
}

impl Drill {
    /// A recording has neither a virus's moves nor answers to a draw.
    pub fn can_record(&self) -> bool {
        self.virus.is_none() && !self.has_deck
    }

    pub(super) fn plan(&self, catalog: &Catalog, progress: &Progress, seed: u64) -> Result<Plan, String> {
        let navi = self.navi.as_ref().and_then(|id| catalog.navi(id).ok());
        let navi = navi.map_or_else(|| progress.navi(catalog), Ok)?;
        let chosen: Vec<_> = self.chips.iter().flatten().flat_map(|id| catalog.chip_or_signal(id)).collect();
        let signals = Signals::of(catalog);
        let chips: Vec<_> = signals.fuse(&chosen.iter().collect::<Vec<_>>()).into_iter().cloned().collect();
        let mut setup = sparring(navi.clone(), &chips, catalog)?;
        let [hero, partner] = &mut setup.entrants[..] else { unreachable!("sparring is for two") };
        if self.has_deck {
            let chosen = progress.deck.as_ref().and_then(|name| progress.deck_named(name));
            hero.deck = Some(Card::all_of(chosen.map_or(&navi.deck, |it| &it.chips), catalog));
            for form in progress.outfit(catalog).iter().filter(|it| Some(&it.id) != self.form.as_ref()) {
                hero.equip(form);
            }
        } else {
            hero.chips.clone_from(&partner.chips);
        }
        if let Some(virus) = self.virus.as_ref().and_then(|id| catalog.fighter(id).ok()) {
            *partner = Entrant::new(virus, partner.side, partner.at);
        }
        hero.worn.extend(self.form.as_ref().and_then(|id| catalog.form(id).ok()));
        if self.is_fitted {
            hero.stow(
                progress.stowage_with(hero.def.id(), progress.deck.as_deref()).all_aboard(catalog),
                catalog,
            );
        }
        let recording = if self.manner == Manner::Repeats { self.recording.clone() } else { Vec::new() };
        let seating = Seating::Training(self.manner, recording);
        let Some(stage) = self.stage.as_ref().and_then(|id| catalog.stage(id).ok()) else {
            return Plan::bare(Setup { seed, signals, ..setup }, seating, catalog);
        };
        let mut setup = Setup { entrants: setup.entrants, ..Setup::on_stage(catalog, &stage, seed) };
        // Training has no end for a storm to hurry.
        setup.climate.storm_from = None;
        for at in setup.entrants.iter().flat_map(Entrant::panels) {
            setup.obstacles.remove(&at);
            setup.panels.retain(|&its, &mut kind| its != at || kind != PanelKind::Gap);
        }
        Ok(Plan::new(setup, stage, seating))
    }
}

/// The partner is a navi, since only a navi guards and follows inputs.
pub(super) fn sparring(
    navi: Def<NaviDef>,
    chips: &[Def<ChipDef>],
    catalog: &Catalog,
) -> Result<Setup, String> {
    let (dummy, plain) = (catalog.fighter("dummy")?, catalog.first_navi()?);
    let Figure { model, fit, .. } = dummy.figure();
    let (passives, element, arms, tap_attack, stats, triggers) = Default::default();
    let name = dummy.name().into();
    let partner = NaviDef {
        name,
        text: english!("sparring-partner").into(),
        model,
        fit,
        passives,
        element,
        arms,
        tap_attack,
        stats,
        triggers,
        ..NaviDef::clone(&plain)
    };
    let [hero, partner] = [(navi, Side::Red), (plain.with(partner), Side::Blue)]
        .map(|(navi, side)| Entrant::new(FighterDef::Navi(navi), side, side.middle()));
    let chips = chips.iter().cycle().take(chips.len() * HELPINGS).cloned().collect();
    let partner = Entrant { hp: PARTNER_HP, max_hp: PARTNER_HP, chips, ..partner };
    Ok(Setup { entrants: vec![hero, partner], ..Setup::default() })
}
