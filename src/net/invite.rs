//! Invite codes: a host's key, where to find it, and the secret that lets one in.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use data_encoding::BASE32_NOPAD;
use iroh::{EndpointAddr, EndpointId, RelayMode, RelayUrl};
use serde::{Deserialize, Serialize};
use tidewire_words::english;

/// The digit is the format's, and is no letter of the code's alphabet.
const PREFIX: &str = "TWI1";
const MAX_LETTERS: usize = 800;
const MAX_URL_LETTERS: usize = 200;
/// More than any machine's name, with no dot, is likely to have.
const FEWEST_LETTERS: usize = 40;
pub(crate) const MAX_ADDRESSES: usize = 4;

pub(crate) type Secret = [u8; 12];

#[derive(Clone, Debug, PartialEq)]
pub struct Relay(pub(crate) RelayUrl);

/// Who can find a host.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Reach {
    /// Those who can reach one of its addresses. No relay is contacted.
    #[default]
    ThisNetwork,
    /// With no relay of the player's, through the public ones of iroh's makers.
    Internet(Option<Relay>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invite {
    pub(crate) key: EndpointId,
    pub(crate) secret: Secret,
    pub(crate) addresses: Vec<SocketAddr>,
    pub relay: Option<Relay>,
}

#[derive(Deserialize, Serialize)]
struct Fields([u8; 32], Secret, Vec<SocketAddr>, Option<String>);

impl FromStr for Relay {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let url = text.trim().parse::<RelayUrl>().ok();
        let is_sound =
            |it: &RelayUrl| ["http", "https"].contains(&it.scheme()) && it.as_str().len() <= MAX_URL_LETTERS;
        url.filter(is_sound).map(Self).ok_or(english!("invite-relay-looks-like").into())
    }
}

impl Relay {
    /// Its host's name, in ASCII.
    pub fn name(&self) -> &str {
        self.0.host_str().unwrap_or_default().trim_end_matches('.')
    }
}

impl Reach {
    pub(crate) fn mode(&self) -> RelayMode {
        match self {
            Self::ThisNetwork => RelayMode::Disabled,
            Self::Internet(None) => RelayMode::Default,
            Self::Internet(Some(relay)) => RelayMode::custom([relay.0.clone()]),
        }
    }
}

/// Chat programs break lines, and add invisible marks and quotes.
fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).take(MAX_LETTERS).collect::<String>().to_uppercase()
}

impl Invite {
    /// Whether the text is meant as one, sound or not.
    pub fn is_in(text: &str) -> bool {
        let letters = letters(text);
        letters.len() >= FEWEST_LETTERS && !text.contains('.')
            || letters.contains(PREFIX) && letters.len() > 20
    }

    pub(crate) fn whereabouts(&self) -> EndpointAddr {
        let direct =
            self.addresses.iter().copied().fold(EndpointAddr::new(self.key), EndpointAddr::with_ip_addr);
        self.relay.iter().fold(direct, |all, it| all.with_relay_url(it.0.clone()))
    }

    fn decode(code: &str) -> Option<Self> {
        let bytes = BASE32_NOPAD.decode(code.as_bytes()).ok()?;
        let (body, _) = bytes.split_last_chunk().filter(|it| crc32fast::hash(it.0).to_le_bytes() == *it.1)?;
        let Fields(key, secret, addresses, relay) = postcard::from_bytes(body).ok()?;
        let (key, relay) = (EndpointId::from_bytes(&key).ok()?, relay.map(|it| it.parse()).transpose().ok()?);
        (addresses.len() <= MAX_ADDRESSES).then_some(Self { key, secret, addresses, relay })
    }
}

impl FromStr for Invite {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let letters = letters(text);
        let (_, code) =
            letters.split_once(PREFIX).ok_or(english!("invite-invite-code-begins", prefix = PREFIX))?;
        Self::decode(code).ok_or(english!("invite-invite-code-cut").into())
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let relay = self.relay.as_ref().map(|it| it.0.to_string());
        let fields = Fields(*self.key.as_bytes(), self.secret, self.addresses.clone(), relay);
        let mut bytes = postcard::to_allocvec(&fields).map_err(|_| fmt::Error)?;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        write!(f, "{PREFIX}{}", BASE32_NOPAD.encode(&bytes))
    }
}
