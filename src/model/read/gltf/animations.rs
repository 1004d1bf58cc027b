//! A glTF animation as plain tracks.

use super::data::Data;
use super::document::{self, Target, nth};
use crate::model::{Animation, Property, Track};

/// The straight pieces that stand for a spline between two keys.
const SPLINE_STEPS: usize = 6;

/// The file's number for the node that a channel moves, and how. None for anything else, such as a material.
pub(super) fn target_of(target: &Target) -> Option<(usize, Property)> {
    let (node, path) = match target.extensions["KHR_animation_pointer"]["pointer"].as_str() {
        Some(pointer) => {
            let (node, path) = pointer.strip_prefix("/nodes/")?.split_once('/')?;
            (node.parse().ok()?, path)
        }
        None => (target.node?, &target.path[..]),
    };
    let property = match path {
        "translation" => Property::Translation,
        "rotation" => Property::Rotation,
        "scale" => Property::Scale,
        "weights" => Property::Weights,
        _ => return None,
    };
    Some((node, property))
}

pub(super) fn read(
    it: &document::Animation,
    nodes: &[document::Node],
    data: &Data,
) -> Result<Animation, String> {
    let mut tracks = Vec::new();
    for (channel, (node, property)) in it.channels.iter().filter_map(|it| Some((it, target_of(&it.target)?)))
    {
        nth(nodes, node, "a node")?;
        let sampler = nth(&it.samplers, channel.sampler, "data")?;
        let (times, values) = (data.numbers(sampler.input)?, data.numbers(sampler.output)?);
        let track =
            Track { node: node + 1, property, times, values, is_stepped: sampler.interpolation == "STEP" };
        if sampler.interpolation == "CUBICSPLINE" {
            data.count(track.values.len() * SPLINE_STEPS / 3)?;
            tracks.push(straightened(track));
        } else {
            tracks.push(track);
        }
    }
    Ok(Animation::new(it.name.clone().unwrap_or_default(), tracks))
}

/// Each of a spline's keys is a tangent in, a value and a tangent out.
fn straightened(spline: Track) -> Track {
    let (width, mut times, mut values) = (spline.width() / 3, Vec::new(), Vec::new());
    let part = |key: usize, part: usize, at: usize| spline.values[(3 * key + part) * width + at];
    for (key, &time) in spline.times.iter().enumerate() {
        let next = (key + 1).min(spline.times.len() - 1);
        let span = spline.times[next] - time;
        for step in 0..if next > key { SPLINE_STEPS } else { 1 } {
            let t = step as f32 / SPLINE_STEPS as f32;
            let (eased, slopes) = (t * t * (3.0 - 2.0 * t), [t * (1.0 - t) * (1.0 - t), t * t * (t - 1.0)]);
            times.push(time + t * span);
            values.extend((0..width).map(|at| {
                let bend = span * (slopes[0] * part(key, 2, at) + slopes[1] * part(next, 0, at));
                part(key, 1, at) * (1.0 - eased) + part(next, 1, at) * eased + bend
            }));
        }
    }
    Track { times, values, ..spline }
}
