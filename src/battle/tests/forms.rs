use tidewire_battle::Button::*;
use tidewire_battle::{Battle, BattleId, Hoist, Input, Navi, Outfit};
use tidewire_content::Element;
use tidewire_content::Element::*;
use tidewire_testkit::rounds::{cards, hand, hoist, hoisted, is_drawing, next_draw, wait};
use tidewire_testkit::*;

/// The knight is a dropped-in navi with nothing of its own.
fn wearing(forms: &[&str], foe: &str, at: i64) -> Bout {
    bout(&[("knight", 12), (foe, at)]).forms(0, forms)
}

fn charge_damage(forms: &[&str], at: i64) -> u32 {
    1000 - wearing(forms, "dummy", at).hold(0, Shoot, 1, 70).after(220).hp(1)
}

/// The element, the charge shot's damage on 14, 15, 16 and 5, and what it adds to a shot, a blade, a lob and a wave.
const FORMS: [(&str, Option<Element>, [u32; 4], [u32; 4]); 16] = [
    ("fiery", Some(Ember), [30, 30, 0, 0], [0; 4]),
    ("steady", Some(Brine), [40, 40, 40, 0], [0; 4]),
    ("breezy", Some(Gale), [18, 18, 18, 0], [0; 4]),
    ("bright", Some(Spark), [20, 20, 20, 20], [0; 4]),
    ("bond_wick", None, [30, 30, 30, 0], [0; 4]),
    ("bond_egret", None, [35, 35, 0, 0], [0; 4]),
    ("bond_bollard", None, [20, 45, 20, 20], [0; 4]),
    ("bond_morse", None, [42, 42, 42, 0], [0; 4]),
    ("bond_purl", None, [24, 24, 24, 0], [0; 4]),
    ("bond_azimuth", None, [23, 23, 23, 0], [0; 4]),
    ("bond_flotsam", None, [20, 20, 20, 0], [0; 4]),
    ("bond_tack", None, [32, 32, 32, 0], [16, 20, 20, 20]),
    ("storm_sail", None, [20, 20, 20, 20], [0, 0, 15, 0]),
    ("boiler", None, [50, 0, 0, 0], [0, 20, 0, 0]),
    ("paddle_wheels", None, [60, 60, 30, 0], [0, 0, 0, 10]),
    ("dynamo", None, [28, 28, 28, 0], [10, 0, 0, 0]),
];

#[test]
fn each_form_gives_a_dropped_in_navi_its_element_charge_shot_and_chip_bonus() {
    assert_eq!(BUILT_IN.forms.len(), FORMS.len());
    for (id, element, charge, bonuses) in FORMS {
        let chip_damage =
            |forms: &[&str], chip| 1000 - wearing(forms, "dummy", 14).uses(0, &[(chip, 1)]).after(90).hp(1);
        let bonus = |chip| chip_damage(&[id], chip) - chip_damage(&[], chip);
        let found = (
            wearing(&[id], "dummy", 15).after(1).body(0).element,
            [14, 15, 16, 5].map(|at| charge_damage(&[id], at)),
            ["flare", "boathook", "bottle", "ripple"].map(bonus),
        );
        assert_eq!(found, (element, charge, bonuses), "{id}");
    }
}

#[test]
fn each_temper_and_bond_gives_its_passive() {
    assert_eq!(wearing(&["fiery"], "dummy", 15).tap(0, Shoot, 1).after(9).hp(1), 996);
    assert_eq!(wearing(&["breezy"], "dummy", 15).hold(0, Shoot, 1, 50).after(60).hp(1), 982);
    let guard_holds = |forms: &[&str]| {
        let battle =
            wearing(forms, "wick", 15).hold(0, Guard, 1, 200).uses(1, &[("long_nine", 1), ("long_nine", 60)]);
        battle.after(100).body(0).statuses.stun == 0
    };
    assert_eq!([guard_holds(&["steady"]), guard_holds(&[])], [true, false]);
    assert_eq!(wearing(&["bond_egret"], "dummy", 15).tap(0, Shoot, 1).moves(0, 20), [(10, 14)]);
    assert_eq!(
        wearing(&["bond_egret"], "dummy", 15).after(1).get::<Navi>(BattleId(0)).unwrap().kit.parry_ticks,
        10
    );
    assert!(wearing(&["bond_bollard"], "dummy", 15).after(1).body(0).is_steadfast());
    assert!(wearing(&["bond_morse"], "dummy", 15).after(1).body(0).floats());
    assert_eq!(["knight", "wick"].map(|navi| hand(&owning(navi, &["bright"], None)).len()), [7, 8]);
}

