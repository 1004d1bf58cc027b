//! Pictures, whose size is checked before they are unpacked.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, ImageReader};

use super::{Store, StorePath};

/// What every graphics card takes.
const LONGEST_SIDE: u32 = 8192;

pub fn read_picture(store: &Store, file: &StorePath) -> Result<DynamicImage, String> {
    let bytes = store.read(file, Store::MAX_ART_BYTES).map_err(|error| error.to_string())?;
    unpack_picture(&bytes, &file.path.to_string_lossy())
}

fn unsound(error: impl std::fmt::Display) -> String {
    format!("it is damaged, or not a PNG, JPEG, WebP, BMP or TGA picture ({error}): save it again as one")
}

/// A TGA can be told only by its name.
fn reader<'a>(bytes: &'a [u8], name: &str) -> Result<ImageReader<Cursor<&'a [u8]>>, String> {
    let format = image::guess_format(bytes).or_else(|_| ImageFormat::from_path(name)).map_err(unsound)?;
    Ok(ImageReader::with_format(Cursor::new(bytes), format))
}

/// Its pixels, from its header alone.
pub fn measure_picture(bytes: &[u8], name: &str) -> Result<u64, String> {
    match reader(bytes, name)?.into_dimensions().map_err(unsound)? {
        (width @ 1..=LONGEST_SIDE, height @ 1..=LONGEST_SIDE) => Ok(u64::from(width) * u64::from(height)),
        (width, height) => Err(format!(
            "it is {width}x{height} pixels, over the limit of {LONGEST_SIDE} a side: scale it down"
        )),
    }
}

pub fn unpack_picture(bytes: &[u8], name: &str) -> Result<DynamicImage, String> {
    measure_picture(bytes, name)?;
    reader(bytes, name)?.decode().map_err(unsound)
}
