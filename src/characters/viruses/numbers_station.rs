//! The Numbers Station's roll call: its move `read` calls panels by number, strikes them in that order, and then all at once.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.lasting_behaviour::<RollCall>(Role::Passive, "roll_call");
    rules
        .with::<RollCall>()
        .system(Stage::Decide, read)
        .system(Stage::Fitted, show_numbers)
        .system(Stage::Warn, show_numbers);
}

const NAMES: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const FIRST_RUN: usize = 3;
const CALLS_EVERY: u16 = 22;
const STRIKES_EVERY: u16 = 9;

#[derive(Component, Clone, Default, Hash)]
struct RollCall {
    readings: usize,
    run: Vec<PanelId>,
    /// How many of them it has called so far.
    called: usize,
}

/// The enemy's panels as they are numbered: like the lines of a page.
fn numbered(side: Side) -> impl Iterator<Item = (PanelId, &'static str)> {
    PanelId::all().filter(move |at| at.home() != side).zip(NAMES)
}

fn read(
    mut stations: Query<(&BattleId, (&mut RollCall, &mut Body))>,
    panels: Res<Panels>,
    mut dice: ResMut<Dice>,
    mut commands: BattleCommands,
) {
    for (mut roll, mut body) in in_order(&mut stations) {
        let (id, side) = (body.id, body.side);
        let Some(action) = body.move_named("read") else {
            roll.called = 0;
            continue;
        };
        if let Some((hit, look)) = action.attack.parts.first_hit().filter(|_| action.age == 0) {
            // One that can be stood on is always left out.
            let can_stand = |&at: &PanelId| panels[at].owner != side && panels[at].has_room();
            roll.run = numbered(side).map(|it| it.0).collect();
            dice.shuffle(&mut roll.run);
            let spared = roll.run.iter().position(can_stand).unwrap_or(0);
            roll.run.remove(spared);
            let length = FIRST_RUN + roll.readings;
            roll.run.truncate(length);
            (roll.readings, roll.called) = (roll.readings + 1, 0);
            let on = |panels: PanelSet| Part::on_panels(hit, panels, side, look);
            let each =
                roll.run.iter().flat_map(|&at| [on(PanelSet::from_iter([at])), Part::Wait(STRIKES_EVERY)]);
            let (all, calls) = (on(roll.run.iter().copied().collect()), roll.run.len() as u16);
            action.attack.parts = Timeline::new(each.chain([all]).collect::<Vec<_>>());
            action.attack.windup = action.attack.windup.saturating_add(CALLS_EVERY * calls);
            action.attack.recover = action.attack.recover.saturating_add(STRIKES_EVERY * calls);
        }
        let next = roll.run.get(roll.called).filter(|_| action.age.is_multiple_of(CALLS_EVERY.into()));
        if let Some((at, name)) = numbered(side).find(|it| Some(&it.0) == next) {
            roll.called += 1;
            commands.cue(name, id, at);
        }
    }
}

fn show_numbers(stations: Query<(&BattleId, (&Body, &RollCall))>, mut signs: ResMut<Signs>) {
    for (body, roll) in in_order(stations).into_iter().filter(|it| it.0.hp > 0) {
        roll.run.iter().take(roll.called).for_each(|&at| signs.put("called", body.id, at));
        numbered(body.side).for_each(|(at, name)| signs.put(name, body.id, at));
    }
}
