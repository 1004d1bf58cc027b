//! The fonts behind our own: one that is built in, for Japanese, and then the system's.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::FontCx;
use fontique::{Blob, Script};

pub(super) static OWN_FONT: &[u8] = include_bytes!("../../assets/ui/tidewire.ttf");
pub static JAPANESE_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/japanese.ttf"));

/// Must come before the engine's plugins.
pub(super) fn plugin(app: &mut App) {
    if let Some(fonts) = std::panic::catch_unwind(FontCx::default).ok().or_else(with_a_stand_in) {
        app.insert_resource(fonts);
    }
    app.add_systems(Startup, lend_letters);
}

/// The text library panics if fontconfig finds no font at all, so it is shown a folder with one.
fn with_a_stand_in() -> Option<FontCx> {
    const SETTING: &str = "FONTCONFIG_FILE";
    let folder = tempfile::tempdir().ok()?;
    let (settings, usual) = (folder.path().join("fonts.conf"), std::env::var_os(SETTING));
    std::fs::write(folder.path().join("stand-in.ttf"), OWN_FONT).ok()?;
    std::fs::write(&settings, r#"<fontconfig><dir prefix="relative">.</dir></fontconfig>"#).ok()?;
    // SAFETY: the engine has started no thread yet, and the network's reads the environment only to call out.
    unsafe {
        std::env::set_var(SETTING, settings);
        let fonts = FontCx::default();
        match usual {
            Some(usual) => std::env::set_var(SETTING, usual),
            None => std::env::remove_var(SETTING),
        }
        Some(fonts)
    }
}

/// Before the system's fonts, so that the game looks the same everywhere. It also has the symbols of pads' buttons.
fn lend_letters(mut fonts: ResMut<FontCx>) {
    let own = fonts.collection.register_fonts(Blob::new(Arc::new(JAPANESE_FONT)), None);
    for script in [*b"Hani", *b"Hira", *b"Kana", *b"Latn"].map(Script::from_bytes) {
        let all: Vec<_> =
            own.iter().map(|it| it.0).chain(fonts.collection.fallback_families(script)).collect();
        fonts.collection.set_fallbacks(script, all.into_iter());
    }
}
