//! Missiles and lobs in flight, drawn between the panels that the rules move them by.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use tidewire_battle::{BattleId, Lob, Missile};
use tidewire_content::Look;
use tidewire_play::session::Session;

use super::camera::ROW_PITCH;
use super::effects::SHOT_HEIGHT;
use super::flipbooks::{Act, FRAMES};
use super::model::{Model, prop_of};
use super::raft::grid_spot;
use super::stamp::{Art, Stamps, lying, over, standing, standing_behind};
use super::{Flipbooks, Frame, Scenery, Sprites, shows_a_battle, spot};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fly_missiles, (throw_props, fly_lobs).chain()).run_if(shows_a_battle).in_set(Frame::Show),
    );
}

pub(super) const DEFAULT_LOB: &str = "chips/keg.glb";
const LOB_HEIGHT: f32 = 1.0;
const LOOP_SECONDS: f32 = 0.35;
/// The frames of a look's ground strip that a wave goes through.
const SURGE: [f32; 4] = [1.5, 2.5, 3.5, 2.5];

/// The model of a lob that has no look.
#[derive(Component)]
#[require(Scenery)]
struct Thrown(BattleId);

fn shadow(under: Vec3, sprites: &Sprites, stamps: &mut Stamps) {
    stamps.put(Art::still(&sprites.shadow), lying(under.with_y(0.025), Vec2::splat(0.4)));
}

/// The point of the deck under a missile.
fn track(missile: &Missile, between: f32) -> Vec3 {
    let progress = (missile.age as f32 - 1.0 + between) / missile.every as f32;
    // One that picks its way as it leaves a panel is drawn arriving, and then waiting in the middle.
    let along = if missile.turns() {
        EaseFunction::CubicOut.sample_clamped(progress * 1.5) - 1.0
    } else {
        progress - 0.5
    };
    spot(missile.at) + Vec3::new(missile.heading.0 as f32, 0.0, missile.heading.1 as f32 * ROW_PITCH) * along
}

fn fly_missiles(
    session: Res<Session>,
    time: Res<Time>,
    sprites: Res<Sprites>,
    books: Res<Flipbooks>,
    mut stamps: ResMut<Stamps>,
) {
    let battle = session.battle();
    for (id, missile) in battle.all::<Missile>().filter(|_| battle.outcome().is_none()) {
        let under = track(missile, session.between_ticks_of(&missile.source));
        let (right, down) = (missile.heading.0 as f32, missile.heading.1 as f32);
        let way = Vec2::new(if right < 0.0 { -1.0 } else { 1.0 }, 1.0);
        let turns = time.elapsed_secs() / LOOP_SECONDS + id.0 as f32 * 0.17;
        let flying = books.of(missile.look, Act::Travel);
        if missile.is_shaped() {
            let mut place =
                lying(under + Vec3::new(-0.4 * right, 0.35, -0.4 * down), way * Vec2::new(2.0, 3.2));
            place.rotate_y(-FRAC_PI_4 * down * right);
            let look = if missile.look == Look::Feathers { Look::Feathers } else { Look::Slash };
            stamps.play(books.of(look, Act::Travel), turns, place);
        } else if missile.hugs_deck() {
            let frame = SURGE[(turns * SURGE.len() as f32) as usize % SURGE.len()];
            let place = standing_behind(over(under + Vec3::Z * 0.2, 0.78), way * Vec2::new(1.0, 0.78), -0.25);
            stamps.play(books.of(missile.look, Act::Ground), frame / FRAMES as f32, place);
        } else if missile.look == Look::Beam {
            stamps.play(flying, turns, standing(under + Vec3::Y * SHOT_HEIGHT, way * Vec2::new(1.12, 0.9)));
        } else {
            stamps.play(flying, turns, standing(under + Vec3::Y * SHOT_HEIGHT, way * 0.85));
            shadow(under, &sprites, &mut stamps);
        }
    }
}

fn throw_props(thrown: Query<(Entity, &Thrown)>, session: Res<Session>, mut commands: Commands) {
    let battle = session.battle();
    let flies =
        |id| battle.outcome().is_none() && battle.get::<Lob>(id).is_some_and(|lob| lob.look == Look::Plain);
    for (entity, _) in thrown.iter().filter(|(_, thrown)| !flies(thrown.0)) {
        commands.entity(entity).despawn();
    }
    for (id, lob) in
        battle.all::<Lob>().filter(|&(id, _)| flies(id) && thrown.iter().all(|(_, it)| it.0 != id))
    {
        commands.spawn((Thrown(id), Model::prop(prop_of(lob.source.chip.as_ref(), DEFAULT_LOB))));
    }
}

fn fly_lobs(
    mut thrown: Query<(&Thrown, &mut Transform)>,
    session: Res<Session>,
    time: Res<Time>,
    sprites: Res<Sprites>,
    books: Res<Flipbooks>,
    mut stamps: ResMut<Stamps>,
) {
    let battle = session.battle();
    for (id, lob) in battle.all::<Lob>().filter(|_| battle.outcome().is_none()) {
        let progress = (lob.age as f32 + session.between_ticks_of(&lob.source)) / lob.flight as f32;
        let under = spot(lob.from).lerp(grid_spot(lob.column, lob.row), progress);
        let aloft = under.with_y(0.8.lerp(0.15, progress) + LOB_HEIGHT * 4.0 * progress * (1.0 - progress));
        let ahead = lob.source.side.ahead() as f32;
        shadow(under, &sprites, &mut stamps);
        if let Some((_, mut transform)) = thrown.iter_mut().find(|(thrown, _)| thrown.0 == id) {
            let rotation = Quat::from_rotation_z(-7.0 * progress * ahead);
            *transform = Transform { translation: aloft, rotation, scale: Vec3::splat(1.25) };
        } else {
            let mut shell = standing(aloft, Vec2::new(ahead, 1.0) * 0.75);
            shell.rotate_local_z(ahead * (1.0 - 2.0 * progress));
            stamps.play(books.of(lob.look, Act::Travel), time.elapsed_secs() / LOOP_SECONDS, shell);
        }
    }
}
