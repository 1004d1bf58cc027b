//! The ink edge of outlined words. Their letters are set once and drawn eight times, since setting is the dear part.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use bevy::text::{PositionedGlyph, TextLayoutInfo};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, smear.after(bevy::ui::widget::text_system));
}

/// On text that is drawn this many layout pixels off in eight directions, and not where it is.
#[derive(Component)]
pub(super) struct Smeared(pub f32);

fn smear(mut texts: Query<(&Smeared, &mut TextLayoutInfo), Changed<TextLayoutInfo>>) {
    for (&Smeared(reach), mut text) in &mut texts {
        let (letters, reach) = (std::mem::take(&mut text.glyphs), reach * text.scale_factor);
        for offset in (0..8).map(|eighth| Vec2::from_angle(eighth as f32 * FRAC_PI_4) * reach) {
            let moved =
                |it: &PositionedGlyph| PositionedGlyph { position: it.position + offset, ..it.clone() };
            text.glyphs.extend(letters.iter().map(moved));
        }
    }
}
