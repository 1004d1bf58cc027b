//! Follows a lesson: which task is set, whether it has been done, and what the partner does meanwhile.

use tidewire_battle::{Battle, Body, Button, CueKind, Input, Phase};
use tidewire_content::PanelId;

use super::{PARTNER, Session};

const TICKS_AN_ATTACK: u32 = 130;
const FIRST_ATTACK: u32 = 75;
/// A parry is too hard to stand between a new player and the game.
const PARRY_TRIES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// A column and a row.
    Reach(i32, i32),
    Dodge,
    /// Hits of at least this much.
    Hit(u32),
    Hoist,
    UseChip,
    OpenDraw,
    Block,
    Parry,
}

#[derive(Debug, PartialEq)]
pub struct Task {
    /// An action's name in braces stands for its key.
    /// The key of a message.
    pub words: &'static str,
    pub goal: Goal,
    pub times: u32,
}

pub struct Tutor {
    tasks: &'static [Task],
    pub number: usize,
    /// Of the task that is set.
    pub times_done: u32,
    age: u32,
    attacks: u32,
}

impl Tutor {
    pub fn new(tasks: &'static [Task]) -> Self {
        Self { tasks, number: 0, times_done: 0, age: 0, attacks: 0 }
    }

    /// None once the lesson is done.
    pub fn task(&self) -> Option<&'static Task> {
        self.tasks.get(self.number)
    }

    pub fn marked(&self) -> Option<PanelId> {
        let Goal::Reach(column, row) = self.task()?.goal else { return None };
        PanelId::at(column, row)
    }

    /// The task needs a chip, and only a draw can bring one.
    pub fn lacks_chips(&self, battle: &Battle) -> bool {
        let needs_one = self.tasks[..self.number].iter().any(|task| task.goal == Goal::Hoist)
            && self.task().is_some_and(|task| matches!(task.goal, Goal::UseChip | Goal::Hit(_)));
        needs_one && battle.round().phase == Phase::Fight && battle.hoisted(Session::FIRST).next().is_none()
    }

    pub(super) fn partners_input(&self) -> Input {
        let attacks =
            self.task().is_some_and(|it| matches!(it.goal, Goal::Dodge | Goal::Block | Goal::Parry));
        let mut input = Input::default();
        if attacks && self.age % TICKS_AN_ATTACK == FIRST_ATTACK {
            input.press(Button::Chip);
        }
        input
    }

    pub(super) fn observe(&mut self, battle: &Battle) {
        let (Some(task), Some(hero)) = (self.task(), battle.get::<Body>(Session::FIRST)) else { return };
        let saw = |is_it: &dyn Fn(CueKind) -> bool| battle.cues().iter().any(|cue| is_it(cue.kind));
        let has_landed = saw(&|cue| matches!(cue, CueKind::Covered { side, .. } if side != hero.side));
        let parried = saw(&|cue| matches!(cue, CueKind::Parried { .. }));
        let was_hit = saw(&|cue| matches!(cue, CueKind::Hurt { who: Session::FIRST, .. }));
        (self.age, self.attacks) = (self.age + 1, self.attacks + u32::from(has_landed));
        self.times_done += u32::from(match task.goal {
            Goal::Reach(..) => battle.position(hero) == self.marked(),
            Goal::Dodge => has_landed && !was_hit,
            Goal::Hit(min) => {
                saw(&|cue| matches!(cue, CueKind::Hurt { who: PARTNER, amount, .. } if amount >= min))
            }
            Goal::Hoist => saw(&|cue| cue == CueKind::DrawClosed),
            Goal::UseChip => saw(&|cue| cue == CueKind::ChipUsed),
            Goal::OpenDraw => saw(&|cue| cue == CueKind::DrawOpened),
            Goal::Block => parried || saw(&|cue| matches!(cue, CueKind::Hurt { blocked: true, .. })),
            Goal::Parry => parried || self.attacks >= PARRY_TRIES,
        });
        if self.times_done >= task.times {
            *self = Self { number: self.number + 1, ..Self::new(self.tasks) };
        }
    }
}
