//! What a finished battle earns, how the result shows it, and where it is kept while the game runs.

use bevy::prelude::*;

use super::Launch;
use super::chip_card::chip_picture;
use super::menu::Choices;
use super::overlays::RESULT_DELAY;
use super::play::Playing;
use super::theme::*;
use crate::audio::Speaker;
use crate::battle::{Body, Card, Record};
use crate::content::{Catalog, Def, FormDef, Rarity};
use crate::prize::{Rating, rewards, temper_for};
use crate::session::Session;
use crate::view::{Frame, Library, SessionChanged};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spoils>().init_resource::<Locker>();
    app.add_observer(|_: On<SessionChanged>, mut spoils: ResMut<Spoils>| *spoils = default());
    app.add_systems(Update, share_out.in_set(Frame::Show));
    let pin = pin_medals.run_if(resource_exists::<Session>);
    app.add_systems(Update, pin.after(Frame::Overlay));
}

const MEDAL_SECONDS: f32 = 0.11;

/// All that has been won since the game was started.
#[derive(Resource, Default)]
pub(super) struct Locker {
    pub prizes: Vec<Card>,
    pub tempers: Vec<Def<FormDef>>,
    /// A place in `tempers`.
    worn: Option<usize>,
}

impl Locker {
    pub fn temper(&self) -> Option<&Def<FormDef>> {
        self.tempers.get(self.worn?)
    }

    /// What has lost its file stays as it was won.
    pub fn renew(&mut self, catalog: &Catalog) {
        for Card { def, .. } in &mut self.prizes {
            *def = catalog.chip(&def.id).unwrap_or_else(|_| def.clone());
        }
        for temper in &mut self.tempers {
            *temper = catalog.form(&temper.id).unwrap_or_else(|_| temper.clone());
        }
    }

    pub fn change_temper(&mut self) {
        self.worn = Some(self.worn.map_or(0, |place| place + 1)).filter(|&place| place < self.tempers.len());
    }
}

/// Of the battle on show.
#[derive(Resource, Default)]
pub(super) struct Spoils {
    rated: Option<(Rating, Record, u16)>,
    chips: Vec<Card>,
    temper: Option<Def<FormDef>>,
    /// Whether the menu has an encounter after this one.
    pub leads_on: bool,
}

fn share_out(
    session: Res<Session>,
    launch: Res<Launch>,
    choices: Res<Choices>,
    mut spoils: ResMut<Spoils>,
    mut locker: ResMut<Locker>,
) {
    let battle = session.battle();
    let is_won = battle.outcome() == Some(session.hero_side().into()) && spoils.rated.is_none();
    let (true, Some(encounter), Some(hero)) =
        (is_won, &session.plan.encounter, battle.get::<Body>(Session::HERO))
    else {
        return;
    };
    let rating = Rating::new(battle.round().fought, encounter.par, &hero.record);
    let is_new = |temper: &Def<FormDef>| locker.tempers.iter().all(|owned| owned.id != temper.id);
    *spoils = Spoils {
        rated: Some((rating, hero.record, encounter.par)),
        chips: rewards(&launch.catalog, encounter, rating.rank(), session.plan.setup.seed),
        temper: temper_for(&launch.catalog, &hero.record).filter(is_new),
        leads_on: session.has_person() && choices.has_next(encounter),
    };
    if session.has_person() {
        locker.prizes.extend_from_slice(&spoils.chips);
        locker.tempers.extend(spoils.temper.clone());
    }
}

/// With its turn to be pinned on, from 1.
#[derive(Component)]
struct Medal(u32);

fn pin_medals(
    mut medals: Query<(&Medal, &mut UiTransform)>,
    playing: Res<Playing>,
    mut last_turn: Local<u32>,
    mut speaker: Speaker,
) {
    let turn = playing.since_finish.saturating_sub(RESULT_DELAY).as_secs_f32() / MEDAL_SECONDS;
    for (&Medal(own), mut transform) in &mut medals {
        transform.scale =
            Vec2::splat(EaseFunction::BackOut.sample_clamped((turn - own as f32) / 1.5).max(0.01));
        if own > *last_turn && own == turn as u32 {
            speaker.play(|sounds| &sounds.medal);
        }
    }
    *last_turn = turn as u32;
}

pub(super) fn show_spoils(
    spoils: &Spoils,
    library: &Library,
    theme: Theme,
    board: &mut ChildSpawnerCommands,
) {
    let Some((rating, record, par)) = spoils.rated else { return };
    board.spawn(theme.line(format!("Rating: {:?}", rating.rank()), 30.0, VIOLET));
    let lines = [
        (format!("Time, against {}:{:02}", par / 60, par % 60), rating.time, Rating::FULL.time),
        (format!("Hits taken: {}", record.hits_taken), rating.hits, Rating::FULL.hits),
        (format!("Counters: {}", record.counters), rating.counters, Rating::FULL.counters),
    ];
    let mut turns = 1..;
    for (words, marks, full) in lines {
        board.spawn(Node { width: px(370), ..row(2.0) }).with_children(|line| {
            line.spawn((
                Node { width: px(240), ..default() },
                theme.fitted(&words, 20.0, [236.0, 26.0], INK),
            ));
            for mark in 0..full {
                let socket = ImageNode::new(theme.0.medal.clone()).with_color(Color::BLACK.with_alpha(0.3));
                let mut socket = line.spawn((sized(30.0, 30.0), socket));
                if mark < marks
                    && let Some(turn) = turns.next()
                {
                    socket.with_child((Medal(turn), icon(&theme.0.medal, 30.0)));
                }
            }
        });
    }
    board.spawn(row(8.0)).with_children(|prizes| {
        for Card { def, letter } in &spoils.chips {
            let color = if def.rarity == Rarity::Common { FADED_INK } else { VIOLET };
            let grade =
                children![theme.flag(*letter, 20.0), theme.line(format!("{:?}", def.rarity), 16.0, color)];
            let words = children![theme.fitted(&def.name, 18.0, [120.0, 34.0], INK), (row(6.0), grade)];
            let prize = Node { padding: UiRect::all(px(3)), width: px(208), ..row(5.0) };
            prizes.spawn((
                plate(prize, Color::WHITE, 2.0, 8.0),
                children![chip_picture(def, 72.0, library), (column(0.0), words)],
            ));
        }
    });
    if let Some(temper) = &spoils.temper {
        board.spawn(theme.fitted(
            &format!("New temper in the menu: {}", temper.name),
            20.0,
            [420.0, 30.0],
            VERMILION,
        ));
    }
    board.spawn(theme.rope());
}
