//! Writes a corrected fit into a fighter's file.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use atomic_write_file::AtomicWriteFile;
use tidewire_content::{FighterDef, Fit, Kind, Source, Store, with_fit};
use tidewire_words::english;

/// Gives the file. One that is built in or zipped cannot be changed, so a new one in `folder` goes over it.
pub fn save_fit(fighter: &FighterDef, fit: &Fit, store: &Store, folder: &Path) -> Result<PathBuf, String> {
    let own = store.on_disk(fighter.file()).filter(|_| !store.is_as_built_in(fighter.file()));
    let kind = if matches!(fighter, FighterDef::Virus(_)) { Kind::Virus } else { Kind::Navi };
    let path = own.clone().unwrap_or_else(|| folder.join(format!("{}.{}.ron", fighter.id(), kind.name())));
    let save = || {
        let old = match own {
            Some(_) => Store::read_bounded(&path, Source::MAX_BYTES)?,
            None if path.exists() => {
                return Err(io::Error::other(english!("adjust-another-file-has")));
            }
            None => {
                format!("// Corrects how a model is fitted.\n(\n    extends: {:?},\n)\n", fighter.id()).into()
            }
        };
        let text = with_fit(&old, fit).map_err(io::Error::other)?;
        fs::create_dir_all(path.with_file_name(""))?;
        let mut file = AtomicWriteFile::open(&path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    save().map_err(|error| english!("adjust-cannot-be-saved", file = path.display(), error))?;
    Ok(path)
}
