//! Coming to a place: what is there this time, and the dare that it offers.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_places::PlaceKind;
use tidewire_play::cards::feature_in_words;
use tidewire_play::run::{Port, Task};
use tidewire_play::save::Progress;
use tidewire_play::voyage::{Expedition, FORFEIT_PERCENT, OUTGUNNED_PERCENT};
use tidewire_words::{local, t};

use super::stops::tell_of_place;
use crate::menu::{About, Menu, Style, Subject};
use crate::pages::SHIFT;
use crate::route::{Page, Pages, Route};
use crate::stowage::open_stowage;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Dare, dare);
}

fn dare(
    game: Res<Game>,
    (mut trip, mut progress): (ResMut<Expedition>, ResMut<Progress>),
    (mut menu, mut route): (ResMut<Menu>, ResMut<Route>),
    mut commands: Commands,
) {
    let (catalog, run) = (&*game.catalog, &trip.run);
    let (Task::Dare(stake), Some(&Port::Place(kind))) = (&run.task, run.port()) else {
        return route.close(Page::Underway);
    };
    let (title, plain, task, forfeit) = match kind {
        PlaceKind::Islands => {
            (t!("islands"), t!("dare-go-ashore"), t!("dare-open-every-cache"), FORFEIT_PERCENT)
        }
        PlaceKind::Hold => {
            (t!("a-wreck-s-hold"), t!("dare-ride-in"), t!("dare-open-every-clam"), FORFEIT_PERCENT)
        }
        PlaceKind::Duel => {
            (t!("a-gun-duel"), t!("dare-man-the-guns"), t!("dare-win-with-one"), OUTGUNNED_PERCENT)
        }
    };
    let (name, forfeit) = (
        catalog.fitting(stake).map_or(stake.clone(), |it| local(&it.name).to_owned()),
        run.share_of_hp(catalog, forfeit),
    );
    menu.begin(title, Style::Result { is_won: true, shift: -SHIFT - 60.0 });
    menu.preface(t!("dare-dare-wins-failing", task, name, forfeit));
    let features = trip.terms(catalog).features.into_iter().map(feature_in_words);
    let list: Vec<_> = features.map(|(name, words)| (name.to_owned(), words.to_owned())).collect();
    let (place, stake) = (About::text(tell_of_place(kind)), About::of(Subject::Fitting(stake.clone())));
    for (label, about, is_dare) in [(plain, place, false), (t!("dare-take-the-dare"), stake, true)] {
        if menu.add(label).tell(|| About { list: list.clone(), ..about }).picked() {
            trip.answer_dare(is_dare, catalog, &mut progress);
            route.close(Page::Dare);
        }
    }
    if menu.add(t!("stowage")).about(t!("dare-some-fittings-use")).picked() {
        commands.queue(open_stowage(false));
    }
}
