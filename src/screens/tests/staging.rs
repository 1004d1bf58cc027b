//! Bosses' scenes, the camera's moves, and that nothing hides the raft.

use bevy::prelude::*;
use bevy::window::WindowResized;
use tidewire_battle::{Battle, Button};
use tidewire_content::PanelId;
use tidewire_places::Place;
use tidewire_places::duel::Phase;
use tidewire_screens::{Opening, Ruled};
use tidewire_testkit::*;
use tidewire_view::{Drama, MainCamera, Occasion, Puppet, Rig, Thinned, spot};

use crate::player::Hand::Keys;
use crate::presses::Finger;
use crate::unseen::Unseen;

const FRAIL_BOSS: &[u8] = br#"(extends: "dredger", hp: 6, passives: [], routine: [Rest(9999)],
    phases: [(under: 70, routine: [Rest(9999)])])"#;

impl Unseen {
    fn resize(&mut self, width: f32, height: f32) {
        let world = self.app.world_mut();
        let (window, mut settings) = world.query::<(Entity, &mut Window)>().single_mut(world).unwrap();
        settings.resolution.set(width, height);
        world.write_message(WindowResized { window, width, height });
        self.ticks(40);
    }

    fn occasion(&self) -> Option<Occasion> {
        self.app.world().resource::<Drama>().moment.map(|it| it.occasion)
    }

    fn eye(&mut self) -> Transform {
        *self.all::<(&MainCamera, &Transform)>()[0].1
    }

    fn on_screen(&mut self, at: Vec3) -> Vec2 {
        let (_, camera, place) = self.all::<(&MainCamera, &Camera, &GlobalTransform)>()[0];
        camera.world_to_viewport(place, at).unwrap()
    }

    /// Whether a card or a strip of the interface lies on this point. Labels on the raft do not count.
    fn covers(&mut self, at: Vec3) -> bool {
        let point = self.on_screen(at);
        let nodes = self.all::<(Entity, &ComputedNode, &UiGlobalTransform, &BackgroundColor)>();
        let hit: Vec<_> = nodes
            .iter()
            .filter(|it| it.3.0.alpha() == 1.0 && it.1.contains_point(*it.2, point))
            .map(|it| it.0)
            .collect();
        let world = self.app.world();
        hit.into_iter().any(|entity| {
            let root =
                std::iter::successors(Some(entity), |&it| world.get::<ChildOf>(it).map(ChildOf::parent))
                    .last();
            root.and_then(|it| world.get::<Node>(it)).is_some_and(|it| it.width == percent(100))
        })
    }

    fn meet_the_boss(folder: &tempfile::TempDir) -> Self {
        let mut game = Self::in_cabin(folder);
        game.choose(Keys, &["Free battle", "Enemy 1", "Boss: The Dredger", "Enemy 2", "Nobody", "Fight"]);
        game
    }
}

#[test]
fn a_boss_enters_changes_phase_and_goes_down_and_no_tick_is_changed_by_it() {
    let folder = folder_of(&[("dredger.virus.ron", FRAIL_BOSS)]);
    let game = &mut Unseen::meet_the_boss(&folder);
    game.ticks(80);
    game.must_show(&["The Dredger", "6 HP · Ember, weak to Brine"]);
    assert_eq!(game.session().battle().tick(), 0);
    game.press(KeyCode::Enter);
    game.ticks(40);
    for key in [KeyCode::KeyZ, KeyCode::Space] {
        game.press(key);
    }
    game.wait_for_the_fight();
    let usual = game.eye();

    game.press(KeyCode::KeyZ);
    game.ticks(10);
    let stopped_at = game.session().battle().tick();
    game.ticks(50);
    game.must_show(&["Phase 2 of 2"]);
    assert!(
        game.session().battle().tick() == stopped_at
            && game.eye().rotation.angle_between(usual.rotation) > 0.2
    );
    game.ticks(90);
    for _ in 0..2 {
        game.press(KeyCode::KeyZ);
        game.ticks(20);
    }
    game.ticks(100);
    assert_eq!((game.occasion(), game.page()), (Some(Occasion::Downfall), "Battle"));
    game.must_show(&["Sunk!"]);
    game.tick_until("Result");

    let (session, mut again) = (game.session(), Battle::new(&RULES, &game.session().plan.setup));
    for tick in 1..=session.battle().tick() {
        again.step(session.tape.at(tick));
    }
    assert_eq!(again.checksum(), session.battle().checksum());
}

#[test]
fn with_shake_off_the_camera_never_turns() {
    let folder = folder_of(&[
        ("dredger.virus.ron", FRAIL_BOSS),
        ("settings.save", b"(version: 2, data: (shake: false))"),
    ]);
    let game = &mut Unseen::meet_the_boss(&folder);
    for _ in 0..10 {
        game.ticks(15);
        assert_eq!(
            (game.occasion(), game.eye().rotation),
            (Some(Occasion::Entrance), tidewire_view::Lens::facing())
        );
    }
}

