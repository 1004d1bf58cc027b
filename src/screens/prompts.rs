//! The strip along the bottom that says what each button does now. The mouse can press them.

use bevy::prelude::*;
use tidewire_battle::{BattleId, Navi};
use tidewire_places::Place;
use tidewire_play::modes::Mode;
use tidewire_play::save::Settings;
use tidewire_play::session::Session;
use tidewire_play::voyage::Expedition;
use tidewire_view::{Drama, Frame};

use super::draw::Drawing;
use super::editor::Swap;
use super::menu::Menu;
use super::play::Playing;
use super::pointer::Hot;
use super::route::{Page, Route};
use super::sheet::{Depth, Sheet};
use super::stowage::Desk;
use super::terms::Marked;
use super::text_fit::ems;
use super::theme::*;
use super::voyage::Rerun;
use super::workshop::Workshop;
use crate::input::Action::*;
use crate::input::{Action, Caps, Device, Gate, Seats};
use tidewire_play::net::{Link, Role};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_prompts.in_set(Frame::Overlay));
}

type Prompt = (&'static [Action], &'static str);

const WORDS: f32 = 18.0;
const GAP: f32 = 18.0;

const CHOOSE: Prompt = (&[Up, Down], "Choose");
const BACK: Prompt = (&[Back], "Back");
const FOLDER: Prompt = (&[Folder], "Open content folder");
const EXPLAIN: Prompt = (&[Explain], "Explain");
const PAUSE: Prompt = (&[Pause], "Pause");
const RECORD: Prompt = (&[Record], "Record");
const WORKSHOP: &[Prompt] = &[
    (&[Left, Right], "Dial"),
    (&[Up, Down], "Turn it"),
    (&[Shoot], "Fire or pause"),
    (&[Chip, Guard], "Tick back, on"),
];
const RERUN: &[Prompt] =
    &[(&[Shoot], "Play or pause"), (&[Left, Right], "Turn"), (&[Down, Up], "Speed"), (&[Pause], "Menu")];
const EDITOR: &[Prompt] = &[
    (&Action::STEPS, "Choose"),
    (&[Accept], "Add or take out"),
    (&[Guard], "Search"),
    (&[Draw], "Sort and filter"),
    (&[Undo], "Undo"),
    BACK,
];
const SWAPPING: &[Prompt] = &[(&Action::STEPS, "Choose"), (&[Accept], "Swap it out"), (&[Back], "Cancel")];
/// For a player who taps on into a new page.
const LET_GO: Prompt = (&[], "Let go for a moment, and then press");
const STOWAGE: &[Prompt] = &[
    (&Action::STEPS, "Choose"),
    (&[Accept], "Pick up"),
    (&[Guard], "Take off"),
    (&[Draw], "Pack for me"),
    (&[Undo], "Undo"),
    BACK,
];
const HOLDING: &[Prompt] = &[
    (&Action::STEPS, "Move it"),
    (&[Accept], "Put down"),
    (&[Guard], "Turn"),
    (&[Draw], "Pack it in"),
    (&[Back], "Let go"),
];
const TYPING: &[Prompt] = &[(&[Accept], "Type"), (&[Guard], "Erase"), (&[Draw], "Done"), (&[Back], "Cancel")];
const DRAW: &[Prompt] = &[
    (&[Left, Right], "Choose"),
    (&[Shoot], "Pick"),
    (&[Chip], "Put back"),
    (&[Guard], "Throw away"),
    (&[Draw], "Hoist and fight"),
    (&[Explain], "Enemies, deck, words"),
    PAUSE,
];
const TRAINING: &[Prompt] = &[
    (&[Shoot], "Shoot"),
    (&[Chip], "Chip"),
    (&[Guard], "Guard"),
    (&[Reset], "Reset"),
    (&[Freeze], "Freeze"),
    (&[Step], "One tick"),
    RECORD,
    EXPLAIN,
    (&[Pause], "Options"),
];
const VIEWER: &[Prompt] = &[
    (&[Shoot], "Play or pause"),
    (&[Left, Right], "Seek"),
    (&[Down, Up], "Speed"),
    (&[Chip, Guard], "Tick back, on"),
    (&[Draw], "Take over"),
    (&[Pause], "Menu"),
];
const SHARED_DRAW: &[Prompt] = &[
    (&[Left, Right], ""),
    (&[Shoot], "Pick"),
    (&[Chip], "Put back"),
    (&[Guard], "Throw away"),
    (&[Draw], "Hoist"),
];
const SHARED_FIGHT: &[Prompt] =
    &[(&Action::STEPS, ""), (&[Shoot], "Shoot"), (&[Chip], "Chip"), (&[Guard], "Guard"), (&[Draw], "Draw")];

