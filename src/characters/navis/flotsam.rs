//! Flotsam: spent chips become crates, which it shelters behind, rams down their rows, or steps into and wears.

use std::num::NonZeroU16;
use std::sync::LazyLock;

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Ram>(Role::ChargeShot, RAM);
    rules.behaviour::<Beachcomber>(Role::Passive, "beachcomber").component::<Jetsam>();
    rules.with::<Ram>().system(Stage::Fit, load_ram);
    rules.with::<Beachcomber>().system(Stage::Decide, wear);
    rules.with::<Ram>().system(Stage::Act, ram);
    rules.with::<Jetsam>().system(Stage::Act, slide);
    rules.with::<Beachcomber>().system(Stage::React, drop_crates);
    rules.with::<Ram>().system(Stage::React, load_ram);
    rules.with::<Jetsam>().system(Stage::Warn, warn);
    rules.behaviour::<DriftwoodArm>(Role::Arms(&["hand", "ram"]), "driftwood_arm");
    rules.with::<DriftwoodArm>().system(Stage::Settle, rebuild_arm);
}

const RAM: &str = "driftwood_ram";
const CRATE_HP: u32 = 25;
const MAX_CRATES: usize = 3;
const SLIDES_EVERY: u16 = 4;
const CRATE_DAMAGE: u16 = 35;
/// Where a crate is dropped, from the panel ahead round to those beside it.
const PLACES: [Offset; 5] = [Offset(1, 0), Offset(1, -1), Offset(1, 1), Offset(0, -1), Offset(0, 1)];

static SPLINTERS: LazyLock<Timeline> =
    LazyLock::new(|| Timeline::new([Part::bolt(Hit::new(20), 4, Look::Iron)]));
static CRASH: LazyLock<Timeline> =
    LazyLock::new(|| Timeline::new([Part::area(Hit::new(CRATE_DAMAGE), &[(0, 0)], Look::Iron)]));
/// What a crate that is rammed comes to, for the pilots and the warning rings.
static SLIDE: LazyLock<Timeline> =
    LazyLock::new(|| Timeline::new([Part::bolt(Hit::new(CRATE_DAMAGE), SLIDES_EVERY, Look::Iron)]));
static PLANKS: LazyLock<Timeline> =
    LazyLock::new(|| Timeline::new([Part::Shield(Shield::Barrier(NonZeroU16::MIN), 75)]));

#[derive(Component, Clone, Default, Hash)]
struct Ram {
    /// Where the crates stood when its attack was last worked out.
    aimed_from: Option<PanelSet>,
}

#[derive(Component, Clone, Default, Hash)]
struct Beachcomber;

#[derive(Component, Clone, Hash)]
struct Jetsam {
    owner: BattleId,
    /// Once it is rammed: by what, and the ticks since.
    slide: Option<(Source, u16)>,
    /// It has made way for a newer one, and falls apart on the next tick.
    is_spare: bool,
}

impl Jetsam {
    fn waits_for(&self, owner: BattleId) -> bool {
        self.owner == owner && self.slide.is_none() && !self.is_spare
    }
}

fn load_ram(
    mut navis: Query<(&mut Ram, &mut Navi, &Body)>,
    crates: Query<(&BattleId, &Jetsam)>,
    panels: Res<Panels>,
) {
    for (mut ram, mut navi, body) in &mut navis {
        let own: PanelSet = crates
            .iter()
            .filter(|it| it.1.waits_for(body.id))
            .filter_map(|it| panels.locate(*it.0))
            .collect();
        if ram.aimed_from.replace(own) != Some(own) {
            let splinters = SPLINTERS.beats().iter().map(|it| it.part.clone());
            let slides = own.iter().map(|at| Part::from_panel(at, body.side, SLIDE.clone()));
            let parts = Timeline::new(splinters.chain(slides).collect::<Vec<_>>());
            navi.kit.charge_attack = Some(Attack::new(Pose::Attack, 4, 16, parts).launched_by(RAM));
        }
    }
}

fn ram(mut crates: Query<&mut Jetsam>, events: Res<BattleEvents>, mut commands: BattleCommands) {
    for launch in events.launches_for(RAM) {
        commands.launch(&SPLINTERS, &launch.source, launch.at);
        for mut jetsam in crates.iter_mut().filter(|it| it.waits_for(launch.source.attacker)) {
            jetsam.slide = Some((launch.source.clone(), 0));
        }
    }
}

