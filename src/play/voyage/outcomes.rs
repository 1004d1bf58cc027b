//! What the end of a battle does to the run, and to the player's progress.

use tidewire_battle::{Battle, BattleId, Body};
use tidewire_content::{Catalog, Def, FormDef, LEGS, Moment, Rarity};

use super::Expedition;
use super::facts::tell;
use super::feats::Done;
use crate::rewards::{Rank, Rating};
use crate::run::{Foes, Hardship, Port, Task, wares};
use crate::save::Progress;
use crate::session::Deeds;

/// Of the maximum HP.
const WIN_HEALS_PERCENT: u32 = 12;
const ROAMER_PEARLS: i32 = 10;

impl Expedition {
    /// Gives the forms that the battle has unlocked.
    pub fn after_fight(
        &mut self,
        battle: &Battle,
        deeds: &Deeds,
        catalog: &Catalog,
        progress: &mut Progress,
    ) -> Vec<Def<FormDef>> {
        let (Some(foes), Some(hero)) = (self.run.foes.take(), battle.get::<Body>(BattleId(0))) else {
            return Vec::new();
        };
        self.run.ticks = self.run.ticks.saturating_add(battle.tick());
        for (name, &damage) in &deeds.dealt {
            let sum = self.run.dealt.entry(name.clone()).or_default();
            *sum = sum.saturating_add(damage);
        }
        if battle.outcome() != Some(hero.side.into()) {
            self.sink(deeds.hurt_by.as_deref(), catalog, progress);
            return Vec::new();
        }
        self.run.battles_won = self.run.battles_won.saturating_add(1);
        let (wounds, mut forms) = (hero.max_hp - hero.hp, Vec::new());
        if let Foes::Encounter(id) | Foes::Ambush(id) = &foes {
            self.run.wounds = wounds;
            self.run
                .traits
                .retain_mut(|(_, battles)| std::mem::replace(battles, battles.saturating_sub(1)) > 1);
            let encounter = catalog.encounter(id).ok();
            forms =
                progress.win_forms(encounter.as_ref().map_or(&[], |it| &it.unlocks), &hero.record, catalog);
            self.run.unlocked.extend(forms.iter().map(|it| it.name.clone()));
            let rating = Rating::new(battle.round().fought, encounter.map_or(0, |it| it.par), &hero.record);
            self.reward(&foes, rating, deeds, catalog, progress);
        } else {
            // Being caught never pays: not in heals, nor by wearing out a curse.
            self.run.wounds = self.run.wounds.max(wounds);
            self.award(if matches!(foes, Foes::Roamer(..)) { ROAMER_PEARLS } else { 0 });
        }
        self.keep(progress);
        forms
    }

    fn reward(
        &mut self,
        foes: &Foes,
        rating: Rating,
        deeds: &Deeds,
        catalog: &Catalog,
        progress: &mut Progress,
    ) {
        let is_boss = matches!(foes, Foes::Encounter(_)) && self.is_at_the_far_side();
        let is_common = matches!((foes, self.run.port()), (Foes::Encounter(_), Some(Port::Battle(_))));
        let (least, a_mark) = if is_common { (4, 2) } else { (12, 3) };
        let best = if is_common && rating.rank() < Rank::Admiral { Rarity::Fine } else { Rarity::Rare };
        let (healed, is_halved) = if is_boss {
            (self.run.wounds, self.run.suffers(Hardship::LongWatch))
        } else {
            (self.run.share_of_hp(catalog, WIN_HEALS_PERCENT), self.run.suffers(Hardship::ShortRations))
        };
        self.heal(healed >> u8::from(is_halved));
        self.award((least + a_mark * rating.marks()) as i32);
        self.run.task = Task::Reward(wares::rewards(&self.run, catalog, best, &mut self.dice()));
        let seas = self.seas_after(self.run.leg, catalog, progress);
        if is_boss {
            self.toughen(wares::HULL_HP as i32);
            tell(Moment::Victory, &self.run, catalog, progress);
            progress.beaten.insert(self.run.facing.clone());
            if seas.iter().all(|it| it.leg > LEGS) {
                self.win(progress);
                tell(Moment::Ending, &self.run, catalog, progress);
            }
        }
        self.note_feats(Done::Battle { deeds, is_boss }, catalog, progress);
        if is_boss && seas.is_empty() {
            self.sail_home(catalog, progress);
        }
    }
}
