//! Holds: the maze, the rail, the camera's arm and the lurkers.

use bevy_math::prelude::*;
use tidewire_places::hold::*;
use tidewire_places::{PlaceEvent, PlaceOutcome};
use tidewire_tick::Button::*;
use tidewire_tick::{Button, Dice, Input};

use super::{holding, pressing};

/// With every lurker hiding for good, and the cart rolling.
fn empty(seed: u64) -> Hold {
    let mut hold = Hold::new(seed);
    for lurker in &mut hold.lurkers {
        lurker.mood = Mood::Hiding(u32::MAX);
    }
    (hold.ready_ticks, hold.clams, hold.flares_lying) = Default::default();
    hold
}

/// A hold, and a place in it from which the next tiles have just these ways on: straight, right or left.
fn finding(ways: &[&str]) -> (Hold, Rider) {
    let suits = |hold: &Hold, rider: &Rider| {
        ways.iter().zip(1..).all(|(ways, far)| {
            let (tile, ahead) = (rider.tile + rider.heading * far, rider.heading);
            let signs = [(ahead, 's'), (ahead.perp(), 'r'), (-ahead.perp(), 'l')];
            let open = signs.into_iter().filter(|it| hold.maze.is_open(tile + it.0)).map(|it| it.1);
            is_inside(tile) && hold.maze.is_open(tile) && open.collect::<String>() == *ways
        })
    };
    let found = (0..).map(empty).find_map(|mut hold| {
        let riders = hold
            .maze
            .corridors()
            .flat_map(|tile| HEADINGS.map(|heading| Rider { tile, heading, along: 0.0 }));
        let rider = { riders }.find(|it| suits(&hold, it))?;
        hold.cart = Cart::new(rider);
        Some((hold, rider))
    });
    found.unwrap()
}

fn run(hold: &mut Hold, input: Input, ticks: u32) -> Vec<PlaceEvent> {
    let mut events = Vec::new();
    for tick in 0..ticks {
        hold.step(if tick == 0 { input } else { input.kept_up() });
        events.extend(hold.events.iter().map(|it| it.0));
    }
    events
}

fn at_random(dice: &mut Dice) -> Input {
    dice.pick(&[Left, Right, Left, Right, Down])
        .filter(|_| dice.chance(4))
        .map_or(Default::default(), |it| pressing(&[it]))
}

#[test]
fn every_maze_is_one_piece_with_no_dead_end_and_two_pairs_of_portholes() {
    for seed in 0..100 {
        let Hold { maze, clams, .. } = Hold::new(seed);
        assert_eq!(maze.distances(IVec2::ONE).len(), maze.corridors().count());
        assert!(maze.corridors().all(|it| maze.exits(it).count() >= 2) && clams.len() == CLAMS);
        assert_eq!(maze.portholes().count(), 4);
        for (tile, way) in maze.portholes() {
            let far_side = maze.wrap(tile + way);
            assert!(maze.wrap(far_side - way) == tile && (far_side - tile).dot(way) <= -12);
            assert_eq!(maze.image(far_side.as_vec2(), tile.as_vec2()), (tile + way).as_vec2());
        }
    }
    assert!(Hold::new(1).maze == Hold::new(1).maze && Hold::new(1).maze != Hold::new(2).maze);
}

#[test]
fn the_cart_never_stops_or_leaves_the_middle_and_the_camera_is_never_in_a_wall() {
    let (mut portholes, mut shortest) = (0, f32::MAX);
    for seed in 0..20 {
        let (mut hold, mut dice) = (empty(seed), Dice::new(seed, 1));
        for _ in 0..3000 {
            let before = hold.cart.rider.at();
            hold.step(at_random(&mut dice));
            let at = hold.cart.rider.at();
            assert!(at != before && (at - at.round()).abs().min_element() == 0.0);
            assert!(hold.maze.has_room(hold.arm.tip(at), 0.09), "seed {seed} at {at}");
            portholes += hold.events.iter().filter(|it| it.0 == PlaceEvent::Porthole).count();
            shortest = shortest.min(hold.arm.length);
        }
    }
    assert!(portholes > 20 && shortest < 0.5, "{portholes} {shortest}");
}

