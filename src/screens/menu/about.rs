//! The card beside a list, which tells of the row under the cursor.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tidewire_battle::{BattleId, Body, Entrant, Game};
use tidewire_content::{ChipDef, Def, Letter, Side};
use tidewire_play::cards::{Bonuses, ChipFacts};
use tidewire_play::save::Progress;
use tidewire_play::session::Session;
use tidewire_play::voyage::Expedition;
use tidewire_view::{Library, Portraits};
use tidewire_words::{local, t};

use crate::chip_card::{ChipCard, chip_picture};
use crate::diagram::Diagram;
use crate::enemy_card::{show_enemy, show_portraits};
use crate::fitting_card::{emblem, show_fitting};
use crate::form_card::show_form;
use crate::terms::prose;
use crate::theme::*;

pub(super) const WIDTH: f32 = 590.0;
const MAX_TRAITS: usize = 6;
/// Two rows of them.
const MAX_PICTURES: usize = 24;
const MAX_PRIZES: usize = 8;

/// What is shown whole. Each text is an id.
#[derive(Clone, PartialEq)]
pub(crate) enum Subject {
    Chip(String),
    Fitting(String),
    Form(String),
    Virus(String),
    /// In the battle on show.
    Fighter(BattleId),
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct About {
    pub heading: String,
    pub subject: Option<Subject>,
    pub text: String,
    /// A line each: a name, and what it means.
    pub list: Vec<(String, String)>,
    /// Ids. Enemies, chips and fittings are shown by their pictures, and traits a line each.
    pub enemies: Vec<String>,
    pub chips: Vec<String>,
    pub cards: Vec<(String, Letter)>,
    pub fittings: Vec<String>,
    pub traits: Vec<String>,
    /// The fittings and chips are what a win gives, and are named.
    pub are_prizes: bool,
    pub footnote: String,
}

/// All that cards are made from.
#[derive(SystemParam)]
pub(crate) struct Sources<'w, 's> {
    pub game: Res<'w, Game>,
    pub library: Res<'w, Library>,
    pub portraits: Portraits<'w, 's>,
    progress: Res<'w, Progress>,
    trip: Option<Res<'w, Expedition>>,
    session: Option<Res<'w, Session>>,
}

impl Sources<'_, '_> {
    /// With all that the player's navi adds to it.
    pub fn facts(&self, chip: &Def<ChipDef>) -> ChipFacts {
        let run = self.trip.as_ref().map(|it| &it.run);
        ChipFacts::new(chip, default(), &Bonuses::of_player(&self.progress, run, &self.game.catalog))
    }

