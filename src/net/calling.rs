//! Calls a host, by its invite or by its address.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use iroh::EndpointAddr;
use iroh::endpoint::Connection;
use tidewire_words::english;
use tokio::time::timeout;

use crate::carrying::{Leg, silence};
use crate::exchange::Desk;
use crate::probe::key_at;
use crate::setup::{AGAIN, HANDSHAKE, PROTOCOL, WITH_NOTHING, WITH_SECRET, bind, patience};
use crate::{Address, Destination, Event, Invite, Line, Pass, Reach};

/// With no answer for this long, the host is called again, and that call is given as long.
const WORRYING: Duration = Duration::from_secs(3);

/// A socket that can reach these, and no farther than they need.
fn socket_for(addresses: &[SocketAddr], is_ipv4: bool) -> SocketAddr {
    let ip: IpAddr = match (addresses.iter().all(|it| it.ip().is_loopback()), is_ipv4) {
        (true, true) => Ipv4Addr::LOCALHOST.into(),
        (true, false) => Ipv6Addr::LOCALHOST.into(),
        (false, true) => Ipv4Addr::UNSPECIFIED.into(),
        (false, false) => Ipv6Addr::UNSPECIFIED.into(),
    };
    (ip, 0).into()
}

pub(crate) async fn call(destination: &Destination, desk: &mut Desk) -> Result<(), String> {
    let ((connection, host), greeting, pass, reach) = match destination {
        Destination::Invite(invite) => (
            by_invite(invite, desk).await?,
            [&[WITH_SECRET][..], &invite.secret].concat(),
            Pass::Right,
            reach_of(invite),
        ),
        Destination::Address(address) => {
            (by_address(address, desk).await?, vec![WITH_NOTHING], Pass::None, Reach::ThisNetwork)
        }
    };
    let leg = timeout(HANDSHAKE, open(connection, &greeting)).await.ok().flatten();
    let served = leg.zip(desk.places.clone().try_acquire_owned().ok());
    let served = served.and_then(|(leg, place)| Line::serve(leg, (pass, false), place, patience(&reach)));
    let ((line, renewal), endpoint) =
        served.zip(desk.endpoint.clone()).ok_or(english!("network-host-has-hung"))?;
    let shared = line.shared.clone();
    _ = desk.events.send(Event::Connected(line));

    // QUIC mends a short gap by itself, but after a long one it may have no path left.
    while !renewal.is_closed() {
        silence(&shared, WORRYING).await;
        let again = async { open(endpoint.connect(host.clone(), PROTOCOL).await.ok()?, &[AGAIN]).await };
        if let Ok(Some(leg)) = timeout(WORRYING, again).await {
            _ = renewal.send(leg).await;
        }
    }
    Ok(())
}

fn reach_of(invite: &Invite) -> Reach {
    invite.relay.clone().map_or(Reach::ThisNetwork, |it| Reach::Internet(Some(it)))
}

async fn by_invite(invite: &Invite, desk: &mut Desk) -> Result<(Connection, EndpointAddr), String> {
    let (reach, sockets) = (
        reach_of(invite),
        match invite.relay {
            Some(_) => [(Ipv4Addr::UNSPECIFIED, 0).into(), (Ipv6Addr::UNSPECIFIED, 0).into()],
            None => [true, false].map(|it| socket_for(&invite.addresses, it)),
        },
    );
    let endpoint = desk
        .endpoint
        .insert(bind(&sockets, &reach, false).await.map_err(|it| english!("network-unusable", error = it))?);
    match timeout(HANDSHAKE, endpoint.connect(invite.whereabouts(), PROTOCOL)).await {
        Ok(Ok(connection)) => Ok((connection, invite.whereabouts())),
        Ok(Err(_)) => Err(english!("network-invite-no-longer",).into()),
        Err(_) => Err(match &invite.relay {
            Some(relay) => english!("network-relay-silent", relay = relay.name()),
            None => english!("network-nobody-answered-invite",).into(),
        }),
    }
}

async fn by_address(address: &Address, desk: &mut Desk) -> Result<(Connection, EndpointAddr), String> {
    let unreached = |cause: String| english!("network-unreached", address = address.to_string(), cause);
    let connect = async {
        let found =
            tokio::net::lookup_host((&address.0[..], address.1)).await.map_err(|it| it.to_string())?;
        // A host listens on IPv4 unless it is told otherwise.
        let found = found.min_by_key(SocketAddr::is_ipv6).ok_or(english!("network-has-no-address"))?;
        let socket = socket_for(&[found], found.is_ipv4());
        let host = EndpointAddr::new(key_at(found, socket).await?).with_ip_addr(found);
        let endpoint = desk.endpoint.insert(bind(&[socket], &Reach::ThisNetwork, false).await?);
        endpoint.connect(host.clone(), PROTOCOL).await.map(|it| (it, host)).map_err(|it| format!("{it:#}"))
    };
    let silent = english!("network-silent", address = address.to_string(), port = address.1);
    timeout(HANDSHAKE, connect).await.map_err(|_| silent)?.map_err(unreached)
}

async fn open(connection: Connection, greeting: &[u8]) -> Option<Leg> {
    let (mut sending, receiving) = connection.open_bi().await.ok()?;
    sending.write_all(greeting).await.ok()?;
    Some(Leg { connection, sending, receiving })
}
