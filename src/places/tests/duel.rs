//! Gun duels: turns, shots, tools and the CPU.

use bevy_math::prelude::*;
use tidewire_content::{Level, SeaDef, Side};
use tidewire_places::duel::*;
use tidewire_places::{PlaceEvent, PlaceOutcome, Terrain};
use tidewire_testkit::*;
use tidewire_tick::Button::*;
use tidewire_tick::Input;

use super::{holding, pressing};

const GROUND: f32 = 6.0;
const RED: Role = Role::Hand(Side::Red);
const BLUE: Role = Role::Hand(Side::Blue);

pub fn between_people(sea: &SeaDef, seed: u64) -> Duel {
    Duel::new(sea, seed, [Captain::Person, Captain::Person])
}

fn standing_on(depth: impl Fn(Vec2) -> f32, bodies: &[(Role, f32)]) -> Duel {
    let bodies = bodies.iter().map(|&(role, x)| Body::new(role, Vec2::new(x, GROUND + 0.1))).collect();
    let field = Field::new(IVec2::new(40, 16), depth);
    let mut duel =
        Duel::on(field, Scene::of(bodies), 0, Default::default(), [Captain::Person, Captain::Person]);
    duel.wind = 0;
    run(&mut duel, Default::default(), 20);
    duel
}

fn level(bodies: &[(Role, f32)]) -> Duel {
    standing_on(|at| GROUND - at.y, bodies)
}

fn run(duel: &mut Duel, input: Input, ticks: u32) -> Vec<(PlaceEvent, Vec3)> {
    let mut events = Vec::new();
    for tick in 0..ticks {
        duel.step(if tick == 0 { input } else { input.kept_up() });
        events.extend(&duel.events);
    }
    events
}

fn finish_turn(duel: &mut Duel) -> Vec<(PlaceEvent, Vec3)> {
    let (turn, mut events) = (duel.scene.turn, Vec::new());
    while duel.scene.turn == turn {
        events.extend(run(duel, Default::default(), 1));
    }
    events
}

fn fire(duel: &mut Duel, weapon: Weapon, elevation: i8, power: u32) {
    (duel.scene.weapons[duel.scene.side() as usize], duel.scene.bodies[duel.up].elevation) =
        (weapon, elevation);
    run(duel, pressing(&[Shoot]), power + 1);
    run(duel, Default::default(), 1);
}

/// Where each blast of one shot from 5 is.
fn blasts(weapon: Weapon, wind: i8, elevation: i8, power: u32) -> Vec<Vec2> {
    let duel = &mut level(&[(RED, 5.0), (BLUE, 39.0)]);
    duel.wind = wind;
    fire(duel, weapon, elevation, power);
    finish_turn(duel)
        .into_iter()
        .filter(|it| matches!(it.0, PlaceEvent::Blast(_)))
        .map(|it| it.1.xy())
        .collect()
}

#[test]
fn the_ground_is_a_slice_of_the_island_and_each_crew_stands_dry_on_its_own_half() {
    let sea = &BUILT_IN.seas["shallows"];
    let (field, terrain) = (Field::of(sea, 4), Terrain::new(sea, 4));
    for (x, y) in (2..30).flat_map(|x| (0..7).map(move |y| (x as f32, y as f32))) {
        assert_eq!(field.is_solid(Vec2::new(x, y)), terrain.depth(Vec3::new(x, y / 1.35, 16.0)) > 0.0);
    }
    for (sea, seed) in BUILT_IN.seas.values().cycle().zip(0..30) {
        let duel = &mut between_people(sea, seed);
        run(duel, Default::default(), 60);
        for side in Side::BOTH {
            let is_home =
                |it: &Body| (f32::from(sea.size) / 2.0 - it.walker.at.x) * side.ahead() as f32 > 0.0;
            let crew = duel.scene.crew(side).map(|it| &duel.scene.bodies[it]);
            assert_eq!(crew.filter(|it| it.walker.is_grounded && is_home(it)).count(), CREW, "seed {seed}");
        }
    }
}

