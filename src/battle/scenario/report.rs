//! A battle's state as the JSON that commands print.

use std::collections::BTreeMap;

use serde::Serialize;
use tidewire_content::{PanelId, Side, Tide, Wind};

use crate::{Battle, Body, Enemy, Mine, Navi, Outcome, Outfit, Phase};

#[derive(Serialize)]
pub struct Report {
    tick: u32,
    outcome: Option<Outcome>,
    checksum: String,
    phase: &'static str,
    wind: Wind,
    tide: Tide,
    storm: u32,
    supply: Option<PanelId>,
    gauge: u32,
    held: bool,
    mines: Vec<PanelId>,
    fighters: Vec<Fighter>,
    crates: Vec<Occupant>,
    panels: BTreeMap<PanelId, Panel>,
}

#[derive(Serialize)]
struct Fighter {
    id: String,
    side: Side,
    #[serde(flatten)]
    occupant: Occupant,
    chips: Vec<String>,
    forms: Vec<String>,
    /// Each status that it has, with the ticks left.
    statuses: BTreeMap<String, u16>,
}

#[derive(Serialize)]
struct Occupant {
    at: Option<PanelId>,
    hp: u32,
    max_hp: u32,
}

#[derive(Serialize)]
struct Panel {
    owner: Side,
    kind: String,
    warning: bool,
}

impl Report {
    pub fn of(battle: &Battle) -> Self {
        let occupant = |body: &Body| Occupant { at: battle.position(body), hp: body.hp, max_hp: body.max_hp };
        let fighter = |body: &Body| {
            let navi = battle.get::<Navi>(body.id).map(|navi| &navi.def.id);
            let id = navi.or(battle.get::<Enemy>(body.id).map(|enemy| &enemy.def.id))?.clone();
            let chips = battle.hoisted(body.id).map(|chip| chip.card.def.full_id()).collect();
            let worn = battle.get::<Outfit>(body.id).into_iter().flat_map(Outfit::worn);
            let forms = worn.map(|form| form.id.clone()).collect();
            Some(Fighter {
                id,
                side: body.side,
                occupant: occupant(body),
                chips,
                forms,
                statuses: statuses(body),
            })
        };
        let panel = |at: PanelId| {
            let panel = &battle.panels()[at];
            (
                at,
                Panel {
                    owner: panel.owner,
                    kind: format!("{:?}", panel.kind),
                    warning: panel.warning().is_some(),
                },
            )
        };

        Self {
            tick: battle.tick(),
            outcome: battle.outcome(),
            checksum: format!("{:016x}", battle.checksum()),
            phase: match battle.round().phase {
                Phase::Opening | Phase::Draw { .. } => "Draw",
                Phase::Countdown { .. } => "Countdown",
                Phase::Fight => "Fight",
                Phase::Over(_) => "Over",
            },
            wind: battle.weather().wind,
            tide: battle.weather().tide,
            storm: battle.weather().storm,
            supply: battle.weather().supply_panel(),
            gauge: battle.round().gauge,
            held: battle.round().held,
            mines: battle.all::<Mine>().map(|(_, mine)| mine.at).collect(),
            fighters: battle.bodies().filter_map(fighter).collect(),
            crates: battle.bodies().filter(|body| !body.is_fighter()).map(occupant).collect(),
            panels: PanelId::all().map(panel).collect(),
        }
    }
}

/// By the names that reports give them.
pub fn statuses(body: &Body) -> BTreeMap<String, u16> {
    body.active_statuses().map(|(kind, left)| (format!("{kind:?}").to_lowercase(), left)).collect()
}
