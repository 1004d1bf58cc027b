//! Saving a fit changes nothing else in its file.

use tidewire_content::{Animation, Bone, Clip, Fit, with_fit};

fn rewritten(text: &str, change: impl FnOnce(&mut Fit)) -> String {
    let mut fit = Fit::default();
    change(&mut fit);
    with_fit(text.as_bytes(), &fit).unwrap()
}

#[test]
fn only_the_values_that_differ_are_touched() {
    let file = |turn: &str, more: &str| {
        format!(
            "// fit: (turn: 1)\r\nNavi(\r\n    name: \"fit: (\", /* mine */\r\n    fit: (\r\n        turn: {turn}, // by eye\r\n        \
            clips: {{\"idle\": 2}}, // the calm one\r\n{more}    ),\r\n)\r\n"
        )
    };
    let new = rewritten(&file("90", ""), |it| {
        (it.turn, it.scale) = (Some(180.0), Some(0.5));
        it.clips.insert("idle".into(), Some(Animation::Numbered(2)));
    });
    assert_eq!(new, file("180.0", "        scale: 0.5,\r\n"));
}

#[test]
fn a_fit_is_added_to_a_file_of_any_layout_and_any_name_stays_text() {
    let files = [
        r#"(name: "N")"#,
        "(\n  name: \"N\" // no comma\n)",
        "#![enable(implicit_some)]\n(name: \"N\",)",
        r#"(fit: None, name: "N")"#,
        r#"(fit: Some((hidden: Some(["a"]), grip: (1, 1, 1))))"#,
    ];
    for file in files {
        let new = rewritten(file, |it| {
            it.hidden = Some(vec!["\"), hp: 1, (\\\n騎".into()]);
            it.set_clip(Clip::Hurt, None);
            it.set_bone(Bone::LeftHand, Some("// hand".into()));
        });
        assert!(new.contains("left_hand") && new.contains("no comma") == file.contains("no comma"), "{new}");
    }
    assert!(with_fit(b"(name: \"N\"", &Fit::default()).is_err());
}
