//! Stowage as it is saved: where each fitting lies, by its id.

mod packer;
mod packing;

use serde::{Deserialize, Serialize};
use tidewire_content::{Catalog, Cell, Def, FittingDef, Hull, Spot, Stowed};

pub use packer::{has_use, pack, pack_all};
pub use packing::{Held, Packing, Stores};

/// It may hold fittings whose files are gone, and ones that are not won yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stowage(pub Vec<(String, Spot)>);

impl Stowage {
    pub fn of(stowed: &Stowed) -> Self {
        Self(stowed.0.iter().filter_map(|it| Some((it.def.id.clone(), it.spot?))).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those that are allowed and lie within this hull. Of two that have come to overlap, the first stays.
    pub fn aboard(
        &self,
        catalog: &Catalog,
        hull: Hull,
        is_allowed: impl Fn(&Def<FittingDef>) -> bool,
    ) -> Stowed {
        let (mut taken, mut pieces) = (Vec::new(), Vec::<(Def<FittingDef>, Spot)>::new());
        for (id, spot) in &self.0 {
            let Some(def) = catalog.fitting(id).ok().filter(&is_allowed) else { continue };
            let cells = cells_of(&def, *spot);
            if cells.iter().all(|it| hull.has(*it) && !taken.contains(it))
                && pieces.iter().all(|it| it.0.id != def.id)
            {
                taken.extend(cells);
                pieces.push((def, *spot));
            }
        }
        Stowed::placed(pieces)
    }

    /// Where everything is open.
    pub fn all_aboard(&self, catalog: &Catalog) -> Stowed {
        self.aboard(catalog, Hull::LARGEST, |_| true)
    }

    pub fn remove(&mut self, id: &str) {
        self.0.retain(|it| it.0 != id);
    }

    /// Gives those that were in the way, which are taken out.
    pub fn put(&mut self, def: &Def<FittingDef>, spot: Spot, catalog: &Catalog) -> Vec<(String, Spot)> {
        self.remove(&def.id);
        let cells = cells_of(def, spot);
        let is_in_the_way = |(id, spot): &mut (String, Spot)| {
            catalog.fitting(id).is_ok_and(|other| cells_of(&other, *spot).iter().any(|it| cells.contains(it)))
        };
        let displaced = self.0.extract_if(.., is_in_the_way).collect();
        self.0.push((def.id.clone(), spot));
        displaced
    }

    /// Lays these out in place of what it had. A fitting whose file is away keeps its entry.
    pub fn replace(&mut self, stowed: &Stowed, catalog: &Catalog) {
        let away = self.0.extract_if(.., |it| catalog.fitting(&it.0).is_err());
        self.0 = Self::of(stowed).0.into_iter().chain(away).collect();
    }
}

pub fn cells_of(def: &FittingDef, spot: Spot) -> Vec<Cell> {
    def.shape.as_ref().map_or(Vec::new(), |shape| shape.at(spot))
}

/// The cell nearest a piece's middle.
pub fn middle_of(cells: &[Cell]) -> Cell {
    let spread =
        |cell: &Cell| cells.iter().map(|it| it.0.abs_diff(cell.0) + it.1.abs_diff(cell.1)).sum::<u8>();
    cells.iter().copied().min_by_key(spread).unwrap_or_default()
}
