//! A chip as the draw, the HUD and the result show it.

use bevy::ecs::spawn::SpawnIter;
use bevy::prelude::*;
use tidewire_battle::{Battle, BattleId, Blow, Body, Forecast, Panels, Source, nearest_enemy};
use tidewire_content::{COLUMNS, ChipDef, Def, PanelId, PanelSet, ROWS, Side, Wind};
use tidewire_view::Library;

use super::theme::*;

/// A whole pixel even in the smallest window, so that rounding drops no line of a diagram.
const RULE: f32 = 1.35;

/// A chip without a picture, or whose picture is bad, shows a bare plate. An upgraded one has a spanner on it.
pub(super) fn chip_picture(chip: &Def<ChipDef>, width: f32, library: &Library) -> impl Bundle + use<> {
    let image = chip.picture.as_ref().and_then(|named| library.picture(named));
    let plate = picture(image.unwrap_or(bevy::image::TRANSPARENT_IMAGE_HANDLE), width, width * 0.75);
    let mark =
        chip.upgrade.as_ref().and_then(|_| library.picture(&"assets/ui/refit.png".into())).map(|mark| {
            let corner = Node { left: px(1), bottom: px(1), ..floating(default()) };
            (
                super::theme::plate(corner, SAFFRON, 2.0, width),
                children![icon(&mark, (width * 0.28).max(14.0))],
            )
        });
    (sized(width, width * 0.75), Children::spawn((Spawn(plate), SpawnIter(mark.into_iter()))))
}

/// What a chip would do to the raft from where its user stands, in this wind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Diagram {
    pub hits: PanelSet,
    pub may_hit: PanelSet,
    /// Changed, built on or aided.
    pub works: PanelSet,
    pub user: Option<PanelId>,
    enemies: PanelSet,
    obstacles: PanelSet,
}

impl Diagram {
    pub fn of(chip: &Def<ChipDef>, battle: &Battle, user: BattleId) -> Self {
        let (panels, hero) = (battle.panels(), battle.get::<Body>(user));
        let Some((hero, from)) = hero.and_then(|hero| Some((hero, battle.position(hero)?))) else {
            return default();
        };
        let is_seen = |it: &Body| {
            it.side != hero.side && it.is_fighter() && !(it.traits.hides && it.statuses.invisible > 0)
        };
        let holds_enemy =
            |&at: &PanelId| panels[at].occupant.and_then(|id| battle.get(id)).is_some_and(is_seen);
        let (enemies, obstacles) = (PanelId::all().filter(holds_enemy).collect(), battle.obstacles());
        let mut source = Source::of(hero);
        source.target = nearest_enemy(from, hero.side, battle.bodies(), panels);
        Self { user: Some(from), enemies, obstacles, ..default() }.forecast(
            chip,
            &source,
            panels,
            battle.weather().wind,
        )
    }

    /// For a menu: from the middle of one side against somebody in the middle of the other, in a calm.
    pub fn on_a_plain_raft(chip: &Def<ChipDef>) -> Self {
        let [from, target] = Side::BOTH.map(Side::middle);
        let mut source = Source::new(BattleId(0), Side::Red);
        source.target = Some(target);
        let bare = Self { user: Some(from), enemies: [target].into_iter().collect(), ..default() };
        bare.forecast(chip, &source, &Panels::with_fighters(&[from, target]), Wind::default())
    }

    fn forecast(self, chip: &ChipDef, source: &Source, panels: &Panels, wind: Wind) -> Self {
        let (mut hits, mut may_hit) = (PanelSet::default(), PanelSet::default());
        let on_blow = &mut |blow: Blow| if blow.is_guess { &mut may_hit } else { &mut hits }.insert(blow.at);
        let mut forecast = Forecast::new(panels, wind, self.obstacles, on_blow);
        if let (Some(attack), Some(from)) = (&chip.attack, self.user) {
            forecast.attack(attack, source, from);
        }
        Self { works: forecast.worked, hits, may_hit, ..self }
    }

    /// The raft in small, with panels `cell` wide.
    pub fn show(self, cell: f32, parent: &mut ChildSpawnerCommands) {
        let grid = Node {
            display: Display::Grid,
            flex_shrink: 0.0,
            grid_template_columns: RepeatedGridTrack::px(COLUMNS as u16, cell),
            grid_template_rows: RepeatedGridTrack::px(ROWS as u16, cell),
            column_gap: px(RULE),
            row_gap: px(RULE),
            padding: UiRect::all(px(RULE)),
            ..default()
        };
        parent.spawn(plate(grid, INK, 0.0, 2.0)).with_children(|grid| {
            for at in PanelId::all() {
                let fill = if self.hits.contains(at) {
                    SAFFRON
                } else if self.works.contains(at) {
                    VERDIGRIS
                } else if self.may_hit.contains(at) {
                    SAFFRON.mix(&CREAM, 0.45)
                } else {
                    Color::WHITE
                };
                let dot = if self.user == Some(at) {
                    Some(VERMILION)
                } else if self.enemies.contains(at) {
                    Some(COBALT)
                } else {
                    self.obstacles.contains(at).then_some(INK)
                };
                let mut panel = grid.spawn((centred(default()), BackgroundColor(fill)));
                if let Some(color) = dot {
                    // Only the user is round, so that colour is not all that tells it from an enemy.
                    let radius = if self.user == Some(at) { cell } else { 0.0 };
                    panel.with_child(plate(sized(cell * 0.66, cell * 0.66), color, 0.0, radius));
                }
            }
        });
    }
}
