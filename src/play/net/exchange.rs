//! The one socket, and the lines that run through it. Only a host's socket hears from anybody but its peer.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::str::FromStr;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use std::{fmt, io};

use super::line::{Line, SILENCE};
use super::wire::{Body, MAX_PACKET_BYTES, Packet, Parting, version};
use crate::save::DEFAULT_PORT;

const KNOCK_EVERY: Duration = Duration::from_millis(250);
const MAX_LINES: usize = 24;
/// So that a flood cannot hold up a frame.
const MAX_PACKETS_A_POLL: usize = 2048;
/// A goodbye gets no receipt.
const GOODBYES: usize = 4;

/// A name or a number, with or without a port.
#[derive(Clone, Debug, PartialEq)]
pub struct Address(String, u16);

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let bare = |host: &str| host.trim_start_matches('[').trim_end_matches(']').to_owned();
        let (host, port) = match text.rsplit_once(':').filter(|_| bare(text).parse::<IpAddr>().is_err()) {
            Some((host, port)) => (bare(host), port.parse().ok().filter(|&port| port > 0)),
            None => (bare(text), Some(DEFAULT_PORT)),
        };
        let is_number = host.chars().all(|it| it.is_ascii_digit() || it == '.');
        let is_name = !is_number
            && host.len() <= 253
            && host.chars().all(|it| it.is_alphanumeric() || "-._".contains(it));
        match port {
            _ if !is_name && host.parse::<IpAddr>().is_err() => Err(format!(
                "An address looks like 192.168.1.20, or 192.168.1.20:{DEFAULT_PORT} with its port."
            )),
            Some(port) => Ok(Self(host, port)),
            None => Err("A port is a number from 1 to 65535.".into()),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0.contains(':') {
            write!(f, "[{}]:{}", self.0, self.1)
        } else {
            write!(f, "{}:{}", self.0, self.1)
        }
    }
}

struct Call {
    address: Address,
    id: u64,
    /// On a thread, since a name server may take its time.
    lookup: Option<JoinHandle<io::Result<UdpSocket>>>,
    began: Option<Instant>,
    knocked: Option<Instant>,
}

#[derive(Default)]
pub struct Exchange {
    socket: Option<UdpSocket>,
    call: Option<Call>,
    is_host: bool,
    secret: RandomState,
    pub lines: Vec<Line>,
    /// The version of the last caller that had another.
    pub stranger: Option<String>,
    /// Lines that were hung up, so that whoever missed the goodbye can hear it again.
    hung_up: VecDeque<(u64, Parting)>,
}

