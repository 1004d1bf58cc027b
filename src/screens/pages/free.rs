//! Setting up a free battle, or one for two players.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Catalog, FormKind, Level};
use tidewire_play::cards::stage_in_words;
use tidewire_play::modes::{Company, DeckPick, FittingsPick, Loadout, Match, Mode};
use tidewire_play::save::Progress;
use tidewire_view::ContentChanged;
use tidewire_words::{local, t};

use super::{named, or_none, variants};
use crate::backdrop::Backdrop;
use crate::input::{Hands, KnownPads, Seats};
use crate::menu::{About, Menu, Style, Subject};
use crate::play::fight;
use crate::route::{Page, Pages, Route};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Terms {
        free: Match::new(Company::Alone),
        couch: Match::new(Company::Versus),
        cabin: None,
    });
    app.page(Page::Free, free).page(Page::Couch, couch).add_observer(try_what_is_new);
}

#[derive(Resource)]
struct Terms {
    free: Match,
    couch: Match,
    /// What the cabin had when free battle last began from it.
    cabin: Option<Loadout>,
}

fn free(
    game: Res<Game>,
    progress: Res<Progress>,
    mut terms: ResMut<Terms>,
    mut menu: ResMut<Menu>,
    mut backdrop: ResMut<Backdrop>,
    mut commands: Commands,
) {
    menu.begin(t!("free-battle"), Style::List);
    let cabin = Loadout::of(&progress, &game.catalog);
    if terms.cabin.replace(cabin.clone()).as_ref() != Some(&cabin) {
        terms.free.players[0] = cabin;
    }
    if menu.add(t!("free-fight")).about(t!("free-every-rig-bond")).picked() {
        menu.sound(|sounds| &sounds.start);
        commands.queue(fight(Mode::Match(terms.free.clone())));
    }
    loadout("", &mut terms.free.players[0], &mut menu, &progress, &game.catalog);
    opposition(&mut terms.free, &mut menu, &game.catalog);
    backdrop.wanted = Some(Mode::Match(terms.free.clone()));
}

fn couch(
    pads: Query<(Entity, Option<&Name>), With<Gamepad>>,
    game: Res<Game>,
    progress: Res<Progress>,
    (mut terms, mut seats): (ResMut<Terms>, ResMut<Seats>),
    mut menu: ResMut<Menu>,
    mut backdrop: ResMut<Backdrop>,
    known: Res<KnownPads>,
    mut last_count: Local<usize>,
    mut commands: Commands,
) {
    let plugged_in: Vec<_> = known.0.iter().copied().filter(|&pad| pads.contains(pad)).collect();
    let is_gone = |seat| seats.pad(seat).is_some_and(|pad| !plugged_in.contains(&pad));
    if is_gone(0) || is_gone(1) || *last_count != plugged_in.len() {
        *seats = Seats::share(&plugged_in);
    }
    *last_count = plugged_in.len();

    let terms = &mut terms.couch;
    menu.begin(t!("two-players"), Style::List);
    if menu.add(t!("free-fight")).about(t!("free-both-pick-at")).picked() {
        menu.sound(|sounds| &sounds.start);
        commands.queue(fight(Mode::Match(terms.clone())));
    }
    let sides = menu.add(t!("free-play")).about(t!("free-against-each-other"));
    sides.dial(&mut terms.company, variants("company", [Company::Versus, Company::Together]));
    for (seat, player) in terms.players.iter_mut().enumerate() {
        let (prefix, before) = (t!("player-short", number = seat + 1) + " ", seats.0[seat]);
        let about = match seats.pad(seat).and_then(|pad| pads.get(pad).ok()?.1) {
            Some(name) => name.as_str(),
            None => t!("free-two-keyboard-each"),
        };
        let held = plugged_in.iter().zip(1..).map(|(&pad, number)| (Hands::Pad(pad), t!("free-pad", number)));
        let devices = [(Hands::Keyboard, t!("keyboard").into())].into_iter().chain(held);
        menu.add(format!("{prefix}{}", t!("loadout-device"))).about(about).dial(&mut seats.0[seat], devices);
        if seats.pad(seat).is_some() && seats.0[0] == seats.0[1] {
            seats.0[1 - seat] = before;
        }
        loadout(&prefix, player, &mut menu, &progress, &game.catalog);
    }
    opposition(terms, &mut menu, &game.catalog);
    backdrop.wanted = Some(Mode::Match(terms.clone()));
}

