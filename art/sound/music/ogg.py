"""Write Ogg Vorbis whose bytes are the same every time."""

import io
import zlib
from pathlib import Path

import soundfile

from art.sound.signal import RATE, Wave

COMPRESSION = 0.8
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits in the other order and no inversions."""
    crc = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(MIRRORED)


def with_serial(stream: bytes, serial: int) -> bytes:
    """The encoder numbers each stream at random; renumber every page."""
    pages, start = [], 0
    while start < len(stream):
        body = start + 27 + stream[start + 26]
        end = body + sum(stream[start + 27 : body])
        page = bytearray(stream[start:end])
        page[14:18] = serial.to_bytes(4, "little")
        page[22:26] = bytes(4)
        page[22:26] = checksum(page)
        pages.append(page)
        start = end
    return b"".join(pages)


def write(path: Path, stereo: Wave) -> None:
    stream = io.BytesIO()
    with soundfile.SoundFile(
        stream, "w", RATE, 2, "VORBIS", format="OGG", compression_level=COMPRESSION
    ) as file:
        # A second at a time, because the encoder keeps what it is given on the stack.
        for start in range(0, stereo.shape[1], RATE):
            file.write(stereo[:, start : start + RATE].T)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(with_serial(stream.getvalue(), zlib.crc32(path.name.encode())))


def read(path: Path) -> Wave:
    stereo: Wave = soundfile.read(path)[0].T
    return stereo
