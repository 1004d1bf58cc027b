//! The sounds of a voyage's places. In a hold they come from where they are made.

use bevy::prelude::*;
use tidewire_places::hold::SONAR_RANGE;
use tidewire_places::{Place, PlaceEvent};
use tidewire_play::voyage::Expedition;

use super::Speaker;
use crate::{Frame, PlaceView, Scene, collection};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sound_events.run_if(in_state(Scene::Place)).in_set(Frame::Show));
}

collection! {
    PlaceSounds {
        Handle<AudioSource>, "assets/sounds/voyage/{}.ogg":
            banish buy cache cannon caught flare gulper hatch hatchetfish jump land octopus pearl ping porthole
            rail sail shove spider_crab spotted turn;
    }
}

fn sound_events(view: Res<PlaceView>, trip: Res<Expedition>, own: Res<PlaceSounds>, mut speaker: Speaker) {
    let mut heard = Vec::new();
    for &(event, at) in &view.events {
        let common = &speaker.sounds;
        let sound = match event {
            PlaceEvent::Jumped => &own.jump,
            PlaceEvent::Landed | PlaceEvent::Bounced => &own.land,
            PlaceEvent::Splashed | PlaceEvent::Spouted => &common.splash,
            PlaceEvent::Recalled => &common.vanish,
            PlaceEvent::Shoved => &own.shove,
            PlaceEvent::Noticed => &own.spotted,
            PlaceEvent::Cache(_) => &own.cache,
            PlaceEvent::Clam(_) | PlaceEvent::Found(_) => &own.pearl,
            PlaceEvent::Banished(_) => &own.banish,
            PlaceEvent::Swerved => &own.rail,
            PlaceEvent::Porthole => &own.porthole,
            PlaceEvent::FlareTaken | PlaceEvent::Stocked(_) => &common.supply,
            PlaceEvent::FlareLit => &own.flare,
            PlaceEvent::HatchOpened => &own.hatch,
            PlaceEvent::Ping => &own.ping,
            PlaceEvent::Call(habit) => {
                [&own.gulper, &own.spider_crab, &own.hatchetfish, &own.octopus][habit as usize]
            }
            PlaceEvent::Caught => &own.caught,
            PlaceEvent::TurnBegan => &own.turn,
            PlaceEvent::Hurry => &common.count,
            PlaceEvent::Chose => &common.cursor,
            PlaceEvent::Fired => &own.cannon,
            PlaceEvent::Blast(_) => &common.impact[tidewire_content::Look::Blast],
            PlaceEvent::Rang => &common.impact[tidewire_content::Look::Toll],
            PlaceEvent::Hurt(_) | PlaceEvent::Stung(_) => &common.heavy_hit,
            PlaceEvent::Healed(_) | PlaceEvent::Rested(_) => &common.heal,
            PlaceEvent::Built => &common.place,
            PlaceEvent::Refused => &common.refuse,
            PlaceEvent::Sunk => &common.defeat,
        }
        .clone();
        if heard.contains(&sound) {
            continue;
        }
        heard.push(sound.clone());
        match (&trip.place, event) {
            (Some(Place::Hold(hold)), PlaceEvent::Ping | PlaceEvent::Call(_) | PlaceEvent::Noticed) => {
                let echo = hold.echo(at.xz());
                let loudness = 1.6 * (1.1 - echo.far / SONAR_RANGE).max(0.1);
                speaker.start_from(sound, hold.arm.ahead().perp_dot(echo.way), loudness);
            }
            _ => speaker.start(sound),
        }
    }
}
