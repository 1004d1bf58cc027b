//! The menu: choose a navi, its deck and temper, and an encounter, and see them waiting on the raft.

use bevy::prelude::*;

use super::play::begin;

use super::spoils::Locker;

use super::{Launch, Opening, Screen};
use crate::audio::{Jukebox, Speaker};
use crate::battle::Setup;
use crate::content::{Catalog, Def, EncounterDef, FormKind, Level, NaviDef};
use crate::input::{Action, Controls};
use crate::prize::{lucky_dip, with_prizes};
use crate::session::{Plan, Seating, fresh_seed};
use crate::view::{ContentChanged, Frame};

pub(super) fn plugin(app: &mut App) {
    let choices = Choices::of(&app.world().resource::<Launch>().catalog);
    app.insert_resource(choices).add_systems(OnEnter(Screen::Menu), preview).add_observer(take_in_changes);
    app.add_systems(OnEnter(Screen::Menu), |mut jukebox: ResMut<Jukebox>| jukebox.plays_title = true);
    app.add_systems(OnExit(Screen::Menu), |mut jukebox: ResMut<Jukebox>| jukebox.plays_title = false);
    app.add_systems(Update, choose.run_if(in_state(Screen::Menu)).in_set(Frame::Control));
}

const FIRST_NAVI: &str = "wick";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum DeckChoice {
    /// The navi's own, with the chips that have been won.
    Own,
    Lucky,
}

#[derive(Resource)]
pub(super) struct Choices {
    pub navis: Vec<Def<NaviDef>>,
    pub encounters: Vec<Def<EncounterDef>>,
    pub navi: usize,
    pub encounter: usize,
    pub deck: DeckChoice,
}

impl Choices {
    fn of(catalog: &Catalog) -> Self {
        let mut navis: Vec<_> = catalog.navis.values().cloned().collect();
        navis.sort_by_key(|navi| navi.id != FIRST_NAVI);
        let mut encounters: Vec<_> = catalog.encounters.values().cloned().collect();
        encounters.sort_by_key(|encounter| encounter.difficulty);
        Self { navis, encounters, navi: 0, encounter: 0, deck: DeckChoice::Own }
    }

    pub fn has_next(&self, after: &Def<EncounterDef>) -> bool {
        self.encounters[self.encounter].id == after.id && self.encounter + 1 < self.encounters.len()
    }

    pub fn plan(&self, catalog: &Catalog, locker: &Locker) -> Result<Plan, String> {
        let encounter = &self.encounters[self.encounter];
        let stage = catalog.stage(&encounter.stage)?;
        let mut setup = Setup::encounter(catalog, &self.navis[self.navi], encounter, fresh_seed())?;
        let hero = &mut setup.entrants[0];
        hero.deck = hero.deck.take().map(|own| match self.deck {
            DeckChoice::Own => with_prizes(&own, &locker.prizes),
            DeckChoice::Lucky => lucky_dip(catalog, fresh_seed()),
        });
        let owned = catalog.forms.values().filter(|form| !matches!(form.kind, FormKind::Temper { .. }));
        owned.chain(locker.temper()).for_each(|form| hero.equip(form));
        let (levels, encounter) = ([Level::default(), encounter.level], Some(encounter.clone()));
        Ok(Plan { setup, stage, seating: Seating::Person, levels, encounter, last_tick: None })
    }
}

/// The battle on show behind the menu is the one that will be played.
fn preview(
    choices: Res<Choices>,
    locker: Res<Locker>,
    mut launch: ResMut<Launch>,
    mut commands: Commands,
) -> Result {
    launch.opening = Opening::Menu;
    commands.queue(begin(choices.plan(&launch.catalog, &locker)?));
    Ok(())
}

/// In the menu, what has just been added becomes the choice. Otherwise the choice stays while it lasts.
fn take_in_changes(
    _: On<ContentChanged>,
    launch: Res<Launch>,
    screen: Res<State<Screen>>,
    mut choices: ResMut<Choices>,
    mut locker: ResMut<Locker>,
    mut commands: Commands,
) {
    fn follow<T>(old: &[Def<T>], chosen: usize, new: &[Def<T>], takes_added: bool) -> usize {
        let added = new.iter().position(|def| takes_added && old.iter().all(|it| it.id != def.id));
        added.or(new.iter().position(|def| def.id == old[chosen].id)).unwrap_or(0)
    }
    let (new, is_open) = (Choices::of(&launch.catalog), *screen == Screen::Menu);
    let navi = follow(&choices.navis, choices.navi, &new.navis, is_open);
    let encounter = follow(&choices.encounters, choices.encounter, &new.encounters, is_open);
    if !new.navis.is_empty() && !new.encounters.is_empty() {
        *choices = Choices { navi, encounter, deck: choices.deck, ..new };
    }
    locker.renew(&launch.catalog);
    if is_open {
        commands.run_system_cached(preview);
    }
}

pub(super) fn begin_next(mut choices: ResMut<Choices>, mut commands: Commands) {
    choices.encounter = (choices.encounter + 1) % choices.encounters.len();
    commands.run_system_cached(preview);
}

fn choose(
    mut choices: ResMut<Choices>,
    mut locker: ResMut<Locker>,
    mut controls: ResMut<Controls>,
    mut screen: ResMut<NextState<Screen>>,
    mut speaker: Speaker,
    mut commands: Commands,
) {
    let Choices { navis, encounters, navi, encounter, deck } = &mut *choices;
    if controls.pressed(Action::Chip) {
        *deck = if *deck == DeckChoice::Own { DeckChoice::Lucky } else { DeckChoice::Own };
    }
    if controls.pressed(Action::Guard) {
        locker.change_temper();
    }
    if controls.pressed(Action::Chip)
        | controls.pressed(Action::Guard)
        | controls.steer(navi, navis.len(), Action::Left, Action::Right)
        | controls.steer(encounter, encounters.len(), Action::Up, Action::Down)
    {
        speaker.play(|sounds| &sounds.cursor);
        commands.run_system_cached(preview);
    }
    if controls.pressed(Action::Quit) {
        commands.write_message(AppExit::Success);
    } else if controls.take(&[Action::Shoot, Action::Accept, Action::Draw, Action::Pause]) {
        speaker.play(|sounds| &sounds.start);
        screen.set(Screen::Battle);
    }
}
