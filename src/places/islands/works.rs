//! Where an island's lifts, ferries and crates go: wherever they open the most new ground.

use bevy_math::prelude::*;
use bevy_platform::collections::HashMap;
use tidewire_tick::Dice;

use super::blocks::{SIDES, foot_of};
use super::movers::{Platform, PlatformKind};
use super::ways::{Link, Move, Ways};

/// Of the cells that a ferry's lane runs along.
const LANES: std::ops::RangeInclusive<i32> = 4..=9;
/// A lift rests this far above the ground, and is stepped on without a jump.
const LIFT_CLEARANCE: f32 = 0.2;

#[derive(Clone, Copy)]
enum Work {
    Lift,
    Ferry,
    Crate,
}

struct Site {
    from: IVec3,
    to: IVec3,
    /// The two ends of a platform's run, or else where a crate stands.
    run: [Vec3; 2],
    cells: Vec<IVec3>,
}

/// Gives the platforms, and the cells in which crates stand.
pub fn build(ways: &mut Ways, dice: &mut Dice) -> (Vec<Platform>, Vec<Vec3>) {
    let (mut platforms, mut crates) = (Vec::new(), Vec::new());
    for work in [Work::Lift, Work::Ferry, Work::Lift, Work::Ferry, Work::Crate, Work::Crate] {
        let Some(Site { from, to, run, cells }) = best_site(ways, work, dice) else { continue };
        ways.reserved.extend(cells);
        let kind = match work {
            Work::Lift => PlatformKind::Lift,
            Work::Ferry => PlatformKind::Ferry,
            Work::Crate => {
                ways.links.push(Link { from, to, by: Move::Shove(crates.len()) });
                crates.push(run[0]);
                continue;
            }
        };
        let by = Move::Ride(platforms.len());
        ways.links.extend([Link { from, to, by }, Link { from: to, to: from, by }]);
        platforms.push(Platform::new(kind, run));
    }
    (platforms, crates)
}

fn best_site(ways: &Ways, work: Work, dice: &mut Dice) -> Option<Site> {
    let regions = ways.regions();
    let (main, others) = regions.split_first()?;
    let gains: HashMap<_, _> = others.iter().flat_map(|all| all.iter().map(|&it| (it, all.len()))).collect();
    let ends: Vec<_> = ways.links.iter().flat_map(|link| [link.from, link.to]).collect();
    let starts = main.iter().flat_map(|&from| SIDES.map(|side| (from, side)));
    let mut sites: Vec<_> = starts
        .flat_map(|(from, side)| match work {
            Work::Lift => lifts(ways, from, side),
            Work::Ferry => ferry(ways, from, side).into_iter().collect::<Vec<_>>(),
            Work::Crate => crate_run(ways, from, side).into_iter().collect::<Vec<_>>(),
        })
        .collect();
    sites.retain(|site| {
        ends.iter().all(|end| end.distance_squared(site.from) > 9 && !site.cells.contains(end))
    });
    dice.shuffle(&mut sites);
    sites.into_iter().max_by_key(|site| {
        let shown = [site.from, site.cells[0], site.to].into_iter().filter(|&it| ways.blocks.is_in_view(it));
        (gains.get(&site.to).map_or(0, |&gain| gain.min(12)) + 2 * shown.count()) as i32 + site.to.y
    })
}

fn stack(cell: IVec3, height: i32) -> impl Iterator<Item = IVec3> {
    (0..height).map(move |up| cell + IVec3::Y * up)
}

fn lifts(ways: &Ways, from: IVec3, side: IVec3) -> Vec<Site> {
    let shaft = from + side;
    if !ways.is_free_spot(shaft) || !ways.is_clear(from, 2) {
        return Vec::new();
    }
    let tops = (3..ways.blocks.size.y).take_while(|rise| ways.is_clear(shaft, rise + 2));
    let landings = tops.flat_map(|rise| SIDES.map(|out| shaft + out + IVec3::Y * rise));
    let site = |to: IVec3| Site {
        from,
        to,
        run: [foot_of(shaft) + Vec3::Y * LIFT_CLEARANCE, foot_of(shaft.with_y(to.y))],
        cells: stack(shaft, to.y - from.y + 2).collect(),
    };
    landings.filter(|&to| ways.is_free_spot(to)).map(site).collect()
}

fn ferry(ways: &Ways, from: IVec3, side: IVec3) -> Option<Site> {
    let beside = side.zyx().abs();
    let keels = |far: i32| [IVec3::ZERO, beside].map(|it| from + side * far + it - IVec3::Y);
    let is_open = |&far: &i32| keels(far).into_iter().all(|keel| ways.is_clear(keel, 3));
    let length = (1..=*LANES.end()).take_while(is_open).last().filter(|it| LANES.contains(it))?;
    let to = Some(from + side * (length + 1)).filter(|&it| ways.is_free_spot(it))?;
    let middle = |far: i32| foot_of(from) + side.as_vec3() * (far as f32 + 0.5) + beside.as_vec3() / 2.0;
    let cells = (1..=length).flat_map(keels).flat_map(|keel| stack(keel, 3)).collect();
    Some(Site { from, to, run: [middle(1), middle(length - 1)], cells })
}

/// Three level cells that end at a cliff of two blocks, with the crate on the first.
fn crate_run(ways: &Ways, from: IVec3, side: IVec3) -> Option<Site> {
    let run = [1, 2, 3].map(|far| from + side * far);
    let cliff = from + side * 4;
    let to = cliff + IVec3::Y * 2;
    let is_level = run.iter().all(|&it| ways.is_free_spot(it) && ways.is_clear(it, 4));
    let is_cliff = ways.blocks.is_solid(cliff) && ways.is_free_spot(to) && ways.is_clear(to, 2);
    let cells = || run.into_iter().flat_map(|it| stack(it, 2)).collect();
    (is_level && is_cliff).then(|| Site { from, to, run: [foot_of(run[0]); 2], cells: cells() })
}
