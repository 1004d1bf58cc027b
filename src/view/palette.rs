//! The game's inks.

use bevy::prelude::*;
use tidewire_content::Side;
use tidewire_play::save::Settings;

pub const INK: Color = Color::srgb_u8(0x1B, 0x23, 0x40);
pub const CREAM: Color = Color::srgb_u8(0xFF, 0xF4, 0xD6);
pub const VERMILION: Color = Color::srgb_u8(0xE4, 0x48, 0x2F);
pub const COBALT: Color = Color::srgb_u8(0x2F, 0x63, 0xC9);
pub const SAFFRON: Color = Color::srgb_u8(0xF2, 0xB1, 0x34);
pub const BRASS: Color = Color::srgb_u8(0xB9, 0x77, 0x2E);
pub const VERDIGRIS: Color = Color::srgb_u8(0x3F, 0xA7, 0x96);
pub const VIOLET: Color = Color::srgb_u8(0x7B, 0x5E, 0xA7);
/// Only ever means that an attack is about to land.
pub const WARNING: Color = Color::srgb_u8(0xFF, 0xE1, 0x4D);

pub fn of_side(side: Side, settings: &Settings) -> Color {
    match (side, settings.colour_blind) {
        (Side::Red, false) => VERMILION,
        (Side::Blue, false) => COBALT,
        // These two differ in lightness too, as the pontoons' other paint does.
        (Side::Red, true) => Color::srgb_u8(0xF0, 0xA0, 0x4A),
        (Side::Blue, true) => Color::srgb_u8(0x14, 0x26, 0x5C),
    }
}
