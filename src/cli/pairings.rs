//! What `tidewire simulate` plays: one trial for each row of its table.

use std::sync::Arc;

use tidewire_battle::{Card, Dice, Setup};
use tidewire_content::{Catalog, ChipDef, Def, Kind, MAX_COPIES, id_of};
use tidewire_play::modes::rungs;
use tidewire_play::session::Plan;

use super::args::{Pairings, SimulateArgs};
use super::matchup::{Matchup, stow};

/// Apart from the battle's own stream and the pilots'.
const SWAP_STREAM: u64 = u64::MAX - 3;

pub(super) struct Trial {
    pub navi: String,
    pub vs: String,
    /// Its battles take these in turn.
    plans: Arc<[Plan]>,
    chip: Option<Def<ChipDef>>,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Plain,
    /// The trials after it are compared with it. It has no row.
    Base,
    /// The base with one thing added, or with one of `--fittings` left out.
    With,
    Without,
}

impl Trial {
    pub fn plan(&self, number: u64, args: &SimulateArgs, catalog: &Catalog) -> Plan {
        let plan = &self.plans[(number % self.plans.len() as u64) as usize];
        let mut setup = args.matchup.seeded(&plan.setup, args.seed.wrapping_add(number), catalog);
        if let Some(chip) = &self.chip {
            swap_in(chip, &mut setup);
        }
        Plan { setup, ..plan.clone() }
    }
}

/// The cards keep their letters, so that hoists are no easier. A seed gives every chip the same places.
fn swap_in(chip: &Def<ChipDef>, setup: &mut Setup) {
    let Some(deck) = &mut setup.entrants[0].deck else { return };
    let mut cards: Vec<&mut Card> = deck.iter_mut().collect();
    Dice::new(setup.seed, SWAP_STREAM).shuffle(&mut cards);
    for card in cards.into_iter().take(MAX_COPIES) {
        card.def = chip.clone();
    }
}

pub(super) fn trials(args: &SimulateArgs, catalog: &Catalog) -> Result<Vec<Trial>, String> {
    let Some(pairings) = args.pairings else { return Ok(vec![plain(&args.matchup, catalog)?]) };
    let kind = match pairings {
        Pairings::Navis => Kind::Navi,
        Pairings::Viruses => Kind::Virus,
        Pairings::Encounters => Kind::Encounter,
        Pairings::Fittings => Kind::Fitting,
        Pairings::Chips => Kind::Chip,
    };
    let chosen = |kind, ids: &[String]| match ids.iter().find(|id| !catalog.has(kind, &id_of(id))) {
        Some(id) => Err(String::from(catalog.lacks(&[kind], id))),
        None if ids.is_empty() => Ok(catalog.ids(kind).map(String::from).collect::<Vec<_>>()),
        None => Ok(ids.iter().map(|id| id_of(id)).collect()),
    };
    let (others, mut trials) = (chosen(kind, &args.only)?, Vec::new());
    for navi in chosen(Kind::Navi, &args.navis)? {
        let matchup = Matchup { navi, ..args.matchup.clone() };
        if let Kind::Fitting | Kind::Chip = kind {
            trials.extend(effects(&matchup, kind, &others, catalog)?);
            continue;
        } else if matchup.names_enemies() {
            return Err("these --pairings choose the enemies: leave out --vs and --encounter".into());
        }
        for other in &others {
            let encounter = (kind == Kind::Encounter).then(|| other.clone());
            trials.push(plain(&Matchup { vs: vec![other.clone()], encounter, ..matchup.clone() }, catalog)?);
        }
    }
    Ok(trials)
}

fn plain(matchup: &Matchup, catalog: &Catalog) -> Result<Trial, String> {
    let plan = matchup.resolve(catalog)?;
    let enemies: Vec<_> = plan.setup.entrants[1..].iter().map(|it| it.def.id()).collect();
    let vs = plan.encounter.as_ref().map_or(enemies.join(","), |it| it.id.clone());
    let navi = plan.setup.entrants[0].def.id().into();
    Ok(Trial { navi, vs, plans: [plan].into(), chip: None, role: Role::Plain })
}

fn effects(matchup: &Matchup, kind: Kind, ids: &[String], catalog: &Catalog) -> Result<Vec<Trial>, String> {
    let (bare, rungs) = (Matchup { fittings: Vec::new(), ..matchup.clone() }, rungs(catalog));
    // The first third is nearly always won, so it could show no gain.
    let upper =
        rungs[rungs.len() / 3..].iter().map(|it| Matchup { encounter: Some(it.id.clone()), ..bare.clone() });
    let fights: Vec<_> =
        if bare.names_enemies() || rungs.is_empty() { vec![bare.clone()] } else { upper.collect() };
    let plans = fights.iter().map(|it| it.resolve(catalog)).collect::<Result<Vec<_>, _>>()?;
    let fitted = |fittings: &[String]| {
        let (stowed, mut plans) = (stow(fittings, catalog)?, plans.clone());
        for plan in &mut plans {
            plan.setup.entrants[0].stow(stowed.clone(), catalog);
        }
        Ok::<Arc<[Plan]>, String>(plans.into())
    };
    let trial =
        |vs: &str, plans, chip, role| Trial { navi: matchup.navi.clone(), vs: vs.into(), plans, chip, role };
    let base = fitted(&matchup.fittings)?;
    let mut trials = vec![trial("base", base.clone(), None, Role::Base)];
    for id in ids {
        let others: Vec<_> = matchup.fittings.iter().filter(|it| id_of(it) != *id).cloned().collect();
        trials.push(match kind {
            Kind::Chip => trial(id, base.clone(), Some(catalog.chip(id)?), Role::With),
            _ if others.len() < matchup.fittings.len() => trial(id, fitted(&others)?, None, Role::Without),
            _ => trial(id, fitted(&[others, vec![id.clone()]].concat())?, None, Role::With),
        });
    }
    Ok(trials)
}
