//! Packs a hull: many quick greedy tries with a little chance in each, of which the best is kept.

use std::cmp::Reverse;

use tidewire_content::{
    Cell, Condition, Def, Event, FittingDef, Hit, Hull, Need, PanelKind, Part, Place, Rarity, Spot, State,
    StatusKind, Stowed, Trigger,
};
use tidewire_tick::Dice;

use super::cells_of;

/// Enough to fill the largest hull exactly, and few enough for one frame.
const TRIES: u32 = 400;

/// One bit a cell.
type Cells = u64;

fn bits(cells: impl IntoIterator<Item = Cell>) -> Cells {
    // A spare column keeps the ends of two rows from touching.
    cells.into_iter().fold(0, |all, (column, row)| all | 1 << (row * (Hull::COLUMNS + 1) + column))
}

/// How many of the cells' sides lie against these.
fn contact(cells: Cells, against: Cells) -> i32 {
    let row = Hull::COLUMNS + 1;
    [cells << 1, cells >> 1, cells << row, cells >> row]
        .into_iter()
        .map(|it| (it & against).count_ones() as i32)
        .sum()
}

struct Piece<'a> {
    def: &'a Def<FittingDef>,
    /// Each with its cells, and its lean in quarters.
    spots: Vec<(Spot, Cells, i32)>,
}

impl<'a> Piece<'a> {
    fn new(def: &'a Def<FittingDef>, hull: Hull) -> Self {
        let works =
            |&spot: &Spot| def.needs.is_none_or(|need| need.is_met_by(&cells_of(def, spot)) != Some(false));
        let spots = def.shape.iter().flat_map(|shape| shape.spots(hull)).filter(works).map(|spot| {
            let cells = cells_of(def, spot);
            let rows: i32 = cells.iter().map(|it| i32::from(it.1 - Hull::KEEL_ROW)).sum();
            (spot, bits(cells.iter().copied()), 4 * rows * i32::from(def.weight) / cells.len() as i32)
        });
        Self { def, spots: spots.collect() }
    }
}

/// As many of `wanted` as can be made to work, and then whichever of `spare` are of use in the cells that are left.
/// It adds no rare one, since each of those costs something. The same fittings always give the same hull.
pub fn pack(wanted: &[Def<FittingDef>], spare: &[Def<FittingDef>], hull: Hull) -> Stowed {
    let is_spare =
        |def: &&Def<FittingDef>| def.rarity != Rarity::Rare && wanted.iter().all(|it| it.id != def.id);
    let mut first: Vec<_> = wanted.iter().map(|def| Piece::new(def, hull)).collect();
    let mut rest: Vec<_> = spare.iter().filter(is_spare).map(|def| Piece::new(def, hull)).collect();
    let (mut dice, mut best) = (Dice::new(0, 0), (i32::MIN, Stowed::default()));
    for turn in 0..TRIES {
        dice.shuffle(&mut first);
        dice.shuffle(&mut rest);
        // The awkward ones go in while there is room.
        first.sort_by_key(|it| (it.def.feeds.is_some() && turn % 2 == 0, it.spots.len() / 16));
        rest.sort_by_key(|it| (it.def.feeds.is_some(), Reverse(it.def.rarity)));
        let stowed = one_try(&first, &rest, hull, &mut dice);
        let score = score(&stowed, wanted);
        if score > best.0 {
            best = (score, stowed);
        }
    }
    best.1
}

/// None unless the largest hull holds them all, each working.
pub fn pack_all(defs: &[Def<FittingDef>]) -> Option<Stowed> {
    Some(pack(defs, &[], Hull::LARGEST)).filter(|it| it.0.iter().filter(|it| it.works).count() == defs.len())
}

