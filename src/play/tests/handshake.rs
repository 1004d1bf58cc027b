//! Meeting online: content, and what the other player brings.

use tidewire_battle::Card;
use tidewire_content::{Letter, Stowed};
use tidewire_play::modes::{Company, Match};
use tidewire_play::net::LinkState;
use tidewire_play::save::Progress;
use tidewire_testkit::Ask;

use crate::support::ends::*;

fn causes(mut ends: Vec<End>) -> Vec<String> {
    run_until(&mut ends, |ends| ends.iter().all(|it| it.cause().is_some()));
    ends.iter().map(|it| it.cause().unwrap().into()).collect()
}

#[test]
fn content_in_use_that_differs_is_named_to_both() {
    let (strong, dear) = (r#"(extends: "egret", hp: 999)"#, r#"(extends: "wick", hp: 501)"#);
    for cause in causes(meet(&[], &[("egret.navi.ron", strong)], "egret")) {
        assert!(
            cause.contains("the navi `egret`: `hp` is ") && cause.contains("999 for the guest"),
            "{cause}"
        );
    }
    for cause in causes(meet(&[("wick.navi.ron", dear)], &[], "egret")) {
        assert!(cause.contains("the navi `wick`: `hp` is 500 for the guest and 501 for the host"), "{cause}");
    }
}

#[test]
fn content_that_is_unused_or_filed_in_another_order_does_not_matter() {
    let hosts = [
        ("a/knight.navi.ron", KNIGHT.1),
        ("z/lance.chip.ron", LANCE.1),
        ("unused.virus.ron", r#"(extends: "snip")"#),
    ];
    let guests = [
        ("a/lance.chip.ron", LANCE.1),
        ("z/knight.ron", KNIGHT.1),
        ("clack.virus.ron", r#"(extends: "clack", hp: 1)"#),
    ];
    run_until(&mut meet(&hosts, &guests, "knight"), all_at(LinkState::Fighting));
}

#[test]
fn a_dropped_in_navi_plays_only_once_its_numbers_are_accepted() {
    let asked = || {
        let mut ends = meet(&[], &[KNIGHT, LANCE], "knight");
        run_until(&mut ends, |ends| matches!(ends[0].link.state, LinkState::Asking(_)));
        for _ in 0..100 {
            for end in &mut ends {
                end.turn();
            }
        }
        let LinkState::Asking(foreign) = &ends[0].link.state else { panic!("it did not wait") };
        assert!(foreign[0].numbers.starts_with("640 HP") && foreign[1].numbers.contains("70 damage"));
        ends
    };
    let mut ends = asked();
    ends[0].link.decline();
    assert_eq!(causes(ends), ["The host did not accept Knight, Lance."; 2]);
    let mut ends = asked();
    ends[0].link.accept();
    run_until(&mut ends, all_at(LinkState::Between));
    assert_eq!(ends[0].checksum(), ends[1].checksum());
    assert_eq!(ends[0].session.as_ref().unwrap().battle().body(1).max_hp, 640);
}

#[test]
fn a_guest_with_a_head_start_or_a_deck_that_is_not_legal_is_turned_away() {
    let station = station(&[]);
    let honest = Match::new(Company::Versus).players[0]
        .entrant(&station.game.catalog, &Progress::default(), 0)
        .unwrap();
    let [mut sturdy, mut stacked, mut loose, mut eased, mut misplaced] = [(); 5].map(|()| honest.clone());
    let (catalog, pike) = (&station.game.catalog, station.game.catalog.fittings["boarding_pike"].clone());
    loose.stow(Stowed::loose([pike.clone()]), catalog);
    misplaced.stow(Stowed::placed([(pike, (0, 2, 0).into())]), catalog);
    misplaced.fittings.0[0].works = true;
    eased.wear(catalog.traits["fair_weather"].clone());
    (sturdy.hp, sturdy.max_hp) = (9999, 9999);
    stacked.deck =
        Some(vec![Card { def: station.game.catalog.chips["keg"].clone(), letter: Letter::ANY }; 12]);
    for (entrant, fault) in [
        (sturdy, "does not start as its file says"),
        (stacked, "is not legal"),
        (loose, "no hull could hold"),
        (misplaced, "no hull could hold"),
        (eased, "does not start as"),
    ] {
        let host = End::host(station.clone(), Company::Versus);
        let guest = End::bringing(station.clone(), host.address(), Some(entrant));
        assert!(causes(vec![host, guest]).iter().all(|cause| cause.contains(fault)));
    }
}

#[test]
fn a_guests_own_fitting_is_shown_to_the_host_and_then_works_in_both_games() {
    let text = r#"(extends: "storm_glass", name: "Odd", triggers: [(on: Timer(60), loads: "lance"), (on: Round, parts: [Heal(9)])])"#;
    let guests = station(&[("odd.fitting.ron", text), LANCE]);
    let catalog = &guests.game.catalog;
    let mut entrant =
        Match::new(Company::Versus).players[0].entrant(catalog, &Progress::default(), 0).unwrap();
    let pieces = [("odd", (1, 1, 0)), ("pig_iron", (4, 0, 0))]
        .map(|(id, spot)| (catalog.fittings[id].clone(), spot.into()));
    entrant.stow(Stowed::placed(pieces), catalog);
    let host = End::host(station(&[]), Company::Versus);
    let guest = End::bringing(guests.clone(), host.address(), Some(entrant));
    let mut ends = vec![host, guest];
    run_until(&mut ends, |ends| matches!(ends[0].link.state, LinkState::Asking(_)));
    let LinkState::Asking(foreign) = &ends[0].link.state else { panic!("it did not wait") };
    assert!(
        foreign.len() == 1
            && foreign[0].numbers.contains("70 damage")
            && foreign[0].numbers.contains("heals 9")
    );
    ends[0].link.accept();
    run_until(&mut ends, all_at(LinkState::Between));
    assert_eq!(ends[0].checksum(), ends[1].checksum());
    let seated = &ends[0].session.as_ref().unwrap().plan.setup.entrants[1];
    assert_eq!((seated.max_hp, &seated.traits[0].id[..]), (525, "port_list"));
}
