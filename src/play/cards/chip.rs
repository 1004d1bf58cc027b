//! A chip's card.

use tidewire_battle::{Card, is_legal_hoist};
use tidewire_content::{Attack, Boost, ChipDef, Def, Element, Hit, Letter, MAX_HOISTED, Means, Pose};
use tidewire_words::{commas, list_with, local, t};

use super::effects::{Figure, boost_effects, effects, figures, follow_ups, listed};
use super::{Bonuses, seconds, sentence};

/// A chip that is slower to go off than this says so.
const SLOW_WINDUP: u16 = 18;

#[derive(Clone)]
pub struct ChipFacts {
    pub def: Def<ChipDef>,
    /// As it would be used.
    pub attack: Option<Attack>,
    pub boost: Boost,
    pub damage: Vec<Figure>,
    /// The first figure with no boosts or fittings, if that differs.
    pub unaided: Option<Figure>,
    pub element: Option<Element>,
    pub effects: String,
}

impl ChipFacts {
    pub fn plain(def: &Def<ChipDef>) -> Self {
        Self::new(def, Boost::default(), &Bonuses::default())
    }

    /// The first of a queue, with the boosters that follow it.
    pub fn next<'a>(mut queue: impl Iterator<Item = &'a Def<ChipDef>>, bonuses: &Bonuses) -> Option<Self> {
        let def = queue.next()?;
        let boosters = queue.map_while(|it| it.boost.filter(|_| def.hurts()));
        Some(Self::new(def, boosters.fold(Boost::default(), Boost::plus), bonuses))
    }

    pub fn new(def: &Def<ChipDef>, boosters: Boost, bonuses: &Bonuses) -> Self {
        let (attack, boost, damage, unaided) = Default::default();
        let words = commas(def.boost.map(boost_effects).unwrap_or_default());
        let (element, effects_of_boost) = (def.element(), sentence(&words));
        let booster =
            Self { def: def.clone(), attack, boost, damage, unaided, element, effects: effects_of_boost };
        let Some(own) = &def.attack else { return booster };

        let (attack, boost) = bonuses.wind_up(own, Means::Chip, boosters);
        let land = &|hit: &Hit| bonuses.land(hit, Means::Chip, attack.pose, boost);
        let mut damage = figures(&attack.parts, land);
        for figure in &mut damage {
            figure.times *= u32::from(boost.echoes) + 1;
        }
        let mut words = effects(&attack.parts, land);
        words.extend(follow_ups(&attack, land));
        words.extend(def.bonus.as_ref().map(super::triggers::bonus_in_words));
        words.extend(attack.aimed.then(|| t!("card-can-be-aimed").into()));
        words.extend(
            (attack.windup > SLOW_WINDUP).then(|| t!("card-slow-windup", time = seconds(attack.windup))),
        );
        words.extend((def.heals() && !def.is_signal()).then(|| t!("card-one-use-battle").into()));
        Self {
            unaided: figures(&own.parts, &|hit| *hit)
                .first()
                .copied()
                .filter(|it| Some(it) != damage.first()),
            element: attack.parts.find(&|part| land(part.hit()?).element),
            effects: sentence(&commas(words)),
            damage,
            boost,
            attack: Some(attack.clone()),
            ..booster
        }
    }

    /// Rigs and fittings go by it.
    pub fn kind(&self) -> &'static str {
        match self.attack.as_ref().map(|it| it.pose) {
            None => t!("kind-booster"),
            Some(_) if self.damage.is_empty() && self.def.heals() => t!("kind-heal"),
            Some(_) if self.damage.is_empty() => t!("kind-support"),
            Some(pose) => kind_of(pose),
        }
    }

    /// Every figure, or nothing for a chip that deals none.
    pub fn damage_in_words(&self) -> String {
        listed(&self.damage)
    }

    /// The one number that a small card has room for.
    pub fn headline(&self) -> Option<String> {
        let healed = || {
            self.attack.as_ref()?.parts.find(&super::effects::healing).map(|it| t!("card-heals-hp", hp = it))
        };
        let added = || self.def.boost.filter(|it| it.damage > 0).map(|it| format!("+{}", it.damage));
        self.damage.first().map(Figure::to_string).or_else(healed).or_else(added)
    }

    pub fn beats(&self, element: Option<Element>) -> bool {
        let has = |wanted| {
            let is_its = |hit: &Hit| hit.damage > 0 && self.boost.applied_to(hit).element == Some(wanted);
            self.element == Some(wanted)
                || self.attack.iter().any(|it| it.parts.has(|part| part.hit().is_some_and(is_its)))
        };
        !self.damage.is_empty() && element.map(Element::weakness).is_some_and(has)
    }
}

pub(super) fn kind_of(pose: Pose) -> &'static str {
    match pose {
        Pose::Shoot => t!("kind-gun"),
        Pose::Attack => t!("kind-blade"),
        Pose::Throw => t!("kind-thrown"),
        Pose::Cast => t!("kind-cast"),
    }
}

/// Why the chip at `place` cannot follow the picks, and what could.
pub fn why_not_hoisted(hand: &[Card], picks: &[usize], place: usize) -> Option<String> {
    let with = |card: Card| {
        let cards: Vec<_> = picks.iter().map(|&it| hand[it].clone()).chain([card]).collect();
        is_legal_hoist(&cards, &(0..cards.len()).collect::<Vec<_>>())
    };
    let (card, last) = (hand.get(place)?, &hand[*picks.last()?]);
    if picks.len() >= MAX_HOISTED {
        return Some(t!("card-can-hoist-only", max_hoisted = MAX_HOISTED));
    } else if with(card.clone()) {
        return None;
    }
    let letters = commas(picks.iter().map(|&it| hand[it].letter.to_string()));
    if is_legal_hoist(hand, &[&[place], picks].concat()) {
        return Some(t!("card-letters-must-run", letter = card.letter.to_string(), letters));
    }
    let next = (0..26).map(Letter::nth).filter(|&letter| with(Card { letter, ..card.clone() }));
    let mut choices: Vec<_> = next.map(|it| it.to_string()).collect();
    choices.extend(
        with(Card { def: last.def.clone(), ..card.clone() })
            .then(|| t!("card-another", name = local(&last.def.name))),
    );
    Some(match &choices[..] {
        [] => t!("card-nothing-hand-can", letters),
        _ => t!(
            "card-cannot-follow-next",
            letter = card.letter.to_string(),
            letters,
            choices = list_with("list-or", &choices)
        ),
    })
}
