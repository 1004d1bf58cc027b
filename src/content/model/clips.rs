//! The battle clips of the model contract, and the names that other people's models give them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clip {
    Idle,
    Move,
    Shoot,
    Charge,
    Attack,
    Throw,
    Cast,
    Guard,
    Hurt,
    Defeat,
    Victory,
}

/// The contract's own name comes first.
const LIKELY_WORDS: [(Clip, &[&str]); 11] = [
    (Clip::Idle, &["idle"]),
    (Clip::Move, &["move", "run", "running", "sprint", "walk", "walking"]),
    (Clip::Shoot, &["shoot", "fire"]),
    (Clip::Charge, &["charge", "aiming", "aim"]),
    (Clip::Attack, &["attack", "melee", "slash", "punch"]),
    (Clip::Throw, &["throw"]),
    (Clip::Cast, &["cast", "spellcast", "interact"]),
    (Clip::Guard, &["guard", "blocking", "block"]),
    (Clip::Hurt, &["hurt", "hit"]),
    (Clip::Defeat, &["defeat", "death", "die"]),
    (Clip::Victory, &["victory", "cheer", "win"]),
];

/// For each clip, the shortest of the names that hold its likeliest word.
pub(super) fn match_names(names: &[&str]) -> Vec<(Clip, usize)> {
    let with_word = |word: &str| {
        let has_word = |name: &str| {
            name.split(|letter: char| !letter.is_alphabetic()).any(|part| part.eq_ignore_ascii_case(word))
        };
        (0..names.len())
            .filter(|&index| has_word(names[index]) && !names[index].starts_with(super::ARM))
            .min_by_key(|&index| names[index].len())
    };
    let find =
        |&(clip, words): &(Clip, &[&str])| Some((clip, words.iter().find_map(|word| with_word(word))?));
    LIKELY_WORDS.iter().filter_map(find).collect()
}
