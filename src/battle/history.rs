//! What has happened in a battle so far, and the picture of it that a failed test prints.

use std::fmt::Write;

use tidewire_content::{COLUMNS, PanelId, PanelKind};

use super::{Activity, Battle, BattleEvent, BattleId, Body, Cause, Enemy, Lob, Mine, Missile, Navi};

const EVENTS_SHOWN: usize = 12;

/// Every event of a battle, each with its tick.
#[derive(Default)]
pub struct History(Vec<(u32, BattleEvent)>);

impl History {
    /// Call it after each tick.
    pub fn follow(&mut self, battle: &Battle) {
        self.0.extend(battle.events().iter().map(|event| (battle.tick(), event.clone())));
    }

    /// The earliest first.
    pub fn events(&self) -> &[(u32, BattleEvent)] {
        &self.0
    }

    /// The damage of each hit that this fighter has landed, on fighters and crates alike.
    pub fn hits_by(&self, fighter: BattleId) -> impl Iterator<Item = u32> {
        self.0.iter().filter_map(move |(_, event)| match event {
            BattleEvent::Hit { source, amount, .. } if source.attacker == fighter => Some(*amount),
            _ => None,
        })
    }

    /// The damage of each hit that has landed on this fighter.
    pub fn hits_on(&self, fighter: BattleId) -> impl Iterator<Item = u32> {
        self.0.iter().filter_map(move |(_, event)| match *event {
            BattleEvent::Hit { target, amount, .. } if target == fighter => Some(amount),
            _ => None,
        })
    }

    /// The raft as a diagram, each fighter, and the last events.
    pub fn describe(&self, battle: &Battle) -> String {
        let mut lines = vec![format!("After tick {} ({:?}):", battle.tick(), battle.round().phase)];
        lines.extend(raft(battle));
        lines.extend(battle.bodies().filter(|body| body.is_fighter()).map(|body| fighter(battle, body)));
        lines.push(if self.0.is_empty() { "Nothing has happened." } else { "Last events:" }.into());
        for (tick, event) in &self.0[self.0.len().saturating_sub(EVENTS_SHOWN)..] {
            lines.push(format!("  tick {tick}: {}", tell(battle, event)));
        }
        lines.join("\n")
    }
}

fn raft(battle: &Battle) -> Vec<String> {
    let cells: Vec<_> = PanelId::all().map(|at| cell(battle, at)).collect();
    let width = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let half =
        |cells: &[String]| cells.iter().map(|cell| format!("{cell:width$}")).collect::<Vec<_>>().join("  ");
    let row = |row: &[String]| {
        let (red, blue) = row.split_at(row.len() / 2);
        format!("  {} | {}", half(red), half(blue)).trim_end().to_owned()
    };
    cells.chunks(COLUMNS as usize).map(row).collect()
}

/// A fighter's number, `#` for a crate or `.` for neither; `*` for an attack and `!` for a warning; then words.
fn cell(battle: &Battle, at: PanelId) -> String {
    let panel = &battle.panels()[at];
    let mut cell = match panel.occupant.and_then(|id| battle.get::<Body>(id)) {
        Some(body) if body.is_fighter() => body.id.0.to_string(),
        Some(_) => "#".into(),
        None => ".".into(),
    };
    let has_attack = battle.all::<Missile>().any(|(_, missile)| missile.at == at)
        || battle.all::<Mine>().any(|(_, mine)| mine.at == at)
        || battle.all::<Lob>().any(|(_, lob)| (lob.column, lob.row) == (at.column(), at.row()));
    if has_attack {
        cell.push('*');
    }
    if panel.warning().is_some() {
        cell.push('!');
    }
    if panel.kind != PanelKind::Deck {
        _ = write!(cell, " {:?}", panel.kind);
    }
    if panel.owner != at.home() {
        _ = write!(cell, " ({:?})", panel.owner);
    }
    cell
}

fn fighter(battle: &Battle, body: &Body) -> String {
    let mut facts = vec![format!("{:?}", body.side), format!("{}/{} HP", body.hp, body.max_hp)];
    facts.extend(battle.position(body).map(|at| format!("panel {at}")));
    facts.extend(match &body.activity {
        Activity::Idle => None,
        Activity::Step(step) => Some(format!("stepping to {}", step.to)),
        Activity::Action(action) => Some(match action.launches_in() {
            Some(ticks) => format!("launches in {ticks}"),
            None => format!("free in {}", action.attack.length() - action.age),
        }),
        Activity::Guard(_) => Some("guarding".into()),
        Activity::LoweringGuard { .. } => Some("lowering its guard".into()),
    });
    facts.extend(body.active_statuses().map(|(kind, left)| format!("{kind:?} {left}")));
    facts.extend(battle.hoisted(body.id).map(|chip| format!("[{}]", chip.card.def.id)));
    format!("  {}: {}", name(battle, body.id), facts.join(", "))
}

fn name(battle: &Battle, id: BattleId) -> String {
    let navi = battle.get::<Navi>(id).map(|navi| &navi.def.id);
    let file = navi.or_else(|| battle.get::<Enemy>(id).map(|enemy| &enemy.def.id));
    file.map_or("a crate".into(), |file| format!("{} {file}", id.0))
}

fn tell(battle: &Battle, event: &BattleEvent) -> String {
    let name = |&id: &BattleId| name(battle, id);
    match event {
        BattleEvent::ChipUsed { who, chip } => format!("{} uses {}", name(who), chip.id),
        BattleEvent::Stepped { who, from, to } => format!("{} steps from {from} to {to}", name(who)),
        BattleEvent::Launched(launch) => {
            let what = match (&launch.cause, &launch.source.chip) {
                (_, Some(chip)) => &chip.id,
                (Cause::Move(name), _) => &**name,
                (Cause::Charge, _) => "its charge shot",
                _ => "an attack",
            };
            format!("{} launches {what} from {}", name(&launch.source.attacker), launch.at)
        }
        BattleEvent::Hit { source, target, at, amount, blocked, .. } => {
            let guard = if *blocked { ", through a guard" } else { "" };
            format!("{} hits {} on {at} for {amount}{guard}", name(&source.attacker), name(target))
        }
        BattleEvent::Parried { who, attacker } => format!("{} parries {}", name(who), name(attacker)),
        BattleEvent::Countered { who, target } => format!("{} counters {}", name(who), name(target)),
        BattleEvent::Defeated { who, at, .. } => format!("{} falls on {at}", name(who)),
        BattleEvent::DrawOpened => "the draw opens".into(),
    }
}
