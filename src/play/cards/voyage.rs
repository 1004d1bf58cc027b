//! What a voyage's events, feats, set pieces and perks do, in words.

use tidewire_content::{Catalog, Deed, Effect, Fact, FeatDef, Feature, Hull, Perk, PlaceKind, Rarity};

use super::{ChipFacts, Line, fitting_lines, in_full};
use crate::run::Run;

fn or_id<T, E>(id: &str, found: Result<T, E>, name: impl Fn(T) -> String) -> String {
    found.map_or(id.into(), name)
}

/// To follow "Only".
pub fn fact_in_words(fact: &Fact, catalog: &Catalog) -> String {
    match fact {
        Fact::Navi(id) => format!("as {}", or_id(id, catalog.navi(id), |it| it.name.clone())),
        Fact::Sea(id) => format!("in {}", or_id(id, catalog.sea(id), |it| it.name.clone())),
        Fact::Leg(leg) => format!("from sea {leg} on"),
        Fact::Aboard(id) => format!("with {} aboard", or_id(id, catalog.fitting(id), |it| it.name.clone())),
        Fact::Lists => "while your hull lists".into(),
        Fact::Cells(cells) => format!("with a hull of {cells} cells"),
        Fact::Under(percent) => format!("under {percent}% HP"),
        Fact::Pearls(pearls) => format!("with {pearls} pearls"),
        Fact::Noted(_) => "after an earlier choice".into(),
        Fact::Hardship(step) => format!("at hardship step {step} or more"),
        Fact::Won => "on winning a voyage".into(),
        Fact::Lost => "on losing a voyage".into(),
        Fact::Facing(id) => format!("against {}", or_id(id, catalog.encounter(id), |it| it.name.clone())),
        Fact::Beaten(id) => {
            format!("after beating {}", or_id(id, catalog.encounter(id), |it| it.name.clone()))
        }
        Fact::Voyages(count) => format!("after {count} voyages"),
        Fact::Endings(count) => format!("once {count} navis have won a voyage"),
        Fact::Seen(_) => "later in the story".into(),
        Fact::Not(inner) if **inner == Fact::Lists => "on an even keel".into(),
        Fact::Not(inner) => format!("when not {}", fact_in_words(inner, catalog)),
        Fact::Any(inner) => {
            inner.iter().map(|it| fact_in_words(it, catalog)).collect::<Vec<_>>().join(", or ")
        }
    }
}

/// As they would come out for this run.
pub fn effect_lines(effects: &[Effect], run: &Run, catalog: &Catalog) -> Vec<Line> {
    let (share, lower) = (
        |percent: u8| run.share_of_hp(catalog, percent.into()),
        |it: Rarity| format!("{it:?}").to_lowercase(),
    );
    let chip = |id: &str| or_id(id, catalog.chip(id), |it| it.name.clone());
    let fitting = |id: &str| or_id(id, catalog.fitting(id), |it| it.name.clone());
    let line = |effect: &Effect| {
        let (words, is_drawback) = match *effect {
            Effect::Pearls(pearls) => (format!("{pearls:+} pearls"), pearls < 0),
            Effect::Heal(percent) if run.wounds == 0 => {
                (format!("heal {} HP, but you are unhurt", share(percent)), false)
            }
            Effect::Heal(percent) => (format!("heal {} HP", share(percent).min(run.wounds)), false),
            Effect::Hurt(percent) => (format!("lose {} HP", share(percent).min(run.hp(catalog) - 1)), true),
            Effect::MaxHp(hp) => (format!("{hp:+} maximum HP"), hp < 0),
            Effect::Chip(ref id) => {
                let facts = ChipFacts::plain(&catalog.chip(id).ok()?);
                let damage = facts.damage.first().map(|it| format!(" ({it} damage)")).unwrap_or_default();
                (format!("the chip {}{damage}: {}", chip(id), facts.def.text.trim_end_matches('.')), false)
            }
            Effect::Fitting(ref id) if run.fittings.contains(id) => {
                (format!("a spare {} to sell", fitting(id)), false)
            }
            Effect::Fitting(ref id) => {
                let words = in_full(&fitting_lines(&*catalog.fitting(id).ok()?));
                (format!("the fitting {}: {}", fitting(id), words.trim_end_matches('.')), false)
            }
            Effect::LoseChip => {
                (format!("lose the chip {}", chip(run.deck.cards().nth(run.forfeit_chip()?)?.0)), true)
            }
            Effect::LoseFitting => {
                (format!("lose the fitting {}", fitting(&run.fittings[run.forfeit_fitting()?])), true)
            }
            Effect::Berth if run.hull_size() == Hull::LARGEST => {
                ("a larger hull, but yours is the largest".into(), false)
            }
            Effect::Berth => ("a larger hull".into(), false),
            Effect::Trait(ref id, battles) => {
                let (worn, plural) = (catalog.worn_trait(id).ok()?, if battles == 1 { "" } else { "s" });
                let lines = fitting_lines(&worn);
                let words = format!("{} for {battles} battle{plural}: {}", worn.name, in_full(&lines));
                (words.trim_end_matches(['.', ':', ' ']).into(), lines.iter().any(|it| it.is_drawback))
            }
            Effect::Note(_) if effects.iter().any(|it| matches!(it, Effect::Later(..))) => return None,
            Effect::Note(_) => ("this will be remembered".into(), false),
            Effect::Later(..) => ("more will come of it".into(), false),
            Effect::Chips(rarity) => (format!("pick a {} chip", lower(rarity)), false),
            Effect::Fittings(rarity) => (format!("pick a {} fitting", lower(rarity)), false),
            Effect::Refit => ("refit a chip".into(), false),
            Effect::Scrap => ("scrap a chip of your choice".into(), false),
            Effect::Fight => ("a hard battle, for its prize".into(), true),
        };
        Some(Line::new(words, is_drawback))
    };
    effects.iter().filter_map(line).collect()
}

