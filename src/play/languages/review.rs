//! What a translation lacks, and what it has to no purpose.

use std::collections::{BTreeMap, BTreeSet};

use tidewire_battle::Game;
use tidewire_content::{Problem, unknown};
use tidewire_words::english_messages;

use super::{File, Languages, NAME, Tag, Text, at_line, english, is_the_games, texts_of};

const MAX_NAMED: usize = 8;
/// Of one file, since each looks through every key for the one that was meant.
const MAX_UNUSED: usize = 20;

impl Languages {
    /// The texts that the language has no words for, each once.
    pub(super) fn untranslated<'a>(&self, tag: &Tag, game: &'a Game) -> Vec<Text<'a>> {
        let (mut texts, mut seen) = (texts_of(&game.catalog), BTreeSet::new());
        let language = self.translated(tag, &texts, game);
        texts.retain(|it| language.content(&it.words).is_none() && seen.insert(it.words.clone()));
        texts
    }

    /// Warnings of missing and unused messages, and of variables that a message is not given.
    pub fn review(&self, game: &Game) -> Vec<Problem> {
        let own = english_messages().iter().flat_map(|it| it.all()).map(|it| (it.key, it.variables));
        let content = texts_of(&game.catalog).into_iter().map(|it| (it.key, BTreeSet::new()));
        let (known, mut all): (BTreeMap<_, _>, _) = (own.chain(content).collect(), Vec::new());
        for file in &self.files {
            let (name, messages) = (game.store.name(&file.path), file.messages.all());
            for it in messages.iter().filter(|it| !known.contains_key(&it.key)).take(MAX_UNUSED) {
                let cause = unknown(
                    "message",
                    &it.key,
                    known.keys().map(|it| &it[..]),
                    "nothing uses it, so remove it",
                );
                all.push(at_line(&name, it.line, cause));
            }
            for (it, given) in messages.iter().filter_map(|it| Some((it, known.get(&it.key)?))) {
                let cause = |name| unknown("variable", name, given.iter().copied(), "this message has none");
                all.extend(
                    it.variables.difference(given).map(|variable| at_line(&name, it.line, cause(variable))),
                );
            }
        }
        let mut folders = BTreeMap::<_, Vec<_>>::new();
        for file in &self.files {
            let owner = Some(file.path.layer).filter(|_| !file.is_the_games);
            folders.entry((&file.tag, owner)).or_default().push(file);
        }
        all.extend(folders.values().filter_map(|files| self.missing_from(files, game)));
        all
    }

    /// A whole language owes all of the game's words, and any folder those of the content that it comes with.
    fn missing_from(&self, files: &[&File], game: &Game) -> Option<Problem> {
        let (last, is_whole) = (files.last()?, files.iter().any(|it| it.messages.has(NAME)));
        let akin = self.files.iter().filter(|it| it.tag.matches(&last.tag, true, false));
        let had: BTreeSet<_> = akin.flat_map(|it| it.messages.all()).map(|it| it.key).collect();
        let own = english_messages().iter().flat_map(|it| it.all()).map(|it| it.key);
        let is_owed = |it: &Text| match is_the_games(it.file, game) {
            true => is_whole && last.tag.language != english().language,
            false => !last.is_the_games && it.file.layer == last.path.layer,
        };
        let content = self.untranslated(&last.tag, game).into_iter().filter(is_owed).map(|it| it.key);
        let own = own.filter(|key| is_whole && last.tag.language != english().language && !had.contains(key));
        let missing: Vec<_> = own.chain(content).collect();
        let named = missing.iter().take(MAX_NAMED).map(|it| format!("`{it}`")).collect::<Vec<_>>().join(", ");
        let more = if missing.len() > MAX_NAMED {
            format!(" and {} more", missing.len() - MAX_NAMED)
        } else {
            String::new()
        };
        let cause =
            format!("`{0}` lacks {named}{more}: `tidewire new language {0}` writes them out", last.tag);
        (!missing.is_empty()).then(|| Problem::new(game.store.name(&last.path), cause))
    }
}
