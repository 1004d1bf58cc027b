//! Gives a fighter its facing, the clips that it lacks, and a place for appendages.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy_math::{Mat4, Vec3};
use tidewire_content::{Bone, Clip};

use super::choices::{Choices, Wanted};
use super::{ATTACH, clips, facing, hands, mount};
use crate::body::Body;
use crate::humanoid::{self, Evidence, Frame, SharedClip, Skeleton};
use crate::model::{Animation, Model};

/// In heights. A clip that carries its model farther would leave the panel.
const FARTHEST_DRIFT: f32 = 0.5;

#[derive(Default)]
pub(super) struct Acting {
    pub turn: f32,
    pub clips: BTreeMap<Clip, usize>,
    pub skeleton: Option<(Skeleton, Evidence)>,
    /// The point between a humanoid's feet, in the model's space.
    pub stand: Option<Vec3>,
    /// The file's node that the mount hangs on, unless it was put on the skin.
    pub attach: Option<usize>,
    pub mount: Option<usize>,
}

pub(super) fn turned(degrees: f32) -> Mat4 {
    Mat4::from_rotation_y(degrees.to_radians())
}

impl Choices {
    /// Without what it holds, which may be bigger than it is.
    pub(super) fn body<'a>(&self, model: &'a Model, places: Vec<Mat4>, turn: f32) -> Option<Body<'a>> {
        let places: Vec<_> = places.into_iter().map(|it| turned(turn) * it).collect();
        let bare = Body::of(model, places.clone(), &[&self.hidden[..], &self.held].concat());
        bare.or_else(|| Body::of(model, places, &self.hidden))
    }

    fn rigged<'a>(&self, model: &'a Model, turn: f32) -> Option<Body<'a>> {
        self.body(model, model.places(&model.bind()), turn)
    }

    pub(super) fn idle<'a>(
        &self,
        model: &'a Model,
        clips: &BTreeMap<Clip, usize>,
        turn: f32,
    ) -> Option<Body<'a>> {
        let posed = clips.get(&Clip::Idle).and_then(|&it| self.body(model, model.places_in(it, 0.0), turn));
        posed.or_else(|| self.body(model, model.places(&model.rest()), turn))
    }

    fn own_clips(&self, model: &Model, names: &[String]) -> BTreeMap<Clip, usize> {
        let mut clips = clips::match_names(names);
        let drifts = |index| {
            let [start, end] = [0.0, 1.0].map(|it| self.body(model, model.places_in(index, it), 0.0));
            start.zip(end).is_some_and(|(a, b)| {
                (a.all().middle() - b.all().middle()).with_y(0.0).length() > FARTHEST_DRIFT * a.height()
            })
        };
        clips.retain(|&clip, &mut index| self.is_painted || clip != Clip::Move || !drifts(index));
        for (&clip, &wanted) in &self.clips {
            _ = if let Wanted::Own(index) = wanted { clips.insert(clip, index) } else { clips.remove(&clip) };
        }
        clips
    }

    /// For a model that does not fight, or that needs nothing.
    pub(super) fn as_it_is(&self, model: &Model, names: &[String]) -> Option<Acting> {
        let mut clips = self.own_clips(model, names);
        if let Some(index) = clips::any_idle(names).filter(|_| !self.clips.contains_key(&Clip::Idle)) {
            clips.entry(Clip::Idle).or_insert(index);
        }
        let turn = self.turn.or_else(|| Some(facing::of_other(&self.idle(model, &clips, 0.0)?)))?;
        let attach = self.attach.or(model.node_named(ATTACH));
        Some(Acting { turn, clips, attach, mount: attach, ..Acting::default() })
    }

    /// None if it shows nothing.
    pub(super) fn act(&self, model: &mut Model, names: &[String], shared: &[SharedClip]) -> Option<Acting> {
        let (mut acting, mut grip) = (self.as_it_is(model, names)?, None);
        if let Some((skeleton, evidence, turn)) = self.find_skeleton(model, acting.turn) {
            let (body, mut clips) = (self.rigged(model, turn)?, self.own_clips(model, names));
            let frame = Frame::new(&skeleton, &body);
            let (stand, added) = self.share_clips(&frame, model, &mut clips, shared, turn);
            let last = Bone::ARMS[1].iter().rev().find_map(|it| skeleton.get(it).copied())?;
            let hand = acting
                .attach
                .or(hands::right_hand(model).filter(|&it| model.is_under(it, last)))
                .unwrap_or(last);
            grip = Some(
                frame
                    .end_of_arm(hand)
                    .map_or(mount::grip_of(hand, &body), |it| mount::grip_at(hand, it, &body)),
            );
            let stand = Some(turned(-turn).transform_point3(stand));
            let attach = Some(hand).filter(|_| evidence != Evidence::Outline).or(self.attach);
            acting = Acting { turn, clips, stand, attach, skeleton: Some((skeleton, evidence)), mount: None };
            model.animations.extend(added.into_iter().map(Arc::new));
        }
        let body = self.idle(model, &acting.clips, acting.turn)?;
        if grip.is_none() {
            acting.attach = acting.attach.or(hands::right_hand(model).filter(|_| !mount::is_long(&body)));
        }
        let grip = grip
            .or(acting.attach.map(|it| mount::grip_of(it, &body)))
            .unwrap_or_else(|| mount::grip_on_skin(&body));
        let nudge = self.grip / self.scale_of(&body, acting.skeleton.is_some());
        acting.mount =
            Some(match acting.attach.filter(|&it| model.nodes[it].name == ATTACH && nudge == Vec3::ZERO) {
                Some(own) => own,
                None => mount::add_mount(model, grip, nudge, &acting.clips, turned(acting.turn)),
            });
        Some(acting)
    }

    /// With the turn that it calls for. A model that has no bones may be given some.
    fn find_skeleton(&self, model: &mut Model, turn: f32) -> Option<(Skeleton, Evidence, f32)> {
        if self.bones.get(&Bone::Hips) == Some(&None) {
            return None;
        }
        let mut guess = humanoid::guess_limbs(&self.rigged(model, 0.0)?);
        let is_still = model.animations.is_empty() && model.parts.iter().all(|it| it.joints.is_empty());
        if guess.is_none() && is_still && self.bones.is_empty() {
            *model = humanoid::add_skeleton(&self.rigged(model, turn)?, turned(turn))?;
            guess = Some((model.bones.iter().copied().collect(), Evidence::Outline));
        }
        let (mut skeleton, evidence) = guess.unwrap_or((Skeleton::new(), Evidence::File));
        let given = || self.bones.iter().filter_map(|(&bone, node)| Some((bone, (*node)?)));
        let whole: Skeleton = given().chain(skeleton.clone()).collect();
        let turn = self.turn.unwrap_or(facing::of_humanoid(&whole, evidence, &self.rigged(model, 0.0)?));
        let body = self.rigged(model, turn)?;
        humanoid::sort_sides(&mut skeleton, &body);
        skeleton.retain(|_, node| given().all(|it| it.1 != *node));
        skeleton.extend(given());
        let is_wanted = |bone: &Bone, _: &mut usize| self.bones.get(bone) != Some(&None);
        skeleton.retain(is_wanted);
        humanoid::has_both(&skeleton, Bone::ARMS).then(|| {
            humanoid::complete(&mut skeleton, &body);
            skeleton.retain(is_wanted);
            (skeleton, evidence, turn)
        })
    }

    /// Gives where its feet are, and the animations that are to follow its own.
    fn share_clips(
        &self,
        frame: &Frame,
        model: &Model,
        clips: &mut BTreeMap<Clip, usize>,
        shared: &[SharedClip],
        turn: f32,
    ) -> (Vec3, Vec<Animation>) {
        let own_idle = clips.get(&Clip::Idle).and_then(|_| self.idle(model, clips, turn));
        let own_idle =
            own_idle.filter(|it| self.clips.contains_key(&Clip::Idle) || !frame.is_spread_in(&it.places));
        if own_idle.is_none() {
            clips.remove(&Clip::Idle);
        }
        // Its own clips may stand it somewhere else than where it was rigged.
        let (stand, mut added) = (own_idle.map_or(frame.stand(), |it| frame.stand_in(&it)), Vec::new());
        let has_own_gait = clips.contains_key(&Clip::Move);
        for it in shared {
            let clip = Clip::named(&it.name);
            let is_lacking = clip.map_or(!has_own_gait, |it| !clips.contains_key(&it));
            if is_lacking && self.clips.get(&clip.unwrap_or(Clip::Move)) != Some(&Wanted::Improvised) {
                clips.extend(clip.map(|clip| (clip, model.animations.len() + added.len())));
                added.push(frame.play(it, turned(turn), stand));
            }
        }
        (stand, added)
    }
}