#[test]
fn a_shot_flies_a_parabola_that_the_wind_bends() {
    let speed: f32 = 22.0 * (0.15 + 0.85 * 0.5);
    let (along, up) = (speed / 2f32.sqrt(), speed / 2f32.sqrt());
    let seconds = (up + (up * up + 2.0 * 14.0 * 0.45).sqrt()) / 14.0;
    for wind in [-5, 0, 3] {
        let expected = 5.0 + along * seconds + 0.35 * f32::from(wind) * seconds * seconds;
        assert!((blasts(Weapon::RoundShot, wind, 45, 45)[0].x - expected).abs() < 0.15);
    }
}

#[test]
fn a_tap_moves_the_aim_one_degree_and_a_hold_sweeps_it_and_full_power_fires_by_itself() {
    let duel = &mut level(&[(RED, 5.0), (BLUE, 39.0)]);
    let mut aim = |button, ticks| {
        run(duel, pressing(&[button]), ticks);
        run(duel, Default::default(), 1);
        duel.hand().elevation
    };
    assert_eq!([aim(Up, 8), aim(Down, 29), aim(Up, 200)], [41, 20, 88]);
    run(duel, pressing(&[Shoot]), 92);
    assert_eq!((duel.shots.len(), duel.last_shots[&duel.up].power), (1, FULL_POWER));
}

#[test]
fn each_weapon_has_its_own_way() {
    let drift = |weapon| blasts(weapon, 4, 60, 25)[0].x - blasts(weapon, 0, 60, 25)[0].x;
    assert!(drift(Weapon::Keg) == 0.0 && drift(Weapon::Rocket) > 2.0 * drift(Weapon::RoundShot));
    assert_eq!(blasts(Weapon::Grapeshot, 0, 45, 45).len(), 5);
    assert!(blasts(Weapon::LongNine, 0, 3, 90)[0].x > blasts(Weapon::RoundShot, 0, 3, 90)[0].x + 8.0);
    let shaft = blasts(Weapon::Anchor, 0, 45, 45);
    assert!(shaft.len() == 4 && shaft[3].x == shaft[0].x && shaft[3].y < GROUND - 2.5, "{shaft:?}");
    let duel = &mut level(&[(RED, 5.0), (BLUE, 39.0)]);
    fire(duel, Weapon::Keg, 45, 45);
    let events: Vec<_> = run(duel, Default::default(), 168).into_iter().map(|it| it.0).collect();
    assert!(events.contains(&PlaceEvent::Bounced) && duel.scene.craters.is_empty());
    run(duel, Default::default(), 1);
    assert_eq!((duel.scene.craters.len(), duel.scene.stock(Weapon::Keg)), (1, Some(1)));
}

#[test]
fn a_blast_carves_the_ground_hurts_by_distance_throws_bodies_and_sets_off_barrels() {
    let duel = &mut level(&[
        (RED, 2.0),
        (BLUE, 20.1),
        (BLUE, 18.8),
        (BLUE, 30.0),
        (Role::Barrel, 31.0),
        (Role::Barrel, 33.0),
    ]);
    duel.blast(Vec2::new(20.0, GROUND + 0.2), Weapon::RoundShot.specs().blast);
    assert!(
        !duel.field.is_solid(Vec2::new(20.0, GROUND - 0.9))
            && duel.field.is_solid(Vec2::new(20.0, GROUND - 1.2))
    );
    assert_eq!([1, 2, 3].map(|it| duel.scene.bodies[it].hp), [30, 45, 60]);
    run(duel, Default::default(), 90);
    assert!(duel.scene.bodies[2].walker.at.x < 18.2 && duel.scene.bodies[2].walker.is_grounded);
    duel.blast(Vec2::new(33.5, GROUND), Weapon::Grapeshot.specs().blast);
    assert_eq!(([3, 4, 5].map(|it| duel.scene.bodies[it].hp), duel.scene.craters.len()), ([33, 0, 0], 4));
}