#[test]
fn a_bonds_charge_shot_wins_over_a_rigs_and_a_rigs_over_a_tempers() {
    let layers: [&[&str]; 3] = [&["bond_morse", "dynamo", "steady"], &["steady", "dynamo"], &["steady"]];
    assert_eq!(layers.map(|forms| charge_damage(forms, 15)), [42, 28, 40]);
}

fn worn(battle: &Battle) -> Vec<&str> {
    battle.get::<Outfit>(BattleId(0)).unwrap().worn().map(|form| form.id.as_str()).collect()
}

#[test]
fn only_an_unguarded_hit_of_its_weakness_knocks_a_rig_off() {
    let chips = ["ember_tap", "brine_tap", "spark_tap", "gale_tap"];
    for (rig, weakness) in ["storm_sail", "boiler", "paddle_wheels", "dynamo"].into_iter().zip(chips) {
        let hit = |chip| bout(&[("knight", 13), ("wick", 14)]).forms(0, &[rig]).uses(1, &[(chip, 1)]);
        assert_eq!(
            chips.map(|chip| worn(&hit(chip).after(20)).is_empty()),
            chips.map(|chip| chip == weakness)
        );
        assert_eq!(worn(&hit(weakness).hold(0, Guard, 1, 30).after(20)), [rig]);
        assert_eq!(hit(weakness).hold(0, Shoot, 40, 70).after(150).hp(1), 470);
    }
}

fn owning(navi: &str, forms: &[&str], deck: Option<&str>) -> Battle {
    let mut setup = harbour(navi, &["dummy"], 0);
    for id in forms {
        setup.entrants[0].equip(&CATALOG.forms[*id]);
    }
    setup.entrants[0].deck = deck.map(cards).or(setup.entrants[0].deck.take());
    let mut battle = Battle::new(&RULES, &setup);
    battle.step(&[]);
    battle
}

fn put_on(battle: &mut Battle, form: usize, offering: Option<&str>) {
    let offering = offering.map(|name| hand(battle).iter().position(|card| card.starts_with(name)).unwrap());
    battle.step(&[Input { hoist: Some(Hoist::new(&[], None).wearing(form, offering)), ..Input::default() }]);
}

#[test]
fn a_bond_costs_a_chip_of_its_element_lasts_three_rounds_and_comes_once() {
    let mut battle = owning("knight", &["bond_wick"], Some("cinder:A cinder:B ripple:A flare:A"));
    for refused in [None, Some("ripple"), Some("flare")] {
        put_on(&mut battle, 0, refused);
        assert!(is_drawing(&battle));
    }
    put_on(&mut battle, 0, Some("cinder"));
    assert_eq!((hand(&battle).len(), hoisted(&battle).len()), (3, 0));
    wait(&mut battle, 30);
    for round in 1..=3 {
        assert_eq!(worn(&battle), ["bond_wick"], "round {round}");
        next_draw(&mut battle);
        if round < 3 {
            hoist(&mut battle, &[], None);
        }
    }
    put_on(&mut battle, 0, Some("cinder"));
    assert_eq!((worn(&battle), is_drawing(&battle)), (vec![], true));
}

#[test]
fn a_rig_is_put_on_in_the_draw_for_nothing_and_no_navi_bonds_with_itself() {
    let mut battle = owning("wick", &["bond_wick", "boiler"], None);
    put_on(&mut battle, 0, None);
    assert_eq!((worn(&battle), hand(&battle).len()), (vec!["boiler"], 7));
}
