//! A voyage under way: what is due next, and the choices that are made on the way.

use bevy_ecs::prelude::*;
use tidewire_battle::{Dice, Input};
use tidewire_content::{Catalog, Def, Hull, Level, NaviDef, SeaDef};
use tidewire_places::duel::{Captain, Duel};
use tidewire_places::hold::Hold;
use tidewire_places::islands::Islands;
use tidewire_places::{Place, PlaceKind, PlaceOutcome};

use super::fight::Foes;
use super::{Fight, News};
use crate::replay::{Challenge, DuelRecording, ReplayFolder};
use crate::run::{Chart, Goods, Port, Run, Stop, Task, wares};
use crate::save::Progress;
use crate::stowage::Stowage;

#[derive(Clone, Debug, PartialEq)]
pub enum Due {
    Course,
    Place,
    Fight(Box<Fight>),
    Wares,
    End,
}

/// For a ware that works on a chip: its place in the deck, and which of its refits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pick {
    pub card: usize,
    pub refit: usize,
}

/// One place, played by itself.
pub struct Outing {
    pub kind: PlaceKind,
    pub navi: Def<NaviDef>,
    pub sea: Def<SeaDef>,
    pub seed: u64,
    /// Only a duel has any.
    pub captains: [Captain; 2],
}

#[derive(Resource)]
pub struct Expedition {
    pub run: Run,
    pub place: Option<Place>,
    /// The navis whose likenesses crew each side of a duel.
    pub crews: [String; 2],
    /// Pearls from the place in hand, or from the last stop.
    pub haul: u32,
    pub ticks_in_places: u32,
    /// It is one place, and is not saved.
    pub is_outing: bool,
    /// Until whoever shows it takes it.
    pub news: Vec<News>,
    pub recording: DuelRecording,
    pub(super) foes: Option<Foes>,
}

impl Expedition {
    pub fn resume(run: Run) -> Self {
        Self {
            crews: [(); 2].map(|_| run.navi.clone()),
            run,
            place: None,
            haul: 0,
            ticks_in_places: 0,
            is_outing: false,
            news: Vec::new(),
            recording: DuelRecording::default(),
            foes: None,
        }
    }

    pub fn outing(outing: Outing, catalog: &Catalog) -> Result<Self, String> {
        let Outing { kind, navi, sea, seed, captains } = outing;
        let run = Run {
            leg: sea.leg,
            sea: sea.id.clone(),
            chart: Chart(vec![vec![Stop { port: Port::Place(kind), leads: Vec::new() }]]),
            route: vec![0],
            task: Task::Visit,
            deck: navi.deck.clone(),
            pearls: 0,
            ..Run::new(catalog, &navi, seed, 0)?
        };
        let mut it = Self { is_outing: true, ..Self::resume(run) };
        it.land(kind, &sea, seed, captains, catalog);
        Ok(it)
    }

    /// A navi that this game lacks has the looks of its first.
    pub fn duel(challenge: &Challenge, captains: [Captain; 2], catalog: &Catalog) -> Result<Self, String> {
        let [red, blue] =
            challenge.navis.each_ref().map(|id| catalog.navi(id).or_else(|_| catalog.first_navi()));
        let (sea, seed) = (challenge.sea(catalog)?, challenge.seed);
        let mut trip =
            Self::outing(Outing { kind: PlaceKind::Duel, navi: red?, sea, seed, captains }, catalog)?;
        trip.crews[1] = blue?.id.clone();
        Ok(trip)
    }

    /// Keeps the replay of a duel that is under way. Called as often as one likes.
    pub fn record(&mut self, shelf: &ReplayFolder, catalog: &Catalog) -> Result<(), String> {
        let Some(Place::Duel(duel)) = &self.place else { return Ok(()) };
        let challenge = Challenge {
            sea: self.run.sea.clone(),
            ground: duel.ground,
            seed: duel.seed,
            navis: self.crews.clone(),
        };
        self.recording.follow(duel, &challenge, catalog, shelf)
    }

