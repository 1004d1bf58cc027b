//! Sounder's soundings: it notes the panels that its enemy leaves, and its move `sound` goes over them in order.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.lasting_behaviour::<Soundings>(Role::Passive, "soundings");
    rules
        .with::<Soundings>()
        .system(Stage::Decide, retrace)
        .system(Stage::React, note_steps)
        .system(Stage::Warn, show_trail);
}

/// It remembers this many more than its rank.
const PANELS_NOTED: usize = 1;
const STRIKES_EVERY: u16 = 16;

#[derive(Component, Clone, Default, Hash)]
struct Soundings {
    /// The oldest first.
    trail: Vec<PanelId>,
}

fn note_steps(
    mut sounders: Query<(&mut Soundings, &Enemy, &Body)>,
    events: Res<BattleEvents>,
    bodies: Query<&Body>,
) {
    for event in events.iter() {
        let &BattleEvent::Stepped { who, from, .. } = event else { continue };
        for (mut soundings, enemy, sounder) in &mut sounders {
            if bodies.iter().any(|it| it.id == who && it.is_trackable_by(sounder.side)) {
                soundings.trail.retain(|&it| it != from);
                soundings.trail.push(from);
                let spare =
                    soundings.trail.len().saturating_sub(PANELS_NOTED + usize::from(enemy.def.rank_number()));
                soundings.trail.drain(..spare);
            }
        }
    }
}

/// The trail comes first, and then what the move does by itself.
fn retrace(mut sounders: Query<(&mut Soundings, &mut Body)>) {
    for (mut soundings, mut body) in &mut sounders {
        let side = body.side;
        let Some(action) = body.move_named("sound").filter(|it| it.age == 0) else { continue };
        let Some((hit, look)) = action.attack.parts.first_hit() else { continue };
        let strike =
            |at| [Part::on_panels(hit, PanelSet::from_iter([at]), side, look), Part::Wait(STRIKES_EVERY)];
        let own = Part::Shift { from: Anchor::Origin, by: Offset(0, 0), parts: action.attack.parts.clone() };
        let parts: Vec<_> = soundings.trail.drain(..).flat_map(strike).chain([own]).collect();
        action.attack.parts = Timeline::try_from(parts).unwrap_or_else(|_| action.attack.parts.clone());
    }
}

fn show_trail(sounders: Query<(&BattleId, (&Soundings, &Body))>, mut signs: ResMut<Signs>) {
    for (soundings, body) in in_order(sounders).into_iter().filter(|it| it.1.hp > 0) {
        soundings.trail.iter().for_each(|&at| signs.put("sounding", body.id, at));
    }
}
