//! What the end of a place or a battle does to the run, and to the player's progress.

use tidewire_battle::{Battle, BattleId, Body};
use tidewire_content::{Catalog, Def, FormDef, Rarity};
use tidewire_places::{Place, PlaceOutcome};

use super::fight::{BITE_PERCENT, Foes};
use super::{Expedition, News};
use crate::run::{MAX_HARDSHIP, Port, Task, wares};
use crate::save::Progress;

/// Of the maximum HP: what every win heals, and what a lost duel costs.
const WIN_HEALS_PERCENT: u32 = 15;
pub const OUTGUNNED_PERCENT: u32 = 25;
const DUEL_PEARLS: u32 = 40;

impl Expedition {
    /// It never takes the last HP.
    fn hurt(&mut self, catalog: &Catalog, percent: u32) {
        let lost = self.run.share_of_hp(catalog, percent).min(self.run.hp(catalog) - 1);
        self.run.wounds = self.run.wounds.saturating_add(lost);
        self.news.push(News::Hurt(lost));
    }

    /// Sails on from a place with no prize. A duel that is given up is lost.
    pub fn give_up(&mut self, catalog: &Catalog, progress: &mut Progress) {
        if let Some(Place::Duel(_)) = self.place.take() {
            self.hurt(catalog, OUTGUNNED_PERCENT);
        }
        self.move_on(catalog, progress);
    }

    pub fn arrive_at(&mut self, outcome: PlaceOutcome, catalog: &Catalog, progress: &mut Progress) {
        let best = match (outcome, &self.place) {
            (PlaceOutcome::Met { foe, ground }, _) => return self.foes = Some(Foes::Roamer(foe, ground)),
            (PlaceOutcome::Caught(habit), _) => {
                self.hurt(catalog, BITE_PERCENT);
                return self.foes = Some(Foes::Lurker(habit.virus().into()));
            }
            (PlaceOutcome::Outgunned, _) => {
                self.hurt(catalog, OUTGUNNED_PERCENT);
                None
            }
            (PlaceOutcome::Cleared, Some(Place::Islands(islands))) => {
                let opened = islands.caches_opened();
                Some([Rarity::Common, Rarity::Fine, Rarity::Fine, Rarity::Rare][opened.min(3)])
            }
            (PlaceOutcome::Cleared, Some(Place::Hold(hold))) => {
                progress.voyages.best_haul = progress.voyages.best_haul.max(self.haul);
                Some(if hold.clams.iter().all(|it| it.is_open) { Rarity::Rare } else { Rarity::Fine })
            }
            (PlaceOutcome::Cleared, _) => {
                self.award(DUEL_PEARLS);
                Some(Rarity::Rare)
            }
        };
        self.run.task = match best {
            Some(_) if self.is_outing => Task::Won,
            None if self.is_outing => Task::Lost,
            Some(best) => Task::Reward(wares::rewards(&self.run, catalog, best, &mut self.dice())),
            None => Task::Course,
        };
        // An outing's last page still shows its place.
        self.place.take_if(|_| !self.is_outing);
        self.keep(progress);
    }

    /// Gives the forms that the battle has unlocked.
    pub fn after_fight(
        &mut self,
        battle: &Battle,
        catalog: &Catalog,
        progress: &mut Progress,
    ) -> Vec<Def<FormDef>> {
        let (Some(foes), Some(hero)) = (self.foes.take(), battle.get::<Body>(BattleId(0))) else {
            return Vec::new();
        };
        self.run.ticks = self.run.ticks.saturating_add(battle.tick());
        let mut forms = Vec::new();
        if battle.outcome() == Some(hero.side.into()) {
            self.run.battles_won = self.run.battles_won.saturating_add(1);
            self.run.wounds = hero.max_hp - hero.hp;
            self.heal(catalog, WIN_HEALS_PERCENT);
            if let Foes::Encounter(id) = &foes {
                let unlocks = catalog.encounter(id).map(|it| it.unlocks.clone()).unwrap_or_default();
                forms = progress.win_forms(&unlocks, &hero.record, catalog);
            }
            self.reward(&foes, catalog, progress);
        } else {
            self.run.task = Task::Lost;
        }
        self.keep(progress);
        forms
    }

    fn reward(&mut self, foes: &Foes, catalog: &Catalog, progress: &mut Progress) {
        let (pearls, best) = match (foes, self.run.port()) {
            (Foes::Lurker(_), _) => return,
            (Foes::Roamer(..), _) => return self.award(10),
            (_, Some(Port::Boss(_))) => (40, Rarity::Rare),
            (_, Some(Port::Elite(_))) => (30, Rarity::Rare),
            _ => (15, Rarity::Fine),
        };
        self.award(pearls);
        self.run.task = Task::Reward(wares::rewards(&self.run, catalog, best, &mut self.dice()));
        if self.is_at_the_far_side() {
            self.heal(catalog, 100);
            self.toughen(wares::HULL_HP);
            if self.run.next_sea(catalog).is_none() {
                let log = &mut progress.voyages;
                log.won = log.won.saturating_add(1);
                log.hardship = log.hardship.max(self.run.hardship.saturating_add(1)).min(MAX_HARDSHIP);
                self.run.task = Task::Won;
            }
        }
    }
}
