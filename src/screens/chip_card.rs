//! A chip's card, which every page shows, and its picture.

use bevy::ecs::spawn::SpawnIter;
use bevy::prelude::*;
use tidewire_content::{ChipDef, Def};
use tidewire_play::cards::ChipFacts;
use tidewire_view::Library;
use tidewire_words::{called, local, t};

use super::diagram::Diagram;
use super::terms::prose;
use super::theme::*;

/// A card that is narrower than this stands its parts one over another.
const NARROW: f32 = 300.0;

/// A chip without a picture, or whose picture is bad, shows a bare plate. An upgraded one has a spanner on it.
pub(super) fn chip_picture(chip: &Def<ChipDef>, width: f32, library: &Library) -> impl Bundle + use<> {
    let image = chip.picture.as_ref().and_then(|named| library.picture(named));
    let plate = picture(image.unwrap_or(bevy::image::TRANSPARENT_IMAGE_HANDLE), width, width * 0.75);
    let mark =
        chip.upgrade.as_ref().and_then(|_| library.picture(&"assets/ui/refit.png".into())).map(|mark| {
            let corner = Node { left: px(1), bottom: px(1), ..floating(default()) };
            (
                super::theme::plate(corner, SAFFRON, 2.0, width),
                children![icon(&mark, (width * 0.28).max(14.0))],
            )
        });
    (sized(width, width * 0.75), Children::spawn((Spawn(plate), SpawnIter(mark.into_iter()))))
}

/// Its first figure and its element, in small. It is green once anything has added to it.
pub(super) fn show_headline(chip: &ChipFacts, size: f32, theme: Theme, parent: &mut ChildSpawnerCommands) {
    let (headline, element) = (chip.headline(), chip.element);
    if headline.is_none() && element.is_none() {
        return;
    }
    let pill = Node { padding: UiRect::horizontal(px(3)), flex_shrink: 0.0, ..row(1.0) };
    parent.spawn(plate(pill, INK, 0.0, 6.0)).with_children(|pill| {
        if let Some(element) = element {
            pill.spawn(icon(&theme.element(element), size));
        }
        if let Some(words) = headline {
            pill.spawn(theme.line(words, size, if is_aided(chip) { MINT } else { CREAM }));
        }
    });
}

fn is_aided(chip: &ChipFacts) -> bool {
    let total = |it: &tidewire_play::cards::Figure| u32::from(it.damage) * it.times;
    chip.unaided.zip(chip.damage.first()).is_some_and(|(before, now)| total(now) > total(&before))
}

/// "Ember · Gun · deck cost 2"
pub(super) fn tags(chip: &ChipFacts) -> String {
    let price = if chip.def.is_signal() {
        t!("card-signal").into()
    } else {
        t!("card-deck-cost", cost = chip.def.cost)
    };
    let all =
        chip.element.map(|it| called("element", it).into()).into_iter().chain([chip.kind().into(), price]);
    all.collect::<Vec<_>>().join(" · ")
}

pub(super) struct ChipCard<'a> {
    pub chip: &'a ChipFacts,
    pub diagram: Diagram,
    /// With none, it has no picture.
    pub library: Option<&'a Library>,
    pub theme: Theme<'a>,
}

impl ChipCard<'_> {
    /// `room` is its width, and the height for its description.
    pub fn show(&self, room: [f32; 2], parent: &mut ChildSpawnerCommands) {
        let (&Self { chip, diagram, library, theme }, width) = (self, room[0]);
        parent.spawn(Node { width: px(width), flex_shrink: 0.0, ..column(2.0) }).with_children(|card| {
            if width < NARROW {
                card.spawn(theme.fitted(local(&chip.def.name), 26.0, [width, 32.0], COBALT));
                card.spawn(spread(0.0)).with_children(|line| {
                    library.map(|it| line.spawn(chip_picture(&chip.def, 92.0, it)));
                    diagram.show(20.0, line);
                });
                self.numbers(width, card);
            } else {
                let (picture, cell) = if library.is_some() { (112.0, 24.0) } else { (0.0, 20.0) };
                let middle = width - picture - 6.0 * cell - if library.is_some() { 28.0 } else { 20.0 };
                card.spawn(row(8.0)).with_children(|line| {
                    library.map(|it| line.spawn(chip_picture(&chip.def, picture, it)));
                    line.spawn(Node { flex_grow: 1.0, ..column(0.0) }).with_children(|words| {
                        words.spawn(theme.fitted(local(&chip.def.name), 22.0, [middle, 27.0], COBALT));
                        self.numbers(middle, words);
                    });
                    diagram.show(cell, line);
                });
            }
            let size = if library.is_some() { 19.0 } else { 17.0 };
            card.spawn(prose(theme, &format!("{} {}", local(&chip.def.text), chip.effects), size, room, INK));
        });
    }

    fn numbers(&self, width: f32, parent: &mut ChildSpawnerCommands) {
        let (chip, theme) = (self.chip, self.theme);
        let damage =
            Some(chip.damage_in_words()).filter(|it| !it.is_empty()).map(|damage| match chip.unaided {
                Some(it) => t!("card-aided-damage", damage, before = it.to_string()),
                None => t!("effect-damage", damage),
            });
        if let Some(words) = damage {
            parent.spawn(prose(
                theme,
                &words,
                20.0,
                [width, 24.0],
                if is_aided(chip) { DEEP_GREEN } else { VERMILION },
            ));
        }
        parent.spawn(prose(theme, &tags(chip), 16.0, [width, 20.0], VIOLET));
    }
}
