//! Invites, and lines between exchanges on loopback.

use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use tidewire_net::{Destination, End, Event, Exchange, Invite, Line, Pass, Reach, Relay, SMALL_BYTES};

/// Only reached when something is wrong. No check depends on speed.
const PATIENCE: Duration = Duration::from_secs(60);

fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE);
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn host_at(address: SocketAddr) -> (Exchange, Invite) {
    let mut host = Exchange::listen(address, Reach::ThisNetwork).unwrap();
    let Event::Invite(invite) = wait_for(|| host.next_event()) else { panic!("no invite") };
    (host, *invite)
}

fn host() -> (Exchange, Invite) {
    host_at((Ipv4Addr::LOCALHOST, 0).into())
}

fn line_of(exchange: &mut Exchange) -> Result<Line, String> {
    match wait_for(|| exchange.next_event()) {
        Event::Connected(line) => Ok(line),
        Event::Failed(cause) => Err(cause),
        Event::Invite(_) => panic!("a second invite"),
    }
}

/// The guest's exchange, and the host's line and the guest's.
fn meet(host: &mut Exchange, text: impl ToString) -> (Exchange, Line, Line) {
    let mut guest = Exchange::call(text.to_string().parse().unwrap());
    let guests = line_of(&mut guest).unwrap();
    (guest, line_of(host).unwrap(), guests)
}

#[test]
fn a_code_survives_a_chat_program_and_any_slip_in_it_is_noticed() {
    let (_host, invite) = host();
    let code = invite.to_string();
    let (start, end) = code.split_at(31);
    for pasted in [
        format!(" `{start}\r\n> {end}` "),
        format!("Invite: {start}\u{200B}-\u{A0}{end}."),
        code.to_lowercase(),
    ] {
        assert_eq!(pasted.parse(), Ok(Destination::Invite(invite.clone().into())));
    }
    for at in 0..code.len() {
        let other = if &code[at..=at] == "A" { "B" } else { "A" };
        for slip in [&code[..at], &format!("{}{other}{}", &code[..at], &code[at + 1..]), &code[at + 1..]] {
            assert!(slip.parse::<Invite>().is_err(), "{slip}");
        }
    }
    assert!(code[..60].parse::<Destination>().unwrap_err().contains("cut short"));
}

#[test]
fn addresses_and_relays_are_read_as_people_write_them() {
    let read = |text: &str| match text.parse() {
        Ok(Destination::Address(it)) => Some(it.to_string()),
        _ => None,
    };
    for (text, address) in [
        (" 192.168.1.20 ", "192.168.1.20:7418"),
        ("boat.example:9", "boat.example:9"),
        ("twi1", "twi1:7418"),
        ("::1", "[::1]:7418"),
        ("[::1]", "[::1]:7418"),
        ("[::1]:9", "[::1]:9"),
    ] {
        assert_eq!(read(text).unwrap(), address);
    }
    for text in ["", "192.168.1", "1.2.3.456", "two words", "http://boat", "boat:", "boat:0", "boat:70000"] {
        assert_eq!(read(text), None, "{text}");
    }
    assert_eq!(" https://relay.example./ ".parse::<Relay>().unwrap().name(), "relay.example");
    assert!(["relay.example", "file:///etc", ""].iter().all(|it| it.parse::<Relay>().is_err()));
}

#[test]
fn a_line_carries_messages_in_order_datagrams_and_last_its_goodbye() {
    let (mut host, invite) = host();
    let (_guest, mut hosts, guests) = meet(&mut host, invite);
    assert_eq!((hosts.pass, hosts.is_local, &hosts.words), (Pass::Right, true, &guests.words));
    let datagram = wait_for(|| {
        guests.send_datagram(vec![7]);
        hosts.receive_datagram()
    });
    (0..=255).for_each(|it| guests.send(vec![it; usize::from(it)]));
    guests.hang_up(vec![9]);
    assert!((0..=255).all(|it| wait_for(|| hosts.receive()) == vec![it; usize::from(it)]));
    assert_eq!((datagram, wait_for(|| hosts.end())), (vec![7], &End::Goodbye(vec![9])));
}

#[test]
fn a_host_on_every_address_answers_on_each_and_every_call_has_its_own_words() {
    let (mut host, _) = host_at((Ipv4Addr::UNSPECIFIED, 0).into());
    let port = host.address.unwrap().port();
    // Only Linux has all of 127/8 without being asked.
    let words = ["127.0.0.1", if cfg!(target_os = "linux") { "127.0.0.2" } else { "localhost" }].map(|ip| {
        let (_guest, mut hosts, mut guests) = meet(&mut host, format!("{ip}:{port}"));
        guests.send(vec![1]);
        let echo = wait_for(|| hosts.receive());
        hosts.send(echo);
        assert_eq!(
            (wait_for(|| guests.receive()), hosts.pass, &hosts.words),
            (vec![1], Pass::None, &guests.words)
        );
        hosts.words.clone()
    });
    assert!(words[0] != words[1] && words[0].split(' ').count() == 5, "{words:?}");
}

#[test]
fn a_code_dies_with_its_lobby_and_the_port_is_free_at_once() {
    let (first, invite) = host();
    let address = first.address.unwrap();
    assert!(Exchange::listen(address, Reach::ThisNetwork).err().unwrap().contains("is in use"));
    drop(first);
    let (mut second, _) = host_at(address);
    let refusal = line_of(&mut Exchange::call(Destination::Invite(invite.into()))).err().unwrap();
    assert!(refusal.contains("only while the lobby that made it is open"), "{refusal}");
    assert!(second.next_event().is_none());
}

#[test]
fn a_port_where_nobody_answers_is_explained() {
    let deaf = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = deaf.local_addr().unwrap();
    let cause = line_of(&mut Exchange::call(address.to_string().parse().unwrap())).err().unwrap();
    assert!(cause.starts_with(&format!("Nobody answered at {address}.")), "{cause}");
}

#[test]
fn a_message_over_the_limit_ends_the_line_and_a_flood_waits_at_its_sender() {
    let (mut host, invite) = host();
    let (_guest, mut hosts, guests) = meet(&mut host, &invite);
    guests.send(vec![0; SMALL_BYTES + 1]);
    assert_eq!((wait_for(|| hosts.end().cloned()), hosts.receive()), (End::TooLong, None));

    let (_guest, mut hosts, guests) = meet(&mut host, &invite);
    for _ in 0..2000 {
        guests.send(vec![0; SMALL_BYTES]);
        guests.send_datagram(vec![0; 50]);
    }
    wait_for(|| hosts.has_waiting().then_some(()));
    std::thread::sleep(Duration::from_millis(300));
    assert!(guests.backlog() > 1500 * SMALL_BYTES, "{}", guests.backlog());
    assert!(std::iter::from_fn(|| hosts.receive_datagram()).count() <= 64);
}
