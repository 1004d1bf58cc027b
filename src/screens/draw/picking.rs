//! The draw's controls: picking chips from the hand, and a form from the wardrobe.

use bevy::prelude::*;
use tidewire_battle::{Card, Hoist, Outfit, is_legal_hoist};
use tidewire_play::session::{Latches, Session};
use tidewire_view::audio::Speaker;
use tidewire_view::{Frame, Scene};

use super::Drawing;
use crate::input::{Action, Arrival, Controls, Gate, Presses};
use crate::route::{Page, Route};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pickings>()
        .add_systems(Update, pick.run_if(in_state(Scene::Battle)).in_set(Frame::Control));
}

/// A timed draw hoists what is picked this many ticks before its end: more than one frame can run.
const LAST_CALL_TICKS: u32 = 8;

/// One a seat.
#[derive(Resource, Default)]
pub(super) struct Pickings(pub [Picking; 2]);

#[derive(Clone, Default, PartialEq)]
pub(super) struct Picking {
    pub cursor: usize,
    pub picks: Vec<usize>,
    pub throw_away: Option<usize>,
    /// A place in the wardrobe, and the chip that is given up for it.
    pub form: Option<(usize, Option<usize>)>,
    /// The form was changed after the cursor last moved, so it is the one to describe.
    pub is_on_form: bool,
    /// A hoist of nothing was asked for, and waits to be asked for again.
    pub is_doubted: bool,
}

impl Picking {
    pub fn offering(&self) -> Option<usize> {
        self.form.and_then(|(_, offering)| offering)
    }

    pub fn can_add(&self, place: usize, hand: &[Card]) -> bool {
        self.is_spare(place, hand)
            && self.offering() != Some(place)
            && is_legal_hoist(hand, &[&self.picks[..], &[place]].concat())
    }

    fn is_spare(&self, place: usize, hand: &[Card]) -> bool {
        place < hand.len() && !self.picks.contains(&place) && self.throw_away != Some(place)
    }

    /// No form, then each that can be had. A bond takes the chip under the cursor if that will do.
    fn forms(&self, outfit: &Outfit, hand: &[Card]) -> Vec<Option<(usize, Option<usize>)>> {
        let spare =
            [self.cursor].into_iter().chain(0..hand.len()).filter(|&place| self.is_spare(place, hand));
        let offerings = [None].into_iter().chain(spare.map(Some));
        let price = |form| offerings.clone().find(|it| outfit.can_wear(form, it.map(|place| &hand[place])));
        let forms = (0..outfit.wardrobe.len()).filter_map(|form| Some((form, price(form)?)));
        [None].into_iter().chain(forms.map(Some)).collect()
    }

    /// For a replay, which shows the picks that are about to be hoisted.
    fn of(hoist: Hoist) -> Self {
        let picks: Vec<_> = hoist.picks.into_iter().flatten().map(usize::from).collect();
        let form = hoist.form.map(|form| (form.into(), hoist.offering.map(usize::from)));
        let (cursor, throw_away) = (picks.first().copied().unwrap_or(0), hoist.throw_away.map(usize::from));
        Self { cursor, picks, throw_away, form, ..default() }
    }

    fn hoist(&self) -> Hoist {
        let hoist = Hoist::new(&self.picks, self.throw_away);
        self.form.map_or(hoist, |(form, offering)| hoist.wearing(form, offering))
    }
}

