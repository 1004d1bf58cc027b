//! Makes the entities of a model once it is open.

use bevy::camera::visibility::DynamicSkinnedMeshBounds;
use bevy::mesh::morph::MeshMorphWeights;
use bevy::mesh::skinning::SkinnedMesh;
use bevy::prelude::*;
use tidewire_battle::ArmOut;
use tidewire_model::ModelInfo;

use super::animator::{Animator, transform_of};
use super::{Loading, Model, Models, Rig};
use crate::flat::Flat;
use crate::{palette, shown_if};

pub(super) fn spawn_opened_models(
    waiting: Query<(Entity, &Model), Without<Rig>>,
    mut models: Models,
    mut flats: ResMut<Assets<Flat>>,
    mut commands: Commands,
) {
    for (owner, model) in &waiting {
        let Some(opened) = models.open(model) else { continue };
        let (info, mut nodes) = (&opened.info, Vec::new());
        let place =
            commands.spawn((placing(info, model.is_character), Visibility::default(), ChildOf(owner))).id();
        for node in &opened.skeleton.nodes {
            let parent = ChildOf(nodes.get(node.parent).copied().unwrap_or(place));
            nodes.push(
                commands
                    .spawn((transform_of(node.rest), shown_if(!starts_hidden(&node.name, info)), parent))
                    .id(),
            );
        }
        let repaint = |it: &Flat| Flat {
            picture: it.picture.as_ref().map(|own| model.paint.as_ref().unwrap_or(own).clone()),
            ..it.clone()
        };
        let materials: Vec<_> = opened.materials.iter().map(|it| flats.add(repaint(it))).collect();
        let (mut ink, mut morphed) = (None, Vec::new());
        for piece in &opened.pieces {
            let mut inked =
                |mesh| (mesh, ink.get_or_insert_with(|| flats.add(Flat::solid(palette::INK, None))).clone());
            let painted = (&piece.mesh, materials[piece.material].clone());
            for (mesh, material) in [painted].into_iter().chain(piece.outline.as_ref().map(&mut inked)) {
                let mut entity = commands.spawn((
                    Mesh3d(mesh.clone()),
                    MeshMaterial3d(material),
                    ChildOf(nodes[piece.node]),
                ));
                if let Some((inverse_bindposes, joints)) = piece.skin.clone() {
                    let joints = joints.into_iter().map(|it| nodes[it]).collect();
                    entity.insert((SkinnedMesh { inverse_bindposes, joints }, DynamicSkinnedMeshBounds));
                }
                if piece.morphs > 0 {
                    morphed.push((
                        entity.insert(MeshMorphWeights::Value { weights: vec![0.0; piece.morphs] }).id(),
                        piece.node,
                    ));
                }
            }
        }
        let named =
            opened.skeleton.nodes.iter().map(|it| it.name.clone()).zip(nodes.iter().copied()).collect();
        let mount = info.mount.map(|it| nodes[it]);
        let rig = Rig { info: info.clone(), materials, mount, nodes: named, model: opened.clone(), owner };
        commands.entity(owner).insert((rig, Animator::new(opened, nodes, morphed))).remove::<Loading>();
    }
}

fn placing(&ModelInfo { scale, prop_scale, turn, feet, .. }: &ModelInfo, is_character: bool) -> Transform {
    let sized =
        Transform::from_rotation(Quat::from_rotation_y(turn.to_radians())).with_scale(Vec3::splat(scale));
    if is_character {
        sized * Transform::from_translation(-feet)
    } else {
        Transform::from_scale(Vec3::splat(prop_scale))
    }
}

/// Its owner chooses among modes, ranks and phases only on the next frame.
fn starts_hidden(name: &str, info: &ModelInfo) -> bool {
    let is_listed = |nodes: &Vec<String>| nodes.iter().any(|node| node == name);
    let is_later =
        ["RANK_", "PHASE_"].iter().any(|it| name.strip_prefix(it).is_some_and(|number| number != "1"));
    let is_weapon =
        info.arms.values().any(is_listed) && !info.arms.get(ArmOut::default().0).is_some_and(is_listed);
    is_later || is_weapon || is_listed(&info.hidden)
}