#[test]
fn a_turn_may_be_pressed_early_or_a_little_late_and_with_none_the_cart_goes_straight() {
    let turn = |wait: u32, buttons: &[Button]| {
        let (mut hold, start) = finding(&["s", "srl"]);
        run(&mut hold, Default::default(), wait);
        for &it in buttons {
            run(&mut hold, pressing(&[it]), 1);
        }
        run(&mut hold, Default::default(), 90 - wait);
        start.heading.perp_dot(hold.cart.rider.heading)
    };
    assert_eq!([turn(0, &[Right]), turn(60, &[Left]), turn(71, &[Right])], [1, -1, 1]);
    assert_eq!([turn(0, &[]), turn(80, &[Right]), turn(0, &[Right, Up])], [0; 3]);

    let (mut hold, start) = finding(&["s", "rl"]);
    run(&mut hold, holding(&[Left]), 70);
    assert_eq!(hold.cart.rider.heading, -start.heading.perp());
    run(&mut hold, pressing(&[Down]), 1);
    assert_eq!(hold.cart.rider.heading, start.heading.perp());
}

/// In a straight corridor, with a lurker four tiles ahead that looks at the navi.
fn facing(habit: Habit) -> (Hold, Rider) {
    let (mut hold, start) = finding(&["s", "sr", "s", "s", "s"]);
    let lurker = &mut hold.lurkers[habit as usize];
    lurker.rider = Rider { tile: start.tile + start.heading * 4, heading: -start.heading, along: 0.0 };
    lurker.mood = Mood::Patrolling;
    (hold, start)
}

#[test]
fn a_lurker_sees_along_its_cone_and_not_behind_beyond_or_round_a_corner() {
    let (hold, start) = facing(Habit::Follows);
    let sees = |lurker: Lurker, ahead: i32, aside: i32| {
        lurker.sees(
            &hold.maze,
            Rider { tile: start.tile + start.heading * ahead + start.heading.perp() * aside, ..start },
        )
    };
    let lurker = hold.lurkers[0];
    let further =
        Lurker { rider: Rider { tile: lurker.rider.tile + start.heading, ..lurker.rider }, ..lurker };
    assert!(sees(lurker, 0, 0) && !sees(lurker, 5, 0) && !sees(further, 0, 0) && !sees(further, 2, 1));
    assert!(!sees(Lurker { mood: Mood::Dazzled(9), ..lurker }, 1, 0));
}

#[test]
fn a_lurker_sees_chases_and_catches_through_a_porthole() {
    let mut hold = empty(3);
    let (tile, way) = hold.maze.portholes().next().unwrap();
    hold.cart = Cart::new(Rider { tile: hold.maze.wrap(tile + way * 2), heading: -way, along: 0.0 });
    hold.ready_ticks = 999;
    hold.lurkers[0] =
        Lurker { rider: Rider { tile, heading: way, along: 0.0 }, mood: Mood::Patrolling, ..hold.lurkers[0] };
    assert!(run(&mut hold, Default::default(), 1).contains(&PlaceEvent::Noticed));
    assert_eq!(
        (0..90).find_map(|_| hold.step(Default::default())),
        Some(PlaceOutcome::Caught(Habit::Follows))
    );
    hold.step(Default::default());
    assert!(hold.lurkers.iter().all(|it| !it.is_out()));
}

#[test]
fn each_lurker_has_its_own_habit() {
    let (hold, start) = facing(Habit::Follows);
    let goal = |habit: Habit, apart| habit.goal(&hold.maze, start, apart) - start.tile;
    assert_eq!([goal(Habit::Follows, 4.0), goal(Habit::CutsOff, 1.0)], [IVec2::ZERO; 2]);
    assert_eq!(goal(Habit::CutsOff, 4.0), start.heading * 4);
    assert_eq!([0, 500, 1000].map(|tick| Habit::Borrows.at(tick)), Habit::ALL[..3]);

    let (mut hold, start) = facing(Habit::Darts);
    hold.ready_ticks = 999;
    assert_eq!((0..100).find_map(|_| hold.step(Default::default())), None);
    let darter = hold.lurkers[Habit::Darts as usize];
    assert!(matches!(darter.mood, Mood::Bolting(_)) && darter.rider.heading != -start.heading);
}