fn view(place: Option<&Place>, device: Device) -> Vec<Prompt> {
    let by = |keys: Prompt, pointer| if device == Device::Mouse { (&[][..], pointer) } else { keys };
    match place {
        Some(Place::Islands(_)) => vec![
            by((&Action::STEPS, "Walk, push"), "Point to walk"),
            (&[Shoot], "Jump"),
            (&[Chip], "Turn the view"),
            (&[Draw], "Overview"),
            (&[Guard], "Back to safe ground"),
            PAUSE,
        ],
        Some(Place::Hold(_)) => vec![
            by((&[Left, Right], "Turn at the next junction"), "Point aside to turn"),
            (&[Down], "Turn about"),
            (&[Shoot], "Light a flare"),
            PAUSE,
        ],
        Some(Place::Duel(duel)) if duel.is_awaiting_a_person() => vec![
            (&[Left, Right], "Walk"),
            (&[Up, Down], "Aim"),
            (&[Chip], "Jump"),
            (&[Guard, Draw], "Last, next weapon"),
            (&[Shoot], "Hold for power, let go to fire"),
            PAUSE,
        ],
        _ => vec![PAUSE],
    }
}

fn fight(session: &Session, settings: &Settings, device: Device) -> Vec<Prompt> {
    let kit = session.battle().get::<Navi>(session.hero()).map(|navi| &navi.kit);
    let has_combo = kit.and_then(|kit| kit.tap_attack.as_ref()).is_some_and(|tap| tap.then.is_some());
    let shoot = match (has_combo, settings.toggle_charge) {
        (_, true) => "Charge, again to fire",
        (true, _) => "Tap in time to combo, hold to charge",
        _ => "Shoot, hold to charge",
    };
    let step: Prompt = match device {
        Device::Mouse => (&[], "Point to step"),
        _ => (&Action::STEPS, if has_combo { "Step, aim" } else { "Step" }),
    };
    let pause = if session.tutor.is_some() { (PAUSE.0, "Pause or skip") } else { PAUSE };
    vec![step, (&[Shoot], shoot), (&[Chip], "Chip"), (&[Guard], "Guard"), (&[Draw], "Draw"), pause]
}

fn in_menu(menu: &Menu, page: Page) -> Vec<Prompt> {
    let listing = menu.shown.as_ref().map(|it| &it.1);
    let row = listing.and_then(|it| it.rows.get(it.cursor));
    let turns = page == Page::Logbook || row.is_some_and(|row| row.is_dial);
    let mut prompts =
        vec![if row.is_some_and(|it| it.area.is_some()) { (&Action::STEPS[..], "Choose") } else { CHOOSE }];
    prompts.extend(
        turns.then_some((&[Left, Right][..], if page == Page::Logbook { "Chapter" } else { "Change" })),
    );
    prompts.extend((!matches!(page, Page::Closer | Page::Atlas)).then_some((&[Accept][..], "Confirm")));
    prompts.extend(listing.is_some_and(|it| it.can_be_searched()).then_some((&[Guard][..], "Search")));
    prompts.extend((page == Page::Keys).then_some((&[Undo][..], "Undo")));
    if listing.is_some_and(|it| !it.search.is_empty()) {
        prompts.push((&[Back], "Show all"));
    } else if page == Page::Story {
        prompts = vec![(&[Accept], "Go on"), (&[Back], "Skip")];
    } else if matches!(page, Page::Seas | Page::Dare | Page::Event) {
        prompts.push((&[Back], "Leave for now"));
    } else if !page.is_left_only_by_choice() {
        prompts.push(BACK);
    }
    prompts.extend(matches!(page, Page::Title | Page::Cabin | Page::Free | Page::Mods).then_some(FOLDER));
    prompts
}

