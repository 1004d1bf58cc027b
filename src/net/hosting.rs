//! Makes a host's invite, and answers its callers.

use std::cell::RefCell;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::rc::Rc;
use std::time::Duration;

use iroh::endpoint::{Incoming, IncomingAddr};
use iroh::{Endpoint, EndpointId};
use tidewire_words::english;
use tokio::io::AsyncReadExt;
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tokio::time::timeout;

use crate::allowance::Allowance;
use crate::carrying::{FOR_GOOD, Leg};
use crate::exchange::{Desk, MAX_LINES};
use crate::invite::{MAX_ADDRESSES, Secret};
use crate::setup::{AGAIN, HANDSHAKE, WITH_SECRET, patience};
use crate::{Event, Invite, Line, Pass, Reach, Relay};

const CALLS_A_SECOND: u32 = 20;

struct Lobby {
    secret: Secret,
    patience: Duration,
    /// By the caller's key, which only it can prove.
    lines: RefCell<HashMap<EndpointId, mpsc::Sender<Leg>>>,
}

fn own_addresses() -> Vec<IpAddr> {
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|it| it.ip()).collect()
}

/// Where a host that listens at `bound` can be reached.
pub fn reachable_at(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let mut all = own_addresses();
    all.retain(|it| !it.is_loopback() && (it.is_ipv4() || bound.is_ipv6()));
    // Loopback is worth telling only on a machine with no network.
    all.extend(all.is_empty().then_some(IpAddr::from(Ipv4Addr::LOCALHOST)));
    all.into_iter().take(MAX_ADDRESSES).map(|it| SocketAddr::new(it, bound.port())).collect()
}

pub(crate) async fn host(
    endpoint: Endpoint,
    bound: SocketAddr,
    reach: &Reach,
    desk: &Desk,
) -> Result<(), String> {
    let secret: Secret = rand::random();
    if let Reach::Internet(own) = reach {
        let unreached = match own {
            Some(it) => english!("network-no-relay", relay = it.name()),
            None => english!("network-no-public-relay").into(),
        };
        timeout(HANDSHAKE, endpoint.online()).await.map_err(|_| unreached)?;
    }
    let relay = endpoint.addr().relay_urls().next().cloned().map(Relay);
    _ = desk.events.send(Event::Invite(Box::new(Invite {
        key: endpoint.id(),
        secret,
        addresses: reachable_at(bound),
        relay,
    })));

    let lobby = Rc::new(Lobby { secret, patience: patience(reach), lines: RefCell::default() });
    // Dropped with this, so that no handshake holds up the closing.
    let (mut handshakes, mut allowance) =
        (tokio::task::JoinSet::new(), Allowance::new(CALLS_A_SECOND, MAX_LINES));
    while let Some(incoming) = endpoint.accept().await {
        while handshakes.try_join_next().is_some() {}
        // A forged sender cannot answer a retry, and so takes no place and no allowance.
        let is_unproven =
            matches!(incoming.remote_addr(), IncomingAddr::Ip(_)) && !incoming.remote_addr_validated();
        if is_unproven && desk.places.available_permits() < MAX_LINES as usize / 2 {
            _ = incoming.retry();
        } else if let (true, Ok(place)) = (allowance.take_one(), desk.places.clone().try_acquire_owned()) {
            let (events, lobby) = (desk.events.clone(), lobby.clone());
            handshakes.spawn_local(async move {
                if let Ok(Some(line)) = timeout(HANDSHAKE, answer(incoming, place, &lobby)).await {
                    _ = events.send(Event::Connected(line));
                }
            });
        } else {
            incoming.ignore();
        }
    }
    Ok(())
}

/// None for a caller that has only come back to its line.
async fn answer(incoming: Incoming, place: OwnedSemaphorePermit, lobby: &Lobby) -> Option<Line> {
    let is_own = |ip: IpAddr| ip.is_loopback() || own_addresses().contains(&ip);
    let is_local =
        matches!(incoming.remote_addr(), IncomingAddr::Ip(from) if is_own(from.ip().to_canonical()));
    let connection = incoming.await.ok()?;
    let ((sending, mut receiving), key) = (connection.accept_bi().await.ok()?, connection.remote_id());
    let pass = match receiving.read_u8().await.ok()? {
        AGAIN => {
            let (renewal, own) = (lobby.lines.borrow().get(&key).cloned(), connection.clone());
            if renewal.is_none_or(|it| it.try_send(Leg { connection, sending, receiving }).is_err()) {
                own.close(FOR_GOOD.into(), b"");
            }
            return None;
        }
        WITH_SECRET => {
            let mut shown = Secret::default();
            receiving.read_exact(&mut shown).await.ok()?;
            // Every byte is compared, so that the time tells nothing.
            let differences = shown.iter().zip(lobby.secret).fold(0, |all, (a, b)| all | a ^ b);
            if differences == 0 { Pass::Right } else { Pass::Wrong }
        }
        _ => Pass::None,
    };
    let (line, renewal) =
        Line::serve(Leg { connection, sending, receiving }, (pass, is_local), place, lobby.patience)?;
    let mut lines = lobby.lines.borrow_mut();
    lines.retain(|_, it| !it.is_closed());
    lines.insert(key, renewal);
    Some(line)
}
