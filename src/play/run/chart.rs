//! One sea's chart: columns of stops, each of which leads to some in the next.

use serde::{Deserialize, Serialize};
use tidewire_places::PlaceKind;

/// What waits at a stop. The texts are ids of encounters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Port {
    Battle(String),
    Elite(String),
    Boss(String),
    Place(PlaceKind),
    Shop,
    Repair,
    Event,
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
            Self::Event => "event",
        }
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
