//! The five lessons.

use tidewire_battle::Card;
use tidewire_content::{Attack, Catalog, ChipDef, Hit, Letter, Look, Part, Pose, Tide, Timeline, Wind};

use super::practice::sparring;
use crate::session::Goal::*;
use crate::session::{Goal, Plan, Seating, Task};

pub struct Lesson {
    pub id: &'static str,
    /// These are the keys of messages.
    pub name: &'static str,
    pub about: &'static str,
    tasks: &'static [Task],
    /// The whole deck, so that it is also the hand. Each copy is an id and a letter.
    deck: &'static [(&'static str, char)],
    wind: i32,
    tide: Tide,
}

const fn task(goal: Goal, times: u32, words: &'static str) -> Task {
    Task { words, goal, times }
}

const CALM: Lesson =
    Lesson { id: "", name: "", about: "", tasks: &[], deck: &[], wind: 0, tide: Tide::Slack };

pub const LESSONS: [Lesson; 5] = [
    Lesson {
        id: "stepping",
        name: "lesson-stepping",
        about: "lesson-stepping.about",
        tasks: &[
            task(Reach(2, 0), 1, "lesson-stepping.task-1"),
            task(Reach(0, 2), 1, "lesson-stepping.task-2"),
            task(Dodge, 2, "lesson-stepping.task-3"),
        ],
        ..CALM
    },
    Lesson {
        id: "shooting",
        name: "lesson-shooting",
        about: "lesson-shooting.about",
        tasks: &[task(Hit(1), 3, "lesson-shooting.task-1"), task(Hit(10), 1, "lesson-shooting.task-2")],
        ..CALM
    },
    Lesson {
        id: "hoisting",
        name: "lesson-hoisting",
        about: "lesson-hoisting.about",
        tasks: &[
            task(Hoist, 1, "lesson-hoisting.task-1"),
            task(UseChip, 2, "lesson-hoisting.task-2"),
            task(OpenDraw, 1, "lesson-hoisting.task-3"),
        ],
        deck: &[
            ("flare", 'A'),
            ("rattler", 'A'),
            ("ripple", 'A'),
            ("flare", 'B'),
            ("wisp", 'C'),
            ("cinder", 'A'),
        ],
        ..CALM
    },
    Lesson {
        id: "guarding",
        name: "lesson-guarding",
        about: "lesson-guarding.about",
        tasks: &[task(Block, 1, "lesson-guarding.task-1"), task(Parry, 1, "lesson-guarding.task-2")],
        ..CALM
    },
    Lesson {
        id: "weather",
        name: "lesson-weather",
        about: "lesson-weather.about",
        tasks: &[
            task(Hoist, 1, "lesson-weather.task-1"),
            task(Hit(60), 1, "lesson-weather.task-2"),
            task(Reach(0, 2), 1, "lesson-weather.task-3"),
        ],
        deck: &[("keg", 'A'), ("keg", 'B'), ("keg", 'C')],
        wind: -1,
        tide: Tide::Near,
    },
];

/// Slow, and aimed at wherever the pupil stands.
fn partners_attack() -> Attack {
    Attack::new(Pose::Throw, 60, 20, Timeline::new([Part::on_target(Hit::new(10), Look::Water)])).marked()
}

impl Lesson {
    pub(super) fn plan(&self, catalog: &Catalog) -> Result<Plan, String> {
        let flare = catalog.chip("flare")?;
        let attack = Some(partners_attack());
        let splash = flare.with(ChipDef { attack, appendage: None, boost: None, ..ChipDef::clone(&flare) });
        let mut setup = sparring(catalog.first_navi()?, &[splash], catalog)?;
        let card = |&(id, letter): &(&str, char)| {
            Ok(Card {
                def: catalog.chip(id)?,
                letter: Letter::try_from(letter).map_err(|fault| fault.to_string())?,
            })
        };
        let deck = self.deck.iter().map(card).collect::<Result<Vec<_>, String>>()?;
        setup.entrants[0].deck = Some(deck).filter(|deck| !deck.is_empty());
        setup.climate.winds.push(Wind::try_from(self.wind).map_err(|fault| fault.to_string())?);
        setup.climate.tides.push(self.tide);
        Plan::bare(setup, Seating::Lesson(self.tasks), catalog)
    }
}
