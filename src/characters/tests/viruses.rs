//! Every move of every virus: its exact damage, its warning, and a way to dodge it.

use std::sync::LazyLock;

use tidewire_battle::scenario::{Scenario, statuses};
use tidewire_battle::{Battle, BattleId, Enemy, Input};
use tidewire_content::{Catalog, Dir, Side, Source};
use tidewire_places::hold::Habit;
use tidewire_testkit::*;

/// A virus, a move, and what it deals from 14 to a navi that stands still on each red panel. Last,
/// what else it changes, for a navi on 12, or on another panel if that one is spared.
#[rustfmt::skip]
const MOVES: &[(&str, &str, &str, &str)] = &[
    ("clack", "slam", "0 0 0 / 30 60 60 / 0 0 0", ""),
    ("clack_2", "slam", "0 0 0 / 40 80 80 / 0 0 0", ""),
    ("clack_3", "slam", "50 50 50 / 50 100 100 / 50 50 50", ""),
    ("snip", "snap", "all 50", "invincible 90"),
    ("snip_2", "snap", "all 60", "invincible 90"),
    ("snip_3", "snap", "all 50", ""),
    ("dinger", "high", "0 0 0 / 30 30 30 / 30 30 30", ""),
    ("dinger", "middle", "30 30 30 / 0 0 0 / 30 30 30", ""),
    ("dinger", "low", "30 30 30 / 30 30 30 / 0 0 0", ""),
    ("dinger_2", "high", "40 40 0 / 40 0 40 / 0 40 40", ""),
    ("dinger_2", "middle", "40 40 40 / 0 40 0 / 40 0 40", ""),
    ("dinger_2", "low", "0 40 40 / 40 0 40 / 40 40 0", ""),
    ("dinger_3", "high", "45 90 45 / 45 45 45 / 0 45 90", "jam 120"),
    ("dinger_3", "middle", "45 45 45 / 0 90 45 / 45 45 90", "jam 120"),
    ("dinger_3", "low", "0 45 90 / 45 45 45 / 45 90 45", "jam 120"),
    ("squall", "drop", "all 35", ""),
    ("squall_2", "drop", "all 45", ""),
    ("squall_2", "gust", "all 0", "wind -1"),
    ("squall_3", "drop", "all 45", ""),
    ("squall_3", "flurry", "by chance: 4 of 45", "wind -2"),
    ("zigzeel", "spark", "all 20", "stun 80"),
    ("zigzeel_2", "spark", "all 30", "stun 80"),
    ("zigzeel_3", "spark", "all 35", "stun 80"),
    ("zigzeel_3", "arc", "0 0 0 / 60 60 60 / 0 0 0", ""),
    ("puffer", "burst", "all 45", ""),
    ("puffer_2", "burst", "all 60", "venom 180"),
    ("puffer_3", "burst", "all 55", ""),
    ("gnaw", "bore", "all 40", "Cracked"),
    ("gnaw_2", "bore", "all 50", "Cracked"),
    ("gnaw_2", "tunnel", "all 40", ""),
    ("gnaw_3", "bore", "all 60", "Cracked"),
    ("gnaw_3", "riddle", "by chance: 3 of 45", "Cracked"),
    ("fogling", "puff", "0 0 0 / 35 35 35 / 0 0 0", ""),
    ("fogling_2", "puff", "0 0 0 / 35 35 35 / 0 0 0", "slow 180"),
    ("fogling_2", "kick", "all 50", ""),
    ("fogling_3", "kick", "all 60", ""),
    ("fogling_3", "smother", "all 40", "jam 240"),
    ("mender", "mend", "all 0", ""),
    ("mender", "prick", "0 0 0 / 20 20 20 / 0 0 0", ""),
    ("mender_2", "mend", "all 0", ""),
    ("mender_2", "darn", "all 0", ""),
    ("mender_2", "prick", "0 0 0 / 30 30 30 / 0 0 0", ""),
    ("mender_3", "mend", "all 0", ""),
    ("mender_3", "darn", "all 0", ""),
    ("mender_3", "prick", "0 0 0 / 40 40 40 / 0 0 0", ""),
    ("capstan", "hook", "0 0 0 / 20 20 20 / 0 0 0", "root 40, to 13"),
    ("capstan_2", "hook", "0 0 0 / 40 40 40 / 0 0 0", "root 50, to 13"),
    ("capstan_3", "hook", "0 0 0 / 50 50 50 / 0 0 0", "root 30, to 13"),
    ("capstan_3", "bars", "0 0 60 / 0 0 60 / 0 0 60", "invincible 90"),
    ("squatter", "plant", "all 0", "takes 13"),
    ("squatter", "jab", "0 0 0 / 0 35 35 / 0 0 0", ""),
    ("squatter_2", "plant", "all 0", "takes 3 13 23"),
    ("squatter_2", "jab", "0 0 0 / 0 45 45 / 0 0 0", ""),
    ("squatter_3", "evict", "0 0 40 / 0 0 40 / 0 0 40", "to 12, takes 3 13 23"),
    ("squatter_3", "jab", "0 0 55 / 0 0 55 / 0 0 55", ""),
    ("squatter_3", "clamp", "all 0", ""),
    ("stoker", "breathe", "0 40 0 / 0 40 40 / 0 40 0", ""),
    ("stoker_2", "breathe", "45 45 0 / 45 45 45 / 45 45 0", ""),
    ("stoker_3", "sow", "all 0", "Grass"),
    ("stoker_3", "breathe", "0 45 0 / 0 45 45 / 0 45 0", ""),
    ("stoker_3", "spit", "by chance: 3 of 35", ""),
    ("gulper", "gulp", "all 40", ""),
    ("spider_crab", "pinch", "all 35", ""),
    ("hatchetfish", "chop", "0 0 0 / 40 40 40 / 0 0 0", ""),
    ("octopus", "gulp", "all 35", ""),
    ("octopus", "ink", "all 30", ""),
    ("dredger", "scoop", "all 60", "invincible 90, Cracked"),
    ("dredger", "drag", "0 0 0 / 40 40 40 / 0 0 0", "to 13"),
    ("dredger", "dump", "by chance: 5 of 40", ""),
    ("dredger", "trench", "all 70", "invincible 90, Cracked Gap"),
    ("dredger", "vent", "all 50", ""),
    ("undertow", "flood", "all 40", "Flooded"),
    ("undertow", "surge", "all 50", ""),
    ("undertow", "swell", "all 50", ""),
    ("undertow", "whirl", "all 0", "Current(Down) Current(Left) Current(Right) Current(Up)"),
    ("undertow", "spout", "all 60", "aloft 40"),
    ("undertow", "shoal", "all 40", ""),
    ("null_whale", "high_song", "70 70 70 / 70 70 70 / 0 0 0", "jam 90"),
    ("null_whale", "low_song", "0 0 0 / 70 70 70 / 70 70 70", "jam 90"),
    ("null_whale", "split_song", "70 70 70 / 0 0 0 / 70 70 70", "jam 90"),
    ("null_whale", "spout", "all 60", ""),
    ("null_whale", "gulp", "0 80 80 / 0 80 80 / 0 80 80", "invincible 90"),
    ("null_whale", "dead_air", "by chance: 8 of 45", ""),
    ("bilgerat", "snatch", "all 30", ""),
    ("bilgerat_2", "snatch", "all 35", ""),
    ("bilgerat_2", "toss", "all 35", ""),
    ("bilgerat_3", "snatch", "all 45", ""),
    ("bilgerat_3", "toss", "all 45", ""),
    ("nacre", "spit", "0 0 0 / 35 35 35 / 0 0 0", ""),
    ("nacre_2", "spit", "all 40", ""),
    ("nacre_3", "spit", "all 50", ""),
    ("nacre_3", "dazzle", "all 45", "jam 120"),
    ("sounder", "sound", "all 35", ""),
    ("sounder_2", "sound", "all 40", ""),
    ("sounder_2", "ping", "0 0 0 / 35 35 35 / 0 0 0", ""),
    ("sounder_3", "sound", "all 50", ""),
    ("sounder_3", "ping", "0 0 0 / 45 45 45 / 0 0 0", ""),
    ("remora", "squirt", "0 0 0 / 20 20 20 / 0 0 0", ""),
    ("remora_2", "squirt", "0 0 0 / 30 30 30 / 0 0 0", "to 13"),
    ("remora_3", "squirt", "0 0 0 / 40 40 40 / 0 0 0", "to 13"),
    ("remora_3", "plunge", "all 40", ""),
    ("bellows", "blow", "35 0 0 / 51 51 51 / 35 0 0", "to 11, wind -2"),
    ("bellows_2", "blow", "45 0 0 / 61 61 61 / 45 0 0", "to 11, wind -2"),
    ("bellows_2", "draw_in", "0 0 45 / 61 61 61 / 0 0 45", "to 13, wind 2"),
    ("bellows_3", "blow", "55 0 0 / 71 71 71 / 55 0 0", "to 11, wind -2"),
    ("bellows_3", "draw_in", "0 0 55 / 71 71 71 / 0 0 55", "to 13, wind 2"),
    ("bellows_3", "skirl", "0 45 0 / 0 45 0 / 0 45 0", "aloft 40"),
    ("tallow", "drip", "all 50", "slow 60"),
    ("tallow_2", "drip", "all 60", "slow 60"),
    ("tallow_2", "gutter", "0 0 0 / 40 40 40 / 0 0 0", ""),
    ("tallow_3", "drip", "all 70", "slow 60"),
    ("tallow_3", "gutter", "0 0 0 / 50 50 50 / 0 0 0", ""),
    ("harbourmaster", "stamp", "all 55", "invincible 90, takes 11 13"),
    ("harbourmaster", "impound", "0 0 0 / 35 35 35 / 0 0 0", ""),
    ("harbourmaster", "paperwork", "by chance: 4 of 40", ""),
    ("harbourmaster", "triplicate", "all 45", ""),
    ("false_light", "beam", "0 0 70 / 0 0 70 / 70 70 70", "invincible 90"),
    ("false_light", "flash", "0 0 0 / 40 40 40 / 0 0 0", ""),
    ("false_light", "lure", "all 40", ""),
    ("false_light", "reef", "all 55", "Cracked"),
    ("sardines", "scatter", "100 100 100 / 40 40 40 / 100 100 100", ""),
    ("sardines", "dart", "0 0 0 / 30 30 30 / 0 0 0", ""),
    ("sardines", "great_fish", "all 65", "invincible 90"),
    ("sardines", "anchor", "0 70 0 / 0 70 0 / 70 70 70", "invincible 90"),
    ("sardines", "whirl", "all 50", ""),
    ("numbers_station", "read", "by chance: 4 of 70", "invincible 90"),
    ("numbers_station", "carrier", "0 0 0 / 70 70 70 / 0 0 0", ""),
    ("numbers_station", "call_sign", "all 60", "jam 90"),
    ("numbers_station", "static", "by chance: 6 of 45", ""),
];

