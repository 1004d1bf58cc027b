//! The pictures on the tops of the panels.

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use tidewire_content::PanelKind;

use super::Library;
use super::detail::is_software;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, open_planking);
}

const NAMES: [&str; 8] = ["cracked", "current", "deck", "flooded", "grass", "poison", "slick", "ward"];
/// A little more than a panel is across, in as wide a window as a software renderer can fill.
const SOFTWARE_WIDTH: u32 = 200;

/// All are opened at launch, since a panel may change its kind on any tick.
#[derive(Resource)]
pub(super) struct Planking([Option<Handle<Image>>; NAMES.len()]);

impl Planking {
    pub fn of(&self, kind: PanelKind) -> Option<Handle<Image>> {
        let [cracked, current, deck, flooded, grass, poison, slick, ward] = &self.0;
        Option::clone(match kind {
            PanelKind::Deck => deck,
            PanelKind::Grass => grass,
            PanelKind::Poison => poison,
            PanelKind::Cracked | PanelKind::Gap => cracked,
            PanelKind::Flooded => flooded,
            PanelKind::Slick => slick,
            PanelKind::Ward => ward,
            PanelKind::Current(_) => current,
        })
    }
}

fn open_planking(library: Res<Library>, adapter: Option<Res<RenderAdapterInfo>>, mut commands: Commands) {
    let width = if adapter.is_some_and(|it| is_software(&it)) { SOFTWARE_WIDTH } else { u32::MAX };
    let open =
        |name| library.paint_within(&format!("assets/stages/panels/{name}.png").as_str().into(), width);
    commands.insert_resource(Planking(NAMES.map(open)));
}
