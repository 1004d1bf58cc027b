//! How an attack shows when it is fired, when it covers panels, and when it strikes.

use bevy::prelude::*;
use tidewire_content::{Look, PanelId, PanelSet, Side};

use super::fleck::Fleck;
use super::{Effects, chest};
use crate::flipbooks::Act;
use crate::stamp::Art;
use crate::{palette, spot};

/// An instant shot has already hit, so its flight is only an after-image.
const ZIP_SECONDS: f32 = 0.07;
/// Low enough to leave the face of whoever stands there in view, and the row behind.
const GROUND_HEIGHT: f32 = 0.68;

impl Effects<'_> {
    pub(super) fn shot(&mut self, side: Side, from: PanelId, to: PanelId, landed: bool, look: Look) {
        let ahead = side.ahead() as f32;
        let muzzle = chest(from) + Vec3::X * ahead * 0.62;
        let end = chest(to) + Vec3::X * ahead * if landed { -0.15 } else { 0.6 };
        let (size, width, tint, seconds) = match look {
            Look::Plain => (0.4, 0.03, palette::SAFFRON, 0.1),
            Look::Rope => (0.7, 0.045, palette::BRASS, 0.3),
            Look::Beam | Look::Void => (0.9, 0.26, palette::VIOLET, 0.3),
            Look::Toll | Look::Lamplight => (0.9, 0.2, palette::SAFFRON, 0.3),
            Look::Spark | Look::Venom => (0.75, 0.07, palette::VIOLET, 0.2),
            Look::Gust | Look::Water | Look::Frost => (0.75, 0.09, palette::VERDIGRIS, 0.2),
            Look::Blast | Look::Flame => (0.75, 0.11, palette::VERMILION, 0.2),
            _ => (0.7, 0.04, palette::INK, 0.16),
        };
        if (end.x - muzzle.x) * ahead > 0.0 {
            self.flecks.add(Fleck::line(muzzle, end, width, tint, seconds));
            self.flecks.add(Fleck::line(muzzle, end, width * 0.4, palette::CREAM, seconds));
            let zip = Fleck::new(self.books.of(look, Act::Travel), muzzle.lerp(end, 0.3), size, ZIP_SECONDS);
            let velocity = (end - muzzle) * 0.7 / ZIP_SECONDS;
            self.flecks.add(Fleck { velocity, ..zip.stretched(ahead, 1.0) });
        }
        let flash =
            Fleck::new(Art::still(&self.sprites.muzzle), muzzle + Vec3::X * ahead * 0.1, size * 0.8, 0.12);
        self.flecks.add(flash.stretched(ahead, 1.0));
    }

    pub(super) fn burst(&mut self, side: Side, centre: PanelId, panels: PanelSet, look: Look) {
        for at in panels.iter() {
            if look == Look::Shears && at != centre {
                // A blade from the centre to each panel: on the diagonals they open into an X.
                let (pivot, tip) = (spot(centre) + Vec3::Y * 0.15, spot(at) + Vec3::Y * 0.15);
                self.flecks.add(Fleck::line(pivot, tip, 0.2, palette::INK, 0.3));
                self.flecks.add(Fleck::line(pivot, tip, 0.14, Color::WHITE, 0.3));
            }
            let width = if look == Look::Blast { 1.15 } else { 0.98 };
            let ground = Fleck::rising(
                self.books.of(look, Act::Ground),
                spot(at) + Vec3::Z * 0.25,
                GROUND_HEIGHT,
                0.4,
            );
            self.flecks.add(ground.stretched(side.ahead() as f32 * width / GROUND_HEIGHT, 1.0));
        }
    }

    pub(super) fn strike(&mut self, side: Side, at: PanelId, look: Look) {
        let (size, seconds) = if look == Look::Plain { (0.5, 0.2) } else { (0.75, 0.3) };
        let place = chest(at) + self.flecks.jitter(0.08);
        let impact = Fleck::new(self.books.of(look, Act::Impact), place, size, seconds);
        self.flecks.add(impact.stretched(side.ahead() as f32, 1.0));
    }
}
