//! Lamprey: it swims straight, but darts aside for prey that it is about to pass.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Darting>(Role::Chip, "darting");
    rules.with::<Darting>().system(Stage::Act, dart);
}

#[derive(Component, Clone, Default, Hash)]
struct Darting;

fn dart(
    chips: Populated<&BattleId, (With<Darting>, With<UsedChip>)>,
    mut missiles: Query<&mut Missile>,
    bodies: Query<&Body>,
    panels: Res<Panels>,
) {
    for mut missile in &mut missiles {
        if !missile.is_about_to_move() || chips.iter().all(|&chip| missile.source.used_chip != Some(chip)) {
            continue;
        }
        let (at, side) = (missile.at, missile.source.side);
        let has_prey = |&down: &i32| {
            let occupant = at.offset(side.ahead(), down).and_then(|next| panels[next].occupant);
            bodies.iter().any(|body| occupant == Some(body.id) && body.is_trackable_by(side))
        };
        missile.heading = (side.ahead(), [0, -1, 1].into_iter().find(has_prey).unwrap_or(0));
    }
}
