//! Reading the names that other people give their bones and clips.

/// Words of a bone that only steers others, or marks where one ends.
pub(crate) const HELPERS: &str = "ik fk pole target ctrl control twist roll end mch tweak nub top parent";

/// The words of a name, in lower case: `Armature|1_runFast.R` has armature, run, fast and r.
pub(crate) fn words(name: &str) -> Vec<String> {
    let letters: Vec<_> = name.chars().collect();
    let mut spaced = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        let is_lower =
            |at: Option<usize>| at.and_then(|at| letters.get(at)).is_some_and(|it| it.is_lowercase());
        if letter.is_uppercase() && (is_lower(at.checked_sub(1)) || is_lower(Some(at + 1))) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    spaced.to_lowercase().split_whitespace().map(String::from).collect()
}

pub(crate) fn has_any(words: &[String], wanted: &str) -> bool {
    wanted.split(' ').any(|word| words.iter().any(|its| its == word))
}
