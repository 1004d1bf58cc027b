//! Answers what events, stories, feats and seas ask, and picks the story for a moment.

use tidewire_content::{Catalog, Fact, Moment};

use crate::run::{Run, Task};
use crate::save::Progress;

#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub run: &'a Run,
    pub progress: &'a Progress,
    pub catalog: &'a Catalog,
}

impl Facts<'_> {
    pub fn all_hold(self, facts: &[Fact]) -> bool {
        facts.iter().all(|it| self.holds(it))
    }

    pub fn holds(self, fact: &Fact) -> bool {
        let Self { run, progress, catalog } = self;
        match fact {
            Fact::Navi(id) => run.navi == *id,
            Fact::Sea(id) => run.sea == *id,
            Fact::Leg(leg) => run.leg >= *leg,
            Fact::Aboard(id) => run.stowed(catalog).0.iter().any(|it| it.def.id == *id),
            Fact::Lists => run.stowed(catalog).list().is_some(),
            Fact::Cells(cells) => run.hull_size().cells().count() >= usize::from(*cells),
            Fact::Under(percent) => run.hp(catalog) < run.share_of_hp(catalog, (*percent).into()),
            Fact::Pearls(pearls) => run.pearls >= *pearls,
            Fact::Noted(word) => run.notes.contains(word),
            Fact::Hardship(step) => run.hardship >= *step,
            Fact::Won => run.has_won && run.task != Task::Lost,
            Fact::Lost => run.task == Task::Lost,
            Fact::Facing(id) => run.facing == *id,
            Fact::Beaten(id) => progress.beaten.contains(id),
            Fact::Voyages(count) => progress.voyages.sailed >= *count,
            Fact::Endings(count) => progress.endings.len() >= usize::from(*count),
            Fact::Seen(id) => progress.has_story(id),
            Fact::Not(inner) => !self.holds(inner),
            Fact::Any(inner) => inner.iter().any(|it| self.holds(it)),
        }
    }
}

/// Puts the first story of this moment that has not been told among those that wait to be.
pub(super) fn tell(moment: Moment, run: &Run, catalog: &Catalog, progress: &mut Progress) {
    let facts = Facts { run, progress, catalog };
    let untold = catalog.stories.values().filter(|it| it.at == moment && !progress.has_story(&it.id));
    let story = untold.filter(|it| facts.all_hold(&it.when)).min_by_key(|it| it.order);
    progress.untold.extend(story.map(|it| it.id.clone()));
}