    fn show(
        &mut self,
        subject: &Subject,
        width: f32,
        theme: Theme,
        card: &mut ChildSpawnerCommands,
    ) -> Option<()> {
        let (catalog, library) = (&*self.game.catalog, &*self.library);
        match subject {
            Subject::Chip(id) => {
                let chip = &self.facts(&catalog.chip_or_signal(id).ok()?);
                let diagram = Diagram::on_a_plain_raft(chip);
                ChipCard { chip, diagram, library: Some(library), theme }.show([width, 72.0], card);
            }
            Subject::Fitting(id) => {
                let def = catalog.fitting(id).or_else(|_| catalog.worn_trait(id)).ok()?;
                show_fitting(&def, [width, 124.0], library, theme, card);
            }
            Subject::Form(id) => show_form(&catalog.form(id).ok()?, [width, 144.0], &self.game, theme, card),
            Subject::Virus(id) => {
                let enemy = Entrant::new(catalog.fighter(id).ok()?, Side::Blue, Side::Blue.middle());
                show_enemy(&enemy, width, (library, &mut self.portraits), theme, card);
            }
            &Subject::Fighter(id) => {
                let session = self.session.as_ref()?;
                let element =
                    session.battle().get::<Body>(id)?.element.filter(|_| !session.hides_forms_of(id));
                let enemy = Entrant { element, ..session.plan.setup.entrants.get(id.0 as usize)?.clone() };
                show_enemy(&enemy, width, (library, &mut self.portraits), theme, card);
            }
        }
        Some(())
    }
}

impl About {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..default() }
    }

    pub fn titled(heading: &str, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), ..Self::text(text) }
    }

    pub fn of(subject: Subject) -> Self {
        Self { subject: Some(subject), ..default() }
    }

    pub fn of_chip(chip: &Def<ChipDef>) -> Self {
        Self { chips: chip.recipe.clone(), ..Self::of(Subject::Chip(chip.full_id())) }
    }

    pub fn noting(self, footnote: impl Into<String>) -> Self {
        Self { footnote: footnote.into(), ..self }
    }

    /// `place` has the card's width in pixels.
    pub(super) fn show(
        &self,
        place: Node,
        sources: &mut Sources,
        theme: Theme,
        window: &mut ChildSpawnerCommands,
    ) {
        let inner = if let Val::Px(width) = place.width { width } else { WIDTH } - 42.0;
        window.spawn(card(floating(place))).with_children(|card| {
            card.spawn(Node { margin: UiRect::all(px(4)), ..column(4.0) }).with_children(|card| {
                if !self.heading.is_empty() {
                    card.spawn(theme.fitted(&self.heading, 26.0, [inner, 32.0], COBALT));
                }
                if let Some(subject) = &self.subject {
                    sources.show(subject, inner, theme, card);
                }
                if !self.text.is_empty() {
                    card.spawn(prose(theme, &self.text, 19.0, [inner, 72.0], INK));
                }
                for (name, words) in &self.list {
                    let name = (
                        Node { width: px(150), ..default() },
                        theme.fitted(name, 17.0, [146.0, 21.0], VIOLET),
                    );
                    card.spawn((
                        row(0.0),
                        children![name, prose(theme, words, 17.0, [inner - 150.0, 42.0], INK)],
                    ));
                }
                let enemies: Vec<_> =
                    self.enemies.iter().flat_map(|id| sources.game.catalog.fighter(id)).collect();
                if !enemies.is_empty() {
                    show_portraits(&enemies, &mut sources.portraits, theme, card);
                }
                self.show_pictures(inner, sources, theme, card);
                if !self.footnote.is_empty() {
                    card.spawn(prose(theme, &self.footnote, 17.0, [inner, 44.0], VIOLET));
                }
            });
        });
    }

    fn show_prizes(&self, width: f32, sources: &Sources, theme: Theme, card: &mut ChildSpawnerCommands) {
        let (catalog, library) = (&*sources.game.catalog, &*sources.library);
        let words = match (self.fittings.is_empty(), self.chips.is_empty()) {
            (true, _) => t!("menu-win-gives-one"),
            (_, true) => t!("menu-first-win-gives"),
            _ => t!("menu-win-gives-fittings"),
        };
        card.spawn(prose(theme, words, 16.0, [width, 20.0], FADED_INK));
        let each = (width / 4.0).floor() - 2.0;
        let place = |width| Node { width: px(width), height: px(26), ..row(3.0) };
        let name = |name: &str, width: f32| theme.fitted(name, 15.0, [width - 36.0, 25.0], INK);
        // Fittings have the longer names, so a few of them take two places each.
        let wide = if self.fittings.len() <= MAX_PRIZES / 4 { 2.0 * each + 1.0 } else { each };
        card.spawn(Node { width: px(width), flex_wrap: FlexWrap::Wrap, ..row(1.0) }).with_children(|strip| {
            for fitting in self.fittings.iter().take(MAX_PRIZES / 2).flat_map(|id| catalog.fitting(id)) {
                strip.spawn(place(wide)).with_children(|line| {
                    emblem(&fitting, 26.0, library, theme, line);
                    line.spawn(name(local(&fitting.name), wide));
                });
            }
            for chip in self.chips.iter().take(MAX_PRIZES).flat_map(|id| catalog.chip(id)) {
                strip.spawn((
                    place(each),
                    children![chip_picture(&chip, 32.0, library), name(local(&chip.name), each)],
                ));
            }
        });
    }

    fn show_pictures(&self, width: f32, sources: &Sources, theme: Theme, card: &mut ChildSpawnerCommands) {
        let (catalog, library) = (&*sources.game.catalog, &*sources.library);
        for worn in self.traits.iter().take(MAX_TRAITS).flat_map(|id| catalog.worn_trait(id)) {
            card.spawn(row(6.0)).with_children(|line| {
                emblem(&worn, 22.0, library, theme, line);
                line.spawn(theme.fitted(
                    &t!("list-named", name = local(&worn.name), text = local(&worn.text)),
                    16.0,
                    [width - 30.0, 22.0],
                    INK,
                ));
            });
        }
        if self.chips.is_empty() && self.fittings.is_empty() && self.cards.is_empty() {
            return;
        }
        if self.are_prizes {
            return self.show_prizes(width, sources, theme, card);
        }
        let strip = Node { width: px(width), flex_wrap: FlexWrap::Wrap, row_gap: px(2), ..row(1.0) };
        card.spawn(strip).with_children(|strip| {
            for fitting in self.fittings.iter().take(MAX_PICTURES).flat_map(|id| catalog.fitting(id)) {
                emblem(&fitting, 40.0, library, theme, strip);
            }
            for chip in self.chips.iter().take(MAX_PICTURES).flat_map(|id| catalog.chip_or_signal(id)) {
                strip.spawn(chip_picture(&chip, 44.0, library));
            }
            for (id, letter) in self.cards.iter().take(2 * MAX_PICTURES) {
                let Ok(chip) = catalog.chip(id) else { continue };
                let name = theme.fitted(local(&chip.name), 15.0, [width / 3.0 - 76.0, 25.0], INK);
                let line = Node { width: px((width / 3.0).floor() - 2.0), ..row(3.0) };
                strip.spawn((
                    line,
                    children![chip_picture(&chip, 32.0, library), theme.flag(*letter, 17.0), name],
                ));
            }
        });
    }
}
