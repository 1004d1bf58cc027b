//! The content that is built into the program. No rules depend on this crate, so editing content rebuilds none.

use std::borrow::Cow;
use std::sync::LazyLock;

use rust_embed::Embed;

type File = (Cow<'static, str>, Cow<'static, [u8]>);

/// Each file's path from the top of the checkout, and its bytes, in the order of the paths.
pub static FILES: LazyLock<Vec<File>> = LazyLock::new(|| {
    let mut files = include!(concat!(env!("OUT_DIR"), "/folders.rs")).concat();
    files.sort_by(|a, b| a.0.cmp(&b.0));
    files
});

fn files_of<Folder: Embed>() -> Vec<File> {
    Folder::iter().filter_map(|name| Some((name.clone(), Folder::get(&name)?.data))).collect()
}
