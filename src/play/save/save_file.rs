//! One save file and its copy. Each is replaced whole or not at all, and never while it holds anything unread.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tidewire_content::Source;
use tidewire_words::english;

pub trait Saved: Serialize + DeserializeOwned + Default + Clone + PartialEq {
    const NAME: &str;
    /// The key of what reports call it.
    const WHAT: &str;
    /// Raised whenever a field is added, since an older game would otherwise call the file damaged.
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// All that is read of a file before its version is known.
#[derive(Deserialize)]
struct Stamp {
    version: u32,
}

enum Found<T> {
    Missing,
    Good(T),
    Damaged(String),
    /// It is from a newer game, or cannot be read just now.
    Untouchable(String),
}

fn look<T: Saved>(path: &Path) -> Found<T> {
    let (name, mut bytes) = (path.file_name().unwrap_or_default().display(), Vec::new());
    match File::open(path).and_then(|file| file.take(Source::MAX_BYTES + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Found::Missing,
        Err(error) => return Found::Untouchable(english!("save-unreadable", file = name.to_string(), error)),
        Ok(length) if length as u64 > Source::MAX_BYTES => {
            return Found::Damaged(english!("save-too-large", file = name.to_string()));
        }
        Ok(_) => {}
    }
    let read = Source::decode(&name, &bytes).and_then(|source| match source.parse::<Stamp>()?.version {
        version if version > T::VERSION => {
            Ok(Found::Untouchable(english!("save-newer", file = name.to_string(), version, own = T::VERSION)))
        }
        _ => Ok(Found::Good(source.parse::<Envelope<T>>()?.data)),
    });
    read.unwrap_or_else(|problem| Found::Damaged(problem.to_string()))
}

pub struct SaveFile<T> {
    folder: PathBuf,
    /// What was last read or written.
    kept: T,
    /// The file has been written, and its copy has not.
    owes_copy: bool,
}

impl<T: Saved> SaveFile<T> {
    /// Only reads, so that a damaged file can still be fixed by hand.
    pub fn open(folder: &Path, warnings: &mut Vec<String>) -> Self {
        let mut save_file = Self { folder: folder.into(), kept: T::default(), owes_copy: false };
        let (main, copy) = (look(&save_file.path("")), look(&save_file.path(".copy")));
        let start = match copy {
            Found::Good(_) => english!("save-from-copy"),
            _ => english!("save-afresh"),
        };
        let (file, folder) = (T::NAME, folder.display());
        warnings.extend(match (&main, &copy) {
            (Found::Good(_), _) | (Found::Missing, Found::Missing) => None,
            (Found::Untouchable(cause), _) | (Found::Missing, Found::Untouchable(cause)) => {
                Some(english!("save-untouched", cause, folder, what = english!(T::WHAT)))
            }
            (Found::Damaged(cause), _) | (Found::Missing, Found::Damaged(cause)) => {
                Some(english!("save-damaged", cause, what = start, file, folder))
            }
            (Found::Missing, Found::Good(_)) => Some(english!("save-gone", file, what = start)),
        });
        if let (Found::Good(value), _) | (_, Found::Good(value)) = (main, copy) {
            save_file.kept = value;
        }
        save_file
    }

    pub fn kept(&self) -> &T {
        &self.kept
    }

    pub fn is_up_to_date(&self, value: &T) -> bool {
        *value == self.kept && !self.owes_copy
    }

    /// Writes a value that has changed. Gives what the player should know of files that were in the way.
    pub fn keep(&mut self, value: &T) -> Result<Vec<String>, String> {
        if self.is_up_to_date(value) {
            return Ok(Vec::new());
        }
        let refusal = |cause: String| english!("save-failed", what = english!(T::WHAT), cause);
        let text = ron::ser::to_string_pretty(&Envelope { version: T::VERSION, data: value }, pretty());
        let text = text.map_err(|error| refusal(error.to_string()))? + "\n";
        let mut news = Vec::new();
        for ending in ["", ".copy"] {
            let path = self.path(ending);
            let failed = |error: io::Error| refusal(format!("{error} ({})", self.folder.display()));
            let in_the_way = match look::<T>(&path) {
                Found::Untouchable(cause) => return Err(refusal(cause)),
                Found::Damaged(_) => Some("save-damaged-kept"),
                Found::Good(theirs) if ending.is_empty() && theirs != self.kept => Some("save-rival-kept"),
                Found::Good(_) | Found::Missing => None,
            };
            if let Some(key) = in_the_way {
                news.push(english!(key, file = self.set_aside(&path).map_err(failed)?.display()));
            }
            self.write(&path, &text).map_err(failed)?;
            (self.kept, self.owes_copy) = (value.clone(), ending.is_empty());
        }
        Ok(news)
    }

    /// Not `.ron`, since the data folder is a content folder too.
    fn path(&self, ending: &str) -> PathBuf {
        self.folder.join(format!("{}{ending}.save", T::NAME))
    }

    fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let mut names = (1..u32::MAX).map(|number| self.path(&format!(".kept-{number}")));
        let free = names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::StorageFull)?;
        fs::rename(path, &free).map(|()| free)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }
}

fn pretty() -> ron::ser::PrettyConfig {
    ron::ser::PrettyConfig::new().depth_limit(3)
}
