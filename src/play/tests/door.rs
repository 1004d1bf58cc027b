//! Who is let in, and what a caller learns before that.

use std::net::Ipv4Addr;

use tidewire_play::modes::Company;
use tidewire_play::net::{Door, Hosting, Link, LinkState, Note, Parting, Station, version};

use crate::stranger::Stranger;
use crate::support::ends::*;

fn host_with(door: Door) -> End {
    let station = station(&[]);
    let hosting = Hosting { door, ..hosting(&station, Company::Versus) };
    let mut host = End::new(Link::host(station, (Ipv4Addr::LOCALHOST, 0).into(), hosting).unwrap());
    run_until(std::slice::from_mut(&mut host), |ends| ends[0].link.invite.is_some());
    host
}

#[test]
fn whoever_has_the_code_plays_or_watches_unasked() {
    let host = host_with(Door::Ask);
    let code = host.link.invite.clone().unwrap();
    let [guest, watcher] = [Some("egret"), None].map(|navi| End::join(station(&[]), &code, navi));
    run_until(&mut [host, guest, watcher], all_at(LinkState::Fighting));
}

#[test]
fn with_no_code_the_host_sees_a_name_and_the_callers_own_words_and_decides() {
    for (navi, lets_in) in [(Some("egret"), true), (Some("egret"), false), (None, true), (None, false)] {
        let host = host_with(Door::Ask);
        let name = "\u{1b}[2JAnne\n\u{202E}".to_owned() + &"e".repeat(500);
        let caller = End::join(Station { name, ..station(&[]) }, host.address(), navi);
        let mut ends = [host, caller];
        run_until(&mut ends, |ends| ends[0].link.caller().is_some());
        let caller = ends[0].link.caller().cloned().unwrap();
        assert_eq!((&*caller.name, caller.plays), (r"\u{1b}[2JAnne\n\u{202e}e", navi.is_some()));
        assert_eq!(ends[1].link.state, LinkState::Knocking(Some(caller.words.clone())));

        ends[0].link.answer(&caller, lets_in);
        run_until(&mut ends, |ends| !matches!(ends[1].link.state, LinkState::Knocking(_)));
        assert_eq!(ends[1].cause(), (!lets_in).then_some("The host did not let you in."));
        assert_eq!((ends[0].cause(), ends[0].link.caller()), (None, None));
    }
}

#[test]
fn a_caller_who_is_not_let_in_learns_nothing_of_a_match_under_way() {
    let host = host_with(Door::Ask);
    let guest = End::join(station(&[]), host.link.invite.clone().unwrap(), Some("egret"));
    let (mut stranger, mut ends) = (Stranger::calling(host.address()), [host, guest]);
    stranger.say(&Note::Knock { version: "0.0.0".into(), name: "Nosy".into(), plays: false });
    run_until(&mut ends, |ends| ends[0].tick() > 300 && ends[0].link.caller().is_some());
    let caller = ends[0].link.caller().cloned().unwrap();
    ends[0].link.answer(&caller, false);
    assert_eq!(stranger.wait_for_goodbye(&mut ends), Parting::Because("The host did not let you in.".into()));
    assert_eq!((stranger.line.receive(), stranger.line.receive_datagram()), (None, None));
}

#[test]
fn a_code_with_a_wrong_secret_is_refused_even_at_an_open_door() {
    let host = host_with(Door::Open);
    let code = host.link.invite.clone().unwrap().to_string();
    let mut bytes = data_encoding::BASE32_NOPAD.decode(&code.as_bytes()[4..]).unwrap();
    bytes.truncate(bytes.len() - 4);
    bytes[32] ^= 1;
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let forged = format!("{}{}", &code[..4], data_encoding::BASE32_NOPAD.encode(&bytes));
    let mut ends = [host, End::join(station(&[]), forged, Some("wick"))];
    run_until(&mut ends, |ends| ends[1].cause().is_some());
    assert!(ends[1].cause().unwrap().contains("not the host's invite code") && ends[0].cause().is_none());
}

#[test]
fn another_version_is_named_to_the_host_and_to_the_guest() {
    let mut ends = [host_with(Door::OwnMachineOnly)];
    let stranger = Stranger::calling(ends[0].address());
    stranger.say(&Note::Knock { version: "9.9.9".into(), name: String::new(), plays: true });
    let cause =
        format!("The host has Tidewire {} and the guest has 9.9.9. Both need the same version.", version());
    assert_eq!(stranger.wait_for_goodbye(&mut ends), Parting::Because(cause.clone()));
    assert_eq!(ends[0].cause(), Some(&*cause));
}
