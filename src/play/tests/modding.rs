//! Adding models and packs, saving a fit, and making a pack.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;
use tidewire_content::{Fit, Kind, Layer, Store};
use tidewire_model::check_art;
use tidewire_play::modding::{Added, Import, Packing, contents_of, save_fit};
use tidewire_testkit::doll::*;
use tidewire_testkit::*;

fn add(offered: &Path, kind: Kind, folder: &Path) -> Result<Added, String> {
    let (store, catalog) = load(folder);
    Import::open(offered)?.add(kind, folder, (&store, &catalog))
}

fn files_in(path: &Path) -> String {
    let store = Store::new(&[]).with([Layer::open(path).unwrap()]);
    let mut paths: Vec<_> = store.files_in(1).iter().map(|it| it.portable()).collect();
    paths.sort();
    spaced(paths)
}

fn assert_is_sound(folder: &Path) {
    let (store, catalog) = load(folder);
    assert_eq!([&catalog.problems[..], &catalog.lints].concat(), []);
    assert_eq!(check_art(&store, &catalog, |it| it.layer > 0).problems, []);
}

#[test]
fn a_model_comes_with_its_side_files_and_licence_and_nothing_else() {
    let downloads = folder_of(&[
        ("Sea Dog/source/scene.gltf", &textured("../textures/skin.png")),
        ("Sea Dog/source/LICENSE.txt", b"CC0"),
        ("Sea Dog/source/diary.txt", b"private"),
        ("Sea Dog/textures/skin.png", &png(2, 2)),
    ]);
    let (model, folder) = (downloads.path().join("Sea Dog/source/scene.gltf"), folder_of(&[]));
    let added = add(&model, Kind::Navi, folder.path()).unwrap();
    assert_eq!(
        files_in(folder.path()),
        "sea_dog/sea_dog.navi.ron sea_dog/source/LICENSE.txt sea_dog/source/scene.gltf sea_dog/textures/skin.png"
    );
    assert_eq!(add(&model, Kind::Navi, folder.path()), Ok(added));

    add(&model, Kind::Virus, folder.path()).unwrap();
    fs::write(&model, doll(json!({}))).unwrap();
    add(&model, Kind::Navi, folder.path()).unwrap();
    let catalog = load(folder.path()).1;
    assert!(catalog.navis["sea_dog"].name == "Sea Dog" && catalog.viruses.contains_key("sea_dog_2"));
    assert!(catalog.navis.contains_key("sea_dog_3"));
    assert_is_sound(folder.path());
}

#[test]
fn any_name_becomes_a_free_id_and_a_model_that_is_in_place_is_not_copied() {
    let model = doll(json!({}));
    let (downloads, folder) = (folder_of(&[]), folder_of(&[("art/Mine.glb", &model)]));
    for (name, id) in
        [("Wick.GLB", "wick_2"), ("騎士 (1) \"$ID\".glb", "騎士_1_id"), ("a.navi.gltf", "a_navi")]
    {
        fs::write(downloads.path().join(name), &model).unwrap();
        add(&downloads.path().join(name), Kind::Navi, folder.path()).unwrap();
        assert_eq!(load(folder.path()).1.navis[id].model.written, name);
    }
    add(&folder.path().join("art/Mine.glb"), Kind::Navi, folder.path()).unwrap();
    assert_eq!(files_in(&folder.path().join("art")), "Mine.glb mine.navi.ron");
    assert_is_sound(folder.path());
}

