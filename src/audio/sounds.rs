//! The sound effects.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

#[derive(AssetCollection, Resource)]
pub struct Sounds {
    #[asset(path = "assets/sounds/blast.wav")]
    pub blast: Handle<AudioSource>,
    #[asset(path = "assets/sounds/block.wav")]
    pub block: Handle<AudioSource>,
    #[asset(path = "assets/sounds/charge_shot.wav")]
    pub charge_shot: Handle<AudioSource>,
    #[asset(path = "assets/sounds/charged.wav")]
    pub charged: Handle<AudioSource>,
    #[asset(path = "assets/sounds/claim.wav")]
    pub claim: Handle<AudioSource>,
    #[asset(path = "assets/sounds/cursor.wav")]
    pub cursor: Handle<AudioSource>,
    #[asset(path = "assets/sounds/defeat.wav")]
    pub defeat: Handle<AudioSource>,
    #[asset(path = "assets/sounds/draw.wav")]
    pub draw: Handle<AudioSource>,
    #[asset(path = "assets/sounds/flame.wav")]
    pub flame: Handle<AudioSource>,
    #[asset(path = "assets/sounds/gauge.wav")]
    pub gauge: Handle<AudioSource>,
    #[asset(path = "assets/sounds/guard_break.wav")]
    pub guard_break: Handle<AudioSource>,
    #[asset(path = "assets/sounds/heal.wav")]
    pub heal: Handle<AudioSource>,
    #[asset(path = "assets/sounds/heavy_hit.wav")]
    pub heavy_hit: Handle<AudioSource>,
    #[asset(path = "assets/sounds/hit.wav")]
    pub hit: Handle<AudioSource>,
    #[asset(path = "assets/sounds/hoist.wav")]
    pub hoist: Handle<AudioSource>,
    #[asset(path = "assets/sounds/lose.wav")]
    pub lose: Handle<AudioSource>,
    #[asset(path = "assets/sounds/parry.wav")]
    pub parry: Handle<AudioSource>,
    #[asset(path = "assets/sounds/pick.wav")]
    pub pick: Handle<AudioSource>,
    #[asset(path = "assets/sounds/place.wav")]
    pub place: Handle<AudioSource>,
    #[asset(path = "assets/sounds/refuse.wav")]
    pub refuse: Handle<AudioSource>,
    #[asset(path = "assets/sounds/shot.wav")]
    pub shot: Handle<AudioSource>,
    #[asset(path = "assets/sounds/splash.wav")]
    pub splash: Handle<AudioSource>,
    #[asset(path = "assets/sounds/step.wav")]
    pub step: Handle<AudioSource>,
    #[asset(path = "assets/sounds/stun.wav")]
    pub stun: Handle<AudioSource>,
    #[asset(path = "assets/sounds/swing.wav")]
    pub swing: Handle<AudioSource>,
    #[asset(path = "assets/sounds/throw.wav")]
    pub throw: Handle<AudioSource>,
    #[asset(path = "assets/sounds/unpick.wav")]
    pub unpick: Handle<AudioSource>,
    #[asset(path = "assets/sounds/vanish.wav")]
    pub vanish: Handle<AudioSource>,
    #[asset(path = "assets/sounds/warn.wav")]
    pub warn: Handle<AudioSource>,
    #[asset(path = "assets/sounds/wave.wav")]
    pub wave: Handle<AudioSource>,
    #[asset(path = "assets/sounds/win.wav")]
    pub win: Handle<AudioSource>,
    #[asset(path = "assets/sounds/zap.wav")]
    pub zap: Handle<AudioSource>,
}