const RED: [i64; 9] = [1, 2, 3, 11, 12, 13, 21, 22, 23];
const TICKS: u32 = 320;
const LEAST_NOTICE: u32 = 30;
/// A third of a second: slow for a person.
const REACTION_TICKS: u32 = 20;

/// For each move, a copy of its virus that uses it once, as its routine would, and then rests.
static SOLOISTS: LazyLock<Catalog> = LazyLock::new(|| {
    let soloist = |&(id, name, ..): &(&str, &str, &str, &str)| {
        let text = std::fs::read_to_string(format!("{ROOT}/viruses/{id}.virus.ron")).unwrap();
        let order = if text.contains(&format!("Board({name:?})")) { "Board" } else { "Use" };
        let body = text.split("    routine:").next().unwrap().split("    brain:").next().unwrap();
        (format!("{id}-{name}.virus.ron"), format!("{body} routine: [{order}({name:?}), Rest(9999)])"))
    };
    let files: Vec<_> = MOVES.iter().map(soloist).collect();
    load(
        folder_of(&files.iter().map(|(name, text)| (name.as_str(), text.as_bytes())).collect::<Vec<_>>())
            .path(),
    )
    .1
});

fn solo(id: &str, name: &str, at: i64) -> Battle {
    let text = format!(
        r#"(fighters: [(id: "wick", side: Red, at: {at}), (id: "{id}-{name}", side: Blue, at: 14)], ticks: 1)"#
    );
    Battle::new(
        &RULES,
        &Scenario::read(&Source::decode(id, text.as_bytes()).unwrap(), &SOLOISTS).unwrap().setup,
    )
}

