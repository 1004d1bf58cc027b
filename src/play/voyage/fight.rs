//! A voyage's grid battles.

use tidewire_battle::{BodyKind, Dice};
use tidewire_content::{Catalog, Def, EncounterDef, Ground, Level, PanelId, PanelKind, SeaDef, Side};

use crate::run::{EARLY_STORM_ROUND, Foes, Hardship, Port, Run, TOUGHER_BY_PERCENT};
use crate::save::Progress;
use crate::session::{Plan, Seating};

/// Of the maximum HP, lost to a lurker's first bite.
pub const BITE_PERCENT: u32 = 10;
const LAST_STAND_TRAIT: &str = "thorny";

#[derive(Clone, Debug, PartialEq)]
pub struct Fight {
    pub foes: Foes,
    pub(super) run: Run,
    /// An outing's is not.
    pub(super) is_saved: bool,
}

impl Run {
    /// As it is fought at this stop of the chart: on one of the sea's stages, and perhaps without its traits.
    pub fn encounter_at(&self, port: &Port, catalog: &Catalog) -> Result<Def<EncounterDef>, String> {
        let (sea, whole) =
            (catalog.sea(&self.sea)?, catalog.encounter(port.encounter().unwrap_or_default())?);
        let mut it = if self.meets_traits_at(port) { EncounterDef::clone(&whole) } else { whole.plain() };
        if !matches!(port, Port::Boss(_)) && !sea.stages.contains(&it.stage) {
            let dice = &mut Dice::new(self.seed, crc32fast::hash(whole.id.as_bytes()).into());
            it.stage = dice.pick(&sea.stages.iter().collect::<Vec<_>>()).cloned().unwrap_or(it.stage);
        }
        Ok(whole.with(it))
    }
}

impl Fight {
    /// What tells it from every other battle of this player's voyages.
    pub fn name(&self, progress: &Progress) -> Option<String> {
        let Run { seed, leg, route, battles_won, .. } = &self.run;
        self.is_saved
            .then(|| format!("voyage-{}-{seed}-{leg}-{}-{battles_won}", progress.voyages.sailed, route.len()))
    }

    /// None for a roamer or a lurker.
    fn port(&self) -> Option<Port> {
        match (&self.foes, self.run.port()) {
            (Foes::Encounter(id), Some(port)) if port.encounter() == Some(id) => Some(port.clone()),
            (Foes::Encounter(id) | Foes::Ambush(id), _) => Some(Port::Elite(id.clone())),
            _ => None,
        }
    }

    fn encounter(&self, sea: &SeaDef, catalog: &Catalog) -> Result<Def<EncounterDef>, String> {
        let (Foes::Roamer(id, _) | Foes::Lurker(id)) = &self.foes else {
            return self.run.encounter_at(&self.port().ok_or("it has no encounter")?, catalog);
        };
        let base = catalog.encounter(&sea.battles[0])?;
        let (name, enemies) = (catalog.fighter(id)?.name().into(), vec![id.clone()]);
        let (stage, text, forms, unlocks) = (sea.stage.clone(), String::new(), Vec::new(), Vec::new());
        Ok(base.with(EncounterDef { name, text, enemies, stage, forms, unlocks, ..base.plain() }))
    }

    pub fn plan(&self, catalog: &Catalog, progress: &Progress) -> Result<Plan, String> {
        let (run, sea) = (&self.run, catalog.sea(&self.run.sea)?);
        let seed = tidewire_places::next_seed(run.stop_seed(), run.battles_won.into());
        let mut plan =
            Plan::against(&self.encounter(&sea, catalog)?, &[catalog.navi(&run.navi)?], catalog, seed)?;
        let Some((hero, foes)) = plan.setup.entrants.split_first_mut() else { return Ok(plan) };
        hero.stow(run.stowed(catalog), catalog);
        progress.ease(hero, catalog);
        for worn in
            sea.weather.iter().chain(run.traits.iter().map(|it| &it.0)).flat_map(|id| catalog.worn_trait(id))
        {
            hero.wear(worn);
        }
        (hero.hp, hero.max_hp) = (run.hp(catalog), run.max_hp(catalog));
        hero.deck = Some(run.cards(catalog).into_iter().flatten().collect());
        hero.added.hand -= i32::from(run.suffers(Hardship::ShortHanded));
        for form in &progress.outfit(catalog) {
            hero.equip(form);
        }
        let edge = match self.port() {
            Some(Port::Boss(_)) => sea.odds.boss,
            Some(Port::Elite(_)) => sea.odds.elites,
            Some(_) => sea.odds.battles,
            None => Default::default(),
        };
        let percent =
            (100 + i64::from(edge.hp)) * (100 + i64::from(run.hardship) * i64::from(TOUGHER_BY_PERCENT));
        for foe in foes {
            foe.max_hp = (i64::from(foe.max_hp) * percent / 10_000).clamp(1, u32::MAX.into()) as u32;
            foe.hp = foe.max_hp;
            foe.added.dealt = foe.added.dealt.saturating_add(edge.dealt.into());
            if foe.kind() == BodyKind::Boss && run.suffers(Hardship::LastStand) {
                foe.wear(catalog.worn_trait(LAST_STAND_TRAIT)?);
            }
        }
        if run.suffers(Hardship::OldHands) {
            plan.levels[Side::Blue as usize] = Level::Hard;
        }
        if run.suffers(Hardship::EarlyStorms) {
            plan.setup.climate.storm_from = Some(EARLY_STORM_ROUND);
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
            Foes::Encounter(_) | Foes::Ambush(_) => return,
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
