//! A voyage under way: what is due next, and the choices of sea and course.

use bevy_ecs::prelude::*;
use tidewire_battle::Dice;
use tidewire_content::{Catalog, Def, Hull, LEGS, Moment, SeaDef};
use tidewire_places::Place;
use tidewire_places::duel::CREW;

use super::facts::tell;
use super::{Facts, Fight, News};
use crate::replay::DuelRecording;
use crate::run::{Call, Foes, Port, Run, Task, wares};
use crate::save::Progress;
use crate::stowage::Stowage;

const SEAS_OFFERED: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Due {
    Seas,
    Course,
    Dare,
    Place,
    Event,
    Fight(Box<Fight>),
    Wares,
    End,
}

#[derive(Resource, Default)]
pub struct Expedition {
    pub run: Run,
    pub place: Option<Place>,
    /// The navis whose likenesses crew each side of a duel, its captain first.
    pub crews: [[String; CREW]; 2],
    /// Pearls from the place in hand.
    pub haul: u32,
    pub ticks_in_places: u32,
    /// It is one place, and is not saved.
    pub is_outing: bool,
    /// Until whoever shows it takes it.
    pub news: Vec<News>,
    pub recording: DuelRecording,
    /// As it was on landing in the place in hand.
    pub(super) max_hp: u32,
}

impl Expedition {
    pub fn resume(run: Run) -> Self {
        Self { run, ..Self::default() }
    }

    /// It takes the last voyage's savings with it.
    pub fn set_sail(mut run: Run, catalog: &Catalog, progress: &mut Progress) -> Self {
        super::give_up(catalog, progress);
        progress.voyages.sailed = progress.voyages.sailed.saturating_add(1);
        run.pearls = run.pearls.saturating_add(std::mem::take(&mut progress.voyages.savings));
        let mut trip = Self::resume(run);
        tell(Moment::Departure, &trip.run, catalog, progress);
        trip.offer(trip.seas_after(0, catalog, progress), catalog, progress);
        trip
    }

    /// Two of those that are open on the next leg that has any.
    pub(super) fn seas_after(&self, leg: u8, catalog: &Catalog, progress: &Progress) -> Vec<Def<SeaDef>> {
        let facts = Facts { run: &self.run, progress, catalog };
        let mut seas: Vec<_> =
            catalog.seas.values().filter(|it| it.leg > leg && facts.all_hold(&it.when)).cloned().collect();
        let next = seas.iter().map(|it| it.leg).min().unwrap_or(leg);
        seas.retain(|it| it.leg == next);
        Dice::new(self.run.seed, next.into()).shuffle(&mut seas);
        seas.truncate(SEAS_OFFERED);
        seas.sort_by_key(|it| std::cmp::Reverse(it.id.clone()));
        seas
    }

    /// One that is the only way on is entered at once.
    fn offer(&mut self, seas: Vec<Def<SeaDef>>, catalog: &Catalog, progress: &mut Progress) {
        self.run.task = if seas.is_empty() {
            Task::Course
        } else {
            Task::Seas(seas.iter().map(|it| it.id.clone()).collect())
        };
        match &seas[..] {
            [only] if only.leg <= LEGS => self.choose_sea(0, catalog, progress),
            _ => self.keep(progress),
        }
    }

    pub fn choose_sea(&mut self, place: usize, catalog: &Catalog, progress: &mut Progress) {
        let Task::Seas(ids) = &self.run.task else { return };
        let Some(Ok(sea)) = ids.get(place).map(|id| catalog.sea(id)) else { return };
        let hull = self.run.hull_size();
        self.run.enter(&sea);
        self.run.task = Task::Course;
        self.note_growth(hull);
        self.keep(progress);
    }

    /// Opens whatever the route has arrived at. An error names content that the run needs and that is gone.
    pub fn due(&mut self, catalog: &Catalog, progress: &mut Progress) -> Result<Due, String> {
        let (sea, _) = (catalog.sea(&self.run.sea)?, catalog.navi(&self.run.navi)?);
        // Only a save that was edited has a chart that leads nowhere.
        let is_adrift =
            self.run.task == Task::Course || self.run.task == Task::Visit && self.run.port().is_none();
        if self.is_at_the_far_side() && is_adrift && self.run.foes.is_none() {
            self.run.enter(&sea);
        }
        if self.run.task == Task::Visit && self.place.is_none() {
            self.arrive(&sea, catalog, progress);
        }
        if self.run.task == Task::Course && self.run.foes.is_none() {
            self.meet_what_follows(catalog, progress);
        }
        self.keep(progress);
        Ok(match (&self.run.task, &self.run.foes) {
            (Task::Won | Task::Lost, _) => Due::End,
            (Task::Event(id) | Task::Told { event: id, .. }, _) => catalog.event(id).map(|_| Due::Event)?,
            (_, Some(foes)) => Due::Fight(Box::new(Fight {
                foes: foes.clone(),
                run: self.run.clone(),
                is_saved: !self.is_outing,
            })),
            (Task::Seas(ids), _) => {
                ids.iter().try_for_each(|id| catalog.sea(id).map(drop)).map(|()| Due::Seas)?
            }
            (Task::Dare(_), _) => Due::Dare,
            (Task::Visit, _) => Due::Place,
            (Task::Course, _) => Due::Course,
            (Task::Reward(_) | Task::Shop(_), _) => Due::Wares,
        })
    }

