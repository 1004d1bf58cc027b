//! Messages, and the English ones against the source that uses them.

mod source;

use tidewire_words::{Language, Messages, decimal, english, english_messages, folded, retold, speak, t};

/// An earlier language is preferred.
fn speak_in(chain: &[(&str, &str)]) {
    let chain = chain.iter().map(|(tag, text)| (tag.parse().unwrap(), vec![Messages::parse(text).0]));
    speak(Language::new(chain.collect()));
}

#[test]
fn each_language_has_its_own_plurals_and_decimal_sign() {
    let fish = "fish = { $count ->\n [one] ryba\n [few] ryby\n [many] ryb\n *[other] { $count } ryby\n}\nlanguage-decimal-sign = ,";
    speak_in(&[("pl", fish)]);
    let counted = [1.0, 2.0, 5.0, 22.0, 1.5].map(|count| t!("fish", count));
    assert_eq!(counted, ["ryba", "ryby", "ryb", "ryby", "1,5 ryby"]);
    assert_eq!(decimal(2.25, 2), "2,25");
}

#[test]
fn what_is_missing_or_broken_falls_back_and_at_last_on_english() {
    speak_in(&[("es-MX", "resume = Órale\nlist-or = { $nothing }"), ("es", "resume = Seguir\nquit = Salir")]);
    assert_eq!([t!("resume"), t!("quit"), t!("stay")], ["Órale", "Salir", "Stay"]);
    assert_eq!(t!("list-or", first = "a", second = "b"), "a or b");
}

#[test]
fn a_value_is_never_read_as_a_message() {
    assert_eq!(t!("list-or", first = "{ $second }", second = "{ quit }"), "{ $second } or { quit }");
}

#[test]
fn a_fault_has_its_line_and_costs_only_its_own_message() {
    let deep = format!("deep = {}", "{".repeat(5000));
    let text = format!(
        "one = 1\r\nbad = {{\r\ntwo = 2\n{deep}\nhuge = {{ NUMBER(99999999999999999999) }}\nthree = 3"
    );
    let (messages, faults) = Messages::parse(&text);
    assert_eq!(
        Vec::from_iter(messages.all().into_iter().map(|it| (it.key, it.line))),
        [("one".into(), 1), ("two".into(), 3), ("three".into(), 6)]
    );
    assert_eq!(Vec::from_iter(faults.iter().map(|it| it.0)), [2, 4, 5]);
}

#[test]
fn a_message_that_multiplies_itself_or_asks_for_endless_decimals_is_harmless() {
    let doubling: String = (0..40).map(|it| format!("m{it} = {{ m{0} }}{{ m{0} }}\n", it + 1)).collect();
    let text = format!(
        "{doubling}m40 = a\nquit = {{ m0 }}\nstay = {{ stay }}\nlong = {{ NUMBER(1, minimumFractionDigits: 999999) }}"
    );
    speak_in(&[("de", &text)]);
    assert_eq!([t!("quit"), t!("stay"), t!("long")], ["Quit", "Stay", "1.0000"]);
}

#[test]
fn every_report_is_known_again_by_its_english() {
    let [.., reports] = english_messages();
    let marked = |it: &tidewire_words::Message| {
        format!(
            "{0} = {0}{1}\n",
            it.key,
            String::from_iter(it.variables.iter().map(|it| format!(" {{ ${it} }}")))
        )
    };
    speak_in(&[("de", &String::from_iter(reports.all().iter().map(marked)))]);
    for report in reports.all() {
        let values = || report.variables.iter().map(|&it| (it, it.to_uppercase()));
        let made = english().format(&report.key, values().map(|(name, it)| (name, it.into())));
        let wanted = values().fold(report.key.clone(), |all, it| format!("{all} {}", it.1));
        assert_eq!(retold(&made), wanted, "{made}");
    }
    assert_eq!(retold("Some other words."), "Some other words.");
}

#[test]
fn a_search_needs_no_accents() {
    assert_eq!(folded("Relâmpago Ñu"), "relampago nu");
}
