//! The languages that come with the game, and those that players drop in.

use std::collections::BTreeMap;
use std::path::Path;

use tidewire_battle::Game;
use tidewire_play::cards::{ChipFacts, find_terms, glossary};
use tidewire_play::languages::{Languages, parse_tag};
use tidewire_play::modding::Packing;
use tidewire_testkit::*;
use tidewire_words::{Messages, english_messages, folded, local, speak, t};

const SHIPPED: [&str; 3] = ["es", "ja", "pt-BR"];
const SKIFF: (&str, &str) = ("skiff.chip.ron", r#"(extends: "flare", name: "Skiff", text: "A small boat.")"#);

/// Speaks the language, and gives what `check` would say.
fn open(tag: &str, files: &[(&str, &str)]) -> (Game, String) {
    let folder = folder_of(&Vec::from_iter(files.iter().map(|it| (it.0, it.1.as_bytes()))));
    let game = game_with(|_| {}, folder.path());
    let languages = Languages::find(&game);
    speak(languages.open(tag, &game));
    let problems = spaced(languages.problems.iter().chain(&languages.review(&game)));
    (game, problems)
}

#[test]
fn the_shipped_languages_lack_nothing_and_have_nothing_spare() {
    let (game, problems) = open("en", &[]);
    assert_eq!(problems, "");
    assert_eq!(spaced(Languages::find(&game).choices().into_iter().map(|it| it.0)), "en es ja pt-BR");
}

/// Those of the glossary whose English has no other sense in the game.
const TERMS: &str = "barrier bond booster brine chip ember feat fitting gauge hoist navi parry pearl plating rig stowage temper venom virus";

#[test]
fn a_term_stays_one_term_and_no_variable_is_dropped() {
    let mut faults = Vec::new();
    for tag in SHIPPED {
        open(tag, &[]);
        let files = ["cards", "glossary", "pages", "reports"].map(|name| {
            let path = Path::new(ROOT).join(format!("assets/languages/{tag}/{name}.ftl"));
            Messages::parse(&std::fs::read_to_string(path).unwrap()).0
        });
        let own: BTreeMap<_, _> =
            files.iter().flat_map(|it| it.all()).map(|it| (it.key.clone(), it)).collect();
        for english in
            english_messages().iter().flat_map(|it| it.all()).filter(|it| !it.key.ends_with(".forms"))
        {
            let (translated, lower) = (&own[&english.key], english.words.to_lowercase());
            let has = |term: &&str| {
                lower
                    .split(|it: char| !it.is_alphabetic())
                    .any(|it| it == *term || it.strip_suffix('s') == Some(term))
            };
            let is_kept = |term: &&str| {
                let stem = folded(t!(&format!("term-{term}"))).chars().take(3).collect();
                let forms = t!(&format!("term-{term}.forms")).split(',').map(|it| folded(it.trim()));
                forms.chain([stem]).any(|it| !it.is_empty() && folded(&translated.words).contains(&it))
            };
            let lost = TERMS.split(' ').filter(has).filter(|it| !is_kept(it));
            let lost = lost.chain(english.variables.difference(&translated.variables).copied());
            faults.extend(lost.map(|it| format!("{tag}: {} lacks {it}", english.key)));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn cards_and_the_glossary_are_in_each_language_with_their_terms_marked() {
    let meanings = || Vec::from_iter(glossary().into_iter().map(|it| it.meaning()));
    let english = meanings();
    for tag in SHIPPED {
        let (game, _) = open(tag, &[]);
        assert_eq!(meanings().iter().find(|it| english.contains(it)), None);
        let words = ChipFacts::plain(&game.catalog.chips["wisp"]).effects;
        assert!(find_terms(&words).iter().any(|it| it.1.0 == "term-stun"), "{words}");
        assert!(words.contains(if tag == "ja" { "1.3" } else { "1,3" }), "{words}");
    }
}

#[test]
fn the_systems_languages_are_matched_as_nearly_as_they_can_be() {
    let languages = Languages::find(&open("en", &[]).0);
    let best = |wanted: &[&str]| languages.best(wanted).unwrap_or_default();
    assert_eq!(
        [best(&["es-419"]), best(&["pt-PT"]), best(&["fi", "ja-JP", "en"]), best(&["C", "fi"])],
        ["es", "pt-BR", "ja", ""]
    );
    assert!(languages.require("xx").unwrap_err().contains("`xx`"));
}

#[test]
fn a_mod_brings_its_own_translation_and_is_told_what_it_lacks() {
    let (_, problems) = open(
        "es",
        &[SKIFF, ("languages/es/skiff.ftl", "\u{feff}chip_skiff = Esquife\r\nchip_skif = Bote\r\n")],
    );
    assert_eq!([local("Skiff"), local("A small boat.")], ["Esquife", "A small boat."]);
    assert!(
        problems.contains("skiff.ftl:2:1") && problems.contains("did you mean `chip_skiff`"),
        "{problems}"
    );
    assert!(problems.contains("`es` lacks `chip_skiff.text`:"), "{problems}");
}

#[test]
fn a_mod_that_takes_a_chips_id_does_not_get_that_chips_translation() {
    open("es", &[("flare.chip.ron", r#"(extends: "flare", name: "Rocket")"#)]);
    assert_eq!(local("Rocket"), "Rocket");
    assert_ne!(local("Powder Horn"), "Powder Horn");
}

#[test]
fn a_new_language_is_a_folder_and_its_starter_leaves_nothing_missing() {
    let begun = (
        "languages/de/first.ftl",
        "language-name = Deutsch\nquit = Beenden\nlist-or = { $first } oder { $secnd }",
    );
    let (_, problems) = open("de", &[SKIFF, begun]);
    assert_eq!([t!("quit"), t!("stay")], ["Beenden", "Stay"]);
    assert!(problems.contains("did you mean `second`") && problems.contains("`de` lacks"), "{problems}");

    let (game, _) = open("en", &[SKIFF]);
    let starter = Languages::find(&game).starter(&parse_tag("de").unwrap(), &game);
    let files =
        Vec::from_iter(starter.into_iter().map(|(name, text)| (format!("languages/de/{name}"), text)));
    let files = Vec::from_iter(files.iter().map(|it| (&it.0[..], &it.1[..])).chain([SKIFF]));
    assert_eq!(open("de", &files).1, "");
    assert_eq!(t!("language-name"), "de");
}

#[test]
fn a_pack_of_words_alone_is_checked_zipped_and_spoken() {
    let (game, out) = (open("en", &[]).0, folder_of(&[]));
    let zip = out.path().join("words.zip");
    let pack = |text: &str| {
        let folder = folder_of(&[("words/languages/es/mine.ftl", text.as_bytes())]);
        Packing::open(&folder.path().join("words"))
            .unwrap()
            .write(&zip, &game)
            .map(|it| spaced(it.warnings))
            .map_err(spaced)
    };
    assert!(pack("quit = {").unwrap_err().contains("mine.ftl:1:1") && !zip.exists());
    assert!(pack("quit = Chao\nquitt = x").unwrap().contains("did you mean `quit`"));
    let game = game_with(|_| {}, out.path());
    speak(Languages::find(&game).open("es", &game));
    assert_eq!(t!("quit"), "Chao");
}

#[test]
fn a_file_that_cannot_be_used_says_why() {
    let folder = folder_of(&[
        ("languages/de/a.ftl", b"quit = Schlie\xdfen"),
        ("loose.ftl", b"quit = x"),
        ("languages/no tag!/a.ftl", b""),
    ]);
    let problems = spaced(Languages::find(&game_with(|_| {}, folder.path())).problems);
    for cause in ["save the file as UTF-8", "put it in a folder such as", "is no language's tag"] {
        assert!(problems.contains(cause), "{problems}");
    }
}
