//! What a battle leaves behind in the player's progress.

use std::cmp::Reverse;

use bevy_ecs::prelude::*;
use tidewire_battle::{Body, Card, Enemy, Record};
use tidewire_content::{Catalog, Def, FittingDef, FormDef, Hull};

use super::{LESSONS, Mode, bosses, rungs};
use crate::rewards::{Rating, reward_chips};
use crate::save::{Best, Progress, Rush};
use crate::session::Session;
use crate::voyage::News;

/// Between two bosses, the navi heals by its maximum HP over this.
const RUSH_REPAIR: u32 = 4;

#[derive(Resource, Clone, Default)]
pub struct Rewards {
    /// With the encounter's par.
    pub rated: Option<(Rating, Record, u16)>,
    pub chips: Vec<Card>,
    pub forms: Vec<Def<FormDef>>,
    pub fittings: Vec<Def<FittingDef>>,
    /// The hull has grown to this.
    pub hull: Option<Hull>,
    /// What it did to the voyage.
    pub news: Vec<News>,
    /// The rush so far, and whether it is the best.
    pub rush: Option<(Rush, bool)>,
    pub next: Option<Mode>,
}

/// Enters the battle's viruses, and the signals that people have hoisted, in the logbook.
pub fn note_sightings(mode: &Mode, session: &Session, progress: &mut Progress) {
    if matches!(mode, Mode::Lesson(_) | Mode::Training(_)) {
        return;
    }
    let battle = session.battle();
    for (_, enemy) in battle.all::<Enemy>() {
        if !progress.viruses.contains_key(&enemy.def.id) {
            progress.viruses.insert(enemy.def.id.clone(), 0);
        }
    }
    for chip in session.seats().flat_map(|seat| battle.hoisted(seat)).map(|chip| &chip.card.def) {
        if chip.is_signal() && !progress.signals.contains(&chip.id) {
            progress.signals.insert(chip.id.clone());
        }
    }
}

/// Called once, when a battle is over. One that was begun from the command line has no mode, and is only rated.
pub fn settle(mode: Option<&Mode>, session: &Session, catalog: &Catalog, progress: &mut Progress) -> Rewards {
    let (battle, mut rewards) = (session.battle(), Rewards::default());
    let Some(hero) = battle.get::<Body>(session.hero()) else { return rewards };
    let (is_won, ticks) = (battle.outcome() == Some(hero.side.into()), battle.round().fought);
    let rated = session.plan.encounter.as_ref().filter(|_| is_won && !session.is_pair());
    rewards.rated = rated.map(|it| (Rating::new(ticks, it.par, &hero.record), hero.record, it.par));
    let Some(mode) = mode else { return rewards };
    for (id, enemy) in battle.all::<Enemy>() {
        let sunk = progress.viruses.entry(enemy.def.id.clone()).or_default();
        *sunk = sunk.saturating_add(battle.get::<Body>(id).is_some_and(|it| it.hp == 0).into());
    }
    match (mode, rated.zip(rewards.rated)) {
        (Mode::Rung(id), Some((encounter, (rating, ..)))) => {
            let (rank, hull) = (rating.rank(), progress.hull());
            let unwon = encounter.fittings.iter().filter(|id| !progress.owns_fitting(id, catalog));
            rewards.fittings = unwon.flat_map(|id| catalog.fitting(id)).collect();
            progress.fittings.extend(encounter.fittings.iter().cloned());
            let best = progress.ladder.entry(id.clone()).or_insert(Best { rank, ticks });
            *best = Best { rank: best.rank.max(rank), ticks: best.ticks.min(ticks) };
            rewards.hull = Some(progress.hull()).filter(|&now| now > hull);
            rewards.chips = reward_chips(catalog, encounter, rank, session.plan.setup.seed);
            rewards.forms = progress.win_forms(&encounter.unlocks, &hero.record, catalog);
            for card in &rewards.chips {
                progress.win_chip(&card.def.id, card.letter);
            }
            let mut above = rungs(catalog).into_iter().skip_while(|it| &it.id != id);
            rewards.next = above.nth(1).map(|it| Mode::Rung(it.id.clone()));
        }
        (Mode::Rush, _) => {
            let mut rush = progress.rush.take().unwrap_or_default();
            if is_won {
                let wounds = (hero.max_hp - hero.hp).saturating_sub(hero.max_hp / RUSH_REPAIR);
                rush = Rush {
                    beaten: rush.beaten.saturating_add(1),
                    ticks: rush.ticks.saturating_add(ticks),
                    wounds,
                    ..rush
                };
            }
            let merit = |rush: Rush| (rush.beaten, Reverse(rush.ticks));
            if merit(rush) > merit(progress.best_rush.unwrap_or_default()) {
                progress.best_rush = Some(rush);
            }
            progress.rush = Some(rush).filter(|_| is_won && rush.beaten < bosses(catalog).len());
            (rewards.rated, rewards.rush) = (None, Some((rush, progress.best_rush == Some(rush))));
            rewards.next = progress.rush.map(|_| Mode::Rush);
        }
        (&Mode::Lesson(place), _) if session.is_lesson_done() => {
            progress.lessons.insert(LESSONS[place].id.into());
            rewards.next = (place + 1 < LESSONS.len()).then_some(Mode::Lesson(place + 1));
            progress.is_welcomed |= rewards.next.is_none();
        }
        _ => {}
    }
    rewards
}
