//! Short-lived effects for the battle's cues.

mod attacks;
mod debris;
mod fleck;
mod staging;
mod weather;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tidewire_battle::{BodyKind, CueKind};
use tidewire_content::{Look, PanelId, PanelKind, Status};
use tidewire_play::save::Settings;
use tidewire_play::session::Session;

use super::flipbooks::Act;
use super::raft::grid_spot;
use super::stamp::{Art, over};
use super::{Flipbooks, Frame, Morphed, Sprites, Strip, palette, shows_a_battle, spot};
use debris::{Scatter, Stuff};
use fleck::{Fleck, Flecks};

pub use debris::Debris;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((debris::plugin, fleck::plugin, staging::plugin, weather::plugin));
    app.add_systems(Update, (show_cues, show_morphs).run_if(shows_a_battle).in_set(Frame::Show));
}

pub(super) const SHOT_HEIGHT: f32 = 0.5;
/// For each column, so that the tide runs in along its row.
const TIDE_LAG_SECONDS: f32 = 0.05;

fn chest(at: PanelId) -> Vec3 {
    spot(at) + Vec3::Y * SHOT_HEIGHT
}

/// All that it takes to start an effect.
#[derive(SystemParam)]
struct Effects<'w> {
    flecks: ResMut<'w, Flecks>,
    sprites: Res<'w, Sprites>,
    books: Res<'w, Flipbooks>,
    scatters: MessageWriter<'w, Scatter>,
}

impl Effects<'_> {
    fn flash(&mut self, strip: fn(&Flipbooks) -> &Strip, place: Vec3, size: f32, seconds: f32) {
        self.flecks.add(Fleck::new(Art::strip(strip(&self.books)), place, size, seconds));
    }

    /// A flash that hides nobody.
    fn halo(&mut self, strip: fn(&Flipbooks) -> &Strip, at: PanelId, size: f32, seconds: f32) {
        let flash = Fleck::new(Art::strip(strip(&self.books)), chest(at), size, seconds);
        self.flecks.add(Fleck { is_behind: true, ..flash.stretched(1.0, 0.75) });
    }

    fn splash(&mut self, water: Vec3, size: f32) {
        self.flash(|it| &it.splash, over(water, size), size, 0.45);
    }

    fn dust(&mut self, at: PanelId, size: f32) {
        self.flash(|it| &it.dust, over(spot(at) + Vec3::Z * 0.12, size), size, 0.3);
    }

    fn throw(&mut self, at: PanelId, count: usize, stuff: Stuff) {
        self.scatters.write(Scatter { from: chest(at), count, stuff });
    }

    fn panel_change(&mut self, at: PanelId, kind: PanelKind) {
        let look = match kind {
            PanelKind::Flooded | PanelKind::Current(_) => Look::Water,
            PanelKind::Poison => Look::Venom,
            PanelKind::Slick => Look::Frost,
            PanelKind::Cracked => return self.throw(at, 2, Stuff::Wood),
            PanelKind::Gap => return,
            PanelKind::Deck | PanelKind::Grass | PanelKind::Ward => return self.dust(at, 0.9),
        };
        // Low, so that it is not taken for an attack.
        let swirl = Fleck::rising(self.books.of(look, Act::Ground), spot(at) + Vec3::Z * 0.15, 0.55, 0.4);
        self.flecks.add(swirl.stretched(1.6, 1.0).after(at.column() as f32 * TIDE_LAG_SECONDS));
    }

    fn dash(&mut self, from: PanelId, to: PanelId) {
        for (rise, start) in [(0.22, 0.35), (0.0, 0.0), (-0.2, 0.2)] {
            let along = |share| chest(from).lerp(chest(to), share) + Vec3::Y * rise;
            self.flecks.add(Fleck::line(along(start), along(0.8), 0.035, palette::INK, 0.18));
        }
        self.dust(from, 0.8);
    }
}

