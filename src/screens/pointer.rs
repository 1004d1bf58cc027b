//! The mouse. It points at places and presses the same actions as the keys, so no page needs to know of it.

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::prelude::*;
use bevy::ui::UiStack;
use tidewire_battle::{Body, Button};
use tidewire_content::PanelId;
use tidewire_play::session::Session;
use tidewire_view::{MainCamera, Scene, spot};

use super::route::{Page, Route};
use crate::input::{Action, Controls, Device, Gate, Key, ReadDevices};

pub(super) fn plugin(app: &mut App) {
    let systems = read_mouse.pipe(follow_pointer).run_if(not(in_state(Scene::Loading)));
    app.add_systems(PreUpdate, systems.after(ReadDevices));
}

const PIXELS_A_NOTCH: f32 = 40.0;

/// On a node that a click presses.
#[derive(Component, Clone, Copy)]
pub(super) struct Hot {
    place: Option<usize>,
    action: Action,
}

impl Hot {
    pub fn new(action: Action) -> Self {
        Self { place: None, action }
    }

    /// Pointing at it also moves the page's cursor.
    pub fn at(place: usize, action: Action) -> Self {
        Self { place: Some(place), action }
    }
}

/// Keeps the mouse from all that is behind it.
#[derive(Component)]
pub(super) struct Veil;

/// Says whether the pointer is over the scene itself.
fn read_mouse(
    nodes: Query<(&ComputedNode, &UiGlobalTransform, Option<&Hot>), Or<(With<Hot>, With<Veil>)>>,
    stack: Res<UiStack>,
    window: Single<&Window>,
    (buttons, wheel): (Res<ButtonInput<MouseButton>>, Res<AccumulatedMouseScroll>),
    (route, session): (Res<Route>, Option<Res<Session>>),
    mut moves: MessageReader<CursorMoved>,
    (mut controls, mut gate): (ResMut<Controls>, ResMut<Gate>),
    mut left_holds: Local<Option<Action>>,
    mut notches: Local<f32>,
) -> bool {
    let Some(point) = window.physical_cursor_position() else { return false };
    let mut under = nodes.iter_many(stack.uinodes.iter().rev());
    let under = under.find(|(node, place, _)| node.contains_point(**place, point));
    let hot = under.and_then(|(.., hot)| hot);
    if moves.read().count() > 0 || buttons.get_just_pressed().any(|&it| !gate.blocks(Key::Mouse(it))) {
        controls.pointed = hot.and_then(|hot| hot.place);
    }
    let is_fighting = route.top() == Page::Battle && session.is_some_and(|it| it.battle().round().is_live());
    if buttons.just_pressed(MouseButton::Left) {
        *left_holds = hot
            .map(|hot| hot.action)
            .or((is_fighting || route.top() == Page::Place).then_some(Action::Shoot));
    }
    let meanings = [
        (MouseButton::Left, *left_holds),
        (MouseButton::Right, Some(Action::Chip)),
        (MouseButton::Middle, Some(Action::Guard)),
    ];
    for (button, action) in meanings {
        let is_fresh = buttons.just_pressed(button);
        let counts = (is_fresh || buttons.pressed(button)) && gate.lets(Key::Mouse(button), is_fresh);
        let Some(action) = action.filter(|_| counts) else { continue };
        // Of two players, the first has the mouse.
        let Controls { all, seats: [first, _], .. } = &mut *controls;
        for presses in [all, first] {
            if is_fresh {
                presses.press(action);
            }
            presses.hold(action);
        }
    }
    *notches -= wheel.delta.y / if wheel.unit == MouseScrollUnit::Line { 1.0 } else { PIXELS_A_NOTCH };
    (controls.scrolled, *notches) = (*notches as isize, notches.fract());
    controls.is_over_scene = under.is_none();
    under.is_none() && is_fighting
}

/// Only once the mouse has been clicked, so that a nudged desk moves nobody.
fn follow_pointer(
    In(is_over_the_fight): In<bool>,
    camera: Single<(&Camera, &GlobalTransform), With<MainCamera>>,
    window: Single<&Window>,
    device: Res<Device>,
    session: Option<Res<Session>>,
    mut controls: ResMut<Controls>,
) {
    let Some(session) = session else { return };
    let battle = session.battle();
    let step = || {
        let ray = camera.0.viewport_to_world(camera.1, window.cursor_position()?).ok()?;
        let point = ray.plane_intersection_point(Vec3::ZERO, InfinitePlane3d::new(Vec3::Y))?;
        let hero = battle.get::<Body>(session.played()).filter(|hero| hero.is_free())?;
        let own = PanelId::all().filter(|&at| battle.panels()[at].owner == hero.side);
        let to = own.min_by(|&a, &b| spot(a).distance(point).total_cmp(&spot(b).distance(point)))?;
        let from = battle.position(hero)?;
        let mut ways = [from.row_dir(to), from.column_dir(to)].into_iter().flatten();
        ways.find(|&dir| from.toward(dir).is_some_and(|at| battle.panels()[at].has_room()))
    };
    if let Some(dir) = step().filter(|_| is_over_the_fight && *device == Device::Mouse && !session.is_pair())
    {
        controls.hold(Button::from(dir).into());
    }
}
