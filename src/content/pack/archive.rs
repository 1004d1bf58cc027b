//! A zip that is read as a folder would be.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use zip::ZipArchive;

use crate::discover::is_kind_folder;
use crate::store::too_big;
use crate::{StorePath, id_of};

pub const MAX_PACK_BYTES: u64 = 512 << 20;
pub const MAX_PACK_FILES: usize = 10_000;
/// A bigger file is read through a handle of its own, so that nothing else waits for it.
const QUICK_BYTES: u64 = 1 << 20;

type Zip = ZipArchive<BufReader<File>>;

#[derive(Debug)]
pub(crate) struct Archive {
    path: PathBuf,
    zip: Mutex<Zip>,
    /// By path in lower case: the path as it is spelt, its place in the zip, and its size.
    files: BTreeMap<String, (String, usize, u64)>,
}

fn damaged(error: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("it is damaged, or not a plain zip ({error}): download or zip it again"))
}

fn open_zip(path: &Path) -> io::Result<Zip> {
    ZipArchive::new(BufReader::new(File::open(path)?)).map_err(damaged)
}

pub fn verify_pack_size(files: usize, bytes: u64) -> io::Result<()> {
    if files > MAX_PACK_FILES {
        Err(io::Error::other(format!("it has over the limit of {MAX_PACK_FILES} files: split it")))
    } else if bytes > MAX_PACK_BYTES {
        Err(io::Error::other(format!(
            "unpacked, it is over the limit of {} MiB: split it",
            MAX_PACK_BYTES >> 20
        )))
    } else {
        Ok(())
    }
}

/// What Finder and Explorer put in a zip unasked.
fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || ["__macosx", "thumbs.db", "desktop.ini"].iter().any(|it| name.eq_ignore_ascii_case(it))
}

impl Archive {
    pub fn open(path: &Path) -> io::Result<Self> {
        let (zip, mut listed, mut bytes) = (open_zip(path)?, Vec::new(), 0u64);
        // Finder writes a twin of each file and folder.
        verify_pack_size(zip.len() / 4, 0)?;
        for place in 0..zip.len() {
            let entry = zip.by_index_data(place).map_err(damaged)?;
            // Finder writes UTF-8 without saying so.
            let name = str::from_utf8(entry.name_raw())
                .map(Into::into)
                .or_else(|_| entry.name().map_err(damaged))?;
            let inner = StorePath::built_in(&name.replace('\\', "/"));
            let leads_out =
                |_| io::Error::other(format!("its file `{name}` would lie outside it: zip the folder again"));
            let names: Vec<_> = inner
                .normal()
                .map_err(leads_out)?
                .iter()
                .map(|it| it.to_string_lossy().into_owned())
                .collect();
            if !entry.is_dir()
                && !entry.is_symlink()
                && !names.is_empty()
                && !names.iter().any(|it| is_litter(it))
            {
                bytes = bytes.saturating_add(entry.size());
                listed.push((names, place, entry.size()));
            }
        }
        verify_pack_size(listed.len(), bytes)?;
        let top = listed.first().map(|it| it.0[0].clone()).filter(|it| !is_kind_folder(it.as_ref()));
        let has_top = listed.iter().all(|it| it.0.len() > 1 && Some(&it.0[0]) == top.as_ref());
        let files = listed.into_iter().rev().map(|(names, place, size)| {
            let path = names[usize::from(has_top)..].join("/");
            (id_of(&path), (path, place, size))
        });
        Ok(Self { path: path.into(), zip: Mutex::new(zip), files: files.collect() })
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.values().map(|it| &it.0[..])
    }

    pub fn find(&self, file: &StorePath) -> io::Result<&(String, usize, u64)> {
        let path = file.normal()?.join("/".as_ref()).to_string_lossy().into_owned();
        let missing = || io::Error::new(io::ErrorKind::NotFound, format!("there is no `{path}` in the zip"));
        self.files.get(&id_of(&path)).ok_or_else(missing)
    }

    pub fn read(&self, file: &StorePath, max_bytes: u64) -> io::Result<Vec<u8>> {
        let &(_, place, size) = self.find(file)?;
        let unpack = |zip: &mut Zip| {
            let mut bytes = Vec::new();
            // The size is only what the zip says.
            zip.by_index(place).map_err(damaged)?.take(size + 1).read_to_end(&mut bytes).map_err(damaged)?;
            if bytes.len() as u64 == size {
                Ok(bytes)
            } else {
                Err(damaged("a file is not of its stated size"))
            }
        };
        match size {
            _ if size > max_bytes => Err(too_big(max_bytes)),
            ..QUICK_BYTES => unpack(&mut self.zip.lock().unwrap_or_else(PoisonError::into_inner)),
            _ => unpack(&mut open_zip(&self.path)?),
        }
    }
}
