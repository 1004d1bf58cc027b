//! Reading the keyboard and pads.

mod action;
mod analog;
mod bindings;
mod caps;
mod gate;
mod legends;
mod pacing;
mod seats;
mod system_layout;

use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;
use tidewire_battle::{BattleId, Button, Buttons};
use tidewire_play::save::{Layout, Settings};
use tidewire_play::session::Session;

pub use action::Action;
pub use bindings::{Bindings, MAX_BINDINGS, Rebind};
pub use caps::{Caps, Device};
pub use gate::{Arrival, Gate, Key};
pub use legends::Legends;
pub use pacing::IsTyping;
pub use seats::{Hands, KnownPads, Seats};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        InputManagerPlugin::<Action>::default(),
        legends::plugin,
        pacing::plugin,
        seats::plugin,
    ));
    // No binding is a chord, so none can clash with another.
    app.insert_resource(ClashStrategy::PressAll);
    // Leafwing would work out every action a second time, for the engine's fixed steps, which the game does not use.
    let round_fixed_steps =
        (RunFixedMainLoopSystems::BeforeFixedMainLoop, RunFixedMainLoopSystems::AfterFixedMainLoop);
    app.configure_sets(RunFixedMainLoop, round_fixed_steps.run_if(|| false));
    app.configure_sets(FixedPostUpdate, InputManagerSystem::Tick.run_if(|| false));
    app.configure_sets(PreUpdate, InputManagerSystem::Update.run_if(is_any_stirred));
    app.init_resource::<Device>()
        .init_resource::<Controls>()
        .init_resource::<Caps>()
        .init_resource::<Gate>()
        .init_resource::<Settings>();
    for layout in [Layout::Keyboard, Layout::FirstPlayer, Layout::SecondPlayer] {
        app.world_mut().spawn(Source(layout));
    }
    app.add_systems(
        PreUpdate,
        bind_sources.after(bevy::input::InputSystems).before(InputManagerSystem::Update),
    );
    let read = (read_actions, notice_device, label_caps).chain();
    app.add_systems(PreUpdate, read.in_set(ReadDevices).after(InputManagerSystem::Update));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadDevices;

/// A held direction moves a cursor again after the first of these, and then at each of the second.
const REPEAT_SECONDS: [f32; 2] = [0.4, 0.07];

/// On each pad, and on an entity for each way to use the keyboard.
#[derive(Component)]
struct Source(Layout);

/// One frame's actions.
#[derive(Clone, Default)]
pub struct Presses {
    pub down: Buttons,
    pressed: Vec<Action>,
}

impl Presses {
    pub fn pressed(&self, action: Action) -> bool {
        self.pressed.contains(&action)
    }

    pub fn is_any_pressed(&self) -> bool {
        !self.pressed.is_empty()
    }

    pub fn press(&mut self, action: Action) {
        self.pressed.push(action);
    }

    pub fn hold(&mut self, action: Action) {
        self.down.0 |= Buttons::from_iter(Button::ALL.into_iter().filter(|&it| action == it.into())).0;
    }

    pub fn accepts(&self) -> bool {
        self.pressed(Action::Accept) || self.pressed(Action::Shoot) && !self.pressed(Action::Back)
    }

    pub fn goes_back(&self) -> bool {
        self.pressed(Action::Back) || self.pressed(Action::Chip) && !self.pressed(Action::Accept)
    }

    /// Moves a cursor over `count` places by this frame's presses, wrapping round. Says whether it moved.
    pub fn steer(&self, cursor: &mut usize, count: usize, back: Action, forward: Action) -> bool {
        let change = isize::from(self.pressed(forward)) - isize::from(self.pressed(back));
        let before =
            std::mem::replace(cursor, (*cursor + count).saturating_add_signed(change) % count.max(1));
        before != *cursor
    }
}

/// This frame's actions from every device, and from each of two players.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Controls {
    #[deref]
    pub all: Presses,
    pub seats: [Presses; 2],
    /// A direction that has been held for long enough to count again.
    repeated: Option<Action>,
    /// The place on the screen that the mouse has just moved to, or clicked.
    pub pointed: Option<usize>,
    /// The pointer is on nothing that a click presses.
    pub is_over_scene: bool,
    /// Notches of the wheel, downward.
    pub scrolled: isize,
}

