//! Whatever bytes a peer, a file or a code holds, the game goes on. Each case starts from a sound one.

use std::io::Read;
use std::net::Ipv4Addr;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tidewire_battle::{BattleId, Buttons, Dice, Hoist, Input};
use tidewire_net::{Exchange, Reach};
use tidewire_places::duel::Tick;
use tidewire_play::modes::{Company, Match};
use tidewire_play::net::{Entry, MAX_TERMS_BYTES, Note, Series, Zipped, decode, encode, version};
use tidewire_play::replay::{Challenge, DuelReplay, Line, Replay};
use tidewire_play::rollback::Message;
use tidewire_play::save::{self, Progress, Saves};
use tidewire_play::session::{Latches, Plan, Seating, Session, TICK};
use tidewire_testkit::*;

use crate::stranger::Stranger;
use crate::support::ends::*;

fn below(dice: &mut Dice, end: usize) -> usize {
    (usize::from(dice.between(0, u16::MAX)) << 16 | usize::from(dice.between(0, u16::MAX))) % end.max(1)
}

fn mutate(sound: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    for _ in 0..dice.between(1, 2) {
        let (at, other) = (below(dice, bytes.len()), below(dice, bytes.len()));
        let digit = (at..bytes.len()).find(|&it| bytes[it].is_ascii_digit()).unwrap_or(at);
        let number = dice.pick(&["0", "9", "255", "65535", "4294967295", "-1"]).unwrap();
        match dice.between(0, 7) {
            _ if bytes.is_empty() => {}
            0 => bytes[at] ^= 1 << dice.between(0, 7),
            1 => bytes[at] = dice.pick(&[0, 1, 127, 128, 255]).unwrap(),
            2 => bytes.truncate(at),
            3 => drop(bytes.splice(at..at, [255, 255, 255, 255, 15])),
            4 => drop(bytes.splice(at..at, sound[other.min(sound.len())..].iter().take(40).copied())),
            5 => bytes[digit] = b'0' + dice.between(0, 9) as u8,
            _ => drop(bytes.splice(digit..=digit, number.bytes())),
        }
    }
    bytes
}

fn any_input(dice: &mut Dice) -> Input {
    let mut byte = || dice.between(0, 255) as u8;
    let mut place = || Some(byte() % 12).filter(|&it| it < 9).map(|it| if it == 8 { 255 } else { it });
    let hoist =
        Hoist { picks: [(); 4].map(|()| place()), throw_away: place(), form: place(), offering: place() };
    Input { held: Buttons(byte()), pressed: Buttons(byte()), hoist: Some(hoist).filter(|_| byte() < 60) }
}

fn any_message(tick: u32, dice: &mut Dice) -> Message {
    let mut near = || match dice.between(0, 9) {
        0 => dice.pick(&[0, u32::MAX, i32::MAX as u32]).unwrap(),
        _ => (tick + u32::from(dice.between(0, 30))).saturating_sub(20),
    };
    let (have, tick, first) = (near(), near(), near());
    let inputs = (0..dice.between(0, 60)).map(|_| any_input(dice)).collect();
    Message { have, tick, lead: dice.between(0, 255) as i8, first, inputs }
}

#[test]
fn any_inputs_in_any_order_leave_a_battle_that_its_tape_plays_again() {
    for seed in 0..12 {
        let (dice, setup) = (&mut Dice::new(seed, 9), harbour("wick", &["egret"], seed));
        let seating = Seating::Online {
            seat: BattleId(seed as u32 % 2),
            delay: seed as u8 % 9,
            cpu: Some(Default::default()),
        };
        let mut session = Session::new(&RULES, Plan::bare(setup.clone(), seating, &CATALOG).unwrap());
        for _ in 0..800 {
            let (tick, rollback) = (session.tape.last_tick(), session.rollback.as_mut().unwrap());
            rollback.hear(&any_message(tick, dice));
            assert!(
                rollback.take_message().is_none_or(|it| encode(&it).len() < tidewire_net::MAX_DATAGRAM_BYTES)
            );
            session.advance(TICK, &mut Latches::default());
        }
        let mut plain = tidewire_battle::Battle::new(&RULES, &setup);
        let digests =
            (1..=session.tape.last_tick()).map(|it| (plain.step(session.tape.at(it)), plain.digest()).1);
        assert!(
            session.tape.last_tick() > 100 && digests.eq(session.rollback.unwrap().digests.iter().copied())
        );
    }
}

/// Changed inside its zip, where a change to the note's own bytes seldom gets.
fn zipped<T: Serialize + DeserializeOwned>(sound: &T, dice: &mut Dice) -> Zipped<T> {
    let changed =
        dice.chance(50).then(|| (0..20).find_map(|_| decode(&mutate(&encode(sound), dice)))).flatten();
    Zipped::of(changed.as_ref().unwrap_or(sound))
}

