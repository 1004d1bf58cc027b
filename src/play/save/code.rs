//! A deck as a short text. Chips go by a hash of their id, so that a code outlives changes to the catalog.

use tidewire_content::{Catalog, DECK_SIZE, DeckList, Letter, id_of};

const PREFIX: &str = "TW1";
/// No `_`, which chat programs take for emphasis. A code always ends on one of the first 27.
const SYMBOLS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-+";
const HASH_SYMBOLS: usize = 3;
const ANY_LETTER: u8 = 26;
/// Added to a letter's symbol when another copy of the same chip follows.
const MORE: u8 = 32;
const LONGEST: usize = PREFIX.len() + HASH_SYMBOLS + DECK_SIZE * (HASH_SYMBOLS + 1);

fn hash(bytes: &[u8]) -> [u8; HASH_SYMBOLS] {
    let crc = crc32fast::hash(bytes);
    std::array::from_fn(|place| (crc >> (6 * place) & 63) as u8)
}

pub fn encode(deck: &DeckList) -> String {
    let (cards, mut body) = (deck.cards().collect::<Vec<_>>(), Vec::new());
    for copies in cards.chunk_by(|a, b| a.0 == b.0) {
        body.extend(hash(id_of(copies[0].0).as_bytes()));
        for (left, (_, letter)) in (0..copies.len()).rev().zip(copies) {
            body.push(letter.rank().unwrap_or(ANY_LETTER) + if left > 0 { MORE } else { 0 });
        }
    }
    let symbols = hash(&body).into_iter().chain(body).map(|value| char::from(SYMBOLS[usize::from(value)]));
    PREFIX.chars().chain(symbols).collect()
}

/// The deck, and how many of its chips were left out because no one chip here answers to them.
pub fn decode(code: &str, catalog: &Catalog) -> Result<(DeckList, usize), String> {
    // Chat programs break lines, and people add quotes and full stops.
    let code =
        code.trim_matches(|it: char| !it.is_ascii_alphanumeric()).chars().filter(|it| !it.is_whitespace());
    let code: String = code.take(LONGEST + 1).collect();
    let Some(symbols) = code.strip_prefix(PREFIX) else {
        return Err(if code.starts_with("TW") && code[2..].starts_with(|it: char| matches!(it, '2'..='9')) {
            "This code is from a newer Tidewire.".into()
        } else {
            format!("This is no deck code: one begins with {PREFIX}.")
        });
    };
    let mistyped = || "This code is mistyped or cut short. Capitals matter.".to_owned();
    let values = symbols.bytes().map(|symbol| SYMBOLS.iter().position(|&it| it == symbol).map(|at| at as u8));
    let values = values.collect::<Option<Vec<u8>>>().ok_or_else(mistyped)?;
    let (_, mut body) =
        values.split_first_chunk().filter(|(sum, it)| **sum == hash(it)).ok_or_else(mistyped)?;

    let (mut deck, mut unknown) = (DeckList::default(), 0);
    while !body.is_empty() {
        let (wanted, rest) = body.split_first_chunk().ok_or_else(mistyped)?;
        let letters;
        (letters, body) = rest.split_at(1 + rest.iter().position(|&it| it < MORE).ok_or_else(mistyped)?);
        let ids: Vec<_> = catalog.chips.keys().filter(|id| hash(id.as_bytes()) == *wanted).collect();
        for rank in letters.iter().map(|value| value % MORE) {
            let letter = if rank < ANY_LETTER { Letter::nth(rank.into()) } else { Letter::ANY };
            if let [id] = ids[..] { deck.add(id, letter) } else { unknown += 1 }
        }
    }
    match deck.cards().count() + unknown {
        ..=DECK_SIZE => Ok((deck, unknown)),
        _ => Err(format!("This code has more than {DECK_SIZE} chips.")),
    }
}
