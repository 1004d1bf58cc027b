//! The names that other people's models give the clips of the contract.

use std::collections::BTreeMap;

use tidewire_content::Clip;

use super::ARM;
use crate::names::{has_any, words};

/// Words of an animation that is a variant, or no motion at all.
const SECOND_BEST: &str =
    "left right back backward backwards strafe jump air sit lie crouch swim start end to pose";
const NEVER_IDLE: &str = "jump fall sit lie pose tpose static bind rest";

/// The likeliest comes first.
fn likely_words(clip: Clip) -> &'static str {
    match clip {
        Clip::Idle => "idle idling stand standing breathing wait flying",
        Clip::Move => "move run running sprint jog walk walking dash",
        Clip::Shoot => "shoot shooting fire firing shot",
        Clip::Charge => "charge aiming aim",
        Clip::Attack => "attack melee slash swing punch punching bite kick",
        Clip::Throw => "throw throwing toss",
        Clip::Cast => "cast spellcast spell magic interact",
        Clip::Guard => "guard blocking block defend",
        Clip::Hurt => "hurt hit damage damaged flinch pain",
        Clip::Defeat => "defeat death die dying dead",
        Clip::Victory => "victory cheer win celebrate dance wave",
    }
}

/// For each clip, the plainest of the names that hold one of its likely words.
pub(super) fn match_names(names: &[String]) -> BTreeMap<Clip, usize> {
    let named: Vec<_> = names
        .iter()
        .map(|name| of_action(name))
        .zip(0..)
        .filter(|&(_, at)| !names[at].starts_with(ARM))
        .collect();
    let best = |clip: Clip| {
        let ranked = named.iter().filter_map(|(words, at)| {
            let rank = likely_words(clip).split(' ').position(|word| has_any(words, word))?;
            let others = Clip::ALL.iter().filter(|&&other| other != clip).copied().map(likely_words);
            let lints = others.chain([SECOND_BEST]).filter(|these| has_any(words, these)).count();
            Some((lints, rank, names[*at].len(), *at))
        });
        ranked.min().map(|(.., at)| (clip, at))
    };
    Clip::ALL.into_iter().filter_map(best).collect()
}

/// Blender puts the armature's name before a bar.
fn of_action(name: &str) -> Vec<String> {
    words(name.split_once('|').map_or(name, |(_, action)| action))
}

/// An animation whose name says nothing. Any motion is better to stand in than the pose that a model was rigged in.
pub(super) fn any_idle(names: &[String]) -> Option<usize> {
    let says_something = |words: &[String]| {
        Clip::ALL.into_iter().map(likely_words).chain([NEVER_IDLE]).any(|these| has_any(words, these))
    };
    names.iter().position(|it| !it.starts_with(ARM) && !says_something(&of_action(it)))
}
