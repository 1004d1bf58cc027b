//! Models and pictures that cannot be used, or that reach for more than they may.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};
use serde_json::{Value, json};
use tidewire_content::{Source, missing_art};
use tidewire_testkit::doll::*;
use tidewire_testkit::*;

const WICK: &[u8] = include_bytes!("../../../navis/wick.glb");

#[test]
fn each_fault_of_a_model_is_placed_at_its_path_with_a_fix() {
    let needs = |extension: &str| doll(json!({"extensionsRequired": [extension]}));
    let buffer = |uri: &str| doll(json!({"buffers": [{"byteLength": 68, "uri": uri}]}));
    let chain = |length: usize| {
        (1..length).map(|next| json!({"children": [next]})).chain([json!({"mesh": 0})]).collect::<Vec<_>>()
    };
    let crowd = json!({"nodes": vec![json!({"mesh": 0}); 2001]});
    let faults: [(&[u8], &str); 21] = [
        (
            &doll(json!({"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 6}]}]})),
            "export it as triangles",
        ),
        (&WICK[..WICK.len() / 2], "cut off or damaged"),
        (&WICK[..13], "copy or export it again"),
        (b"glTF\x02\0\0\0\0\0\0\0", "cut off or damaged"),
        (b"", "not a glTF file"),
        (b"Kaydara FBX Binary", "export the model as glTF Binary"),
        (
            &needs("KHR_draco_mesh_compression"),
            "Draco compression, which the game cannot read: export it again",
        ),
        (&needs("EXT_meshopt_compression"), "meshopt compression"),
        (
            &doll(json!({"nodes": chain(257), "skins": [{"joints": (0..257).collect::<Vec<_>>()}]})),
            "257 joints, over the limit of 256",
        ),
        (&doll(json!({"nodes": chain(400)})), "nest past the limit of 300"),
        (&doll(crowd), "over the limit of 2000"),
        (&doll(json!({"nodes": [{"children": [0]}]})), "do not form a tree"),
        (&doll(json!({"nodes": [{}]})), "no mesh"),
        (&doll(json!({"meshes": [{"primitives": [{"attributes": {"POSITION": 7}}]}]})), "a mesh names data"),
        (&textured("skim.png"), "it needs `skim.png`, but there is no `skim.png`: did you mean `skin.png`?"),
        (&textured("n.ron"), "its texture `n.ron`: it is damaged, or not a PNG or JPEG"),
        (&textured("../secret.png"), "outside the content folder"),
        (&buffer("/etc/hostname"), "outside the content folder"),
        (&buffer("%2e%2e%2fsecret.bin"), "outside the content folder"),
        (&buffer("gone.bin"), "there is no `gone.bin`: put it in "),
        (&buffer("data:;base64,AAAA"), "ends too soon"),
    ];
    for (model, message) in faults {
        let problem = fit(model, "").unwrap_err();
        assert!(
            problem.contains("n.ron:2:9: cannot use `n.glb`: ") && problem.contains(message),
            "{problem}"
        );
    }
}

#[test]
fn a_picture_that_is_cut_off_or_too_big_is_refused_as_a_texture_and_as_a_logo() {
    let whole = png(64, 64);
    for (picture, message) in [
        (&whole[..whole.len() - 20], "save it again"),
        (&png(8193, 1), "8193x1 pixels, over the limit of 8192"),
    ] {
        let navi = br#"(name: "N", model: "n.gltf")"#;
        for (model, name) in [(textured("t.png"), "t.png"), (doll(json!({})), "n.logo.png")] {
            let problem = fit_among(&[("n.ron", navi), ("n.gltf", &model), (name, picture)]).unwrap_err();
            assert!(problem.contains(name) && problem.contains(message), "{problem}");
        }
    }
}

#[test]
fn missing_art_is_found_without_opening_what_is_there() {
    let navi = br#"(name: "N", model: "junk.glb", logo: "flga.png")"#;
    let folder = folder_of(&[("n.ron", navi), ("junk.glb", b"junk"), ("flag.png", b"")]);
    let (store, catalog) = load(folder.path());
    let problems = spaced(missing_art(&store, &catalog));
    assert!(
        problems
            .ends_with("n.ron:1:38: cannot use `flga.png`: there is no `flga.png`: did you mean `flag.png`?"),
        "{problems}"
    );
}

fn seeded(cases: u32) -> TestRunner {
    let config = ProptestConfig { cases, failure_persistence: None, ..Default::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

fn pointers(value: &Value, path: String) -> Vec<String> {
    let inner: Vec<_> = match value {
        Value::Array(items) => items.iter().enumerate().map(|(at, it)| (at.to_string(), it)).collect(),
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        _ => Vec::new(),
    };
    inner
        .into_iter()
        .flat_map(|(key, it)| pointers(it, format!("{path}/{key}")))
        .chain([path.clone()])
        .collect()
}

#[test]
fn any_value_anywhere_in_a_model_gives_a_fit_or_a_problem() {
    let mut sound: Value = serde_json::from_slice(&textured("skin.png")).unwrap();
    (sound["animations"], sound["skins"]) = (json!([animation("Idle", true)]), json!([{"joints": [0]}]));
    let folder = folder_of(&[("skin.png", &png(2, 2))]);
    let (store, mut refused) = (load(folder.path()).0, 0);
    for pointer in pointers(&sound, String::new()) {
        for odd in [
            json!(null),
            json!(0),
            json!(3),
            json!(u64::MAX),
            json!(-1e38),
            json!("VEC4"),
            json!([]),
            json!({}),
        ] {
            let mut model = sound.clone();
            *model.pointer_mut(&pointer).unwrap() = odd;
            std::fs::write(folder.path().join("m.gltf"), model.to_string()).unwrap();
            let packed = tidewire_content::Packed::read(
                &store,
                &tidewire_content::StorePath { layer: 1, path: "m.gltf".into() },
            );
            let figure = tidewire_content::Figure::from(tidewire_content::Art::from("m.gltf"));
            refused += usize::from(
                !packed.is_ok_and(|it| figure.fitted(&it).is_ok_and(|info| info.scale.is_finite())),
            );
        }
    }
    assert!(refused > 300, "{refused}");
}

#[test]
fn any_slip_in_a_file_is_placed_inside_it() {
    let text: Vec<_> = include_str!("../../../viruses/dredger.virus.ron").chars().collect();
    let slip = (0..text.len(), 0..40usize, r#"[]\[(){}"'\\/*r#:,é騎 \n0-9.-]{0,3}"#);
    let outcome = seeded(1500).run(&slip, |(at, cut, added)| {
        let slipped = text[..at].iter().collect::<String>()
            + &added
            + &text.iter().skip(at + cut.pow(3) / 30).collect::<String>();
        let parsed = Source::decode("f", slipped.as_bytes()).and_then(|it| it.parse::<ron::Value>());
        if let Err(problem) = parsed {
            let (line, column) = problem.position.unwrap();
            prop_assert!(column <= slipped.split('\n').nth(line - 1).unwrap().chars().count() + 1);
        }
        Ok(())
    });
    outcome.unwrap();
}
