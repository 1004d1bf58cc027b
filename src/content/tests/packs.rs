//! Packs: zips and folders, their order, and their limits.

use std::path::Path;

use tidewire_content::{Catalog, Layer, MAX_PACK_FILES, PackList, PackState};
use tidewire_model::check_art;
use tidewire_testkit::doll::*;
use tidewire_testkit::*;

const KNIGHT: &[u8] = br#"(name: "Knight", model: "art/Knight.gltf")"#;

fn with_list(folder: &Path, change: impl FnOnce(&mut PackList)) -> Catalog {
    let mut store = built_in_store().with([Layer::folder(folder).unwrap()]);
    PackList::change(store.pack_list.insert(folder.join(PackList::FILE)), change).unwrap();
    Catalog::load(&store, &RULES.behaviour_names())
}

fn problems(folder: &Path) -> String {
    let (store, catalog) = load(folder);
    let art = check_art(&store, &catalog, |it| it.layer > 0).problems;
    spaced([catalog.problems, catalog.lints, art].concat())
}

#[test]
fn zips_from_finder_and_explorer_read_like_clean_ones() {
    let (model, skin) = (textured("peau dorée.png"), png(2, 2));
    let finder = zip_of(&[
        ("My Pack/", b""),
        ("My Pack/.DS_Store", b"\0"),
        ("My Pack/knight.ron", KNIGHT),
        ("My Pack/art/knight.gltf", &model),
        ("My Pack/art/peau dore\u{301}e.png", &skin),
        ("__MACOSX/My Pack/._knight.ron", b"\0\x05\x16\x07"),
    ]);
    let explorer = zip_of(&[
        ("desktop.ini", b""),
        ("My Pack\\KNIGHT.RON", &[b"\xEF\xBB\xBF", KNIGHT].concat()),
        ("My Pack\\Art\\Knight.gltf", &model),
        ("My Pack\\Art\\peau dorée.png", &skin),
        ("My Pack\\Art\\Thumbs.db", b""),
    ]);
    for zip in [finder, explorer] {
        let folder = folder_of(&[("mods/My Pack.ZIP", &zip)]);
        let catalog = load(folder.path()).1;
        assert_eq!((problems(folder.path()), &*catalog.packs[0].manifest.name), (String::new(), "My Pack"));
        assert!(catalog.navis.contains_key("knight"));
    }
    let chips = zip_of(&[("chips/zap.ron", br#"(extends: "flare")"#)]);
    assert!(load(folder_of(&[("a.zip", &chips)]).path()).1.chips.contains_key("zap"));
}

#[test]
fn no_path_leads_out_of_a_pack() {
    let (model, nosy) = (doll(serde_json::json!({})), br#"(name: "N", model: "../n.gltf")"#);
    for (files, message) in [
        (&[("../n.ron", KNIGHT)], "would lie outside it"),
        (&[("/etc/n.ron", KNIGHT)], "would lie outside it"),
        (&[("C:\\n.ron", KNIGHT)], "would lie outside it"),
        (&[("n.ron", &nosy[..])], "outside the content folder"),
    ] {
        let found = problems(folder_of(&[("a.zip", &zip_of(files)), ("n.gltf", &model)]).path());
        assert!(found.contains(message), "{found}");
    }
    let folder = folder_of(&[("a/a.pack.ron", br#"(name: "A")"#), ("a/n.ron", nosy), ("n.gltf", &model)]);
    assert!(problems(folder.path()).contains("outside the content folder"));
}

#[test]
fn a_zip_past_a_limit_or_that_lies_about_a_size_is_refused_unread() {
    let with_stated_size = |size: u32| {
        let mut zip = zip_of(&[("n.ron", &[b' '; 4096])]);
        let directory = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
        zip[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        zip
    };
    let names: Vec<_> = (0..=MAX_PACK_FILES).map(|it| it.to_string()).collect();
    let crowd = zip_of(&names.iter().map(|it| (&it[..], &b""[..])).collect::<Vec<_>>());
    for (zip, message) in [
        (with_stated_size(600 << 20), "over the limit of 512 MiB"),
        (with_stated_size(10), "damaged"),
        (crowd, "over the limit of 10000 files"),
        (with_stated_size(4096)[..40].to_vec(), "download or zip it again"),
    ] {
        let found = problems(folder_of(&[("a.zip", &zip)]).path());
        assert!(found.contains(message), "{found}");
    }
}

#[test]
fn packs_load_in_the_players_order_after_their_needs_and_under_loose_files() {
    let pack = |manifest: &str, hp: u32| {
        zip_of(&[
            ("p.pack.ron", manifest.as_bytes()),
            ("wick.ron", format!("(extends: \"wick\", hp: {hp})").as_bytes()),
        ])
    };
    let folder = folder_of(&[
        ("a.zip", &pack(r#"(name: "Ash", needs: ["cedar"])"#, 1)),
        ("b.zip", &pack(r#"(name: "Birch")"#, 2)),
        ("c.zip", &pack(r#"(name: "Cedar", version: "1.10")"#, 3)),
        ("c old.zip", &pack(r#"(name: "Cedar", version: "1.9")"#, 4)),
    ]);
    let state = |it: Catalog| (spaced(it.packs.iter().map(|it| &it.id)), it.navis["wick"].hp.get());
    let order = |ids: [&str; 3]| with_list(folder.path(), |it| it.put_in_order(ids.map(String::from).into()));
    assert_eq!(state(order(["birch", "ash", "cedar"])), ("birch cedar ash".into(), 1));
    assert_eq!(state(order(["cedar", "ash", "birch"])), ("cedar ash birch".into(), 2));
    assert_eq!(state(with_list(folder.path(), |it| it.off = ["ash".into(), "birch".into()].into())).1, 3);

    let catalog = with_list(folder.path(), |it| it.off = ["cedar".into()].into());
    assert_eq!(
        catalog.packs[1].state,
        PackState::Unusable("it needs the pack `cedar`, which is turned off".into())
    );
    std::fs::write(folder.path().join("wick.ron"), r#"(extends: "wick", name: "Loose")"#).unwrap();
    let wick = with_list(folder.path(), |_| {}).navis["wick"].clone();
    assert_eq!((&*wick.name, wick.hp.get()), ("Loose", 2));
}

#[test]
fn a_list_of_packs_that_cannot_be_read_is_left_as_it_is() {
    for text in ["(version: 2, data: ())", "(vers"] {
        let folder = folder_of(&[(PackList::FILE, text.as_bytes())]);
        let path = folder.path().join(PackList::FILE);
        assert!(PackList::change(&path, |it| it.off.clear()).is_err());
        assert_eq!(std::fs::read_to_string(path).unwrap(), text);
    }
}
