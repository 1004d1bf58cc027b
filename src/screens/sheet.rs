//! A piece of interface that is built afresh whenever what it shows has changed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_view::{Frame, Scene, Trim};

use super::language::Spoken;
use super::theme::Theme;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, slide_in.after(Frame::Overlay));
}

const ENTRANCE_SECONDS: f32 = 0.18;
const ENTRANCE_DROP: f32 = 36.0;

/// On a piece that is still dropping into place, with the time at which it appeared.
#[derive(Component)]
pub(super) struct Entering(f32);

fn slide_in(
    mut pieces: Query<(Entity, &Entering, &mut UiTransform)>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    for (entity, Entering(since), mut transform) in &mut pieces {
        let progress = (time.elapsed_secs() - since) / ENTRANCE_SECONDS;
        transform.translation =
            Val2::px(0.0, ENTRANCE_DROP * (EaseFunction::BackOut.sample_clamped(progress) - 1.0));
        if progress >= 1.0 {
            commands.entity(entity).remove::<Entering>();
        }
    }
}

/// `Shown` holds everything that the piece's look depends on.
#[derive(SystemParam)]
pub(super) struct Sheet<'w, 's, Shown: Send + Sync + 'static> {
    current: Local<'s, Option<(Shown, Entity)>>,
    appeared: Local<'s, f32>,
    trim: Res<'w, Trim>,
    time: Res<'w, Time<Real>>,
    /// It is new whenever content is, and so may be any name or picture.
    game: Res<'w, Game>,
    spoken: Res<'w, Spoken>,
    scene: Res<'w, State<Scene>>,
    commands: Commands<'w, 's>,
}

/// From the back to the front.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    Labels,
    Hud,
    Board,
    /// Dims all that is behind a dialog.
    Veil,
    Dialog,
    Notices,
    Prompts,
}

impl<Shown: PartialEq + Send + Sync> Sheet<'_, '_, Shown> {
    /// Builds into a node that covers the window. With nothing to show, the piece is removed. One that lies under
    /// the menus is its scene's, and goes with that.
    pub fn show(
        &mut self,
        depth: Depth,
        shown: Option<Shown>,
        build: impl FnOnce(&Shown, &mut ChildSpawnerCommands, Theme),
    ) {
        self.current.take_if(|&mut (_, root)| self.commands.get_spawned_entity(root).is_err());
        if self.current.as_ref().map(|(current, _)| current) == shown.as_ref()
            && !self.game.is_changed()
            && !self.spoken.is_changed()
        {
            return;
        }
        let old = self.current.take();
        if old.is_none() {
            *self.appeared = self.time.elapsed_secs();
        }
        if let Some(shown) = shown {
            let whole_window = Node {
                position_type: PositionType::Absolute,
                width: percent(100),
                height: percent(100),
                justify_content: JustifyContent::Center,
                align_items: AlignItems::FlexStart,
                ..default()
            };
            let mut root = self.commands.spawn((whole_window, GlobalZIndex(depth as i32)));
            root.insert_if(Entering(*self.appeared), || {
                matches!(depth, Depth::Hud | Depth::Board | Depth::Dialog)
            });
            root.insert_if(DespawnOnExit(*self.scene.get()), || {
                matches!(depth, Depth::Labels | Depth::Hud | Depth::Board)
            });
            root.with_children(|parent| build(&shown, parent, Theme(&self.trim)));
            *self.current = Some((shown, root.id()));
        }
        // Last, so that the new piece can take over a part of it.
        if let Some((_, old)) = old {
            self.commands.entity(old).despawn();
        }
    }
}
