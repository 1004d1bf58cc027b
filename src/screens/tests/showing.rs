//! What the scene shows of a battle, frame by frame.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::batching::NoAutomaticBatching;
use tidewire_battle::{Button, GAUGE_TICKS};
use tidewire_content::{Catalog, Look};
use tidewire_play::rewards::lucky_dip;
use tidewire_play::session::{Plan, Seating};
use tidewire_screens::Opening;
use tidewire_testkit::*;
use tidewire_view::{Act, Appendage, Art, Debris, Flipbooks, Puppet, Rig, Stamps, Trim, Wreck};

use super::unseen::Unseen;

impl Unseen {
    fn puppet(&mut self, fighter: u32) -> (&Puppet, &Rig) {
        self.all::<(&Puppet, &Rig)>().into_iter().find(|(puppet, _)| puppet.id.0 == fighter).unwrap()
    }

    fn stamped(&self, art: impl Fn(&Flipbooks) -> Art) -> Option<Vec3> {
        let (art, stamps) = (art(self.app.world().resource()), self.app.world().resource::<Stamps>());
        stamps.0.iter().find(|stamp| stamp.art == art).map(|stamp| stamp.place.translation)
    }
}

#[test]
fn steps_and_shots_move_on_every_frame_at_any_refresh_rate() {
    let bout = duel(11, 16).tap(1, Button::Up, 80).hold(0, Button::Shoot, 1, 80);
    for rate in [60, 75, 144, 240] {
        let mut game = Unseen::watching(&bout);
        game.ticks(79);
        let (mut feet, mut ball) = (Vec::new(), Vec::new());
        for _ in 0..rate / 2 {
            game.frame(Duration::from_secs(1) / rate);
            feet.push(-game.puppet(1).0.place.z);
            ball.extend(game.stamped(|books| books.of(Look::Lamplight, Act::Travel)).map(|it| it.x));
        }
        let strides = |places: &[f32]| {
            places.windows(2).map(|pair| (pair[1] - pair[0]) * rate as f32).collect::<Vec<_>>()
        };
        let (feet, ball) = (strides(&feet), strides(&ball));
        assert!(
            ball.len() > 5 && ball.iter().all(|speed| (speed / ball[0] - 1.0).abs() < 0.02),
            "{rate}: {ball:?}"
        );
        let stepping = feet.into_iter().skip_while(|&speed| speed < 0.01).take_while(|&speed| speed > 0.01);
        assert!(stepping.count() as u32 >= rate / 12, "{rate}");
    }
}

#[test]
fn an_attack_shows_its_wind_up_then_its_travel_then_its_impact() {
    let mut game = Unseen::watching(&practice(11, 16).hold(0, Button::Shoot, 1, 80));
    let mut acts = Vec::new();
    for _ in 0..160 {
        game.ticks(1);
        let shows = |&act: &Act| game.stamped(|books| books.of(Look::Lamplight, act)).is_some();
        acts.extend([Act::Impact, Act::Travel, Act::WindUp].into_iter().find(shows));
    }
    acts.dedup();
    assert_eq!(acts, [Act::WindUp, Act::Travel, Act::Impact]);
}

#[test]
fn one_arm_mode_folds_away_while_the_next_unfolds() {
    let mut game = Unseen::watching(&practice(11, 16).tap(0, Button::Shoot, 5));
    let mut seen = Vec::new();
    for _ in 0..90 {
        game.ticks(1);
        let nodes = ["ARM_hand", "ARM_lamp", "ARM_boathook"].map(|name| game.puppet(0).1.node(name).unwrap());
        seen.push(nodes.map(|node| game.app.world().get::<Visibility>(node) != Some(&Visibility::Hidden)));
    }
    seen.dedup();
    let (hand, both, lamp) = ([true, false, false], [true, true, false], [false, true, false]);
    assert_eq!(seen, [hand, both, lamp, both, hand]);
}

