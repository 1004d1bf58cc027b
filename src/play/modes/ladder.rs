//! The ladder of encounters and the boss rush, both fought with what the player owns.

use tidewire_battle::Card;
use tidewire_content::{Catalog, Def, EncounterDef, FighterDef};
use tidewire_words::english;

use crate::save::{Audit, NamedDeck, Progress};
use crate::session::{Plan, Seating};

/// Rungs open beyond the highest win, so that no one fight bars the way.
const OPEN_AHEAD: usize = 2;

/// From the lowest.
pub fn rungs(catalog: &Catalog) -> Vec<&Def<EncounterDef>> {
    let mut rungs: Vec<_> = catalog.encounters.values().filter(|it| it.ladder).collect();
    rungs.sort_by_key(|it| it.difficulty);
    rungs
}

/// The place of the rung above the highest win.
fn climbed(catalog: &Catalog, progress: &Progress) -> usize {
    rungs(catalog).iter().rposition(|it| progress.ladder.contains_key(&it.id)).map_or(0, |top| top + 1)
}

/// How many can be fought.
pub fn open_rungs(catalog: &Catalog, progress: &Progress) -> usize {
    (climbed(catalog, progress) + OPEN_AHEAD).min(rungs(catalog).len())
}

/// The place of the rung above the highest win, or else of the first that was passed over.
pub fn next_rung(catalog: &Catalog, progress: &Progress) -> usize {
    let rungs = rungs(catalog);
    let above = Some(climbed(catalog, progress)).filter(|&it| it < rungs.len());
    above.or(rungs.iter().position(|it| !progress.ladder.contains_key(&it.id))).unwrap_or(0)
}

pub fn bosses(catalog: &Catalog) -> Vec<&Def<EncounterDef>> {
    let is_boss = |id: &String| matches!(catalog.fighter(id), Ok(FighterDef::Virus(virus)) if virus.boss);
    rungs(catalog).into_iter().filter(|it| it.enemies.iter().any(is_boss)).collect()
}

/// The chosen deck, if it may be used. Otherwise the navi takes its own.
pub fn ladder_deck<'a>(catalog: &Catalog, progress: &'a Progress) -> Option<&'a NamedDeck> {
    let deck = progress.deck_named(progress.deck.as_ref()?)?;
    Audit::of(&deck.chips, &progress.stock(catalog), catalog).suits_ladder().then_some(deck)
}

pub(super) fn plan(
    encounter: &Def<EncounterDef>,
    catalog: &Catalog,
    progress: &Progress,
    seed: u64,
) -> Result<Plan, String> {
    let mut plan = Plan::against(encounter, &[progress.navi(catalog)?], catalog, seed)?;
    let hero = &mut plan.setup.entrants[0];
    if let Some(deck) = ladder_deck(catalog, progress) {
        hero.deck = Some(Card::all_of(&deck.chips, catalog));
    }
    for form in &progress.outfit(catalog) {
        hero.equip(form);
    }
    hero.stow(progress.stowed(catalog), catalog);
    progress.ease(hero, catalog);
    Ok(Plan { seating: Seating::Person, ..plan })
}

pub(super) fn plan_rush(catalog: &Catalog, progress: &Progress, seed: u64) -> Result<Plan, String> {
    let (bosses, rush) = (bosses(catalog), progress.rush.unwrap_or_default());
    let boss = bosses.get(rush.beaten).or(bosses.last()).ok_or(english!("ladder-no-encounter-ladder"))?;
    let mut plan = plan(boss, catalog, progress, seed)?;
    let hero = &mut plan.setup.entrants[0];
    hero.hp = hero.max_hp.saturating_sub(rush.wounds).max(1);
    Ok(plan)
}
