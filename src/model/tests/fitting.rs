//! Ordinary models: what is guessed about them, and how a file overrides each guess.

use bevy_math::Vec3;
use serde_json::{Value, json};
use tidewire_content::{Clip, Fit};
use tidewire_model::ModelInfo;
use tidewire_testkit::doll::*;
use tidewire_testkit::*;

fn clips(info: &ModelInfo) -> String {
    spaced(info.clips.iter().map(|(clip, &at)| format!("{clip:?}={}", info.animations[at])))
}

/// A body with these nodes under it.
fn with_nodes(nodes: Value) -> Vec<u8> {
    let nodes = nodes.as_array().unwrap();
    let is_top = |at: &usize| {
        !nodes.iter().any(|it| it["children"].as_array().is_some_and(|its| its.contains(&json!(at))))
    };
    let body = json!({"mesh": 0, "children": (1..=nodes.len()).filter(is_top).collect::<Vec<_>>()});
    let nodes: Vec<_> = [&body].into_iter().chain(nodes).collect();
    doll(json!({"nodes": nodes}))
}

#[test]
fn a_model_of_any_scale_anywhere_stands_one_panel_tall_in_the_middle() {
    for scale in [0.001, 0.3, 1.0, 5000.0] {
        let node =
            json!({"mesh": 0, "scale": [scale, scale, scale], "translation": [3.0 * scale, -scale, 0]});
        let info = fit(&doll(json!({"nodes": [node]})), "").unwrap();
        assert!((info.size.y - 1.0).abs() < 1e-4, "{info:?}");
        assert!((info.feet * info.scale).abs_diff_eq(Vec3::new(1.5, -0.5, 0.0), 1e-4), "{info:?}");
    }
    let long = fit(&doll(json!({"nodes": [{"mesh": 0, "scale": [20, 1, 1]}]})), "").unwrap();
    assert_eq!(long.size.x, 1.0);
}

#[test]
fn clips_are_matched_by_likely_names() {
    let cases = [
        ("Idle Walk Death", "Idle=Idle Move=Walk Defeat=Death"),
        ("1_idle 2_run 3_attack", "Idle=1_idle Move=2_run Attack=3_attack"),
        ("Armature|Idle Armature|Run_Left Armature|Walk", "Idle=Armature|Idle Move=Armature|Walk"),
        (
            "Shot|Stand Shot|HitReact Shot|SwordSlash",
            "Idle=Shot|Stand Attack=Shot|SwordSlash Hurt=Shot|HitReact",
        ),
        (
            "Block_Attack Sword_Attack_Heavy JumpIdle IdleLoop",
            "Idle=IdleLoop Attack=Sword_Attack_Heavy Guard=Block_Attack",
        ),
        ("T-Pose mixamo.com", "Idle=mixamo.com"),
        ("Jump", ""),
    ];
    for (names, matched) in cases {
        let animations: Vec<_> = names.split(' ').map(|name| animation(name, false)).collect();
        assert_eq!(clips(&fit(&doll(json!({"animations": animations})), "").unwrap()), matched);
    }
    let runs_off = doll(json!({"animations": [animation("Run", true)]}));
    assert_eq!(clips(&fit(&runs_off, "").unwrap()), "");
}

#[test]
fn the_right_hand_is_found_in_common_rigs() {
    let rigs = [
        "mixamorig:RightHand_035 mixamorig:LeftHand mixamorig:RightHandThumb1 mixamorig:RightArm",
        "hand_r ik_hand_r hand_l lowerarm_r",
        "DEF-hand.R.001 MCH-hand.R hand_ik.R",
        "Bip01_R_Hand Bip01_L_Hand Bip01_R_Forearm",
        "Fist.R Fist.L LowerArm.R",
        "LowerArm.R UpperArm.R LowerLeg.R",
        "handslot.r hand.r",
        "ATTACH hand.r",
    ];
    for rig in rigs {
        let info =
            fit(&with_nodes(rig.split(' ').rev().map(|name| json!({"name": name})).collect()), "").unwrap();
        assert_eq!(Some(&*info.attach.unwrap()), rig.split(' ').next());
    }
    assert_eq!(fit(&doll(json!({})), "").unwrap().attach, None);
}

