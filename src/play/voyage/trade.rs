//! Taking a prize, buying from a trader, and a yard's jobs.

use tidewire_content::{Catalog, Letter};
use tidewire_words::t;

use super::{Expedition, News};
use crate::run::{Goods, Task, Ware, wares};
use crate::save::Progress;

/// What can be bought again costs this much more each time, in percent.
const DEARER_AGAIN: u32 = 150;

/// For a ware that works on a chip: its place in the deck, and which of its refits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pick {
    pub card: usize,
    pub refit: usize,
}

fn name_of(id: &str, catalog: &Catalog) -> String {
    catalog.chip(id).map_or(id.into(), |it| it.name.clone())
}

impl Expedition {
    pub fn take(
        &mut self,
        place: usize,
        pick: Pick,
        catalog: &Catalog,
        progress: &mut Progress,
    ) -> Result<(), String> {
        let Ware { goods, price } = self.run.wares().get(place).ok_or(t!("that-is-not-on-offer"))?.clone();
        self.run.refusal(&self.run.wares()[place], catalog).map_or(Ok(()), Err)?;
        let (is_a_yard, again) = (self.run.is_at_a_yard(), price.saturating_mul(DEARER_AGAIN) / 100);
        self.receive(&goods, pick, catalog, progress)?;
        self.run.pearls -= price;
        match (&mut self.run.task, goods) {
            (_, Goods::Restock(best)) => {
                let mut others =
                    wares::rewards(&self.run, catalog, best, &mut self.run.dice_for(&price.to_string()));
                others.last_mut().into_iter().for_each(|it| it.price = again);
                self.run.task = Task::Reward(others);
            }
            (Task::Shop(wares), Goods::Chip(..) | Goods::Fitting(_)) => drop(wares.remove(place)),
            (Task::Shop(wares), _) => wares[place].price = again,
            _ if is_a_yard => {
                self.run.task = Task::Shop(wares::paid_yard(&self.run));
                if self.run.wares().iter().all(|it| self.run.refusal(it, catalog).is_some()) {
                    self.move_on(catalog, progress);
                }
            }
            _ => self.move_on(catalog, progress),
        }
        self.keep(progress);
        Ok(())
    }

    pub(super) fn receive(
        &mut self,
        goods: &Goods,
        pick: Pick,
        catalog: &Catalog,
        progress: &mut Progress,
    ) -> Result<(), String> {
        let hull = self.run.hull_size();
        match *goods {
            Goods::Chip(ref id, letter) => self.find_chip(id, letter, catalog, progress),
            Goods::Heal(percent) => self.heal(self.run.share_of_hp(catalog, percent)),
            Goods::Hull(hp) => self.toughen(hp.try_into().unwrap_or(i32::MAX)),
            Goods::Scrap => {
                self.news.extend(
                    self.run.deck.cards().nth(pick.card).map(|it| News::Scrapped(name_of(it.0, catalog))),
                );
                self.run.deck.remove(pick.card);
            }
            Goods::Fitting(ref id) => {
                let fitting = catalog.fitting(id)?;
                self.run.find_fitting(&fitting, catalog);
                self.news.push(News::Found(fitting.name.clone(), None));
                self.run.unlocked.extend((!progress.owns_fitting(id, catalog)).then(|| fitting.name.clone()));
                progress.fittings.insert(id.clone());
            }
            Goods::Berth => self.run.berths = self.run.berths.saturating_add(1),
            Goods::Refit => {
                let refit = self.run.refits(pick.card, catalog).into_iter().nth(pick.refit);
                let (refit, (_, letter)) = refit
                    .zip(self.run.deck.cards().nth(pick.card))
                    .ok_or(t!("wares-chip-cannot-refitted"))?;
                self.run.deck.remove(pick.card);
                self.run.deck.add(&refit.full_id(), letter);
                self.news.push(News::Refitted(refit.name.clone()));
            }
            Goods::Restock(_) => {}
        }
        self.note_growth(hull);
        Ok(())
    }

    fn find_chip(&mut self, id: &str, letter: Letter, catalog: &Catalog, progress: &mut Progress) {
        self.run.unlocked.extend((!progress.stock(catalog).has_any(id)).then(|| name_of(id, catalog)));
        self.run.deck.add(id, letter);
        progress.win_chip(id, letter);
        self.news.push(News::Found(name_of(id, catalog), Some(letter)));
    }
}
