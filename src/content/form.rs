//! Form files: tempers, bonds and rigs, which any navi can wear.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cue::art_of;
use super::definition::{Context, Definition, definition, displace};
use super::{Art, Attack, Catalog, CueTable, Def, Element, Medium, NaviDef, Pose, Role, Stats, Trigger};

definition! {
    FormDef from FormFile as "Form";
    required {
        name: String,
        kind: FormKind,
        /// The gear that shows it on its wearer.
        model: Art,
    }
    defaulted {
        text: String,
        passives: Vec<String>,
        #[serde(skip_serializing_if = "Stats::is_empty")]
        stats: Stats,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        triggers: Vec<Arc<Trigger>>,
        /// How its markers' cues look and sound.
        #[serde(skip_serializing_if = "CueTable::is_empty")]
        cues: CueTable,
    }
    optional {
        element: Element,
        charge_shot: String,
        /// A charge shot as data, in place of a registered one.
        charge_attack: Attack,
        /// Damage added to each hit of a chip with this pose.
        chip_bonus: (Pose, u16),
    }
    worked_out {
        /// The navi of a bond.
        friend: Option<Def<NaviDef>>,
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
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
    /// Its charge shot by name or as data, or else its friend's.
    pub fn charge(&self) -> Option<(&Option<String>, &Option<Attack>)> {
        let own = Some((&self.charge_shot, &self.charge_attack))
            .filter(|(shot, data)| shot.is_some() || data.is_some());
        own.or(self.friend.as_ref().map(|friend| (&friend.charge_shot, &friend.charge_attack)))
    }

    /// Its own and its friend's.
    pub fn all_stats(&self) -> Stats {
        self.friend.iter().map(|it| it.stats).chain([self.stats]).sum()
    }

    pub fn all_triggers(&self) -> impl Iterator<Item = &Arc<Trigger>> {
        self.triggers.iter().chain(self.friend.iter().flat_map(|friend| &friend.triggers))
    }

    pub fn all_passives(&self) -> impl Iterator<Item = &String> {
        self.passives.iter().chain(self.friend.iter().flat_map(|friend| &friend.passives))
    }
}

impl Definition for FormDef {
    type File = FormFile;

    fn build(mut file: FormFile, parent: Option<&Self>, context: &Context) -> Self {
        displace(&file.charge_attack, &mut file.charge_shot);
        displace(&file.charge_shot, &mut file.charge_attack);
        let mut form = file.over(parent, context);
        context.charge(&form.charge_shot, &mut form.charge_attack);
        context.link_own_passives(&form.stats, &mut form.triggers);
        context.require_behaviours(Role::Passive, &form.passives);
        if let FormKind::Bond { navi, .. } = &mut form.kind
            && let Some(friend) = context.look_up(navi, Catalog::navi)
        {
            navi.clone_from(&friend.id);
            form.friend = Some(friend);
        }
        form
    }

    fn art(&self) -> Vec<(Medium, &Art)> {
        [vec![(Medium::Model, &self.model)], art_of(&self.cues)].concat()
    }
}
