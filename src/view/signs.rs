//! What markers keep on show: pictures on panels and beside fighters, lines between panels, and doubles.

use bevy::prelude::*;
use tidewire_battle::{ArmOut, BattleId, Body, Sign};
use tidewire_content::{Clip, Figure};
use tidewire_play::session::Session;

use super::model::{Animator, Model, Rig};
use super::puppet::{facing, pose_puppets, shadow_of};
use super::raft::DECK_ASPECT;
use super::stamp::{Art, Stamps, lying, standing};
use super::{Frame, Library, Puppet, Scenery, Sprites, Turntable, shows_a_battle, spot};

pub(super) fn plugin(app: &mut App) {
    let systems = (stamp_signs, (match_doubles, move_doubles).chain().after(pose_puppets));
    app.add_systems(Update, systems.run_if(shows_a_battle).in_set(Frame::Show));
}

const WIDTH: f32 = 0.8;
const LINE_WIDTH: f32 = 0.26;
/// Smaller than the fighter that it copies, which is the one that can be hit.
const DOUBLE_SCALE: f32 = 0.8;
/// Where a double stands on a panel that somebody else is on: behind, and toward its own side's back.
const ASIDE: Vec3 = Vec3::new(-0.34, 0.0, -0.3);

#[derive(Component)]
#[require(Scenery)]
struct Double {
    fighter: BattleId,
    name: &'static str,
}

fn stamp_signs(
    puppets: Query<&Puppet>,
    session: Res<Session>,
    library: Res<Library>,
    mut stamps: ResMut<Stamps>,
) {
    let battle = session.battle();
    for (&Sign { name, fighter, at, to }, turn) in
        battle.signs().iter().zip(0..).filter(|_| battle.outcome().is_none())
    {
        let Some(cue) = session.plan.setup.cue(name, fighter) else { continue };
        let Some(picture) = cue.picture.as_ref().and_then(|it| library.paint(it)) else { continue };
        // Later ones lie on earlier ones, and all under the warning rings.
        let on_deck = |at| spot(at) + Vec3::Y * (0.014 + 0.0005 * turn.min(30) as f32);
        let place = match to {
            Some(to) => {
                let along = (spot(to) - spot(at)).xz();
                let mut line =
                    lying(on_deck(at).midpoint(on_deck(to)), Vec2::new(along.length(), LINE_WIDTH));
                line.rotate_y(-along.to_angle());
                line
            }
            None if cue.upright => {
                let bearer = puppets.iter().find(|it| battle.panels()[at].occupant == Some(it.id));
                standing(
                    bearer.map_or(spot(at), |it| it.place) + Vec3::new(0.33, 0.6, 0.0),
                    Vec2::splat(0.42),
                )
            }
            None => lying(on_deck(at), Vec2::new(1.0, DECK_ASPECT) * WIDTH),
        };
        stamps.put(Art::still(&picture), place);
    }
}

fn match_doubles(doubles: Query<(Entity, &Double)>, session: Res<Session>, mut commands: Commands) {
    let signs = session.battle().signs();
    let shows = |double: &Double, sign: &Sign| (double.fighter, double.name) == (sign.fighter, sign.name);
    for (entity, _) in doubles.iter().filter(|it| !signs.iter().any(|sign| shows(it.1, sign))) {
        commands.entity(entity).despawn();
    }
    for &Sign { name, fighter, at, .. } in
        signs.iter().filter(|sign| !doubles.iter().any(|it| shows(it.1, sign)))
    {
        if let Some(model) = session.plan.setup.cue(name, fighter).and_then(|it| it.double.clone()) {
            let unseen = Transform::from_translation(spot(at)).with_scale(Vec3::ZERO);
            commands.spawn((
                Double { fighter, name },
                Model::character(Figure { acts: true, ..model.into() }),
                unseen,
            ));
        }
    }
}

fn move_doubles(
    mut doubles: Query<(&Double, &Rig, &mut Transform)>,
    (puppets, turntables): (Query<&Puppet>, Query<(), With<Turntable>>),
    (mut animators, mut shown): (Query<&mut Animator>, Query<&mut Visibility>),
    (session, time, sprites): (Res<Session>, Res<Time>, Res<Sprites>),
    mut stamps: ResMut<Stamps>,
) {
    let battle = session.battle();
    for (double, rig, mut transform) in &mut doubles {
        let sign = battle.signs().iter().find(|it| (it.fighter, it.name) == (double.fighter, double.name));
        let puppet = puppets.iter().find(|it| it.id == double.fighter).filter(|_| turntables.is_empty());
        let (Some(sign), Some(puppet), Some(body)) = (sign, puppet, battle.get::<Body>(double.fighter))
        else {
            transform.scale = Vec3::ZERO;
            continue;
        };
        let is_taken = battle.panels()[sign.at].occupant.is_some();
        let aside = ASIDE * Vec3::new(body.side.ahead() as f32, 1.0, 1.0) * f32::from(is_taken);
        let mut feet = transform.translation;
        feet.smooth_nudge(&(spot(sign.at) + aside), 28.0, time.delta_secs());
        *transform = facing(body.side, false, puppet.turn)
            .with_translation(feet)
            .with_scale(Vec3::splat(DOUBLE_SCALE));
        shadow_of(feet, false, &sprites, &mut stamps);
        let clip = Some(puppet.posture.clip).filter(|&it| rig.seconds(it).is_some()).unwrap_or(Clip::Idle);
        let length = rig.seconds(clip).unwrap_or(0.0).max(0.001);
        let seconds = puppet.posture.progress.map_or(time.elapsed_secs() % length, |it| it * length);
        rig.pose(&[(clip, seconds, 1.0)], &mut animators);
        let arm = battle
            .get::<ArmOut>(body.id)
            .copied()
            .filter(|it| rig.info.arms.contains_key(it.0))
            .unwrap_or_default();
        for mode in rig.info.morphs.keys() {
            rig.unfold(mode, f32::from(mode == arm.0), &mut animators);
        }
        rig.show_arms(|mode| mode == arm.0, &mut shown);
    }
}
