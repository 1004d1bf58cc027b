//! Refuses a set-up that no battle can begin from. One out of a file or from another player may be anything.

use std::fmt;

use tidewire_content::{FighterDef, PanelId, PanelKind, Side, UnknownId};

use super::{Entrant, Setup};

/// Of each of a fighter's lists.
pub(super) const MAX_LISTED: usize = 256;

/// Why no battle can begin from a set-up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// It names content that has not loaded.
    UnknownId(UnknownId),
    /// A side would fill this many panels, and not 1 to 9.
    TeamSize(usize),
    /// A side has nobody.
    EmptySide(Side),
    /// The fighter with this number and id cannot start as it is, for this reason.
    Fighter { number: usize, id: String, reason: String },
    /// An obstacle stands over a gap.
    ObstacleOverGap(PanelId),
    /// An obstacle has 0 HP.
    ObstacleWithoutHp(PanelId),
    /// The chance of supplies is over 100.
    SupplyChance,
    /// The chip with this id is listed among the signals.
    NotASignal(String),
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownId(error) => error.fmt(f),
            Self::TeamSize(size) => {
                write!(f, "a side holds 1 to {} fighters, not {size}", PanelId::COUNT / 2)
            }
            Self::EmptySide(side) => write!(f, "the {side:?} side has no fighter"),
            Self::Fighter { number, id, reason } => write!(f, "fighter {number} (`{id}`): {reason}"),
            Self::ObstacleOverGap(at) => write!(f, "the obstacle on panel {at} is over a gap"),
            Self::ObstacleWithoutHp(at) => write!(f, "the obstacle on panel {at} has no HP"),
            Self::SupplyChance => f.write_str("the supplies' `chance` is a percentage, from 0 to 100"),
            Self::NotASignal(id) => write!(f, "`{id}` is no signal"),
        }
    }
}

impl std::error::Error for SetupError {}

impl From<UnknownId> for SetupError {
    fn from(error: UnknownId) -> Self {
        Self::UnknownId(error)
    }
}

/// For the callers that only pass a sentence on to the player.
impl From<SetupError> for String {
    fn from(error: SetupError) -> Self {
        error.to_string()
    }
}

impl Setup {
    /// Whether a battle can begin from it.
    pub fn verify(&self) -> Result<(), SetupError> {
        for (number, entrant) in self.entrants.iter().enumerate() {
            entrant
                .verify()
                .and_then(|()| self.verify_start(entrant, &self.entrants[..number]))
                .map_err(|reason| SetupError::Fighter { number, id: entrant.def.id().into(), reason })?;
        }
        for (&at, &hp) in &self.obstacles {
            if self.panels.get(&at) == Some(&PanelKind::Gap) {
                return Err(SetupError::ObstacleOverGap(at));
            } else if hp == 0 {
                return Err(SetupError::ObstacleWithoutHp(at));
            }
        }
        if self.climate.supply_chance > 100 {
            return Err(SetupError::SupplyChance);
        }
        if let Some(chip) = self.signals.0.iter().find(|chip| !chip.is_signal()) {
            return Err(SetupError::NotASignal(chip.id.clone()));
        }
        match Side::BOTH.into_iter().find(|&side| self.entrants.iter().all(|it| it.side != side)) {
            Some(side) => Err(SetupError::EmptySide(side)),
            None => Ok(()),
        }
    }

    fn verify_start(&self, entrant: &Entrant, earlier: &[Entrant]) -> Result<(), String> {
        let side = entrant.side;
        entrant.panels().into_iter().try_for_each(|at| {
            if let Some(other) = earlier.iter().position(|other| other.panels().contains(&at)) {
                Err(format!("its start, panel {at}, is shared with fighter {other}"))
            } else if self.obstacles.contains_key(&at) {
                Err(format!("its start, panel {at}, is shared with an obstacle"))
            } else if self.panels.get(&at) == Some(&PanelKind::Gap) {
                Err(format!("its start, panel {at}, is a gap"))
            } else if at.home() != side {
                Err(format!("its start, panel {at}, is on the wrong side for {side:?}"))
            } else {
                Ok(())
            }
        })
    }
}

impl Entrant {
    fn verify(&self) -> Result<(), String> {
        if self.hp == 0 {
            return Err("`hp` is 0, but a fighter starts with at least 1".into());
        }
        if self.hp > self.max_hp {
            return Err(format!("`hp` {} is over `max_hp` {}", self.hp, self.max_hp));
        }
        let lists = [
            ("hold `chips`", "`chips`", self.chips.len()),
            ("wear `forms`", "`forms`", self.worn.len()),
            ("stow `fittings`", "`fittings`", self.fittings.0.len()),
            ("have a `wardrobe`", "forms in its `wardrobe`", self.wardrobe.len()),
            ("have a `deck`", "chips in its `deck`", self.deck.as_ref().map_or(0, |deck| deck.len().max(1))),
        ];
        for (action, things, count) in lists {
            if count > 0 && matches!(self.def, FighterDef::Virus(_)) {
                return Err(format!("a virus cannot {action}"));
            } else if count > MAX_LISTED {
                return Err(format!("a fighter holds at most {MAX_LISTED} {things}"));
            }
        }
        if self.traits.len() > MAX_LISTED {
            return Err(format!("a fighter holds at most {MAX_LISTED} `traits`"));
        }
        if self.fittings.0.iter().any(|it| it.fed_by.len() > self.fittings.0.len()) {
            return Err("a fitting is fed by more fittings than there are".into());
        }
        if let Some(card) = self.deck.iter().flatten().find(|card| card.def.is_signal()) {
            return Err(format!("the signal `{}` cannot be in a deck", card.def.id));
        }
        for (place, form) in self.worn.iter().enumerate() {
            if self.worn[..place].iter().any(|other| other.kind.slot() == form.kind.slot()) {
                return Err(format!(
                    "`{}` is a second form of its kind, and a navi wears one of each",
                    form.id
                ));
            }
        }
        Ok(())
    }
}
