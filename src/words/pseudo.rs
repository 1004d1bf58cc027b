//! A made-up language that shows which words have no room to grow, and which were never put in a message.

pub const PSEUDO: &str = "en-XA";

/// Every vowel is accented and doubled, which adds about a third.
pub(crate) fn lengthened(text: &str) -> String {
    let accented = |letter: char| "aeiouAEIOU".find(letter).and_then(|place| "áéíóúÁÉÍÓÚ".chars().nth(place));
    text.chars().flat_map(|letter| accented(letter).map_or(vec![letter], |it| vec![it; 2])).collect()
}
