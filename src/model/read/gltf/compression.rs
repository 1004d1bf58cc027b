//! Draco and meshopt, each through its own library.

use draco_core::{DecodeLimits, DecoderBuffer, MeshDecoder};
use meshopt::ffi;
use serde_json::Value;

use super::document::index;
use crate::read::Files;
use crate::tidy::{MAX_VERTICES, damaged};

/// The extension has two names, of which the later has more filters.
pub(super) fn meshopt_of(extensions: &Value) -> &Value {
    Some(&extensions["KHR_meshopt_compression"])
        .filter(|it| !it.is_null())
        .unwrap_or(&extensions["EXT_meshopt_compression"])
}

pub(super) fn unpack_meshopt(packed: &[u8], how: &Value, files: &mut Files) -> Result<Vec<u8>, String> {
    type Decoder = unsafe extern "C" fn(*mut std::ffi::c_void, usize, usize, *const u8, usize) -> i32;
    type Filter = unsafe extern "C" fn(*mut std::ffi::c_void, usize, usize);
    let broken = || damaged("its meshopt data cannot be unpacked");
    let (count, stride) = index(&how["count"]).zip(index(&how["byteStride"])).ok_or_else(broken)?;
    let decode: Decoder = match (how["mode"].as_str(), stride) {
        (Some("ATTRIBUTES"), 4..=256) if stride % 4 == 0 => ffi::meshopt_decodeVertexBuffer,
        (Some("TRIANGLES"), 2 | 4) if count % 3 == 0 => ffi::meshopt_decodeIndexBuffer,
        (Some("INDICES"), 2 | 4) => ffi::meshopt_decodeIndexSequence,
        _ => return Err(broken()),
    };
    let filter: Option<Filter> = match (how["filter"].as_str(), stride) {
        (None | Some("NONE"), _) => None,
        (Some("OCTAHEDRAL"), 4 | 8) => Some(ffi::meshopt_decodeFilterOct),
        (Some("QUATERNION"), 8) => Some(ffi::meshopt_decodeFilterQuat),
        (Some("EXPONENTIAL"), _) if stride % 4 == 0 => Some(ffi::meshopt_decodeFilterExp),
        (Some("COLOR"), 4 | 8) => Some(ffi::meshopt_decodeFilterColor),
        _ => return Err(broken()),
    };
    files.count(count.saturating_mul(stride))?;
    let mut words = vec![0u32; (count * stride).div_ceil(4)];
    // SAFETY: `words` is aligned, and holds `count` items of `stride` bytes. The matches above keep to each function's
    // conditions, and the decoders are made to take any bytes. The crate's safe forms need the stride as a type.
    unsafe {
        if decode(words.as_mut_ptr().cast(), count, stride, packed.as_ptr(), packed.len()) != 0 {
            return Err(broken());
        }
        if let Some(filter) = filter {
            filter(words.as_mut_ptr().cast(), count, stride);
        }
    }
    Ok(words.into_iter().flat_map(u32::to_ne_bytes).take(count * stride).collect())
}

pub(super) fn unpack_draco(packed: &[u8]) -> Result<draco_core::Mesh, String> {
    let most = MAX_VERTICES as u64;
    let limits = DecodeLimits::default()
        .with_max_points(most)
        .with_max_faces(2 * most)
        .with_max_decoded_bytes(128 * most);
    let (mut buffer, mut mesh) = (DecoderBuffer::new(packed).with_limits(limits), draco_core::Mesh::new());
    MeshDecoder::new()
        .decode(&mut buffer, &mut mesh)
        .map_err(|it| damaged(format!("its Draco data: {it}")))?;
    Ok(mesh)
}
