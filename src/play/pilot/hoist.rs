//! The pilot's answer to a draw: the legal hoist that is worth the most on this raft, and a form.

use std::sync::Arc;

use tidewire_battle::{Battle, Body, Card, Deck, Hoist, Loaded, Outfit, is_legal_hoist};
use tidewire_content::{ChipDef, Def, PanelId};

use super::sight::Sight;
use super::worth::{Judge, SURE};

/// What each point of cost is worth in a chip whose effect is not a hit, in HP.
const SUPPORT_WORTH: u32 = 8;
const ECHO_SHARE: u32 = 70;

pub(super) fn choose(battle: &Battle, body: &Body, max: usize) -> Option<Hoist> {
    let (hand, outfit) = (&battle.get::<Deck>(body.id)?.hand, battle.get::<Outfit>(body.id)?);
    let sight = &mut Sight::default();
    sight.take(battle, body.side, None);
    let judge = Judge {
        battle,
        panels: battle.panels(),
        body,
        sight,
        age: 0,
        obstacles: battle.obstacles(body.side),
        reads_openings: false,
    };
    let mut appraiser = Appraiser { judge, known: Vec::new() };
    let (_, picks) = appraiser.best(hand, &mut Vec::new(), max);

    let mut left: Vec<_> = (0..hand.len()).filter(|place| !picks.contains(place)).collect();
    left.sort_by_key(|&place| appraiser.worth(&hand[place].def));
    let offerings = || [None].into_iter().chain(left.iter().copied().map(Some));
    let is_worn =
        |place: usize| outfit.worn().any(|worn| worn.kind.slot() == outfit.wardrobe[place].kind.slot());
    let form = (0..outfit.wardrobe.len()).filter(|&place| !is_worn(place)).find_map(|place| {
        Some((place, offerings().find(|offering| outfit.can_wear(place, offering.map(|at| &hand[at])))?))
    });
    let throw_away =
        left.iter().copied().find(|&place| form.is_none_or(|(_, offering)| offering != Some(place)));
    let hoist = Hoist::new(&picks, throw_away);
    Some(form.map_or(hoist, |(place, offering)| hoist.wearing(place, offering)))
}

struct Appraiser<'a> {
    judge: Judge<'a>,
    known: Vec<(Def<ChipDef>, u32)>,
}

impl Appraiser<'_> {
    /// Every legal hoist begins with a shorter legal one, so growing them finds them all.
    fn best(&mut self, hand: &[Card], picks: &mut Vec<usize>, max: usize) -> (u32, Vec<usize>) {
        let chips: Vec<_> = picks.iter().map(|&place| &hand[place].def).collect();
        let mut best = (self.hoist_worth(&self.judge.battle.signals().fuse(&chips)), picks.clone());
        for place in 0..hand.len() {
            if picks.len() < max && !picks.contains(&place) {
                picks.push(place);
                if is_legal_hoist(hand, picks) {
                    best = std::cmp::max_by_key(self.best(hand, picks, max), best, |&(worth, _)| worth);
                }
                picks.pop();
            }
        }
        best
    }

    /// A later chip counts for less, since it may never be reached.
    fn hoist_worth(&mut self, mut chips: &[&Def<ChipDef>]) -> u32 {
        let (mut sum, mut share) = (0, SURE);
        while let Some(Loaded { def, boost, count }) = Loaded::next(chips.iter().copied(), None) {
            let extras = 10 * (count as u32 - 1) + u32::from(boost.damage) + 15 * u32::from(boost.stun);
            let echoes = SURE + ECHO_SHARE * u32::from(boost.echoes);
            sum += (self.worth(def) + extras * SURE) / SURE * echoes / SURE * share;
            (chips, share) = (&chips[count..], share - 5);
        }
        sum
    }

    fn worth(&mut self, chip: &Def<ChipDef>) -> u32 {
        let Self { judge, known } = self;
        if let Some(&(_, worth)) = known.iter().find(|it| Arc::ptr_eq(&it.0, chip)) {
            return worth;
        }
        let (body, panels) = (judge.body, judge.panels);
        let support = SUPPORT_WORTH * SURE * (1 + u32::from(chip.cost) + 4 * chip.recipe.len() as u32);
        let worth = chip.attack.as_ref().map_or(0, |attack| {
            let stands = PanelId::all().filter(|&at| body.can_stand_on(at, panels));
            let aims: Vec<_> = stands.map(|from| judge.best_aim(attack, Default::default(), from)).collect();
            if aims.iter().any(|aim| aim.is_direct) {
                // Foes move, so a chip that reaches nobody now still has some of its use.
                aims.iter().map(|aim| aim.at_best).max().unwrap_or(0).max(support / 2)
            } else if chip.heals() {
                (2 * support).min((body.max_hp - body.hp).saturating_mul(SURE / 2))
            } else {
                support
            }
        });
        known.push((chip.clone(), worth));
        worth
    }
}
