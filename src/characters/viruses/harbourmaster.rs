//! The Harbourmaster's office: its move `stamp` closes a row, and it impounds chips in crates, which give them back as they break.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.lasting_behaviour::<CustomsOfficer>(Role::Passive, "customs_officer").component::<Bonded>();
    rules.with::<Bonded>().system(Stage::Damage, release);
    rules
        .with::<CustomsOfficer>()
        .system(Stage::React, close_rows)
        .system(Stage::React, impound)
        .system(Stage::Warn, show_seals);
}

const CLOSED_TICKS: u16 = 330;
const CRATE_HP: u32 = 20;
const MAX_CRATES: usize = 3;

#[derive(Component, Clone, Default, Hash)]
struct CustomsOfficer {
    /// The last round whose hoists it has inspected.
    round: u32,
    closed: PanelSet,
}

#[derive(Component, Clone, Hash)]
struct Bonded {
    officer: BattleId,
    owner: BattleId,
    chip: Def<ChipDef>,
}

/// One panel of the row stays open, so that nobody is shut into the rest.
fn close_rows(
    mut officers: Query<(&BattleId, (&mut CustomsOfficer, &Body))>,
    events: Res<BattleEvents>,
    (mut panels, mut dice): (ResMut<Panels>, ResMut<Dice>),
    mut commands: BattleCommands,
) {
    for (mut officer, body) in in_order(&mut officers) {
        officer.closed = officer.closed.iter().filter(|&at| panels[at].owner == body.side).collect();
        let stamp = events.launch_of(body.id).filter(|it| it.cause.is_move("stamp"));
        let Some(target) = stamp.and_then(|it| it.source.target) else { continue };
        officer.closed.iter().for_each(|at| panels.claim(at, at.home(), 0));
        let mut row: Vec<_> =
            PanelId::all().filter(|at| at.row() == target.row() && at.home() != body.side).collect();
        dice.shuffle(&mut row);
        row.sort_by_key(|&at| panels[at].is_vacant());
        officer.closed = row.into_iter().skip(1).filter(|&at| panels[at].is_vacant()).collect();
        officer.closed.iter().for_each(|at| panels.claim(at, body.side, CLOSED_TICKS));
        commands.cue("closed", body.id, target);
    }
}

/// The last chip of each hoist of two or more, and the next of whoever its move `impound` hits.
fn impound(
    mut officers: Query<(&BattleId, (&mut CustomsOfficer, &Body))>,
    (navis, crates): (Query<(&BattleId, &Body), With<Navi>>, Query<&Bonded>),
    (events, round): (Res<BattleEvents>, Res<Round>),
    (mut panels, mut dice): (ResMut<Panels>, ResMut<Dice>),
    mut hoists: Hoists,
    mut commands: BattleCommands,
) {
    let mut searched = Vec::new();
    for (mut officer, body) in in_order(&mut officers).into_iter().filter(|it| it.1.hp > 0) {
        let is_new_round = std::mem::replace(&mut officer.round, round.number) != round.number;
        let is_impounding = body.action().is_some_and(|it| it.cause.is_move("impound"));
        for navi in in_order(navis).into_iter().filter(|it| it.side != body.side) {
            let is_hit = |event: &BattleEvent| matches!(event, BattleEvent::Hit { source, target, blocked: false, .. } if (source.attacker, *target) == (body.id, navi.id));
            let place = match hoists.count(navi.id) {
                count @ 2.. if is_new_round => count - 1,
                _ if is_impounding && events.iter().any(is_hit) => 0,
                _ => continue,
            };
            let mut free: Vec<_> =
                PanelId::all().filter(|&at| at.home() == body.side && panels[at].has_room()).collect();
            dice.shuffle(&mut free);
            let has_room = crates.iter().count() < MAX_CRATES && !searched.contains(&navi.id);
            if let Some(&at) =
                free.iter().max_by_key(|at| at.column() * body.side.ahead()).filter(|_| has_room)
                && let Some(chip) = hoists.take(navi.id, place)
                && let Some(mut made) = commands.spawn_body(&Source::of(body), at, CRATE_HP, &mut panels)
            {
                made.insert(Bonded { officer: body.id, owner: navi.id, chip });
                searched.push(navi.id);
                commands.cue("impounded", body.id, at);
            }
        }
    }
}

fn release(
    mut crates: Query<(&BattleId, (&Bonded, &mut Body))>,
    panels: Res<Panels>,
    mut commands: BattleCommands,
) {
    for (bonded, mut body) in in_order(&mut crates) {
        body.traits.lets_by = true;
        if let Some(at) = panels.locate(body.id).filter(|_| body.hp == 0) {
            commands.give_chip(bonded.owner, &bonded.chip);
            commands.cue("cleared", bonded.officer, at);
        }
    }
}

fn show_seals(
    officers: Query<(&BattleId, (&BattleId, &CustomsOfficer))>,
    crates: Query<(&BattleId, (&BattleId, &Bonded))>,
    panels: Res<Panels>,
    mut signs: ResMut<Signs>,
) {
    for (&id, officer) in in_order(officers) {
        officer.closed.iter().for_each(|at| signs.put("closed", id, at));
    }
    for (&id, bonded) in in_order(crates) {
        panels.locate(id).into_iter().for_each(|at| signs.put("impounded", bonded.officer, at));
    }
}
