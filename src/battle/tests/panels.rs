use tidewire_battle::Button::*;
use tidewire_battle::Outcome;
use tidewire_content::PanelKind::*;
use tidewire_content::{Dir, PanelKind};
use tidewire_testkit::*;

#[test]
fn grass_heals_every_twenty_ticks_from_arrival() {
    let bout = practice(12, 15).hp_of(0, 100, 102).panels(&[(2, PanelKind::Grass)]).tap(0, Up, 8);
    assert_eq!(bout.hp_changes(0, 100), [(30, 101), (50, 102)]);
}

#[test]
fn grass_does_not_revive() {
    let bout = practice(12, 15).hp_of(1, 40, 50).panels(&[(15, PanelKind::Grass)]);
    assert_eq!(bout.uses(0, &[("flare", 8)]).after(40).outcome(), Some(Outcome::Red));
}

#[test]
fn ember_doubles_on_grass_and_burns_it_even_when_empty() {
    let battle = practice(12, 15)
        .panels(&[(14, PanelKind::Grass), (15, PanelKind::Grass), (16, PanelKind::Grass)])
        .uses(0, &[("cinder", 1)])
        .after(30);
    assert_eq!((battle.hp(1), [14, 15, 16].map(|at| battle.kind(at))), (900, [Deck, Deck, Grass]));
}

#[test]
fn poison_drains_through_guard_and_fog_and_can_defeat() {
    let poisoned = || practice(12, 15).panels(&[(12, PanelKind::Poison)]);
    assert_eq!(poisoned().hold(0, Guard, 1, 90).after(60).hp(0), 490);
    assert_eq!(poisoned().uses(0, &[("fog", 1)]).after(60).hp(0), 490);
    let battle = poisoned().hp(0, 3).after(60);
    assert_eq!((battle.outcome(), battle.tick()), (Some(Outcome::Blue), 18));
}

#[test]
fn a_cracked_panel_is_a_gap_for_480_ticks_once_left() {
    let bout = practice(12, 15).panels(&[(12, PanelKind::Cracked)]).tap(0, Up, 1);
    assert_eq!(bout.changes(600, |battle| battle.kind(12)), [(4, Gap), (483, Deck)]);
    assert_eq!(bout.hold(0, Down, 20, 600).moves(0, 490), [(4, 2), (487, 12)]);
}

#[test]
fn breaking_an_occupied_or_reserved_panel_only_cracks_it() {
    let battle = bout(&[("wick", 13), ("dummy", 14), ("wick", 5)])
        .uses(0, &[("scuttle", 1)])
        .tap(2, Down, 12)
        .after(20);
    assert_eq!([14, 15, 16].map(|at| battle.kind(at)), [Cracked, Cracked, Gap]);
}

#[test]
fn a_step_off_a_flooded_panel_takes_twelve_ticks() {
    let bout = practice(11, 15).panels(&[(11, PanelKind::Flooded)]).hold(0, Right, 1, 40);
    assert_eq!(bout.moves(0, 40), [(4, 12), (16, 13)]);
}

#[test]
fn spark_spreads_once_through_connected_water() {
    let bout = bout(&[("wick", 13), ("dummy", 14), ("dummy", 5), ("dummy", 26), ("wick", 3)]);
    let bout = bout.panels(&[
        (14, PanelKind::Flooded),
        (4, PanelKind::Flooded),
        (5, PanelKind::Flooded),
        (3, PanelKind::Flooded),
        (26, PanelKind::Flooded),
    ]);
    let battle = bout.uses(0, &[("wisp", 1)]).after(90);
    assert_eq!([1, 2, 3, 4].map(|fighter| battle.hp(fighter)), [970, 970, 1000, 500]);
}

#[test]
fn a_step_onto_slick_slides_until_blocked() {
    let slide = |panels: &[(i64, PanelKind)]| practice(11, 15).panels(panels).tap(0, Right, 1).moves(0, 60);
    assert_eq!(slide(&[(12, PanelKind::Slick)]), [(4, 12), (12, 13)]);
    assert_eq!(slide(&[(12, PanelKind::Slick), (13, PanelKind::Gap)]), [(4, 12)]);
}

#[test]
fn a_ward_halves_damage() {
    assert_eq!(
        practice(12, 15).panels(&[(15, PanelKind::Ward)]).uses(0, &[("flare", 1)]).after(20).hp(1),
        980
    );
}

#[test]
fn a_current_carries_every_twenty_ticks_but_not_across_sides() {
    let bout = practice(12, 16).panels(&[
        (16, PanelKind::Current(Dir::Left)),
        (15, PanelKind::Current(Dir::Left)),
        (14, PanelKind::Current(Dir::Left)),
    ]);
    assert_eq!(bout.moves(1, 200), [(20, 15), (40, 14)]);
}
