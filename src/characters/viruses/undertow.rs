//! Madam Undertow's wake: she counts her enemies' steps, and raises the water where they have been.

use std::sync::LazyLock;

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.lasting_behaviour::<Wake>(Role::Passive, "wake");
    rules
        .with::<Wake>()
        .system(Stage::Act, raise_wakes)
        .system(Stage::React, count_steps)
        .system(Stage::Warn, warn);
}

const STEPS_TO_RISE: usize = 10;
const PANELS_RAISED: usize = 3;
const NOTICE: u32 = 45;

static SPOUT: LazyLock<Timeline> = LazyLock::new(|| {
    let hit = Hit { element: Some(Element::Brine), ..Hit::new(30) };
    Timeline::new([Part::area(hit, &[(0, 0)], Look::Water)])
});

#[derive(Component, Clone, Default, Hash)]
struct Wake {
    /// The panel that each counted step left, the latest last.
    trail: Vec<PanelId>,
    /// With the ticks until they do.
    rising: Option<(PanelSet, u32)>,
}

fn count_steps(
    mut watchers: Query<(&BattleId, (&mut Wake, &Body))>,
    events: Res<BattleEvents>,
    bodies: Query<&Body>,
    mut commands: BattleCommands,
) {
    for (mut wake, watcher) in in_order(&mut watchers) {
        for event in events.iter() {
            if let &BattleEvent::Stepped { who, from, to } = event
                && watcher.hp > 0
                && wake.rising.is_none()
                && bodies.iter().any(|body| body.id == who && body.is_trackable_by(watcher.side))
            {
                wake.trail.push(from);
                if wake.trail.len() == STEPS_TO_RISE {
                    // Never the panel that it stands on, so standing still is always safe.
                    let left =
                        wake.trail.drain(..).rev().take(PANELS_RAISED).filter(|&left| left != to).collect();
                    wake.rising = Some((left, NOTICE));
                    commands.cue("wake", watcher.id, from);
                }
            }
        }
    }
}

fn raise_wakes(mut watchers: Query<(&BattleId, (&mut Wake, &Body))>, mut commands: BattleCommands) {
    for (mut wake, watcher) in in_order(&mut watchers) {
        if let Some((_, left)) = &mut wake.rising {
            *left -= 1;
        }
        if let Some((panels, _)) = wake.rising.take_if(|(_, left)| *left == 0).filter(|_| watcher.hp > 0) {
            for at in panels.iter() {
                commands.launch(&SPOUT, &Source::of(watcher).left_behind(), at);
            }
        }
    }
}

fn warn(watchers: Query<(&BattleId, (&Wake, &Body))>, mut threats: ResMut<Threats>) {
    for (wake, watcher) in in_order(watchers) {
        if let Some((panels, left)) = wake.rising.filter(|_| watcher.hp > 0) {
            for at in panels.iter() {
                threats.add(&SPOUT, &Source::of(watcher), at, left);
            }
        }
    }
}
