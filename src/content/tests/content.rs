use tidewire_battle::Setup;
use tidewire_content::{Catalog, StorePath};
use tidewire_model::check_art;
use tidewire_testkit::*;

const CHIP: &str = "(\n    name: \"Zap\",\n    attack: (parts: [Shot(hit: (damage: 5))]),\n)\n";
const NAVI: &str = r#"(name: "Knight", model: "Knight.glb")"#;

fn only_problem(catalog: &Catalog) -> String {
    assert_eq!(catalog.problems.len(), 1, "{:?}", catalog.problems);
    catalog.problems[0].to_string()
}

#[test]
fn the_built_in_content_and_its_art_are_sound() {
    let store = built_in_store();
    let catalog = Catalog::load(&store, &RULES.behaviour_names());
    assert_eq!((catalog.navis["wick"].deck.cards().count(), &catalog.problems[..]), (24, &[][..]));
    assert_eq!(check_art(&store, &catalog, |_| true).problems, []);
    assert_eq!(CATALOG.problems, []);
}

#[test]
fn one_broken_chip_among_many_is_placed_and_the_others_load() {
    let broken = CHIP.replace("damage", "damge");
    let catalog = catalog_of(&[("a.chip.ron", CHIP), ("b.chip.ron", &broken), ("c.chip.ron", CHIP)]);
    assert_eq!(["a", "b", "c", "flare"].map(|id| catalog.chips.contains_key(id)), [true, false, true, true]);
    let problem = only_problem(&catalog);
    assert!(problem.contains("b.chip.ron:3:33: ") && problem.contains("`damge`"), "{problem}");
}

#[test]
fn a_navi_plays_on_without_a_chip_whose_file_is_broken() {
    let navi = include_str!("../../../navis/wick.navi.ron").replace("\"flare\"", "\"dud\"");
    let catalog = catalog_of(&[("dud.chip.ron", "("), ("keeper.ron", &navi)]);
    assert!(only_problem(&catalog).contains("dud.chip.ron:1:"));
    let setup =
        Setup::versus(&catalog, &catalog.navis["keeper"], &["dummy".into()], &catalog.stages["harbour"], 0);
    assert_eq!(setup.unwrap().entrants[0].deck.as_ref().unwrap().len(), 21);
}

#[test]
fn fighters_start_clear_of_gaps_where_there_is_room() {
    let gaps = [4, 5, 6, 12, 14, 15, 16, 24, 25].map(|at| format!("{at}: Gap")).join(",");
    let catalog = catalog_of(&[("sieve.stage.ron", &format!("(name: \"Sieve\", panels: {{{gaps}}})"))]);
    let enemies = ["dummy", "dummy"].map(String::from);
    let setup =
        Setup::versus(&catalog, &catalog.navis["wick"], &enemies, &catalog.stages["sieve"], 0).unwrap();
    assert_eq!(setup.entrants.iter().map(|entrant| i64::from(entrant.at)).collect::<Vec<_>>(), [1, 26, 15]);
    assert_eq!((setup.panels.len(), setup.panels.get(&panel(15))), (8, None));
}

#[test]
fn a_later_layer_replaces_an_id_unless_its_file_is_broken() {
    assert_eq!(catalog_of(&[("flare.chip.ron", CHIP)]).chips["flare"].name, "Zap");
    assert_eq!(catalog_of(&[("flare.chip.ron", "(")]).chips["flare"].name, "Flare");
}

#[test]
fn a_checkouts_file_and_its_built_in_copy_count_as_one() {
    assert_eq!(
        catalog_of(&[("chips/flare.chip.ron", CHIP)]).files().count(),
        catalog_of(&[]).files().count()
    );
}

#[test]
fn files_are_found_at_any_depth_by_ending_or_by_folder() {
    let files = [
        ("a/b/Zap One.CHIP.RON", CHIP),
        ("pack/chips/deep/zap2.ron", CHIP),
        ("chips/squire.navi.ron", NAVI),
        ("knight.ron", NAVI),
        ("._knight.ron", "\0\u{5}"),
        ("notes.txt", "hello"),
    ];
    let catalog = catalog_of(&files);
    assert!(["zap one", "zap2"].iter().all(|id| catalog.chips.contains_key(*id)));
    assert!(["knight", "squire"].iter().all(|id| catalog.navis.contains_key(*id)));
    assert_eq!(catalog.problems, []);
}

#[test]
fn a_two_field_navi_has_wicks_numbers_charge_shot_and_deck() {
    let catalog = catalog_of(&[("knight.navi.ron", NAVI)]);
    let (knight, wick) = (&catalog.navis["knight"], &catalog.navis["wick"]);
    assert_eq!((knight.hp.get(), &knight.charge_shot, &knight.deck), (500, &wick.charge_shot, &wick.deck));
    assert_eq!((&knight.arms, knight.passives.len()), (&None, 0));
}

