use tidewire_battle::Button::*;
use tidewire_battle::{Battle, Input, Setup};
use tidewire_content::{PanelKind, Tide};
use tidewire_testkit::rounds::{hoist, next_draw, wait};
use tidewire_testkit::*;

#[test]
fn the_tide_floods_its_row_but_for_gaps_and_gives_back_what_was_there() {
    let bout = duel(2, 25)
        .tide(Tide::Middle)
        .panels(&[(11, PanelKind::Grass), (14, PanelKind::Gap)])
        .uses(0, &[("spring_tide", 10)]);
    use PanelKind::*;
    assert_eq!([11, 12, 14, 21].map(|at| bout.after(5).kind(at)), [Flooded, Flooded, Gap, Deck]);
    assert_eq!([11, 12, 14, 21].map(|at| bout.after(30).kind(at)), [Grass, Deck, Gap, Flooded]);
}

#[test]
fn the_draws_forecast_is_the_rounds_weather() {
    let stage = &CATALOG.stages["reef"];
    let setup = Setup::versus(&CATALOG, &CATALOG.navis["wick"], &["dummy".into()], stage, 5).unwrap();
    let (mut battle, mut tides, mut supplies) = (Battle::new(&RULES, &setup), Vec::new(), 0);
    battle.step(&[]);
    for _ in 0..7 {
        let (forecast, had_supply) = (battle.weather().clone(), battle.weather().supply.is_some());
        hoist(&mut battle, &[], None);
        wait(&mut battle, 301);
        let flooded = [1, 12, 21].map(|at| battle.kind(at) == PanelKind::Flooded);
        assert_eq!(flooded, [Tide::Far, Tide::Middle, Tide::Near].map(|tide| tide == forecast.tide));
        assert_eq!(battle.weather().wind, forecast.wind);
        assert!(had_supply || battle.weather().supply.is_some() == forecast.supply_due.is_some());
        tides.push(forecast.tide);
        supplies += u32::from(forecast.supply_due.is_some());
        next_draw(&mut battle);
    }
    assert!(supplies > 0 && tides.iter().any(|&tide| tide != tides[0]));
}

#[test]
fn the_wind_drifts_floaters_to_the_edge_of_their_side() {
    let moves = |wind| bout(&[("wick", 12), ("drifter", 16)]).wind(wind).moves(1, 600);
    assert_eq!((moves(-1), moves(-2)), (vec![(180, 15), (360, 14)], vec![(90, 15), (180, 14)]));
}

/// Red can only be supplied on 13, one step from where it stands.
fn supplied() -> Bout {
    let gaps = &[
        (1, PanelKind::Gap),
        (2, PanelKind::Gap),
        (3, PanelKind::Gap),
        (11, PanelKind::Gap),
        (21, PanelKind::Gap),
        (22, PanelKind::Gap),
        (23, PanelKind::Gap),
    ];
    duel(12, 15).panels(gaps).hp_of(0, 100, 500)
}

#[test]
fn a_supply_crate_lands_on_its_mark_after_120_ticks_and_repairs_whoever_steps_on_it() {
    let bout = supplied().wind(2).uses(0, &[("quartermaster", 1)]);
    assert_eq!(bout.changes(200, |it| it.weather().supply_panel()), [(5, Some(panel(13)))]);
    assert_eq!(bout.changes(200, |it| it.weather().landed_supply()), [(124, Some(panel(13)))]);
    assert_eq!(bout.tap(0, Right, 150).hp_changes(0, 200), [(153, 160)]);
}

#[test]
fn a_shot_denies_a_supply_crate() {
    let battle = supplied().uses(0, &[("quartermaster", 1)]).tap(1, Shoot, 140).tap(0, Right, 150).after(200);
    assert_eq!((battle.hp(0), battle.weather().supply_panel()), (100, None));
}

#[test]
fn a_change_of_wind_carries_a_falling_supply_crate_elsewhere() {
    let battle = supplied().uses(0, &[("quartermaster", 1), ("tailwind", 40)]).after(140);
    assert_eq!(battle.weather().landed_supply(), Some(panel(14)));
}

#[test]
fn a_supply_crate_may_hold_one_of_the_stages_chips() {
    let bout = supplied().uses(0, &[("quartermaster", 1)]).tap(0, Right, 150);
    let outcomes = (0..12).map(|seed| {
        let mut setup = Setup { seed, ..bout.setup.clone() };
        setup.climate.supply_chips = vec![CATALOG.chips["echo"].clone()];
        let mut battle = Battle::new(&RULES, &setup);
        for tick in 1..=200 {
            battle.step(&bout.script().inputs(tick));
        }
        (battle.hp(0), battle.hoisted(tidewire_battle::BattleId(0)).count())
    });
    assert_eq!(
        outcomes.collect::<std::collections::BTreeSet<_>>().into_iter().collect::<Vec<_>>(),
        [(100, 1), (160, 0)]
    );
}

#[test]
fn the_storm_strikes_both_sides_through_any_guard_and_viruses_half_as_hard() {
    let bout = practice(12, 15).storm().hold(0, Guard, 1, 200);
    assert_eq!(bout.hp_changes(0, 200), [(90, 495), (180, 490)]);
    assert_eq!(bout.hp_changes(1, 200), [(90, 995), (180, 990)]);
}

#[test]
fn the_storm_comes_in_round_eight_and_rises() {
    let mut battle = Battle::new(&RULES, &harbour("wick", &["dummy"], 0));
    battle.step(&[]);
    let storms = (0..10).map(|_| {
        let storm = battle.weather().storm;
        hoist(&mut battle, &[], None);
        next_draw(&mut battle);
        storm
    });
    assert_eq!(storms.collect::<Vec<_>>(), [0, 0, 0, 0, 0, 0, 0, 1, 2, 3]);
}

#[test]
fn never_drawing_does_not_put_the_storm_off_and_the_idler_loses() {
    let mut battle = Battle::new(&RULES, &harbour("wick", &["dummy"], 0));
    battle.step(&[]);
    hoist(&mut battle, &[], None);
    for _ in 0..20_000 {
        battle.step(&[Input::default()]);
    }
    assert_eq!((battle.outcome(), battle.round().number), (Some(tidewire_battle::Outcome::Blue), 1));
}
