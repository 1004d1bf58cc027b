//! What is known of a virus: how it behaves, and what each move does.

use tidewire_content::{Anchor, Attack, Boost, Hit, Means, Order, Part, VirusDef};

use super::effects::parts_in_words;
use super::{Bonuses, capital, seconds, sentence};

fn habit(order: &Order) -> Option<&'static str> {
    Some(match order {
        Order::Sidestep => "changes rows",
        Order::Wander => "wanders",
        Order::LineUp => "lines up with you",
        Order::Evade => "leaves your row",
        Order::Advance => "comes forward",
        Order::Retreat => "backs away",
        Order::Warp => "warps about",
        Order::Board(_) => "leaps over to strike from beside you",
        Order::Rest(_) | Order::Use(_) | Order::UseOneOf(_) => return None,
    })
}

/// In a sentence or two.
pub fn habits_of(virus: &VirusDef) -> String {
    let natures = [
        (virus.wide, "fills a column"),
        (virus.floats, "floats"),
        (virus.hides, "is invisible until it strikes"),
        (virus.steadfast, "is steadfast"),
    ];
    let mut habits: Vec<_> = natures.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    for words in (0..=virus.phases.len()).flat_map(|phase| virus.routine_of(phase)).filter_map(habit) {
        if !habits.contains(&words) {
            habits.push(words);
        }
    }
    let habits = match (&habits[..], &virus.brain) {
        ([], Some(_)) => "It picks its moment.".into(),
        ([], None) => "It stays where it is.".into(),
        ([only], _) => format!("It {only}."),
        ([most @ .., last], _) => format!("It {} and {last}.", most.join(", ")),
    };
    let habits = if virus.text.is_empty() { habits } else { format!("{} {habits}", virus.text) };
    let marks: Vec<_> = virus.phases.iter().map(|it| format!("{}%", it.under)).collect();
    if marks.is_empty() {
        habits
    } else {
        format!("{habits} It has new moves under {} HP.", marks.join(" and "))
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
        [false, true, true] => "on your half but its top row",
        [true, false, true] => "on your half but its middle row",
        [true, true, false] => "on your half but its bottom row",
        _ => "on your half",
    }
}

fn aim(attack: &Attack) -> Option<&'static str> {
    let is_aimed = attack.parts.beats().iter().any(|it| it.from == Anchor::Target);
    attack.parts.find(&|part| {
        Some(match part {
            Part::Area { from: Anchor::Target, .. } | Part::Lob { seeks: true, .. } => "where you stand",
            Part::Area { .. } if is_aimed => "where you stand",
            Part::Area { from: Anchor::Theirs, .. } => rows_of_their_half(attack),
            Part::Scatter { .. } => "on your half",
            Part::Area { .. } => "on the panels near it",
            Part::Shot { .. } | Part::Bolt { .. } | Part::Beam { .. } | Part::Shaped { .. } => "down the row",
            Part::Wave { .. } => "in a wave",
            Part::Tracker { .. } => "that follows you",
            Part::Route { .. } => "along a winding way",
            Part::Lob { .. } => "in a lob",
            _ => return None,
        })
    })
}

/// Each move's name, and what it does with those bonuses.
pub fn moves_of(virus: &VirusDef, bonuses: &Bonuses) -> Vec<(String, String)> {
    let tell = |(name, attack): (&String, &Attack)| {
        let (attack, boost) = bonuses.wind_up(attack, Means::Move, Boost::default());
        let mut words =
            parts_in_words(&attack.parts, &|hit: &Hit| bonuses.land(hit, Means::Move, attack.pose, boost));
        if let Some((first, aim)) = words.first_mut().zip(aim(&attack)).filter(|it| it.0.ends_with("damage"))
        {
            *first = format!("{first} {aim}");
        }
        words.push(format!("after {}", seconds(attack.windup)));
        (capital(&name.replace('_', " ")), sentence(&words.join(", ")))
    };
    virus.moves.iter().map(tell).collect()
}
