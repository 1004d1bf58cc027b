//! A voyage's visit to a place: its dare, its ticks, and what its end does to the run.

use tidewire_battle::{Dice, Input};
use tidewire_content::{Catalog, Def, Level, NaviDef, Rarity, SeaDef};
use tidewire_places::duel::{CREW, Captain};
use tidewire_places::{Place, PlaceEvent, PlaceKind, PlaceOutcome, Terms};

use super::feats::Done;
use super::{BITE_PERCENT, Expedition, Pick};
use crate::replay::{Challenge, ReplayFolder};
use crate::run::{Chart, Foes, Goods, Hardship, Landing, Port, Run, Stop, Task, wares};
use crate::save::Progress;

/// Of the maximum HP: what a lost duel costs, and any other dare that is lost.
pub const OUTGUNNED_PERCENT: u32 = 25;
pub const FORFEIT_PERCENT: u32 = 15;
const DUEL_PEARLS: i32 = 30;

/// One place, played by itself.
pub struct Outing {
    pub kind: PlaceKind,
    pub navi: Def<NaviDef>,
    pub sea: Def<SeaDef>,
    pub seed: u64,
    /// Only a duel has any.
    pub captains: [Captain; 2],
}

/// Each captain with two others, as long as the cast has hands that are not yet taken.
fn muster(captains: [Option<&str>; 2], seed: u64, catalog: &Catalog) -> [[String; CREW]; 2] {
    let mut others: Vec<_> = catalog.navis.keys().filter(|id| !captains.contains(&Some(id))).collect();
    Dice::new(seed, 0).shuffle(&mut others);
    let mut hands = others.into_iter().chain(catalog.navis.keys().cycle()).cloned();
    captains.map(|captain| {
        std::array::from_fn(|place| {
            captain.filter(|_| place == 0).map(Into::into).or_else(|| hands.next()).unwrap_or_default()
        })
    })
}

impl Expedition {
    pub fn outing(outing: Outing, catalog: &Catalog) -> Result<Self, String> {
        let terms = Terms::of(outing.kind, &outing.sea, outing.seed);
        Self::outing_on(terms, outing, catalog)
    }

    fn outing_on(terms: Terms, outing: Outing, catalog: &Catalog) -> Result<Self, String> {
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
        it.land(Place::new(kind, &sea, seed, terms, captains), seed, catalog);
        Ok(it)
    }

    /// A navi that this game lacks has the looks of its first.
    pub fn duel(challenge: &Challenge, captains: [Captain; 2], catalog: &Catalog) -> Result<Self, String> {
        let [red, blue] =
            challenge.navis.each_ref().map(|id| catalog.navi(id).or_else(|_| catalog.first_navi()));
        let (red, blue, sea, seed) = (red?, blue?, challenge.sea(catalog)?, challenge.seed);
        let crews = muster([Some(&red.id), Some(&blue.id)], seed, catalog);
        let outing = Outing { kind: PlaceKind::Duel, navi: red, sea, seed, captains };
        Ok(Self { crews, ..Self::outing_on(challenge.terms.clone(), outing, catalog)? })
    }

    /// Keeps the replay of a duel that is under way. Called as often as one likes.
    pub fn record(&mut self, shelf: &ReplayFolder, catalog: &Catalog) -> Result<(), String> {
        let Some(Place::Duel(duel)) = &self.place else { return Ok(()) };
        let challenge = Challenge {
            sea: self.run.sea.clone(),
            ground: duel.ground,
            seed: duel.seed,
            navis: self.crews.each_ref().map(|it| it[0].clone()),
            terms: duel.terms.clone(),
        };
        self.recording.follow(duel, &challenge, catalog, shelf)
    }

    /// An outing like this one, which it uses up.
    pub fn another(&mut self, seed: u64, catalog: &Catalog) -> Result<Self, String> {
        let (navi, sea) = (catalog.navi(&self.run.navi)?, catalog.sea(&self.run.sea)?);
        let (kind, captains) = match self.place.take() {
            Some(Place::Duel(duel)) => (PlaceKind::Duel, duel.captains),
            other => (other.map_or(PlaceKind::Islands, |it| it.kind()), [Captain::Person, Captain::Person]),
        };
        Self::outing(Outing { kind, navi, sea, seed, captains }, catalog)
    }

    fn land(&mut self, place: Place, seed: u64, catalog: &Catalog) {
        self.crews = muster([Some(&self.run.navi), None], seed, catalog);
        (self.ticks_in_places, self.haul, self.recording) = Default::default();
        (self.place, self.max_hp) = (Some(place), self.run.max_hp(catalog));
    }

    /// Of the place that the route has come to, with no dare.
    pub fn terms(&self, catalog: &Catalog) -> Terms {
        let (Some(&Port::Place(kind)), Ok(sea)) = (self.run.port(), catalog.sea(&self.run.sea)) else {
            return Terms::default();
        };
        Terms { perks: self.run.perks(catalog), ..Terms::of(kind, &sea, self.run.stop_seed()) }
    }

