//! Words of the game's own are underlined wherever a card has them, and explain themselves under the pointer.

use bevy::ecs::spawn::SpawnWith;
use bevy::prelude::*;
use bevy::text::{TextLayoutInfo, Underline};
use tidewire_play::cards::{Term, find_terms};
use tidewire_view::Frame;

use super::sheet::{Depth, Sheet};
use super::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, explain_under_pointer.in_set(Frame::Overlay));
}

const NOTE: Vec2 = Vec2::new(380.0, 104.0);

/// On a text, with the terms in it. Each is a span, with a plain span after it.
#[derive(Component)]
pub(super) struct Marked(pub Vec<Term>);

/// Like `Theme::fitted`.
pub(super) fn prose(
    theme: Theme,
    words: &str,
    size: f32,
    room: [f32; 2],
    color: Color,
) -> impl Bundle + use<> {
    let (Text(text), font, color, layout) = theme.fitted(words, size, room, color);
    let (places, terms): (Vec<_>, Vec<_>) = find_terms(&text).into_iter().unzip();
    let starts: Vec<_> = places.iter().map(|it| it.start).chain([text.len()]).collect();
    let spans: Vec<_> = places
        .iter()
        .zip(&starts[1..])
        .map(|(term, &next)| [text[term.clone()].to_owned(), text[term.end..next].to_owned()])
        .collect();
    let style = (font.clone(), color);
    let spawn_spans = SpawnWith(move |parent: &mut ChildSpawner| {
        for [term, rest] in spans {
            parent.spawn((TextSpan(term), style.clone(), Underline));
            parent.spawn((TextSpan(rest), style.clone()));
        }
    });
    (Text::new(&text[..starts[0]]), font, color, layout, Marked(terms), Children::spawn(spawn_spans))
}

fn explain_under_pointer(
    texts: Query<(&Marked, &TextLayoutInfo, &ComputedNode, &UiGlobalTransform)>,
    (window, scale): (Single<&Window>, Res<UiScale>),
    mut sheet: Sheet<(Term, IVec2)>,
) {
    let pixel = window.scale_factor() * scale.0;
    let shown = window.physical_cursor_position().and_then(|pointer| {
        texts.iter().find_map(|(marked, layout, node, place)| {
            let corner = place.translation - node.size / 2.0;
            let run = layout
                .run_geometry
                .iter()
                .find(|it| it.section_index % 2 == 1 && it.bounds.contains(pointer - corner))?;
            let under = (corner + Vec2::new(run.bounds.min.x, run.bounds.max.y)) / pixel;
            let room = window.physical_size().as_vec2() / pixel - NOTE - 8.0;
            let top = if under.y > room.y { under.y - NOTE.y - 30.0 } else { under.y + 4.0 };
            Some((*marked.0.get(run.section_index / 2)?, Vec2::new(under.x.min(room.x), top).as_ivec2()))
        })
    });
    sheet.show(Depth::Notices, shown, |&(term, corner), window, theme| {
        let note = Node {
            left: px(corner.x),
            top: px(corner.y),
            width: px(NOTE.x),
            padding: UiRect::axes(px(10), px(4)),
            ..floating(column(0.0))
        };
        let meaning = theme.fitted(&term.meaning(), 17.0, [NOTE.x - 24.0, NOTE.y - 32.0], CREAM);
        window
            .spawn((plate(note, INK, 0.0, 10.0), children![theme.line(term.name(), 19.0, SAFFRON), meaning]));
    });
}
