//! The set-up that training and the lessons share: a navi, and a partner that looks like the dummy.

use tidewire_battle::{Entrant, Input, Setup, Signals};
use tidewire_content::{Catalog, ChipDef, Def, FighterDef, Figure, MAX_HOISTED, NaviDef, Side};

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
    pub manner: Manner,
    pub recording: Vec<Input>,
}

impl Default for Drill {
    fn default() -> Self {
        let (navi, form, manner, recording) = Default::default();
        Self {
            navi,
            form,
            chips: [Some("flare".into()), None, None, None],
            is_fitted: true,
            manner,
            recording,
        }
    }
}

impl Drill {
    pub(super) fn plan(&self, catalog: &Catalog, progress: &Progress) -> Result<Plan, String> {
        let navi = self.navi.as_ref().and_then(|id| catalog.navi(id).ok());
        let navi = navi.map_or_else(|| progress.navi(catalog), Ok)?;
        let chosen: Vec<_> = self.chips.iter().flatten().flat_map(|id| catalog.chip_or_signal(id)).collect();
        let signals = Signals::of(catalog);
        let chips: Vec<_> = signals.fuse(&chosen.iter().collect::<Vec<_>>()).into_iter().cloned().collect();
        let mut setup = sparring(navi, &chips, catalog)?;
        let [hero, partner] = &mut setup.entrants[..] else { unreachable!("sparring is for two") };
        hero.chips.clone_from(&partner.chips);
        hero.worn.extend(self.form.as_ref().and_then(|id| catalog.form(id).ok()));
        if self.is_fitted {
            hero.stow(
                progress.stowage_with(hero.def.id(), progress.deck.as_deref()).all_aboard(catalog),
                catalog,
            );
        }
        let recording = if self.manner == Manner::Repeats { self.recording.clone() } else { Vec::new() };
        Plan::bare(setup, Seating::Training(self.manner, recording), catalog)
    }
}

/// The partner is a navi, since only a navi guards and follows inputs.
pub(super) fn sparring(
    navi: Def<NaviDef>,
    chips: &[Def<ChipDef>],
    catalog: &Catalog,
) -> Result<Setup, String> {
    let (dummy, plain) = (catalog.fighter("dummy")?, catalog.first_navi()?);
    let Figure { model, fit } = dummy.figure();
    let (passives, element, arms, tap_attack, stats, triggers) = Default::default();
    let name = dummy.name().into();
    let partner = NaviDef {
        name,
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
