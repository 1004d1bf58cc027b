use std::path::Path;

use super::harness::*;
use crate::battle::Button;
use crate::content::{Clip, Layer, ModelInfo, Store, StorePath, check_art, find_logo};

const WICK: &[u8] = include_bytes!("../../navis/wick.glb");

fn bytes_of(file: &StorePath) -> Vec<u8> {
    Store::default().read(file, u64::MAX).unwrap().into()
}

#[test]
fn built_in_characters_follow_the_model_contract() {
    for id in BUILT_IN.navis.keys().chain(BUILT_IN.viruses.keys()) {
        let file = BUILT_IN.fighter(id).unwrap().model();
        let info = ModelInfo::read(&Store::default(), &file).unwrap();
        assert_eq!((info.scale, info.clips.len(), info.spares.len()), (1.0, 11, 0), "{id}");
        let gltf = gltf::Gltf::from_slice(&bytes_of(&file)).unwrap();
        assert!(gltf.skins().len() > 0 && gltf.textures().len() > 0, "{id}");
    }
}

#[test]
fn a_built_in_navi_has_its_extra_clips_a_morph_a_logo_and_2000_to_6000_triangles() {
    for (id, navi) in &BUILT_IN.navis {
        let file = navi.file.sibling(&navi.model);
        let (info, gltf) = (
            ModelInfo::read(&Store::default(), &file).unwrap(),
            gltf::Gltf::from_slice(&bytes_of(&file)).unwrap(),
        );
        for clip in ["WALK", "JUMP", "CABIN"] {
            assert!(gltf.animations().any(|it| it.name() == Some(clip)), "{id} {clip}");
        }
        assert!(info.attach.as_deref() == Some("ATTACH") && !info.morphs.is_empty(), "{id}");
        assert_eq!(find_logo(&Store::default(), &navi.file), Some(format!("{id}.logo.png")));
        let parts = gltf.meshes().flat_map(|mesh| mesh.primitives());
        let triangles: usize = parts.map(|part| part.indices().unwrap().count() / 3).sum();
        assert!((2000..=6000).contains(&triangles), "{id} has {triangles}");
    }
}

#[test]
fn a_logo_is_found_by_the_name_of_its_navis_file() {
    let folder = folder_of(&[("Knight.logo.png", b""), ("squire.logo.png", b"")]);
    let (store, _) = load(folder.path());
    let logo = |file: &str| find_logo(&store, &StorePath { layer: 1, path: file.into() });
    assert_eq!(logo("Knight.navi.ron").unwrap(), "Knight.logo.png");
    assert!(logo("SQUIRE.RON").unwrap().eq_ignore_ascii_case("squire.logo.png"));
    assert_eq!(logo("page.ron"), None);
}

#[test]
fn every_chip_and_signal_has_a_picture_of_its_own() {
    let chips = || BUILT_IN.chips.values().chain(BUILT_IN.signals.values());
    let pictures = chips().map(|chip| bytes_of(&chip.file.sibling(chip.picture.as_ref().unwrap())));
    assert_eq!(std::collections::BTreeSet::from_iter(pictures).len(), chips().count());
}

#[test]
fn the_built_in_files_come_to_under_25_megabytes() {
    let bytes: usize = Store::built_in_files().map(|file| bytes_of(&file).len()).sum();
    assert!(bytes < 25_000_000, "{bytes}");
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
