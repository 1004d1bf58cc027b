//! Walking, and the islands that are made for it.

use bevy_math::prelude::*;
use tidewire_content::{Ground, SeaDef};
use tidewire_places::islands::*;
use tidewire_places::{PlaceEvent, PlaceOutcome, SEA_LEVEL, STEP, TOP_FALL_SPEED};
use tidewire_testkit::*;
use tidewire_tick::Button::*;
use tidewire_tick::{Button, Input};

use super::{holding, pressing};

/// Along +x, and along -x.
const EAST: [Button; 2] = [Right, Down];
const WEST: [Button; 2] = [Left, Up];

/// Seen from the side, three blocks deep. `@` is the navi.
fn island(rows: &[&str]) -> Islands {
    let sign = |cell: IVec3| rows[rows.len() - 1 - cell.y as usize].as_bytes()[cell.x as usize];
    let size = IVec3::new(rows[0].len() as i32, rows.len() as i32, 3);
    let blocks = Blocks::new(size, [Ground::Sand, Ground::Grass, Ground::Ice], |cell| sign(cell) == b'#');
    let start = blocks.cells().find(|it| it.y < size.y && it.z == 1 && sign(*it) == b'@').unwrap();
    let mut islands = Islands::bare(Ways::new(blocks), start, IVec3::splat(99));
    islands.step(Input::default());
    islands
}

fn run(islands: &mut Islands, input: Input, ticks: u32) -> Vec<PlaceEvent> {
    let mut events = Vec::new();
    for tick in 0..ticks {
        assert_eq!(islands.step(if tick == 0 { input } else { input.kept_up() }), None);
        events.extend(islands.events.iter().map(|it| it.0));
    }
    events
}

fn leap(islands: &mut Islands, way: [Button; 2], ticks: u32) -> Vec<PlaceEvent> {
    run(islands, pressing(&[way[0], way[1], Shoot]), ticks)
}

fn place(islands: &Islands) -> (i32, f32) {
    (cell_at(islands.navi.at).x, islands.navi.at.y)
}

#[test]
fn the_keys_follow_the_screen_at_one_speed_and_walls_are_slid_along() {
    for (keys, way) in [(&[Up][..], Vec2::NEG_ONE), (&[Right], Vec2::new(1.0, -1.0)), (&EAST, Vec2::X)] {
        let it = &mut island(&[".@...", "#####"]);
        run(it, holding(keys), 10);
        assert!(it.navi.velocity.xz().abs_diff_eq(way.normalize() * GAIT.speed, 1e-4));
    }
    let it = &mut island(&["@#", "##"]);
    run(it, holding(&[Down]), 24);
    assert!((it.navi.at.x - 0.75).abs() < 0.01 && it.navi.at.z > 2.5, "{}", it.navi.at);
}

#[test]
fn a_jump_is_as_high_as_it_says_and_climbs_one_block_but_not_two() {
    let it = &mut island(&["@", "#"]);
    it.step(pressing(&[Shoot]));
    let heights = (0..60).map(|_| (it.step(Default::default()), it.navi.at.y).1);
    assert!((heights.fold(0.0, f32::max) - 1.0 - GAIT.jump_height).abs() < 0.01);

    let it = &mut island(&["..#", "..#", "@##", "###"]);
    run(it, holding(&EAST), 60);
    assert_eq!(place(it), (0, 1.0));
    for _ in 0..2 {
        leap(it, EAST, 60);
        assert_eq!(place(it), (1, 2.0));
    }
}

#[test]
fn a_jump_is_forgiven_just_after_an_edge_and_just_before_landing_but_not_in_the_air() {
    let jumps_after = |ticks| {
        let it = &mut island(&["@....", "#....", "#....", "#....", "#####"]);
        while it.navi.is_grounded {
            it.step(holding(&EAST));
        }
        run(it, holding(&EAST), ticks);
        run(it, pressing(&[Shoot]), 40).contains(&PlaceEvent::Jumped)
    };
    assert_eq!([3, 12, 26].map(jumps_after), [true, false, true]);
}

