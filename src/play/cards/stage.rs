//! A stage's panels and weather in a line.

use std::collections::BTreeSet;

use tidewire_content::{PanelKind, StageDef, Tide};

use super::effects::panel_name;

pub fn stage_in_words(stage: &StageDef) -> String {
    let kinds: BTreeSet<_> =
        stage.panels.values().filter(|&&it| it != PanelKind::Deck).map(|&it| panel_name(it)).collect();
    let wind = stage.winds.iter().map(|&it| i32::from(it).abs()).max().unwrap_or(0);
    let all = [
        (!kinds.is_empty()).then(|| format!("{} panels", Vec::from_iter(kinds).join(" and "))),
        (!stage.obstacles.is_empty()).then(|| "crates".into()),
        Some(if wind > 0 { format!("wind up to {wind}") } else { "calm".into() }),
        stage.tides.iter().any(|&it| it != Tide::Slack).then(|| "a tide".into()),
        (stage.supplies.chance > 0).then(|| "supplies".into()),
    ];
    format!("{}: {}.", stage.name, all.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
