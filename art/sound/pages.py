"""The Ogg container of a Vorbis stream: packets into pages and back."""

import struct
import zlib
from collections.abc import Iterator
from itertools import accumulate, pairwise

HEADERS = 3
PACKETS_A_PAGE = 32
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's with the bits in the other order and no inversions."""
    crc = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(MIRRORED)


def unpack(stream: bytes) -> list[bytes]:
    packets, packet, start = [], b"", 0
    while start < len(stream):
        sizes = stream[start + 27 :][: stream[start + 26]]
        start += 27 + len(sizes)
        for size in sizes:
            packet += stream[start : start + size]
            start += size
            if size < 255:
                packets.append(packet)
                packet = b""
    return packets


def is_long(packet: bytes) -> bool:
    """libvorbis has two modes, a short block and a long one, and names the mode in the second bit."""
    return bool(packet[0] & 2)


def ends_at_centre(packet: bytes) -> bool:
    """Whether all decoders have given the same samples after this packet.

    Most stop at the block's centre, but lewton runs ahead when a long block comes before a short one.
    """
    return not is_long(packet) or bool(packet[0] & 8)


def positions(packets: list[bytes]) -> list[int]:
    """How many samples have been decoded after each audio packet, if none are trimmed."""
    short, long = 1 << (packets[0][28] & 15), 1 << (packets[0][28] >> 4)
    blocks = [long if is_long(packet) else short for packet in packets[HEADERS:]]
    return list(accumulate(((before + after) // 4 for before, after in pairwise(blocks)), initial=0))


def page_ends(packets: list[bytes]) -> Iterator[int]:
    """Pages end only where decoders agree, because lewton takes its position from each page's."""
    yield from (0, 1, HEADERS)
    start = HEADERS
    for end in range(HEADERS + 1, len(packets)):
        if end - start >= PACKETS_A_PAGE and ends_at_centre(packets[end - 1]):
            yield (start := end)
    yield len(packets)


def pack(packets: list[bytes], serial: int) -> bytes:
    """A stream that ends with its last block, so that there is nothing for a decoder to trim."""
    reached = [0] * HEADERS + positions(packets)
    pages = []
    for number, (start, end) in enumerate(pairwise(page_ends(packets))):
        sizes = b"".join(b"\xff" * (len(p) // 255) + bytes([len(p) % 255]) for p in packets[start:end])
        flags = 2 * (start == 0) + 4 * (end == len(packets))
        head = struct.pack("<4sBBqII", b"OggS", 0, flags, reached[end - 1], serial, number)
        body = bytes([len(sizes)]) + sizes + b"".join(packets[start:end])
        pages.append(head + checksum(head + bytes(4) + body) + body)
    return b"".join(pages)
