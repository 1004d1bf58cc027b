//! `tidewire bench online`: what the transport costs on a direct link, over loopback.

use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::thread;
use std::time::{Duration, Instant};

use tidewire_content::Level;
use tidewire_net::{Destination, Event, Exchange, Line, Reach};
use tidewire_play::bench::{Figures, quantile};
use tidewire_play::modes::{Company, Match};
use tidewire_play::net::{Hosting, Link, LinkState, Station};
use tidewire_play::save::Progress;
use tidewire_play::session::{Latches, Session, TICK};

use super::Game;

const HERE: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);
const TRIPS: usize = 300;
const DATAGRAM: [u8; 32] = [0; 32];
const FIGHT: Duration = Duration::from_secs(15);
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) fn online(game: &Game) -> Result<Figures, String> {
    let (bare, carried, mut figures) =
        (bare_trips().map_err(|it| it.to_string())?, carried_trips()?, Figures::default());
    figures.add("bare_udp_ms_median", quantile(bare.clone(), 0.5));
    figures.add("added_ms_median", quantile(carried.clone(), 0.5) - quantile(bare.clone(), 0.5));
    figures.add("added_ms_99th", quantile(carried, 0.99) - quantile(bare, 0.5));
    figures.add("bytes_a_second_each_way", bytes_a_second(game)?.round());
    Ok(figures)
}

/// One way, once a tick, from the call that sends until the other end has it.
fn timed(mut send: impl FnMut(), mut has_come: impl FnMut() -> bool) -> Vec<f64> {
    let trip = |_| {
        thread::sleep(TICK);
        let start = Instant::now();
        send();
        while !has_come() && start.elapsed() < PATIENCE {
            thread::yield_now();
        }
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..TRIPS).map(trip).collect()
}

fn bare_trips() -> std::io::Result<Vec<f64>> {
    let (from, to) = (UdpSocket::bind(HERE)?, UdpSocket::bind(HERE)?);
    from.connect(to.local_addr()?)?;
    to.set_nonblocking(true)?;
    Ok(timed(|| _ = from.send(&DATAGRAM), || to.recv(&mut [0; 64]).is_ok()))
}

fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> Result<T, String> {
    let start = Instant::now();
    let looks = std::iter::repeat_with(|| (thread::sleep(TICK), look()).1);
    looks
        .take_while(|_| start.elapsed() < PATIENCE)
        .flatten()
        .next()
        .ok_or("the two ends did not meet".into())
}

fn line_of(exchange: &mut Exchange) -> Result<Line, String> {
    wait_for(|| if let Event::Connected(line) = exchange.next_event()? { Some(line) } else { None })
}

fn carried_trips() -> Result<Vec<f64>, String> {
    let mut host = Exchange::listen(HERE, Reach::ThisNetwork)?;
    let invite =
        wait_for(|| if let Event::Invite(invite) = host.next_event()? { Some(invite) } else { None })?;
    let mut guest = Exchange::call(Destination::Invite(invite));
    let (from, mut to) = (line_of(&mut guest)?, line_of(&mut host)?);
    Ok(timed(|| from.send_datagram(DATAGRAM.into()), || to.receive_datagram().is_some()))
}

/// The greater of the two ways, in a battle between pilots, with every header.
fn bytes_a_second(game: &Game) -> Result<f64, String> {
    let station = Station { game: game.clone(), name: String::new(), delay: 2, cpu: Some(Level::Normal) };
    let (terms, progress) = (Match::new(Company::Versus), Progress::default());
    let mut host = Link::host(station.clone(), HERE, Hosting::new(&terms, 1, &game.catalog, &progress, 1)?)?;
    let invite = wait_for(|| (host.poll(None), host.invite.clone()).1)?;
    let guest = Link::join(
        station,
        Destination::Invite(invite.into()),
        Some(terms.players[1].entrant(&game.catalog, &progress, 1)?),
    );
    let (mut ends, start, mut first) = ([host, guest].map(|it| (it, None::<Session>)), Instant::now(), None);
    for turn in 1.. {
        thread::sleep((TICK * turn).saturating_sub(start.elapsed()));
        for (link, session) in &mut ends {
            session.iter_mut().for_each(|it| it.advance(TICK, &mut Latches::default()));
            *session = link.poll(session.as_mut()).or(session.take());
        }
        let sent = ends.each_ref().map(|it| it.0.bytes_sent());
        if ends.iter().all(|it| it.0.state == LinkState::Fighting) {
            let (since, before) = *first.get_or_insert((Instant::now(), sent));
            if since.elapsed() > FIGHT {
                return Ok(
                    (sent[0] - before[0]).max(sent[1] - before[1]) as f64 / since.elapsed().as_secs_f64()
                );
            }
        } else if start.elapsed() > PATIENCE {
            break;
        }
    }
    Err("the battle did not last".into())
}
