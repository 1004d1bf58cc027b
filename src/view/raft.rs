//! The 18 pontoons: their sides, kinds and bobbing.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use bevy_rapier3d::prelude::{Collider, ColliderDisabled};
use tidewire_battle::CueKind;
use tidewire_content::{COLUMNS, Dir, PanelId, PanelKind, ROWS, Side};
use tidewire_play::save::Settings;
use tidewire_play::session::Session;

use super::camera::ROW_PITCH;
use super::flat::Flat;
use super::model::{Model, Rig};
use super::planking::Planking;
use super::stamp::shown_if;
use super::{Frame, Library, OnRaft, Outdoors, shows_a_battle};

pub(super) fn plugin(app: &mut App) {
    let systems = (build_raft, feel_steps.run_if(shows_a_battle), float_pontoons, paint_pontoons);
    app.add_systems(Update, systems.chain().run_if(in_state(OnRaft)).in_set(Frame::Show));
}

pub(super) const WATERLINE: f32 = -0.16;
/// The deck's length over its width.
pub(super) const DECK_ASPECT: f32 = 0.99 / 0.79;

pub(super) const PONTOON: &str = "assets/stages/pontoon.glb";
/// For the colour-blind.
const CLEAR_PAINT: &str = "assets/stages/pontoon_clear.png";

/// The middle of a panel's deck.
pub fn spot(at: PanelId) -> Vec3 {
    grid_spot(at.column(), at.row())
}

pub(super) fn grid_spot(column: i32, row: i32) -> Vec3 {
    let from_middle = |index: i32, count: i32| index as f32 - (count - 1) as f32 / 2.0;
    Vec3::new(from_middle(column, COLUMNS), 0.0, from_middle(row, ROWS) * ROW_PITCH)
}

#[derive(Component)]
struct Pontoon {
    at: PanelId,
    /// How far a step or a gap has pushed it under.
    sunk: f32,
    painted: Option<(Side, PanelKind)>,
}

fn build_raft(
    pontoons: Query<Entity, With<Pontoon>>,
    settings: Res<Settings>,
    library: Res<Library>,
    mut is_clear: Local<Option<bool>>,
    mut commands: Commands,
) {
    if is_clear.replace(settings.colour_blind) == Some(settings.colour_blind) && !pontoons.is_empty() {
        return;
    }
    for pontoon in pontoons.iter() {
        commands.entity(pontoon).despawn();
    }
    let paint = settings.colour_blind.then(|| library.paint(&CLEAR_PAINT.into())).flatten();
    for at in PanelId::all() {
        let hull =
            Collider::compound(vec![(Vec3::Y * -0.1, Quat::IDENTITY, Collider::cuboid(0.46, 0.1, 0.57))]);
        let model = Model::prop(PONTOON.into()).painted(paint.clone());
        commands.spawn((
            Pontoon { at, sunk: 0.0, painted: None },
            model,
            hull,
            DespawnOnExit(OnRaft),
            Transform::from_translation(spot(at)),
        ));
    }
}

fn feel_steps(mut pontoons: Query<&mut Pontoon>, session: Res<Session>) {
    for mut pontoon in &mut pontoons {
        let at = pontoon.at;
        let trodden =
            |cue| matches!(cue, CueKind::Stepped { to: on } | CueKind::Placed { at: on } if on == at);
        if session.cues().iter().any(|cue| trodden(cue.kind)) {
            pontoon.sunk = 0.06;
        }
    }
}

fn float_pontoons(
    mut pontoons: Query<(&mut Pontoon, &mut Transform, &mut Visibility)>,
    outdoors: Res<Outdoors>,
    time: Res<Time>,
) {
    for (mut pontoon, mut transform, mut visibility) in &mut pontoons {
        let at = pontoon.at;
        let is_gap = outdoors.panels[at.index()].1 == PanelKind::Gap;
        pontoon.sunk.smooth_nudge(&if is_gap { 1.0 } else { 0.0 }, 9.0, time.delta_secs());
        let bob = (time.elapsed_secs() * 1.7 + at.column() as f32 * 0.9 + at.row() as f32 * 2.1).sin() - 1.0;
        transform.translation.y = bob * 0.007 - pontoon.sunk * 0.5;
        transform.scale = Vec3::splat(1.0 - (pontoon.sunk - 0.1).max(0.0));
        visibility.set_if_neq(shown_if(pontoon.sunk < 0.8));
    }
}

fn paint_pontoons(
    mut pontoons: Query<(Entity, &mut Pontoon, &Rig)>,
    mut shown: Query<&mut Visibility>,
    children: Query<&Children>,
    outdoors: Res<Outdoors>,
    planking: Res<Planking>,
    mut flats: ResMut<Assets<Flat>>,
    mut commands: Commands,
) {
    for (entity, mut pontoon, rig) in &mut pontoons {
        let (owner, kind) = outdoors.panels[pontoon.at.index()];
        if pontoon.painted.replace((owner, kind)) == Some((owner, kind)) {
            continue;
        }
        rig.choose("HULL_", if owner == Side::Red { "red" } else { "blue" }, &mut shown);
        commands
            .entity(entity)
            .remove::<ColliderDisabled>()
            .insert_if(ColliderDisabled, || kind == PanelKind::Gap);
        let quarter_turn = |angle| {
            Transform::from_rotation(Quat::from_rotation_y(angle)).with_scale(Vec3::new(
                DECK_ASPECT,
                1.0,
                1.0 / DECK_ASPECT,
            ))
        };
        let turn = match kind {
            PanelKind::Current(Dir::Left) => Transform::from_rotation(Quat::from_rotation_y(PI)),
            PanelKind::Current(Dir::Up) => quarter_turn(FRAC_PI_2),
            PanelKind::Current(Dir::Down) => quarter_turn(-FRAC_PI_2),
            _ => Transform::IDENTITY,
        };
        let flow = match kind {
            PanelKind::Flooded => 0.12,
            PanelKind::Current(_) => 0.5,
            _ => 0.0,
        };
        let material =
            MeshMaterial3d(flats.add(Flat { flow, ..Flat::solid(Color::WHITE, planking.of(kind)) }));
        for mesh in rig.node("DECK").into_iter().flat_map(|deck| children.iter_descendants(deck)) {
            commands.entity(mesh).insert((material.clone(), turn));
        }
    }
}
