//! The pages that correct a model's fit by eye. Each change shows at once, and Save writes it to the file.

use std::cell::Cell;
use std::sync::Arc;

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::{Animation, Bone, Clip, Fit, title_of};
use tidewire_model::{ModelInfo, Origin};
use tidewire_play::modding::save_fit;
use tidewire_view::Motion;
use tidewire_words::{decimal, local, t};

use super::{Pose, Workshop};
use crate::Launch;
use crate::menu::{About, Menu, Style};
use crate::notices::Notice;
use crate::route::{Page, Pages, Route};

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Adjust, adjust).page(Page::Clips, clips).page(Page::Bones, bones).page(Page::Parts, parts);
}

const FACING_STEP: usize = 15;
/// In hundredths of a panel.
const HEIGHTS: std::ops::RangeInclusive<i32> = 20..=200;
const GRIPS: std::ops::RangeInclusive<i32> = -60..=60;
const FROM_THE_FRONT: f32 = 0.0;
const FROM_THE_SIDE: f32 = 90.0;
const THREE_QUARTERS: f32 = 45.0;

fn pose(degrees: f32, motion: impl Into<Motion>) -> Pose {
    Pose { degrees, motion: motion.into(), is_armed: false, marked: None }
}

/// The steps, with the present value among them.
fn steps(all: impl Iterator<Item = i32>, now: i32, name: impl Fn(i32) -> String) -> Vec<(i32, String)> {
    let mut steps: Vec<_> = all.chain([now]).collect();
    steps.sort_unstable();
    steps.dedup();
    steps.into_iter().map(|it| (it, name(it))).collect()
}

fn hundredths(value: f32) -> i32 {
    (value * 100.0).round() as i32
}

/// To four figures, so that the file stays readable.
fn rounded(value: f32) -> f32 {
    format!("{value:.3e}").parse().unwrap_or(value)
}

/// A dial among the model's nodes, which marks the one that is browsed. Says whether it was changed.
fn node_dial(
    menu: &mut Menu,
    [label, none, about]: [&str; 3],
    node: &mut Option<String>,
    model: &ModelInfo,
    marked: &mut Option<Option<String>>,
) -> bool {
    let nodes = model.nodes.iter().chain(node.iter().filter(|it| !model.nodes.contains(it)));
    let nodes = nodes.filter(|it| !it.is_empty()).map(|it| (Some(it.clone()), it.clone()));
    let (settings, browsed): (Vec<_>, _) =
        ([(None, none.into())].into_iter().chain(nodes).collect(), Cell::new(None));
    let is_changed = menu.add(label).telling_dial(node, &settings, |it| {
        browsed.set(Some(it.clone()));
        About::text(about)
    });
    *marked = browsed.take().or(marked.take());
    is_changed
}

/// None until the model is there.
fn begin(title: &str, workshop: &Workshop, menu: &mut Menu) -> Option<(Arc<ModelInfo>, Fit)> {
    menu.begin(title, Style::List);
    if workshop.model.is_none() {
        menu.add(t!("adjust-opening-the-model")).dim_if(true);
    }
    Some((workshop.model.clone()?, workshop.fit.clone()))
}