impl Controls {
    /// -1, 0 or 1, by presses and by a direction that is kept held.
    pub fn nudge(&self, back: Action, forward: Action) -> isize {
        let count = |action| isize::from(self.pressed(action) || self.repeated == Some(action));
        count(forward) - count(back)
    }

    pub fn of(&self, seat: BattleId, session: &Session) -> &Presses {
        if session.is_pair() { &self.seats[seat.0 as usize] } else { &self.all }
    }

    /// While keys are being typed or chosen, they do nothing else.
    pub fn ignore(&mut self) {
        *self = default();
    }
}

/// Working out the actions compares every binding with every other, however still the devices are.
fn is_any_stirred(
    keys: Res<ButtonInput<KeyCode>>,
    sources: Query<(), Or<(Changed<Gamepad>, Changed<InputMap<Action>>)>>,
) -> bool {
    keys.is_changed() || !sources.is_empty()
}

fn bind_sources(
    sources: Query<(Entity, Ref<Source>)>,
    new_pads: Query<Entity, (With<Gamepad>, Without<Source>)>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    for pad in new_pads.iter() {
        commands.entity(pad).insert(Source(Layout::Pad));
    }
    for (entity, source) in sources.iter().filter(|(_, source)| source.is_added() || settings.is_changed()) {
        commands.entity(entity).insert(settings.input_map(source.0).with_gamepad(entity));
    }
}

fn read_actions(
    sources: Query<(Entity, &Source, &ActionState<Action>, Has<Gamepad>)>,
    seats: Res<Seats>,
    time: Res<Time<Real>>,
    (mut controls, mut gate): (ResMut<Controls>, ResMut<Gate>),
    mut held: Local<Option<(Action, f32)>>,
) {
    *controls = default();
    gate.pass(time.delta_secs());
    let Controls { all, seats: hands, repeated, .. } = &mut *controls;
    for (entity, &Source(layout), state, is_plugged_in) in &sources {
        if layout == Layout::Pad && !is_plugged_in {
            continue;
        }
        let is_seated =
            |seat| seats.layout(seat) == layout && seats.pad(seat).is_none_or(|pad| pad == entity);
        let seated = hands.iter_mut().enumerate().filter(|&(seat, _)| is_seated(seat));
        let anybody = matches!(layout, Layout::Keyboard | Layout::Pad).then_some((None, &mut *all));
        for (seat, presses) in seated.map(|(seat, it)| (Some(seat), it)).chain(anybody) {
            for action in state.get_pressed() {
                let is_fresh = state.just_pressed(&action);
                if gate.lets(Key::Action(seat, action), is_fresh) {
                    presses.hold(action);
                    presses.pressed.extend(is_fresh.then_some(action));
                }
            }
        }
    }
    let [first_wait, later_wait] = REPEAT_SECONDS;
    let newest = Action::STEPS.into_iter().find(|&step| all.pressed(step)).map(|step| (step, first_wait));
    // One slow frame is no long hold.
    let waited = held.map(|(step, left)| (step, left - time.delta_secs().min(0.1)));
    *held = newest.or(waited).filter(|&(step, _)| all.down.iter().any(|button| step == button.into()));
    held.take_if(|&mut (step, _)| gate.blocks(Key::Action(None, step)));
    if let Some((step, left)) = held.as_mut().filter(|(_, left)| *left <= 0.0) {
        (*repeated, *left) = (Some(*step), later_wait);
    }
}

fn notice_device(
    controls: Res<Controls>,
    keys: Res<ButtonInput<KeyCode>>,
    clicks: Res<ButtonInput<MouseButton>>,
    mut device: ResMut<Device>,
) {
    if keys.get_just_pressed().len() > 0 {
        device.set_if_neq(Device::Keyboard);
    } else if !controls.pressed.is_empty() {
        device.set_if_neq(Device::Pad);
    } else if clicks.get_just_pressed().len() > 0 {
        device.set_if_neq(Device::Mouse);
    }
}

fn label_caps(device: Res<Device>, settings: Res<Settings>, legends: Res<Legends>, mut caps: ResMut<Caps>) {
    if device.is_changed() || settings.is_changed() || legends.is_changed() {
        *caps = Caps::of_device(&settings, *device, &legends);
    }
}