impl Exchange {
    pub fn listen(address: SocketAddr) -> Result<Self, String> {
        let socket = UdpSocket::bind(address).and_then(|it| it.set_nonblocking(true).map(|()| it));
        let socket = socket.map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => {
                format!("Port {} is in use. Close what has it, or choose another port.", address.port())
            }
            _ => format!("The game cannot host at {address}: {error}."),
        })?;
        let mut exchange = Self::default();
        (exchange.socket, exchange.is_host) = (Some(socket), true);
        Ok(exchange)
    }

    pub fn call(address: Address) -> Self {
        let (mut exchange, Address(host, port)) = (Self::default(), address.clone());
        let lookup = std::thread::spawn(move || {
            // A host listens on IPv4 unless it is told otherwise.
            let found = (&host[..], port).to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6);
            let found = found.ok_or(io::ErrorKind::NotFound)?;
            let any = if found.is_ipv4() {
                IpAddr::from(Ipv4Addr::UNSPECIFIED)
            } else {
                Ipv6Addr::UNSPECIFIED.into()
            };
            let socket = UdpSocket::bind((any, 0))?;
            socket.connect(found).and_then(|()| socket.set_nonblocking(true)).map(|()| socket)
        });
        let id = exchange.secret.hash_one(());
        exchange.call = Some(Call { address, id, lookup: Some(lookup), began: None, knocked: None });
        exchange
    }

    pub fn address(&self) -> Option<SocketAddr> {
        self.socket.as_ref()?.local_addr().ok()
    }

    pub fn line(&mut self, token: u64) -> Option<&mut Line> {
        self.lines.iter_mut().find(|line| line.token == token)
    }

    /// Fails when a call has.
    pub fn receive(&mut self, now: Instant) -> Result<(), String> {
        self.knock(now)?;
        // One byte more than a packet may have, so that a longer one fails its checksum.
        let mut bytes = [0; MAX_PACKET_BYTES + 1];
        for _ in 0..MAX_PACKETS_A_POLL {
            match self.socket.as_ref().map(|socket| socket.recv_from(&mut bytes)) {
                Some(Ok((length, from))) => {
                    Packet::decode(&bytes[..length]).map(|it| self.take(it, from, now)).transpose()?;
                }
                // A port that is shut answers with an error, and may open yet.
                Some(Err(error)) if error.kind() != io::ErrorKind::WouldBlock => {}
                _ => break,
            }
        }
        Ok(())
    }

    fn knock(&mut self, now: Instant) -> Result<(), String> {
        let Some(call) = &mut self.call else { return Ok(()) };
        let address = &call.address;
        if let Some(Ok(socket)) = call.lookup.take_if(|it| it.is_finished()).map(JoinHandle::join) {
            self.socket = Some(socket.map_err(|error| format!("{address} cannot be reached: {error}."))?);
        }
        if now - *call.began.get_or_insert(now) > SILENCE {
            return Err(format!(
                "Nobody answered at {address}. Check the address, that the host is waiting, and that its router \
                 and firewall let UDP port {} through.",
                address.1
            ));
        }
        if let Some(socket) =
            self.socket.as_ref().filter(|_| call.knocked.is_none_or(|it| now - it > KNOCK_EVERY))
        {
            call.knocked = Some(now);
            _ = socket.send(&Packet::Knock { call: call.id, version: version() }.encode());
        }
        Ok(())
    }

    fn take(&mut self, packet: Packet, from: SocketAddr, now: Instant) -> Result<(), String> {
        match packet {
            Packet::Knock { call, version: theirs } if self.is_host => {
                // The token proves itself, so that a knock takes up no room here.
                let token = (theirs == version()).then(|| self.token(from, call as u32));
                self.stranger = token.is_none().then_some(theirs).or(self.stranger.take());
                self.put(&Packet::Answer { call, version: version(), token }, from);
            }
            Packet::Answer { call, version: theirs, token }
                if self.call.take_if(|it| it.id == call).is_some() =>
            {
                self.lines.push(Line::new(
                    from,
                    token.ok_or_else(|| other_version(&theirs, &version()))?,
                    now,
                ));
            }
            Packet::OnLine { token, body } => {
                let is_bye = matches!(body, Body::Bye(_));
                if let Some((_, parting)) = self.hung_up.iter().find(|(its, _)| *its == token && !is_bye) {
                    self.put(&Packet::OnLine { token, body: Body::Bye(parting.clone()) }, from);
                    return Ok(());
                }
                let is_new =
                    self.is_host && token == self.token(from, token as u32) && self.line(token).is_none();
                if is_new && !is_bye && self.lines.len() < MAX_LINES {
                    self.lines.push(Line::new(from, token, now));
                }
                if let Some(line) = self.line(token).filter(|line| line.address == from) {
                    line.hear(body, now);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn token(&self, from: SocketAddr, call: u32) -> u64 {
        self.secret.hash_one((from, call)) << 32 | u64::from(call)
    }

    pub fn send(&mut self, now: Instant) {
        for place in 0..self.lines.len() {
            let (bodies, Line { token, address, .. }) = (self.lines[place].speak(now), &self.lines[place]);
            for body in bodies {
                self.put(&Packet::OnLine { token: *token, body }, *address);
            }
        }
    }

    pub fn hang_up(&mut self, token: u64, parting: Parting) {
        let Some(line) = self.lines.extract_if(.., |line| line.token == token).next() else { return };
        let bye = Packet::OnLine { token, body: Body::Bye(parting.clone()) };
        for _ in 0..GOODBYES {
            self.put(&bye, line.address);
        }
        self.hung_up.push_front((token, parting));
        self.hung_up.truncate(4 * MAX_LINES);
    }

    /// After this, nothing listens.
    pub fn close(&mut self, parting: &Parting) {
        while let Some(line) = self.lines.last() {
            self.hang_up(line.token, parting.clone());
        }
        (self.socket, self.call) = (None, None);
    }

    /// A packet that cannot be sent is as good as lost.
    fn put(&self, packet: &Packet, to: SocketAddr) {
        let (Some(socket), bytes) = (&self.socket, packet.encode()) else { return };
        _ = if self.is_host { socket.send_to(&bytes, to) } else { socket.send(&bytes) };
    }
}

impl Drop for Exchange {
    fn drop(&mut self) {
        self.close(&Parting::Left);
    }
}

pub fn other_version(hosts: &str, guests: &str) -> String {
    format!("The host has Tidewire {hosts:.40} and the guest has {guests:.40}. Both need the same version.")
}