#[test]
fn no_move_is_left_out() {
    let mut listed: Vec<_> = MOVES.iter().map(|&(id, name, ..)| (id, name)).collect();
    listed.sort_unstable();
    let moves =
        BUILT_IN.viruses.values().flat_map(|it| it.moves.keys().map(|name| (it.id.as_str(), name.as_str())));
    assert_eq!(moves.collect::<Vec<_>>(), listed);
}

#[test]
fn each_move_deals_exactly_its_damage_and_is_marked_for_half_a_second_first() {
    let mut wrong = Vec::new();
    for &(id, name, expected, _) in MOVES {
        let damage = RED.map(|at| {
            let (mut battle, mut marked_for, mut was_hit) = (solo(id, name, at), 0, false);
            for _ in 0..TICKS {
                let hp = battle.hp(0);
                battle.step(&[]);
                was_hit |= battle.hp(0) < hp;
                marked_for += u32::from(!was_hit && battle.warned().contains(&at));
            }
            wrong.extend(
                (was_hit && marked_for < LEAST_NOTICE)
                    .then(|| format!("{id} {name} on {at}: marked for {marked_for}")),
            );
            500 - battle.hp(0)
        });
        let found = damage_picture(damage, expected.starts_with("by chance"));
        wrong.extend((found != expected).then(|| format!("{id} {name}: {found}, not {expected}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_move_has_exactly_its_side_effects() {
    let mut wrong = Vec::new();
    for &(id, name, _, expected) in MOVES {
        let play = |at| {
            let (mut battle, mut seen) = (solo(id, name, at), std::collections::BTreeMap::new());
            for _ in 0..TICKS {
                battle.step(&[]);
                for (status, left) in statuses(battle.body(0)) {
                    seen.entry(status).or_insert(left + 1);
                }
            }
            (at, battle, seen)
        };
        let (at, end, seen) =
            [12, 13, 2].into_iter().map(play).find(|(_, end, _)| end.hp(0) < 500).unwrap_or_else(|| play(12));
        let kinds = std::collections::BTreeSet::from_iter(RED.map(|at| format!("{:?}", end.kind(at))));
        let (taken, wind) =
            (spaced(RED.into_iter().filter(|&at| end.owner(at) != Side::Red)), i32::from(end.weather().wind));
        let lasting = seen
            .into_iter()
            .filter(|(status, _)| *status != "flinch")
            .map(|(it, ticks)| format!("{it} {ticks}"));
        let others = [
            (end.at(0) != at).then(|| format!("to {}", end.at(0))),
            Some(spaced(kinds.into_iter().filter(|kind| kind != "Deck"))).filter(|kinds| !kinds.is_empty()),
            (!taken.is_empty()).then(|| format!("takes {taken}")),
            (wind != 0).then(|| format!("wind {wind}")),
        ];
        let found = lasting.chain(others.into_iter().flatten()).collect::<Vec<_>>().join(", ");
        wrong.extend((found != expected).then(|| format!("{id} {name}: {found}, not {expected}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Whether some steps, taken from now on, get to `TICKS` unhurt. It tries standing still first.
fn can_dodge(battle: &mut Battle, tried: &mut Vec<(u32, i64)>) -> bool {
    let place = (battle.tick(), battle.at(0));
    if battle.hp(0) < 500 || tried.contains(&place) {
        return false;
    }
    tried.push(place);
    let start = battle.snapshot();
    battle.tick() >= TICKS
        || [None].into_iter().chain(Dir::ALL.map(Some)).any(|dir| {
            battle.restore(&start);
            let mut input = Input::default();
            if let Some(dir) = dir {
                input.press(dir.into());
            }
            battle.step(&[input]);
            for _ in 0..11 {
                battle.step(&[]);
            }
            can_dodge(battle, tried)
        })
}

#[test]
fn each_move_can_be_dodged_from_every_panel_by_somebody_slow() {
    for (&(id, name, ..), at) in MOVES.iter().flat_map(|entry| RED.map(|at| (entry, at))) {
        let mut battle = solo(id, name, at);
        while battle.warned().is_empty()
            && battle.signs().iter().all(|it| it.name != "glare")
            && battle.tick() < TICKS
        {
            battle.step(&[]);
        }
        for _ in 0..REACTION_TICKS {
            battle.step(&[]);
        }
        assert!(can_dodge(&mut battle, &mut Vec::new()), "{id} {name} from {at}");
    }
}

#[test]
fn there_are_eighteen_viruses_whose_three_ranks_differ_in_more_than_numbers() {
    let firsts = BUILT_IN.viruses.values().filter(|it| !it.boss && it.rank.is_none() && it.id != "dummy");
    let firsts = firsts.filter(|it| Habit::ALL.iter().all(|lurker| lurker.virus() != it.id));
    let (mut kinds, mut in_ron_alone) = (0, 0);
    for first in firsts {
        let ranks = ["", "_2", "_3"].map(|ending| &BUILT_IN.viruses[&format!("{}{ending}", first.id)]);
        let ways = ranks
            .map(|it| format!("{:?}", (&it.moves, &it.routine)).replace(|it: char| it.is_ascii_digit(), ""));
        assert!(ways[0] != ways[1] && ways[1] != ways[2] && ways[0] != ways[2], "{}", first.id);
        assert!(ranks.is_sorted_by(|a, b| a.hp < b.hp));
        (kinds, in_ron_alone) = (kinds + 1, in_ron_alone + u32::from(first.brain.is_none()));
    }
    assert_eq!((kinds, in_ron_alone), (18, 17));
}

#[test]
fn a_clamp_lasts_180_ticks_and_sown_grass_and_the_whirl_have_their_shapes() {
    let after = |id, name, ticks| {
        let mut battle = solo(id, name, 11);
        for _ in 0..ticks {
            battle.step(&[]);
        }
        battle
    };

    assert_eq!(after("squatter_3", "clamp", 21).body(1).shielding.as_ref().unwrap().left, 179);
    let kinds = |battle: Battle| {
        RED.map(|at| format!("{:?}", battle.kind(at))).into_iter().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(kinds(after("stoker_3", "sow", 60)), "Grass Deck Deck Grass Grass Deck Grass Deck Deck");
    let ring = "Right) Current(Right) Current(Down) Current(Up) Deck Current(Down) Current(Up) Current(Left) Current(Left";
    assert_eq!(kinds(after("undertow", "whirl", 60)), format!("Current({ring})"));
}

#[test]
fn a_mender_heals_and_shields_the_others() {
    let patient = |id| bout(&[("wick", 1), (id, 26), ("dummy", 4)]).hp_of(2, 100, 1000);
    let first_heal = |id| patient(id).hp_changes(2, 400)[0].1;
    assert_eq!(
        (first_heal("mender"), first_heal("mender_2"), patient("mender_3").after(520).hp(2)),
        (130, 140, 150)
    );
    let shielded = |id| patient(id).after(140).body(2).shielding.is_some();
    assert_eq!(["mender", "mender_2", "mender_3"].map(shielded), [false, true, true]);
}

#[test]
fn a_fogling_can_be_hit_only_while_it_strikes() {
    let bout = bout(&[("wick", 12), ("fogling", 15)]);
    let shows = bout.changes(400, |battle| battle.body(1).statuses.invisible == 0);
    let [(1, false), (from, true), (to, false), ..] = shows[..] else { panic!("{shows:?}") };
    let shot_on = |tick: u32| bout.clone().tap(0, tidewire_battle::Button::Shoot, tick).after(tick + 2).hp(1);
    assert_eq!((to - from, shot_on(20), shot_on(from + 5)), (119, 140, 138));
}

#[test]
fn a_gnaw_surfaces_where_its_target_stood_and_leaves_a_gap() {
    let bout = bout(&[("wick", 12), ("gnaw", 15)]).tap(0, tidewire_battle::Button::Up, 120);
    assert_eq!(bout.moves(1, 220), [(145, 12), (204, 15)]);
    assert_eq!(bout.after(220).kind(12), tidewire_content::PanelKind::Gap);
}

#[test]
fn each_boss_enters_its_phases_under_two_thirds_and_one_third_and_stays() {
    for boss in BUILT_IN.viruses.values().filter(|it| it.boss).map(|it| &it.id[..]) {
        let phase = |hp: u32| {
            let battle = bout(&[("wick", 12), (boss, 15)]).hp_of(1, hp, 100).after(1);
            battle.get::<Enemy>(BattleId(1)).unwrap().phase
        };
        assert_eq!([66, 65, 33, 32].map(phase), [0, 1, 1, 2], "{boss}");
    }
    let healed = bout(&[("wick", 1), ("dredger", 15), ("mender", 26)]).hp_of(1, 32, 100).after(200);
    assert_eq!((healed.hp(1), healed.get::<Enemy>(BattleId(1)).unwrap().phase), (62, 2));
}