#[test]
fn the_sea_is_deadly_and_the_last_crew_wins() {
    let duel = &mut standing_on(|at| (GROUND - at.y).min(at.x - 4.0), &[(RED, 5.0), (BLUE, 20.0)]);
    assert!(run(duel, holding(&[Left]), 120).iter().any(|it| it.0 == PlaceEvent::Sunk));
    assert_eq!((0..200).find_map(|_| duel.step(Default::default())), Some(PlaceOutcome::Outgunned));
    assert_eq!(duel.phase, Phase::Over(Some(Side::Blue)));
}

#[test]
fn turns_are_timed_go_round_each_crew_bring_supplies_and_end_in_the_rising_tide() {
    let duel = &mut level(&[(RED, 2.0), (RED, 3.0), (BLUE, 38.0)]);
    run(duel, Default::default(), TURN_TICKS);
    assert_eq!(duel.scene.turn, 0);
    let (mut ups, mut winds) = (Vec::new(), Vec::new());
    while !matches!(duel.phase, Phase::Over(_)) {
        ups.push(duel.up);
        winds.push(duel.wind);
        duel.phase = Phase::Aiming(0);
        finish_turn(duel);
    }
    assert_eq!((&ups[..6], duel.phase, ups.len()), (&[0, 2, 1, 2, 0, 2][..], Phase::Over(None), 32));
    assert!(winds.iter().any(|&it| it < -2) && winds.iter().any(|&it| it > 2));
    assert!(duel.scene.bodies.iter().filter(|it| matches!(it.role, Role::Supplies(_))).count() > 3);
}

#[test]
fn supplies_come_down_slowly_and_go_to_whoever_touches_them() {
    let duel = &mut level(&[(RED, 5.0), (BLUE, 30.0)]);
    let crates = [(None, 6.0), (Some(Weapon::Anchor), 7.0)];
    duel.scene.bodies.extend(crates.map(|(it, x)| Body::new(Role::Supplies(it), Vec2::new(x, GROUND + 5.0))));
    run(duel, Default::default(), 60);
    assert!(duel.scene.bodies[2].has_parachute && duel.scene.bodies[2].walker.at.y > GROUND + 1.0);
    run(duel, Default::default(), 40);
    run(duel, holding(&[Right]), 60);
    assert_eq!((duel.hand().hp, duel.scene.stock(Weapon::Anchor)), (HAND_HP + 25, Some(2)));
}

#[test]
fn a_hand_walks_up_slopes_and_jumps_and_both_tools_cross_a_gap_within_one_turn() {
    let duel =
        &mut standing_on(|at| GROUND + (at.x - 6.0).clamp(0.0, 3.0) - at.y, &[(RED, 5.0), (BLUE, 1.0)]);
    run(duel, holding(&[Right]), 130);
    assert!(duel.hand().walker.at.x > 9.5 && duel.hand().walker.at.y == GROUND + 3.0);
    run(duel, pressing(&[Chip]), 19);
    assert!(duel.hand().walker.at.y > GROUND + 4.3);

    let duel = &mut level(&[(RED, 5.0), (BLUE, 7.0)]);
    fire(duel, Weapon::Gangplank, 15, 0);
    assert_eq!((duel.field.planks.len(), duel.scene.stock(Weapon::Gangplank)), (0, Some(2)));

    let gap = |at: Vec2| (GROUND - at.y).min((at.x - 7.0).abs() - 1.3);
    let duel = &mut standing_on(gap, &[(RED, 5.0), (BLUE, 30.0)]);
    fire(duel, Weapon::Gangplank, 0, 0);
    run(duel, holding(&[Right]), 110);
    assert!(duel.hand().walker.at.x > 9.0 && duel.hand().walker.is_grounded);
    run(duel, Default::default(), 10);
    fire(duel, Weapon::Lifeline, 45, 60);
    run(duel, Default::default(), 150);
    assert!(duel.hand().walker.at.x > 18.0 && matches!(duel.phase, Phase::Aiming(_)) && duel.scene.turn == 0);
    assert_eq!((duel.weapon(), duel.scene.stock(Weapon::Gangplank)), (Weapon::RoundShot, Some(1)));
    run(duel, pressing(&[Guard]), 1);
    assert_eq!(duel.weapon(), Weapon::Gangplank, "what has run out is passed over");
}