    /// Offers the dare. Once that is answered it lands, and plays again whatever has been played here.
    pub(super) fn approach(&mut self, kind: PlaceKind, sea: &SeaDef, catalog: &Catalog) {
        let dice = &mut self.run.dice_for("dare");
        let stake = wares::fittings_to_pick(
            &self.run,
            catalog,
            if dice.chance(30) { Rarity::Rare } else { Rarity::Fine },
            dice,
        );
        if let (None, Some(Goods::Fitting(id))) = (&self.run.landing, stake.first().map(|it| &it.goods)) {
            return self.run.task = Task::Dare(id.clone());
        }
        let level = match self.run.leg {
            _ if self.run.suffers(Hardship::OldHands) => Level::Hard,
            ..=1 => Level::Easy,
            _ => Level::Normal,
        };
        let plain = Landing::new(self.terms(catalog), None);
        let (landing, seed) = (self.run.landing.get_or_insert(plain).clone(), self.run.stop_seed());
        let captains = [Captain::Person, Captain::cpu(level)];
        self.land(Place::new(kind, sea, seed, landing.terms.clone(), captains), seed, catalog);
        landing.inputs().for_each(|input| _ = self.play(input));
    }

    pub fn answer_dare(&mut self, is_dare: bool, catalog: &Catalog, progress: &mut Progress) {
        let Task::Dare(stake) = &self.run.task else { return };
        self.run.landing =
            Some(Landing::new(Terms { is_dare, ..self.terms(catalog) }, is_dare.then(|| stake.clone())));
        self.run.task = Task::Visit;
        self.keep(progress);
    }

    /// One tick of the place, and nothing of the run.
    fn play(&mut self, input: Input) -> Option<PlaceOutcome> {
        let place = self.place.as_mut()?;
        let outcome = place.step(input);
        self.haul += place.events().iter().map(|it| it.0.pearls()).sum::<u32>();
        self.ticks_in_places = self.ticks_in_places.saturating_add(1);
        outcome
    }

    /// What this much of the maximum HP comes to in the place in hand.
    pub fn share_of_hp(&self, percent: u32) -> u32 {
        self.max_hp.saturating_mul(percent) / 100
    }

    /// One tick of the place. With an outcome, `arrive_at` is to be called before the next.
    pub fn step(&mut self, input: Input) -> Option<PlaceOutcome> {
        let outcome = self.play(input);
        self.run.landing.iter_mut().for_each(|it| it.note(input));
        self.run.ticks = self.run.ticks.saturating_add(1);
        for (event, _) in self.place.as_ref()?.events().clone() {
            self.run.pearls = self.run.pearls.saturating_add(event.pearls());
            match event {
                PlaceEvent::Stung(percent) => self.sting(percent),
                PlaceEvent::Rested(percent) => {
                    self.run.wounds = self.run.wounds.saturating_sub(self.share_of_hp(percent))
                }
                _ => {}
            }
        }
        outcome.inspect(|it| self.meet(it))
    }

    fn sting(&mut self, percent: u32) {
        self.run.wounds = self.run.wounds.saturating_add(self.share_of_hp(percent)).min(self.max_hp - 1);
    }

    /// On the very tick, so that no save falls between a catch and its battle.
    fn meet(&mut self, outcome: &PlaceOutcome) {
        match outcome {
            _ if self.run.foes.is_some() => {}
            PlaceOutcome::Met { foe, ground } => self.run.foes = Some(Foes::Roamer(foe.clone(), *ground)),
            PlaceOutcome::Caught(habit) => {
                self.sting(BITE_PERCENT);
                self.run.foes = Some(Foes::Lurker(habit.virus().into()));
            }
            _ => {}
        }
    }

    /// Sails on from a place with no prize. A duel or a dare that is given up is lost.
    pub fn give_up(&mut self, catalog: &Catalog, progress: &mut Progress) {
        self.leave(false, catalog, progress);
        self.place = None;
        self.move_on(catalog, progress);
    }

    fn leave(&mut self, is_cleared: bool, catalog: &Catalog, progress: &mut Progress) {
        let (Some(place), stake) = (&self.place, self.run.landing.take().and_then(|it| it.stake)) else {
            return;
        };
        let (kind, is_done) = (place.kind(), is_cleared && place.is_dare_on() && place.unopened().is_none());
        match stake {
            Some(id) if is_done => {
                _ = self.receive(&Goods::Fitting(id), Pick::default(), catalog, progress);
                self.note_feats(Done::Dare(kind), catalog, progress);
            }
            _ if kind == PlaceKind::Duel && !is_cleared => self.hurt(catalog, OUTGUNNED_PERCENT),
            Some(_) => self.hurt(catalog, FORFEIT_PERCENT),
            None => {}
        }
    }

    pub fn arrive_at(&mut self, outcome: PlaceOutcome, catalog: &Catalog, progress: &mut Progress) {
        let best = match (&outcome, &self.place) {
            (PlaceOutcome::Met { .. } | PlaceOutcome::Caught(_), _) => {
                self.meet(&outcome);
                return self.keep(progress);
            }
            (PlaceOutcome::Outgunned, _) => None,
            (PlaceOutcome::Cleared, Some(Place::Islands(islands))) => Some(
                [Rarity::Common, Rarity::Fine, Rarity::Fine, Rarity::Rare][islands.caches_opened().min(3)],
            ),
            (PlaceOutcome::Cleared, Some(Place::Hold(hold))) => {
                progress.voyages.best_haul = progress.voyages.best_haul.max(self.haul);
                Some(if hold.clams.iter().all(|it| it.is_open) { Rarity::Rare } else { Rarity::Fine })
            }
            (PlaceOutcome::Cleared, _) => {
                self.award(DUEL_PEARLS);
                Some(Rarity::Rare)
            }
        };
        self.leave(best.is_some(), catalog, progress);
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
}
