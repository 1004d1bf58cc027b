//! Which effect and sound show a part of an attack.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

/// Chooses an attack's effects and sounds. It changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Look {
    #[default]
    Plain,
    Blast,
    Slash,
    Shears,
    Flame,
    Water,
    Spark,
    Lamplight,
    Feathers,
    Rope,
    Beam,
    Gust,
    Venom,
    Toll,
    Iron,
    Ring,
    Void,
    Frost,
    Fish,
    Gull,
}

impl Look {
    pub const ALL: [Self; 20] = {
        use Look::*;
        [
            Plain, Blast, Slash, Shears, Flame, Water, Spark, Lamplight, Feathers, Rope, Beam, Gust, Venom,
            Toll, Iron, Ring, Void, Frost, Fish, Gull,
        ]
    };
}

// Art never changes a rule, so it stays out of the checksum.
impl Hash for Look {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
