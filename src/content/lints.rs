//! What loads, but is unlikely to be what its author meant.

use std::collections::BTreeSet;

use super::tokens::Token;
use super::{
    Attack, BehaviourNames, Catalog, Hit, Kind, Part, Problem, Role, Shield, Source, Timeline, VirusDef,
};

/// The keys that stand twice in one table, of which only the last counts.
pub(super) fn repeated_keys<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let (mut open, mut repeated) = (Vec::new(), Vec::new());
    for pair in tokens.windows(2) {
        match (pair[0].text, open.last_mut()) {
            ("(" | "[" | "{", _) => open.push(BTreeSet::new()),
            (")" | "]" | "}", _) => _ = open.pop(),
            (key, Some(keys)) if pair[1].text == ":" => {
                repeated.extend((!keys.insert(key)).then_some(pair[0]));
            }
            _ => {}
        }
    }
    repeated
}

pub(super) fn idle_virus(virus: &VirusDef, source: &Source, behaviours: &BehaviourNames) -> Option<Problem> {
    let Some(brain) = &virus.brain else {
        let is_idle = !virus.moves.is_empty() && virus.routine.is_empty() && virus.phases.is_empty();
        return is_idle.then(|| {
            source.problem_at("moves", "it never uses its moves: add a `routine` that does".into())
        });
    };
    let Ok(Role::Brain(needed)) = behaviours.require(Role::BRAIN, brain, source) else { return None };
    let lacking = needed.iter().find(|&&name| !virus.moves.contains_key(name))?;
    Some(source.problem_at_string(brain, format!("this brain uses the move `{lacking}`: add it to `moves`")))
}

/// The attacks of this file that change nothing. One that a marker may act on is left alone.
pub(super) fn idle_attacks(catalog: &Catalog, kind: Kind, id: &str, source: &Source) -> Vec<Problem> {
    let mut attacks: Vec<(&str, &Attack)> = Vec::new();
    match kind {
        Kind::Chip | Kind::Signal => {
            let chip = if kind == Kind::Chip { &catalog.chips[id] } else { &catalog.signals[id] };
            attacks.extend(chip.attack.iter().filter(|_| chip.behaviour.is_none()).map(|it| ("attack", it)));
        }
        Kind::Navi => {
            attacks.extend(catalog.navis[id].charge_attack.iter().map(|it| ("charge_attack", it)));
            attacks.extend(catalog.navis[id].tap_attack.iter().map(|it| ("tap_attack", it)));
        }
        Kind::Form => attacks.extend(catalog.forms[id].charge_attack.iter().map(|it| ("charge_attack", it))),
        Kind::Virus if catalog.viruses[id].brain.is_none() && catalog.viruses[id].passives.is_empty() => {
            attacks.extend(catalog.viruses[id].moves.iter().map(|(name, it)| (&name[..], it)));
        }
        _ => {}
    }
    let lint = |(name, _): (&str, _)| {
        let message =
            format!("`{name}` does nothing: give it a part, with damage or panels where that needs them");
        if kind == Kind::Virus {
            source.problem_at_string(name, message)
        } else {
            source.problem_at(name, message)
        }
    };
    attacks.into_iter().filter(|it| it.1.then.is_none() && !does_anything(&it.1.parts)).map(lint).collect()
}

fn does_anything(parts: &Timeline) -> bool {
    parts.beats().iter().any(|beat| match &beat.part {
        Part::Area { panels, .. } | Part::Panels { panels, .. } if panels.is_empty() => false,
        Part::Heal(0)
        | Part::Gauge(0)
        | Part::Status(_, 0)
        | Part::Shield(Shield::Plating(0), _)
        | Part::Shield(_, 0) => false,
        part @ (Part::Lob { .. }
        | Part::Scatter { .. }
        | Part::Mine { .. }
        | Part::Summon(_)
        | Part::Allies(_)) => part.inner().any(does_anything),
        part => part.hit().is_none_or(lands) || part.inner().any(does_anything),
    })
}

fn lands(hit: &Hit) -> bool {
    let amounts = [hit.damage, hit.root, hit.toss, hit.venom, hit.slow, hit.jam];
    amounts != [0; 6] || hit.stun || hit.shove.is_some() || hit.leaves.is_some()
}
