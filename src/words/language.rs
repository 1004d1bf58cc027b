//! One language, with those that it falls back on.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use fluent_bundle::types::FluentNumberType;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use unic_langid::LanguageIdentifier;

use crate::Value;
use crate::messages::{Messages, english_messages};
use crate::pseudo::lengthened;

type Bundle = FluentBundle<Arc<FluentResource>>;

const MAX_DECIMALS: f64 = 4.0;

pub struct Language {
    /// The first that has a message gives it. The last is English.
    bundles: Vec<Bundle>,
    /// By the words of the content's own files.
    content: HashMap<String, &'static str>,
    /// Pages ask for the same ones on every frame.
    plain: RefCell<HashMap<String, &'static str>>,
}

/// Each text is kept once, however often its language is loaded.
fn interned(text: &str) -> &'static str {
    static ALL: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut all = ALL.lock().unwrap_or_else(PoisonError::into_inner);
    let text = all.get(text).copied().unwrap_or_else(|| String::from(text).leak());
    all.insert(text);
    text
}

/// The library's own takes any count of decimals, and panics on a large one.
fn number<'a>(given: &[Value<'a>], options: &FluentArgs) -> Value<'a> {
    let [Value::Number(number)] = given else { return Value::Error };
    let mut number = number.clone();
    if let Some(Value::Number(decimals)) = options.get("minimumFractionDigits") {
        number.options.minimum_fraction_digits = Some(decimals.value.min(MAX_DECIMALS) as usize);
    }
    if options.get("type") == Some(&"ordinal".into()) {
        number.options.r#type = FluentNumberType::Ordinal;
    }
    Value::Number(number)
}

fn signed<'a>(given: &[Value<'a>], _: &FluentArgs) -> Value<'a> {
    if let [Value::Number(number)] = given { format!("{:+}", number.value).into() } else { Value::Error }
}

fn with_a_comma<M>(value: &Value, _: &M) -> Option<String> {
    if let Value::Number(number) = value { Some(number.as_string().replace('.', ",")) } else { None }
}

fn format_in(bundle: &Bundle, key: &str, args: Option<&FluentArgs>) -> Option<String> {
    let pattern = match key.split_once('.') {
        Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(key)?.value()?,
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, args, &mut errors).into_owned();
    errors.is_empty().then_some(text)
}

fn bundle(tag: LanguageIdentifier, files: &[Messages]) -> Bundle {
    let mut bundle = Bundle::new(vec![tag]);
    // The marks that it would add are for right-to-left text, and the font has none.
    bundle.set_use_isolating(false);
    _ = (bundle.add_function("NUMBER", number), bundle.add_function("SIGNED", signed));
    files.iter().for_each(|it| bundle.add_resource_overriding(it.resource().clone()));
    if format_in(&bundle, "language-decimal-sign", None).as_deref() == Some(",") {
        bundle.set_formatter(Some(with_a_comma));
    }
    bundle
}

impl Language {
    /// Each tag with its files, of which a later one overrides an earlier. An earlier tag is preferred.
    pub fn new(chain: Vec<(LanguageIdentifier, Vec<Messages>)>) -> Self {
        let mut bundles: Vec<_> = chain.into_iter().map(|(tag, files)| bundle(tag, &files)).collect();
        bundles.push(bundle("en".parse().unwrap_or_default(), english_messages()));
        Self { bundles, content: HashMap::new(), plain: RefCell::default() }
    }

    /// English that is accented and longer, with these texts of content.
    pub fn pseudo<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut it = Self::new(Vec::new());
        it.bundles[0].set_transform(Some(|text| lengthened(text).into()));
        texts.into_iter().for_each(|text| it.translate(text, &lengthened(text)));
        it
    }

    /// Unless that text of content has a translation already.
    pub fn translate(&mut self, text: &str, translation: &str) {
        self.content.entry(text.into()).or_insert_with(|| interned(translation));
    }

    pub fn content(&self, text: &str) -> Option<&'static str> {
        self.content.get(text).copied()
    }

    /// None if no file has it, or if it needs what is not given.
    pub fn find(&self, key: &str, args: Option<&FluentArgs>) -> Option<String> {
        self.bundles.iter().find_map(|it| format_in(it, key, args))
    }

    fn found_or_key(&self, key: &str, args: Option<&FluentArgs>) -> String {
        self.find(key, args).unwrap_or_else(|| {
            // Tests find it. A player is better off with its key than with a crash.
            debug_assert!(false, "there is no message `{key}`, or it is not given all of its variables");
            key.into()
        })
    }

    pub fn text(&self, key: &str) -> &'static str {
        if let Some(text) = self.plain.borrow().get(key) {
            return text;
        }
        let text = interned(&self.found_or_key(key, None));
        self.plain.borrow_mut().insert(key.into(), text);
        text
    }

    pub fn format<'a>(&self, key: &str, args: impl IntoIterator<Item = (&'a str, Value<'a>)>) -> String {
        self.found_or_key(key, Some(&args.into_iter().collect()))
    }
}
