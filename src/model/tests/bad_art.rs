//! Models and pictures that cannot be used, or that reach for more than they may.

use serde_json::{Value, json};
use tidewire_content::{Art, Figure, StorePath, missing_art};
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
    let faults: [(&[u8], &str); 18] = [
        (&WICK[..WICK.len() / 2], "cut off or damaged"),
        (&WICK[..13], "copy or export it again"),
        (b"glTF\x02\0\0\0\0\0\0\0", "cut off or damaged"),
        (b"", "not a"),
        (b"Kaydara FBX Binary  \0\x1a\0\xe8\x1c\0\0\xff\xff", "damaged"),
        (&needs("KHR_texture_basisu"), "KTX2 textures"),
        (&doll(json!({"nodes": chain(400)})), "nest past the limit of 300"),
        (&doll(crowd), "over the limit of 2000"),
        (&doll(json!({"nodes": [{"children": [0]}]})), "do not form a tree"),
        (&doll(json!({"nodes": [{}]})), "no mesh"),
        (
            &doll(json!({"meshes": [{"primitives": [{"attributes": {"POSITION": 7}}]}]})),
            "names data that is not there",
        ),
        (&textured("skim.png"), "it needs `skim.png`, but there is no `skim.png`: did you mean `skin.png`?"),
        (&textured("n.ron"), "its texture `n.ron`: it is damaged, or not a PNG, JPEG"),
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
            let figure = Figure { acts: true, ..Art::from("m.gltf").into() };
            let model = tidewire_model::load(&store, &StorePath { layer: 1, path: "m.gltf".into() });
            // Reading catches a decoder's panic, which ours must never be.
            assert!(model.as_ref().err().is_none_or(|it| !it.contains("could not be decoded")), "{pointer}");
            let fitted = model.ok().and_then(|it| tidewire_model::fit(it, &figure, &store).ok());
            assert!(
                fitted.as_ref().is_none_or(|it| it.info.scale.is_normal() && it.info.size.is_finite()),
                "{pointer}"
            );
            refused += usize::from(fitted.is_none());
        }
    }
    assert!(refused > 300, "{refused}");
}
