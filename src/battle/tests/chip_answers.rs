//! Chips whose effect shows only against something: shields, traps, boosters, bursts and mines.

use tidewire_battle::Button::*;
use tidewire_battle::Mine;
use tidewire_content::{Element, PanelKind, Side};
use tidewire_testkit::*;

/// Both HPs after red uses a chip, and blue then attacks with these, 120 ticks apart.
fn against(chip: &str, attacks: &[&str]) -> (u32, u32) {
    let attacks: Vec<_> = attacks.iter().copied().zip((30..).step_by(120)).collect();
    let battle = duel(13, 14).uses(0, &[(chip, 1)]).uses(1, &attacks).after(120 * attacks.len() as u32 + 20);
    (battle.hp(0), battle.hp(1))
}

#[test]
fn a_barrier_stops_whole_hits_until_they_add_up() {
    assert_eq!(against("oilskin", &["flare", "cutlass"]), (500, 500));
    assert_eq!(against("oilskin", &["flare", "cutlass", "flare"]), (460, 500));
    assert_eq!(against("bubble", &["long_nine", "flare"]), (460, 500));
}

#[test]
fn plating_stops_small_hits_until_a_big_one_strips_it() {
    assert_eq!(against("copper_bottom", &["flare", "flare", "rattler"]), (500, 500));
    assert_eq!(against("copper_bottom", &["cutlass", "flare"]), (390, 500));
}

#[test]
fn a_reflector_sends_a_hit_back_and_two_do_not_rally() {
    assert_eq!(against("heliograph", &["cutlass", "flare"]), (460, 430));
    let both =
        duel(13, 14).uses(0, &[("heliograph", 1)]).uses(1, &[("heliograph", 1), ("flare", 20)]).after(90);
    assert_eq!((both.hp(0), both.hp(1)), (500, 500));
}

#[test]
fn a_trap_answers_one_attack_and_ignores_plain_shots() {
    assert_eq!(against("lobster_pot", &["cutlass", "flare"]), (460, 460));
    assert_eq!(duel(13, 14).uses(0, &[("lobster_pot", 1)]).tap(1, Shoot, 30).after(60).hp(1), 500);
    assert_eq!(against("lightning_rod", &["flare", "jammer"]), (460, 400));
    assert_eq!(against("false_colours", &["cutlass", "flare"]), (500, 500));
}

#[test]
fn ballast_keeps_an_attack_going_through_a_hit() {
    let hp =
        |first| duel(12, 15).uses(0, &[(first, 1), ("flare", 45)]).uses(1, &[("flare", 40)]).after(90).hp(1);
    assert_eq!([hp("ballast"), hp("patch")], [460, 500]);
}

#[test]
fn fresh_water_ends_venom() {
    let battle = duel(13, 14).uses(1, &[("urchin", 1)]).uses(0, &[("fresh_water", 49)]).after(400);
    assert_eq!(battle.hp(0), 500 - 10 - 8 + 18);
}

#[test]
fn a_jammed_navi_keeps_its_chip() {
    let bout = duel(13, 14).uses(1, &[("jammer", 1)]).uses(0, &[("flare", 100)]);
    assert_eq!((bout.after(400).hp(1), bout.tap(0, Chip, 320).after(400).hp(1)), (500, 460));
}

#[test]
fn slow_doubles_a_step() {
    assert_eq!(
        duel(12, 16).uses(0, &[("doldrums", 1)]).hold(1, Left, 20, 40).moves(1, 60),
        [(28, 15), (44, 14)]
    );
}

#[test]
fn the_searchlight_finds_the_invisible() {
    let hp = |chip| duel(12, 15).uses(1, &[("fog", 1)]).uses(0, &[(chip, 20)]).after(200).hp(1);
    assert_eq!(["searchlight", "call_wick", "flare"].map(hp), [465, 420, 500]);
}

#[test]
fn a_hot_shot_bursts_round_its_target() {
    let battle = bout(&[("wick", 12), ("dummy", 15), ("dummy", 4), ("dummy", 16)])
        .uses(0, &[("hot_shot", 1)])
        .after(30);
    assert_eq!([1, 2, 3].map(|fighter| battle.hp(fighter)), [960, 970, 970]);
}

#[test]
fn a_moonburst_ends_whole_at_its_first_touch_and_a_sickle_moon_flies_on() {
    let hps = |chip| {
        let foes = bout(&[("wick", 12), ("dummy", 15), ("dummy", 4), ("dummy", 16), ("dummy", 25)]);
        let battle = foes.uses(0, &[(chip, 1)]).after(90);
        [1, 2, 3, 4].map(|fighter| 1000 - battle.hp(fighter))
    };
    assert_eq!((hps("moonburst"), hps("sickle_moon")), ([65, 65, 0, 0], [45; 4]));
}

