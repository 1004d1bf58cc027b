//! What the game holds on to, and what low detail saves.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy::render::batching::NoAutomaticBatching;
use bevy::text::{FontAtlasSet, TextLayoutInfo};
use bevy::window::WindowResized;
use tidewire_battle::{Body, Button};
use tidewire_content::read_picture;
use tidewire_play::save::Settings;
use tidewire_play::session::Session;
use tidewire_screens::Diagram;
use tidewire_testkit::*;
use tidewire_view::palette::SAFFRON;
use tidewire_view::{FRAMES, Portraits, SceneChanged, Standing, Strip};

use super::pages::{WAYS, ready_for_a_tour};
use super::player::Hand::Keys;
use super::unseen::Unseen;

#[test]
fn resizing_the_window_piles_up_no_letters_and_loses_none_that_show() {
    let game = &mut Unseen::watching(&duel(11, 16));
    for step in 0..30 {
        let (world, width, height) = (game.app.world_mut(), 1270.0 - 10.0 * step as f32, 720.0);
        let (window, mut settings) = world.query::<(Entity, &mut Window)>().single_mut(world).unwrap();
        settings.resolution.set(width, height);
        world.write_message(WindowResized { window, width, height });
        game.ticks(2);
    }
    assert!(game.app.world().resource::<FontAtlasSet>().len() <= 20);
    let glyphs = game.all::<&TextLayoutInfo>().into_iter().flat_map(|it| &it.glyphs);
    let shown: Vec<_> = glyphs.map(|it| it.atlas_info.texture).collect();
    let images = game.app.world().resource::<Assets<Image>>();
    assert!(!shown.is_empty() && shown.iter().all(|&it| images.contains(it)));
}

#[test]
fn a_page_that_is_left_alone_builds_and_sets_nothing_again() {
    let (_folder, game) = &mut ready_for_a_tour();
    game.choose(Keys, &["Come aboard"]);
    let nodes = |game: &mut Unseen| -> HashSet<_> {
        let all = game.all::<(Entity, &Node, Option<Ref<Text>>)>().into_iter();
        all.map(|(entity, _, text)| (entity, text.map(|it| it.last_changed()))).collect()
    };
    // A lobby follows the network.
    for (way, page) in WAYS.into_iter().filter(|it| it.1 != "Lobby") {
        game.choose(Keys, way);
        game.ticks(20);
        let before = nodes(game);
        game.ticks(20);
        assert!(!before.is_empty() && nodes(game) == before, "{page}");
        way.iter().for_each(|_| game.back(Keys));
    }
}

#[test]
fn letters_are_moved_whole_into_small_pictures() {
    let game = &mut Unseen::watching(&duel(11, 16));
    game.ticks(2);
    let glyphs = game.all::<&TextLayoutInfo>().into_iter().flat_map(|it| &it.glyphs);
    let letters: Vec<_> = glyphs.map(|it| it.atlas_info.clone()).filter(|it| !it.rect.is_empty()).collect();
    assert!(letters.len() > 20);
    let world = game.app.world();
    for letter in letters {
        let picture = world.resource::<Assets<Image>>().get(letter.texture).unwrap();
        assert_eq!(picture.width(), 256);
        let atlases = world.resource::<FontAtlasSet>().values().flatten();
        let own = atlases.filter(|it| it.texture.id() == letter.texture);
        assert!(own.flat_map(|it| &it.texture_atlas.textures).any(|it| it.as_rect() == letter.rect));
        let rect = letter.rect.as_urect();
        let mut pixels = (rect.min.x..rect.max.x).flat_map(|x| (rect.min.y..rect.max.y).map(move |y| (x, y)));
        assert!(pixels.any(|(x, y)| picture.get_color_at(x, y).unwrap().alpha() > 0.0));
    }
}

#[test]
fn every_frame_of_every_effect_is_whole_after_trimming() {
    let game = Unseen::watching(&duel(11, 16));
    let store = &game.app.world().resource::<tidewire_battle::Game>().store;
    for strip in Strip::all() {
        let (atlas, cells) = strip.read(store, false).unwrap();
        let row = read_picture(store, &strip.file()).unwrap().into_rgba8();
        let side = row.height();
        assert_eq!(cells.len(), FRAMES);
        for (frame, cell) in (0..).zip(cells) {
            let kept = Rect::from_corners(cell.in_frame.min * side as f32, cell.in_frame.max * side as f32)
                .inflate(0.25);
            let shift = cell.in_atlas.min * UVec2::from(atlas.dimensions()).as_vec2()
                - cell.in_frame.min * side as f32;
            for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
                let (drawn, middle) = (row[(frame * side + x, y)], UVec2::new(x, y).as_vec2() + 0.5);
                if kept.contains(middle) {
                    assert_eq!(atlas[(middle + shift).as_uvec2().into()], drawn, "{strip:?} {frame}");
                } else {
                    assert_eq!(drawn[3], 0, "{strip:?} {frame}");
                }
            }
        }
    }
}

