//! Reduces a model's materials to what the flat style shows: a colour, a texture and see-through parts.

use serde_json::{Value, json};

use super::pack::{Object, index, take};

const UNLIT: &str = "KHR_materials_unlit";

/// Also drops the textures that are then unused, such as normal maps. Says whether all materials are unlit.
pub(super) fn flatten(root: &mut Object) -> bool {
    let (materials, textures, images) =
        (take(root, "materials"), take(root, "textures"), take(root, "images"));
    let (mut kept_textures, mut kept_images) = (Vec::new(), Vec::<&Value>::new());
    let flat: Vec<_> = materials
        .iter()
        .map(|material| {
            let (color, texture) = paint_of(material);
            let mut paint = json!({"baseColorFactor": color});
            if let Some(old) = index(&texture["index"]).and_then(|at| textures.get(at)) {
                let image = index(&old["source"]).and_then(|at| images.get(at)).unwrap_or(&Value::Null);
                let source = kept_images
                    .iter()
                    .position(|kept| std::ptr::eq(*kept, image))
                    .unwrap_or(kept_images.len());
                kept_images.extend((source == kept_images.len()).then_some(image));
                let new = json!({"source": source, "sampler": old["sampler"]});
                let place = kept_textures.iter().position(|kept| *kept == new).unwrap_or(kept_textures.len());
                kept_textures.extend((place == kept_textures.len()).then_some(new));
                paint["baseColorTexture"] = texture.clone();
                paint["baseColorTexture"]["index"] = place.into();
            }
            let is_unlit = !material["extensions"][UNLIT].is_null();
            // Exporters mark whole bodies as blended, whose far side would then show through the near one.
            let alpha_mode = match material["alphaMode"].as_str() {
                Some("BLEND") if !is_unlit && color[3] > 0.99 => "MASK",
                mode => mode.unwrap_or("OPAQUE"),
            };
            json!({
                "pbrMetallicRoughness": paint,
                "alphaMode": alpha_mode,
                "doubleSided": material["doubleSided"] == true,
                "extensions": if is_unlit { json!({UNLIT: {}}) } else { json!({}) },
            })
        })
        .collect();
    keep_drawn_attributes(root, &flat);
    let is_unlit = !flat.is_empty() && flat.iter().all(|it| !it["extensions"][UNLIT].is_null());
    root.insert("materials".into(), flat.into());
    root.insert("textures".into(), kept_textures.into());
    root.insert("images".into(), kept_images.into_iter().cloned().collect());
    is_unlit
}

/// The flat material reads only the first set of texture coordinates, so the set in use becomes the first.
fn keep_drawn_attributes(root: &mut Object, materials: &[Value]) {
    let meshes = root.get_mut("meshes").and_then(Value::as_array_mut).into_iter().flatten();
    for part in meshes.filter_map(|mesh| mesh.get_mut("primitives")?.as_array_mut()).flatten() {
        let material = index(&part["material"]).and_then(|at| materials.get(at));
        let set = material.and_then(|it| index(&it["pbrMetallicRoughness"]["baseColorTexture"]["texCoord"]));
        if let Some(attributes) = part.get_mut("attributes").and_then(Value::as_object_mut) {
            let in_use = attributes.remove(&format!("TEXCOORD_{}", set.unwrap_or(0)));
            attributes.retain(|name, _| {
                ["POSITION", "NORMAL", "COLOR_0", "JOINTS_0", "WEIGHTS_0"].contains(&&**name)
            });
            attributes.extend(in_use.map(|it| ("TEXCOORD_0".into(), it)));
        }
    }
}

/// The colour and the texture, wherever the material keeps them. One that is black shows its glow.
fn paint_of(material: &Value) -> ([f64; 4], &Value) {
    let (metal, gloss) =
        (&material["pbrMetallicRoughness"], &material["extensions"]["KHR_materials_pbrSpecularGlossiness"]);
    let channels = |color: &Value, fallback| [0, 1, 2, 3].map(|at| color[at].as_f64().unwrap_or(fallback));
    let (mut color, texture) = if gloss.is_null() {
        (channels(&metal["baseColorFactor"], 1.0), &metal["baseColorTexture"])
    } else {
        (channels(&gloss["diffuseFactor"], 1.0), &gloss["diffuseTexture"])
    };
    let glow = channels(&material["emissiveFactor"], 0.0);
    let is_black = |color: [f64; 4]| color[..3].iter().all(|&it| it < 0.01);
    if is_black(color) && !is_black(glow) {
        color[..3].copy_from_slice(&glow[..3]);
        return (color, &material["emissiveTexture"]);
    }
    (color, texture)
}
