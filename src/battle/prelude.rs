//! What markers and battle tests are written with.

// The derives expand to paths that begin with this name, so a crate needs no dependency of its own on it.
#[doc(no_inline)]
pub use bevy_ecs;
#[doc(no_inline)]
pub use bevy_ecs::prelude::{
    Commands, Component, Entity, EntityCommands, Has, Or, Populated, Query, Res, ResMut, Resource, With,
    Without,
};
pub use tidewire_content::{
    Anchor, Attack, Boost, Catalog, ChipDef, Def, Dir, Element, FollowUp, Hit, HitChange, InvalidValue, Look,
    NaviDef, Offset, PanelId, PanelKind, PanelSet, Part, Pose, Problem, Rework, Role, Shield, Shove, Side,
    Status, Tide, Timeline, UnknownId, Veer, VirusDef,
};

pub use crate::{
    Action, Activity, Advice, ArmOut, Battle, BattleCommands, BattleEvent, BattleEvents, BattleId, Body,
    BodyKind, Button, Buttons, Cause, Chip, Crate, Deck, Dice, DuplicateName, Enemy, Game, Grade, Hoists,
    Kit, Launch, Missile, Navi, Outcome, Panel, Panels, PendingHit, Phase, Round, Rules, SetupError, Sign,
    Signs, Source, Stage, StatusKind, Statuses, SystemsWith, TICKS_A_SECOND, TestBattle, TestFighter,
    TestSetup, Threats, Traits, UsedChip, Weather, in_order, nearest_enemy,
};
