//! Materials and textures, as the glTF specification has them.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use serde_json::{Value, json};
use tidewire_model::{Alpha, Model, Wrap};
use tidewire_testkit::doll::*;
use tidewire_testkit::mannequin::data_uri;

fn encoded(picture: DynamicImage, format: ImageFormat) -> String {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    data_uri(bytes.get_ref())
}

fn of_one_colour(colour: [u8; 4]) -> DynamicImage {
    RgbaImage::from_pixel(2, 2, Rgba(colour)).into()
}

/// `material` and `more` are laid over a textured doll.
fn painted(uri: &str, material: Value, more: Value) -> Model {
    let mut model: Value = serde_json::from_slice(&textured(uri)).unwrap();
    model["meshes"][0]["primitives"][0]["attributes"]["TEXCOORD_0"] = json!(5);
    model["accessors"]
        .as_array_mut()
        .unwrap()
        .push(json!({"bufferView": 0, "count": 3, "type": "VEC2", "componentType": 5126}));
    model["materials"][0].as_object_mut().unwrap().extend(material.as_object().unwrap().clone());
    model.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    read(&[("m.gltf", model.to_string().as_bytes())]).unwrap()
}

#[test]
fn a_texture_has_the_same_colours_at_any_depth_and_in_any_format() {
    let (brown, grey) = (of_one_colour([120, 60, 30, 255]), of_one_colour([90, 90, 90, 255]));
    for (picture, format, colour) in [
        (brown.to_rgb16().into(), ImageFormat::Png, [120, 60, 30, 255]),
        (brown.to_rgba16().into(), ImageFormat::Png, [120, 60, 30, 255]),
        (grey.to_luma16().into(), ImageFormat::Png, [90, 90, 90, 255]),
        (grey.to_luma_alpha8().into(), ImageFormat::Png, [90, 90, 90, 255]),
        (brown.clone(), ImageFormat::WebP, [120, 60, 30, 255]),
    ] {
        assert_eq!(painted(&encoded(picture, format), json!({}), json!({})).textures[0].pixels[..4], colour);
    }
    let webp = json!({"textures": [{"extensions": {"EXT_texture_webp": {"source": 0}}}], "extensionsRequired": ["EXT_texture_webp"]});
    assert_eq!(painted(&encoded(brown, ImageFormat::WebP), json!({}), webp).textures.len(), 1);
}

#[test]
fn alpha_modes_cutoffs_and_wrap_modes_are_kept() {
    let half_clear = encoded(of_one_colour([200, 0, 0, 100]), ImageFormat::Png);
    for (material, alpha) in [
        (json!({}), Alpha::Opaque),
        (json!({"alphaMode": "MASK"}), Alpha::Mask(0.5)),
        (json!({"alphaMode": "MASK", "alphaCutoff": 0.25}), Alpha::Mask(0.25)),
        (json!({"alphaMode": "BLEND"}), Alpha::Blend),
    ] {
        assert_eq!(painted(&half_clear, material, json!({})).materials[0].alpha, alpha);
    }
    let sampler = json!({"samplers": [{"wrapS": 33071, "wrapT": 33648, "magFilter": 9728}], "textures": [{"source": 0, "sampler": 0}]});
    let texture = painted(&half_clear, json!({}), sampler).textures.remove(0);
    assert_eq!((texture.wrap, texture.is_crisp), ([Wrap::Clamp, Wrap::Mirror], true));
}

#[test]
fn a_texture_transform_moves_the_coordinates() {
    let transform = json!({"KHR_texture_transform": {"offset": [0.5, 0.25], "scale": [2, 2]}});
    let material =
        json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions": transform}}});
    let model = painted(&data_uri(&png(2, 2)), material, json!({}));
    assert!(
        model.parts[0].mesh.uvs[0].abs_diff_eq([0.1, 0.25].into(), 1e-5),
        "{:?}",
        model.parts[0].mesh.uvs
    );
}

#[test]
fn a_texture_with_no_source_leaves_the_materials_own_colour() {
    let model = painted("unused.png", json!({}), json!({"textures": [{}]}));
    assert_eq!((model.materials[0].texture, model.materials[0].color.to_array()), (None, [1.0; 4]));
}

#[test]
fn being_unlit_does_not_make_a_model_one_of_ours_and_a_dark_one_is_lifted() {
    let lift = |shade: f32| {
        let colour = json!({"baseColorFactor": [shade, shade, shade, 1]});
        let material = json!({"pbrMetallicRoughness": colour, "extensions": {"KHR_materials_unlit": {}}});
        let it = fitted(
            &doll(json!({"materials": [material], "nodes": [{"mesh": 0, "scale": [0.3, 0.3, 0.3]}]})),
            "",
        );
        assert!(it.outlines[0].is_some() && (it.info.size.y - 1.0).abs() < 1e-4);
        it.info.lift
    };
    assert!(lift(0.01) > 1.5 && lift(0.6) == 1.0);
}
