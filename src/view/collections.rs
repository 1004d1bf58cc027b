//! The fixed art that is loaded before anything is shown.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

/// Pictures for effects.
#[derive(AssetCollection, Resource)]
pub struct Sprites {
    #[asset(path = "assets/effects/ball.png")]
    pub ball: Handle<Image>,
    #[asset(path = "assets/effects/barrier.png")]
    pub barrier: Handle<Image>,
    #[asset(path = "assets/effects/beam.png")]
    pub beam: Handle<Image>,
    #[asset(path = "assets/effects/burst.png")]
    pub burst: Handle<Image>,
    #[asset(path = "assets/effects/crescent.png")]
    pub crescent: Handle<Image>,
    #[asset(path = "assets/effects/drop_mark.png")]
    pub drop_mark: Handle<Image>,
    #[asset(path = "assets/effects/fish.png")]
    pub fish: Handle<Image>,
    #[asset(path = "assets/effects/flame.png")]
    pub flame: Handle<Image>,
    #[asset(path = "assets/effects/float.png")]
    pub float: Handle<Image>,
    #[asset(path = "assets/effects/frost.png")]
    pub frost: Handle<Image>,
    #[asset(path = "assets/effects/glow.png")]
    pub glow: Handle<Image>,
    #[asset(path = "assets/effects/gull.png")]
    pub gull: Handle<Image>,
    #[asset(path = "assets/effects/gust.png")]
    pub gust: Handle<Image>,
    #[asset(path = "assets/effects/heal.png")]
    pub heal: Handle<Image>,
    #[asset(path = "assets/effects/jam.png")]
    pub jam: Handle<Image>,
    #[asset(path = "assets/effects/lamplight.png")]
    pub lamplight: Handle<Image>,
    #[asset(path = "assets/effects/mirror.png")]
    pub mirror: Handle<Image>,
    #[asset(path = "assets/effects/muzzle.png")]
    pub muzzle: Handle<Image>,
    #[asset(path = "assets/effects/puff.png")]
    pub puff: Handle<Image>,
    #[asset(path = "assets/effects/rain.png")]
    pub rain: Handle<Image>,
    #[asset(path = "assets/effects/ring.png")]
    pub ring: Handle<Image>,
    #[asset(path = "assets/effects/ring_buoy.png")]
    pub ring_buoy: Handle<Image>,
    #[asset(path = "assets/effects/root.png")]
    pub root: Handle<Image>,
    #[asset(path = "assets/effects/shadow.png")]
    pub shadow: Handle<Image>,
    #[asset(path = "assets/effects/shield.png")]
    pub shield: Handle<Image>,
    #[asset(path = "assets/effects/slash.png")]
    pub slash: Handle<Image>,
    #[asset(path = "assets/effects/slow.png")]
    pub slow: Handle<Image>,
    #[asset(path = "assets/effects/spark.png")]
    pub spark: Handle<Image>,
    #[asset(path = "assets/effects/splash.png")]
    pub splash: Handle<Image>,
    #[asset(path = "assets/effects/star.png")]
    pub star: Handle<Image>,
    #[asset(path = "assets/effects/static.png")]
    pub noise: Handle<Image>,
    #[asset(path = "assets/effects/steadfast.png")]
    pub steadfast: Handle<Image>,
    #[asset(path = "assets/effects/toll.png")]
    pub toll: Handle<Image>,
    #[asset(path = "assets/effects/trap.png")]
    pub trap: Handle<Image>,
    #[asset(path = "assets/effects/venom.png")]
    pub venom: Handle<Image>,
    #[asset(path = "assets/effects/void.png")]
    pub void: Handle<Image>,
    #[asset(path = "assets/effects/warning.png")]
    pub warning: Handle<Image>,
    #[asset(path = "assets/effects/wave.png")]
    pub wave: Handle<Image>,
    #[asset(path = "assets/effects/wisp.png")]
    pub wisp: Handle<Image>,
}

/// The top of each kind of panel.
#[derive(AssetCollection, Resource)]
pub struct Planking {
    #[asset(path = "assets/stages/panels/cracked.png")]
    pub cracked: Handle<Image>,
    #[asset(path = "assets/stages/panels/current.png")]
    pub current: Handle<Image>,
    #[asset(path = "assets/stages/panels/deck.png")]
    pub deck: Handle<Image>,
    #[asset(path = "assets/stages/panels/flooded.png")]
    pub flooded: Handle<Image>,
    #[asset(path = "assets/stages/panels/grass.png")]
    pub grass: Handle<Image>,
    #[asset(path = "assets/stages/panels/poison.png")]
    pub poison: Handle<Image>,
    #[asset(path = "assets/stages/panels/slick.png")]
    pub slick: Handle<Image>,
    #[asset(path = "assets/stages/panels/ward.png")]
    pub ward: Handle<Image>,
}

/// The interface's font and pictures.
#[derive(AssetCollection, Resource)]
pub struct Trim {
    #[asset(path = "assets/ui/brine.png")]
    pub brine: Handle<Image>,
    #[asset(path = "assets/ui/ember.png")]
    pub ember: Handle<Image>,
    #[asset(path = "assets/ui/flags.png")]
    pub flags: Handle<Image>,
    #[asset(path = "assets/ui/gale.png")]
    pub gale: Handle<Image>,
    #[asset(path = "assets/ui/logo.png")]
    pub logo: Handle<Image>,
    #[asset(path = "assets/ui/medal.png")]
    pub medal: Handle<Image>,
    #[asset(path = "assets/ui/pennant.png")]
    pub pennant: Handle<Image>,
    #[asset(path = "assets/ui/rope.png")]
    pub rope: Handle<Image>,
    #[asset(path = "assets/ui/spark.png")]
    pub spark: Handle<Image>,
    #[asset(path = "assets/ui/storm.png")]
    pub storm: Handle<Image>,
    #[asset(path = "assets/ui/supply.png")]
    pub supply: Handle<Image>,
    #[asset(path = "assets/ui/tide.png")]
    pub tide: Handle<Image>,
    #[asset(path = "assets/ui/tidewire.ttf")]
    pub font: Handle<Font>,
}

/// Loaded early, so that the first frame is whole.
#[derive(AssetCollection, Resource)]
pub struct Shaders {
    #[asset(path = "assets/shaders/flat.wgsl")]
    _flat: Handle<Shader>,
    #[asset(path = "assets/shaders/sea.wgsl")]
    _sea: Handle<Shader>,
}
