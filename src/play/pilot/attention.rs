//! How late the pilot sees the raft. Like a person's, that differs from one attack to the next.

use std::collections::VecDeque;
use std::sync::Arc;

use tidewire_battle::{Battle, Dice};
use tidewire_content::Side;

use super::sight::Sight;
use super::skill::Skill;

/// What a slip adds to its reaction.
const SLIP_TICKS: u16 = 20;
/// With nothing new to notice, its reaction still changes this often.
const LONGEST_SPELL: u32 = 60;

#[derive(Clone, Default)]
pub(super) struct Attention {
    /// The one that it acts on comes first.
    sights: VecDeque<Arc<Sight>>,
    /// One that it is done with, to take the next in.
    spare: Option<Arc<Sight>>,
    lag: usize,
    attackers: u16,
    spell_left: u32,
}

impl Attention {
    /// Takes this tick's look, and gives the older one that it has got as far as.
    pub fn look(&mut self, battle: &Battle, side: Side, skill: Skill, dice: &mut Dice) -> Arc<Sight> {
        let mut newest = self.spare.take().unwrap_or_default();
        Arc::make_mut(&mut newest).take(battle, side, self.sights.back().map(|it| &**it));
        let attackers = newest.blows.iter().fold(0_u32, |all, blow| all | 1 << (blow.attacker.0 % u32::BITS));
        let attackers = attackers.count_ones() as u16;
        let is_new = attackers > std::mem::replace(&mut self.attackers, attackers);
        if is_new || self.spell_left == 0 {
            let slip = if is_new && dice.chance(skill.slips) { SLIP_TICKS } else { 0 };
            let crowd = skill.crowding * attackers.saturating_sub(1);
            self.lag = (dice.between(skill.reaction.0, skill.reaction.1) + crowd + slip).into();
            self.spell_left = LONGEST_SPELL;
        }
        self.spell_left -= 1;
        let time = newest.time;
        self.sights.push_back(newest);
        while self.sights.len() > self.lag + 1 {
            self.spare = self.sights.pop_front();
        }
        match self.sights.front() {
            // A battle's first look takes as long as any other.
            Some(oldest) if self.sights.len() > skill.reaction.0.into() => oldest.clone(),
            _ => Sight { time, ..Sight::default() }.into(),
        }
    }
}
