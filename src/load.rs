//! Puts the game together: the shared rules, the built-in markers and content, and a plugin's own.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{fmt, io};

use tidewire_battle::{DuplicateName, Game, Rules};
use tidewire_content::{Layer, Problem, Store};

/// Why a game cannot be put together.
#[non_exhaustive]
pub enum LoadError {
    /// The plugin uses a name that is taken.
    DuplicateName(DuplicateName),
    /// A content folder cannot be opened.
    Folder(PathBuf, io::Error),
    /// Content files are bad.
    Content(Vec<Problem>),
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::DuplicateName(error) => error.fmt(f),
            Self::Folder(folder, error) => write!(f, "cannot open the folder {}: {error}", folder.display()),
            Self::Content(problems) => problems.iter().try_for_each(|problem| writeln!(f, "{problem}")),
        }
    }
}

// In words, since this is what `unwrap` shows to whoever has to fix the file.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for LoadError {}

/// The built-in game, whatever files lie about on this machine. It is loaded once for all tests.
///
/// ```
/// # use tidewire::prelude::*;
/// assert_eq!(game().catalog.navi("wick").unwrap().hp.get(), 500);
/// ```
pub fn game() -> Game {
    static GAME: LazyLock<Game> = LazyLock::new(|| game_with(|_| {}).expect("the built-in content is sound"));
    GAME.clone()
}

/// The built-in game with a plugin's markers, and the folders that it names with [`Rules::content`].
///
/// ```
/// # use tidewire::prelude::*;
/// #[derive(Component, Clone, Default, Hash)]
/// struct Mine;
///
/// let taken = game_with(|rules| _ = rules.behaviour::<Mine>(Role::Passive, "lamplight"));
/// assert!(matches!(taken, Err(LoadError::DuplicateName(DuplicateName("lamplight")))));
/// ```
pub fn game_with(plugin: impl FnOnce(&mut Rules)) -> Result<Game, LoadError> {
    let (rules, mut store) = (rules_with(plugin)?, Store::new(&tidewire_builtin::FILES));
    for folder in rules.content_folders() {
        store.layers.push(open_folder(folder)?);
    }
    let game = Game::load(rules, store);
    if game.catalog.problems.is_empty() {
        Ok(game)
    } else {
        Err(LoadError::Content(game.catalog.problems.clone()))
    }
}

pub(crate) fn rules_with(plugin: impl FnOnce(&mut Rules)) -> Result<Rules, LoadError> {
    let both = |rules: &mut Rules| {
        tidewire_characters::plugin(rules);
        plugin(rules);
    };
    Rules::new(both).map_err(LoadError::DuplicateName)
}

pub(crate) fn open_folder(folder: &std::path::Path) -> Result<Layer, LoadError> {
    Layer::folder(folder).map_err(|error| LoadError::Folder(folder.into(), error))
}
