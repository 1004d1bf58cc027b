//! The benchmark of how a tick's cost grows with fittings, fighters and missiles.

use tidewire_battle::prelude::*;
use tidewire_battle::{Battle, Entrant, Setup};
use tidewire_content::{Def, Fitted, FittingDef, Level, Stowed};
use tidewire_play::bench::{Figures, milliseconds, quantile};
use tidewire_play::pilot::Pilot;

use crate::load::game_with;

pub(super) const ENEMIES: [&str; 3] = ["clack", "snip", "dinger"];
const TICKS: u32 = 20_000;
const RUNS: usize = 15;
const FITTINGS: usize = 40;
const ENDLESS_HP: u32 = 1 << 30;

/// Keeps this many harmless missiles in the air.
fn keep_flying<const COUNT: usize>(missiles: Query<&Missile>, mut commands: BattleCommands) {
    let starts = std::iter::repeat_with(|| PanelId::all().filter(|it| it.column() == 0)).flatten();
    for at in starts.take(COUNT.saturating_sub(missiles.count())) {
        let source = Source::new(BattleId(0), Side::Red);
        commands.spawn_missile(Missile::new(&source, at, Hit::new(0), 8, 6, Look::Plain).piercing());
    }
}

/// Nobody falls, so that every tick has the same load.
fn setup(game: &Game, fighters: usize, fittings: &[Def<FittingDef>]) -> Result<Setup, String> {
    let (catalog, mut setup) = (&game.catalog, Setup::default());
    let navi = game.catalog.first_navi()?;
    let mut hero = Entrant::new(catalog.fighter(&navi.id)?, Side::Red, Side::Red.middle());
    let fitted =
        fittings.iter().map(|def| Fitted { def: def.clone(), spot: None, works: true, fed_by: Vec::new() });
    hero.stow(Stowed(fitted.collect()), catalog);
    let mut places: Vec<_> = PanelId::all().filter(|&at| at != hero.at).collect();
    places.sort_by_key(|it| it.home() == Side::Red);
    setup.entrants.push(hero);
    for (at, id) in places.into_iter().zip(ENEMIES.into_iter().cycle()).take(fighters - 1) {
        setup.entrants.push(Entrant::new(catalog.fighter(id)?, at.home(), at));
    }
    setup.entrants.iter_mut().for_each(|it| (it.hp, it.max_hp) = (ENDLESS_HP, ENDLESS_HP));
    Ok(setup)
}

fn microseconds_a_tick(game: &Game, setup: &Setup) -> f64 {
    let (mut battle, mut inputs) = (Battle::new(&game.rules, setup), Vec::new());
    let mut pilot = Pilot::new(BattleId(0), Level::default(), 0);
    let all = milliseconds(|| {
        for _ in 0..TICKS {
            pilot.fly(&battle, &mut inputs);
            battle.step(&inputs);
        }
    });
    all * 1000.0 / f64::from(TICKS)
}

pub(super) fn load() -> Result<Figures, String> {
    let with = |plugin: fn(&mut Rules)| game_with(plugin).map_err(|it| it.to_string());
    let plain = with(|_| {})?;
    let few = with(|rules| _ = rules.system(Stage::Act, keep_flying::<4>))?;
    let many = with(|rules| _ = rules.system(Stage::Act, keep_flying::<40>))?;
    let triggered =
        Vec::from_iter(plain.catalog.fittings.values().filter(|it| !it.triggers.is_empty()).cloned());
    let spare = triggered.len().saturating_sub(FITTINGS);
    let cases = [
        ("tick_us_4_fighters", &plain, setup(&plain, 4, &[])?),
        ("tick_us_first_40_fittings", &plain, setup(&plain, 4, &triggered[..triggered.len() - spare])?),
        ("tick_us_last_40_fittings", &plain, setup(&plain, 4, &triggered[spare..])?),
        ("tick_us_2_fighters", &plain, setup(&plain, 2, &[])?),
        ("tick_us_18_fighters", &plain, setup(&plain, PanelId::COUNT, &[])?),
        ("tick_us_4_missiles", &few, setup(&few, 4, &[])?),
        ("tick_us_40_missiles", &many, setup(&many, 4, &[])?),
    ];
    // In turns, so that a machine whose speed drifts treats all alike.
    let runs = [(); RUNS].map(|()| cases.each_ref().map(|(_, game, setup)| microseconds_a_tick(game, setup)));
    let mut figures = Figures::default();
    for (case, (name, ..)) in cases.iter().enumerate() {
        figures.add(name, quantile(runs.map(|it| it[case]), 0.5));
    }
    for (name, more, less) in [
        ("first_40_fittings_over_0", 1, 0),
        ("last_40_fittings_over_0", 2, 0),
        ("fighters_18_over_2", 4, 3),
        ("missiles_40_over_4", 6, 5),
    ] {
        figures.add(name, quantile(runs.map(|it| it[more] / it[less]), 0.5));
    }
    Ok(figures)
}
