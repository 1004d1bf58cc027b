//! What an attack is likely to be worth, in HP, worked out from its data.

use tidewire_battle::{Battle, Blow, Body, Button, Buttons, Forecast, Panels, Source, damage};
use tidewire_content::{Attack, Boost, Hit, PanelId, PanelKind, PanelSet, Part, Veer};

use super::sight::{Foe, Sight};

/// Chances are in hundredths, and so worths are in hundredths of an HP.
pub(super) const SURE: u32 = 100;
/// Low enough that no sum or product of worths overflows, whatever a file deals.
const MAX_WORTH: u32 = 10_000 * SURE;
const COUNTER_WORTH: u32 = 40;
/// A foe that has only just arrived is expected to stay this many ticks.
const RESTLESS_TICKS: u32 = 12;

/// One way to use an attack from one panel.
#[derive(Clone, Copy, Default)]
pub(super) struct Aim {
    /// The directions to hold for it.
    pub held: Buttons,
    pub likely: u32,
    /// Its worth if no foe moves.
    pub at_best: u32,
    /// Whether any of its hits is where it is put, and not left to chance or to later.
    pub is_direct: bool,
}

pub(super) struct Judge<'a> {
    pub battle: &'a Battle,
    pub panels: &'a Panels,
    pub body: &'a Body,
    pub sight: &'a Sight,
    /// Ticks since the sight was taken.
    pub age: u32,
    pub obstacles: PanelSet,
    pub reads_openings: bool,
}

impl Judge<'_> {
    pub fn best_aim(&self, attack: &Attack, boost: Boost, from: PanelId) -> Aim {
        const VEERS: [(Veer, Option<Button>); 3] =
            [(Veer::Up, Some(Button::Up)), (Veer::Down, Some(Button::Down)), (Veer::Straight, None)];
        const LEANS: [(i32, Option<Button>); 3] =
            [(-1, Some(Button::Left)), (1, Some(Button::Right)), (0, None)];
        let is_thrown = attack.parts.has(|part| matches!(part, Part::Lob { seeks: false, .. }));
        let mut source = Source::of(self.body);
        source.target = self.sight.foes.iter().map(|foe| foe.at).min_by_key(|&at| from.steps_to(at));
        source.boost = boost;
        let mut best = Aim::default();
        for &(veer, row_button) in &VEERS[if attack.aimed { 0 } else { 2 }..] {
            for &(lean, column_button) in &LEANS[if is_thrown { 0 } else { 2 }..] {
                (source.veer, source.lean) = (veer, lean);
                let aim = self.weigh(attack, &source, from);
                if aim.likely >= best.likely {
                    let held = row_button.into_iter().chain(column_button).collect();
                    best = Aim { held, is_direct: aim.is_direct || best.is_direct, ..aim };
                }
            }
        }
        best
    }

    fn weigh(&self, attack: &Attack, source: &Source, from: PanelId) -> Aim {
        let mut aim = Aim::default();
        let is_tracking = attack.parts.has(|part| matches!(part, Part::Tracker { .. }));
        let on_blow = &mut |blow: Blow| {
            aim.is_direct |= !blow.is_guess;
            for foe in self.sight.foes.iter().filter(|_| !blow.is_guess) {
                let chance = self.chance(&blow, is_tracking, foe);
                let is_there = foe.covers.contains(blow.at) || foe.berth == Some(blow.at);
                let worth = if chance > 0 || is_there { self.worth_against(&blow, foe) } else { continue };
                aim.likely = (aim.likely + worth * chance).min(MAX_WORTH);
                aim.at_best = (aim.at_best + worth * SURE * u32::from(is_there)).min(MAX_WORTH);
            }
        };
        let (panels, wind) = (self.panels, self.battle.weather().wind);
        Forecast::new(panels, wind, self.obstacles, on_blow).attack(attack, source, from);
        aim.is_direct |= attack.parts.beats().iter().any(|beat| {
            beat.part.hit().is_some() || matches!(beat.part, Part::Lob { .. }) && aim.at_best > 0
        });
        aim
    }

    fn worth_against(&self, blow: &Blow, foe: &Foe) -> u32 {
        let lands = self.age + blow.delay;
        let blocked = self.reads_openings && foe.is_guarding && !blow.hit.breaking;
        let ground = if foe.covers.contains(blow.at) { self.panels[blow.at].kind } else { PanelKind::Deck };
        let plain = damage(&blow.hit, foe.element, ground, blocked).min(foe.hp) + side_effects(&blow.hit);
        if self.reads_openings && lands <= foe.immune_for && !blow.is_summoned {
            0
        } else if self.reads_openings && foe.counter.contains(&lands) {
            plain + COUNTER_WORTH
        } else {
            plain
        }
    }

    /// That the foe is on the blow's panel when it lands.
    fn chance(&self, blow: &Blow, is_tracking: bool, foe: &Foe) -> u32 {
        let stuck_for = if self.reads_openings { foe.stuck_for } else { 0 };
        let flight = if blow.is_summoned { 0 } else { blow.delay };
        let free =
            if blow.is_summoned || is_tracking { 0 } else { (self.age + flight).saturating_sub(stuck_for) };
        let settled = foe.still_for + RESTLESS_TICKS * if foe.is_navi { 1 } else { 4 };
        let stays = SURE * settled / (settled + free);
        let home = foe.berth.filter(|_| self.age + flight > foe.busy_for);
        match home.unwrap_or(foe.at).steps_to(blow.at) {
            0 => stays,
            _ if home.is_none() && foe.covers.contains(blow.at) => stays,
            _ if self.panels[blow.at].owner == self.body.side => 0,
            1 => (SURE - stays) / 5,
            2 => (SURE - stays) / 12,
            _ => 0,
        }
    }
}

/// What a hit does besides damage, as HP.
fn side_effects(hit: &Hit) -> u32 {
    let ticks = [(hit.venom, 6), (hit.root, 8), (hit.toss, 5), (hit.slow, 20), (hit.jam, 20)];
    let lasting: u32 = ticks.into_iter().map(|(ticks, for_one_hp)| u32::from(ticks) / for_one_hp).sum();
    lasting + 25 * u32::from(hit.stun) + 2 * u32::from(hit.shove.is_some())
}
