//! How tall a model stands once its skin is posed, which its meshes' own bounds do not tell.

use std::borrow::Cow;

use bevy::math::{Mat4, Vec3};
use gltf::accessor::{DataType, Dimensions};
use gltf::{Accessor, Gltf, Node, Semantic};

/// The lowest and the highest point of the first scene.
pub(super) fn vertical(gltf: &Gltf, buffers: &[Cow<[u8]>]) -> Result<(f32, f32), String> {
    let placed = place_nodes(gltf)?;
    let (mut floor, mut top) = (f32::INFINITY, f32::NEG_INFINITY);
    for node in gltf.nodes().filter(|node| placed[node.index()].is_some()) {
        for height in vertex_heights(&node, &placed, buffers)? {
            (floor, top) = (floor.min(height), top.max(height));
        }
    }
    let height = top - floor;
    if height.is_normal() && height > 0.0 {
        Ok((floor, top))
    } else {
        Err("it has no mesh with a height".into())
    }
}

fn place_nodes(gltf: &Gltf) -> Result<Vec<Option<Mat4>>, String> {
    let mut placed = vec![None; gltf.nodes().len()];
    let scene = gltf.scenes().next().ok_or("it has no scene")?;
    let mut waiting: Vec<_> = scene.nodes().map(|node| (node, Mat4::IDENTITY)).collect();
    while let Some((node, parent)) = waiting.pop() {
        let place = parent * Mat4::from_cols_array_2d(&node.transform().matrix());
        if placed[node.index()].replace(place).is_some() {
            return Err("its nodes do not form a tree".into());
        }
        waiting.extend(node.children().map(|child| (child, place)));
    }
    Ok(placed)
}

fn vertex_heights(node: &Node, placed: &[Option<Mat4>], buffers: &[Cow<[u8]>]) -> Result<Vec<f32>, String> {
    use DataType::{F32, U8, U16};
    let place = |node: &Node| placed[node.index()].unwrap_or(Mat4::IDENTITY);
    let data = |buffer: gltf::Buffer| buffers.get(buffer.index()).map(|bytes| &bytes[..]);
    let mut joints = Vec::new();
    if let Some(skin) = node.skin() {
        require(skin.inverse_bind_matrices(), Dimensions::Mat4, &[F32])?;
        let mut unbinds = skin.reader(data).read_inverse_bind_matrices().into_iter().flatten();
        let mut unbind = || unbinds.next().map_or(Mat4::IDENTITY, |matrix| Mat4::from_cols_array_2d(&matrix));
        joints.extend(skin.joints().map(|joint| place(&joint) * unbind()));
    }
    let mut heights = Vec::new();
    for primitive in node.mesh().iter().flat_map(|mesh| mesh.primitives()) {
        require(primitive.get(&Semantic::Positions), Dimensions::Vec3, &[F32])?;
        require(primitive.get(&Semantic::Joints(0)), Dimensions::Vec4, &[U8, U16])?;
        require(primitive.get(&Semantic::Weights(0)), Dimensions::Vec4, &[U8, U16, F32])?;
        let reader = primitive.reader(data);
        let points = reader.read_positions().ok_or("its mesh data is cut off")?.map(Vec3::from);
        match (reader.read_joints(0), reader.read_weights(0)) {
            (Some(indices), Some(weights)) if !joints.is_empty() => {
                for (point, (indices, weights)) in points.zip(indices.into_u16().zip(weights.into_f32())) {
                    let pull = |(index, weight): (u16, f32)| {
                        joints
                            .get(usize::from(index))
                            .map_or(0.0, |joint| joint.transform_point3(point).y * weight)
                    };
                    heights.push(indices.into_iter().zip(weights).map(pull).sum());
                }
            }
            _ => heights.extend(points.map(|point| place(node).transform_point3(point).y)),
        }
    }
    Ok(heights)
}

/// The reader panics on an accessor of a shape that glTF does not allow.
fn require(accessor: Option<Accessor>, dimensions: Dimensions, types: &[DataType]) -> Result<(), String> {
    let sound = |accessor: Accessor| {
        let stride = accessor.view().and_then(|view| view.stride()).unwrap_or(accessor.size());
        let shaped = accessor.dimensions() == dimensions && types.contains(&accessor.data_type());
        shaped && stride >= accessor.size() && (1..1 << 24).contains(&accessor.count())
    };
    if accessor.is_none_or(sound) { Ok(()) } else { Err("its mesh data is quantized or damaged".into()) }
}
