//! A glTF primitive as triangles.

use bevy_math::{Vec2, Vec3, Vec4};

use super::compression::unpack_draco;
use super::data::Data;
use super::document::{Primitive, index};
use super::materials::Mapping;
use crate::model::Mesh;
use crate::tidy::damaged;

const TRIANGLES: u32 = 4;
const STRIP: u32 = 5;
const FAN: u32 = 6;
const DRACO: &str = "KHR_draco_mesh_compression";

pub(super) struct Reader<'a> {
    primitive: &'a Primitive,
    data: &'a Data<'a>,
    draco: Option<draco_core::Mesh>,
}

fn vectors<const WIDTH: usize, T: From<[f32; WIDTH]>>(numbers: &[f32]) -> Vec<T> {
    numbers.as_chunks().0.iter().map(|&it| it.into()).collect()
}

impl<'a> Reader<'a> {
    /// None for points and lines, which a flat figure has no use for.
    pub fn open(primitive: &'a Primitive, data: &'a Data<'a>) -> Result<Option<Self>, String> {
        if !matches!(primitive.mode, None | Some(TRIANGLES..=FAN))
            || !primitive.attributes.contains_key("POSITION")
        {
            return Ok(None);
        }
        let packed = index(&primitive.extensions[DRACO]["bufferView"]);
        let draco = packed.map(|it| unpack_draco(data.view(it)?)).transpose()?;
        Ok(Some(Self { primitive, data, draco }))
    }

    /// Its numbers, which are none if it is not there, and how many each vertex has.
    fn attribute(&self, name: &str, widths: &[usize]) -> Result<(Vec<f32>, usize), String> {
        let Some(&number) = self.primitive.attributes.get(name) else { return Ok((Vec::new(), widths[0])) };
        let accessor = self.data.accessor(number)?;
        let width = Some(accessor.width()).filter(|it| widths.contains(it));
        let width = width.ok_or_else(|| damaged("some of its data has the wrong type"))?;
        let id = index(&self.primitive.extensions[DRACO]["attributes"][name]);
        let Some((draco, id)) = self.draco.as_ref().zip(id) else {
            return Ok((self.data.numbers(number)?, width));
        };
        let packed =
            draco.attribute_by_unique_id(id as u32).ok_or_else(|| damaged("its Draco data lacks a part"))?;
        self.data.count(draco.num_points() * width)?;
        let mut numbers = packed.read_f32s(draco.num_points(), width);
        if packed.data_type() != draco_core::DataType::Float32 {
            accessor.normalize(&mut numbers)?;
        }
        Ok((numbers, width))
    }

    pub fn mesh(&self, mapping: Option<Mapping>, has_colors: bool) -> Result<Mesh, String> {
        let positions: Vec<Vec3> = vectors(&self.attribute("POSITION", &[3])?.0);
        let mut mesh = Mesh { indices: self.indices(positions.len())?, positions, ..Mesh::default() };
        mesh.normals = vectors(&self.attribute("NORMAL", &[3])?.0);
        if let Some(Mapping { set, transform }) = mapping {
            let uvs: Vec<Vec2> = vectors(&self.attribute(&format!("TEXCOORD_{set}"), &[2])?.0);
            mesh.uvs = uvs.into_iter().map(|it| transform.transform_point2(it)).collect();
        }
        mesh.colors = match self.attribute(if has_colors { "COLOR_0" } else { "" }, &[3, 4])? {
            (numbers, 3) => vectors::<3, Vec3>(&numbers).into_iter().map(|it| it.extend(1.0)).collect(),
            (numbers, _) => vectors::<4, Vec4>(&numbers),
        };
        Ok(mesh)
    }

    fn indices(&self, vertices: usize) -> Result<Vec<u32>, String> {
        if let Some(draco) = &self.draco {
            self.data.count(3 * draco.num_faces())?;
            return Ok(draco.faces().iter().flatten().map(|it| it.0).collect());
        }
        let listed: Vec<_> = match self.primitive.indices {
            Some(accessor) => self.data.numbers(accessor)?.into_iter().map(|it| it as u32).collect(),
            None => (0..vertices as u32).collect(),
        };
        let threes = listed.windows(3).zip(0..);
        Ok(match self.primitive.mode {
            Some(STRIP) => threes.flat_map(|(it, at)| [it[0], it[1 + at % 2], it[2 - at % 2]]).collect(),
            Some(FAN) => threes.flat_map(|(it, _)| [it[1], it[2], listed[0]]).collect(),
            _ => listed,
        })
    }

    /// Of all its sets of weights. With none, the mesh is left as one that has no skin.
    pub fn add_weights(&self, mesh: &mut Mesh) -> Result<(), String> {
        let (mut sets, mut pulls) = (Vec::new(), Vec::new());
        loop {
            let [joints, weights] =
                ["JOINTS", "WEIGHTS"].map(|it| self.attribute(&format!("{it}_{}", sets.len()), &[4]));
            match (joints?.0, weights?.0) {
                (joints, weights) if joints.is_empty() || weights.is_empty() => break,
                (joints, weights) if [joints.len(), weights.len()] != [4 * mesh.positions.len(); 2] => {
                    return Err(damaged("a mesh's data does not add up"));
                }
                set => sets.push(set),
            }
        }
        for first in (0..4 * mesh.positions.len()).step_by(4).filter(|_| !sets.is_empty()) {
            for (joints, weights) in &sets {
                pulls.extend((first..first + 4).map(|at| (joints[at] as u16, weights[at])));
            }
            mesh.push_pulls(&mut pulls, 0);
        }
        Ok(())
    }

    /// Shape keys that no animation works are set once, to `weights`.
    pub fn add_morphs(&self, mesh: &mut Mesh, weights: &[f32], is_animated: bool) -> Result<(), String> {
        for (number, target) in self.primitive.targets.iter().enumerate() {
            let weight = weights.get(number).copied().unwrap_or(0.0);
            if !is_animated && weight == 0.0 {
                continue;
            }
            let numbers = target.get("POSITION").map(|&it| self.data.numbers(it)).transpose()?;
            let mut moves: Vec<Vec3> = vectors(&numbers.unwrap_or_default());
            self.data.count(mesh.positions.len())?;
            moves.resize(mesh.positions.len(), Vec3::ZERO);
            if is_animated {
                mesh.morphs.push(moves);
            } else {
                mesh.positions.iter_mut().zip(moves).for_each(|(point, by)| *point += by * weight);
            }
        }
        Ok(())
    }
}
