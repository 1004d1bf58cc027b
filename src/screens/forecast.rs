//! The round's weather in words and pictures.

use bevy::prelude::*;
use tidewire_battle::{Battle, STORM_ROUND};
use tidewire_content::{Tide, Wind};
use tidewire_view::{FRAMES, Frame};
use tidewire_words::{called, t};

use super::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, flutter.after(Frame::Overlay));
}

const PENNANT_PIXELS: Vec2 = Vec2::new(192.0, 72.0);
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
        let tide = (self.tide != Tide::Slack).then(|| called("tide", self.tide).to_owned());
        let storm = match self.rounds_to_storm {
            _ if self.is_stormy => Some(t!("forecast-storm").into()),
            rounds @ 1..=STORM_NOTICE => Some(t!("forecast-storm-in", rounds)),
            _ => None,
        };
        let supply = self.has_supply.then(|| t!("forecast-supplies").into());
        parent.spawn(row(14.0)).with_children(|line| {
            for (picture, words) in
                [(&theme.0.storm, storm), (&theme.0.supply, supply), (&theme.0.tide, tide)]
            {
                if let Some(words) = words {
                    line.spawn((row(4.0), children![icon(picture, 28.0), theme.line(words, 20.0, INK)]));
                }
            }
            line.spawn(wind(self.wind.into(), theme));
        });
    }

    /// What the raft itself does not show.
    pub fn show_briefly(self, theme: Theme, parent: &mut ChildSpawnerCommands) {
        parent.spawn(row(8.0)).with_children(|line| {
            let pictures = [(self.is_stormy, &theme.0.storm), (self.has_supply, &theme.0.supply)];
            for (_, it) in pictures.into_iter().filter(|(due, _)| *due) {
                line.spawn(icon(it, 26.0));
            }
            line.spawn(wind(self.wind.into(), theme));
        });
    }
}

#[derive(Component)]
struct Pennant {
    streams: bool,
}

/// A pennant on a mast that streams further as the wind rises, and the wind in words.
pub(super) fn wind(columns: i32, theme: Theme) -> impl Bundle + use<> {
    let streaming = sized(14.0 + 12.0 * columns.abs() as f32, 18.0);
    let (cloth, picture, words) = match columns {
        0 => (sized(13.0, 26.0), &theme.0.pennant_limp, t!("forecast-calm").to_owned()),
        ..0 => (streaming, &theme.0.pennant, format!("← {}", -columns)),
        _ => (streaming, &theme.0.pennant, format!("→ {columns}")),
    };
    let cloth =
        (cloth, Pennant { streams: columns != 0 }, ImageNode { flip_x: columns < 0, ..stretched(picture) });
    let direction = if columns < 0 { FlexDirection::RowReverse } else { FlexDirection::Row };
    let mast = (
        Node { flex_direction: direction, ..default() },
        children![(sized(3.0, 28.0), BackgroundColor(INK)), cloth],
    );
    (row(6.0), children![mast, theme.line(words, 20.0, INK)])
}

fn flutter(mut pennants: Query<(&Pennant, &mut ImageNode)>, time: Res<Time>) {
    let frame = (time.elapsed_secs() * 12.0) as usize % FRAMES;
    let corner = Vec2::X * PENNANT_PIXELS * frame as f32;
    for (_, mut cloth) in pennants.iter_mut().filter(|(pennant, _)| pennant.streams) {
        cloth.rect = Some(Rect::from_corners(corner, corner + PENNANT_PIXELS));
    }
}
