//! What is on show. Each scene is a state that owns its resources and its entities, and takes them with it.

use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Scene>().add_computed_state::<OnRaft>().init_resource::<Arriving>();
    let between = (StateTransitionSystems::ExitSchedules, StateTransitionSystems::TransitionSchedules);
    app.add_systems(StateTransition, move_in.after(between.0).before(between.1));
    app.add_observer(clear_scenery);
}

/// Menus are pages, which lie over whichever scene is on show.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scene {
    /// Until the fixed art is there.
    #[default]
    Loading,
    /// Has a [`Cabin`](crate::Cabin).
    Cabin,
    /// Has a [`Lineup`](crate::Lineup): the raft behind the title, and behind a menu that would begin a battle.
    Lineup,
    /// Has a `Session`.
    Battle,
    /// Has a `Session` too, of an attack on the dummy.
    Workshop,
    /// Has a [`PlaceView`](crate::PlaceView) of the `Expedition`'s islands, hold or duel.
    Place,
}

/// The scenes that have the raft. It stays from one of them to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OnRaft;

impl ComputedStates for OnRaft {
    type SourceStates = Scene;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(scene: Scene) -> Option<Self> {
        matches!(scene, Scene::Lineup | Scene::Battle | Scene::Workshop).then_some(Self)
    }
}

/// Whether the scene has a `Session`.
pub fn shows_a_battle(scene: Res<State<Scene>>) -> bool {
    matches!(scene.get(), Scene::Battle | Scene::Workshop)
}

/// Triggered when a scene has been entered, and when the workshop puts another battle in its own.
#[derive(Event)]
pub struct SceneChanged;

/// On what a battle or a line-up has put on show. It goes at the next [`SceneChanged`].
#[derive(Component, Default)]
pub struct Scenery;

/// On an entity whose art is not there yet. A battle does not begin until there is none.
#[derive(Component, Default)]
pub struct Loading;

#[derive(Resource, Default)]
struct Arriving(Option<Box<dyn FnOnce(&mut World) + Send + Sync>>);

/// Leaves the scene on show for another, or for a fresh one of its kind. `furnish` inserts the new one's resources.
///
/// The change is made at once, and not on the next frame, so that no frame shows a page over the wrong scene.
pub fn enter_scene(
    world: &mut World,
    scene: Scene,
    furnish: impl FnOnce(&mut World) + Send + Sync + 'static,
) {
    world.resource_mut::<Arriving>().0 = Some(Box::new(furnish));
    world.resource_mut::<NextState<Scene>>().set(scene);
    world.run_schedule(StateTransition);
    world.trigger(SceneChanged);
    world.flush();
}

pub trait SceneResources {
    /// The resource is removed when that scene is left.
    fn owned_by<R: Resource>(&mut self, scene: Scene) -> &mut Self;
}

impl SceneResources for App {
    fn owned_by<R: Resource>(&mut self, scene: Scene) -> &mut Self {
        self.add_systems(OnExit(scene), |mut commands: Commands| commands.remove_resource::<R>())
    }
}

fn move_in(world: &mut World) {
    if let Some(furnish) = world.resource_mut::<Arriving>().0.take() {
        furnish(world);
    }
}

fn clear_scenery(_: On<SceneChanged>, scenery: Query<Entity, With<Scenery>>, mut commands: Commands) {
    for entity in &scenery {
        commands.entity(entity).try_despawn();
    }
}
