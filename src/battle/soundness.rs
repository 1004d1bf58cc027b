//! Refuses a set-up that no battle can begin from. One out of a file or from another player may be anything.

use tidewire_content::{FighterDef, PanelKind, Side};

use super::{Entrant, Setup};

/// Of each of a fighter's lists.
const MOST_LISTED: usize = 256;

impl Setup {
    pub fn verify(&self) -> Result<(), String> {
        for (number, entrant) in self.entrants.iter().enumerate() {
            entrant
                .verify()
                .and_then(|()| self.verify_start(entrant, &self.entrants[..number]))
                .map_err(|cause| format!("fighter {number} (`{}`): {cause}", entrant.def.id()))?;
        }
        for (at, &hp) in &self.obstacles {
            if self.panels.get(at) == Some(&PanelKind::Gap) {
                return Err(format!("the obstacle on panel {at} is over a gap"));
            } else if hp == 0 {
                return Err(format!("the obstacle on panel {at} has no HP"));
            }
        }
        if self.climate.supply_chance > 100 {
            return Err("the supplies' `chance` is a percentage, from 0 to 100".into());
        }
        if let Some(chip) = self.signals.0.iter().find(|chip| !chip.is_signal()) {
            return Err(format!("`{}` is no signal", chip.id));
        }
        match Side::BOTH.into_iter().find(|&side| self.entrants.iter().all(|it| it.side != side)) {
            Some(side) => Err(format!("the {side:?} side has no fighter")),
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
            ("have a `wardrobe`", "forms in its `wardrobe`", self.wardrobe.len()),
            ("have a `deck`", "chips in its `deck`", self.deck.as_ref().map_or(0, |deck| deck.len().max(1))),
        ];
        for (deed, things, count) in lists {
            if count > 0 && matches!(self.def, FighterDef::Virus(_)) {
                return Err(format!("a virus cannot {deed}"));
            } else if count > MOST_LISTED {
                return Err(format!("a fighter holds at most {MOST_LISTED} {things}"));
            }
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
