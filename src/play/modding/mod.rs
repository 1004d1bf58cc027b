//! What modders do with files: adding a model or a pack, saving a fit, and making a pack.

mod add;
mod overview;
mod pack;
mod refit;

use std::path::Path;

use tidewire_content::{Store, StorePath, id_of};

pub use add::{Added, Import};
pub use overview::{Listed, contents_of};
pub use pack::{Packed, Packing};
pub use refit::save_fit;

const PAPERS: [&str; 7] = ["licence", "license", "copying", "credits", "readme", "notice", "attribution"];
const PAPER_ENDINGS: [&str; 4] = ["", "txt", "md", "html"];

fn ending_of(path: &Path) -> String {
    id_of(&path.extension().unwrap_or_default().to_string_lossy())
}

/// Whether it says who made a thing, or on what terms. That must go wherever the thing goes.
fn is_paper(path: &Path) -> bool {
    let name = id_of(&path.file_name().unwrap_or_default().to_string_lossy());
    PAPER_ENDINGS.contains(&&ending_of(path)[..]) && PAPERS.iter().any(|it| name.contains(it))
}

/// The files that a model is made of, by their paths in its layer.
fn files_of_model(store: &Store, model: &StorePath) -> Result<Vec<std::path::PathBuf>, String> {
    let sides = tidewire_model::side_files(store, model)?.into_iter().skip(1).map(|it| model.sibling(&it));
    [model.clone()].into_iter().chain(sides).map(|it| store.find(&it).map_err(|it| it.to_string())).collect()
}
