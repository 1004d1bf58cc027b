//! A model's file and its side files, within their limits.

use std::borrow::Cow;
use std::io;

use tidewire_content::{Store, StorePath};

const MAX_BYTES: usize = 256 << 20;
/// Where exporters and download sites put textures.
const TEXTURE_FOLDERS: [&str; 7] =
    ["textures/", "texture/", "tex/", "images/", "maps/", "materials/", "../textures/"];
const MAX_FOLDERS_KEPT: usize = 3;

pub(crate) struct Files<'a> {
    store: &'a Store,
    model: &'a StorePath,
    /// The model's, without its folder.
    pub name: String,
    /// Each file that was looked for, with its length and checksum if it was there.
    pub log: Vec<(String, Option<(usize, u32)>)>,
    bytes: usize,
}

impl<'a> Files<'a> {
    pub fn new(store: &'a Store, model: &'a StorePath) -> Self {
        let name = model.path.file_name().unwrap_or_default().to_string_lossy().into();
        Self { store, model, name, log: Vec::new(), bytes: 0 }
    }

    /// By its path from the model's folder.
    pub fn read(&mut self, path: &str) -> io::Result<Cow<'static, [u8]>> {
        let file = if path == self.name { self.model.clone() } else { self.model.sibling(path) };
        let read = self.store.read(&file, Store::MAX_ART_BYTES);
        if self.log.iter().all(|it| it.0 != path) {
            self.log.push((path.into(), read.as_ref().ok().map(|it| (it.len(), crc32fast::hash(it)))));
        }
        self.count(read.as_ref().map_or(0, |it| it.len())).map_err(io::Error::other)?;
        read
    }

    /// For what is read, and what that is unpacked to.
    pub fn count(&mut self, bytes: usize) -> Result<(), String> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > MAX_BYTES {
            return Err(format!(
                "with its side files it is over the limit of {} MiB: make it smaller",
                MAX_BYTES >> 20
            ));
        }
        Ok(())
    }

    /// FBX and OBJ files keep paths on their authors' machines, so only the end of one is believed.
    pub fn seek(&mut self, written: &str) -> Option<(String, Cow<'static, [u8]>)> {
        let written = written.replace('\\', "/");
        let names: Vec<_> = written.split('/').collect();
        let (name, model) = (names[names.len() - 1], self.name.rsplit_once('.').map_or("", |it| it.0));
        let mut paths = vec![written.clone()];
        paths.extend(
            (1..=MAX_FOLDERS_KEPT.min(names.len())).rev().map(|it| names[names.len() - it..].join("/")),
        );
        let own_folder = format!("{model}.fbm/");
        let folders = ["", &own_folder].into_iter().chain(TEXTURE_FOLDERS).map(String::from);
        let stem = name.rsplit_once('.').map_or(name, |it| it.0);
        let endings = if name.to_lowercase().ends_with(".mtl") { &[][..] } else { &["png", "jpg"] };
        for folder in folders.collect::<Vec<_>>() {
            paths.push(format!("{folder}{name}"));
            paths.extend(endings.iter().map(|ending| format!("{folder}{stem}.{ending}")));
        }
        paths.into_iter().find_map(|path| self.read(&path).ok().map(|bytes| (path, bytes)))
    }
}
