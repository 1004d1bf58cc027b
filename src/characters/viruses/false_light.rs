//! The False Light's beam: its move `beam` washes up wreckage, and then sweeps every panel that is in no crate's shadow.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.lasting_behaviour::<WreckersBeam>(Role::Passive, "wreckers_beam").component::<Wreckage>();
    rules.with::<WreckersBeam>().system(Stage::Decide, aim).system(Stage::Warn, show_glare);
}

const WRECKAGE_HP: u32 = 45;
/// The beam reaches one more column this often, and stays on those that it has reached.
const SWEEPS_EVERY: u16 = 7;

#[derive(Component, Clone, Default, Hash)]
struct WreckersBeam {
    /// While it winds up or shines: the enemy's panels that are lit, and those that are not.
    light: Option<[PanelSet; 2]>,
}

#[derive(Component, Clone, Hash)]
struct Wreckage(BattleId);

/// Whether a crate there would wall anybody off from a part of their half.
fn cuts_off(at: PanelId, blocked: PanelSet, panels: &Panels) -> bool {
    let is_open = |it: &PanelId| {
        *it != at && it.home() == at.home() && !blocked.contains(*it) && panels[*it].kind != PanelKind::Gap
    };
    let beside = |from: PanelId| Dir::ALL.into_iter().filter_map(move |way| from.toward(way)).filter(is_open);
    let mut reached: PanelSet = beside(at).take(1).collect();
    for _ in PanelId::all() {
        reached = reached.iter().flat_map(beside).chain(reached.iter()).collect();
    }
    beside(at).any(|it| !reached.contains(it))
}

fn aim(
    mut lights: Query<(&BattleId, (&mut WreckersBeam, &Enemy, &mut Body))>,
    mut crates: Query<(&mut Body, Option<&Wreckage>), (With<Crate>, Without<WreckersBeam>)>,
    (mut panels, mut dice): (ResMut<Panels>, ResMut<Dice>),
    mut commands: BattleCommands,
) {
    for (mut beam, enemy, mut body) in in_order(&mut lights) {
        let (id, side, source) = (body.id, body.side, Source::of(&body));
        let Some(action) = body.move_named("beam") else {
            // What it washed up does not outlast the beam.
            for (mut wreck, _) in crates.iter_mut().filter(|it| it.1.is_some_and(|it| it.0 == id)) {
                wreck.hp = 0;
            }
            beam.light = None;
            continue;
        };
        let mut blocked: PanelSet = crates.iter().filter_map(|it| panels.locate(it.0.id)).collect();
        let theirs = || PanelId::all().filter(|at| at.home() != side);
        if action.age == 0 {
            let shelters = |at: &PanelId| {
                let behind = at.toward(side.facing());
                panels[*at].has_room()
                    && behind.is_some_and(|it| panels[it].kind != PanelKind::Gap && !blocked.contains(it))
            };
            let mut places: Vec<_> = theirs().filter(shelters).collect();
            dice.shuffle(&mut places);
            let mut rows = Vec::new();
            for at in places {
                if rows.len() < if enemy.phase == 0 { 2 } else { 1 }
                    && !rows.contains(&at.row())
                    && !cuts_off(at, blocked, &panels)
                    && let Some(mut made) = commands.spawn_body(&source, at, WRECKAGE_HP, &mut panels)
                {
                    made.insert(Wreckage(id));
                    rows.push(at.row());
                    blocked.insert(at);
                }
            }
            commands.cue("glare", id, side.other().middle());
        }
        let hit = enemy.def.moves.get("beam").and_then(|it| it.parts.first_hit());
        let Some((hit, look)) = hit.filter(|_| action.launches_in().is_some()) else { continue };
        let is_shaded =
            |at: PanelId| at.ray(side.other().facing()).any(|it| it.home() != side && blocked.contains(it));
        let open = || theirs().filter(|&at| !blocked.contains(at));
        let light =
            [false, true].map(|shade| open().filter(|&at| is_shaded(at) == shade).collect::<PanelSet>());
        if beam.light.replace(light) != Some(light) || action.age == 0 {
            let sweep = (0..3).flat_map(|reach| {
                let is_reached = |at: &PanelId| (at.column() - side.other().front_column()).abs() <= reach;
                [
                    Part::on_panels(hit, light[0].iter().filter(is_reached).collect(), side, look),
                    Part::Wait(SWEEPS_EVERY),
                ]
            });
            let last = Part::on_panels(hit, light[0], side, look);
            action.attack.parts = Timeline::new(sweep.chain([last]).collect::<Vec<_>>());
        }
    }
}

fn show_glare(lights: Query<(&BattleId, (&Body, &WreckersBeam))>, mut signs: ResMut<Signs>) {
    for (body, beam) in in_order(lights).into_iter().filter(|it| it.0.hp > 0) {
        for (name, panels) in ["glare", "shadow"].into_iter().zip(beam.light.into_iter().flatten()) {
            panels.iter().for_each(|at| signs.put(name, body.id, at));
        }
    }
}
