//! `tidewire list`

use std::collections::BTreeMap;

use serde::Serialize;
use tidewire_content::{Catalog, Shelf, printable};

use super::{Failure, say, say_json};

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    name: &'a str,
}

fn rows<T>(shelf: &Shelf<T>, name: fn(&T) -> &str) -> Vec<Row<'_>> {
    shelf.values().map(|def| Row { id: &def.id, name: name(def) }).collect()
}

pub(super) fn list(catalog: &Catalog, json: bool) -> Result<(), Failure> {
    let kinds = [
        ("navis", rows(&catalog.navis, |navi| &navi.name)),
        ("chips", rows(&catalog.chips, |chip| &chip.name)),
        ("signals", rows(&catalog.signals, |signal| &signal.name)),
        ("forms", rows(&catalog.forms, |form| &form.name)),
        ("fittings", rows(&catalog.fittings, |it| &it.name)),
        ("traits", rows(&catalog.traits, |it| &it.name)),
        ("upgrades", rows(&catalog.upgrades, |it| &it.name)),
        ("viruses", rows(&catalog.viruses, |virus| &virus.name)),
        ("stages", rows(&catalog.stages, |stage| &stage.name)),
        ("encounters", rows(&catalog.encounters, |encounter| &encounter.name)),
        ("seas", rows(&catalog.seas, |sea| &sea.name)),
        ("events", rows(&catalog.events, |it| &it.name)),
        ("stories", rows(&catalog.stories, |it| &it.name)),
        ("feats", rows(&catalog.feats, |it| &it.name)),
    ];
    if json {
        return say_json(&BTreeMap::from(kinds));
    }
    for (kind, rows) in kinds {
        say(kind)?;
        rows.iter().try_for_each(|Row { id, name }| {
            say(format_args!("  {:<16} {}", printable(id), printable(name)))
        })?;
    }
    Ok(())
}
