//! The exact effect of every chip and signal: what it deals on each panel, and all else that it changes.

use std::collections::BTreeMap;

use tidewire_battle::Button::*;
use tidewire_battle::scenario::statuses;
use tidewire_battle::{Battle, BattleId, Mine};
use tidewire_content::{PanelId, PanelKind, Tide};
use tidewire_testkit::*;

/// The id, the user's panel, the damage to a navi that stands on each blue panel, and the other changes.
/// For those, the foe stands on 15, or on 14 or 16 if only that is reached. The user has 100 of 500 HP.
#[rustfmt::skip]
const EFFECTS: &[(&str, i64, &str, &str)] = &[
    ("flare", 13, "0 0 0 / 40 40 40 / 0 0 0", "foe invincible 90"),
    ("rattler", 13, "0 0 0 / 32 32 32 / 0 0 0", "no flinch"),
    ("harpoon", 12, "0 0 0 / 40 40 0 / 0 0 0", "foe to 14"),
    ("cinder", 12, "0 0 0 / 50 50 0 / 0 0 0", "Ember"),
    ("long_nine", 13, "0 0 0 / 110 110 110 / 0 0 0", "foe invincible 90, foe to 16"),
    ("grapeshot", 13, "0 30 30 / 30 30 30 / 0 30 30", ""),
    ("chain_shot", 13, "0 0 0 / 35 35 35 / 0 0 0", "foe root 120"),
    ("broadside", 13, "all 55", ""),
    ("round_shot", 13, "0 0 0 / 55 55 55 / 0 0 0", "breaking"),
    ("hot_shot", 13, "0 0 0 / 40 40 40 / 0 0 0", "Ember"),
    ("searchlight", 13, "0 0 0 / 35 35 35 / 0 0 0", ""),
    ("ricochet", 12, "45 0 0 / 0 45 45 / 0 0 45", ""),
    ("telegraph", 13, "0 0 0 / 60 60 60 / 0 0 0", "Spark, no flinch"),
    ("blowhole", 13, "all 60", "Brine, foe aloft 50"),
    ("lamprey", 13, "0 40 40 / 40 40 40 / 0 40 40", "heals 20"),
    ("urchin", 13, "0 0 0 / 60 60 60 / 0 0 0", "foe venom 300"),
    ("jammer", 13, "0 0 0 / 25 25 25 / 0 0 0", "Spark, foe jam 300"),

    ("cutlass", 13, "0 0 0 / 70 0 0 / 0 0 0", "foe invincible 90"),
    ("sweep", 13, "60 0 0 / 60 0 0 / 60 0 0", "foe invincible 90"),
    ("boathook", 13, "0 0 0 / 50 50 0 / 0 0 0", "foe to 16"),
    ("marlinspike", 13, "0 0 0 / 40 0 0 / 0 0 0", "foe stun 80"),
    ("boarding_axe", 12, "0 0 0 / 80 80 0 / 0 0 0", "breaking, foe invincible 90, own to 14, own to 12, Cracked 15"),
    ("fillet", 13, "0 0 0 / 25 25 0 / 0 0 0", ""),
    ("saltire", 13, "45 0 45 / 0 90 0 / 45 0 45", ""),
    ("sickle_moon", 13, "45 45 0 / 45 45 45 / 45 45 0", "Gale"),
    ("moonburst", 13, "65 65 0 / 65 65 65 / 65 65 0", ""),

    ("keg", 12, "0 20 0 / 20 60 20 / 0 20 0", "breaking"),
    ("anchor", 12, "0 0 0 / 0 110 0 / 0 0 0", "breaking, foe invincible 90, Cracked 15"),
    ("firepot", 12, "0 75 0 / 0 75 0 / 0 75 0", "Ember"),
    ("bilge_bucket", 12, "0 123 0 / 123 123 123 / 0 123 0", "Poison 5 14 15 16 25"),
    ("net", 12, "0 15 0 / 0 15 0 / 0 15 0", "foe root 150"),
    ("skipping_stone", 12, "0 0 0 / 50 50 50 / 0 0 0", ""),
    ("bottle", 11, "all 50", ""),
    ("hailstorm", 13, "by chance: 6 of 45", "Gale"),

    ("ripple", 13, "0 0 0 / 50 50 50 / 0 0 0", "Brine"),
    ("breaker", 13, "all 60", "Brine, foe to 16"),
    ("backwash", 13, "0 0 0 / 70 70 35 / 0 0 0", "Brine"),
    ("riptide", 13, "0 0 0 / 30 30 30 / 0 0 0", "Brine, foe to 14, Flooded 14 15 16"),
    ("rime", 13, "0 0 0 / 30 30 30 / 0 0 0", "foe slow 240, Slick 14 15 16"),

    ("wisp", 13, "all 30", "Spark, foe stun 80"),
    ("pilot_fish", 11, "all 30", "Brine"),
    ("shoal", 13, "all 56", "no flinch"),
    ("waterspout", 13, "all 45", "Gale, foe aloft 60"),
    ("life_ring", 12, "0 0 0 / 70 70 35 / 0 0 0", ""),
    ("albatross", 12, "55 55 55 / 0 0 55 / 55 55 55", "Gale"),

    ("lobster_pot", 12, "all 0", "own shield 600"),
    ("lightning_rod", 12, "all 0", "Spark, own shield 1800"),
    ("false_colours", 12, "all 0", "own shield 900"),
    ("sea_mine", 12, "by chance: 1 of 100", "1 mines"),
    ("barnacles", 12, "by chance: 3 of 25", "3 mines"),

    ("cargo", 12, "all 0", "crate 13 of 120"),
    ("breakwater", 12, "all 0", "crate 3 of 50 for 600, crate 13 of 50 for 600, crate 23 of 50 for 600"),
    ("powder_barrel", 12, "80 80 0 / 80 80 0 / 80 80 0", "Ember, crate 13 of 1 for 120"),
    ("fire_ship", 12, "160 0 0 / 160 0 0 / 160 0 0", "Ember, crate 13 of 80 for 480"),
    ("swivel_gun", 12, "0 0 0 / 140 140 140 / 0 0 0", "no flinch, crate 13 of 50 for 420"),
    ("bombard", 12, "all 180", "crate 13 of 60 for 480"),
    ("galley", 12, "all 0", "heals 96, crate 13 of 40 for 480"),
    ("sounding_board", 12, "all 0", "crate 13 of 30"),

    ("fog", 12, "all 0", "own invisible 240"),
    ("oilskin", 12, "all 0", "own shield 900"),
    ("bubble", 12, "all 0", "own floating 600, own shield 600"),
    ("copper_bottom", 12, "all 0", "own shield 600"),
    ("ballast", 12, "all 0", "own steadfast 720"),
    ("heliograph", 12, "all 0", "own shield 60"),
    ("water_wings", 12, "all 0", "own floating 1200"),
    ("patch", 12, "all 0", "heals 60"),
    ("cocoa", 12, "all 0", "own mending 450, heals 90"),
    ("fresh_water", 12, "all 0", "heals 25"),
    ("dry_dock", 12, "all 0", "heals 150"),

    ("kelp_bed", 12, "all 0", "heals 35, Grass 1 2 3 11 12 13 21 22 23"),
    ("holystone", 12, "all 0", ""),
    ("safe_harbour", 12, "all 0", "Ward 12"),
    ("gyre", 12, "all 40", "Brine, Current(Down) 4 5 6, Current(Up) 24 25 26"),
    ("auger", 12, "0 0 0 / 25 25 25 / 0 0 0", "Cracked 15, Gap 14 16"),
    ("tailwind", 12, "0 0 0 / 35 35 35 / 0 0 0", "Gale, foe to 16, wind 1"),
    ("doldrums", 12, "all 20", "foe slow 240"),
    ("spring_tide", 12, "all 20", "Brine, Flooded 11 12 13 14 15 16, tide Middle"),
    ("quartermaster", 12, "all 0", "supply on Red"),
    ("eight_bells", 12, "all 0", "gauge 540"),
    ("claim", 12, "all 0", "takes 4 14 24 for 480"),
    ("gangplank", 12, "all 0", "takes 14"),
    ("prize_crew", 12, "30 0 0 / 30 0 0 / 30 0 0", "foe to 15, takes 4 14 24 for 360"),

    ("powder_horn", 12, "all 0", ""),
    ("hot_coal", 12, "all 0", "Ember"),
    ("live_wire", 12, "all 0", "Spark"),
    ("sounding_lead", 12, "all 0", ""),
    ("echo", 12, "all 0", ""),

    ("call_wick", 12, "0 0 0 / 80 80 80 / 0 0 0", "Ember, holds still"),
    ("call_egret", 12, "all 60", "Gale, holds still"),
    ("call_bollard", 12, "all 50", "Brine, Cracked 15, holds still"),
    ("call_morse", 12, "all 48", "Spark, no flinch, holds still"),
    ("call_mender", 12, "all 0", "own shield 600, heals 70, holds still"),

    ("distress_rockets", 12, "all 150", "Ember"),
    ("hailing_fire", 12, "all 100", "no flinch"),
    ("boarding_party", 12, "0 0 0 / 200 200 200 / 0 0 0", "foe invincible 90, own to 14, own to 12"),
    ("tidal_bore", 2, "180 180 90 / 180 180 90 / 180 180 90", "Brine"),
    ("magazine", 12, "all 180", "Ember, breaking, foe invincible 90"),
    ("corposant", 12, "all 135", "Spark, foe stun 80, own invisible 240"),
    ("ship_of_the_line", 12, "all 225", "breaking"),
    ("minefield", 12, "by chance: 6 of 70", "6 mines"),
    ("home_port", 12, "all 0", "own shield 1200, heals 150, Ward 1 11 21"),
    ("hurricane", 12, "all 160", "Gale, wind 2"),
    ("full_moon", 12, "210 210 0 / 210 210 210 / 210 210 0", ""),
    ("all_hands", 12, "all 280", "Ember, holds still"),

    ("spyglass", 13, "0 0 0 / 35 35 35 / 0 0 0", "Spark"),
    ("punt_gun", 13, "0 0 0 / 50 50 50 / 0 0 0", "foe invincible 90"),
    ("stern_chaser", 13, "0 0 0 / 60 60 60 / 0 0 0", "Ember"),
    ("pistol_shrimp", 13, "0 0 0 / 30 30 30 / 0 0 0", "Brine"),
    ("crosswind", 13, "70 70 70 / 35 35 35 / 70 70 70", "Gale"),
    ("loose_cannon", 13, "0 0 0 / 60 60 60 / 0 0 0", "foe invincible 90, Cracked 3 13 23"),
    ("sandpiper", 13, "0 0 0 / 25 25 25 / 0 0 0", "gauge 135"),
    ("forked_lightning", 13, "0 0 0 / 45 45 45 / 0 0 0", "Spark"),
    ("flying_fish", 13, "0 0 0 / 60 60 60 / 0 0 0", ""),
    ("sunset_gun", 13, "0 0 0 / 50 50 50 / 0 0 0", "Ember"),
    ("bailer", 13, "0 0 0 / 30 30 30 / 0 0 0", "Brine"),
    ("cuttlefish", 13, "0 0 0 / 30 30 30 / 0 0 0", "own invisible 90"),
    ("semaphore", 13, "0 0 0 / 30 30 30 / 0 0 0", "Gale"),
    ("mayday", 13, "all 120", "Spark"),
    ("petrel", 13, "0 0 0 / 40 40 40 / 0 0 0", "Gale"),
    ("lee_shore", 13, "0 0 0 / 40 40 80 / 0 0 0", "Gale, foe to 16"),
    ("osprey", 13, "all 30", "Gale"),
    ("falling_star", 13, "all 90", "Spark"),
    ("lodestone", 13, "all 15", "Spark, foe root 80, foe to 14"),
    ("meridian", 13, "35 70 105 / 35 70 105 / 35 70 105", "Spark, foe to 14"),
    ("atoll", 13, "all 30", "Brine"),
    ("kraken", 13, "80 80 80 / 80 120 80 / 80 80 80", "Brine, foe invincible 90"),
    ("gaff", 13, "0 0 0 / 40 40 40 / 0 0 0", ""),
    ("swordfish", 13, "0 0 0 / 55 55 55 / 0 0 0", "Brine, own to 14, own to 13"),
    ("oyster_knife", 13, "0 0 0 / 35 35 0 / 0 0 0", ""),
    ("loggerhead", 13, "0 0 0 / 45 45 45 / 0 0 0", "foe to 16, own to 14, own to 13"),
    ("halyard", 13, "all 65", "foe invincible 90, own to 14, own to 13"),
    ("sawfish", 13, "0 0 0 / 90 90 0 / 0 0 0", "no flinch, own steadfast 60"),
    ("adze", 13, "0 0 0 / 60 0 0 / 0 0 0", ""),
    ("flukes", 13, "0 75 75 / 0 75 75 / 0 75 75", "Brine, foe aloft 60"),
    ("belaying_pin", 12, "all 25", ""),
    ("driftwood", 12, "0 0 0 / 0 30 30 / 0 0 0", "Ember"),
    ("gannet", 12, "all 35", "Gale"),
    ("monkeys_fist", 12, "0 0 0 / 0 55 0 / 0 0 0", ""),
    ("sargasso", 12, "all 0", "foe slow 150, Grass 5 14 15 16 25"),
    ("oil_slick", 12, "0 70 70 / 0 70 70 / 0 70 70", "Ember"),
    ("electric_ray", 13, "0 0 0 / 40 40 40 / 0 0 0", "Spark"),
    ("icebreaker", 13, "0 0 0 / 45 45 45 / 0 0 0", "Cracked 14 15 16"),
    ("groundswell", 13, "all 20", "Brine"),
    ("man_o_war", 13, "all 60", "foe venom 240"),
    ("moray", 12, "all 30", ""),
    ("swallowtail", 12, "45 45 45 / 0 0 0 / 45 45 45", "Gale"),
    ("baited_hook", 12, "0 0 0 / 0 55 0 / 0 0 0", "foe root 150, 1 mines"),
    ("stonefish", 12, "all 0", "2 mines"),
    ("giant_clam", 12, "all 0", "own shield 900"),
    ("anemone", 12, "0 175 0 / 175 200 175 / 0 175 0", "Brine, foe to 16, crate 15 of 50 for 420"),
    ("jetsam", 12, "45 0 0 / 0 45 45 / 0 45 0", "crate 4 of 10 for 16"),
    ("beacons", 12, "55 55 55 / 0 0 0 / 55 55 55", "Ember, crate 3 of 20 for 120, crate 23 of 20 for 120"),
    ("weathervane", 12, "120 120 120 / 0 0 0 / 120 120 120", "Gale, crate 13 of 50 for 480, wind 1"),
    ("chronometer", 12, "all 0", "crate 13 of 50, gauge 180"),
    ("sea_chest", 12, "all 0", "heals 60, crate 13 of 40 for 480"),
    ("duck_dive", 12, "0 0 0 / 35 35 35 / 0 0 0", "Brine, own invincible 40"),
    ("cloudburst", 12, "all 30", "Brine, Flooded 4 5 6 14 15 16 24 25 26"),
    ("cut_adrift", 12, "0 0 55 / 0 0 55 / 0 0 55", "foe to 15, Gap 6 16 26"),
    ("call_purl", 12, "all 45", "Brine, foe root 150, holds still"),
    ("call_azimuth", 12, "all 64", "Spark, holds still"),
    ("call_flotsam", 12, "0 0 0 / 78 78 78 / 0 0 0", "Ember, breaking, foe to 16, holds still"),
    ("call_tack", 12, "45 0 45 / 0 90 0 / 45 0 45", "Gale, foe aloft 50, holds still"),
    ("big_haul", 12, "all 160", "Brine, foe root 180, foe to 14"),
    ("eclipse", 12, "all 160", "Spark, foe invincible 90, foe root 150"),
    ("bonfire", 12, "all 300", "Ember, no flinch, crate 3 of 70 for 24"),
    ("regatta", 12, "150 150 75 / 150 225 75 / 150 150 75", "Gale, wind 1"),
    ("red_tide", 12, "150 264 150 / 150 264 150 / 150 264 150", "Brine, foe venom 600, Poison 5 15 25"),
    ("thunderhead", 12, "all 185", "Brine, foe stun 80, Flooded 4 5 6 14 15 16 24 25 26"),
    ("crossed_swords", 12, "all 160", "own steadfast 60, own to 14, own to 12"),
    ("royal_salute", 12, "0 0 0 / 300 300 300 / 0 0 0", "Ember, gauge 540"),
];

