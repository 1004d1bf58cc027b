//! Short-lived effects for the battle's cues.

mod attacks;
mod debris;
mod fleck;
mod weather;

use attacks::{show_burst, show_shot};
use bevy::prelude::*;
use debris::Scatter;
use fleck::{Fleck, Flecks};

use super::raft::{WATERLINE, grid_spot};
use super::sprite::Picture;
use super::{Frame, Lens, palette, spot};
use crate::battle::{BodyKind, CueKind};
use crate::content::{Look, PanelId};
use crate::session::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((debris::plugin, fleck::plugin, weather::plugin))
        .add_systems(Update, show_cues.in_set(Frame::Show));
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
        Look::Beam => |it| &it.beam,
        Look::Gust => |it| &it.gust,
        Look::Venom => |it| &it.venom,
        Look::Toll => |it| &it.toll,
        Look::Iron => |it| &it.ball,
        Look::Ring => |it| &it.ring_buoy,
        Look::Void => |it| &it.void,
        Look::Frost => |it| &it.frost,
        Look::Fish => |it| &it.fish,
        Look::Gull => |it| &it.gull,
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
            CueKind::Countered { at } | CueKind::Transformed { at } | CueKind::Enraged { at } => {
                flecks
                    .add(Fleck { tint: palette::VIOLET, ..Fleck::new(|it| &it.ring, chest(at), 1.9, 0.35) });
                flecks.spray(|it| &it.star, chest(at), 7, 0.25);
            }
            CueKind::Deflected { at, .. } | CueKind::Shielded { at } => {
                flecks.add(Fleck::new(|it| &it.barrier, chest(at), 1.5, 0.25));
            }
            CueKind::Sprang { from, to } => {
                for (rise, start) in [(0.22, 0.35), (0.0, 0.0), (-0.2, 0.2)] {
                    let along = |share| chest(from).lerp(chest(to), share) + Vec3::Y * rise;
                    flecks.add(Fleck::streak(along(start), along(0.8), 0.035, palette::INK, 0.18));
                }
                flecks.spray(|it| &it.puff, spot(from), 2, 0.3);
            }
            CueKind::Warped { from, to } => {
                [from, to].into_iter().for_each(|at| flecks.spray(|it| &it.noise, chest(at), 5, 0.17));
            }
            CueKind::Supplied { at, .. } => flecks.spray(|it| &it.star, chest(at), 5, 0.22),
            CueKind::StormStruck { at, .. } => {
                let bends = [
                    Vec3::new(0.3, 3.5, 0.0),
                    Vec3::new(-0.15, 1.7, 0.0),
                    Vec3::new(0.2, 1.5, 0.0),
                    Vec3::Y * 0.3,
                ];
                for ends in bends.map(|bend| chest(at) + bend).windows(2) {
                    let nearer = Lens::facing() * Vec3::Z * 0.02;
                    flecks.add(Fleck::streak(ends[0], ends[1], 0.08, palette::VIOLET, 0.25));
                    flecks.add(Fleck::streak(ends[0] + nearer, ends[1] + nearer, 0.04, Color::WHITE, 0.25));
                }
                flecks.add(Fleck::new(|it| &it.wisp, chest(at) + Vec3::Y * 0.3, 0.5, 0.3));
            }
            CueKind::Unrigged { at } => throw(at, 14, [palette::BRASS, palette::INK]),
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
