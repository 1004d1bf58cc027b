//! The line-up: who would fight where, standing at ease on the raft. No battle runs behind it.

use bevy::prelude::*;
use tidewire_battle::{ArmOut, Setup};
use tidewire_content::{Clip, Def, FighterDef, PanelId, PanelKind, Side, StageDef};

use super::gear::Gear;
use super::model::{Animator, Model, Rig};
use super::posture::Posture;
use super::puppet::{AT_EASE, OBSTACLE_TURN, facing, hover, obstacle_model, shadow_of};
use super::stamp::Stamps;
use super::{Frame, Library, Outdoors, Scene, SceneResources, Sprites, enter_scene, spot};

pub(super) fn plugin(app: &mut App) {
    app.owned_by::<Lineup>(Scene::Lineup).add_systems(OnEnter(Scene::Lineup), line_up);
    app.add_systems(Update, stand_at_ease.run_if(in_state(Scene::Lineup)).in_set(Frame::Show));
}

#[derive(Resource)]
pub struct Lineup(Setup);

/// One fighter or obstacle of the line-up.
#[derive(Component)]
pub struct Standing {
    pub at: PanelId,
    pub side: Side,
    pub hp: u32,
    fighter: Option<FighterDef>,
}

impl Lineup {
    /// Enters the scene.
    pub fn show(setup: Setup, stage: Def<StageDef>, world: &mut World) {
        let mut outdoors = Outdoors::new(stage);
        outdoors.wind = setup.climate.winds.first().map_or(0.0, |&wind| i32::from(wind) as f32);
        let tide = setup.climate.tides.first().copied().unwrap_or_default();
        for at in PanelId::all() {
            let kind = setup.panels.get(&at).copied().unwrap_or_default();
            outdoors.panels[at.index()].1 =
                if tide.covers(at) && kind != PanelKind::Gap { PanelKind::Flooded } else { kind };
        }
        enter_scene(world, Scene::Lineup, |world| {
            world.insert_resource(outdoors);
            world.insert_resource(Self(setup));
        });
    }
}

fn line_up(lineup: Res<Lineup>, outdoors: Res<Outdoors>, library: Res<Library>, mut commands: Commands) {
    for entrant in &lineup.0.entrants {
        // One that fills a column stands in its middle.
        let panels = entrant.panels();
        let (at, side, hp) = (panels[panels.len() / 2], entrant.side, entrant.hp);
        let standing = Standing { at, side, hp, fighter: Some(entrant.def.clone()) };
        let wearer = commands
            .spawn((standing, Model::fighter(&entrant.def, &library), DespawnOnExit(Scene::Lineup)))
            .id();
        for form in &entrant.worn {
            commands.spawn((Gear::bundle(wearer, form), DespawnOnExit(Scene::Lineup)));
        }
    }
    for (&at, &hp) in &lineup.0.obstacles {
        let place = Transform::from_translation(spot(at)).with_rotation(Quat::from_rotation_y(OBSTACLE_TURN));
        let standing = Standing { at, side: at.home(), hp, fighter: None };
        commands.spawn((standing, obstacle_model(&outdoors.stage), place, DespawnOnExit(Scene::Lineup)));
    }
}

fn stand_at_ease(
    mut figures: Query<(&Standing, &Rig, &mut Transform)>,
    mut animators: Query<&mut Animator>,
    mut shown: Query<&mut Visibility>,
    (time, sprites): (Res<Time>, Res<Sprites>),
    mut stamps: ResMut<Stamps>,
) {
    for (standing, rig, mut transform) in &mut figures {
        let is_wide = standing.fighter.as_ref().is_some_and(FighterDef::is_wide);
        let floats = matches!(&standing.fighter, Some(FighterDef::Virus(virus)) if virus.floats && !is_wide);
        let feet = spot(standing.at).with_y(if floats { hover(time.elapsed_secs()) } else { 0.0 });
        shadow_of(feet, is_wide, &sprites, &mut stamps);
        let Some(fighter) = &standing.fighter else { continue };
        *transform = facing(standing.side, is_wide, AT_EASE).with_translation(feet);
        // Starting each loop at its own point keeps a pair of twins from moving as one.
        let seconds = time.elapsed_secs() + standing.at.index() as f32 * 0.37;
        match rig.seconds(Clip::Idle) {
            Some(length) => rig.pose(&[(Clip::Idle, seconds % length.max(0.001), 1.0)], &mut animators),
            None => *transform = *transform * Posture::IDLE.improvise(seconds),
        }
        rig.show_arms(|mode| mode == ArmOut::default().0, &mut shown);
        if let FighterDef::Virus(virus) = fighter {
            rig.choose("RANK_", &virus.rank_number().to_string(), &mut shown);
            rig.choose("PHASE_", "1", &mut shown);
        }
    }
}
