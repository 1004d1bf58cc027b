//! Whose battle it is to the screens: which fighters they follow, and whose hoists they keep hidden.

use tidewire_battle::{BattleId, CueKind, Outcome, Phase};
use tidewire_content::Side;

use super::{Manner, PARTNER, Seating, Session};

impl Session {
    /// The first navi. It is the hero, except online and in what comes from a replay.
    pub const FIRST: BattleId = BattleId(0);

    /// The fighter whose result the screens show.
    pub fn hero(&self) -> BattleId {
        self.seats().next().unwrap_or(Self::FIRST)
    }

    pub fn side_of(&self, fighter: BattleId) -> Side {
        self.plan.setup.entrants.get(fighter.0 as usize).map_or(Side::Red, |it| it.side)
    }

    pub fn hero_side(&self) -> Side {
        self.side_of(self.hero())
    }

    pub fn has_person(&self) -> bool {
        self.plan.seating.people() > 0
    }

    /// Two people share this machine.
    pub fn is_pair(&self) -> bool {
        self.plan.seating.people() == 2
    }

    /// One person has it all, so it may be paused and slowed.
    pub fn is_solo(&self) -> bool {
        self.plan.seating.people() == 1 && !self.plan.seating.is_shared()
    }

    pub fn has_two_players(&self) -> bool {
        self.plan.seating.players().len() == 2
    }

    /// The fighters whose hands the draw shows. Each person's latch is at the place that their fighter has here.
    pub fn seats(&self) -> impl Iterator<Item = BattleId> + use<> {
        match &self.plan.seating {
            Seating::Online { seat, .. } => vec![*seat],
            Seating::Spectator => Vec::new(),
            seating => seating.players(),
        }
        .into_iter()
    }

    /// The fighter that a lone person's buttons move.
    pub fn played(&self) -> BattleId {
        if self.trainer.as_ref().is_some_and(|it| it.manner == Manner::Records) {
            PARTNER
        } else {
            self.hero()
        }
    }

    /// With nobody in a seat, any win is worth a cheer.
    pub fn is_won_by_a_person(&self, outcome: Outcome) -> bool {
        self.seats().next().is_none() || self.seats().any(|seat| outcome == self.side_of(seat).into())
    }

    /// An online opponent's, and for a spectator both of theirs.
    pub fn hides_chips_of(&self, fighter: BattleId) -> bool {
        let is_versus = || self.side_of(BattleId(0)) != self.side_of(BattleId(1));
        self.plan.seating.is_shared() && is_versus() && self.seats().all(|seat| seat != fighter)
    }

    /// While the other player may still be choosing, a form that is put on stays hidden too.
    pub fn hides_forms_of(&self, fighter: BattleId) -> bool {
        matches!(self.battle.round().phase, Phase::Draw { .. }) && self.hides_chips_of(fighter)
    }

    pub(super) fn keep_secrets(&mut self) {
        let mut cues = std::mem::take(&mut self.cues);
        cues.append(&mut self.secrets);
        let is_secret = |at| {
            let wearer = self.battle.bodies().find(|body| self.battle.position(body) == Some(at));
            wearer.is_some_and(|body| self.hides_forms_of(body.id))
        };
        let secrets =
            cues.extract_if(.., |cue| matches!(cue.kind, CueKind::Transformed { at } if is_secret(at)));
        self.secrets = secrets.collect();
        self.cues = cues;
    }
}