#[test]
fn a_model_is_turned_so_that_its_toes_point_ahead() {
    for (toes, turn) in [([0, 0, 1], 0.0), ([0, 0, -1], 180.0), ([1, 0, 0], 270.0), ([0, -1, 0], 0.0)] {
        let model =
            with_nodes(json!([{"name": "foot.L", "children": [2]}, {"name": "toe.L", "translation": toes}]));
        assert_eq!(fit(&model, "").unwrap().turn, turn);
    }
    for (side, turn) in [(-1, 0.0), (1, 180.0)] {
        let model = with_nodes(json!([{"name": "armRight", "translation": [side, 1, 0]}]));
        assert_eq!(fit(&model, "").unwrap().turn, turn);
    }
}

#[test]
fn a_model_from_blockbench_is_taken_to_face_the_other_way() {
    let asset = json!({"version": "2.0", "generator": "Blockbench 5.0.3 glTF exporter"});
    assert_eq!(fit(&doll(json!({"asset": asset})), "").unwrap().turn, 180.0);
}

#[test]
fn a_lit_model_gets_an_outline_of_even_width_and_a_props_size() {
    let it = fitted(&with_nodes(json!([{"name": "twin", "mesh": 0, "scale": [-0.5, 0.5, 0.5]}])), "");
    assert_eq!((it.outlines, it.info.prop_scale), (vec![Some(0.5), Some(-0.25)], 0.3));
}

fn armed() -> Vec<u8> {
    let thing = |name: &str| json!({"name": name, "mesh": 0, "scale": [1, 3, 1]});
    let mut doll: Value = serde_json::from_slice(&with_nodes(json!([
        {"name": "Hand.R", "children": [2, 3, 4]}, thing("Sword"), thing("Bow"), thing("Axe"), {"name": "Tail"}, {"name": "Tail"}
    ])))
    .unwrap();
    doll["animations"] = json!([animation("Idle", false), animation("", false), animation("Boogie", false)]);
    doll.to_string().into()
}

#[test]
fn spare_weapons_are_hidden_and_no_weapon_counts_as_height() {
    let info = fit(&armed(), "").unwrap();
    assert_eq!((spaced(&info.hidden), info.scale), ("Bow Axe".into(), 0.5));
}

#[test]
fn every_guess_can_be_overridden_and_is_reported_as_a_fit_that_reads_back() {
    let fields = r#"arms: "keepers_arm", fit: (scale: 2, turn: -90, attach: "Tail#6", hidden: [],
        clips: {"idle": 1, "VICTORY": "Boogie", "MOVE": None}, arm_modes: {"lamp": ["Bow"], "boathook": ["Sword", "Axe"]})"#;
    let info = fit(&armed(), fields).unwrap();
    assert_eq!(
        (info.scale, info.turn, info.hidden.len(), info.attach.clone().unwrap()),
        (2.0, -90.0, 0, "Tail#6".into())
    );
    assert_eq!(info.clips.clone().into_iter().collect::<Vec<_>>(), [(Clip::Idle, 1), (Clip::Victory, 2)]);
    assert_eq!(info.arms["boathook"], ["Sword", "Axe"]);
    for info in [info, fit(&armed(), "").unwrap()] {
        let pasted = format!("arms: \"keepers_arm\", {}\n", info.report(&Fit::default()).join("\n"));
        assert_eq!(fit(&armed(), &pasted), Ok(info));
    }
}

