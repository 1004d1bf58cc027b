//! A stage's panels and weather in a line.

use std::collections::BTreeSet;

use tidewire_content::{PanelKind, StageDef, Tide};
use tidewire_words::{called, commas, list_with, local, t};

pub fn stage_in_words(stage: &StageDef) -> String {
    let kinds: BTreeSet<_> =
        stage.panels.values().filter(|&&it| it != PanelKind::Deck).map(|&it| called("panel", it)).collect();
    let wind = stage.winds.iter().map(|&it| i32::from(it).abs()).max().unwrap_or(0);
    let all = [
        (!kinds.is_empty()).then(|| t!("stage-panels", panel = list_with("list-and", &kinds))),
        (!stage.obstacles.is_empty()).then(|| t!("stage-crates").into()),
        Some(if wind > 0 { t!("stage-wind-up-to", wind) } else { t!("stage-calm").into() }),
        stage.tides.iter().any(|&it| it != Tide::Slack).then(|| t!("stage-a-tide").into()),
        (stage.supplies.chance > 0).then(|| t!("stage-supplies").into()),
    ];
    t!("stage-summary", name = local(&stage.name), features = commas(all.into_iter().flatten()))
}
