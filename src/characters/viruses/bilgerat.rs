//! The bilgerat's light fingers: its move `snatch` takes the next chip, and it runs until it is caught or has eaten that.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.lasting_behaviour::<Thief>(Role::Passive, "light_fingered");
    rules
        .with::<Thief>()
        .system(Stage::Decide, run)
        .system(Stage::React, steal)
        .system(Stage::Warn, show_loot);
}

const EATS_AFTER: u16 = 420;
const MEAL_HP: u32 = 50;
/// Slower than a navi, so that it can be cornered.
const DODGES_EVERY: u16 = 36;

#[derive(Component, Clone, Default, Hash)]
struct Thief {
    /// With whose it is, and the ticks since it was taken.
    loot: Option<(Def<ChipDef>, BattleId, u16)>,
}

fn run(
    mut thieves: Query<(&BattleId, (&mut Thief, &Enemy, &mut Body))>,
    mut panels: ResMut<Panels>,
    mut commands: BattleCommands,
) {
    for (mut thief, enemy, mut body) in in_order(&mut thieves) {
        let (Some((.., ticks)), Some(at)) = (&mut thief.loot, panels.locate(body.id)) else { continue };
        *ticks += 1;
        if *ticks == EATS_AFTER {
            thief.loot = None;
            body.heal(MEAL_HP);
            commands.cue("eaten", body.id, at);
        } else if ticks.is_multiple_of(DODGES_EVERY) {
            let is_in_line = enemy.target.is_some_and(|it| it.row() == at.row());
            let ways = if is_in_line { &[Dir::Up, Dir::Down][..] } else { &[body.side.facing().opposite()] };
            ways.iter().any(|&way| body.step(way, &mut panels));
        }
    }
}

fn steal(
    mut thieves: Query<(&BattleId, (&mut Thief, &Body))>,
    events: Res<BattleEvents>,
    mut hoists: Hoists,
    mut commands: BattleCommands,
) {
    let mut robbed = Vec::new();
    for (mut thief, body) in in_order(&mut thieves) {
        let is_snatching = body.action().is_some_and(|it| it.cause.is_move("snatch"));
        for event in events.iter() {
            let (is_caught, at) = match *event {
                BattleEvent::Hit { ref source, target, at, blocked: false, .. }
                    if source.attacker == body.id
                        && is_snatching
                        && thief.loot.is_none()
                        && !robbed.contains(&target) =>
                {
                    robbed.push(target);
                    thief.loot = hoists.take(target, 0).map(|chip| (chip, target, 0));
                    thief.loot.iter().for_each(|_| commands.cue("loot", body.id, at));
                    continue;
                }
                BattleEvent::Hit { target, at, hit, amount: 1.., .. } => {
                    (target == body.id && hit.flinch, at)
                }
                BattleEvent::Defeated { who, at, .. } => (who == body.id, at),
                _ => continue,
            };
            if let Some((chip, owner, _)) = thief.loot.take_if(|_| is_caught) {
                commands.give_chip(owner, &chip);
                commands.cue("dropped", body.id, at);
            }
        }
    }
}

fn show_loot(
    thieves: Query<(&BattleId, (&BattleId, &Thief))>,
    panels: Res<Panels>,
    mut signs: ResMut<Signs>,
) {
    for (&id, thief) in in_order(thieves) {
        if let Some(at) = panels.locate(id).filter(|_| thief.loot.is_some()) {
            signs.put("loot", id, at);
        }
    }
}
