//! How each look draws a shot and a burst.

use bevy::prelude::*;

use super::fleck::{Fleck, Flecks};
use super::{chest, picture_of};
use crate::content::{Look, PanelId, PanelSet, Side};
use crate::view::sprite::Picture;
use crate::view::{Lens, palette, spot};

pub(super) fn show_shot(
    side: Side,
    from: PanelId,
    to: PanelId,
    landed: bool,
    look: Look,
    flecks: &mut Flecks,
) {
    let ahead = side.ahead() as f32;
    let muzzle = chest(from) + Vec3::X * ahead * 0.62;
    let end = chest(to) + Vec3::X * ahead * if landed { -0.15 } else { 0.6 };
    let (flash, width, tint, seconds) = match look {
        Look::Plain => (0.36, 0.03, palette::SAFFRON, 0.1),
        Look::Rope => (0.4, 0.045, palette::BRASS, 0.3),
        Look::Beam | Look::Toll => (0.7, 0.3, palette::SAFFRON, 0.3),
        Look::Spark => (0.5, 0.09, palette::VIOLET, 0.2),
        Look::Gust => (0.4, 0.09, palette::VERDIGRIS, 0.2),
        _ => (0.7, 0.11, palette::VERMILION, 0.2),
    };
    flecks
        .add(Fleck::new(|it| &it.muzzle, muzzle + Vec3::X * ahead * 0.1, flash, 0.12).stretched(ahead, 1.0));
    if (end.x - muzzle.x) * ahead > 0.0 {
        flecks.add(Fleck::streak(muzzle, end, width, tint, seconds));
    }
    if landed && !matches!(look, Look::Plain | Look::Rope | Look::Beam) {
        flecks.add(Fleck::new(picture_of(look), end, 0.9, 0.28));
    }
}

pub(super) fn show_burst(side: Side, centre: PanelId, panels: PanelSet, look: Look, flecks: &mut Flecks) {
    for at in panels.iter() {
        let size = if look == Look::Blast { 1.35 } else { 0.9 };
        let picture: Picture = match look {
            Look::Water => |it| &it.splash,
            Look::Iron => |it| &it.burst,
            Look::Rope => |it| &it.root,
            _ => picture_of(look),
        };
        let fleck = Fleck::new(picture, spot(at) + Vec3::Y * 0.4, size, 0.32);
        let outward = Vec2::new((at.column() - centre.column()) as f32, (centre.row() - at.row()) as f32);
        match look {
            // A blade from the centre to each panel: on the diagonals they open into an X.
            Look::Shears if at != centre => {
                let (pivot, tip) = (spot(centre) + Vec3::Y * 0.15, spot(at) + Vec3::Y * 0.15);
                let nearer = Lens::facing() * Vec3::Z * 0.02;
                flecks.add(Fleck::streak(pivot, tip, 0.2, palette::INK, 0.3));
                flecks.add(Fleck::streak(pivot + nearer, tip + nearer, 0.14, Color::WHITE, 0.3));
                flecks.add(Fleck::new(|it| &it.spark, tip, 0.6, 0.3));
            }
            Look::Slash if at != centre => flecks.add(Fleck { roll: outward.to_angle(), ..fleck }),
            _ => flecks.add(fleck.stretched(side.ahead() as f32, 1.0)),
        }
    }
}
