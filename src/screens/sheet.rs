//! A piece of interface that is built afresh whenever what it shows has changed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::theme::Theme;
use crate::view::Trim;

/// `Shown` holds everything that the piece's look depends on.
#[derive(SystemParam)]
pub(super) struct Sheet<'w, 's, Shown: Send + Sync + 'static> {
    current: Local<'s, Option<(Shown, Entity)>>,
    trim: Res<'w, Trim>,
    commands: Commands<'w, 's>,
}

/// From the back to the front.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    Labels,
    Hud,
    Board,
    Dialog,
    Prompts,
}

impl<Shown: PartialEq + Send + Sync> Sheet<'_, '_, Shown> {
    /// Builds into a node that covers the window. With nothing to show, the piece is removed.
    pub fn show(
        &mut self,
        depth: Depth,
        shown: Option<Shown>,
        build: impl FnOnce(&Shown, &mut ChildSpawnerCommands, Theme),
    ) {
        if self.current.as_ref().map(|(current, _)| current) == shown.as_ref() {
            return;
        }
        if let Some((_, old)) = self.current.take() {
            self.commands.entity(old).despawn();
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
            root.with_children(|parent| build(&shown, parent, Theme(&self.trim)));
            *self.current = Some((shown, root.id()));
        }
    }
}
