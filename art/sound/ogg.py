"""Write Ogg Vorbis whose bytes are the same every time, and whose length is the same in every decoder."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile

from art.sound.pages import HEADERS, ends_at_centre, pack, positions, unpack
from art.sound.signal import RATE, Wave

EFFECT_COMPRESSION = 0.6
LOOP_COMPRESSION = 0.8
# A loop's length is a multiple of the hop between short blocks, or no run of blocks could fill it.
HOP = 128
# How far ahead of its first beat a loop's file may start, in samples.
EARLIEST = RATE // 4


def encode(rows: Wave, compression: float) -> list[bytes]:
    stream = io.BytesIO()
    with soundfile.SoundFile(
        stream, "w", RATE, len(rows), "VORBIS", format="OGG", compression_level=compression
    ) as file:
        # A second at a time, because the encoder keeps what it is given on the stack.
        for start in range(0, rows.shape[1], RATE):
            file.write(rows[:, start : start + RATE].T)
    return unpack(stream.getvalue())


def save(path: Path, packets: list[bytes]) -> None:
    """The encoder numbers each stream at random, so the serial is taken from the name instead."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(pack(packets, zlib.crc32(path.name.encode())))


def write_effect(path: Path, mono: Wave) -> None:
    save(path, encode(np.atleast_2d(mono), EFFECT_COMPRESSION))


def write_loop(path: Path, stereo: Wave) -> None:
    """Encode more than one lap and keep the packets of exactly one, so the codec never meets an edge."""
    lap = stereo.shape[1]
    # The encoder picks its own blocks; another run-up gives other boundaries.
    for run_up in range(2 * RATE, 2 * RATE + 16 * 64, 64):
        packets = encode(np.pad(stereo, ((0, 0), (run_up, RATE)), "wrap"), LOOP_COMPRESSION)
        cuts = {at: i for i, at in enumerate(positions(packets), HEADERS) if ends_at_centre(packets[i])}
        if starts := [at for at in cuts if run_up - EARLIEST <= at <= run_up and at + lap in cuts]:
            save(path, packets[:HEADERS] + packets[cuts[starts[-1]] : cuts[starts[-1] + lap] + 1])
            return
    raise ValueError(f"no two blocks of {path.name} lie one lap apart")


def read(path: Path) -> Wave:
    """A row for each channel."""
    frames, rate = soundfile.read(path, always_2d=True)
    if rate != RATE:
        raise ValueError(f"{path.name} is sampled at {rate} Hz, not {RATE}")
    return np.ascontiguousarray(frames.T)
