//! Noticing feats, and giving what they unlock.

use tidewire_battle::TICKS_A_SECOND;
use tidewire_content::{Catalog, Deed, Letter, PlaceKind};

use super::{Expedition, Facts, News};
use crate::save::Progress;
use crate::session::Deeds;

#[derive(Clone, Copy)]
pub(super) enum Done<'a> {
    Battle { deeds: &'a Deeds, is_boss: bool },
    Dare(PlaceKind),
}

impl Done<'_> {
    fn has(self, deed: Deed) -> bool {
        let (deeds, is_boss) = match self {
            Self::Dare(kind) => return deed == Deed::Dare(kind),
            Self::Battle { deeds, is_boss } => (deeds, is_boss),
        };
        match deed {
            Deed::Parries(count) => deeds.parries >= count,
            Deed::Counters(count) => deeds.record.counters >= count,
            Deed::Escapes(count) => deeds.escapes >= count,
            Deed::Signals(count) => deeds.record.signals >= count,
            Deed::Weaknesses(count) => deeds.weaknesses >= count,
            Deed::Crates(count) => deeds.crates >= count,
            Deed::Blow(damage) => deeds.best_blow >= damage,
            Deed::Within(seconds) => deeds.fought <= seconds.saturating_mul(TICKS_A_SECOND),
            Deed::Unhurt => deeds.hurt_by.is_none(),
            Deed::Boss => is_boss,
            Deed::Dare(_) => false,
        }
    }
}

impl Expedition {
    pub(super) fn note_feats(&mut self, done: Done, catalog: &Catalog, progress: &mut Progress) {
        let facts = Facts { run: &self.run, progress, catalog };
        let open = catalog.feats.values().filter(|it| !self.is_outing && !progress.feats.contains(&it.id));
        let won: Vec<_> =
            open.filter(|it| it.deeds.iter().all(|&it| done.has(it)) && facts.all_hold(&it.when)).collect();
        for feat in won {
            progress.feats.insert(feat.id.clone());
            progress.fittings.extend(feat.fittings.iter().cloned());
            feat.chips.iter().for_each(|id| progress.win_chip(id, Letter::ANY));
            let gifts = crate::cards::gifts_of(feat, catalog);
            // A new navi is the first thing that a summary should name.
            let place = if feat.navis.is_empty() { self.run.unlocked.len() } else { 0 };
            self.run.unlocked.splice(place..place, gifts.iter().cloned());
            self.news.push(News::Feat(feat.name.clone(), gifts));
        }
    }
}
