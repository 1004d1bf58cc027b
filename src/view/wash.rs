//! The colour over a whole puppet: a hit's flash, or a status.

use bevy::prelude::*;
use tidewire_battle::{Body, CueKind};
use tidewire_play::save::Settings;
use tidewire_play::session::Session;

use super::flat::Flat;
use super::model::Rig;
use super::{Frame, Puppet, palette, shows_a_battle};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Puppet, Flash>();
    app.add_systems(Update, wash_puppets.run_if(shows_a_battle).in_set(Frame::Show));
}

const FLASH_SECONDS: f32 = 0.12;

#[derive(Component, Default)]
struct Flash(f32);

fn wash_puppets(
    mut puppets: Query<(&Puppet, &mut Flash, &Rig)>,
    session: Res<Session>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut flats: ResMut<Assets<Flat>>,
) {
    let battle = session.battle();
    for (puppet, mut flash, rig) in &mut puppets {
        let Some(body) = battle.get::<Body>(puppet.id) else { continue };
        flash.0 = (flash.0 - time.delta_secs() / FLASH_SECONDS).max(0.0);
        for cue in session.cues() {
            if let CueKind::Hurt { who, flinched, .. } = cue.kind
                && who == puppet.id
            {
                flash.0 = if flinched { 1.0 } else { 0.4 };
            }
        }
        let statuses = if battle.outcome().is_some() { default() } else { body.statuses };
        let wash = match statuses {
            _ if flash.0 > 0.0 && settings.flash => Color::WHITE.with_alpha(flash.0 * 0.85),
            _ if statuses.invisible > 0 => Color::srgba(0.78, 0.84, 0.92, 0.8),
            _ if statuses.invincible > 0 && !settings.flash => palette::CREAM.with_alpha(0.4),
            _ if statuses.invincible > 0 => {
                palette::CREAM.with_alpha(0.3 + 0.25 * (f32::from(statuses.invincible) * 0.3).sin())
            }
            _ if statuses.stun > 0 => palette::VIOLET.with_alpha(0.35),
            _ if statuses.venom > 0 => palette::VERDIGRIS.with_alpha(0.35),
            _ => Color::NONE,
        };
        for material in &rig.materials {
            if let Some(mut flat) = flats.get_mut(material).filter(|flat| flat.wash != wash.into()) {
                flat.wash = wash.into();
            }
        }
    }
}
