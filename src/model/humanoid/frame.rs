//! A humanoid measured in the pose that it was rigged in: where it bends, and what each bone carries.

use bevy_math::{Quat, Vec3};
use tidewire_content::Bone;

use super::{Skeleton, roots};
use crate::body::{Body, Mass};

pub(super) type ByBone<T> = [T; Bone::ALL.len()];

/// The share of a trunk's or a head's points, at each end, that may be a cape or a plume.
const TRIMMED: f32 = 0.04;

/// Its body faces +Z.
pub(crate) struct Frame<'a> {
    pub(super) body: &'a Body<'a>,
    pub(super) skeleton: &'a Skeleton,
    pub(super) pivots: ByBone<Vec3>,
    /// The bone that each hangs from, among those that this model has a use for.
    pub(super) parents: ByBone<Option<Bone>>,
    /// Takes each bone from how it was rigged into a T-pose.
    pub(super) straighten: ByBone<Quat>,
    /// By node: the bone that carries it.
    pub(super) owners: Vec<Option<Bone>>,
    /// The outermost points of everything but the arms.
    pub(super) rim: Vec<(Vec3, Bone)>,
    /// What the arms must keep out of, each with the bone that moves it.
    pub(super) solids: Vec<(Mass, Bone)>,
    /// The end of the left and the right arm.
    pub(super) fingertips: [Vec3; 2],
}

/// A joint's place. Loose parts often all have the model's origin for theirs, and then bend where such a part would.
pub(super) fn pivot(bone: Bone, node: usize, body: &Body) -> Vec3 {
    let (mass, own) = (body.under[node], body.at(node));
    let is_skinned = body.parts.iter().flat_map(|it| &it.joints).any(|it| body.model.is_under(it.node, node));
    if is_skinned || mass.count == 0 {
        return own;
    }
    let (size, middle, axis) = (mass.size(), mass.middle(), body.all().middle());
    let likely = if Bone::LEGS.as_flattened().contains(&bone) {
        middle.with_y(mass.max.y)
    } else if !Bone::ARMS.as_flattened().contains(&bone) {
        middle.with_y(mass.min.y)
    } else if size.x.max(size.z) > 1.2 * size.y {
        axis.max(mass.min).min(mass.max).with_y(middle.y)
    } else {
        middle.with_y(mass.max.y - 0.4 * size.x.min(size.z))
    };
    if own.distance(likely) < 0.5 * size.max_element() { own } else { likely }
}

/// The means of the nearer and the farther half of what a node carries.
fn halves(node: usize, from: Vec3, body: &Body) -> [Vec3; 2] {
    let reach = Mass::of(body.points_under(node).map(|it| Vec3::splat(it.distance(from)))).middle().x;
    [false, true].map(|is_far| {
        Mass::of(body.points_under(node).filter(|it| (it.distance(from) > reach) == is_far)).middle()
    })
}

fn trimmed(points: Vec<Vec3>) -> Option<Mass> {
    let skipped = (points.len() as f32 * TRIMMED) as usize;
    let sorted = [0, 1, 2].map(|axis| {
        let mut values: Vec<_> = points.iter().map(|it| it[axis]).collect();
        values.sort_by(f32::total_cmp);
        values
    });
    let last = points.len().checked_sub(1 + skipped)?;
    Some(Mass::of([skipped, last].map(|at| Vec3::from([0, 1, 2].map(|axis| sorted[axis][at])))))
}

