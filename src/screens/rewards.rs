//! What a result shows of a battle's rewards.

use bevy::prelude::*;
use tidewire_battle::Card;
use tidewire_content::{FormKind, Rarity};
use tidewire_play::modes::Rewards;
use tidewire_play::rewards::Rating;
use tidewire_view::audio::Speaker;
use tidewire_view::{Frame, Library, Scene};

use super::chip_card::chip_picture;
use super::fitting_card::emblem;
use super::play::{Playing, RESULT_DELAY};
use super::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pin_medals.run_if(in_state(Scene::Battle)).after(Frame::Overlay));
}

const MAX_FITTINGS: usize = 3;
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
    let turn = playing.since_finish.saturating_sub(RESULT_DELAY).as_secs_f32() / MEDAL_SECONDS;
    for (&Medal(own), mut transform) in &mut medals {
        transform.scale =
            Vec2::splat(EaseFunction::BackOut.sample_clamped((turn - own as f32) / 1.5).max(0.01));
        if own > *last_turn && own == turn as u32 {
            speaker.play(|sounds| &sounds.medal);
        }
    }
    *last_turn = turn as u32;
}

pub(super) fn show_rewards(
    rewards: &Rewards,
    library: &Library,
    theme: Theme,
    board: &mut ChildSpawnerCommands,
) {
    let Some((rating, record, par)) = rewards.rated else { return };
    board.spawn(theme.line(format!("Rating: {:?}", rating.rank()), 30.0, VIOLET));
    let lines = [
        (format!("Time, against {}:{:02}", par / 60, par % 60), rating.time, Rating::FULL.time),
        (format!("Hits taken: {}", record.hits_taken), rating.hits, Rating::FULL.hits),
        (format!("Counters: {}", record.counters), rating.counters, Rating::FULL.counters),
    ];
    let mut turns = 1..;
    for (words, marks, full) in lines {
        board.spawn(Node { width: px(370), ..row(2.0) }).with_children(|line| {
            line.spawn((
                Node { width: px(240), ..default() },
                theme.fitted(&words, 20.0, [236.0, 26.0], INK),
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
    if record.counters == 0 && rewards.fittings.is_empty() {
        board.spawn(theme.line("To counter, land a chip just before a virus strikes.", 16.0, FADED_INK));
    }
    board.spawn(row(8.0)).with_children(|cards| {
        for Card { def, letter } in &rewards.chips {
            let color = if def.rarity == Rarity::Common { FADED_INK } else { VIOLET };
            let grade =
                children![theme.flag(*letter, 20.0), theme.line(format!("{:?}", def.rarity), 16.0, color)];
            let words = children![theme.fitted(&def.name, 18.0, [120.0, 34.0], INK), (row(6.0), grade)];
            let reward = Node { padding: UiRect::all(px(3)), width: px(208), ..row(5.0) };
            cards.spawn((
                plate(reward, Color::WHITE, 2.0, 8.0),
                children![chip_picture(def, 72.0, library), (column(0.0), words)],
            ));
        }
    });
    board.spawn(row(8.0)).with_children(|line| {
        let room = 420.0 / rewards.fittings.len().min(MAX_FITTINGS) as f32 - 54.0;
        for fitting in rewards.fittings.iter().take(MAX_FITTINGS) {
            line.spawn(row(2.0)).with_children(|it| {
                emblem(fitting, 42.0, library, theme, it);
                it.spawn(theme.fitted(&fitting.name, 18.0, [room, 42.0], INK));
            });
        }
    });
    let forms: Vec<_> = rewards
        .forms
        .iter()
        .map(|form| match form.kind {
            FormKind::Temper { .. } => format!("New temper: {}", form.name),
            FormKind::Rig { .. } => format!("New rig: {}", form.name),
            FormKind::Bond { .. } => format!("New bond: {}", form.name),
        })
        .chain(rewards.hull.map(|hull| format!("Your hull grows to {} cells", hull.cells().count())))
        .collect();
    if !forms.is_empty() {
        board.spawn(theme.caption(&forms.join(" · "), 20.0, [420.0, 50.0], VERMILION));
    }
    board.spawn(theme.rope());
}
