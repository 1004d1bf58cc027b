//! A scripted voyager, which plays every place and battle with ordinary buttons.

use tidewire_battle::{Input, Rules, TICKS_A_SECOND};
use tidewire_content::{Catalog, Level};
use tidewire_places::duel::Gunner;
use tidewire_places::islands::Rambler;
use tidewire_places::{Place, hold};

use super::navigator::Navigator;
use super::{Due, Expedition};
use crate::pilot::play;
use crate::run::Run;
use crate::save::Progress;
use crate::session::Deeds;

const MAX_TICKS_IN_A_PLACE: u32 = 20 * 60 * TICKS_A_SECOND;

/// Plays places.
pub struct Helm {
    rambler: Rambler,
    gunner: Gunner,
}

impl Helm {
    pub fn new(level: Level) -> Self {
        Self { rambler: Rambler::default(), gunner: Gunner::new(level) }
    }

    pub fn decide(&mut self, place: &Place) -> Input {
        match place {
            Place::Islands(islands) => self.rambler.decide(islands),
            Place::Hold(hold) => hold::drive(hold),
            Place::Duel(duel) if duel.is_awaiting_a_person() => self.gunner.decide(duel),
            Place::Duel(_) => Input::default(),
        }
    }
}

/// To the end. `look` sees the run as each stop is reached.
pub fn sail(
    trip: &mut Expedition,
    (rules, catalog): (&Rules, &Catalog),
    progress: &mut Progress,
    level: Level,
    mut look: impl FnMut(&Run),
) -> Result<(), String> {
    let mut helm = Helm::new(level);
    loop {
        let due = trip.due(catalog, progress)?;
        let navigator = Navigator { run: &trip.run, catalog, level };
        match due {
            Due::End => return Ok(()),
            Due::Seas => trip.choose_sea(navigator.sea(), catalog, progress),
            Due::Course => {
                let lane = navigator.course().ok_or("the chart leads nowhere")?;
                trip.run.repack(catalog);
                trip.steer(lane, catalog, progress);
                look(&trip.run);
                helm = Helm::new(level);
            }
            Due::Dare => trip.answer_dare(navigator.dares(), catalog, progress),
            Due::Place => {
                let mut outcomes =
                    (0..MAX_TICKS_IN_A_PLACE).map(|_| trip.step(helm.decide(trip.place.as_ref()?)));
                let outcome = outcomes.find_map(|it| it).ok_or("the pilot has lost its way")?;
                trip.arrive_at(outcome, catalog, progress);
            }
            Due::Event => match navigator.choice(|it| trip.why_not(it, catalog, progress).is_none()) {
                Some(place) => trip.choose(place, catalog, progress)?,
                None => trip.read_on(progress),
            },
            Due::Fight(fight) => {
                let (plan, mut deeds) = (fight.plan(catalog, progress)?, Deeds::default());
                let end = play(rules, &plan.setup, [level, plan.levels[1]], |_, battle| deeds.note(battle));
                trip.after_fight(&end, &deeds, catalog, progress);
            }
            Due::Wares => match navigator.ware() {
                Some((place, pick)) => trip.take(place, pick, catalog, progress)?,
                None => trip.move_on(catalog, progress),
            },
        }
    }
}
