//! Training's options, and its keys in the battle.

use bevy::prelude::*;
use tidewire_battle::Game;
use tidewire_content::Catalog;
use tidewire_play::modes::{Drill, Mode};
use tidewire_play::save::Progress;
use tidewire_play::session::{LONGEST_RECORDING, Manner, Session, fresh_seed};
use tidewire_view::audio::Speaker;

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
    menu.begin("Training", Style::List);
    if menu.add("Train").about("You can change all of this from the pause.").picked() {
        // Closed, so that the pause can open it over the battle.
        route.close(Page::Training);
        commands.queue(fight(Mode::Training(drill.clone())));
    }
    let about = match drill.manner {
        Manner::Stands => "It does nothing.".into(),
        Manner::Moves => "It steps about at random.".into(),
        Manner::Guards => "It holds its guard, and raises it again when that breaks.".into(),
        Manner::Parries => "It guards at the last moment, and parries whenever the rules allow.".into(),
        Manner::Repeats | Manner::Records => {
            format!(
                "It repeats your recording. In training, {} begins one and ends it.",
                caps.of(Action::Record)
            )
        }
    };
    let manners = variants([Manner::Stands, Manner::Moves, Manner::Guards, Manner::Parries, Manner::Repeats]);
    let viruses = or_none("The dummy", viruses_by_strength(catalog).into_iter().filter(|it| it.0 != "dummy"));
    menu.add("Against").telling_dial(&mut drill.virus, &viruses, |id| {
        id.clone().map_or(About::text("The dummy, or any virus, which fights back."), |id| {
            About::of(Subject::Virus(id))
        })
    });
    if drill.virus.is_none() {
        menu.add("The dummy").about(&about).dial(&mut drill.manner, manners);
    }
    let about = "A few that you choose, round and round, or the cabin's deck with its draws.";
    menu.add("Chips").about(about).switch(&mut drill.has_deck, "Chosen", "Your deck");
    if !drill.has_deck {
        pick_chips(drill, &mut menu, catalog);
    }
    let stages = or_none("Plain and calm", named(&catalog.stages, |it| Some(&it.name)));
    menu.add("Stage")
        .telling_dial(&mut drill.stage, &stages, |id| tell_of_stage(id.as_deref().unwrap_or(""), catalog));
    let navis = or_none("As in the cabin", named(&catalog.navis, |it| Some(&it.name)));
    menu.add("Navi").dial(&mut drill.navi, navis);
    let forms = or_none(
        if drill.has_deck { "As in the cabin" } else { "None" },
        named(&catalog.forms, |it| Some(&it.name)),
    );
    menu.add("Form").telling_dial(&mut drill.form, &forms, |id| {
        id.clone().map_or(About::text("A temper, rig or bond, worn from the start."), |id| {
            About::of(Subject::Form(id))
        })
    });
    menu.add("Fittings").about("Those that are stowed in the cabin, won or not.").switch(
        &mut drill.is_fitted,
        "None",
        "As stowed",
    );
    let Drill { navi, form, stage, virus, .. } = drill.clone();
    backdrop.wanted = Some(Mode::Training(Drill { navi, form, stage, virus, ..default() }));
}

fn pick_chips(drill: &mut Drill, menu: &mut Menu, catalog: &Catalog) {
    let chips = or_none(
        "None",
        [&catalog.chips, &catalog.signals].map(|shelf| named(shelf, |it| Some(&it.name))).concat(),
    );
    let about = |id: &Option<String>| match id.as_ref().and_then(|id| catalog.chip_or_signal(id).ok()) {
        Some(chip) => About::of_chip(&chip),
        None => About::text("Any chip or signal. They are used in order, round and round."),
    };
    for (place, id) in drill.chips.iter_mut().enumerate() {
        menu.add(format!("Chip {}", place + 1)).telling_dial(id, &chips, about);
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
