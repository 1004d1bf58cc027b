//! The files that a translator starts from.

use std::collections::BTreeSet;

use tidewire_battle::Game;
use tidewire_words::{ENGLISH_FILES, english_messages};

use super::{Languages, NAME, Tag, Text, english, is_the_games};

/// As Fluent needs it, to read as it is.
fn escaped(words: &str) -> String {
    let spell = |it: char| match it {
        '{' | '}' => format!("{{\"{it}\"}}"),
        _ if it.is_control() => " ".into(),
        _ => it.to_string(),
    };
    words.trim().chars().map(spell).collect()
}

/// A message replaces the whole of an earlier one, so each is written with all that it has.
fn written(texts: &[Text]) -> String {
    let line = |it: &Text| match it.key.split_once('.') {
        Some((_, attribute)) => format!("    .{attribute} = {}\n", escaped(&it.words)),
        None => format!("{} = {}\n", it.key, escaped(&it.words)),
    };
    texts.iter().map(line).collect()
}

fn id_of(key: &str) -> &str {
    key.split('.').next().unwrap_or(key)
}

impl Languages {
    /// Each file's name, and in English all that the language lacks.
    pub fn starter(&self, tag: &Tag, game: &Game) -> Vec<(&'static str, String)> {
        let is_english = tag.language == english().language;
        let own = self.files.iter().filter(|it| it.tag == *tag);
        let had: BTreeSet<_> = own.flat_map(|it| it.messages.all()).map(|it| it.key).collect();
        let mut files = Vec::new();
        for (&(name, text), messages) in ENGLISH_FILES.iter().zip(english_messages()).filter(|_| !is_english)
        {
            let all = messages.all();
            let lacked: BTreeSet<_> =
                all.iter().map(|it| id_of(&it.key)).filter(|&id| !had.contains(id)).collect();
            let mut is_wanted = false;
            let lines = text.lines().filter(|line| {
                if !line.starts_with(' ') {
                    is_wanted =
                        had.is_empty() || line.split(' ').next().is_some_and(|id| lacked.contains(id));
                }
                is_wanted
            });
            let text: String = lines.map(|it| format!("{it}\n")).collect();
            files.push((name, text.replace(&format!("{NAME} = English"), &format!("{NAME} = {tag}"))));
        }
        let lacked =
            self.untranslated(tag, game).into_iter().filter(|it| !is_english || !is_the_games(it.file, game));
        let lacked: BTreeSet<_> = lacked.map(|it| it.key).collect();
        let ids: BTreeSet<_> = lacked.iter().map(|it| id_of(it)).collect();
        let mut texts = super::texts_of(&game.catalog);
        texts.retain(|it| {
            lacked.contains(&it.key)
                || ids.contains(id_of(&it.key)) && (had.contains(&it.key) || !it.key.contains('.'))
        });
        let language = self.open(&tag.to_string(), game);
        for text in &mut texts {
            text.words = language.content(&text.words).unwrap_or(&text.words).into();
        }
        files.push(("content.ftl", written(&texts)));
        files.retain(|it| !it.1.is_empty());
        files
    }
}