#[test]
fn a_mistake_in_a_fit_is_placed_and_its_fix_named() {
    let mistakes = [
        (r#"fit: (clips: {"IDLE": "Boogy"})"#, ":3:24: unknown clip `Boogy`: did you mean `Boogie`?"),
        (r#"fit: (clips: {"IDLE": 3})"#, ":3:16: unknown clip 3: the model has 3, numbered from 0"),
        (r#"fit: (clips: {"IDEL": 0})"#, ":3:16: unknown clip `IDEL`: did you mean `IDLE`?"),
        (r#"fit: (hidden: ["Swrod"])"#, ":3:17: unknown node `Swrod`: did you mean `Sword`?"),
        (r#"fit: (attach: "hand.r")"#, ":3:16: unknown node `hand.r`: did you mean `Hand.R`?"),
        (r#"fit: (arm_modes: {"lamp": []})"#, "add `arms: \"keepers_arm\"`"),
        (
            r#"arms: "mortar_claw", fit: (arm_modes: {"gun": []})"#,
            "unknown arm mode `gun`: choose from hand, mortar",
        ),
        ("fit: (scale: 0)", ":3:8: `0` is out of range: `scale` takes a number from"),
        ("fit: (turn: NaN)", "`turn` takes a number from -360 to 360"),
        ("scale: 2", ":3:2: unknown field `scale`: it goes inside another, as `fit: (scale: …)`"),
    ];
    for (fields, message) in mistakes {
        let problem = fit(&armed(), fields).unwrap_err();
        assert!(problem.contains(message), "{problem}");
    }
}

#[test]
fn a_gltf_finds_its_side_files_however_their_names_are_spelt() {
    let mut model: Value = serde_json::from_slice(&textured("Tex\\peau%20dore\u{301}e.PNG")).unwrap();
    model["buffers"] = json!([{"byteLength": 68, "uri": "Mon Héros.bin"}]);
    let model = format!("\u{FEFF}{model}");
    for path in [r"new art\Mon Héros.GLTF", r"new art\\mon héros.gltf", "./new art/Mon Héros.GLTF"] {
        let navi = format!("(name: \"Héros\", model: \"{path}\")");
        let info = fit_among(&[
            ("Mon Héros.RON", navi.as_bytes()),
            ("new art/Mon Héros.GLTF", model.as_bytes()),
            ("new art/Mon Héros.bin", &doll_data()),
            ("new art/tex/peau dorée.png", &png(2, 2)),
        ]);
        assert_eq!(info.unwrap().scale, 0.5);
    }
}

/// A model in the manner of a pack's: its height, its nodes under the body, and its animations' names.
fn in_the_manner(height: f32, nodes: Value, animations: &str) -> ModelInfo {
    let mut model: Value = serde_json::from_slice(&with_nodes(nodes)).unwrap();
    model["nodes"][0]["scale"] = json!([1, height / 2.0, 1]);
    model["animations"] = animations.split_whitespace().map(|name| animation(name, false)).collect();
    let info = fit(model.to_string().as_bytes(), "").unwrap();
    assert!((1.0 / info.scale - height).abs() < 0.01, "{info:?}");
    info
}

#[test]
fn a_model_with_every_weapon_in_its_hands_and_dozens_of_clips_is_fitted() {
    let nodes = json!([
        {"name": "hand.r", "translation": [-0.2, 1, 0], "children": [2]},
        {"name": "handslot.r", "children": [3, 4]},
        {"name": "Short_Sword", "mesh": 0, "scale": [1, 3, 1]},
        {"name": "Long_Sword", "mesh": 0, "scale": [1, 4, 1]},
        {"name": "handslot.l", "translation": [0.2, 1, 0], "children": [6, 7]},
        {"name": "Round_Shield", "mesh": 0},
        {"name": "Tall_Shield", "mesh": 0},
    ]);
    let names = "T-Pose Jump_Idle Idle Walking_Backwards Running_A Ranged_Shoot Ranged_Aiming Melee_Attack_Chop \
        Throw Spellcast_Raise Blocking Hit_A Death_A_Pose Death_A Cheer";
    let info = in_the_manner(2.5, nodes, names);
    assert_eq!((&*info.attach.clone().unwrap(), info.turn), ("handslot.r", 0.0));
    assert_eq!(info.hidden, ["Tall_Shield", "Long_Sword"]);
    assert_eq!(
        clips(&info),
        "Idle=Idle Move=Running_A Shoot=Ranged_Shoot Charge=Ranged_Aiming Attack=Melee_Attack_Chop Throw=Throw \
         Cast=Spellcast_Raise Guard=Blocking Hurt=Hit_A Defeat=Death_A Victory=Cheer"
    );
}

#[test]
fn a_model_of_rigid_limbs_is_turned_round_only_if_it_shows_its_back() {
    for (arm, across, turn) in [("armRight", 0.3, 180.0), ("arm-right", -0.3, 0.0)] {
        let limb = json!({"name": arm, "mesh": 0, "translation": [across, 1, 0], "scale": [0.2, 0.2, 0.2]});
        let info = in_the_manner(0.8, json!([limb]), "");
        assert_eq!((&*info.attach.unwrap(), info.turn, info.clips.len()), (arm, turn, 0));
    }
}
