//! The effects of a boss's scenes.

use bevy::prelude::*;
use tidewire_battle::Body;
use tidewire_content::Look;

use tidewire_play::session::Session;

use super::debris::Stuff;
use super::fleck::Fleck;
use super::{Effects, chest};
use crate::drama::Beat;
use crate::flipbooks::Act;
use crate::palette::CREAM;
use crate::raft::WATERLINE;
use crate::stamp::Art;
use crate::{Drama, Frame, Scene, spot};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_beats.run_if(in_state(Scene::Battle)).in_set(Frame::Show));
}

/// Off the raft's far and near edges.
const SHORES: [f32; 2] = [-2.1, 2.1];

fn show_beats(drama: Res<Drama>, session: Res<Session>, mut effects: Effects) {
    let battle = session.battle();
    for (beat, who) in drama.beats() {
        let Some(at) = battle.get::<Body>(who).and_then(|it| battle.position(it)) else { continue };
        let middle = chest(at) + Vec3::Y * 0.25;
        match beat {
            Beat::Landing | Beat::Burst => {
                for (across, away) in
                    [-1.2, 0.0, 1.2].into_iter().flat_map(|it| SHORES.map(|away| (it, away)))
                {
                    effects.splash(Vec3::new(spot(at).x + across, WATERLINE, away), 1.2);
                }
                effects.dust(at, 2.2);
                effects.throw(at, 8, Stuff::Wood);
            }
            Beat::Roar => {
                for ring in 0..3 {
                    let wave = Fleck::new(
                        Art::still(&effects.sprites.ring).tinted(CREAM.with_alpha(0.22)),
                        middle,
                        2.0 + 0.8 * ring as f32,
                        0.3,
                    );
                    effects.flecks.add(Fleck { is_behind: true, ..wave.after(0.1 * ring as f32) });
                }
            }
            Beat::Blast => {
                let place = middle + effects.flecks.jitter(0.45);
                effects.flecks.add(Fleck::new(effects.books.of(Look::Blast, Act::Impact), place, 0.7, 0.35));
                effects.throw(at, 4, Stuff::Parts);
            }
        }
        if beat == Beat::Burst {
            effects.flash(|it| &it.r#static, middle, 1.7, 0.7);
            effects.flecks.spray(&effects.sprites.star, middle, 14, 0.3);
            effects.throw(at, 22, Stuff::Parts);
        }
    }
}
