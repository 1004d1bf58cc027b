//! A battle's big moments: which one is being staged, and how far it has got. No rule reads any of it.

use bevy::prelude::*;
use tidewire_battle::{BattleId, Body, BodyKind, CueKind, Enemy};
use tidewire_content::{Clip, PanelId};
use tidewire_play::session::Session;

use super::posture::Posture;
use super::{Frame, Scene, SceneResources};

pub(super) fn plugin(app: &mut App) {
    app.owned_by::<Drama>(Scene::Battle).add_systems(OnEnter(Scene::Battle), raise_curtain);
    let direct = direct.run_if(in_state(Scene::Battle));
    app.add_systems(Update, direct.after(Frame::Advance).before(Frame::Show));
}

/// When an entering boss lands, and when a beaten one keels over and bursts.
const LANDING: f32 = 0.6;
const KEELING: f32 = 1.5;
const BURSTING: f32 = 2.4;
const DROP_HEIGHT: f32 = 5.0;
/// The end of a long moment, in which the camera goes back and the buttons are the battle's again.
pub(super) const CLOSING_SECONDS: f32 = 0.5;

/// From the least, which gives way to any other.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Occasion {
    Form,
    Counter,
    Signal,
    /// A boss has entered this one, counted from 1.
    Phase(usize),
    Entrance,
    LastBlow,
    /// A last blow that sinks a boss.
    Downfall,
}

/// What is seen and heard at one instant of a moment.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Beat {
    Landing,
    Roar,
    Blast,
    Burst,
}

impl Occasion {
    pub fn seconds(self) -> f32 {
        match self {
            Self::Counter => 0.45,
            Self::Form | Self::Signal => 0.7,
            Self::LastBlow => 1.3,
            Self::Phase(_) => 2.0,
            Self::Entrance => 3.2,
            Self::Downfall => 3.6,
        }
    }

    /// For how long the battle stands still.
    fn stop(self) -> f32 {
        match self {
            Self::Counter => 0.1,
            Self::Form => 0.12,
            Self::Signal | Self::LastBlow | Self::Downfall => 0.2,
            Self::Phase(_) | Self::Entrance => self.seconds(),
        }
    }

    /// It is a little scene of a boss's, and not a jolt.
    pub fn is_staged(self) -> bool {
        matches!(self, Self::Phase(_) | Self::Entrance | Self::Downfall)
    }

    fn beats(self) -> &'static [(f32, Beat)] {
        use Beat::*;
        match self {
            Self::Entrance => &[(LANDING, Landing), (1.25, Roar)],
            Self::Phase(_) => &[(0.15, Blast), (0.75, Roar)],
            Self::Downfall => &[
                (0.3, Blast),
                (0.6, Blast),
                (0.85, Blast),
                (1.05, Blast),
                (1.25, Blast),
                (KEELING, Roar),
                (BURSTING, Burst),
            ],
            _ => &[],
        }
    }
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub occasion: Occasion,
    pub who: BattleId,
    pub age: f32,
    /// On the frame before.
    last_age: f32,
    /// Nothing can land while it lasts, so the camera may leave the rest of the raft.
    pub is_close: bool,
}

#[derive(Resource)]
pub struct Drama {
    pub moment: Option<Moment>,
    /// Only people at this machine play, so the battle can wait.
    can_stop: bool,
}

impl Drama {
    pub fn advance(&mut self, seconds: f32) {
        if let Some(moment) = &mut self.moment {
            (moment.last_age, moment.age) = (moment.age, moment.age + seconds);
        }
        self.moment.take_if(|it| it.last_age >= it.occasion.seconds());
    }

    /// The moment for which the battle stands still.
    pub fn stopping(&self) -> Option<Moment> {
        self.moment.filter(|it| self.can_stop && it.age < it.occasion.stop())
    }

    /// A scene of a boss's that has the screen to itself.
    pub fn staged(&self) -> Option<Moment> {
        let has_time = |it: &Moment| self.can_stop || it.occasion == Occasion::Downfall;
        self.moment
            .filter(|it| it.occasion.is_staged() && it.age < it.occasion.seconds() - CLOSING_SECONDS)
            .filter(has_time)
    }

    pub fn skip(&mut self) {
        if let Some(moment) = &mut self.moment {
            moment.age = moment.age.max(moment.occasion.seconds() - CLOSING_SECONDS);
        }
    }

    /// Those that fall on this frame.
    pub(super) fn beats(&self) -> impl Iterator<Item = (Beat, BattleId)> {
        self.moment.into_iter().flat_map(|it| {
            let due = it.occasion.beats().iter().filter(move |(at, _)| (it.last_age..it.age).contains(at));
            due.map(move |&(_, beat)| (beat, it.who))
        })
    }

