//! Running attacks: from a fighter's wind-up to damage written on panels.

mod action;
mod cast;
mod field;
mod fixture;
mod forecast;
mod lob;
mod missile;
mod perform;
mod summon;
mod warning;

use tidewire_content::{Anchor, Beat, Boost, ChipDef, Def, Means, PanelId, Pose, Side, Veer};

use super::sequence::Need;
use super::{BattleId, Body, BodyKind, Panels, Round, Rules, Stage};

pub use action::Action;
pub(super) use action::Reserved;
pub(super) use cast::Cast;
pub(super) use field::Room;
pub use fixture::{Crate, Mine};
pub use forecast::{Blow, Forecast};
pub use lob::Lob;
pub use missile::Missile;
pub use summon::{SUMMON_ENTRANCE_TICKS, SUMMON_EXIT_TICKS, Summons};
pub use warning::{NOTICE_TICKS, Threats};

pub(super) fn plugin(rules: &mut Rules) {
    rules.component::<Cast>().component::<Lob>().component::<Missile>();
    rules.component::<Crate>().component::<Mine>().shared_resource::<Summons>().shared_resource::<Room>();
    rules.system(Stage::Act, action::advance_actions);
    rules.with::<Crate>().system(Stage::Act, fixture::work_crates).and().only_if(fixture::age_crates);
    rules.with::<Crate>().system(Stage::Settle, fixture::burst_crates).and().only_for(|it| it.hp == 0);
    rules.with::<Mine>().system(Stage::Act, fixture::work_mines);
    rules.system(Stage::Strike, field::measure_room);
    // A lob that lands starts a cast, and a cast starts missiles, all on one tick.
    rules.with::<Lob>().system(Stage::Strike, lob::land_lobs).and().only_if(lob::fly_lobs);
    rules.with::<Cast>().system(Stage::Strike, cast::advance_casts);
    rules.with::<Missile>().system(Stage::Strike, missile::advance_missiles);
    rules.shared_resource::<Threats>().system(Stage::Warn, warning::forget_threats_and_signs);
    rules.system(Stage::Warn, warning::mark_panels).closing();
    rules.system(Stage::Round, summon::run_summons).only_when(Need::Summons);
}

/// What sort of attack a hit belongs to, which decides what a parry or a wind-up makes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grade {
    /// Parrying it stuns nobody, and it springs no trap.
    PlainShot,
    /// A virus's move, or a link of a combo.
    Common,
    /// A chip, a charge shot or a finisher: it can counter.
    CanCounter,
    /// From a crate, a mine, a trap or an ally. Parrying it stuns nobody, and it is not reflected.
    Remote,
}

/// Who launched an attack and how it was aimed. It outlives the attacker.
#[derive(Clone, Debug, Hash)]
pub struct Source {
    /// Who is credited with its hits.
    pub attacker: BattleId,
    pub side: Side,
    /// The chip that it came from.
    pub chip: Option<Def<ChipDef>>,
    /// The entity that has that chip's marker, if it has one.
    pub used_chip: Option<BattleId>,
    /// Where the nearest visible enemy stood when the wind-up began.
    pub target: Option<PanelId>,
    /// The way that the attacker aimed it.
    pub veer: Veer,
    /// Columns to the right that the thrower added to a lob.
    pub lean: i32,
    /// From the boosters that were hoisted after its chip.
    pub boost: Boost,
    /// What a parry or a wind-up makes of it.
    pub grade: Grade,
    /// Whether it marks the panels that it is about to hit.
    pub warns: bool,
    /// It runs while the battle is held still, and only then.
    pub summoned: bool,
    /// What it was made with, and in which pose, for triggers' conditions.
    pub means: Option<Means>,
    pub pose: Option<Pose>,
    /// How many triggers have led to it.
    pub depth: u8,
    /// The last of them, by its place in the attacker's [`Passives::triggers`](crate::Passives::triggers).
    pub trigger: Option<usize>,
}

impl Source {
    /// For an attack that this body makes, aimed at nobody. A virus's lays warning rings.
    pub fn of(body: &Body) -> Self {
        Self { warns: body.kind != BodyKind::Navi, ..Self::new(body.id, body.side) }
    }

    /// The same for a fighter by its id, with no warning rings.
    pub fn new(attacker: BattleId, side: Side) -> Self {
        Self {
            attacker,
            side,
            chip: None,
            used_chip: None,
            target: None,
            veer: Veer::Straight,
            lean: 0,
            boost: Boost::default(),
            grade: Grade::Common,
            warns: false,
            summoned: false,
            means: None,
            pose: None,
            depth: 0,
            trigger: None,
        }
    }

    /// The source of what this attack leaves behind to act later.
    pub fn left_behind(&self) -> Self {
        Self { grade: Grade::Remote, summoned: false, veer: Veer::Straight, lean: 0, ..self.clone() }
    }

    /// Whether its attack goes on just now.
    fn runs_in(&self, round: &Round) -> bool {
        self.summoned == round.held
    }

    /// With nobody to aim at, the target is the mirror of the origin.
    fn anchor(&self, anchor: Anchor, origin: PanelId) -> PanelId {
        match anchor {
            Anchor::Origin => origin,
            Anchor::Target => self.target.unwrap_or(origin.mirrored()),
            Anchor::Ours => self.side.middle(),
            Anchor::Theirs => self.side.other().middle(),
        }
    }

    fn origin_of(&self, beat: &Beat, origin: PanelId) -> Option<PanelId> {
        beat.by.from(self.anchor(beat.from, origin), self.side)
    }

    /// Where a lunge ends: the last panel with room before somebody else is in the way.
    fn lunge_end(&self, origin: PanelId, range: std::num::NonZeroU8, panels: &Panels) -> Option<PanelId> {
        let is_own = |at: PanelId| panels[at].occupant == Some(self.attacker);
        let clear =
            self.row_ahead(origin, Some(range)).take_while(|&at| panels[at].occupant.is_none() || is_own(at));
        clear.filter(|&at| panels[at].has_room() || is_own(at)).last()
    }

    /// Whether its user goes along with a lunge or a leap.
    fn is_in_person(&self) -> bool {
        self.grade != Grade::Remote
    }

    fn row_ahead(
        &self,
        origin: PanelId,
        range: Option<std::num::NonZeroU8>,
    ) -> impl Iterator<Item = PanelId> + use<> {
        origin.ray(self.side.facing()).take(range.map_or(usize::MAX, |range| range.get().into()))
    }
}