#[test]
fn what_cannot_be_added_says_why_and_leaves_nothing() {
    let nosy = doll(json!({"buffers": [{"byteLength": 68, "uri": "../secret.txt"}]}));
    let downloads = folder_of(&[
        ("cut.glb", b"glTF\x02"),
        ("notes.txt", b""),
        ("in/nosy.gltf", &nosy),
        ("secret.txt", &doll_data()),
        ("two.zip", &zip_of(&[("a.glb", b""), ("b.fbx", b"")])),
        ("junk.zip", b"PK"),
    ]);
    let folder = folder_of(&[]);
    for (name, cause) in [
        ("cut.glb", "cut off"),
        ("notes.txt", "no model"),
        ("in/nosy.gltf", "outside its folder"),
        ("two.zip", "2 models (a, b)"),
        ("junk.zip", "not a plain zip"),
    ] {
        let refusal = add(&downloads.path().join(name), Kind::Navi, folder.path()).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_zip_is_a_pack_if_it_has_content_and_else_a_download_of_a_model() {
    let downloads = folder_of(&[
        (
            "robot.zip",
            &zip_of(&[("scene.gltf", &textured("t/s.png")), ("t/s.png", &png(2, 2)), ("license.txt", b"")]),
        ),
        ("crew.zip", &zip_of(&[("mate.ron", br#"(extends: "wick")"#)])),
        ("hands/hand.ron", br#"(extends: "wick")"#),
    ]);
    let folder = folder_of(&[]);
    for name in ["robot.zip", "crew.zip", "hands", "crew.zip", "hands"] {
        add(&downloads.path().join(name), Kind::Navi, folder.path()).unwrap();
    }
    let catalog = load(folder.path()).1;
    assert_eq!(spaced(catalog.packs.iter().map(|it| &it.id)), "crew hands");
    assert!(["robot", "mate", "hand"].iter().all(|&id| catalog.navis.contains_key(id)));
    assert_is_sound(folder.path());
}

#[test]
fn a_fit_is_saved_in_its_own_file_or_in_one_that_goes_over_a_zipped_or_built_in_one() {
    let (model, navi) = (doll(json!({})), b"// Mine.\n(name: \"N\", model: \"n.glb\")");
    let zip = zip_of(&[("zipped.ron", navi), ("n.glb", &model)]);
    let folder = folder_of(&[("deep/loose.ron", navi), ("deep/n.glb", &model), ("pack.zip", &zip)]);
    for turn in [90.0, 180.0] {
        let mut fit = Fit::default();
        fit.turn = Some(turn);
        for id in ["loose", "zipped", "clack"] {
            let (store, catalog) = load(folder.path());
            save_fit(&catalog.fighter(id).unwrap(), &fit, &store, folder.path()).unwrap();
            assert_eq!(load(folder.path()).1.fighter(id).unwrap().figure().fit, fit);
        }
    }
    assert_eq!(files_in(folder.path()), "clack.virus.ron deep/loose.ron deep/n.glb zipped.navi.ron");
    assert!(fs::read_to_string(folder.path().join("deep/loose.ron")).unwrap().starts_with("// Mine.\n"));
    assert_is_sound(folder.path());
}

fn pack(source: &Path, installed: &Path) -> Result<PathBuf, String> {
    let zip = installed.join("made.zip");
    let written = Packing::open(source).unwrap().write(&zip, &game_with(|_| {}, installed));
    written.map(|_| zip).map_err(spaced)
}

#[test]
fn a_pack_holds_what_its_content_names_and_works_where_it_is_put() {
    let source = folder_of(&[
        (
            "about.pack.ron",
            br#"(name: "Crew \"2\"", version: "2", author: "Me", licence: "CC0", needs: ["Base"])"#,
        ),
        ("navis/mate.ron", br#"(extends: "hand", model: "../art/m.gltf")"#),
        ("navis/mate.logo.png", &png(2, 2)),
        ("art/m.gltf", &textured("Skin.PNG")),
        ("art/skin.png", &png(2, 2)),
        ("art/m.blend", b"big"),
        ("progress.save", b"private"),
        ("README.md", b"hello"),
    ]);
    let (bare, installed) =
        (folder_of(&[]), folder_of(&[("base.zip", &zip_of(&[("hand.ron", br#"(extends: "wick")"#)]))]));
    assert!(pack(source.path(), bare.path()).unwrap_err().contains("needs the pack `Base`"));
    for _ in 0..2 {
        let files = files_in(&pack(source.path(), installed.path()).unwrap());
        assert_eq!(
            files,
            "README.md art/m.gltf art/skin.png manifest.pack.ron navis/mate.logo.png navis/mate.ron"
        );
    }
    assert_eq!(load(installed.path()).1.packs[1].manifest, Packing::open(source.path()).unwrap().manifest);
    assert_is_sound(installed.path());
}

#[test]
fn a_pack_may_not_lean_on_its_authors_other_files_nor_replace_another_zip() {
    let installed = folder_of(&[("hand.ron", br#"(extends: "wick")"#)]);
    let leaning = folder_of(&[("mate.ron", br#"(extends: "hand")"#)]);
    assert!(pack(leaning.path(), installed.path()).unwrap_err().contains("unknown navi `hand`"));
    assert_eq!(fs::read_dir(installed.path()).unwrap().count(), 1);

    let (sound, taken) =
        (folder_of(&[("mate.ron", br#"(extends: "wick")"#)]), folder_of(&[("made.zip", b"photos")]));
    assert!(pack(sound.path(), taken.path()).unwrap_err().contains("is not this pack"));
    assert_eq!(fs::read(taken.path().join("made.zip")).unwrap(), b"photos");
}

#[test]
fn who_overrides_what_is_told_from_both_sides() {
    let (wick, mate) = (&br#"(extends: "wick", hp: 1)"#[..], &br#"(extends: "egret")"#[..]);
    let folder = folder_of(&[
        ("a.zip", &zip_of(&[("wick.ron", wick), ("mate.ron", mate)])),
        ("b.zip", &zip_of(&[("mate.ron", mate), ("bad.ron", b"(")])),
        ("wick.ron", wick),
    ]);
    let (store, catalog) = load(folder.path());
    let told = catalog.packs.iter().map(Some).chain([None]).flat_map(|it| contents_of(it, &store, &catalog));
    let told =
        told.map(|it| format!("{} {} {:?} {:?};", it.id, it.is_loaded, it.overrides, it.overridden_by));
    assert_eq!(
        spaced(told),
        r#"mate true None Some("b"); wick true Some("the game") Some("your own files"); bad false None None; mate true Some("a") None; wick true Some("a") None;"#
    );
}
