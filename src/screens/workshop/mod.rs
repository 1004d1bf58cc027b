//! The workshop: a model on a turntable, or its attacks on a dummy, tick by tick.

mod adjust;
mod board;
mod playback;
mod table;

use bevy::prelude::*;
use tidewire_battle::{ArmOut, Game};
use tidewire_content::{Art, Catalog, Clip, Fit, Kind, PanelId, Side};
use tidewire_model::ModelInfo;
use tidewire_play::session::Session;
use tidewire_play::workshop::{Bench, DemoAttack, Subject};
use tidewire_view::audio::Speaker;
use tidewire_view::{
    ContentChanged, Motion, Outdoors, Scene, SceneChanged, SceneResources, Turntable, enter_scene,
};
use tidewire_words::{local, t};

use crate::confirm::ask_if;
use crate::input::{Action, Controls};
use crate::route::{Page, Pages, Route};
use playback::Playback;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((adjust::plugin, board::plugin, playback::plugin, table::plugin))
        .add_systems(OnEnter(Scene::Workshop), set_up);
    app.owned_by::<Workshop>(Scene::Workshop)
        .owned_by::<OnBench>(Scene::Workshop)
        .owned_by::<Playback>(Scene::Workshop)
        .owned_by::<Session>(Scene::Workshop);
    app.add_observer(|_: On<ContentChanged>, mut commands: Commands| commands.run_system_cached(set_up));
    app.page(Page::Workshop, turn_dials);
}

const TURN_DEGREES: i32 = 45;
/// On show while the subject's file is bad.
const STAND_IN: &str = "dummy";

/// The first four show the turntable, and the others the raft.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Dial {
    Turn,
    Clip,
    Arm,
    Appendage,
    Attack,
    Dummy,
}

impl Dial {
    const ALL: [Self; 6] = [Self::Turn, Self::Clip, Self::Arm, Self::Appendage, Self::Attack, Self::Dummy];
}

#[derive(Resource)]
struct OnBench(Subject);

pub(super) fn open_workshop(subject: Subject) -> impl Command<Out = ()> {
    |world: &mut World| {
        world.resource_mut::<Route>().open(Page::Workshop);
        enter_scene(world, Scene::Workshop, |world| world.insert_resource(OnBench(subject)));
    }
}

/// How the pages that adjust a model want it shown.
struct Pose {
    degrees: f32,
    motion: Motion,
    is_armed: bool,
    /// The node that the cross is on.
    marked: Option<String>,
}

#[derive(Resource)]
pub(super) struct Workshop {
    bench: Bench,
    /// The subject is a fighter whose file has loaded.
    can_adjust: bool,
    /// What is on show, and what is in the file.
    fit: Fit,
    saved: Fit,
    pose: Pose,
    /// Why the subject itself is not on the bench.
    fault: Option<String>,
    /// Each with the name of the first chip that has it.
    appendages: Vec<(String, Art)>,
    /// Known once the model has loaded.
    model: Option<std::sync::Arc<ModelInfo>>,
    chosen: usize,
    /// How far each dial has been turned. Each wraps round its own choices.
    turned: [i32; 6],
}

fn nth<T>(choices: impl IntoIterator<Item = T>, turned: i32) -> Option<T> {
    let mut choices: Vec<_> = choices.into_iter().collect();
    (!choices.is_empty()).then(|| choices.swap_remove(turned.rem_euclid(choices.len() as i32) as usize))
}

impl Workshop {
    pub fn is_unsaved(&self) -> bool {
        self.fit != self.saved
    }

    pub fn can_adjust(&self) -> bool {
        self.can_adjust
    }

    fn dial(&self) -> Dial {
        Dial::ALL[self.chosen]
    }

    fn degrees(&self) -> i32 {
        // A wide model is built to be seen along its column.
        let first = if self.bench.user.is_wide() { -2 } else { 1 };
        (self.turned[Dial::Turn as usize] + first) * TURN_DEGREES
    }

    /// The contract's clips, then every animation in the file.
    fn motion(&self) -> Motion {
        let own = (0..self.model.as_ref().map_or(0, |it| it.animations.len())).map(Motion::Animation);
        nth(Clip::ALL.map(Motion::Clip).into_iter().chain(own), self.turned[Dial::Clip as usize])
            .unwrap_or(Clip::Idle.into())
    }

    fn arm(&self) -> Option<&String> {
        let mut modes: Vec<_> = self.model.iter().flat_map(|model| model.arms.keys()).collect();
        modes.sort_by_key(|mode| *mode != ArmOut::default().0);
        nth(modes, self.turned[Dial::Arm as usize])
    }

    fn appendage(&self) -> Option<&(String, Art)> {
        nth(
            [None].into_iter().chain(self.appendages.iter().map(Some)),
            self.turned[Dial::Appendage as usize],
        )?
    }

    fn attack(&self) -> usize {
        nth(0..self.bench.attacks.len(), self.turned[Dial::Attack as usize]).unwrap_or(0)
    }

    /// The dial counts on from the panel where the attack is known to hurt.
    fn moved_dummy(&self, best: PanelId) -> PanelId {
        let panels: Vec<_> = PanelId::all().filter(|at| at.home() == Side::Blue).collect();
        let start = panels.iter().position(|&at| at == best).unwrap_or(0) as i32;
        nth(panels, start + self.turned[Dial::Dummy as usize]).unwrap_or(best)
    }
}

