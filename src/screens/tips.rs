//! Teaches each rule in a few words, when it is first met.

use bevy::prelude::*;
use tidewire_battle::{Body, Deck, Outfit, STORM_ROUND, SUPPLY_REPAIR};
use tidewire_content::{FormKind, Tide};
use tidewire_play::save::Progress;
use tidewire_play::session::Session;
use tidewire_view::{Drama, Frame, Scene, SceneResources, Sprites, Trim};
use tidewire_words::{called, t};

use super::draw::{Drawing, UNDER_THE_DRAW, signal_in_reach};
use super::hud::Hud;
use super::play::Playing;
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};

use super::theme::*;
use crate::input::{Action, Caps, Controls};

pub(super) fn plugin(app: &mut App) {
    app.owned_by::<Tutoring>(Scene::Battle);
    app.add_systems(OnEnter(Scene::Battle), |mut commands: Commands| commands.init_resource::<Tutoring>());
    app.add_systems(
        Update,
        (choose_tip, show_tip).chain().run_if(in_state(Scene::Battle)).in_set(Frame::Overlay),
    );
}

/// A tip that was up for less than this comes again.
const READING_SECONDS: f32 = 2.0;
/// In a long draw the next tip follows, and a fight goes on by itself.
const LONGEST_SECONDS: f32 = 9.0;
const COUNTER: &str = "counter";

#[derive(Clone, PartialEq)]
struct Tip {
    /// As `Progress::tips` has it.
    id: &'static str,
    picture: Handle<Image>,
    words: String,
}

/// The tip on show, and for how long it has been.
#[derive(Resource, Default)]
struct Tutoring(Option<(Tip, f32)>);

/// All that this draw has to teach, with what may not come again first.
fn tips_of_draw(session: &Session, deck: &Deck, caps: &Caps, trim: &Trim) -> Vec<Tip> {
    let (battle, mut tips) = (session.battle(), Vec::new());
    let mut add =
        |id, picture: &Handle<Image>, words: String| tips.push(Tip { id, picture: picture.clone(), words });
    if deck.hand.iter().any(|it| signal_in_reach(&it.def, &deck.hand, battle).is_some()) {
        add("signal", &trim.medal, t!("tip-chips-with-medal").into());
    }
    let mut enemies = battle.bodies().filter(|it| it.side != session.hero_side() && it.hp > 0);
    if let Some(element) = enemies.find_map(|it| it.element) {
        let weakness = element.weakness();
        let words =
            t!("tip-elements", weakness = called("element", weakness), element = called("element", element));
        add("elements", &Theme(trim).element(weakness), words);
    }
    let (weather, round) = (battle.weather(), battle.round().number);
    if i32::from(weather.wind) != 0 {
        add("wind", &trim.pennant_limp, t!("tip-wind-moves-where").into());
    }
    if weather.tide != Tide::Slack {
        add("tide", &trim.tide, t!("tip-tide-floods-row").into());
    }
    if weather.supply_due.is_some() {
        add("supply", &trim.supply, t!("tip-supply-crate-falls", supply_repair = SUPPLY_REPAIR));
    }
    if round + 1 >= STORM_ROUND && session.plan.setup.climate.storm_from.is_some() {
        add("storm", &trim.storm, t!("tip-from-round-storm", storm_round = STORM_ROUND));
    }
    if deck.hand.iter().any(|it| it.def.boost.is_some()) {
        add("booster", &trim.medal, t!("tip-booster-does-nothing").into());
    }
    let mut forms: Vec<_> =
        battle.get::<Outfit>(session.hero()).into_iter().flat_map(|it| &it.wardrobe).collect();
    forms.sort_by_key(|it| it.kind.slot());
    let [up, down] = [Action::Up, Action::Down].map(|it| caps.of(it));
    for form in forms {
        match form.kind {
            FormKind::Bond { .. } => add("bond", &trim.porthole, t!("tip-bond", up, down)),
            _ => add("rig", &trim.porthole, t!("tip-rig", up, down)),
        }
    }
    tips
}

/// Only while the navi is safe, since the fight goes on from where it stopped.
fn tip_of_fight(session: &Session, sprites: &Sprites) -> Option<Tip> {
    let battle = session.battle();
    let at = battle.position(battle.get::<Body>(session.hero())?)?;
    let is_due = battle.round().is_live() && battle.bodies().any(Body::is_open_to_counter);
    (is_due && battle.panels()[at].warning().is_none()).then(|| Tip {
        id: COUNTER,
        picture: sprites.spark.clone(),
        words: t!("tip-star-means-about").into(),
    })
}

fn choose_tip(
    (session, route, drama): (Res<Session>, Res<Route>, Res<Drama>),
    (trim, sprites): (Res<Trim>, Res<Sprites>),
    (controls, caps, time): (Res<Controls>, Res<Caps>, Res<Time<Real>>),
    (drawing, spoken): (Drawing, Res<crate::language::Spoken>),
    (mut tutoring, mut playing, mut progress): (ResMut<Tutoring>, ResMut<Playing>, ResMut<Progress>),
) {
    tutoring.0.take_if(|_| spoken.is_changed());
    let is_a_real_battle = playing.mode.is_some() && session.tutor.is_none() && session.trainer.is_none();
    if !is_a_real_battle || !session.is_solo() || route.top() != Page::Battle || drama.moment.is_some() {
        return;
    }
    let deck = drawing.deck(session.hero());
    if let Some((tip, age)) = &mut tutoring.0 {
        *age += time.delta_secs();
        let is_dismissed = if tip.id == COUNTER { controls.accepts() } else { deck.is_none() };
        if !is_dismissed && *age < LONGEST_SECONDS {
            return;
        }
        if *age >= READING_SECONDS || tip.id == COUNTER {
            progress.tips.insert(tip.id.into());
        }
    }
    let due = match deck {
        Some(deck) => tips_of_draw(&session, deck, &caps, &trim),
        None => tip_of_fight(&session, &sprites).into_iter().collect(),
    };
    let next = due.into_iter().find(|it| !progress.tips.contains(it.id)).map(|it| (it, 0.0));
    // The last one of a draw stays for as long as the draw does.
    tutoring.0 = next.or(tutoring.0.take().filter(|_| deck.is_some()));
    playing.is_taught = tutoring.0.as_ref().is_some_and(|it| it.0.id == COUNTER);
}

fn show_tip((tutoring, route): (Res<Tutoring>, Res<Route>), hud: Hud, mut sheet: Sheet<Tip>) {
    let shown = tutoring.0.as_ref().filter(|_| route.top() == Page::Battle);
    let shown = shown.map(|it| it.0.clone());
    sheet.show(Depth::Board, shown, |tip, window, theme| {
        let (top, left, room) = if tip.id == COUNTER {
            (hud.foot(), auto(), [350.0, 70.0])
        } else {
            (UNDER_THE_DRAW, MARGIN, [470.0, 42.0])
        };
        let note = Node { top, left, padding: UiRect::axes(px(8), px(2)), ..floating(row(8.0)) };
        let words = children![icon(&tip.picture, 36.0), theme.fitted(&tip.words, 18.0, room, INK)];
        window.spawn((plate(note, MINT, 3.0, 10.0), Overhead, words));
    });
}
