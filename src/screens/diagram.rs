//! A chip's reach, as a small raft.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use tidewire_battle::{Battle, BattleId, Blow, Body, Forecast, Panels, Source, nearest_enemy};
use tidewire_content::{COLUMNS, PanelId, PanelSet, ROWS, Side, Wind};
use tidewire_play::cards::ChipFacts;

use super::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (rule_in_pixels.before(UiSystems::Layout), paint.before(UiSystems::Prepare)));
}

const RULE: f32 = 1.35;

/// On a diagram's grid, with the layout pixels from one panel to the next.
#[derive(Component)]
pub struct Ruled(f32);

/// Every rule and panel is a whole number of the window's pixels, so that rounding drops none in a small window.
fn rule_in_pixels(mut grids: Query<(Ref<Ruled>, &mut Node)>, window: Single<&Window>, scale: Res<UiScale>) {
    let pixels = window.scale_factor() * scale.0;
    for (pitch, mut node) in grids.iter_mut().filter(|it| it.0.is_added() || scale.is_changed()) {
        let rule = (RULE * pixels).round().max(1.0);
        let (cell, rule) = (((pitch.0 * pixels).floor() - rule).max(2.0) / pixels, px(rule / pixels));
        node.grid_template_columns = RepeatedGridTrack::px(COLUMNS as u16, cell);
        node.grid_template_rows = RepeatedGridTrack::px(ROWS as u16, cell);
        (node.column_gap, node.row_gap, node.padding) = (rule, rule, UiRect::all(rule));
    }
}

/// What a chip would do to the raft from where its user stands, in this wind. On a grid, it may be changed.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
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
    pub fn of(chip: &ChipFacts, battle: &Battle, user: BattleId) -> Self {
        let (panels, hero) = (battle.panels(), battle.get::<Body>(user));
        let Some((hero, from)) = hero.and_then(|hero| Some((hero, battle.position(hero)?))) else {
            return default();
        };
        let is_seen = |it: &Body| {
            it.side != hero.side && it.is_fighter() && !(it.traits.hides && it.statuses.invisible > 0)
        };
        let holds_enemy =
            |&at: &PanelId| panels[at].occupant.and_then(|id| battle.get(id)).is_some_and(is_seen);
        let (enemies, obstacles) =
            (PanelId::all().filter(holds_enemy).collect(), battle.obstacles(hero.side));
        let mut source = Source::of(hero);
        source.target = nearest_enemy(from, hero.side, battle.bodies(), panels);
        Self { user: Some(from), enemies, obstacles, ..default() }.forecast(
            chip,
            source,
            panels,
            battle.weather().wind,
        )
    }

    /// For a menu: from the middle of one side against somebody in the middle of the other, in a calm.
    pub fn on_a_plain_raft(chip: &ChipFacts) -> Self {
        let [from, target] = Side::BOTH.map(Side::middle);
        let mut source = Source::new(BattleId(0), Side::Red);
        source.target = Some(target);
        let bare = Self { user: Some(from), enemies: [target].into_iter().collect(), ..default() };
        bare.forecast(chip, source, &Panels::with_fighters(&[from, target]), Wind::default())
    }

    fn forecast(self, chip: &ChipFacts, mut source: Source, panels: &Panels, wind: Wind) -> Self {
        source.boost = chip.boost;
        let (mut hits, mut may_hit) = (PanelSet::default(), PanelSet::default());
        let on_blow = &mut |blow: Blow| if blow.is_guess { &mut may_hit } else { &mut hits }.insert(blow.at);
        let mut forecast = Forecast::new(panels, wind, self.obstacles, on_blow);
        if let (Some(attack), Some(from)) = (&chip.attack, self.user) {
            forecast.attack(attack, &source, from);
        }
        Self { works: forecast.worked, hits, may_hit, ..self }
    }

    /// The raft in small, with panels `cell` wide.
    pub fn show<'a>(self, cell: f32, parent: &'a mut ChildSpawnerCommands) -> EntityCommands<'a> {
        let grid = Node { display: Display::Grid, flex_shrink: 0.0, ..default() };
        let cells = PanelId::all().map(|_| (centred(default()), Dot::Nothing));
        parent.spawn((
            self,
            plate(grid, INK, 0.0, 0.0),
            Ruled(cell + RULE),
            Children::spawn(SpawnIter(cells)),
        ))
    }

    fn fill(&self, at: PanelId) -> Color {
        if self.hits.contains(at) {
            SAFFRON
        } else if self.works.contains(at) {
            VERDIGRIS
        } else if self.may_hit.contains(at) {
            SAFFRON.mix(&CREAM, 0.45)
        } else {
            Color::WHITE
        }
    }

    fn dot(&self, at: PanelId) -> Dot {
        if self.user == Some(at) {
            Dot::User
        } else if self.enemies.contains(at) {
            Dot::Enemy
        } else if self.obstacles.contains(at) {
            Dot::Obstacle
        } else {
            Dot::Nothing
        }
    }
}

/// What stands on a panel.
#[derive(Component, Clone, Copy, PartialEq)]
enum Dot {
    Nothing,
    User,
    Enemy,
    Obstacle,
}

fn paint(
    grids: Query<(&Diagram, &Ruled, &Children), Changed<Diagram>>,
    mut cells: Query<(&mut BackgroundColor, &mut Dot)>,
    mut commands: Commands,
) -> Result {
    for (diagram, pitch, panels) in &grids {
        for (at, cell) in PanelId::all().zip(panels.iter()) {
            let (mut fill, mut dot) = cells.get_mut(cell)?;
            fill.0 = diagram.fill(at);
            if dot.set_if_neq(diagram.dot(at)) {
                commands.entity(cell).despawn_children();
                // Only the user is round, so that colour is not all that tells it from an enemy.
                let (color, radius) = match *dot {
                    Dot::Nothing => continue,
                    Dot::User => (VERMILION, pitch.0),
                    Dot::Enemy => (COBALT, 0.0),
                    Dot::Obstacle => (INK, 0.0),
                };
                let node = Node { width: percent(70), height: percent(70), ..default() };
                commands.entity(cell).with_child(plate(node, color, 0.0, radius));
            }
        }
    }
    Ok(())
}
