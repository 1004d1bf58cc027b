//! The card beside a list, which tells of the row under the cursor.

use bevy::prelude::*;
use tidewire_content::{Catalog, ChipDef, Def};
use tidewire_view::Library;

use crate::chip_card::{Diagram, chip_picture};
use crate::fitting_card::{emblem, show_fitting};
use crate::theme::*;

const WIDTH: f32 = 590.0;
const INNER: f32 = WIDTH - 42.0;
const MAX_TRAITS: usize = 6;
/// Two rows of them.
const MAX_PICTURES: usize = 24;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct About {
    pub heading: String,
    pub text: String,
    /// Ids of chips or signals. With a diagram, the first is shown large beside it.
    pub chips: Vec<String>,
    pub diagram: Option<Diagram>,
    /// Ids. A fitting is shown whole, fittings by their pictures, and traits a line each.
    pub fitting: Option<String>,
    pub fittings: Vec<String>,
    pub traits: Vec<String>,
    pub footnote: String,
}

impl About {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..default() }
    }

    pub fn titled(heading: &str, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), ..Self::text(text) }
    }

    pub fn of_chip(chip: &Def<ChipDef>) -> Self {
        Self {
            chips: [chip.full_id()].into_iter().chain(chip.recipe.iter().cloned()).collect(),
            diagram: Some(Diagram::on_a_plain_raft(chip)),
            ..Self::titled(&chip.name, &chip.text)
        }
    }

    pub fn of_fitting(id: &str) -> Self {
        Self { fitting: Some(id.into()), ..default() }
    }

    pub fn noting(self, footnote: impl Into<String>) -> Self {
        Self { footnote: footnote.into(), ..self }
    }

    pub(super) fn show(
        &self,
        catalog: &Catalog,
        library: &Library,
        theme: Theme,
        window: &mut ChildSpawnerCommands,
    ) {
        let chips: Vec<_> =
            self.chips.iter().take(MAX_PICTURES).flat_map(|id| catalog.chip_or_signal(id)).collect();
        let (large, small) = chips.split_at(usize::from(self.diagram.is_some()).min(chips.len()));
        let corner = Node { right: MARGIN, top: MARGIN, width: px(WIDTH), ..floating(default()) };
        window.spawn(card(corner)).with_children(|card| {
            card.spawn(Node { margin: UiRect::all(px(4)), ..column(4.0) }).with_children(|card| {
                let words = |card: &mut ChildSpawnerCommands, words: &str, size, height, color| {
                    if !words.is_empty() {
                        card.spawn(theme.fitted(words, size, [INNER, height], color));
                    }
                };
                words(card, &self.heading, 26.0, 32.0, COBALT);
                if let Some((chip, diagram)) = large.first().zip(self.diagram) {
                    card.spawn(row(16.0)).with_children(|line| {
                        line.spawn(chip_picture(chip, 128.0, library));
                        diagram.show(30.0, line);
                        line.spawn(theme.fitted(&facts(chip).join(" · "), 18.0, [190.0, 90.0], VIOLET));
                    });
                }
                words(card, &self.text, 19.0, 72.0, INK);
                if let Some(fitting) = self.fitting.as_ref().and_then(|id| catalog.fittings.get(id)) {
                    show_fitting(fitting, INNER, library, theme, card);
                }
                for worn in self.traits.iter().take(MAX_TRAITS).flat_map(|id| catalog.worn_trait(id)) {
                    card.spawn(row(6.0)).with_children(|line| {
                        emblem(&worn, 22.0, library, theme, line);
                        line.spawn(theme.fitted(
                            &format!("{}: {}", worn.name, worn.text),
                            16.0,
                            [INNER - 30.0, 22.0],
                            INK,
                        ));
                    });
                }
                if !small.is_empty() || !self.fittings.is_empty() {
                    let strip =
                        Node { width: px(INNER), flex_wrap: FlexWrap::Wrap, row_gap: px(2), ..row(1.0) };
                    card.spawn(strip).with_children(|strip| {
                        for fitting in
                            self.fittings.iter().take(MAX_PICTURES).flat_map(|id| catalog.fitting(id))
                        {
                            emblem(&fitting, 40.0, library, theme, strip);
                        }
                        for chip in small {
                            strip.spawn(chip_picture(chip, 44.0, library));
                        }
                    });
                }
                words(card, &self.footnote, 17.0, 44.0, VIOLET);
            });
        });
    }
}

pub fn facts(chip: &ChipDef) -> Vec<String> {
    let kind =
        if chip.is_signal() { "Signal".into() } else { format!("{:?} · costs {}", chip.rarity, chip.cost) };
    [kind].into_iter().chain(chip.element().map(|element| format!("{element:?}"))).collect()
}
