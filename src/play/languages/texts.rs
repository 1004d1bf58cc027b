//! The words in content files, each with the key that a translation gives it.

use std::sync::Arc;

use tidewire_content::{Catalog, CueTable, Def, Kind, StorePath, Trigger, title_of};
use tidewire_words::capital;

pub struct Text<'a> {
    pub key: String,
    pub words: String,
    pub file: &'a StorePath,
}

/// A virus's move goes by its name in the file.
pub fn move_title(name: &str) -> String {
    capital(&name.replace('_', " "))
}

/// Fluent's names are ASCII.
fn spelt(id: &str) -> String {
    let spell = |it: char| match it {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '-' | '_' => it.to_string(),
        _ => format!("_{:x}_", u32::from(it)),
    };
    id.chars().map(spell).collect()
}

type Attribute = (String, String);

fn text(words: &str) -> Vec<Attribute> {
    vec![("text".into(), words.into())]
}

fn numbered<'a>(name: &str, all: impl IntoIterator<Item = Option<&'a String>>) -> Vec<Attribute> {
    (1..).zip(all).filter_map(|(number, it)| Some((format!("{name}-{number}"), it?.clone()))).collect()
}

fn of_triggers(triggers: &[Arc<Trigger>]) -> Vec<Attribute> {
    numbered("trigger", triggers.iter().map(|it| it.words.as_ref()))
}

fn of_cues(cues: &CueTable) -> Vec<Attribute> {
    let words =
        cues.iter().filter_map(|(name, it)| Some((format!("cue-{}", spelt(name)), it.words.clone()?)));
    let doubles = cues.iter().filter(|it| it.1.double.is_some());
    words.chain(doubles.map(|(name, _)| (format!("double-{}", spelt(name)), title_of(name)))).collect()
}

fn add<'a, T>(
    all: &mut Vec<Text<'a>>,
    kind: Kind,
    def: &'a Def<T>,
    name: &str,
    attributes: &[Vec<Attribute>],
) {
    let id = format!("{}_{}", kind.name(), spelt(&def.id));
    let others =
        attributes.concat().into_iter().map(|(attribute, words)| (format!("{id}.{attribute}"), words));
    let texts = [(id.clone(), name.into())].into_iter().chain(others).filter(|it| !it.1.trim().is_empty());
    all.extend(texts.map(|(key, words)| Text { key, words, file: def.file() }));
}

/// A definition's texts are together, with its name first.
pub fn texts_of(catalog: &Catalog) -> Vec<Text<'_>> {
    let mut texts = Vec::new();
    let all = &mut texts;
    for it in catalog.navis.values() {
        add(all, Kind::Navi, it, &it.name, &[text(&it.text), of_cues(&it.cues), of_triggers(&it.triggers)]);
    }
    for it in catalog.viruses.values() {
        let moves = it.moves.keys().map(|name| (format!("move-{}", spelt(name)), move_title(name))).collect();
        add(
            all,
            Kind::Virus,
            it,
            &it.name,
            &[text(&it.text), moves, of_cues(&it.cues), of_triggers(&it.triggers)],
        );
    }
    for (kind, shelf) in [(Kind::Chip, &catalog.chips), (Kind::Signal, &catalog.signals)] {
        shelf.values().for_each(|it| add(all, kind, it, &it.name, &[text(&it.text), of_cues(&it.cues)]));
    }
    for it in catalog.upgrades.values() {
        add(all, Kind::Upgrade, it, &it.name, &[text(&it.text)]);
    }
    for it in catalog.forms.values() {
        add(all, Kind::Form, it, &it.name, &[text(&it.text), of_cues(&it.cues), of_triggers(&it.triggers)]);
    }
    for (kind, shelf) in [(Kind::Fitting, &catalog.fittings), (Kind::Trait, &catalog.traits)] {
        shelf
            .values()
            .for_each(|it| add(all, kind, it, &it.name, &[text(&it.text), of_triggers(&it.triggers)]));
    }
    catalog.stages.values().for_each(|it| add(all, Kind::Stage, it, &it.name, &[]));
    catalog.encounters.values().for_each(|it| add(all, Kind::Encounter, it, &it.name, &[text(&it.text)]));
    catalog.seas.values().for_each(|it| add(all, Kind::Sea, it, &it.name, &[text(&it.text)]));
    catalog.feats.values().for_each(|it| add(all, Kind::Feat, it, &it.name, &[text(&it.text)]));
    for it in catalog.events.values() {
        let attributes = [
            numbered("line", it.lines.iter().map(Some)),
            numbered("choice", it.choices.iter().map(|it| Some(&it.text))),
            numbered("says", it.choices.iter().map(|it| Some(&it.says))),
            numbered("risk", it.choices.iter().map(|it| it.risk.as_ref().map(|it| &it.says))),
        ];
        add(all, Kind::Event, it, &it.name, &attributes);
    }
    for it in catalog.stories.values() {
        add(all, Kind::Story, it, &it.name, &[numbered("line", it.lines.iter().map(|it| Some(&it.1)))]);
    }
    texts
}
