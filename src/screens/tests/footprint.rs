//! What the game holds on to, and what low detail saves.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy::text::{FontAtlasSet, TextLayoutInfo};
use bevy::window::WindowResized;
use tidewire_content::{Look, StorePath, read_picture};
use tidewire_play::save::Settings;
use tidewire_testkit::*;
use tidewire_view::{Act, FRAMES, Flipbooks, Standing, Strip, bind_flipbooks};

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
    assert!(game.app.world().resource::<FontAtlasSet>().len() <= 12);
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
fn every_frame_of_an_effect_is_whole_in_the_one_picture() {
    let game = Unseen::watching(&duel(11, 16));
    let store = &game.app.world().resource::<tidewire_battle::Game>().store;
    let (atlas, cells) = bind_flipbooks(store, false).unwrap();
    assert!(atlas.width().max(atlas.height()) <= 4096);
    let books = game.app.world().resource::<Flipbooks>();
    for (name, strip, row, rows) in [
        ("looks/plain", Strip::of(Look::Plain, Act::WindUp), 0, 4),
        ("looks/water", Strip::of(Look::Water, Act::Ground), 3, 4),
        ("strips/barrier", books.barrier, 0, 1),
        ("strips/warp", books.warp, 0, 1),
    ] {
        let file = StorePath::built_in(&format!("assets/effects/{name}.png"));
        let sheet = read_picture(store, &file).unwrap().into_rgba8();
        let side = sheet.height() / rows;
        for frame in 0..FRAMES {
            let cell = cells[strip.cell(frame)];
            let kept = Rect::from_corners(cell.in_frame.min * side as f32, cell.in_frame.max * side as f32)
                .inflate(0.25);
            let shift = cell.in_atlas.min * UVec2::from(atlas.dimensions()).as_vec2()
                - cell.in_frame.min * side as f32;
            for (x, y) in (0..side).flat_map(|x| (0..side).map(move |y| (x, y))) {
                let (drawn, middle) =
                    (sheet[(frame as u32 * side + x, row * side + y)], UVec2::new(x, y).as_vec2() + 0.5);
                if kept.contains(middle) {
                    assert_eq!(atlas[(middle + shift).as_uvec2().into()], drawn, "{name} {frame}");
                } else {
                    assert_eq!(drawn[3], 0, "{name} {frame}");
                }
            }
        }
    }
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