fn show_cues(session: Res<Session>, settings: Res<Settings>, mut effects: Effects) {
    for cue in session.cues() {
        match cue.kind {
            CueKind::Stepped { to } => effects.dust(to, 0.6),
            CueKind::Shot { side, from, to, landed, look } => effects.shot(side, from, to, landed, look),
            CueKind::Burst { side, centre, panels, look } => {
                effects.burst(side, centre, panels, look);
                if matches!(look, Look::Blast | Look::Iron) {
                    effects.throw(centre, 6, Stuff::Wood);
                }
            }
            CueKind::Named { name, fighter, at } => {
                if let Some(look) = session.plan.setup.cue(name, fighter).and_then(|cue| cue.look) {
                    effects.burst(session.side_of(fighter), at, [at].into_iter().collect(), look);
                }
            }
            CueKind::Struck { side, at, look } => effects.strike(side, at, look),
            CueKind::Hurt { at, blocked: true, .. } => {
                effects.flecks.spray(&effects.sprites.puff, chest(at), 2, 0.25);
            }
            CueKind::Hurt { at, heavy: true, .. } => effects.throw(at, 3, Stuff::Parts),
            CueKind::Parried { at } => effects.halo(|it| &it.parry, at, 1.5, 0.35),
            CueKind::Countered { at } => effects.halo(|it| &it.counter, at, 1.6, 0.4),
            CueKind::Transformed { at } | CueKind::Enraged { at } => {
                effects.halo(|it| &it.transform, at, 1.5, 0.55);
            }
            CueKind::Deflected { at, .. } | CueKind::Shielded { at } => {
                effects.flecks.add(Fleck::new(Art::still(&effects.sprites.ring), chest(at), 1.4, 0.25));
            }
            CueKind::Sprang { from, to } => effects.dash(from, to),
            CueKind::Warped { from, to } => {
                for at in [from, to] {
                    effects.halo(|it| &it.warp, at, 1.3, 0.35);
                }
            }
            CueKind::Blessed { at, status: Status::Invisible } => {
                effects.flecks.spray(&effects.sprites.puff, chest(at), 6, 0.42);
            }
            CueKind::Supplied { at, .. } | CueKind::Blessed { at, .. } => {
                effects.flecks.spray(&effects.sprites.star, chest(at), 5, 0.22);
            }
            CueKind::StormStruck { at, .. } => {
                let bolt = Fleck::rising(Art::strip(&effects.books.bolt), spot(at), 2.6, 0.25);
                effects.flecks.add(bolt.stretched(0.24, 1.0));
            }
            CueKind::Unrigged { at } => effects.throw(at, 12, Stuff::Parts),
            CueKind::GuardBroke { at } => effects.throw(at, 7, Stuff::Wood),
            CueKind::Healed { at, .. } => effects.flash(|it| &it.heal, chest(at), 1.0, 0.55),
            CueKind::Placed { at } => effects.dust(at, 1.1),
            CueKind::PanelChanged { at, kind } => effects.panel_change(at, kind),
            CueKind::Claimed { at } => {
                let ring = Art::still(&effects.sprites.ring)
                    .tinted(palette::of_side(session.battle().panels()[at].owner, &settings));
                effects.flecks.add(Fleck::new(ring, spot(at), 1.0, 0.4).stretched(1.0, 0.7));
            }
            CueKind::Collapsed { at } => {
                effects.splash(spot(at), 1.1);
                effects.throw(at, 6, Stuff::Wood);
            }
            CueKind::Splashed { column, row } => effects.splash(grid_spot(column, row), 1.0),
            CueKind::Defeated { at, kind: BodyKind::Crate } => {
                effects.dust(at, 1.2);
                effects.throw(at, 5, Stuff::Wood);
            }
            CueKind::Defeated { at, kind: BodyKind::Navi } => effects.dust(at, 1.3),
            // Its own scene follows.
            CueKind::Defeated { at, kind: BodyKind::Boss } if session.battle().outcome().is_some() => {
                effects.throw(at, 6, Stuff::Parts);
            }
            CueKind::Defeated { at, kind } => {
                let is_boss = kind == BodyKind::Boss;
                effects.flash(|it| &it.r#static, chest(at), if is_boss { 1.6 } else { 1.15 }, 0.6);
                effects.flecks.spray(&effects.sprites.r#static, chest(at), 6, 0.15);
                effects.throw(at, if is_boss { 22 } else { 10 }, Stuff::Parts);
            }
            _ => {}
        }
    }
}

fn show_morphs(mut morphs: MessageReader<Morphed>, mut effects: Effects) {
    for &Morphed(wrist) in morphs.read() {
        effects.flash(|it| &it.morph, wrist, 0.5, 0.28);
    }
}
