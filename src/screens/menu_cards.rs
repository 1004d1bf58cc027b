//! What the menu shows: the title, and the chosen navi and encounter.

use bevy::prelude::*;

use super::menu::{Choices, DeckChoice};
use super::sheet::{Depth, Sheet};
use super::spoils::Locker;
use super::theme::*;
use super::{Launch, Screen};
use crate::content::FighterDef;
use crate::input::{Action, Device};
use crate::view::{Frame, Library, Portraits};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_menu.in_set(Frame::Overlay));
}

const CARD: Vec2 = Vec2::new(410.0, 152.0);
const PORTRAIT: f32 = 126.0;
const BUNTING: Vec2 = Vec2::new(256.0, 32.0);

fn loadout(choices: &Choices, locker: &Locker) -> [String; 2] {
    let deck = match (choices.deck, locker.prizes.len()) {
        (DeckChoice::Lucky, _) => "Deck: a lucky dip of every chip".into(),
        (DeckChoice::Own, 0) => "Deck: its own".into(),
        (DeckChoice::Own, won) => format!("Deck: its own, and {won} won"),
    };
    let bare = if locker.tempers.is_empty() { "none earned yet" } else { "none" };
    let worn = locker.temper().map(|it| format!("{}. {}", it.name, it.text));
    [deck, format!("Temper: {}", worn.as_deref().unwrap_or(bare))]
}

fn show_menu(
    screen: Res<State<Screen>>,
    choices: Res<Choices>,
    launch: Res<Launch>,
    locker: Res<Locker>,
    device: Res<Device>,
    library: Res<Library>,
    mut portraits: Portraits,
    mut sheet: Sheet<(Handle<Image>, usize, usize, [String; 2], Device)>,
) {
    let (navi, encounter) = (&choices.navis[choices.navi], &choices.encounters[choices.encounter]);
    let shown = (*screen == Screen::Menu).then(|| {
        let portrait = portraits.of(FighterDef::Navi(navi.clone()).figure(), PORTRAIT);
        (portrait, choices.navi, choices.encounter, loadout(&choices, &locker), *device)
    });
    sheet.show(Depth::Board, shown, |(portrait, .., loadout, device), window, theme| {
        window.spawn(floating(default())).with_children(|line| {
            (0..2).for_each(|_| _ = line.spawn((sized(BUNTING.x, BUNTING.y), stretched(&theme.0.bunting))));
        });
        window.spawn((Node { top: px(42), ..floating(sized(420.0, 112.0)) }, stretched(&theme.0.logo)));

        let words = |keys: [Action; 2], heading: String, name: &str, text: &str, color, width| {
            let keys = theme.key_cap(&keys.map(|action| action.label(*device)).join(" "));
            let heading =
                (row(8.0), children![keys, theme.fitted(&heading, 17.0, [width - 70.0, 26.0], FADED_INK)]);
            let name = (
                Node { height: px(42), ..row(0.0) },
                children![theme.fitted(name, 34.0, [width, 42.0], color)],
            );
            let node = Node { width: px(width), height: percent(100), ..column(0.0) };
            (node, children![heading, name, theme.fitted(text, 17.0, [width, 62.0], INK)])
        };
        let corner = Node { top: MARGIN, column_gap: px(8), ..centred(floating(sized(CARD.x, CARD.y))) };
        window.spawn(card(Node { left: MARGIN, ..corner.clone() })).with_children(|card| {
            card.spawn(theme.porthole(portrait.clone(), PORTRAIT)).with_children(|porthole| {
                let badge = Node { right: px(-4), bottom: px(-4), ..floating(default()) };
                theme.logo(library.logo(navi), &navi.name, badge, 50.0, porthole);
            });
            let heading = format!("Navi {} of {}", choices.navi + 1, choices.navis.len());
            card.spawn(words(
                [Action::Left, Action::Right],
                heading,
                &navi.name,
                &navi.text,
                VERMILION,
                242.0,
            ));
        });
        let stage = launch.catalog.stages.get(&encounter.stage).map_or("", |stage| &stage.name);
        let heading =
            format!("Encounter {} of {} · {stage}", choices.encounter + 1, choices.encounters.len());
        let about =
            words([Action::Up, Action::Down], heading, &encounter.name, &encounter.text, COBALT, 366.0);
        window.spawn((card(Node { right: MARGIN, ..corner }), children![about]));

        let tab =
            Node { left: MARGIN, top: px(170), padding: UiRect::axes(px(8), px(3)), ..floating(row(8.0)) };
        window.spawn(plate(tab, CREAM, 3.0, 10.0)).with_children(|tab| {
            for (action, words) in [Action::Chip, Action::Guard].into_iter().zip(loadout) {
                tab.spawn(theme.key_cap(action.label(*device)));
                tab.spawn(theme.fitted(words, 17.0, [860.0, 26.0], INK));
            }
        });
    });
}
