//! What the game holds on to, and what low detail saves.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy::text::{FontAtlasSet, TextLayoutInfo};
use bevy::window::WindowResized;
use tidewire_play::save::Settings;
use tidewire_testkit::*;
use tidewire_view::Standing;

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
