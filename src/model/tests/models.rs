use tidewire_battle::Button;
use tidewire_content::{Clip, FighterDef, Store, StorePath, find_logo};
use tidewire_model::{ModelInfo, Origin};
use tidewire_testkit::*;

const WICK: &[u8] = include_bytes!("../../../navis/wick.glb");

fn fitted(store: &Store, fighter: &FighterDef) -> ModelInfo {
    let figure = fighter.figure();
    tidewire_model::fit(tidewire_model::load(store, &figure.model.file()).unwrap(), &figure, store)
        .unwrap()
        .info
}

fn bytes_of(file: &StorePath) -> Vec<u8> {
    built_in_store().read(file, u64::MAX).unwrap().into()
}

#[test]
fn built_in_characters_follow_the_model_contract() {
    for fighter in BUILT_IN.fighters() {
        let (id, file, info) =
            (fighter.id(), fighter.figure().model.file(), fitted(&built_in_store(), &fighter));
        assert!(info.keeps_contract && info.hidden.is_empty(), "{id}");
        let gltf = gltf::Gltf::from_slice(&bytes_of(&file)).unwrap();
        assert!(gltf.skins().len() > 0 && gltf.textures().len() > 0, "{id}");
    }
}

#[test]
fn a_built_in_navi_has_its_extra_clips_a_morph_a_logo_and_2000_to_6000_triangles() {
    for (id, navi) in &BUILT_IN.navis {
        let file = navi.model.file();
        let (info, gltf) = (
            fitted(&built_in_store(), &FighterDef::Navi(navi.clone())),
            gltf::Gltf::from_slice(&bytes_of(&file)).unwrap(),
        );
        for clip in ["WALK", "JUMP", "CABIN"] {
            assert!(info.animations.contains(&clip.into()), "{id} {clip}");
        }
        assert!(info.attach.unwrap() == "ATTACH" && !info.morphs.is_empty(), "{id}");
        assert_eq!(find_logo(&built_in_store(), navi).unwrap().written, format!("{id}.logo.png"));
        let parts = gltf.meshes().flat_map(|mesh| mesh.primitives());
        let triangles: usize = parts.map(|part| part.indices().unwrap().count() / 3).sum();
        assert!((2000..=6000).contains(&triangles), "{id} has {triangles}");
    }
}

#[test]
fn a_logo_is_found_by_its_navis_id_unless_the_file_gives_one() {
    let (plain, given) = (br#"(extends: "wick")"#, br#"(extends: "wick", logo: "crest.png")"#);
    let folder = folder_of(&[
        ("KNIGHT.RON", plain),
        ("Knight.logo.png", b""),
        ("squire.ron", given),
        ("page.ron", plain),
    ]);
    let (store, catalog) = load(folder.path());
    let logos =
        ["knight", "squire", "page"].map(|id| find_logo(&store, &catalog.navis[id]).map(|it| it.written));
    assert_eq!(logos, [Some("knight.logo.png".into()), Some("crest.png".into()), None]);
}

#[test]
fn every_chip_and_signal_has_a_picture_of_its_own() {
    let chips = || BUILT_IN.chips.values().chain(BUILT_IN.signals.values());
    let pictures = chips().map(|chip| bytes_of(&chip.picture.as_ref().unwrap().file()));
    assert_eq!(std::collections::BTreeSet::from_iter(pictures).len(), chips().count());
}

#[test]
fn the_built_in_files_come_to_under_35_megabytes() {
    let bytes: usize = built_in_store().built_in_files().map(|file| bytes_of(&file).len()).sum();
    assert!(bytes < 35_000_000, "{bytes}");
}

#[test]
fn a_model_with_no_hurt_clip_flinches_for_the_same_time() {
    let name = WICK.windows(6).position(|bytes| bytes == b"\"HURT\"").unwrap();
    let model = [&WICK[..name], b"\"NONE\"", &WICK[name + 6..]].concat();
    let folder =
        folder_of(&[("wick.glb", &model), ("wick.navi.ron", br#"(name: "Stoic", model: "wick.glb")"#)]);
    let (store, catalog) = load(folder.path());
    let info = fitted(&store, &catalog.fighter("wick").unwrap());
    assert_eq!(
        Clip::ALL.into_iter().filter(|&it| info.origin(it) != Origin::Own).collect::<Vec<_>>(),
        [Clip::Hurt]
    );

    let bout = bout(&[("egret", 12), ("wick", 15)]).uses(0, &[("cinder", 1)]).hold(1, Button::Up, 14, 40);
    let mut modded = bout.clone();
    modded.setup.entrants[1].def = catalog.fighter("wick").unwrap();
    let mut battle = modded.after(35);
    assert_eq!(battle.at(1), 15);
    battle.step(&[]);
    assert_eq!((battle.at(1), bout.moves(1, 60)), (5, vec![(36, 5)]));
}

#[test]
fn every_built_in_crate_is_shown_at_the_size_that_it_was_made() {
    let is_crate = |chip: &&tidewire_content::Def<tidewire_content::ChipDef>| {
        format!("{:?}", chip.attack).contains("Crate {")
    };
    let of_chips = BUILT_IN
        .chips
        .values()
        .chain(BUILT_IN.signals.values())
        .filter(is_crate)
        .flat_map(|it| it.prop.clone());
    let of_markers =
        BUILT_IN.fighters().filter(|it| !it.id().starts_with("tallow")).flat_map(|it| it.prop().cloned());
    for prop in of_chips.chain(of_markers) {
        let model = bytes_of(&prop.file());
        assert_eq!(tidewire_testkit::doll::fit(&model, "").unwrap().scale, 1.0, "{}", prop.written);
    }
}