fn appendages(bench: &Bench, catalog: &Catalog) -> Vec<(String, Art)> {
    let own = bench
        .attacks
        .iter()
        .filter_map(|attack| if let DemoAttack::Chip(chip) = attack { Some(chip) } else { None });
    let mut found: Vec<(String, Art)> = Vec::new();
    for chip in own.chain(catalog.chips.values()) {
        let new = chip.appendage.clone().filter(|model| found.iter().all(|(_, other)| other != model));
        found.extend(new.map(|model| (local(&chip.name).to_owned(), model)));
    }
    found
}

fn set_up(
    game: Res<Game>,
    on_bench: Option<Res<OnBench>>,
    mut route: ResMut<Route>,
    old: Option<Res<Workshop>>,
    tables: Query<Entity, With<Turntable>>,
    mut commands: Commands,
) -> Result {
    let (Some(OnBench(subject)), catalog) = (on_bench.as_deref(), &game.catalog) else { return Ok(()) };
    let (bench, fault) = match Bench::of(subject, catalog) {
        Ok(bench) => (bench, None),
        Err(fault) => (Bench::of(&Subject::find(catalog, STAND_IN)?, catalog)?, Some(fault)),
    };
    let first =
        if matches!(subject.kind, Kind::Navi | Kind::Virus | Kind::Form) { Dial::Turn } else { Dial::Attack };
    let (saved, can_adjust) =
        (bench.user.figure().fit, fault.is_none() && matches!(subject.kind, Kind::Navi | Kind::Virus));
    if !can_adjust {
        route.close(Page::Adjust);
    }
    // A change to some other file must not cost what has been adjusted.
    let fit = old.as_ref().filter(|it| it.saved == saved).map_or(saved.clone(), |it| it.fit.clone());
    let model = old
        .as_ref()
        .filter(|it| it.bench.user.figure().model == bench.user.figure().model)
        .and_then(|it| it.model.clone());
    let pose = Pose { degrees: 0.0, motion: Clip::Idle.into(), is_armed: false, marked: None };
    let (chosen, turned) = old.map_or((first as usize, default()), |old| (old.chosen, old.turned));
    for table in tables.iter() {
        commands.entity(table).despawn();
    }
    let appendages = appendages(&bench, catalog);
    commands.insert_resource(Workshop {
        bench,
        can_adjust,
        fit,
        saved,
        pose,
        fault,
        appendages,
        model,
        chosen,
        turned,
    });
    commands.run_system_cached(begin_demo);
    Ok(())
}

fn begin_demo(workshop: Res<Workshop>, game: Res<Game>, mut commands: Commands) -> Result {
    let Game { rules, catalog, .. } = &*game;
    let [user, best] = workshop.bench.best_places(workshop.attack(), rules, catalog);
    let demo = workshop.bench.demo(workshop.attack(), [user, workshop.moved_dummy(best)], rules, catalog)?;
    commands.insert_resource(Outdoors::new(demo.plan.stage.clone()));
    commands.insert_resource(Session::new(rules, demo.plan.clone()));
    commands.insert_resource(Playback::of(&demo));
    commands.trigger(SceneChanged);
    Ok(())
}

fn turn_dials(
    mut workshop: ResMut<Workshop>,
    controls: Res<Controls>,
    mut route: ResMut<Route>,
    mut speaker: Speaker,
    mut commands: Commands,
) {
    let change = i32::from(controls.pressed(Action::Down)) - i32::from(controls.pressed(Action::Up))
        + controls.scrolled as i32;
    workshop.chosen = controls.pointed.unwrap_or(workshop.chosen);
    if controls.steer(&mut workshop.chosen, Dial::ALL.len(), Action::Left, Action::Right) || change != 0 {
        speaker.play(|sounds| &sounds.cursor);
    }
    let dial = workshop.dial();
    workshop.turned[dial as usize] += change;
    if change != 0 && dial >= Dial::Attack {
        commands.run_system_cached(begin_demo);
    }
    if dial < Dial::Attack
        && [Action::Shoot, Action::Chip, Action::Guard].into_iter().any(|it| controls.pressed(it))
    {
        workshop.chosen = Dial::Attack as usize;
    }
    if controls.pressed(Action::Pause) || controls.pressed(Action::Back) && !controls.pressed(Action::Chip) {
        let loss = workshop.is_unsaved().then(|| t!("workshop-what-have-adjusted").into());
        commands.queue(ask_if(
            loss,
            t!("workshop-leave-the-workshop"),
            [t!("stay"), t!("workshop-leave-without-saving")],
            leave,
        ));
    } else if controls.pressed(Action::Draw) && workshop.can_adjust {
        speaker.play(|sounds| &sounds.pick);
        route.open(Page::Adjust);
    }
}

fn leave(world: &mut World) {
    world.resource_mut::<Route>().close(Page::Workshop);
    // Nothing is behind a workshop that the game began with.
    if world.resource::<Route>().has(Page::Workshop) {
        world.write_message(AppExit::Success);
    }
}
