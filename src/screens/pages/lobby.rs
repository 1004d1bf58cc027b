//! The wait for the other player: the invite, the callers who have none, and what a guest brings.

use bevy::prelude::*;
use tidewire_content::ForeignContent;
use tidewire_play::net::{Invite, Link, LinkState, Reach, Role, reachable_at};
use tidewire_words::{called, local, retold, t};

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
    own.map_or(t!("lobby-public-relay-n0").into(), |name| t!("lobby-the-relay", name))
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
        notice.say(t!("lobby-is-calling", caller = caller.name));
    }
    *told = Some(caller.words.clone());
}

/// For any menu of a match that is under way.
pub(crate) fn add_caller_row(link: Option<&Link>, menu: &mut Menu, route: &mut Route) {
    if let Some(caller) = link.and_then(Link::caller)
        && menu.add(t!("lobby-answer-a-caller")).value(&caller.name).picked()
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
    menu.begin(t!("lobby-somebody-is-calling"), ASIDE);
    menu.preface(t!(
        if caller.plays { "lobby-asks-to-play" } else { "lobby-asks-to-watch" },
        caller = caller.name
    ));
    let about = || check_words(&caller.words, t!("lobby-let-them-only"));
    let answers = [(t!("lobby-turn-them-away"), false), (t!("lobby-let-them-in"), true)]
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
    let note = t!("lobby-brings", count = foreign.len());
    menu.begin(t!("lobby-play-with-this"), Style::List);
    if menu.add(t!("lobby-accept")).tell(|| about(&foreign[0]).noting(note)).picked() {
        link.accept();
    }
    if menu.add(t!("lobby-decline")).about(t!("lobby-other-player-told")).picked() {
        link.decline();
    }
    for content in foreign {
        menu.add(local(&content.name)).value(called("content", content.kind)).tell(|| about(content));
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
        (LinkState::Ended(cause), ..) => (t!("lobby-no-match"), retold(&cause), t!("back")),
        (LinkState::Waiting, Role::Host(hosting), Some(invite)) => {
            own_address.take_if(|it| it.0 != *invite);
            let first = || link.address().and_then(|it| reachable_at(it).first().map(ToString::to_string));
            let (_, address) =
                own_address.get_or_insert_with(|| (invite.clone(), first().unwrap_or_default()));
            let reach = match &hosting.reach {
                Reach::ThisNetwork => t!("lobby-works-network-only").into(),
                Reach::Internet(own) => {
                    t!("lobby-from-anywhere", relay = relay_in_words(own.as_ref().map(|it| it.name())))
                }
            };
            menu.begin(t!("lobby-waiting-guest"), ASIDE);
            let words = t!("lobby-send-friend-invite", reach);
            menu.preface(link.turned_away.as_deref().map(retold).unwrap_or(words));
            let by_address = t!("lobby-lets-whoever-has", address = address.as_str());
            let about = || About::titled(t!("lobby-invite-code"), in_groups(invite)).noting(&by_address);
            if menu.add(t!("lobby-copy-invite-code")).tell(about).picked() {
                notice.say(
                    clipboard
                        .copy(&invite.to_string())
                        .err()
                        .unwrap_or(t!("the-code-is-on-the-clipboard").into()),
                );
            }
            if menu.add(t!("lobby-stop-hosting")).tell(about).picked() {
                route.back();
            }
            return;
        }
        (LinkState::Waiting, Role::Host(_), None) => {
            (t!("lobby-opening"), t!("lobby-making-invite-code").into(), t!("lobby-stop-hosting"))
        }
        (LinkState::Waiting, _, invite) => {
            let words = match invite.as_ref().and_then(|it| it.relay.as_ref()) {
                Some(it) => t!("lobby-calling-by-relay", relay = relay_in_words(Some(it.name()))),
                None => t!("lobby-calling-directly").into(),
            };
            (t!("lobby-calling"), words, t!("cancel"))
        }
        (LinkState::Knocking(Some(words)), ..) => {
            menu.begin(t!("lobby-asking-let"), ASIDE);
            menu.preface(t!("lobby-have-no-invite"));
            if menu.add(t!("cancel")).tell(|| check_words(&words, t!("lobby-tell-host-these"))).picked() {
                route.back();
            }
            return;
        }
        (LinkState::Knocking(None), ..) => {
            (t!("lobby-connected"), t!("lobby-showing-invite-code").into(), t!("cancel"))
        }
        (_, Role::Spectator, _) => {
            (t!("lobby-connected"), t!("lobby-waiting-match-begin").into(), t!("leave"))
        }
        _ => (t!("lobby-connected"), t!("lobby-waiting-other-player").into(), t!("leave")),
    };
    menu.begin(title, ASIDE);
    menu.preface(words);
    if menu.add(way_out).picked() {
        route.back();
    }
}
