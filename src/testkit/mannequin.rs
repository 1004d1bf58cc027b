//! A body of boxes, rigged in any of the ways that exporters have.

use base64::prelude::{BASE64_STANDARD, Engine};
use bevy_math::{EulerRot, Mat4, Quat, Vec3, vec3};
use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub struct Mannequin {
    /// From the hips to the head, then an arm and a leg, where `%` is the side. With none, the bones are only numbered.
    pub names: &'static str,
    /// Left, then right.
    pub sides: [&'static str; 2],
    /// How far its arms hang from a T-pose, in degrees.
    pub droop: f32,
    /// Each bone has axes and a scale of its own.
    pub is_twisted: bool,
    /// It has more spine, and twist bones in its limbs.
    pub has_extra_bones: bool,
    pub head: f32,
    /// Over all of it.
    pub turn: f32,
    pub scale: f32,
    pub is_rigged: bool,
}

impl Default for Mannequin {
    fn default() -> Self {
        let (names, sides) = (
            "Hips Spine Chest Neck Head %UpperArm %LowerArm %Hand %UpperLeg %LowerLeg %Foot",
            ["Left", "Right"],
        );
        let (is_twisted, has_extra_bones, is_rigged) = (false, false, true);
        Self {
            names,
            sides,
            droop: 0.0,
            is_twisted,
            has_extra_bones,
            head: 0.22,
            turn: 0.0,
            scale: 1.0,
            is_rigged,
        }
    }
}

struct Limb {
    name: String,
    parent: Option<usize>,
    from: Vec3,
    to: Vec3,
    thickness: f32,
}

impl Mannequin {
    fn limbs(&self) -> Vec<Limb> {
        let (names, mut limbs) = (self.names.split(' ').collect::<Vec<_>>(), Vec::<Limb>::new());
        let mut add = |part: usize, side: &str, parent, from: Vec3, to: Vec3, thickness| {
            let name = |at: usize, extra: &str| match names.get(part).filter(|it| !it.is_empty()) {
                Some(name) => name.replace('%', side) + extra,
                None => format!("Bone.{at:03}"),
            };
            let is_split = self.has_extra_bones && [1, 5, 6, 8].contains(&part);
            let middle = if is_split { from.midpoint(to) } else { to };
            limbs.push(Limb { name: name(limbs.len(), ""), parent, from, to: middle, thickness });
            if is_split {
                let name = name(limbs.len(), if part == 1 { "1" } else { "_twist" });
                limbs.push(Limb { name, parent: Some(limbs.len() - 1), from: middle, to, thickness });
            }
            Some(limbs.len() - 1)
        };
        let up = |height| Vec3::Y * height;
        let hips = add(0, "", None, up(0.9), up(1.05), 0.3);
        let spine = add(1, "", hips, up(1.05), up(1.25), 0.3);
        let chest = add(2, "", spine, up(1.25), up(1.5), 0.3);
        let neck = add(3, "", chest, up(1.5), up(1.58), 0.1);
        add(4, "", neck, up(1.58), up(1.58 + self.head), self.head);
        for (side, sign) in self.sides.into_iter().zip([1.0, -1.0]) {
            let (sin, cos) = self.droop.to_radians().sin_cos();
            let arm = |reach: f32| vec3(sign * (0.19 + reach * cos), 1.43 - reach * sin, 0.0);
            let upper = add(5, side, chest, arm(0.0), arm(0.28), 0.08);
            let lower = add(6, side, upper, arm(0.28), arm(0.54), 0.07);
            add(7, side, lower, arm(0.54), arm(0.68), 0.07);
            let leg = |height, ahead| vec3(sign * 0.1, height, ahead);
            let upper = add(8, side, hips, leg(0.88, 0.0), leg(0.48, 0.0), 0.12);
            let lower = add(9, side, upper, leg(0.48, 0.0), leg(0.05, 0.0), 0.1);
            add(10, side, lower, leg(0.05, 0.0), leg(0.05, 0.22), 0.1);
        }
        limbs
    }

    /// The nodes are its bones in order, then its mesh, then what holds them all.
    pub fn gltf(&self) -> Value {
        let limbs = self.limbs();
        let place = |at: usize| {
            let odd = if self.is_twisted { at as f32 + 1.0 } else { 0.0 };
            let turn = Quat::from_euler(EulerRot::XYZ, odd * 1.7, odd * 0.6, odd * 2.9);
            Mat4::from_scale_rotation_translation(Vec3::splat(1.0 + odd % 3.0), turn, limbs[at].from)
        };
        let (mut points, mut joints) = (Vec::new(), Vec::new());
        for (at, limb) in limbs.iter().enumerate() {
            let along = limb.to - limb.from;
            let turn = Quat::from_rotation_arc(Vec3::Y, along.normalize());
            let corner = |bits: usize| {
                let [x, y, z] = [0, 1, 2].map(|bit| (bits >> bit & 1) as f32);
                limb.from + along * y + turn * vec3(x - 0.5, 0.0, z - 0.5) * limb.thickness
            };
            for [a, b, c, d] in
                [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]]
            {
                points.extend([a, b, c, a, c, d].map(corner));
                joints.extend([at as u8; 6]);
            }
        }
        let floats = |all: Vec<f32>| all.into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>();
        let lists = [
            (floats(points.iter().flat_map(|it| it.to_array()).collect()), points.len(), "VEC3", 5126),
            (joints.iter().flat_map(|&it| [it, 0, 0, 0]).collect(), points.len(), "VEC4", 5121),
            (floats(points.iter().flat_map(|_| [1.0, 0.0, 0.0, 0.0]).collect()), points.len(), "VEC4", 5126),
            (
                floats((0..limbs.len()).flat_map(|it| place(it).inverse().to_cols_array()).collect()),
                limbs.len(),
                "MAT4",
                5126,
            ),
        ];
        let bones = limbs.iter().enumerate().map(|(at, limb)| {
            let own = limb.parent.map_or(Mat4::IDENTITY, |it| place(it).inverse()) * place(at);
            let children: Vec<_> = (0..limbs.len()).filter(|&it| limbs[it].parent == Some(at)).collect();
            json!({"name": limb.name, "matrix": own.to_cols_array(), "children": children})
        });
        let (mut nodes, count): (Vec<_>, _) = (bones.collect(), limbs.len());
        let (rotation, scale) = (Quat::from_rotation_y(self.turn.to_radians()).to_array(), [self.scale; 3]);
        let (mesh, attributes, children) = match self.is_rigged {
            true => (
                json!({"mesh": 0, "skin": 0}),
                json!({"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}),
                vec![0, count],
            ),
            false => (json!({"mesh": 0}), json!({"POSITION": 0}), vec![count]),
        };
        nodes.extend([mesh, json!({"children": children, "rotation": rotation, "scale": scale})]);
        let each = |make: &dyn Fn(usize, &(Vec<u8>, usize, &str, u32)) -> Value| {
            lists.iter().enumerate().map(|(at, it)| make(at, it)).collect::<Value>()
        };
        json!({
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [count + 1]}],
            "nodes": nodes,
            "skins": [{"joints": (0..count).collect::<Vec<_>>(), "inverseBindMatrices": 3}],
            "meshes": [{"primitives": [{"attributes": attributes}]}],
            "accessors": each(&|at, it| json!({"bufferView": at, "count": it.1, "type": it.2, "componentType": it.3})),
            "bufferViews": each(&|at, it| json!({"buffer": at, "byteLength": it.0.len()})),
            "buffers": each(&|_, it| json!({"byteLength": it.0.len(), "uri": data_uri(&it.0)})),
        })
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.gltf().to_string().into()
    }
}

pub fn data_uri(bytes: &[u8]) -> String {
    format!("data:;base64,{}", BASE64_STANDARD.encode(bytes))
}