    /// A boss's pose in its scene, and how it is moved and swollen.
    pub(super) fn acting(&self, who: BattleId) -> Option<(Posture, Transform)> {
        let has_time = |it: &Moment| self.can_stop || it.occasion == Occasion::Downfall;
        let Moment { occasion, age, .. } = self.moment.filter(|it| it.who == who).filter(has_time)?;
        let part = |from: f32, to: f32| ((age - from) / (to - from)).clamp(0.0, 1.0);
        let once = |clip, from, to| Posture { clip, progress: Some(part(from, to)) };
        let swell = |from, to| (part(from, to) * std::f32::consts::PI).sin();
        let shudder = Transform::from_xyz(0.035 * (age * 55.0).sin(), 0.0, 0.0);
        Some(match occasion {
            Occasion::Entrance if age < LANDING => {
                let fall = Transform::from_xyz(0.0, DROP_HEIGHT * (1.0 - part(0.0, LANDING).powi(3)), 0.0);
                (Posture::IDLE, fall)
            }
            Occasion::Entrance => {
                let (squash, size) = (0.22 * swell(LANDING, 0.9), 1.0 + 0.12 * swell(1.1, 2.3));
                let scale = Vec3::new(1.0 + squash / 2.0, 1.0 - squash, 1.0 + squash / 2.0) * size;
                (once(Clip::Cast, 0.8, 2.5), Transform::from_scale(scale))
            }
            Occasion::Phase(_) if age < 0.45 => (once(Clip::Hurt, 0.0, 0.6), shudder),
            Occasion::Phase(_) => (
                once(Clip::Cast, 0.45, 1.6),
                Transform::from_scale(Vec3::splat(1.0 + 0.15 * swell(0.6, 1.6))),
            ),
            Occasion::Downfall if age < KEELING => {
                (Posture { clip: Clip::Hurt, progress: Some(0.3 + 0.15 * (age * 14.0).sin()) }, shudder)
            }
            Occasion::Downfall => {
                let size = 1.0 - part(BURSTING, BURSTING + 0.15);
                (once(Clip::Defeat, KEELING, BURSTING), Transform::from_scale(Vec3::splat(size)))
            }
            _ => return None,
        })
    }

    fn begin(&mut self, occasion: Occasion, who: BattleId, session: &Session) {
        let is_marked = session.battle().warned_panels().next().is_some();
        let is_close = occasion >= Occasion::LastBlow || occasion.is_staged() && self.can_stop && !is_marked;
        if self.moment.is_none_or(|it| it.occasion < occasion) {
            self.moment = Some(Moment { occasion, who, age: 0.0, last_age: 0.0, is_close });
        }
    }
}

fn raise_curtain(session: Res<Session>, mut commands: Commands) {
    let can_stop = session.has_person() && !session.plan.seating.is_shared();
    let (mut drama, battle) = (Drama { moment: None, can_stop }, session.battle());
    let is_a_debut = can_stop && battle.tick() == 0 && session.trainer.is_none();
    if let Some(boss) = battle.bodies().find(|it| it.kind == BodyKind::Boss).filter(|_| is_a_debut) {
        drama.begin(Occasion::Entrance, boss.id, &session);
    }
    commands.insert_resource(drama);
}

fn direct(session: Res<Session>, mut drama: ResMut<Drama>) {
    let battle = session.battle();
    let fighter_at = |at: PanelId| {
        let fallen = || battle.bodies().filter(|it| it.fell_at == Some(at)).last();
        battle.panels()[at].occupant.and_then(|id| battle.get::<Body>(id)).or_else(fallen)
    };
    // Online, a last blow can be taken back, and a replay can be wound back.
    drama.moment.take_if(|it| it.occasion >= Occasion::LastBlow && battle.outcome().is_none());
    for cue in session.cues() {
        let called = match cue.kind {
            CueKind::Transformed { at } => fighter_at(at).map(|it| (Occasion::Form, it.id)),
            CueKind::Countered { at } => fighter_at(at).map(|it| (Occasion::Counter, it.id)),
            CueKind::Signalled { who } => Some((Occasion::Signal, who)),
            CueKind::Enraged { at } => fighter_at(at)
                .filter(|it| it.kind == BodyKind::Boss)
                .and_then(|it| Some((Occasion::Phase(battle.get::<Enemy>(it.id)?.phase + 1), it.id))),
            CueKind::Defeated { at, kind } if kind != BodyKind::Crate && battle.outcome().is_some() => {
                let occasion = if kind == BodyKind::Boss { Occasion::Downfall } else { Occasion::LastBlow };
                fighter_at(at).map(|it| (occasion, it.id))
            }
            _ => None,
        };
        if let Some((occasion, who)) = called {
            drama.begin(occasion, who, &session);
        }
    }
}
