//! The player's order of packs, and those that are turned off.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};

use crate::{Problem, Source, Store};

const VERSION: u32 = 1;

/// Each is a pack's id. One whose pack is gone is kept.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct PackList {
    /// A later one goes over an earlier.
    pub order: Vec<String>,
    pub off: BTreeSet<String>,
}

#[derive(Deserialize, Serialize)]
struct Saved {
    version: u32,
    data: PackList,
}

impl PackList {
    pub const FILE: &str = "packs.save";

    pub fn read(path: &Path) -> Result<Self, Problem> {
        let bytes = match Store::read_bounded(path, Source::MAX_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
            read => read.map_err(|error| Problem::new(path.display(), error))?,
        };
        match Source::decode(path.display(), &bytes)?.parse()? {
            Saved { version: ..=VERSION, data } => Ok(data),
            _ => Err(Problem::new(path.display(), "it is from a newer Tidewire, so every pack is on")),
        }
    }

    /// The packs that are not among these go after them.
    pub fn put_in_order(&mut self, ids: Vec<String>) {
        self.order.retain(|it| !ids.contains(it));
        self.order.splice(..0, ids);
    }

    /// Leaves alone a file that it cannot read.
    pub fn change(path: &Path, change: impl FnOnce(&mut Self)) -> Result<(), Problem> {
        let mut data = Self::read(path)?;
        change(&mut data);
        let write = || {
            let text = ron::ser::to_string_pretty(&Saved { version: VERSION, data }, Default::default());
            let mut file = AtomicWriteFile::open(path)?;
            writeln!(file, "{}", text.map_err(io::Error::other)?)?;
            file.commit()
        };
        write().map_err(|error| Problem::new(path.display(), error))
    }
}
