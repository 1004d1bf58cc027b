//! A gun duel between two games: the host's challenge, and the carrying of each turn.

use serde::{Deserialize, Serialize};
use tidewire_content::{Def, SeaDef};
use tidewire_places::PlaceKind;
use tidewire_places::duel::{Captain, Duel, Phase};

use super::terms::Entry;
use super::wire::Note;
use super::{Link, LinkState, Role};
use crate::voyage::{Expedition, Outing};

/// Far more ticks than a turn has.
const MAX_WAITING: usize = 20_000;

/// All that shapes a duel. The sea's id and the navis' only choose how it looks.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Challenge {
    sea: String,
    size: u8,
    height: u8,
    roughness: u8,
    seed: u64,
    navis: [String; 2],
}

impl Challenge {
    pub fn new(sea: &Def<SeaDef>, navi: &str, seed: u64) -> Self {
        let (SeaDef { size, height, roughness, .. }, navis) =
            (SeaDef::clone(sea), [navi.into(), navi.into()]);
        Self { sea: sea.id.clone(), size, height, roughness, seed, navis }
    }
}

impl Link {
    /// Whether a duel has begun.
    pub fn has_duel(&self) -> bool {
        self.challenge.is_some()
    }

    pub(super) fn challenge_guest(&mut self, mut challenge: Challenge, guest: &Entry) {
        challenge.navis[1] = guest.navi(&self.station).unwrap_or_default();
        self.issue(challenge);
    }

    pub(super) fn challenge_again(&mut self) {
        let is_due =
            matches!(self.role, Role::Host(_)) && self.state == LinkState::Between && self.ready == [true; 2];
        if let Some(last) = self.challenge.clone().filter(|_| is_due) {
            self.issue(Challenge { seed: last.seed.wrapping_add(1), ..last });
        }
    }

    fn issue(&mut self, challenge: Challenge) {
        self.tell_peer(&Note::Challenge(challenge.clone()));
        self.take_up(challenge);
    }

    pub(super) fn take_up(&mut self, challenge: Challenge) {
        match self.set_out(&challenge) {
            Ok(duel) => {
                (self.challenge, self.duel) = (Some(challenge), Some(duel));
                (self.state, self.ready) = (LinkState::Fighting, [false; 2]);
                self.dispatches.clear();
            }
            Err(cause) => self.part(format!("This duel cannot be played: {cause}.")),
        }
    }

    fn set_out(&self, challenge: &Challenge) -> Result<Expedition, String> {
        let (&Challenge { size, height, roughness, seed, .. }, catalog) =
            (challenge, &self.station.game.catalog);
        let limits = [(SeaDef::SIZES, size), (SeaDef::HEIGHTS, height), (SeaDef::ROUGHNESSES, roughness)];
        if limits.iter().any(|(range, value)| !range.contains(value)) {
            return Err("its ground is out of bounds".into());
        }
        let sea = catalog.sea(&challenge.sea).or_else(|_| catalog.first_sea())?;
        let sea = sea.with(SeaDef { size, height, roughness, ..SeaDef::clone(&sea) });
        let [red, blue] =
            challenge.navis.each_ref().map(|id| catalog.navi(id).or_else(|_| catalog.first_navi()));
        let mut captains = [self.station.cpu.map_or(Captain::Person, Captain::cpu), Captain::Remote];
        captains.rotate_left(usize::from(!matches!(self.role, Role::Host(_))));
        let mut trip =
            Expedition::outing(Outing { kind: PlaceKind::Duel, navi: red?, sea, seed, captains }, catalog)?;
        trip.crews[1] = blue?.id.clone();
        Ok(trip)
    }

    /// The duel that the last poll began.
    pub fn take_duel(&mut self) -> Option<Expedition> {
        self.duel.take()
    }

    /// Hands the duel what has come, and sends what it has to say.
    pub fn carry(&mut self, duel: &mut Duel) {
        let Some(wired) = &mut duel.wired else { return };
        wired.inbox.extend(self.dispatches.drain(..));
        if !wired.outbox.is_empty() {
            self.tell_peer(&Note::Duel(std::mem::take(&mut wired.outbox)));
        }
        self.owes_a_showing = !wired.inbox.is_empty();
        if wired.is_broken || wired.inbox.len() > MAX_WAITING {
            self.owes_a_showing = false;
            self.part("The other game sent a turn that cannot have been played.".into());
        } else if matches!(duel.phase, Phase::Over(_)) && self.state == LinkState::Fighting {
            (self.state, self.owes_a_showing) = (LinkState::Between, false);
        }
    }
}