fn pick(
    (session, route, controls): (Res<Session>, Res<Route>, Res<Controls>),
    drawing: Drawing,
    mut gate: ResMut<Gate>,
    mut pickings: ResMut<Pickings>,
    mut latches: ResMut<Latches>,
    mut speaker: Speaker,
) {
    if !drawing.is_open() || !session.has_person() {
        *pickings = default();
        for (seat, picking) in
            session.seats().zip(&mut pickings.0).filter(|&(it, _)| drawing.deck(it).is_some())
        {
            *picking =
                session.tape.next_hoist(session.battle().tick(), seat).map(Picking::of).unwrap_or_default();
            // What a file says may not fit the hand.
            picking.picks.retain(|&place| drawing.deck(seat).is_some_and(|deck| place < deck.hand.len()));
        }
        return;
    }
    let last_call = LAST_CALL_TICKS + session.rollback.as_ref().map_or(0, |it| it.delay.into());
    let is_last_call = drawing.ticks_left().is_some_and(|left| left <= last_call);
    for ((seat, picking), latch) in session.seats().zip(&mut pickings.0).zip(&mut latches.0) {
        let (Some(deck), Some(outfit)) = (drawing.deck(seat), session.battle().get::<Outfit>(seat)) else {
            continue;
        };
        // Online, the clock runs on behind any page.
        if route.answering != Page::Battle {
            if is_last_call {
                latch.hoist(picking.hoist());
            }
            continue;
        }
        if let Some(place) =
            controls.pointed.filter(|&place| seat == session.hero() && place < deck.hand.len())
        {
            (picking.cursor, picking.is_on_form) = (place, false);
        }
        let presses = controls.of(seat, &session);
        // Confirm picks, as it does in a menu. On a chip that is picked, it hoists.
        let confirm_picks = picking.cursor < deck.hand.len() && !picking.picks.contains(&picking.cursor);
        let confirms = presses.pressed(Action::Accept) && !presses.pressed(Action::Draw);
        let picks = presses.pressed(Action::Shoot) || confirms && confirm_picks;
        answer(picking, presses, picks, &deck.hand, outfit, &mut speaker);
        let hoists = presses.pressed(Action::Draw) || confirms && !confirm_picks;
        let has_chips = !deck.hand.is_empty() || session.battle().hoisted(seat).next().is_some();
        let is_doubtful = picking.picks.is_empty() && has_chips && !picking.is_doubted;
        if hoists && !is_doubtful || is_last_call {
            latch.hoist(picking.hoist());
        } else if hoists {
            picking.is_doubted = true;
            gate.shut(Arrival::Asked);
            speaker.play(|sounds| &sounds.refuse);
        } else if presses.is_any_pressed() {
            picking.is_doubted = false;
        }
    }
}

fn answer(
    picking: &mut Picking,
    controls: &Presses,
    picks: bool,
    hand: &[Card],
    outfit: &Outfit,
    speaker: &mut Speaker,
) {
    if controls.steer(&mut picking.cursor, hand.len(), Action::Left, Action::Right) {
        picking.is_on_form = false;
        speaker.play(|sounds| &sounds.cursor);
    }
    let forms = picking.forms(outfit, hand);
    let place_of = |form: Option<(usize, _)>| form.map(|(place, _)| place);
    let mut chosen = forms.iter().position(|&form| place_of(form) == place_of(picking.form)).unwrap_or(0);
    if controls.steer(&mut chosen, forms.len(), Action::Up, Action::Down) {
        (picking.form, picking.is_on_form) = (forms[chosen], true);
        speaker.play(|sounds| &sounds.cursor);
    }
    let cursor = picking.cursor;
    if picks {
        if let Some(turn) = picking.picks.iter().position(|&place| place == cursor) {
            // Later picks may have been legal only through this one.
            picking.picks.truncate(turn);
            speaker.play(|sounds| &sounds.unpick);
        } else if picking.can_add(cursor, hand) {
            picking.picks.push(cursor);
            speaker.play(|sounds| &sounds.pick);
        } else {
            speaker.play(|sounds| &sounds.refuse);
        }
    }
    if controls.pressed(Action::Chip) && picking.throw_away.take().or_else(|| picking.picks.pop()).is_some() {
        speaker.play(|sounds| &sounds.unpick);
    }
    let is_kept =
        cursor < hand.len() && !picking.picks.contains(&cursor) && picking.offering() != Some(cursor);
    if controls.pressed(Action::Guard) && is_kept {
        picking.throw_away = (picking.throw_away != Some(cursor)).then_some(cursor);
        speaker.play(|sounds| &sounds.discard);
    }
}