fn show_prompts(
    (route, menu, session): (Res<Route>, Res<Menu>, Option<Res<Session>>),
    (caps, device, seats, settings): (Res<Caps>, Res<Device>, Res<Seats>, Res<Settings>),
    (drawing, trip, desk): (Drawing, Option<Res<Expedition>>, Res<Desk>),
    (gate, swap, marked): (Res<Gate>, Res<Swap>, Query<&Marked>),
    (drama, playing, workshop): (Option<Res<Drama>>, Option<Res<Playing>>, Option<Res<Workshop>>),
    (link, rerun): (Option<Res<Link>>, Option<Res<Rerun>>),
    (window, ui_scale): (Single<&Window>, Res<UiScale>),
    mut sheet: Sheet<(Vec<(Vec<Prompt>, Caps)>, f32)>,
) {
    let is_watching =
        drama.is_some_and(|it| it.staged().is_some()) || playing.as_ref().is_some_and(|it| it.is_taught);
    let is_onlooker = link.is_some_and(|it| matches!(it.role, Role::Spectator));
    let mut prompts: Vec<Prompt> = match route.top() {
        _ if gate.is_being_forced() => vec![LET_GO],
        Page::Battle if is_watching && session.as_ref().is_some_and(|it| it.has_person()) => {
            vec![(&[Accept], "Go on")]
        }
        Page::Workshop => {
            let adjust = workshop.is_some_and(|it| it.can_adjust()).then_some((&[Draw][..], "Adjust"));
            WORKSHOP.iter().copied().chain(adjust).chain([FOLDER, (&[Pause], "Leave")]).collect()
        }
        Page::Editor => if swap.0.is_some() { SWAPPING } else { EDITOR }.into(),
        Page::Stowage => if desk.is_holding() { HOLDING } else { STOWAGE }.into(),
        Page::Place if rerun.is_some() => RERUN.into(),
        Page::Place if is_onlooker => vec![PAUSE],
        Page::Place => view(trip.as_ref().and_then(|it| it.place.as_ref()), *device),
        Page::Listening => vec![],
        Page::Typing if *device != Device::Pad => vec![],
        Page::Typing => TYPING.into(),
        Page::Battle => match session.as_deref() {
            Some(session) if session.viewer.is_some() => VIEWER.into(),
            Some(session) if session.has_person() && drawing.is_open() => DRAW.into(),
            Some(session) if session.trainer.is_some() => {
                let mode = playing.as_ref().and_then(|it| it.mode.as_ref());
                let records = matches!(mode, Some(Mode::Training(it)) if it.can_record());
                TRAINING.iter().copied().filter(|&it| records || it != RECORD).collect()
            }
            Some(session) if session.has_person() => fight(session, &settings, *device),
            _ => vec![PAUSE],
        },
        page => in_menu(&menu, page),
    };
    if !route.is_taking_keys()
        && !matches!(route.top(), Page::Battle | Page::Closer)
        && !gate.is_being_forced()
    {
        prompts.extend(marked.iter().any(|it| !it.0.is_empty()).then_some(EXPLAIN));
        let has_chart = trip.as_ref().is_some_and(|it| !it.is_outing)
            && !matches!(route.top(), Page::Chart | Page::Atlas | Page::Seas | Page::Story);
        prompts.extend(has_chart.then_some((&[Chart][..], "Chart")));
    }
    let of_seat = |seat: BattleId| {
        let prompts = if drawing.is_open() { SHARED_DRAW } else { SHARED_FIGHT };
        (prompts.into(), Caps::new(&settings, seats.layout(seat.0 as usize)))
    };
    let mut strips =
        if route.top() == Page::Battle && !is_watching && session.is_some_and(|session| session.is_pair()) {
            vec![of_seat(BattleId(0)), (vec![PAUSE], caps.clone()), of_seat(BattleId(1))]
        } else {
            vec![(prompts, caps.clone())]
        };
    if route.has(Page::Lobby) {
        for prompt in strips[0].0.iter_mut().filter(|it| **it == PAUSE) {
            prompt.1 = "Menu";
        }
    }
    let room = window.width() / ui_scale.0 - 36.0 * strips.len() as f32;
    let needed: f32 =
        strips.iter().flat_map(|(prompts, caps)| prompts.iter().map(|it| width(it, caps))).sum();
    sheet.show(
        Depth::Prompts,
        Some((strips, (room / needed).min(1.0))),
        |&(ref strips, scale), window, theme| {
            let foot = Node {
                bottom: px(6),
                width: percent(100),
                justify_content: JustifyContent::SpaceEvenly,
                ..floating(row(0.0))
            };
            window.spawn(foot).with_children(|foot| {
                for (place, (prompts, caps)) in strips.iter().enumerate().filter(|(_, it)| !it.0.is_empty()) {
                    let strip =
                        Node { padding: UiRect::axes(px(12), px(4)), flex_shrink: 0.0, ..row(GAP * scale) };
                    foot.spawn(plate(strip, INK, 0.0, 12.0)).with_children(|strip| {
                        for &(actions, words) in prompts {
                            // Of two players, the first has the mouse.
                            let hot = |action| Some(Hot::new(action)).filter(|_| place < 2);
                            let mut prompt = strip.spawn(row(3.0));
                            actions.last().and_then(|&action| hot(action)).map(|hot| prompt.insert(hot));
                            prompt.with_children(|prompt| {
                                for &action in actions {
                                    let mut cap = prompt.spawn(theme.scaled_key_cap(caps.of(action), scale));
                                    hot(action).map(|hot| cap.insert(hot));
                                }
                                prompt.spawn((
                                    theme.line(words, WORDS * scale, CREAM),
                                    Node { margin: UiRect::left(px(3)), ..default() },
                                ));
                            });
                        }
                    });
                }
            });
        },
    );
}

/// In layout pixels, at full size.
fn width(&(actions, words): &Prompt, caps: &Caps) -> f32 {
    let keys = actions.iter().map(|&action| (16.0 * ems(caps.of(action)) + 16.0).max(26.0) + 4.0);
    keys.sum::<f32>() + WORDS * ems(words) + GAP + 4.0
}