#[test]
fn a_flare_slows_and_blinds_and_flickers_as_it_wears_off() {
    let (mut hold, _) = facing(Habit::Follows);
    hold.ready_ticks = 9999;
    hold.lurkers[0].rider.heading *= -1;
    let before = hold.lurkers[0].rider.at();
    assert_eq!(run(&mut hold, pressing(&[Chip]), 50), [PlaceEvent::FlareLit]);
    assert!(hold.flares == 0 && (hold.lurkers[0].rider.at().distance(before) - 0.45).abs() < 0.01);
    let lit: Vec<_> =
        (50..DAZZLE_TICKS).map(|_| (hold.step(Default::default()), hold.lurkers[0].is_lit()).1).collect();
    let blinks = |part: &[bool]| part.windows(2).filter(|it| it[0] != it[1]).count();
    assert!(!lit[0] && blinks(&lit[..270]) == 0 && blinks(&lit[270..]) > 8);
    run(&mut hold, pressing(&[Chip]), 2);
    assert!(hold.lurkers[0].is_dangerous());
}

#[test]
fn a_touch_sends_a_dazzled_lurker_to_its_crevice_from_which_it_returns() {
    let (mut hold, _) = facing(Habit::Follows);
    assert!(run(&mut hold, pressing(&[Shoot]), 100).contains(&PlaceEvent::Banished(4)));
    let mut moods = Vec::new();
    while !hold.lurkers[0].is_dangerous() {
        hold.step(Default::default());
        moods.push((std::mem::discriminant(&hold.lurkers[0].mood), hold.lurkers[0].rider.tile));
    }
    let hiding: Vec<_> = moods.iter().filter(|it| it.0 == std::mem::discriminant(&Mood::Hiding(0))).collect();
    assert!(
        hiding.len() >= DAZZLE_TICKS as usize && hiding.iter().all(|it| it.1 == hold.lurkers[0].crevice.0)
    );
}

#[test]
fn the_sonar_has_heard_every_lurker_for_a_second_before_it_catches() {
    let mut catches = 0;
    for seed in 0..30 {
        let (mut hold, mut dice, mut heard_for) = (Hold::new(seed), Dice::new(seed, 1), [0; 4]);
        for _ in 0..4000 {
            for (ticks, lurker) in heard_for.iter_mut().zip(&hold.lurkers) {
                *ticks = hold.echo_of(lurker).map_or(0, |_| *ticks + 1);
            }
            if let Some(PlaceOutcome::Caught(habit)) = hold.step(at_random(&mut dice)) {
                assert!(heard_for[habit as usize] >= 60, "seed {seed}: {heard_for:?}");
                catches += 1;
            }
        }
    }
    assert!(catches > 30, "{catches}");
}

#[test]
fn the_hatch_lets_out_only_a_rider_who_has_opened_enough_clams() {
    for seed in 0..30 {
        let mut hold = Hold::new(seed);
        let mut on_the_hatch = hold.clone();
        on_the_hatch.hatch = hold.cart.rider.tile;
        assert_eq!(on_the_hatch.step(Default::default()), None);
        let mut events = Vec::new();
        let is_out = (0..20_000).any(|_| {
            let outcome = hold.step(drive(&hold));
            events.extend(hold.events.iter().map(|it| it.0));
            outcome == Some(PlaceOutcome::Cleared)
        });
        let before_opening = events.iter().take_while(|&&it| it != PlaceEvent::HatchOpened);
        assert!(
            is_out && before_opening.filter(|&&it| it == PlaceEvent::Clam(4)).count() == CLAMS_FOR_THE_HATCH
        );
    }
}

#[test]
fn only_corridors_in_sight_of_the_cart_are_mapped() {
    let mut hold = Hold::new(3);
    hold.step(Default::default());
    let (here, at_first) = (hold.cart.rider.tile, hold.seen.len());
    assert!(hold.seen.contains(&here) && at_first < hold.maze.corridors().count() / 5);
    for _ in 0..600 {
        hold.step(Default::default());
    }
    assert!(hold.seen.len() > at_first && hold.seen.iter().all(|&it| is_inside(it) && hold.maze.is_open(it)));
}