impl<'a> Frame<'a> {
    /// The skeleton has both upper arms.
    pub fn new(skeleton: &'a Skeleton, body: &'a Body<'a>) -> Self {
        let middle = |limbs| roots(skeleton, limbs, body).map(|[left, right]| left.midpoint(right));
        let shoulders = middle(Bone::ARMS).unwrap_or_default();
        let hips = middle(Bone::LEGS).unwrap_or(shoulders.with_y(shoulders.y.midpoint(body.all().min.y)));
        let pivots = Bone::ALL.map(|bone| match (bone, skeleton.get(&bone)) {
            (Bone::Hips, _) => hips,
            (_, Some(&node)) => pivot(bone, node, body),
            (Bone::Head, None) => shoulders,
            _ => hips.lerp(shoulders, 0.3),
        });
        let owners = owners(skeleton, body, [hips.y, shoulders.y]);
        let owned = |bones: &[Bone]| {
            let is_owned = |node: usize| owners[node].is_some_and(|it| bones.contains(&it));
            body.points.iter().filter(|it| is_owned(it.1)).map(|it| it.0).collect::<Vec<_>>()
        };
        let parents = Bone::ALL.map(|bone| {
            std::iter::successors(bone.parent(), |it| it.parent())
                .find(|&it| it == Bone::Hips || owners.contains(&Some(it)))
        });
        let mut rim = Vec::new();
        for bone in Bone::ALL.into_iter().filter(|it| !Bone::ARMS.as_flattened().contains(it)) {
            let (points, ways) = (
                owned(&[bone]),
                (0..27).map(|it| Vec3::from([it % 3, it / 3 % 3, it / 9].map(|it| it as f32 - 1.0))),
            );
            rim.extend(ways.filter_map(|way| {
                Some((*points.iter().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way)))?, bone))
            }));
        }
        let chest = parents[Bone::LeftUpperArm as usize].unwrap_or(Bone::Hips);
        let solids =
            [(owned(&[Bone::Hips, Bone::Spine, Bone::Chest]), chest), (owned(&[Bone::Head]), Bone::Head)];
        let solids = solids.into_iter().filter_map(|(points, bone)| Some((trimmed(points)?, bone))).collect();
        let (straighten, fingertips) = ([Quat::IDENTITY; Bone::ALL.len()], [Vec3::ZERO; 2]);
        let mut frame = Self { body, skeleton, pivots, parents, straighten, owners, rim, solids, fingertips };
        frame.measure_arm(0, Vec3::X);
        frame.measure_arm(1, Vec3::NEG_X);
        frame
    }

    fn measure_arm(&mut self, side: usize, outward: Vec3) {
        let bones: Vec<_> =
            Bone::ARMS[side].into_iter().filter(|it| self.skeleton.contains_key(it)).collect();
        let mut turn = Quat::IDENTITY;
        for (place, &bone) in bones.iter().enumerate() {
            let (from, node) = (self.pivots[bone as usize], self.skeleton[&bone]);
            let [near, far] = halves(node, from, self.body);
            let along = bones.get(place + 1).map_or(far - near, |&it| self.pivots[it as usize] - from);
            if let Some(along) = along.try_normalize().filter(|_| bone != Bone::ARMS[side][2]) {
                turn = Quat::from_rotation_arc(turn * along, outward) * turn;
            }
            self.straighten[bone as usize] = turn;
            self.fingertips[side] = if far.is_finite() { far } else { from };
        }
    }

    /// Where a thing is held by this node, if it is of the right arm and no hand.
    pub fn end_of_arm(&self, node: usize) -> Option<Vec3> {
        let is_last =
            self.last_of(Bone::ARMS[1]).is_some_and(|it| it != Bone::RightHand && self.skeleton[&it] == node);
        is_last.then_some(self.fingertips[1])
    }

    pub(super) fn last_of(&self, limb: [Bone; 3]) -> Option<Bone> {
        limb.into_iter().rfind(|it| self.skeleton.contains_key(it))
    }

    /// The point between its feet.
    pub fn stand(&self) -> Vec3 {
        self.pivots[Bone::Hips as usize].with_y(self.body.all().min.y)
    }

    /// The same for the body in another pose.
    pub fn stand_in(&self, posed: &Body) -> Vec3 {
        let tops = Bone::LEGS
            .map(|it| self.skeleton.get(&it[0]).or(self.skeleton.get(&Bone::Hips)).copied().unwrap_or(0));
        let moved = tops.map(|it| posed.at(it) - self.body.at(it));
        (self.stand() + moved[0].midpoint(moved[1])).with_y(posed.all().min.y)
    }

    /// Whether both arms stick straight out in this pose, as they do only to be rigged.
    pub fn is_spread_in(&self, places: &[bevy_math::Mat4]) -> bool {
        Bone::ARMS.iter().zip([Vec3::X, Vec3::NEG_X]).all(|(arm, outward)| {
            arm[..2].iter().filter_map(|it| Some((*it, *self.skeleton.get(it)?))).all(|(bone, node)| {
                let along = self.straighten[bone as usize].inverse() * outward;
                (places[node] * self.body.places[node].inverse())
                    .transform_vector3(along)
                    .normalize()
                    .dot(outward)
                    > 0.97
            })
        })
    }
}

/// A node goes with the nearest bone above it. In a flat rig there may be none, and then its height decides.
fn owners(skeleton: &Skeleton, body: &Body, [hips, shoulders]: [f32; 2]) -> Vec<Option<Bone>> {
    let (mut above, mut owners) = (Vec::<Option<Bone>>::new(), Vec::<Option<Bone>>::new());
    for (node, it) in body.model.nodes.iter().enumerate() {
        let own = skeleton.iter().find(|it| *it.1 == node).map(|it| *it.0);
        above.push(own.or(above.get(it.parent).copied().flatten()));
        let is_stray =
            own.is_none() && body.own[node].count > 0 && above[node].is_none_or(|it| it == Bone::Hips);
        let by_height = || match body.own[node].middle().y {
            y if y > shoulders + 0.05 * body.height() => Bone::Head,
            y if y > hips + 0.3 * (shoulders - hips) => Bone::Chest,
            _ => Bone::Hips,
        };
        owners.push(own.or(is_stray.then(by_height)).or(owners.get(it.parent).copied().flatten()));
    }
    owners
}
