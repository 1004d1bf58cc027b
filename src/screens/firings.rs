//! Fittings in a battle: a rack of them under the navi's card, and each one's picture as it fires.

use std::collections::HashMap;

use bevy::prelude::*;
use tidewire_battle::{BattleId, CueKind, Owner, Passives};
use tidewire_play::session::Session;
use tidewire_view::{Frame, Library, Scene, Trim, shows_a_battle, spot};
use tidewire_words::local;

use super::fitting_card::emblem;
use super::hud::Hud;
use super::labels::popup;
use super::sheet::{Depth, Sheet};
use super::text_fit::fit;
use super::theme::*;

pub(super) fn plugin(app: &mut App) {
    let systems =
        (announce.run_if(shows_a_battle), (show_rack, flash).chain().run_if(in_state(Scene::Battle)));
    app.add_systems(Update, systems.in_set(Frame::Overlay));
}

const PEG: f32 = 34.0;
const RACK: f32 = 356.0;
const MAX_PEGS: usize = 16;
const FLASH_SECONDS: f32 = 0.5;
/// One that fires more often than this only flashes on the rack in between.
const TICKS_A_PICTURE: u32 = 90;

/// With its fitting's id, and how bright it still is.
#[derive(Component)]
struct Peg(String, f32);

fn show_rack(hud: Hud, session: Res<Session>, library: Res<Library>, mut sheet: Sheet<Vec<String>>) {
    let hero = session
        .plan
        .setup
        .entrants
        .get(session.hero().0 as usize)
        .filter(|_| hud.is_up() && !session.has_two_players());
    let gear = || {
        hero.into_iter()
            .flat_map(|it| it.fittings.0.iter().filter(|it| it.works).map(|it| &it.def).chain(&it.traits))
    };
    let shown = Some(gear().map(|it| it.id.clone()).collect::<Vec<_>>()).filter(|it| !it.is_empty());
    sheet.show(Depth::Hud, shown, |_, window, theme| {
        // They shrink to one row, since a second would push the raft away.
        let size = (RACK / gear().count().min(MAX_PEGS) as f32 - 2.0).min(PEG).floor();
        let rack = Node { left: MARGIN, top: px(102), ..floating(row(2.0)) };
        window.spawn((rack, Overhead)).with_children(|rack| {
            for def in gear().take(MAX_PEGS) {
                let peg = (plate(centred(sized(size, size)), CREAM, 2.0, 9.0), Peg(def.id.clone(), 0.0));
                rack.spawn(peg).with_children(|peg| emblem(def, size - 6.0, &library, theme, peg));
            }
        });
    });
}

/// Who has fired which of its triggers on this frame, and where.
fn fired(
    session: &Session,
) -> impl Iterator<Item = (BattleId, &tidewire_battle::Armed, tidewire_content::PanelId)> {
    session.cues().iter().filter_map(|cue| {
        let CueKind::Fired { who, trigger, at } = cue.kind else { return None };
        Some((who, session.battle().get::<Passives>(who)?.triggers().get(trigger)?, at))
    })
}

fn flash(
    mut pegs: Query<(&mut Peg, &mut BackgroundColor, &mut UiTransform)>,
    session: Res<Session>,
    time: Res<Time>,
) {
    for (mut peg, mut fill, mut transform) in &mut pegs {
        let is_its = |owner: &Owner| matches!(owner, Owner::Fitting(def) if def.id == peg.0);
        if fired(&session).any(|(who, armed, _)| who == session.hero() && is_its(&armed.owner)) {
            peg.1 = 1.0;
        } else if peg.1 > 0.0 {
            peg.1 = (peg.1 - time.delta_secs() / FLASH_SECONDS).max(0.0);
        } else {
            continue;
        }
        (fill.0, transform.scale) = (CREAM.mix(&SAFFRON, peg.1.sqrt()), Vec2::splat(1.0 + 0.3 * peg.1));
    }
}

fn announce(
    (session, library, trim): (Res<Session>, Res<Library>, Res<Trim>),
    mut shown_at: Local<HashMap<(BattleId, String), u32>>,
    mut commands: Commands,
) {
    let (now, theme) = (session.battle().tick(), Theme(&trim));
    shown_at.retain(|_, tick| (*tick..*tick + TICKS_A_PICTURE).contains(&now));
    for (who, armed, at) in fired(&session) {
        let gear = if let Owner::Fitting(def) = &armed.owner { Some(def) } else { None };
        // An enemy's trait is named, since the player did not choose it.
        let words = armed.trigger.words.as_ref().or(gear.filter(|it| it.shape.is_none()).map(|it| &it.name));
        let Some(key) = gear
            .map(|it| &it.id)
            .or(words)
            .map(|it| (who, it.clone()))
            .filter(|it| !shown_at.contains_key(it))
        else {
            continue;
        };
        // Those of one moment stand side by side, behind the fighter, and low enough to clear the cards.
        let beside =
            shown_at.iter().filter(|&(its, &tick)| its.0 == who && now - tick < TICKS_A_PICTURE / 3).count();
        let back = -session.side_of(who).ahead() as f32 * (0.72 + 0.28 * (beside % 3) as f32);
        shown_at.insert(key, now);
        commands.spawn(popup(spot(at) + Vec3::new(back, 0.45, 0.0))).with_children(|popup| {
            if let Some(def) = gear {
                popup
                    .spawn(plate(centred(sized(42.0, 42.0)), CREAM, 3.0, 21.0))
                    .with_children(|it| emblem(def, 33.0, &library, theme, it));
            }
            if let Some(words) = words {
                let (words, size) =
                    fit(local(words), if gear.is_some() { 20.0 } else { 30.0 }, Vec2::new(200.0, 40.0));
                let place = Node {
                    top: px(if gear.is_some() { -12.0 } else { 25.0 }),
                    ..centred(floating(default()))
                };
                popup.spawn(place).with_children(|it| theme.outlined(&words, size, Color::WHITE, it));
            }
        });
    }
}
