//! Training: a dummy that does as it is told, and a readout of what is done to it.

use tidewire_battle::{
    Action, Activity, Battle, BattleId, Body, Button, CueKind, Dice, Input, TICKS_A_SECOND,
};
use tidewire_content::{Dir, Look, PanelId, Side};
use tidewire_words::t;

use super::Session;

pub const PARTNER: BattleId = BattleId(1);
pub const LONGEST_RECORDING: usize = 20 * TICKS_A_SECOND as usize;
const TICKS_A_MOVE: u32 = 40;
/// A hit this soon after the last one adds to the combo, even if the dummy was free between them.
const COMBO_GAP: u32 = 12;
/// A hit panel is lit for long enough to be seen at full speed.
const LIT_TICKS: u32 = 8;
/// After an action has ended, a hit this late is no longer put down to it.
const LONGEST_FLIGHT: u32 = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Manner {
    #[default]
    Stands,
    Moves,
    Guards,
    Parries,
    Repeats,
    /// The person plays the dummy.
    Records,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Combo {
    pub hits: u32,
    pub damage: u32,
}

/// The timing of the hero's last action, in ticks from its first.
#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    pub name: String,
    pub windup: u32,
    pub recover: u32,
    pub first_hit: Option<u32>,
    /// After the last hit, how much sooner than the dummy the hero was free.
    pub advantage: Option<i32>,
    pub began: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readout {
    pub last_hit: u32,
    pub combo: Combo,
    pub best: Combo,
    pub total: u32,
    pub timing: Option<Timing>,
}

pub struct Trainer {
    pub manner: Manner,
    pub recording: Vec<Input>,
    pub readout: Readout,
    /// Each hit panel, with the side that hit it and the tick.
    pub lit: Vec<(PanelId, Side, u32)>,
    last_hit_at: u32,
    /// The dummy has not been free since that hit.
    is_held: bool,
    dice: Dice,
}

impl Trainer {
    pub fn new(manner: Manner, recording: Vec<Input>) -> Self {
        let (readout, lit, last_hit_at, is_held) = Default::default();
        Self { manner, recording, readout, lit, last_hit_at, is_held, dice: Dice::new(0, 0) }
    }

    pub(super) fn inputs(&mut self, battle: &mut Battle, person: Input) -> Vec<Input> {
        let mut dummy = Input::default();
        match self.manner {
            Manner::Records => {
                self.recording.push(person);
                return vec![Input::default(), person];
            }
            Manner::Moves if battle.tick().is_multiple_of(TICKS_A_MOVE) => {
                if let Some(dir) = self.dice.pick(&Dir::ALL) {
                    dummy.press(dir.into());
                }
            }
            Manner::Guards => dummy.press(Button::Guard),
            Manner::Parries if is_parrying(battle) || is_about_to_be_hit(battle, person) => {
                dummy.press(Button::Guard);
            }
            Manner::Repeats if !self.recording.is_empty() => {
                dummy = self.recording[battle.tick() as usize % self.recording.len()];
            }
            _ => {}
        }
        vec![person, dummy]
    }

    pub(super) fn observe(&mut self, battle: &Battle) {
        let (Some(hero), Some(dummy)) = (battle.get::<Body>(Session::FIRST), battle.get::<Body>(PARTNER))
        else {
            return;
        };
        let (tick, readout) = (battle.tick(), &mut self.readout);
        let action = if let Activity::Action(action) = &hero.activity { Some(action) } else { None };
        if let Some(action) = action.filter(|action| action.age == 1) {
            readout.timing = Some(Timing::of(action, tick));
        }
        self.lit.retain(|&(.., since)| tick - since < LIT_TICKS);
        for cue in battle.cues() {
            match cue.kind {
                CueKind::Covered { at, side } => {
                    self.lit.retain(|&(other, ..)| other != at);
                    self.lit.push((at, side, tick));
                }
                CueKind::Hurt { who: PARTNER, amount, .. } => {
                    if !self.is_held && tick - self.last_hit_at > COMBO_GAP {
                        readout.combo = Combo::default();
                    }
                    (self.last_hit_at, self.is_held) = (tick, true);
                    readout.combo =
                        Combo { hits: readout.combo.hits + 1, damage: readout.combo.damage + amount };
                    readout.best = std::cmp::max_by_key(readout.best, readout.combo, |combo| combo.damage);
                    (readout.last_hit, readout.total) = (amount, readout.total + amount);
                    // A plain shot is no action, and leaves the last one's figures alone.
                    let is_shot = battle
                        .cues()
                        .iter()
                        .any(|it| matches!(it.kind, CueKind::Shot { look: Look::Plain, .. }))
                        && action.is_none();
                    if let Some(timing) =
                        readout.timing.as_mut().filter(|it| tick - it.began < LONGEST_FLIGHT && !is_shot)
                    {
                        let busy = action.map_or(0, |action| action.attack.length() - action.age);
                        timing.first_hit.get_or_insert(tick - timing.began);
                        timing.advantage = Some(i32::from(dummy.statuses.reels_for()) - busy as i32);
                    }
                }
                _ => {}
            }
        }
        self.is_held &= dummy.statuses.is_reeling();
    }
}

impl Timing {
    fn of(action: &Action, began: u32) -> Self {
        let name = match (&action.chip, action.link) {
            (Some(chip), _) => chip.name.clone(),
            (None, 0) => t!("training-shoot").into(),
            (None, link) => t!("training-follow-up", link),
        };
        let (windup, recover) = (action.attack.windup.into(), action.attack.recover.get().into());
        Self { name, windup, recover, first_hit: None, advantage: None, began }
    }
}

fn is_parrying(battle: &Battle) -> bool {
    let activity = battle.get::<Body>(PARTNER).map(|dummy| &dummy.activity);
    matches!(activity, Some(Activity::Guard(guard)) if guard.parry_left > 0)
}

/// Runs the next tick and takes it back, which is exact for any attack.
fn is_about_to_be_hit(battle: &mut Battle, person: Input) -> bool {
    let before = battle.snapshot();
    battle.step(&[person]);
    let is_hit = battle.cues().iter().any(|cue| matches!(cue.kind, CueKind::Hurt { who: PARTNER, .. }));
    battle.restore(&before);
    is_hit
}
