//! The handles of a spawned model: its named nodes, its materials and its clips.

use std::sync::Arc;

use bevy::animation::ActiveAnimation;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::world_serialization::WorldInstanceReady;

use super::{Loading, Model, Opened};
use crate::content::{Clip, ModelInfo};
use crate::view::flat::Flat;

#[derive(Component)]
pub(super) struct Unrigged(pub Opened);

#[derive(Component)]
pub struct Rig {
    pub info: Arc<ModelInfo>,
    pub materials: Vec<Handle<Flat>>,
    nodes: HashMap<String, Entity>,
    /// Each clip's node in the animation graph, and its seconds.
    clips: HashMap<Clip, (AnimationNodeIndex, f32)>,
    /// The same for the clip that unfolds each arm mode.
    morphs: HashMap<String, (AnimationNodeIndex, f32)>,
    players: Vec<Entity>,
}

impl Rig {
    pub fn node(&self, name: &str) -> Option<Entity> {
        self.nodes.get(name).copied()
    }

    /// The node that carries appendages.
    pub fn attach(&self) -> Option<Entity> {
        self.node(self.info.attach.as_deref()?)
    }

    pub fn seconds(&self, clip: Clip) -> Option<f32> {
        self.clips.get(&clip).map(|&(_, seconds)| seconds)
    }

    /// What follows `prefix` in the names of nodes.
    pub fn endings(&self, prefix: &str) -> impl Iterator<Item = &str> {
        self.nodes.keys().filter_map(move |name| name.strip_prefix(prefix))
    }

    /// Of the nodes whose names start with `prefix`, shows only the one that ends with `chosen`.
    pub fn choose(&self, prefix: &str, chosen: &str, shown: &mut Query<&mut Visibility>) {
        for (ending, &node) in
            self.nodes.iter().filter_map(|(name, node)| Some((name.strip_prefix(prefix)?, node)))
        {
            if let Ok(mut visibility) = shown.get_mut(node) {
                visibility.set_if_neq(if ending == chosen {
                    Visibility::Inherited
                } else {
                    Visibility::Hidden
                });
            }
        }
    }

    /// Holds the model at a blend of clips, each given with its time and weight.
    pub fn pose(&self, blend: &[(Clip, f32, f32)], players: &mut Query<&mut AnimationPlayer>) {
        let mut players = players.iter_many_mut(&self.players);
        while let Some(mut player) = players.fetch_next() {
            player.stop_all();
            for &(clip, time, weight) in blend {
                if let Some(&(node, seconds)) = self.clips.get(&clip).filter(|_| weight > 0.0) {
                    hold(&mut player, node, time, seconds).set_weight(weight);
                }
            }
        }
    }

    /// Lays an arm mode's clip over the pose, at a share of its length. Says whether there is such a clip.
    pub fn unfold(&self, mode: &str, share: f32, players: &mut Query<&mut AnimationPlayer>) -> bool {
        let Some(&(node, seconds)) = self.morphs.get(mode) else { return false };
        let mut players = players.iter_many_mut(&self.players);
        while let Some(mut player) = players.fetch_next() {
            hold(&mut player, node, share * seconds, seconds);
        }
        true
    }
}

fn hold(
    player: &mut AnimationPlayer,
    clip: AnimationNodeIndex,
    time: f32,
    seconds: f32,
) -> &mut ActiveAnimation {
    // At its very end a clip would count as finished.
    player.play(clip).set_speed(0.0).set_seek_time(time.min(seconds * 0.999))
}

pub(super) fn rig_when_ready(
    ready: On<WorldInstanceReady>,
    scenes: Query<(&Unrigged, &ChildOf)>,
    models: Query<&Model>,
    children: Query<&Children>,
    parts: Query<(Option<&Name>, Option<&MeshMaterial3d<StandardMaterial>>, Has<AnimationPlayer>)>,
    gltfs: Res<Assets<Gltf>>,
    animations: Res<Assets<AnimationClip>>,
    loaded_materials: Res<Assets<StandardMaterial>>,
    mut graphs: ResMut<Assets<AnimationGraph>>,
    mut flats: ResMut<Assets<Flat>>,
    mut commands: Commands,
) {
    let Ok((Unrigged(opened), &ChildOf(owner))) = scenes.get(ready.entity) else { return };
    let Some(gltf) = gltfs.get(&opened.gltf) else { return };
    let mut graph = AnimationGraph::new();
    let mut add = |index: usize| {
        let animation = gltf.animations.get(index)?;
        Some((graph.add_clip(animation.clone(), 1.0, graph.root), animations.get(animation)?.duration()))
    };
    let clips = opened.info.clips.iter().filter_map(|&(clip, index)| Some((clip, add(index)?))).collect();
    let morphs =
        opened.info.morphs.iter().filter_map(|(mode, index)| Some((mode.clone(), add(*index)?))).collect();
    let graph = AnimationGraphHandle(graphs.add(graph));

    let mut rig = Rig {
        info: opened.info.clone(),
        materials: vec![],
        nodes: default(),
        clips,
        morphs,
        players: vec![],
    };
    let paint = models.get(owner).ok().and_then(|model| model.paint.as_ref());
    let mut repainted = HashMap::new();
    for entity in children.iter_descendants(ready.entity) {
        let Ok((name, material, is_player)) = parts.get(entity) else { continue };
        let mut part = commands.entity(entity);
        if let Some(material) = material {
            let repaint = || {
                let flat = loaded_materials.get(material).map_or(Flat::solid(Color::WHITE, None), Flat::from);
                flats.add(Flat { picture: flat.picture.map(|own| paint.cloned().unwrap_or(own)), ..flat })
            };
            let flat = repainted.entry(material.id()).or_insert_with(repaint).clone();
            part.remove::<MeshMaterial3d<StandardMaterial>>().insert(MeshMaterial3d(flat));
        } else if let Some(name) = name {
            rig.nodes.entry(name.to_string()).or_insert(entity);
            part.insert_if(Visibility::Hidden, || {
                opened.info.spares.iter().any(|spare| spare == name.as_str())
            });
        }
        if is_player {
            part.insert(graph.clone());
            rig.players.push(entity);
        }
    }
    rig.materials = repainted.into_values().collect();
    commands.entity(owner).insert(rig).remove::<Loading>();
}
