//! Finds what is wrong with the layout of the page that is open, in windows of many shapes and in each language.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::window::WindowResized;
use tidewire_play::save::Settings;
use tidewire_words::PSEUDO;

use super::unseen::{Unseen, text_of};

const WINDOWS: [(f32, f32); 8] = [
    (640.0, 360.0),
    (960.0, 540.0),
    (1024.0, 768.0),
    (1280.0, 800.0),
    (1920.0, 1080.0),
    (2560.0, 1080.0),
    (3840.0, 2160.0),
    (1280.0, 720.0),
];

/// Where a node is drawn, less what rounding to pixels may add.
fn rectangle(world: &World, entity: Entity) -> Rect {
    let (node, place) = world.entity(entity).components::<(&ComputedNode, &UiGlobalTransform)>();
    let corner = place.translation - node.size / 2.0;
    let size = world
        .get::<TextLayoutInfo>(entity)
        .map_or(node.size, |text| (text.size * text.scale_factor).max(node.size));
    Rect::from_corners(corner, corner + size).inflate(-1.5)
}

fn ancestors(world: &World, entity: Entity) -> impl Iterator<Item = Entity> {
    let parent = |&entity: &Entity| world.get::<ChildOf>(entity).map(ChildOf::parent);
    std::iter::successors(parent(&entity), parent)
}

/// What leaves its window or its card, and what lies on something else.
fn faults(game: &mut Unseen, window: Rect) -> Vec<String> {
    let nodes: Vec<_> = game.all::<(Entity, &Node)>().into_iter().map(|(entity, _)| entity).collect();
    let world = game.app.world();
    let depth = |entity| ancestors(world, entity).find_map(|it| world.get::<GlobalZIndex>(it)).map(|it| it.0);
    let words = |entity| text_of(world, entity).filter(|text| !text.is_empty());
    let is_card =
        |&entity: &Entity| world.get::<BackgroundColor>(entity).is_some_and(|it| it.0.alpha() == 1.0);
    let is_within = |inner: Rect, outer: Rect| outer.inflate(1.5).intersect(inner) == inner;
    // Labels follow the fighters wherever they go, and a dialog lies over a veiled battle.
    let veiled = nodes.iter().filter_map(|&it| world.get::<GlobalZIndex>(it)).any(|it| it.0 == 3);
    let nodes = nodes.into_iter().filter(|&it| depth(it) > Some(if veiled { 3 } else { 0 }));
    let (mut faults, mut placed) = (Vec::new(), Vec::<(Entity, Rect)>::new());
    for entity in nodes {
        let (rect, card) = (rectangle(world, entity), ancestors(world, entity).find(is_card));
        if words(entity).is_none() && !(is_card(&entity) && card.is_none()) {
            continue;
        }
        if !is_within(rect, window) || card.is_some_and(|card| !is_within(rect, rectangle(world, card))) {
            faults.push(format!("{:?} at {rect:?} is clipped", words(entity)));
        }
        // An outline is the same words again.
        let may_touch = |other| match (words(entity), words(other)) {
            (None, None) => false,
            (own, others) => own == others || own.and(others).is_none(),
        };
        let under =
            placed.iter().filter(|&&(other, its)| !may_touch(other) && !its.intersect(rect).is_empty());
        faults.extend(
            under.map(|&(other, _)| format!("{:?} at {rect:?} is on {:?}", words(entity), words(other))),
        );
        placed.push((entity, rect));
    }
    faults
}

pub fn audit(game: &mut Unseen, screen: &str, shows: &str) -> Vec<String> {
    let mut all = Vec::new();
    game.load();
    game.ticks(15);
    assert!(game.words().contains(shows), "{screen} shows {}", game.words());
    for (width, height) in WINDOWS {
        let world = game.app.world_mut();
        let (window, mut settings) = world.query::<(Entity, &mut Window)>().single_mut(world).unwrap();
        settings.resolution.set(width, height);
        world.write_message(WindowResized { window, width, height });
        for _ in 0..3 {
            game.frame(default());
        }
        let faults = faults(game, Rect::new(0.0, 0.0, width, height));
        all.extend(faults.into_iter().map(|fault| format!("{screen} at {width}x{height}: {fault}")));
    }
    all.extend(audit_languages(game).into_iter().map(|fault| format!("{screen} in {fault}")));
    all
}

/// Keys' caps, units, addresses and the like, and what the manual says stays in English.
fn is_the_same_everywhere(text: &str) -> bool {
    let mut words = text
        .split(|it: char| !it.is_alphabetic())
        .filter(|it| it.len() > 1 && it.is_ascii() && it.contains(['a', 'e', 'i', 'o', 'u']));
    let is_from_outside = [".ron", "/", "_", "passive: ", "«Tester»", "TW1", "ommodore", "Wembley"]
        .iter()
        .any(|it| text.contains(it));
    is_from_outside || words.all(|it| ["Esc", "Tab", "Shift", "Start", "Select", "hand"].contains(&it))
}

/// Also finds what is cut short there but not in English, and what the made-up language leaves as it was.
fn audit_languages(game: &mut Unseen) -> Vec<String> {
    let texts_in = |game: &mut Unseen, tag: &str| {
        game.app.world_mut().resource_mut::<Settings>().language = Some(tag.into());
        for _ in 0..3 {
            game.frame(default());
        }
        let all = Vec::from_iter(game.all::<(Entity, &Text)>().into_iter().map(|it| it.0));
        // A label that floats up from a hit keeps the words that it began with.
        let world = game.app.world();
        let is_a_label = |&it: &Entity| {
            ancestors(world, it).find_map(|it| world.get::<GlobalZIndex>(it)).is_none_or(|it| it.0 == 0)
        };
        Vec::from_iter(all.into_iter().filter(|it| !is_a_label(it)).filter_map(|it| text_of(world, it)))
    };
    let is_cut = |text: &&String| text.ends_with('…') && !text.contains("mm") && !text.contains("WWW");
    let (english, mut all) = (texts_in(game, "en"), Vec::new());
    for tag in [PSEUDO, "es", "pt-BR", "ja"] {
        let texts = texts_in(game, tag);
        let mut faults = faults(game, Rect::new(0.0, 0.0, 1280.0, 720.0));
        if texts.iter().filter(is_cut).count() > english.iter().filter(is_cut).count() {
            faults.push(format!("one is cut short: {:?}", Vec::from_iter(texts.iter().filter(is_cut))));
        }
        // A question keeps the words that it was asked in, and bones go by the names that files give them.
        let is_all_translated = tag == PSEUDO && !matches!(game.page(), "Confirm" | "Bones");
        let untranslated = texts.iter().filter(|it| is_all_translated && !is_the_same_everywhere(it));
        faults.extend(untranslated.map(|it| format!("{it:?} is in no message")));
        all.extend(faults.into_iter().map(|fault| format!("{tag}: {fault}")));
    }
    texts_in(game, "en");
    all
}