    fn arrive(&mut self, sea: &SeaDef, catalog: &Catalog, progress: &mut Progress) {
        match self.run.port().cloned() {
            Some(Port::Battle(_) | Port::Elite(_) | Port::Boss(_)) if self.run.foes.is_some() => {}
            Some(ref port @ (Port::Battle(ref id) | Port::Elite(ref id) | Port::Boss(ref id))) => {
                (self.run.foes, self.run.facing) = (Some(Foes::Encounter(id.clone())), id.clone());
                if matches!(port, Port::Boss(_)) {
                    tell(Moment::Boss, &self.run, catalog, progress);
                }
            }
            Some(Port::Shop) => self.run.task = Task::Shop(wares::shop(&self.run, catalog, &mut self.dice())),
            Some(Port::Repair) => self.run.task = Task::Reward(wares::yard(&self.run)),
            Some(Port::Event) => self.meet_by_chance(catalog, progress),
            Some(Port::Place(kind)) => self.approach(kind, sea, catalog),
            None => self.run.task = Task::Course,
        }
    }

    /// Saves the run as it now is, even in the middle of a place.
    pub fn keep(&self, progress: &mut Progress) {
        match self.run.task {
            _ if self.is_outing => {}
            Task::Won | Task::Lost => progress.voyage = None,
            _ if self.run.landing.as_ref().is_some_and(|it| !it.can_be_saved()) => {}
            _ => progress.voyage = Some(self.run.clone()),
        }
    }

    pub(super) fn dice(&self) -> Dice {
        Dice::new(self.run.stop_seed(), 1)
    }

    pub fn steer(&mut self, lane: usize, catalog: &Catalog, progress: &mut Progress) {
        if self.run.task != Task::Course || !self.run.chart.onward(&self.run.route).contains(&lane) {
            return;
        }
        self.run.route.push(lane);
        self.run.task = Task::Visit;
        for (_, stops) in &mut self.run.later {
            *stops = stops.saturating_sub(1);
        }
        let (port, sea, hp) = (self.run.port(), self.run.sea.clone(), self.run.hp(catalog));
        let (kind, encounter) =
            (port.map_or("", Port::kind).into(), port.and_then(Port::encounter).map(Into::into));
        self.run.stops.push(Call { sea, kind, encounter, hp });
        self.keep(progress);
    }

    pub(super) fn award(&mut self, pearls: i32) {
        let before = self.run.pearls;
        self.run.pearls = before.saturating_add_signed(pearls);
        self.news.extend(
            (self.run.pearls != before).then(|| News::Pearls(self.run.pearls.wrapping_sub(before) as i32)),
        );
    }

    pub(super) fn heal(&mut self, hp: u32) {
        let healed = self.run.wounds.min(hp);
        self.run.wounds -= healed;
        self.news.extend((healed > 0).then_some(News::Healed(healed)));
    }

    /// By this much of the maximum HP. It never takes the last.
    pub(super) fn hurt(&mut self, catalog: &Catalog, percent: u32) {
        let lost = self.run.share_of_hp(catalog, percent).min(self.run.hp(catalog) - 1);
        self.run.wounds = self.run.wounds.saturating_add(lost);
        self.news.push(News::Hurt(lost));
    }

    pub(super) fn toughen(&mut self, hp: i32) {
        self.run.hull = self.run.hull.saturating_add(hp.into());
        self.news.push(News::MaxHp(hp));
    }

    pub(super) fn note_growth(&mut self, before: Hull) {
        let hull = self.run.hull_size();
        self.news.extend((hull > before).then(|| News::Hull(hull.cells().count())));
    }

    pub(super) fn is_at_the_far_side(&self) -> bool {
        self.run.chart.onward(&self.run.route).is_empty()
    }

    pub fn restow(&mut self, stowage: Stowage, progress: &mut Progress) {
        self.run.stowage = stowage;
        self.keep(progress);
    }

    /// From a prize or a shop.
    pub fn move_on(&mut self, catalog: &Catalog, progress: &mut Progress) {
        self.run.task = Task::Course;
        if !self.is_at_the_far_side() {
            return self.keep(progress);
        }
        match self.seas_after(self.run.leg, catalog, progress) {
            seas if seas.is_empty() => self.sail_home(catalog, progress),
            seas => self.offer(seas, catalog, progress),
        }
    }
}
