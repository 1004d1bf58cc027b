//! A navi's fittings, with what follows from where they lie: which work, which are fed, and how the hull lists.

use super::hull::are_neighbours;
use super::{Cell, Def, FittingDef, Hull, Need, Spot, Stats};

/// A hull lists once its weight, times rows from the keel, comes to this much on one side.
pub const LISTS_AT: i32 = 4;
/// Every size of shape divides this, so that a weight is shared among its cells exactly.
const SHARES: i32 = 720_720;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Port,
    Starboard,
}

impl List {
    /// The trait that says what it gains and costs.
    pub fn trait_id(self) -> &'static str {
        match self {
            Self::Port => "port_list",
            Self::Starboard => "starboard_list",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Fitted {
    pub def: Def<FittingDef>,
    /// None in a test, where it lies in no hull.
    pub spot: Option<Spot>,
    pub works: bool,
    /// Places in the same list.
    pub fed_by: Vec<usize>,
}

impl Fitted {
    pub fn cells(&self) -> Vec<Cell> {
        self.def.shape.as_ref().zip(self.spot).map_or(Vec::new(), |(shape, spot)| shape.at(spot))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Stowed(pub Vec<Fitted>);

impl Stowed {
    pub fn placed(pieces: impl IntoIterator<Item = (Def<FittingDef>, Spot)>) -> Self {
        let fitted = |(def, spot)| Fitted { def, spot: Some(spot), works: true, fed_by: Vec::new() };
        let mut stowed = Self(pieces.into_iter().map(fitted).collect());
        let (list, cells) = (stowed.list(), stowed.0.iter().map(Fitted::cells).collect::<Vec<_>>());
        for (fitted, cells) in stowed.0.iter_mut().zip(&cells) {
            fitted.works = fitted
                .def
                .needs
                .is_none_or(|need| need.is_met_by(cells).unwrap_or((need == Need::List) == list.is_some()));
        }
        stowed
            .feed(|a, b| cells[a].iter().any(|&it| cells[b].iter().any(|&other| are_neighbours(it, other))));
        stowed
    }

    /// In no hull: all work, and each touches its neighbours in the list.
    pub fn loose(defs: impl IntoIterator<Item = Def<FittingDef>>) -> Self {
        let mut stowed = Self(
            defs.into_iter().map(|def| Fitted { def, spot: None, works: true, fed_by: Vec::new() }).collect(),
        );
        stowed.feed(|a, b| a.abs_diff(b) == 1);
        stowed
    }

    /// `touch` says whether two places do.
    pub fn feed(&mut self, touch: impl Fn(usize, usize) -> bool) {
        for fed in 0..self.0.len() {
            let feeds = |&feeder: &usize| {
                let Fitted { def, works, .. } = &self.0[feeder];
                *works
                    && feeder != fed
                    && def.feeds.is_some_and(|it| it.helps(&self.0[fed].def))
                    && touch(feeder, fed)
            };
            self.0[fed].fed_by = (0..self.0.len()).filter(feeds).collect();
        }
    }

    /// Weight times rows from the keel, summed and rounded toward 0. Starboard is positive.
    pub fn lean(&self) -> i32 {
        let moment = |fitted: &Fitted| {
            let cells = fitted.cells();
            let rows: i64 = cells.iter().map(|it| i64::from(it.1) - i64::from(Hull::KEEL_ROW)).sum();
            rows * i64::from(fitted.def.weight) * i64::from(SHARES) / cells.len().max(1) as i64
        };
        (self.0.iter().map(moment).sum::<i64>() / i64::from(SHARES)) as i32
    }

    pub fn list(&self) -> Option<List> {
        let lean = self.lean();
        (lean.abs() >= LISTS_AT).then_some(if lean < 0 { List::Port } else { List::Starboard })
    }

    pub fn cells_used(&self) -> usize {
        self.0.iter().map(|it| it.cells().len()).sum()
    }

    pub fn stats(&self) -> Stats {
        self.0.iter().filter(|it| it.works).map(|it| it.def.stats).sum()
    }

    /// Whether a player could have stowed it so: one of each, within the hull, and with just what follows from that.
    pub fn is_honest(&self, hull: Hull) -> bool {
        let Some(pieces) =
            self.0.iter().map(|it| Some((it.def.clone(), it.spot?))).collect::<Option<Vec<_>>>()
        else {
            return false;
        };
        let cells: Vec<_> = self.0.iter().flat_map(Fitted::cells).collect();
        let lies_alone = |(place, cell): (usize, &Cell)| hull.has(*cell) && !cells[..place].contains(cell);
        let is_only =
            |(place, it): (usize, &Fitted)| self.0[..place].iter().all(|other| other.def.id != it.def.id);
        cells.iter().enumerate().all(lies_alone)
            && self.0.iter().enumerate().all(is_only)
            && Self::placed(pieces)
                .0
                .iter()
                .zip(&self.0)
                .all(|(a, b)| (a.works, &a.fed_by) == (b.works, &b.fed_by))
    }
}
