//! Refuses the models that are past a limit, or that would make the gltf crate or the engine panic.

use gltf::accessor::{DataType, Dimensions};
use gltf::animation::Property;
use gltf::mesh::Mode;
use gltf::{Accessor, Gltf, Node, Primitive, Semantic};

const MAX_JOINTS: usize = 256;
const MAX_NODES: usize = 2000;
/// The engine spawns nodes by recursion.
const DEEPEST: usize = 300;
const MAX_VERTICES: usize = 2_000_000;

pub(super) fn damaged(what: impl std::fmt::Display) -> String {
    format!("it is cut off or damaged ({what}): copy or export it again")
}

pub(super) fn parse(bytes: &[u8]) -> Result<Gltf, String> {
    let Gltf { document, blob } = Gltf::from_slice_without_validation(bytes).map_err(damaged)?;
    let json = document.into_json();
    let mut attributes =
        json.meshes.iter().flat_map(|mesh| &mesh.primitives).flat_map(|it| it.attributes.values());
    if attributes.any(|accessor| accessor.value() >= json.accessors.len()) {
        return Err(damaged("a mesh names data that is not there"));
    }
    let mut targets = json.animations.iter().flat_map(|it| &it.channels).map(|channel| &channel.target);
    if targets
        .any(|it| it.node.value() >= json.nodes.len() || it.path == gltf::json::validation::Checked::Invalid)
    {
        return Err(damaged("a clip moves something that is not there"));
    }
    let gltf = Gltf { document: gltf::Document::from_json(json).map_err(damaged)?, blob };
    verify_nodes(&gltf)?;
    gltf.accessors().try_for_each(|accessor| verify_extent(&accessor))?;
    for channel in gltf.animations().flat_map(|it| it.channels()) {
        let shape = match channel.target().property() {
            Property::Translation | Property::Scale => (Dimensions::Vec3, &[DataType::F32][..]),
            Property::Rotation => (Dimensions::Vec4, &[DataType::F32, DataType::I16, DataType::I8][..]),
            Property::MorphTargetWeights => {
                (Dimensions::Scalar, &[DataType::F32, DataType::U16, DataType::U8][..])
            }
        };
        require(Some(channel.sampler().output()), shape.0, shape.1)?;
        require(Some(channel.sampler().input()), Dimensions::Scalar, &[DataType::F32])?;
    }
    let parts = || {
        gltf.nodes().flat_map(|node| {
            node.mesh().into_iter().flat_map(|it| it.primitives()).map(move |it| (node.clone(), it))
        })
    };
    let vertices: usize =
        parts().filter_map(|(_, part)| part.get(&Semantic::Positions)).map(|it| it.count()).sum();
    if vertices > MAX_VERTICES {
        return Err(format!(
            "it has {vertices} vertices, over the limit of {MAX_VERTICES}: decimate its meshes"
        ));
    }
    parts().try_for_each(|(node, part)| verify_part(&gltf, &node, &part))?;
    Ok(gltf)
}

fn verify_nodes(gltf: &Gltf) -> Result<(), String> {
    let count = gltf.nodes().len();
    if let Some(joints) = gltf.skins().map(|skin| skin.joints().count()).find(|&it| it > MAX_JOINTS) {
        return Err(format!(
            "it has {joints} joints, over the limit of {MAX_JOINTS}: export only its deforming bones"
        ));
    }
    if count > MAX_NODES {
        return Err(format!("it has {count} nodes, over the limit of {MAX_NODES}: join some of its objects"));
    }
    let mut parents = vec![None; count];
    let roots: Vec<_> = gltf.scenes().flat_map(|scene| scene.nodes()).map(|node| node.index()).collect();
    let links = gltf.nodes().flat_map(|node| node.children().map(move |child| (child.index(), node.index())));
    for (child, parent) in links.chain(roots.iter().map(|&root| (root, count))) {
        if parents[child].replace(parent).is_some() {
            return Err(damaged("its nodes do not form a tree"));
        }
    }
    let line = |node: usize| std::iter::successors(Some(node), |&node| *parents.get(node)?);
    if (0..count).any(|node| line(node).nth(DEEPEST).is_some()) {
        return Err(format!("its nodes loop, or nest past the limit of {DEEPEST}: flatten them"));
    }
    for skin in gltf.skins() {
        require(skin.inverse_bind_matrices(), Dimensions::Mat4, &[DataType::F32])?;
        let is_short = skin.inverse_bind_matrices().is_some_and(|it| it.count() < skin.joints().count());
        if is_short || skin.joints().any(|joint| line(joint.index()).last() != Some(count)) {
            return Err(damaged("a skin's joints are not all in the scene"));
        }
    }
    Ok(())
}

fn verify_extent(accessor: &Accessor) -> Result<(), String> {
    let fits = |view: gltf::buffer::View| {
        let stride = view.stride().unwrap_or(accessor.size());
        let end = (stride * (accessor.count() - 1) + accessor.size()).saturating_add(accessor.offset());
        stride >= accessor.size() && end <= view.length()
    };
    let is_counted = |count| (1..1 << 24).contains(&count);
    let is_sound = is_counted(accessor.count()) && accessor.sparse().is_none_or(|it| is_counted(it.count()));
    if is_sound && accessor.view().is_none_or(fits) {
        Ok(())
    } else {
        Err(damaged("its mesh data ends too soon"))
    }
}

fn verify_part(gltf: &Gltf, node: &Node, part: &Primitive) -> Result<(), String> {
    use DataType::{F32, U8, U16, U32};
    require(part.get(&Semantic::Positions), Dimensions::Vec3, &[F32])?;
    require(part.get(&Semantic::Joints(0)), Dimensions::Vec4, &[U8, U16])?;
    require(part.get(&Semantic::Weights(0)), Dimensions::Vec4, &[U8, U16, F32])?;
    require(part.indices(), Dimensions::Scalar, &[U8, U16, U32])?;
    let count = part.get(&Semantic::Positions).map_or(0, |it| it.count());
    let reader = part.reader(|_| gltf.blob.as_deref());
    let strays = reader.read_indices().is_some_and(|it| it.into_u32().any(|index| index as usize >= count));
    let is_skinned = [Semantic::Joints(0), Semantic::Weights(0)].iter().all(|it| part.get(it).is_some());
    if strays || part.attributes().any(|(_, it)| it.count() != count) {
        Err(damaged("a mesh's data does not add up"))
    } else if matches!(part.mode(), Mode::LineLoop | Mode::TriangleFan) {
        Err("it has triangle fans or line loops, which the game cannot draw: export it as triangles".into())
    } else if node.skin().is_some() && !is_skinned {
        Err(damaged("a mesh on a skin has no weights"))
    } else {
        Ok(())
    }
}

fn require(accessor: Option<Accessor>, dimensions: Dimensions, types: &[DataType]) -> Result<(), String> {
    let is_sound = accessor.is_none_or(|it| it.dimensions() == dimensions && types.contains(&it.data_type()));
    if is_sound { Ok(()) } else { Err(damaged("some of its data has the wrong type")) }
}
