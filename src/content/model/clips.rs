//! The battle clips of the model contract, and the names that other people's models give them.

use std::collections::BTreeMap;

use super::{ARM, has_any, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Clip {
    Idle,
    Move,
    Shoot,
    Charge,
    Attack,
    Throw,
    Cast,
    Guard,
    Hurt,
    Defeat,
    Victory,
}

/// Words of an animation that is a variant, or no motion at all.
const SECOND_BEST: &str =
    "left right back backward backwards strafe jump air sit lie crouch swim start end to pose";
const NEVER_IDLE: &str = "jump fall sit lie pose tpose static bind rest";

impl Clip {
    pub const ALL: [Self; 11] = {
        use Clip::*;
        [Idle, Move, Shoot, Charge, Attack, Throw, Cast, Guard, Hurt, Defeat, Victory]
    };

    pub fn name(self) -> String {
        format!("{self:?}").to_uppercase()
    }

    /// The likeliest comes first.
    fn likely_words(self) -> &'static str {
        match self {
            Self::Idle => "idle idling stand standing breathing wait flying",
            Self::Move => "move run running sprint jog walk walking dash",
            Self::Shoot => "shoot shooting fire firing shot",
            Self::Charge => "charge aiming aim",
            Self::Attack => "attack melee slash swing punch punching bite kick",
            Self::Throw => "throw throwing toss",
            Self::Cast => "cast spellcast spell magic interact",
            Self::Guard => "guard blocking block defend",
            Self::Hurt => "hurt hit damage damaged flinch pain",
            Self::Defeat => "defeat death die dying dead",
            Self::Victory => "victory cheer win celebrate dance wave",
        }
    }
}

/// For each clip, the plainest of the names that hold one of its likely words.
pub(super) fn match_names(names: &[String]) -> BTreeMap<Clip, usize> {
    // Blender puts the armature's name before a bar.
    let of_action = |name: &str| words(name.split_once('|').map_or(name, |(_, action)| action));
    let named: Vec<_> = names
        .iter()
        .map(|name| of_action(name))
        .zip(0..)
        .filter(|&(_, at)| !names[at].starts_with(ARM))
        .collect();
    let best = |clip: Clip| {
        let ranked = named.iter().filter_map(|(words, at)| {
            let rank = clip.likely_words().split(' ').position(|word| has_any(words, word))?;
            let others = Clip::ALL.iter().filter(|&&other| other != clip).map(|other| other.likely_words());
            let lints = others.chain([SECOND_BEST]).filter(|these| has_any(words, these)).count();
            Some((lints, rank, names[*at].len(), *at))
        });
        ranked.min().map(|(.., at)| (clip, at))
    };
    let mut clips: BTreeMap<_, _> = Clip::ALL.into_iter().filter_map(best).collect();
    // Any motion is better to stand in than the pose that the model was rigged in.
    let is_free = |words: &[String]| {
        !Clip::ALL.iter().map(|it| it.likely_words()).chain([NEVER_IDLE]).any(|these| has_any(words, these))
    };
    if let Some(&(_, at)) = named.iter().find(|(words, _)| is_free(words)) {
        clips.entry(Clip::Idle).or_insert(at);
    }
    clips
}