fn adjust(
    (game, launch): (Res<Game>, Res<Launch>),
    mut workshop: ResMut<Workshop>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut notice: ResMut<Notice>,
) {
    let title = t!("adjust-adjust", name = local(&workshop.bench.name));
    let Some((model, mut fit)) = begin(&title, &workshop, &mut menu) else { return };
    let mut shown = pose(THREE_QUARTERS, Clip::Idle);

    let mut turn = (fit.turn.unwrap_or(model.turn).round() as i32).rem_euclid(360);
    let turns = steps((0..360).step_by(FACING_STEP), turn, |it| format!("{it}°"));
    let row = menu.add(t!("adjust-facing")).about(t!("adjust-turn-until-looks"));
    shown.degrees = if row.has_cursor { FROM_THE_FRONT } else { shown.degrees };
    if row.dial(&mut turn, turns) {
        fit.turn = Some(turn as f32);
    }

    let units = model.size.y / model.scale;
    let mut height = hundredths(units * fit.scale.unwrap_or(model.scale));
    let heights =
        steps(HEIGHTS.step_by(5), height, |it| t!("adjust-height", height = decimal(it as f32 / 100.0, 2)));
    let about = t!("adjust-how-tall-stands");
    if menu.add(t!("adjust-size")).about(about).dial(&mut height, heights) {
        fit.scale = Some(rounded(height as f32 / 100.0 / units));
    }

    let own = Clip::ALL.into_iter().filter(|&it| model.origin(it) == Origin::Own).count();
    let bones = if model.bones.is_empty() {
        t!("none").into()
    } else {
        t!("adjust-found", count = model.bones.len())
    };
    for (page, label, value, about) in [
        (Page::Clips, t!("adjust-clips"), t!("adjust-its-own", own), t!("adjust-which-animation-plays")),
        (Page::Bones, t!("adjust-bones"), bones, t!("adjust-which-nodes-shared")),
        (
            Page::Parts,
            t!("adjust-parts"),
            t!("adjust-hidden-2", count = model.hidden.len()),
            t!("adjust-hide-spare-weapons"),
        ),
    ] {
        if menu.add(label).value(value).about(about).picked() {
            route.open(page);
        }
    }

    let (mut attach, mut marked) = (fit.attach.clone(), None);
    let guess = model.attach.as_deref().filter(|_| attach.is_none()).unwrap_or(t!("adjust-guess"));
    let words = [t!("adjust-attach-to"), guess, t!("adjust-node-carries-chips")];
    if node_dial(&mut menu, words, &mut attach, &model, &mut marked) {
        fit.attach = attach;
    }
    let mut grip = fit.grip.map_or([0.0; 3], <[f32; 3]>::from);
    let mut view = marked.is_some().then_some(THREE_QUARTERS);
    let ways = [
        (t!("adjust-grip-ahead"), FROM_THE_SIDE),
        (t!("adjust-grip-up"), FROM_THE_SIDE),
        (t!("adjust-grip-left"), FROM_THE_FRONT),
    ];
    for (place, (label, degrees)) in ways.into_iter().enumerate() {
        let mut shift = hundredths(grip[place]);
        let shifts = steps(GRIPS.step_by(2), shift, |it| {
            if it < 0 { "" } else { "+" }.to_owned() + &decimal(it as f32 / 100.0, 2)
        });
        let row = menu.add(label).about(t!("adjust-moves-weapon-from"));
        view = view.or(row.has_cursor.then_some(degrees));
        if row.dial(&mut shift, shifts) {
            grip[place] = shift as f32 / 100.0;
            fit.grip = Some(grip.into()).filter(|_| grip != [0.0; 3]);
        }
    }
    if let Some(degrees) = view {
        shown = Pose { is_armed: true, marked: marked.flatten(), ..pose(degrees, Clip::Charge) };
    }

    let is_saved = !workshop.is_unsaved();
    let row = menu
        .add(t!("adjust-save"))
        .value(if is_saved { t!("adjust-saved") } else { t!("adjust-not-saved") })
        .alarm_if(!is_saved);
    if row.about(t!("adjust-writes-these-into")).dim_if(is_saved).picked() {
        match save_fit(&workshop.bench.user, &fit, &game.store, &launch.folder) {
            Ok(path) => {
                workshop.saved = fit.clone();
                notice.say_first(t!("adjust-saved-in", file = path.display()));
            }
            Err(cause) => notice.say(cause),
        }
    }
    if menu.add(t!("adjust-undo-the-changes")).about(t!("adjust-goes-back-what")).dim_if(is_saved).picked() {
        fit = workshop.saved.clone();
    }
    (workshop.fit, workshop.pose) = (fit, shown);
}

