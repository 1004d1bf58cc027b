//! Translations: every `languages/TAG/*.ftl` in a content folder or a pack.

mod review;
mod starter;
mod texts;

use std::collections::BTreeSet;

use bevy_ecs::resource::Resource;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use tidewire_battle::Game;
use tidewire_content::{Catalog, PackState, Problem, Source, Store, StorePath, language_of, unknown};
use tidewire_words::{Language, Messages, PSEUDO};
pub use unic_langid::LanguageIdentifier as Tag;

pub use texts::{Text, move_title, texts_of};

/// The message that makes a folder a whole language, and not only a mod's words in one.
const NAME: &str = "language-name";

struct File {
    tag: Tag,
    path: StorePath,
    /// It is built in, or a checkout's copy of one that is.
    is_the_games: bool,
    messages: Messages,
}

#[derive(Resource, Default)]
pub struct Languages {
    /// A later one overrides an earlier.
    files: Vec<File>,
    pub problems: Vec<Problem>,
}

pub fn parse_tag(text: &str) -> Result<Tag, String> {
    text.parse().map_err(|_| format!("`{text}` is no language's tag: one looks like `de` or `pt-BR`"))
}

fn english() -> Tag {
    parse_tag("en").unwrap_or_default()
}

fn is_the_games(file: &StorePath, game: &Game) -> bool {
    game.catalog.pack_of(file).is_none() && game.store.find(&StorePath { layer: 0, ..file.clone() }).is_ok()
}

