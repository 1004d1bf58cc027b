//! A closer look at whatever is on the screen: a battle's enemies, gear and deck, and every marked word.

use bevy::prelude::*;
use tidewire_battle::{Body, Deck, Outfit};
use tidewire_content::{PanelId, Tide};
use tidewire_play::cards::{Term, glossary};
use tidewire_play::session::Session;
use tidewire_view::{Frame, Guides};
use tidewire_words::{key_of, local, t};

use super::menu::{About, Menu, Style, Subject};
use super::route::{Page, Pages, Route};
use super::terms::Marked;
use crate::input::{Action, Controls};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Found>().page(Page::Closer, closer);
    app.add_systems(Update, look_closer.before(closer).in_set(Frame::Control));
}

/// The terms that were on the screen. With none, the whole glossary is listed.
#[derive(Resource, Default)]
struct Found(Option<Vec<Term>>);

fn look_closer(
    texts: Query<(&Marked, &UiGlobalTransform)>,
    (controls, session): (Res<Controls>, Option<Res<Session>>),
    (mut found, mut route, mut guides): (ResMut<Found>, ResMut<Route>, ResMut<Guides>),
) {
    guides.inspected = None;
    if !controls.pressed(Action::Explain) || route.answering == Page::Closer || route.is_taking_keys() {
        return;
    }
    let mut texts: Vec<_> = texts.iter().collect();
    texts.sort_by(|a, b| a.1.translation.y.total_cmp(&b.1.translation.y));
    let weather = session.as_ref().filter(|_| route.top() == Page::Battle).map(|it| it.battle().weather());
    let on_the_raft = weather.into_iter().flat_map(|it| {
        [
            ("term-reach", true),
            ("term-wind", i32::from(it.wind) != 0),
            ("term-tide", it.tide != Tide::Slack),
            ("term-supply-crate", it.supply_due.is_some()),
            ("term-storm", it.storm > 0),
        ]
    });
    let on_the_raft = on_the_raft.filter(|it| it.1).map(|it| Term(it.0));
    let panels = session.as_ref().filter(|_| route.top() == Page::Battle).map(|it| it.battle().panels());
    let kinds: Vec<_> =
        panels.iter().flat_map(|it| PanelId::all().map(|at| key_of("term", it[at].kind))).collect();
    let on_the_raft =
        on_the_raft.chain(glossary().into_iter().filter(|it| kinds.iter().any(|kind| kind == it.0)));
    let mut terms = Vec::new();
    for term in texts.into_iter().flat_map(|it| it.0.0.iter().copied()).chain(on_the_raft) {
        if !terms.contains(&term) {
            terms.push(term);
        }
    }
    found.0 = Some(terms).filter(|it| !it.is_empty());
    route.open(Page::Closer);
}

fn add_battle(session: &Session, menu: &mut Menu, guides: &mut Guides) {
    let (battle, hero) = (session.battle(), session.hero());
    let standing = battle.bodies().filter(|it: &&Body| it.side != session.hero_side() && it.hp > 0);
    for (body, enemy) in
        standing.filter_map(|it| Some((it, session.plan.setup.entrants.get(it.id.0 as usize)?)))
    {
        let row = menu.add(local(enemy.def.name())).value(t!("hp", hp = body.hp));
        if row.tell(|| About::of(Subject::Fighter(body.id))).has_cursor {
            guides.inspected = Some(body.id);
        }
    }
    if let Some(deck) = battle.get::<Deck>(hero).filter(|_| !session.hides_chips_of(hero)) {
        let about = || About {
            cards: deck.undrawn().into_iter().map(|it| (it.def.full_id(), it.letter)).collect(),
            ..About::titled(t!("closer-left-to-draw"), "").noting(t!("closer-no-order-when"))
        };
        menu.add(t!("closer-left-to-draw")).value(t!("chips", count = deck.left_to_draw())).tell(about);
    }
    for form in battle
        .get::<Outfit>(hero)
        .filter(|_| !session.hides_forms_of(hero))
        .into_iter()
        .flat_map(Outfit::worn)
    {
        menu.add(local(&form.name))
            .value(t!(&(key_of("form", &form.kind) + ".yours")))
            .tell(|| About::of(Subject::Form(form.id.clone())));
    }
    let navi = session.plan.setup.entrants.get(hero.0 as usize);
    for gear in navi
        .into_iter()
        .flat_map(|it| it.fittings.0.iter().filter(|it| it.works).map(|it| &it.def).chain(&it.traits))
    {
        menu.add(local(&gear.name))
            .value(t!("closer-aboard"))
            .tell(|| About::of(Subject::Fitting(gear.id.clone())));
    }
}

fn closer(
    session: Option<Res<Session>>,
    (mut found, mut guides): (ResMut<Found>, ResMut<Guides>),
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
) {
    let Some(terms) = &found.0 else {
        menu.begin(t!("closer-glossary"), Style::List);
        return add_terms(glossary(), &mut menu);
    };
    menu.begin(t!("closer-a-closer-look"), Style::List);
    if let Some(session) = session.filter(|_| route.is_inspecting_the_raft()) {
        add_battle(&session, &mut menu, &mut guides);
    }
    add_terms(terms.iter().copied(), &mut menu);
    if menu.add(t!("closer-all-games-words")).about(t!("closer-whole-glossary-logbook")).picked() {
        found.0 = None;
        route.point(Page::Closer, 0);
    }
}

pub(super) fn add_terms(terms: impl IntoIterator<Item = Term>, menu: &mut Menu) {
    for term in terms {
        menu.add(term.name()).tell(|| About::titled(term.name(), term.meaning()));
    }
}
