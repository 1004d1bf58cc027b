//! The moving pictures of effects: a strip of frames each, and four strips for each look.

use bevy::prelude::*;
use image::{RgbaImage, imageops};
use tidewire_content::{Look, Store, StorePath, read_picture};

use super::atlas::{Cell, Cutting, pack};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FLIPBOOKS);
}

/// The frames in a strip.
pub const FRAMES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Act {
    WindUp,
    Travel,
    Impact,
    /// On a panel that an area or a wave covers.
    Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strip {
    Of(Look, Act),
    Named(&'static str),
}

impl Strip {
    pub fn all() -> impl Iterator<Item = Self> {
        let acts = |look| [Act::WindUp, Act::Travel, Act::Impact, Act::Ground].map(|act| Self::Of(look, act));
        Look::ALL.into_iter().flat_map(acts).chain(NAMED.iter().copied())
    }

    pub fn file(self) -> StorePath {
        let name = match self {
            Self::Of(look, act) => format!("looks/{look:?}_{act:?}").to_lowercase(),
            Self::Named(name) => format!("strips/{}", name.trim_start_matches("r#")),
        };
        StorePath::built_in(&format!("assets/effects/{name}.png"))
    }

    /// Its frames, trimmed and packed, and where each is. Small ones are five eighths as wide and as high.
    pub fn read(self, store: &Store, is_small: bool) -> Result<(RgbaImage, Vec<Cell>), String> {
        let mut row = read_picture(store, &self.file()).map_err(|it| format!("{self:?}: {it}"))?.into_rgba8();
        if is_small {
            row = imageops::thumbnail(&row, row.width() * 5 / 8, row.height() * 5 / 8);
        }
        let side = row.width() / FRAMES as u32;
        let cut = |frame| Cutting::of(&row, URect::new(frame * side, 0, (frame + 1) * side, row.height()));
        Ok(pack(&Vec::from_iter((0..FRAMES as u32).map(cut))))
    }
}

macro_rules! strips {
    ($($name:ident)+) => {
        /// The strips that belong to no look, each named like its file.
        #[derive(Resource)]
        pub struct Flipbooks {
            $(pub $name: Strip,)+
        }

        const FLIPBOOKS: Flipbooks = Flipbooks { $($name: Strip::Named(stringify!($name)),)+ };
        const NAMED: &[Strip] = &[$(FLIPBOOKS.$name),+];
    };
}

strips! {
    barrier bolt charged counter dust floating heal invincible invisible jam mending morph parry plating
    reflector root slow splash r#static steadfast stun transform venom warp
}
