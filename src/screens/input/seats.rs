//! Which device each of two players holds.

use bevy::prelude::*;
use tidewire_play::save::Layout;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Seats>().init_resource::<KnownPads>();
    app.add_systems(PreUpdate, seat_new_pads.after(bevy::input::InputSystems).before(super::ReadDevices));
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hands {
    #[default]
    Keyboard,
    /// Its entity outlives being unplugged.
    Pad(Entity),
}

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Seats(pub [Hands; 2]);

/// In the order in which they were first plugged in.
#[derive(Resource, Default)]
pub struct KnownPads(pub Vec<Entity>);

impl Seats {
    /// Pads as far as they go, and the keyboard for the first player otherwise.
    pub fn share(pads: &[Entity]) -> Self {
        Self(match *pads {
            [] => [Hands::Keyboard; 2],
            [only] => [Hands::Keyboard, Hands::Pad(only)],
            [first, second, ..] => [Hands::Pad(first), Hands::Pad(second)],
        })
    }

    pub fn pad(&self, seat: usize) -> Option<Entity> {
        if let Hands::Pad(pad) = self.0[seat] { Some(pad) } else { None }
    }

    pub fn layout(&self, seat: usize) -> Layout {
        match (self.0[seat], self.0[1 - seat]) {
            (Hands::Pad(_), _) => Layout::Pad,
            (Hands::Keyboard, Hands::Pad(_)) => Layout::Keyboard,
            (Hands::Keyboard, Hands::Keyboard) => [Layout::FirstPlayer, Layout::SecondPlayer][seat],
        }
    }

    /// The first seat whose pad is unplugged.
    pub fn empty(&self, pads: &Query<Entity, With<Gamepad>>) -> Option<usize> {
        (0..2).find(|&seat| self.pad(seat).is_some_and(|pad| !pads.contains(pad)))
    }
}

/// A pad can come back as a new one, such as through another socket.
fn seat_new_pads(
    new: Query<Entity, Added<Gamepad>>,
    pads: Query<Entity, With<Gamepad>>,
    mut seats: ResMut<Seats>,
    mut known: ResMut<KnownPads>,
) {
    let unknown: Vec<_> = new.iter().filter(|pad| !known.0.contains(pad)).collect();
    known.0.extend(unknown);
    for pad in new.iter().map(Hands::Pad) {
        if let Some(seat) = seats.empty(&pads).filter(|_| !seats.0.contains(&pad)) {
            seats.0[seat] = pad;
        }
    }
}
