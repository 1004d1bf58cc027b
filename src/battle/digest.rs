//! What two games compare online. Unlike a checksum, it is the same whatever system and compiler built them.

use std::hash::Hasher;

use rustc_stable_hash::StableSipHasher128;
use tidewire_content::{PanelId, PanelKind};

use super::{Activity, Battle, Deck, Dice, Phase};

/// Takes only bytes that are spelt out here, and nothing through `Hash`.
struct Sum(StableSipHasher128);

impl Sum {
    fn add<const N: usize>(&mut self, numbers: [u32; N]) {
        numbers.iter().for_each(|it| self.0.write(&it.to_le_bytes()));
    }

    fn add_id(&mut self, id: &str) {
        self.add([id.len() as u32]);
        self.0.write(id.as_bytes());
    }
}

fn place(panel: Option<PanelId>) -> u32 {
    panel.map_or(u32::MAX, |it| it.index() as u32)
}

fn number_of(kind: PanelKind) -> u32 {
    use PanelKind::*;
    match kind {
        Current(dir) => 100 + dir as u32,
        plain => [Deck, Grass, Poison, Cracked, Gap, Flooded, Slick, Ward]
            .iter()
            .take_while(|&&it| it != plain)
            .count() as u32,
    }
}

impl Battle {
    /// A sum of the round, the dice, the panels, the bodies and their chips. It is the same on any system.
    ///
    /// A marker's own state is no part of it, until that changes one of those.
    pub fn digest(&self) -> u64 {
        let (mut sum, round) = (Sum(StableSipHasher128::new()), self.round());
        let phase = match round.phase {
            Phase::Opening => [0, 0],
            Phase::Draw { left } => [1, left.unwrap_or(u32::MAX)],
            Phase::Countdown { left } => [2, left],
            Phase::Fight => [3, 0],
            Phase::Over(outcome) => [4, outcome as u32],
        };
        sum.add(phase);
        sum.add([self.tick(), round.number, round.gauge, round.held.into(), self.weather().storm]);
        sum.add([self.world.resource::<Dice>().rolls() as u32, self.roster.all().len() as u32]);
        for panel in PanelId::all().map(|at| &self.panels()[at]) {
            sum.add([panel.owner as u32, number_of(panel.kind), panel.warning().unwrap_or(u32::MAX)]);
        }
        for body in self.bodies() {
            let doing = match body.activity {
                Activity::Idle => 0,
                Activity::Step(_) => 1,
                Activity::Action(_) => 2,
                Activity::Guard(_) => 3,
                Activity::LoweringGuard { .. } => 4,
            };
            sum.add([body.id.0, body.hp, body.max_hp, place(self.position(body)), doing]);
            body.active_statuses().for_each(|(kind, left)| sum.add([kind as u32, left.into()]));
            let hand = self.get::<Deck>(body.id).into_iter().flat_map(|it| &it.hand);
            hand.chain(self.hoisted(body.id).map(|it| &it.card)).for_each(|it| sum.add_id(&it.def.id));
        }
        Hasher::finish(&sum.0)
    }
}
