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
use tidewire_words::t;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_prompts.in_set(Frame::Overlay));
}

/// With the key of its message.
type Prompt = (&'static [Action], &'static str);

const WORDS: f32 = 18.0;
const GAP: f32 = 18.0;

const CHOOSE: Prompt = (&[Up, Down], "prompt-choose");
const BACK: Prompt = (&[Back], "back");
const FOLDER: Prompt = (&[Folder], "prompt-open-content-folder");
const EXPLAIN: Prompt = (&[Explain], "prompt-explain");
const PAUSE: Prompt = (&[Pause], "prompt-pause");
const RECORD: Prompt = (&[Record], "prompt-record");
const WORKSHOP: &[Prompt] = &[
    (&[Left, Right], "prompt-dial"),
    (&[Up, Down], "prompt-turn-it"),
    (&[Shoot], "prompt-fire-or-pause"),
    (&[Chip, Guard], "prompt-tick-back-on"),
];
const RERUN: &[Prompt] = &[
    (&[Shoot], "prompt-play-or-pause"),
    (&[Left, Right], "prompt-turn"),
    (&[Down, Up], "prompt-speed"),
    (&[Pause], "prompt-menu"),
];
const EDITOR: &[Prompt] = &[
    (&Action::STEPS, "prompt-choose"),
    (&[Accept], "prompt-add-or-take"),
    (&[Guard], "search"),
    (&[Draw], "sort-and-filter"),
    (&[Undo], "undo"),
    BACK,
];
const SWAPPING: &[Prompt] =
    &[(&Action::STEPS, "prompt-choose"), (&[Accept], "prompt-swap-it-out"), (&[Back], "cancel")];
/// For a player who taps on into a new page.
const LET_GO: Prompt = (&[], "prompt-let-go-moment");
const STOWAGE: &[Prompt] = &[
    (&Action::STEPS, "prompt-choose"),
    (&[Accept], "prompt-pick-up"),
    (&[Guard], "prompt-take-off"),
    (&[Draw], "pack-for-me"),
    (&[Undo], "undo"),
    BACK,
];
const HOLDING: &[Prompt] = &[
    (&Action::STEPS, "prompt-move-it"),
    (&[Accept], "prompt-put-down"),
    (&[Guard], "prompt-turn"),
    (&[Draw], "prompt-pack-it-in"),
    (&[Back], "prompt-let-go"),
];
const TYPING: &[Prompt] =
    &[(&[Accept], "prompt-type"), (&[Guard], "prompt-erase"), (&[Draw], "done"), (&[Back], "cancel")];
const DRAW: &[Prompt] = &[
    (&[Left, Right], "prompt-choose"),
    (&[Shoot], "prompt-pick"),
    (&[Chip], "prompt-put-back"),
    (&[Guard], "prompt-throw-away"),
    (&[Draw], "prompt-hoist-and-fight"),
    (&[Explain], "prompt-enemies-deck-words"),
    PAUSE,
];
const TRAINING: &[Prompt] = &[
    (&[Shoot], "prompt-shoot"),
    (&[Chip], "prompt-chip"),
    (&[Guard], "prompt-guard"),
    (&[Reset], "prompt-reset"),
    (&[Freeze], "prompt-freeze"),
    (&[Step], "prompt-one-tick"),
    RECORD,
    EXPLAIN,
    (&[Pause], "prompt-options"),
];
const VIEWER: &[Prompt] = &[
    (&[Shoot], "prompt-play-or-pause"),
    (&[Left, Right], "prompt-seek"),
    (&[Down, Up], "prompt-speed"),
    (&[Chip, Guard], "prompt-tick-back-on"),
    (&[Draw], "prompt-take-over"),
    (&[Pause], "prompt-menu"),
];
const SHARED_DRAW: &[Prompt] = &[
    (&[Left, Right], ""),
    (&[Shoot], "prompt-pick"),
    (&[Chip], "prompt-put-back"),
    (&[Guard], "prompt-throw-away"),
    (&[Draw], "prompt-hoist"),
];
const SHARED_FIGHT: &[Prompt] = &[
    (&Action::STEPS, ""),
    (&[Shoot], "prompt-shoot"),
    (&[Chip], "prompt-chip"),
    (&[Guard], "prompt-guard"),
    (&[Draw], "prompt-draw"),
];