fn slide(
    mut crates: Query<(&BattleId, (&mut Jetsam, &mut Body))>,
    mut panels: ResMut<Panels>,
    mut commands: BattleCommands,
) {
    let mut crates = in_order(&mut crates);
    // The foremost first, so that two in one row do not run into each other.
    crates.sort_by_key(|(_, body)| panels.locate(body.id).map(|at| -at.column() * body.side.ahead()));
    for (mut jetsam, mut body) in crates {
        body.traits.lets_by = true;
        body.hp *= u32::from(!jetsam.is_spare);
        let (Some((source, age)), Some(at)) = (&mut jetsam.slide, panels.locate(body.id)) else { continue };
        let (is_due, way) = (age.is_multiple_of(SLIDES_EVERY), body.side.facing());
        *age += 1;
        if is_due && body.hp > 0 && !body.shove(way, &mut panels) {
            at.toward(way).into_iter().for_each(|next| commands.launch(&CRASH, source, next));
            body.hp = 0;
        }
    }
}

fn warn(crates: Query<(&BattleId, (&BattleId, &Jetsam))>, panels: Res<Panels>, mut threats: ResMut<Threats>) {
    for (&id, jetsam) in in_order(crates) {
        if let (Some((source, _)), Some(at)) = (&jetsam.slide, panels.locate(id)) {
            threats.add(&SLIDE, source, at, 1);
        }
    }
}

fn drop_crates(
    navis: Query<(&BattleId, &Body), With<Beachcomber>>,
    mut crates: Query<(&BattleId, &mut Jetsam)>,
    events: Res<BattleEvents>,
    mut panels: ResMut<Panels>,
    mut commands: BattleCommands,
) {
    for body in in_order(navis) {
        let Some(launch) = events.launch_of(body.id).filter(|it| it.cause == Cause::Chip) else { continue };
        let mut places = PLACES.iter().filter_map(|it| it.from(launch.at, body.side));
        let Some(at) = places.find(|&at| panels[at].has_room() && panels[at].owner == body.side) else {
            continue;
        };
        let own = in_order(crates.iter_mut().filter(|(_, jetsam)| jetsam.waits_for(body.id)));
        for mut oldest in own.into_iter().rev().skip(MAX_CRATES - 1) {
            oldest.is_spare = true;
        }
        if let Some(mut made) = commands.spawn_body(&Source::of(body), at, CRATE_HP, &mut panels) {
            made.insert(Jetsam { owner: body.id, slide: None, is_spare: false });
        }
    }
}

/// A step into a crate of its own is never stopped, and the planks stop one hit.
fn wear(
    mut navis: Query<(&BattleId, (&Navi, &mut Body)), With<Beachcomber>>,
    crates: Query<(Entity, &Jetsam, &Body), Without<Beachcomber>>,
    mut panels: ResMut<Panels>,
    mut commands: BattleCommands,
) {
    for (navi, mut body) in in_order(&mut navis) {
        let own = crates.iter().filter(|it| it.1.waits_for(body.id) && it.2.hp > 0);
        let own: Vec<_> =
            own.filter_map(|(entity, _, it)| Some((panels.locate(it.id)?, entity, it))).collect();
        body.traits.clears = own.iter().map(|it| it.0).filter(|&at| panels[at].owner == body.side).collect();
        let Some(at) = panels.locate(body.id).filter(|_| body.is_free() && body.statuses.root == 0) else {
            continue;
        };
        let worn = navi.held.iter().filter_map(Button::dir).find_map(|dir| {
            let to = at.toward(dir).filter(|&to| body.traits.clears.contains(to))?;
            Some((dir, own.iter().find(|it| it.0 == to)?))
        });
        if let Some((dir, &(to, entity, made))) = worn {
            commands.remove_body(entity, made, &mut panels);
            body.step(dir, &mut panels);
            if body.shielding.is_none() {
                commands.launch(&PLANKS, &Source::of(&body), at);
            }
            commands.cue("worn", body.id, to);
        }
    }
}

#[derive(Component, Clone, Default, Hash)]
struct DriftwoodArm;

fn rebuild_arm(mut navis: Query<(&Navi, &Body, &mut ArmOut), With<DriftwoodArm>>) {
    for (navi, body, mut arm) in &mut navis {
        let is_ramming = navi.is_charging() || body.action().is_some_and(|it| it.cause == Cause::Charge);
        *arm = if is_ramming { ArmOut("ram") } else { ArmOut::default() };
    }
}
