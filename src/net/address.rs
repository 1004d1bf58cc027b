//! What a player types to join.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use tidewire_words::english;

use crate::Invite;

pub const DEFAULT_PORT: u16 = 7418;

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Invite(Box<Invite>),
    Address(Address),
}

impl FromStr for Destination {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if Invite::is_in(text) {
            text.parse().map(|it| Self::Invite(Box::new(it)))
        } else {
            text.parse().map(Self::Address)
        }
    }
}

/// A name or a number, with or without a port.
#[derive(Clone, Debug, PartialEq)]
pub struct Address(pub(crate) String, pub(crate) u16);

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
            _ if !is_name && host.parse::<IpAddr>().is_err() => {
                Err(english!("address-address-looks-like", default_port = DEFAULT_PORT))
            }
            Some(port) => Ok(Self(host, port)),
            None => Err(english!("address-bad-port").into()),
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
