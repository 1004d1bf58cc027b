//! Every tick's inputs, and the lines that carry them to a file or a spectator.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::{Deserialize, Serialize};
use tidewire_battle::{Battle, BattleId, Buttons, Hoist, Input, TICKS_A_SECOND};
use tidewire_content::PanelId;

/// An hour. A longer battle is recorded up to there.
pub const MAX_TICKS: u32 = 3600 * TICKS_A_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Line {
    /// A fighter's buttons from the next tick on: those that are held, and those that go down on it.
    Keys(u8, u8, u8),
    /// A fighter's hoist on the next tick.
    Hoist(u8, Hoist),
    /// This many ticks pass.
    Run(u32),
    /// The `mark` of the battle as it now is.
    Mark(u32),
    End,
}

/// What can be seen of a battle, each second and at its end. Unlike a checksum, it does not depend on how one
/// version of the game lays out its state.
pub fn mark(battle: &Battle) -> Option<u32> {
    if !battle.tick().is_multiple_of(TICKS_A_SECOND) && battle.outcome().is_none() {
        return None;
    }
    let mut seen = format!("{:?}", battle.outcome());
    for body in battle.bodies() {
        _ = write!(seen, " {} {}", body.hp, battle.position(body).map_or(0, i64::from));
    }
    for panel in PanelId::all().map(|at| &battle.panels()[at]) {
        _ = write!(seen, " {:?} {:?}", panel.owner, panel.kind);
    }
    Some(crc32fast::hash(seen.as_bytes()))
}

#[derive(Clone, Debug, Default)]
pub struct Tape {
    ticks: Vec<Vec<Input>>,
    marks: BTreeMap<u32, u32>,
    /// What the lines so far say of the next tick.
    next: Vec<Input>,
}

impl Tape {
    pub fn last_tick(&self) -> u32 {
        self.ticks.len() as u32
    }

    pub fn push(&mut self, inputs: Vec<Input>, mark: Option<u32>) {
        if self.last_tick() < MAX_TICKS {
            self.ticks.push(inputs);
            self.marks.extend(mark.map(|mark| (self.ticks.len() as u32, mark)));
        }
    }

    /// Ticks count from 1.
    pub fn at(&self, tick: u32) -> &[Input] {
        self.ticks.get((tick as usize).wrapping_sub(1)).map_or(&[], Vec::as_slice)
    }

    pub fn input(&self, tick: u32, fighter: BattleId) -> Input {
        self.at(tick).get(fighter.0 as usize).copied().unwrap_or_default()
    }

    pub fn mark_at(&self, tick: u32) -> Option<u32> {
        self.marks.get(&tick).copied()
    }

    pub fn next_hoist(&self, after: u32, fighter: BattleId) -> Option<Hoist> {
        (after + 1..=self.last_tick()).find_map(|tick| self.input(tick, fighter).hoist)
    }

    /// Whether a battle that has followed the tape is not as it was recorded.
    pub fn contradicts(&self, battle: &Battle) -> bool {
        let ends_early = battle.outcome().is_some() && battle.tick() < self.last_tick();
        ends_early || self.marks.get(&battle.tick()).is_some_and(|&recorded| Some(recorded) != mark(battle))
    }

    pub fn read(&mut self, line: Line) -> Result<(), String> {
        match line {
            Line::Keys(fighter, ..) | Line::Hoist(fighter, _) if usize::from(fighter) >= PanelId::COUNT => {
                return Err(format!("there is no fighter {fighter}"));
            }
            Line::Keys(fighter, held, pressed) => {
                let input = slot(&mut self.next, fighter.into());
                (input.held, input.pressed) = (Buttons(held), Buttons(pressed));
            }
            Line::Hoist(fighter, hoist) => slot(&mut self.next, fighter.into()).hoist = Some(hoist),
            Line::Run(ticks) if ticks > MAX_TICKS - self.last_tick() => {
                return Err(format!("it runs for more than {MAX_TICKS} ticks"));
            }
            Line::Run(ticks) => {
                for _ in 0..ticks {
                    let after = self.next.iter().map(|input| input.kept_up()).collect();
                    self.ticks.push(std::mem::replace(&mut self.next, after));
                }
            }
            Line::Mark(mark) => _ = self.marks.insert(self.ticks.len() as u32, mark),
            Line::End => {}
        }
        Ok(())
    }
}

fn slot(inputs: &mut Vec<Input>, fighter: usize) -> &mut Input {
    inputs.resize(inputs.len().max(fighter + 1), Input::default());
    &mut inputs[fighter]
}

/// Follows a tape as it grows.
#[derive(Default)]
pub struct TapeWriter {
    pub copied: u32,
    /// Ticks that are copied, and in no line yet.
    run: u32,
    lines: Vec<Line>,
}

impl TapeWriter {
    pub fn follow(&mut self, tape: &Tape) {
        for tick in self.copied + 1..=tape.last_tick() {
            for fighter in 0..tape.at(tick).len().max(tape.at(tick - 1).len()) as u8 {
                let [last, now] = [tick - 1, tick].map(|it| tape.input(it, BattleId(fighter.into())));
                if (now.held, now.pressed) != (last.held, Buttons(0)) {
                    self.write(Some(Line::Keys(fighter, now.held.0, now.pressed.0)));
                }
                if let Some(hoist) = now.hoist {
                    self.write(Some(Line::Hoist(fighter, hoist)));
                }
            }
            (self.copied, self.run) = (tick, self.run + 1);
            if let Some(&mark) = tape.marks.get(&tick) {
                self.write(Some(Line::Mark(mark)));
            }
        }
    }

    /// The lines for all that it has followed since the last call.
    pub fn take(&mut self) -> Vec<Line> {
        self.write(None);
        std::mem::take(&mut self.lines)
    }

    fn write(&mut self, line: Option<Line>) {
        let run = std::mem::take(&mut self.run);
        self.lines.extend((run > 0).then_some(Line::Run(run)).into_iter().chain(line));
    }
}
