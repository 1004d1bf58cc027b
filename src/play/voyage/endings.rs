//! Winning a voyage, ending one, and what it leaves in the history.

use tidewire_content::{Catalog, Moment};
use tidewire_words::english;

use super::Expedition;
use super::facts::tell;
use crate::run::{MAX_HARDSHIP, MAX_HISTORY, Run, Task, Voyage};
use crate::save::Progress;

/// Of the pearls that are left, one in this many is saved for the next voyage, up to the most.
const SAVED_ONE_IN: u32 = 2;
const MAX_SAVINGS: u32 = 60;
const MAX_DEALERS: usize = 6;

fn remember(run: &Run, ending: String, catalog: &Catalog, progress: &mut Progress) {
    let mut dealt: Vec<_> = run.dealt.clone().into_iter().collect();
    dealt.sort_by_key(|it| std::cmp::Reverse(it.1));
    let others =
        dealt.drain(dealt.len().min(MAX_DEALERS - 1)..).fold(0, |sum: u32, it| sum.saturating_add(it.1));
    dealt.extend((others > 0).then(|| (english!("dealt-others").into(), others)));
    progress.history.push(Voyage {
        number: progress.voyages.sailed,
        seed: run.seed,
        navi: run.navi.clone(),
        hardship: run.hardship,
        is_won: run.has_won,
        ending,
        ticks: run.ticks,
        battles_won: run.battles_won,
        deck: run.deck.clone(),
        fittings: run.stowed(catalog).0.iter().map(|it| it.def.id.clone()).collect(),
        stops: run.stops.clone(),
        dealt,
        unlocked: run.unlocked.clone(),
    });
    progress.history.drain(..progress.history.len().saturating_sub(MAX_HISTORY));
    progress.voyage = None;
}

fn sea_of(run: &Run, catalog: &Catalog) -> String {
    catalog.sea(&run.sea).map_or(run.sea.clone(), |it| it.name.replacen("The ", "the ", 1))
}

/// Ends the voyage under way, if there is one.
pub fn give_up(catalog: &Catalog, progress: &mut Progress) {
    if let Some(run) = progress.voyage.take().filter(|it| !it.stops.is_empty()) {
        remember(&run, english!("ending-given-up", sea = sea_of(&run, catalog)), catalog, progress);
    }
}

impl Expedition {
    /// Once for a voyage, when the last leg's boss has fallen.
    pub(super) fn win(&mut self, progress: &mut Progress) {
        if std::mem::replace(&mut self.run.has_won, true) {
            return;
        }
        let (log, next) = (&mut progress.voyages, self.run.hardship.saturating_add(1).min(MAX_HARDSHIP));
        log.won = log.won.saturating_add(1);
        if next > log.hardship {
            log.hardship = next;
            self.run.unlocked.insert(0, english!("unlocked-hardship", step = next));
        }
        progress.endings.insert(self.run.navi.clone());
    }

    /// Ends a voyage that has crossed all its legs.
    pub fn sail_home(&mut self, catalog: &Catalog, progress: &mut Progress) {
        self.win(progress);
        self.end(Task::Won, english!("ending-home", sea = sea_of(&self.run, catalog)), catalog, progress);
    }

    pub(super) fn sink(&mut self, by: Option<&str>, catalog: &Catalog, progress: &mut Progress) {
        let sea = sea_of(&self.run, catalog);
        let ending = match by {
            Some(it) => english!("ending-sunk-by", name = it.replacen("The ", "the ", 1), sea),
            None => english!("ending-sunk", sea),
        };
        self.end(Task::Lost, ending, catalog, progress);
    }

    fn end(&mut self, task: Task, ending: String, catalog: &Catalog, progress: &mut Progress) {
        (self.run.task, self.run.landing) = (task, None);
        if !self.is_outing {
            self.place = None;
            progress.voyages.savings = (self.run.pearls / SAVED_ONE_IN).min(MAX_SAVINGS);
            tell(Moment::Cabin, &self.run, catalog, progress);
            remember(&self.run, ending, catalog, progress);
        }
    }
}