fn clips(mut workshop: ResMut<Workshop>, mut menu: ResMut<Menu>) {
    let Some((model, mut fit)) = begin(t!("adjust-clips"), &workshop, &mut menu) else { return };
    let own = model.animations.iter().enumerate().map(|(at, name)| {
        (Some(model.animation(at)), if name.is_empty() { t!("adjust-number", at) } else { name.clone() })
    });
    let shared = (!model.bones.is_empty())
        .then(|| (Some(Animation::Named(Animation::SHARED.into())), t!("adjust-shared").into()));
    let settings: Vec<_> =
        shared.into_iter().chain([(None, t!("adjust-whole-body").into())]).chain(own).collect();
    let playing = Cell::new(Motion::Clip(Clip::Idle));
    for clip in Clip::ALL {
        let fitted = model.clips.get(&clip).map(|&at| model.animation(at));
        let given = fit.clips.iter().rfind(|it| Clip::named(it.0) == Some(clip)).map(|it| it.1.clone());
        let mut chosen =
            given.filter(|it| settings.iter().any(|setting| setting.0 == *it)).unwrap_or(fitted.clone());
        let about = |browsed: &Option<Animation>| {
            let own = (0..model.animations.len()).find(|&at| Some(model.animation(at)) == *browsed);
            playing.set(own.filter(|_| *browsed != fitted).map_or(clip.into(), Motion::Animation));
            About::text(t!("adjust-shared-games-own"))
        };
        if menu.add(title_of(&clip.name().to_lowercase())).telling_dial(&mut chosen, &settings, about) {
            fit.set_clip(clip, chosen);
        }
    }
    (workshop.fit, workshop.pose) = (fit, pose(THREE_QUARTERS, playing.get()));
}

fn bones(mut workshop: ResMut<Workshop>, mut menu: ResMut<Menu>) {
    let Some((model, mut fit)) = begin(t!("adjust-bones"), &workshop, &mut menu) else { return };
    let mut marked = None;
    for bone in Bone::ALL {
        let given = fit.bones.iter().rfind(|it| Bone::named(it.0) == Some(bone)).map(|it| it.1.clone());
        let mut node = given.unwrap_or(model.bones.get(&bone).cloned());
        let about = match bone {
            Bone::Hips => t!("adjust-cross-bones-joint-with"),
            _ => t!("adjust-cross-bones-joint"),
        };
        if node_dial(&mut menu, [&title_of(&bone.name()), t!("none"), about], &mut node, &model, &mut marked)
        {
            // The bones that a model is given are not in its file, so they cannot be named there.
            match node.as_ref().is_none_or(|it| model.nodes.contains(it)) {
                true => fit.set_bone(bone, node),
                false => fit.bones.clear(),
            }
        }
    }
    if menu.add(t!("adjust-guess-them-again")).dim_if(fit.bones.is_empty()).picked() {
        fit.bones.clear();
    }
    (workshop.fit, workshop.pose) =
        (fit, Pose { marked: marked.flatten(), ..pose(FROM_THE_FRONT, Clip::Idle) });
}

fn parts(mut workshop: ResMut<Workshop>, mut menu: ResMut<Menu>) {
    let Some((model, mut fit)) = begin(t!("adjust-parts"), &workshop, &mut menu) else { return };
    let mut hidden = fit.hidden.clone().unwrap_or(model.hidden.clone());
    let groups = hidden.clone().into_iter().filter(|it| !model.pieces.contains(it));
    let is_last = model.pieces.iter().filter(|it| !hidden.contains(it)).count() == 1;
    for piece in model.pieces.iter().cloned().chain(groups) {
        let mut is_hidden = hidden.contains(&piece);
        if is_last && !is_hidden {
            menu.add(&piece).value(t!("adjust-shown")).about(t!("adjust-something-has-show")).dim_if(true);
        } else if menu.add(&piece).switch(&mut is_hidden, t!("adjust-shown"), t!("adjust-hidden")) {
            hidden.retain(|it| *it != piece);
            hidden.extend(is_hidden.then_some(piece));
            fit.hidden = Some(hidden.clone());
        }
    }
    (workshop.fit, workshop.pose) = (fit, pose(THREE_QUARTERS, Clip::Idle));
}
