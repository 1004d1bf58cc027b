//! Every format gives the same inner form.

use std::fs;

use bevy_math::Vec3;
use serde_json::{Value, json};
use tidewire_content::{Layer, StorePath};
use tidewire_model::Model;
use tidewire_testkit::doll::*;
use tidewire_testkit::mannequin::{Mannequin, data_uri};
use tidewire_testkit::{built_in_store, folder_of};

const TRIANGLE: [[f32; 3]; 3] = [[-0.2, 0.0, 0.0], [0.2, 0.0, 0.0], [0.0, 2.0, 0.0]];

fn assert_is_the_triangle(model: &Model) {
    let (part, places) = (&model.parts[0], model.places(&model.rest()));
    let points: Vec<_> = part.points(&places).map(|it| it.0).collect();
    let corners = part.mesh.triangles().next().unwrap().map(|it| points[it]);
    let unit = corners.iter().map(|it| it.y).fold(0.0, f32::max) / 2.0;
    let is_from = |first: usize| {
        (0..3).all(|it| (corners[(first + it) % 3] / unit).abs_diff_eq(TRIANGLE[it].into(), 0.01))
    };
    assert!((0..3).any(is_from), "{corners:?}");
}

fn gltf(changes: Value) -> Model {
    read(&[("m.gltf", &doll(changes))]).unwrap()
}

