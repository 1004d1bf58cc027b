//! Short-lived effects for the battle's cues.

mod debris;
mod fleck;

use bevy::prelude::*;
use debris::Scatter;
use fleck::{Fleck, Flecks};

use super::raft::{WATERLINE, grid_spot};
use super::sprite::Picture;
use super::{Frame, Lens, palette, spot};
use crate::battle::{BodyKind, CueKind};
use crate::content::{Look, PanelId, PanelSet, Side};
use crate::session::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((debris::plugin, fleck::plugin)).add_systems(Update, show_cues.in_set(Frame::Show));
}

pub(super) const SHOT_HEIGHT: f32 = 0.5;

pub(super) fn picture_of(look: Look) -> Picture {
    match look {
        Look::Plain | Look::Rope => |it| &it.spark,
        Look::Blast => |it| &it.burst,
        Look::Slash | Look::Shears => |it| &it.slash,
        Look::Flame => |it| &it.flame,
        Look::Water => |it| &it.wave,
        Look::Spark => |it| &it.wisp,
        Look::Lamplight => |it| &it.lamplight,
        Look::Feathers => |it| &it.crescent,
    }
}

fn chest(at: PanelId) -> Vec3 {
    spot(at) + Vec3::Y * SHOT_HEIGHT
}

fn show_cues(session: Res<Session>, mut flecks: Flecks, mut scatter: MessageWriter<Scatter>) {
    const WOOD: [Color; 2] = [palette::BRASS, palette::SAFFRON];
    for cue in session.cues() {
        let mut throw = |at, count, colors| _ = scatter.write(Scatter { from: chest(at), count, colors });
        match cue.kind {
            CueKind::Shot { side, from, to, landed, look, .. } => {
                show_shot(side, from, to, landed, look, &mut flecks)
            }
            CueKind::Burst { side, centre, panels, look } => {
                show_burst(side, centre, panels, look, &mut flecks);
                if look == Look::Blast {
                    throw(centre, 7, WOOD);
                }
            }
            CueKind::Hurt { at, flinched, heavy, blocked, .. } => {
                let size = if flinched { 0.75 } else { 0.35 };
                let place = chest(at) + flecks.jitter(0.12);
                flecks.add(Fleck::new(
                    if blocked { |it| &it.puff } else { |it| &it.spark },
                    place,
                    size,
                    0.16,
                ));
                if heavy && !blocked {
                    throw(at, 4, WOOD);
                }
            }
            CueKind::Parried { at } => {
                flecks.add(Fleck::new(|it| &it.ring, chest(at), 1.4, 0.25));
                flecks.spray(|it| &it.spark, chest(at), 6, 0.3);
            }
            CueKind::GuardBroke { at } => throw(at, 8, [palette::VERMILION, palette::CREAM]),
            CueKind::Healed { at, .. } => flecks.spray(|it| &it.heal, spot(at), 4, 0.22),
            CueKind::Veiled { at } => flecks.spray(|it| &it.puff, chest(at), 6, 0.42),
            CueKind::Placed { at } => flecks.spray(|it| &it.puff, spot(at), 4, 0.35),
            CueKind::Claimed { at } => {
                let tint = palette::of_side(session.battle().panels()[at].owner);
                flecks
                    .add(Fleck { tint, ..Fleck::new(|it| &it.ring, spot(at), 1.0, 0.4).stretched(1.0, 0.7) });
            }
            CueKind::Collapsed { at } => {
                flecks.add(Fleck::splash(spot(at).with_y(WATERLINE), 0.9));
                throw(at, 6, WOOD);
            }
            CueKind::Splashed { column, row } => {
                flecks.add(Fleck::splash(grid_spot(column, row).with_y(WATERLINE), 0.9))
            }
            CueKind::Defeated { at, kind: BodyKind::Crate } => throw(at, 12, WOOD),
            CueKind::Defeated { at, kind: BodyKind::Navi } => flecks.spray(|it| &it.puff, chest(at), 5, 0.45),
            CueKind::Defeated { at, .. } => {
                flecks.add(Fleck::new(|it| &it.burst, chest(at), 1.3, 0.4));
                flecks.spray(|it| &it.noise, chest(at), 10, 0.17);
                throw(at, 12, [palette::BRASS, palette::VIOLET]);
            }
            _ => {}
        }
    }
}

fn show_shot(side: Side, from: PanelId, to: PanelId, landed: bool, look: Look, flecks: &mut Flecks) {
    let ahead = side.ahead() as f32;
    let muzzle = chest(from) + Vec3::X * ahead * 0.62;
    let end = chest(to) + Vec3::X * ahead * if landed { -0.15 } else { 0.6 };
    let (flash, width, tint, seconds) = match look {
        Look::Plain => (0.36, 0.03, palette::SAFFRON, 0.1),
        Look::Rope => (0.4, 0.045, palette::BRASS, 0.3),
        _ => (0.7, 0.11, palette::VERMILION, 0.2),
    };
    flecks
        .add(Fleck::new(|it| &it.muzzle, muzzle + Vec3::X * ahead * 0.1, flash, 0.12).stretched(ahead, 1.0));
    if (end.x - muzzle.x) * ahead > 0.0 {
        flecks.add(Fleck::streak(muzzle, end, width, tint, seconds));
    }
    if landed && !matches!(look, Look::Plain | Look::Rope) {
        flecks.add(Fleck::new(picture_of(look), end, 0.9, 0.28));
    }
}

fn show_burst(side: Side, centre: PanelId, panels: PanelSet, look: Look, flecks: &mut Flecks) {
    for at in panels.iter() {
        let size = if look == Look::Blast { 1.35 } else { 0.9 };
        let fleck = Fleck::new(picture_of(look), spot(at) + Vec3::Y * 0.4, size, 0.32);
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