#[test]
fn a_fall_has_a_top_speed_and_ends_on_the_highest_surface_below() {
    let it = &mut island(&["#", ".", "@", "#"]);
    it.navi.at.y = 40.0;
    let speeds = (0..240).map(|_| {
        let before = it.navi.at.y;
        it.step(Default::default());
        (before - it.navi.at.y) / STEP
    });
    assert!((speeds.fold(0.0, f32::max) - TOP_FALL_SPEED).abs() < 0.01);
    assert_eq!(place(it), (0, 4.0));
    assert_eq!([9.0, 2.0].map(|y| it.floor_under(Vec3::new(0.5, y, 1.5))), [4.0, 1.0]);
    assert_eq!(it.floor_under(Vec3::new(5.0, 9.0, 1.5)), SEA_LEVEL);
}

#[test]
fn the_navi_walks_and_jumps_under_a_floating_islet() {
    let it = &mut island(&[".####..", "...#...", "@......", "#######"]);
    run(it, holding(&EAST), 12);
    it.step(pressing(&[Shoot]));
    let highest = (0..60).map(|_| (it.step(Default::default()), it.navi.at.y).1).fold(0.0, f32::max);
    assert!((2.0..2.1).contains(&highest), "{highest}");
    run(it, holding(&EAST), 72);
    assert_eq!(place(it), (6, 1.0));
}

#[test]
fn the_sea_puts_the_navi_back_on_the_last_safe_ground() {
    let it = &mut island(&["@.......", "###....."]);
    it.safe.remove(&IVec3::new(2, 1, 1));
    run(it, holding(&EAST), 48);
    assert_eq!(run(it, Default::default(), 60), [PlaceEvent::Splashed, PlaceEvent::Recalled]);
    assert_eq!(it.navi.at, Vec3::new(1.5, 1.0, 1.5));
}

#[test]
fn a_ferry_carries_and_a_lift_raises_and_waits_for_whoever_is_under_it() {
    let it = &mut island(&["@........", "#.......#"]);
    it.platforms.push(Platform::new(PlatformKind::Ferry, [2.0, 7.0].map(|x| Vec3::new(x, 1.0, 1.5))));
    run(it, holding(&EAST), 20);
    let start = it.navi.at.x + 0.15;
    run(it, Default::default(), 200);
    assert!((it.navi.at.x - start - 5.0).abs() < 0.05 && it.navi.at.y == 1.0, "{}", it.navi.at);

    let it = &mut island(&["..#", "..#", "..#", "@.#", "###"]);
    it.platforms.push(Platform::new(PlatformKind::Lift, [1.2, 5.0].map(|y| Vec3::new(1.5, y, 1.5))));
    run(it, holding(&EAST), 15);
    run(it, Default::default(), 170);
    assert_eq!(place(it), (1, 5.0));
    it.navi = tidewire_places::Walker::new(Vec3::new(1.5, 1.0, 1.5));
    run(it, Default::default(), 400);
    assert!(place(it) == (1, 1.0) && (2.1..2.2).contains(&it.platforms[0].at().y));
}

#[test]
fn a_crate_is_pushed_to_a_cliff_and_climbed_and_comes_home_from_the_sea() {
    let it = &mut island(&[".....#", "..@..#", ".#####"]);
    it.crates.push(Crate::new(Vec3::new(3.5, 1.0, 1.5)));
    assert_eq!(run(it, holding(&EAST), 120), [PlaceEvent::Shoved]);
    assert_eq!(it.crates[0].at.x, 4.5);
    leap(it, EAST, 50);
    assert_eq!(place(it), (4, 2.0));
    leap(it, EAST, 16);
    run(it, Default::default(), 40);
    assert_eq!(place(it), (5, 3.0));

    let it = &mut island(&["...@", "..##"]);
    it.crates.push(Crate::new(Vec3::new(2.5, 1.0, 1.5)));
    run(it, holding(&WEST), 20);
    it.navi = tidewire_places::Walker::new(Vec3::new(3.5, 1.0, 1.5));
    assert_eq!(run(it, Default::default(), 90), [PlaceEvent::Splashed]);
    assert_eq!(it.crates[0].at.x, 2.5);
}

