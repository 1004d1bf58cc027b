//! Reduces FBX and MTL materials to a colour and a texture.

use std::collections::BTreeMap;

use bevy_math::{Mat4, Vec3};

use super::matrix;
use crate::model::{Alpha, Material, Model, Wrap, linear};
use crate::read::Files;
use crate::read::textures::{Recipe, Textures};

/// The name of the texture coordinates that a material uses, and how it moves them.
#[derive(Clone)]
pub(super) struct Mapping {
    pub set: String,
    pub transform: Mat4,
}

pub(super) struct Painter<'a, 'b> {
    files: &'a mut Files<'b>,
    /// Where the paths of textures start from.
    folder: String,
    /// Blender writes its colours so, and other programs as they look.
    is_linear: bool,
    is_obj: bool,
    pub textures: Textures,
    materials: BTreeMap<Option<u32>, (usize, Option<Mapping>)>,
    pictures: BTreeMap<u32, Option<usize>>,
}

impl<'a, 'b> Painter<'a, 'b> {
    pub fn new(files: &'a mut Files<'b>, folder: String, is_linear: bool, is_obj: bool) -> Self {
        let (textures, materials, pictures) = Default::default();
        Self { files, folder, is_linear, is_obj, textures, materials, pictures }
    }

    /// Gives its place among the model's.
    pub fn material(&mut self, of: Option<&ufbx::Material>, model: &mut Model) -> (usize, Option<Mapping>) {
        let key = of.map(|it| it.element.typed_id);
        if !self.materials.contains_key(&key) {
            let (material, mapping) = of.map(|it| self.read(it, &mut model.warnings)).unwrap_or_default();
            self.materials.insert(key, (model.materials.len(), mapping));
            // These formats do not say, and their viewers draw both sides.
            model.materials.push(Material { is_two_sided: true, ..material });
        }
        self.materials[&key].clone()
    }

    fn read(&mut self, of: &ufbx::Material, warnings: &mut Vec<String>) -> (Material, Option<Mapping>) {
        let maps = [&of.pbr.base_color, &of.fbx.diffuse_color];
        let file = maps.iter().find_map(|it| it.texture.as_ref()?.file_textures.first());
        let picture = file.and_then(|it| self.picture(it, warnings));
        let given = maps.iter().find(|it| it.has_value).map(|it| it.value_vec4);
        let color = given.map_or(Vec3::ONE, |it| {
            Vec3::from(
                [it.x, it.y, it.z].map(|it| if self.is_linear { it as f32 } else { linear(it as f32) }),
            )
        });
        // A texture takes the colour's place, and some exporters leave that black.
        let is_replaced = picture.is_some() || file.is_some() && color == Vec3::ZERO;
        let color = if is_replaced { Vec3::ONE } else { color.max(Vec3::ZERO).min(Vec3::ONE) };
        let opacity = Some(of.pbr.opacity.value_vec4.x as f32)
            .filter(|it| of.pbr.opacity.has_value && *it > 0.0 && *it < 1.0);
        let clear_maps = [&of.pbr.opacity, &of.fbx.transparency_color, &of.fbx.transparency_factor];
        let has_holes = self.is_obj || clear_maps.iter().any(|it| it.texture.is_some());
        let alpha = match opacity {
            Some(_) => Alpha::Blend,
            None if has_holes => Alpha::Mask(0.5),
            None => Alpha::Opaque,
        };
        let painted = file.zip(picture);
        let texture = painted.map(|(file, picture)| {
            let wrap = [file.wrap_u, file.wrap_v]
                .map(|it| if it == ufbx::WrapMode::Clamp { Wrap::Clamp } else { Wrap::Repeat });
            self.textures.add(Recipe { picture, wrap, ..Recipe::default() })
        });
        let mapping = painted
            .map(|(it, _)| Mapping { set: it.uv_set.to_string(), transform: matrix(&it.uv_to_texture) });
        (
            Material { color: color.extend(opacity.unwrap_or(1.0)), texture, alpha, ..Material::default() },
            mapping,
        )
    }

    /// These files often name pictures that were never sent along, so one that cannot be had is only warned of.
    fn picture(&mut self, file: &ufbx::Texture, warnings: &mut Vec<String>) -> Option<usize> {
        if let Some(&known) = self.pictures.get(&file.file_index) {
            return known;
        }
        let paths = [&file.relative_filename, &file.absolute_filename, &file.filename];
        let written = paths.into_iter().find(|it| !it.is_empty()).map_or("", |it| it);
        let name = written.rsplit(['/', '\\']).next().unwrap_or(written);
        let found = match &*file.content {
            [] => self.files.seek(&format!("{}{written}", self.folder)).map(|it| (it.0, it.1.into_owned())),
            bytes => Some((name.into(), bytes.into())),
        };
        let found = found.ok_or_else(|| format!("its texture `{name}` is not beside it"));
        let added = found.and_then(|(name, bytes)| self.textures.add_picture(format!("`{name}`"), bytes));
        let picture =
            added.map_err(|cause| warnings.push(format!("a part is unpainted, since {cause}"))).ok();
        self.pictures.insert(file.file_index, picture);
        picture
    }
}
