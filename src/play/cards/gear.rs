//! The cards of forms, fittings and traits.

use tidewire_battle::{BOND_ROUNDS, Battle, BattleId, Body, Deck, Entrant, Game, Navi, Setup};
use tidewire_content::{Def, FighterDef, FittingDef, FormDef, FormKind, NaviDef, Side, Stats};
use tidewire_words::{called, commas, t};

use super::chip::kind_of;
use super::effects::{attack_in_words, boost_effects};
use super::triggers::trigger_lines;
use super::{Line, seconds};

pub fn stats_lines(stats: Stats) -> Vec<Line> {
    let time = |ticks: i32, more, less| {
        t!(if ticks > 0 { more } else { less }, time = seconds(ticks.unsigned_abs()))
    };
    let Stats { hp, dealt, taken, haste, shot, guard, hand, charge, parry, step, .. } = stats;
    // Each with whether more is worse.
    let numbers = [
        (hp, t!("stat-hp", by = hp), false),
        (dealt, t!("stat-dealt", by = dealt), false),
        (taken, t!("stat-taken", by = taken), true),
        (haste, t!("stat-rest", by = haste.saturating_neg()), false),
        (shot, t!("stat-shot", by = shot), false),
        (
            guard,
            t!(if guard > 0 { "stat-guard-more" } else { "stat-guard-less" }, by = guard.unsigned_abs()),
            false,
        ),
        (hand, t!("stat-hand", by = hand), false),
        (charge, time(charge, "stat-charge-later", "stat-charge-sooner"), true),
        (parry, time(parry, "stat-parry-longer", "stat-parry-shorter"), false),
        (step, time(step, "stat-step-longer", "stat-step-shorter"), true),
    ];
    let flags = [
        (stats.floats, t!("stat-floats")),
        (stats.steadfast, t!("stat-steadfast")),
        (stats.joins, t!("gear-strikes-along-with")),
        (stats.covers, t!("gear-stands-before-allies")),
    ];
    let numbers = numbers.into_iter().filter(|it| it.0 != 0);
    let numbers = numbers.map(|(by, words, more_is_worse)| Line::new(words, (by > 0) == more_is_worse));
    numbers.chain(flags.into_iter().filter(|it| it.0).map(|it| Line::new(it.1, false))).collect()
}

pub fn fitting_lines(def: &FittingDef) -> Vec<Line> {
    let mut lines = trigger_lines(&def.triggers.iter().collect::<Vec<_>>());
    lines.extend(stats_lines(def.stats));
    if let Some(feed) = def.feeds {
        let mut words = feed.boost.map(boost_effects).unwrap_or_default();
        words.extend((feed.haste > 0).then(|| t!("gear-feeds-haste", percent = feed.haste)));
        lines.push(Line::new(t!("gear-feeds", effects = commas(words)), false));
    }
    lines.extend(def.perks.iter().map(|&it| Line::new(called("perk", it), false)));
    lines
}

/// A form's markers are Rust, so what they do is measured on a navi that has nothing else.
fn measure(form: &Def<FormDef>, game: &Game) -> Option<(Stats, Option<String>)> {
    let first = game.catalog.first_navi().ok()?;
    let (passives, stats, charge_shot, charge_attack) = Default::default();
    let bare = first.with(NaviDef { passives, stats, charge_shot, charge_attack, ..NaviDef::clone(&first) });
    let fit_out = |worn: Vec<Def<FormDef>>| {
        let navi = |side: Side| Entrant::new(FighterDef::Navi(bare.clone()), side, side.middle());
        let entrants = vec![Entrant { worn, deck: Some(Vec::new()), ..navi(Side::Red) }, navi(Side::Blue)];
        let mut battle = Battle::new(&game.rules, &Setup { entrants, ..Setup::default() });
        battle.step(&[]);
        let (navi, body) = (battle.get::<Navi>(BattleId(0))?, battle.get::<Body>(BattleId(0))?);
        Some((navi.kit.clone(), body.traits, battle.get::<Deck>(BattleId(0))?.extra_hand as i32))
    };
    let ((kit, traits, hand), (plain_kit, plain, _)) = (fit_out(vec![form.clone()])?, fit_out(Vec::new())?);
    let (own, by) = (form.all_stats(), |new: u16, old: u16| i32::from(new) - i32::from(old));
    let stats = Stats {
        shot: by(kit.shot_damage, plain_kit.shot_damage),
        charge: by(kit.charge_ticks, plain_kit.charge_ticks),
        parry: by(kit.parry_ticks, plain_kit.parry_ticks),
        step: by(traits.step_ticks, plain.step_ticks),
        guard: traits.guard_strength as i32 - plain.guard_strength as i32,
        hand: if hand > 0 { hand } else { own.hand.min(0) },
        floats: traits.floats,
        steadfast: traits.steadfast,
        ..own
    };
    Some((stats, kit.charge_attack.as_ref().map(attack_in_words).filter(|it| !it.is_empty())))
}

pub fn form_lines(form: &Def<FormDef>, game: &Game) -> Vec<Line> {
    let (stats, charge) = measure(form, game).unwrap_or((form.all_stats(), None));
    let bonus = form.chip_bonus.map(|(pose, by)| t!("gear-chip-bonus", kind = kind_of(pose), by));
    let gains = bonus.into_iter().chain(charge.map(|it| t!("gear-charge-shot", effects = it)));
    let mut lines: Vec<_> = gains.map(|it| Line::new(it, false)).collect();
    lines.extend(stats_lines(stats));
    lines.extend(trigger_lines(&form.all_triggers().collect::<Vec<_>>()));
    let weakness = form.element.map(|it| {
        t!("gear-element", element = called("element", it), weakness = called("element", it.weakness()))
    });
    let price = match &form.kind {
        FormKind::Temper { .. } => None,
        FormKind::Rig { weakness } => Some(t!("gear-rig-weakness", element = called("element", weakness))),
        FormKind::Bond { offering, .. } => {
            Some(t!("gear-bond-price", element = called("element", offering), rounds = BOND_ROUNDS))
        }
    };
    lines.extend(weakness.into_iter().chain(price).map(|it| Line::new(it, true)));
    lines
}
