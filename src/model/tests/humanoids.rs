//! The shared clips on skeletons of every make.

use bevy_math::{Mat4, Vec3};
use serde_json::json;
use tidewire_content::{Bone, Clip};
use tidewire_model::{Fitted, Origin};
use tidewire_testkit::doll::*;
use tidewire_testkit::mannequin::Mannequin;

const STRIKE: f32 = 0.4;
const RIGS: [(&str, [&str; 2]); 8] = [
    (
        "mixamorig:Hips mixamorig:Spine mixamorig:Spine2 mixamorig:Neck mixamorig:Head mixamorig:%Arm mixamorig:%ForeArm mixamorig:%Hand mixamorig:%UpLeg mixamorig:%Leg mixamorig:%Foot",
        ["Left", "Right"],
    ),
    (
        "DEF-spine DEF-spine.001 DEF-spine.003 DEF-spine.004 DEF-spine.006 DEF-upper_arm.% DEF-forearm.% DEF-hand.% DEF-thigh.% DEF-shin.% DEF-foot.%",
        ["L", "R"],
    ),
    ("pelvis spine_01 spine_03 neck_01 head upperarm_% lowerarm_% hand_% thigh_% calf_% foot_%", ["l", "r"]),
    ("hips spine chest neck head upperarm.% lowerarm.% wrist.% upperleg.% lowerleg.% foot.%", ["l", "r"]),
    ("Hips Abdomen Torso Neck Head UpperArm.% LowerArm.% Fist.% UpperLeg.% LowerLeg.% Foot.%", ["L", "R"]),
    (
        "J_Bip_C_Hips J_Bip_C_Spine J_Bip_C_Chest J_Bip_C_Neck J_Bip_C_Head J_Bip_%_UpperArm J_Bip_%_LowerArm J_Bip_%_Hand J_Bip_%_UpperLeg J_Bip_%_LowerLeg J_Bip_%_Foot",
        ["L", "R"],
    ),
    (
        "Bip01_Pelvis Bip01_Spine Bip01_Spine2 Bip01_Neck Bip01_Head Bip01_%_UpperArm Bip01_%_Forearm Bip01_%_Hand Bip01_%_Thigh Bip01_%_Calf Bip01_%_Foot",
        ["L", "R"],
    ),
    ("", ["", ""]),
];

/// Each node's place on the raft, in panels, with +Z down the row.
fn places(it: &Fitted, clip: Clip, share: f32) -> Vec<Mat4> {
    let Fitted { model, info, .. } = it;
    let stood = Mat4::from_rotation_y(info.turn.to_radians())
        * Mat4::from_scale(Vec3::splat(info.scale))
        * Mat4::from_translation(-info.feet);
    model.places_in(info.clips[&clip], share).into_iter().map(|it| stood * it).collect()
}

fn assert_fights(body: &Mannequin, model: &[u8]) {
    let it = fitted(model, "");
    assert!(Clip::ALL.iter().all(|&clip| it.info.origin(clip) == Origin::Shared), "{body:?}: {:?}", it.info);
    let node = |bone| it.model.node_named(&it.info.bones[&bone]).unwrap();
    let joint = |places: &[Mat4], bone| places[node(bone)].w_axis.truncate();

    let aiming = places(&it, Clip::Shoot, STRIKE);
    // The bones that a model is given end at its elbows.
    let end_of = |limb: [Bone; 3]| limb.into_iter().rfind(|bone| it.info.bones.contains_key(bone)).unwrap();
    let (shoulder, hand) = (joint(&aiming, Bone::RightUpperArm), joint(&aiming, end_of(Bone::ARMS[1])));
    assert!((hand - shoulder).normalize().z > 0.95, "{body:?}: {shoulder} to {hand}");
    let mount = aiming[it.info.mount.unwrap()];
    assert!(mount.z_axis.truncate().normalize().z > 0.95, "{body:?}: {mount}");
    assert!(
        mount.w_axis.truncate().distance(hand) < if body.is_rigged { 0.12 } else { 0.25 },
        "{body:?}: {mount} and {hand}"
    );

    let idle = places(&it, Clip::Idle, 0.0);
    assert!(
        joint(&idle, Bone::RightUpperArm).x < joint(&idle, Bone::LeftUpperArm).x,
        "{body:?} shows its back"
    );
    for (upper, hand) in Bone::ARMS.map(|it| (it[0], end_of(it))) {
        assert!(joint(&idle, hand).y < joint(&idle, upper).y - 0.08, "{body:?} is in a T-pose");
    }
    for clip in [Clip::Idle, Clip::Shoot, Clip::Charge, Clip::Attack, Clip::Guard, Clip::Defeat] {
        for share in [0.0, STRIKE, 1.0] {
            let places = places(&it, clip, share);
            let lowest = it.model.parts[0].points(&places).map(|it| it.0.y).fold(f32::MAX, f32::min);
            assert!(lowest.abs() < 0.03, "{body:?} is {lowest} over the deck in {clip:?} at {share}");
        }
    }
}

#[test]
fn the_bones_of_every_common_rig_are_found_and_of_one_with_no_names() {
    for (names, sides) in RIGS {
        let body = Mannequin { names, sides, ..Mannequin::default() };
        let (gltf, bones) = (body.gltf(), fitted(&body.bytes(), "").info.bones);
        let wanted =
            [0, 1, 2, 3, 4, 5, 6, 7, 11, 12, 13, 8, 9, 10, 14, 15, 16].map(|it| &gltf["nodes"][it]["name"]);
        assert_eq!(json!(bones.values().collect::<Vec<_>>()), json!(wanted));
    }
}

