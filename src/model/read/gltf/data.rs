//! The numbers in a glTF file's buffers, however they are stored.

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::compression::{meshopt_of, unpack_meshopt};
use super::document::{Accessor, Document, index, nth};
use crate::read::Files;
use crate::tidy::damaged;

const FLOAT: u32 = 5126;
/// Accessors can be shared, or stored as nothing, so a small file could otherwise ask for any amount.
const MAX_NUMBERS: usize = 100_000_000;

pub(super) struct Data<'a> {
    document: &'a Document,
    buffers: Vec<Cow<'a, [u8]>>,
    /// Each as a part of a buffer.
    views: Vec<(usize, Range<usize>)>,
    numbers_read: Cell<usize>,
}

fn too_short() -> String {
    damaged("its data ends too soon")
}

pub(super) fn read_uri(uri: &str, files: &mut Files) -> Result<Cow<'static, [u8]>, String> {
    if let Some((_, data)) = uri.strip_prefix("data:").and_then(|uri| uri.split_once(";base64,")) {
        return BASE64_STANDARD.decode(data).map(Cow::Owned).map_err(damaged);
    }
    let path = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
    files.read(&path).map_err(|error| format!("it needs `{path}`, but {error}"))
}

/// The bytes that one number takes, and what stands for 1 where it is normalized.
fn kind_of(component_type: u32) -> Result<(usize, f32), String> {
    Ok(match component_type {
        5120 => (1, 127.0),
        5121 => (1, 255.0),
        5122 => (2, 32767.0),
        5123 => (2, 65535.0),
        5125 | FLOAT => (4, 1.0),
        _ => return Err(damaged("some of its data has the wrong type")),
    })
}

impl Accessor {
    pub fn width(&self) -> usize {
        let widths = [("SCALAR", 1), ("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16)];
        widths.into_iter().find(|it| it.0 == self.shape).map_or(0, |it| it.1)
    }

    pub fn normalize(&self, numbers: &mut [f32]) -> Result<(), String> {
        let one = kind_of(self.component_type)?.1;
        for number in numbers.iter_mut().filter(|_| self.normalized && self.component_type != FLOAT) {
            *number = (*number / one).max(-1.0);
        }
        Ok(())
    }
}

impl<'a> Data<'a> {
    /// `own` is the binary part of a .glb.
    pub fn open(document: &'a Document, own: &'a [u8], files: &mut Files) -> Result<Self, String> {
        let mut data = Self { document, buffers: Vec::new(), views: Vec::new(), numbers_read: Cell::new(0) };
        for buffer in &document.buffers {
            let is_spare = meshopt_of(&buffer.extensions)["fallback"] == true;
            data.buffers.push(match &buffer.uri {
                _ if is_spare => Cow::Borrowed(&[]),
                Some(uri) => read_uri(uri, files)?,
                None => own.into(),
            });
        }
        for view in &document.buffer_views {
            let packed = meshopt_of(&view.extensions);
            let place = if packed.is_null() {
                data.span(view.buffer, view.byte_offset, view.byte_length)?
            } else {
                let [buffer, start, length] =
                    ["buffer", "byteOffset", "byteLength"].map(|it| index(&packed[it]).unwrap_or(0));
                let (buffer, range) = data.span(buffer, start, length)?;
                let bytes = unpack_meshopt(&data.buffers[buffer][range], packed, files)?;
                let place = (data.buffers.len(), 0..bytes.len());
                data.buffers.push(bytes.into());
                place
            };
            data.views.push(place);
        }
        Ok(data)
    }

    fn span(&self, buffer: usize, start: usize, length: usize) -> Result<(usize, Range<usize>), String> {
        let uri = nth(&self.document.buffers, buffer, "a buffer")?.uri.as_ref();
        match uri.filter(|it| !it.starts_with("data:")) {
            _ if start.saturating_add(length) <= self.buffers[buffer].len() => {
                Ok((buffer, start..start + length))
            }
            Some(side_file) => Err(damaged(format!("`{side_file}` ends too soon"))),
            None => Err(too_short()),
        }
    }

    pub fn view(&self, view: usize) -> Result<&[u8], String> {
        let (buffer, range) = nth(&self.views, view, "data")?;
        Ok(&self.buffers[*buffer][range.clone()])
    }

    pub fn accessor(&self, accessor: usize) -> Result<&'a Accessor, String> {
        nth(&self.document.accessors, accessor, "data")
    }

    pub fn count(&self, numbers: usize) -> Result<(), String> {
        self.numbers_read.set(self.numbers_read.get().saturating_add(numbers));
        if self.numbers_read.get() > MAX_NUMBERS {
            let limit = MAX_NUMBERS / 1_000_000;
            return Err(format!(
                "its meshes and clips are over the limit of {limit} million numbers: export fewer"
            ));
        }
        Ok(())
    }

    /// Whole numbers too, since a float holds any that is within the limits.
    pub fn numbers(&self, accessor: usize) -> Result<Vec<f32>, String> {
        let it = self.accessor(accessor)?;
        let width = it.width();
        self.count(it.count.saturating_mul(width.max(1)))?;
        let mut numbers = match it.buffer_view {
            Some(view) => self.read(view, it.byte_offset, it.component_type, [it.count, width])?,
            None => vec![0.0; it.count * width],
        };
        if let Some(sparse) = &it.sparse {
            self.count(sparse.count.saturating_mul(width + 1))?;
            let (places, values) = (&sparse.indices, &sparse.values);
            let places =
                self.read(places.buffer_view, places.byte_offset, places.component_type, [sparse.count, 1])?;
            let values =
                self.read(values.buffer_view, values.byte_offset, it.component_type, [sparse.count, width])?;
            for (at, place) in places.into_iter().enumerate() {
                let own = numbers
                    .get_mut((place as usize).saturating_mul(width)..)
                    .and_then(|it| it.get_mut(..width));
                own.ok_or_else(too_short)?.copy_from_slice(&values[at * width..][..width]);
            }
        }
        it.normalize(&mut numbers)?;
        Ok(numbers)
    }

    fn read(
        &self,
        view: usize,
        start: usize,
        kind: u32,
        [count, width]: [usize; 2],
    ) -> Result<Vec<f32>, String> {
        let (bytes, size) = (self.view(view)?.get(start..).ok_or_else(too_short)?, kind_of(kind)?.0);
        let stride = self.document.buffer_views[view].byte_stride.max(size * width).max(1);
        if count > 0 && stride.saturating_mul(count - 1).saturating_add(size * width) > bytes.len() {
            return Err(too_short());
        }
        let number = |it: &[u8]| match kind {
            5120 => f32::from(it[0] as i8),
            5121 => f32::from(it[0]),
            5122 => f32::from(i16::from_le_bytes([it[0], it[1]])),
            5123 => f32::from(u16::from_le_bytes([it[0], it[1]])),
            5125 => u32::from_le_bytes([it[0], it[1], it[2], it[3]]) as f32,
            _ => f32::from_le_bytes([it[0], it[1], it[2], it[3]]),
        };
        let mut numbers = Vec::with_capacity(count * width);
        for item in bytes.chunks(stride).take(count) {
            numbers.extend(item[..size * width].chunks_exact(size).map(number));
        }
        Ok(numbers)
    }
}