#[test]
fn hits_and_steps_change_the_corner_cards_without_building_them_again() {
    let bout = duel(11, 16).chips(0, &["sweep"]).tap(1, Button::Shoot, 30).tap(0, Button::Down, 60);
    let game = &mut Unseen::watching(&bout);
    game.ticks(20);
    let cards = |game: &mut Unseen| {
        let pictures = game.all::<(Entity, &ImageNode)>().into_iter().map(|it| it.0).collect::<HashSet<_>>();
        (pictures, game.all::<&Diagram>()[0].hits)
    };
    let (before, reach) = cards(game);
    game.ticks(70);
    let (after, new_reach) = cards(game);
    assert!(before.is_subset(&after));
    assert_eq!([reach, new_reach].map(|it| spaced(it.iter())), ["2 12 22", "12 22"]);
    let saffron = |&panel: &Entity| game.app.world().get::<BackgroundColor>(panel).unwrap().0 == SAFFRON;
    let hp = game.session().battle().get::<Body>(Session::FIRST).unwrap().hp;
    let mut grids = game.app.world().try_query::<(&Diagram, &Children)>().unwrap();
    let panels = grids.iter(game.app.world()).next().unwrap().1.to_vec();
    assert_eq!(panels.into_iter().filter(saffron).count(), 2);
    // On the card, and on the tag at the heels.
    assert!(hp < 500);
    assert_eq!(game.all::<&Text>().into_iter().filter(|it| it.0 == hp.to_string()).count(), 2);
}

#[test]
fn outlined_words_are_set_twice_and_drawn_nine_times() {
    let game = &mut Unseen::watching(&duel(11, 16).hp_of(0, 10, 500).uses(0, &[("fresh_water", 10)]));
    game.ticks(1);
    let copies = |game: &mut Unseen| {
        let healed = game.all::<(&Text, &TextLayoutInfo)>().into_iter().filter(|it| it.0.0 == "+25");
        let mut copies = Vec::from_iter(healed.map(|it| it.1.glyphs.len() / 3));
        copies.sort();
        copies
    };
    let mut seen = Vec::from_iter((0..120).map(|_| {
        game.ticks(1);
        copies(game)
    }));
    seen.dedup();
    // The chip's own card has the same figure.
    assert!(seen.contains(&vec![1, 8]) && seen.iter().flatten().all(|it| [1, 8].contains(it)), "{seen:?}");
}

#[test]
fn a_new_scene_lets_go_of_what_the_last_one_stamped() {
    let game = &mut Unseen::watching(&duel(11, 16).uses(0, &[("flare", 10), ("sweep", 70)]));
    game.ticks(200);
    let prints = |game: &mut Unseen| {
        game.all::<(&NoAutomaticBatching, &Visibility)>()
            .into_iter()
            .filter(|it| it.1 == Visibility::Hidden)
            .count()
    };
    assert!(prints(game) > 3);
    game.app.world_mut().trigger(SceneChanged);
    game.ticks(1);
    assert!(prints(game) < 3, "{}", prints(game));
}

#[test]
fn models_that_are_no_longer_shown_are_let_go() {
    let folder = folder_of(&[]);
    let game = &mut Unseen::in_cabin(&folder);
    game.choose(Keys, &["Online"]);
    game.go_to(Keys, "Navi");
    let held = |game: &Unseen| {
        game.app
            .world()
            .resource::<Assets<bevy::mesh::skinning::SkinnedMeshInverseBindposes>>()
            .ids()
            .collect::<HashSet<_>>()
    };
    let mut seen = HashSet::new();
    for _ in 0..2 * BUILT_IN.navis.len() {
        game.press(KeyCode::ArrowRight);
        game.ticks(30);
        game.load();
        seen.extend(held(game));
    }
    assert!(held(game).len() < seen.len());
    assert_eq!(game.all::<&Standing>().len(), 2);
}

#[test]
fn low_detail_takes_triangles_away_and_full_detail_gives_them_back() {
    let game = &mut Unseen::watching(&duel(11, 16));
    let shown: Vec<_> = (game.all::<&Mesh3d>().into_iter().cloned()).collect();
    let [full, low, full_again] = [false, true, false].map(|is_low| {
        game.app.world_mut().resource_mut::<Settings>().low_detail = is_low;
        game.frame(default());
        let meshes = game.app.world().resource::<Assets<Mesh>>();
        shown.iter().filter_map(|it| meshes.get(it)?.indices()).map(|it| it.len() / 3).sum::<usize>()
    });
    assert!((full / 10..full * 6 / 10).contains(&low), "{low} of {full}");
    assert_eq!(full_again, full);
}

#[test]
fn a_new_scene_keeps_only_the_newest_portraits_and_those_on_show() {
    let game = &mut Unseen::watching(&duel(11, 16));
    let take = |mut portraits: Portraits| {
        Vec::from_iter(BUILT_IN.fighters().take(12).map(|it| portraits.of_fighter(&it, 20.0)))
    };
    let taken = game.app.world_mut().run_system_cached(take).unwrap();
    let (ids, _on_show) = (Vec::from_iter(taken.iter().map(Handle::id)), taken.into_iter().next());
    game.load();
    game.ticks(10);
    game.app.world_mut().trigger(SceneChanged);
    game.ticks(3);
    let images = game.app.world().resource::<Assets<Image>>();
    assert_eq!(spaced((0..12).filter(|&it| images.contains(ids[it]))), "0 4 5 6 7 8 9 10 11");
}
