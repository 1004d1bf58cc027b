//! What events, stories, feats and seas can ask of a voyage and of the player's past.

use serde::{Deserialize, Serialize};

use super::definition::Context;
use super::{Catalog, id_of};

/// `docs/events.md` says when each holds. A text is an id, but for `Noted`'s.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Fact {
    Navi(String),
    Sea(String),
    Leg(u8),
    Aboard(String),
    Lists,
    Cells(u8),
    Under(u8),
    Pearls(u32),
    Noted(String),
    Hardship(u8),
    Won,
    Lost,
    Facing(String),
    Beaten(String),
    Voyages(u32),
    Endings(u8),
    Seen(String),
    Not(Box<Fact>),
    Any(Vec<Fact>),
}

impl Context<'_> {
    /// Checks the ids that facts name, and puts them in lower case.
    pub fn link_facts(&self, facts: &mut [Fact]) {
        for fact in facts {
            match fact {
                Fact::Navi(id) => _ = self.look_up(id, Catalog::navi),
                Fact::Aboard(id) => _ = self.look_up(id, Catalog::fitting),
                Fact::Facing(id) | Fact::Beaten(id) => _ = self.look_up(id, Catalog::encounter),
                Fact::Sea(id) => self.require_file(super::Kind::Sea, id),
                Fact::Seen(id) => self.require_file(super::Kind::Story, id),
                Fact::Not(inner) => self.link_facts(std::slice::from_mut(inner)),
                Fact::Any(inner) => self.link_facts(inner),
                _ => {}
            }
            if let Fact::Navi(id)
            | Fact::Aboard(id)
            | Fact::Facing(id)
            | Fact::Beaten(id)
            | Fact::Sea(id)
            | Fact::Seen(id) = fact
            {
                *id = id_of(id);
            }
        }
    }
}
