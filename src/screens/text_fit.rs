//! Fits words from a file into the room that a screen has for them, by the font's own measures.

use std::sync::LazyLock;

use bevy::prelude::*;
use tidewire_words::is_unspaced;
use ttf_parser::Face;

use super::fonts::OWN_FONT;

const SMALLEST: u16 = 10;
/// What is cut anyway may as well be easy to read.
const CUT_AT: u16 = 12;
/// Up to this size, breaking a long word is better than shrinking further.
const BREAKS_WORDS_AT: u16 = 14;
/// With no spaces, a line that is this full ends with its phrase, and not within a word.
const FULL_ENOUGH: f32 = 0.6;
/// More than any screen has room for.
const MAX_LETTERS: usize = 400;
/// The engine's, in ems.
const LINE_HEIGHT: f32 = 1.2;
/// Covers the pairs that kerning spreads, and rounding to pixels.
const SLACK: f32 = 1.03;

/// Room for a letter that our font lacks, which one of the system's fonts draws.
const BORROWED_EMS: f32 = 1.05;

static FACE: LazyLock<Face> = LazyLock::new(|| Face::parse(OWN_FONT, 0).expect("our font is sound"));

pub(super) fn ems(words: &str) -> f32 {
    let own = |letter| {
        Some(f32::from(FACE.glyph_hor_advance(FACE.glyph_index(letter)?)?) / f32::from(FACE.units_per_em()))
    };
    SLACK * words.chars().map(|letter| own(letter).unwrap_or(BORROWED_EMS)).sum::<f32>()
}

/// Where a line may break in a script with no spaces: not before a full stop, for one.
fn unspaced_breaks(words: &str) -> Vec<usize> {
    let is_in_such = |&at: &usize| words[..at].ends_with(is_unspaced) || words[at..].starts_with(is_unspaced);
    unicode_linebreak::linebreaks(words).map(|it| it.0).filter(is_in_such).collect()
}

/// Also says whether a word had to be broken.
fn wrap(words: &str, width_ems: f32) -> (Vec<String>, bool) {
    let (mut lines, mut line, mut broke_a_word) = (Vec::new(), String::new(), false);
    let breaks = unspaced_breaks(words);
    for (place, letter) in words.char_indices() {
        let start = place - line.len();
        line.push(letter);
        if letter != ' ' && ems(&line) > width_ems {
            // A number keeps its unit.
            let parts_a_unit = |at: usize| {
                let unit = words[start + at + 1..].split(|it: char| !it.is_alphabetic()).next();
                line[..at].ends_with(|it: char| it.is_ascii_digit())
                    && matches!(unit, Some("s" | "HP" | "PV"))
            };
            let spaces = || line.rmatch_indices(' ').map(|it| it.0);
            let space = spaces().find(|&at| !parts_a_unit(at)).or(spaces().next()).map(|space| space + 1);
            let within = || breaks.iter().rev().filter(|&&at| start < at && at <= place).map(|at| at - start);
            let ends_a_phrase = |&at: &usize| {
                line[..at].ends_with(['、', '。']) && ems(&line[..at]) > FULL_ENOUGH * width_ems
            };
            let unspaced = within().find(ends_a_phrase).or(within().next());
            let space = space.max(unspaced);
            broke_a_word |= space.is_none();
            let rest = line.split_off(space.unwrap_or(line.len() - letter.len_utf8()));
            lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
        }
    }
    lines.push(line);
    (lines, broke_a_word)
}

/// The words in lines, and the largest size up to `size` at which they fit. What can never fit is cut.
pub fn fit(words: &str, size: f32, room: Vec2) -> (String, f32) {
    let words: String = words.chars().take(MAX_LETTERS).collect();
    let words = words.split(|it: char| it.is_control() || it.is_whitespace()).filter(|word| !word.is_empty());
    let words = words.collect::<Vec<_>>().join(" ").replace("。 ", "。");
    let max_lines = |size: f32| ((room.y / (size * LINE_HEIGHT)) as usize).max(1);
    for whole in (SMALLEST..=size as u16).rev() {
        let size = f32::from(whole);
        let (lines, broke_a_word) = wrap(&words, room.x / size);
        if lines.len() <= max_lines(size) && (!broke_a_word || whole <= BREAKS_WORDS_AT) {
            return (lines.join("\n"), size);
        }
    }
    let size = f32::from(CUT_AT);
    let (mut lines, _) = wrap(&words, room.x / size);
    lines.truncate(max_lines(size));
    if let Some(last) = lines.last_mut() {
        while ems(last) + ems("…") > room.x / size && last.pop().is_some() {}
        last.push('…');
    }
    (lines.join("\n"), size)
}