pub(super) fn loadout(
    prefix: &str,
    loadout: &mut Loadout,
    menu: &mut Menu,
    progress: &Progress,
    catalog: &Catalog,
) {
    let navi = catalog.navis.get(&loadout.navi).map(|it| About::titled(local(&it.name), local(&it.text)));
    let navis = named(&catalog.navis, |it| Some(local(&it.name)));
    menu.add(format!("{prefix}{}", t!("loadout-navi")))
        .tell(|| navi.unwrap_or_default())
        .dial(&mut loadout.navi, navis);

    let saved = progress.decks.iter().map(|deck| (DeckPick::Named(deck.name.clone()), deck.name.clone()));
    let decks = [(DeckPick::Own, t!("navi-s-own").into()), (DeckPick::Lucky, t!("free-lucky-dip").into())]
        .into_iter()
        .chain(saved);
    let about = t!("free-lucky-dip-drawn");
    menu.add(format!("{prefix}{}", t!("loadout-deck"))).about(about).dial(&mut loadout.deck, decks);

    let fittings =
        progress.stowage_with(&loadout.navi, loadout.deck.name()).0.into_iter().map(|it| it.0).collect();
    let about = || About { fittings, ..About::text(t!("free-those-cabins-stowage")) };
    let picks = [(FittingsPick::Stowed, t!("as-stowed").into()), (FittingsPick::None, t!("none").into())];
    menu.add(format!("{prefix}{}", t!("loadout-fittings"))).tell(about).dial(&mut loadout.fittings, picks);
    let about = |id: &Option<String>| {
        id.clone().map_or(About::text(t!("free-temper-worn-from")), |id| About::of(Subject::Form(id)))
    };
    let tempers =
        named(&catalog.forms, |it| matches!(it.kind, FormKind::Temper { .. }).then_some(local(&it.name)));
    menu.add(format!("{prefix}{}", t!("loadout-temper"))).telling_dial(
        &mut loadout.temper,
        &or_none(t!("none"), tempers),
        about,
    );
}

pub(super) fn opposition(terms: &mut Match, menu: &mut Menu, catalog: &Catalog) {
    if terms.company != Company::Versus {
        let about = |id: &Option<String>| match id.as_ref().and_then(|id| catalog.encounters.get(id)) {
            Some(encounter) => About {
                enemies: encounter.enemies.clone(),
                ..About::titled(local(&encounter.name), local(&encounter.text))
                    .noting(t!("free-difficulty", difficulty = encounter.difficulty))
            },
            None => About::text(t!("free-any-encounter-or")),
        };
        let mut encounters = named(&catalog.encounters, |it| Some(local(&it.name)));
        encounters.sort_by_key(|(id, _)| catalog.encounters[id].difficulty);
        let encounters = or_none(t!("free-pick-enemies"), encounters);
        menu.add(t!("free-encounter")).telling_dial(&mut terms.encounter, &encounters, about);
        if terms.encounter.is_some() {
            return;
        }
        let fighters = [viruses_by_strength(catalog), named(&catalog.navis, |it| Some(local(&it.name)))];
        let fighters = or_none(t!("free-nobody"), fighters.concat());
        for (place, enemy) in terms.enemies.iter_mut().enumerate() {
            // There is always a first.
            let about = |id: &Option<String>| {
                id.clone().map_or(About::text(t!("free-virus-boss-or")), |id| About::of(Subject::Virus(id)))
            };
            menu.add(t!("free-enemy", number = place + 1)).telling_dial(
                enemy,
                &fighters[usize::from(place == 0)..],
                about,
            );
        }
        let levels = variants("level", [Level::Easy, Level::Normal, Level::Hard]);
        menu.add(t!("free-rivals")).about(t!("free-how-well-rival")).dial(&mut terms.level, levels);
    }
    let stages = named(&catalog.stages, |it| Some(local(&it.name)));
    menu.add(t!("stage")).telling_dial(&mut terms.stage, &stages, |id| tell_of_stage(id, catalog));
}

pub(super) fn tell_of_stage(id: &str, catalog: &Catalog) -> About {
    About::text(catalog.stage(id).map_or(t!("free-each-has-own").into(), |it| stage_in_words(&it)))
}

/// Rank by rank, and the bosses last.
pub(super) fn viruses_by_strength(catalog: &Catalog) -> Vec<(String, String)> {
    let mut viruses = named(&catalog.viruses, |it| Some(local(&it.name)));
    viruses.sort_by_key(|(id, _)| (catalog.viruses[id].boss, catalog.viruses[id].rank_number()));
    for (_, name) in viruses.iter_mut().filter(|it| catalog.viruses[&it.0].boss) {
        *name = t!("free-boss", name = name.as_str());
    }
    viruses
}

/// What is dropped in while the menus are open is ready in the next free battle.
fn try_what_is_new(
    changed: On<ContentChanged>,
    game: Res<Game>,
    route: Res<Route>,
    mut terms: ResMut<Terms>,
) {
    fn added<T>(new: &tidewire_content::Shelf<T>, old: &tidewire_content::Shelf<T>) -> Option<String> {
        new.keys().find(|&id| !old.contains_key(id)).cloned()
    }
    let (new, old, free) = (&game.catalog, &changed.old, &mut terms.free);
    if route.has(Page::Battle) {
        return;
    }
    if let Some(id) = added(&new.navis, &old.navis) {
        free.players[0].navi = id;
    }
    if let Some(id) = added(&new.stages, &old.stages) {
        (free.stage, free.encounter) = (id, None);
    }
    if let Some(id) = added(&new.viruses, &old.viruses) {
        (free.enemies, free.encounter) = ([Some(id), None, None], None);
    }
    free.encounter = added(&new.encounters, &old.encounters).or(free.encounter.take());
}
