//! A voyage's grid battles.

use tidewire_battle::Dice;
use tidewire_content::{Catalog, EncounterDef, Ground, Level, PanelId, PanelKind, Side};

use crate::run::{Run, TOUGHER_BY_PERCENT};
use crate::save::Progress;
use crate::session::{Plan, Seating};

/// Of the maximum HP, lost to a lurker's first bite.
pub const BITE_PERCENT: u32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Foes {
    Encounter(String),
    Roamer(String, Ground),
    Lurker(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fight {
    pub foes: Foes,
    pub(super) run: Run,
}

impl Fight {
    pub fn plan(&self, catalog: &Catalog, progress: &Progress) -> Result<Plan, String> {
        let (run, sea) = (&self.run, catalog.sea(&self.run.sea)?);
        let seed = tidewire_places::next_seed(run.stop_seed(), run.battles_won.into());
        let lone = |id: &String| {
            let base = catalog.encounter(&sea.battles[0])?;
            let (name, enemies) = (catalog.fighter(id)?.name().into(), vec![id.clone()]);
            let (stage, text, forms, unlocks) = (sea.stage.clone(), String::new(), Vec::new(), Vec::new());
            Ok::<_, String>(base.with(EncounterDef {
                name,
                text,
                enemies,
                stage,
                forms,
                unlocks,
                ..base.plain()
            }))
        };
        let encounter = match &self.foes {
            Foes::Encounter(id) if run.port().is_some_and(|it| !run.meets_traits_at(it)) => {
                let whole = catalog.encounter(id)?;
                whole.with(whole.plain())
            }
            Foes::Encounter(id) => catalog.encounter(id)?,
            Foes::Roamer(id, _) | Foes::Lurker(id) => lone(id)?,
        };
        let mut plan = Plan::against(&encounter, &[catalog.navi(&run.navi)?], catalog, seed)?;
        let Some((hero, foes)) = plan.setup.entrants.split_first_mut() else { return Ok(plan) };
        hero.stow(run.stowed(catalog), catalog);
        progress.ease(hero, catalog);
        (hero.hp, hero.max_hp) = (run.hp(catalog), run.max_hp(catalog));
        hero.deck = Some(run.cards(catalog).into_iter().flatten().collect());
        for form in &progress.outfit(catalog) {
            hero.equip(form);
        }
        for foe in foes {
            foe.max_hp = foe.max_hp.saturating_mul(100 + u32::from(run.hardship) * TOUGHER_BY_PERCENT) / 100;
            foe.hp = foe.max_hp;
        }
        if run.hardship >= 3 {
            plan.levels[Side::Blue as usize] = Level::Hard;
        }
        self.lay_panels(&mut plan, &mut Dice::new(seed, u64::MAX - 2));
        Ok(Plan { seating: Seating::Person, ..plan })
    }

    fn lay_panels(&self, plan: &mut Plan, dice: &mut Dice) {
        let setup = &mut plan.setup;
        let is_free = |at: &PanelId| setup.entrants.iter().all(|it| !it.panels().contains(at));
        let mut own: Vec<_> = PanelId::all().filter(|it| it.home() == Side::Red).collect();
        own.retain(|it| is_free(it) && is_free(&it.mirrored()));
        dice.shuffle(&mut own);
        let (kinds, is_even) = match self.foes {
            Foes::Encounter(_) => return,
            Foes::Lurker(_) => ([[PanelKind::Cracked; 2], [PanelKind::Flooded; 2]].concat(), false),
            Foes::Roamer(_, Ground::Grass) => (vec![PanelKind::Grass; 6], true),
            Foes::Roamer(_, Ground::Sand) => (vec![PanelKind::Flooded; 3], true),
            Foes::Roamer(_, Ground::Stone) => (vec![PanelKind::Cracked; 3], true),
            Foes::Roamer(_, Ground::Ice) => (vec![PanelKind::Slick; 4], true),
            Foes::Roamer(_, Ground::Bog) => {
                (vec![PanelKind::Poison, PanelKind::Flooded, PanelKind::Grass], true)
            }
        };
        (setup.panels, setup.obstacles) = Default::default();
        for (at, kind) in own.into_iter().zip(kinds) {
            setup.panels.insert(at, kind);
            setup.panels.extend(is_even.then_some((at.mirrored(), kind)));
        }
    }
}
