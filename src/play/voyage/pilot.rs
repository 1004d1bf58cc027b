//! A scripted voyager, which plays every place and battle with ordinary buttons.

use tidewire_battle::{Input, Rules, TICKS_A_SECOND};
use tidewire_content::{Catalog, Def, FittingDef, Footprint, Level};
use tidewire_places::duel::Gunner;
use tidewire_places::islands::Rambler;
use tidewire_places::{Place, hold};

use super::{Due, Expedition, Pick};
use crate::pilot::play;
use crate::run::{Goods, Port, Run, Task, Ware};
use crate::save::Progress;
use crate::stowage::has_use;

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
        match trip.due(catalog)? {
            Due::End => return Ok(()),
            Due::Course => {
                trip.run.repack(catalog);
                trip.steer(course(&trip.run, catalog).ok_or("the chart leads nowhere")?, progress);
                look(&trip.run);
                helm = Helm::new(level);
            }
            Due::Place => {
                let mut outcomes =
                    (0..MAX_TICKS_IN_A_PLACE).map(|_| trip.step(helm.decide(trip.place.as_ref()?)));
                let outcome = outcomes.find_map(|it| it).ok_or("the pilot has lost its way")?;
                trip.arrive_at(outcome, catalog, progress);
            }
            Due::Fight(fight) => {
                let plan = fight.plan(catalog, progress)?;
                trip.after_fight(
                    &play(rules, &plan.setup, [level, plan.levels[1]], |_, _| {}),
                    catalog,
                    progress,
                );
            }
            Due::Wares => {
                let run = &trip.run;
                let wanted = run.wares().iter().enumerate().filter(|it| run.refusal(it.1, catalog).is_none());
                match wanted.map(|it| (want(it.1, run, catalog), it.0)).filter(|it| it.0 > 0).max() {
                    Some((_, place)) => trip.take(place, best_refit(run, catalog), catalog, progress)?,
                    None => trip.move_on(catalog, progress),
                }
            }
        }
    }
}

/// It sees every kind of place while it is sound, and looks for repairs when it is not.
fn course(run: &Run, catalog: &Catalog) -> Option<usize> {
    let is_hurt = run.wounds > run.share_of_hp(catalog, 35);
    let liking = |&lane: &usize| match (&run.chart.0[run.route.len()][lane].port, is_hurt) {
        (Port::Repair, _) | (Port::Shop, true) => 4,
        (Port::Place(_), _) => 3,
        (Port::Shop, _) => 2,
        (Port::Elite(_), _) => 0,
        _ => 1,
    };
    run.chart.onward(&run.route).into_iter().max_by_key(liking)
}

fn want(ware: &Ware, run: &Run, catalog: &Catalog) -> u32 {
    match &ware.goods {
        Goods::Chip(id, _) => {
            let is_free = matches!(run.task, Task::Reward(_));
            catalog
                .chip(id)
                .map_or(0, |it| u32::from(is_free) + u32::from(it.hurts()) * 10 * u32::from(it.cost))
        }
        Goods::Heal(percent) => run.wounds.min(run.share_of_hp(catalog, *percent)) / 2,
        Goods::Hull(hp) => *hp,
        Goods::Scrap => 0,
        Goods::Fitting(id) => {
            let found = run.found_fittings(catalog);
            let cells: usize = found.iter().flat_map(|it| &it.shape).map(Footprint::size).sum();
            let worth =
                |def: Def<FittingDef>| u32::from(has_use(&def, found.iter())) * (45 + def.rarity as u32);
            if cells < run.hull_size().cells().count() { catalog.fitting(id).map_or(0, worth) } else { 0 }
        }
        Goods::Berth => 42 * u32::from(run.stowed(catalog).0.len() < run.fittings.len()),
        Goods::Refit => 25,
    }
}

/// The first refit of its dearest attack.
fn best_refit(run: &Run, catalog: &Catalog) -> Pick {
    let worth = |card: usize| run.refits(card, catalog).first().map(|it| (it.hurts(), it.cost));
    Pick { card: (0..run.deck.cards().count()).max_by_key(|&card| worth(card)).unwrap_or(0), refit: 0 }
}