impl Languages {
    pub fn find(game: &Game) -> Self {
        let (store, mut it) = (&game.store, Self::default());
        let packs =
            game.catalog.packs.iter().filter(|it| it.state == PackState::On).filter_map(|it| it.layer);
        for layer in [0].into_iter().chain(packs).chain(1..=store.layers.len()) {
            let mut files = store.files_in(layer);
            files.retain(|it| it.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ftl")));
            files.sort();
            for path in files.into_iter().filter(|it| layer == 0 || !store.is_as_built_in(it)) {
                it.add(path, game).unwrap_or_else(|problem| it.problems.push(problem));
            }
        }
        it
    }

    fn add(&mut self, path: StorePath, game: &Game) -> Result<(), Problem> {
        let name = game.store.name(&path);
        let misplaced = "this file is not read: put it in a folder such as `languages/de`";
        let tag = language_of(name.as_ref()).ok_or(misplaced.into()).and_then(parse_tag);
        let tag = tag.map_err(|cause| Problem::new(&name, cause))?;
        let bytes = game.store.read(&path, Source::MAX_BYTES).map_err(|error| Problem::new(&name, error))?;
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        if is_malformed {
            return Err(Problem::new(&name, "this is not UTF-8 text: save the file as UTF-8"));
        }
        let (messages, faults) = Messages::parse(&text);
        self.problems.extend(faults.into_iter().map(|(line, cause)| at_line(&name, line, cause)));
        let is_the_games = is_the_games(&path, game);
        // A checkout's changed file speaks for the copy of it that was built in.
        self.files.retain(|it| !is_the_games || it.path.layer > 0 || it.path.path != path.path);
        self.files.push(File { tag, path, is_the_games, messages });
        Ok(())
    }

    pub fn files(&self) -> impl Iterator<Item = &StorePath> {
        self.files.iter().map(|it| &it.path)
    }

    fn whole(&self) -> Vec<Tag> {
        let named = self.files.iter().filter(|it| it.messages.has(NAME)).map(|it| it.tag.clone());
        Vec::from_iter(named.chain([english()]).collect::<BTreeSet<_>>())
    }

    /// Each whole language's tag, and its name for itself.
    pub fn choices(&self) -> Vec<(String, String)> {
        let named = |tag: Tag| {
            let files = self.files.iter().filter(|it| it.tag == tag).map(|it| it.messages.only(NAME));
            (tag.to_string(), Language::new(vec![(tag.clone(), files.collect())]).text(NAME).into())
        };
        self.whole().into_iter().map(named).collect()
    }

    /// The one that best suits the first of these that any suits.
    pub fn best(&self, wanted: impl IntoIterator<Item: AsRef<str>>) -> Option<String> {
        let (whole, wanted) = (self.whole(), wanted.into_iter().flat_map(|it| parse_tag(it.as_ref())));
        let wanted: Vec<_> = wanted.collect();
        let best = negotiate_languages(&wanted, &whole, None, NegotiationStrategy::Filtering);
        best.first().map(ToString::to_string)
    }

    /// For a tag that is asked for by name.
    pub fn require(&self, tag: &str) -> Result<String, String> {
        let tags: Vec<_> = self.whole().iter().map(Tag::to_string).collect();
        let found = if tag.eq_ignore_ascii_case(PSEUDO) { Some(PSEUDO.into()) } else { self.best([tag]) };
        found.ok_or_else(|| unknown("language", tag, tags.iter().map(|it| &it[..]), "see the settings"))
    }

    /// `es-MX` falls back on `es`, and then on English.
    fn chain(&self, tag: &Tag, takes: impl Fn(&File) -> bool) -> Language {
        let mut tags = vec![tag.clone(), Tag::from_parts(tag.language, None, None, &[]), english()];
        tags.dedup();
        let files = |tag: &Tag| {
            self.files.iter().filter(|it| it.tag == *tag && takes(it)).map(|it| it.messages.clone()).collect()
        };
        Language::new(tags.iter().map(|tag| (tag.clone(), files(tag))).collect())
    }

    pub fn open(&self, tag: &str, game: &Game) -> Language {
        let (catalog, texts) = (&*game.catalog, texts_of(&game.catalog));
        let mut language = if tag == PSEUDO {
            Language::pseudo(texts.iter().map(|it| &it.words[..]))
        } else {
            self.translated(&parse_tag(tag).unwrap_or_default(), &texts, game)
        };
        translate_upgraded(&mut language, catalog);
        language
    }

    /// Content is translated by its words, so that a replay's is too, and what extends another.
    fn translated(&self, tag: &Tag, texts: &[Text], game: &Game) -> Language {
        let mut language = self.chain(tag, |_| true);
        let mut translate = |texts: &[Text], is_the_games| {
            let files = self.chain(tag, |it| it.is_the_games == is_the_games);
            for text in texts {
                files.find(&text.key, None).inspect(|it| language.translate(&text.words, it));
            }
        };
        translate(texts, false);
        // The game's own translations are not of the words of a mod that takes one of its ids.
        let replaces = |files: &Vec<StorePath>| {
            files.first().is_some_and(|it| it.layer == 0)
                && files.last().is_some_and(|it| !is_the_games(it, game))
        };
        if game.catalog.history.values().any(replaces) {
            let built_in = Catalog::load(&Store::new(game.store.built_in), &game.rules.behaviour_names());
            translate(&texts_of(&built_in), true);
        } else {
            translate(texts, true);
        }
        language
    }
}

/// An upgraded chip's name and text are made of two, which need not keep their order.
fn translate_upgraded(language: &mut Language, catalog: &Catalog) {
    for (chip, upgrade) in
        catalog.chips.values().flat_map(|chip| catalog.upgrades.values().map(move |it| (chip, it)))
    {
        if let Some(own) = language.content(&upgrade.name) {
            let [name, text, added] =
                [&chip.name, &chip.text, &upgrade.text].map(|it| language.content(it).unwrap_or(it));
            let name = language.format("upgraded-chip", [("upgrade", own.into()), ("chip", name.into())]);
            language.translate(&format!("{} {}", upgrade.name, chip.name), &name);
            language.translate(&format!("{} {}", chip.text, upgrade.text), &format!("{text} {added}"));
        }
    }
}

fn at_line(file: &str, line: usize, message: String) -> Problem {
    Problem { position: Some((line, 1)), ..Problem::new(file, message) }
}
