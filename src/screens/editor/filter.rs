//! Which chips the editor shows, and in what order.

use std::collections::BTreeSet;

use bevy::prelude::*;
use tidewire_content::{Catalog, ChipDef, Element, Letter, id_of};
use tidewire_play::save::{Progress, Stock};
use tidewire_words::{called, folded, local, t};

use crate::menu::{Menu, Style, variants};
use crate::route::{Page, Pages, Route};
use crate::typing::{Purpose, Typing};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Filter>().page(Page::Filter, choose);
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Order {
    #[default]
    Name,
    Letter,
    Cost,
    Element,
    Rarity,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Kind {
    #[default]
    Any,
    Attacks,
    Heals,
    Boosters,
    Others,
    Brine,
    Ember,
    Gale,
    Spark,
}

impl Kind {
    const ALL: [Self; 9] = {
        use Kind::*;
        [Any, Attacks, Heals, Boosters, Others, Brine, Ember, Gale, Spark]
    };

    fn has(self, chip: &ChipDef) -> bool {
        match self {
            Self::Any => true,
            Self::Attacks => chip.hurts(),
            Self::Heals => chip.heals(),
            Self::Boosters => chip.boost.is_some(),
            Self::Others => !chip.hurts() && !chip.heals() && chip.boost.is_none(),
            Self::Brine => chip.element() == Some(Element::Brine),
            Self::Ember => chip.element() == Some(Element::Ember),
            Self::Gale => chip.element() == Some(Element::Gale),
            Self::Spark => chip.element() == Some(Element::Spark),
        }
    }
}

/// The order is both panes'. The rest narrows only the chest.
#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Filter {
    pub search: String,
    /// Chips that the player does not own too, with the chosen letter or else `*`.
    pub shows_all: bool,
    kind: Kind,
    letter: Option<Letter>,
    order: Order,
}

#[derive(Clone, PartialEq)]
pub(super) struct Tile {
    pub id: String,
    pub letter: Letter,
    /// For a copy in the deck, its place there.
    pub place: Option<usize>,
    /// Copies that are owned and not in the deck.
    pub spare: usize,
    pub is_borrowed: bool,
    pub is_new: bool,
}

impl Filter {
    /// The deck's tiles and the chest's.
    pub(super) fn panes(&self, progress: &Progress, deck: usize, catalog: &Catalog) -> [Vec<Tile>; 2] {
        let (deck, stock) = (&progress.decks[deck].chips, progress.stock(catalog));
        let (mut used, mut panes) = (Stock::default(), [Vec::new(), Vec::new()]);
        for (place, (id, letter)) in deck.cards().enumerate() {
            let copies = used.0.entry((id_of(id), letter)).or_default();
            *copies += 1;
            let is_borrowed = *copies > stock.count(id, letter);
            panes[0].push(Tile {
                id: id_of(id),
                letter,
                place: Some(place),
                spare: 0,
                is_borrowed,
                is_new: false,
            });
        }
        let lent = catalog
            .chips
            .keys()
            .filter(|_| self.shows_all)
            .map(|id| (id, self.letter.unwrap_or(Letter::ANY)));
        let search = folded(&self.search);
        for (id, letter) in
            stock.0.keys().map(|(id, letter)| (id, *letter)).chain(lent).collect::<BTreeSet<_>>()
        {
            let Some(chip) = catalog.chips.get(id) else { continue };
            let is_found =
                [local(&chip.name), local(&chip.text)].iter().any(|words| folded(words).contains(&search));
            if is_found && self.kind.has(chip) && self.letter.is_none_or(|wanted| wanted == letter) {
                let (owned, id) = (stock.count(id, letter), id.clone());
                let spare = owned.saturating_sub(used.count(&id, letter));
                let is_new = progress.new_chips.contains(&(id.clone(), letter));
                panes[1].push(Tile { id, letter, place: None, spare, is_borrowed: owned == 0, is_new });
            }
        }
        for tiles in &mut panes {
            tiles.sort_by_cached_key(|tile| {
                let chip = catalog.chips.get(&tile.id);
                let first = chip.map_or(u8::MAX, |chip| match self.order {
                    Order::Name => 0,
                    Order::Letter => tile.letter.rank().unwrap_or(u8::MAX),
                    Order::Cost => chip.cost,
                    Order::Element => chip.element().map_or(u8::MAX, |element| element as u8),
                    Order::Rarity => u8::MAX - 1 - chip.rarity as u8,
                });
                (!tile.is_new, first, chip.map(|chip| folded(local(&chip.name))), tile.letter)
            });
        }
        panes
    }

    pub(super) fn summary(&self) -> String {
        let mut parts =
            vec![if self.shows_all { t!("filter-every-chip") } else { t!("filter-your-chips") }.to_owned()];
        parts.extend((self.kind != Kind::Any).then(|| called("filter", self.kind).into()));
        parts.extend(self.letter.map(|letter| t!("filter-of-letter", letter = letter.to_string())));
        parts.extend((!self.search.is_empty()).then(|| format!("«{}»", self.search)));
        parts.push(t!("filter-sorted", order = called("order", self.order).to_lowercase()));
        parts.join(" · ")
    }
}

fn choose(
    mut filter: ResMut<Filter>,
    mut typing: ResMut<Typing>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    menu.begin(t!("sort-and-filter"), Style::List);
    let orders = [Order::Name, Order::Letter, Order::Cost, Order::Element, Order::Rarity];
    menu.add(t!("filter-sort-by")).dial(&mut filter.order, variants("order", orders));
    menu.add(t!("filter-show")).switch(
        &mut filter.shows_all,
        t!("filter-your-chips"),
        t!("filter-every-chip"),
    );
    menu.add(t!("filter-kind")).dial(&mut filter.kind, variants("filter", Kind::ALL));
    let letters = (0..26).map(Letter::nth).chain([Letter::ANY]).map(|it| (Some(it), it.to_string()));
    menu.add(t!("filter-letter"))
        .dial(&mut filter.letter, [(None, t!("filter-any-letter").into())].into_iter().chain(letters));
    if menu.add(t!("search")).value(&filter.search).picked() {
        typing.ask(Purpose::Search, &filter.search, &mut route);
    }
    if menu.add(t!("filter-clear-all")).picked() {
        *filter = default();
    }
    if menu.add(t!("done")).picked() {
        route.back();
    }
}
