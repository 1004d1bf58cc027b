//! Definitions of everything a battle is made of, and the finding and checking of their files.

mod attack;
mod catalog;
mod check;
mod chip;
mod discover;
mod grid;
mod model;
mod navi;
mod parse;
mod shape;
mod stage;
mod store;
mod timeline;
mod virus;

pub use attack::{Anchor, Attack, Element, Hit, Look, Offset, Part, Pose, Shove, Status};
pub use catalog::{BehaviourNames, Catalog, Def, FighterDef, Role};
pub use check::check_art;
pub use chip::{ChipDef, Letter};
pub use grid::{COLUMNS, Dir, PanelId, PanelKind, PanelSet, ROWS, Side};
pub use model::{Clip, ModelInfo};
pub use navi::NaviDef;
pub use parse::{Problem, Source};
pub use shape::{Shape, Veer};
pub use stage::{EncounterDef, StageDef, Wind};
pub use store::{Layer, Store, StorePath};
pub use timeline::Timeline;
pub use virus::{Order, VirusDef};
