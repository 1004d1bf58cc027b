//! A stage's music, checked before it reaches the engine, which panics on a file that it cannot decode.

use std::borrow::Cow;
use std::io::Cursor;

use lewton::inside_ogg::OggStreamReader;

use super::{Store, StorePath};

pub fn read_music(store: &Store, file: &StorePath) -> Result<Cow<'static, [u8]>, String> {
    let bytes = store.read(file, Store::MAX_ART_BYTES).map_err(|error| error.to_string())?;
    match OggStreamReader::new(Cursor::new(&bytes)).and_then(|mut music| music.read_dec_packet_itl()) {
        Ok(Some(_)) => Ok(bytes),
        Ok(None) => Err("it holds no sound".into()),
        Err(error) => Err(format!("it is not Ogg Vorbis ({error}): export it as a .ogg file")),
    }
}
