//! Shows a fitting or a trait at work. Pilots fight a few short bouts, until one of them sets it off.

use tidewire_battle::{Battle, Entrant, Rules, Setup};
use tidewire_content::{Catalog, Def, FighterDef, FittingDef, Level, PanelId, Rarity, Side, Stowed, Wind};

use super::{Demo, damage_in};
use crate::pilot::Pilot;
use crate::session::{Plan, Seating};
use crate::stowage::has_use;

const LONGEST_BOUT: u32 = 1500;
/// Ticks that are shown before it fires, and after.
const LEAD: u32 = 60;
const AFTERMATH: u32 = 150;
const CHIPS: [&str; 6] = ["keg", "flare", "wisp", "bottle", "harpoon", "flare"];
/// Each with the percentage of its HP that the navi starts on.
const BOUTS: [(&[&str], u32); 5] = [
    (&["clack"], 100),
    (&["puffer", "snip"], 100),
    (&["dinger", "squall"], 100),
    (&["snip", "clack", "dinger"], 40),
    (&["snip_3", "dinger_3", "clack_3"], 1),
];

pub(super) fn demo(
    gear: &Def<FittingDef>,
    navi: &FighterDef,
    places: [PanelId; 2],
    rules: &Rules,
    catalog: &Catalog,
) -> Result<Demo, String> {
    let mut first = None;
    let bouts = [Level::Hard, Level::Masher].into_iter().flat_map(|level| BOUTS.map(|bout| (bout, level)));
    // A trait that does nothing on a virus is meant for a navi, as a sea's weather is.
    let wearers = if gear.shape.is_some() { &[Side::Red][..] } else { &[Side::Blue, Side::Red] };
    for (&wearer, (bout, level)) in wearers.iter().flat_map(|it| bouts.clone().map(move |bout| (it, bout))) {
        let plan = Plan::bare(setup((gear, wearer), navi, places, bout, catalog)?, Seating::Pilots, catalog)?;
        let (demo, has_fired) = run(Plan { levels: [level; 2], ..plan }, gear, rules);
        if has_fired || gear.triggers.is_empty() {
            return Ok(demo);
        }
        first.get_or_insert(demo);
    }
    Ok(first.expect("there is a bout"))
}

fn setup(
    (gear, wearer): (&Def<FittingDef>, Side),
    navi: &FighterDef,
    [at, target]: [PanelId; 2],
    (enemies, percent): (&[&str], u32),
    catalog: &Catalog,
) -> Result<Setup, String> {
    let mut hero = Entrant::new(navi.clone(), Side::Red, at);
    hero.chips = CHIPS.iter().flat_map(|id| catalog.chip(id)).collect();
    let mut setup = Setup::default();
    setup.climate.winds.extend(Wind::try_from(1));
    let others = PanelId::all().filter(|&it| it.home() == Side::Blue && it != target).step_by(3);
    for (id, at) in enemies.iter().zip([target].into_iter().chain(others)) {
        setup.entrants.push(Entrant::new(catalog.fighter(id)?, Side::Blue, at));
    }
    if gear.shape.is_some() {
        hero.stow(Stowed::loose(with_partners(gear, catalog)), catalog);
    } else if wearer == Side::Red {
        hero.wear(gear.clone());
    } else {
        setup.entrants[0].wear(gear.clone());
    }
    hero.hp = (u64::from(hero.hp) * u64::from(percent) / 100).max(1) as u32;
    setup.entrants.insert(0, hero);
    setup.verify()?;
    Ok(setup)
}

/// With the one or two others that it needs to do anything.
fn with_partners(gear: &Def<FittingDef>, catalog: &Catalog) -> Vec<Def<FittingDef>> {
    let others =
        || catalog.fittings.values().filter(|it| it.rarity != Rarity::Rare && has_use(it, [].into_iter()));
    let pairs = others().flat_map(|a| others().map(move |b| vec![a, b]));
    let mut choices = [vec![]].into_iter().chain(others().map(|it| vec![it])).chain(pairs);
    let partners = choices.find(|it| has_use(gear, it.iter().copied())).unwrap_or_default();
    [gear].into_iter().chain(partners).cloned().collect()
}

fn run(plan: Plan, gear: &Def<FittingDef>, rules: &Rules) -> (Demo, bool) {
    let mut battle = Battle::new(rules, &plan.setup);
    let (mut pilots, mut inputs, mut fired_at) =
        (Pilot::crew(&battle, plan.levels, plan.setup.seed), Vec::new(), None);
    while battle.outcome().is_none() && battle.tick() < fired_at.map_or(LONGEST_BOUT, |tick| tick + AFTERMATH)
    {
        for pilot in &mut pilots {
            pilot.fly(&battle, &mut inputs);
        }
        battle.step(&inputs);
        fired_at = fired_at.or(battle.fired().any(|def| def.id == gear.id).then(|| battle.tick()));
    }
    let start = fired_at.map_or(0, |tick| tick.saturating_sub(LEAD));
    (Demo { plan, start, end: battle.tick(), damage: damage_in(&battle) }, fired_at.is_some())
}
