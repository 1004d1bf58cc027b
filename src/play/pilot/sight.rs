//! All that a pilot knows of the enemy: what one look at the raft shows.

use tidewire_battle::{Activity, Battle, BattleId, Blow, Body, BodyKind, COUNTER_TICKS, Forecast, Source};
use tidewire_content::{Element, PanelId, PanelSet, Side};

/// A visible enemy. Its times count from the look.
#[derive(Clone)]
pub(super) struct Foe {
    id: BattleId,
    pub at: PanelId,
    pub covers: PanelSet,
    /// Where it goes back to once it is free, if it has sprung away.
    pub berth: Option<PanelId>,
    pub hp: u32,
    pub element: Option<Element>,
    pub is_navi: bool,
    pub is_guarding: bool,
    /// Ticks that it has been seen on this panel.
    pub still_for: u32,
    /// Ticks in which it cannot leave, cannot attack, and cannot be hurt.
    pub stuck_for: u32,
    pub busy_for: u32,
    pub immune_for: u32,
    /// The delays at which a hit is a counter.
    pub counter: std::ops::Range<u32>,
}

#[derive(Clone, Default)]
pub(super) struct Sight {
    /// The tick of fighting on which it was taken.
    pub time: u32,
    pub foes: Vec<Foe>,
    pub blows: Vec<Blow>,
    pub mines: PanelSet,
    pub supply: Option<PanelId>,
}

impl Sight {
    /// In place of what it held, whose room is used again.
    pub fn take(&mut self, battle: &Battle, side: Side, last: Option<&Self>) {
        let (Self { foes, blows, .. }, panels) = (&mut *self, battle.panels());
        foes.clear();
        blows.clear();
        battle.foresee(side.other(), |blow| blows.extend((!blow.is_summoned).then_some(blow)));
        for body in battle.fighters().filter(|body| body.is_trackable_by(side)) {
            let Some(at) = panels.locate(body.id) else { continue };
            expect_combo(battle, body, at, blows);
            let mut foe = Foe::seen(body, at, panels.berth_of(body.id));
            let before = last.and_then(|last| last.foes.iter().find(|it| (it.id, it.at) == (foe.id, foe.at)));
            foe.still_for = before.map_or(0, |before| before.still_for + 1);
            foes.push(foe);
        }
        self.mines = battle.mines().filter(|it| it.source.side != side).map(|it| it.at).collect();
        (self.time, self.supply) = (battle.round().fought, battle.weather().supply_panel());
    }
}

/// Somebody in a combo is likely to cut the same panels again.
fn expect_combo(battle: &Battle, body: &Body, at: PanelId, blows: &mut Vec<Blow>) {
    if let Activity::Action(action) = &body.activity
        && let Some(then) = action.attack.then.as_ref().filter(|_| !action.fumbled)
    {
        let opens = (u32::from(action.attack.windup) + u32::from(then.window.0)).saturating_sub(action.age);
        let delay = 1 + opens + u32::from(then.attack.windup);
        let lasts =
            (u32::from(action.attack.windup) + u32::from(then.window.1)).saturating_sub(action.age + opens);
        let on_blow = &mut |blow: Blow| blows.push(Blow { delay, lasts, ..blow });
        let mut ahead =
            Forecast::new(battle.panels(), battle.weather().wind, battle.obstacles(body.side), on_blow);
        ahead.attack(&action.attack, &Source::of(body), at);
    }
}

impl Foe {
    fn seen(body: &Body, at: PanelId, berth: Option<PanelId>) -> Self {
        let (at, doing, launch) = match &body.activity {
            Activity::Step(step) => (step.to, (step.length - step.age).into(), None),
            Activity::Action(action) => (at, action.attack.length() - action.age, action.launches_in()),
            Activity::LoweringGuard { left } => (at, (*left).into(), None),
            Activity::Idle | Activity::Guard(_) => (at, 0, None),
        };
        let is_navi = body.kind == BodyKind::Navi;
        let busy_for = doing.max(body.statuses.reels_for().into());
        let launch = launch.filter(|_| !is_navi).unwrap_or(0);
        Self {
            id: body.id,
            at,
            covers: if body.traits.wide { at.whole_column().collect() } else { PanelSet::from_iter([at]) },
            berth,
            hp: body.hp,
            element: body.element,
            is_navi,
            is_guarding: matches!(body.activity, Activity::Guard(_)),
            still_for: 0,
            stuck_for: busy_for.max(body.statuses.root.into()),
            busy_for,
            immune_for: body.statuses.invincible.into(),
            counter: launch.saturating_sub(COUNTER_TICKS)..launch,
        }
    }
}
