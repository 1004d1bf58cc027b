//! The five lessons.

use tidewire_battle::Card;
use tidewire_content::{Attack, Catalog, ChipDef, Hit, Letter, Look, Part, Pose, Tide, Timeline, Wind};

use super::practice::sparring;
use crate::session::Goal::*;
use crate::session::{Goal, Plan, Seating, Task};

pub struct Lesson {
    pub id: &'static str,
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
        name: "Stepping",
        about: "Move about your half of the raft, and leave a panel before it is hit.",
        tasks: &[
            task(Reach(2, 0), 1, "You are the navi on the left. Step to the marked panel with {Steps}."),
            task(Reach(0, 2), 1, "The striped half is yours. Now to the next mark."),
            task(Dodge, 2, "A closing yellow ring is an attack about to land. Step off it!"),
        ],
        ..CALM
    },
    Lesson {
        id: "shooting",
        name: "Shooting and charging",
        about: "Shots fly along your row. A charged one hits far harder.",
        tasks: &[
            task(Hit(1), 3, "Stand in the dummy's row, and shoot with {Shoot}."),
            task(Hit(10), 1, "{Charge} once the glow is full."),
        ],
        ..CALM
    },
    Lesson {
        id: "hoisting",
        name: "Hoisting chips",
        about: "Chips do the real damage. Each round, you pick up to four from your hand.",
        tasks: &[
            task(
                Hoist,
                1,
                "Pick chips with {Shoot}: any that stay bright go together. Then hoist with {Draw}.",
            ),
            task(UseChip, 2, "Use your chips with {Chip}. The little grid shows where the next one hits."),
            task(
                OpenDraw,
                1,
                "When the gauge at the top is full, {Draw} opens the next draw. Press it then.",
            ),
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
        name: "Guard and parry",
        about: "A guard halves a hit. Raised at the last moment, it stops all of it.",
        tasks: &[
            task(Block, 1, "Stay on the ring this time, and hold {Guard} to halve the hit."),
            task(
                Parry,
                1,
                "Let go. Now press {Guard} just as the ring closes, to parry. It may take a few tries.",
            ),
        ],
        ..CALM
    },
    Lesson {
        id: "weather",
        name: "Weather",
        about: "Wind moves what you throw, and the tide floods a row. The draw shows the forecast.",
        tasks: &[
            task(
                Hoist,
                1,
                "The forecast, top right, has a headwind and a tide. Pick kegs, and hoist with {Draw}.",
            ),
            task(Hit(60), 1, "The wind carries a keg one panel short. Step forward, and throw with {Chip}."),
            task(Reach(0, 2), 1, "Wade to the mark. Flooded panels slow your steps, and spread Spark."),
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
