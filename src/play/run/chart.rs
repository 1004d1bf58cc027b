//! One sea's chart: columns of stops, each of which leads to some in the next.

use serde::{Deserialize, Serialize};
use tidewire_battle::Dice;
use tidewire_content::SeaDef;
use tidewire_places::PlaceKind;

const LANES: usize = 3;
const BATTLES: usize = 8;

/// What waits at a stop. The texts are ids of encounters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Port {
    Battle(String),
    Elite(String),
    Boss(String),
    Place(PlaceKind),
    Shop,
    Repair,
}

impl Port {
    pub fn encounter(&self) -> Option<&str> {
        match self {
            Self::Battle(id) | Self::Elite(id) | Self::Boss(id) => Some(id),
            _ => None,
        }
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Battle(_) => "battle",
            Self::Elite(_) => "elite",
            Self::Boss(_) => "boss",
            Self::Place(PlaceKind::Islands) => "islands",
            Self::Place(PlaceKind::Hold) => "hold",
            Self::Place(PlaceKind::Duel) => "duel",
            Self::Shop => "shop",
            Self::Repair => "repair",
        }
    }

    pub fn is_optional(&self) -> bool {
        matches!(self, Self::Place(PlaceKind::Hold | PlaceKind::Duel))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    pub port: Port,
    /// Lanes of the next column.
    pub leads: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chart(pub Vec<Vec<Stop>>);

impl Chart {
    pub fn new(sea: &SeaDef, dice: &mut Dice) -> Self {
        use PlaceKind::{Duel, Hold, Islands};
        let mut elites = sea.elites.clone();
        dice.shuffle(&mut elites);
        let elite = |turn: usize| Port::Elite(elites[turn % elites.len()].clone());
        // Roughly from the easiest. With a long enough list, none comes twice.
        let mut battles: Vec<_> = sea
            .battles
            .iter()
            .zip(0..)
            .map(|(id, place)| (place + u32::from(dice.between(0, 2)), id))
            .collect();
        battles.sort();
        let battle = |turn: usize| Port::Battle(battles[turn * battles.len() / BATTLES].1.clone());
        let mut columns = [
            [battle(0), battle(1), battle(2)],
            [Port::Place(Islands), battle(3), Port::Place(Islands)],
            [battle(4), Port::Place(Hold), battle(5)],
            [elite(0), Port::Shop, Port::Place(Duel)],
            [battle(6), battle(7), elite(1)],
            [Port::Repair, Port::Shop, Port::Repair],
        ];
        for column in &mut columns {
            dice.shuffle(column);
        }
        let mut stops = Vec::new();
        for (place, column) in columns.iter().enumerate() {
            let leads =
                columns.get(place + 1).map_or([0; LANES].map(|it| vec![it]), |next| leads(next, dice));
            stops.push(column.iter().cloned().zip(leads).map(|(port, leads)| Stop { port, leads }).collect());
        }
        stops.push(vec![Stop { port: Port::Boss(sea.boss.clone()), leads: Vec::new() }]);
        Self(stops)
    }

    /// The last stop of a route, which is one lane a column.
    pub fn stop(&self, route: &[usize]) -> Option<&Stop> {
        self.0.get(route.len().checked_sub(1)?)?.get(*route.last()?)
    }

    /// The lanes in which a route may go on.
    pub fn onward(&self, route: &[usize]) -> Vec<usize> {
        let lanes = 0..self.0.get(route.len()).map_or(0, Vec::len);
        lanes.filter(|lane| self.stop(route).is_none_or(|stop| stop.leads.contains(lane))).collect()
    }
}

/// Every lane goes straight on, and each two beside each other are joined one way, so no lines cross.
/// A lane that runs into a hold or a duel always has a way round it.
fn leads(next: &[Port; LANES], dice: &mut Dice) -> [Vec<usize>; LANES] {
    let mut leads = std::array::from_fn(|lane| vec![lane]);
    for upper in 0..LANES - 1 {
        let goes_down = next[upper].is_optional() || !next[upper + 1].is_optional() && dice.chance(50);
        let (from, to) = if goes_down { (upper, upper + 1) } else { (upper + 1, upper) };
        leads[from].push(to);
    }
    leads
}