#[test]
fn an_appendage_sits_on_each_navis_attach_point_and_aims_down_the_row_from_either_side() {
    for navi in BUILT_IN.navis.keys() {
        let bout = bout(&[(navi, 2), (navi, 25)]).uses(0, &[("harpoon", 1)]).uses(1, &[("harpoon", 1)]);
        let mut game = Unseen::watching(&bout);
        game.ticks(CATALOG.chips["harpoon"].attack.as_ref().unwrap().windup.into());
        game.load();
        for (fighter, ahead) in [(0, 1.0), (1, -1.0)] {
            let attach = game.puppet(fighter).1.mount.unwrap();
            let hand = game.app.world().get::<GlobalTransform>(attach).unwrap().translation();
            let worn = game.all::<(&Appendage, &GlobalTransform)>();
            let (_, gun) = worn.iter().find(|(_, it)| it.translation().distance(hand) < 0.001).expect(navi);
            assert!((gun.rotation() * Vec3::Z).x * ahead > 0.85, "{navi} on side {fighter}");
        }
    }
}

#[test]
fn a_picture_that_moves_is_sorted_again() {
    let mut game = Unseen::watching(&practice(11, 16).tap(0, Button::Up, 5));
    game.ticks(8);
    let prints = game.all::<(Ref<Transform>, Ref<Mesh3d>, &NoAutomaticBatching)>();
    assert!(
        prints.len() > 5
            && prints.iter().all(|(place, mesh, _)| mesh.last_changed().get() >= place.last_changed().get())
    );
}

#[test]
fn a_status_shows_for_as_long_as_it_lasts() {
    let mut game = Unseen::watching(&practice(11, 16).uses(0, &[("snare", 1)]));
    let mut seen = Vec::new();
    for _ in 0..200 {
        game.ticks(1);
        let is_rooted = game.session().battle().body(1).statuses.root > 0;
        seen.push((is_rooted, game.stamped(|books| Art::strip(&books.root)).is_some()));
    }
    seen.dedup();
    assert_eq!(seen, [(false, false), (true, true), (false, false)]);
}

#[test]
fn a_smashed_crate_tumbles_overboard_and_leaves_nothing_behind() {
    let mut game = Unseen::watching(&practice(11, 16).uses(0, &[("cargo", 1), ("overkill", 50)]));
    let (mut highest, mut max_tilt, mut max_pieces) = (0.0f32, 0.0f32, 0);
    for _ in 0..220 {
        game.ticks(1);
        max_pieces = max_pieces.max(game.all::<&Debris>().len());
        for (_, wreck) in game.all::<(&Wreck, &Transform)>() {
            (highest, max_tilt) =
                (highest.max(wreck.translation.y), max_tilt.max(wreck.up().angle_between(Vec3::Y)));
        }
    }
    assert!(highest > 0.5 && max_tilt > 1.5 && max_pieces > 10, "{highest} {max_tilt} {max_pieces}");
    assert!(game.all::<&Wreck>().is_empty());
}

#[test]
fn splinters_bounce_on_the_deck() {
    let mut game = Unseen::watching(&practice(11, 16).uses(0, &[("cargo", 1), ("overkill", 50)]));
    let mut heights = std::collections::HashMap::<_, Vec<f32>>::new();
    for _ in 0..220 {
        game.ticks(1);
        for (piece, _, place) in game.all::<(Entity, &Debris, &Transform)>() {
            heights.entry(piece).or_default().push(place.translation.y);
        }
    }
    let turns_up = |it: &[f32]| it[0] > it[1] && it[1] < it[2] && (0.0..0.3).contains(&it[1]);
    assert!(heights.values().filter(|it| it.windows(3).any(turns_up)).count() > 3);
}

#[test]
fn the_gauges_float_crosses_its_glass_as_it_fills() {
    let mut bout = duel(11, 16).hp(0, 9999).hp(1, 9999);
    bout.setup.entrants[0].deck = Some(lucky_dip(&BUILT_IN, 1));
    let recipe = move |catalog: &Catalog| Plan::bare(bout.setup.clone(), Seating::Pilots, catalog);
    let mut game = Unseen::open(&Path::new(ROOT).join("tests/content"), Opening::Battle(Arc::new(recipe)));
    while !game.session().battle().round().is_live() {
        game.ticks(1);
    }
    for _ in 0..4 {
        game.ticks(110);
        let picture = game.app.world().resource::<Trim>().float.clone();
        let floats =
            game.all::<(&ImageNode, &UiGlobalTransform)>().into_iter().filter(|it| it.0.image == picture);
        let [x] = Vec::from_iter(floats.map(|it| it.1.translation.x))[..] else { panic!("no float") };
        let share = game.session().battle().round().gauge as f32 / GAUGE_TICKS as f32;
        assert!(share > 0.0 && (x - 640.0 - 382.0 * (share - 0.5)).abs() < 1.5, "{x} {share}");
    }
}
