//! What a voyage's events, feats, set pieces and perks do, in words.

use tidewire_content::{Catalog, Deed, Effect, Fact, FeatDef, Feature, Hull, PlaceKind};
use tidewire_words::{called, english, key_of, list_with, local, retold, t};

use super::{ChipFacts, Line, fitting_lines, in_full, sentence, unstopped};
use crate::run::Run;

fn or_id<T, E>(id: &str, found: Result<T, E>, name: impl Fn(T) -> String) -> String {
    found.map_or(id.into(), name)
}

/// To follow "Only".
pub fn fact_in_words(fact: &Fact, catalog: &Catalog) -> String {
    match fact {
        Fact::Navi(id) => {
            t!("voyage-as", name = or_id(id, catalog.navi(id), |it| local(&it.name).to_owned()))
        }
        Fact::Sea(id) => t!("voyage-in", name = or_id(id, catalog.sea(id), |it| local(&it.name).to_owned())),
        Fact::Leg(leg) => t!("voyage-from-sea-on", leg),
        Fact::Aboard(id) => {
            t!("voyage-with-aboard", name = or_id(id, catalog.fitting(id), |it| local(&it.name).to_owned()))
        }
        Fact::Lists => t!("voyage-while-hull-lists").into(),
        Fact::Cells(cells) => t!("voyage-with-hull-cells", cells),
        Fact::Under(percent) => t!("voyage-under-hp", percent),
        Fact::Pearls(pearls) => t!("fact-pearls", count = pearls),
        Fact::Noted(_) => t!("voyage-after-earlier-choice").into(),
        Fact::Hardship(step) => t!("voyage-at-hardship-step", step),
        Fact::Won => t!("voyage-winning-voyage").into(),
        Fact::Lost => t!("voyage-losing-voyage").into(),
        Fact::Facing(id) => {
            t!("voyage-against", name = or_id(id, catalog.encounter(id), |it| local(&it.name).to_owned()))
        }
        Fact::Beaten(id) => {
            t!(
                "voyage-after-beating",
                name = or_id(id, catalog.encounter(id), |it| local(&it.name).to_owned())
            )
        }
        Fact::Voyages(count) => t!("fact-voyages", count),
        Fact::Endings(count) => t!("fact-endings", count),
        Fact::Seen(_) => t!("voyage-later-story").into(),
        Fact::Not(inner) if **inner == Fact::Lists => t!("voyage-even-keel").into(),
        Fact::Not(inner) => t!("fact-not", fact = fact_in_words(inner, catalog)),
        Fact::Any(inner) => list_with("list-or-else", inner.iter().map(|it| fact_in_words(it, catalog))),
    }
}

/// As they would come out for this run.
pub fn effect_lines(effects: &[Effect], run: &Run, catalog: &Catalog) -> Vec<Line> {
    let share = |percent: u8| run.share_of_hp(catalog, percent.into());
    let chip = |id: &str| or_id(id, catalog.chip(id), |it| local(&it.name).to_owned());
    let fitting = |id: &str| or_id(id, catalog.fitting(id), |it| local(&it.name).to_owned());
    let line = |effect: &Effect| {
        let (words, is_drawback) = match *effect {
            Effect::Pearls(pearls) => (t!("gain-pearls", count = pearls), pearls < 0),
            Effect::Heal(percent) if run.wounds == 0 => {
                (t!("gain-needless-heal", hp = share(percent)), false)
            }
            Effect::Heal(percent) => (t!("gain-heal", hp = share(percent).min(run.wounds)), false),
            Effect::Hurt(percent) => (t!("gain-hurt", hp = share(percent).min(run.hp(catalog) - 1)), true),
            Effect::MaxHp(hp) => (t!("voyage-maximum-hp", hp), hp < 0),
            Effect::Chip(ref id) => {
                let facts = ChipFacts::plain(&catalog.chip(id).ok()?);
                let (name, text) = (chip(id), unstopped(local(&facts.def.text)));
                let words = match facts.damage.first().map(ToString::to_string) {
                    Some(damage) => t!("gain-attack", name, damage, text),
                    None => t!("gain-chip", name, text),
                };
                (words, false)
            }
            Effect::Fitting(ref id) if run.fittings.contains(id) => {
                (t!("gain-spare", name = fitting(id)), false)
            }
            Effect::Fitting(ref id) => {
                let words = in_full(&fitting_lines(&*catalog.fitting(id).ok()?));
                (t!("gain-fitting", name = fitting(id), effects = unstopped(&words)), false)
            }
            Effect::LoseChip => {
                (t!("gain-lose-chip", name = chip(run.deck.cards().nth(run.forfeit_chip()?)?.0)), true)
            }
            Effect::LoseFitting => {
                (t!("gain-lose-fitting", name = fitting(&run.fittings[run.forfeit_fitting()?])), true)
            }
            Effect::Berth if run.hull_size() == Hull::LARGEST => (t!("voyage-larger-hull-but").into(), false),
            Effect::Berth => (t!("voyage-a-larger-hull").into(), false),
            Effect::Trait(ref id, battles) => {
                let worn = catalog.worn_trait(id).ok()?;
                let lines = fitting_lines(&worn);
                let words =
                    t!("gain-trait", name = local(&worn.name), count = battles, effects = in_full(&lines));
                (
                    unstopped(&words).trim_end_matches([':', '：']).into(),
                    lines.iter().any(|it| it.is_drawback),
                )
            }
            Effect::Note(_) if effects.iter().any(|it| matches!(it, Effect::Later(..))) => return None,
            Effect::Note(_) => (t!("voyage-will-remembered").into(), false),
            Effect::Later(..) => (t!("voyage-more-will-come").into(), false),
            Effect::Chips(rarity) => (t!("gain-pick-chip", rarity = called("rarity", rarity)), false),
            Effect::Fittings(rarity) => (t!("gain-pick-fitting", rarity = called("rarity", rarity)), false),
            Effect::Refit => (t!("voyage-refit-a-chip").into(), false),
            Effect::Scrap => (t!("voyage-scrap-chip-choice").into(), false),
            Effect::Fight => (t!("voyage-hard-battle-prize").into(), true),
        };
        Some(Line::new(words, is_drawback))
    };
    effects.iter().filter_map(line).collect()
}

