//! The pilot's answer to a draw: the legal hoist that costs the most.

use crate::battle::{Card, Hoist, is_legal_hoist};

pub(super) fn choose(hand: &[Card]) -> Hoist {
    let picks = dearest(hand, Vec::new());
    let cheapest_left =
        (0..hand.len()).filter(|place| !picks.contains(place)).min_by_key(|&at| hand[at].def.cost);
    Hoist::new(&picks, cheapest_left)
}

/// Every legal hoist begins with a shorter legal one, so growing them finds them all.
fn dearest(hand: &[Card], picks: Vec<usize>) -> Vec<usize> {
    let cost =
        |picks: &Vec<usize>| picks.iter().map(|&place| 1 + u32::from(hand[place].def.cost)).sum::<u32>();
    let longer =
        (0..hand.len()).filter(|place| !picks.contains(place)).map(|place| [&picks[..], &[place]].concat());
    let best =
        longer.filter(|picks| is_legal_hoist(hand, picks)).map(|picks| dearest(hand, picks)).max_by_key(cost);
    best.unwrap_or(picks)
}
