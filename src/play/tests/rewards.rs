use tidewire_battle::{Card, Record};
use tidewire_content::{DECK_BUDGET, DECK_SIZE, MAX_COPIES, Rarity};
use tidewire_play::rewards::{Rank, Rating, lucky_dip, reward_chips, temper_for};
use tidewire_testkit::*;

#[test]
fn time_hits_and_counters_each_earn_their_marks() {
    let rate = |ticks, hits_taken, counters| {
        Rating::new(ticks, 20, &Record { hits_taken, counters, ..Record::default() })
    };
    assert_eq!(
        [1200, 1201, 1800, 1801, 3001, u32::MAX].map(|ticks| rate(ticks, 0, 0).time),
        [4, 3, 3, 2, 0, 0]
    );
    assert_eq!([0, 1, 2, 3, 7, 99].map(|hits| rate(0, hits, 0).hits), [4, 3, 3, 2, 0, 0]);
    assert_eq!([0, 1, 2, 9].map(|counters| rate(0, 0, counters).counters), [0, 1, 2, 2]);
    let ranks =
        [rate(9000, 3, 0), rate(9000, 1, 0), rate(0, 5, 0), rate(0, 0, 0), rate(0, 0, 1)].map(Rating::rank);
    assert_eq!(ranks, [Rank::Deckhand, Rank::Bosun, Rank::Mate, Rank::Captain, Rank::Admiral]);
}

#[test]
fn a_flurry_counts_as_one_hit_taken_and_a_blocked_hit_as_none() {
    let hits = |bout: Bout| bout.after(120).body(1).record.hits_taken;
    assert_eq!(hits(duel(12, 15).uses(0, &[("distress_rockets", 1)])), 1);
    assert_eq!(hits(duel(12, 15).uses(0, &[("harpoon", 1), ("harpoon", 60)])), 2);
    assert_eq!(
        hits(duel(12, 15).uses(0, &[("harpoon", 1)]).hold(1, tidewire_battle::Button::Guard, 1, 30)),
        0
    );
}

#[test]
fn the_rank_decides_the_rarity_and_the_letters_of_rewards() {
    use Rarity::*;
    let expected: [(Rank, &[(Rarity, &str)]); 5] = [
        (Rank::Deckhand, &[(Common, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")]),
        (Rank::Bosun, &[(Common, "ABCDEFGH")]),
        (Rank::Mate, &[(Fine, "ABCDEFGH")]),
        (Rank::Captain, &[(Fine, "ABCDEFGH"), (Common, "*")]),
        (Rank::Admiral, &[(Rare, "*"), (Fine, "*")]),
    ];
    let encounters = BUILT_IN.encounters.values().filter(|encounter| encounter.id != "practice");
    for (seed, encounter) in (0..).zip(encounters) {
        for (rank, rewards) in expected {
            let won = reward_chips(&BUILT_IN, encounter, rank, seed);
            assert_eq!(won.len(), rewards.len());
            for (card, &(rarity, letters)) in won.iter().zip(rewards) {
                assert!(
                    card.def.rarity == rarity && letters.contains(&card.letter.to_string()),
                    "{}",
                    encounter.id
                );
                assert!(encounter.rewards.is_empty() || encounter.rewards.contains(&card.def.id));
            }
        }
    }
    assert_eq!(
        reward_chips(&BUILT_IN, &BUILT_IN.encounters["practice"], Rank::Admiral, 0)[0].def.rarity,
        Common
    );
}

#[test]
fn the_way_of_playing_earns_the_temper() {
    let none = Record::default();
    let records = [
        Record { shots: 40, chips: 4, ..none },
        Record { shots: 40, guards: 3, ..none },
        Record { shots: 40, chips: 6, ..none },
        Record { shots: 40, signals: 1, ..none },
        none,
    ];
    let tempers =
        records.map(|record| temper_for(&BUILT_IN, &record).map_or(String::new(), |it| it.id.clone()));
    assert_eq!(tempers, ["fiery", "steady", "breezy", "bright", ""]);
}

fn assert_legal(deck: &[Card]) {
    let copies = |card: &Card| deck.iter().filter(|other| other.def.id == card.def.id).count();
    assert_eq!(deck.len(), DECK_SIZE);
    assert!(deck.iter().all(|card| copies(card) <= MAX_COPIES));
    assert!(deck.iter().map(|card| u32::from(card.def.cost)).sum::<u32>() <= DECK_BUDGET);
}

#[test]
fn lucky_dips_are_legal_and_reach_every_chip() {
    let mut dealt = std::collections::BTreeSet::new();
    for lucky in (0..200).map(|seed| lucky_dip(&BUILT_IN, seed)) {
        assert_legal(&lucky);
        dealt.extend(lucky.iter().map(|card| card.def.id.clone()));
    }
    assert_eq!(dealt.len(), BUILT_IN.chips.len());
}
