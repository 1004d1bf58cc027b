//! Calls a host, by its invite or by its address.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use iroh::EndpointAddr;
use iroh::endpoint::Connection;
use tokio::time::timeout;

use crate::exchange::Desk;
use crate::invite::Secret;
use crate::probe::key_at;
use crate::setup::{HANDSHAKE, PROTOCOL, bind};
use crate::{Address, Destination, Event, Invite, Line, Pass, Reach};

const STALE: &str = "A code works only while the lobby that made it is open";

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
    let (connection, secret) = match destination {
        Destination::Invite(invite) => (by_invite(invite, desk).await?, Some(invite.secret)),
        Destination::Address(address) => (by_address(address, desk).await?, None),
    };
    let line = open(connection, secret, desk).await.ok_or("The host has hung up.")?;
    _ = desk.events.send(Event::Connected(line));
    Ok(())
}

async fn by_invite(invite: &Invite, desk: &mut Desk) -> Result<Connection, String> {
    let (reach, sockets) = match &invite.relay {
        Some(relay) => (
            Reach::Internet(Some(relay.clone())),
            [(Ipv4Addr::UNSPECIFIED, 0).into(), (Ipv6Addr::UNSPECIFIED, 0).into()],
        ),
        None => (Reach::ThisNetwork, [true, false].map(|it| socket_for(&invite.addresses, it))),
    };
    let endpoint = desk.endpoint.insert(
        bind(&sockets, &reach, false).await.map_err(|it| format!("The network cannot be used: {it}."))?,
    );
    match timeout(HANDSHAKE, endpoint.connect(invite.whereabouts(), PROTOCOL)).await {
        Ok(Ok(connection)) => Ok(connection),
        Ok(Err(_)) => Err(format!("This invite is no longer good. {STALE}: ask for a new one.")),
        Err(_) => Err(match &invite.relay {
            Some(relay) => format!("Nobody answered this invite through {}. {STALE}.", relay.name()),
            None => {
                format!("Nobody answered this invite. {STALE}, and this one only on the host's own network.")
            }
        }),
    }
}

async fn by_address(address: &Address, desk: &mut Desk) -> Result<Connection, String> {
    let unreached = |cause: String| format!("{address} cannot be reached: {cause}.");
    let connect = async {
        let found =
            tokio::net::lookup_host((&address.0[..], address.1)).await.map_err(|it| it.to_string())?;
        // A host listens on IPv4 unless it is told otherwise.
        let found = found.min_by_key(SocketAddr::is_ipv6).ok_or("it has no address")?;
        let socket = socket_for(&[found], found.is_ipv4());
        let host = EndpointAddr::new(key_at(found, socket).await?).with_ip_addr(found);
        let endpoint = desk.endpoint.insert(bind(&[socket], &Reach::ThisNetwork, false).await?);
        endpoint.connect(host, PROTOCOL).await.map_err(|it| format!("{it:#}"))
    };
    let silent = format!(
        "Nobody answered at {address}. Check the address, that the host is waiting and has this version, and that \
         its firewall lets UDP port {} through. Or ask for an invite code.",
        address.1
    );
    timeout(HANDSHAKE, connect).await.map_err(|_| silent)?.map_err(unreached)
}

async fn open(connection: Connection, secret: Option<Secret>, desk: &Desk) -> Option<Line> {
    let (mut sending, receiving) = timeout(HANDSHAKE, connection.open_bi()).await.ok()?.ok()?;
    let greeting: Vec<_> =
        [u8::from(secret.is_some())].into_iter().chain(secret.into_iter().flatten()).collect();
    timeout(HANDSHAKE, sending.write_all(&greeting)).await.ok()?.ok()?;
    let pass = if secret.is_some() { Pass::Right } else { Pass::None };
    Line::serve(
        connection,
        (sending, receiving),
        (pass, false),
        desk.places.clone().try_acquire_owned().ok()?,
    )
}