#[test]
fn a_sounding_board_rings_when_it_is_broken() {
    let battle = duel(12, 15).uses(0, &[("sounding_board", 1)]).uses(1, &[("flare", 20)]).after(60);
    assert_eq!((battle.hp(0), battle.hp(1), battle.crates()), (500, 430, vec![]));
}

#[test]
fn a_fire_ship_turns_and_drifts_over_to_the_enemy() {
    let places = practice(12, 6).wind(2).uses(0, &[("fire_ship", 1)]).changes(300, |it| it.crates());
    assert_eq!(
        places,
        [(13, vec![(13, 80)]), (93, vec![(3, 80)]), (182, vec![(4, 80)]), (272, vec![(5, 80)])]
    );
}

#[test]
fn holystone_scrubs_the_deck_and_ends_claims() {
    let bout = duel(11, 15)
        .panels(&[(1, PanelKind::Poison), (22, PanelKind::Gap), (16, PanelKind::Grass)])
        .uses(1, &[("claim", 1)]);
    let battle = bout.uses(0, &[("holystone", 20)]).after(40);
    assert_eq!([1, 22, 16].map(|at| battle.kind(at)), [PanelKind::Deck, PanelKind::Deck, PanelKind::Grass]);
    assert_eq!(battle.owner(13), Side::Red);
}

#[test]
fn doldrums_drop_the_wind_and_a_tailwind_blows_from_behind_either_side() {
    let wind = |user, chip| i32::from(duel(12, 5).wind(2).uses(user, &[(chip, 1)]).after(20).weather().wind);
    assert_eq!([wind(0, "doldrums"), wind(0, "tailwind"), wind(1, "tailwind")], [0, 1, -1]);
}

#[test]
fn a_mine_under_foot_gives_thirty_ticks_to_leave_and_spares_floaters() {
    let laying = |foe: &str, at| bout(&[("wick", 12), (foe, at)]).uses(0, &[("sea_mine", 1)]);
    let at = i64::from(laying("wick", 15).after(20).all::<Mine>().next().unwrap().1.at);
    assert_eq!(laying("wick", at).hp_changes(1, 100), [(44, 400)]);
    assert_eq!(laying("wick", at).hold(1, if at < 10 { Down } else { Up }, 40, 1).hp_changes(1, 100), []);
    assert_eq!(laying("morse", at).hp_changes(1, 100), []);
}

/// Red presses Chip once, with these in its queue.
fn boosted(chips: &[&str]) -> Bout {
    duel(13, 14).chips(0, chips).tap(0, Chip, 1)
}

#[test]
fn boosters_add_to_every_hit_of_the_attack_before_them() {
    assert_eq!(boosted(&["rattler", "powder_horn"]).after(60).hp(1), 500 - 4 * 23);
    assert_eq!(boosted(&["flare", "hot_coal"]).element(1, Element::Gale).after(60).hp(1), 500 - 67);
    assert_eq!(boosted(&["harpoon", "live_wire"]).after(13).body(1).statuses.stun, 79);
    assert_eq!(boosted(&["harpoon", "echo"]).hp_changes(1, 90), [(13, 460), (37, 420)]);
    let lead = boosted(&["harpoon", "sounding_lead"]).hold(1, Guard, 1, 60).after(13);
    assert_eq!((lead.hp(1), lead.body(1).statuses.invincible), (450, 89));
    assert_eq!(boosted(&["harpoon", "powder_horn", "echo", "flare"]).after(90).hp(1), 390);
}

#[test]
fn a_booster_behind_no_attack_is_used_up_for_nothing() {
    let bout = boosted(&["patch", "powder_horn", "flare"]).tap(0, Chip, 40).tap(0, Chip, 50);
    assert_eq!(bout.hp_changes(1, 90), [(62, 460)]);
}

#[test]
fn a_dash_strikes_from_where_it_ends_even_on_an_echo() {
    let hp = |chips: &[&str]| practice(12, 15).chips(0, chips).tap(0, Chip, 1).after(120).hp(1);
    assert_eq!([hp(&["boarding_party", "echo"]), hp(&["boarding_axe", "echo"])], [600, 840]);
    assert_eq!(hp(&["pounce"]), 990);
}

#[test]
fn a_new_mine_replaces_its_sides_old_one_on_that_panel() {
    let battle = bout(&[("wick", 12), ("morse", 15)])
        .uses(0, &[("minefield", 1), ("minefield", 40), ("minefield", 80)]);
    assert!((6..=9).contains(&battle.after(150).all::<Mine>().count()));
}
