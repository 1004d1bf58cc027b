//! What a result shows of a battle's rewards.

use bevy::prelude::*;
use tidewire_play::modes::Rewards;
use tidewire_play::rewards::Rating;
use tidewire_view::audio::Speaker;
use tidewire_view::{Frame, Scene};
use tidewire_words::{called, t};

use super::play::Playing;
use super::terms::prose;
use super::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pin_medals.run_if(in_state(Scene::Battle)).after(Frame::Overlay));
}

const MEDAL_SECONDS: f32 = 0.11;

/// With its turn to be pinned on, from 1.
#[derive(Component)]
struct Medal(u32);

fn pin_medals(
    mut medals: Query<(&Medal, &mut UiTransform)>,
    playing: Res<Playing>,
    mut last_turn: Local<u32>,
    mut speaker: Speaker,
) {
    let turn = playing.since_finish.saturating_sub(playing.result_delay).as_secs_f32() / MEDAL_SECONDS;
    for (&Medal(own), mut transform) in &mut medals {
        transform.scale =
            Vec2::splat(EaseFunction::BackOut.sample_clamped((turn - own as f32) / 1.5).max(0.01));
        if own > *last_turn && own == turn as u32 {
            speaker.play(|sounds| &sounds.medal);
        }
    }
    *last_turn = turn as u32;
}

pub(super) fn show_rewards(rewards: &Rewards, theme: Theme, board: &mut ChildSpawnerCommands) {
    if !rewards.news.is_empty() {
        let news: Vec<_> = rewards.news.iter().map(ToString::to_string).collect();
        board.spawn(theme.caption(&news.join(" · "), 20.0, [420.0, 50.0], DEEP_GREEN));
    }
    let Some((rating, record, par)) = rewards.rated else { return };
    let words = t!(
        "rating",
        rank = called("rank", rating.rank()),
        marks = rating.marks(),
        most = Rating::FULL.marks()
    );
    board.spawn(prose(theme, &words, 28.0, [400.0, 36.0], VIOLET));
    let time = if rating.time == Rating::FULL.time { "rating-within-par" } else { "rating-over-par" };
    let lines = [
        (t!(time, par = format!("{}:{:02}", par / 60, par % 60)), rating.time, Rating::FULL.time),
        (t!("rating-hits", count = record.hits_taken), rating.hits, Rating::FULL.hits),
        (t!("rating-counters", count = record.counters), rating.counters, Rating::FULL.counters),
    ];
    let mut turns = 1..;
    for (words, marks, full) in lines {
        board.spawn(Node { width: px(370), ..row(2.0) }).with_children(|line| {
            line.spawn((
                Node { width: px(240), ..default() },
                prose(theme, &words, 20.0, [236.0, 26.0], INK),
            ));
            for mark in 0..full {
                let socket = ImageNode::new(theme.0.medal.clone()).with_color(Color::BLACK.with_alpha(0.3));
                let mut socket = line.spawn((sized(30.0, 30.0), socket));
                if mark < marks
                    && let Some(turn) = turns.next()
                {
                    socket.with_child((Medal(turn), icon(&theme.0.medal, 30.0)));
                }
            }
        });
    }
    if record.counters == 0 {
        board.spawn(theme.fitted(t!("rating-counter-land-chip"), 16.0, [416.0, 20.0], FADED_INK));
    }
}
