//! Form files: tempers, bonds and rigs, which any navi can wear.

use serde::{Deserialize, Serialize};

use super::{Attack, BehaviourNames, Catalog, Element, Pose, Problem, Role, Source};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename = "Form")]
pub struct FormDef {
    pub name: String,
    #[serde(default)]
    pub text: String,
    pub kind: FormKind,
    /// The gear that shows it on its wearer.
    pub model: String,
    pub element: Option<Element>,
    pub charge_shot: Option<String>,
    /// A charge shot as data, in place of a registered one.
    pub charge_attack: Option<Attack>,
    #[serde(default)]
    pub passives: Vec<String>,
    /// Damage added to each hit of a chip with this pose.
    pub chip_bonus: Option<(Pose, u16)>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum FormKind {
    Temper { earned_by: Habit },
    Bond { navi: String, offering: Element },
    Rig { weakness: Element },
}

impl FormKind {
    /// A navi wears one form in each slot, and a higher slot's charge shot wins.
    pub fn slot(&self) -> usize {
        match self {
            Self::Temper { .. } => 0,
            Self::Rig { .. } => 1,
            Self::Bond { .. } => 2,
        }
    }
}

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Habit {
    Shots,
    Guards,
    Chips,
    Signals,
}

impl FormDef {
    /// Checks what the file names, and gives a bond what it leaves out from its navi.
    pub(super) fn complete(
        mut self,
        source: &Source,
        catalog: &Catalog,
        behaviours: &BehaviourNames,
    ) -> Result<Self, Problem> {
        if let (Some(name), Some(_)) = (&self.charge_shot, &self.charge_attack) {
            let message = "give a `charge_shot` or a `charge_attack`, not both".into();
            return Err(source.problem_at_string(name, message));
        }
        self.charge_shot.iter().try_for_each(|name| behaviours.require(Role::ChargeShot, name, source))?;
        self.passives.iter().try_for_each(|name| behaviours.require(Role::Passive, name, source))?;
        if let FormKind::Bond { navi, .. } = &mut self.kind {
            let friend = catalog.navi(navi).map_err(|message| source.problem_at_string(navi, message))?;
            navi.clone_from(&friend.id);
            self.passives.extend_from_slice(&friend.passives);
            if self.charge_attack.is_none() {
                self.charge_shot.get_or_insert_with(|| friend.charge_shot.clone());
            }
        }
        Ok(self)
    }
}