#[test]
fn the_cpu_lobs_over_cover_in_any_wind() {
    for wind in [-5, 0, 5] {
        let wall = |at: Vec2| (GROUND - at.y).max((1.5 - (at.x - 15.0).abs()).min(11.0 - at.y));
        let duel = &mut standing_on(wall, &[(RED, 8.0), (BLUE, 22.0)]);
        (duel.wind, duel.captains[0]) = (wind, Captain::cpu(Level::Hard));
        finish_turn(duel);
        assert!(
            duel.scene.hp(Side::Blue) < HAND_HP - 10 && duel.scene.hp(Side::Red) == HAND_HP,
            "wind {wind}"
        );
    }
}

#[test]
fn each_level_of_the_cpu_beats_the_one_below() {
    for [better, worse] in [[Level::Hard, Level::Normal], [Level::Normal, Level::Easy]] {
        let wins = |(sea, seed): &(&SeaDef, u64)| {
            let mut captains = [better, worse].map(Captain::cpu);
            captains.rotate_left(*seed as usize % 2);
            let mut duel = Duel::new(sea, *seed, captains);
            (0..100_000).find_map(|_| duel.step(Default::default())).unwrap();
            duel.phase == Phase::Over(Some(Side::BOTH[*seed as usize % 2]))
        };
        let won = BUILT_IN.seas.values().map(|it| &***it).cycle().zip(0..30).filter(wins).count();
        assert!(won >= 19, "{better:?} won {won} of 30");
    }
}

#[test]
fn no_first_aim_points_at_a_crewmate() {
    let mut raised = 0;
    for (sea, seed) in BUILT_IN.seas.values().flat_map(|sea| (0..20).map(move |seed| (sea, seed))) {
        let duel = &mut between_people(sea, seed);
        for _ in 0..2 * CREW {
            let hand = *duel.hand();
            for mate in duel.scene.crew(duel.scene.side()).filter(|&it| it != duel.up) {
                let nearest = (0..200).map(|step| {
                    (hand.middle() + hand.aim() * step as f32 / 5.0)
                        .distance(duel.scene.bodies[mate].middle())
                });
                assert!(nearest.fold(f32::MAX, f32::min) > 1.0, "{} {seed}", sea.id);
            }
            raised += u32::from(hand.elevation != 40);
            duel.phase = Phase::Settling(0);
            finish_turn(duel);
        }
    }
    assert!(raised > 0);
}

#[test]
fn each_hand_keeps_the_trail_of_its_own_last_shot() {
    let duel = &mut level(&[(RED, 5.0), (RED, 2.0), (BLUE, 39.0)]);
    fire(duel, Weapon::RoundShot, 45, 40);
    let events = finish_turn(duel);
    let blast = events.iter().find(|it| matches!(it.0, PlaceEvent::Blast(_))).unwrap().1.xy();
    let last = &duel.last_shots[&0];
    assert_eq!((last.elevation, last.power, duel.last_shots.len()), (45, 40, 1));
    assert!(last.trail[0].x < 6.0 && last.trail.last().unwrap().distance(blast) < 1.0);
}

#[test]
fn the_cpu_lays_a_plank_over_a_gap_to_fetch_a_crate() {
    let ground = |at: Vec2| if (at.x - 11.2).abs() < 0.6 { -1.0 } else { GROUND - at.y };
    let mut duel = standing_on(ground, &[(RED, 10.2), (BLUE, 30.0), (Role::Supplies(None), 14.0)]);
    duel.captains[0] = Captain::cpu(Level::Normal);
    (0..600).for_each(|_| _ = duel.step(Default::default()));
    assert_eq!((duel.field.planks.len(), duel.scene.bodies[2].hp), (1, 0));
}