const TICKS: u32 = 700;
const BLUE: [i64; 9] = [4, 5, 6, 14, 15, 16, 24, 25, 26];

fn try_out(id: &str, from: i64, foe: i64) -> Bout {
    duel(from, foe).hp_of(0, 100, 500).hp(1, 1000).uses(0, &[(id, 1)])
}

/// Stops early once nothing is left that could hurt: most chips are over in a tenth of `TICKS`.
fn damage_of(bout: &Bout) -> u32 {
    let (mut battle, script) = (bout.after(0), bout.script());
    let is_over = |it: &Battle| {
        it.all::<BattleId>().count() == 2
            && it.body(0).is_free()
            && !it.round().held
            && it.body(1).statuses.venom == 0
            && PanelId::all().all(|at| it.panels()[at].kind == PanelKind::Deck)
    };
    while battle.tick() < TICKS && !is_over(&battle) {
        battle.step(&script.inputs(battle.tick() + 1));
    }
    1000 - battle.hp(1)
}

/// What is watched of a battle, before its first tick and after each.
struct Frame {
    statuses: [BTreeMap<String, u16>; 2],
    places: [i64; 2],
    crates: Vec<(i64, u32)>,
    taken: Vec<PanelId>,
    mines: usize,
    held: bool,
}

impl Frame {
    fn of(battle: &Battle) -> Self {
        Self {
            statuses: [0, 1].map(|fighter| statuses(battle.body(fighter))),
            places: [0, 1].map(|fighter| battle.at(fighter)),
            crates: battle.crates(),
            taken: PanelId::all().filter(|&at| battle.panels()[at].owner != at.home()).collect(),
            mines: battle.all::<Mine>().count(),
            held: battle.round().held,
        }
    }
}

