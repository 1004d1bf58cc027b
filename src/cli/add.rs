//! `tidewire add`

use std::path::PathBuf;

use clap::Args;
use tidewire_battle::Rules;
use tidewire_content::{Kind, PackState, complain, printable};
use tidewire_play::modding::{Added, Import};

use super::folders::Folders;
use super::{Failure, Game, Window, has_display, say};

#[derive(Args)]
pub struct AddArgs {
    /// A model (.glb, .gltf, .vrm, .fbx or .obj), a zip or folder that holds one, or a pack
    pub file: PathBuf,
    /// Makes a virus of the model, and not a navi
    #[arg(long)]
    pub virus: bool,
    /// Does not open the workshop
    #[arg(long)]
    pub no_window: bool,
    /// Saves the workshop's first picture, and exits
    #[arg(long, value_name = "PNG", conflicts_with = "no_window")]
    pub screenshot: Option<PathBuf>,
}

pub(super) fn add(rules: Rules, folders: &Folders, args: AddArgs, window: &Window) -> Result<(), Failure> {
    let failed = |cause| Failure::Failed(format!("cannot add {}: {cause}", args.file.display()));
    let import = Import::open(&args.file).map_err(failed)?;
    if args.virus && import.is_pack() {
        return Err(Failure::Usage(format!("{} is a pack, and --virus is for a model", args.file.display())));
    }
    _ = std::fs::create_dir_all(folders.own());
    let before = Game::load(rules.clone(), folders.store()?);
    let kind = if args.virus { Kind::Virus } else { Kind::Navi };
    let added = import.add(kind, &folders.own(), (&before.store, &before.catalog)).map_err(failed)?;
    let game = Game::load(rules, folders.store()?);
    match added {
        Added::Pack { id, path } => {
            let pack = game.catalog.packs.iter().find(|it| it.id == id);
            let is_its = |it: &&tidewire_content::Problem| std::path::Path::new(&it.file).starts_with(&path);
            for problem in game.catalog.problems.iter().chain(&game.catalog.lints).filter(is_its) {
                complain(format_args!("warning: {problem}"));
            }
            say(printable(&format!("Added the pack {}", path.display())))?;
            match pack.map(|it| &it.state) {
                Some(PackState::Off) => say("It is turned off: turn it on under Mods, on the title."),
                _ => Ok(()),
            }
        }
        Added::Fighter { kind, id, file } => {
            let play = if kind == Kind::Virus { "--vs" } else { "--navi" };
            say(printable(&format!("Wrote {}", file.display())))?;
            say(format_args!("Play it with: tidewire battle {play} {id}"))?;
            let opens =
                args.screenshot.is_some() || !args.no_window && cfg!(feature = "window") && has_display();
            if opens {
                window.workshop(&game, format!("{}:{id}", kind.name()), args.screenshot)
            } else {
                Ok(())
            }
        }
    }
}