#[test]
fn no_notes_in_any_order_stop_a_host_a_guest_or_a_spectator_but_with_a_reason() {
    let station = station(&[]);
    let entrant = Match::new(Company::Versus).players[0].entrant(&BUILT_IN, &Progress::default(), 0).unwrap();
    let entry = Entry::of(&entrant);
    let offer = entry.seat(&hosting(&station, Company::Versus).plan, &station).unwrap().0.offer;
    let mut fought = 0;
    for seed in 0..90 {
        let (dice, is_duel) = (&mut Dice::new(seed, 9), seed % 5 == 0);
        let challenge = Note::Challenge(Challenge::new(&BUILT_IN.seas["drift_ice"], "wick", seed));
        let (mut end, stranger, mut notes) = if seed % 3 == 0 {
            let host = if is_duel { host_duel(seed) } else { End::host(station.clone(), Company::Versus) };
            let knock = Note::Knock { version: version(), name: "S".into(), plays: true };
            let stranger = Stranger::calling(host.address());
            (host, stranger, vec![knock, Note::Hello(zipped(&entry, dice)), Note::Ready])
        } else {
            let exchange = Exchange::listen((Ipv4Addr::LOCALHOST, 0).into(), Reach::ThisNetwork).unwrap();
            let end =
                End::join(station.clone(), exchange.address.unwrap(), (seed % 3 == 1).then_some("wick"));
            let begin = Note::Begin { number: 0, seed, series: Series::new(Some(3)) };
            let terms = if is_duel {
                vec![challenge.clone()]
            } else {
                vec![Note::Offer(zipped(&offer, dice)), begin]
            };
            (end, Stranger::on(exchange), [vec![Note::Welcome], terms].concat())
        };
        stranger.line.allow(MAX_TERMS_BYTES);
        let (sound, tick) =
            (notes.len(), |it: Input| Tick { held: it.held, pressed: it.pressed, digest: None });
        let lines = vec![
            Line::Keys(0, 4, 4),
            Line::Run(below(dice, 300_000) as u32),
            Line::Mark(1),
            Line::Hoist(17, Hoist::default()),
        ];
        let mut later = vec![
            Note::Checks(vec![1]),
            Note::Lines(lines),
            Note::Duel((0..70).map(|_| tick(any_input(dice))).collect()),
            challenge,
        ];
        later.extend(notes.clone());
        dice.shuffle(&mut later);
        notes.extend(later);
        for (place, note) in notes.iter().enumerate() {
            let is_changed = dice.chance(if place < sound { 8 } else { 50 });
            stranger.line.send(if is_changed { mutate(&encode(note), dice) } else { encode(note) });
            for _ in 0..12 {
                stranger.line.send_datagram(encode(&(0u32, any_message(end.tick(), dice))));
                stranger.line.send_datagram(mutate(&encode(&(0u32, any_message(0, dice))), dice));
                end.link.accept();
                end.turn();
            }
        }
        fought += usize::from(end.link.has_battle() || end.link.has_duel());
        assert!(end.cause().is_none_or(|it| !it.is_empty() && it.len() < 3000), "{:?}", end.cause());
    }
    assert!(fought >= 20, "only {fought} got as far as a fight");
}

#[test]
fn any_change_to_a_replay_gives_a_replay_or_a_reason() {
    let mut opened = 0;
    for (name, seed) in ["1/wick-vs-egret-4.replay", "2", "3"].into_iter().zip(0..) {
        let path = Path::new(ROOT).join("tests/replays").join(name);
        let path =
            path.read_dir().map_or(path.clone(), |all| all.map(|it| it.unwrap().path()).min().unwrap());
        let (dice, zipped, mut text) = (&mut Dice::new(seed, 9), std::fs::read(path).unwrap(), Vec::new());
        flate2::read::GzDecoder::new(&zipped[..]).read_to_end(&mut text).unwrap();
        for case in 0..200 {
            let bytes = mutate(if case % 10 == 0 { &zipped } else { &text }, dice);
            if let Some(Ok(duel)) = DuelReplay::read(&bytes) {
                opened += usize::from(duel.play(&BUILT_IN, |it| it.ticks.len() >= 300).is_ok());
            } else if let Ok(replay) = Replay::read(&bytes, &RULES, &built_in_store()) {
                Session::new(&RULES, Plan::watching(replay.into())).skip_to(300);
                opened += 1;
            }
        }
    }
    assert!((100..550).contains(&opened), "{opened}");
}

#[test]
fn any_change_to_a_save_opens_and_leaves_the_file_as_it_was() {
    let (dice, mut sound) = (&mut Dice::new(1, 9), 0);
    for case in 0..400 {
        let name = ["progress.save", "settings.save"][case % 2];
        let sample = Path::new(ROOT).join(format!("tests/saves/{}/{name}", 1 + case / 2 % 7));
        let bytes = mutate(&std::fs::read(sample).unwrap(), dice);
        let folder = folder_of(&[(name, &bytes)]);
        let saves = Saves::open(folder.path());
        if let Some(run) = saves.progress.voyage.clone() {
            _ = tidewire_play::voyage::Expedition::resume(run).due(&BUILT_IN, &mut saves.progress.clone());
        }
        _ = tidewire_play::modes::Mode::Rung("low_tide".into()).plan(&BUILT_IN, &saves.progress, 0);
        sound += usize::from(saves.warnings.is_empty());
        assert_eq!(std::fs::read(folder.path().join(name)).unwrap(), bytes);
    }
    assert!((40..360).contains(&sound), "{sound}");
}

#[test]
fn any_change_to_a_share_code_is_read_or_refused_in_few_words() {
    let (dice, deck) = (&mut Dice::new(1, 9), &BUILT_IN.navis["wick"].deck);
    let code = save::encode(deck, &Default::default());
    let read = |bytes: &[u8]| save::decode(&String::from_utf8_lossy(bytes), &BUILT_IN);
    assert_eq!(read(code.as_bytes()).unwrap().deck.cards().count(), 24);
    let refusals = (0..3000).filter_map(|_| read(&mutate(code.as_bytes(), dice)).err());
    assert!(refusals.filter(|it| it.len() < 300).count() > 2500);
}