#[test]
fn files_as_editors_save_them_read_the_same() {
    let text = CHIP.replace("Zap", "Zäp 雷").replace('\n', "\r\n").replace("    ", "\u{A0}\t");
    let utf16: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let with_mark = format!("\u{FEFF}{text}");
    let (_, catalog) =
        load(folder_of(&[("a.chip.ron", &utf16), ("b.chip.ron", with_mark.as_bytes())]).path());
    assert_eq!(["a", "b"].map(|id| &catalog.chips[id].name), ["Zäp 雷"; 2]);
}

#[test]
fn text_that_is_not_utf8_is_refused_where_it_goes_wrong() {
    let (_, catalog) = load(folder_of(&[("a.navi.ron", b"(name: \"Z\xE4p\", model: \"a.glb\")")]).path());
    assert!(only_problem(&catalog).contains(":1:10: this is not UTF-8"));
}

#[test]
fn each_mistake_in_content_is_named() {
    let navi = |field: &str| format!(r#"(name: "N", model: "n.glb", {field})"#);
    let virus = |field: &str| format!(r#"(name: "V", model: "v.glb", hp: 1, {field})"#);
    let chip = |part: &str| format!(r#"(name: "C", attack: (parts: [{part}]))"#);
    let deck = |six: &str| {
        let rest = ["rattler", "cutlass", "sweep", "ripple", "harpoon", "round_shot"]
            .map(|it| format!("{it:?}: \"ABC\","));
        navi(&format!("deck: {{{} {six}}}", rest.concat()))
    };
    let dear = r#"deck: {"cutlass": "AAA", "sweep": "AAA", "keg": "AAA", "wisp": "AAA", "cinder": "AAA",
        "patch": "AAA", "fog": "AAA", "flare": "AAA"}"#;
    let mistakes = [
        ("x.navi.ron", navi(r#"charge_shot: "ambusher""#), ":1:42: unknown behaviour `ambusher`"),
        ("x.navi.ron", deck(r#""flair": "ABC", "patch": "ABC""#), "unknown chip `flair`"),
        ("x.navi.ron", deck(r#""flare": "ABCD", "patch": "AB""#), "at most 3 of `flare`"),
        ("x.navi.ron", deck(r#""flare": "AB1", "patch": "ABC""#), "`1` is not a chip letter"),
        ("x.navi.ron", navi(r#"deck: {"flare": "AB"}"#), "holds 24 chips, and this one has 2"),
        ("x.navi.ron", navi(dear), "may cost 60 in all, and these cost 69"),
        (
            "x.virus.ron",
            virus("phases: [(under: 30, routine: []), (under: 60, routine: [])]"),
            "lower than the last",
        ),
        ("x.chip.ron", r#"(name: "C")"#.into(), "`attack` is missing"),
        ("x.chip.ron", r#"(name: "C", boost: (echoes: 9))"#.into(), "at most 3 echoes"),
        ("x.chip.ron", chip("Route(hit: (), every: 1, through: [])"), "1 to 16 panels"),
        (
            "x.chip.ron",
            chip("Scatter(times: 99, parts: [Scatter(times: 99, parts: [])])"),
            "at most 256 parts",
        ),
        ("x.chip.ron", chip("Wind(3)"), "from -2 to 2"),
        ("x.chip.ron", chip("Allies([Allies([Allies([Heal(1)])])])"), "at most 256 parts"),
        (
            "x.chip.ron",
            chip(&("Shot(hit: (), pierces: true, bursts: [".repeat(5) + &"])".repeat(5))),
            "at most 256 parts",
        ),
        ("x.chip.ron", chip("Mine(lasts: 29, bursts: [])"), "takes to arm"),
        ("x.chip.ron", chip("Crate(hp: 1, every: 1, does: [Cleanse, Cleanse])"), "`every` of at least 2"),
        ("x.chip.ron", chip("Crate(hp: 1, does: [Summon([])])"), "cannot `Summon`"),
        (
            "x.chip.ron",
            r#"(name: "C", attack: (parts: [], then: (window: (3, 18), attack: (parts: []))))"#.into(),
            "less than `recover`",
        ),
        (
            "x.chip.ron",
            r#"(name: "C", attack: (parts: [], then: (window: (9, 3), attack: (parts: []))))"#.into(),
            "its first tick",
        ),
        ("x.signal.ron", r#"(name: "S", recipe: ["flare"], attack: (parts: []))"#.into(), "2 to 4 chips"),
        (
            "x.signal.ron",
            r#"(name: "S", recipe: ["flare", "flair"], attack: (parts: []))"#.into(),
            "unknown chip `flair`",
        ),
        (
            "x.form.ron",
            r#"(name: "F", model: "f.glb", kind: Bond(navi: "nemo", offering: Gale))"#.into(),
            "unknown navi `nemo`",
        ),
        ("x.stage.ron", r#"(name: "S", supplies: (chance: 101))"#.into(), "from 0 to 100"),
        ("x.stage.ron", r#"(name: "S", panels: {3: Gap}, obstacles: {3: 10})"#.into(), "over a gap"),
        (
            "x.encounter.ron",
            r#"(name: "E", stage: "void", enemies: ["null_whale", "null_whale", "null_whale", "clack"])"#
                .into(),
            "a wide one counts as 3",
        ),
        ("x.virus.ron", virus(r#"routine: [Use("bite")]"#), "unknown move `bite`: add it to `moves`"),
        ("x.chip.ron", chip("Bolt(hit: (), every: 0)"), "from 1 to 65535"),
        ("x.chip.ron", chip("Wait(4000), Heal(1)"), "at most 3600 ticks"),
        (
            "x.chip.ron",
            chip("Repeat(times: 99, every: 0, parts: [Heal(1), Heal(1), Heal(1)])"),
            "at most 256 parts",
        ),
        (
            "x.chip.ron",
            chip("Shaped(hit: (), every: 1, range: 1, shape: [(0.0, 0.0), (0.575, 0.0)])"),
            "grazes",
        ),
        (
            "x.chip.ron",
            chip("Shaped(hit: (), every: 1, range: 1, shape: [(0.0, NaN), (1.0, 0.0)])"),
            "within 3",
        ),
        ("x.chip.ron", chip(&"Repeat(times: 1, every: 1, parts: [".repeat(5000)), "limit of 128 levels"),
        ("x.chip.ron", " ".repeat(2 << 20), "over the limit of 1 MiB"),
        (
            "x.encounter.ron",
            r#"(name: "E", stage: "moon", enemies: ["clack"])"#.into(),
            "unknown stage `moon`",
        ),
    ];
    for (name, text, named) in mistakes {
        let problem = only_problem(&catalog_of(&[(name, &text)]));
        assert!(problem.contains(name) && problem.contains(named), "{problem}");
    }
}

#[test]
fn two_files_of_one_id_in_one_folder_clash() {
    let problem = only_problem(&catalog_of(&[("a/zap.chip.ron", CHIP), ("b/Zap.chip.ron", CHIP)]));
    assert!(
        problem.contains("Zap.chip.ron:1:1: the id `zap` is taken by")
            && problem.contains("zap.chip.ron: rename")
    );
}

#[test]
fn the_store_refuses_paths_that_leave_their_folder() {
    let folder = folder_of(&[("secret.txt", b"secret"), ("pack/art/a.png", b"picture")]);
    let secret = folder.path().join("secret.txt");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&secret, folder.path().join("pack/link.txt")).unwrap();
    let (store, _) = load(&folder.path().join("pack"));
    let owner = StorePath { layer: 1, path: "navis/x.navi.ron".into() };
    let read = |path: &str| store.read(&owner.sibling(path), 100);
    assert_eq!(&*read("..\\art\\a.png").unwrap(), b"picture");
    for path in ["../../secret.txt", secret.to_str().unwrap(), "../link.txt"] {
        assert!(read(path).is_err(), "{path}");
    }
}

#[test]
fn a_players_file_keeps_its_id_when_a_checkout_has_built_in_content_of_that_id() {
    let virus = r#"(name: "Mine", model: "v.glb", hp: 1)"#;
    let catalog = catalog_of(&[
        ("chips/broadside.chip.ron", include_str!("../../../chips/broadside.chip.ron")),
        ("viruses/dinger.virus.ron", include_str!("../../../viruses/dinger.virus.ron")),
        ("navis/egret.navi.ron", include_str!("../../../navis/egret.navi.ron")),
        ("viruses/broadside.chip.ron", CHIP),
        ("assets/dinger.navi.ron", NAVI),
        ("assets/egret.virus.ron", virus),
    ]);
    assert_eq!((&catalog.problems[..], catalog.chips["broadside"].name.as_str()), (&[][..], "Zap"));
    assert_eq!(
        ["dinger", "egret"].map(|id| catalog.fighter(id).unwrap().name().to_owned()),
        ["Knight", "Mine"]
    );
    let clash = catalog_of(&[("x.navi.ron", NAVI), ("x.virus.ron", virus)]);
    assert!(only_problem(&clash).contains("x.navi.ron: rename one of the files"));
}

#[test]
fn an_encounter_that_replaced_viruses_no_longer_fit_is_reported() {
    let wide = r#"(name: "Wide", model: "v.glb", hp: 1, wide: true)"#;
    let catalog = catalog_of(&[("clack.virus.ron", wide), ("snip.virus.ron", wide)]);
    assert!(
        only_problem(&catalog).contains("foul_weather") && !catalog.encounters.contains_key("foul_weather")
    );
}

#[test]
fn music_that_is_not_ogg_vorbis_is_named() {
    let stage = br#"(name: "S", music: "tune.ogg")"#;
    let folder = folder_of(&[("s.stage.ron", stage), ("tune.ogg", b"ID3 an mp3")]);
    let (store, catalog) = load(folder.path());
    assert!(
        check_art(&store, &catalog, |file| file.layer > 0).problems[0]
            .to_string()
            .contains("`tune.ogg`: it is not Ogg Vorbis")
    );
}
