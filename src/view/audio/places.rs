//! The sounds of a voyage's places. In a hold they come from where they are made.

use bevy::prelude::*;
use tidewire_places::hold::SONAR_RANGE;
use tidewire_places::{Place, Stir};
use tidewire_play::voyage::Expedition;

use super::Speaker;
use crate::{Ashore, Frame, Scene, collection};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((SpatialListener::new(2.0), Transform::IDENTITY));
    app.add_systems(Update, sound_stirs.run_if(in_state(Scene::Place)).in_set(Frame::Show));
}

collection! {
    PlaceSounds {
        Handle<AudioSource>, "assets/sounds/voyage/{}.ogg":
            banish buy cache cannon caught flare gulper hatch hatchetfish jump land octopus pearl ping porthole
            rail sail shove spider_crab spotted turn;
    }
}

fn sound_stirs(ashore: Res<Ashore>, trip: Res<Expedition>, own: Res<PlaceSounds>, mut speaker: Speaker) {
    let mut heard = Vec::new();
    for &(stir, at) in &ashore.stirs {
        let usual = &speaker.sounds;
        let sound = match stir {
            Stir::Jumped => &own.jump,
            Stir::Landed | Stir::Bounced => &own.land,
            Stir::Splashed => &usual.splash,
            Stir::Recalled => &usual.vanish,
            Stir::Shoved => &own.shove,
            Stir::Noticed => &own.spotted,
            Stir::Cache(_) => &own.cache,
            Stir::Clam(_) => &own.pearl,
            Stir::Banished(_) => &own.banish,
            Stir::Swerved => &own.rail,
            Stir::Porthole => &own.porthole,
            Stir::FlareTaken | Stir::Stocked(_) => &usual.supply,
            Stir::FlareLit => &own.flare,
            Stir::HatchOpened => &own.hatch,
            Stir::Ping => &own.ping,
            Stir::Call(habit) => {
                [&own.gulper, &own.spider_crab, &own.hatchetfish, &own.octopus][habit as usize]
            }
            Stir::Caught => &own.caught,
            Stir::TurnBegan => &own.turn,
            Stir::Hurry => &usual.count,
            Stir::Chose => &usual.cursor,
            Stir::Fired => &own.cannon,
            Stir::Blast(_) => &usual.impact[tidewire_content::Look::Blast],
            Stir::Hurt(_) => &usual.heavy_hit,
            Stir::Mended(_) => &usual.heal,
            Stir::Built => &usual.place,
            Stir::Refused => &usual.refuse,
            Stir::Sunk => &usual.defeat,
        }
        .clone();
        if heard.contains(&sound) {
            continue;
        }
        heard.push(sound.clone());
        match (&trip.place, stir) {
            (Some(Place::Hold(hold)), Stir::Ping | Stir::Call(_) | Stir::Noticed) => {
                let echo = hold.echo(at.xz());
                let loudness = 1.6 * (1.1 - echo.far / SONAR_RANGE).max(0.1);
                speaker.start_from(sound, hold.arm.ahead().perp_dot(echo.way), loudness);
            }
            _ => speaker.start(sound),
        }
    }
}
