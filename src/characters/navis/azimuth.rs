//! Azimuth: shots that pin stars, a charge shot along the lines between them, and a sleeve that telescopes into dividers.

use tidewire_battle::prelude::*;

pub(super) fn plugin(rules: &mut Rules) {
    rules.behaviour::<Constellation>(Role::ChargeShot, "constellation");
    rules.lasting_behaviour::<StarChart>(Role::Passive, "star_chart");
    rules.with::<StarChart>().system(Stage::Fit, take_pins);
    rules.with::<Constellation>().system(Stage::Fit, load_figure);
    rules
        .with::<StarChart>()
        .system(Stage::Act, plot)
        .system(Stage::Modify, favour_chips)
        .system(Stage::Warn, show_stars);
    rules.behaviour::<DividerSleeve>(Role::Arms(&["hand", "dividers"]), "divider_sleeve");
    rules.with::<DividerSleeve>().system(Stage::Settle, telescope);
}

const MAX_STARS: usize = 4;
/// Where a shot that meets nothing pins its star.
const RANGE: usize = 3;
const FIGURE_DAMAGE: u16 = 20;
const DAMAGE_A_STAR: u16 = 10;
const CHIP_PERCENT: u32 = 120;
/// After this many a pilot goes on to the charge.
const TAPS_ADVISED: u8 = 2;

#[derive(Component, Clone, Default, Hash)]
struct Constellation;

#[derive(Component, Clone, Default, Hash)]
struct StarChart {
    /// The oldest first.
    stars: Vec<PanelId>,
    /// Since the last charge shot.
    taps: u8,
}

/// From each star to the next, and from the last of three or more back to the first.
fn lines(stars: &[PanelId]) -> impl Iterator<Item = (PanelId, PanelId)> {
    let closing = stars.first().zip(stars.last()).filter(|_| stars.len() > 2);
    stars.iter().zip(stars.iter().skip(1)).chain(closing).map(|(&from, &to)| (from, to))
}

/// Both panels are on it where it passes midway between two.
fn panels_along((from, to): (PanelId, PanelId)) -> impl Iterator<Item = PanelId> {
    let (right, down) = (to.column() - from.column(), to.row() - from.row());
    PanelId::all().filter(move |at| {
        let (column, row) = (at.column() - from.column(), at.row() - from.row());
        let is_between = column * (right - column) >= 0 && row * (down - row) >= 0;
        is_between && 2 * (column * down - row * right).abs() <= right.abs().max(down.abs())
    })
}

fn figure_of(stars: &[PanelId], side: Side) -> Attack {
    let hit = Hit::new(FIGURE_DAMAGE + DAMAGE_A_STAR * stars.len() as u16);
    let figure = lines(stars).flat_map(panels_along).chain(stars.iter().copied()).collect();
    let part = match stars {
        [] => Part::shot(hit, Look::Spark),
        _ => Part::on_panels(hit, figure, side, Look::Spark),
    };
    Attack::new(Pose::Cast, 6, 14, Timeline::new([part]))
}

fn take_pins(mut navis: Query<(&mut Navi, &StarChart)>) {
    for (mut navi, chart) in &mut navis {
        let pin = Part::shot(Hit { flinch: false, ..Hit::new(navi.kit.shot_damage) }, Look::Plain);
        navi.kit.tap_attack = Some(Attack::new(Pose::Shoot, 0, 6, Timeline::new([pin])));
        navi.kit.advice.saves_taps = chart.taps >= TAPS_ADVISED;
    }
}

fn load_figure(mut navis: Query<(&mut Navi, &Body, Option<&StarChart>), With<Constellation>>) {
    for (mut navi, body, chart) in &mut navis {
        navi.kit.charge_attack = Some(figure_of(chart.map_or(&[], |it| &it.stars), body.side));
    }
}

fn plot(
    mut navis: Query<(&BattleId, (&mut StarChart, &mut Navi, &Body, Has<Constellation>))>,
    bodies: Query<&Body>,
    (events, panels): (Res<BattleEvents>, Res<Panels>),
    mut commands: BattleCommands,
) {
    for (mut chart, mut navi, body, draws_figures) in in_order(&mut navis) {
        let Some(launch) = events.launch_of(body.id) else { continue };
        match launch.cause {
            Cause::Tap => {
                let row = || launch.at.ray(body.side.facing());
                let stops = |&at: &PanelId| {
                    bodies
                        .iter()
                        .any(|it| panels[at].occupant == Some(it.id) && it.is_trackable_by(body.side))
                };
                let Some(star) = row().find(stops).or(row().take(RANGE).last()) else { continue };
                chart.stars.retain(|&it| it != star);
                let spare = (chart.stars.len() + 1).saturating_sub(MAX_STARS);
                chart.stars.drain(..spare);
                chart.stars.push(star);
                chart.taps = chart.taps.saturating_add(1);
                commands.cue("star", body.id, star);
            }
            Cause::Charge if draws_figures => *chart = StarChart::default(),
            Cause::Charge => chart.taps = 0,
            _ => continue,
        }
        navi.kit.advice.saves_taps = chart.taps >= TAPS_ADVISED;
        if draws_figures {
            navi.kit.charge_attack = Some(figure_of(&chart.stars, body.side));
        }
    }
}

fn favour_chips(navis: Query<(&BattleId, &StarChart)>, mut panels: ResMut<Panels>) {
    for pending in panels.pending_hits().filter(|it| it.source.chip.is_some()) {
        if navis.iter().any(|(&id, chart)| id == pending.source.attacker && chart.stars.contains(&pending.at))
        {
            *pending.hit = pending.hit.scaled(CHIP_PERCENT);
        }
    }
}

fn show_stars(navis: Query<(&BattleId, (&BattleId, &StarChart))>, mut signs: ResMut<Signs>) {
    for (&id, chart) in in_order(navis) {
        lines(&chart.stars).for_each(|(from, to)| signs.line("star_line", id, from, to));
        chart.stars.iter().for_each(|&at| signs.put("star", id, at));
    }
}

#[derive(Component, Clone, Default, Hash)]
struct DividerSleeve;

fn telescope(mut navis: Query<(&Navi, &Body, &mut ArmOut), With<DividerSleeve>>) {
    for (navi, body, mut arm) in &mut navis {
        *arm = if navi.is_shooting(body) { ArmOut("dividers") } else { ArmOut::default() };
    }
}