fn view(place: Option<&Place>, device: Device) -> Vec<Prompt> {
    let by = |keys: Prompt, pointer| if device == Device::Mouse { (&[][..], pointer) } else { keys };
    match place {
        Some(Place::Islands(_)) => vec![
            by((&Action::STEPS, "prompt-walk-push"), "prompt-point-to-walk"),
            (&[Shoot], "prompt-jump"),
            (&[Chip], "prompt-turn-the-view"),
            (&[Draw], "prompt-overview"),
            (&[Guard], "prompt-back-safe-ground"),
            PAUSE,
        ],
        Some(Place::Hold(_)) => vec![
            by((&[Left, Right], "prompt-turn-at-next"), "prompt-point-aside-turn"),
            (&[Down], "prompt-turn-about"),
            (&[Shoot], "prompt-light-a-flare"),
            PAUSE,
        ],
        Some(Place::Duel(duel)) if duel.is_awaiting_a_person() => vec![
            (&[Left, Right], "prompt-walk"),
            (&[Up, Down], "prompt-aim"),
            (&[Chip], "prompt-jump"),
            (&[Guard, Draw], "prompt-last-next-weapon"),
            (&[Shoot], "prompt-hold-power-let"),
            PAUSE,
        ],
        _ => vec![PAUSE],
    }
}

fn fight(session: &Session, settings: &Settings, device: Device) -> Vec<Prompt> {
    let kit = session.battle().get::<Navi>(session.hero()).map(|navi| &navi.kit);
    let has_combo = kit.and_then(|kit| kit.tap_attack.as_ref()).is_some_and(|tap| tap.then.is_some());
    let shoot = match (has_combo, settings.toggle_charge) {
        (_, true) => "prompt-charge-again-fire",
        (true, _) => "prompt-tap-time-combo",
        _ => "prompt-shoot-hold-charge",
    };
    let step: Prompt = match device {
        Device::Mouse => (&[], "prompt-point-to-step"),
        _ => (&Action::STEPS, if has_combo { "prompt-step-aim" } else { "prompt-step" }),
    };
    let pause = if session.tutor.is_some() { (PAUSE.0, "prompt-pause-or-skip") } else { PAUSE };
    vec![
        step,
        (&[Shoot], shoot),
        (&[Chip], "prompt-chip"),
        (&[Guard], "prompt-guard"),
        (&[Draw], "prompt-draw"),
        pause,
    ]
}

fn in_menu(menu: &Menu, page: Page) -> Vec<Prompt> {
    let listing = menu.shown.as_ref().map(|it| &it.1);
    let row = listing.and_then(|it| it.rows.get(it.cursor));
    let turns = page == Page::Logbook || row.is_some_and(|row| row.is_dial);
    let mut prompts = vec![if row.is_some_and(|it| it.area.is_some()) {
        (&Action::STEPS[..], "prompt-choose")
    } else {
        CHOOSE
    }];
    prompts.extend(turns.then_some((
        &[Left, Right][..],
        if page == Page::Logbook { "prompt-chapter" } else { "prompt-change" },
    )));
    prompts
        .extend((!matches!(page, Page::Closer | Page::Atlas)).then_some((&[Accept][..], "prompt-confirm")));
    prompts.extend(listing.is_some_and(|it| it.can_be_searched()).then_some((&[Guard][..], "search")));
    prompts.extend((page == Page::Keys).then_some((&[Undo][..], "undo")));
    if listing.is_some_and(|it| !it.search.is_empty()) {
        prompts.push((&[Back], "prompt-show-all"));
    } else if page == Page::Story {
        prompts = vec![(&[Accept], "go-on"), (&[Back], "prompt-skip")];
    } else if matches!(page, Page::Seas | Page::Dare | Page::Event) {
        prompts.push((&[Back], "leave-for-now"));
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
            vec![(&[Accept], "go-on")]
        }
        Page::Workshop => {
            let adjust = workshop.is_some_and(|it| it.can_adjust()).then_some((&[Draw][..], "prompt-adjust"));
            WORKSHOP.iter().copied().chain(adjust).chain([FOLDER, (&[Pause], "leave")]).collect()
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
        prompts.extend(has_chart.then_some((&[Chart][..], "prompt-chart")));
    }
    let of_seat = |seat: BattleId| {
        let prompts = if drawing.is_open() { SHARED_DRAW } else { SHARED_FIGHT };
        (prompts.into(), caps.of_seat(&settings, &seats, seat.0 as usize))
    };
    let mut strips =
        if route.top() == Page::Battle && !is_watching && session.is_some_and(|session| session.is_pair()) {
            vec![of_seat(BattleId(0)), (vec![PAUSE], caps.clone()), of_seat(BattleId(1))]
        } else {
            vec![(prompts, caps.clone())]
        };
    if route.has(Page::Lobby) {
        for prompt in strips[0].0.iter_mut().filter(|it| **it == PAUSE) {
            prompt.1 = "prompt-menu";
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
                                    theme.line(worded(words), WORDS * scale, CREAM),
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

fn worded(key: &str) -> &'static str {
    if key.is_empty() { "" } else { t!(key) }
}

/// In layout pixels, at full size.
fn width(&(actions, words): &Prompt, caps: &Caps) -> f32 {
    let keys = actions.iter().map(|&action| (16.0 * ems(caps.of(action)) + 16.0).max(26.0) + 4.0);
    keys.sum::<f32>() + WORDS * ems(worded(words)) + GAP + 4.0
}
