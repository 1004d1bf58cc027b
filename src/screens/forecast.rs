//! The round's weather in words and pictures.

use bevy::prelude::*;

use super::theme::*;
use crate::battle::{Battle, STORM_ROUND};
use crate::content::{Tide, Wind};

/// The storm is announced this many rounds ahead.
const STORM_NOTICE: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Outlook {
    wind: Wind,
    tide: Tide,
    has_supply: bool,
    is_stormy: bool,
    rounds_to_storm: u32,
}

impl Outlook {
    pub fn of(battle: &Battle) -> Self {
        let weather = battle.weather();
        Self {
            wind: weather.wind,
            tide: weather.tide,
            has_supply: weather.supply_due.is_some(),
            is_stormy: weather.storm > 0,
            rounds_to_storm: STORM_ROUND.saturating_sub(battle.round().number),
        }
    }

    pub fn show(self, theme: Theme, parent: &mut ChildSpawnerCommands) {
        let tide = (self.tide != Tide::Slack).then(|| format!("{:?} row", self.tide));
        let storm = match self.rounds_to_storm {
            _ if self.is_stormy => Some("Storm".into()),
            rounds @ 1..=STORM_NOTICE => Some(format!("Storm in {rounds}")),
            _ => None,
        };
        let supply = self.has_supply.then(|| "Supplies".into());
        parent.spawn(row(14.0)).with_children(|line| {
            for (picture, words) in
                [(&theme.0.storm, storm), (&theme.0.supply, supply), (&theme.0.tide, tide)]
            {
                if let Some(words) = words {
                    line.spawn((row(4.0), children![icon(picture, 28.0), theme.line(words, 20.0, INK)]));
                }
            }
            line.spawn(theme.wind(self.wind));
        });
    }

    /// What the raft itself does not show.
    pub fn show_briefly(self, theme: Theme, parent: &mut ChildSpawnerCommands) {
        parent.spawn(row(8.0)).with_children(|line| {
            let pictures = [(self.is_stormy, &theme.0.storm), (self.has_supply, &theme.0.supply)];
            pictures.into_iter().filter(|(due, _)| *due).for_each(|(_, it)| _ = line.spawn(icon(it, 26.0)));
            line.spawn(theme.wind(self.wind));
        });
    }
}