/// The names of what it unlocks.
pub fn gifts_of(feat: &FeatDef, catalog: &Catalog) -> Vec<String> {
    let navis = feat.navis.iter().flat_map(|id| catalog.navi(id)).map(|it| format!("the navi {}", it.name));
    let chips = feat.chips.iter().flat_map(|id| catalog.chip(id)).map(|it| it.name.clone());
    navis
        .chain(chips)
        .chain(feat.fittings.iter().flat_map(|id| catalog.fitting(id)).map(|it| it.name.clone()))
        .collect()
}

/// What it takes, in a sentence.
pub fn feat_in_words(feat: &FeatDef, catalog: &Catalog) -> String {
    let times = |count: u32, what: &str, plural: &str| {
        format!("with {count} {}", if count == 1 { what } else { plural })
    };
    let detail = |deed: &Deed| {
        Some(match *deed {
            Deed::Parries(count) => times(count, "parry", "parries"),
            Deed::Counters(count) => times(count, "counter", "counters"),
            Deed::Escapes(count) => times(count, "narrow escape", "narrow escapes"),
            Deed::Signals(count) => times(count, "signal", "signals"),
            Deed::Weaknesses(count) => times(count, "hit on a weakness", "hits on a weakness"),
            Deed::Crates(count) => times(count, "crate broken", "crates broken"),
            Deed::Blow(damage) => format!("with a hit of {damage}"),
            Deed::Within(seconds) => format!("within {seconds} s of fighting"),
            Deed::Unhurt => "without being hit".into(),
            Deed::Boss | Deed::Dare(_) => return None,
        })
    };
    let deed = match feat.deeds[..] {
        [Deed::Dare(PlaceKind::Islands)] => "Win the dare of some islands",
        [Deed::Dare(PlaceKind::Hold)] => "Win the dare of a hold",
        [Deed::Dare(PlaceKind::Duel)] => "Win the dare of a gun duel",
        _ if feat.when.contains(&Fact::Won) => "Win a voyage",
        _ if feat.deeds.contains(&Deed::Boss) => "On a voyage, beat a boss",
        _ => "On a voyage, win a battle",
    };
    let facts = feat.when.iter().filter(|&it| *it != Fact::Won).map(|it| fact_in_words(it, catalog));
    [deed.into()]
        .into_iter()
        .chain(feat.deeds.iter().filter_map(detail))
        .chain(facts)
        .collect::<Vec<_>>()
        .join(" ")
        + "."
}

/// Its name, and what it is.
pub fn feature_in_words(feature: Feature) -> (&'static str, &'static str) {
    match feature {
        Feature::Geysers => ("Geysers", "Stand on one as it spouts, and ride it up to the pearls."),
        Feature::Spill => ("A spill", "Pearls lie along the way to the beacon, and soon wash away."),
        Feature::Cannonade => ("A cannonade", "A fort shells wherever you stand. Leave the yellow ring."),
        Feature::Runaway => ("A runaway", "A bilgerat has a big pearl. Corner it."),
        Feature::Urchins => ("Urchins", "They sting. Jump them, or go round."),
        Feature::Castaway => ("A castaway", "Find the camp, for a cup of something that heals."),
        Feature::Leaks => ("Leaks", "Water slows your cart, but no lurker."),
        Feature::Chutes => ("Greased rails", "Green patches speed your cart."),
        Feature::Bells => ("Bells", "Ride under one, and every lurker that is out gives chase."),
        Feature::GreatPearl => ("A great clam", "Take its pearl while it gapes. Shut, it bites."),
        Feature::Mimics => ("Mimics", "A clam with teeth and no pearl bites."),
        Feature::Galley => ("A galley", "Its stove is still warm, and heals you once."),
        Feature::Powder => ("A powder store", "There are barrels everywhere."),
        Feature::Gale => ("A gale", "The wind is always strong."),
        Feature::SpringTide => ("A spring tide", "The sea rises early."),
        Feature::Convoy => ("A convoy", "A crate comes down on every turn."),
        Feature::Staging => ("Staging", "Planks shelter some hands from above."),
        Feature::Rockfall => ("Rockfalls", "A rock that hangs over a hand falls when the turn ends."),
    }
}

pub(super) fn perk_in_words(perk: Perk) -> &'static str {
    match perk {
        Perk::Unnoticed => "island viruses notice you late, and no bell in a hold rings",
        Perk::SureFooted => "urchins, shells and leaks do nothing to you",
        Perk::Dowsing => "caches and clams hold half as much again",
        Perk::Flare => "one more flare in a hold",
        Perk::Charted => "a hold's map is whole from the start",
        Perk::Stocked => "one more of each gun in a duel",
        Perk::Hardy => "a duel's hands have a quarter more HP",
        Perk::Ranging => "a duel shows your shot's path as you hold for power",
    }
}
