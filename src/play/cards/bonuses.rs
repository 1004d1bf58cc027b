//! What a fighter's forms, fittings and traits are sure to add to an attack.

use std::sync::Arc;

use tidewire_battle::{Battle, BattleId, Entrant, LEAST_PERCENT, Outfit, Setup};
use tidewire_content::{
    Attack, Boost, Catalog, Condition, Def, Element, Event, FighterDef, FormDef, Hit, HitChange, Means, Pose,
    Side, Stats, Trigger,
};

use crate::run::Run;
use crate::save::Progress;

/// What depends on the moment, such as where anybody stands, is left out.
#[derive(Clone, Default)]
pub struct Bonuses {
    dealt: i32,
    triggers: Vec<Arc<Trigger>>,
    forms: Vec<Def<FormDef>>,
}

/// What a condition can ask of an attack alone.
#[derive(Clone, Copy)]
struct Asked {
    means: Means,
    pose: Pose,
    element: Option<Element>,
    hurts: bool,
}

impl Asked {
    fn answer(self, condition: &Condition) -> Option<bool> {
        match condition {
            Condition::By(means) => Some(*means == self.means),
            Condition::Pose(pose) => Some(*pose == self.pose),
            Condition::Element(element) => Some(Some(*element) == self.element),
            Condition::Hurts => Some(self.hurts),
            Condition::Not(inner) => self.answer(inner).map(|it| !it),
            _ => None,
        }
    }
}

impl Bonuses {
    /// As it would begin a battle.
    pub fn of(entrant: &Entrant) -> Self {
        Self::wearing(entrant, entrant.worn.clone())
    }

    /// The navi of the voyage under way, or else the cabin's.
    pub fn of_player(progress: &Progress, run: Option<&Run>, catalog: &Catalog) -> Self {
        let Ok(navi) = run.map_or_else(|| progress.navi(catalog), |run| catalog.navi(&run.navi)) else {
            return Self::default();
        };
        let mut navi = Entrant::new(FighterDef::Navi(navi), Side::Red, Side::Red.middle());
        navi.stow(run.map_or_else(|| progress.stowed(catalog), |run| run.stowed(catalog)), catalog);
        for form in &progress.outfit(catalog) {
            navi.equip(form);
        }
        Self::of(&navi)
    }

    /// As it is now, with a form that it is about to put on.
    pub fn in_battle(setup: &Setup, battle: &Battle, fighter: BattleId, next: Option<&Def<FormDef>>) -> Self {
        let worn = battle.get::<Outfit>(fighter).into_iter().flat_map(Outfit::worn);
        let kept = worn.filter(|it| next.is_none_or(|next| next.kind.slot() != it.kind.slot()));
        let forms = kept.chain(next).cloned().collect();
        setup.entrants.get(fighter.0 as usize).map(|it| Self::wearing(it, forms)).unwrap_or_default()
    }

    fn wearing(entrant: &Entrant, forms: Vec<Def<FormDef>>) -> Self {
        let stats = forms.iter().map(|it| it.all_stats()).chain([entrant.stats()]);
        let gear = entrant.fittings.0.iter().filter(|it| it.works).map(|it| &it.def).chain(&entrant.traits);
        let worn = forms.iter().flat_map(|it| it.all_triggers());
        let all = entrant.def.triggers().iter().chain(worn).chain(gear.flat_map(|it| &it.triggers));
        let is_steady = |it: &&Arc<Trigger>| it.every.is_none() && it.limit.is_none() && it.cooldown == 0;
        Self { dealt: stats.sum::<Stats>().dealt, triggers: all.filter(is_steady).cloned().collect(), forms }
    }

    fn firing(&self, on: Event, asked: Asked) -> impl Iterator<Item = &Trigger> {
        let holds =
            move |it: &&Trigger| it.on == on && it.when.iter().all(|it| asked.answer(it) == Some(true));
        self.triggers.iter().map(|it| &**it).filter(holds)
    }

    /// The attack as it would wind up, with all that boosts it.
    pub(super) fn wind_up(&self, attack: &Attack, means: Means, boosters: Boost) -> (Attack, Boost) {
        let (parts, pose) = (&attack.parts, attack.pose);
        let bonuses = self.forms.iter().filter_map(|it| it.chip_bonus).filter(|it| it.0 == pose);
        let damage = bonuses.filter(|_| means == Means::Chip).fold(0u16, |sum, it| sum.saturating_add(it.1));
        let (mut attack, mut boost) = (attack.clone(), Boost { damage, ..Boost::default() }.plus(boosters));
        let asked = Asked { means, pose, element: parts.element(), hurts: parts.hurts() };
        for trigger in self.firing(Event::WindUp, asked) {
            let changed = trigger.attack.as_ref().map_or(Some(attack.clone()), |it| it.applied_to(&attack));
            if let Some(changed) = changed {
                (attack, boost) = (changed, boost.plus(trigger.boost.unwrap_or_default()));
            }
        }
        (attack, boost)
    }

    /// The hit as it would land on a target that changes nothing.
    pub(super) fn land(&self, hit: &Hit, means: Means, pose: Pose, boost: Boost) -> Hit {
        let mut hit = boost.applied_to(hit);
        if hit.damage == 0 {
            return hit;
        }
        let (asked, mut percent) =
            (Asked { means, pose, element: hit.element, hurts: true }, 100 + i64::from(self.dealt));
        for change in self.firing(Event::Dealing, asked).filter_map(|it| it.hit) {
            percent += change.percent.map_or(0, |it| i64::from(it) - 100);
            hit = HitChange { percent: None, ..change }.applied_to(&hit);
        }
        hit.scaled(percent.clamp(LEAST_PERCENT, u16::MAX.into()) as u32)
    }
}
