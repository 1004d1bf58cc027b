//! Draws a sea's chart by chance: its shape first, and then what lies where.

use tidewire_battle::Dice;
use tidewire_content::{PlaceKind, SeaDef, StopKind};

use super::chart::{Chart, Port, Stop};

/// Every chart has these between its first column and its last, as far as there is room.
const STAPLES: [StopKind; 9] = {
    use StopKind::*;
    [Elite, Event, Trader, Islands, Event, Hold, Duel, Elite, Event]
};
const LEAST_FIGHTS: usize = 3;
const MAX_SWAPS: u32 = 3000;

/// For each stop of each column: what it is, and the lanes of the next column that it leads to.
type Sketch = Vec<Vec<(StopKind, Vec<usize>)>>;

impl Chart {
    pub fn new(sea: &SeaDef, dice: &mut Dice) -> Self {
        let mut widths: Vec<_> = sea.lanes.iter().map(|&it| usize::from(it)).collect();
        for width in widths.iter_mut().skip(1) {
            *width = (*width + dice.pick(&[0, 1, 1, 1, 2]).unwrap_or(1) - 1).clamp(2, 4);
        }
        let next = widths.iter().skip(1).copied().chain([1]);
        let columns = widths.iter().zip(next).map(|(&from, to)| leads(from, to, dice));
        let mut sketch: Sketch =
            columns.map(|it| it.into_iter().map(|leads| (StopKind::Battle, leads)).collect()).collect();
        deal(&mut sketch, sea, dice);
        name(sketch, sea, dice)
    }
}

/// No lines cross, and every stop is on one. Where a step joins two new stops, the lanes part for that column.
fn leads(from: usize, to: usize, dice: &mut Dice) -> Vec<Vec<usize>> {
    let (mut leads, mut here, mut there) = (vec![Vec::new(); from], 0, 0);
    loop {
        leads[here].push(there);
        let (has_more_here, has_more_there) = (here + 1 < from, there + 1 < to);
        let lag = (2 * here + 1) as isize * to as isize - (2 * there + 1) as isize * from as isize;
        match (has_more_here, has_more_there) {
            (false, false) => return leads,
            (true, true) if dice.chance(25) => (here, there) = (here + 1, there + 1),
            (true, true) if lag == 0 && dice.chance(50) || lag < 0 => here += 1,
            (true, false) => here += 1,
            (_, true) => there += 1,
        }
    }
}

/// The first column is all battles and the last all harbours. The rest are swapped about until nothing is amiss.
fn deal(sketch: &mut Sketch, sea: &SeaDef, dice: &mut Dice) {
    let (last, turn) = (sketch.len() - 1, usize::from(dice.chance(50)));
    for (lane, stop) in sketch[last].iter_mut().enumerate() {
        stop.0 = [StopKind::Yard, StopKind::Trader][(lane + turn) % 2];
    }
    let mut places: Vec<_> =
        (1..last).flat_map(|column| (0..sketch[column].len()).map(move |lane| (column, lane))).collect();
    dice.shuffle(&mut places);
    // A quarter stay battles, whatever the sea favours.
    for (&(column, lane), &kind) in
        places.iter().skip(places.len() / 4).zip(STAPLES.iter().chain(&sea.favours))
    {
        sketch[column][lane].0 = kind;
    }
    let mut least = faults(sketch);
    for _ in 0..MAX_SWAPS {
        let (Some(a), Some(b), 1..) = (dice.pick(&places), dice.pick(&places), least) else { return };
        let swap = |sketch: &mut Sketch| {
            (sketch[a.0][a.1].0, sketch[b.0][b.1].0) = (sketch[b.0][b.1].0, sketch[a.0][a.1].0)
        };
        swap(sketch);
        match faults(sketch) {
            now if now <= least => least = now,
            _ => swap(sketch),
        }
    }
}

/// Each hold or duel with no way round, early hard battle and stop that repeats the last, and each fight that a route lacks.
fn faults(sketch: &Sketch) -> usize {
    use StopKind::*;
    let (mut count, mut fewest) = (0, vec![1; sketch[0].len()]);
    for (column, pair) in sketch.windows(2).enumerate() {
        let mut onward = vec![usize::MAX; pair[1].len()];
        for ((kind, leads), &fights) in pair[0].iter().zip(&fewest) {
            count += 4 * usize::from(leads.iter().all(|&it| matches!(pair[1][it].0, Hold | Duel)));
            for (&lane, next) in leads.iter().map(|it| (it, pair[1][*it].0)) {
                count += usize::from(
                    next == *kind && !matches!(next, Battle | Event) || next == Elite && column == 0,
                );
                onward[lane] = onward[lane].min(fights + usize::from(matches!(next, Battle | Elite)));
            }
        }
        fewest = onward;
    }
    count + fewest.iter().map(|&it| LEAST_FIGHTS.saturating_sub(it)).sum::<usize>()
}

/// Battles come roughly from the easiest. With a long enough list, no route has one twice.
fn name(sketch: Sketch, sea: &SeaDef, dice: &mut Dice) -> Chart {
    let mut battles: Vec<_> =
        sea.battles.iter().zip(0..).map(|(id, place)| (place + dice.between(0, 2), id)).collect();
    battles.sort();
    let mut elites: Vec<_> = sea.elites.iter().collect();
    dice.shuffle(&mut elites);
    let has_battle = |column: &[(StopKind, _)]| column.iter().any(|it| it.0 == StopKind::Battle);
    let (mut used, mut elites, mut columns) = (0, elites.into_iter().cycle(), Vec::new());
    for (place, column) in sketch.iter().enumerate() {
        let wanted = column.iter().filter(|it| it.0 == StopKind::Battle).count();
        let later = sketch[place + 1..].iter().filter(|it| has_battle(it)).count();
        let share = wanted.min(battles.len().saturating_sub(used + later).max(1));
        let mut own = (used..used + share).map(|it| battles[it % battles.len()].1).cycle();
        used += share;
        let stop = |(kind, leads): &(StopKind, Vec<usize>)| {
            let port = match kind {
                StopKind::Battle => Port::Battle(own.next().cloned().unwrap_or_default()),
                StopKind::Elite => Port::Elite(elites.next().cloned().unwrap_or_default()),
                StopKind::Event => Port::Event,
                StopKind::Islands => Port::Place(PlaceKind::Islands),
                StopKind::Hold => Port::Place(PlaceKind::Hold),
                StopKind::Duel => Port::Place(PlaceKind::Duel),
                StopKind::Trader => Port::Shop,
                StopKind::Yard => Port::Repair,
            };
            Stop { port, leads: leads.clone() }
        };
        columns.push(column.iter().map(stop).collect());
    }
    columns.push(vec![Stop { port: Port::Boss(sea.boss.clone()), leads: Vec::new() }]);
    Chart(columns)
}