#[test]
fn quantized_sparse_and_meshopt_meshes_and_fans_are_read() {
    let buffer = |bytes: &[u8]| json!({"byteLength": bytes.len(), "uri": data_uri(bytes)});
    let shorts: Vec<_> =
        [-20, 0, 0, 0, 20, 0, 0, 0, 0, 200, 0, 0i16].into_iter().flat_map(i16::to_le_bytes).collect();
    assert_is_the_triangle(&gltf(json!({
        "extensionsRequired": ["KHR_mesh_quantization"],
        "accessors": [{"bufferView": 0, "count": 3, "type": "VEC3", "componentType": 5122}],
        "bufferViews": [{"buffer": 0, "byteLength": 24, "byteStride": 8}],
        "buffers": [buffer(&shorts)],
    })));

    let sparse =
        json!({"count": 3, "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 0}});
    assert_is_the_triangle(&gltf(json!({
        "accessors": [{"count": 3, "type": "VEC3", "componentType": 5126, "sparse": sparse}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 1, "byteLength": 3}],
        "buffers": [buffer(&doll_data()), buffer(&[0, 1, 2])],
    })));

    let packed = meshopt::encode_vertex_buffer(&TRIANGLE).unwrap();
    let how =
        json!({"buffer": 0, "byteLength": packed.len(), "byteStride": 12, "count": 3, "mode": "ATTRIBUTES"});
    assert_is_the_triangle(&gltf(json!({
        "extensionsRequired": ["EXT_meshopt_compression"],
        "accessors": [{"bufferView": 0, "count": 3, "type": "VEC3", "componentType": 5126}],
        "bufferViews": [{"buffer": 1, "byteLength": 36, "extensions": {"EXT_meshopt_compression": how}}],
        "buffers": [buffer(&packed), {"byteLength": 36}],
    })));

    assert_is_the_triangle(&gltf(
        json!({"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 6}]}]}),
    ));
}

#[test]
fn an_obj_finds_its_materials_and_textures_by_the_ends_of_their_paths() {
    let obj = "mtllib My Hero.mtl\r\nv -0.2 0 0\r\nv 0.2 0 0\r\nv 0 2 0\r\nvt 0 0\r\nusemtl skin\r\nf 1/1 2/1 3/1\r\n";
    let mtl = b"newmtl skin\nKd 1 1 1\nmap_Kd C:\\Users\\someone\\textures\\Skin.PNG\n";
    let model =
        read(&[("m.obj", obj.as_bytes()), ("my hero.mtl", mtl), ("textures/skin.png", &png(4, 2))]).unwrap();
    assert_is_the_triangle(&model);
    assert_eq!((model.textures[0].size, model.warnings.len()), ([4, 2], 0));

    let bare = read(&[("m.obj", obj.as_bytes()), ("My Hero.mtl", mtl)]).unwrap();
    assert!(bare.textures.is_empty() && bare.warnings[0].contains("Skin.PNG"), "{:?}", bare.warnings);
}

#[test]
fn a_text_fbx_that_has_z_up_is_stood_upright() {
    let fbx = r#"; FBX 7.4.0 project file
FBXHeaderExtension:  {
	FBXVersion: 7400
}
GlobalSettings:  {
	Properties70:  {
		P: "UpAxis", "int", "Integer", "",2
		P: "UpAxisSign", "int", "Integer", "",1
		P: "FrontAxis", "int", "Integer", "",1
		P: "FrontAxisSign", "int", "Integer", "",-1
		P: "CoordAxis", "int", "Integer", "",0
		P: "CoordAxisSign", "int", "Integer", "",1
	}
}
Objects:  {
	Geometry: 1, "Geometry::Body", "Mesh" {
		Vertices: *9 {
			a: -20,0,0,20,0,0,0,0,200
		}
		PolygonVertexIndex: *3 {
			a: 0,1,-3
		}
	}
	Model: 2, "Model::Body", "Mesh" {
	}
}
Connections:  {
	C: "OO",1,2
	C: "OO",2,0
}
"#;
    let model = read(&[("m.fbx", fbx.as_bytes())]).unwrap();
    assert_is_the_triangle(&model);
    assert_eq!(model.nodes[model.parts[0].node].name, "Body");
}

#[test]
fn a_mesh_may_be_on_a_skinned_node_and_a_plain_one() {
    let mut model = Mannequin::default().gltf();
    model["nodes"].as_array_mut().unwrap().push(json!({"mesh": 0}));
    model["scenes"][0]["nodes"] = json!([18, 19]);
    let model = read(&[("m.gltf", model.to_string().as_bytes())]).unwrap();
    let mut kinds: Vec<_> =
        model.parts.iter().map(|it| (it.joints.is_empty(), it.mesh.joints.is_empty())).collect();
    kinds.sort();
    assert_eq!(kinds, [(false, false), (true, true)]);
}

#[test]
fn an_animation_pointer_moves_its_node_and_any_other_target_is_passed_over() {
    let channel = |pointer| json!({"sampler": 0, "target": {"path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": pointer}}}});
    let channels = [channel("/nodes/0/translation"), channel("/materials/0/emissiveFactor")];
    let model =
        gltf(json!({"animations": [{"samplers": [{"input": 1, "output": 2}], "channels": channels}]}));
    assert_eq!(model.places_in(0, 0.5)[model.parts[0].node].w_axis.truncate(), Vec3::Z * 4.5);
}

#[test]
fn a_skin_of_too_many_joints_and_weights_is_reduced() {
    let (joints, corners) = (600u16, 900);
    let lists: [Vec<u8>; 5] = [
        (0..corners).flat_map(|it| TRIANGLE[it % 3]).flat_map(f32::to_le_bytes).collect(),
        (0..corners as u16 * 4).map(|it| it / 6 % joints).flat_map(u16::to_le_bytes).collect(),
        [0.05f32; 4].repeat(corners).into_iter().flat_map(f32::to_le_bytes).collect(),
        (0..corners as u16 * 4).map(|it| (it / 6 + 1) % joints).flat_map(u16::to_le_bytes).collect(),
        [0.2f32; 4].repeat(corners).into_iter().flat_map(f32::to_le_bytes).collect(),
    ];
    let kinds = [("VEC3", 5126), ("VEC4", 5123), ("VEC4", 5126), ("VEC4", 5123), ("VEC4", 5126)];
    let bones: Vec<_> = (1..=joints).collect();
    let nodes =
        [json!({"mesh": 0, "skin": 0, "children": bones})].into_iter().chain(bones.iter().map(|_| json!({})));
    let model = gltf(json!({
        "nodes": nodes.collect::<Value>(),
        "skins": [{"joints": bones}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2, "JOINTS_1": 3, "WEIGHTS_1": 4}}]}],
        "accessors": (0..5).map(|at| json!({"bufferView": at, "count": corners, "type": kinds[at].0, "componentType": kinds[at].1})).collect::<Value>(),
        "bufferViews": (0..5).map(|at| json!({"buffer": at, "byteLength": lists[at].len()})).collect::<Value>(),
        "buffers": lists.iter().map(|it| json!({"byteLength": it.len(), "uri": data_uri(it)})).collect::<Value>(),
    }));
    assert_eq!(model.parts.iter().map(|it| it.mesh.indices.len()).sum::<usize>(), corners);
    for part in &model.parts {
        assert!((1..=256).contains(&part.joints.len()));
        assert!(part.mesh.weights.iter().all(|it| (it.element_sum() - 1.0).abs() < 1e-5));
    }
    assert_is_the_triangle(&model);
}

#[test]
fn a_big_model_is_read_from_the_cache_until_any_of_its_files_changes() {
    let model = [textured("skin.png"), vec![b' '; 1 << 20]].concat();
    let (folder, cache) = (folder_of(&[("m.gltf", &model), ("skin.png", &png(2, 2))]), folder_of(&[]));
    let mut store = built_in_store().with([Layer::folder(folder.path()).unwrap()]);
    store.cache = Some(cache.path().into());
    let size = || {
        tidewire_model::load(&store, &StorePath { layer: 1, path: "m.gltf".into() }).unwrap().textures[0].size
    };
    assert_eq!(size(), [2, 2]);
    let copy = fs::read_dir(cache.path()).unwrap().next().unwrap().unwrap().path();
    let long_ago = std::time::UNIX_EPOCH;
    fs::File::options().write(true).open(&copy).unwrap().set_modified(long_ago).unwrap();
    assert_eq!((size(), fs::metadata(&copy).unwrap().modified().unwrap()), ([2, 2], long_ago));

    fs::write(folder.path().join("skin.png"), png(4, 4)).unwrap();
    assert_eq!(size(), [4, 4]);
    fs::write(&copy, b"cut off").unwrap();
    assert_eq!(size(), [4, 4]);
}