#[test]
fn a_signals_swing_keeps_every_panel_in_view() {
    let signal = BUILT_IN.signals.keys().next().unwrap();
    for (navi, dummy) in [(12, 15), (15, 12)] {
        let game = &mut Unseen::watching(&practice(navi, dummy).chips(0, &[signal]).tap(0, Button::Chip, 40));
        game.resize(640.0, 360.0);
        let mut has_swung = false;
        for _ in 0..20 {
            game.ticks(2);
            has_swung |= game.eye().rotation.angle_between(tidewire_view::Lens::facing()) > 0.1;
            for at in PanelId::all() {
                for corner in [Vec3::new(-0.4, 0.0, 0.3), Vec3::new(0.4, 0.0, -0.3)].map(|it| spot(at) + it) {
                    let is_in_view = Rect::new(0.0, 0.0, 640.0, 360.0).contains(game.on_screen(corner));
                    assert!(is_in_view && !game.covers(corner), "{at}");
                }
            }
        }
        assert!(has_swung);
    }
}

#[test]
fn no_card_hides_the_head_of_a_fighter_in_the_far_row() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    let ways: [&[&str]; 4] = [
        &["Training", "Train"],
        &["Lessons", "Weather"],
        &["Two players", "Fight"],
        &["Free battle", "Enemy 1", "Boss: The Dredger", "Fight"],
    ];
    for way in ways {
        game.choose(Keys, way);
        game.ticks(200);
        for has_hoisted in [false, true] {
            if has_hoisted && game.is_drawing() {
                for key in [KeyCode::KeyZ, KeyCode::KeyF, KeyCode::Comma, KeyCode::Space, KeyCode::Enter] {
                    game.press(key);
                }
            }
            for (width, height) in [(640.0, 360.0), (1280.0, 720.0)] {
                game.resize(width, height);
                let tallest =
                    game.all::<(&Puppet, &Rig)>().iter().map(|it| it.1.info.size.y).fold(0.0, f32::max);
                for at in PanelId::all().filter(|it| it.row() == 0) {
                    assert!(
                        !game.covers(spot(at) + Vec3::Y * tallest * 0.97),
                        "{way:?} at {width}, {at}: {}",
                        game.words()
                    );
                }
            }
        }
        *game = Unseen::in_cabin(&folder);
    }
}

#[test]
fn a_tall_fighter_is_seen_through_only_while_it_would_hide_somebody() {
    for (behind, is_thinned) in [(5, true), (6, false)] {
        let game = &mut Unseen::watching(&bout(&[("wick", 12), ("dredger", 15), ("clack", behind)]));
        game.ticks(3);
        let thinned =
            game.all::<(&Puppet, &Thinned)>().into_iter().filter(|it| it.1.0.is_some()).map(|it| it.0.id.0);
        assert_eq!(thinned.collect::<Vec<_>>(), Vec::from_iter(is_thinned.then_some(1)));
    }
}

#[test]
fn every_rule_of_a_diagram_is_drawn_in_the_smallest_window() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The ladder", "1 · Low Tide"]);
    game.resize(640.0, 360.0);
    let grids: Vec<Vec<_>> = game.all::<(&Ruled, &Children)>().iter().map(|it| it.1.to_vec()).collect();
    assert!(grids.len() > 6);
    for panels in grids {
        let edges = |place: usize| {
            let (node, at) =
                game.app.world().entity(panels[place]).components::<(&ComputedNode, &UiGlobalTransform)>();
            Rect::from_center_size(at.translation, node.size)
        };
        assert!((0..5).all(|it| edges(it + 1).min.x - edges(it).max.x >= 1.0));
        assert!([0, 6].into_iter().all(|it| edges(it + 6).min.y - edges(it).max.y >= 1.0));
    }
}

#[test]
fn no_panel_covers_a_duels_sight_however_it_is_aimed() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["The voyage", "Seed"]);
    game.type_in("4\n");
    game.choose(Keys, &["Fight a gun duel"]);
    game.resize(640.0, 360.0);
    game.press(KeyCode::ArrowUp);
    for elevation in [40, 88, -80] {
        let Some(Place::Duel(duel)) = &mut game.trip().place else { panic!() };
        assert!(matches!(duel.phase, Phase::Aiming(_)));
        duel.scene.bodies[duel.up].elevation = elevation;
        let sight = duel.sight().extend(1.0);
        game.ticks(100);
        assert!(!game.covers(sight) && (0.0..360.0).contains(&game.on_screen(sight).y), "{elevation}");
        game.must_show(&[&format!("{elevation}°"), "up to 30 damage"]);
    }
}

#[test]
fn the_keys_follow_the_screen_however_an_island_is_turned() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::open(folder.path(), Opening::Menu);
    game.choose(Keys, &["Skip the lessons", "The voyage", "Explore islands"]);
    let mut views = Vec::new();
    for _ in 0..4 {
        game.press(KeyCode::KeyX);
        game.ticks(25);
        game.set(Finger::Key(KeyCode::ArrowRight), true);
        game.ticks(2);
        game.set(Finger::Key(KeyCode::ArrowRight), false);
        let Some(Place::Islands(islands)) = &game.trip().place else { panic!() };
        let (facing, right) = (islands.facing, game.eye().right().xz());
        assert!(facing.dot(right) > 0.99 && views.iter().all(|it: &Vec2| it.dot(right) < 0.1));
        views.push(right);
    }
    game.press(KeyCode::Space);
    let stopped_at = game.trip().run.ticks;
    game.ticks(30);
    game.must_show(&["You"]);
    assert_eq!(game.trip().run.ticks, stopped_at);
}
