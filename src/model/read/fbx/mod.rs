//! FBX, as text or binary, and OBJ with its MTL. One library reads both.

mod materials;
mod meshes;

use std::sync::Arc;

use bevy_math::{Mat4, Vec3, Vec4};
use ufbx::{AllocatorOpts, ErrorType, LoadOpts};

use super::Files;
use crate::model::{Animation, Model, Node, Property, Track, Trs};
use crate::pose::turn_of;
use crate::tidy::{DEEPEST, damaged, verify_counts};
use materials::Painter;

const MAX_MEMORY: usize = 1 << 30;
const MAX_KEYS: usize = 20_000_000;
const KEYS_A_SECOND: f64 = 30.0;

fn vector(it: ufbx::Vec3) -> Vec3 {
    Vec3::new(it.x as f32, it.y as f32, it.z as f32)
}

fn turn(it: ufbx::Quat) -> Vec4 {
    Vec4::new(it.x as f32, it.y as f32, it.z as f32, it.w as f32)
}

fn matrix(it: &ufbx::Matrix) -> Mat4 {
    let columns = [
        [it.m00, it.m10, it.m20, 0.0],
        [it.m01, it.m11, it.m21, 0.0],
        [it.m02, it.m12, it.m22, 0.0],
        [it.m03, it.m13, it.m23, 1.0],
    ];
    Mat4::from_cols_array_2d(&columns.map(|column| column.map(|it| it as f32)))
}

fn bounded() -> AllocatorOpts {
    AllocatorOpts { memory_limit: MAX_MEMORY, ..Default::default() }
}

fn explain(error: ufbx::Error) -> String {
    match error.type_ {
        ErrorType::UnrecognizedFileFormat | ErrorType::EmptyFile => {
            "it is not a glTF, VRM, FBX or OBJ file: export the model as one of those".into()
        }
        ErrorType::MemoryLimit => {
            format!("it unpacks to over the limit of {} MiB: make it smaller", MAX_MEMORY >> 20)
        }
        ErrorType::NodeDepthLimit => format!("its nodes nest past the limit of {DEEPEST}: flatten them"),
        _ => damaged(&error.description),
    }
}

pub(super) fn read(bytes: &[u8], files: &mut Files) -> Result<Model, String> {
    let (name, mut model) = (files.name.clone(), Model::default());
    let is_obj = name.to_lowercase().ends_with(".obj");
    let text = encoding_rs::UTF_8.decode(if is_obj { bytes } else { &[] }).0;
    let (library, folder) =
        if is_obj { material_library(&text, files, &mut model) } else { Default::default() };
    let options = LoadOpts {
        temp_allocator: bounded(),
        result_allocator: bounded(),
        filename: name.as_str().into(),
        file_format: if is_obj { ufbx::FileFormat::Obj } else { ufbx::FileFormat::Unknown },
        obj_mtl_data: library.as_bytes().into(),
        target_axes: ufbx::CoordinateAxes::right_handed_y_up(),
        target_unit_meters: 1.0,
        inherit_mode_handling: ufbx::InheritModeHandling::Compensate,
        generate_missing_normals: true,
        clean_skin_weights: true,
        node_depth_limit: DEEPEST as u32,
        ..Default::default()
    };
    let scene = ufbx::load_memory(if is_obj { text.as_bytes() } else { bytes }, options).map_err(explain)?;
    let shown =
        || scene.nodes.iter().filter(|it| it.visible).filter_map(|it| Some((&**it, &**it.mesh.as_ref()?)));
    verify_counts(
        scene.nodes.len() - 1,
        shown().map(|it| it.1.num_vertices.max(it.1.num_triangles / 2)).sum(),
    )?;
    for node in &scene.nodes {
        let (own, parent) = (node.local_transform, node.parent.as_ref().map_or(0, |it| it.element.typed_id));
        let rest = Trs {
            translation: vector(own.translation),
            rotation: turn_of(turn(own.rotation)),
            scale: vector(own.scale),
        };
        model.nodes.push(Node::new(&*node.element.name, parent as usize, rest));
    }
    let is_blenders =
        matches!(scene.metadata.exporter, ufbx::Exporter::BlenderBinary | ufbx::Exporter::BlenderAscii);
    let mut painter = Painter::new(files, folder, is_blenders || library.starts_with("# Blender"), is_obj);
    for (node, mesh) in shown() {
        for (place, faces) in mesh.material_parts.iter().enumerate() {
            let (material, mapping) = painter.material(node.materials.get(place).map(|it| &**it), &mut model);
            model.parts.push(meshes::part(node, mesh, faces, material, mapping));
        }
    }
    painter.textures.finish(&mut model)?;
    add_animations(&scene, &mut model)?;
    Ok(model)
}

/// The text of an OBJ's material files, and the folder that their paths start from.
fn material_library(obj: &str, files: &mut Files, model: &mut Model) -> (String, String) {
    let (mut library, mut folder) = (String::new(), String::new());
    let namesake = format!("{}mtl", &files.name[..files.name.len() - "obj".len()]);
    let named =
        obj.lines().filter_map(|it| it.trim().strip_prefix("mtllib")).map(|it| it.trim().trim_matches('"'));
    for name in named.take(8) {
        match files.seek(name).or_else(|| files.seek(&namesake)) {
            Some((path, bytes)) => {
                library = library + &encoding_rs::UTF_8.decode(&bytes).0 + "\n";
                folder = path.rsplit_once('/').map_or(String::new(), |it| format!("{}/", it.0));
            }
            None => model.warnings.push(format!("it is unpainted, since `{name}` is not beside it")),
        }
    }
    (library, folder)
}

fn add_animations(scene: &ufbx::Scene, model: &mut Model) -> Result<(), String> {
    let mut keys = 0;
    for stack in &scene.anim_stacks {
        let options = ufbx::BakeOpts {
            temp_allocator: bounded(),
            result_allocator: bounded(),
            trim_start_time: true,
            resample_rate: KEYS_A_SECOND,
            key_reduction_enabled: true,
            ..Default::default()
        };
        let (baked, mut tracks) =
            (ufbx::bake_anim(scene, &stack.anim, options).map_err(explain)?, Vec::new());
        for it in baked.nodes.iter() {
            let track = |property, (times, values): (Vec<f64>, Vec<f32>)| Track {
                node: it.typed_id as usize,
                property,
                times: times.into_iter().map(|it| it as f32).collect(),
                values,
                is_stepped: false,
            };
            let of_vectors = |keys: &[ufbx::BakedVec3]| {
                (
                    keys.iter().map(|it| it.time).collect(),
                    keys.iter().flat_map(|it| vector(it.value).to_array()).collect(),
                )
            };
            let turns = it.rotation_keys.iter().flat_map(|it| turn(it.value).to_array()).collect();
            tracks.extend([
                track(Property::Translation, of_vectors(&it.translation_keys)),
                track(Property::Rotation, (it.rotation_keys.iter().map(|it| it.time).collect(), turns)),
                track(Property::Scale, of_vectors(&it.scale_keys)),
            ]);
        }
        keys += tracks.iter().map(|it| it.times.len()).sum::<usize>();
        if keys > MAX_KEYS {
            return Err(format!(
                "its clips are over the limit of {} million keys: export fewer",
                MAX_KEYS / 1_000_000
            ));
        }
        model.animations.push(Arc::new(Animation::new(&*stack.element.name, tracks)));
    }
    Ok(())
}
