//! The next chip beside its navi, and its reach on the raft, so that the eyes need not leave the fight.

use bevy::prelude::*;
use tidewire_play::save::Settings;
use tidewire_play::session::Session;
use tidewire_view::{Frame, Guides, Library, Puppet, Scene, Trim};

use super::chip_card::chip_picture;
use super::diagram::Diagram;
use super::hud::{Hud, next_chip};
use super::labels::{PinLabels, Pinned, label};
use super::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, guide.run_if(in_state(Scene::Battle)).before(PinLabels).in_set(Frame::Overlay));
    app.add_systems(OnExit(Scene::Battle), |mut guides: ResMut<Guides>| *guides = default());
}

/// With the seat, the chip's id and its figure.
#[derive(Component, PartialEq)]
struct Held(u32, String, Option<String>);

fn guide(
    mut labels: Query<(Entity, &Held, &mut Pinned)>,
    puppets: Query<&Puppet>,
    hud: Hud,
    (session, settings): (Res<Session>, Res<Settings>),
    (library, trim): (Res<Library>, Res<Trim>),
    mut guides: ResMut<Guides>,
    mut commands: Commands,
) {
    let (battle, mut kept) = (session.battle(), Vec::new());
    guides.reach = default();
    for seat in (0..2).filter(|_| settings.chip_guide && session.has_person() && battle.outcome().is_none()) {
        let Some(navi) = hud.player(seat).filter(|it| it.hp > 0 && session.seats().any(|own| own == it.id))
        else {
            continue;
        };
        let puppet = puppets.iter().find(|it| it.id == navi.id && it.is_on_show());
        let Some((chip, puppet)) = next_chip(&session, navi).zip(puppet) else { continue };
        // Two players' reaches could not be told apart.
        if !session.is_pair() && navi.statuses.jam == 0 {
            guides.reach = Diagram::of(&chip, battle, navi.id).hits;
        }
        let place = puppet.place.with_y(0.0) + Vec3::new(0.38 * navi.side.ahead() as f32, 0.0, 0.3);
        let held = Held(seat, chip.def.full_id(), chip.headline());
        if let Some((entity, _, mut pinned)) = labels.iter_mut().find(|it| *it.1 == held) {
            pinned.0 = place;
            kept.push(entity);
            continue;
        }
        let figure = held.2.clone();
        commands.spawn((label(place), held)).with_children(|label| {
            label.spawn(chip_picture(&chip.def, 46.0, &library));
            if let Some(figure) = figure {
                let under = Node { top: px(42), padding: UiRect::horizontal(px(5)), ..floating(default()) };
                label.spawn((
                    plate(under, INK, 0.0, 6.0),
                    children![Theme(&trim).line(figure, 18.0, SAFFRON)],
                ));
            }
        });
    }
    for (entity, ..) in labels.iter().filter(|it| !kept.contains(&it.0)) {
        commands.entity(entity).despawn();
    }
}
