use std::path::Path;

use super::harness::*;
use crate::battle::Button;
use crate::content::{Clip, Layer, ModelInfo, Store, StorePath, check_art};

const WICK: &[u8] = include_bytes!("../../navis/wick.glb");

fn built_in(path: &str) -> ModelInfo {
    ModelInfo::read(&Store::default(), &StorePath::built_in(path)).unwrap()
}

#[test]
fn built_in_characters_follow_the_model_contract() {
    let navis =
        [("navis/wick.glb", &["hand", "lamp", "boathook"][..]), ("navis/egret.glb", &["hand", "sabre"])];
    let viruses = ["viruses/clack.glb", "viruses/snip.glb", "viruses/dummy.glb"].map(|path| (path, &[][..]));
    for (path, arms) in navis.into_iter().chain(viruses) {
        let info = built_in(path);
        assert_eq!((info.scale, info.clips.len(), info.spares.len()), (1.0, 11, 0), "{path}");
        let bytes = Store::default().read(&StorePath::built_in(path), u64::MAX).unwrap();
        let gltf = gltf::Gltf::from_slice(&bytes).unwrap();
        assert!(gltf.skins().len() > 0 && gltf.textures().len() > 0, "{path}");
        for arm in arms {
            assert!(gltf.nodes().any(|node| node.name() == Some(&format!("ARM_{arm}"))), "{path} {arm}");
            assert_eq!(info.attach.as_deref(), Some("ATTACH"));
        }
    }
}

#[test]
fn a_model_with_no_hurt_clip_flinches_for_the_same_time() {
    let name = WICK.windows(6).position(|bytes| bytes == b"\"HURT\"").unwrap();
    let model = [&WICK[..name], b"\"NONE\"", &WICK[name + 6..]].concat();
    let folder =
        folder_of(&[("wick.glb", &model), ("wick.navi.ron", br#"(name: "Stoic", model: "wick.glb")"#)]);
    let (store, catalog) = load(folder.path());
    let info = ModelInfo::read(&store, &catalog.fighter("wick").unwrap().model()).unwrap();
    assert!(info.clips.len() == 10 && info.clips.iter().all(|&(clip, _)| clip != Clip::Hurt));

    let bout = bout(&[("egret", 12), ("wick", 15)]).uses(0, &[("cinder", 1)]).hold(1, Button::Up, 14, 40);
    let mut scenario = bout.scenario(35);
    scenario.setup.entrants[1].def = catalog.fighter("wick").unwrap();
    let mut battle = scenario.play(&RULES);
    assert_eq!(battle.at(1), 15);
    battle.step(&[]);
    assert_eq!((battle.at(1), bout.moves(1, 60)), (5, vec![(36, 5)]));
}

#[test]
fn a_missing_or_damaged_model_is_placed_in_the_file_that_names_it() {
    let navi: &[u8] = b"(name: \"N\",\n model: \"n.glb\")";
    for model in
        [None, Some(&WICK[..WICK.len() / 2]), Some(&WICK[..13]), Some(b"glTF\x02\0\0\0\0\0\0\0"), Some(b"")]
    {
        let files: Vec<_> =
            [("n.navi.ron", navi)].into_iter().chain(model.map(|bytes| ("n.glb", bytes))).collect();
        let folder = folder_of(&files);
        let (store, catalog) = load(folder.path());
        let problems = check_art(&store, &catalog);
        assert!(
            problems.len() == 1 && problems[0].to_string().contains(":2:9: cannot use `n.glb`"),
            "{problems:?}"
        );
    }
}

#[test]
fn a_model_that_refers_to_nothing_is_refused_without_a_panic() {
    let faults = [
        (r#""meshes": [{"primitives": [{"attributes": {"POSITION": 7}}]}]"#, "a mesh names data"),
        (r#""images": [{}]"#, "a texture has no source"),
        (r#""images": [{"uri": "../secret.png"}]"#, "outside the content folder"),
        (r#""scenes": [{"nodes": [0]}], "nodes": [{"children": [0]}]"#, "do not form a tree"),
        (r#""scenes": [{"nodes": [0]}], "nodes": [{}]"#, "no mesh"),
    ];
    for (fault, named) in faults {
        let folder =
            folder_of(&[("n.gltf", format!(r#"{{"asset": {{"version": "2.0"}}, {fault}}}"#).as_bytes())]);
        let error = ModelInfo::read(&load(folder.path()).0, &StorePath { layer: 1, path: "n.gltf".into() })
            .unwrap_err();
        assert!(error.contains(named), "{error}");
    }
}

/// These models are not ours to keep, so the test runs where `TIDEWIRE_TEST_MODELS` names their folder.
#[test]
#[ignore = "needs other people's models"]
fn other_peoples_models_are_fitted() {
    let folder = std::env::var("TIDEWIRE_TEST_MODELS").unwrap();
    let store = Store { layers: vec![Layer::folder(Path::new(&folder)).unwrap()] };
    let read = |path: &str| ModelInfo::read(&store, &StorePath { layer: 1, path: path.into() }).unwrap();
    let knight = read("kaykit_knight/Knight.glb");
    assert_eq!((knight.attach.as_deref(), knight.clips.len()), (Some("handslot.r"), 11));
    assert!((knight.height - 1.0).abs() < 0.01 && knight.spares.len() == 5, "{knight:?}");
    assert!((1.0 / read("mannequiny/mannequiny.glb").scale - 1.8).abs() < 0.05);
    assert_eq!(read("kenney_alien_static/alien.glb").clips, []);
    assert_eq!(read("kenney_character/character.glb").attach.as_deref(), Some("arm-right"));
}
