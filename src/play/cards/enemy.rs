//! What is known of a virus: how it behaves, and what each move does.

use tidewire_content::{Anchor, Attack, Boost, Hit, Means, Order, Part, VirusDef};
use tidewire_words::{commas, list_with, local, t};

use super::effects::{figures, parts_in_words};
use super::{Bonuses, seconds, sentence};
use crate::languages::move_title;

fn habit(order: &Order) -> Option<&'static str> {
    Some(match order {
        Order::Sidestep => t!("enemy-changes-rows"),
        Order::Wander => t!("habit-wanders"),
        Order::LineUp => t!("enemy-lines-up-with"),
        Order::Evade => t!("enemy-leaves-your-row"),
        Order::Advance => t!("enemy-comes-forward"),
        Order::Retreat => t!("enemy-backs-away"),
        Order::Warp => t!("enemy-warps-about"),
        Order::Board(_) => t!("enemy-leaps-over-strike"),
        Order::Rest(_) | Order::Use(_) | Order::UseOneOf(_) => return None,
    })
}

/// In a sentence or two.
pub fn habits_of(virus: &VirusDef) -> String {
    let natures = [
        (virus.wide, t!("enemy-fills-a-column")),
        (virus.floats, t!("habit-floats")),
        (virus.hides, t!("enemy-invisible-until-strikes")),
        (virus.steadfast, t!("enemy-is-steadfast")),
    ];
    let mut habits: Vec<_> = natures.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    for words in (0..=virus.phases.len()).flat_map(|phase| virus.routine_of(phase)).filter_map(habit) {
        if !habits.contains(&words) {
            habits.push(words);
        }
    }
    let habits = match (&habits[..], &virus.brain) {
        ([], Some(_)) => t!("enemy-picks-moment").into(),
        ([], None) => t!("enemy-stays-where").into(),
        ([only], _) => t!("enemy-habits", habits = only),
        ([most @ .., last], _) => t!("enemy-habits", habits = list_with("list-and", [&commas(most), *last])),
    };
    let habits =
        if local(&virus.text).is_empty() { habits } else { format!("{} {habits}", local(&virus.text)) };
    let marks: Vec<_> = virus.phases.iter().map(|it| format!("{}%", it.under)).collect();
    if marks.is_empty() {
        habits
    } else {
        habits + " " + &t!("enemy-phases", marks = list_with("list-and", &marks))
    }
}

fn rows_of_their_half(attack: &Attack) -> &'static str {
    let hits = |row| {
        let is_in_row = |part: &Part| match part {
            Part::Area { from: Anchor::Theirs, panels, .. } => panels.iter().find(|it| it.1 == row).map(drop),
            _ => None,
        };
        attack.parts.find(&is_in_row).is_some()
    };
    match [-1, 0, 1].map(hits) {
        [false, true, true] => t!("enemy-half-but-top"),
        [true, false, true] => t!("enemy-half-but-middle"),
        [true, true, false] => t!("enemy-half-but-bottom"),
        _ => t!("enemy-on-your-half"),
    }
}

fn aim(attack: &Attack) -> Option<&'static str> {
    let is_aimed = attack.parts.beats().iter().any(|it| it.from == Anchor::Target);
    attack.parts.find(&|part| {
        Some(match part {
            Part::Area { from: Anchor::Target, .. } | Part::Lob { seeks: true, .. } => {
                t!("enemy-where-you-stand")
            }
            Part::Area { .. } if is_aimed => t!("enemy-where-you-stand"),
            Part::Area { from: Anchor::Theirs, .. } => rows_of_their_half(attack),
            Part::Scatter { .. } => t!("enemy-on-your-half"),
            Part::Area { .. } => t!("enemy-panels-near"),
            Part::Shot { .. } | Part::Bolt { .. } | Part::Beam { .. } | Part::Shaped { .. } => {
                t!("enemy-down-the-row")
            }
            Part::Wave { .. } => t!("enemy-in-a-wave"),
            Part::Tracker { .. } => t!("enemy-that-follows-you"),
            Part::Route { .. } => t!("enemy-along-winding-way"),
            Part::Lob { .. } => t!("enemy-in-a-lob"),
            _ => return None,
        })
    })
}

/// Each move's name, and what it does with those bonuses.
pub fn moves_of(virus: &VirusDef, bonuses: &Bonuses) -> Vec<(String, String)> {
    let tell = |(name, attack): (&String, &Attack)| {
        let (attack, boost) = bonuses.wind_up(attack, Means::Move, Boost::default());
        let land = &|hit: &Hit| bonuses.land(hit, Means::Move, attack.pose, boost);
        let mut words = parts_in_words(&attack.parts, land);
        if let Some((first, aim)) =
            words.first_mut().zip(aim(&attack)).filter(|_| !figures(&attack.parts, land).is_empty())
        {
            *first = t!("enemy-aimed", damage = first.as_str(), aim);
        }
        words.push(t!("enemy-windup", time = seconds(attack.windup)));
        (local(&move_title(name)).into(), sentence(&commas(words)))
    };
    virus.moves.iter().map(tell).collect()
}