fn one_try(first: &[Piece], rest: &[Piece], hull: Hull, dice: &mut Dice) -> Stowed {
    let needs = |need| first.iter().any(|it| it.def.needs == Some(need));
    let aim =
        if needs(Need::List) && !needs(Need::EvenKeel) { dice.pick(&[-24, 24]).unwrap_or(0) } else { 0 };
    let (mut free, mut lean, mut placed) =
        (bits(hull.cells()), 0, Vec::<(&Def<FittingDef>, Spot, Cells)>::new());
    for (place, Piece { def, spots }) in first.iter().chain(rest).enumerate() {
        let is_idle = def.needs == Some(if aim == 0 { Need::List } else { Need::EvenKeel });
        if place >= first.len() && (is_idle || !has_use(def, placed.iter().map(|it| it.0))) {
            continue;
        }
        let feeds = |a: &FittingDef, b: &FittingDef| a.feeds.is_some_and(|feed| feed.helps(b));
        let partners: Vec<_> =
            placed.iter().filter(|it| feeds(def, it.0) || feeds(it.0, def)).map(|it| it.2).collect();
        let mut merit = |&(_, cells, its_lean): &(Spot, Cells, i32)| {
            let fed = partners.iter().filter(|&&partner| contact(cells, partner) > 0).count() as i32;
            16 * fed - 4 * contact(cells, free & !cells) - (lean + its_lean - aim).abs() / 2
                + i32::from(dice.between(0, 10))
        };
        let best =
            spots.iter().filter(|it| it.1 & !free == 0).map(|it| (merit(it), it)).max_by_key(|it| it.0);
        if let Some((_, &(spot, cells, its_lean))) = best {
            (free, lean) = (free & !cells, lean + its_lean);
            placed.push((def, spot, cells));
        }
    }
    Stowed::placed(placed.into_iter().map(|(def, spot, _)| (def.clone(), spot)))
}

fn score(stowed: &Stowed, wanted: &[Def<FittingDef>]) -> i32 {
    let worth = |(place, it): (usize, &tidewire_content::Fitted)| {
        let is_wanted = wanted.iter().any(|def| def.id == it.def.id);
        let feeds_none =
            it.def.feeds.is_some() && stowed.0.iter().all(|other| !other.fed_by.contains(&place));
        let own = if feeds_none { -1 } else { it.cells().len() as i32 * (4 + it.def.rarity as i32) };
        match it.works {
            true => own + 1000 * i32::from(is_wanted) + 6 * it.fed_by.len() as i32,
            false => 500 * i32::from(is_wanted) - 10,
        }
    };
    // A list has a price, so it is never taken unasked.
    stowed.0.iter().enumerate().map(worth).sum::<i32>() - 100 * i32::from(stowed.list().is_some())
}

/// Something that one fitting brings about and another answers.
#[derive(Clone, Copy, PartialEq)]
enum Aid {
    Crates,
    Venom,
    Water,
    Stun,
}

/// Whether it would do something beside these, whatever the deck and the stage.
pub fn has_use<'a>(def: &FittingDef, others: impl Iterator<Item = &'a Def<FittingDef>> + Clone) -> bool {
    let is_supplied = |aid| others.clone().flat_map(|it| &it.triggers).any(|it| supplies(it, aid));
    !def.stats.is_empty()
        || def.triggers.iter().any(|it| relies_on(it).all(is_supplied))
        || def.feeds.is_some_and(|feed| others.clone().any(|it| feed.helps(it)))
}

fn relies_on(trigger: &Trigger) -> impl Iterator<Item = Aid> {
    let asked = trigger.when.iter().filter_map(|it| match it {
        Condition::Me(State::HasCrate) => Some(Aid::Crates),
        Condition::Foe(State::Has(StatusKind::Venom)) => Some(Aid::Venom),
        Condition::Foe(State::Has(StatusKind::Stun)) => Some(Aid::Stun),
        Condition::Foe(State::On(PanelKind::Flooded)) => Some(Aid::Water),
        _ => None,
    });
    asked.chain((trigger.from == Place::Crates || trigger.on == Event::CrateBreak).then_some(Aid::Crates))
}

fn supplies(trigger: &Trigger, aid: Aid) -> bool {
    let by_hit = |hit: &Hit| match aid {
        Aid::Crates => false,
        Aid::Venom => hit.venom > 0,
        Aid::Water => hit.leaves == Some(PanelKind::Flooded),
        Aid::Stun => hit.stun,
    };
    let by_part = |part: &Part| {
        part.hit().is_some_and(by_hit) || aid == Aid::Crates && matches!(part, Part::Crate { .. })
    };
    trigger.hit.is_some_and(|it| by_hit(&it.applied_to(&Hit::default())))
        || trigger.parts.as_ref().is_some_and(|it| it.has(by_part))
}
