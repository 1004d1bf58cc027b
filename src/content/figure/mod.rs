//! What content says of a model. The crate `tidewire-model` opens it.

mod fit;

use serde::{Deserialize, Serialize};

use super::Art;

pub use fit::{Animation, Fit};

/// A model, with what its owner's file says about fitting it.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub model: Art,
    pub fit: Fit,
    /// It fights, so it gets the clips that it lacks, and a place for appendages.
    pub acts: bool,
}

impl From<Art> for Figure {
    fn from(model: Art) -> Self {
        Self { model, fit: Fit::default(), acts: false }
    }
}

/// The battle clips of the model contract.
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

impl Clip {
    pub const ALL: [Self; 11] = {
        use Clip::*;
        [Idle, Move, Shoot, Charge, Attack, Throw, Cast, Guard, Hurt, Defeat, Victory]
    };

    pub fn name(self) -> String {
        format!("{self:?}").to_uppercase()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|clip| clip.name().eq_ignore_ascii_case(name))
    }
}

/// The bones that the shared clips move. Each comes after its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Bone {
    Hips,
    Spine,
    Chest,
    Neck,
    Head,
    LeftUpperArm,
    LeftLowerArm,
    LeftHand,
    RightUpperArm,
    RightLowerArm,
    RightHand,
    LeftUpperLeg,
    LeftLowerLeg,
    LeftFoot,
    RightUpperLeg,
    RightLowerLeg,
    RightFoot,
}

impl Bone {
    pub const ALL: [Self; 17] = {
        use Bone::*;
        [
            Hips,
            Spine,
            Chest,
            Neck,
            Head,
            LeftUpperArm,
            LeftLowerArm,
            LeftHand,
            RightUpperArm,
            RightLowerArm,
            RightHand,
            LeftUpperLeg,
            LeftLowerLeg,
            LeftFoot,
            RightUpperLeg,
            RightLowerLeg,
            RightFoot,
        ]
    };
    /// The left, then the right, each from the body outward.
    pub const ARMS: [[Self; 3]; 2] = [
        [Self::LeftUpperArm, Self::LeftLowerArm, Self::LeftHand],
        [Self::RightUpperArm, Self::RightLowerArm, Self::RightHand],
    ];
    pub const LEGS: [[Self; 3]; 2] = [
        [Self::LeftUpperLeg, Self::LeftLowerLeg, Self::LeftFoot],
        [Self::RightUpperLeg, Self::RightLowerLeg, Self::RightFoot],
    ];

    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Hips => None,
            Self::LeftUpperArm | Self::RightUpperArm => Some(Self::Chest),
            Self::LeftUpperLeg | Self::RightUpperLeg => Some(Self::Hips),
            _ => Some(Self::ALL[self as usize - 1]),
        }
    }

    /// Such as `left_upper_arm`.
    pub fn name(self) -> String {
        let spaced = format!("{self:?}")
            .chars()
            .flat_map(|it| it.is_uppercase().then_some('_').into_iter().chain([it]))
            .collect::<String>();
        spaced[1..].to_lowercase()
    }

    /// By that name, or by VRM's `leftUpperArm`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| format!("{it:?}").eq_ignore_ascii_case(&name.replace(['_', ' '], "")))
    }
}
