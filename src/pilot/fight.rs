//! The pilot's choice of a button in a fight: dodge, use a chip, shoot, or get into position.

use crate::battle::{
    Battle, BattleId, Body, Button, CHARGE_TICKS, Dice, Missile, Navi, nearest_enemy, reach,
};
use crate::content::{Dir, PanelId, PanelKind, PanelSet, Timeline};

/// It leaves a panel when an attack is this few ticks from it.
const DANGER_TICKS: u32 = 34;
/// It keeps a heal until it has lost this much HP.
const WORTH_HEALING: u32 = 50;

pub(super) fn decide(battle: &Battle, fighter: BattleId, dice: &mut Dice) -> Option<Button> {
    let (body, navi) = (battle.get::<Body>(fighter)?, battle.get::<Navi>(fighter)?);
    let (panels, round) = (battle.panels(), battle.round());
    let at = panels.locate(fighter)?;
    let danger = danger(battle, body);
    let is_safe = |&dir: &Dir| body.way(dir, panels).is_some_and(|to| !danger.contains(to));
    let safe: Vec<Dir> = Dir::ALL.into_iter().filter(is_safe).collect();
    if danger.contains(at) && !safe.is_empty() {
        return dice.pick(&safe).map(Button::from);
    }

    let target = nearest_enemy(at, body.side, battle.bodies(), panels);
    let hits_from = |parts: &Timeline, from: PanelId| {
        target.is_some_and(|on| reach(parts, body, from, target, panels, round.wind).contains(on))
    };
    let chip = battle.hoisted(fighter).next().map(|chip| &chip.card.def.attack.parts);
    let worth_using = |parts: &Timeline| match (parts.hurts(), parts.heals()) {
        (true, _) => hits_from(parts, at),
        (false, true) => body.max_hp - body.hp >= WORTH_HEALING || battle.hoisted(fighter).nth(1).is_some(),
        (false, false) => true,
    };
    if chip.is_some_and(worth_using) {
        return Some(Button::Chip);
    }
    if round.gauge_is_full() && (chip.is_none() || dice.between(0, 9) == 0) {
        return Some(Button::Draw);
    }
    let target = target?;
    if navi.shooter.charge() == CHARGE_TICKS && at.row() == target.row() {
        return Some(Button::Shoot);
    }

    let own =
        || PanelId::all().filter(|&to| to == at || panels[to].owner == body.side && panels[to].has_room());
    let for_chip =
        chip.and_then(|parts| own().filter(|&to| hits_from(parts, to)).min_by_key(|&to| at.steps_to(to)));
    let goal = for_chip
        .or_else(|| own().min_by_key(|&to| (to.row().abs_diff(target.row()), to.steps_to(target))))?;
    let closer = [at.row_dir(goal), at.column_dir(goal)].into_iter().flatten().find(|dir| safe.contains(dir));
    let restless = dice.between(0, 3) == 0;
    closer.or_else(|| dice.pick(&safe).filter(|_| restless)).map(Button::from)
}

/// Marked panels, poison, and the paths of enemy missiles.
fn danger(battle: &Battle, body: &Body) -> PanelSet {
    let (panels, enemy) = (battle.panels(), body.side.other());
    let is_marked = |at: PanelId| panels[at].warning_from(enemy).is_some_and(|ticks| ticks <= DANGER_TICKS);
    let mut danger: PanelSet =
        PanelId::all().filter(|&at| is_marked(at) || panels[at].kind == PanelKind::Poison).collect();
    for (_, missile) in battle.all::<Missile>().filter(|(_, missile)| missile.source.side == enemy) {
        let soon = missile.path(panels).into_iter().filter(|&(_, ticks)| ticks <= DANGER_TICKS);
        let covered = soon.map(|(covered, _)| covered).chain([missile.covers()]);
        covered.flat_map(PanelSet::iter).for_each(|at| danger.insert(at));
    }
    danger
}
