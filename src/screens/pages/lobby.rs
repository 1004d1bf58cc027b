//! The wait for the other player: the invite, the callers who have none, and what a guest brings.

use bevy::prelude::*;
use tidewire_content::ForeignContent;
use tidewire_play::net::{Invite, Link, LinkState, Reach, Role, reachable_at};

use super::result;
use crate::menu::{About, Menu, Style};
use crate::notices::Notice;
use crate::route::{Page, Pages, Route};
use crate::typing::Clipboard;

pub(super) fn plugin(app: &mut App) {
    app.page(Page::Lobby, lobby).page(Page::Caller, caller);
    app.add_systems(
        Update,
        announce_caller.run_if(resource_exists::<Link>).in_set(tidewire_view::Frame::Scene),
    );
}

/// To one side, so that it does not cover the navi in the cabin.
const ASIDE: Style = Style::Result { is_won: false, shift: -result::SHIFT };
const LETTERS_A_GROUP: usize = 8;

/// Whose relay it is.
pub(super) fn relay_in_words(own: Option<&str>) -> String {
    own.map_or("a public relay of n0, the makers of iroh".into(), |name| format!("the relay {name}"))
}

fn check_words(words: &str, advice: &str) -> About {
    About::titled(&words.to_uppercase(), advice)
}

fn in_groups(invite: &Invite) -> String {
    let code = invite.to_string();
    code.as_bytes().chunks(LETTERS_A_GROUP).map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ")
}

/// The lobby asks at once. A battle is never interrupted: its pause and its score have a row for that.
fn announce_caller(
    link: Res<Link>,
    mut route: ResMut<Route>,
    mut notice: ResMut<Notice>,
    mut told: Local<Option<String>>,
) {
    let Some(caller) = link.caller() else { return };
    if route.top() == Page::Lobby {
        route.open(Page::Caller);
    } else if told.as_ref() != Some(&caller.words) && !route.has(Page::Caller) {
        notice.say(format!("{} is calling. Pause to answer.", caller.name));
    }
    *told = Some(caller.words.clone());
}

/// For any menu of a match that is under way.
pub(crate) fn add_caller_row(link: Option<&Link>, menu: &mut Menu, route: &mut Route) {
    if let Some(caller) = link.and_then(Link::caller)
        && menu.add("Answer a caller").value(&caller.name).picked()
    {
        route.open(Page::Caller);
    }
}

fn caller(
    mut link: If<ResMut<Link>>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    mut asked: Local<Option<String>>,
) {
    // Another caller gets a page of its own, so that no press lets in the wrong one.
    let Some(caller) = link.caller().filter(|it| *asked.get_or_insert(it.words.clone()) == it.words).cloned()
    else {
        *asked = None;
        return route.back();
    };
    menu.begin("Somebody is calling", ASIDE);
    let wish = if caller.plays { "play" } else { "watch" };
    menu.preface(format!("«{}» asks to {wish}, and has no invite code.", caller.name));
    let about = || {
        check_words(&caller.words, "Let them in only if your friend's screen shows these check words too.")
    };
    let answers = [("Turn them away", false), ("Let them in", true)]
        .map(|(label, it)| menu.add(label).tell(about).picked().then_some(it));
    // Going back has closed the page already.
    let is_dismissed = route.top() == Page::Lobby;
    if let Some(lets_in) = answers.into_iter().flatten().next().or(is_dismissed.then_some(false)) {
        link.answer(&caller, lets_in);
        *asked = None;
        route.close(Page::Caller);
    }
}

fn ask_about(foreign: &[ForeignContent], link: &mut Link, menu: &mut Menu) {
    let about = |it: &ForeignContent| About::titled(&it.name, &it.numbers);
    let what =
        if foreign.len() == 1 { "this".into() } else { format!("{} things, listed here,", foreign.len()) };
    let note = format!(
        "The other player brings {what} that you have no file for. Nothing is added to your content."
    );
    menu.begin("Play with this?", Style::List);
    if menu.add("Accept").tell(|| about(&foreign[0]).noting(note)).picked() {
        link.accept();
    }
    if menu.add("Decline").about("The other player is told, and no battle begins.").picked() {
        link.decline();
    }
    for content in foreign {
        menu.add(&content.name).value(content.kind.name()).tell(|| about(content));
    }
}

fn lobby(
    mut link: If<ResMut<Link>>,
    mut menu: ResMut<Menu>,
    mut route: ResMut<Route>,
    (mut clipboard, mut notice): (ResMut<Clipboard>, ResMut<Notice>),
    mut own_address: Local<Option<(Invite, String)>>,
) {
    let (title, words, way_out) = match (link.state.clone(), &link.role, &link.invite) {
        (LinkState::Asking(foreign), ..) => return ask_about(&foreign, &mut link, &mut menu),
        (LinkState::Ended(cause), ..) => ("No match", cause, "Back"),
        (LinkState::Waiting, Role::Host(hosting), Some(invite)) => {
            own_address.take_if(|it| it.0 != *invite);
            let first = || link.address().and_then(|it| reachable_at(it).first().map(ToString::to_string));
            let (_, address) =
                own_address.get_or_insert_with(|| (invite.clone(), first().unwrap_or_default()));
            let reach = match &hosting.reach {
                Reach::ThisNetwork => "It works on this network only.".into(),
                Reach::Internet(own) => format!(
                    "It works from anywhere, by way of {}.",
                    relay_in_words(own.as_ref().map(|it| it.name()))
                ),
            };
            menu.begin("Waiting for a guest", ASIDE);
            let words = format!("Send your friend the invite code, to paste under Join a match. {reach}");
            menu.preface(link.turned_away.clone().unwrap_or(words));
            let by_address = format!(
                "It lets in whoever has it, until you stop hosting. With no code, a guest can call {address}, and you are asked."
            );
            let about = || About::titled("Invite code", in_groups(invite)).noting(&by_address);
            if menu.add("Copy the invite code").tell(about).picked() {
                notice.say(
                    clipboard
                        .copy(&invite.to_string())
                        .err()
                        .unwrap_or("The code is on the clipboard.".into()),
                );
            }
            if menu.add("Stop hosting").tell(about).picked() {
                route.back();
            }
            return;
        }
        (LinkState::Waiting, Role::Host(_), None) => {
            ("Opening…", "Making your invite code.".into(), "Stop hosting")
        }
        (LinkState::Waiting, _, invite) => {
            let relay = invite
                .as_ref()
                .and_then(|it| it.relay.as_ref())
                .map(|it| format!(", by way of {}", relay_in_words(Some(it.name()))));
            ("Calling…", format!("Waiting for the host to answer{}.", relay.unwrap_or_default()), "Cancel")
        }
        (LinkState::Knocking(Some(words)), ..) => {
            menu.begin("Asking to be let in", ASIDE);
            menu.preface("You have no invite code, so the host is being asked.");
            if menu
                .add("Cancel")
                .tell(|| {
                    check_words(&words, "Tell the host these check words. Its screen should show the same.")
                })
                .picked()
            {
                route.back();
            }
            return;
        }
        (LinkState::Knocking(None), ..) => ("Connected", "Showing your invite code.".into(), "Cancel"),
        (_, Role::Spectator, _) => ("Connected", "Waiting for the match to begin.".into(), "Leave"),
        _ => ("Connected", "Waiting for the other player to accept what you bring.".into(), "Leave"),
    };
    menu.begin(title, ASIDE);
    menu.preface(words);
    if menu.add(way_out).picked() {
        route.back();
    }
}