/// The names of what it unlocks, as reports.
pub fn gifts_of(feat: &FeatDef, catalog: &Catalog) -> Vec<String> {
    let navis =
        feat.navis.iter().flat_map(|id| catalog.navi(id)).map(|it| english!("unlocked-navi", name = it.name));
    let chips = feat.chips.iter().flat_map(|id| catalog.chip(id)).map(|it| it.name.clone());
    navis
        .chain(chips)
        .chain(feat.fittings.iter().flat_map(|id| catalog.fitting(id)).map(|it| it.name.clone()))
        .collect()
}

pub fn gifts_in_words(feat: &FeatDef, catalog: &Catalog) -> String {
    list_with("list-and", gifts_of(feat, catalog).iter().map(|it| retold(it)))
}

/// What it takes, in a sentence.
pub fn feat_in_words(feat: &FeatDef, catalog: &Catalog) -> String {
    let detail = |deed: &Deed| {
        Some(match *deed {
            Deed::Parries(count) => t!("deed-parries", count),
            Deed::Counters(count) => t!("deed-counters", count),
            Deed::Escapes(count) => t!("deed-escapes", count),
            Deed::Signals(count) => t!("deed-signals", count),
            Deed::Weaknesses(count) => t!("deed-weaknesses", count),
            Deed::Crates(count) => t!("deed-crates", count),
            Deed::Blow(damage) => t!("voyage-with-hit", damage),
            Deed::Within(seconds) => t!("voyage-within-s-fighting", seconds),
            Deed::Unhurt => t!("voyage-without-being-hit").into(),
            Deed::Boss | Deed::Dare(_) => return None,
        })
    };
    let deed = match feat.deeds[..] {
        [Deed::Dare(PlaceKind::Islands)] => t!("voyage-win-dare-some"),
        [Deed::Dare(PlaceKind::Hold)] => t!("voyage-win-dare-hold"),
        [Deed::Dare(PlaceKind::Duel)] => t!("voyage-win-dare-gun"),
        _ if feat.when.contains(&Fact::Won) => t!("voyage-win-a-voyage"),
        _ if feat.deeds.contains(&Deed::Boss) => t!("voyage-voyage-beat-boss"),
        _ => t!("voyage-voyage-win-battle"),
    };
    let facts = feat.when.iter().filter(|&it| *it != Fact::Won).map(|it| fact_in_words(it, catalog));
    let details = feat.deeds.iter().filter_map(detail).chain(facts);
    sentence(&details.fold(deed.to_owned(), |deed, detail| t!("deed-with", deed, detail)))
}

/// Its name, and what it is.
pub fn feature_in_words(feature: Feature) -> (&'static str, &'static str) {
    let key = key_of("feature", feature);
    (t!(&key), t!(&(key + ".text")))
}