/// Each tick on which a value changed, with the new value.
fn changes<T: PartialEq>(frames: &[Frame], read: impl Fn(&Frame) -> T) -> Vec<(u32, T)> {
    let steps = (1..).zip(frames.windows(2)).filter(|(_, pair)| read(&pair[0]) != read(&pair[1]));
    steps.map(|(tick, pair)| (tick, read(&pair[1]))).collect()
}

/// Everything but damage that the chip changes, in words.
fn other_changes(bout: &Bout, damage: u32) -> Vec<String> {
    let mut said = Vec::new();
    // One run serves every question, since running is what takes the time.
    let mut frames = Vec::new();
    let end = bout.watch(TICKS, |battle| frames.push(Frame::of(battle)));
    let longest = |fighter: usize| {
        let mut longest = BTreeMap::new();
        for (name, left) in frames.iter().flat_map(|it| &it.statuses[fighter]) {
            longest.entry(name.clone()).or_insert(*left);
        }
        longest
    };
    if damage > 0 && damage_of(&bout.clone().hold(1, Guard, 1, TICKS)) == damage {
        said.push("breaking".into());
    }
    if damage > 0 && !longest(1).contains_key("flinch") {
        said.push("no flinch".into());
    }
    for (who, fighter) in [("foe", 1), ("own", 0)] {
        // Timers run once on the tick when they are set, unless a summons holds them.
        let lasting = longest(fighter).into_iter().filter(|(name, _)| name != "flinch");
        said.extend(lasting.map(|(name, left)| format!("{who} {name} {}", left.next_multiple_of(10))));
        said.extend(
            changes(&frames, |it| it.places[fighter]).into_iter().map(|(_, to)| format!("{who} to {to}")),
        );
    }

    said.extend((end.hp(0) > 100).then(|| format!("heals {}", end.hp(0) - 100)));

    let (raft, mut kinds) = (bout.after(200), BTreeMap::<_, Vec<_>>::new());
    for at in PanelId::all().filter(|&at| raft.panels()[at].kind != PanelKind::Deck) {
        kinds.entry(format!("{:?}", raft.panels()[at].kind)).or_default().push(at);
    }
    said.extend(kinds.into_iter().map(|(kind, panels)| format!("{kind} {}", spaced(panels))));
    let lifetimes = |changes: Vec<(u32, Vec<String>)>, ends_early: u32| {
        let lasted =
            changes.get(1).map_or(String::new(), |end| format!(" for {}", end.0 + ends_early - changes[0].0));
        changes.into_iter().take(1).flat_map(|(_, things)| things).map(move |thing| thing + &lasted)
    };
    let crates = |it: &Frame| it.crates.iter().map(|(at, hp)| format!("crate {at} of {hp}")).collect();
    said.extend(lifetimes(changes(&frames, crates), 0));
    let claims = |it: &Frame| {
        (!it.taken.is_empty()).then(|| format!("takes {}", spaced(&it.taken))).into_iter().collect()
    };
    said.extend(lifetimes(changes(&frames, claims), 1));

    let (weather, mines) = (raft.weather(), frames[40].mines);
    let held = changes(&frames, |it| it.held);
    let rest = [
        (mines > 0).then(|| format!("{mines} mines")),
        (i32::from(weather.wind) != 0).then(|| format!("wind {}", i32::from(weather.wind))),
        (weather.tide != Tide::Slack).then(|| format!("tide {:?}", weather.tide)),
        weather.supply_panel().map(|at| format!("supply on {:?}", at.home())),
        (raft.round().gauge > 0).then(|| format!("gauge {}", raft.round().gauge)),
        (held.len() == 2).then(|| "holds still".into()),
    ];
    said.into_iter().chain(rest.into_iter().flatten()).collect()
}

