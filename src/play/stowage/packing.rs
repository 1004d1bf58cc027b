//! Packing by hand: the piece that is held, what putting it down would give, and undo.

use tidewire_content::{Catalog, Cell, Def, FittingDef, Hull, Spot, Stowed};

use super::{Stowage, cells_of, middle_of, pack};

const MAX_UNDO: usize = 100;

/// What there is to pack, and into what.
pub struct Stores<'a> {
    pub catalog: &'a Catalog,
    pub hull: Hull,
    pub fittings: Vec<Def<FittingDef>>,
}

impl Stores<'_> {
    pub fn aboard(&self, stowage: &Stowage) -> Stowed {
        stowage.aboard(self.catalog, self.hull, |def| self.fittings.iter().any(|it| it.id == def.id))
    }

    /// The free place where it works, is fed the most, and leaves the ends clear and the hull even.
    /// With none free, it is one where something is in the way.
    pub fn best_spot(&self, stowage: &Stowage, def: &Def<FittingDef>) -> Option<Spot> {
        let before = self.aboard(stowage);
        let merit = |&spot: &Spot| {
            let mut with = Stowage::of(&before);
            let is_free = with.put(def, spot, self.catalog).is_empty();
            let after = self.aboard(&with);
            let (idle, fed) = (
                after.0.iter().filter(|it| !it.works).count(),
                after.0.iter().flat_map(|it| &it.fed_by).count(),
            );
            let at_the_ends =
                cells_of(def, spot).iter().filter(|it| it.0 <= Hull::STERN || it.0 >= Hull::BOW).count();
            (
                !is_free,
                idle,
                after.list() != before.list(),
                std::cmp::Reverse(fed),
                at_the_ends,
                after.lean().abs(),
            )
        };
        def.shape.as_ref()?.spots(self.hull).into_iter().min_by_key(merit)
    }
}

/// A fitting in the hand. Until it is put down, the stowage is as it was.
#[derive(Clone)]
pub struct Held {
    pub def: Def<FittingDef>,
    pub turns: u8,
}

impl Held {
    /// The cell that it is held by, from its corner.
    pub fn grip(&self) -> Cell {
        middle_of(&cells_of(&self.def, Spot { corner: (0, 0), turns: self.turns }))
    }

    /// Where it lies when it is held over a cell. It stays on the plan.
    pub fn spot(&self, over: Cell) -> Spot {
        let (grip, turns) = (self.grip(), self.turns);
        let cells = cells_of(&self.def, Spot { corner: (0, 0), turns });
        let (right, bottom) = cells.iter().fold((0, 0), |max, it| (max.0.max(it.0), max.1.max(it.1)));
        let column = (over.0 - grip.0).clamp(0, Hull::COLUMNS - 1 - right);
        Spot { corner: (column, (over.1 - grip.1).clamp(0, Hull::ROWS - 1 - bottom)), turns }
    }
}

#[derive(Default)]
pub struct Packing {
    pub held: Option<Held>,
    earlier: Vec<Stowage>,
}

impl Packing {
    /// What putting the held piece down over this cell, or off the hull, would give. None if it sticks out.
    pub fn preview(&self, stowage: &Stowage, over: Option<Cell>, stores: &Stores) -> Option<Stowage> {
        let (held, mut after) = (self.held.as_ref()?, stowage.clone());
        match over.map(|cell| held.spot(cell)) {
            Some(spot) if cells_of(&held.def, spot).iter().any(|&it| !stores.hull.has(it)) => return None,
            Some(spot) => drop(after.put(&held.def, spot, stores.catalog)),
            None => after.remove(&held.def.id),
        }
        Some(after)
    }

    /// Makes a change that can be undone, and empties the hand.
    pub fn change(&mut self, stowage: &mut Stowage, after: Stowage) {
        self.held = None;
        if after != *stowage {
            self.earlier.push(std::mem::replace(stowage, after));
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDO));
        }
    }

    /// Keeps what is aboard and what is held, makes it all work if it can, and fills the rest from the stores.
    pub fn pack(&mut self, stowage: &mut Stowage, stores: &Stores) {
        let mut wanted: Vec<_> = stores.aboard(stowage).0.into_iter().map(|it| it.def).collect();
        let held = self.held.take().map(|it| it.def).filter(|held| wanted.iter().all(|it| it.id != held.id));
        wanted.extend(held);
        let (mut after, packed) = (stowage.clone(), pack(&wanted, &stores.fittings, stores.hull));
        let working = |stowed: &Stowed| {
            stowed.0.iter().filter(|it| it.works && wanted.iter().any(|def| def.id == it.def.id)).count()
        };
        // A hand may have found a tighter fit than the packer does.
        if working(&packed) >= working(&stores.aboard(stowage)) {
            after.replace(&packed, stores.catalog);
        }
        self.change(stowage, after);
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self, stowage: &mut Stowage) {
        self.held = None;
        if let Some(earlier) = self.earlier.pop() {
            *stowage = earlier;
        }
    }
}
