//! Training's options, and its keys in the battle.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::Catalog;
use tidewire_play::modes::{Drill, Mode};
use tidewire_play::save::Progress;
use tidewire_play::session::{LONGEST_RECORDING, Manner, Session, fresh_seed};
use tidewire_view::audio::Speaker;
use tidewire_words::{local, t};

use super::free::{tell_of_stage, viruses_by_strength};
use super::{named, or_none, variants};
use crate::backdrop::Backdrop;
use crate::input::{Action, Caps, Controls};
use crate::menu::{About, Menu, Style, Subject};
use crate::play::{Playing, fight};
use crate::route::{Page, Pages, Route};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Options>().page(Page::Training, options).page(Page::Battle, train);
}

#[derive(Resource, Default)]
struct Options(Drill);

fn options(
    game: Res<Game>,
    caps: Res<Caps>,
    mut route: ResMut<Route>,
    mut options: ResMut<Options>,
    mut menu: ResMut<Menu>,
    mut backdrop: ResMut<Backdrop>,
    mut commands: Commands,
) {
    let (catalog, drill) = (&*game.catalog, &mut options.0);
    if drill.manner == Manner::Records {
        drill.manner = Manner::Repeats;
    }
    menu.begin(t!("training"), Style::List);
    if menu.add(t!("training-train")).about(t!("training-can-change-all")).picked() {
        // Closed, so that the pause can open it over the battle.
        route.close(Page::Training);
        commands.queue(fight(Mode::Training(drill.clone())));
    }
    let about = match drill.manner {
        Manner::Stands => t!("training-it-does-nothing").into(),
        Manner::Moves => t!("training-steps-about-at").into(),
        Manner::Guards => t!("training-holds-guard-raises").into(),
        Manner::Parries => t!("training-guards-at-last").into(),
        Manner::Repeats | Manner::Records => {
            t!("training-repeats", key = caps.of(Action::Record))
        }
    };
    let manners =
        variants("manner", [Manner::Stands, Manner::Moves, Manner::Guards, Manner::Parries, Manner::Repeats]);
    let viruses = or_none(
        t!("training-the-dummy"),
        viruses_by_strength(catalog).into_iter().filter(|it| it.0 != "dummy"),
    );
    menu.add(t!("training-against")).telling_dial(&mut drill.virus, &viruses, |id| {
        id.clone().map_or(About::text(t!("training-dummy-or-any")), |id| About::of(Subject::Virus(id)))
    });
    if drill.virus.is_none() {
        menu.add(t!("training-the-dummy")).about(&about).dial(&mut drill.manner, manners);
    }
    let about = t!("training-few-choose-round");
    menu.add(t!("training-chips")).about(about).switch(
        &mut drill.has_deck,
        t!("training-chosen"),
        t!("your-deck"),
    );
    if !drill.has_deck {
        pick_chips(drill, &mut menu, catalog);
    }
    let stages = or_none(t!("training-plain-and-calm"), named(&catalog.stages, |it| Some(local(&it.name))));
    menu.add(t!("stage"))
        .telling_dial(&mut drill.stage, &stages, |id| tell_of_stage(id.as_deref().unwrap_or(""), catalog));
    let navis = or_none(t!("training-as-cabin"), named(&catalog.navis, |it| Some(local(&it.name))));
    menu.add(t!("navi")).dial(&mut drill.navi, navis);
    let forms = or_none(
        if drill.has_deck { t!("training-as-cabin") } else { t!("none") },
        named(&catalog.forms, |it| Some(local(&it.name))),
    );
    menu.add(t!("training-form")).telling_dial(&mut drill.form, &forms, |id| {
        id.clone().map_or(About::text(t!("training-temper-rig-or")), |id| About::of(Subject::Form(id)))
    });
    menu.add(t!("fittings")).about(t!("training-those-stowed-cabin")).switch(
        &mut drill.is_fitted,
        t!("none"),
        t!("as-stowed"),
    );
    let Drill { navi, form, stage, virus, .. } = drill.clone();
    backdrop.wanted = Some(Mode::Training(Drill { navi, form, stage, virus, ..default() }));
}

fn pick_chips(drill: &mut Drill, menu: &mut Menu, catalog: &Catalog) {
    let chips = or_none(
        t!("none"),
        [&catalog.chips, &catalog.signals].map(|shelf| named(shelf, |it| Some(local(&it.name)))).concat(),
    );
    let about = |id: &Option<String>| match id.as_ref().and_then(|id| catalog.chip_or_signal(id).ok()) {
        Some(chip) => About::of_chip(&chip),
        None => About::text(t!("training-any-chip-or")),
    };
    for (place, id) in drill.chips.iter_mut().enumerate() {
        menu.add(t!("training-chip", number = place + 1)).telling_dial(id, &chips, about);
    }
}

fn train(
    controls: Res<Controls>,
    game: Res<Game>,
    progress: Res<Progress>,
    mut options: ResMut<Options>,
    mut playing: ResMut<Playing>,
    mut session: ResMut<Session>,
    mut speaker: Speaker,
    mut commands: Commands,
) {
    let (Some(Mode::Training(current)), Some(trainer)) = (&playing.mode, &session.trainer) else { return };
    let (drill, is_recording) = (&mut options.0, trainer.manner == Manner::Records);
    if is_recording && (controls.pressed(Action::Record) || trainer.recording.len() >= LONGEST_RECORDING) {
        (drill.manner, drill.recording) = (Manner::Repeats, trainer.recording.clone());
    } else if controls.pressed(Action::Record) && drill.can_record() {
        drill.manner = Manner::Records;
    }
    if (&drill.navi, &drill.virus, &drill.stage) != (&current.navi, &current.virus, &current.stage) {
        return commands.queue(fight(Mode::Training(drill.clone())));
    }
    let mode = (drill != current || controls.pressed(Action::Reset)).then(|| Mode::Training(drill.clone()));
    if let Some(Ok(plan)) = mode.as_ref().map(|mode| mode.plan(&game.catalog, &progress, fresh_seed())) {
        // The same models stay on the raft, so that it takes no time.
        (*session, playing.mode) = (Session::new(&game.rules, plan), mode);
        speaker.play(|sounds| &sounds.hoist);
    }
    playing.owes_a_tick = controls.pressed(Action::Step) && playing.is_frozen;
    playing.is_frozen =
        controls.pressed(Action::Step) || playing.is_frozen != controls.pressed(Action::Freeze);
}
