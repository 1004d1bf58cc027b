//! The handles of a spawned model: its named nodes, its materials and its clips.

use std::sync::Arc;

use bevy::animation::ActiveAnimation;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::world_serialization::WorldInstanceReady;
use tidewire_battle::ArmOut;
use tidewire_content::{Clip, ModelInfo};

use super::opening::Opened;
use super::{Loading, Model};
use crate::flat::Flat;
use crate::shown_if;

#[derive(Component)]
pub(super) struct Unrigged(pub Opened);

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Clip(Clip),
    /// By its place in the file.
    Animation(usize),
}

impl From<Clip> for Motion {
    fn from(clip: Clip) -> Self {
        Self::Clip(clip)
    }
}

#[derive(Component)]
pub struct Rig {
    pub info: Arc<ModelInfo>,
    pub materials: Vec<Handle<Flat>>,
    nodes: HashMap<String, Entity>,
    /// Each animation's node in the graph, and its seconds.
    animations: HashMap<usize, (AnimationNodeIndex, f32)>,
    players: Vec<Entity>,
}

impl Rig {
    pub fn node(&self, name: &str) -> Option<Entity> {
        self.nodes.get(name).copied()
    }

    /// The node that carries appendages, and where in its own space.
    pub fn attach(&self) -> Option<(Entity, Vec3)> {
        self.info.attach.as_ref().and_then(|(name, grip)| Some((self.node(name)?, *grip)))
    }

    /// Where the attach point was on the last frame.
    pub fn wrist(&self, nodes: &Query<&GlobalTransform>) -> Option<Vec3> {
        self.attach().and_then(|(node, grip)| Some(nodes.get(node).ok()?.transform_point(grip)))
    }

    fn animation(&self, motion: Motion) -> Option<(AnimationNodeIndex, f32)> {
        let index = match motion {
            Motion::Clip(clip) => *self.info.clips.get(&clip)?,
            Motion::Animation(index) => index,
        };
        self.animations.get(&index).copied()
    }

    /// The animation of this name, or else the clip that stands in for it.
    pub fn named_or(&self, name: &str, clip: Clip) -> Motion {
        let named = self.info.animations.iter().position(|it| it.eq_ignore_ascii_case(name));
        named.map_or(clip.into(), Motion::Animation)
    }

    pub fn seconds(&self, motion: impl Into<Motion>) -> Option<f32> {
        self.animation(motion.into()).map(|(_, seconds)| seconds)
    }

    /// A node that several modes share shows if any of them does.
    pub fn show_arms(&self, is_out: impl Fn(&str) -> bool, shown: &mut Query<&mut Visibility>) {
        for name in self.info.arms.values().flatten() {
            let is_shown = self.info.arms.iter().any(|(mode, nodes)| nodes.contains(name) && is_out(mode));
            if let Some(mut visibility) = self.node(name).and_then(|node| shown.get_mut(node).ok()) {
                visibility.set_if_neq(shown_if(is_shown && !self.info.hidden.contains(name)));
            }
        }
    }

    /// Of the nodes whose names start with `prefix`, shows only the one that ends with `chosen`.
    pub fn choose(&self, prefix: &str, chosen: &str, shown: &mut Query<&mut Visibility>) {
        for (ending, &node) in
            self.nodes.iter().filter_map(|(name, node)| Some((name.strip_prefix(prefix)?, node)))
        {
            if let Ok(mut visibility) = shown.get_mut(node) {
                visibility.set_if_neq(shown_if(ending == chosen));
            }
        }
    }

    /// Holds the model at a blend of clips, each given with its time and weight.
    pub fn pose(
        &self,
        blend: &[(impl Into<Motion> + Copy, f32, f32)],
        players: &mut Query<&mut AnimationPlayer>,
    ) {
        let mut players = players.iter_many_mut(&self.players);
        while let Some(mut player) = players.fetch_next() {
            player.stop_all();
            for &(clip, time, weight) in blend {
                if let Some((node, seconds)) = self.animation(clip.into()).filter(|_| weight > 0.0) {
                    hold(&mut player, node, time, seconds).set_weight(weight);
                }
            }
        }
    }

    /// Lays an arm mode's clip over the pose, at a share of its length.
    pub fn unfold(&self, mode: &str, share: f32, players: &mut Query<&mut AnimationPlayer>) {
        let Some(&(node, seconds)) = self.info.morphs.get(mode).and_then(|at| self.animations.get(at)) else {
            return;
        };
        let mut players = players.iter_many_mut(&self.players);
        while let Some(mut player) = players.fetch_next() {
            hold(&mut player, node, share * seconds, seconds);
        }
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
    let (info, model, mut graph) = (&opened.info, models.get(owner).ok(), AnimationGraph::new());
    let is_needed = |index: &usize| {
        model.is_some_and(|it| it.has_every_animation)
            || info.clips.values().chain(info.morphs.values()).any(|it| it == index)
    };
    let needed = gltf.animations.iter().enumerate().filter(|(index, _)| is_needed(index));
    let added = needed.filter_map(|(index, it)| {
        Some((index, (graph.add_clip(it.clone(), 1.0, graph.root), animations.get(it)?.duration())))
    });
    let mut rig = Rig {
        info: info.clone(),
        materials: vec![],
        nodes: default(),
        animations: added.collect(),
        players: vec![],
    };
    let (graph, paint) =
        (AnimationGraphHandle(graphs.add(graph)), model.and_then(|model| model.paint.as_ref()));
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
            part.insert_if(Visibility::Hidden, || starts_hidden(name, info));
        }
        if is_player {
            part.insert(graph.clone());
            rig.players.push(entity);
        }
    }
    rig.materials = repainted.into_values().collect();
    commands.entity(owner).insert(rig).remove::<Loading>();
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