    /// An outing like this one, which it uses up.
    pub fn another(&mut self, seed: u64, catalog: &Catalog) -> Result<Self, String> {
        let (navi, sea) = (catalog.navi(&self.run.navi)?, catalog.sea(&self.run.sea)?);
        let (kind, captains) = match self.place.take() {
            Some(Place::Duel(duel)) => (PlaceKind::Duel, duel.captains),
            Some(Place::Hold(_)) => (PlaceKind::Hold, [Captain::Person, Captain::Person]),
            _ => (PlaceKind::Islands, [Captain::Person, Captain::Person]),
        };
        Self::outing(Outing { kind, navi, sea, seed, captains }, catalog)
    }

    fn land(&mut self, kind: PlaceKind, sea: &SeaDef, seed: u64, captains: [Captain; 2], catalog: &Catalog) {
        let rivals: Vec<_> = catalog.navis.keys().filter(|&id| *id != self.run.navi).collect();
        self.crews[1] = Dice::new(seed, 0).pick(&rivals).unwrap_or(&self.run.navi).clone();
        (self.ticks_in_places, self.recording) = Default::default();
        self.place = Some(match kind {
            PlaceKind::Islands => Place::Islands(Box::new(Islands::new(sea, seed))),
            PlaceKind::Hold => Place::Hold(Box::new(Hold::new(seed))),
            PlaceKind::Duel => Place::Duel(Box::new(Duel::new(sea, seed, captains))),
        });
    }

    /// Opens whatever the route has arrived at. An error names content that the run needs and that is gone.
    pub fn due(&mut self, catalog: &Catalog) -> Result<Due, String> {
        let (sea, _) = (catalog.sea(&self.run.sea)?, catalog.navi(&self.run.navi)?);
        // Only a save that was edited has a chart that leads nowhere.
        if self.is_at_the_far_side() && (self.run.port().is_none() || self.run.task == Task::Course) {
            self.run.enter(&sea);
        }
        if self.run.task == Task::Visit && self.place.is_none() {
            match self.run.port().cloned() {
                Some(Port::Battle(id) | Port::Elite(id) | Port::Boss(id)) => {
                    self.foes = Some(Foes::Encounter(id));
                }
                Some(Port::Shop) => {
                    self.run.task = Task::Shop(wares::shop(&self.run, catalog, &mut self.dice()));
                }
                Some(Port::Repair) => self.run.task = Task::Reward(wares::yard()),
                Some(Port::Place(kind)) => {
                    let level = match self.run.leg.saturating_add(self.run.hardship) {
                        ..=1 => Level::Easy,
                        2..=3 => Level::Normal,
                        _ => Level::Hard,
                    };
                    self.land(
                        kind,
                        &sea,
                        self.run.stop_seed(),
                        [Captain::Person, Captain::cpu(level)],
                        catalog,
                    );
                }
                None => self.run.task = Task::Course,
            }
        }
        Ok(match (&self.run.task, self.foes.clone()) {
            (Task::Won | Task::Lost, _) => Due::End,
            (_, Some(foes)) => Due::Fight(Box::new(Fight { foes, run: self.run.clone() })),
            (Task::Visit, _) => Due::Place,
            (Task::Course, _) => Due::Course,
            (Task::Reward(_) | Task::Shop(_), _) => Due::Wares,
        })
    }

    /// Saves the run, unless it is in the middle of a place.
    pub(super) fn keep(&self, progress: &mut Progress) {
        match self.run.task {
            _ if self.is_outing => {}
            Task::Won | Task::Lost => progress.voyage = None,
            _ if self.place.is_some() => {}
            _ => progress.voyage = Some(self.run.clone()),
        }
    }

    pub fn set_sail(run: Run, progress: &mut Progress) -> Self {
        progress.voyages.sailed = progress.voyages.sailed.saturating_add(1);
        progress.voyage = Some(run.clone());
        Self::resume(run)
    }

    pub(super) fn dice(&self) -> Dice {
        Dice::new(self.run.stop_seed(), 1)
    }

    pub fn steer(&mut self, lane: usize, progress: &mut Progress) {
        if self.run.task == Task::Course && self.run.chart.onward(&self.run.route).contains(&lane) {
            self.run.route.push(lane);
            (self.run.task, self.haul) = (Task::Visit, 0);
            self.keep(progress);
        }
    }

    pub(super) fn earn(&mut self, pearls: u32) {
        (self.run.pearls, self.haul) = (self.run.pearls.saturating_add(pearls), self.haul + pearls);
    }

