//! Puts files in an order in which each comes after those that it needs.

/// A longer cycle is cut short.
const MAX_SHOWN: usize = 12;

/// Gives the order, and for each file on a cycle that cycle, from the file round to itself again.
pub(super) fn in_order(needs: &[Vec<usize>]) -> (Vec<usize>, Vec<Option<Vec<usize>>>) {
    let (mut order, mut cycles) = (Vec::new(), vec![None; needs.len()]);
    let mut unvisited: Vec<_> = needs.iter().map(|needs| needs.iter()).collect();
    let (mut is_seen, mut is_done) = (vec![false; needs.len()], vec![false; needs.len()]);
    for first in 0..needs.len() {
        // A stack of our own, so that no chain of files is too long.
        let mut path: Vec<_> =
            (!std::mem::replace(&mut is_seen[first], true)).then_some(first).into_iter().collect();
        while let Some(&file) = path.last() {
            match unvisited[file].next() {
                None => {
                    is_done[file] = true;
                    order.extend(path.pop());
                }
                Some(&next) if !std::mem::replace(&mut is_seen[next], true) => path.push(next),
                Some(&next) if !is_done[next] => {
                    let cycle = &path[path.iter().rposition(|&it| it == next).unwrap_or(0)..];
                    for (place, &member) in cycle.iter().enumerate() {
                        let round = cycle[place..].iter().chain(&cycle[..=place]).copied();
                        cycles[member].get_or_insert_with(|| round.take(MAX_SHOWN).collect());
                    }
                }
                Some(_) => {}
            }
        }
    }
    (order, cycles)
}
