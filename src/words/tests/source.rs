//! The English messages and the source agree.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use tidewire_words::{ENGLISH_FILES, Messages, english_messages};

/// Of every file but the tests'.
fn source_in(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let read = |path: &Path| match path.extension() {
        Some(ending) if ending == "rs" => fs::read_to_string(path).unwrap(),
        None if !path.ends_with("tests") => source_in(path),
        _ => String::new(),
    };
    let text: String = paths.map(|it| read(&it)).collect();
    Vec::from_iter(text.lines().filter(|it| !it.trim_start().starts_with("//"))).join("\n")
}

fn source() -> String {
    source_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))
}

/// Up to the bracket that closes the call.
fn arguments(call: &str) -> Vec<&str> {
    let (mut all, mut start, mut depth, mut is_quoted) = (Vec::new(), 0, 0, false);
    for (place, letter) in call.char_indices() {
        match letter {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' | ')' if depth == 0 => {
                all.push(call[start..place].trim());
                start = place + 1;
                if letter == ')' {
                    break;
                }
            }
            _ => {}
        }
    }
    all
}

#[test]
fn the_english_files_are_sound_and_give_each_key_once() {
    for (name, text) in ENGLISH_FILES {
        assert_eq!(Messages::parse(text).1, [], "{name}");
    }
    let mut seen = BTreeSet::new();
    for message in english_messages().iter().flat_map(|it| it.all()) {
        assert!(seen.insert(message.key.clone()), "{} is there twice", message.key);
    }
}

#[test]
fn each_call_names_a_message_and_gives_all_of_its_variables() {
    let known: BTreeMap<_, _> =
        english_messages().iter().flat_map(|it| it.all()).map(|it| (it.key, it.variables)).collect();
    let (source, mut faults, mut calls) = (source(), Vec::new(), 0);
    for (place, name) in ["t!(", "english!("].iter().flat_map(|it| source.match_indices(it)) {
        let arguments = arguments(&source[place + name.len()..]);
        let is_a_call = !source[..place].ends_with(char::is_alphanumeric);
        let Some(key) =
            arguments.first().and_then(|it| it.strip_prefix('"')?.strip_suffix('"')).filter(|_| is_a_call)
        else {
            continue;
        };
        let given = BTreeSet::from_iter(arguments[1..].iter().flat_map(|it| it.split_whitespace().next()));
        let is_a_report = english_messages()[3].has(key);
        if !known.get(key).is_some_and(|it| it.is_subset(&given)) || name == "english!(" && !is_a_report {
            faults.push(format!("{name}{key}) gives {given:?} for {:?}", known.get(key)));
        }
        calls += 1;
    }
    assert!(faults.is_empty() && calls > 1000, "in {calls} calls: {faults:#?}");
}

/// One that is made from a variant's name has its first words in the source, and the variant.
#[test]
fn no_english_message_is_unused() {
    let source = source();
    let quoted: BTreeSet<_> = source.split('"').map(|it| it.split('.').next().unwrap()).collect();
    let names: BTreeSet<_> = source.split(|it: char| !it.is_alphanumeric()).map(str::to_lowercase).collect();
    let is_made = |id: &str| {
        id.match_indices('-')
            .any(|(at, _)| quoted.contains(&id[..at]) && names.contains(&id[at..].replace('-', "")))
    };
    let is_used = |id: &str| quoted.contains(id) || is_made(id) || id.starts_with("term-");
    let keys = english_messages().iter().flat_map(|it| it.all()).map(|it| it.key);
    assert_eq!(Vec::from_iter(keys.filter(|it| !is_used(it.split('.').next().unwrap()))), [""; 0]);
}