#[test]
fn any_pose_roll_scale_and_build_fights_with_its_feet_on_the_deck() {
    for (number, (names, sides)) in (0..48).zip(RIGS.into_iter().cycle()) {
        let body = Mannequin {
            names,
            sides,
            droop: [0.0, 45.0, 70.0][number % 3],
            is_twisted: number % 5 > 1,
            has_extra_bones: number % 7 > 3,
            head: if number / 8 % 2 == 0 { 0.22 } else { 0.9 },
            turn: [0.0, 180.0, 90.0][number / 16],
            scale: [1.0, 0.01, 100.0][number / 3 % 3],
            is_rigged: true,
        };
        assert_fights(&body, &body.bytes());
    }
}

#[test]
fn a_humanoid_with_no_skeleton_is_given_one_unless_its_file_says_not_to() {
    for droop in [0.0, 45.0] {
        let body = Mannequin { droop, is_rigged: false, ..Mannequin::default() };
        assert_fights(&body, &body.bytes());
        let plain = fitted(&body.bytes(), r#"fit: (bones: {"hips": None})"#).info;
        assert!(plain.bones.is_empty() && plain.origin(Clip::Shoot) == Origin::Improvised);
    }
}

#[test]
fn a_vrm_is_believed_whatever_its_bones_are_called() {
    let roles = "hips spine chest neck head leftUpperArm leftLowerArm leftHand leftUpperLeg leftLowerLeg leftFoot \
        rightUpperArm rightLowerArm rightHand rightUpperLeg rightLowerLeg rightFoot";
    let roles = || roles.split(' ').zip(0..);
    let old: Vec<_> = roles().map(|(bone, node)| json!({"bone": bone, "node": node})).collect();
    let new: serde_json::Map<_, _> =
        roles().map(|(bone, node)| (bone.into(), json!({"node": node}))).collect();
    for (extension, bones, turn) in [("VRM", json!(old), 180.0), ("VRMC_vrm", json!(new), 0.0)] {
        // The names say the opposite of the map.
        let body = Mannequin { sides: ["Right", "Left"], turn, ..Mannequin::default() };
        let mut model = body.gltf();
        model["extensions"] = json!({extension: {"humanoid": {"humanBones": bones}}});
        let info = fitted(model.to_string().as_bytes(), "").info;
        assert_eq!((&*info.bones[&Bone::RightHand], info.turn), ("LeftHand", turn));
        assert_fights(&body, model.to_string().as_bytes());
    }
}

#[test]
fn a_file_corrects_a_bone_and_chooses_between_own_and_shared_clips() {
    let mut model = Mannequin { has_extra_bones: true, ..Mannequin::default() }.gltf();
    model["accessors"].as_array_mut().unwrap().extend([
        json!({"count": 1, "type": "SCALAR", "componentType": 5126}),
        json!({"count": 1, "type": "VEC4", "componentType": 5126}),
    ]);
    let channel = json!({"sampler": 0, "target": {"node": 4, "path": "rotation"}});
    let clip = |name| json!({"name": name, "samplers": [{"input": 4, "output": 5}], "channels": [channel]});
    model["animations"] = json!([clip("Death"), clip("Hit")]);
    let fit = r#"fit: (bones: {"spine": "Spine1", "neck": None}, clips: {"HURT": "shared", "GUARD": None})"#;
    let info = fitted(model.to_string().as_bytes(), fit).info;
    assert_eq!((&*info.bones[&Bone::Spine], info.bones.get(&Bone::Neck)), ("Spine1", None));
    assert_eq!(
        [Clip::Defeat, Clip::Hurt, Clip::Guard, Clip::Shoot].map(|it| info.origin(it)),
        [Origin::Own, Origin::Shared, Origin::Improvised, Origin::Shared]
    );
}

#[test]
fn a_beast_stays_in_its_panel_with_its_weapon_on_its_body() {
    // The same bones on all fours: its back is level, and its arms point down.
    let mut beast = Mannequin { droop: 88.0, ..Mannequin::default() }.gltf();
    let tip = |node: &mut serde_json::Value, degrees: f32| {
        let own = Mat4::from_cols_array(&serde_json::from_value(node["matrix"].take()).unwrap());
        node["matrix"] = json!((own * Mat4::from_rotation_x(degrees.to_radians())).to_cols_array());
    };
    for (node, degrees) in [(0, 90.0), (5, -90.0), (11, -90.0), (8, -90.0), (14, -90.0)] {
        tip(&mut beast["nodes"][node], degrees);
    }
    let box_on_its_side = doll(json!({"nodes": [{"mesh": 0, "scale": [9, 1, 1]}]}));
    for model in [beast.to_string().into_bytes(), box_on_its_side] {
        let it = fitted(&model, "");
        assert!(it.info.size.max_element() < 1.01, "{:?}", it.info);
        let places = it.model.places(&it.model.rest());
        let points: Vec<_> = it.model.parts[0].points(&places).map(|it| it.0).collect();
        let (min, max) =
            points.iter().fold((Vec3::MAX, Vec3::MIN), |(min, max), &it| (min.min(it), max.max(it)));
        let mount = places[it.info.mount.unwrap()].w_axis.truncate();
        assert!(
            mount.distance(mount.clamp(min, max)) * it.info.scale < 0.05,
            "{mount} is off {min} to {max}"
        );
    }
}