fn observed(id: &str, from: i64, is_by_chance: bool) -> (String, String) {
    let damage = BLUE.map(|at| damage_of(&try_out(id, from, at)));
    let map = damage_picture(damage, is_by_chance);
    let place = if is_by_chance {
        damage.iter().position(|&damage| damage == 0)
    } else {
        [4, 3, 5].into_iter().find(|&place| damage[place] > 0)
    };
    let place = place.unwrap_or(4);
    let def = CATALOG.chips.get(id).unwrap_or_else(|| &CATALOG.signals[id]);
    let element = def.element().map(|element| format!("{element:?}"));
    let changes = element.into_iter().chain(other_changes(&try_out(id, from, BLUE[place]), damage[place]));
    (map, changes.collect::<Vec<_>>().join(", "))
}

#[test]
fn each_chip_and_signal_has_exactly_its_effect() {
    let wrong = EFFECTS.iter().filter_map(|&(id, from, map, changes)| {
        let found = observed(id, from, map.starts_with("by chance"));
        (found != (map.into(), changes.into())).then(|| format!("{id}: {found:?}, not {:?}", (map, changes)))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn no_chip_or_signal_is_left_out() {
    let mut listed: Vec<_> = EFFECTS.iter().map(|effect| effect.0).collect();
    let mut ids: Vec<_> = BUILT_IN.chips.keys().chain(BUILT_IN.signals.keys()).collect();
    listed.sort_unstable();
    ids.sort_unstable();
    assert_eq!(ids, listed);
    assert!(BUILT_IN.chips.len() >= 150 && BUILT_IN.signals.len() >= 20);
}

#[test]
fn at_least_fifty_chips_differ_in_more_than_their_numbers() {
    let without_numbers = |chip: &tidewire_content::ChipDef| {
        let parts = format!("{:?}", (chip.attack.as_ref().map(|attack| attack.parts.beats()), chip.boost));
        let is_kept = |word: &&str| !word.contains("element") && !word.contains("look");
        // A number counts only as nothing or something.
        let words = parts.split(',').filter(is_kept).collect::<String>().replace(" 0", " none");
        words.replace(|letter: char| letter.is_ascii_digit() || letter == '-', "")
    };
    let kinds: std::collections::BTreeSet<_> =
        BUILT_IN.chips.values().map(|chip| without_numbers(chip)).collect();
    assert!(kinds.len() >= 50, "{}", kinds.len());
}

#[test]
fn a_chips_bonus_counts_only_when_it_is_earned() {
    let guarding = |bout: Bout| bout.hold(1, Guard, 1, TICKS);
    let parrying = |bout: Bout| bout.uses(1, &[("flare", 1)]).hold(0, Guard, 10, 5);
    let cases: [(&str, &dyn Fn(Bout) -> Bout); 6] = [
        ("pistol_shrimp", &|it| it.uses(1, &[("patch", 38)])),
        ("oyster_knife", &guarding),
        ("loggerhead", &|it| it.uses(0, &[("oilskin", 1)])),
        ("swordfish", &parrying),
        ("petrel", &|it| it.wind(1)),
        ("mayday", &|it| it.hp_of(0, 100, 500)),
    ];
    for (id, earn) in cases {
        let [plain, earned] =
            [duel(13, 15), earn(duel(13, 15))].map(|it| it.hp(1, 1000).uses(0, &[(id, 45)]).after(200).hp(1));
        assert!(earned < plain && plain < 1000, "{id}: {plain}, {earned}");
    }
}
