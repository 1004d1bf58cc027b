//! Upgrade files, and what one makes of a chip.

use super::definition::{Context, Definition, definition};
use super::{Art, ChipDef, Def, Medium, Rework};

/// Between a chip's id and its upgrade's, as in `flare+wide`.
pub const UPGRADE_MARK: char = '+';

definition! {
    UpgradeDef from UpgradeFile as "Upgrade";
    required {
        /// It goes before the chip's.
        name: String,
        change: Rework,
    }
    defaulted {
        text: String,
    }
    optional {}
}

impl Definition for UpgradeDef {
    type File = UpgradeFile;

    fn build(file: UpgradeFile, parent: Option<&Self>, context: &Context) -> Self {
        let mut upgrade = file.over(parent, context);
        context.link_parts(&mut upgrade.change.also);
        upgrade
    }

    fn art(&self) -> Vec<(Medium, &Art)> {
        Vec::new()
    }
}

/// It keeps the chip's id, so that it hoists and fuses as before. None if the upgrade does not suit it.
pub fn upgraded(chip: &Def<ChipDef>, upgrade: &Def<UpgradeDef>) -> Option<Def<ChipDef>> {
    let before = chip.attack.as_ref().filter(|_| chip.upgrade.is_none())?;
    let mut after = upgrade.change.applied_to(before)?;
    after.all_parts_mut().iter().all(|it| it.ends_in_time()).then_some(())?;
    Some(chip.with(ChipDef {
        name: format!("{} {}", upgrade.name, chip.name),
        text: format!("{} {}", chip.text, upgrade.text),
        attack: Some(after),
        upgrade: Some(upgrade.id.clone()),
        ..ChipDef::clone(chip)
    }))
}

impl super::Entry<ChipDef> {
    /// With its upgrade, as the catalog finds it.
    pub fn full_id(&self) -> String {
        self.upgrade.as_ref().map_or(self.id.clone(), |upgrade| format!("{}{UPGRADE_MARK}{upgrade}", self.id))
    }
}
