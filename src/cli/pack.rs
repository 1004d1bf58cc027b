//! `tidewire pack`

use std::path::PathBuf;

use clap::Args;
use tidewire_content::{Layer, complain, printable};
use tidewire_play::modding::Packing;

use super::{Failure, Game, count_problems, say};

#[derive(Args)]
pub struct PackArgs {
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// The zip to write [default: the folder's name, in the working folder]
    #[arg(long, short, value_name = "ZIP")]
    pub out: Option<PathBuf>,
    /// This and the next four replace what the folder's .pack.ron file says
    #[arg(long)]
    pub name: Option<String>,
    #[arg(long)]
    pub version: Option<String>,
    #[arg(long)]
    pub author: Option<String>,
    #[arg(long, alias = "license")]
    pub licence: Option<String>,
    /// The names of the packs whose content it refers to
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',')]
    pub needs: Option<Vec<String>>,
}

pub(super) fn pack(installed: &Game, args: PackArgs) -> Result<(), Failure> {
    let mut packing = Packing::open(&args.folder).map_err(|it| Failure::Failed(it.to_string()))?;
    let it = &mut packing.manifest;
    let fields = [&mut it.name, &mut it.version, &mut it.author, &mut it.licence];
    for (field, given) in fields.into_iter().zip([args.name, args.version, args.author, args.licence]) {
        *field = given.unwrap_or(field.clone());
    }
    it.needs = args.needs.unwrap_or(it.needs.clone());

    let mut name = packing.folder().file_name().unwrap_or_default().to_owned();
    name.push(".zip");
    let is_inside = dunce::canonicalize(".").is_ok_and(|it| it.starts_with(packing.folder()));
    let zip = match args.out {
        Some(folder) if folder.is_dir() => folder.join(name),
        Some(zip) if Layer::is_named_as_zip(&zip) => zip,
        Some(other) => {
            return Err(Failure::Usage(format!("end {} with `.zip`, or no game reads it", other.display())));
        }
        None if is_inside => packing.folder().with_file_name(name),
        None => name.into(),
    };
    let packed = packing.write(&zip, installed).map_err(|problems| {
        problems.iter().for_each(complain);
        count_problems(problems.len())
    })?;
    packed.warnings.iter().for_each(|it| complain(format_args!("warning: {it}")));
    let it = &packing.manifest;
    for (field, value) in [("author", &it.author), ("licence", &it.licence)] {
        if value.is_empty() {
            complain(format_args!("warning: the pack names no {field}: give one with --{field}"));
        }
    }
    say(printable(&format!("Wrote {}: {} {}, {} files", zip.display(), it.name, it.version, packed.files)))
}
