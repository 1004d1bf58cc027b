//! The stage, weather and panels of whatever scene is under the sky. The sea and the raft go by this alone.

use bevy::prelude::*;
use tidewire_content::{Def, PanelId, PanelKind, Side, StageDef};
use tidewire_play::session::Session;

use super::{Frame, Scene, SceneResources, shows_a_battle};

pub(super) fn plugin(app: &mut App) {
    for scene in [Scene::Lineup, Scene::Battle, Scene::Workshop, Scene::Place] {
        app.owned_by::<Outdoors>(scene);
    }
    app.add_systems(Update, follow_battle.run_if(shows_a_battle).after(Frame::Advance).before(Frame::Show));
}

#[derive(Resource)]
pub struct Outdoors {
    pub(super) stage: Def<StageDef>,
    /// Columns to the right.
    pub(super) wind: f32,
    pub(super) is_stormy: bool,
    /// Each panel's owner and kind, by its index.
    pub(super) panels: [(Side, PanelKind); PanelId::COUNT],
}

impl Outdoors {
    /// In a calm, with a plain raft if the scene has one.
    pub fn new(stage: Def<StageDef>) -> Self {
        let mut panels = [(Side::Red, PanelKind::Deck); PanelId::COUNT];
        for at in PanelId::all() {
            panels[at.index()].0 = at.home();
        }
        Self { stage, wind: 0.0, is_stormy: false, panels }
    }
}

fn follow_battle(session: Res<Session>, mut outdoors: ResMut<Outdoors>) {
    let battle = session.battle();
    (outdoors.wind, outdoors.is_stormy) =
        (i32::from(battle.weather().wind) as f32, battle.weather().storm > 0);
    for at in PanelId::all() {
        outdoors.panels[at.index()] = (battle.panels()[at].owner, battle.panels()[at].kind);
    }
}
