//! A fighter's top is seen through while it would hide somebody, or all of a panel that matters.

use bevy::prelude::*;
use tidewire_battle::{Battle, Body};
use tidewire_content::{Dir, PanelKind};
use tidewire_play::session::Session;

use super::flat::Flat;
use super::{Drama, Frame, Puppet, Rig, shows_a_battle};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Puppet, Thinned>();
    app.add_systems(Update, thin_puppets.run_if(shows_a_battle).in_set(Frame::Show));
}

/// What is this tall reaches the middle of the panel behind it, as the camera sees it.
const ROW_HEIGHT: f32 = 0.875;
/// The share of somebody, and the height above a panel's middle, that may be hidden.
const HIDDEN_SHARE: f32 = 0.35;
const HIDDEN_PANEL: f32 = 0.5;

/// The height above which it is seen through.
#[derive(Component, Default)]
pub struct Thinned(pub Option<f32>);

fn hides_anything(body: &Body, top: f32, battle: &Battle, height_of: impl Fn(&Body) -> f32) -> bool {
    let behind = battle
        .position(body)
        .filter(|_| !body.traits.wide && body.hp > 0)
        .into_iter()
        .flat_map(|at| at.ray(Dir::Up));
    behind.zip(1..).any(|(at, rows)| {
        let (over, panel) = (top - ROW_HEIGHT * rows as f32, &battle.panels()[at]);
        match panel.occupant.and_then(|id| battle.get::<Body>(id)) {
            Some(other) => over > HIDDEN_SHARE * height_of(other),
            None => {
                over > HIDDEN_PANEL
                    && (panel.kind != PanelKind::Deck || battle.weather().supply_panel() == Some(at))
            }
        }
    })
}

fn thin_puppets(
    mut thinned: Query<(Entity, &Puppet, &Rig, &mut Thinned)>,
    (puppets, children): (Query<(&Puppet, &Rig)>, Query<&Children>),
    painted: Query<&MeshMaterial3d<Flat>>,
    (session, drama): (Res<Session>, Option<Res<Drama>>),
    mut flats: ResMut<Assets<Flat>>,
) {
    let battle = session.battle();
    let is_close = drama.and_then(|it| it.moment).is_some_and(|it| it.is_close);
    let height_of =
        |body: &Body| puppets.iter().find(|it| it.0.id == body.id).map_or(1.0, |it| it.1.info.size.y);
    for (entity, puppet, rig, mut thinned) in &mut thinned {
        let body = battle.get::<Body>(puppet.id).filter(|_| !is_close && battle.outcome().is_none());
        let hides =
            body.is_some_and(|it| hides_anything(it, puppet.place.y + rig.info.size.y, battle, height_of));
        let wanted = hides.then_some(ROW_HEIGHT);
        if std::mem::replace(&mut thinned.0, wanted) != wanted {
            for material in painted.iter_many(children.iter_descendants(entity)) {
                if let Some(mut flat) = flats.get_mut(material) {
                    flat.thin_above = wanted.unwrap_or(0.0);
                }
            }
        }
    }
}
