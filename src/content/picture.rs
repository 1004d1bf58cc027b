//! Pictures, whose size is checked before they are unpacked.

use std::io::Cursor;

use image::{DynamicImage, ImageReader};

use super::{Store, StorePath};

/// What every graphics card takes.
const LONGEST_SIDE: u32 = 8192;

pub fn read_picture(store: &Store, file: &StorePath) -> Result<DynamicImage, String> {
    unpack(&store.read(file, Store::MAX_ART_BYTES).map_err(|error| error.to_string())?)
}

fn unsound(error: impl std::fmt::Display) -> String {
    format!("it is damaged, or not a PNG or JPEG picture ({error}): save it again as one")
}

/// Its pixels, from its header alone.
pub(super) fn measure(bytes: &[u8]) -> Result<u64, String> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(unsound)?;
    match reader.into_dimensions().map_err(unsound)? {
        (width @ 1..=LONGEST_SIDE, height @ 1..=LONGEST_SIDE) => Ok(u64::from(width) * u64::from(height)),
        (width, height) => Err(format!(
            "it is {width}x{height} pixels, over the limit of {LONGEST_SIDE} a side: scale it down"
        )),
    }
}

pub(super) fn unpack(bytes: &[u8]) -> Result<DynamicImage, String> {
    measure(bytes)?;
    image::load_from_memory(bytes).map_err(unsound)
}