#[test]
fn only_edges_that_drop_are_outlined() {
    let blocks = island(&["...#.", "@..#.", "####."]).ways.blocks;
    let drops = |x, y| blocks.drops(IVec3::new(x, y, 1)).map(|side| side.x).collect::<Vec<_>>();
    assert_eq!([drops(0, 1), drops(1, 1), drops(2, 1), drops(3, 3)], [vec![-1], vec![], vec![], vec![1, -1]]);
}

#[test]
fn a_roamer_makes_for_the_navi_and_a_touch_names_it_and_its_ground() {
    let it = &mut island(&["....", "....", "....", "@...", "####", "####"]);
    it.roamers.push(Roamer::new("clack".into(), IVec3::new(3, 2, 1)));
    let outcome = (0..120).find_map(|_| it.step(Default::default()));
    assert_eq!(outcome, Some(PlaceOutcome::Met { foe: "clack".into(), ground: Ground::Grass }));
    assert!(it.step(Default::default()).is_none() && it.roamers.is_empty());
}

fn sea_of(seed: u64) -> &'static SeaDef {
    BUILT_IN.seas.values().nth(seed as usize % BUILT_IN.seas.len()).unwrap()
}

#[test]
fn a_seed_names_an_island_which_has_overhangs_islets_works_and_high_caches() {
    let (mut crates, mut kinds) = (0, [0; 2]);
    for seed in 0..9 {
        let (it, again) = (Islands::new(sea_of(seed), seed), Islands::new(sea_of(seed), seed));
        let layout = |it: &Islands| format!("{:?}", (it.beacon, &it.caches, &it.platforms, &it.roamers));
        assert_eq!(layout(&it), layout(&again));
        let blocks = &it.ways.blocks;
        let floating =
            blocks.cells().filter(|&it| it.y > 0 && blocks.is_solid(it) && !blocks.is_solid(it - IVec3::Y));
        let mean = blocks.spots().map(|it| it.y as f32).sum::<f32>() / blocks.spots().count() as f32;
        assert!(floating.count() > 10, "seed {seed}");
        assert!(it.caches.iter().filter(|it| it.spot.y as f32 > mean).count() >= 2, "seed {seed}");
        assert!(it.roamers.len() >= 3, "seed {seed}");
        for platform in &it.platforms {
            kinds[platform.kind as usize] += 1;
        }
        crates += it.crates.len();
    }
    assert!(crates >= 9 && kinds.iter().all(|&it| it >= 9), "{crates} {kinds:?}");
}

#[test]
fn size_and_roughness_are_data_and_every_limit_gives_an_island_and_a_duel() {
    let with = |size, height, roughness| SeaDef { size, height, roughness, ..sea_of(0).clone() };
    let steps = |roughness| {
        let blocks = Blocks::of(&with(32, 5, roughness), 1);
        blocks.spots().map(|it| blocks.drops(it).count()).sum::<usize>()
    };
    assert!(steps(0) < steps(150));
    let ends = |range: std::ops::RangeInclusive<u8>| [*range.start(), *range.end()];
    for size in ends(SeaDef::SIZES) {
        for height in ends(SeaDef::HEIGHTS) {
            for sea in ends(SeaDef::ROUGHNESSES).map(|roughness| with(size, height, roughness)) {
                assert_eq!(Islands::new(&sea, 7).ways.blocks.size.x, i32::from(size));
                assert_eq!(super::duel::between_people(&sea, 7).field.size.x, i32::from(size));
            }
        }
    }
}

/// With the real controller and buttons, and with no move that goes wrong on the way.
#[test]
fn the_beacon_and_every_cache_are_reached_on_a_thousand_seeds() {
    let fault = |seed: u64| {
        let (mut islands, mut rambler) = (Islands::new(sea_of(seed), seed), Rambler::default());
        islands.roamers.clear();
        let outcome = (0..20_000).find_map(|_| islands.step(rambler.decide(&islands)));
        let opened = islands.caches.iter().filter(|it| it.is_open).count();
        let result = (outcome, opened, rambler.slips);
        (result != (Some(PlaceOutcome::Cleared), 3, 0))
            .then(|| format!("seed {seed}: {result:?} {}", islands.navi.at))
    };
    assert_eq!((0..1000).filter_map(fault).collect::<Vec<_>>(), [""; 0]);
}
