//! Keeps what a big model was read into, so that the next launch need not read it again.

use std::io::Write;
use std::path::Path;
use std::time::SystemTime;
use std::{env, fs};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};
use tidewire_content::{CACHE_ENDING, Store, StorePath};

use crate::model::Model;
use crate::read::{Files, read};

/// With its side files. A smaller one is read as quickly as its copy would be.
const WORTH_KEEPING_BYTES: usize = 1 << 20;
/// The oldest copies go when there is more.
const MAX_BYTES: u64 = 512 << 20;

/// What a copy was made from.
#[derive(Deserialize, Serialize)]
struct Stamp {
    program: (u64, SystemTime),
    name: String,
    /// Each file that was looked for, with its length and checksum if it was there.
    files: Vec<(String, Option<(usize, u32)>)>,
}

/// Reads a model, or the copy that the store's cache has of it.
pub fn load(store: &Store, file: &StorePath) -> Result<Model, String> {
    load_with(store, file, store.cache.as_deref())
}

/// The same with another cache, or none.
pub fn load_with(store: &Store, file: &StorePath, cache: Option<&Path>) -> Result<Model, String> {
    let name = store.name(file);
    let path =
        |folder: &Path| folder.join(format!("{:08x}.{CACHE_ENDING}", crc32fast::hash(name.as_bytes())));
    let cache = cache.map(path).zip(this_program());
    if let Some(model) = cache.as_ref().and_then(|(path, program)| recall(path, *program, store, file)) {
        return Ok(model);
    }
    let mut files = Files::new(store, file);
    let model = read(&mut files)?;
    let bytes: usize = files.log.iter().filter_map(|it| Some(it.1?.0)).sum();
    if let Some((path, program)) = cache.filter(|_| bytes >= WORTH_KEEPING_BYTES && !model.is_ours) {
        // A copy that cannot be kept costs only time.
        _ = keep(&path, &Stamp { program, name, files: files.log }, &model);
    }
    Ok(model)
}

/// Another build may read models differently.
fn this_program() -> Option<(u64, SystemTime)> {
    let program = fs::metadata(env::current_exe().ok()?).ok()?;
    Some((program.len(), program.modified().ok()?))
}

fn recall(path: &Path, program: (u64, SystemTime), store: &Store, file: &StorePath) -> Option<Model> {
    let bytes = Store::read_bounded(path, MAX_BYTES).ok()?;
    let (_, rest) = bytes.split_first_chunk().filter(|it| *it.0 == crc32fast::hash(it.1).to_le_bytes())?;
    let (stamp, rest): (Stamp, _) = postcard::take_from_bytes(rest).ok()?;
    if stamp.program != program || stamp.name != store.name(file) {
        return None;
    }
    let mut files = Files::new(store, file);
    for (path, _) in &stamp.files {
        _ = files.read(path);
    }
    (files.log == stamp.files).then(|| postcard::from_bytes(rest).ok())?
}

fn keep(path: &Path, stamp: &Stamp, model: &Model) -> std::io::Result<()> {
    let bytes = postcard::to_allocvec(&(stamp, model)).map_err(|it| std::io::Error::other(it.to_string()))?;
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(&crc32fast::hash(&bytes).to_le_bytes())?;
    file.write_all(&bytes)?;
    file.commit()?;

    let copies = fs::read_dir(folder)?.flatten().filter(|it| it.path().extension() == path.extension());
    let mut copies: Vec<_> = copies
        .filter_map(|it| Some((it.metadata().ok()?.modified().ok()?, it.metadata().ok()?.len(), it.path())))
        .collect();
    copies.sort();
    let mut total: u64 = copies.iter().map(|it| it.1).sum();
    for (_, length, old) in copies {
        if total > MAX_BYTES {
            fs::remove_file(old)?;
            total -= length;
        }
    }
    Ok(())
}
