//! A deck and its stowage as a short text. Chips and fittings go by a hash of their id, so that a code outlives
//! changes to the catalog.

use tidewire_content::{Catalog, DECK_SIZE, DeckList, Hull, Letter, Spot, id_of};
use tidewire_words::{list_with, t};

use crate::stowage::Stowage;

/// For a deck alone, and for one with a count of fittings, and those, before its chips.
const PREFIXES: [&str; 2] = ["TW1", "TW2"];
/// A hash, a column with the turns, and a row.
const FITTING_SYMBOLS: usize = HASH_SYMBOLS + 2;
const MAX_FITTINGS: usize = (Hull::COLUMNS * Hull::ROWS) as usize;
/// No `_`, which chat programs take for emphasis. A code always ends on one of the first 27.
const SYMBOLS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-+";
const HASH_SYMBOLS: usize = 3;
const ANY_LETTER: u8 = 26;
/// Added to a letter's symbol when another copy of the same chip follows.
const MORE: u8 = 32;
const LONGEST: usize =
    PREFIXES[0].len() + HASH_SYMBOLS + 1 + MAX_FITTINGS * FITTING_SYMBOLS + DECK_SIZE * (HASH_SYMBOLS + 1);

fn hash(bytes: &[u8]) -> [u8; HASH_SYMBOLS] {
    let crc = crc32fast::hash(bytes);
    std::array::from_fn(|place| (crc >> (6 * place) & 63) as u8)
}

/// What a code holds.
#[derive(Debug, PartialEq)]
pub struct Shared {
    pub deck: DeckList,
    pub stowage: Stowage,
    /// How many chips and fittings were left out, because no one file here answers to them.
    pub unknown_chips: usize,
    pub unknown_fittings: usize,
}

pub fn encode(deck: &DeckList, stowage: &Stowage) -> String {
    let (cards, mut body) = (deck.cards().collect::<Vec<_>>(), Vec::new());
    let is_on_the_plan = |it: &&(String, Spot)| {
        (0..Hull::COLUMNS).contains(&it.1.corner.0) && (0..Hull::ROWS).contains(&it.1.corner.1)
    };
    let fittings: Vec<_> = stowage.0.iter().filter(is_on_the_plan).take(MAX_FITTINGS).collect();
    body.extend((!fittings.is_empty()).then_some(fittings.len() as u8));
    for (id, Spot { corner: (column, row), turns }) in &fittings {
        body.extend(hash(id_of(id).as_bytes()).into_iter().chain([*column as u8 * 4 + turns, *row as u8]));
    }
    for copies in cards.chunk_by(|a, b| a.0 == b.0) {
        body.extend(hash(id_of(copies[0].0).as_bytes()));
        for (left, (_, letter)) in (0..copies.len()).rev().zip(copies) {
            body.push(letter.rank().unwrap_or(ANY_LETTER) + if left > 0 { MORE } else { 0 });
        }
    }
    let symbols = hash(&body).into_iter().chain(body).map(|value| char::from(SYMBOLS[usize::from(value)]));
    PREFIXES[usize::from(!fittings.is_empty())].chars().chain(symbols).collect()
}

pub fn decode(code: &str, catalog: &Catalog) -> Result<Shared, String> {
    // Chat programs break lines, and people add quotes and full stops.
    let code =
        code.trim_matches(|it: char| !it.is_ascii_alphanumeric()).chars().filter(|it| !it.is_whitespace());
    let code: String = code.take(LONGEST + 1).collect();
    let Some(symbols) = PREFIXES.iter().find_map(|prefix| code.strip_prefix(prefix)) else {
        return Err(if code.starts_with("TW") && code[2..].starts_with(|it: char| matches!(it, '3'..='9')) {
            t!("code-code-from-newer").into()
        } else {
            t!("code-unknown", prefixes = list_with("list-or", PREFIXES))
        });
    };
    let mistyped = || t!("code-code-mistyped-or").to_owned();
    let values = symbols.bytes().map(|symbol| SYMBOLS.iter().position(|&it| it == symbol).map(|at| at as u8));
    let values = values.collect::<Option<Vec<u8>>>().ok_or_else(mistyped)?;
    let (_, mut body) =
        values.split_first_chunk().filter(|(sum, it)| **sum == hash(it)).ok_or_else(mistyped)?;

    let (mut stowage, mut unknown_fittings) = (Stowage::default(), 0);
    if code.starts_with(PREFIXES[1]) {
        let (&count, rest) = body.split_first().ok_or_else(mistyped)?;
        let fittings;
        (fittings, body) =
            rest.split_at_checked(usize::from(count) * FITTING_SYMBOLS).ok_or_else(mistyped)?;
        for &[ref wanted @ .., column, row] in fittings.as_chunks::<FITTING_SYMBOLS>().0 {
            match catalog.fittings.keys().filter(|id| hash(id.as_bytes()) == *wanted).collect::<Vec<_>>()[..]
            {
                [id] => stowage.0.push((id.clone(), Spot::from(((column / 4) as i8, row as i8, column)))),
                _ => unknown_fittings += 1,
            }
        }
    }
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
        ..=DECK_SIZE => Ok(Shared { deck, stowage, unknown_chips: unknown, unknown_fittings }),
        _ => Err(t!("code-code-has-more", deck_size = DECK_SIZE)),
    }
}
