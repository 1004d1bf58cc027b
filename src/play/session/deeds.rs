//! What fighter 0 has done in a battle, as it is watched tick by tick: for feats, and for a voyage's summary.

use std::collections::BTreeMap;

use tidewire_battle::{
    Advantage, Battle, BattleEvent, BattleId, Body, BodyKind, CueKind, Enemy, NARROW_TICKS, Navi, Owner,
    Passives, Record, Source,
};
use tidewire_content::Means;
use tidewire_words::english;

const HERO: BattleId = BattleId(0);

#[derive(Clone, Debug, Default)]
pub struct Deeds {
    pub record: Record,
    /// Ticks.
    pub fought: u32,
    pub parries: u32,
    pub escapes: u32,
    pub weaknesses: u32,
    pub crates: u32,
    pub best_blow: u32,
    /// By the name of the chip, the fitting or the shot.
    pub dealt: BTreeMap<String, u32>,
    /// The name of whatever last hurt it.
    pub hurt_by: Option<String>,
}

fn name_of(source: &Source, battle: &Battle) -> String {
    let trigger = source.trigger.and_then(|place| battle.get::<Passives>(HERO)?.triggers().get(place));
    match (&source.chip, trigger.map(|it| &it.owner), source.means) {
        (Some(chip), ..) => chip.name.clone(),
        (_, Some(Owner::Fitting(fitting)), _) => fitting.name.clone(),
        (_, Some(Owner::Form(form)), _) => form.name.clone(),
        (.., Some(Means::Charge)) => english!("dealt-charge").into(),
        (.., Some(Means::Shot)) => english!("dealt-shots").into(),
        _ => english!("dealt-knacks").into(),
    }
}

impl Deeds {
    pub fn note(&mut self, battle: &Battle) {
        let Some(hero) = battle.get::<Body>(HERO) else { return };
        (self.record, self.fought) = (hero.record, battle.round().fought);
        let is_foe = |id| battle.get::<Body>(id).is_some_and(|it| it.is_fighter() && it.side != hero.side);
        let is_struck = |id| {
            let hits = |it: &BattleEvent| matches!(it, BattleEvent::Hit { source, target, .. } if (source.attacker, *target) == (HERO, id));
            battle.events().iter().any(hits)
        };
        for event in battle.events().iter() {
            match *event {
                BattleEvent::Parried { who: HERO, .. } => self.parries += 1,
                BattleEvent::Stepped { who: HERO, from, .. } => {
                    self.escapes +=
                        u32::from(battle.panels()[from].warning().is_some_and(|it| it < NARROW_TICKS));
                }
                BattleEvent::Defeated { who, kind: BodyKind::Crate, .. } => {
                    self.crates += u32::from(is_struck(who))
                }
                BattleEvent::Hit { ref source, target: HERO, amount: 1.., .. } => {
                    let virus = battle.get::<Enemy>(source.attacker).map(|it| &it.def.name);
                    self.hurt_by =
                        virus.or(battle.get::<Navi>(source.attacker).map(|it| &it.def.name)).cloned();
                }
                BattleEvent::Hit { ref source, target, amount, .. }
                    if source.attacker == HERO && is_foe(target) =>
                {
                    self.best_blow = self.best_blow.max(amount);
                    let sum = self.dealt.entry(name_of(source, battle)).or_default();
                    *sum = sum.saturating_add(amount);
                }
                _ => {}
            }
        }
        for cue in battle.cues() {
            match cue.kind {
                CueKind::Strengthened { who, by: Advantage::Weakness } => {
                    self.weaknesses += u32::from(is_foe(who))
                }
                CueKind::StormStruck { at, .. } if battle.position(hero) == Some(at) => {
                    self.hurt_by = Some(english!("sunk-by-storm").into())
                }
                _ => {}
            }
        }
    }
}