    pub(super) fn award(&mut self, pearls: u32) {
        self.earn(pearls);
        self.news.push(News::Pearls(pearls));
    }

    /// By this much of the maximum HP.
    pub(super) fn heal(&mut self, catalog: &Catalog, percent: u32) {
        let healed = self.run.wounds.min(self.run.share_of_hp(catalog, percent));
        self.run.wounds -= healed;
        match self.news.iter_mut().find(|it| matches!(it, News::Healed(_))) {
            Some(News::Healed(sum)) => *sum += healed,
            _ => self.news.extend((healed > 0).then_some(News::Healed(healed))),
        }
    }

    pub(super) fn toughen(&mut self, hp: u32) {
        self.run.hull = self.run.hull.saturating_add(hp);
        self.news.push(News::MaxHp(hp));
    }

    /// One tick of the place. With an outcome, `arrive_at` is to be called before the next.
    pub fn step(&mut self, input: Input) -> Option<PlaceOutcome> {
        let place = self.place.as_mut()?;
        let outcome = place.step(input);
        let pearls = place.events().iter().map(|it| it.0.pearls()).sum();
        self.earn(pearls);
        self.ticks_in_places = self.ticks_in_places.saturating_add(1);
        self.run.ticks = self.run.ticks.saturating_add(1);
        outcome
    }

    pub(super) fn is_at_the_far_side(&self) -> bool {
        self.run.chart.onward(&self.run.route).is_empty()
    }

    pub fn take(
        &mut self,
        place: usize,
        pick: Pick,
        catalog: &Catalog,
        progress: &mut Progress,
    ) -> Result<(), String> {
        let ware = self.run.wares().get(place).ok_or("That is not on offer.")?.clone();
        self.run.refusal(&ware, catalog).map_or(Ok(()), Err)?;
        let hull = self.run.hull_size();
        let name_of = |id: &str| catalog.chip(id).map_or(id.into(), |it| it.name.clone());
        match ware.goods {
            Goods::Chip(id, letter) => {
                self.run.deck.add(&id, letter);
                progress.win_chip(&id, letter);
                self.news.push(News::Found(format!("{} {letter}", name_of(&id))));
            }
            Goods::Heal(percent) => self.heal(catalog, percent),
            Goods::Hull(hp) => self.toughen(hp),
            Goods::Scrap => {
                self.news
                    .extend(self.run.deck.cards().nth(pick.card).map(|it| News::Scrapped(name_of(it.0))));
                self.run.deck.remove(pick.card);
            }
            Goods::Fitting(id) => {
                let fitting = catalog.fitting(&id)?;
                self.run.find_fitting(&fitting, catalog);
                self.news.push(News::Found(fitting.name.clone()));
                progress.fittings.insert(id);
            }
            Goods::Berth => self.run.berths += 1,
            Goods::Refit => {
                let refit = self.run.refits(pick.card, catalog).into_iter().nth(pick.refit);
                let (refit, (_, letter)) =
                    refit.zip(self.run.deck.cards().nth(pick.card)).ok_or("That chip cannot be refitted.")?;
                self.run.deck.remove(pick.card);
                self.run.deck.add(&refit.full_id(), letter);
                self.news.push(News::Refitted(refit.name.clone()));
            }
        }
        self.note_growth(hull);
        self.run.pearls -= ware.price;
        match &mut self.run.task {
            Task::Shop(wares) => drop(wares.remove(place)),
            _ => self.move_on(catalog, progress),
        }
        self.keep(progress);
        Ok(())
    }

    fn note_growth(&mut self, before: Hull) {
        let hull = self.run.hull_size();
        self.news.extend((hull > before).then(|| News::Hull(hull.cells().count())));
    }

    pub fn restow(&mut self, stowage: Stowage, progress: &mut Progress) {
        self.run.stowage = stowage;
        self.keep(progress);
    }

    /// From a prize or a shop.
    pub fn move_on(&mut self, catalog: &Catalog, progress: &mut Progress) {
        self.run.task = Task::Course;
        if self.is_at_the_far_side() {
            match self.run.next_sea(catalog) {
                Some(sea) => {
                    let hull = self.run.hull_size();
                    self.run.enter(&sea);
                    self.note_growth(hull);
                }
                None => self.run.task = Task::Won,
            }
        }
        self.keep(progress);
    }
}
