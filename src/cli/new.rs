//! `tidewire new`

use std::fs;
use std::io::Write;

use tidewire_battle::Rules;
use tidewire_content::{Kind, Role, id_of, title_of};
use unicode_normalization::char::is_combining_mark;

use super::args::Starter;
use super::folders::Folders;
use super::{Failure, Game, say};

const LONGEST_ID: usize = 40;

/// A starter's kind, its text, and the command that plays it.
type Parts = (Kind, &'static str, &'static str);

impl Starter {
    /// None for a language.
    pub(super) fn parts(self) -> Option<Parts> {
        Some(match self {
            Self::Navi => (Kind::Navi, include_str!("starters/navi.ron"), "battle --navi"),
            Self::Chip => (Kind::Chip, include_str!("starters/chip.ron"), "battle --chips"),
            Self::Signal => (Kind::Signal, include_str!("starters/signal.ron"), "battle --chips"),
            Self::Virus => (Kind::Virus, include_str!("starters/virus.ron"), "battle --vs"),
            Self::Boss => (Kind::Virus, include_str!("starters/boss.ron"), "battle --vs"),
            Self::Stage => (Kind::Stage, include_str!("starters/stage.ron"), "battle --stage"),
            Self::Form => (Kind::Form, include_str!("starters/form.ron"), "battle --forms"),
            Self::Fitting => (Kind::Fitting, include_str!("starters/fitting.ron"), "battle --fittings"),
            Self::Trait => (Kind::Trait, include_str!("starters/trait.ron"), "battle --vs-traits"),
            Self::Upgrade => (Kind::Upgrade, include_str!("starters/upgrade.ron"), "battle --chips"),
            Self::Sea => (Kind::Sea, include_str!("starters/sea.ron"), "voyage --place islands --sea"),
            Self::Event => (Kind::Event, include_str!("starters/event.ron"), "voyage --event"),
            Self::Story => (Kind::Story, include_str!("starters/story.ron"), "voyage --story"),
            Self::Feat => (Kind::Feat, include_str!("starters/feat.ron"), "voyage"),
            Self::Encounter => {
                (Kind::Encounter, include_str!("starters/encounter.ron"), "battle --encounter")
            }
            Self::Language => return None,
        })
    }
}

pub(super) fn new(
    rules: Rules,
    folders: &Folders,
    (kind, template, command): Parts,
    name: &str,
) -> Result<(), Failure> {
    let id = id_of(name);
    let is_plain = id.chars().all(|it| it.is_alphanumeric() || "-_ ".contains(it) || is_combining_mark(it));
    if !is_plain
        || !id.starts_with(char::is_alphanumeric)
        || id.ends_with(' ')
        || id.chars().count() > LONGEST_ID
    {
        let rule = format!(
            "use up to {LONGEST_ID} letters, digits, spaces, `-` and `_`, and start with a letter or digit"
        );
        return Err(Failure::Usage(format!("`{name}` cannot be an id: {rule}")));
    }
    let path = folders.own().join(format!("{id}.{}.ron", kind.name()));
    let unwritable = |error| Failure::Failed(format!("cannot write {}: {error}", path.display()));
    fs::create_dir_all(folders.own()).map_err(unwritable)?;
    let Game { rules, store, catalog } = Game::load(rules, folders.store()?);
    let rivals = match kind {
        Kind::Navi | Kind::Virus => [Kind::Navi, Kind::Virus],
        Kind::Chip | Kind::Signal => [Kind::Chip, Kind::Signal],
        _ => [kind; 2],
    };
    if let Some(file) = rivals.into_iter().find_map(|kind| catalog.file_of(kind, &id)) {
        return Err(Failure::Failed(format!(
            "the id `{id}` is taken by {}: choose another",
            store.name(file)
        )));
    }
    let argument = if id.contains(' ') { format!("\"{id}\"") } else { id.clone() };
    // Copies of this chip do not fuse, which would hide the upgrade.
    let chip = if kind == Kind::Upgrade { "round_shot+" } else { "" };
    let subject = if kind == Kind::Feat { String::new() } else { format!(" {chip}{argument}") };
    let (behaviours, play) = (rules.behaviour_names(), format!("tidewire {command}{subject}"));
    let choices = |role| behaviours.of(role).collect::<Vec<_>>().join(", ");
    let text = template
        .replace("$CHARGE_SHOTS", &choices(Role::ChargeShot))
        .replace("$PASSIVES", &choices(Role::Passive))
        .replace("$NAME", &title_of(name))
        .replace("$PLAY", &play)
        .replace("$VIEW", &format!("tidewire view {}:{argument}", kind.name()));
    fs::File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())).map_err(unwritable)?;
    say(format_args!("Wrote {}\nPlay it with: {play}", path.display()))
}
