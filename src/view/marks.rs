//! Marks on the deck: where each fighter stands, where an attack will land, and where the next chip would.

use bevy::prelude::*;
use tidewire_battle::{BattleId, Body, NOTICE_TICKS};
use tidewire_content::{PanelId, PanelSet};
use tidewire_play::save::Settings;
use tidewire_play::session::Session;

use super::raft::DECK_ASPECT;
use super::stamp::{Art, Stamps, lying, standing_behind};
use super::{Frame, MainCamera, Puppet, Rig, Sprites, Trim, palette, shows_a_battle, spot};

pub(super) fn plugin(app: &mut App) {
    let systems = (mark_fighters, mark_reach, close_rings).run_if(shows_a_battle);
    app.init_resource::<Guides>().add_systems(Update, systems.in_set(Frame::Overlay));
}

const DECK_WIDTH: f32 = 0.79;
/// A ring is drawn once more this much nearer the camera, in front of every fighter and effect.
const RING_LEAD: f32 = 5.0;

/// What the screens want pointed out.
#[derive(Resource, Default)]
pub struct Guides {
    pub reach: PanelSet,
    pub inspected: Option<BattleId>,
}

fn on_deck(at: PanelId, height: f32, width: f32) -> Transform {
    lying(spot(at) + Vec3::Y * height, Vec2::new(1.0, DECK_ASPECT) * width)
}

fn mark_fighters(
    puppets: Query<(&Puppet, &Rig)>,
    (session, settings, guides): (Res<Session>, Res<Settings>, Res<Guides>),
    (sprites, trim, time): (Res<Sprites>, Res<Trim>, Res<Time<Real>>),
    mut stamps: ResMut<Stamps>,
) {
    let battle = session.battle();
    for (puppet, rig) in puppets.iter().filter(|it| it.0.is_on_show() && battle.outcome().is_none()) {
        let Some(body) = battle.get::<Body>(puppet.id).filter(|it| it.is_fighter() && it.hp > 0) else {
            continue;
        };
        let color = palette::of_side(body.side, &settings);
        for at in PanelId::all().filter(|&at| battle.panels()[at].occupant == Some(body.id)) {
            stamps.put(Art::still(&sprites.footing).tinted(color), on_deck(at, 0.012, DECK_WIDTH));
        }
        if body.floats() && !body.traits.wide {
            // A string down to its panel, like a kite's.
            let length = puppet.place.y + 0.3 * rig.info.size.y;
            let string = Transform::from_translation(puppet.place.with_y(length / 2.0));
            stamps.put(Art::plain(palette::INK), string.with_scale(Vec3::new(0.025, length, 1.0)));
        }
        if guides.inspected == Some(body.id) {
            let ahead = body.side.ahead() as f32;
            let beside = Vec3::new(
                ahead * (0.75 + 0.06 * (time.elapsed_secs() * 6.0).sin()),
                rig.info.size.y / 2.0,
                0.0,
            );
            let hand = standing_behind(puppet.place + beside, Vec2::new(-ahead * 0.6, 0.4), -2.0);
            stamps.put(Art::still(&trim.pointer), hand);
        }
    }
}

fn mark_reach(guides: Res<Guides>, sprites: Res<Sprites>, mut stamps: ResMut<Stamps>) {
    for at in guides.reach.iter() {
        let hatching = Art::still(&sprites.reach).tinted(palette::VIOLET);
        stamps.put(hatching, on_deck(at, 0.008, DECK_WIDTH));
    }
}

fn close_rings(
    camera: Single<&Transform, With<MainCamera>>,
    session: Res<Session>,
    sprites: Res<Sprites>,
    mut stamps: ResMut<Stamps>,
) {
    let battle = session.battle();
    for at in PanelId::all().filter(|_| battle.outcome().is_none()) {
        let Some(ticks) = battle.panels()[at].warning() else { continue };
        let open = ((ticks as f32 - session.between_ticks()) / NOTICE_TICKS as f32).min(1.0);
        let ring = on_deck(at, 0.035, 0.52 + 0.42 * open);
        stamps.put(Art::plain(palette::WARNING.with_alpha(0.55)), on_deck(at, 0.004, DECK_WIDTH));
        stamps.put(Art::still(&sprites.warning), ring);
        let share = 1.0 - RING_LEAD / camera.translation.distance(ring.translation);
        let translation = camera.translation.lerp(ring.translation, share);
        let over_all = Transform { translation, scale: ring.scale * share, ..ring };
        stamps.put(Art::still(&sprites.warning).tinted(Color::WHITE.with_alpha(0.5)), over_all);
    }
}
