//! `tidewire new language`

use std::fs;
use std::io::Write;

use tidewire_play::languages::{Languages, parse_tag};

use super::folders::Folders;
use super::{Failure, Game, say};

pub(super) fn new_language(game: &Game, folders: &Folders, tag: &str) -> Result<(), Failure> {
    let tag = parse_tag(tag).map_err(Failure::Usage)?;
    let (files, folder) =
        (Languages::find(game).starter(&tag, game), folders.own().join("languages").join(tag.to_string()));
    if files.is_empty() {
        return say(format_args!("`{tag}` lacks nothing."));
    }
    let unwritable = |error| Failure::Failed(format!("cannot write in {}: {error}", folder.display()));
    fs::create_dir_all(&folder).map_err(unwritable)?;
    for (name, text) in files {
        // A numbered file comes after the plain one, and so overrides it.
        let numbered = (2..1000).map(|number| name.replace(".ftl", &format!("_{number}.ftl")));
        let path =
            [name.into()].into_iter().chain(numbered).map(|it| folder.join(it)).find(|it| !it.exists());
        let path = path.unwrap_or(folder.join(name));
        fs::File::create_new(&path)
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(unwritable)?;
        say(format_args!("Wrote {}", path.display()))?;
    }
    say(format_args!("Translate what follows each `=`, and see it with: tidewire --language {tag}"))
}
