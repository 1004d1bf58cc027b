//! The menu: choose a navi, its deck and temper, and an encounter, and see them waiting on the raft.

use bevy::prelude::*;

use super::play::begin;
use super::sheet::{Depth, Sheet};
use super::spoils::Locker;
use super::theme::*;
use super::{Launch, Screen};
use crate::audio::Speaker;
use crate::battle::Setup;
use crate::content::{Catalog, Def, EncounterDef, FighterDef, FormKind, Level, NaviDef};
use crate::input::{Action, Controls, Device};
use crate::prize::{lucky_dip, with_prizes};
use crate::session::{Plan, Seating, fresh_seed};
use crate::view::{Frame, Models, Portraits};

pub(super) fn plugin(app: &mut App) {
    let choices = Choices::of(&app.world().resource::<Launch>().catalog);
    app.insert_resource(choices).add_systems(OnEnter(Screen::Menu), preview);
    app.add_systems(Update, choose.run_if(in_state(Screen::Menu)).in_set(Frame::Control));
    app.add_systems(Update, show_menu.in_set(Frame::Overlay));
}

const FIRST_NAVI: &str = "wick";
const MOST_PROBLEMS_SHOWN: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum DeckChoice {
    /// The navi's own, with the chips that have been won.
    Own,
    Lucky,
}

#[derive(Resource)]
pub(super) struct Choices {
    navis: Vec<Def<NaviDef>>,
    encounters: Vec<Def<EncounterDef>>,
    navi: usize,
    encounter: usize,
    deck: DeckChoice,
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

    fn plan(&self, catalog: &Catalog, locker: &Locker) -> Result<Plan, String> {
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
fn preview(choices: Res<Choices>, launch: Res<Launch>, locker: Res<Locker>, mut commands: Commands) {
    let plan = choices.plan(&launch.catalog, &locker);
    commands.queue(begin(plan.expect("the catalog has checked every encounter")));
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
        speaker.play(|sounds| &sounds.pick);
        screen.set(Screen::Battle);
    }
}

fn show_menu(
    screen: Res<State<Screen>>,
    choices: Res<Choices>,
    launch: Res<Launch>,
    models: Res<Models>,
    locker: Res<Locker>,
    device: Res<Device>,
    mut portraits: Portraits,
    mut sheet: Sheet<(usize, usize, usize, [String; 2], Device)>,
) {
    let loadout = || {
        let deck = match (choices.deck, locker.prizes.len()) {
            (DeckChoice::Lucky, _) => "Deck: a lucky dip of every chip".into(),
            (DeckChoice::Own, 0) => "Deck: its own".into(),
            (DeckChoice::Own, won) => format!("Deck: its own, and {won} won"),
        };
        let bare = if locker.tempers.is_empty() { "none earned yet" } else { "none" };
        let worn = locker.temper().map(|it| shortened(&format!("{}. {}", it.name, it.text), 90));
        [deck, format!("Temper: {}", worn.as_deref().unwrap_or(bare))]
    };
    let shown = (*screen == Screen::Menu)
        .then(|| (choices.navi, choices.encounter, models.problems.len(), loadout(), *device));
    sheet.show(Depth::Board, shown, |(.., loadout, _), window, theme| {
        let (navi, encounter) = (&choices.navis[choices.navi], &choices.encounters[choices.encounter]);
        let heading = |keys, title: &str, index: usize, count| {
            (
                row(8.0),
                children![
                    theme.key_cap(keys),
                    theme.line(format!("{title} {} of {count}", index + 1), 17.0, FADED_INK)
                ],
            )
        };
        let corner = Node { top: MARGIN, width: px(420), min_height: px(150), ..floating(row(12.0)) };
        let words = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            align_self: AlignSelf::FlexStart,
            ..column(2.0)
        };
        window.spawn((
            card(Node { left: MARGIN, ..corner.clone() }),
            children![
                picture(portraits.of(FighterDef::Navi(navi.clone()).model()), 112.0, 112.0),
                (
                    words.clone(),
                    children![
                        heading("← →", "Navi", choices.navi, choices.navis.len()),
                        theme.line(shortened(&navi.name, 15), 30.0, VERMILION),
                        theme.text(shortened(&navi.text, 110), 16.0, INK),
                    ]
                ),
            ],
        ));
        window.spawn((
            card(Node { right: MARGIN, ..corner }),
            children![(
                words,
                children![
                    heading("↑ ↓", "Encounter", choices.encounter, choices.encounters.len()),
                    theme.line(shortened(&encounter.name, 22), 30.0, COBALT),
                    theme.text(shortened(&encounter.text, 140), 16.0, INK),
                ]
            )],
        ));
        let tab =
            Node { left: MARGIN, top: px(168), padding: UiRect::axes(px(8), px(3)), ..floating(row(8.0)) };
        window.spawn(plate(tab, CREAM, 3.0, 10.0)).with_children(|tab| {
            for (action, words) in [Action::Chip, Action::Guard].into_iter().zip(loadout) {
                tab.spawn(theme.key_cap(action.label(*device)));
                tab.spawn(theme.line(words.clone(), 17.0, INK));
            }
        });
        window.spawn((
            Node { top: px(28), width: px(390), ..floating(default()) },
            ImageNode::new(theme.0.logo.clone()),
        ));

        let problems: Vec<_> = launch.catalog.problems.iter().chain(&models.problems).collect();
        if !problems.is_empty() {
            window
                .spawn(card(Node { bottom: px(60), max_width: px(1200), ..floating(column(2.0)) }))
                .with_children(|list| {
                    list.spawn(theme.line(
                        format!(
                            "Files with problems: {}. Run tidewire check for all of them.",
                            problems.len()
                        ),
                        17.0,
                        VERMILION,
                    ));
                    for problem in problems.iter().take(MOST_PROBLEMS_SHOWN) {
                        list.spawn(theme.text(shortened(&problem.to_string(), 260), 16.0, INK));
                    }
                });
        }
    });
}
