//! The game's own words, and where they occur in a text.

use std::ops::Range;
use std::sync::LazyLock;

use tidewire_battle::{
    BOND_ROUNDS, DEFAULT_HAND, GAUGE_TICKS, Kit, PARRY_REACH, SHIMMER_TICKS, STORM_ROUND, STUN_TICKS,
    SUPPLY_REPAIR, TICKS_A_SECOND, Traits, VENOM_DRAINS_EVERY,
};
use tidewire_content::{DECK_BUDGET, DECK_SIZE, Element, LISTS_AT, MAX_HOISTED};

use super::seconds;

#[derive(Debug, PartialEq)]
pub struct Term {
    pub name: &'static str,
    /// In lower case. A word that is too common to be marked has none.
    forms: Vec<&'static str>,
    pub meaning: String,
}

fn element(it: Element) -> String {
    let beaten = Element::ALL.into_iter().find(|&other| it.beats(other)).unwrap_or(it);
    format!(
        "An element. Its hits deal half as much again to {beaten:?} fighters. {:?} does the same to it.",
        it.weakness()
    )
}

/// By name.
pub static GLOSSARY: LazyLock<Vec<Term>> = LazyLock::new(|| {
    let (kit, traits) = (Kit::default(), Traits::default());
    let terms: Vec<(&str, &str, String)> = vec![
        ("Advantage", "advantage", "In training: how many ticks sooner than its target your navi is free after a hit.".into()),
        ("Barrier", "barrier", "Stops whole hits until they add up to its number. A new shield replaces the last.".into()),
        ("Blade", "blade,blades", "A kind of chip, which is swung. Some rigs and fittings strengthen one kind.".into()),
        ("Block", "block", "A hit that lands on a raised guard, for half its damage.".into()),
        ("Bond", "bond,bonds", format!("A form that a beaten navi lends you. In a draw, give up a chip of its element for its charge shot and its knacks, for {BOND_ROUNDS} rounds.")),
        ("Booster", "booster,boosters", "A chip that strengthens the attack that you picked just before it. By itself it does nothing.".into()),
        ("Bow, stern and keel", "bow,stern,keel", "The hull's right end, its left end and its middle row. Some fittings work only there.".into()),
        ("Brine", "brine", element(Element::Brine)),
        ("Cast", "cast", "A kind of chip, which is called up. Some rigs and fittings strengthen one kind.".into()),
        ("Charge shot", "charge shot,charge,charges", format!("Hold Shoot for {} and let go. It is far stronger than a plain shot, and can counter.", seconds(kit.charge_ticks))),
        ("Chip", "", "An attack or an aid, used once and in the order that you picked. The next draw brings more.".into()),
        ("Claim", "claim,claims", "Enemy panels become yours for a time, so you can stand closer.".into()),
        ("Combo", "combo", "Press Shoot while the green ring closes, and the attack goes on with another blow.".into()),
        ("Cost", "cost", format!("What a chip takes from a deck's budget: its {DECK_SIZE} chips may cost {DECK_BUDGET} in all. Using one is free.")),
        ("Counter", "counter,counters", "Land a chip or a charge shot while a star shows by a virus. It is stunned, its move is lost, and the gauge jumps.".into()),
        ("Cracked", "cracked", "A panel that becomes a gap when somebody steps off it.".into()),
        ("Crate", "crate,crates", "Anything that stands on a panel and is no fighter. It stops shots and waves from both sides.".into()),
        ("Current", "current,currents", "A panel that soon carries whoever stands on it the way that it flows.".into()),
        ("Damage", "damage", "The HP that one hit takes. 8×4 is four hits of 8. In 60 / 20, the two are different hits, such as a blast's middle and its edge.".into()),
        ("Dare", "dare", "A place's harder terms, which you may take on arriving. Meet them for a fitting, or lose some HP.".into()),
        ("Draw", "", format!("The pause before each round, in which you pick chips from a hand of {DEFAULT_HAND} or so. Those that you leave stay for the next.")),
        ("Ember", "ember", element(Element::Ember) + " It deals double on grass."),
        ("Feat", "feat,feats", "Something to do on a voyage, which unlocks a navi, a chip or a fitting. The logbook lists them.".into()),
        ("Fitting", "fitting,fittings", "A piece of gear that works by itself while it is stowed in your hull.".into()),
        ("Flinch", "flinch,flinches", "A moment's reeling from a hit, which cuts short an attack and loses a charge.".into()),
        ("Floating", "float,floats,floating", "Crosses gaps, and ignores mines and every kind of panel. The wind moves it.".into()),
        ("Flooded", "flood,floods,flooded", "A panel that is slow to step off. A Spark hit spreads through all the water that joins it.".into()),
        ("Form", "form,forms", "A temper, a rig or a bond. Each changes your charge shot and how you look. You can wear one of each.".into()),
        ("Gale", "gale", element(Element::Gale)),
        ("Gap", "gap,gaps", "A missing panel. Nobody can stand there, and it stops waves. It comes back in time.".into()),
        ("Gauge", "gauge", format!("The bar at the top, which fills in {}. Then you may draw new chips.", seconds(GAUGE_TICKS))),
        ("Grass", "grass", "A panel that slowly heals. An Ember hit there deals double, and burns it away.".into()),
        ("Guard", "guard,guards", format!("Hold Guard to take half damage and not flinch. It breaks after stopping {}.", traits.guard_strength)),
        ("Gun", "gun", "A kind of chip, which is fired. Some rigs and fittings strengthen one kind.".into()),
        ("Heavy", "heavy", format!("A heavy hit ends a stun, and a navi that takes one cannot be hurt for {}.", seconds(SHIMMER_TICKS))),
        ("Hoist", "hoist", format!("The chips that you pick in a draw: up to {MAX_HOISTED}, with one name, one letter, or letters that run upward. It replaces any that you have not used.")),
        ("Invincible", "invincible", "Takes nothing from any hit.".into()),
        ("Invisible", "invisible", "Attacks pass through and cannot follow it. Attacking ends it.".into()),
        ("Jam", "jam,jams", "No chips can be used.".into()),
        ("Letter", "letter,letters", "Each chip has one, on its flag. Chips with the same letter, or with letters in a row, are picked together. A * stands for any.".into()),
        ("List", "list,lists", format!("A hull leans when one side is {LISTS_AT} heavier. Each way has a gain and a price.")),
        ("Lob", "lob,lobs", "It flies over everything, and the wind moves where it lands.".into()),
        ("Mine", "mine,mines", "It lies on a panel until an enemy steps there.".into()),
        ("Narrow escape", "narrow escape", "A step off a panel whose yellow ring has nearly closed.".into()),
        ("Navi", "navi,navis", "A navigator, who keeps the lanes open. You play one.".into()),
        ("Par", "par", "Win within this time for all of its medals.".into()),
        ("Parry", "parry,parries", format!("Raise your guard just as a hit lands. It does nothing to you, and stuns an attacker within {PARRY_REACH} columns.")),
        ("Pearl", "pearl,pearls", "A voyage's money. A better rating earns more, and half of what is left is saved for the next voyage.".into()),
        ("Plain shot", "plain shot,plain shots", format!("A tap of Shoot: {} damage down your row, as often as you like.", kit.shot_damage)),
        ("Plating", "plating", "Stops every hit under its number. A bigger one lands, and strips it.".into()),
        ("Poison", "poison", "A panel that drains whoever stands on it.".into()),
        ("Push and pull", "push,pushes,pull,pulls", "Moves the target one panel away, or one closer.".into()),
        ("Rarity", "common chip,fine chip,rare chip", "Common, fine or rare. A better rating wins a rarer chip, and a trader asks more for one.".into()),
        ("Rating", "rating", "From the lowest: Deckhand, Bosun, Mate, Captain and Admiral. Medals for speed, few hits and counters add up to it.".into()),
        ("Reach", "", "The small raft on a card. The red dot is you and blue squares are enemies. It hits yellow panels, may hit pale ones, and changes green ones.".into()),
        ("Refit", "refit,refitted", "One chip gets an upgrade, for the rest of the voyage.".into()),
        ("Reflector", "reflector", "Stops every hit, and sends it back.".into()),
        ("Rig", "rig,rigs", "A form that you put on in a draw, for nothing. It changes your charge shot and strengthens one kind of chip, until its weakness knocks it off.".into()),
        ("Root", "root,roots", "Cannot step.".into()),
        ("Signal", "signal,signals", "Certain chips, picked in the right order, fuse into one great attack. A medal marks them in the hand.".into()),
        ("Slick", "slick", "A panel of ice. A step onto it slides on.".into()),
        ("Slow", "slows", "Steps take twice as long.".into()),
        ("Spark", "spark", element(Element::Spark) + " It spreads through water."),
        ("Steadfast", "steadfast", "Never flinches. A counter or a stun still stops it.".into()),
        ("Storm", "storm", format!("From round {STORM_ROUND}, lightning wears everybody down, and more each round.")),
        ("Stowage", "stowage", "Your hull's plan, where you pack fittings. Only those that are aboard work.".into()),
        ("Stun", "stun,stuns,stunned", format!("Cannot act for {}, or half of that for a boss.", seconds(STUN_TICKS))),
        ("Supply crate", "supply crate,supplies", format!("It falls onto a marked panel. Step on it for a chip or {SUPPLY_REPAIR} HP.")),
        ("Temper", "temper,tempers", "A form that you wear from the start. It gives you an element, a charge shot and a knack.".into()),
        ("Thrown", "thrown", "A kind of chip, which is tossed. Some rigs and fittings strengthen one kind.".into()),
        ("Tick", "tick,ticks", format!("The battle's smallest moment. There are {TICKS_A_SECOND} in a second.")),
        ("Tide", "tide", "It floods one row for the round.".into()),
        ("Toss", "toss,tosses", "Thrown into the air, and helpless.".into()),
        ("Trait", "trait,traits", "Something more that an enemy can do. Its badge is by the enemy's HP.".into()),
        ("Trap", "trap", "Stops the next attack on you, and answers it.".into()),
        ("Venom", "venom", format!("Drains {} HP a second, until it has taken its number.", TICKS_A_SECOND / u32::from(VENOM_DRAINS_EVERY))),
        ("Virus", "virus,viruses", "Any creature of these seas that fights you. Sink them all to win.".into()),
        ("Ward", "ward", "A panel on which every hit deals half.".into()),
        ("Wave", "wave", "It runs along the deck through every fighter, until a gap or a crate.".into()),
        ("Weakness", "weak,weakness", "Brine beats Ember, Ember beats Gale, Gale beats Spark, and Spark beats Brine. Such a hit deals half as much again.".into()),
        ("Wind", "wind", "It changes each round. It moves a lob's landing by its number, and drifts whatever floats.".into()),
        ("Wind-up and recovery", "wind-up,recovery", "The time before an attack goes off, and the time after it until you can act again.".into()),
        ("Yellow ring", "yellow ring", "An attack lands on that panel when the ring closes. Step off it.".into()),
    ];
    let term = |(name, forms, meaning): (&'static str, &'static str, _)| Term {
        name,
        forms: forms.split_terminator(',').collect(),
        meaning,
    };
    terms.into_iter().map(term).collect()
});

/// The first place of each term that is marked, in order. A line break counts as a space.
pub fn find_terms(text: &str) -> Vec<(Range<usize>, &'static Term)> {
    let (lower, mut found) =
        (text.to_ascii_lowercase().replace('\n', " "), Vec::<(Range<usize>, &Term)>::new());
    let joins = |letter: Option<char>| letter.is_some_and(|it| it.is_alphanumeric() || it == '-');
    for term in GLOSSARY.iter() {
        let places =
            term.forms.iter().flat_map(|form| lower.match_indices(form)).map(|(at, it)| at..at + it.len());
        let whole = places.filter(|it| {
            !joins(lower[..it.start].chars().next_back()) && !joins(lower[it.end..].chars().next())
        });
        found.extend(whole.min_by_key(|it| it.start).map(|it| (it, term)));
    }
    found.sort_by_key(|(it, _)| it.start);
    found.dedup_by(|later, earlier| later.0.start < earlier.0.end);
    found
}
