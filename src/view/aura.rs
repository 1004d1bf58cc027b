//! Pictures that go about with a puppet: its shadow, what it is doing, and its statuses.

use bevy::prelude::*;
use tidewire_battle::{Activity, Body, BodyKind, Navi};
use tidewire_content::{Attack, Part, Shield};
use tidewire_play::session::Session;

use super::flipbooks::Act;
use super::model::Rig;
use super::puppet::shadow_of;
use super::stamp::{Art, Stamps, lying, over, standing, standing_behind};
use super::{Flipbooks, Frame, Puppet, Sprites, palette, shows_a_battle};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, stamp_auras.run_if(shows_a_battle).in_set(Frame::Overlay));
}

const LOOP_SECONDS: f32 = 0.55;
const CHARGED_SIZE: Vec2 = Vec2::new(1.05, 0.62);
const WIND_UP_SIZE: f32 = 0.56;
/// From the attach point to the tip of a usual weapon.
const WEAPON_REACH: f32 = 0.42;

struct Aura<'a> {
    body: &'a Body,
    feet: Vec3,
    height: f32,
    weapon: Vec3,
    turns: f32,
    sprites: &'a Sprites,
    books: &'a Flipbooks,
    stamps: &'a mut Stamps,
}

fn stamp_auras(
    puppets: Query<(&Puppet, &Rig)>,
    nodes: Query<&GlobalTransform>,
    session: Res<Session>,
    time: Res<Time>,
    sprites: Res<Sprites>,
    books: Res<Flipbooks>,
    mut stamps: ResMut<Stamps>,
) {
    let battle = session.battle();
    for (puppet, rig) in puppets.iter().filter(|(puppet, _)| puppet.is_on_show()) {
        let Some(body) = battle.get::<Body>(puppet.id) else { continue };
        let (feet, height) = (puppet.place, rig.info.size.y);
        if body.hp > 0 || body.kind == BodyKind::Navi {
            shadow_of(feet, body.traits.wide, &sprites, &mut stamps);
        }
        if body.hp == 0 || battle.outcome().is_some() {
            continue;
        }
        let hand = rig.wrist(&nodes);
        let ahead = Vec3::X * body.side.ahead() as f32;
        let weapon = hand.unwrap_or(feet + Vec3::Y * height * 0.6 + ahead * 0.2) + ahead * WEAPON_REACH;
        let turns = time.elapsed_secs() / LOOP_SECONDS + puppet.id.0 as f32 * 0.37;
        let (sprites, books, stamps) = (&*sprites, &*books, &mut *stamps);
        let mut aura = Aura { body, feet, height, weapon, turns, sprites, books, stamps };
        aura.statuses();
        aura.activity(session.between_ticks());
        if let Some(navi) = battle.get::<Navi>(puppet.id) {
            aura.charge(navi);
        }
    }
}

impl Aura<'_> {
    fn facing(&self, size: f32) -> Vec2 {
        Vec2::new(self.body.side.ahead() as f32, 1.0) * size
    }

    fn statuses(&mut self) {
        let (has, books) = (self.body.statuses, self.books);
        let lasting = [
            (has.stun, &books.stun),
            (has.root, &books.root),
            (has.venom, &books.venom),
            (has.slow, &books.slow),
            (has.jam, &books.jam),
            (has.floating, &books.floating),
            (has.steadfast, &books.steadfast),
            (has.mending, &books.mending),
            (has.invisible, &books.invisible),
            (has.invincible, &books.invincible),
        ];
        let shield = self.body.shielding.as_ref().and_then(|worn| match worn.shield {
            Shield::Barrier(_) => Some(&books.barrier),
            Shield::Plating(_) => Some(&books.plating),
            Shield::Reflector => Some(&books.reflector),
            Shield::Trap { .. } => None,
        });
        let size = 1.1 * self.height.clamp(0.8, 1.2);
        let strips = lasting.into_iter().filter(|&(left, _)| left > 0).map(|(_, strip)| strip).chain(shield);
        for (layer, strip) in strips.enumerate() {
            // At one depth they would change places from frame to frame.
            let place = standing_behind(over(self.feet, size), self.facing(size), -0.7 - 0.01 * layer as f32);
            self.stamps.play(Art::strip(strip), self.turns, place);
        }
    }

    fn activity(&mut self, between_ticks: f32) {
        let chest = self.feet + Vec3::Y * self.height * 0.5;
        let ring = Art::still(&self.sprites.ring);
        match &self.body.activity {
            Activity::Guard(guard) => {
                let before = chest + Vec3::X * 0.3 * self.body.side.ahead() as f32;
                self.stamps.put(Art::still(&self.sprites.shield), standing(before, Vec2::new(0.5, 0.85)));
                if guard.parry_left > 0 {
                    self.stamps.put(ring, standing_behind(before, Vec2::new(0.7, 1.1), -0.95));
                }
            }
            Activity::Action(action) => {
                let age = action.age as f32 + between_ticks;
                if action.launches_in().is_some() {
                    self.wind_up(&action.attack, (age - 1.0) / f32::from(action.attack.windup));
                }
                if action.can_chain() {
                    let size = Vec2::splat(1.7 - 1.1 * age / action.attack.length() as f32);
                    self.stamps.put(ring.tinted(palette::VERDIGRIS), standing(chest, size));
                }
                if self.body.is_open_to_counter() {
                    // Beside the head, so that it hides neither the wind-up nor the row behind.
                    let beside = Vec3::new(0.42 * self.body.side.ahead() as f32, self.height.min(1.1), 0.0);
                    let place = standing(self.feet + beside, Vec2::splat(0.42));
                    self.stamps.put(Art::still(&self.sprites.spark), place);
                }
            }
            _ => {}
        }
    }

    fn charge(&mut self, navi: &Navi) {
        let Some(attack) = navi.kit.charge_attack.as_ref().filter(|_| navi.is_charging()) else { return };
        if navi.is_charged() {
            // Deep enough to clear the boots, and low enough to leave the row behind in view.
            let size = self.facing(1.0) * CHARGED_SIZE;
            let place = standing_behind(over(self.feet, size.y) + Vec3::Y * 0.08, size, 0.3);
            self.stamps.play(Art::strip(&self.books.charged), self.turns * 1.5, place);
            self.wind_up(attack, 0.67 + 0.33 * (self.turns * 4.0).fract());
        } else {
            let ring = lying(self.feet.with_y(0.03), Vec2::splat(0.3 + 0.6 * navi.charge_share()));
            self.stamps.put(Art::still(&self.sprites.ring).tinted(palette::VERDIGRIS), ring);
            self.wind_up(attack, navi.charge_share() * 0.67);
        }
    }

    fn wind_up(&mut self, attack: &Attack, progress: f32) {
        if let Some(look) = attack.parts.find(&Part::look) {
            let place = standing(self.weapon, self.facing(WIND_UP_SIZE));
            self.stamps.play(self.books.of(look, Act::WindUp), progress.clamp(0.0, 0.99), place);
        }
    }
}
