//! Every word that a player reads, from Fluent files. The English ones are built in, so they are always there.
//!
//! Each thread has a language of its own, which is English until [`speak`] is called. What is logged, saved or sent to
//! another game is made with [`english!`], and [`retold`] where it is shown.

mod language;
mod messages;
mod pseudo;
mod reports;

use std::cell::RefCell;
use std::fmt::Debug;
use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;

pub use fluent_bundle::FluentValue as Value;
pub use language::Language;
pub use messages::{ENGLISH_FILES, Message, Messages, english_messages};
pub use pseudo::PSEUDO;
pub use reports::retold;

thread_local! {
    static ENGLISH: Rc<Language> = Rc::new(Language::new(Vec::new()));
    static SPOKEN: RefCell<Rc<Language>> = RefCell::new(english());
}

/// For this thread, from now on.
pub fn speak(language: Language) {
    SPOKEN.set(Rc::new(language));
}

pub fn spoken() -> Rc<Language> {
    SPOKEN.with_borrow(Rc::clone)
}

pub fn english() -> Rc<Language> {
    ENGLISH.with(Rc::clone)
}

/// A message in the language in use: `t!("cabin-aboard", count = 3)`. A dot leads to an attribute.
#[macro_export]
macro_rules! t {
    ($($message:tt)*) => { $crate::message!($crate::spoken(), $($message)*) };
}

/// The same in English, for one of `reports.ftl`.
#[macro_export]
macro_rules! english {
    ($($message:tt)*) => { $crate::message!($crate::english(), $($message)*) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($language:expr, $key:expr $(,)?) => { $language.text($key) };
    ($language:expr, $key:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $language.format($key, [$((stringify!($name), $crate::Arg::value(&$crate::message!(@value $name $($value)?)))),+])
    };
}

/// What can fill a gap in a message. Only a number has a plural and a decimal sign.
pub trait Arg {
    fn value(&self) -> Value<'static>;
}

macro_rules! args {
    ($($number:ty)*; $($text:ty),*) => {
        $(impl Arg for $number {
            fn value(&self) -> Value<'static> {
                Value::from(*self as f64)
            }
        })*
        $(impl Arg for $text {
            fn value(&self) -> Value<'static> {
                Value::from(self.to_string())
            }
        })*
    };
}

args!(u8 u16 u32 usize i8 i16 i32 i64 f64; str, String, u64, std::io::Error, std::path::Display<'_>, std::net::SocketAddr);

impl<T: Arg + ?Sized> Arg for &T {
    fn value(&self) -> Value<'static> {
        T::value(self)
    }
}

/// A name or a text from a content file, in the language in use if it has been translated.
pub fn local(text: &str) -> &str {
    spoken().content(text).unwrap_or(text)
}

/// The key of a variant: `element-brine` for `Element::Brine`.
pub fn key_of(prefix: &str, variant: impl Debug) -> String {
    let mut key = prefix.to_owned();
    for letter in format!("{variant:?}").chars().take_while(char::is_ascii_alphanumeric) {
        key.extend(letter.is_ascii_uppercase().then_some('-'));
        key.push(letter.to_ascii_lowercase());
    }
    key
}

/// What a variant is called.
pub fn called(prefix: &str, variant: impl Debug) -> &'static str {
    t!(&key_of(prefix, variant))
}

/// Joined by a message that has a `$first` and a `$second`.
pub fn list_with(key: &str, items: impl IntoIterator<Item: AsRef<str>>) -> String {
    let items = items.into_iter().map(|it| it.as_ref().to_owned());
    items.reduce(|first, second| t!(key, first, second)).unwrap_or_default()
}

pub fn commas(items: impl IntoIterator<Item: AsRef<str>>) -> String {
    list_with("list-comma", items)
}

/// To so many places, with the language's decimal sign.
pub fn decimal(number: f32, places: usize) -> String {
    format!("{number:.places$}").replace('.', t!("language-decimal-sign"))
}

pub fn capital(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// For sorting and searching: with no case, and no accents on Latin letters.
pub fn folded(words: &str) -> String {
    words.to_lowercase().nfd().filter(|it| !('\u{300}'..'\u{370}').contains(it)).collect()
}

/// Whether it is of a script that puts no spaces between words.
pub fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{2E80}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{FF00}'..='\u{FFEF}')
}
